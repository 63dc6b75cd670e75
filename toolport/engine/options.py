"""The settings that every command shares, checked once."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from toolport.engine.catalogue import Catalogue, builtin, load_catalogue
from toolport.errors import chosen
from toolport.providers import Target, apis, default_targets, parse_target

PROFILES = ("default", "conservative")
SCHEMA_FIELDS = ("openapi", "json")


@dataclass(frozen=True)
class Options:
    catalogue: Catalogue = field(default_factory=builtin)
    targets: tuple[Target, ...] = ()
    source: str | None = None
    strict: bool | None = None
    gemini_schema: str | None = None
    profile: str = PROFILES[0]
    severity: dict[str, str] = field(default_factory=dict)  # by rule id
    models: dict[str, str] = field(default_factory=dict)  # by API, for targets that name none

    def targets_for(self, dialect: str) -> list[Target]:
        return list(self.targets or default_targets(dialect))


def make_options(
    *,
    targets: Iterable[str] = (),
    source: str | None = None,
    strict: bool | None = None,
    gemini_schema: str | None = None,
    profile: str | None = None,
    rules: Iterable[str] = (),
) -> Options:
    return Options(
        catalogue=load_catalogue(list(rules)),
        targets=tuple(dict.fromkeys(map(parse_target, targets))),
        source=source and chosen("dialect", source, apis()),
        strict=strict,
        gemini_schema=gemini_schema and chosen("Gemini schema field", gemini_schema, SCHEMA_FIELDS),
        profile=chosen("profile", profile or PROFILES[0], PROFILES),
    )
