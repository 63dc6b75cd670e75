"""What can be told of a node without reading its values. Few outlines cover nearly all nodes."""

from functools import lru_cache
from typing import Any

from toolport.record import record
from toolport.schema.node import Node

MOST_OUTLINES = 20_000  # that are remembered


@record(frozen=True, eq=False, slots=True)
class NodeOutline:
    """Nodes that are alike share one, so it is a quick key for whatever follows from it."""

    kind: str  # the node's `type`, or the `repr` of one that is no string
    classes: dict[str, type]  # of the values, by keyword


def outlines_of(nodes: list[Node]) -> list[NodeOutline]:
    outlines = []
    for node in nodes:
        kind = node.get("type")
        outlines.append(_shared(kind if type(kind) is str else repr(kind), *node, *map(type, node.values())))
    return outlines


@lru_cache(maxsize=MOST_OUTLINES)
def _shared(kind: str, *keys_then_classes: Any) -> NodeOutline:
    half = len(keys_then_classes) // 2
    return NodeOutline(kind, dict(zip(keys_then_classes[:half], keys_then_classes[half:], strict=True)))
