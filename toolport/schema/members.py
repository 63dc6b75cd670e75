"""The members of an `enum` or `const`, held against the rest of their own schema."""

import json

from toolport.schema.node import Node, export
from toolport.schema.tree import Tree
from toolport.schema.validity import upgrade
from toolport.values import Json, among, type_name

_WITHOUT_A_VALIDATOR = {"type", "enum", "const", "nullable", "format"}


def misfits(node: Node) -> list[Json]:
    """The members that the node's other keywords refuse."""
    members, kinds = node.members or [], node.possible_types()
    listed_too = node["enum"] if "const" in node and isinstance(node.get("enum"), list) else None
    strays = [m for m in members if type_name(m) not in kinds or (listed_too is not None and not among(m, listed_too))]
    if _WITHOUT_A_VALIDATOR.issuperset(node.constraints):
        return strays
    from toolport.schema.validation import Checker

    rest = Tree({key: value for key, value in export(node).items() if key not in ("enum", "const")})
    upgrade(rest)
    checker = Checker(rest)
    return [member for member in members if among(member, strays) or checker.errors(member)]


def fitting(node: Node) -> list[Json]:
    strays = misfits(node)
    distinct = {json.dumps(member, sort_keys=True): member for member in node.members or ()}
    return [member for member in distinct.values() if not among(member, strays)]
