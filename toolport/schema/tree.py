"""One schema under work: its nodes in order, their parents, and what its references point at."""

from collections.abc import Callable, Iterator
from urllib.parse import unquote

from toolport import limits
from toolport.schema.cycles import components
from toolport.schema.keywords import DEFINITIONS, HOLDERS
from toolport.schema.node import Node, below, children, export, held, load
from toolport.values import Json, compact, steps


class Tree:
    def __init__(self, raw: Json, root: Node | None = None) -> None:
        self.raw = raw
        self.root = load(raw) if root is None else root
        self.spent = 0  # bytes added by copying
        self._allowance: int | None = None
        self.faults: list[tuple[Node, str | None, str]] | None = None  # malformed keywords, once looked for
        self.refresh()

    def refresh(self) -> None:
        """Walk the tree again after a change."""
        self.nodes = [self.root]
        self._links: list[tuple[Node, str, list[Node]]] = []
        self._visit(self.root)
        self._parents: dict[int, tuple[Node, str]] | None = None
        self._targets: dict[str, Node | None] = {}
        self._names: dict[str, Node] | None = None
        self._loops: dict[str, set[int]] = {}
        if self.faults:  # no fix breaks a sound tree, so only a faulty one is looked over again
            self.faults = None

    def _visit(self, node: Node) -> None:
        for key, value in node.items():
            if key in HOLDERS:
                self._links.append((node, key, inner := held(key, value)))
                for child in inner:
                    self.nodes.append(child)
                    if not HOLDERS.isdisjoint(child):
                        self._visit(child)

    @property
    def most_levels(self) -> int:
        """A quick bound on how deep the schema goes: every node on a path but the last holds another."""
        return len(self._links) + 1

    def parent(self, node: Node) -> tuple[Node, str] | None:
        """The node above and its keyword, as of the last walk."""
        if self._parents is None:
            self._parents = {id(child): (above, key) for above, key, inner in self._links for child in inner}
        return self._parents.get(id(node))

    def ancestry(self, node: Node) -> Iterator[tuple[Node, str]]:
        while link := self.parent(node):
            yield link
            node = link[0]

    def references(self) -> list[Node]:
        return [node for node in self.nodes if "$ref" in node and isinstance(node["$ref"], str)]

    def target(self, node: Node) -> Node | None:
        """What a node's `$ref` points at. Nothing is ever fetched."""
        reference = node.get("$ref")
        if not isinstance(reference, str):
            return None
        if reference not in self._targets:
            self._targets[reference] = self._resolve(reference)
        return self._targets[reference]

    def resolved(self, node: Node) -> Node:
        """The node, or what it points at if it is only a reference."""
        seen = set()
        while "$ref" in node and node.constraints == ["$ref"] and id(node) not in seen:
            seen.add(id(node))
            if (target := self.target(node)) is None:
                break
            node = target
        return node

    def _resolve(self, reference: str) -> Node | None:
        address, _, fragment = unquote(reference).partition("#")
        if fragment and not fragment.startswith("/"):
            return self._named().get("#" + fragment)
        found: Json = self._named().get(address) if address else self.root
        for key in steps(fragment):
            if isinstance(found, list) and key.isdecimal() and len(key) < 9 and int(key) < len(found):
                found = found[int(key)]
            elif isinstance(found, dict) and key in found:
                found = found[key]
            else:
                return None
        if isinstance(found, Node):
            return found
        # Under a keyword that JSON Schema does not know, such as OpenAPI's `components`.
        is_schema = type(found) is bool or (type(found) is dict and not any(type(v) is Node for v in found.values()))
        self.faults = None
        return load(found, fragment) if is_schema else None

    def _named(self) -> dict[str, Node]:
        if self._names is None:
            prefixes = {"$id": "", "$anchor": "#", "$dynamicAnchor": "#"}
            self._names = {
                prefix + node[key].rstrip("#"): node
                for node in reversed(self.nodes)
                for key, prefix in prefixes.items()
                if isinstance(node.get(key), str)
            }
        return self._names

    def is_recursive(self, node: Node) -> bool:
        """Whether a node's `$ref` leads back to the node."""
        return id(node) in self.loops("any", lambda _node, _key, _child: True)

    def loops(self, name: str, follow: Callable[[Node, str, Node], bool]) -> set[int]:
        """Ids of the references on a cycle that takes only the steps that `follow` allows. Kept under `name`."""

        def onward(node: Node) -> list[Node]:
            inner = [child for key, child in children(node) if key not in DEFINITIONS and follow(node, key, child)]
            return inner if (target := self.target(node)) is None else [*inner, target]

        if name not in self._loops:
            references = self.references()
            group = components(references, onward)
            self._loops[name] = {id(node) for node in references if group[id(node)] == group.get(id(self.target(node)))}
        return self._loops[name]

    def reachable(self) -> set[int]:
        seen, waiting = set[int](), [self.root]
        while waiting:
            for node in below(start) if id(start := waiting.pop()) not in seen else ():
                seen.add(id(node))
                if (target := self.target(node)) is not None:
                    waiting.append(target)
        return seen

    def afford(self, node: Node, copies: int = 1) -> bool:
        """Charge for copies of a node, unless that would pass the budget for expansion."""
        if self._allowance is None:
            self._allowance = limits.EXPANSION_BYTES + 10 * len(compact(self.raw))
        if self.spent >= self._allowance:
            return False
        self.spent += copies * (len(compact(export(node))) + 20)
        return self.spent <= self._allowance
