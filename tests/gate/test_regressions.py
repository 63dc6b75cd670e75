"""What is a regression, and what is not."""

import json

import pytest
from helpers import INTEGER, STRING, closed, save, tool

ARRAY = {"type": "array"}


def with_(name="find", **properties):
    return tool({"type": "object", "properties": properties}, name)


def many(count):
    return [tool(name=f"t{n}") for n in range(count)]


@pytest.fixture
def gate(cli, tmp_path):
    def check(before, after, *options):
        save(tmp_path / "t.json", before)
        assert cli("check", "t.json", "--update-baseline", *options).code == 0
        save(tmp_path / "t.json", after)
        done = cli("check", "t.json", "--format", "json", *options)
        report = json.loads(done.out)
        assert done.code == (0 if report["passed"] else 1)
        return [finding["reason"] for finding in report["findings"]]

    return check


@pytest.mark.parametrize(
    ("before", "after", "options", "reasons"),
    [
        ([with_(v={"anyOf": [ARRAY, STRING]})], [with_(v={"anyOf": [STRING, ARRAY]})], "", []),
        ([with_(v=ARRAY)], [with_(v=ARRAY, w=STRING), with_("new", w=STRING)], "", []),
        ([with_("a.b")], [with_("a.c")], "", []),
        ([tool()], [tool(), tool(closed(v=STRING), "new", annotations={"readOnlyHint": True})], "", []),
        (many(131), many(130), "", []),
        (many(130), many(131), "", ["was 2 over the limit, now 3"]),
        (
            [with_(v={"anyOf": [ARRAY, STRING]})],
            [with_(v={"anyOf": [ARRAY, ARRAY | {"minItems": 1}]})],
            "--target openai",
            ["was 1, now 2"],
        ),
        (
            [with_(v=INTEGER | {"exclusiveMinimum": 0})],
            [with_(v={"type": "number", "exclusiveMinimum": 0})],
            "",
            ["outcome was exact, now loosened"],
        ),
        ([with_(v=ARRAY), with_("b")], [with_(v=STRING), with_("b", v=ARRAY)], "--target openai", ["new"]),
        ([with_(v=ARRAY)], [with_(v=STRING), with_("b", v=ARRAY)], "--target openai", ["new"]),
        ([with_(v=ARRAY)], [with_(v=ARRAY), with_("copy", v=ARRAY)], "--target openai", ["new"]),
        ([with_("a.b")], [with_("a_b"), with_("c.d")], "--target openai", ["new"]),
        ([tool()], [with_(v=STRING | {"not": {"const": "x"}})], "", ["new loss: loosened"]),
        ([tool()], [with_(v=ARRAY)], "--fail-on unfixable", []),
        ([tool()], [with_(v={"$ref": "#/nowhere"})], "--fail-on unfixable", ["new"]),
    ],
)
def test_changes(gate, before, after, options, reasons):
    assert gate(before, after, *options.split()) == reasons


def test_a_log_that_grows_with_the_same_tools_does_not_regress(gate):
    line = json.dumps(
        {
            "model": "gpt-5.5",
            "messages": [{"role": "user", "content": "Hi"}],
            "tools": [{"type": "function", "function": {"name": "a.b"}}],
        }
    )
    assert gate(f"{line}\n" * 2, f"{line}\n" * 9) == []


def test_findings_from_newer_rules_are_labelled(cli, tmp_path):
    save(tmp_path / "t.json", [tool(name="old_name")])
    cli("check", "t.json", "--update-baseline")
    save(tmp_path / "t.json", [tool(name="old_name"), with_("new_name", v=STRING)])
    save(tmp_path / "r" / "r.yaml", "- id: gemini/name-length\n  check: {max-length: {name: 7}}\n")
    old, new = cli("check", "t.json", "--rules", "r").out.splitlines()
    assert "from newer rules" in old and "from newer rules" not in new


@pytest.mark.parametrize("content", [None, "", "[]", "{broken"])
def test_a_missing_emptied_or_unreadable_input_never_passes(cli, tmp_path, content):
    save(tmp_path / "d" / "a.json", [tool()])
    path = save(tmp_path / "d" / "b.json", [with_("b", v=ARRAY)])
    cli("check", "d", "--update-baseline")
    path.unlink() if content is None else save(path, content)
    assert cli("check", "d").code == cli("check", path).code == 2
    assert cli("check", "d/a.json").code == 0


def test_an_update_keeps_what_it_did_not_look_at_and_never_follows_a_failed_read(cli, tmp_path):
    for name in "ab":
        save(tmp_path / f"{name}.json", [with_(name, v=ARRAY)])
    cli("check", "a.json", "b.json", "--update-baseline")
    written = (tmp_path / "toolport-baseline.json").read_text()
    assert cli("check", "a.json", "--target", "openai", "--update-baseline").code == 0
    assert cli("check", "a.json", "nowhere.json", "--update-baseline").code == 2
    assert (tmp_path / "toolport-baseline.json").read_text() == written


def test_a_moved_file_keeps_its_known_findings(cli, tmp_path):
    path = save(tmp_path / "d" / "a.json", [with_(v=ARRAY)])
    cli("check", "d", "--update-baseline")
    path.rename(tmp_path / "d" / "b.json")
    assert cli("check", "d").code == 0


FORMAT_1 = """{"format": 1, "rules": {"date": "2026-12-25", "fingerprint": "0"}, "files": {"t.json": {
  "findings": [{"tool": "old", "target": "openai", "rule": "openai/array-items", "where": "/inputSchema/properties/v",
                "severity": "error", "outcome": "exact", "verdict": "needs-conversion"}],
  "schemas": {"old": "5099588dcc"}}}}"""


def test_a_baseline_of_format_1_still_opens_and_its_fingerprints_still_match(cli, tmp_path):
    save(tmp_path / "t.json", [with_("renamed", v=ARRAY)])
    save(tmp_path / "toolport-baseline.json", FORMAT_1)
    done = cli("check", "t.json", "--target", "openai")
    assert done.code == 0 and "1 known" in done.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "newer toolport"),
        ('{"format": "1", "files": {}}', "`format` is a whole number"),
        ('{"tools": []}', "not a toolport baseline"),
        (FORMAT_1.replace('"error"', '"bad"'), "damaged"),
    ],
)
def test_a_baseline_that_cannot_be_used_is_refused_and_left_alone(cli, tmp_path, text, cause):
    save(tmp_path / "t.json", [tool()])
    path = save(tmp_path / "toolport-baseline.json", text)
    done = cli("check", "t.json", "--update-baseline")
    assert done.code == 2 and cause in done.err and path.read_text() == text
