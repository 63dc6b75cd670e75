"""A conversion of every document in the input, written whole or not at all."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from toolport.config.flags import Flags, load_options
from toolport.conversion import Conversion, convert_document, convert_reply
from toolport.discovery.document import Document
from toolport.discovery.inputs import Inputs, Listener, required_inputs
from toolport.discovery.live import LiveSources
from toolport.discovery.source import Sources
from toolport.errors import InputError, UsageError
from toolport.record import record
from toolport.replies.translate import ConvertedReply
from toolport.reports.changes import ChangeSummary
from toolport.reports.streaming import ChangeWriter, PayloadWriter
from toolport.sources.mcp.secrets import QUOTED_SECRET, without_quoted_secrets
from toolport.sources.origin import is_server_path
from toolport.values import printable
from toolport.writing import Write, check_not_input, whole_output


@record(frozen=True)
class ConvertResult:
    unreadable: int
    failed: bool = False
    summary: str | None = None  # None if nothing was written


class _IncompleteError(Exception):
    """Leaves the block that writes, so that what was written is discarded."""


def run_convert(
    path: str | None,
    *,
    to: str,
    output: str | None,
    report: str | None,
    force: bool,
    fail_on_loss: bool,
    portable: bool,
    targets: list[str],
    tools: str | None,
    flags: Flags,
    live: LiveSources,
    listener: Listener,
    stdout: Write,
    stdin_is_piped: bool,
) -> ConvertResult:
    options = load_options(flags, targets=[to])
    paths = _paths(path, live, stdin_is_piped)
    inputs = required_inputs(paths, live, sources=options.sources, listener=listener)
    _check_destinations(output, report, inputs=[*paths, *(live.mcp_config or []), flags.config or "", tools or ""])
    original = None
    if tools:
        tool_inputs = Inputs([tools], listener, Sources(options.targets))
        originals = [found for found in tool_inputs.each(lambda document: document) if found.kind != "response"]
        if tool_inputs.error_count:
            return ConvertResult(unreadable=tool_inputs.error_count)
        if not originals:
            raise InputError("No tools are declared here.", tools)
        original = originals[-1]

    def convert(document: Document) -> tuple[Document, Conversion | ConvertedReply]:
        if document.kind == "response":
            return document, convert_reply(document, options.destinations[0], options, force=force, original=original)
        if original:
            raise UsageError("--tools restores the calls in a reply, and this is not one.")
        return document, convert_document(
            document, options.destinations[0], options, force=force, portable=portable, targets=targets
        )

    summary = ChangeSummary(printable(to), options.catalogue)
    try:
        with ExitStack() as files:
            report_stream = files.enter_context(whole_output(report, stdout=stdout)) if report else None
            output_stream = files.enter_context(whole_output(output, stdout=stdout))
            _write(inputs.each(convert), to=to, output=output_stream, report=report_stream, summary=summary)
            _check_destinations(output, report, inputs=inputs.files)  # those in a folder are known only by now
            if inputs.error_count and (output or not inputs.found):
                raise _IncompleteError  # a file with documents missing would pass for a whole one
    except _IncompleteError:
        return ConvertResult(unreadable=inputs.error_count)
    return ConvertResult(
        unreadable=inputs.error_count,
        failed=fail_on_loss and summary.has_loss,
        summary="\n".join(summary.lines(has_report=bool(report))),
    )


def _paths(path: str | None, live: LiveSources, stdin_is_piped: bool) -> list[str]:
    if path:
        return [path]
    if stdin_is_piped and not live.any_named:
        return ["-"]
    return []


def _check_destinations(output: str | None, report: str | None, *, inputs: list[str]) -> None:
    for file in (output, report):
        if file and file != "-":
            check_not_input(file, inputs)
    if report and Path(report).resolve() == Path(output or "-").resolve():
        raise UsageError("--output and --report name the same file.")


def _write(
    conversions: Iterable[tuple[Document, Conversion | ConvertedReply]],
    *,
    to: str,
    output: IO[str],
    report: IO[str] | None,
    summary: ChangeSummary,
) -> None:
    payloads = PayloadWriter(output.write)
    changes = ChangeWriter(report.write, to) if report else None
    for document, conversion in conversions:
        payload = conversion.payload
        if is_server_path(document.entry.path):
            payload = without_quoted_secrets(payload)
            if payload != conversion.payload:
                summary.notices[QUOTED_SECRET] = None
        payloads.add(payload)
        if isinstance(conversion, ConvertedReply):
            summary.add_reply(conversion)
            continue
        summary.add(conversion)
        if changes:
            changes.add(conversion.changes, document.entry)
    payloads.finish()
    if report and changes:
        changes.finish()
        report.flush()  # a full disk shows here, before the output replaces anything
