"""Each rewrite: what is sent, what it is called, and the way back."""

import json
import socket

import pytest
from helpers import (
    ANTHROPIC,
    ANTHROPIC_STRICT,
    GEMINI,
    GEMINI_JSON,
    INTEGER,
    MODES,
    OPENAI,
    OPENAI_STRICT,
    STRING,
    VERTEX,
    closed,
    convert_value,
    declarations,
    errors,
    mode_id,
    outcomes,
    schema_of,
    tool,
)

import toolport
from toolport import limits

PAIR = {"type": "array", "prefixItems": [STRING, INTEGER], "minItems": 2, "maxItems": 2}
MAP = {"type": "object", "additionalProperties": INTEGER}
CAT = closed(kind={"const": "cat"}, lives=INTEGER)
DOG = closed(kind={"const": "dog"}, tricks=MAP)


@pytest.mark.parametrize(
    ("mode", "schema", "value", "sent", "said"),
    [
        (GEMINI, {"type": "integer", "enum": [1, 2]}, 2, "2", {"reversible"}),
        (GEMINI, {"enum": ["1", 1, True]}, 1, "1_2", {"reversible", "exact"}),
        (GEMINI, {"type": "string", "enum": ["a", ""]}, "", "(empty)", {"reversible"}),
        (GEMINI, {"const": "v1"}, "v1", "v1", {"exact"}),
        (GEMINI, {"type": "boolean", "enum": [True, False]}, True, True, {"exact"}),
        (GEMINI, {"type": "integer", "exclusiveMinimum": 0}, 1, 1, {"exact"}),
        (GEMINI, {"type": "number", "exclusiveMinimum": 0}, 0.5, 0.5, {"loosened"}),
        (GEMINI, {"type": "array", "items": STRING, "uniqueItems": False}, ["a"], ["a"], {"exact"}),
        (GEMINI, MAP | {"propertyNames": STRING}, {"a": 1}, [{"key": "a", "value": 1}], {"reversible", "exact"}),
        (GEMINI, PAIR, ["a", 1], {"item_0": "a", "item_1": 1}, {"reversible", "exact"}),
        (
            GEMINI,
            {"type": "array", "items": [INTEGER, INTEGER], "minItems": 2, "maxItems": 2},
            [1, 2],
            [1, 2],
            {"exact"},
        ),
        (GEMINI, {"type": ["string", "integer"]}, 1, 1, {"exact"}),
        (GEMINI_JSON, {"type": "integer", "enum": [1, 2]}, 2, 2, set()),
        (VERTEX, MAP, {"a": 1}, {"a": 1}, set()),
        (OPENAI_STRICT, closed([], note=STRING), {}, {"note": None}, {"reversible"}),
        (OPENAI_STRICT, closed([], note={"type": ["string", "null"]}), {}, {"note": None}, {"narrowed"}),
        (OPENAI_STRICT, {"type": "object"}, {"a": [1]}, '{"a":[1]}', {"loosened"}),
        (OPENAI_STRICT, {}, None, "null", {"loosened"}),
        (
            OPENAI_STRICT,
            {"oneOf": [CAT, DOG]},
            {"kind": "dog", "tricks": {}},
            {"kind": "dog", "tricks": []},
            {"exact", "reversible"},
        ),
        (OPENAI_STRICT, {"oneOf": [INTEGER, {"type": "number"}]}, 1.5, 1.5, {"loosened"}),
        (OPENAI_STRICT, {"anyOf": [STRING, {"type": "object"}]}, "{}", "{}", {"loosened"}),
        (OPENAI_STRICT, {"anyOf": [STRING, {"type": "object"}]}, {}, {"option_2": "{}"}, {"loosened"}),
        (
            OPENAI_STRICT,
            {"allOf": [closed(a=STRING, b=INTEGER), {"properties": {"b": {"minimum": 1}}}]},
            {"a": "", "b": 1},
            {"a": "", "b": 1},
            {"exact"},
        ),
        (
            OPENAI_STRICT,
            closed(a=STRING) | {"additionalProperties": INTEGER},
            {"a": "", "b": 1},
            {"a": "", "other_entries": [{"key": "b", "value": 1}]},
            {"reversible"},
        ),
        (OPENAI_STRICT, {"type": "string", "enum": ["a\nb"]}, "a\nb", "a b", {"reversible"}),
        (ANTHROPIC_STRICT, {"type": "integer", "minimum": 1, "maximum": 3}, 2, 2, {"exact"}),
        (ANTHROPIC_STRICT, {"type": "integer", "minimum": 1, "maximum": 99}, 2, 2, {"loosened"}),
        (ANTHROPIC_STRICT, {"type": ["string", "null"], "enum": ["a", None]}, None, None, {"exact"}),
        (ANTHROPIC, {"type": "number", "minimum": 0, "exclusiveMinimum": True}, 1, 1, {"exact"}),
        (ANTHROPIC, {"type": "string", "nullable": True}, None, None, {"exact"}),
    ],
)
def test_a_value_goes_across_and_comes_back(mode, schema, value, sent, said):
    conversion = convert_value(schema, mode)
    assert outcomes(conversion) == said
    assert conversion.encode("find", {"v": value}) == toolport.Call(None, "find", {"v": sent})
    assert conversion.restore("find", json.dumps({"v": sent})) == toolport.Call(None, "find", {"v": value})


