"""Fixes that repair a keyword, spell it another way, or move it into the description."""

import math

from toolport.engine.fixes.edit import Edit, Outcome, lossy_if
from toolport.findings import BLOCKED, DROPPED, EXACT, LOOSENED, NARROWED
from toolport.schema import validity
from toolport.schema.describe import describe, is_idle, say, tell
from toolport.schema.keywords import CONDITIONS, HOLDERS, UNIONS
from toolport.schema.measures import enum_size
from toolport.schema.members import fitting
from toolport.schema.node import NO_LITERAL, Node, brought_in, clone, make, never

_IN_PLACE = ("allOf", "anyOf", "oneOf", "$ref", "contains", *CONDITIONS)


def repair(edit: Edit, node: Node, key: str | None) -> Outcome:
    if key not in dict(validity.defects(node)):
        return None  # a neighbour's repair took it along
    return EXACT if validity.repair(edit.tree, node, key) else (BLOCKED, DROPPED)


def wrap_properties(edit: Edit, root: Node, key: str | None) -> Outcome:
    validity.wrap_properties(root)
    edit.tree.faults = None
    edit.reshape(root)
    return NARROWED


def spell_out_nullable(edit: Edit, node: Node, key: str | None) -> Outcome:
    if node is edit.tree.root:
        del node["nullable"]
    else:
        validity.spell_out_nullable(node)
        edit.reshape(node)
    return EXACT


def to_description(edit: Edit, node: Node, key: str | None) -> Outcome:
    if key is None or key not in node:
        return None
    if key == "not" and node.admits_nothing:
        return drop_impossible(edit, node, None)
    if key in HOLDERS and type(node[key]) is not bool:
        edit.reshape(node)
        edit.ledger.absorb(node.at(key), lossy_if(not is_idle(node, key)))
    if key in ("then", "else", "minContains", "maxContains", "if", "contains"):
        for name in node.keys() & {"if", "then", "else", "contains", "minContains", "maxContains"}:
            edit.ledger.absorb(node.at(name), lossy_if(not is_idle(node, name)))
    return lossy_if(describe(node, key))


def remove(edit: Edit, node: Node, key: str | None) -> Outcome:
    if key is None or key not in node:
        return None
    idle = is_idle(node, key)
    del node[key]
    return lossy_if(not idle)


