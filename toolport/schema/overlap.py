"""Proofs about pairs of schemas. Where there is no proof, the answer is that they may overlap."""

from collections.abc import Iterator
from itertools import combinations

from toolport.schema.keywords import UNIONS
from toolport.schema.node import Node, below
from toolport.schema.tree import Tree
from toolport.values import among

_DEEPEST = 6
_MOST_STEPS = 100_000  # nested unions multiply


class Prover:
    def __init__(self, tree: Tree) -> None:
        self.tree, self.steps = tree, 0
        self._marked: dict[int, bool] = {}

    def exclusive(self, node: Node, key: str) -> bool:
        """Whether no value can match two branches of a node's union."""
        kinds, required = node.possible_types(), node.required
        return all(
            self.disjoint(left, right, 0, kinds, required) for left, right in combinations(node.branches(key), 2)
        )

    def disjoint(
        self, left: Node, right: Node, depth: int = 0, kinds: set[str] | None = None, required: list[str] | None = None
    ) -> bool:
        self.steps += 1
        if left.admits_nothing or right.admits_nothing:
            return True
        if depth > _DEEPEST or self.steps > _MOST_STEPS:
            return False
        shared = left.possible_types() & right.possible_types()
        shared &= kinds or shared
        ours, theirs = left.members, right.members
        listed_apart = ours is not None and theirs is not None and not any(among(member, theirs) for member in ours)
        if not shared or (listed_apart and "nullable" not in left and "nullable" not in right):
            return True
        if shared == {"object"} and self._objects_differ(left, right, depth, required or []):
            return True
        for one, other in ((left, right), (right, left)):
            if one.get("nullable") and "null" in shared:
                continue
            for options in self._readings(one):
                if all(self.disjoint(option, other, depth + 1, shared, required) for option in options):
                    return True
        return False

    def _readings(self, node: Node) -> Iterator[list[Node]]:
        """Lists of schemas such that every value of the node matches one in each."""
        yield from (node.branches(key) for key in UNIONS if node.branches(key))
        yield from ([member] for member in node.branches("allOf"))
        if (target := self.tree.target(node)) is not None:
            yield [target]

    def _objects_differ(self, left: Node, right: Node, depth: int, required: list[str]) -> bool:
        for name in dict.fromkeys((*left.required, *right.required, *required)):
            ours, theirs = left.properties.get(name), right.properties.get(name)
            if ours is not None and theirs is not None and self.disjoint(ours, theirs, depth + 1):
                return True
            for side in (left, right):
                closed = side.get("additionalProperties") is False and "patternProperties" not in side
                if closed and name not in side.properties:
                    return True
        return False

    def marked(self, node: Node) -> bool:
        """Whether a value at this node is encoded anywhere."""
        if id(node) not in self._marked:
            seen, waiting, found = {id(node)}, [node], False
            while waiting and not found:
                for inner in below(waiting.pop()):
                    found |= inner.marks is not None
                    if (target := self.tree.target(inner)) is not None and id(target) not in seen:
                        seen.add(id(target))
                        waiting.append(target)
            self._marked[id(node)] = found
        return self._marked[id(node)]

    def confusable(self, left: Node, right: Node, depth: int = 0) -> bool:
        """Whether one value as sent could fit both, and mean something different under each."""
        left, right = self.tree.resolved(left), self.tree.resolved(right)
        if left is right or not (self.marked(left) or self.marked(right)) or self.disjoint(left, right):
            return False
        if depth > _DEEPEST:
            return True
        for one, other in ((left, right), (right, left)):
            if "anyOf" in one:
                return any(self.confusable(branch, other, depth + 1) for branch in one.branches("anyOf"))
        if left.possible_types() & right.possible_types() == {"null"}:
            return False
        if left.marks != right.marks or left.admits_anything or right.admits_anything:
            return True
        pairs = [
            (schema, right.properties[name]) for name, schema in left.properties.items() if name in right.properties
        ]
        for key in ("items", "additionalProperties"):
            if isinstance(left.get(key), Node) and isinstance(right.get(key), Node):
                pairs.append((left[key], right[key]))
        is_free_form = "object" in left.types and not (left.properties and right.properties)
        return is_free_form or any(self.confusable(ours, theirs, depth + 1) for ours, theirs in pairs)
