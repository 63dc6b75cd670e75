"""How often `toolport explain --in` puts the right rule first, with a line. Usage: score_explain.py CORPUS

A written case names its rule. A recording does not, so there the right rule is any that the audit of the request
reports as an error: the audit never sees the provider's message.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

GOAL = 0.95
# The cases count an enum on an object as a wrong enum type. toolport has a rule for just that.
NARROWER = {"gemini/params-enum-type": {"gemini/enum-on-object"}}


def toolport(*arguments):
    done = subprocess.run(["toolport", *arguments, "--format", "json"], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def rejections(corpus):
    for name in ("cases.jsonl", "traffic/exchanges.jsonl"):
        with (corpus / name).open(encoding="utf-8") as lines:
            for record in map(json.loads, lines):
                if record["outcome"] != "accepted" and record.get("error") and "disputed" not in record:
                    yield record


def right_rules(record, path):
    if fact := record.get("fact"):
        return {fact, *NARROWER.get(fact, ())}
    (document,) = toolport("audit", path, "--from", record["api"], "--target", record["api"])["documents"]
    return {finding["rule"] for finding in document["targets"][0]["findings"] if finding["severity"] == "error"}


def is_explained(record, file):
    file.write_text(json.dumps(record["request"], indent=2), encoding="utf-8")
    first = next(iter(toolport("explain", record["error"], "--in", str(file))["matches"]), {})
    right = right_rules(record, str(file))
    if first.get("rule") in right and first["line"]:
        return True
    print(f"{record['id']}: wanted {sorted(right)}, got {first.get('rule')} at line {first.get('line')}")
    return False


def main():
    with tempfile.TemporaryDirectory() as folder:
        results = [is_explained(record, Path(folder, "request.json")) for record in rejections(Path(sys.argv[1]))]
    print(f"explained {sum(results)}/{len(results)}")
    sys.exit(0 if results and sum(results) >= GOAL * len(results) else 1)


if __name__ == "__main__":
    main()
