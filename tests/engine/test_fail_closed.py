"""`ship` is only for what was read and understood, and nothing is made up unless that is allowed."""

import json

import pytest
from helpers import STRING, closed, convert_value, errors, save, schema_of, tool

import toolport

FIND = {"type": "function", "function": {"name": "find", "parameters": {"type": "object", "properties": {}}}}
ASK = {"role": "user", "content": "Find it."}
CALL = {
    "role": "assistant",
    "tool_calls": [{"id": "c1", "type": "function", "function": {"name": "find", "arguments": "{}"}}],
}
STRAY = {"role": "tool", "tool_call_id": "other", "content": "Found."}


@pytest.mark.parametrize("held", [dict, json.dumps])
def test_a_request_inside_a_trace_record_is_read(held):
    record = {"type": "GENERATION", "model": "gpt-5", "input": held({"messages": [ASK, CALL, STRAY], "tools": [FIND]})}
    report = toolport.audit([record], targets=["openai", "anthropic"])
    assert report.verdicts == {"openai": "needs-fix", "anthropic": "needs-fix"}
    assert ("openai/result-without-call", "/0/input/messages/2") in errors(report)


@pytest.mark.parametrize(
    ("row", "pointer"),
    [
        ({"messages": [ASK], "available_tools": [FIND]}, "/messages"),
        ({"messages": json.dumps([ASK]), "tools": [FIND]}, "/messages"),
        ({"model": "gpt-5", "messages": "Find it.", "tools": [FIND]}, "/messages"),
        ({"model": "gpt-5", "messages": None, "tools": [FIND]}, "/messages"),
        ({"model": "gpt-5", "messages": 1, "tools": [FIND]}, "/messages"),
        ({"conversations": [{"from": "human", "value": "Hi."}], "meta": {"tools": [FIND]}}, "/conversations"),
    ],
)
def test_tools_beside_an_unread_conversation_are_never_ship(row, pointer):
    report = toolport.audit(row, targets=["openai"])
    assert report.verdicts == {"openai": "needs-fix"}
    assert [(found.rule, found.severity, found.pointer) for found in report.findings] == [
        ("input/unread-conversation", "warning", pointer)
    ]
    with pytest.raises(toolport.ConversionRefusedError):
        toolport.convert(row, to="openai")
    assert toolport.convert(row, to="openai", force=True).payload == [FIND]


def test_a_result_is_made_up_only_under_force():
    request = {"messages": [ASK, CALL], "tools": [FIND]}
    assert [turn["role"] for turn in toolport.convert(request, to="gemini").payload["contents"]] == ["user", "model"]
    forced = toolport.convert(request, to="gemini", force=True).payload["contents"]
    assert forced[2]["parts"][0]["functionResponse"]["response"] == {"error": "This call has no recorded result."}


def test_a_refusal_says_how_force_repairs_the_history():
    with pytest.raises(toolport.ConversionRefusedError) as refusal:
        toolport.convert({"messages": [ASK, CALL, STRAY], "tools": [FIND]}, to="openai")
    advice = str(refusal.value).splitlines()[-1]
    assert advice.startswith("Use --force (force=True in Python) to repair the history: it answers each unanswered")
    assert advice.endswith("sends each result that answers no call as the user's text.")


def test_a_request_is_judged_for_the_model_that_conversion_picks():
    request = {"model": "gpt-4o", "temperature": 0.2, "messages": [ASK]}
    report = toolport.audit(request, targets=["anthropic", "anthropic:claude-haiku-4-5"])
    assert report.verdicts == {"anthropic": "needs-conversion", "anthropic:claude-haiku-4-5": "ship"}
    (error,) = [finding for finding in report.findings if finding.severity == "error"]
    assert error.message.endswith("the request is for `claude-sonnet-5`.")


def test_a_rule_that_the_config_makes_an_error_blocks_conversion(cli, tmp_path):
    save(tmp_path / "toolport.toml", '[severity]\n"schema/dangling-ref" = "error"\n')
    path = save(tmp_path / "tools.json", [tool(closed(v={"$ref": "#/$defs/Missing"}))])
    refused = cli("convert", path, "--to", "openai")
    assert (refused.code, refused.out) == (1, "")
    assert "schema/dangling-ref" in refused.err


def test_a_request_with_tools_in_a_shape_that_no_request_has_needs_its_dialect_named():
    with pytest.raises(toolport.InputError, match="Say which with --from"):
        toolport.audit({"tools": [tool()], "tool_choice": "auto"})


@pytest.mark.parametrize("written", ["string[]", "list[str]"])
def test_a_list_type_keeps_the_type_of_its_items(written):
    converted = schema_of(convert_value({"type": written}, {"to": "anthropic"}))
    assert converted["properties"]["v"] == {"type": "array", "items": STRING}


def test_a_case_about_other_models_does_not_keep_a_needed_fix_from_running():
    request = {"messages": [ASK, {"role": "system", "content": "Be brief."}, ASK]}
    payload = toolport.convert(request, source="openai", to="anthropic").payload
    assert payload["system"] == "Be brief."
    assert errors(toolport.audit(payload, targets=["anthropic"])) == []
