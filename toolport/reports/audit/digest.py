"""Many documents boiled down to one audit. It keeps counts and first examples, so a long log does not grow it."""

from collections import Counter
from functools import partial
from operator import attrgetter

from toolport.discovery.document import Document
from toolport.discovery.inputs import GetDocument
from toolport.engine.options import Options
from toolport.engine.result import Port
from toolport.explain.matching import explain
from toolport.proxy.remedy import Remedy
from toolport.record import record
from toolport.reports.audit.causes import NAMES_KEPT, Origin, Tally
from toolport.reports.audit.summary import SETS_COUNTED, SETS_SHOWN, Judgement, Summariser, Summary, ToolSet, Translated
from toolport.reports.audit.traits import Traits
from toolport.reports.page import linked_place
from toolport.targets import Target

_CHANGED_TOOLS_KEPT = 5_000
_REJECTIONS_KEPT = 30


@record(kw_only=True)
class Rejection:
    """A provider's refusal of a captured request, and what `explain` makes of it."""

    message: str
    place: str
    rule: str | None = None
    advice: str | None = None
    inference: str | None = None  # the hedged wording, where only the file points to the rule
    count: int = 0


class Digest:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.kinds: Counter[tuple[str, Target]] = Counter()  # by kind of document, and its source
        self.files: dict[str, None] = {}
        self.skipped = self.passed_over = self.unreadable = self.tools = self.servers = 0
        self.unread_servers: list[str] = []
        self.tallies: dict[str, Tally] = {}
        self.clients: dict[str, Tally] = {}  # for MCP input, where the user names no target
        self.changes: dict[str, dict[str, dict[str, dict[str, None]]]] = {}  # tool, target, outcome, rule
        self.rejections: dict[str, Rejection] = {}
        self.rejection_count = 0
        self.remedies: list[Remedy] = []
        self.traits = Traits()
        self.sets: list[list[Translated]] = []  # of the first few distinct tool sets and response formats
        self._set_ids: set[str] = set()
        self._tool_names: set[str] = set()
        self._changed_names: set[str] = set()  # a call may name a tool that nothing declares

    @property
    def set_count(self) -> int:
        return len(self._set_ids)

    @property
    def changed_tools(self) -> set[str]:
        """`changes` may hold only the first of them."""
        return self._changed_names & self._tool_names

    @property
    def unchanged_tools(self) -> int:
        return len(self._tool_names - self.changed_tools)

    @property
    def is_for_server_author(self) -> bool:
        """Whether the reader only declares tools, and somebody else's client sends them."""
        return not any(source.dialect.has_conversation for _, source in self.kinds)

    @property
    def providers(self) -> list[Target]:
        """The targets that are no MCP client."""
        return list(dict.fromkeys(tally.target for tally in self.tallies.values() if not tally.target.client))

    def destinations(self) -> list[Tally]:
        """The user's own provider first."""
        return sorted(self.tallies.values(), key=lambda tally: not tally.is_own)

    def add(self, summary: Summary, document: GetDocument) -> ToolSet | None:
        """Returns the document's tools, or its lone response format, if they had not been seen before."""
        self.kinds[summary.kind, self.options.targets[summary.source]] += 1
        self.files[summary.path] = None
        self.servers += summary.servers
        if summary.traffic:
            self.traits.add_traffic(summary.traffic)
        is_new = summary.tool_set is not None and self._add_set(summary.tool_set)
        origin = Origin(summary.path, summary.is_request, document)
        for judgement in summary.judgements:
            self._tally(self.tallies, judgement).add(judgement, origin)
            self._add_changes(judgement)
        for judgement in summary.in_clients:
            self._tally(self.clients, judgement).add(judgement, origin)
        self.remedies += summary.remedies
        if summary.rejection:
            self._add_rejection(summary.rejection, document)
        return summary.tool_set if is_new else None

    def _tally(self, tallies: dict[str, Tally], judgement: Judgement) -> Tally:
        if judgement.name not in tallies:
            tallies[judgement.name] = Tally(judgement.name, self.options.targets[judgement.target])
        return tallies[judgement.name]

    def _add_set(self, tool_set: ToolSet) -> bool:
        if tool_set.identity in self._set_ids or len(self._set_ids) == SETS_COUNTED:
            return False
        self._set_ids.add(tool_set.identity)
        self.tools += len(tool_set.tool_names)
        self.traits.add_tools(tool_set.traits)
        if len(self._tool_names) < NAMES_KEPT:
            self._tool_names.update(tool_set.tool_names)
        if len(self.sets) < SETS_SHOWN:
            self.sets.append(tool_set.translations)
        return True

    def _add_changes(self, judgement: Judgement) -> None:
        for finding in judgement.findings:
            tool, outcome = finding.tool, finding.outcome
            if not tool or not outcome or finding.routine or finding.is_side_effect:
                continue
            if tool in self._tool_names or len(self._changed_names) < NAMES_KEPT:
                self._changed_names.add(tool)
            if tool in self.changes or len(self.changes) < _CHANGED_TOOLS_KEPT:
                by_outcome = self.changes.setdefault(tool, {}).setdefault(judgement.name, {})
                by_outcome.setdefault(outcome, {})[finding.rule] = None

    def _add_rejection(self, message: str, document: GetDocument) -> None:
        self.rejection_count += 1
        if message not in self.rejections and len(self.rejections) < _REJECTIONS_KEPT:
            self.rejections[message] = self._explained(message, document())
        if message in self.rejections:
            self.rejections[message].count += 1

    def _explained(self, message: str, document: Document) -> Rejection:
        match = next(iter(explain(message, [document], self.options)), None)
        pointer = match.pointer if match and match.pointer else document.pointer
        rejection = Rejection(message=message, place=linked_place(document.entry, pointer))
        if match and match.rule:
            rejection.rule, rejection.advice = match.rule.id, match.fix
            if match.is_inferred and match.finding:
                rejection.inference = match.finding.message
        return rejection


def digest_of(by_document: list[list[Port]], options: Options) -> Digest:
    """For ports that are at hand."""
    summariser, digest = Summariser(options, translations="first"), Digest(options)
    for ports in by_document:
        digest.add(summariser.summary(ports), partial(attrgetter("document"), ports[0]))
    return digest
