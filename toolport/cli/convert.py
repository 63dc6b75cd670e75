"""`toolport convert`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from toolport.cli import options as shared
from toolport.cli.inputs import stdin_is_a_terminal
from toolport.cli.output import check_not_input, replacing, say
from toolport.dialects.document import Document
from toolport.engine.conversion import Conversion, port_for_conversion
from toolport.errors import UsageError
from toolport.gate.config import load_config
from toolport.providers import rules_date
from toolport.values import Json, dumps, printable


def convert(
    to: Annotated[
        str, typer.Option("--to", metavar="T", help="The target, optionally with :MODEL.", show_default=False)
    ],
    path: Annotated[str | None, typer.Argument(metavar="[PATH]", help="Default: stdin.", show_default=False)] = None,
    output: Annotated[str | None, typer.Option("--output", "-o", metavar="FILE", help="Default: stdout.")] = None,
    report: Annotated[
        str | None, typer.Option("--report", metavar="FILE", help="Write every change here, as JSON.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Write the best translation even where none is safe.")] = False,
    fail_on_loss: Annotated[
        bool, typer.Option("--fail-on-loss", help="Exit 1 if anything is loosened, narrowed or dropped.")
    ] = False,
    portable: Annotated[
        bool, typer.Option("--portable", help="One set of declarations that every default target takes.")
    ] = False,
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
    """Translate declarations or a request, and report every change.

    Examples:
      toolport convert tools.json --to gemini
      toolport convert tools.json --to openai --strict --report changes.json
      toolport convert request.json --to anthropic:claude-sonnet-5-5
      toolport convert --mcp "python server.py" --to mcp --portable
    """
    from toolport.reports.changes import ChangeSummary
    from toolport.reports.records import FORMAT, change_record

    options = shared.settle(load_config(config), [to], source, strict, gemini_schema, profile, rules)
    reads_stdin = mcp is None and python is None and not stdin_is_a_terminal()
    inputs = shared.gather([path] if path else ["-"] * reads_stdin, options, mcp, mcp_timeout, python)
    for file in filter(None, (output, report)):
        check_not_input(file, inputs.paths)
    if report and Path(report).resolve() == Path(output or "-").resolve():
        raise UsageError("--output and --report name the same file.")
    target, summary = options.targets[0], ChangeSummary(printable(to))

    def converted(document: Document) -> tuple[Document, Conversion]:
        port = port_for_conversion(
            document, target, options, force=force, portable=portable, in_log=document.is_request
        )
        return document, Conversion(port)

    with ExitStack() as files:
        ledger = files.enter_context(replacing(report)) if report else None
        stream = files.enter_context(replacing(output))
        held: Json = None  # one document is indented; several go one to a line
        separator = f'{{"format": {FORMAT}, "rules_date": "{rules_date()}", "target": {dumps(to)}, "changes": ['
        for document, conversion in inputs.each(converted):
            summary.add(conversion)
            stream.write(dumps(held, None) + "\n" if inputs.found > 1 else "")
            held = conversion.payload
            for change in conversion.changes if ledger else ():
                print(separator, dumps(change_record(change, document.entry), None), sep="\n  ", end="", file=ledger)
                separator = ","
        if inputs.error_count and (output or not inputs.found):
            raise typer.Exit(2)  # a file with documents missing would pass for a whole one
        stream.write(dumps(held, 2 if inputs.found == 1 else None) + "\n")
        if ledger:
            ledger.write(separator.removeprefix(",") + "\n]}\n")
            ledger.flush()
    say("\n".join(summary.lines(has_report=bool(report))))
    raise typer.Exit(2 if inputs.error_count else 1 if fail_on_loss and summary.has_loss else 0)
