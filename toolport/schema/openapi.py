"""The OpenAPI subset as protobuf JSON spells it, to and from the spelling that the tree uses."""

import re

from toolport.schema.keywords import KNOWN
from toolport.schema.node import Node, admit_null, below, children, export, load_held
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, camel, step, type_name

_PROTOBUF_TYPES = dict(enumerate(("string", "number", "integer", "boolean", "array", "object", "null"), 1))
_UNDOLLARED = {"ref": "$ref", "defs": "$defs"}
_COUNT = re.compile(r"(min|max)(Items|Length|Properties)")


def normalise(node: Node) -> None:
    """One spelling for what the subset lets be written in several: case, snake_case, nulls, quoted counts."""
    for key, value in list(node.items()):
        name = _UNDOLLARED.get(key) or (camel(key) if camel(key) in KNOWN else key)
        if value is None and name != "default":
            del node[key]
        elif name != key and name not in node:
            origin = node.origin + step(key)
            del node[key]
            holds = name in ("anyOf", "oneOf", "allOf", "additionalProperties", "$defs")
            node.put(name, load_held(name, value, origin, False) if holds else value, origin)
    for key, value in node.items():
        if isinstance(value, str) and _COUNT.fullmatch(key) and re.fullmatch(r"[0-9]{1,18}", value):
            node[key] = int(value)
    if isinstance(kind := node.get("type"), str):
        node["type"] = kind.lower()
    elif type(kind) is int and kind in _PROTOBUF_TYPES:
        node["type"] = _PROTOBUF_TYPES[kind]
    if node.get("type") == "type_unspecified":
        del node["type"]
    if isinstance(node.get("$ref"), str) and not node.at("$ref").endswith("$ref"):
        node["$ref"] = node["$ref"].replace("#/defs/", "#/$defs/", 1)
    for _, child in list(children(node)):
        normalise(child)


def to_json_schema(root: Node) -> None:
    """Say in JSON Schema what only the subset understands. This is plain translation, so it is not reported."""
    for node in [node for top in (root, *(child for _, child in children(root))) for node in below(top)]:
        node.pop("propertyOrdering", None)
        if node.get("format") == "enum":
            del node["format"]
        if node.get("type") in ("integer", "number", "boolean") and isinstance(node.get("enum"), list):
            node["enum"] = [_unquoted(member) for member in node["enum"]]
        if node.pop("nullable", False) is True and node is not root:
            admit_null(node)


def _unquoted(member: Json) -> Json:
    value = parsed_or_text(member) if isinstance(member, str) else member
    return value if type_name(value) in ("integer", "number", "boolean") else member


def export_subset(root: Node, nodes: list[Node], upper_case: bool) -> Json:
    """The tree in the subset's spelling, with type names in the case that the user wrote them."""
    if not upper_case and "$defs" not in root:
        return export(root)
    kept = [dict(node) for node in nodes]
    for node in nodes:
        if upper_case and isinstance(node.get("type"), str):
            node["type"] = node["type"].upper()
        if "$ref" in node:
            node["ref"] = str(node.pop("$ref")).replace("#/$defs/", "#/defs/", 1)
    plain = export(root)
    for node, keywords in zip(nodes, kept, strict=True):
        node.clear()
        node.update(keywords)
    return {("defs" if key == "$defs" else key): value for key, value in plain.items()}
