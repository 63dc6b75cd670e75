"""`toolport calls`."""

import sys
from typing import Annotated

import typer

from toolport.cli import options as shared
from toolport.cli.inputs import Inputs
from toolport.cli.output import emit, inert, say
from toolport.dialects.document import Document
from toolport.engine.conversion import CallReader
from toolport.errors import InputError
from toolport.gate.config import load_config
from toolport.model import Call
from toolport.providers import parse_target
from toolport.values import counted, dumps, printable


def calls(
    paths: shared.Paths = None,
    tools: Annotated[
        str | None, typer.Option("--tools", metavar="FILE", help="Check against these tools, not the capture's own.")
    ] = None,
    via: Annotated[
        str | None,
        typer.Option("--via", metavar="T", help="The calls were made against the translation for this target."),
    ] = None,
    form: Annotated[
        str | None, typer.Option("--format", metavar="FORMAT", help="terminal or json. Default: json when piped.")
    ] = None,
    source: shared.Source = None,
    strict: shared.Strict = None,
    gemini_schema: shared.GeminiSchema = None,
    profile: shared.Profile = None,
    rules: shared.Rules = None,
    config: shared.ConfigFile = None,
) -> None:
    """List and validate the tool calls in responses or streams.

    Examples:
      toolport calls capture.har
      toolport calls reply.sse --tools tools.json --via gemini
    """
    from toolport.reports.records import call_record

    form = shared.output_format(form, ("terminal", "json"), "terminal" if sys.stdout.isatty() else "json")
    options = shared.settle(load_config(config), None, source, strict, gemini_schema, profile, rules)
    reader = CallReader(_declarations(tools) if tools else None, parse_target(via) if via else None, options)
    inputs = shared.gather(paths or [], options, None, None, None)

    def calls_in(document: Document) -> list[Call] | None:
        if (reply := document.reply()) is None:
            return None
        if reply.cut_off:
            say(
                f"{printable(document.entry.path)}:{document.line}: The stream was cut off. These are the calls so far."
            )
        return reader.calls(document, reply)

    replies = total = invalid = 0
    for found in inputs.each(calls_in):
        replies += found is not None
        for call in found or ():
            total, invalid = total + 1, invalid + bool(call.errors)
            emit(dumps(call_record(call), None) + "\n" if form == "json" else inert(_lines(call)))
    if inputs.found and not replies:
        raise InputError("No reply found. Expected a response or a stream.", inputs.paths[0])
    if replies and (form == "terminal" or not total):
        say(
            f"{counted(total, 'call')} in {counted(replies, 'response')}"
            + (f", {invalid:,} invalid." if invalid else ".")
        )
    raise typer.Exit(2 if inputs.error_count else 1 if invalid else 0)


def _declarations(path: str) -> Document:
    inputs = Inputs([path])
    documents = [document for document in inputs.each(lambda found: found if found.read().tools else None) if document]
    if inputs.error_count:
        raise typer.Exit(2)
    if not documents:
        raise InputError("No tools are declared here.", path)
    return documents[-1]


def _lines(call: Call) -> str:
    name = f"{call.namespace}.{call.name}" if call.namespace else call.name
    lines = [f"{name} {dumps(call.arguments, None)}  [{call.id}]", *(f"  invalid: {error}" for error in call.errors)]
    return "".join(printable(line) + "\n" for line in lines)
