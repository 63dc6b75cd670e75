"""Joins what the checks found in the input with what the fixes then did."""

from collections.abc import Iterable
from dataclasses import dataclass

from toolport.engine.rule import Active, Hit
from toolport.findings import BLOCKED, EXACT
from toolport.values import Json, Object


@dataclass(slots=True)
class Remark:
    """A finding before it has a target, a tool and a pointer into the user's document."""

    active: Active
    pointer: str
    facts: Object | None
    outcome: str | None = None
    as_written: bool = True  # False for what only a fix brought about, which is a note
    forced: bool = False  # happens only under --force
    before: Json = None
    after: Json = None
    untouched: bool = False


class Ledger:
    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Hit] = {}
        self._changes: dict[tuple[str, str], dict[str, Remark]] = {}
        self._absorbed: dict[str, str] = {}

    def find(self, hits: Iterable[Hit]) -> None:
        for hit in hits:
            self._found.setdefault((hit.active.case.rule.id, hit.pointer), hit)

    def change(self, hit: Hit, outcomes: tuple[str, ...], before: Json = None, after: Json = None) -> None:
        """Copies of one definition share a pointer, and so make one change."""
        case = hit.active.case
        if case.verdict and BLOCKED not in outcomes:
            outcomes = (BLOCKED, *outcomes)
        known = self._changes.setdefault((case.rule.id, hit.pointer), {})
        for outcome in outcomes:
            forced = BLOCKED in outcomes and outcome != BLOCKED
            known.setdefault(outcome, Remark(hit.active, hit.pointer, hit.facts, outcome, False, forced, before, after))

    def absorb(self, pointer: str, outcome: str) -> None:
        """Whatever was found below this place went with it."""
        self._absorbed[pointer] = outcome

    def settle(self, remaining: list[Hit]) -> list[Remark]:
        """Every remark. `remaining` is what the checks still find after the fixes."""
        left = {(hit.active.case.rule.id, hit.pointer): hit for hit in remaining}
        remarks = []
        for key, hit in self._found.items():
            remark = Remark(hit.active, hit.pointer, hit.facts)
            changes = _telling(self._changes.pop(key, {}))
            if (
                key in left
                and not (changes and changes[0].outcome == BLOCKED)
                and (not changes or _is_error(left[key]))
            ):
                remark.outcome = BLOCKED if _is_error(left[key]) else None
            elif changes:
                first = changes.pop(0)
                remark.outcome, remark.before, remark.after = first.outcome, first.before, first.after
            else:
                remark.outcome = self._inherited(hit.pointer)
            left.pop(key, None)
            remarks += [remark, *changes]
        for changes_here in self._changes.values():
            remarks += _telling(changes_here)
        return remarks + [
            Remark(hit.active, hit.pointer, hit.facts, BLOCKED) for hit in left.values() if _is_error(hit)
        ]

    def _inherited(self, pointer: str) -> str:
        while self._absorbed and pointer not in self._absorbed and pointer:
            pointer = pointer.rpartition("/")[0]
        return self._absorbed.get(pointer, EXACT)


def _is_error(hit: Hit) -> bool:
    return hit.active.severity == "error"


def _telling(changes: dict[str, Remark]) -> list[Remark]:
    """One place's changes, blocked first. An exact step beside an inexact one says nothing."""
    if len(changes) < 2:
        return list(changes.values())
    kept = [remark for remark in changes.values() if remark.outcome != EXACT or remark.forced]
    return sorted(kept, key=lambda remark: remark.outcome != BLOCKED)
