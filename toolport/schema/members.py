"""The members of an `enum` or `const`, held against the rest of their own schema."""

import json

from toolport.schema.equality import value_key, value_keys
from toolport.schema.node import Node, export
from toolport.schema.repair import upgrade
from toolport.schema.tree import Tree
from toolport.values import Json, among, type_name

_WITHOUT_A_VALIDATOR = {"type", "enum", "const", "nullable", "format"}


def misfits(node: Node) -> list[Json]:
    """The members that the node's other keywords refuse."""
    strays = _plain_misfits(node)
    if _WITHOUT_A_VALIDATOR.issuperset(node.constraints):
        return strays
    from toolport.schema.plain_fit import plainly_fits

    other_keywords = {key: value for key, value in export(node).items() if key not in ("enum", "const")}
    if all(plainly_fits(other_keywords, member) for member in node.members or ()):
        return strays
    from toolport.schema.validation import Checker  # jsonschema is slow to import

    rest = Tree(other_keywords)
    upgrade(rest)
    checker = Checker(rest)
    stray_keys = value_keys(strays)
    return [member for member in node.members or () if value_key(member) in stray_keys or checker.problems(member)]


def _plain_misfits(node: Node) -> list[Json]:
    """Those that take no validator to find: a `const` that its `enum` lacks, and members of the wrong type."""
    if "const" in node and isinstance(node.get("enum"), list) and not among(node["const"], node["enum"]):
        return [node["const"]]
    kinds = node.possible_types()
    return [member for member in node.members or () if type_name(member) not in kinds]


def fitting(node: Node) -> list[Json]:
    """The members that the node admits, each once."""
    strays = value_keys(misfits(node))
    by_text = {json.dumps(member, sort_keys=True): member for member in node.members or ()}
    return [member for member in by_text.values() if value_key(member) not in strays]
