"""A team's own rule files: checked against the published schema, then laid over the built-in rules."""

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from toolport.engine.checks.fields import FIELD_CHECKS, GROUP_CHECKS
from toolport.engine.checks.schemas import SCHEMA_CHECKS
from toolport.engine.checks.toolset import REQUEST_MEASURES
from toolport.engine.fixes.request_table import BODY_FIXES, REQUEST_FIXES
from toolport.engine.fixes.schema_table import SCHEMA_FIXES
from toolport.engine.replies import REPLY_CHECKS
from toolport.engine.request_scan import REQUEST_CHECKS
from toolport.engine.rule import Case, Rule
from toolport.engine.selectors import SELECTORS
from toolport.errors import InputError, unknown
from toolport.providers import PROVIDER_FILE, families
from toolport.schema.measures import MEASURES
from toolport.sources.entry import Entry
from toolport.sources.files import read_file
from toolport.values import Json, Object, printable, quote, step

SCHEMA = Path(__file__).parent.parent / "schemas" / "rules.schema.json"
_NEEDED = ("summary", "advice", "evidence")
_NEEDED_IN_A_CASE = ("targets", "select", "check", "severity")
_PATTERN_CHECKS = ("matches", "avoids", "members-avoid", "property-names")
# These suit any check. Every other fix is written for the checks that a built-in rule pairs it with.
_GENERAL_FIXES = {
    "schema": ("describe", "remove", "to-json-text"),
    "root": ("describe", "remove"),
    "tool": ("drop-tool", "relax"),
    "settings": ("drop-setting",),
    "choice": ("drop-choice",),
}
_RENAMING_CHECKS = ("matches", "avoids", "max-length")


def vocabulary(select: str) -> tuple[list[str], list[str]]:
    """The checks and the fixes that go with a selector."""
    if select in ("schema", "root"):
        return [*FIELD_CHECKS, *SCHEMA_CHECKS], [*SCHEMA_FIXES]
    if select == "body":
        return [*FIELD_CHECKS, *GROUP_CHECKS], [*BODY_FIXES]
    if select in SELECTORS or select == "request":
        return [*(FIELD_CHECKS if select in SELECTORS else REQUEST_CHECKS)], [*REQUEST_FIXES]
    return [*REPLY_CHECKS] if select == "reply" else ["duplicate-keys"], []


@cache
def _validator() -> Any:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(json.loads(SCHEMA.read_text("utf-8")))


def with_packs(builtin: list[Object], folders: list[str]) -> list[Object]:
    """A rule with a known id changes the keys that it gives; any other is new."""
    specs = {spec["id"]: spec for spec in builtin}
    pairs = {(case.select, case.check, case.fix): case for spec in builtin for case in Rule(spec).cases}
    for folder in folders:
        for entry in _entries(folder):
            _check_shape(entry)
            for index, spec in enumerate(entry.value):
                merged = _overlaid(specs.get(spec["id"], {}), spec)
                if fault := next(_faults(merged, specs, pairs), None):
                    raise entry.error(fault[0], f"/{index}{fault[1]}")
                specs[spec["id"]] = merged
    return list(specs.values())


def _entries(folder: str) -> Iterator[Entry]:
    root = Path(folder)
    paths = [root] if root.is_file() else sorted(path for path in root.rglob("*.y*ml") if path.name != PROVIDER_FILE)
    if not paths:
        raise InputError("No rule files (*.yaml) are here." if root.is_dir() else "No such folder of rules.", folder)
    for path in paths:
        if not (entries := list(read_file(str(path)))):
            raise InputError("This rule file is empty. Restore it, or remove it.", str(path))
        for entry in entries:
            if isinstance(entry, InputError):
                raise entry
            if entry.duplicates:
                raise entry.error("This key is given twice.", entry.duplicates[0])
            yield entry


