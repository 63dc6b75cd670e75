"""Results to stdout, everything else to stderr, and the exit code."""

import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

import typer

from toolport.discovery.inputs import Listener
from toolport.lazy_regex import lazy_compile
from toolport.redaction import redact
from toolport.values import printable

if TYPE_CHECKING:
    from toolport.reports.page import Block

# CI runners obey a line that begins with `::`, and `##[` or `##vso[` anywhere.
_RUNNER_COMMAND = lazy_compile(r"^(\s*:)(?=:)|(##)(?=(?:vso)?\[)", re.M | re.I)


def inert(text: str) -> str:
    if "::" not in text and "##" not in text:
        return text
    return _RUNNER_COMMAND.sub(lambda found: found[0] + "\\", text)


def say(text: str) -> None:
    lines = [printable(line) for line in redact(text).split("\n")]
    with suppress(OSError):
        print(inert("\n".join(lines)), file=sys.stderr, flush=True)


class ClosedPipeError(Exception):
    """Stands in for BrokenPipeError, which typer would turn into exit 1, the code for findings."""


def emit(text: str) -> None:
    """A report, or a part of one that ends between two values."""
    emit_payload(redact(text))


def emit_payload(text: str) -> None:
    """Text as it is: a converted request keeps the credentials that it needs."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()  # a full disk shows here, before anything says that all went well
    except BrokenPipeError:
        raise ClosedPipeError from None


def draw(blocks: Iterable["Block"], form: str) -> None:
    if form == "markdown":
        from toolport.reports import markdown

        emit(inert(markdown.render(list(blocks))))
    else:
        from toolport.reports import terminal  # rich is slow to import

        emit(inert(terminal.render(_redacted_blocks(list(blocks)), sys.stdout)))


def _redacted_blocks(part: Any) -> Any:
    """A terminal wraps lines, and a credential that is split over two cannot be found afterwards."""
    if isinstance(part, str):
        return redact(part)
    if isinstance(part, list):
        return [_redacted_blocks(each) for each in part]
    if isinstance(part, tuple) and hasattr(part, "_make"):
        return part._make(_redacted_blocks(each) for each in part)
    return part


def exit_with(*, unreadable: int, failed: bool) -> NoReturn:
    if unreadable:
        raise typer.Exit(2)
    raise typer.Exit(1 if failed else 0)


def stderr_listener() -> Listener:
    progress = _Progress()
    return Listener(say=say, show_progress=progress.show, clear_progress=progress.clear)


class _Progress:
    """A counter on stderr, once a run has gone on for a while and only if someone is watching."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 0.5 if sys.stderr.isatty() else None
        self._is_shown = False

    def show(self, count: int) -> None:
        if self._due is not None and time.monotonic() > self._due:
            self._due = time.monotonic() + 0.2
            self._is_shown = True
            print(f"\rRead {count:,} documents...", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
