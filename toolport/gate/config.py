"""`toolport.toml`, or `[tool.toolport]` in `pyproject.toml`."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NoReturn

from toolport.engine.options import PROFILES, SCHEMA_FIELDS
from toolport.errors import InputError, UsageError, unknown
from toolport.findings import LEVELS, SEVERITIES, Finding
from toolport.providers import apis, parse_target
from toolport.sources.files import read_whole
from toolport.sources.json_text import INVISIBLE_SPACE, NOT_A_PLAIN_SPACE
from toolport.values import Json, Object, mapping, printable

_IGNORE_KEYS = ("rule", "tool", "path", "target", "reason")


def _texts(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _table(value: Json) -> bool:
    return isinstance(value, dict) and _texts(list(value.values()))


_TEXT: tuple[str, Callable[[Json], bool]] = ("a string", lambda value: isinstance(value, str))
_TEXTS: tuple[str, Callable[[Json], bool]] = (
    "a list of strings",
    lambda value: isinstance(value, str) or _texts(value),
)
_SHAPES = {
    **dict.fromkeys(("paths", "targets", "rules"), _TEXTS),
    **dict.fromkeys(("from", "gemini-schema", "profile", "fail-on", "baseline"), _TEXT),
    **dict.fromkeys(("models", "severity"), ("a table of strings", _table)),
    "strict": ("true or false", lambda value: isinstance(value, bool)),
    "ignore": ("a list of tables of strings", lambda value: isinstance(value, list) and all(map(_table, value))),
}


@dataclass(frozen=True, eq=False)
class Ignore:
    """Each field that is given must match. `*` and `?` are wildcards."""

    reason: str
    rule: str | None = None
    tool: str | None = None
    path: str | None = None
    target: str | None = None

    def covers(self, path: str) -> bool:
        return self.path is None or any(_like(path, glob) for glob in (self.path, f"{self.path.rstrip('/')}/*"))

    def matches(self, finding: Finding, path: str) -> bool:
        pairs = ((finding.rule, self.rule), (finding.tool or "", self.tool), (finding.target, self.target))
        return all(glob is None or _like(text, glob) for text, glob in pairs) and self.covers(path)

    def __str__(self) -> str:
        return ", ".join(f"{key} {printable(value)}" for key in _IGNORE_KEYS[:-1] if (value := getattr(self, key)))


def _like(text: str, glob: str) -> bool:
    glob = glob.removeprefix("./")
    return text == glob or fnmatchcase(text, glob) or fnmatchcase(text, glob.replace("**/", ""))


@dataclass
class Config:
    path: Path | None = None
    text: str = ""
    values: Object = field(default_factory=dict)
    ignores: list[Ignore] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    def listed(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        return [value] if isinstance(value, str) else value

    def paths(self, key: str) -> list[str]:
        """A setting's paths, which are relative to the file, as seen from the working folder."""
        return [os.path.relpath(self.folder / path) for path in self.listed(key)]

    def refuse(self, reason: str, near: str) -> NoReturn:
        """TOML parsers keep no positions, so the line is that of the first mention."""
        start = max(self.text.find("tool.toolport"), 0)
        found = re.compile(rf"(?<![\w/-]){re.escape(near)}(?![\w/-])").search(self.text, start)
        line = self.text.count("\n", 0, found.start()) + 1 if found else None
        raise InputError(reason, str(self.path), line)

    def check_rule_ids(self, known: Iterable[str]) -> None:
        ids = list(known)
        for name in (*self.values.get("severity", ()), *(ignore.rule for ignore in self.ignores if ignore.rule)):
            if not any(_like(rule, name) for rule in ids) or (
                name in self.values.get("severity", ()) and name not in ids
            ):
                self.refuse(unknown("rule", name, ids), name)


def project_folders() -> list[Path]:
    """The working folder and those above it, as far as the repository's root."""
    folders = [Path.cwd(), *Path.cwd().parents]
    return next((folders[: index + 1] for index, folder in enumerate(folders) if (folder / ".git").exists()), folders)


def load_config(named: str | None) -> Config:
    if named:
        return _read(Path(named), required=True) or Config(Path(named))
    for folder in project_folders():
        for name in ("toolport.toml", "pyproject.toml"):
            if (folder / name).is_file() and (config := _read(Path(os.path.relpath(folder / name)))):
                return config
    return Config()


def _read(path: Path, required: bool = False) -> Config | None:
    is_shared = path.name == "pyproject.toml"
    if is_shared and not required and b"toolport" not in path.read_bytes().replace(b"\0", b""):
        return None  # another tool's file is not ours to judge
    import tomllib

    text = read_whole(str(path))
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r" \(at line (\d+), column (\d+)\)", str(error))
        reason = printable(str(error).replace(place[0], "") if place else str(error))
        is_space = place and INVISIBLE_SPACE.match(text.split("\n")[int(place[1]) - 1], int(place[2]) - 1)
        reason = NOT_A_PLAIN_SPACE if is_space else f"Not valid TOML: {reason}."
        raise InputError(reason, str(path), *map(int, place.groups() if place else ())) from None
    values = mapping(document.get("tool")).get("toolport", None if is_shared else document)
    if values is None:
        return None
    config = Config(path, text)
    for key, value in mapping(values).items():
        name = key.replace("_", "-")
        if name not in _SHAPES:
            config.refuse(unknown("key", key, _SHAPES), key)
        if not _SHAPES[name][1](value):
            config.refuse(f"`{name}` must be {_SHAPES[name][0]}.", key)
        config.values[name] = value
    _check_values(config)
    return config


def _check_values(config: Config) -> None:
    values = config.values
    choices = {"from": apis(), "gemini-schema": SCHEMA_FIELDS, "profile": PROFILES, "fail-on": LEVELS}
    named = [(key, values[key], known) for key, known in choices.items() if key in values]
    named += [("severity", severity, SEVERITIES) for severity in values.get("severity", {}).values()]
    named += [("target", api, apis()) for api in values.get("models", ())]
    named += [("key", key, _IGNORE_KEYS) for ignore in values.get("ignore", ()) for key in ignore]
    for what, name, known in named:
        if name not in known:
            config.refuse(unknown(what, name, known), name)
    for target in config.listed("targets"):
        try:
            parse_target(target)
        except UsageError as error:
            config.refuse(str(error), target)
    for ignore in values.get("ignore", ()):
        if not ignore.get("reason", "").strip() or len(ignore) < 2:
            reason = "An ignore needs a `reason`, and at least one of `rule`, `tool`, `path` and `target`."
            config.refuse(reason, next(iter(ignore.values()), "ignore"))
        config.ignores.append(Ignore(**ignore))
