"""A rule as data, and a case of it as it applies in one situation."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from toolport.values import Json, Object, listed, quote

KEYED_TESTS = ("has", "lacks", "type", "not-type")  # a subject's keys and `type` settle these
_WHERE_TESTS = (*KEYED_TESTS, "like")
_PLACEHOLDER = re.compile(r"\{(key|value|name|figure|limit)\}")


def _named(spec: Json) -> tuple[str, Json]:
    """A check or fix is a bare name, or a name with its argument."""
    return next(iter(spec.items())) if isinstance(spec, dict) else (spec or "", None)


class Rule:
    def __init__(self, spec: Object) -> None:
        self.spec = spec
        self.id: str = spec["id"]
        self.signatures: list[str] = spec.get("signatures", [])
        self.cases = [
            Case(self, spec | case | {"when": spec.get("when", {}) | case.get("when", {})})
            for case in spec.get("cases", [{}])
        ]
        every = [*spec["evidence"], *(item for case in self.cases for item in case.evidence)]
        self.evidence: list[Object] = [item for index, item in enumerate(every) if item not in every[:index]]
        self.summary = self.cases[0].fill(spec["summary"])
        self.advice = self.cases[0].fill(spec["advice"])

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(target for case in self.cases for target in case.targets))


class Case:
    """One way in which a rule fires. Where two cases find the same place, the earlier one speaks."""

    def __init__(self, rule: Rule, spec: Object) -> None:
        self.rule = rule
        self.targets: list[str] = spec["targets"]
        self.when: Object = spec["when"]
        self.select: str = spec["select"]
        self.paths: list[str] = listed(spec.get("path"))
        self.where: Object = spec.get("where", {})
        self.check, self.argument = _named(spec["check"])
        self.fix, self.fix_argument = _named(spec.get("fix"))
        self.severity: str = spec["severity"]
        self.message: str = spec.get("message") or spec["summary"]
        self.advice = self.fill(spec["advice"])
        self.evidence: list[Object] = spec["evidence"]
        self.verdict: str | None = spec.get("verdict")  # set where the fix is only for --force
        self.routine: bool = spec.get("routine", False)
        self.profile: str | None = spec.get("profile")
        self.formats: bool = spec.get("formats", self.select == "schema")

    @cached_property
    def wanted_values(self) -> list[tuple[str, list[Json]]]:
        """The parts of `where` that ask for a field to be one of some values."""
        return [(key, wanted) for key, wanted in self.where.items() if key not in _WHERE_TESTS]

    @cached_property
    def wanted_names(self) -> list[tuple[str, list[str]]]:
        return [(key, wanted) for key, wanted in self.wanted_values if all(isinstance(name, str) for name in wanted)]

    @property
    def limit(self) -> tuple[str, int] | None:
        """What the check measures and the most that it allows, if it is a limit."""
        is_limit = self.check in ("limit", "max-length", "at-most", "most-places")
        return next(iter(self.argument.items())) if is_limit else None

    def fill(self, text: str, facts: Object | None = None) -> str:
        def spelled(found: re.Match[str]) -> str:
            if found[1] == "limit" and self.limit:
                return f"{self.limit[1]:,}"
            if not facts or found[1] not in facts:
                return "it"
            return f"{facts['figure']:,}" if found[1] == "figure" else quote(facts[found[1]], 80)

        return _PLACEHOLDER.sub(spelled, text) if "{" in text else text


@dataclass(slots=True, eq=False)
class Active:
    """A case whose standing conditions hold."""

    case: Case
    severity: str
    fixes: bool
    caveat: str = ""  # added to the message


class Spot(NamedTuple):
    """Where a check fails: a key of its subject, or the subject as a whole."""

    key: str | None = None
    facts: Object | None = None
    subject: Json = None  # set by checks that pick their own subject
    pointer: str | None = None


class Hit(NamedTuple):
    active: Active
    subject: Json
    key: str | None
    pointer: str
    facts: Object | None
