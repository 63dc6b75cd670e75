"""The gate's result, in each format that CI systems read."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote as percent_encoded

from toolport.engine.rule import Rule
from toolport.errors import InputError
from toolport.gate.compare import Comparison, Fixed, Regression
from toolport.providers import rules_date
from toolport.reports import markdown
from toolport.reports.page import Block, Bullets, Fold, Heading, evidence_links, place_of, quoted_place, strong
from toolport.reports.records import FORMAT, finding_record
from toolport.values import Object, counted, dumps, printable, quote
from toolport.version import __version__

_COMMENT_CHARACTERS = 60_000  # GitHub's limit on a comment is 65,536
_SHOWN = 20


@dataclass
class GateResult:
    comparison: Comparison
    rules: dict[str, Rule]
    files: list[str]
    compared_with: str | None = None
    shrink_command: str | None = None
    ignored: int = 0
    notices: list[str] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.comparison.regressions and not self.errors

    @property
    def regressions(self) -> list[Regression]:
        def order(regression: Regression) -> tuple[object, ...]:
            return regression.entry.path, *(part or 0 for part in regression.entry.locate(regression.finding.pointer))

        return sorted(self.comparison.regressions, key=order)

    def summary(self) -> str:
        comparison = self.comparison
        noun = "regression" if self.compared_with else "failing finding"
        against = f" against {quote(self.compared_with, 400)}" if self.compared_with else ""
        counts = {
            "known": comparison.known,
            "fixed": sum(fixed.count for fixed in comparison.fixed),
            "below the failing level": comparison.below_level,
            "ignored": self.ignored,
            "unreadable": len(self.errors),
        }
        others = "".join(f", {count:,} {label}" for label, count in counts.items() if count)
        found = counted(len(comparison.regressions), noun)
        return (
            f"{'Passed' if self.passed else 'Failed'}: {found} in {counted(len(self.files), 'file')}{against}{others}."
        )


def _said(regression: Regression) -> str:
    finding = regression.finding
    labels = [finding.target, *([f"tool {quote(finding.tool)}"] if finding.tool else [])]
    labels += [regression.reason] if regression.reason else []
    labels += ["from newer rules"] if regression.newer_rules else []
    return f"{finding.message} {finding.fix} ({'; '.join(labels)})"


def _fixed(fixed: Fixed) -> str:
    tool = f" in {quote(fixed.key.tool)}" if fixed.key.tool else ""
    return f"{quote(fixed.key.rule)}{tool}" + (f" at {quote(fixed.key.where)}" if fixed.key.where else "")


def _fixed_lines(result: GateResult) -> list[str]:
    lines = [f"{printable(fixed.path)}: fixed {_fixed(fixed)}" for fixed in result.comparison.fixed]
    return lines + (
        [f"To shrink the baseline, run: {result.shrink_command}"] if lines and result.shrink_command else []
    )


def as_text(result: GateResult) -> str:
    lines = [
        f"{printable(place_of(r.entry, r.finding.pointer))}: {r.finding.severity} {r.finding.rule} {_said(r)}"
        for r in result.regressions
    ]
    return "".join(f"{line}\n" for line in lines + _fixed_lines(result))


def _from_workspace(path: str) -> str:
    """CI systems want paths from the repository's root."""
    is_file = not path.startswith(("<", "python:"))
    return Path(os.path.relpath(path, os.environ.get("GITHUB_WORKSPACE") or ".")).as_posix() if is_file else path


def _annotation(level: str, message: str, **properties: object) -> str:
    def data(text: str) -> str:
        return printable(text).replace("%", "%25")

    escaped = (
        f"{key}={data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
        if value
    )
    return f"::{level} {','.join(escaped)}::{data(message)}\n"


def as_github(result: GateResult) -> str:
    lines = [
        _annotation(
            "error",
            error.reason,
            file=error.path and _from_workspace(error.path),
            line=error.line,
            col=error.column,
            title="toolport",
        )
        for error in result.errors
    ]
    for regression in result.regressions:
        finding = regression.finding
        line, column = regression.entry.locate(finding.pointer)
        file = _from_workspace(regression.entry.path) if line else None
        level = "error" if finding.severity == "error" else "warning"
        lines.append(_annotation(level, _said(regression), file=file, line=line, col=column, title=finding.rule))
    return "".join(lines + [_annotation("notice", line, title="toolport") for line in _fixed_lines(result)])


def _sarif_rule(rule: Rule) -> Object:
    url = next((item["url"] for item in rule.evidence if "url" in item), None)
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.summary},
        "help": {
            "text": rule.advice,
            "markdown": markdown.render([rule.advice, f"Evidence: {evidence_links(rule.evidence)}"]),
        },
        **({"helpUri": url} if url else {}),
    }


