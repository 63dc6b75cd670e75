"""What toolport has to say about a document, and the scales that it says it on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from toolport.values import Json, Object

EXACT: Final = "exact"
REVERSIBLE: Final = "reversible"
LOOSENED: Final = "loosened"
NARROWED: Final = "narrowed"
DROPPED: Final = "dropped"
BLOCKED: Final = "blocked"
RELAXED: Final = "strict mode dropped"

# Each scale runs from best to worst.
SEVERITIES = ("note", "warning", "error")
OUTCOMES = (None, EXACT, REVERSIBLE, LOOSENED, NARROWED, DROPPED, BLOCKED)
VERDICTS = ("ship", "needs-conversion", "needs-fix", "needs-router", "blocked-by-feature")
LEVELS = ("warning", "error", "unfixable", "never")
LOSSES = (LOOSENED, NARROWED, DROPPED)


@dataclass(slots=True)
class Finding:
    """One thing that happens on one target, at one place in the user's document."""

    rule: str
    severity: str
    outcome: str | None
    target: str
    tool: str | None
    pointer: str
    message: str
    fix: str
    evidence: list[Object]
    routine: bool = False
    verdict: str = "ship"  # the verdict that this finding alone would bring
    excess: int = 0  # how far over a limit
    before: Json = None
    after: Json = None
    places: tuple[str, ...] = ()  # every pointer, where one finding stands for a group
    untouched: bool = False  # mended by a tool giving up strict mode, which is a finding of its own

    @property
    def is_change(self) -> bool:
        return self.outcome is not None and not self.untouched

    @property
    def is_loss(self) -> bool:
        return self.is_change and self.outcome in LOSSES and not self.routine

    def fails(self, level: str) -> bool:
        if level == "warning":
            return self.severity != "note"
        if level == "unfixable":
            return self.severity == "error" and self.outcome == BLOCKED
        return level == self.severity == "error"


def remedy(finding: Finding) -> str | None:
    """The outcome for a reader, who would take a bare "dropped" to mean the keyword."""
    drops_strict = finding.untouched or (finding.outcome == DROPPED and finding.before == {"strict": True})
    return RELAXED if drops_strict else finding.outcome


def worst_verdict(verdicts: Iterable[str]) -> str:
    return max(verdicts, key=VERDICTS.index, default=VERDICTS[0])


def worst_outcome(outcomes: Iterable[str | None]) -> str | None:
    return max(outcomes, key=OUTCOMES.index, default=None)


def grouped(findings: list[Finding]) -> list[Finding]:
    """One target's findings, with the routine warnings folded into the first of them."""
    routine = [finding for finding in findings if finding.routine and finding.severity == "warning"]
    if len(routine) < 2:
        return findings
    group = replace(
        routine[0],
        outcome=worst_outcome(finding.outcome for finding in routine),
        message=f"{routine[0].message} It is one of {len(routine):,} routine changes that every client makes.",
        places=tuple(finding.pointer for finding in routine),
    )
    others = (finding for finding in findings if not (finding.routine and finding.severity == "warning"))
    return [*others, group]
