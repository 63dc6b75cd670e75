"""Conversations in traces. The files in traces/ were recorded by .ci/traces.py."""

import json
from pathlib import Path

import pytest
from helpers import errors

import toolport
from toolport.discovery.search import discover
from toolport.discovery.source import Sources
from toolport.errors import InputError
from toolport.model import CallPart, Result
from toolport.sources.files import read_file

RECORDED = sorted((Path(__file__).parent / "traces").iterdir())
FIND = {"type": "function", "name": "find", "parameters": {"type": "object", "properties": {"q": {"type": "string"}}}}
ASK = {"role": "user", "parts": [{"type": "text", "content": "Find it."}]}
CALL = {"role": "assistant", "parts": [{"type": "tool_call", "id": "c1", "name": "find", "arguments": {"q": "it"}}]}
MESSAGES = "/attributes/gen_ai.input.messages"
MODELS = {"openai": "gpt-4.1", "anthropic": "claude-sonnet-4-5", "gemini": "gemini-3-pro-preview"}


def result(call_id="c1"):
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": "Found."}]}


def span(messages, provider="openai", tools=(FIND,), limit=100):
    attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": provider,
        "gen_ai.request.model": MODELS[provider],
        "gen_ai.request.max_tokens": limit,
        "gen_ai.input.messages": messages,
        "gen_ai.tool.definitions": list(tools),
    }
    return {"context": {}, "attributes": {key: value for key, value in attributes.items() if value}}


def typed(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": [{"key": key, "value": typed(child)} for key, child in value.items()]}}
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(typed, value))}}
    return {"intValue": str(value)} if isinstance(value, int) else {"stringValue": value}


def documents(path):
    return list(discover(read_file(str(path)), Sources()))


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.name)
def test_each_librarys_recording_gives_the_whole_exchange(path):
    found = documents(path)
    assert found
    for document in found:
        request = document.as_written
        assert [call.id for call in request.parts(CallPart)] == ["call_1", "call_2"]
        assert len(list(request.parts(Result))) == 1
        assert [call.name for call in document.reply().calls] == ["weather"]
        assert [tool.name for tool in request.tools] == ["weather"] or document.gaps


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
@pytest.mark.parametrize("held", [list, json.dumps])
def test_a_sound_conversation_ships_on_its_own_provider(provider, held):
    report = toolport.audit(span(held([ASK, CALL, result()]), provider), targets=[provider])
    assert report.verdicts == {provider: "ship"}


@pytest.mark.parametrize(
    ("provider", "rule"), [("openai", "openai/result-without-call"), ("anthropic", "anthropic/result-orphan")]
)
def test_a_stray_result_is_an_error_at_its_place(provider, rule):
    report = toolport.audit(span([ASK, CALL, result("other")], provider), targets=[provider])
    assert (rule, f"{MESSAGES}/2/parts/0") in errors(report)


@pytest.mark.parametrize("temperature", [0, 0.7])
def test_a_conversion_names_the_sampling_settings_that_it_leaves_out(temperature):
    traced = span([ASK])
    traced["attributes"]["gen_ai.request.temperature"] = temperature

    conversion = toolport.convert(traced, to="anthropic")

    (change,) = [change for change in conversion.changes if change.rule == "input/traced-setting"]
    assert (change.pointer, change.outcome) == ("/attributes/gen_ai.request.temperature", "dropped")
    assert toolport.audit(traced, targets=["openai"]).verdicts == {"openai": "ship"}


def test_structured_otlp_values_keep_their_places():
    attributes = typed(span([ASK, CALL, result("other")])["attributes"])["kvlistValue"]["values"]
    report = toolport.audit({"spanId": "1", "attributes": attributes}, targets=["openai"])
    pointer = "/attributes/4/value/arrayValue/values/2/kvlistValue/values/1/value/arrayValue/values/0/kvlistValue"
    assert ("openai/result-without-call", pointer) in errors(report)


def test_messages_are_read_from_events():
    traced = span(None)
    traced["events"] = [
        {"name": "gen_ai.user.message", "attributes": {"content": "Find it."}},
        {"name": "gen_ai.tool.message", "attributes": {"content": "Found.", "id": "other"}},
    ]
    report = toolport.audit(traced, targets=["openai"])
    assert ("openai/result-without-call", "/events/1/attributes") in errors(report)


