"""A run of the gate, stage by stage: settle the options, survey the inputs, then compare or record."""

import os
from dataclasses import replace
from pathlib import Path

from toolport.config.file import Config, load_config
from toolport.config.flags import Flags, combined_options, paths_to_read
from toolport.discovery.inputs import Inputs, Listener, required_inputs
from toolport.discovery.live import LiveSources
from toolport.engine.options import Options
from toolport.engine.port import port_all
from toolport.errors import UsageError, chosen
from toolport.findings import LEVELS, Level
from toolport.gate import baseline as baselines
from toolport.gate.baseline import Baseline
from toolport.gate.compare import Comparison, compare, updated
from toolport.gate.reference import BaselineFile, find_baseline
from toolport.gate.result import BaselineUpdate, GateResult
from toolport.gate.survey import Survey
from toolport.record import record
from toolport.targets import rules_date
from toolport.values import quote


@record(frozen=True, kw_only=True)
class CheckArguments:
    paths: list[str]
    default_path: str | None
    targets: list[str]
    baseline: str | None
    update_baseline: bool
    against: str | None
    fail_on: str | None
    flags: Flags
    live: LiveSources
    shrink_command: str  # how this user would update the baseline


@record(frozen=True)
class _Run:
    config: Config
    level: Level
    options: Options
    inputs: Inputs


def run_gate(arguments: CheckArguments, listener: Listener) -> GateResult | BaselineUpdate:
    run = _prepare(arguments, listener)
    if arguments.against is not None and not run.inputs.paths:
        return _against_snapshot(run, arguments.against)
    if arguments.against is not None:
        return _against_commit(run, arguments.against)
    file = find_baseline(arguments.baseline, run.config, may_be_new=arguments.update_baseline)
    if arguments.update_baseline:
        return _update_baseline(run, file)
    return _against_baseline(run, file, arguments.shrink_command)


def _prepare(arguments: CheckArguments, listener: Listener) -> _Run:
    uses_baseline = arguments.baseline or arguments.update_baseline
    if arguments.against is not None and (uses_baseline or "-" in arguments.paths):
        raise UsageError("--against compares files in git, or a snapshot. It does not go with a baseline or stdin.")
    config = load_config(arguments.flags.config)
    level = chosen("level", arguments.fail_on or config.values.get("fail-on", "error"), LEVELS)
    options = combined_options(arguments.flags, config, targets=arguments.targets)
    options = replace(options, with_routine=level == "warning")
    paths = paths_to_read(arguments.paths, arguments.live, config, default=arguments.default_path)
    inputs = required_inputs(paths, arguments.live, sources=options.sources, listener=listener)
    return _Run(config, level, options, inputs)


def _against_commit(run: _Run, ref: str) -> GateResult:
    from toolport.gate.past import Past, find_commit
    from toolport.gate.renames import with_moves_followed
    from toolport.gate.snapshots import with_snapshots_followed

    commit = find_commit(ref, near=run.inputs.paths[0])
    past = Past(commit, run.config, run.level, run.options)
    past.read_scope(run.inputs)
    survey = _survey(run, commit.root, past.baseline)
    past.read_origins(survey)
    known = with_snapshots_followed(with_moves_followed(past.baseline, survey), survey)
    _complain_of_vanished(known, survey, run.inputs, deleting_is_fine=True)
    return _result(run, survey, known, compared_with=ref, shrink_command=None)


def _against_snapshot(run: _Run, against: str) -> GateResult:
    """`against` is FILE or GIT_REF:FILE."""
    from toolport.gate.past import find_commit, read_snapshot
    from toolport.gate.snapshots import needs_snapshot, stale_notices, with_snapshots_followed

    folder = Path()
    past = Survey(folder, run.config, run.level, with_shapes=True)
    ref, _, path = against.partition(":")
    if os.path.exists(against):  # noqa: PTH110  (it takes any text)
        path = against
        saved = read_snapshot(path, past, run.options)
    elif ref and path:
        saved = read_snapshot(path, past, run.options, commit=find_commit(ref, near=path))
    else:
        raise needs_snapshot(against)
    survey = _survey(run, folder, saved)
    known = with_snapshots_followed(saved, survey)
    _complain_of_vanished(known, survey, run.inputs, deleting_is_fine=True)
    result = _result(run, survey, known, compared_with=against, shrink_command=None)
    notices = [*result.notices, *stale_notices(known, survey)]
    return replace(result, notices=notices, files_read=[*result.files_read, path])


