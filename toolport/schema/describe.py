"""Saying in a description what a schema can no longer say in keywords."""

from toolport.schema.keywords import CONSTRAINTS, FORMATS, TYPE_OF
from toolport.schema.node import Node, brought_in, clone, export, make
from toolport.values import Json, compact

_LEAD = "Constraints: "
_COMPANIONS = {"if": ("then", "else"), "contains": ("minContains", "maxContains")}
_NEEDS = {
    "then": ("if",),
    "else": ("if",),
    "if": ("then", "else"),
    "minContains": ("contains",),
    "maxContains": ("contains",),
    "additionalItems": (),
}


def say(node: Node, sentence: str) -> None:
    written = node.get("description")
    node["description"] = f"{written}\n{sentence}" if isinstance(written, str) and written else sentence


def tell(node: Node, key: str, value: Json) -> None:
    is_whole = type(value) is float and value.is_integer() and abs(value) < 1e15  # Google's SDK writes 1 as 1.0
    clause = f"{key} {compact(int(value) if is_whole else export(value))}"
    if str(node.get("description", "")).rpartition("\n")[2].startswith(_LEAD):
        node["description"] += f"; {clause}"
    else:
        say(node, _LEAD + clause)


def is_idle(node: Node, key: str) -> bool:
    """Whether a keyword refuses nothing that the rest of its node admits."""
    value, kinds = node[key], node.possible_types()
    if key == "format":
        return value not in FORMATS or "string" not in kinds
    if key not in CONSTRAINTS or (key in _NEEDS and node.keys().isdisjoint(_NEEDS[key])):
        return True
    if key in TYPE_OF and kinds.isdisjoint(("number", "integer") if TYPE_OF[key] == "number" else (TYPE_OF[key],)):
        return True
    if key == "propertyNames":
        return value.literal is not False and all(
            name == "type" and "string" in value.types for name in value.constraints
        )
    if key in ("additionalProperties", "unevaluatedProperties", "unevaluatedItems", "items"):
        return value is True or (isinstance(value, Node) and value.admits_anything)
    if key in ("minLength", "minItems", "minProperties", "uniqueItems", "required", "dependentRequired", "nullable"):
        return not value
    if key == "multipleOf":
        return value == 1 and "number" not in kinds
    return key == "not" and value.admits_nothing


def describe(node: Node, key: str) -> bool:
    """Move a keyword into the description. True if the node now admits more than it did."""
    if key in ("then", "else", "minContains", "maxContains") and _NEEDS[key][0] in node:
        key = _NEEDS[key][0]
    loosens = not is_idle(node, key)
    keys = [key, *(name for name in _COMPANIONS.get(key, ()) if name in node)]
    if key == "patternProperties":
        _keep_matching_keys(node)
    for name in keys:
        value = node.pop(name)
        if loosens or name in ("format", "examples", "default", "deprecated", "contentEncoding", "contentMediaType"):
            tell(node, name, value)
    if key in ("allOf", "anyOf", "oneOf", "if", "contains", "dependentSchemas", "patternProperties", "$ref"):
        # These count what the keyword evaluated, so without it they would refuse valid values.
        for name in ("unevaluatedProperties", "unevaluatedItems"):
            loosens |= name in node and describe(node, name)
    return loosens


def _keep_matching_keys(node: Node) -> None:
    """Keys that matched a pattern now fall to `additionalProperties`, which has to admit their values."""
    others = node.get("additionalProperties", True)
    if others is True or not node["patternProperties"]:
        return
    options = [clone(schema) for schema in node["patternProperties"].values()] + (
        [others] if others is not False else []
    )
    union = options[0] if len(options) == 1 else make({"anyOf": options}, node)
    node["additionalProperties"] = brought_in(union)
