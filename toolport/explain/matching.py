"""From a provider's error to the rule behind it, and to the place in the user's file."""

from dataclasses import field, replace

from toolport.catalogue.rule import Rule
from toolport.discovery.document import Document
from toolport.engine.options import Options
from toolport.explain.agreement import agrees, is_about_key
from toolport.explain.audits import Audits
from toolport.explain.complaint import Complaint, read_complaint
from toolport.explain.error_paths import Place, places_in_every_tool, resolve
from toolport.explain.error_text import complaints
from toolport.explain.relevance import SAME_KEYWORD, bears_out, closeness, in_same_schema, is_at
from toolport.explain.wording import Candidate, Wording, candidates, read_wording
from toolport.findings import Finding
from toolport.record import record
from toolport.targets import Target

# What is known of a match. This comes first in its score.
_NO_RULE = 0
_VAGUE_AND_WARNING = 1
_FINDING_ONLY = 2
_RULE_ONLY = 3
_RULE_AND_FINDING = 4

_FROM_PLACE = "The file shows this at the place that the error names: "
_FROM_PATH = (
    "The error's index counts all of a client's tools. This tool has a fault where the rest of its path leads: "
)
_FROM_FILE = "The error names no place and no known cause. The file shows this: "


@record()
class Match:
    complaint: str
    rule: Rule | None  # none for an error that nothing explains
    document: Document | None = None
    tool: str | None = None
    pointer: str | None = None
    finding: Finding | None = None
    score: tuple[int, ...] = (_NO_RULE,)
    next_failures: list[Finding] = field(default_factory=list)
    is_inferred: bool = False  # the file points to the rule, and the error's wording does not

    @property
    def server(self) -> str | None:
        """The MCP server that has the tool, where the tools came from servers."""
        if self.document is None or self.pointer is None:
            return None
        entry = self.document.entry
        return entry.server_at(self.pointer) or entry.server.key or entry.server.announced

    @property
    def fix(self) -> str | None:
        if self.finding:
            return self.finding.fix
        return self.rule.advice if self.rule else None


def explain(text: str, documents: list[Document], options: Options) -> list[Match]:
    """The best match for each complaint in an error. With no file to tell them apart, rules that tie are all given."""
    audits = [Audits(document, options) for document in documents if document.kind != "response"]
    said = [read_complaint(complaint) for complaint in complaints(text)]
    wording = read_wording(text, said, options.targets)
    matches: list[Match] = []
    for complaint in said:
        found = candidates(
            complaint, wording, options.catalogue, through_client=any(each.is_of_server for each in audits)
        )
        if audits:
            in_each = [match for audit in audits for match in _in_document(complaint, found, wording, audit)]
            matches.append(max(in_each, key=lambda match: match.score))
        else:
            matches.extend(_by_signature(complaint, found))
    if all(match.score[0] <= _VAGUE_AND_WARNING for match in matches) and wording.is_placeless:
        matches = _first_error(text, wording, audits) or matches
    told = _distinct([match for match in matches if match.rule or match.pointer is not None])
    _drop_failures_already_told(told)
    return sorted(told, key=lambda match: match.rule is None)


def _distinct(matches: list[Match]) -> list[Match]:
    """An envelope often gives one complaint twice."""
    first: dict[tuple[Rule | None, str | None], Match] = {}
    for match in matches:
        first.setdefault((match.rule, match.pointer), match)
    return list(first.values())


def _drop_failures_already_told(matches: list[Match]) -> None:
    told = {(match.rule.id, match.pointer) for match in matches if match.rule}
    for match in matches:
        match.next_failures = [
            finding for finding in match.next_failures if (finding.rule, finding.pointer) not in told
        ]


def _by_signature(complaint: Complaint, found: list[Candidate]) -> list[Match]:
    """With no file, a vague signature counts only if the path leaves one rule, which is about that very key."""
    agreeing = [candidate for candidate in found if agrees(candidate.rule, complaint)]
    best = [candidate for candidate in agreeing if not candidate.is_vague]
    if not best:
        best = [candidate for candidate in agreeing if is_about_key(candidate.rule, complaint)]
        if len(best) > 1:
            return []
    heaviest = max((candidate.weight for candidate in best), default=0)
    return [Match(complaint.text, rule, score=(_RULE_ONLY,)) for rule, weight, _ in best if weight == heaviest]


def _in_document(complaint: Complaint, found: list[Candidate], wording: Wording, audits: Audits) -> list[Match]:
    """Every way in which one document may answer a complaint."""
    named = audits.tools.named_in(complaint)
    place = resolve(complaint, audits.document, named)
    anywhere = [] if named else places_in_every_tool(complaint, audits.document)
    if anywhere or (place and place.is_counted and audits.is_of_server):
        # The indexed tool only goes first: it takes a finding or the rest of the path to show that it is meant.
        places: list[Place | None] = [*sorted(anywhere, key=lambda each: each != place)] or [place]
        is_borne_out = place is not None and place.is_reached and "/properties/" in place.pointer
        place = place if is_borne_out else None
    else:
        places = [place]
    located = Match(complaint.text, rule=None, document=audits.document, score=(_NO_RULE, bool(place)))
    if place:
        located.tool, located.pointer = place.tool, place.pointer
    matches = [located]
    for candidate in found:
        if confirmed := _with_findings(complaint, places, candidate, audits):
            matches += confirmed
        elif agrees(candidate.rule, complaint) and not candidate.is_vague:
            matches.append(replace(located, rule=candidate.rule, score=(_RULE_ONLY, bool(place), candidate.weight)))
    if not wording.is_about_something_else:
        matches.extend(match for each in places for match in _at_place(complaint, each, wording, audits))
    return matches


