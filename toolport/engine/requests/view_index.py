"""The cases of one selector, indexed by a view's outline, so that most subjects meet no case at all."""

from collections.abc import Iterator
from functools import lru_cache

from toolport.catalogue.rule import Case
from toolport.engine.field_checks import FIELD_CHECKS, admitted
from toolport.values import Json, Object

_MOST_OUTLINES = 512
_OTHER = object()  # stands for any value but null, a boolean, and a string that one of the cases names
_BY_KEYS_ALONE = ("absent", "only", "present")
_TYPE_TESTS = ("type", "not-type")


class ViewIndex:
    """An outline is a view's keys that the cases read, and those of its values that they tell apart by name."""

    def __init__(self, cases: tuple[Case, ...]) -> None:
        self._cases = cases
        self._names = {value for case in cases for value in _named_values(case) if isinstance(value, str)}
        self._keys = {key for case in cases for key in _keys_named(case)}
        self._minds_other_keys = any(case.check == "only" for case in cases)
        self._by_outline = lru_cache(maxsize=_MOST_OUTLINES)(self._possible)

    def cases_for(self, view: Object) -> list[tuple[Case, Object]]:
        """All that may fire, each with the tests of its filter that the outline leaves open."""
        keys, names = self._keys, self._names
        outline: list[Json] = []  # each key, and then its value
        for key, value in view.items():
            if key in keys:
                is_told_apart = value in names if type(value) is str else value is None or type(value) is bool
                outline += key, value if is_told_apart else _OTHER
            elif self._minds_other_keys:
                outline += key, _OTHER
        return self._by_outline(*outline)

    def _possible(self, *outline: Json) -> list[tuple[Case, Object]]:
        stand_in = dict(zip(outline[::2], outline[1::2], strict=True))
        possible = []
        for case in self._cases:
            if not _may_fire(case, stand_in):
                continue
            open_tests = {test: wanted for test, wanted in case.where.items() if _is_open(test, wanted, stand_in)}
            settled = {test: wanted for test, wanted in case.where.items() if test not in open_tests}
            if admitted(stand_in, settled):
                possible.append((case, open_tests))
        return possible


def may_read(case: Case, key: str) -> bool:
    """False if the case's filter and check both name the keys that they read, and this is not among them."""
    if case.check == "always":
        return key == case.argument or key in _keys_named(case)
    names_its_keys = case.check in FIELD_CHECKS and (case.check == "present" or isinstance(case.argument, dict))
    return not names_its_keys or key in _keys_named(case)


def _keys_named(case: Case) -> list[str]:
    """By its filter, and by a check that an outline can settle."""
    where = case.where
    keys = [*where, *where.get("has", ()), *where.get("lacks", ()), *where.get("like", ())]
    if "not-type" in where:
        keys.append("type")
    if case.check in _BY_KEYS_ALONE or isinstance(case.argument, dict):
        keys += case.argument
    return keys


def _named_values(case: Case) -> Iterator[Json]:
    for _, wanted in case.wanted_values:
        yield from wanted
    for test in _TYPE_TESTS:
        yield from case.where.get(test, ())
    if case.check == "among":
        for allowed in case.argument.values():
            yield from allowed


def _is_open(test: str, wanted: Json, stand_in: Object) -> bool:
    """Whether a test of a filter depends on more than the outline."""
    if test in ("has", "lacks"):
        return False
    if test == "like":
        return any(stand_in.get(key) is _OTHER for key in wanted)
    if test in _TYPE_TESTS:
        return stand_in.get("type") is _OTHER
    return stand_in.get(test) is _OTHER and not all(isinstance(value, str | bool | None) for value in wanted)


def _may_fire(case: Case, stand_in: Object) -> bool:
    is_settled = case.check in _BY_KEYS_ALONE
    if isinstance(case.argument, dict):  # its keys are those that the check reads
        is_settled = all(stand_in.get(key) is not _OTHER for key in case.argument)
    return not is_settled or any(FIELD_CHECKS[case.check](stand_in, case.argument))
