"""Which cases apply to a document on its way to a target, and how severe each is there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from toolport.catalogue.advice import SERVER_AUTHOR, advice_for_readers
from toolport.catalogue.rule import DECLARATION_SELECTORS, REQUEST_SELECTORS, Case, Profile, Selectors
from toolport.catalogue.scope import borrowed_for, matches_any
from toolport.findings import Severity
from toolport.record import copier
from toolport.targets import Destination, Family, Target

# How a target stands to the one that a document was written for. It is that target (own), another API of the same
# provider in the same dialect (sibling), another provider in the same dialect (compatible), or in another (foreign).
Route = Literal["own", "sibling", "compatible", "foreign"]
Kind = Literal["declarations", "request"]
SchemaField = Literal["openapi", "json"]

_CHECKS_ON_VALUES = ("absent", "among", "at-most", "max-length")  # declarations have no settings for these to find
_INVENTING_FIXES = ("answer-calls",)  # they put words into the history that nobody said


class Situation(NamedTuple):
    """Everything that decides which cases apply, short of the document's content."""

    destination: Destination
    route: Route = "foreign"
    kind: Kind = "declarations"
    profile: Profile = "default"
    also: tuple[Destination, ...] = ()  # further destinations that must take the same output
    severities: frozenset[tuple[str, Severity]] = frozenset()  # the config's, by rule id
    downgrade_reason: str | None = None  # why the document's errors are in doubt
    force: bool = False  # the user allows fixes that make something up
    readers: tuple[str, ...] = ()  # who gets the advice, most specific first; with none, whoever sends the request
    # Set only for a schema.
    strict: bool | None = None
    field: SchemaField | None = None

    @property
    def target(self) -> Target:
        return self.destination.target

    @property
    def known_model(self) -> str | None:
        """The model, if one is named and the name shows which it is."""
        model = self.destination.model
        return None if self.target.hides(model) else model

    @property
    def selectors(self) -> Selectors:
        """Those that can find something in this kind of document, apart from its schemas."""
        selectors = REQUEST_SELECTORS if self.kind == "request" else DECLARATION_SELECTORS
        return ("body", *selectors) if self.keeps_dialect else selectors

    @property
    def keeps_dialect(self) -> bool:
        return self.route != "foreign"

    @property
    def takes_default_model(self) -> bool:
        """Whether this is a request for another provider that will name that one's default model."""
        is_for_another_provider = self.kind == "request" and self.route in ("compatible", "foreign")
        return is_for_another_provider and not self.destination.model and bool(self.target.default_model)


def route_between(source: Target, target: Target) -> Route:
    if source.dialect is not target.dialect:
        return "foreign"
    if source.name == target.name:
        return "own"
    return "sibling" if source.provider == target.provider else "compatible"


def applying(cases_of: Callable[[str], list[Case]], situation: Situation, families: dict[str, Family]) -> list[Case]:
    """The cases that apply, each with its severity settled. Nothing changes a severity after this.

    `cases_of` gives every case of a target, by its name.
    """
    cases = cases_of(situation.target.name)
    # Of a rule's cases the earliest speaks, and one about other models must not silence one whose fix is needed.
    found = sorted(_settled(cases, situation, families), key=lambda case: (case.rule_id, case.is_for_other_models))
    for destination in situation.also:
        # A client reads the very listing that is served, so its rules on the body hold too.
        reads_the_body = situation.keeps_dialect and destination.target.dialect is situation.target.dialect
        route: Route = "compatible" if destination.target.client and reads_the_body else "foreign"
        elsewhere = situation._replace(destination=destination, route=route)
        found += filter(_binds_other_targets, _settled(cases_of(destination.target.name), elsewhere, families))
    return [_for_readers(case, situation.readers) for case in found] if situation.readers else found


def families_asked_about(cases: list[Case], target: Target) -> set[str]:
    """All that `applying` asks about a named model. Two models in the same of these meet the same cases."""
    named = {case.when[key] for case in cases for key in ("model", "unless-model") if key in case.when}
    return named | {loan.model for loan in target.borrows.values() if loan.model}


@lru_cache(maxsize=4096)
def _variant(case: Case, **changes: Any) -> Case:
    """The same change gives the same case, so that situations share whatever is built on their cases."""
    variant: Case = copier(Case)(case)  # `replace` takes many times as long
    vars(variant).update(changes)
    return variant


@lru_cache(maxsize=256)
def _confirmed_for(case: Case, target: Target) -> Case:
    caveat = f"{case.caveat} The same holds for {target.title}."
    return replace(case, evidence=target.confirmed[case.rule_id], caveat=caveat)


