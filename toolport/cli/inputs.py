"""Everything that a command line names to be read, as one stream of documents."""

import glob
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from toolport.cli.output import Progress, say
from toolport.dialects.discover import NOTHING, discover
from toolport.dialects.document import Document
from toolport.errors import InputError
from toolport.sources.entry import Entry
from toolport.sources.files import MIXED_SUFFIXES, STDIN, files_in, read_file
from toolport.sources.objects import read_python

ResultT = TypeVar("ResultT")
_ERRORS_KEPT = 50
MCP_TIMEOUT = 20.0


@dataclass
class Inputs:
    """One bad file or line is reported, and does not stop the rest."""

    paths: list[str]
    dialect: str | None = None
    mcp: str | None = None
    python: str | None = None
    mcp_timeout: float = MCP_TIMEOUT
    files: list[str] = field(default_factory=list)  # every file that was looked at
    errors: list[InputError] = field(default_factory=list)  # the first of them
    error_count: int = 0
    skipped: int = 0
    found: int = 0
    _progress: Progress = field(default_factory=Progress)

    def complain(self, error: InputError) -> None:
        self.error_count += 1
        self._progress.clear()
        if self.error_count <= _ERRORS_KEPT:
            self.errors.append(error)
            say(str(error))

    def each(self, work: Callable[[Document], ResultT]) -> Iterator[ResultT]:
        """What `work` makes of each document."""
        for document in self._documents():
            self._progress.advance()
            try:
                result = work(document)
            except InputError as error:
                self.complain(error)
            else:
                self.found += 1
                yield result
        self._progress.clear()
        if self.error_count > _ERRORS_KEPT:
            say(f"And {self.error_count - _ERRORS_KEPT:,} more errors.")

    def _documents(self) -> Iterator[Document]:
        listings = {path: _files(path) for path in self.paths}  # before anything is written among them
        self.files = list(
            dict.fromkeys(file for path, files in listings.items() for file in (files if files is not None else [path]))
        )
        fruitful: dict[Path, bool] = {}
        for path, files in listings.items():
            before = self.error_count
            for file in [path] if files is None else files:
                if (identity := Path(file).resolve()) not in fruitful:
                    fruitful[identity] = False
                    is_optional = files is not None and file.lower().endswith(MIXED_SUFFIXES)
                    for document in self._sifted(read_file(file), is_named=files is None, is_optional=is_optional):
                        fruitful[identity] = True
                        yield document
            if self.error_count == before and not any(
                fruitful[Path(file).resolve()] for file in ([path] if files is None else files)
            ):
                reason = "No file matches this pattern." if files == [] and not Path(path).is_dir() else NOTHING
                self.complain(InputError(reason, STDIN if path == "-" else path))
        live = ((self.mcp, self._server), (self.python, self._module))
        for read in (read for named, read in live if named is not None):
            try:
                entry = read()
            except InputError as error:
                self.complain(error)
                continue
            before = self.found + self.error_count
            yield from self._sifted([entry], is_named=True)
            if self.found + self.error_count == before:
                self.complain(InputError(NOTHING, entry.path))

    def _sifted(
        self, entries: Iterable[Entry | InputError], is_named: bool, is_optional: bool = False
    ) -> Iterator[Document]:
        skipped, found_any = 0, False
        for found in discover(entries, self.dialect):
            if isinstance(found, Document):
                found_any = True
                yield found
            elif not isinstance(found, InputError):
                skipped += 1
            elif found_any or not is_optional:
                self.complain(found)
        self.skipped += skipped if found_any or is_named else 0

    def _server(self) -> Entry:
        from toolport.sources.mcp_server import read_server

        entry, notices = read_server(self.mcp or "", self.mcp_timeout)
        for notice in notices:
            say(f"{entry.path}: {notice}")
        return entry

    def _module(self) -> Entry:
        return read_python(self.python or "")


def _files(path: str) -> list[str] | None:
    """The files of a folder or a pattern; None for a file that is named outright."""
    if Path(path).is_dir() and path != "-":
        return list(files_in(path))
    if Path(path).exists() or not any(char in path for char in "*?["):
        return None
    matches = sorted(glob.glob(path, recursive=True))  # noqa: PTH207 (Path.glob takes no absolute pattern)
    return [file for match in matches for file in (files_in(match) if Path(match).is_dir() else [match])]


def stdin_is_a_terminal() -> bool:
    return sys.stdin is None or sys.stdin.isatty()