def set_keywords(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Lower a bound to what the target takes, and describe the real one."""
    for name, value in edit.argument.items():
        idle = name not in node or is_idle(node, name)
        if not idle:
            tell(node, name, node[name])
        node[name] = value
    return lossy_if(not idle)


def add_items(edit: Edit, node: Node, key: str | None) -> Outcome:
    node["items"] = make({}, node)
    return lossy_if(any("unevaluatedItems" in other for other in edit.tree.nodes))


def add_properties(edit: Edit, node: Node, key: str | None) -> Outcome:
    node["properties"] = {}
    return EXACT


def const_to_enum(edit: Edit, node: Node, key: str | None) -> Outcome:
    members, origin = fitting(node), node.at("const")
    if not members:
        return drop_impossible(edit, node, None)
    del node["const"]
    node.put("enum", members, origin)
    return EXACT


def inclusive_bound(edit: Edit, node: Node, key: str | None) -> Outcome:
    assert key
    if is_idle(node, key):
        return remove(edit, node, key)
    lower, bound = key == "exclusiveMinimum", node[key]
    name, tighter = ("minimum", max) if lower else ("maximum", min)
    whole = "number" not in node.possible_types()
    if whole:
        bound = math.floor(bound) + 1 if lower else math.ceil(bound) - 1
    exact = whole or (name in node and tighter(node[name], bound) != bound)
    node.put(name, tighter(node[name], bound) if name in node else bound, node.at(key))
    if not exact:
        return lossy_if(describe(node, key))
    del node[key]
    return EXACT


def range_to_enum(edit: Edit, node: Node, key: str | None) -> Outcome:
    """A few whole numbers are listed; any other bound is described."""
    bounds = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf")
    low = [math.ceil(node["minimum"])] if "minimum" in node else []
    low += [math.floor(node["exclusiveMinimum"]) + 1] if "exclusiveMinimum" in node else []
    high = [math.floor(node["maximum"])] if "maximum" in node else []
    high += [math.ceil(node["exclusiveMaximum"]) - 1] if "exclusiveMaximum" in node else []
    if (
        node.types == ["integer"]
        and node.members is None
        and low
        and high
        and 0 <= min(high) - max(low) < edit.argument
    ):
        listing = make({**node, "enum": list(range(max(low), min(high) + 1))}, node)
    else:
        listing = node
    if key not in node or not (members := fitting(listing)) or not set(node.constraints) <= {"type", "enum", *bounds}:
        return to_description(edit, node, key)
    for name in bounds:
        node.pop(name, None)
    node["enum"] = members
    return EXACT


def close_unevaluated(edit: Edit, node: Node, key: str | None) -> Outcome:
    """With no other schema at the same value, `unevaluatedProperties` is `additionalProperties`."""
    assert key
    plain = "additionalProperties" if key == "unevaluatedProperties" else "items"
    if plain in node:
        del node[key]
        return EXACT
    if not node.keys().isdisjoint(_IN_PLACE) or is_idle(node, key):
        return to_description(edit, node, key)
    origin, value = node.at(key), node.pop(key)
    if isinstance(value, Node):
        value = brought_in(value)
    node.put(plain, never(node) if value is False and plain == "items" else value, origin)
    return EXACT


def declare_required(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Declare each name that `required` lists, as whatever the object lets an undeclared key be."""
    declared = node.properties
    missing = [name for name in node.required if name not in declared]
    if not missing:
        return None
    others = node.get("additionalProperties", True)
    if others is False and "patternProperties" not in node:  # nothing could satisfy it as written
        node["required"] = [name for name in node.required if name not in missing]
        return LOOSENED
    link = edit.tree.parent(node)
    around = link[0].properties if link and link[1] in (*UNIONS, "allOf") else {}
    properties = dict(declared)
    for name in missing:
        kind = around[name].get("type") if name in around and "nullable" not in around[name] else None
        free = make({"type": kind} if isinstance(kind, str) and kind != "array" else {}, node)
        properties[name] = clone(others) if isinstance(others, Node) and "patternProperties" not in node else free
        properties[name].origin = edit.hit.pointer
    node["properties"] = properties
    counted = any("unevaluatedProperties" in other for other in edit.tree.nodes)
    return lossy_if(counted or ("patternProperties" in node and others is not True))


def drop_impossible(edit: Edit, node: Node, key: str | None) -> Outcome:
    """A schema that admits nothing: its property, branch or items go, and where they cannot, it is opened up."""
    above, slot = edit.tree.parent(node) or (node, "")
    node.clear()
    node.literal, node.marks = NO_LITERAL, None
    edit.reshape(node)
    if slot in UNIONS and slot in above and len(above[slot]) > 1:
        above[slot] = [branch for branch in above[slot] if branch is not node]
        return EXACT
    if slot == "items" and above.get("items") is node:
        length = len(above.branches("prefixItems"))
        above["maxItems"], node["type"] = min(above.get("maxItems", length), length), "string"
        return EXACT
    names = [name for name, schema in above.properties.items() if schema is node and name not in above.required]
    if names and edit.strict and not isinstance(above.get("additionalProperties"), Node):
        above["properties"] = {name: schema for name, schema in above.properties.items() if schema is not node}
        return EXACT
    node["type"] = "null"
    say(node, "No value is valid here.")
    return LOOSENED


def boolean_to_object(edit: Edit, node: Node, key: str | None) -> Outcome:
    if node.literal is False:
        return drop_impossible(edit, node, key)
    node.literal = NO_LITERAL
    return EXACT


def describe_largest_enum(edit: Edit, root: Node, key: str | None) -> Outcome:
    """Describe as few enums as bring the schema within its limit on enum values."""
    excess = (edit.hit.facts or {})["excess"]
    for node in sorted(edit.tree.nodes, key=enum_size, reverse=True):
        if excess > 0:
            excess -= enum_size(node)
            with edit.changing(node, node.at("enum")) as outcomes:
                outcomes.append(lossy_if(describe(node, "enum")))
    return None
