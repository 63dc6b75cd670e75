"""What is told at a glance is what the validator would say."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toolport.schema.plain_fit import plain_problems, plainly_fits
from toolport.schema.repair import upgrade
from toolport.schema.validation import Checker
from toolport.schema.written import WrittenSchema, read_tree

VALUES = ["a", "b", 1, 1.0, 1.5, True, None, [], ["a"], [1], {}, {"a": "a"}, {"a": 1}, {"a": "a", "b": 1}]
STRING = {"type": "string"}
LACKS = {"required": ["other", "value", "another"]}
CLOSED = {"additionalProperties": False}
DEFINITIONS = {"$defs": {"Text": STRING, "Loop": {"anyOf": [{"$ref": "#/$defs/Loop"}, {"$ref": "#/$defs/Loop"}]}}}
KEYWORDS = {
    "type": ["string", "integer", "number", "boolean", "object", "array", ["string", "null"], "str", None, "STRING"],
    "nullable": [True, False],
    "propertyOrdering": [["b", "a"]],
    "strict": [True],
    "format": ["enum"],
    "enum": [["a"], [1, True], [], "ab"],
    "required": [["a"], ["a", "b"], [], True, "a"],
    "properties": [{"a": STRING}, {"b": {"required": True}}, {"a": False}, {"required": ["b"]}, {}, []],
    "additionalProperties": [True, False, STRING, None],
    "items": [STRING, [STRING], False],
    "anyOf": [[STRING, {"type": "null"}], [{"required": ["b"]}], []],
    "minimum": [1, 2, "2"],
    "maximum": [1, True],
    "exclusiveMaximum": [True],
    "minItems": [1],
    "maxItems": [0],
    "minLength": [1, 2],
    "maxLength": [0, 1],
    "const": ["a", 1, True, None],
    "allOf": [[STRING, {"enum": ["a"]}], []],
    "$ref": ["#/$defs/Text", "#/$defs/Loop", "#/$defs/Absent", "#/definitions/Text", "$defs/Text", "#"],
    "title": [STRING],
    "description": ["Words.", 1],
    "default": [None],
}


def holding(schema):
    return {"type": "object", "properties": {"value": schema}}


def problems(schema, value, openapi):
    tree = read_tree(WrittenSchema(schema, openapi))
    upgrade(tree)
    return Checker(tree).problems(value)


def sentences(found):
    return list(dict.fromkeys(problem.sentence() for problem in found))


def assert_no_fault_is_missed(schema):
    for value, openapi in product(VALUES, [False, True]):
        if plainly_fits(holding(schema), {"value": value}):
            assert not problems(holding(schema), {"value": value}, openapi), value
        holder = holding(schema) | DEFINITIONS
        calls = [
            (schema | {"type": "object"}, value),
            (holder, {"value": value}),
            (LACKS | holder | CLOSED, {"spare": 1, "value": value}),
            (CLOSED | holder | LACKS, {"value": value, "spare": 1}),
        ]
        for whole, arguments in calls:
            told = plain_problems(whole, arguments)
            if told is not None:
                assert sentences(told) == sentences(problems(whole, arguments, openapi)), arguments


def test_an_ordinary_call_fits():
    schema = holding({"type": "array", "items": {"enum": ["a"]}, "description": "Tags."}) | {"required": ["value"]}

    assert plain_problems(schema, {"value": ["a"]}) == []
    assert plain_problems(schema, {"value": ["b"]}) is None
    assert plainly_fits(schema, {"value": ["a"]})
    assert not plainly_fits(schema, {"value": ["b"]})
    assert not plainly_fits(schema, {})


def test_a_call_fits_a_definition():
    schema = holding({"$ref": "#/$defs/Text"}) | DEFINITIONS

    assert plain_problems(schema, {"value": "a"}) == []
    assert plain_problems(schema, {"value": 1}) is None


def test_plain_slips_are_told_in_the_order_of_the_schema():
    schema = holding({"type": "integer"}) | {"required": ["other"]} | CLOSED

    assert sentences(plain_problems(schema, {"spare": 1, "value": "1"})) == [
        'value must be of type integer; got "1".',
        "other is required.",
        "spare is not a known key; leave it out.",
    ]


def test_a_parameter_that_is_written_into_the_root_is_not_taken_for_a_title():
    assert plain_problems({"type": "object", "title": STRING}, {"title": 1}) is None


def test_a_call_fits_a_schema_in_the_openapi_subset():
    schema = {"type": "OBJECT", "properties": {"value": {"type": "INTEGER", "nullable": True}}}

    assert plain_problems(schema, {"value": 1}) == []
    assert plain_problems(schema, {"value": "1"}) is None


@pytest.mark.parametrize("keyword", KEYWORDS)
def test_each_keyword_alone(keyword):
    for wanted in KEYWORDS[keyword]:
        assert_no_fault_is_missed({keyword: wanted})


@settings(deadline=None)
@given(st.lists(st.sampled_from([(key, wanted) for key in KEYWORDS for wanted in KEYWORDS[key]]), max_size=4))
def test_keywords_together(keywords):
    assert_no_fault_is_missed(dict(keywords))