def test_a_constraint_that_cannot_be_carried_is_described_and_still_checked():
    conversion = convert_value(
        {"type": "integer", "description": "Seats.", "minimum": 1, "maximum": 99}, ANTHROPIC_STRICT
    )
    assert schema_of(conversion)["properties"]["v"] == {
        "type": "integer",
        "description": "Seats.\nConstraints: minimum 1; maximum 99",
    }
    assert conversion.restore("find", {"v": 100}).errors == ["v must be at most 99; got 100."]


@pytest.mark.parametrize(
    ("arguments", "restored", "error"),
    [
        ("{oops", "{oops", "The arguments are not valid JSON."),
        ([1], [1], "The arguments must be of type object; got [1]."),
        (None, {}, "v is required."),
        ({"v": [], "w": 1}, {"v": {}, "w": 1}, "w is not a known key; leave it out."),
        (
            {"v": [{"key": "a", "value": 1}, {"key": "a", "value": 2}]},
            {"v": {"a": 2}},
            'v must not repeat the key "a".',
        ),
        ({"v": [7]}, {"v": [7]}, 'v[0] must be an object with a string "key" and a "value".'),
        ({"v": {1, 2}, "w": object}, None, "The arguments are not valid JSON."),
    ],
)
def test_bad_arguments_give_errors_and_never_raise(arguments, restored, error):
    call = convert_value(MAP, OPENAI_STRICT).restore("find", arguments)
    assert call.errors == [error] and call.arguments == (arguments if restored is None else restored)


def test_a_call_to_an_undeclared_tool_passes_through():
    call = convert_value(MAP, OPENAI_STRICT).restore("seek", {"v": []})
    assert call == toolport.Call(None, "seek", {"v": []}, None, ['There is no tool named "seek". The tools are: find.'])


@pytest.mark.parametrize("mode", [OPENAI, ANTHROPIC, GEMINI], ids=mode_id)
def test_names_are_made_to_fit_without_collisions(mode):
    names = ["a b", "a/b", "a_b", "9 lives", "検索", "查找", "x" * 200, "x" * 201]
    conversion = toolport.convert([tool(name=name) for name in names], **mode)
    sent = [declaration["name"] for declaration in declarations(conversion.payload)]
    assert len(set(sent)) == len(names) and sent[2] == "a_b"
    assert [conversion.restore(name, {}).name for name in sent] == names
    assert not errors(toolport.audit(conversion.payload, targets=[mode["to"]]))
    reordered = toolport.convert([tool(name=name) for name in reversed(names)], **mode)
    assert [declaration["name"] for declaration in declarations(reordered.payload)] == sent[::-1]


def test_top_level_keys_are_renamed_for_anthropic():
    conversion = toolport.convert([tool(closed(**{"f[a]": STRING, "f_a_": STRING}))], **ANTHROPIC)
    sent = conversion.encode("find", {"f[a]": "x", "f_a_": "y"}).arguments
    assert list(sent) == schema_of(conversion)["required"] and "f[a]" not in sent
    assert conversion.restore("find", sent) == toolport.Call(None, "find", {"f[a]": "x", "f_a_": "y"})


@pytest.mark.parametrize(
    ("root", "value"), [({"oneOf": [CAT, closed(id=INTEGER)]}, {"id": 1}), ({"type": "array", "items": STRING}, ["a"])]
)
def test_a_root_union_or_list_goes_under_one_property(root, value):
    conversion = toolport.convert([tool(root)], **ANTHROPIC)
    assert conversion.encode("find", value).arguments == {"value": value}
    assert conversion.restore("find", {"value": value}) == toolport.Call(None, "find", value)


def test_a_root_with_parameters_of_its_own_keeps_them_and_describes_its_union():
    root = closed([], id=STRING, url=STRING) | {"anyOf": [{"required": ["id"]}, {"required": ["url"]}]}
    conversion = toolport.convert([tool(root)], **OPENAI)
    assert list(schema_of(conversion)["properties"]) == ["id", "url"] and outcomes(conversion) == {"loosened"}
    assert conversion.restore("find", {}).errors


@pytest.mark.parametrize("mode", MODES, ids=mode_id)
def test_recursion_of_any_depth_survives(mode):
    node = closed(name=STRING, children={"type": "array", "items": {"$ref": "#/$defs/Node"}})
    conversion, value = convert_value({"$ref": "#/$defs/Node"}, mode, Node=node), {"name": "leaf", "children": []}
    for _ in range(8):
        value = {"name": "branch", "children": [value]}
    assert conversion.restore("find", conversion.encode("find", {"v": value}).arguments) == toolport.Call(
        None, "find", {"v": value}
    )


