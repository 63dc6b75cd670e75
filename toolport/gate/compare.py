"""What is new, worse or fixed, against a baseline."""

from dataclasses import field
from typing import NamedTuple

from toolport.catalogue.catalogue import Catalogue
from toolport.findings import Finding, Level
from toolport.gate.baseline import Baseline
from toolport.gate.occurrences import Occurrence
from toolport.gate.state import FileState, Key, Problem, how_worse
from toolport.gate.survey import Survey
from toolport.gate.tally import Tally
from toolport.record import record
from toolport.sources.entry import Entry
from toolport.sources.origin import is_file_path
from toolport.values import digest


@record(frozen=True)
class Regression:
    finding: Finding
    entry: Entry
    reason: str  # empty for a plain new finding
    fingerprint: str
    newer_rules: bool = False  # the tool is as it was; the rules are not


@record(frozen=True)
class Fixed:
    path: str
    key: Key
    count: int


@record()
class Comparison:
    regressions: list[Regression] = field(default_factory=list)
    fixed: list[Fixed] = field(default_factory=list)
    known: int = 0
    unlisted: int = 0  # regressions that are counted, but too many to keep
    below_level: int = 0  # warnings, and losses, that do not fail this run
    guessed_in: set[str] = field(default_factory=set)  # files where nothing tells the new findings from the old


class _Worsening(NamedTuple):
    reason: str
    total: int  # how many of the problem's findings are regressions
    listed: list[Occurrence]
    is_guess: bool = False


def compare(survey: Survey, baseline: Baseline | None, catalogue: Catalogue) -> Comparison:
    """The survey was made with the catalogue. Its fingerprint takes every rule, so only a regression asks for it."""
    result = Comparison()
    old_files = baseline.files if baseline else {}
    for name, state in survey.files.items():
        old = old_files.get(name, FileState())
        olds, news = _matched(old, state)
        for new in news:
            worsening = None
            if _can_fail(new.problem, survey.level, has_baseline=baseline is not None):
                worsening = _worsening(new, survey.level)
            if worsening:
                is_as_before = name in old_files and _is_unedited(new.key.tool, old, state)
                newer_rules = is_as_before and baseline is not None and baseline.rules != catalogue.fingerprint
                _add_regressions(result, name, new, worsening, newer_rules=newer_rules)
            elif new.before:
                result.known += new.problem.count
            else:
                result.below_level += new.problem.count
        result.fixed.extend(_fixed(name, olds, state, survey.level))
    return result


def _matched(old: FileState, new: FileState) -> tuple[list[Tally], list[Tally]]:
    if not old.problems:
        return [], [Tally(key, problem) for key, problem in new.problems.items()]
    from toolport.gate.moves import match_problems

    return match_problems(old, new)


def _can_fail(problem: Problem, level: Level, *, has_baseline: bool) -> bool:
    """Against a baseline, a new loss fails whatever its severity."""
    if problem.fails(level):
        return True
    return has_baseline and problem.is_loss and level != "never"


def _worsening(new: Tally, level: Level) -> _Worsening | None:
    now = new.problem
    if new.before is None:
        reason = "" if now.fails(level) else f"new loss: {now.outcome}"
        return _Worsening(reason, now.count, now.occurrences.in_order())
    before = new.before.problem
    reason = how_worse(before, now)
    if not reason and not new.unmatched:
        return None
    newest = now.occurrences.newest_first(before.marks)
    if not reason:
        is_guess = bool(now.marks) and len(before.marks) < before.count
        return _Worsening(f"was {new.matched:,}, now {now.count:,}", new.unmatched, newest[: new.unmatched], is_guess)
    worse = [occurrence for occurrence in newest if how_worse(before, occurrence.finding)]
    if len(worse) in (0, len(newest)):
        return _Worsening(reason, now.count, newest)
    others = [occurrence for occurrence in newest if not how_worse(before, occurrence.finding)]
    total = max(len(worse), new.unmatched)
    return _Worsening(reason, total, [*worse, *others][:total])


def _is_unedited(tool: str, old: FileState, new: FileState) -> bool:
    """Whether the tool's schema is as it was. A problem with no tool depends on them all."""
    if tool:
        return old.shapes.get(tool) == new.shapes.get(tool)
    return old.shapes == new.shapes


def _add_regressions(result: Comparison, name: str, new: Tally, worsening: _Worsening, *, newer_rules: bool) -> None:
    result.known += new.problem.count - worsening.total
    result.unlisted += worsening.total - len(worsening.listed)
    if worsening.is_guess:
        result.guessed_in.add(name)
    for occurrence in sorted(worsening.listed, key=lambda occurrence: occurrence.number):
        regression = Regression(
            occurrence.finding,
            occurrence.entry,
            reason=worsening.reason,
            fingerprint=digest([name, *new.key, occurrence.number], 20),
            newer_rules=newer_rules,
        )
        result.regressions.append(regression)


def _fixed(name: str, olds: list[Tally], state: FileState, level: Level) -> list[Fixed]:
    return [
        Fixed(name, old.key, old.unmatched)
        for old in olds
        if old.unmatched and old.key.target in state.targets and old.problem.is_tracked(level)
    ]


def updated(baseline: Baseline, survey: Survey) -> dict[str, FileState]:
    """What this run found, and what the baseline holds on files and targets that it did not look at."""
    files = {
        name: state
        for name, state in baseline.files.items()
        if not is_file_path(name) or (survey.folder / name).exists()
    }
    for name, state in survey.files.items():
        others = files.get(name, FileState())
        kept = {key: problem for key, problem in others.problems.items() if key.target not in state.targets}
        parameters = {key.tool: others.parameters[key.tool] for key in kept if key.tool in others.parameters}
        files[name] = FileState(state.shapes, kept | state.problems, parameters=parameters | state.parameters)
    return files
