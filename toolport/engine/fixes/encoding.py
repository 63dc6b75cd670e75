"""What every encoding shares: getting a node ready, marking it, and putting a value under a key."""

from dataclasses import replace

from toolport.engine.fixes.combinators import split_types, untangle
from toolport.engine.fixes.edit import Edit, Outcome
from toolport.engine.fixes.enums import alias
from toolport.engine.fixes.text import as_text
from toolport.findings import REVERSIBLE
from toolport.schema.definitions import gather
from toolport.schema.describe import tell
from toolport.schema.measures import object_levels
from toolport.schema.node import NO_LITERAL, Marks, Node
from toolport.schema.overlap import Prover
from toolport.values import Json

BOX_KEY = "value"


def mark(edit: Edit, node: Node, **marks: Json) -> None:
    node.marks, edit.has_marks = replace(node.marks or Marks(), **marks), True
    if "form" in marks:
        for key in ("default", "example", "examples"):  # they show the value as it is no longer sent
            if node.get(key) is not None:
                tell(node, key, node.pop(key))
        edit.reshape(node)


def prepared(edit: Edit, node: Node) -> bool:
    """Whether a node is ready to be closed or encoded. If not, a step has been taken toward that."""
    if untangle(edit, node):
        return False
    line = [node, *(above for above, _ in edit.tree.ancestry(node))]
    fix, knot = alias, next((other for other in reversed(line) if other.members is not None), None)
    if knot is None and len(set(node.types) - {"null"}) > 1:
        fix, knot = split_types, node
    if knot is not None:
        old, pointer = dict(knot), knot.at("type" if knot.members is None else "enum" if "enum" in knot else "const")
        edit.record(knot, fix(edit, knot, None), old, pointer)
        edit.reshape(knot)
    return knot is None


def _box(edit: Edit, node: Node, keys: list[str], name: str = BOX_KEY) -> None:
    inner = node.split_off(keys)
    inner.literal, node.literal = node.literal, NO_LITERAL
    node.update(type="object", properties={name: inner}, required=[name])
    node.made = True
    mark(edit, node, form="box")


def box_root(edit: Edit, root: Node) -> Outcome:
    gather(edit.tree, root_too=True)
    _box(edit, root, [*root.constraints, *root.keys() & {"discriminator"}])
    return REVERSIBLE


def to_text(edit: Edit, node: Node, key: str | None) -> Outcome:
    if node is edit.tree.root:
        return box_root(edit, node)
    above, _ = next(edit.tree.ancestry(node))
    return None if untangle(edit, above) else as_text(edit, node)


def cut_deep(edit: Edit, root: Node, key: str | None) -> Outcome:
    assert edit.hit.active.case.limit
    for node, level in sorted(object_levels(edit.tree, follow=True), key=lambda found: found[1]):
        if level > edit.hit.active.case.limit[1] and not edit.is_stale(node):
            old = dict(node)
            outcome = to_text(edit, node, None)
            if node.types == ["object"] and outcome:  # left as it is, with only its description
                del node["type"]
            edit.record(node, outcome, old)
    return None


def box_confusable(edit: Edit) -> None:
    """Where encodings have made two branches of a union look alike, put the encoded one under a key."""
    prover = Prover(edit.tree)
    for node in edit.tree.nodes:
        branches = node.branches("anyOf") if "anyOf" in node and prover.marked(node) else []
        for index, branch in enumerate(branches):
            others = branches[:index] + branches[index + 1 :]
            is_boxed = branch.marks is not None and branch.marks.form == "box"
            if prover.marked(branch) and not is_boxed and any(prover.confusable(branch, other) for other in others):
                _box(edit, branch, list(branch), f"option_{index + 1}")
                edit.changes += 1
