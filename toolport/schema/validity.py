"""Keywords that break the 2020-12 metaschema, and what each was meant to say.

One walk finds these far faster than a metaschema validator, and gives something to repair from.
"""

import re
from collections.abc import Callable, Iterator

from toolport.schema.keywords import ANNOTATIONS, CONSTRAINTS, KNOWN, LISTED, NAMED, SINGLE, TYPES
from toolport.schema.node import NO_LITERAL, Node, admit_null, load, make
from toolport.schema.tree import Tree
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, compact, listed, step, type_name

_ANY = "any"
_OTHER_NAMES = {
    "object": "dict map hashmap record dictionary mapping json",
    "array": "list tuple set arraylist sequence",
    "string": "str char text",
    "integer": "int long short int32 int64 bigint",
    "number": "float double decimal",
    "boolean": "bool",
    "null": "none nonetype",
    _ANY: "unknown",
}
_TYPE_NAMES = {name: kind for kind, names in _OTHER_NAMES.items() for name in (kind, *names.split())} | {"": _ANY}
_BOUNDS = {"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}


def _is_number(value: Json) -> bool:
    return type(value) in (int, float)


def _are_names(value: Json) -> bool:
    return type(value) is list and all(type(name) is str for name in value) and len(set(value)) == len(value)


def _is_type(value: Json) -> bool:
    return value in TYPES if type(value) is str else bool(value) and _are_names(value) and TYPES.issuperset(value)


def _each(keywords: str, test: Callable[[Json], bool]) -> dict[str, Callable[[Json], bool]]:
    return dict.fromkeys(keywords.split(), test)


_SHAPES: dict[str, Callable[[Json], bool]] = {
    **dict.fromkeys(NAMED, lambda value: type(value) is dict),
    **dict.fromkeys(LISTED, lambda value: type(value) is list and bool(value)),
    **dict.fromkeys(SINGLE - {"additionalItems"}, lambda value: type(value) in (Node, bool)),
    **_each(
        "title description $comment $schema $ref $dynamicRef pattern format contentEncoding contentMediaType",
        lambda value: type(value) is str,
    ),
    **_each("uniqueItems deprecated readOnly writeOnly", lambda value: type(value) is bool),
    **_each("enum examples", lambda value: type(value) is list),
    **_each("minimum maximum exclusiveMinimum exclusiveMaximum", _is_number),
    **_each(
        "minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains",
        lambda value: type_name(value) == "integer" and value >= 0,
    ),
    "$id": lambda value: type(value) is str and "#" not in value[:-1],
    "$anchor": lambda value: type(value) is str and re.fullmatch(r"[A-Za-z_][-\w.]*", value, re.A) is not None,
    "multipleOf": lambda value: _is_number(value) and value > 0,
    "type": _is_type,
    "required": _are_names,
    "dependentRequired": lambda value: type(value) is dict and all(map(_are_names, value.values())),
    "dependencies": lambda value: (
        type(value) is dict and all(type(need) in (dict, bool) or _are_names(need) for need in value.values())
    ),
}
_TEXTS = frozenset(("description", "title"))


def defects(node: Node) -> Iterator[tuple[str | None, str]]:
    """Each faulty keyword with its kind of defect. The keyword is None where the node is no schema at all."""
    if not node and node.literal is not NO_LITERAL and type(node.literal) is not bool:
        yield None, "not-a-schema"
    for key, value in node.items():
        if (key in _TEXTS and type(value) is str) or key not in _SHAPES or _SHAPES[key](value):
            continue
        if value is None:
            yield key, "null"
        elif key == "type":
            yield key, "type-name"
        elif key == "items":
            yield key, "tuple-items"
        elif key in _BOUNDS and type(value) is bool:
            yield key, "boolean-bound"
        else:
            yield key, "not-a-map" if key in NAMED else "value"


def _named_type(name: Json) -> str | None:
    """The JSON type that a name from Python, Java or TypeScript stands for."""
    if name is None:
        return "null"
    if not isinstance(name, str):
        return None
    return "array" if name.endswith("[]") else _TYPE_NAMES.get(re.split(r"[\[<?]", name.strip().lower())[0])


def repair(tree: Tree, node: Node, key: str | None) -> bool:
    """Rewrite a faulty keyword as 2020-12. Where its meaning cannot be told, remove it and return False."""
    if key is None:
        kind = _named_type(node.literal) if isinstance(node.literal, str) else None
        node.literal = NO_LITERAL
        node.update({"type": kind} if kind and kind != _ANY else {})
        return kind is not None
    value = node[key]
    if value is None:
        del node[key]
        return True
    if key == "type":
        return _repair_type(node)
    if key == "required":
        return _repair_required(tree, node)
    if key == "items" or (key in _BOUNDS and type(value) is bool):
        _upgrade_draft(node, key)
        tree.root.pop("$schema", None)  # it names the draft that the schema no longer follows
        return True
    guesses = [parsed_or_text(value)] if isinstance(value, str) and key not in NAMED | LISTED else []
    guesses += [{}] if value == [] and key in NAMED else []
    guesses += [[load(value, node.at(key), node.aside)]] if key in LISTED and isinstance(value, dict) else []
    guesses += [[value]] if key == "examples" else []
    if fitting := [guess for guess in guesses if _SHAPES[key](guess)]:
        node[key] = fitting[0]
        return True
    del node[key]
    return key in ANNOTATIONS or key == "format"


def _repair_type(node: Node) -> bool:
    written = node["type"]
    names = re.split(r"\s*[|,]\s*", written) if isinstance(written, str) and "[" not in written else listed(written)
    kinds = list(dict.fromkeys(map(_named_type, names)))
    if kinds and None not in kinds and _ANY not in kinds:
        node["type"] = kinds[0] if len(kinds) == 1 else kinds
    else:
        del node["type"]
    return bool(kinds) and None not in kinds


def _repair_required(tree: Tree, node: Node) -> bool:
    value = node["required"]
    if type(value) is bool:  # draft 3 says it on the property
        del node["required"]
        if value and (link := tree.parent(node)) and link[1] == "properties":
            names = [name for name, child in link[0].properties.items() if child is node]
            if type(link[0].get("required")) is bool:
                _repair_required(tree, link[0])
            link[0]["required"] = list(dict.fromkeys([*link[0].required, *names]))
        return True
    names = [name for name in listed(value) if isinstance(name, str)]
    node["required"] = list(dict.fromkeys(names))
    return len(names) == len(listed(value)) or value == {}


def _upgrade_draft(node: Node, key: str) -> None:
    origin, value = node.at(key), node.pop(key)
    if key != "items":
        if value and _is_number(node.get(_BOUNDS[key])):
            node[key] = node.pop(_BOUNDS[key])
        return
    if value:
        node.put("prefixItems", value, origin)
    if (rest := node.pop("additionalItems", None)) is not None:
        origin = node.at("additionalItems")
        node.put("items", rest if isinstance(rest, Node) else load(rest, origin), origin)


def loose_properties(root: Node) -> list[str]:
    """Keys of a root that are parameters written without the `properties` around them."""
    if "properties" in root or not CONSTRAINTS.isdisjoint(root.keys() - {"type", "required", "additionalProperties"}):
        return []

    def is_parameter(key: str, value: Json) -> bool:
        if type(value) is dict:
            return key != "default" and not value.keys().isdisjoint(("type", "description", "enum", "anyOf"))
        inner = value[0] if type(value) is list and len(value) == 1 else value
        return key not in KNOWN and isinstance(inner, str) and bool(inner) and _named_type(inner) is not None

    candidates = {key: value for key, value in root.items() if not key.startswith(("x-", "$"))}
    certain = {key for key, value in candidates.items() if is_parameter(key, value)}
    # Beside one sure parameter, a key that is no keyword is a parameter too, however it is described.
    return [key for key in candidates if key in certain or (certain and key not in KNOWN)]


def wrap_properties(root: Node) -> None:
    properties = {}
    for key in loose_properties(root):
        properties[key] = load(_spelled_out(root.pop(key)), root.origin + step(key))
    root.update(type="object", properties=properties)


def _spelled_out(shorthand: Json) -> Json:
    if isinstance(shorthand, dict) or (isinstance(shorthand, str) and _named_type(shorthand)):
        return shorthand
    if isinstance(shorthand, list) and len(shorthand) == 1:
        return {"type": "array", "items": _spelled_out(shorthand[0])}
    return {"description": shorthand if isinstance(shorthand, str) else compact(shorthand)}


def spell_out_nullable(node: Node) -> None:
    if node.pop("nullable") is True:
        admit_null(node)


def upgrade(tree: Tree) -> None:
    """Make a whole tree valid 2020-12, for a validator to use."""
    if loose_properties(tree.root):
        wrap_properties(tree.root)
        tree.refresh()
    while faults := [(node, key) for node in tree.nodes for key, _ in defects(node)]:
        for node, key in faults:
            if key is None or key in node:
                repair(tree, node, key)
        tree.refresh()
    for node in tree.references():
        if tree.target(node) is None:
            node.become(make({key: value for key, value in node.items() if key != "$ref"}, node))
    for node in tree.nodes:
        node.pop("$schema", None)  # jsonschema would switch to its stock validator for that draft
