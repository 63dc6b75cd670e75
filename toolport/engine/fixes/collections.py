"""Fixes for maps and tuples."""

from toolport.engine.fixes.edit import Edit, Outcome
from toolport.engine.fixes.encoding import box_root, mark, prepared
from toolport.engine.fixes.keywords import to_description
from toolport.findings import EXACT, LOOSENED, NARROWED, REVERSIBLE
from toolport.schema.describe import describe, is_idle, say, tell
from toolport.schema.keywords import TYPE_OF
from toolport.schema.node import Node, brought_in, export, make
from toolport.values import same, unused


def map_to_pairs(edit: Edit, node: Node, key: str | None) -> Outcome:
    """A map as a list of keys and values. Beside declared properties, the list is one more property."""
    has_own = bool(node.properties or node.required)
    if "object" not in node.types or edit.keep_calls or (has_own and not edit.strict):
        return to_description(edit, node, key)
    if not prepared(edit, node):
        return None
    if node is edit.tree.root and not has_own:
        return box_root(edit, node)
    names = node.pop("propertyNames", None) if not has_own else None
    is_plain = (
        names is not None
        and names.literal is not False
        and set(names) <= {"type", "enum", "pattern", "minLength", "maxLength", "description"}
    )
    if names is not None and not is_plain:
        tell(node, "propertyNames", names)
    key_schema = brought_in(names) if names is not None and is_plain else make({}, node, made=True)
    key_schema["type"] = "string"
    fields = {"key": key_schema, "value": node.pop("additionalProperties")}
    entry = make({"type": "object", "properties": fields, "required": list(fields)}, node, made=True)
    if has_own:
        name = unused("other_entries", set(node.properties) | set(node.required))
        extras = make(
            {"type": "array", "items": entry, "description": "Any further keys, with their values."}, node, made=True
        )
        node.update(
            properties={**node.properties, name: extras}, required=[*node.required, name], additionalProperties=False
        )
        mark(edit, extras, form="pairs")
        mark(edit, node, extras=name)
        edit.reshape(node)
        return REVERSIBLE
    loosened = names is not None and not is_plain
    for name in ("properties", "required", "propertyOrdering"):
        node.pop(name, None)
    for old, new in (("minProperties", "minItems"), ("maxProperties", "maxItems")):
        node.pop(new, None)
        if old in node:
            node.put(new, node.pop(old), node.at(old))
    for name in [name for name in node if name in TYPE_OF and name not in ("minItems", "maxItems")]:
        loosened |= describe(node, name)
    node["type"] = "array" if len(node.types) == 1 else ["array", "null"]
    node["items"] = entry
    mark(edit, node, form="pairs")
    say(node, "A map, given as a list of entries with distinct keys.")
    return (REVERSIBLE, LOOSENED) if loosened else REVERSIBLE


def lower_tuple(edit: Edit, node: Node, key: str | None) -> Outcome:
    """A tuple becomes a plain list if its items are alike, an object if its length is fixed, else a list of a union.

    The fix's argument says whether the target can bound a list's length.
    """
    if is_idle(node, "prefixItems"):
        return to_description(edit, node, "prefixItems")
    prefix, rest = node["prefixItems"], node.get("items")
    most = min(node.get("maxItems", len(prefix) + 1), len(prefix) + (rest is None or not rest.admits_nothing))
    fixed = most <= len(prefix) and node.get("minItems", 0) >= most > 0
    used = prefix[: int(most)] + ([rest] if most > len(prefix) and rest is not None else [])
    options = [
        schema for index, schema in enumerate(used) if not any(same(export(schema), export(o)) for o in used[:index])
    ]
    if fixed and (len(options) > 1 or not edit.argument) and "array" in node.types and not edit.keep_calls:
        return _tuple_to_object(edit, node, used) if prepared(edit, node) else None
    is_open = most > len(prefix) and rest is None
    del node["prefixItems"]
    if len(options) > 1:
        tell(node, "prefixItems", prefix)
    if most <= len(prefix):
        node["maxItems"] = int(most)
    node["items"] = options[0] if len(options) == 1 else make({"anyOf": options} if options else {}, node)
    edit.reshape(node)
    outcomes = (LOOSENED,) * (len(options) > 1) + (NARROWED,) * (is_open and not node["items"].admits_anything)
    return outcomes or EXACT


def _tuple_to_object(edit: Edit, node: Node, items: list[Node]) -> Outcome:
    loosened = node.get("minItems", 0) > len(items)
    for name in ("prefixItems", "items", "minItems", "maxItems", "unevaluatedItems"):
        node.pop(name, None)
    for name in [name for name in node if name in TYPE_OF]:
        loosened |= name in node and describe(node, name)
    fields = {f"item_{index}": schema for index, schema in enumerate(items)}
    node.update(type="object" if len(node.types) == 1 else ["object", "null"], properties=fields, required=list(fields))
    node.update({"additionalProperties": False} if edit.strict else {})
    mark(edit, node, form="tuple")
    return (REVERSIBLE, LOOSENED) if loosened else REVERSIBLE