def _for_readers(case: Case, readers: tuple[str, ...]) -> Case:
    if advice := advice_for_readers(case.advice_for, readers):
        case = _variant(case, advice_template=advice)
    if case.avoided_by and SERVER_AUTHOR in readers:
        case = _variant(case, avoided_by=None)
    return case


def _binds_other_targets(case: Case) -> bool:
    """Output for several targets has to mend each one's errors, and make each one's routine changes to schemas."""
    return case.severity == "error" or (case.routine and case.select == "schema")


def _settled(cases: Iterable[Case], situation: Situation, families: dict[str, Family]) -> Iterator[Case]:
    configured = dict(situation.severities)
    for case in cases:
        if not _conditions_hold(case, situation):
            continue
        for_profile = _for_profile(_for_client(case, situation.target), situation.profile)
        for_model = _for_model(for_profile, situation, families)
        if for_model:
            yield _for_force(_with_final_severity(for_model, situation, configured.get(case.rule_id)), situation.force)


def holds_on_route(case: Case, route: Route) -> bool:
    when, keeps_dialect = case.when, route != "foreign"
    if case.select == "body" and not keeps_dialect:
        return False
    if "own" in when and when["own"] != (route == "own"):
        return False
    if "native" in when and when["native"] != keeps_dialect:
        return False
    return "route" not in when or route in when["route"]


def _conditions_hold(case: Case, situation: Situation) -> bool:
    """All but the conditions on model families and on the request's content."""
    if case.select == "settings" and situation.kind == "declarations" and case.check in _CHECKS_ON_VALUES:
        return False
    when = case.when
    if not when:
        return case.select != "body" or situation.keeps_dialect
    if when.get("model-named") and not situation.known_model:
        return False
    field = situation.field if situation.target.dialect.has_openapi_subset else "json"
    state = {"kind": situation.kind, "strict": situation.strict, "field": field}
    return all(when.get(key, value) == value for key, value in state.items()) and holds_on_route(case, situation.route)


def _for_client(case: Case, target: Target) -> Case:
    return _variant(case, settled_for=target.name) if target.client and case.select == "request" else case


def _for_profile(case: Case, profile: Profile) -> Case:
    if case.profile in (None, profile):
        return case
    return _variant(case, severity="note", runs_fix=False)


def _for_model(case: Case, situation: Situation, families: dict[str, Family]) -> Case | None:
    """None if the named model rules the case out. With no model named, its fix runs if it holds for the default."""
    if "model" not in case.when and "unless-model" not in case.when and not situation.target.borrows:
        return case
    model, default = situation.known_model, situation.target.default_model
    doubt = "the model's id does not show which it is" if situation.destination.model else "no model was named"
    conditions = (
        (case.when.get("model"), True),
        (case.when.get("unless-model"), False),
        (borrowed_for(case.rule_id, situation.target), True),
    )
    for name, is_for_family in conditions:
        if name is None:
            continue
        family = families[name]
        holds = family.holds(model or default or "") == is_for_family
        if model and not holds:
            return None
        if model:
            continue
        scope = f"on {family.label}" if is_for_family else f"except on {family.label}"
        if holds and situation.takes_default_model:
            caveat = f" This holds {scope}; with no model named, the request is for `{default}`."
            case = _variant(case, caveat=case.caveat or caveat)
        else:
            case = _variant(
                case,
                severity=_at_most_warning(case.severity),
                runs_fix=case.runs_fix and holds,
                is_for_other_models=case.is_for_other_models or not holds,
                caveat=case.caveat or f" This holds {scope}; {doubt}.",
            )
    return case


def _for_force(case: Case, force: bool) -> Case:
    """An error blocks until --force allows its fix. Anything less does not, so there the fix itself has to wait."""
    if case.fix in _INVENTING_FIXES and case.severity != "error" and not force:
        return _variant(case, runs_fix=False)
    return case


def _with_final_severity(case: Case, situation: Situation, configured: Severity | None) -> Case:
    if configured:
        # Output has to pass the check that the same config sets, so an error's fix always runs.
        runs_fix = bool(case.fix) if configured == "error" else case.runs_fix
        return _variant(case, severity=configured, runs_fix=runs_fix)
    if case.severity != "error" or case.is_policy:
        return case
    if situation.downgrade_reason:
        return _variant(case, severity="warning", downgrade_reason=situation.downgrade_reason)
    target = situation.target
    if case.rule_id in target.confirmed:
        return _confirmed_for(case, target)
    if matches_any(case.rule_id, target.unconfirmed):
        return _variant(case, severity="warning", downgrade_reason=f"This is not confirmed for {target.title}.")
    return case


def _at_most_warning(severity: Severity) -> Severity:
    return "warning" if severity == "error" else severity
