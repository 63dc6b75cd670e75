"""Running the checks of request rules over a draft. Those that plain declarations never meet are imported late."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache

from toolport.catalogue.rule import Case
from toolport.discovery.document import Document
from toolport.engine.clients.names import ClientNames
from toolport.engine.field_checks import FIELD_CHECKS, GROUP_CHECKS, admitted
from toolport.engine.requests.areas import Area
from toolport.engine.requests.body_objects import BodyObject, BodyObjects
from toolport.engine.requests.checklists import Checklist, Group
from toolport.engine.requests.checks.settings import SETTINGS_CHECKS
from toolport.engine.requests.checks.toolset import TOOLSET_CHECKS
from toolport.engine.requests.draft import Draft
from toolport.engine.requests.selectors import LARGEST_REMEMBERED, Facts, field_facts, request_facts
from toolport.engine.requests.signs import SIGNED_CALL, Signs, signs_beside_history, signs_in_body, signs_in_history
from toolport.engine.requests.view_index import ViewIndex
from toolport.engine.violations import Flaw, Violation
from toolport.model import Item
from toolport.values import Json, Object, packed, unpacked

Subject = Item | BodyObject
Violations = list[Violation[Subject]]
_Selected = Iterable[tuple[Subject, Object]]
_Check = Callable[[Draft, Json], Iterator[Flaw[Item]]]

_RECURRING = ("tool", "turn", "settings", "choice")  # selectors whose views come again in the next request


class Scanner:
    """A checklist on one draft. What it found in an area stands until it is told that the area has changed."""

    def __init__(self, draft: Draft, checklist: Checklist) -> None:
        self.draft = draft
        self._facts: tuple[Facts, ...] | None = None
        self._in_history: Signs | None = None
        self._beside_history: Signs | None = None
        self._body: BodyObjects | None = None
        self.turn_to(checklist)

    def turn_to(self, checklist: Checklist) -> None:
        """Go on to the next stage, with the facts and signs that are known."""
        self._checklist = checklist
        self._globs_met: frozenset[str] | None = None
        self._groups: list[Group] | None = None
        self._found: dict[Area | None, dict[Group, Violations]] = defaultdict(dict)

    def forget(self, areas: tuple[Area, ...]) -> None:
        for area in areas:
            self._found.pop(area, None)
        if "tools" in areas or "settings" in areas:  # which is what the facts are about
            self._facts = self._globs_met = self._beside_history = self._groups = None
        if "history" in areas:
            self._in_history = self._groups = None
        elif "signatures" in areas and self._in_history:
            self._in_history |= {SIGNED_CALL}
            self._groups = None

    def history_signs(self) -> Signs:
        if self._in_history is None:
            self._in_history = signs_in_history(self.draft.request)
        return self._in_history

    def _find_globs_met(self) -> frozenset[str]:
        draft, checklist = self.draft, self._checklist
        if not checklist.asks_for_facts:
            return frozenset()
        if self._facts is None:
            self._facts = request_facts(draft)
        if checklist.asks_for_fields and (draft.request.leftovers or draft.request.extras):
            return checklist.globs_met(*self._facts, field_facts(draft.request))
        return checklist.globs_met(*self._facts)

    def _find_groups(self) -> list[Group]:
        draft, checklist = self.draft, self._checklist
        if self._globs_met is None:
            self._globs_met = self._find_globs_met()
            draft.course.globs_met[checklist].add(self._globs_met)
        if checklist.is_on_body:
            signs = signs_in_body(draft.body, either_case=draft.plan.dialect.either_case)
            return checklist.groups_for(self._globs_met, signs)
        if self._beside_history is None:
            self._beside_history = signs_beside_history(draft.request)
            draft.course.signs |= self._beside_history
        in_history = self.history_signs()
        draft.course.signs |= in_history
        return checklist.groups_for(self._globs_met, in_history, self._beside_history)

    def scan(self) -> Violations:
        """A field that breaks both its wire format and another rule is reported once."""
        draft, checklist = self.draft, self._checklist
        if self._groups is None:
            self._groups = self._find_groups()
        found: Violations = []
        for group in self._groups:
            known = self._found[group.area]
            if group.area is None or group not in known:
                known[group] = self._on_request(group.cases) if group.select == "request" else self._in_group(group)
            found += known[group]
        if len(found) > 1:
            found = self._in_order(found)
        overlap = draft.wire_overlap
        if overlap.wire is None:
            overlap.others += found
            if checklist.wire_cases:
                overlap.settle(self._on_wire(), keeps_dialect=draft.plan.situation.keeps_dialect)
        return overlap.merged(found) if overlap.wire and checklist.wire_cases else found

    def _on_wire(self) -> Violations:
        if not _has_wire_faults(self.draft.plan.document):
            return []
        return self._in_order(self._on_request(self._checklist.wire_cases_for(self._globs_met or frozenset())))

    def _in_order(self, violations: Violations) -> Violations:
        """Where two cases of a rule find the same place, the earlier one speaks."""
        ranks = self._checklist.ranks
        distinct: dict[tuple[str, str, int], Violation[Subject]] = {}
        for violation in sorted(violations, key=lambda violation: ranks[violation.case]):
            distinct.setdefault((violation.case.rule_id, violation.pointer, id(violation.subject)), violation)
        return list(distinct.values())

    def _in_group(self, group: Group) -> Violations:
        selected: _Selected
        if group.select == "body":
            self._body = self._body or BodyObjects(self.draft.body, either_case=self.draft.plan.dialect.either_case)
            selected = [(found, found.view) for path in group.paths for found in self._body.at(path)]
            if not selected and group.index:
                return []
        else:
            assert group.selector
            selected = group.selector(self.draft)
        if group.index and group.select in _RECURRING and self.draft.plan.tools_recur:
            return _on_recurring_fields(group.index, selected)
        if group.index:
            return _on_fields(group.index, selected)
        subjects: list[tuple[Subject, Object]] = list(selected)
        is_served = self.draft.plan.document.is_served
        return [found for case in group.cases for found in _on_all_together(case, subjects, is_served=is_served)]

    def _on_request(self, cases: Sequence[Case]) -> Violations:
        draft = self.draft
        found: Violations = []
        for case in cases:
            check = _request_check(case.check)
            for flaw in check(draft, case.argument) if check else self._in_client_names(case):
                found.append(_violation(case, flaw.subject or draft.request, flaw))
        return found

    def _in_client_names(self, case: Case) -> Iterator[Flaw[Item]]:
        from toolport.engine.requests.checks.client_names import CLIENT_NAME_CHECKS

        plan = self.draft.plan
        names = ClientNames(plan, plan.options.targets.get(case.settled_for, plan.target))
        return CLIENT_NAME_CHECKS[case.check](self.draft, names, case.argument)


@cache
def _request_check(name: str) -> _Check | None:
    if check := TOOLSET_CHECKS.get(name) or SETTINGS_CHECKS.get(name):
        return check
    from toolport.engine.requests.checks.table import REQUEST_CHECKS

    return REQUEST_CHECKS.get(name)


def _has_wire_faults(document: Document) -> bool:
    return document.is_request and _wire_test()(document)


@cache
def _wire_test() -> Callable[[Document], bool]:
    from toolport.engine.requests.checks.wire import has_wire_faults

    return has_wire_faults


def _violation(case: Case, subject: Subject, flaw: Flaw[object]) -> Violation[Subject]:
    pointer = subject.where(flaw.key) if flaw.pointer is None else flaw.pointer
    return Violation(case, subject, flaw.key, pointer, flaw.facts)


def _on_fields(index: ViewIndex, selected: _Selected) -> Violations:
    return [_violation(case, subject, flaw) for subject, view in selected for case, flaw in _flaws(index, view)]


def _on_recurring_fields(index: ViewIndex, selected: _Selected) -> Violations:
    found: Violations = []
    for subject, view in selected:
        content = packed(view)
        flaws = _recurring_flaws(index, content) if len(content) <= LARGEST_REMEMBERED else _flaws(index, view)
        for case, flaw in flaws:
            found.append(_violation(case, subject, flaw))
    return found


@lru_cache(maxsize=2048)
def _recurring_flaws(index: ViewIndex, packed_view: bytes) -> list[tuple[Case, Flaw[object]]]:
    return _flaws(index, unpacked(packed_view))


def _flaws(index: ViewIndex, view: Object) -> list[tuple[Case, Flaw[object]]]:
    flaws: list[tuple[Case, Flaw[object]]] = []
    for case, where in index.cases_for(view):
        if not where or admitted(view, where):
            for flaw in FIELD_CHECKS[case.check](view, case.argument):
                flaws.append((case, flaw))
    return flaws


def _on_all_together(
    case: Case, subjects: list[tuple[Subject, Object]], *, is_served: bool
) -> Iterator[Violation[Subject]]:
    if case.where:
        subjects = [(subject, view) for subject, view in subjects if admitted(view, case.where)]
    views = [view for _, view in subjects]
    if case.check in GROUP_CHECKS:
        for index, flaw in GROUP_CHECKS[case.check](views, case.argument):
            yield _violation(case, subjects[index][0], flaw)
        return
    from toolport.engine.requests.checks.listing import LISTING_CHECKS, read_listing

    listing = read_listing(views, is_served=is_served)
    for tool, _ in subjects:
        assert isinstance(tool, BodyObject)
        for in_tool in LISTING_CHECKS[case.check](tool, case.argument, listing):
            yield _violation(case, in_tool.subject or tool, in_tool)
