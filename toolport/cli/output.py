"""Writing: results to stdout, everything else to stderr, and files whole or not at all."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from toolport.errors import InputError, UsageError
from toolport.reports import markdown
from toolport.reports.page import Block
from toolport.values import quote

# CI runners obey a line that begins with `::`, and `##[` anywhere.
_RUNNER_COMMAND = re.compile(r"^(\s*:)(?=:)|(##)(?=\[)", re.M)


def inert(text: str) -> str:
    return _RUNNER_COMMAND.sub(lambda found: found[0] + "\\", text)


def say(text: str) -> None:
    with suppress(OSError):
        print(inert(text), file=sys.stderr, flush=True)


class ClosedPipeError(Exception):
    """Stands in for BrokenPipeError, which typer would turn into exit 1, the code for findings."""


def emit(text: str) -> None:
    try:
        sys.stdout.write(text)
    except BrokenPipeError:
        raise ClosedPipeError from None


def draw(blocks: Iterable[Block], form: str) -> None:
    if form == "markdown":
        emit(inert(markdown.render(list(blocks))))
    else:
        from toolport.reports import terminal  # rich is slow to import

        emit(inert(terminal.render(list(blocks), sys.stdout)))


def check_not_input(path: str | Path, inputs: Iterable[str]) -> None:
    if Path(path).is_file() and any(Path(other).is_file() and Path(path).samefile(other) for other in inputs):
        raise UsageError(f"{quote(str(path), 400)} is an input, and would be overwritten. Name another file.")


@contextmanager
def replacing(path: str | Path | None) -> Iterator[IO[str]]:
    """A stream whose text reaches the file, or stdout, only if the block finishes."""
    import tempfile

    target = None if path in (None, "-") else Path(str(path))
    try:
        if target is None or (target.exists() and not target.is_file()):  # a pipe or a device cannot be replaced
            with (
                tempfile.SpooledTemporaryFile(1 << 24, "w+", encoding="utf-8", newline="") as held,
                ExitStack() as stack,
            ):
                stream = stack.enter_context(target.open("w", encoding="utf-8")) if target else None
                yield held
                held.seek(0)
                while text := held.read(1 << 20):
                    (stream.write if stream else emit)(text)
            return
        target = target.resolve()
        draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if target is None or isinstance(error, BrokenPipeError):
            raise
        raise InputError(f"Cannot be written: {(error.strerror or 'unknown error').lower()}.", str(path)) from None


def write_file(path: str | Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text)


class Progress:
    """A counter on stderr, once a run has gone on for a while and only if someone is watching."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 0.5 if sys.stderr.isatty() else None
        self._count, self._is_shown = 0, False

    def advance(self) -> None:
        self._count += 1
        if self._due is not None and time.monotonic() > self._due:
            self._due, self._is_shown = time.monotonic() + 0.2, True
            print(f"\rRead {self._count:,} documents...", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            self._is_shown = False
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