def _against_baseline(run: _Run, file: BaselineFile, shrink_command: str) -> GateResult:
    survey = _survey(run, file.path.parent, file.baseline)
    if file.baseline is None:
        return _result(run, survey, None, compared_with=None, shrink_command=None)
    from toolport.gate.renames import with_moves_followed

    known = with_moves_followed(file.baseline, survey)
    _complain_of_vanished(known, survey, run.inputs, deleting_is_fine=False)
    result = _result(run, survey, known, compared_with=str(file.path), shrink_command=shrink_command)
    return replace(result, files_read=[*result.files_read, str(file.path)])


def _update_baseline(run: _Run, file: BaselineFile) -> BaselineUpdate:
    from toolport.gate.lock import locked
    from toolport.gate.renames import with_moves_followed
    from toolport.writing import write_file

    survey = _survey(run, file.path.parent, file.baseline or Baseline())
    if run.inputs.error_count:
        raise UsageError("The baseline was left as it is, because some input could not be read.")
    with locked(file.path):
        # Another run may have written it during the survey.
        latest = baselines.read(file.path) if file.path.exists() else Baseline()
        files = updated(_without_vanished(with_moves_followed(latest, survey), survey, run.inputs), survey)
        write_file(file.path, baselines.render(Baseline(files, run.options.catalogue.fingerprint, rules_date())))
    count = sum(problem.count for state in files.values() for problem in state.problems.values())
    return BaselineUpdate(file=file.path, finding_count=count, file_count=len(files))


def _without_vanished(known: Baseline, survey: Survey, inputs: Inputs) -> Baseline:
    from toolport.gate.scope import in_scope

    files = {
        name: state
        for name, state in known.files.items()
        if name in survey.files or not in_scope(name, inputs.paths, survey.folder, exclusions=inputs.exclusions)
    }
    return replace(known, files=files)


def _survey(run: _Run, folder: Path, known: Baseline | None) -> Survey:
    survey = Survey(folder, run.config, run.level, with_shapes=known is not None)
    if known:
        survey.expect(known.files.values())
        run.inputs.must_read.update((folder / name).resolve() for name in known.files)
    for ports in run.inputs.each(lambda document: port_all(document, run.options, on_all_cores=True)):
        survey.add(ports)
    return survey


def _complain_of_vanished(known: Baseline, survey: Survey, inputs: Inputs, *, deleting_is_fine: bool) -> None:
    from toolport.gate.scope import vanished

    already_reported = {Path(other.path).resolve() for other in inputs.errors}
    for error in vanished(known, survey, inputs.paths, deleting_is_fine=deleting_is_fine, exclusions=inputs.exclusions):
        if Path(error.path).resolve() not in already_reported:
            inputs.complain(error)


def _notices(survey: Survey, comparison: Comparison) -> list[str]:
    notices = [f"This ignore matches nothing: {ignore}." for ignore in survey.unused_ignores()]
    for name in sorted(comparison.guessed_in):
        notices.append(
            f"The baseline only counts the known findings in {quote(name, 400)}, so the last are shown as new."
        )
    return notices


def _result(
    run: _Run, survey: Survey, known: Baseline | None, *, compared_with: str | None, shrink_command: str | None
) -> GateResult:
    catalogue = run.options.catalogue
    comparison = compare(survey, known, catalogue)
    return GateResult(
        comparison=comparison,
        catalogue=catalogue,
        files=survey.paths,
        files_read=run.inputs.files,
        compared_with=compared_with,
        shrink_command=shrink_command,
        ignored=survey.ignored,
        notices=_notices(survey, comparison),
        errors=run.inputs.errors,
        unreadable=run.inputs.error_count,
        passed_over=run.inputs.passed_over,
    )
