"""A rule and its cases, as read from YAML."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Literal, NamedTuple

from toolport.catalogue.advice import without_write
from toolport.catalogue.scope import Scope
from toolport.findings import Severity, Verdict, Workaround
from toolport.lazy_regex import lazy_compile
from toolport.record import record
from toolport.targets import Target
from toolport.values import Json, Object, listed, quote

Selector = Literal[
    "schema",
    "root",
    "body",
    "request",
    "tool",
    "choice",
    "settings",
    "call",
    "turn",
    "result",
    "content",
    "leftover",
    "reply",
    "file",
    "rewrite",
]
Profile = Literal["default", "conservative"]
Selectors = tuple[Selector, ...]

SCHEMA_SELECTORS: Selectors = ("schema", "root")
DECLARATION_SELECTORS: Selectors = ("request", "tool", "settings", "leftover", "reply", "file")
REQUEST_SELECTORS: Selectors = (*DECLARATION_SELECTORS, "choice", "call", "turn", "result", "content")
KEYED_TESTS = ("has", "lacks", "type", "not-type")  # the tests in `where` that a subject's keys and `type` settle
_WHERE_TESTS = (*KEYED_TESTS, "like")
_LIMIT_CHECKS = ("limit", "max-length", "at-most", "most-places")
_PLACEHOLDER = lazy_compile(r"\{(key|value|name|figure|limit|write)\}")


class Limit(NamedTuple):
    measure: str
    most: int


@record(frozen=True, eq=False, kw_only=True)
class Case:
    """One way in which a rule fires. Where two cases find the same place, the earlier one speaks."""

    rule_id: str
    scope: Scope
    when: Object
    select: Selector
    paths: list[str]
    where: Object
    check: str
    argument: Json
    fix: str
    fix_argument: Json
    severity: Severity
    message: str
    advice_template: str  # a situation puts its reader's in its place
    advice_for: dict[str, str]  # by reader
    evidence: list[Object]
    verdict: Verdict | None  # set where the fix is only for --force
    routine: bool
    profile: Profile | None
    formats: bool | Literal["only"]  # whether it holds for the schema of a reply too
    avoided_by: Workaround | None
    # A situation settles these, and may change the severity.
    runs_fix: bool
    settled_for: str = ""  # the client whose names it is about, which may be one of the further destinations
    is_for_other_models: bool = False  # no model is named, and it does not hold for the default
    caveat: str = ""  # added to the message
    downgrade_reason: str = ""  # why an error is only a warning for this document

    @property
    def targets(self) -> list[str]:
        return self.scope.names

    @cached_property
    def _advice_without_write(self) -> str:
        return without_write(self.advice_template)

    @property
    def shows_what_to_write(self) -> bool:
        return self._advice_without_write != self.advice_template

    def advice(self, facts: Object | None = None, write: str | None = None) -> str:
        """The advice for one occurrence. `write` is what its fix wrote, where that is worth showing."""
        if write is None:
            return self.fill(self._advice_without_write, facts)
        return self.fill(self.advice_template, (facts or {}) | {"write": write})

    @cached_property
    def keyed_tests(self) -> Object:
        return {test: self.where[test] for test in KEYED_TESTS if test in self.where}

    @cached_property
    def wanted_values(self) -> list[tuple[str, list[Json]]]:
        """The parts of `where` that ask for a field to be one of some values."""
        return [(key, wanted) for key, wanted in self.where.items() if key not in _WHERE_TESTS]

    @property
    def limit(self) -> Limit | None:
        if self.check not in _LIMIT_CHECKS:
            return None
        return Limit(*next(iter(self.argument.items())))

    @property
    def is_policy(self) -> bool:
        """Whether it states a team's or a profile's wish, which no provider's answer can disprove."""
        return self.profile is not None or all(item["basis"] == "team" for item in self.evidence)

    def fill(self, text: str, facts: Object | None = None) -> str:
        """The text with its placeholders filled in."""
        if "{" not in text:
            return text
        filled, placeholders = _split(text)
        for name, text_after in placeholders:
            filled += self._spelled(name, facts) + text_after
        return filled

    def _spelled(self, name: str, facts: Object | None) -> str:
        if name == "limit" and self.limit:
            return f"{self.limit.most:,}"
        if not facts or name not in facts:
            return "it"
        if name == "figure":
            return f"{facts[name]:,}"
        return quote(facts[name]) if name == "write" else quote(facts[name], 80)


@cache
def _split(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands before the first placeholder, and then each one's name with the text after it."""
    start, *rest = _PLACEHOLDER.split(text)
    return start, list(zip(rest[::2], rest[1::2], strict=True))


class Rule:
    def __init__(self, spec: Object, every_target: Iterable[Target]) -> None:
        self.spec = spec
        self.id: str = spec["id"]
        self.signatures: list[str] = spec.get("signatures", [])
        self.avoided_by: Workaround | None = spec.get("avoided-by")
        self.is_announced: bool = spec.get("announce", False)  # `convert` prints its message
        self._every_target = every_target

    @cached_property
    def cases(self) -> list[Case]:
        return [_case(case, Scope(case, self._every_target)) for case in case_specs(self.spec)]

    @cached_property
    def summary(self) -> str:
        return self.cases[0].fill(self.spec["summary"])

    @cached_property
    def advice(self) -> str:
        return self.cases[0].fill(without_write(self.spec["advice"]))

    @cached_property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(target for case in self.cases for target in case.targets))

    @cached_property
    def evidence(self) -> list[Object]:
        """The rule's own and its cases', each once."""
        every = [*self.spec["evidence"], *(item for case in self.cases for item in case.evidence)]
        return [item for index, item in enumerate(every) if item not in every[:index]]


def case_specs(spec: Object) -> list[Object]:
    """Each case of a rule, with the rule's keys filled in. Their conditions add up."""
    return [_case_spec(spec, case) for case in spec.get("cases", [{}])]


def may_select(spec: Object, selectors: Selectors) -> bool:
    """Whether any of a rule's cases has one of these selectors."""
    return any(case.get("select", spec.get("select")) in selectors for case in spec.get("cases", [spec]))


def _case_spec(rule: Object, case: Object) -> Object:
    spec = rule | case | {"when": rule.get("when", {}) | case.get("when", {})}
    if "advice" in case:  # what the rule tells each reader is about its other cases
        spec["advice-for"] = case.get("advice-for", {})
    return spec


def _case(spec: Object, scope: Scope) -> Case:
    check, argument = _name_and_argument(spec["check"])
    fix, fix_argument = _name_and_argument(spec.get("fix"))
    return Case(
        rule_id=spec["id"],
        scope=scope,
        when=spec["when"],
        select=spec["select"],
        paths=listed(spec.get("path")),
        where=spec.get("where", {}),
        check=check,
        argument=argument,
        fix=fix,
        fix_argument=fix_argument,
        severity=spec["severity"],
        message=spec.get("message") or spec["summary"],
        advice_template=spec["advice"],
        advice_for=spec.get("advice-for", {}),
        evidence=spec["evidence"],
        verdict=spec.get("verdict"),
        routine=spec.get("routine", False),
        profile=spec.get("profile"),
        formats=spec.get("formats", spec["select"] == "schema"),
        avoided_by=spec.get("avoided-by"),
        runs_fix=bool(fix),
    )


def _name_and_argument(spec: Json) -> tuple[str, Json]:
    """A check or fix is a bare name, or a name with its argument."""
    if isinstance(spec, dict):
        return next(iter(spec.items()))
    return spec or "", None
