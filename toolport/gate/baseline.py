"""The baseline file: known problems, sorted, one to a line, made to be committed and reviewed."""

from dataclasses import dataclass, field
from pathlib import Path

from toolport.errors import InputError
from toolport.findings import OUTCOMES, SEVERITIES, VERDICTS
from toolport.gate.survey import FileState, Key, Problem
from toolport.sources.entry import Entry
from toolport.sources.files import read_whole
from toolport.sources.json_text import parse_json
from toolport.values import Json, Object, dumps, mapping, step, type_name

FORMAT = 1
DEFAULT_NAME = "toolport-baseline.json"
_OMITTED: Object = {"tool": "", "outcome": None, "verdict": "ship", "excess": 0, "count": 1, "routine": False}
_ALLOWED = {"severity": SEVERITIES, "outcome": OUTCOMES, "verdict": VERDICTS}


@dataclass
class Baseline:
    files: dict[str, FileState] = field(default_factory=dict)
    rules: str = ""  # the fingerprint of the rules that it was made with
    rules_date: str = ""


def render(baseline: Baseline) -> str:
    def block(opener: str, lines: list[str], closer: str, indent: str) -> str:
        return opener + ",".join(f"\n{indent}  {line}" for line in lines) + (f"\n{indent}" if lines else "") + closer

    files = []
    for name, state in sorted(baseline.files.items()):
        findings = [dumps(_record(key, problem), None) for key, problem in sorted(state.problems.items())]
        shapes = [f"{dumps(tool)}: {dumps(shape)}" for tool, shape in sorted(state.shapes.items())]
        parts = [block('"findings": [', findings, "]", " " * 6), block('"schemas": {', shapes, "}", " " * 6)]
        files.append(block(f"{dumps(name)}: {{", parts, "}", " " * 4))
    rules = dumps({"date": baseline.rules_date, "fingerprint": baseline.rules}, None)
    return block("{", [f'"format": {FORMAT}', f'"rules": {rules}', block('"files": {', files, "}", "  ")], "}\n", "")


def _record(key: Key, problem: Problem) -> Object:
    record = key._asdict() | {name: getattr(problem, name) for name in ("severity", *list(_OMITTED)[1:])}
    return {name: value for name, value in record.items() if name not in _OMITTED or value != _OMITTED[name]}


def read(path: Path) -> Baseline:
    entries = parse_json(read_whole(str(path)), str(path))
    value = mapping(entries[0].value) if len(entries) == 1 else {}
    version = value.get("format")
    if type_name(version) == "integer" and value["format"] > FORMAT:
        raise entries[0].error(f"A newer toolport wrote this baseline (format {version}). Upgrade to read it.")
    if not isinstance(value.get("files"), dict):
        raise InputError("This is not a toolport baseline. To start one here, remove the file first.", str(path))
    if type_name(version) != "integer":
        raise entries[0].error("A baseline's `format` is a whole number. Restore it from version control.", "/format")
    rules = mapping(value.get("rules"))
    files = {name: _state(state, entries[0], f"/files{step(name)}") for name, state in value["files"].items()}
    return Baseline(files, str(rules.get("fingerprint", "")), str(rules.get("date", "")))


def _state(value: Json, entry: Entry, pointer: str) -> FileState:
    if not isinstance(mapping(value).get("findings"), list) or not isinstance(value.get("schemas"), dict):
        raise entry.error("A file in a baseline needs `findings` and `schemas`.", pointer)
    state = FileState({name: str(shape) for name, shape in value["schemas"].items()})
    for index, written in enumerate(value["findings"]):
        record = _OMITTED | mapping(written)
        is_sound = (
            all(isinstance(record.get(name), str) for name in Key._fields)
            and all(record.get(name, "") in allowed for name, allowed in _ALLOWED.items())
            and all(type(record[name]) is int for name in ("excess", "count"))
        )
        if not is_sound:
            raise entry.error(
                "This baseline entry is damaged. Restore it from version control.", f"{pointer}/findings/{index}"
            )
        problem = Problem(record["severity"], **{name: record[name] for name in list(_OMITTED)[1:]})
        state.problems[Key(*(record[name] for name in Key._fields))] = problem
    return state