def _check_shape(entry: Entry) -> None:
    from jsonschema.exceptions import best_match

    if not isinstance(entry.value, list):
        raise entry.error("A rule file is a list of rules, each beginning with `- id:`.")
    if error := best_match(_validator().iter_errors(entry.value)):
        pointer, reason = "".join(map(step, error.absolute_path)), f"Malformed rule: {printable(error.message[:200])}."
        if error.validator == "additionalProperties" and isinstance(error.instance, dict):
            known = error.schema.get("properties", {})
            key = next(key for key in error.instance if key not in known)
            pointer, reason = pointer + step(key), unknown("key", key, known)
        elif error.validator == "enum":
            reason = unknown("value", error.instance, map(str, error.validator_value))
        elif error.instance is None and error.path:
            reason = f"{quote(error.path[-1])} has no value."
        elif error.validator == "pattern":
            reason = f"Expected {error.schema['description']}, not {quote(error.instance)}."
        raise entry.error(reason, pointer)


def _overlaid(base: Object, spec: Object) -> Object:
    """What the team gives wins in every case of the rule, too. Its text may hold no control characters."""

    def tidied(part: Object) -> Object:
        return part | {
            key: printable(" ".join(part[key].split())) for key in ("summary", "message", "advice") if key in part
        }

    spec = tidied(spec) | ({"cases": list(map(tidied, spec["cases"]))} if "cases" in spec else {})
    merged = base | spec
    if "cases" in base and "cases" not in spec:
        given = spec.keys() - {"when"}
        merged["cases"] = [{key: value for key, value in case.items() if key not in given} for case in base["cases"]]
    if base and "evidence" not in spec and spec.keys() & {"check", "severity", "cases"}:
        merged["evidence"] = [{"basis": "team"}]  # the provider's evidence was for another limit
    return merged


def _faults(spec: Object, known: Object, pairs: dict[tuple[str, str, str], Case]) -> Iterator[tuple[str, str]]:
    cases = [spec | case for case in spec.get("cases", [{}])]
    missing = [key for key in _NEEDED if key not in spec]
    missing += [key for key in _NEEDED_IN_A_CASE if any(key not in case for case in cases)]
    if missing:
        near = unknown("rule", spec["id"], known)
        is_override = "Did you" in near and "select" in missing
        hint = f" To change a built-in rule, use its id. {near.partition('. ')[2]}" if is_override else ""
        yield f"A new rule needs {', '.join(f'`{key}`' for key in missing)}.{hint}", ""
        return
    for index, case in enumerate(Rule(spec).cases):
        place = f"/cases/{index}" if "cases" in spec else ""
        yield from ((reason, place + step(key)) for reason, key in _case_faults(case, pairs))


def _case_faults(case: Case, pairs: dict[tuple[str, str, str], Case]) -> Iterator[tuple[str, str]]:
    checks, fixes = vocabulary(case.select)
    if case.check not in checks:
        yield unknown(f"check for `select: {case.select}`:", case.check, checks), "check"
    if case.check == "limit":
        measures = {"request": REQUEST_MEASURES, "reply": ["arguments-bytes"]}.get(case.select, list(MEASURES))
        yield from ((unknown("measure", name, measures), "check") for name in case.argument if name not in measures)
    if case.check in _PATTERN_CHECKS:
        yield from ((reason, "check") for reason in _pattern_faults(case.argument))
    if case.select == "body" and not case.paths:
        yield "`select: body` needs a `path`.", "select"
    for key in ("model", "unless-model"):
        if key in case.when and case.when[key] not in families():
            yield unknown("model family", case.when[key], families()), "when"
    if case.fix and case.fix not in fixes:
        yield unknown(f"fix for `select: {case.select}`:", case.fix, fixes), "fix"
    elif case.fix:
        twin = pairs.get((case.select, case.check, case.fix))
        renames = case.fix == "rename" and case.select == "tool" and case.check in _RENAMING_CHECKS
        is_general = case.fix in _GENERAL_FIXES.get(case.select, ()) and case.fix_argument is None
        if not (twin or is_general or renames) or (case.fix == "rename" and list(case.argument) != ["name"]):
            yield f"The fix `{case.fix}` does not go with the check `{case.check}`.", "fix"


def _pattern_faults(argument: Json) -> Iterator[str]:
    for pattern in argument.values() if isinstance(argument, dict) else [argument]:
        try:
            re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            yield f"Not a regular expression: {printable(str(error))}."
