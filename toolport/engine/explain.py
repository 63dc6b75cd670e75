"""From a provider's error to the rule behind it, and to the place in the user's file."""

import re
from dataclasses import dataclass, field, replace
from functools import cache

from toolport.dialects.document import Document
from toolport.engine.error_text import keyword_named, resolve, violations
from toolport.engine.options import Options
from toolport.engine.port import Port
from toolport.engine.rule import Rule
from toolport.findings import Finding
from toolport.providers import Target, apis
from toolport.values import step, steps


@dataclass
class Match:
    violation: str
    rule: Rule | None  # none for an error that no signature knows
    document: Document | None = None
    tool: str | None = None
    pointer: str | None = None
    finding: Finding | None = None
    score: tuple[int, ...] = ()
    next_failures: list[Finding] = field(default_factory=list)

    @property
    def fix(self) -> str | None:
        return self.finding.fix if self.finding else self.rule.advice if self.rule else None


@cache
def _signature(text: str) -> re.Pattern[str]:
    """A signature is a piece of the provider's message, in which `...` stands for anything."""
    return re.compile(".{0,400}?".join(map(re.escape, text.split("..."))), re.I)


def _candidates(violation: str, whole: str, options: Options) -> list[tuple[Rule, int]]:
    """Rules whose signature is in the violation, each with the length of its longest such signature."""
    styled = {api.name for api in apis().values() if re.search(api.facts.get("error-style", "(?!)"), whole)}
    found = []
    for rule in options.catalogue.rules.values():
        lengths = [len(text) for text in rule.signatures if _signature(text).search(violation)]
        if lengths:
            found.append((rule, max(lengths)))
    return [pair for pair in found if styled.intersection(pair[0].targets)] or found


class _Audits:
    """One document's findings on each target that a candidate rule speaks of."""

    def __init__(self, document: Document, options: Options) -> None:
        # The provider did reject it, wherever the capture says that it went.
        self.document, self.options = replace(document, host="", status=None, reply_dialect=None), options
        self._done: dict[tuple[str, bool | None, str | None], list[Finding]] = {}

    def around(self, rule: Rule) -> list[Finding]:
        """All findings in the likeliest setting in which the rule fires. A client may have set strict mode itself."""
        own = self.document.dialect
        targets = (
            [own] if own in rule.targets and own != "gemini" else sorted(rule.targets, key=lambda name: name != own)
        )
        options = self.options
        settings = [(options.strict, options.gemini_schema)]
        settings += [(True, None)] if any(case.when.get("strict") for case in rule.cases) or "strict" in rule.id else []
        settings += [(None, case.when["field"]) for case in rule.cases[:1] if "field" in case.when]
        for strict, schema_field in settings:
            for api in targets:
                if (key := (api, strict, schema_field)) not in self._done:
                    asked = next((target for target in options.targets if target.api == api), Target(api))
                    self._done[key] = Port(
                        self.document, asked, replace(options, strict=strict, gemini_schema=schema_field)
                    ).findings
                if any(finding.rule == rule.id for finding in self._done[key]):
                    return self._done[key]
        return []


def _closeness(finding: Finding, place: str | None, keyword: str | None) -> int:
    shared = 0
    for ours, theirs in zip(steps(finding.pointer), steps(place or ""), strict=False):
        if ours != theirs:
            break
        shared += 1
    beyond = len(steps(finding.pointer)) - shared if place else 0
    return 100 * shared - beyond + 50 * bool(keyword and finding.pointer.endswith(step(keyword)))


def _in_document(violation: str, candidates: list[tuple[Rule, int]], audits: _Audits) -> list[Match]:
    document = audits.document
    tool, relative = resolve(violation, document, document.as_written) or (None, None)
    place, name = None if relative is None else document.absolute(relative), tool.name if tool else None
    matches = [Match(violation, None, document, name, place, score=(0, bool(place)))]
    for rule, length in candidates:
        everything = audits.around(rule)
        ours = [f for f in everything if f.rule == rule.id and (not name or f.tool in (name, None))]
        best = max(
            ours, key=lambda f: (_closeness(f, place, keyword_named(violation)), f.severity == "error"), default=None
        )
        if best is None:
            matches.append(Match(violation, rule, document, name, place, score=(1, bool(place), length)))
            continue
        closeness = _closeness(best, place, keyword_named(violation))
        score = (2, best.severity == "error" or best.routine, closeness // 50, length, document.dialect in rule.targets)
        failing = [
            f for f in everything if f.severity == "error" or (best.routine and f.routine and f.severity == "warning")
        ]
        matches.append(Match(violation, rule, document, best.tool, best.pointer, best, score, failing))
    return matches


def explain(text: str, documents: list[Document], options: Options) -> list[Match]:
    """The best match for each violation in an error. With no file to tell them apart, rules that tie are all given."""
    audits = [_Audits(document, options) for document in documents if document.kind != "response"]
    matches: list[Match] = []
    for violation in violations(text):
        candidates = _candidates(violation, text, options)
        ranked = [Match(violation, rule, score=(1, 0, length)) for rule, length in candidates] if not audits else []
        ranked += [match for audit in audits for match in _in_document(violation, candidates, audit)]
        ranked.sort(key=lambda match: match.score, reverse=True)
        tied = [match for match in ranked if match.score == ranked[0].score and not audits]
        matches += tied or ranked[:1] or [Match(violation, None)]
    told = [match for match in matches if match.rule or match.pointer is not None]
    places = {(match.rule and match.rule.id, match.pointer) for match in told}
    for match in told:
        match.next_failures = [f for f in match.next_failures if (f.rule, f.pointer) not in places]
    return sorted(told, key=lambda match: match.rule is None)
