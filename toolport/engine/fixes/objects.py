"""Fixes for untyped nodes, open objects and optional keys."""

from toolport.engine.fixes.collections import map_to_pairs
from toolport.engine.fixes.combinators import untangle
from toolport.engine.fixes.edit import Edit, Outcome
from toolport.engine.fixes.encoding import box_root, mark, prepared
from toolport.engine.fixes.keywords import drop_impossible, to_description
from toolport.engine.fixes.text import as_text
from toolport.findings import EXACT, NARROWED, REVERSIBLE
from toolport.schema.keywords import TYPE_OF, UNIONS
from toolport.schema.node import Marks, Node, admit_null


def infer_type(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Give an untyped node the one type that its keywords speak of. With no such type, it travels as JSON text."""
    if node.admits_nothing:
        return drop_impossible(edit, node, key)
    if untangle(edit, node):
        return None
    kinds = {TYPE_OF[name] for name in node if name in TYPE_OF}
    if len(kinds) != 1 or (kinds == {"object"} and not node.properties and "additionalProperties" not in node):
        return as_text(edit, node)
    node["type"] = kinds.pop()
    return NARROWED


def type_as_object(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Make `properties` and `required` stand on an object, or go where they never applied."""
    if node.types:
        return to_description(edit, node, key) if "object" not in node.types else None
    admits_others = node.members is not None or not node.keys().isdisjoint(("anyOf", "oneOf", "allOf", "$ref"))
    if admits_others and node is not edit.tree.root and not prepared(edit, node):
        return None
    node["type"] = "object"
    above, slot = edit.tree.parent(node) or (node, "anyOf")
    return EXACT if slot in (*UNIONS, "allOf") and above.types == ["object"] else NARROWED


def close(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Close an object. One with no properties could then only be `{}`, so it travels as JSON text instead."""
    if not prepared(edit, node):
        return None
    if isinstance(node.get("additionalProperties"), Node) and not node["additionalProperties"].admits_anything:
        return map_to_pairs(edit, node, "additionalProperties") if not edit.keep_calls else as_text(edit, node)
    if not node.properties:
        if node is not edit.tree.root:
            return as_text(edit, node)
        if "additionalProperties" in node and "properties" not in node:
            return box_root(edit, node)
    node["additionalProperties"] = False
    return EXACT if node.made or edit.tree.raw is None else NARROWED


def _takes_null(edit: Edit, node: Node, depth: int = 0) -> bool:
    node = edit.tree.resolved(node)
    if "anyOf" in node and depth < 10:
        return any(_takes_null(edit, branch, depth + 1) for branch in node["anyOf"])
    return "null" in node.possible_types()


def require_all(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Optional becomes required and nullable. Where null was a value already, it now comes back as absent."""
    required = set(node.required)
    optional = [name for name in node.properties if name not in required]
    if not optional or not prepared(edit, node):
        return None
    for name in optional:
        schema = node.properties[name]
        with edit.changing(schema, schema.origin, required=True) as outcomes:
            had_null = _takes_null(edit, schema)
            outcomes.append(NARROWED if had_null else REVERSIBLE)
            if not had_null:
                admit_null(schema)
    node["required"] = [*node.required, *optional]
    mark(edit, node, null_is_absent=frozenset(optional) | (node.marks.null_is_absent if node.marks else frozenset()))
    return None


def nulls_as_absent(edit: Edit, most: int) -> None:
    """Make required nullable properties optional and plain, as far as `most`. Each frees one union."""
    for node, name in tradable_nulls(edit.tree.nodes)[:most]:
        schema = node.properties[name]
        with edit.changing(schema, schema.origin, required=False) as outcomes:
            outcomes.append(REVERSIBLE)
            if "anyOf" in schema:
                kept = next(branch for branch in schema.pop("anyOf") if branch.types != ["null"])
                kept.update(schema)
                schema.become(kept)
            else:
                schema["type"] = next(kind for kind in schema.types if kind != "null")
            if "default" in schema and schema["default"] is None:
                del schema["default"]
        node["required"] = [other for other in node.required if other != name]
        mark(edit, node, absent_is_null=(node.marks or Marks()).absent_is_null | {name})


def tradable_nulls(nodes: list[Node]) -> list[tuple[Node, str]]:
    def only_adds_null(schema: Node) -> bool:
        others = [branch for branch in schema.branches("anyOf") if branch.types != ["null"]]
        if len(schema.branches("anyOf")) == 2 and len(others) == 1:
            return "anyOf" not in others[0] and "null" not in others[0].types and len(others[0].types) <= 1
        return len(schema.types) == 2 and "null" in schema.types and "anyOf" not in schema

    plain = (node for node in nodes if not (node.marks and node.marks.form) and not node.made and "allOf" not in node)
    return [
        (node, name)
        for node in plain
        for name in node.required
        if name in node.properties and only_adds_null(node.properties[name])
    ]
