"""A finding's advice is true of its occurrence, and is something that its reader can do."""

import json
import re

import pytest

import toolport
from toolport.catalogue.catalogue import built_in_catalogue
from toolport.catalogue.situation import Situation
from toolport.targets import Destination

SENDERS_OPTIONS = re.compile(
    r"--[a-z]|JsonSchema|nullable: true|\bsend\b|\bstrict mode\b|`strict` on|VALIDATED|AUTO|Responses API"
    r"|tool search|tool choice|(another|a fine-tuned) model|conversion\.|you deploy",
    re.IGNORECASE,
)
NOT_IN_MCP = {  # about kinds of tool, and parts of a file, that MCP does not have
    "anthropic/programmatic",
    "input/partial-trace",
    "input/unread-conversation",
    "input/traced-setting",
    "port/deferred-tool",
}


def holding(schema):
    return {"type": "object", "properties": {"v": schema}}


def server(schema, name="t"):
    return {"tools": [{"name": name, "inputSchema": holding(schema)}]}


def sender(schema):
    return [{"name": "t", "input_schema": holding(schema)}]


def finding(payload, rule, target, **options):
    findings = toolport.audit(payload, targets=[target], **options).findings
    return next(found for found in findings if found.rule == rule)


@pytest.mark.parametrize("declare", [server, sender])
def test_a_list_of_types_without_null_is_told_to_write_any_of(declare):
    advice = finding(declare({"type": ["string", "number"]}), "gemini/params-type-list", "gemini").fix
    assert advice.endswith('Here: `"anyOf": [{"type": "string"}, {"type": "number"}]`.')
    assert "null" not in advice


def test_only_the_sender_is_told_to_write_nullable():
    schema = {"type": ["string", "null"]}
    assert '"nullable": true' in finding(sender(schema), "gemini/params-type-list", "gemini").fix
    assert "nullable" not in finding(server(schema), "gemini/params-type-list", "gemini").fix


def test_advice_names_the_keyword_that_was_found():
    schema = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}
    advice = finding(sender(schema), "openai/strict-keyword", "openai", strict=True).fix
    assert advice == "Move `uniqueItems` into the description, and check it in the handler."


def test_advice_shows_a_name_that_fits():
    advice = finding(server({"type": "string"}, name="files.read"), "anthropic/tool-name", "anthropic").fix
    assert advice == "Rename the tool. For example: `files_read`."


def test_a_long_result_is_not_shown():
    advice = finding(sender({"const": "x" * 200}), "gemini/params-unknown-keyword", "gemini").fix
    assert advice == "Write `const` as an `enum` of one member."


def test_a_result_that_loosens_the_schema_is_not_shown():
    def advice(kind):
        return finding(sender({"type": kind, "exclusiveMinimum": 0}), "gemini/params-unknown-keyword", "gemini").fix

    assert advice("integer").endswith('Here: `"minimum": 1`.')
    assert "Here" not in advice("number")


def test_only_the_sender_can_avoid_a_finding_with_the_other_schema_field():
    schema, rule = {"type": "integer", "enum": [1, 2]}, "gemini/params-enum-non-string"
    assert finding(sender(schema), rule, "gemini").avoided_by == "json-schema-field"
    assert finding(server(schema), rule, "gemini").avoided_by is None


def test_no_rule_shows_a_placeholder_in_its_own_advice():
    rules = built_in_catalogue().rules.values()
    assert [rule.id for rule in rules if re.search(r"\{\w+\}|(Here|example): it", rule.advice)] == []


@pytest.mark.parametrize("field", ["openapi", "json"])
@pytest.mark.parametrize("strict", [False, True])
def test_no_rule_on_declarations_gives_a_server_the_senders_options(strict, field):
    catalogue = built_in_catalogue()
    advice = {}
    for target in catalogue.targets.values():
        situation = Situation(Destination(target, None), readers=("server",), strict=strict, field=field)
        for case in catalogue.cases_for(situation, ("schema", "root", "tool", "file")):
            if case.rule_id not in NOT_IN_MCP:
                advice[case.advice_template] = case.rule_id
    assert len(advice) > 20
    assert {rule: text for text, rule in advice.items() if SENDERS_OPTIONS.search(text)} == {}


@pytest.mark.parametrize("strict", [None, True])
@pytest.mark.parametrize("target", [*built_in_catalogue().targets, "gemini:gemma-3-27b-it", "openai:gpt-6-astra"])
def test_a_large_server_is_given_none_of_the_senders_options(target, strict):
    properties = {
        "either": {"type": ["string", "number"]},
        "level": {"type": "integer", "enum": list(range(40))},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
        "child": {"$ref": "#"},
    }
    schema = {"type": "object", "properties": properties}
    tools = [{"name": f"tool {number}", "title": "A tool", "inputSchema": schema} for number in range(3)]
    tools += [{"name": f"plain_{number}", "inputSchema": holding({"type": "string"})} for number in range(520)]
    findings = toolport.audit({"tools": tools}, targets=[target], strict=strict).findings
    assert findings
    assert {found.rule: found.fix for found in findings if SENDERS_OPTIONS.search(found.fix)} == {}
    assert not any(found.avoided_by for found in findings)


@pytest.mark.parametrize(
    ("keys", "for_sender", "for_server"),
    [
        ("advice: Ask us.", "Ask us.", "Ask us."),
        ("advice: Ask us.\n  advice-for: {server: Drop it.}", "Ask us.", "Drop it."),
        ("advice-for: {server: Drop it.}", "Write `const` as an `enum` of one member.", "Drop it."),
        ("advice: 'Write {write}.'", "Write what `toolport convert` gives.", "Write what `toolport convert` gives."),
    ],
)
def test_a_teams_advice_replaces_the_built_in(tmp_path, keys, for_sender, for_server):
    rule, schema = "gemini/params-unknown-keyword", {"const": "x" * 200}
    (tmp_path / "rules.yaml").write_text(f"- id: {rule}\n  {keys}\n")
    assert finding(sender(schema), rule, "gemini", rules=[str(tmp_path)]).fix == for_sender
    assert finding(server(schema), rule, "gemini", rules=[str(tmp_path)]).fix == for_server


def test_nothing_is_offered_to_write_that_the_target_would_reject_in_turn(cli, tmp_path):
    pair = {"type": "array", "items": [{"type": "string"}]}
    (tmp_path / "tools.json").write_text(json.dumps([{"name": "a", "inputSchema": holding(pair)}]))
    assert 'Here: `"prefixItems"' in cli("audit", "tools.json", "--target", "anthropic").out
    assert "Write:" not in cli("audit", "tools.json", "--target", "gemini").out
