"""Verdicts, refusals, budgets, profiles and models."""

import pytest
from helpers import ANTHROPIC_STRICT, INTEGER, STRING, closed, declarations, errors, schema_of, tool

import toolport

DANGLING = [tool(closed(v={"$ref": "#/$defs/Missing"}))]
MANY = [tool(name=f"t{n}") for n in range(129)]
BUILT_IN = [{"name": "find", "input_schema": {"type": "object"}}, {"type": "bash_20250124", "name": "bash"}]


@pytest.mark.parametrize(
    ("payload", "target", "verdict", "kept"),
    [
        (DANGLING, "gemini", "needs-fix", 1),
        (MANY, "openai", "needs-router", 129),
        (BUILT_IN, "gemini", "blocked-by-feature", 1),
    ],
)
def test_what_has_no_safe_answer_is_refused_unless_forced(payload, target, verdict, kept):
    assert toolport.audit(payload, targets=[target]).verdicts == {target: verdict}
    with pytest.raises(toolport.ConversionRefusedError, match=verdict) as refusal:
        toolport.convert(payload, to=target)
    assert refusal.value.verdict == verdict and refusal.value.findings
    forced = toolport.convert(payload, to=target, force=True)
    assert len(declarations(forced.payload)) == kept and "blocked" in {change.outcome for change in forced.changes}


def test_two_different_tools_of_one_name_are_for_their_author_and_a_plain_repeat_is_dropped():
    assert toolport.audit([tool(), tool(closed(a=STRING))], targets=["anthropic"]).verdicts["anthropic"] == "needs-fix"
    assert len(toolport.convert([tool(), tool()], to="anthropic").payload) == 1


def test_routine_changes_are_one_warning_from_another_dialect_and_errors_on_geminis_own():
    schema = closed(v={"type": ["string", "null"], "x-order": 1}) | {
        "$schema": "https://json-schema.org/draft/2020-12/schema"
    }
    report = toolport.audit([tool(schema)], targets=["gemini"])
    (warning,) = report.findings
    assert (report.verdicts["gemini"], warning.severity, warning.routine, len(warning.places)) == (
        "ship",
        "warning",
        True,
        4,
    )
    own = [{"functionDeclarations": [{"name": "find", "parameters": schema}]}]
    assert len(errors(toolport.audit(own, targets=["gemini"]))) == 4


def strict_names(conversion):
    return [declaration["name"] for declaration in conversion.payload if declaration.get("strict")]


def optional(count):
    return closed([], **{f"p{n}": STRING for n in range(count)})


def test_as_many_tools_as_fit_stay_strict_and_the_others_are_named():
    heavy = tool(optional(20) | {"minProperties": 1}, "heavy")
    conversion = toolport.convert([heavy, *(tool(optional(8), name) for name in "abc")], **ANTHROPIC_STRICT)
    assert strict_names(conversion) == ["a", "b", "c"]
    assert schema_of(conversion) == heavy["inputSchema"], "a relaxed tool needs none of strict mode's changes"
    (reason,) = [change for change in conversion.changes if change.tool == "heavy"]
    assert (reason.rule, reason.outcome) == ("anthropic/strict-optional-limit", "dropped")
    as_written = toolport.audit([heavy, tool(optional(8))], targets=["anthropic"], strict=True)
    assert "/0/inputSchema/minProperties" in {pointer for _, pointer in errors(as_written)}


def test_which_tools_stay_strict_does_not_depend_on_their_order():
    tools = [tool(closed(**{f"p{n}": STRING}), f"t{n}") for n in range(25)]
    forward, backward = (strict_names(toolport.convert(each, **ANTHROPIC_STRICT)) for each in (tools, tools[::-1]))
    assert len(forward) == 20 and sorted(forward) == sorted(backward)


def test_nullable_becomes_optional_where_that_saves_the_union_budget():
    names = [f"p{n}" for n in range(20)]
    conversion = toolport.convert(
        [tool(closed(**{name: {"type": ["string", "null"]} for name in names}))], **ANTHROPIC_STRICT
    )
    assert strict_names(conversion) == ["find"] and len(schema_of(conversion)["required"]) == 16
    sent = conversion.encode("find", dict.fromkeys(names)).arguments
    assert len(sent) == 16 and conversion.restore("find", sent) == toolport.Call(None, "find", dict.fromkeys(names))


def test_the_conservative_profile_turns_notes_into_errors_that_conversion_obeys():
    tools = [tool(closed(v={"$ref": "#/$defs/N"}) | {"$defs": {"N": INTEGER}})]
    settings = {"targets": ["openai"], "strict": True}
    (note,) = toolport.audit(tools, **settings).findings
    assert (note.rule, note.severity, note.outcome) == ("openai/strict-ref", "note", None)
    assert errors(toolport.audit(tools, profile="conservative", **settings)) == [("openai/strict-ref", note.pointer)]
    assert schema_of(toolport.convert(tools, to="openai", strict=True, profile="conservative")) == closed(v=INTEGER)


@pytest.mark.parametrize(
    ("model", "target", "severity"),
    [
        ("gpt-5.5", "anthropic", "warning"),
        ("gpt-5.5", "anthropic:claude-sonnet-5-5", "error"),
        ("anthropic/claude-sonnet-5.5", "anthropic", "error"),
        ("claude-sonnet-5.5", "anthropic:claude-haiku-5-5", None),
    ],
)
def test_the_model_is_the_targets_or_else_the_inputs(model, target, severity):
    request = {"model": model, "messages": [{"role": "user", "content": "Hi"}], "tool_choice": "required"}
    request["tools"] = [{"type": "function", "function": {"name": "find"}}]
    findings = [
        f for f in toolport.audit(request, targets=[target]).findings if f.rule == "anthropic/forced-choice-model"
    ]
    assert [finding.severity for finding in findings] == [severity] * bool(severity)
    assert severity != "warning" or "claude-sonnet-5-5" in findings[0].message


def test_portable_output_loosens_instead_of_encoding_and_a_rename_needs_force():
    schema = closed(n={"type": "integer", "enum": [1, 5]}, note={"type": ["string", "null"]})
    conversion = toolport.convert([tool(schema, annotations={"readOnlyHint": True})], to="mcp", portable=True)
    assert not errors(toolport.audit(conversion.payload)) and conversion.payload["tools"][0]["annotations"]
    assert conversion.encode("find", {"n": 5, "note": None}).arguments == {"n": 5, "note": None}
    assert schema_of(conversion)["properties"]["note"] == {"anyOf": [STRING, {"type": "null"}]}
    with pytest.raises(toolport.ConversionRefusedError, match="cannot map them back"):
        toolport.convert([tool(name="a.b")], to="mcp", portable=True)


@pytest.mark.parametrize(
    "options", [{"to": "gemni"}, {"to": "gemini:"}, {"to": "gemini", "profile": "x"}, {"to": "gemini", "source": "x"}]
)
def test_a_wrong_option_is_a_toolport_error(options):
    with pytest.raises(toolport.UsageError):
        toolport.convert([tool()], **options)
