"""`toolport check`."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from toolport.cli import options as shared
from toolport.cli.inputs import Inputs
from toolport.cli.output import check_not_input, emit, inert, say, write_file
from toolport.engine.port import port_all
from toolport.errors import InputError, UsageError, chosen
from toolport.findings import LEVELS
from toolport.gate import baseline as baselines
from toolport.gate.baseline import Baseline
from toolport.gate.compare import compare, follow_moves, updated
from toolport.gate.config import load_config
from toolport.gate.git import Commit
from toolport.gate.run import at_commit, default_baseline, in_scope, vanished
from toolport.gate.survey import Survey
from toolport.providers import rules_date
from toolport.reports.gate import GATE_FORMATS, GateResult
from toolport.values import counted, printable

_NOT_FOR_SHRINKING = ("--format", "--summary")


def check(
    paths: shared.Paths = None,
    target: shared.Targets = None,
    baseline: Annotated[
        str | None, typer.Option("--baseline", metavar="FILE", help="Default: toolport-baseline.json, if there is one.")
    ] = None,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Record today's findings as known.")
    ] = False,
    against: Annotated[
        str | None, typer.Option("--against", metavar="GIT_REF", help="Compare with this commit instead.")
    ] = None,
    form: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="text (the default), github, sarif, junit, markdown or json."),
    ] = None,
    summary: Annotated[
        str | None, typer.Option("--summary", metavar="FILE", help="Also append the markdown form to this file.")
    ] = None,
    default_path: Annotated[
        str | None,
        typer.Option(
            "--default-path", metavar="PATH", help="What to check if neither PATH nor the config names anything."
        ),
    ] = None,
    fail_on: shared.FailOn = None,
    source: shared.Source = None,
    strict: shared.Strict = None,
    gemini_schema: shared.GeminiSchema = None,
    profile: shared.Profile = None,
    rules: shared.Rules = None,
    config: shared.ConfigFile = None,
    mcp: shared.Mcp = None,
    mcp_timeout: shared.McpTimeout = None,
    python: shared.Python = None,
) -> None:
    """Fail on errors, or on regressions against a baseline or a commit.

    Examples:
      toolport check tools.json --update-baseline
      toolport check tools.json
      toolport check tools/ --against origin/main --format github
    """
    form = shared.output_format(form, list(GATE_FORMATS), "text")
    if against is not None and (baseline or update_baseline or mcp or python or "-" in (paths or ())):
        raise UsageError("--against compares files in git. It does not go with a baseline, --mcp, --python or stdin.")
    settings = load_config(config)
    level = chosen("level", fail_on or settings.values.get("fail-on", "error"), LEVELS)
    options = shared.settle(settings, target, source, strict, gemini_schema, profile, rules)
    fallback = [default_path] if default_path else []
    configured = settings.paths("paths") or fallback if mcp is None and python is None else []
    inputs = shared.gather(paths or configured, options, mcp, mcp_timeout, python)
    named = baseline or next(iter(settings.paths("baseline")), None)
    file = Path(named) if named else default_baseline(settings)
    commit = Commit(against, _folder_of(inputs.paths[0])) if against is not None else None
    if named and not (file.exists() or update_baseline or commit):
        raise InputError("There is no such baseline. Make it with --update-baseline.", named)
    known = baselines.read(file) if file.exists() and not commit else None

    survey = Survey(commit.root if commit else file.parent, settings, level, bool(known or commit or update_baseline))
    files: dict[str, None] = {}
    for ports in inputs.each(lambda document: port_all(document, options, in_log=document.is_request)):
        survey.add(ports)
        files[ports[0].document.entry.path] = None
    known = at_commit(commit, inputs.paths, survey, options) if commit else known
    if known:
        follow_moves(known, survey)
    if update_baseline:
        _update(file, known or Baseline(), survey, inputs, options.catalogue.fingerprint)
    for error in vanished(known, survey, inputs.paths, deleting_is_fine=bool(commit)) if known else ():
        if all(Path(error.path).resolve() != Path(other.path).resolve() for other in inputs.errors):
            inputs.complain(error)

    comparison = compare(survey, known, options.catalogue.fingerprint if known else "")
    result = GateResult(comparison, options.catalogue.rules, list(files), ignored=survey.ignored, errors=inputs.errors)
    result.compared_with = against or (str(file) if known else None)
    result.shrink_command = None if commit else _shrink_command()
    result.notices = [f"This ignore matches nothing: {ignore}." for ignore in survey.unused_ignores()]
    text = GATE_FORMATS[form](result)
    emit(inert(text) if form in ("text", "markdown") else text)
    if summary:
        check_not_input(summary, inputs.files)
        with Path(summary).open("a", encoding="utf-8") as stream:
            stream.write(GATE_FORMATS["markdown"](result))
    say("\n".join([*result.notices, result.summary()]))
    raise typer.Exit(2 if inputs.error_count else 0 if result.passed else 1)


def _folder_of(path: str) -> Path:
    return next(folder for folder in (Path(path).absolute(), *Path(path).absolute().parents) if folder.is_dir())


def _update(file: Path, known: Baseline, survey: Survey, inputs: Inputs, rules: str) -> None:
    if inputs.error_count:
        raise UsageError("The baseline was left as it is, because some input could not be read.")
    known.files = {
        name: state
        for name, state in known.files.items()
        if name in survey.files or not in_scope(name, inputs.paths, survey.folder)
    }
    files = updated(known, survey)
    write_file(file, baselines.render(Baseline(files, rules, rules_date())))
    count = sum(problem.count for state in files.values() for problem in state.problems.values())
    say(f"Wrote {printable(str(file))}: {counted(count, 'known finding')} in {counted(len(files), 'file')}. Commit it.")
    raise typer.Exit(0)


def _shrink_command() -> str:
    """This command line again, with --update-baseline."""
    words = sys.argv[1:]
    kept = [
        word
        for earlier, word in zip(["", *words], words, strict=False)
        if earlier not in _NOT_FOR_SHRINKING and word.partition("=")[0] not in _NOT_FOR_SHRINKING
    ]
    end = kept.index("--") if "--" in kept else len(kept)
    return printable(shlex.join(["toolport", *kept[:end], "--update-baseline", *kept[end:]]))