def _sarif_result(regression: Regression, rule_ids: list[str]) -> Object:
    finding = regression.finding
    line, column = regression.entry.locate(finding.pointer)
    place: Object = {
        "artifactLocation": {"uri": percent_encoded(_from_workspace(regression.entry.path), errors="replace")}
    }
    place |= {"region": {"startLine": line, "startColumn": column}} if line else {}
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_ids.index(finding.rule),
        "level": finding.severity,
        "message": {"text": _said(regression).replace("[", "\\[").replace("]", "\\]")},  # SARIF reads [a](b) as a link
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"toolport/v1": regression.fingerprint},
    }


def as_sarif(result: GateResult) -> str:
    rule_ids = sorted({regression.finding.rule for regression in result.regressions})
    problems = [{"level": "error", "message": {"text": str(error)}} for error in result.errors]
    run = {
        "tool": {
            "driver": {
                "name": "toolport",
                "version": __version__,
                "rules": [_sarif_rule(result.rules[id_]) for id_ in rule_ids],
            }
        },
        "invocations": [{"executionSuccessful": not problems, "toolExecutionNotifications": problems}],
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(regression, rule_ids) for regression in result.regressions],
    }
    return dumps({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}) + "\n"


def as_junit(result: GateResult) -> str:
    from xml.etree import ElementTree

    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="toolport")

    def case(path: str, name: str) -> ElementTree.Element:
        return ElementTree.SubElement(
            suite, "testcase", classname=printable(path), name=printable(name), file=printable(path)
        )

    for regression in result.regressions:
        finding, place = regression.finding, printable(place_of(regression.entry, regression.finding.pointer))
        element = case(regression.entry.path, f"{finding.rule} on {finding.target} at {finding.pointer}")
        failure = ElementTree.SubElement(element, "failure", message=finding.message, type=finding.severity)
        failure.text = f"{place}: {_said(regression)}"
    for error in result.errors:
        ElementTree.SubElement(case(error.path, "readable"), "error", message=printable(str(error)))
    failed = {regression.entry.path for regression in result.comparison.regressions}
    for path in result.files:
        if path not in failed:
            case(path, "portable")
    for element in (suites, suite):
        element.attrib |= {
            "tests": str(len(suite)),
            "failures": str(len(result.comparison.regressions)),
            "errors": str(len(result.errors)),
        }
    ElementTree.indent(suites)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(suites, encoding="unicode") + "\n"


def as_json(result: GateResult) -> str:
    findings = [
        {"path": r.entry.path, "target": r.finding.target}
        | finding_record(r.finding, r.entry)
        | {"reason": r.reason or "new", "newer_rules": r.newer_rules, "fingerprint": r.fingerprint}
        for r in result.regressions
    ]
    report = {
        "format": FORMAT,
        "rules_date": rules_date(),
        "passed": result.passed,
        "findings": findings,
        "fixed": [
            {"path": fixed.path, **fixed.key._asdict(), "count": fixed.count} for fixed in result.comparison.fixed
        ],
        "known": result.comparison.known,
        "ignored": result.ignored,
        "notices": result.notices,
        "errors": [str(error) for error in result.errors],
    }
    return dumps(report) + "\n"


def _listing(heading: str, items: list[str], room: int) -> list[Block]:
    kept: list[str] = []
    for item in items:
        if (room := room - int(len(item) * 1.2) - 10) > 0:
            kept.append(item)
    blocks: list[Block] = [Heading(3, heading), Bullets(kept[:_SHOWN])] if items else []
    blocks += [Fold(f"{len(kept) - _SHOWN:,} more", [Bullets(kept[_SHOWN:])])] if len(kept) > _SHOWN else []
    return blocks + (
        [f"And {len(items) - len(kept):,} more; run `toolport check` to see them all."]
        if len(kept) < len(items)
        else []
    )


def as_markdown(result: GateResult) -> str:
    new = [
        f"{strong(r.finding.severity)} `{r.finding.rule}` at {quoted_place(r.entry, r.finding.pointer)}: {_said(r)}"
        for r in sorted(result.regressions, key=lambda r: r.finding.severity != "error")
    ]
    fixed = [f"{quote(fixed.path, 400)}: {_fixed(fixed)}" for fixed in result.comparison.fixed]
    blocks: list[Block] = [Heading(2, "toolport check"), result.summary()]
    blocks += _listing("New", new, _COMMENT_CHARACTERS * 6 // 10)
    blocks += _listing("Unreadable", [quote(str(error), 600) for error in result.errors], _COMMENT_CHARACTERS // 10)
    blocks += _listing("Fixed", fixed, _COMMENT_CHARACTERS // 10)
    blocks += (
        [f"To shrink the baseline, run {quote(result.shrink_command, 2000)}."]
        if fixed and result.shrink_command
        else []
    )
    blocks += _listing("Notices", [quote(notice, 600) for notice in result.notices], _COMMENT_CHARACTERS // 10)
    return markdown.render(blocks)


GATE_FORMATS: dict[str, Callable[[GateResult], str]] = {
    "text": as_text,
    "github": as_github,
    "sarif": as_sarif,
    "junit": as_junit,
    "markdown": as_markdown,
    "json": as_json,
}
