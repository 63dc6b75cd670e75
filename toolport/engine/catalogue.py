"""The built-in rules with a team's own laid over them, and the cases that hold in a given situation."""

from functools import cache, lru_cache
from typing import NamedTuple

from toolport.engine.rule import Active, Case, Rule
from toolport.engine.schema_port import SchemaRules
from toolport.providers import PROVIDER_FILE, RULES, Target, apis, families
from toolport.sources.yaml_text import parse_trusted
from toolport.values import Object, digest

_STANDING = ("own", "native", "kind", "strict", "field")
_LOGIC = ("targets", "when", "select", "path", "where", "check", "severity", "fix", "verdict", "routine", "cases")


class Situation(NamedTuple):
    """Everything that decides which cases apply, short of the document's content."""

    target: Target
    also: tuple[Target, ...] = ()  # further targets whose errors count, for portable output
    own: bool = False  # the input's own API
    native: bool = False  # the input's own wire format
    kind: str = "declarations"
    profile: str = "default"
    strict: bool | None = None
    field: str | None = None  # Gemini's schema field


class Catalogue:
    def __init__(self, specs: list[Object]) -> None:
        self.rules = {spec["id"]: Rule(spec) for spec in sorted(specs, key=lambda spec: spec["id"])}
        self.actives = lru_cache(maxsize=256)(self._actives)
        self.schema_rules = lru_cache(maxsize=256)(self._schema_rules)

    @property
    def fingerprint(self) -> str:
        """Changes when a rule would find something else; rewording leaves it alone."""

        def logic(spec: Object) -> Object:
            return {key: list(map(logic, spec[key])) if key == "cases" else spec[key] for key in _LOGIC if key in spec}

        return digest([{name: logic(rule.spec) for name, rule in self.rules.items()}, sorted(families().items())])

    def _actives(self, situation: Situation) -> list[Active]:
        cases = [case for rule in self.rules.values() for case in rule.cases]
        found = [active for case in cases if (active := _activate(case, situation, situation.target))]
        elsewhere = situation._replace(own=False, native=False)
        for target in situation.also:
            for case in cases:
                active = _activate(case, elsewhere, target)
                if active and (active.severity == "error" or (case.routine and case.select == "schema")):
                    found.append(active)
        return found

    def _schema_rules(self, situation: Situation, for_format: bool = False) -> SchemaRules:
        actives = [active for active in self.actives(situation) if active.case.select in ("schema", "root")]
        as_openapi = situation.field == "openapi" and apis()[situation.target.api].wire.get("schema-fields", False)
        return SchemaRules(
            [active for active in actives if active.case.formats or not for_format],
            strict=bool(situation.strict),
            as_openapi=as_openapi and not situation.also,
            keep_calls=for_format or bool(situation.also),
        )


def _activate(case: Case, situation: Situation, target: Target) -> Active | None:
    when, api = case.when, apis()[target.api]
    if target.api not in case.targets or (case.select == "body" and not situation.native):
        return None
    state = situation._asdict() | ({} if api.wire.get("schema-fields") else {"field": "json"})
    if any(key in when and when[key] != state[key] for key in _STANDING):
        return None
    if when.get("model-named") and not target.model:
        return None
    active = Active(case, case.severity, bool(case.fix))
    if case.profile and case.profile != situation.profile:
        active.severity, active.fixes = "note", False
    for key in ("model", "unless-model"):
        if key in when:
            family = families()[when[key]]
            holds = family.holds(target.model or api.default_model or "") == (key == "model")
            if target.model and not holds:
                return None
            if not target.model:
                active.severity = "warning" if active.severity == "error" else active.severity
                active.fixes &= holds
                scope = f"on {family.label}" if key == "model" else f"except on {family.label}"
                active.caveat = active.caveat or f" This holds {scope}; no model was named."
    return active


@cache
def builtin_specs() -> list[Object]:
    files = sorted(path for path in RULES.glob("*/*.yaml") if path.name != PROVIDER_FILE)
    return [spec for path in files for spec in parse_trusted(path.read_text("utf-8"))]


@cache
def builtin() -> Catalogue:
    return Catalogue(builtin_specs())


def load_catalogue(folders: list[str]) -> Catalogue:
    if not folders:
        return builtin()
    from toolport.engine.packs import with_packs

    return Catalogue(with_packs(builtin_specs(), folders))
