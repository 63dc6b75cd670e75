"""Fixes for `$ref`: inlining within a budget, hoisting, and cutting loops."""

from collections import deque
from collections.abc import Callable

from toolport import limits
from toolport.engine.fixes.edit import Edit, Outcome, lossy_if
from toolport.engine.fixes.text import as_text
from toolport.findings import EXACT, LOOSENED
from toolport.schema.definitions import define, detached, gather, prune
from toolport.schema.describe import describe
from toolport.schema.keywords import DEFINITIONS
from toolport.schema.measures import object_levels
from toolport.schema.merge import Merger
from toolport.schema.node import Node, children, make
from toolport.values import steps


def expand(edit: Edit, node: Node, depth: int = 0) -> Outcome:
    """Put a copy of a reference's target in its place, or JSON text where recursion or the budget ends."""
    tree, reference = edit.tree, node["$ref"]
    if (target := tree.target(node)) is None:
        return lossy_if(describe(node, "$ref"))
    again = node.trail.count(reference) + (reference == "#")
    spent = again > 1 or (again and tree.spent > limits.UNROLLING_BYTES) or depth > limits.EXPANSION_DEPTH
    if spent or len(node.trail) > limits.EXPANSION_DEPTH * 4 or not tree.afford(target):
        if node is not tree.root:
            return as_text(edit, node)
        return lossy_if(describe(node, "$ref"))
    copy = detached(target, (*node.trail, reference))
    del node["$ref"]
    merger = Merger()
    merger.into(node, copy)
    edit.reshape(node)
    return lossy_if(merger.loosened)


def _inline_where(edit: Edit, wanted: Callable[[Node], bool], in_definitions: bool) -> None:
    """Breadth first, so that the budget goes to the levels that a model sees first."""
    tree = edit.tree
    for node in gather(tree, root_too=True):
        node.trail = (node["$ref"],) if node["$ref"].endswith("/root") else node.trail
    chosen = {node["$ref"] for node in tree.references() if wanted(node)}
    starts = [tree.root] + [
        entry
        for table in DEFINITIONS
        for name, entry in (tree.root.get(table, {}).items() if in_definitions else ())
        if f"#/{table}/{name}" not in chosen
    ]
    waiting = deque((start, 0) for start in starts)
    while waiting:
        node, depth = waiting.popleft()
        while node.get("$ref") in chosen:
            old, pointer = dict(node), node.at("$ref")
            edit.record(node, expand(edit, node, depth), old, pointer)
        waiting += ((child, depth + 1) for key, child in children(node) if key not in DEFINITIONS)
    prune(tree)
    edit.changes += 1
    edit.reshape(tree.root)


def inline(edit: Edit, node: Node, key: str | None) -> Outcome:
    _inline_where(edit, lambda _: True, in_definitions=False)
    return None


def unroll(edit: Edit, node: Node, key: str | None) -> Outcome:
    _inline_where(edit, edit.tree.is_recursive, in_definitions=True)
    return None


def hoist(edit: Edit, node: Node, key: str | None) -> Outcome:
    gather(edit.tree, one_table=True)
    edit.reshape(edit.tree.root)
    return EXACT


def isolate(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Leave nothing beside a `$ref`: annotations go outside a one-branch `anyOf`, and constraints need it inlined."""
    if node.constraints != ["$ref"]:
        return expand(edit, node)
    node.put("anyOf", [node.split_off(["$ref"])], node.origin)
    return EXACT


def forget(edit: Edit, node: Node, key: str | None) -> Outcome:
    describe(node, "$ref")
    return LOOSENED


def hoist_deep(edit: Edit, root: Node, key: str | None) -> Outcome:
    """Where depth is counted per definition, objects past the limit become definitions of their own."""
    assert edit.hit.active.case.limit
    for node, level in object_levels(edit.tree, follow=False):
        if level == edit.hit.active.case.limit[1] + 1:
            moved = node.split_off(list(node))
            node.become(make({"$ref": define(edit.tree, moved, steps(node.origin)[-1])}, node))
    edit.reshape(root)
    return EXACT