def _with_findings(
    complaint: Complaint, places: list[Place | None], candidate: Candidate, audits: Audits
) -> list[Match]:
    """Of several tools that may be meant, those with a finding are tried, and first those that have the whole path."""
    if len(places) > 1:
        at_fault = {found.tool for found in audits.around(candidate.rule) if found.rule == candidate.rule.id}
        possible = [place for place in places if place and (place.tool in at_fault or None in at_fault)]
        places = [place for place in possible if place.is_reached] or [*possible]
    return [match for place in places if (match := _with_finding(complaint, place, candidate, audits))]


def _with_finding(complaint: Complaint, place: Place | None, candidate: Candidate, audits: Audits) -> Match | None:
    rule = candidate.rule
    findings = audits.around(rule)
    of_rule = in_same_schema([found for found in findings if found.rule == rule.id], complaint, place, audits.document)
    of_rule = [found for found in of_rule if bears_out(found, candidate, complaint, place, audits)]
    if not of_rule:
        return None

    pointer = place.pointer if place else None
    best = max(of_rule, key=lambda found: (closeness(found, pointer, complaint.keyword), found.severity == "error"))
    could_be_rejected = best.severity == "error" or best.routine
    is_from_file = candidate.is_vague and not complaint.names_a_place
    if is_from_file:
        best = replace(best, message=_FROM_FILE + best.message)
    score = (
        _VAGUE_AND_WARNING if is_from_file and not could_be_rejected else _RULE_AND_FINDING,
        could_be_rejected,
        closeness(best, pointer, complaint.keyword) // SAME_KEYWORD,
        not candidate.is_vague,
        candidate.weight,
        audits.document.source.name in rule.targets,
        place is not None and not place.is_counted,
    )
    return replace(_answer(complaint.text, best, findings, audits, score), is_inferred=is_from_file)


def _at_place(complaint: Complaint, place: Place | None, wording: Wording, audits: Audits) -> list[Match]:
    """The file's own finding at the place that a complaint names."""
    if place is None:
        if len(complaint.route) != 1:
            return []
        place = Place(audits.document.pointer, is_reached=False)  # a lone key may be anywhere
    for target in _senders(wording, audits):
        findings = audits.as_sent(target)
        there = [found for found in findings if is_at(found, complaint, place, audits)]
        if there:
            best = max(there, key=lambda found: (found.severity == "error", closeness(found, place.pointer, None)))
            is_guessed = place.is_counted and audits.is_of_server
            worded = replace(best, message=(_FROM_PATH if is_guessed else _FROM_PLACE) + best.message)
            answer = _answer(complaint.text, worded, findings, audits, (_FINDING_ONLY, best.severity == "error"))
            return [replace(answer, is_inferred=True)]
    return []


def _first_error(text: str, wording: Wording, audits: list[Audits]) -> list[Match]:
    """The file's first error on the provider that refused it, for a refusal that gives nothing else to go by."""
    for audit in audits:
        for target in _senders(wording, audit):
            if not (audit.is_as_written(target) and wording.is_refusal_by(target)):
                continue
            findings = audit.as_sent(target)
            for found in findings:
                if found.severity == "error" and found.rule in audit.options.catalogue.rules:
                    worded = replace(found, message=_FROM_FILE + found.message)
                    return [replace(_answer(text, worded, findings, audit, (_FINDING_ONLY,)), is_inferred=True)]
    return []


def _senders(wording: Wording, audits: Audits) -> list[Target]:
    """The targets that word their errors so; else those that the user names; else the document's own."""
    named = [destination.target.name for destination in audits.options.destinations]
    targets = audits.likeliest(wording.targets or named)
    if audits.document.source in targets:
        # Only a signature could show that it went to a sibling of its own target.
        return [audits.document.source]
    return targets or [audits.document.source]


def _answer(text: str, cause: Finding, findings: tuple[Finding, ...], audits: Audits, score: tuple[int, ...]) -> Match:
    return Match(
        complaint=text,
        rule=audits.options.catalogue.rules[cause.rule],
        document=audits.document,
        tool=cause.tool,
        pointer=cause.pointer,
        finding=cause,
        score=score,
        next_failures=[finding for finding in findings if _fails_too(finding, cause)],
    )


def _fails_too(finding: Finding, cause: Finding) -> bool:
    """If one routine fix was not made, the others were not made either."""
    if finding.severity == "error":
        return True
    return cause.routine and finding.routine and finding.severity == "warning"
