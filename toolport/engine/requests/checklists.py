"""A plan's cases on requests, sorted once for every document that they will meet."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from toolport.catalogue.catalogue import Catalogue
from toolport.catalogue.rule import Case
from toolport.catalogue.scope import matches
from toolport.catalogue.situation import Situation
from toolport.engine.field_checks import FIELD_CHECKS
from toolport.engine.requests.areas import Area, read_by
from toolport.engine.requests.fixes.plain import PLAIN_TRANSLATION
from toolport.engine.requests.selectors import SELECTORS, Facts, may_be_about_field, selector_for
from toolport.engine.requests.signs import Signs, signs_needed
from toolport.engine.requests.view_index import ViewIndex
from toolport.engine.wire import WIRE_CHECK


class Group:
    """Cases that look at the same subjects in the same way."""

    __slots__ = ("area", "cases", "index", "needed", "paths", "select", "selector")

    def __init__(self, cases: tuple[Case, ...]) -> None:
        first = cases[0]
        self.cases = cases
        self.select = first.select
        self.selector = selector_for(cases)
        self.paths = first.paths
        self.area: Area | None = read_by(first)
        self.needed: Signs = frozenset().union(*map(_signs_needed, cases))
        self.index = ViewIndex(cases) if _is_on_fields(first) else None


def _is_on_fields(case: Case) -> bool:
    return case.select != "request" and case.check in FIELD_CHECKS


@lru_cache(maxsize=8192)
def _likeness(case: Case) -> object:
    """The same for the cases of one group."""
    return case.select, *case.paths, read_by(case), _is_on_fields(case)


_signs_needed = lru_cache(maxsize=8192)(signs_needed)
_shared_group = lru_cache(maxsize=2048)(Group)


@lru_cache(maxsize=8192)
def _narrowed(group: Group, shown: Signs) -> Group | None:
    cases = tuple(case for case in group.cases if not (needed := _signs_needed(case)) or needed & shown)
    if not cases:
        return None
    return group if group.index else _shared_group(cases)  # an index has learned which of its cases to leave out


class Checklist:
    """The cases of one stage."""

    def __init__(self, cases: tuple[Case, ...], *, all_hold: bool = False) -> None:
        """`all_hold` says that the request is known to meet the cases' `has` and `lacks`."""
        self._all_hold = all_hold
        self.ranks = {case: rank for rank, case in enumerate(dict.fromkeys(cases))}
        self.wire_cases = [case for case in cases if case.check == WIRE_CHECK]
        self._cases = [case for case in cases if case.check != WIRE_CHECK]
        self._globs = {glob for case in cases for key in ("has", "lacks") for glob in case.when.get(key, ())}
        self.asks_for_facts = bool(self._globs) and not all_hold
        self.asks_for_fields = any(map(may_be_about_field, self._globs))
        self.is_on_body = any(case.select == "body" for case in cases)
        self._globs_met = lru_cache(maxsize=512)(self._find_globs_met)
        self._groups = lru_cache(maxsize=128)(self._make_groups)
        self.globs_met = lru_cache(maxsize=512)(self._globs_met_by_any)
        self.groups_for = lru_cache(maxsize=1024)(self._groups_for)

    def _globs_met_by_any(self, *facts: Facts) -> frozenset[str]:
        """Those of the cases' `has` and `lacks` that a request with these facts has."""
        return frozenset().union(*map(self._globs_met, chain(*facts)))

    def cases_for(self, met: frozenset[str]) -> list[Case]:
        return [case for case in self.ranks if self._holds(case, met)]

    def wire_cases_for(self, met: frozenset[str]) -> list[Case]:
        return [case for case in self.wire_cases if self._holds(case, met)]

    def _groups_for(self, met: frozenset[str], *signs: Signs) -> list[Group]:
        """The cases that may fire on a request that shows these signs, but for those on its wire format."""
        shown = frozenset().union(*signs)
        return [narrowed for group in self._groups(met) if (narrowed := _narrowed(group, shown & group.needed))]

    def _find_globs_met(self, fact: str) -> list[str]:
        return [glob for glob in self._globs if matches(fact, glob)]

    def _make_groups(self, met: frozenset[str]) -> list[Group]:
        alike: dict[object, list[Case]] = {}
        for case in self._cases:
            if self._holds(case, met):
                alike.setdefault(_likeness(case), []).append(case)
        return [_shared_group(tuple(cases)) for cases in alike.values()]

    def _holds(self, case: Case, met: frozenset[str]) -> bool:
        if self._all_hold or not case.when:
            return True
        return met.issuperset(case.when.get("has", ())) and met.isdisjoint(case.when.get("lacks", ()))


_shared_checklist = lru_cache(maxsize=512)(Checklist)


class Checklists(NamedTuple):
    on_body: Checklist
    plain: Checklist  # of plain translation
    on_request: Checklist
    on_file_and_reply: list[Case]


@lru_cache(maxsize=256)
def checklists(catalogue: Catalogue, situation: Situation) -> Checklists:
    return _shared_checklists(tuple(catalogue.cases_for(situation, situation.selectors)))


@lru_cache(maxsize=256)  # most models meet the same cases
def _shared_checklists(cases: tuple[Case, ...]) -> Checklists:
    on_request = [case for case in cases if case.select == "request" or case.select in SELECTORS]
    return Checklists(
        on_body=_shared_checklist(tuple(case for case in cases if case.select == "body")),
        plain=_shared_checklist(tuple(case for case in on_request if case.fix in PLAIN_TRANSLATION)),
        on_request=_shared_checklist(tuple(case for case in on_request if case.fix not in PLAIN_TRANSLATION)),
        on_file_and_reply=[case for case in cases if case.select in ("file", "reply")],
    )
