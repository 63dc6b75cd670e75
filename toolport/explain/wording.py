"""What an error's words show: whose it is, whether it is about the request's shape, and which signatures it holds."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from toolport.catalogue.catalogue import Catalogue
from toolport.catalogue.rule import Rule
from toolport.dialects.error_style import any_of
from toolport.explain.complaint import STYLES, Complaint
from toolport.record import record
from toolport.targets import Target, Targets

_GENERIC = [
    re.compile(phrase, re.IGNORECASE) for style in STYLES for phrase in (*style.bare_messages, *style.generic_phrases)
]
_NAMES_KEYWORD = 1_000  # a signature that spells out the key at fault says more than any that leaves it open
_QUOTED_WORD = re.compile(r"""["']([\w$-]+)["']""")
_STATUS = r"""\b(?:code|status|status_?code|HTTP(?:/[\d.]+)?|error)[\\"':= (]{1,8}"""
_OTHER_STATUS = rf"(?:^|{_STATUS})(?:40[1-389]|429|5\d\d)\b"
_OTHER_CAUSE = re.compile(
    any_of([_OTHER_STATUS, *(phrase for style in STYLES for phrase in style.other_causes)]), re.IGNORECASE
)
_BAD_REQUEST = rf"(?:^|{_STATUS})400\b|Bad ?Request"


@record(frozen=True, kw_only=True)
class Wording:
    text: str
    targets: list[str]  # those that word their errors so
    is_placeless: bool
    is_about_something_else: bool  # such as a quota, a key or the provider's load

    def is_refusal_by(self, target: Target) -> bool:
        """Whether it is plainly a 400 about the request, in words that this target may have used."""
        style = target.dialect.errors
        signs = any_of([_BAD_REQUEST, *style.refusal_signs, *style.bare_messages])
        return not self.is_about_something_else and bool(re.search(signs, self.text, re.IGNORECASE))


class Candidate(NamedTuple):
    rule: Rule
    weight: int  # of the most telling of its signatures that the complaint holds, mostly by length
    is_vague: bool  # that signature has only words that the provider uses for many faults


def read_wording(text: str, complaints: list[Complaint], targets: Targets) -> Wording:
    unwrapped = "\n".join([text, *(complaint.text for complaint in complaints)])
    styled = [name for name, target in targets.items() if _is_in_style(unwrapped, target)]
    return Wording(
        text=unwrapped,
        targets=styled,
        is_placeless=not any(complaint.names_a_place for complaint in complaints),
        is_about_something_else=bool(_OTHER_CAUSE.search(unwrapped)),
    )


def _is_in_style(text: str, target: Target) -> bool:
    if not target.error_style:
        return False
    return bool(re.search(any_of([target.error_style, *target.dialect.errors.bare_messages]), text))


def candidates(
    complaint: Complaint, wording: Wording, catalogue: Catalogue, *, through_client: bool
) -> list[Candidate]:
    """Rules whose signature is in the complaint. Those of the targets that word their errors so are preferred."""
    telling = _without_generic_phrases(complaint.text)
    rules = _rules_that_may_match(catalogue, complaint.text)
    found = [candidate for rule in rules if (candidate := _candidate(rule, complaint, telling))]
    if wording.is_about_something_else:
        found = [candidate for candidate in found if not candidate.is_vague]
    if not through_client:
        found = _without_echoes(found, catalogue.targets)
    if not wording.targets:
        return found
    senders = set(wording.targets)
    if through_client:  # it shows its provider's errors as they come
        senders.update(client.name for client in catalogue.targets.clients())
    styled = [candidate for candidate in found if senders.intersection(candidate.rule.targets)]
    if any(not candidate.is_vague for candidate in styled):
        return styled
    # A gateway may put one provider's message in another's envelope.
    return styled + [candidate for candidate in found if not candidate.is_vague]


def _without_echoes(found: list[Candidate], targets: Targets) -> list[Candidate]:
    """A client's rule may know a provider's words. With no sign of a client, the provider's own rule is meant."""
    others = [each for each in found if not all(targets[name].client for name in each.rule.targets)]
    return others if any(not each.is_vague for each in others) else found


def _candidate(rule: Rule, complaint: Complaint, telling: str) -> Candidate | None:
    held = []
    for signature in rule.signatures:
        if match := _pattern(signature).search(complaint.text):
            weight = len(signature)
            if complaint.keyword in _QUOTED_WORD.findall(signature):
                weight += _NAMES_KEYWORD
            held.append(Candidate(rule, weight, is_vague=not _has_words_in(match, telling)))
    return max(held, key=lambda candidate: (not candidate.is_vague, candidate.weight), default=None)


def _without_generic_phrases(text: str) -> str:
    """The text with those phrases blanked out. They may overlap, so each is looked for in the whole."""
    characters = list(text)
    for phrase in _GENERIC:
        for found in phrase.finditer(text):
            characters[found.start() : found.end()] = " " * len(found[0])
    return "".join(characters)


def _rules_that_may_match(catalogue: Catalogue, text: str) -> list[Rule]:
    """This spares compiling most patterns. Beyond ASCII, `lower` and a pattern ignore case differently."""
    if not text.isascii():
        return list(catalogue.rules.values())
    lowered = text.lower()
    return list(dict.fromkeys(rule for start, rule in _signature_starts(catalogue) if start in lowered))


@lru_cache(maxsize=4)
def _signature_starts(catalogue: Catalogue) -> list[tuple[str, Rule]]:
    starts = [(text.partition("...")[0], rule) for rule in catalogue.rules.values() for text in rule.signatures]
    return [(start.lower() if start.isascii() else "", rule) for start, rule in starts]


@cache
def _pattern(signature: str) -> re.Pattern[str]:
    """A signature is a piece of the provider's message, in which `...` stands for anything."""
    return re.compile(".{0,400}?".join(f"({re.escape(piece)})" for piece in signature.split("...")), re.IGNORECASE)


def _has_words_in(match: re.Match[str], telling: str) -> bool:
    """`telling` is the complaint with its generic phrases blanked out."""
    pieces = (telling[match.start(group) : match.end(group)] for group in range(1, match.re.groups + 1))
    return any(character.isalpha() for piece in pieces for character in piece)
