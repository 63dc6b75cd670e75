"""Figures that providers set limits on, for one schema."""

from collections.abc import Callable

from toolport.schema.keywords import ASIDES, DEFINITIONS
from toolport.schema.node import Node, children
from toolport.schema.tree import Tree


def is_object(node: Node) -> bool:
    return "properties" in node or "object" in node.types


def object_levels(tree: Tree, follow: bool) -> list[tuple[Node, int]]:
    """Each object with its level, the root being 1. Arrays and unions add none.

    With `follow`, references are followed short of recursion; without, each definition counts from 1.
    """
    deepest: dict[int, tuple[Node, int]] = {}
    waiting = [(tree.root, 0)]
    while waiting:
        node, level = waiting.pop()
        level += is_object(node)
        if id(node) in deepest and deepest[id(node)][1] >= level:
            continue
        deepest[id(node)] = node, level
        for key, child in children(node):
            if key not in ASIDES and not (follow and key in DEFINITIONS):
                waiting.append((child, 0 if key in DEFINITIONS else level))
        if follow and (target := tree.target(node)) is not None and not tree.is_recursive(node):
            waiting.append((target, level - is_object(node)))
    return [(node, level) for node, level in deepest.values() if is_object(node)]


def _enum_values(node: Node) -> list[object]:
    return [member for member in node.members or () if member is not None]


def enum_size(node: Node) -> int:
    return len(_enum_values(node)) if "enum" in node else 0


def _string_total(node: Node) -> int:
    names = [name for key in ("properties", *DEFINITIONS) if isinstance(node.get(key), dict) for name in node[key]]
    return sum(len(text) for text in (*names, *_enum_values(node)) if isinstance(text, str))


def _is_union(node: Node) -> bool:
    return "anyOf" in node or isinstance(node.get("type"), list)


def _total(figure: Callable[[Node], int]) -> Callable[[Tree], int]:
    return lambda tree: sum(map(figure, tree.nodes))


def _depth(follow: bool) -> Callable[[Tree], int]:
    return lambda tree: max((level for _, level in object_levels(tree, follow)), default=0)


MEASURES: dict[str, Callable[[Tree], int]] = {
    "depth": _depth(follow=True),
    "depth-per-definition": _depth(follow=False),
    "properties": _total(lambda node: len(node.properties)),
    "enum-values": _total(enum_size),
    "string-total": _total(_string_total),
    "optional-properties": _total(lambda node: len(node.properties.keys() - set(node.required))),
    "union-properties": _total(lambda node: sum(map(_is_union, node.properties.values()))),
}
