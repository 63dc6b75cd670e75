"""One destination's findings, gathered by cause."""

from collections.abc import Hashable
from dataclasses import field
from typing import NamedTuple

from toolport.discovery.inputs import GetDocument
from toolport.findings import BLOCKED, SEVERITIES, Finding, Verdict, first_at_each_place, remedy, worst_verdict
from toolport.record import record
from toolport.redaction import keep_links
from toolport.reports.audit.summary import Count, Judgement, by_cause
from toolport.reports.page import linked_place
from toolport.targets import Target

NAMES_KEPT = 100_000
_PLACES_KEPT = 60
_ADVICE_KEPT = 6


class Place(NamedTuple):
    text: str
    finding: Finding
    server: str | None  # its key in a client's config


class Origin(NamedTuple):
    """The document that some findings are about."""

    path: str
    is_request: bool
    document: GetDocument


@record(eq=False)
class Cause:
    """The findings that one piece of advice answers. The counts are complete; `places` holds only the first."""

    first: Finding
    count: int = 0
    documents: int = 0
    avoidable: int = 0  # places that Gemini's other schema field would clear
    is_on_own_provider: bool = False  # in some document that was written for the destination
    is_uniform: bool = True  # every place has the same message
    tools: dict[str, None] = field(default_factory=dict)
    outcomes: dict[str, None] = field(default_factory=dict)
    losses: dict[str, None] = field(default_factory=dict)
    advice: dict[str, None] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    _listed: set[tuple[str | None, str, str]] = field(default_factory=set)

    @property
    def is_blocked(self) -> bool:
        return BLOCKED in self.outcomes

    @property
    def needs_action(self) -> bool:
        return self.is_blocked or (self.first.severity != "note" and not self.first.is_routine_warning)

    @property
    def rank(self) -> tuple[int, ...]:
        """The lowest is the most pressing."""
        severity = SEVERITIES.index(self.first.severity)
        return not self.is_blocked, -severity, self.first.routine, not self.losses, -self.count

    def add_count(self, count: Count) -> None:
        places, avoidable = count
        self.documents += 1
        self.count += places
        self.avoidable += avoidable

    def add_findings(self, findings: list[Finding], origin: Origin) -> None:
        """All that one document has of this cause, before they are counted. The same again would change nothing."""
        for finding in findings:
            self._describe(finding)
        for finding in first_at_each_place(findings):
            self._list(finding, origin)

    def _describe(self, finding: Finding) -> None:
        self.is_uniform &= finding.message == self.first.message
        if outcome := remedy(finding):
            self.outcomes[outcome] = None
            if finding.is_loss:
                self.losses[outcome] = None
        if finding.tool and len(self.tools) < NAMES_KEPT:
            self.tools[finding.tool] = None
        if len(self.advice) < _ADVICE_KEPT:
            self.advice[finding.fix] = None

    def _list(self, finding: Finding, origin: Origin) -> None:
        """The same finding on a later line of a log is not listed again."""
        if len(self.places) == _PLACES_KEPT:
            return
        if not origin.is_request:
            where = origin.path + finding.pointer
        elif finding.tool:
            where = "/".join(finding.pointer.split("/")[-3:])
        else:
            where = ""
        identity = finding.tool, finding.message, where
        if self.documents == 0 or identity not in self._listed:
            self._listed.add(identity)
            keep_links(finding.evidence)  # it may have been found in another process
            entry, pointer = origin.document().entry, finding.pointer
            self.places.append(Place(linked_place(entry, pointer), finding, entry.server_at(pointer)))


@record(eq=False)
class Tally:
    """What every document comes to on one destination."""

    name: str  # as it was asked for
    target: Target
    verdict: Verdict = "ship"
    is_own: bool = False  # some document was written for it
    name_example: tuple[str, str] | None = None  # for a client: a tool's name, and what the model sees
    _causes: dict[Hashable, Cause] = field(default_factory=dict)

    def add(self, judgement: Judgement, origin: Origin) -> None:
        if judgement.verdict != self.verdict:
            self.verdict = worst_verdict((self.verdict, judgement.verdict))
        self.is_own |= judgement.is_own
        self.name_example = self.name_example or judgement.name_example
        for key, findings in by_cause(judgement.findings).items():
            if key not in self._causes:
                self._causes[key] = Cause(findings[0])
            self._causes[key].add_findings(findings, origin)
            self._causes[key].is_on_own_provider |= judgement.is_own
        for key, count in judgement.counts.items():
            self._causes[key].add_count(count)

    def causes(self) -> list[Cause]:
        """The most pressing first."""
        return sorted(self._causes.values(), key=lambda cause: cause.rank)

    def actions(self) -> list[Cause]:
        return [cause for cause in self.causes() if cause.needs_action]
