"""One schema against one set of rules: check it untouched, fix a copy to a fixed point, and check again."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from toolport.engine.checks.fields import FIELD_CHECKS, admitted
from toolport.engine.checks.schemas import BY_KEYS_ALONE, SCHEMA_CHECKS
from toolport.engine.fixes.edit import Edit
from toolport.engine.fixes.encoding import box_confusable
from toolport.engine.fixes.objects import nulls_as_absent
from toolport.engine.fixes.schema_table import LAST_REPAIR, SCHEMA_FIXES
from toolport.engine.ledger import Ledger, Remark
from toolport.engine.rule import KEYED_TESTS, Active, Hit, Spot
from toolport.schema import openapi
from toolport.schema.definitions import gather, is_stray, prune
from toolport.schema.keywords import DEFINITIONS
from toolport.schema.node import Node, export, load
from toolport.schema.tree import Tree
from toolport.values import Json, mapping

_MOST_PASSES = 400
_MOST_SIGNATURES = 20_000


class Written(NamedTuple):
    """A schema as the user gave it, with what it takes to read it rightly."""

    schema: Json
    openapi: bool = False
    strict: bool = False


def read_tree(written: Written, as_openapi: bool = False) -> Tree:
    root = load({"type": "object", "properties": {}} if written.schema is None else written.schema)
    if written.openapi:
        openapi.normalise(root)
        if not as_openapi:
            openapi.to_json_schema(root)
    tree = Tree(written.schema, root)
    for node in tree.nodes if written.strict and not written.openapi else ():
        # Strict mode's usual way to say "optional": null in the type, though the enum leaves it out.
        if "null" in node.types and isinstance(node.get("enum"), list) and None not in node["enum"]:
            node["enum"] = [*node["enum"], None]
    return tree


def _spots(active: Active, node: Node, tree: Tree) -> Iterator[Spot]:
    case = active.case
    if case.check in SCHEMA_CHECKS:
        return SCHEMA_CHECKS[case.check].run(node, case.argument, tree)
    return FIELD_CHECKS[case.check](node, case.argument)


class SchemaRules:
    """The cases that apply to schemas in one situation, indexed so that most nodes meet none of them."""

    def __init__(self, actives: list[Active], strict: bool, as_openapi: bool, keep_calls: bool) -> None:
        self.actives, self.strict, self.as_openapi, self.keep_calls = actives, strict, as_openapi, keep_calls
        self._at_root = [active for active in actives if active.case.select == "root"]
        self._at_nodes = [active for active in actives if active.case.select == "schema"]
        self._by_signature: dict[tuple[Json, ...], list[Active]] = {}

    def _may_fire(self, active: Active, node: Node, tree: Tree) -> bool:
        """Judged on a node that has the same keys and `type`, and nothing else to go by."""
        case = active.case
        check = SCHEMA_CHECKS.get(case.check)
        if check and check.needs is not None and (node.keys().isdisjoint(check.needs) if check.needs else node):
            return False
        if not check and isinstance(case.argument, dict) and node.keys().isdisjoint(case.argument):
            return False
        if case.check.startswith("members-") and node.keys().isdisjoint(("enum", "const")):
            return False
        if not admitted(node, {test: case.where[test] for test in KEYED_TESTS if test in case.where}):
            return False
        if any(key not in node and None not in wanted for key, wanted in case.wanted_values):
            return False
        if case.check == "open-object":
            return "object" in node.types or "type" not in node
        if case.check == "is" and case.argument.keys() == {"type"}:
            return any(_spots(active, node, tree))
        return case.check not in BY_KEYS_ALONE or any(_spots(active, node, tree))

    def _candidates(self, node: Node, signature: tuple[Json, ...], tree: Tree) -> list[Active]:
        alike = Node(dict.fromkeys(node, True))
        alike.origin = ""
        if "type" in node:
            alike["type"] = node["type"]
        if len(self._by_signature) > _MOST_SIGNATURES:
            self._by_signature.clear()
        found = self._by_signature[signature] = [a for a in self._at_nodes if self._may_fire(a, alike, tree)]
        return found

    def scan(self, tree: Tree) -> list[Hit]:
        hits: dict[tuple[str, int, str], Hit] = {}
        known = self._by_signature
        for node in tree.nodes:
            kind = node.get("type")
            signature = (kind if type(kind) is str else repr(kind), *node)
            candidates = known.get(signature)
            if candidates is None:
                candidates = self._candidates(node, signature, tree)
            if node is tree.root:
                candidates = self._at_root + candidates
            for active in candidates:
                case = active.case
                if case.where and not admitted(node, case.where):
                    continue
                if node.aside and not (case.check in SCHEMA_CHECKS and SCHEMA_CHECKS[case.check].anywhere):
                    continue
                for key, facts, subject, pointer in _spots(active, node, tree):
                    subject = node if subject is None else subject
                    pointer = subject.at(key) if pointer is None else pointer
                    hits.setdefault((case.rule.id, id(subject), pointer), Hit(active, subject, key, pointer, facts))
        return list(hits.values())


@dataclass(slots=True)
class SchemaPort:
    schema: Json  # as the target gets it
    remarks: list[Remark]
    tree: Tree | None = None  # kept where arguments are encoded, or budgets are counted on it
    encoded: bool = False
    unfit: Hit | None = None  # an error that no fix could mend


# Trees that one target left untouched, which the next need not read again.
SpareTrees = dict[tuple[int, bool, bool], Tree]


def port_schema(
    written: Written,
    rules: SchemaRules,
    nulls_to_trade: int = 0,
    trade: Hit | None = None,
    spares: SpareTrees | None = None,
) -> SchemaPort:
    spares = {} if spares is None else spares
    key = id(written.schema), written.openapi, written.strict  # a tree holds its schema, so the id is not reused
    tree = spares.pop(key, None) or read_tree(written, rules.as_openapi)
    hits = rules.scan(tree)
    if not hits and not rules.strict and not written.openapi:
        spares[key] = tree
        return SchemaPort(written.schema, [])
    ledger = Ledger()
    ledger.find(hits)
    edit = Edit(tree, ledger, rules.strict, rules.keep_calls)
    hits = _fix(edit, rules, hits) if hits else hits
    if trade:
        edit.hit = trade
        nulls_as_absent(edit, nulls_to_trade)
        tree.refresh()
    if written.openapi and rules.as_openapi and edit.changes:
        upper_case = str(mapping(written.schema).get("type")).isupper()
        schema = openapi.export_subset(tree.root, tree.nodes, upper_case)
    elif edit.changes or (written.openapi and not rules.as_openapi):
        schema = export(tree.root)
    else:
        schema = written.schema
    unfit = next((hit for hit in hits if hit.active.severity == "error"), None)
    kept = tree if edit.has_marks or rules.strict else None
    return SchemaPort(schema, ledger.settle(hits), kept, edit.has_marks, unfit)


def _fix(edit: Edit, rules: SchemaRules, hits: list[Hit]) -> list[Hit]:
    """Apply the earliest phase that has anything to do, and look again, until nothing changes."""
    tree, tidied = edit.tree, False
    idle: set[int] = set()  # phases whose fixes had nothing to offer on the tree as it stands
    for _ in range(_MOST_PASSES):
        phases = [SCHEMA_FIXES[hit.active.case.fix][0] if hit.active.fixes else None for hit in hits]
        phase = min((phase for phase in phases if phase is not None and phase not in idle), default=None)
        before = edit.changes
        edit.begin_pass()
        if phase is not None and phase > LAST_REPAIR and not tidied:
            tidied = True
            _tidy(edit, hits)
        if phase is None:
            if edit.has_marks:
                box_confusable(edit)
            if edit.changes == before:
                break
        elif edit.changes == before:
            for hit in _in_order([hit for hit, its in zip(hits, phases, strict=True) if its == phase]):
                if not edit.is_stale(node := hit.subject):
                    edit.hit, old = hit, dict(node)
                    edit.record(node, SCHEMA_FIXES[hit.active.case.fix][1](edit, node, hit.key), old)
        if edit.changes == before and phase is not None:
            idle.add(phase)
        else:
            idle.clear()
            tree.refresh()
            hits = rules.scan(tree)
    return hits


def _in_order(hits: list[Hit]) -> list[Hit]:
    """By the schema's own order, so that the order of the rules cannot change the result."""
    if len(hits) < 2:
        return hits
    nodes = {id(hit.subject): hit.subject for hit in hits}
    ranks = {identity: (rank, {key: n for n, key in enumerate(nodes[identity])}) for rank, identity in enumerate(nodes)}

    def order(hit: Hit) -> tuple[int, str, int]:
        rank, keys = ranks[id(hit.subject)]
        return rank, hit.active.case.fix, keys.get(hit.key or "", 0)

    return sorted(hits, key=order)


def _tidy(edit: Edit, hits: list[Hit]) -> None:
    """Before the tree is rearranged: gather references that could break, and drop unused definitions with faults."""
    tree = edit.tree
    if any(map(is_stray, tree.references())):
        edit.changes += len(gather(tree))
    if not tree.root.keys().isdisjoint(DEFINITIONS):
        used = tree.reachable()
        if any(hit.active.fixes and id(hit.subject) not in used for hit in hits):
            prune(tree)
            edit.changes += 1
