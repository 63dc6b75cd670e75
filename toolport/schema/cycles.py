"""Strongly connected components, without recursion: a chain of references can be any length."""

from collections import defaultdict
from collections.abc import Callable

from toolport.schema.node import Node


def components(starts: list[Node], onward: Callable[[Node], list[Node]]) -> dict[int, int]:
    """For the id of each node reached, a number that it shares with the nodes on a cycle with it (Kosaraju)."""
    finished: list[int] = []
    inward: dict[int, list[int]] = defaultdict(list)
    seen: set[int] = set()
    stack = [(node, False) for node in starts]
    while stack:
        node, done = stack.pop()
        if done:
            finished.append(id(node))
        elif id(node) not in seen:
            seen.add(id(node))
            stack.append((node, True))
            for following in onward(node):
                inward[id(following)].append(id(node))
                stack.append((following, False))
    group: dict[int, int] = {}
    for leader in reversed(finished):
        waiting = [leader]
        while waiting:
            if (member := waiting.pop()) not in group:
                group[member] = leader
                waiting += inward[member]
    return group
