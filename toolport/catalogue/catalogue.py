"""All the rules and targets of a run."""

from functools import cache, cached_property, lru_cache

from toolport.catalogue.rule import Case, Rule, Selectors, may_select
from toolport.catalogue.rule_folders import built_in_specs, specs_for
from toolport.catalogue.scope import may_hold
from toolport.catalogue.situation import Situation, applying, families_asked_about
from toolport.catalogue.target_rules import rules_from_keys
from toolport.targets import Destination, Family, Target, Targets, built_in_targets
from toolport.values import Object, digest

_LOGIC_KEYS = (
    "targets",
    "dialects",
    "when",
    "select",
    "path",
    "where",
    "check",
    "severity",
    "fix",
    "verdict",
    "routine",
)


class Catalogue:
    def __init__(self, specs: list[Object], targets: Targets) -> None:
        self.targets = targets
        self._specs = specs
        self._read: dict[str, Rule] = {}
        self.cases_of = cache(self._cases_of)
        self.cases_for = lru_cache(maxsize=1024)(self._cases_for)
        self._applying = lru_cache(maxsize=512)(self._find_applying)
        self._families_for = cache(self._find_families)
        self._first_models: dict[object, Destination] = {}

    @cached_property
    def rules(self) -> dict[str, Rule]:
        """Every rule, in the order of their ids."""
        return {rule.id: rule for rule in self._as_rules(self._every_spec())}

    def rule(self, rule_id: str) -> Rule:
        """Unlike `rules`, this reads nothing more if the rule is of a target that has been asked for."""
        return self._read.get(rule_id) or self.rules[rule_id]

    @cached_property
    def fingerprint(self) -> str:
        """Changes when a rule would find something else; rewording leaves it alone."""
        rules = {name: _logic(rule.spec) for name, rule in self.rules.items()}
        scopes = {
            name: [
                target.parent and target.parent.name,
                target.leaves_out,
                target.unconfirmed,
                target.borrows,
                *target.confirmed,
            ]
            for name, target in self.targets.items()
        }
        return digest([rules, scopes, sorted(self.targets.families.items())])

    def _cases_for(self, situation: Situation, selectors: Selectors) -> list[Case]:
        """A log names many models, and the first of each sort stands for the others."""
        if situation.destination.model:
            model, families = situation.known_model, self._families_for(situation.target, selectors)
            traits = tuple(family.holds(model) for family in families) if model else None
            sort = situation.target, selectors, traits
            situation = situation._replace(destination=self._first_models.setdefault(sort, situation.destination))
        return self._applying(situation, selectors)

    def _find_families(self, target: Target, selectors: Selectors) -> list[Family]:
        names = families_asked_about(self.cases_of(target.name, selectors), target)
        return [self.targets.families[name] for name in names]

    def _find_applying(self, situation: Situation, selectors: Selectors) -> list[Case]:
        return applying(lambda name: self.cases_of(name, selectors), situation, self.targets.families)

    def _cases_of(self, name: str, selectors: Selectors) -> list[Case]:
        """A rule's cases are built only once one of them is asked for."""
        target = self.targets[name]
        specs = [spec for spec in self._specs_for(target) if may_select(spec, selectors) and may_hold(spec, target)]
        cases = [case for rule in self._as_rules(specs) for case in rule.cases]
        return [case for case in cases if case.select in selectors and case.scope.includes(target)]

    def _as_rules(self, specs: list[Object]) -> list[Rule]:
        in_order = sorted(specs, key=lambda spec: spec["id"])
        every_target = self.targets.values()
        return [self._read.setdefault(spec["id"], Rule(spec, every_target)) for spec in in_order]

    def _every_spec(self) -> list[Object]:
        return self._specs

    def _specs_for(self, target: Target) -> list[Object]:
        """At least those that hold for the target."""
        return self._specs


class BuiltInCatalogue(Catalogue):
    """It reads a folder of `rules/` when a target needs it."""

    def __init__(self) -> None:
        super().__init__([], built_in_targets())

    def _every_spec(self) -> list[Object]:
        return [*built_in_specs(), *rules_from_keys(self.targets.values())]

    def _specs_for(self, target: Target) -> list[Object]:
        return [*specs_for(target), *rules_from_keys([target])]


def _logic(spec: Object) -> Object:
    logic = {key: spec[key] for key in _LOGIC_KEYS if key in spec}
    return logic | {"cases": [_logic(case) for case in spec.get("cases", ())]}


@cache
def built_in_catalogue() -> Catalogue:
    return BuiltInCatalogue()
