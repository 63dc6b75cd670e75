"""Which cases could fire on a node, going by its outline. Most nodes meet none."""

from types import NoneType
from typing import NamedTuple

from toolport.catalogue.rule import Case
from toolport.engine.field_checks import FIELD_CHECKS, admitted
from toolport.engine.schemas.checks.keywords import BY_KEYS_ALONE, SCHEMA_CHECKS, SchemaCheck
from toolport.schema.node import Node, make
from toolport.schema.outline import MOST_OUTLINES, NodeOutline
from toolport.schema.tree import Tree
from toolport.values import Object


class Candidate(NamedTuple):
    case: Case
    check: SchemaCheck
    where: Object  # the case's filter, unless the outline shows that it passes


class CaseIndex:
    def __init__(self, cases: list[Case]) -> None:
        self._all = [Candidate(case, _check_of(case), case.where) for case in cases]
        self.known: dict[NodeOutline, list[Candidate]] = {}
        self._in_any_order: dict[object, list[Candidate]] = {}

    def candidates(self, node: Node, outline: NodeOutline, tree: Tree) -> list[Candidate]:
        if outline not in self.known:
            if len(self.known) > MOST_OUTLINES:
                self.known.clear()
                self._in_any_order.clear()
            unordered = outline.kind, frozenset(outline.classes.items())
            if unordered not in self._in_any_order:
                self._in_any_order[unordered] = self._sift(node, outline, tree)
            self.known[outline] = self._in_any_order[unordered]
        return self.known[outline]

    def _sift(self, node: Node, outline: NodeOutline, tree: Tree) -> list[Candidate]:
        has_null = NoneType in outline.classes.values()
        without_nulls = make(node | {key: True for key in node if node[key] is None and key != "type"}, node)
        kept = []
        keys = node.keys()
        for candidate in self._all:
            case, check = candidate.case, candidate.check
            if check.needs and keys.isdisjoint(check.needs):
                continue
            # Below the root, a null is left to the rules on malformed keywords.
            stand_in = node if case.select == "root" else without_nulls
            if _is_spared(check, node) or not _may_pass_filter(case, stand_in):
                continue
            if _may_fire(candidate, stand_in, node, tree):
                is_settled = not has_null and case.keyed_tests == case.where
                kept.append(candidate._replace(where={}) if is_settled else candidate)
        return kept


def _check_of(case: Case) -> SchemaCheck:
    if case.check in SCHEMA_CHECKS:
        return SCHEMA_CHECKS[case.check]
    run = FIELD_CHECKS[case.check]
    needs = None
    if case.check in ("members-avoid", "members-are"):
        needs = ("enum", "const")
    elif isinstance(case.argument, dict):
        needs = tuple(case.argument)
    return SchemaCheck(lambda node, argument, _: run(node, argument), needs)


def _is_spared(check: SchemaCheck, node: Node) -> bool:
    if check.needs == () and node:  # such a check is for the empty schema
        return True
    return bool(check.spares and check.spares(node))


def _may_pass_filter(case: Case, node: Node) -> bool:
    if not case.where:
        return True
    if not admitted(node, case.keyed_tests):
        return False
    return all(key in node or None in wanted for key, wanted in case.wanted_values)


def _may_fire(candidate: Candidate, stand_in: Node, node: Node, tree: Tree) -> bool:
    """A check whose answer follows from the outline is tried here."""
    case = candidate.case
    if case.check in BY_KEYS_ALONE:
        return any(candidate.check.run(stand_in, case.argument, tree))
    if case.check == "is":  # a float's JSON type depends on its value
        has_float = any(type(node.get(key)) is float for key in case.argument)
        return has_float or any(candidate.check.run(node, case.argument, tree))
    return True
