import json
import shlex
import sys
from pathlib import Path

import pytest
from helpers import INTEGER, STRING, closed, save, tool

TOOLS = [
    tool(closed(q=STRING), "clean"),
    tool({"properties": {"tags": {"type": "array"}, "n": INTEGER | {"const": 1}}}, "first"),
    tool(
        {"type": "object", "properties": {"a": {"type": "object", "properties": {"ids": {"type": "array"}}}}}, "second"
    ),
]
SCHEMA = "/tools/{}/inputSchema".format
ITEMS = "* GenerateContentRequest.tools[0].function_declarations[{}].parameters.{}.items: missing field.\n".format
CONTEXT = (
    "Invalid schema for function 'second': In context=('properties', 'a'), "
    "'additionalProperties' is required to be supplied and to be false."
)


@pytest.fixture
def explain(cli, tmp_path):
    path = save(tmp_path / "tools.json", {"tools": TOOLS})
    return lambda text, *more: json.loads(cli("explain", text, "--format", "json", *(more or ("--in", path))).out)


@pytest.mark.parametrize(
    ("text", "rule", "pointer"),
    [
        ("tools.1.custom.input_schema.type: Field required", "anthropic/root-object", SCHEMA(1)),
        (
            ITEMS(2, "properties[a].properties[ids]"),
            "gemini/params-array-items",
            SCHEMA(2) + "/properties/a/properties/ids",
        ),
        (
            'Invalid JSON payload received. Unknown name "const" at '
            "'tools[0].function_declarations[1].parameters.properties[1].value': Cannot find field.",
            "gemini/params-unknown-keyword",
            SCHEMA(1) + "/properties/n/const",
        ),
        (CONTEXT, "openai/strict-additional-properties", SCHEMA(2) + "/properties/a"),
        (
            json.dumps({"error": {"message": CONTEXT, "param": "tools[2].parameters"}}),
            "openai/strict-additional-properties",
            SCHEMA(2) + "/properties/a",
        ),
        (
            f"openai.BadRequestError: Error code: 400 - { {'error': {'message': CONTEXT, 'code': None}} }",
            "openai/strict-additional-properties",
            SCHEMA(2) + "/properties/a",
        ),
    ],
)
def test_an_error_leads_to_its_rule_and_line(explain, tmp_path, text, rule, pointer):
    (match,) = explain(text)["matches"]
    assert (match["rule"], match["pointer"], match["tool"]) == (
        rule,
        pointer,
        TOOLS[int(pointer.split("/")[2])]["name"],
    )
    line = (tmp_path / "tools.json").read_text().split("\n")[match["line"] - 1]
    assert line[match["column"] - 1 :].startswith(json.dumps(pointer.rpartition("/")[2]))


def test_several_violations_give_several_matches_and_the_rest_would_fail_next(explain):
    first, second = explain(ITEMS(1, "properties[tags]") + ITEMS(2, "properties[a].properties[ids]"))["matches"]
    assert (first["tool"], second["tool"]) == ("first", "second")
    assert {finding["rule"] for finding in first["next"]} == {
        "gemini/params-unknown-keyword",
        "gemini/params-object-keywords",
    }


def test_an_unknown_error_is_called_unknown_and_its_path_still_resolved(explain, cli):
    text = "tools.2.custom.input_schema.properties.a: The moon is full"
    report = explain(text)
    assert report["unknown"] and [(m["rule"], m["pointer"]) for m in report["matches"]] == [
        (None, SCHEMA(2) + "/properties/a")
    ]
    assert "unknown" in cli("explain", text, "--in", "tools.json").out


def test_without_a_file_the_rule_is_still_named(explain):
    (match,) = explain("Too many strict tools (21).", "--no-strict")["matches"]
    assert (match["rule"], match["line"]) == ("anthropic/strict-tool-limit", None)


def test_the_lines_are_shown(explain, cli):
    assert '>   22 |           "tags": {' in cli("explain", ITEMS(1, "properties[tags]"), "--in", "tools.json").out


def test_a_rule_id_shows_evidence_and_an_example(cli):
    shown = cli("explain", "openai/strict-one-of").out
    assert all(piece in shown for piece in ("2026-08", "github.com/BuilderIO", "Before", '"oneOf"', "After", '"anyOf"'))
    typo = cli("explain", "openai/strict-oneof")
    assert typo.code == 2 and "Did you mean `openai/strict-one-of`" in typo.err


def test_a_failed_exchange_is_explained_in_its_audit(cli, tmp_path):
    request = {
        "model": "claude-sonnet-5",
        "max_tokens": 9,
        "messages": [{"role": "user", "content": "Hi"}],
        "tools": [{"name": "a", "input_schema": {}}],
    }
    error = {"type": "error", "error": {"message": "tools.0.custom.input_schema.type: Field required"}}
    path = save(tmp_path / "log.json", {"request": request, "response": error, "status": 400})
    assert "That is `anthropic/root-object`" in cli("audit", path).out
    (match,) = json.loads(cli("audit", path, "--format", "json").out)["documents"][0]["rejection"]["matches"]
    assert match["pointer"] == "/request/tools/0/input_schema"


def test_anthropics_error_about_a_schema_is_known_without_its_second_sentence(cli):
    assert "anthropic/schema-2020-12" in cli("explain", "tools.37.custom.input_schema: JSON schema is invalid").out


@pytest.mark.parametrize(
    ("text", "rule", "is_named"),
    [
        ("Duplicate tool call id in assistant message", "mistral/repeated-id", True),
        ("Duplicate tool call id aB3dE6gH9 in assistant message", "mistral/repeated-id", True),
        ("Only message of role user can have a name.", "xai/message-name", True),
        (
            "ContentBlock object at messages.0.content.0 can only set one of the following keys",
            "bedrock/one-kind",
            True,
        ),
        ("tools.3.model: gateway/claude-opus-4-8", "anthropic/advisor-model", True),
        ("tools.3.model: 'claude-opus-4-8' cannot be used as an advisor", "anthropic/advisor-model", False),
        ("Invalid 'input': value did not match any expected variant", "bedrock/input-object", False),
    ],
)
def test_a_signature_fits_the_wordings_of_its_own_fault_alone(cli, text, rule, is_named):
    assert (rule in cli("explain", text).out) == is_named


def test_only_a_live_servers_error_points_to_the_proxy(cli, tmp_path):
    path = save(tmp_path / "tools.json", {"tools": TOOLS})
    stub = Path(__file__).parent.parent / "proxy" / "stub_server.py"
    error = ITEMS(2, "properties[a].properties[ids]")
    assert "toolport proxy" in cli("explain", error, "--mcp", shlex.join([sys.executable, str(stub), str(path)])).out
    assert "toolport proxy" not in cli("explain", error, "--in", path).out
