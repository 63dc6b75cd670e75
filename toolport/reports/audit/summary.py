"""What one document adds to an audit, as plain data that a worker process can hand over."""

from collections.abc import Hashable
from dataclasses import replace
from operator import attrgetter
from typing import Literal, NamedTuple

from toolport.discovery.document import Document, DocumentKind
from toolport.engine.clients.names import seen_names
from toolport.engine.options import Options
from toolport.engine.port import port_all
from toolport.engine.result import Port
from toolport.findings import Finding, Verdict, first_at_each_place, hash_of_wording
from toolport.proxy.remedy import Remedy, may_have_remedies, remedies
from toolport.replies.way_back import PortedTool
from toolport.reports.audit.traits import CHOICES_KEPT, Traffic, Traits, traffic_of, traits_of_tools
from toolport.targets import Destination
from toolport.values import Json, digest

SETS_SHOWN = 3
SETS_COUNTED = 100_000
_SPELLINGS_KEPT = 10_000
_JUDGEMENTS_KEPT = 3_000
FEWEST_TOOLS_TO_SHARE = 200  # with fewer, starting the workers takes as long as they save

# One rule can cover several causes, such as keywords that are each mended in their own way.
_rule_and_remedy = attrgetter("rule", "fix_name", "severity", "routine")

Translations = Literal["none", "first", "all"]  # for which tool sets they are wanted
# What one document has of one cause: its places, and those of them that Gemini's other schema field would clear.
Count = tuple[int, int]


class Judgement(NamedTuple):
    """One document on one destination."""

    name: str  # as it was asked for
    target: str
    verdict: Verdict
    is_own: bool
    findings: tuple[Finding, ...]  # less the causes of which an earlier summary had just the same
    counts: dict[Hashable, Count]  # by cause
    name_example: tuple[str, str] | None  # for a client: a tool's name, and what the model sees


class Translated(NamedTuple):
    target: str
    verdict: Verdict
    is_blocked: bool
    value: Json  # None where it is blocked


class ToolSet(NamedTuple):
    """A document's tools, or its lone response format."""

    identity: str
    tool_names: list[str]
    traits: Traits
    translations: list[Translated]  # for the other providers


class Summary(NamedTuple):
    kind: DocumentKind
    source: str
    path: str
    is_request: bool
    servers: int
    judgements: list[Judgement]
    in_clients: list[Judgement]  # for MCP input, where the user names no target
    tool_set: ToolSet | None  # None too where an earlier summary had it
    traffic: Traffic | None
    rejection: str | None
    remedies: list[Remedy]


