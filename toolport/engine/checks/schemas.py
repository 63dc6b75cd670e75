"""Checks that need to understand JSON Schema."""

import re
import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from toolport.engine.rule import Spot
from toolport.schema.definitions import is_stray
from toolport.schema.keywords import CONSTRAINTS, DEFINITIONS, TYPES, UNIONS
from toolport.schema.measures import MEASURES, enum_size
from toolport.schema.members import misfits
from toolport.schema.node import NO_LITERAL, Node, export
from toolport.schema.overlap import Prover
from toolport.schema.tree import Tree
from toolport.schema.validity import defects, loose_properties
from toolport.values import Json, Object

Spots = Iterator[Spot]


class SchemaCheck(NamedTuple):
    run: Callable[[Node, Json, Tree], Spots]
    needs: tuple[str, ...] | None = None  # it can fire only on a node with one of these keys; () is an empty node
    anywhere: bool = False  # also under `not`, `if` and the like


def _malformed(root: Node, kinds: list[str], tree: Tree) -> Spots:
    if tree.faults is None:
        tree.faults = [(node, key, kind) for node in tree.nodes for key, kind in defects(node)]
    for node, key, kind in tree.faults:
        if kind in kinds:
            yield Spot(key, {"key": key or "schema", "value": export(node[key]) if key else node.literal}, node)


def _limit(root: Node, limits: dict[str, int], tree: Tree) -> Spots:
    for measure, limit in limits.items():
        if measure.startswith("depth") and tree.most_levels <= limit:
            continue
        if (figure := MEASURES[measure](tree)) > limit:
            pointer = max(tree.nodes, key=enum_size).at("enum") if measure == "enum-values" else None
            yield Spot(None, {"figure": figure, "excess": figure - limit}, pointer=pointer)


def _object_root(root: Node, _: None, tree: Tree) -> Spots:
    if root.get("type") != "object":
        yield Spot("type" if "type" in root else None)


def _unwrapped(root: Node, _: None, tree: Tree) -> Spots:
    if keys := loose_properties(root):
        yield Spot(None, {"key": keys[0]})


def _annotations(node: Node, allowed: list[str], tree: Tree) -> Spots:
    return (Spot(key, {"key": key}) for key in node if key not in CONSTRAINTS and key not in (*allowed, *DEFINITIONS))


def _only_adds_null(node: Node, _: None, tree: Tree) -> Spots:
    if len(node.types) == 2 and "null" in node.types:
        yield Spot("type", {"value": node["type"]})


def _boolean_schema(node: Node, _: None, tree: Tree) -> Spots:
    if type(node.literal) is bool and node is not tree.root:
        yield Spot(None, {"value": node.literal})


def _untyped(node: Node, typed_by: list[str], tree: Tree) -> Spots:
    is_junk = not node and node.literal is not NO_LITERAL and type(node.literal) is not bool
    if node.keys().isdisjoint(typed_by) and node is not tree.root and not is_junk:
        yield Spot()


def _open_object(node: Node, _: None, tree: Tree) -> Spots:
    if ("object" in node.types or ("type" not in node and "properties" in node)) and (
        node.get("additionalProperties") is not False
    ):
        yield Spot("additionalProperties" if "additionalProperties" in node else None)


def _map(node: Node, _: None, tree: Tree) -> Spots:
    if isinstance(values := node.get("additionalProperties"), Node) and not values.admits_anything:
        yield Spot("additionalProperties", {"key": "additionalProperties"})


def _no_properties(node: Node, _: None, tree: Tree) -> Spots:
    is_described = node.properties or any(_map(node, None, tree)) or node.keys() & {"$ref", "allOf", "enum", *UNIONS}
    if node is not tree.root and not is_described:
        yield Spot()


def _object_keywords_elsewhere(node: Node, _: None, tree: Tree) -> Spots:
    is_misnamed = not TYPES.issuperset(node.types)  # reported as that, and most likely a name for an object
    key = next((key for key in ("properties", "required") if node.get(key)), None)
    if key and "object" not in node.types and not is_misnamed:
        yield Spot(key, {"key": key})


def _alone(node: Node, key: str, tree: Tree) -> Spots:
    if key in node and len(node) > 1:
        yield Spot(key, {"key": key})


def _optional(node: Node, _: None, tree: Tree) -> Spots:
    required = set(node.required)
    for name, schema in node.properties.items():
        if name not in required:
            yield Spot("properties", {"name": name}, pointer=schema.origin)


def _undeclared(node: Node, _: None, tree: Tree) -> Spots:
    for index, name in enumerate(node.required):
        if name not in node.properties:
            yield Spot("required", {"name": name}, pointer=f"{node.at('required')}/{index}")


def _property_names(node: Node, pattern: str, tree: Tree) -> Spots:
    for name, schema in node.properties.items():
        if not re.fullmatch(pattern, name):
            yield Spot("properties", {"name": name}, pointer=schema.origin)