def indexed(*indices):
    traced = span(None)
    for index, message in zip(indices, [{"role": "user"}, {"role": "tool", "tool_call_id": "c9"}], strict=True):
        for key, value in {**message, "content": "Text."}.items():
            traced["attributes"][f"gen_ai.prompt.{index}.{key}"] = value
    return traced


def test_indexed_attributes_are_read():
    report = toolport.audit(indexed(0, 1), targets=["openai"])
    assert ("openai/result-without-call", "/attributes/gen_ai.prompt.1.role") in errors(report)


@pytest.mark.parametrize(
    ("provider", "traced"),
    [
        ("anthropic", span([ASK], "anthropic", limit=None)),
        ("gemini", span([ASK, CALL, result()], "gemini")),
        ("openai", span(json.dumps([ASK, CALL, result()])[:-30])),
        ("openai", span([ASK, CALL, result("[REDACTED]")])),
        ("openai", span([ASK, CALL, result(None)])),
        ("openai", span([result()])),
        ("openai", span([ASK, CALL, result()], tools=())),
        ("openai", span([ASK], tools=[{"type": "function", "name": "find"}])),
        ("openai", span([ASK, {"role": "user", "parts": [{"type": "blob"}]}])),
        ("openai", span(None)),
        ("openai", span([ASK, {"role": "assistant", "parts": []}, result()])),
        ("openai", indexed(0, 2)),
    ],
)
def test_what_a_trace_left_out_is_neither_an_error_nor_ship(provider, traced):
    report = toolport.audit(traced, targets=[provider])
    assert not errors(report)
    assert report.verdicts == {provider: "needs-fix"}


def test_a_call_with_no_content_is_an_input_error():
    with pytest.raises(InputError, match="record content"):
        toolport.audit(span(None, tools=()))


def test_a_bad_call_in_the_reply_is_found_at_its_place():
    traced = span([ASK])
    bad_call = {**CALL["parts"][0], "arguments": {"q": 7}}
    traced["attributes"]["gen_ai.output.messages"] = [{"role": "assistant", "parts": [bad_call]}]
    report = toolport.audit(traced, targets=["openai"])
    assert [finding.pointer for finding in report.findings] == ["/attributes/gen_ai.output.messages/0/parts/0"]


def test_a_chains_state_is_not_a_request():
    inputs = {"messages": [{"role": "user", "content": "Find it."}]}
    call = {"run_type": "llm", "inputs": {**inputs, "model": "gpt-4.1"}}
    state = {"messages": [{"role": "tool", "tool_call_id": "c1", "content": "Found."}]}
    report = toolport.audit({"run_type": "chain", "inputs": state, "child_runs": [call]}, targets=["openai"])
    assert report.verdicts == {"openai": "ship"}


def test_a_bare_history_of_the_responses_api_is_read():
    items = [{"role": "user", "content": "Find it."}, {"type": "function_call_output", "call_id": "c1", "output": ""}]
    report = toolport.audit({"type": "GENERATION", "model": "gpt-5", "input": items}, targets=["openai-responses"])
    assert [pointer for _, pointer in errors(report)] == ["/input/1"]


def test_tools_that_a_run_keeps_beside_its_input_are_judged():
    run = {
        "run_type": "llm",
        "inputs": {"messages": [{"role": "user", "content": "Find it."}]},
        "extra": {"invocation_params": {"model": "gpt-4.1", "tools": [{**FIND, "name": "find it"}]}},
    }
    report = toolport.audit(run, targets=["openai"])
    assert ("openai/name-pattern", "/extra/invocation_params/tools/0/name") in errors(report)


def test_a_finding_about_all_the_tools_points_at_their_attribute():
    report = toolport.audit(span([ASK], tools=[{**FIND, "name": f"t{n}"} for n in range(129)]), targets=["openai"])
    (pointer,) = [pointer for rule, pointer in errors(report) if rule == "openai/tool-count"]
    assert pointer == "/attributes/gen_ai.tool.definitions"