class Summariser:
    """Leaves out what it has told already, so its summaries have to be added in their order."""

    def __init__(self, options: Options, translations: Translations, *, on_all_cores: bool = False) -> None:
        self._on_all_cores = on_all_cores
        self._options = options
        self._translations = translations
        self._set_ids: set[str] = set()
        self._spellings: set[int] = set()
        self._choices: set[str] = set()
        self._repeats: dict[tuple[str, bool, int], Judgement] = {}
        self._told: set[tuple[str, bool, int]] = set()

    def summary(self, ports: list[Port]) -> Summary:
        document = ports[0].document
        in_clients, client_ports = self._in_clients(document)
        return Summary(
            kind=document.kind,
            source=document.source.name,
            path=document.entry.path,
            is_request=document.is_request,
            servers=len(document.entry.server_keys),
            judgements=list(map(self._recurring_judgement if document.is_request else _judgement, ports)),
            in_clients=in_clients,
            tool_set=self._new_tool_set(ports),
            traffic=None if document.kind == "declarations" else self._traffic(ports),
            rejection=document.rejection,
            remedies=list(remedies(ports + client_ports)),
        )

    def _in_clients(self, document: Document) -> tuple[list[Judgement], list[Port]]:
        """For MCP input, where the user names no target. Workers hand over no ports, which only remedies need."""
        if self._options.destinations or document.dialect.has_conversation:
            return [], []
        clients = [client.name for client in self._options.targets.clients()]

        def port_for(names: list[str]) -> list[Port]:
            destinations = tuple(Destination(self._options.targets[name]) for name in names)
            return port_all(document, replace(self._options, destinations=destinations))

        is_long = len(document.as_written.tools) >= FEWEST_TOOLS_TO_SHARE
        if self._on_all_cores and is_long and not may_have_remedies(document):
            from toolport import workers

            judged = workers.with_results(lambda name: _judgement(port_for([name])[0]), clients)
            return [judgement for _, judgement in judged], []
        ports = port_for(clients)
        return list(map(_judgement, ports)), ports

    def _recurring_judgement(self, port: Port) -> Judgement:
        """Most requests of a log come to the same findings as an earlier one, and then those are only counted."""
        if port.target.client:
            return _judgement(port)
        identity = port.name, port.is_own, port.hash_of_findings()
        if identity in self._repeats:
            return self._repeats[identity]
        if len(self._repeats) == _JUDGEMENTS_KEPT:
            self._repeats.clear()
        judgement = _judgement(port)
        self._repeats[identity] = judgement._replace(findings=())
        return judgement._replace(findings=self._of_untold_causes(port))

    def _of_untold_causes(self, port: Port) -> tuple[Finding, ...]:
        """Requests that differ in one cause still share the others."""
        if len(self._told) >= _JUDGEMENTS_KEPT:
            self._told.clear()
        untold: set[int] = set()
        for findings in by_cause(port.findings).values():
            identity = port.name, port.is_own, hash_of_wording(findings)
            if identity not in self._told:
                self._told.add(identity)
                untold.update(map(id, findings))
        return tuple(finding for finding in port.findings if id(finding) in untold)

    def _new_tool_set(self, ports: list[Port]) -> ToolSet | None:
        document, declared = ports[0].document, ports[0].tools
        if document.kind == "format":
            identity = digest(document.body)
        elif declared and not self._has_met(declared):
            identity = digest([[tool.name, tool.sent.description, tool.written] for tool in declared])
        else:
            return None
        if identity in self._set_ids or len(self._set_ids) == SETS_COUNTED:
            return None
        self._set_ids.add(identity)
        translations = []
        if self._translations == "all" or (self._translations == "first" and len(self._set_ids) <= SETS_SHOWN):
            translations = [_translated(port) for port in ports if not port.is_own and not port.target.client]
        return ToolSet(identity, [tool.name for tool in declared], traits_of_tools(ports), translations)

    def _has_met(self, tools: tuple[PortedTool, ...]) -> bool:
        """Whether these came before, with their keys in this order: quicker to tell than their identity."""
        spelling = hash(tuple(map(_spelling, tools)))
        has_met = spelling in self._spellings
        if len(self._spellings) < _SPELLINGS_KEPT:
            self._spellings.add(spelling)
        return has_met

    def _traffic(self, ports: list[Port]) -> Traffic:
        traffic = traffic_of(ports, lambda label: label not in self._choices and len(self._choices) < CHOICES_KEPT)
        self._choices.update(traffic.choices)
        return traffic


def _spelling(tool: PortedTool) -> tuple[object, ...]:
    written = tool.written
    return tool.name, tool.sent.description, written.content, written.openapi, written.strict


def _judgement(port: Port) -> Judgement:
    name_example = next(iter(seen_names(port.plan).items()), None) if port.target.client else None
    counts = {key: _count(findings) for key, findings in by_cause(port.findings).items()}
    return Judgement(port.name, port.target.name, port.verdict, port.is_own, port.findings, counts, name_example)


def by_cause(findings: tuple[Finding, ...]) -> dict[Hashable, list[Finding]]:
    """All routine warnings are one cause."""
    causes: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        causes.setdefault(None if finding.is_routine_warning else _rule_and_remedy(finding), []).append(finding)
    return causes


def _count(findings: list[Finding]) -> Count:
    firsts = first_at_each_place(findings)
    return len(firsts), [finding.avoided_by for finding in firsts].count("json-schema-field")


def _translated(port: Port) -> Translated:
    if port.blocked:
        return Translated(port.target.name, port.verdict, is_blocked=True, value=None)
    value = port.payload if port.document.kind == "format" else port.translation.declarations
    return Translated(port.target.name, port.verdict, is_blocked=False, value=value)
