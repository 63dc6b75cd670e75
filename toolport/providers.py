"""Targets, model families and wire facts, from each provider's `provider.yaml`."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from toolport.errors import UsageError, chosen
from toolport.sources.yaml_text import parse_trusted
from toolport.values import Object

RULES = Path(__file__).parent / "rules"
PROVIDER_FILE = "provider.yaml"


@dataclass(frozen=True, eq=False)
class Api:
    name: str
    provider: str
    title: str
    default_model: str | None
    hosts: str
    wire: Object
    facts: Object  # the whole provider file

    def own_model(self, model: str | None) -> str | None:
        """A model's name as this API spells it, if it is this provider's. Gateways add prefixes and dots."""
        name = (model or "").rsplit("/", 1)[-1]
        if not (found := re.search(self.facts["model-names"], name)):
            return None
        name = name[found.start() :]
        return name.replace(".", "-") if self.facts.get("dashed-versions") else name

    def hosted_at(self, host: str) -> bool:
        return re.search(self.hosts, host) is not None


class Family(NamedTuple):
    label: str
    pattern: str

    def holds(self, model: str) -> bool:
        return re.search(self.pattern, model.lower().replace(".", "-")) is not None


class Target(NamedTuple):
    api: str
    model: str | None = None

    def __str__(self) -> str:
        return f"{self.api}:{self.model}" if self.model else self.api


@cache
def _provider_files() -> list[Object]:
    files = [parse_trusted(path.read_text("utf-8")) for path in RULES.glob(f"*/{PROVIDER_FILE}")]
    return sorted(files, key=lambda facts: facts["order"])


@cache
def apis() -> dict[str, Api]:
    return {
        name: Api(name, facts["provider"], api["title"], api.get("default-model"), api["hosts"], api["wire"], facts)
        for facts in _provider_files()
        for name, api in facts["apis"].items()
    }


@cache
def families() -> dict[str, Family]:
    groups = (facts.get("families", {}) for facts in _provider_files())
    return {name: Family(**family) for group in groups for name, family in group.items()}


def rules_date() -> str:
    return str(max(facts["checked"] for facts in _provider_files()))


def default_targets(dialect: str) -> list[Target]:
    """One target a provider, with the input's own API standing for its provider."""
    defaults = [facts["default-target"] for facts in _provider_files() if "default-target" in facts]
    own = apis()[dialect].provider
    return [Target(dialect if apis()[name].provider == own else name) for name in defaults]


def parse_target(text: str) -> Target:
    api, colon, model = text.partition(":")
    if colon and not model:
        raise UsageError(f"`{api}:` needs a model after the colon.")
    return Target(chosen("target", api, apis()), model or None)
