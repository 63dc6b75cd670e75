"""What a port comes to. Reports, the gate and the library see only this."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from toolport.discovery.document import Document
from toolport.engine.course import Course
from toolport.engine.credentials import hide_credentials
from toolport.engine.generator_advice import in_authors_language
from toolport.engine.plan import Plan
from toolport.engine.schemas.rules import SchemaRules
from toolport.engine.writing import Translation
from toolport.findings import BLOCKED, Finding, Verdict, hash_of_wording, worst_verdict
from toolport.model import Reply
from toolport.record import record
from toolport.replies.way_back import PortedTool
from toolport.schema.remembering import remembering
from toolport.schema.written import WrittenSchema, tree_to_look_at
from toolport.targets import Target
from toolport.values import Json


@record(frozen=True, eq=False, kw_only=True)
class Port:
    """One document on one destination."""

    plan: Plan
    _found: list[Finding]  # with plain advice, and perhaps credentials
    translation: Translation
    reply: Reply | None
    course: Course

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self._ready if not finding.needs_force)

    @cached_property
    def forced(self) -> tuple[Finding, ...]:
        """What --force does about the blocked findings."""
        return tuple(finding for finding in self._ready if finding.needs_force)

    @cached_property
    def _ready(self) -> list[Finding]:
        """Findings are made fit to show when they are first asked for. A caller of `convert` may never ask."""
        findings = in_authors_language(self._found, self.document)
        hide_credentials(findings, self.document, self.reply)
        return findings

    def hash_of_findings(self) -> int:
        """The same for two requests whose findings read alike. They need not be made fit to show for this."""
        return hash_of_wording(self._found)

    def with_findings(self, findings: Iterable[Finding]) -> "Port":
        return replace(self, _found=[*findings, *self.forced])

    @property
    def document(self) -> Document:
        return self.plan.document

    @property
    def target(self) -> Target:
        return self.plan.target

    @property
    def name(self) -> str:
        """The destination, as it was asked for."""
        return str(self.plan.destination)

    @property
    def judged_model(self) -> str | None:
        """The model that the rules were chosen for, if any was known."""
        return self.plan.situation.destination.model

    @property
    def is_own(self) -> bool:
        """Whether the document was written for this target."""
        return self.plan.situation.route == "own"

    @property
    def tools(self) -> tuple[PortedTool, ...]:
        """Every declared tool, including those that conversion leaves out."""
        return self.translation.tools

    @cached_property
    def payload(self) -> Json:
        """The kind of thing that the document was."""
        if self.document.kind == "format":
            from toolport.engine.format_payload import format_payload

            return format_payload(self.plan, self.translation.request)
        return self.translation.payload

    @cached_property
    def verdict(self) -> Verdict:
        return worst_verdict(finding.verdict for finding in self.findings)

    @property
    def blocked(self) -> list[Finding]:
        if all(finding.outcome != BLOCKED for finding in self._found):
            return []
        return [finding for finding in self.findings if finding.outcome == BLOCKED]

    def errors_if_strict(self, tool: PortedTool) -> frozenset[str]:
        """The ids of the rules by which the target's strict mode would reject a tool as it is written."""
        return _errors_in(tool.written, self._plan_without_doubts.schema_rules(tool.written, strict=True))

    @cached_property
    def _plan_without_doubts(self) -> Plan:
        """That a capture was accepted says nothing about a mode that it was not sent in."""
        return replace(self.plan, situation=self.plan.situation._replace(downgrade_reason=None))


@remembering
def _errors_in(written: WrittenSchema, rules: SchemaRules) -> frozenset[str]:
    violations = rules.scan(tree_to_look_at(written))
    return frozenset(violation.case.rule_id for violation in violations if violation.case.severity == "error")