def test_references_that_fan_out_end_within_the_budget():
    levels = {f"L{n}": closed(a={"$ref": f"#/$defs/L{n + 1}"}, b={"$ref": f"#/$defs/L{n + 1}"}) for n in range(40)}
    conversion = convert_value({"$ref": "#/$defs/L0"}, GEMINI, **levels, L40=STRING)
    assert len(json.dumps(conversion.payload)) < 4 * limits.EXPANSION_BYTES and "loosened" in outcomes(conversion)


def test_copies_of_one_definition_are_one_finding_at_the_definition():
    conversion = convert_value(
        closed(a={"$ref": "#/$defs/N"}, b={"$ref": "#/$defs/N"}), GEMINI, N={"type": "integer", "enum": [1]}
    )
    assert [change.pointer for change in conversion.changes if change.outcome == "reversible"] == [
        "/0/inputSchema/$defs/N/enum"
    ]


def test_names_and_data_that_look_like_keywords_are_left_alone():
    schema = {
        "type": "object",
        "properties": {"$ref": STRING, "const": STRING | {"default": {"$ref": "x", "const": 1}}},
    }
    assert schema_of(convert_value(schema, GEMINI))["properties"]["v"] == schema


def test_geminis_own_spelling_is_plain_translation():
    parameters = {
        "type": "OBJECT",
        "properties": {
            "n": {"type": "INTEGER", "enum": ["1"], "nullable": True},
            "l": {"type": "ARRAY", "items": {"any_of": [{"type": "STRING"}]}, "max_items": "2"},
        },
    }
    conversion = toolport.convert(
        [{"function_declarations": [{"name": "find", "parameters": parameters}]}], **ANTHROPIC
    )
    assert not conversion.changes
    assert schema_of(conversion)["properties"] == {
        "n": {"anyOf": [{"type": "integer", "enum": [1]}, {"type": "null"}]},
        "l": {"type": "array", "items": {"anyOf": [STRING]}, "maxItems": 2},
    }


def test_openais_nullable_enum_stays_nullable():
    strict = [
        {
            "type": "function",
            "name": "find",
            "strict": True,
            "parameters": closed(v={"type": ["string", "null"], "enum": ["a"]}),
        }
    ]
    conversion = toolport.convert(strict, to="anthropic")
    assert schema_of(conversion)["properties"]["v"] == {"anyOf": [{"type": "string", "enum": ["a"]}, {"type": "null"}]}
    assert not conversion.restore("find", {"v": None}).errors


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "string", "pattern": "^(a|aa)+$"},
        {"type": "object", "patternProperties": {"^(a|aa)+$": STRING}, "unevaluatedProperties": False},
    ],
)
def test_a_pattern_cannot_hang_validation(schema, monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    text = "a" * 90 + "!"
    call = convert_value(schema, ANTHROPIC).restore("find", {"v": text if schema["type"] == "string" else {text: ""}})
    assert "takes too long" in call.errors[0]


def test_a_remote_reference_is_never_fetched(monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: attempts.append(arguments))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: attempts.append(arguments))
    conversion = convert_value({"$ref": "http://localhost/item.json"}, ANTHROPIC)
    assert conversion.restore("find", {"v": 1}).errors == [] and not attempts


@pytest.mark.parametrize("mode", [OPENAI, ANTHROPIC, GEMINI], ids=mode_id)
def test_parameters_written_without_properties_are_all_kept(mode):
    shorthand = {"lamp": "string", "rooms": ["string"], "state": "on|off", "level": 3}
    conversion = toolport.convert([tool(shorthand)], **mode)
    assert schema_of(conversion)["properties"] == {
        "lamp": STRING,
        "rooms": {"type": "array", "items": STRING},
        "state": {"description": "on|off"},
        "level": {"description": "3"},
    }


@pytest.mark.parametrize("target", ["openai", "anthropic", "mcp"])
def test_a_value_that_is_no_schema_is_called_that(target):
    report = toolport.audit([tool({"type": "object", "properties": {"lamp": 3}})], targets=[target])
    (finding,) = (
        finding for finding in report.findings if finding.pointer.endswith("/lamp") and finding.severity != "note"
    )
    assert "`3`" in finding.message
    assert "where a schema belongs" in finding.message


def test_many_small_enums_lose_only_as_many_as_the_limit_asks():
    schema = closed(**{f"p{n}": {"type": "integer", "enum": [1, 2]} for n in range(1000)})
    conversion = toolport.convert([tool(schema)], **OPENAI_STRICT)
    assert declarations(conversion.payload)[0]["strict"] is True
    assert sum("enum" in sent for sent in schema_of(conversion)["properties"].values()) == 500
    assert [change.outcome for change in conversion.changes] == ["loosened"] * 500


def test_different_tools_of_one_name_are_numbered_when_forced():
    tools = [tool(closed(a=STRING)), tool(closed(b=STRING)), tool(closed(c=STRING)), tool(name="find_2")]
    conversion = toolport.convert(tools, to="anthropic", force=True)
    first, second, third, fourth = (declaration["name"] for declaration in conversion.payload)
    assert (first, third, fourth) == ("find", "find_3", "find_2")
    assert second.startswith("find_2_")
    assert conversion.restore("find_3", {"c": "x"}) == toolport.Call(None, "find", {"c": "x"})
