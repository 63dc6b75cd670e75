"""What is remembered from one request to the next never shows in a result."""

import copy
import gc
import weakref
from dataclasses import fields

import pytest
from helpers import in_threads

import toolport
from toolport.dialects.copying import copy_request
from toolport.model import CallPart, Choice, Opaque, Request, Result, Text, Tool, Turn
from toolport.redaction import forget_secrets, register_secret
from toolport.schema.remembering import remembering
from toolport.schema.written import WrittenSchema


def request(**more_properties):
    properties = {"level": {"type": "integer", "enum": [1, 2]}, "tag": {"type": ["string", "null"]}, **more_properties}
    function = {"name": "tune", "parameters": {"type": "object", "properties": properties, "required": ["level"]}}
    return {
        "model": "gpt-5.5",
        "messages": [{"role": "user", "content": "Tune it."}],
        "tools": [{"type": "function", "function": function}],
    }


def test_a_schema_too_large_to_remember_is_still_worked_on_once():
    calls = []
    size_of = remembering(lambda written, unit: calls.append(unit) or len(written.schema["description"]) // unit)
    written = WrittenSchema({"description": "x" * 1_000_000})

    assert [size_of(written, unit) for unit in (1, 1000, 1)] == [1_000_000, 1000, 1_000_000]
    assert calls == [1, 1000]


def emptied(value):
    for child in list(value.values() if isinstance(value, dict) else value):
        if isinstance(child, dict | list):
            emptied(child)
    value.clear()


@pytest.mark.parametrize("target", ["gemini", "anthropic", "openai"])
def test_changing_a_result_leaves_the_next_turn_alone(target):
    first = toolport.convert(request(), to=target)
    payload, changes = copy.deepcopy((first.payload, first.changes))
    emptied(first.payload)
    for change in first.changes:
        change.message = ""
        emptied([change.before, change.after])

    second = toolport.convert(request(), to=target)

    assert (second.payload, second.changes) == (payload, changes)
    assert first.restore("tune", {}).errors


def test_a_tool_that_is_changed_in_place_is_translated_anew():
    body = request()
    first = toolport.convert(body, to="anthropic")
    body["tools"][0]["function"]["parameters"]["properties"]["level"]["enum"].append(3)

    second = toolport.convert(body, to="anthropic")

    assert second.payload["tools"][0]["input_schema"]["properties"]["level"]["enum"] == [1, 2, 3]
    assert first.restore("tune", {"level": 3}).errors
    assert not second.restore("tune", {"level": 3}).errors


@pytest.mark.parametrize("default", [1, 1.0, True])
def test_values_that_python_takes_for_equal_are_told_apart(default):
    toolport.convert(request(other={"default": 1}), to="anthropic")

    payload = toolport.convert(request(other={"default": default}), to="anthropic").payload

    assert type(payload["tools"][0]["input_schema"]["properties"]["other"]["default"]) is type(default)


def test_tools_that_are_not_quite_json_are_read_as_json_on_every_turn():
    for _ in range(2):
        payload = toolport.convert(request(other={"enum": ("a", "b"), "default": {1: 2}}), to="anthropic").payload
        assert payload["tools"][0]["input_schema"]["properties"]["other"] == {"enum": ["a", "b"], "default": {"1": 2}}
        with pytest.raises(toolport.InputError, match="Not JSON"):
            toolport.convert(request(other={"default": float("nan")}), to="anthropic")


def test_a_schema_that_holds_itself_twice_is_refused():
    tree = {"type": "object", "properties": {}}
    tree["properties"] = {"left": tree, "right": tree}

    with pytest.raises(toolport.InputError, match="Circular reference"):
        toolport.convert(request(tree=tree), to="anthropic")


def test_a_secret_that_is_registered_later_is_hidden_in_a_change_that_was_seen_before():
    def shown():
        changes = toolport.convert(request() | {"user": "open sesame", "seed": "open sesame"}, to="anthropic").changes
        return [change.before for change in changes]

    assert "open sesame" in shown()
    register_secret("open sesame")
    try:
        assert "open sesame" not in shown()
    finally:
        forget_secrets()


def test_threads_get_their_own_results_while_the_memory_starts_afresh():
    def turn(number):
        long = {"type": "string", "description": f"{number % 40} " * 20_000}
        conversion = toolport.convert(request(other=long), to="gemini")
        return conversion.payload, conversion.changes, conversion.restore("tune", {"level": "2"})

    expected = [turn(number) for number in range(40)]
    assert in_threads(turn, range(120)) == expected * 3


class Made:
    def __init__(self, written):
        self.schema = written.schema


def test_a_result_is_kept_by_content_but_not_for_ever():
    make = remembering(Made)
    schema = {"type": "object"}
    first = weakref.ref(make(WrittenSchema(schema)))
    assert make(WrittenSchema(dict(schema))) is first()
    assert first().schema is not schema

    for number in range(200):
        make(WrittenSchema({"description": f"{number:10000}"}))
    gc.collect()

    assert first() is None


def test_a_copy_of_a_request_shares_no_item_and_keeps_its_links():
    tool, call = Tool(name="tune"), CallPart(id="1", name="tune", arguments={})
    parts = [Opaque(kind="tools", label="tools", tools=[tool]), Result(id="1", call=call, content=[Text(text="Done.")])]
    turns = [Turn(role="assistant", parts=[call]), Turn(role="user", parts=parts)]
    original = Request(tools=[tool], turns=turns, choice=Choice(mode="auto", names=["tune"]), settings={"seed": 1})

    copied = copy_request(original)

    assert repr(copied) == repr(original)
    assert copied.parts(Result)[0].call is copied.parts(CallPart)[0]
    assert copied.parts(Opaque)[0].tools[0] is copied.tools[0]
    for ours, theirs in zip(
        *([each, each.choice, *each.tools, *each.items()] for each in (copied, original)), strict=True
    ):
        assert ours is not theirs
        lists = [field.name for field in fields(ours) if isinstance(getattr(ours, field.name), list)]
        assert not any(getattr(ours, name) is getattr(theirs, name) for name in [*lists, "extras"])
