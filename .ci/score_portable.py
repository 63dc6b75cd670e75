"""Whether each MCP tool set, made portable, audits with no error but tool counts. Usage: score_portable.py CORPUS"""

import json
import subprocess
import sys
from pathlib import Path


def remaining_errors(path):
    convert = ["toolport", "convert", str(path), "--to", "mcp", "--portable", "--force"]
    portable = subprocess.run(convert, capture_output=True, check=True).stdout
    audit = ["toolport", "audit", "-", "--format", "json"]
    (document,) = json.loads(subprocess.run(audit, input=portable, capture_output=True, check=True).stdout)["documents"]
    findings = (finding for target in document["targets"] for finding in target["findings"])
    return {
        finding["rule"]
        for finding in findings
        if finding["severity"] == "error" and not finding["rule"].endswith(("/tool-count", "/function-count"))
    }


def main():
    errors = {path.name: remaining_errors(path) for path in sorted(Path(sys.argv[1], "toolsets").glob("mcp-*.json"))}
    failed = {name: rules for name, rules in errors.items() if rules}
    for name, rules in failed.items():
        print(f"{name}: {', '.join(sorted(rules))}")
    print(f"portable {len(errors) - len(failed)}/{len(errors)}")
    sys.exit(1 if failed or not errors else 0)


if __name__ == "__main__":
    main()