def _reference(test: Callable[[Node, Tree], object], anywhere: bool = False) -> SchemaCheck:
    def run(node: Node, _: None, tree: Tree) -> Spots:
        if isinstance(node["$ref"], str) and test(node, tree):
            yield Spot("$ref", {"key": "$ref", "value": node["$ref"]})

    return SchemaCheck(run, ("$ref",), anywhere)


def _dangles(node: Node, tree: Tree) -> bool:
    """It points at nothing, or only ever at other references."""
    return tree.target(node) is None or id(node) in tree.loops("aliases", lambda *_: False)


def _must_go_on(node: Node, key: str, child: Node) -> bool:
    if child.get("nullable") is True or "null" in child.types or key in UNIONS:
        return False
    if key == "properties":
        return any(node.properties.get(name) is child for name in node.required)
    return key in ("allOf", "additionalProperties") or (key in ("items", "prefixItems") and bool(node.get("minItems")))


def _may_go_on(node: Node, key: str, child: Node) -> bool:
    if key == "properties":
        return any(node.properties.get(name) is child for name in node.required)
    return key in UNIONS or _must_go_on(node, key, child)


def _beside_reference(node: Node, _: None, tree: Tree) -> Spots:
    if node is not tree.root and (key := min(node.keys() - {"$ref"}, default=None)):
        yield Spot(key, {"key": key})


def _written_as(node: Node, keys: list[str], tree: Tree) -> Spots:
    """Keywords that the user spelled this way, not in the subset's own way."""
    return (Spot(key, {"key": key}) for key in keys if key in node and node.at(key).endswith(key))


@lru_cache(maxsize=4096)
def _compiles(pattern: str) -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return bool(re.compile(pattern))
        except (re.error, RecursionError, OverflowError):
            return False


def _python_pattern(node: Node, _: None, tree: Tree) -> Spots:
    if isinstance(node["pattern"], str) and not _compiles(node["pattern"]):
        yield Spot("pattern", {"value": node["pattern"]})


def _members_fit(node: Node, _: None, tree: Tree) -> Spots:
    if strays := [member for member in misfits(node) if member is not None]:
        yield Spot("const" if "const" in node else "enum", {"value": strays[0]})


def _long_enum(node: Node, limits: Object, tree: Tree) -> Spots:
    members = node.branches("enum")
    if len(members) > limits["values"] and sum(len(str(member)) for member in members) > limits["characters"]:
        yield Spot("enum")


def _overlapping(node: Node, _: None, tree: Tree) -> Spots:
    if not Prover(tree).exclusive(node, "anyOf"):
        yield Spot("anyOf")


def _mergeable(node: Node, keys: list[str], tree: Tree) -> Spots:
    members = node.branches("allOf")
    kinds = [member.possible_types() for member in members]
    if len(members) > 1 and (any(member.keys() & set(keys) for member in members) or not set.intersection(*kinds)):
        yield Spot("allOf")


SCHEMA_CHECKS = {
    "malformed": SchemaCheck(_malformed),
    "limit": SchemaCheck(_limit),
    "object-root": SchemaCheck(_object_root),
    "unwrapped-properties": SchemaCheck(_unwrapped),
    "annotations-beyond": SchemaCheck(_annotations),
    "only-adds-null": SchemaCheck(_only_adds_null, ("type",)),
    "boolean-schema": SchemaCheck(_boolean_schema, ()),
    "untyped": SchemaCheck(_untyped),
    "open-object": SchemaCheck(_open_object, ("type", "properties")),
    "map": SchemaCheck(_map, ("additionalProperties",)),
    "no-properties": SchemaCheck(_no_properties),
    "object-keywords-elsewhere": SchemaCheck(_object_keywords_elsewhere, ("properties", "required")),
    "alone": SchemaCheck(_alone),
    "optional-properties": SchemaCheck(_optional, ("properties",)),
    "required-undeclared": SchemaCheck(_undeclared, ("required",)),
    "property-names": SchemaCheck(_property_names, ("properties",)),
    "dangling-ref": _reference(_dangles, anywhere=True),
    "stray-ref": _reference(lambda node, tree: is_stray(node)),
    "recursive-ref": _reference(lambda node, tree: tree.is_recursive(node)),
    "endless-ref": _reference(lambda node, tree: id(node) in tree.loops("endless", _must_go_on)),
    "required-ref-loop": _reference(lambda node, tree: id(node) in tree.loops("required", _may_go_on)),
    "beside-ref": SchemaCheck(_beside_reference, ("$ref",)),
    "written-as": SchemaCheck(_written_as, ("$ref", "$defs")),
    "python-pattern": SchemaCheck(_python_pattern, ("pattern",), anywhere=True),
    "members-fit": SchemaCheck(_members_fit, ("enum", "const")),
    "long-enum": SchemaCheck(_long_enum, ("enum",)),
    "overlapping-any-of": SchemaCheck(_overlapping, ("anyOf",)),
    "complex-all-of": SchemaCheck(_mergeable, ("allOf",)),
}
# Their answer follows from a node's keys and its `type`, so it is worked out once for all nodes alike in those.
BY_KEYS_ALONE = {"absent", "only", "present", "annotations-beyond", "alone", "untyped", "only-adds-null"}
