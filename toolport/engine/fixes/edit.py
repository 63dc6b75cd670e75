"""What a schema fix works with: the tree, the hit that it answers, and the ledger."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolport.engine.ledger import Ledger
from toolport.engine.rule import Hit
from toolport.findings import EXACT, LOOSENED, NARROWED
from toolport.schema.keywords import DEFINITIONS
from toolport.schema.node import Node, export
from toolport.schema.tree import Tree
from toolport.values import Json, Object

# One outcome or several; None when the fix has recorded its own changes, or made none.
Outcome = str | tuple[str, ...] | None
# Below these, admitting more can make the whole admit less, and the other way round.
_TWO_WAY = ("not", "if", "oneOf", "contains")


class Edit:
    hit: Hit

    def __init__(self, tree: Tree, ledger: Ledger, strict: bool, keep_calls: bool) -> None:
        self.tree, self.ledger, self.strict = tree, ledger, strict
        self.keep_calls = keep_calls  # nobody will map calls back, so loosening is better than encoding
        self.changes = 0
        self.has_marks = False
        self.begin_pass()

    def begin_pass(self) -> None:
        self.reshaped: set[int] = set()  # nodes whose subtrees are no longer the ones that were scanned
        self.knots: list[Node] | None = None  # where a reference shares its value with a second schema

    @property
    def argument(self) -> Json:
        return self.hit.active.case.fix_argument

    def is_stale(self, node: Node) -> bool:
        if not self.reshaped:
            return False
        # The root is asked too, since a node that was cut out of the tree has no ancestors.
        line = (self.tree.root, node, *(above for above, _ in self.tree.ancestry(node)))
        return not self.reshaped.isdisjoint(map(id, line))

    def reshape(self, node: Node) -> None:
        self.reshaped.add(id(node))

    def record(
        self, node: Node, outcome: Outcome, old: Object, pointer: str | None = None, required: bool | None = None
    ) -> None:
        """Enter a change to a node, whose keywords were `old`, at the hit's place or another."""
        if outcome is None:
            return
        self.changes += 1
        outcomes = (outcome,) if isinstance(outcome, str) else outcome
        if node.made and outcomes == (EXACT,):
            return
        is_lossy = LOOSENED in outcomes or NARROWED in outcomes
        if is_lossy and node is not self.tree.root and any(key in _TWO_WAY for _, key in self.tree.ancestry(node)):
            outcomes = tuple(dict.fromkeys((*outcomes, LOOSENED, NARROWED)))
        hit = self.hit if pointer is None else self.hit._replace(pointer=pointer)
        before, after = _differing(old, node), _differing(node, old)
        if required is not None:
            before, after = {**(before or {}), "optional": required}, {**(after or {}), "optional": not required}
        self.ledger.change(hit, outcomes, before, after)

    @contextmanager
    def changing(self, node: Node, pointer: str, required: bool | None = None) -> Iterator[list[str]]:
        """Record what the block does to a node, with the outcomes that it lists. `required` is its new standing."""
        old, outcomes = dict(node), list[str]()
        yield outcomes
        self.record(node, tuple(outcomes), old, pointer, required)


def _differing(one: Object, other: Object) -> Object | None:
    """The keywords of one that the other lacks or has otherwise."""
    keys = [key for key, value in one.items() if other.get(key, other) is not value]
    return {
        key: sorted(one[key]) if key in DEFINITIONS and type(one[key]) is dict else export(one[key]) for key in keys
    } or None


def lossy_if(loosened: object) -> str:
    return LOOSENED if loosened else EXACT
