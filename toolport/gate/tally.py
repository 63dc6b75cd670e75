"""How much of a problem the other side of a comparison accounts for."""

from collections import Counter
from dataclasses import field
from functools import cached_property

from toolport.gate.state import Key, Problem
from toolport.gate.trails import place_of
from toolport.record import record


@record(eq=False)
class Tally:
    """A problem, old or new, and how much of it the other side accounts for."""

    key: Key
    problem: Problem
    matched: int = 0
    before: "Tally | None" = None  # for a new one, the old one that it was found to be
    taken: Counter[str] = field(default_factory=Counter)  # for an old one, how many were matched on each trail

    @property
    def unmatched(self) -> int:
        return max(self.problem.count - self.matched, 0)

    @cached_property
    def trails(self) -> list[str]:
        return self.problem.uses or [place_of(self.key.where).trail]
