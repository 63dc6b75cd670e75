"""Reading a long log on every core. Workers parse its lines, and do the command's work on what they find."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import Generic, TypeVar

from toolport import limits
from toolport.collector import collector_paused
from toolport.discovery.document import Document
from toolport.discovery.search import Discovery, Found
from toolport.discovery.source import Sources
from toolport.discovery.traffic import Skipped
from toolport.errors import InputError
from toolport.sources.entry import Entry
from toolport.sources.events import CutStream
from toolport.sources.files import read_file_by_lines
from toolport.sources.texts import LogLine, is_named_as_log, parsed

ResultT = TypeVar("ResultT")
Work = Callable[[list[Document]], Iterator[ResultT]]  # gives a result for each document, in their order
_Piece = LogLine | Entry | InputError

# Characters. The start is read here, which also loads the rules and modules that the workers then share.
_START_READ_ALONE = limits.MEGABYTE // 32
_BATCH = 3 * limits.MEGABYTE // 8
_MOST_AT_ONCE = 128  # lines in a batch, and documents that are worked on together


class Worked(Generic[ResultT]):
    """What a worker made of a document. The document itself is found again only if somebody asks for it."""

    def __init__(self, result: ResultT, line: LogLine, number: int, sources: Sources) -> None:
        self.result = result
        self._line = line
        self._number = number
        self._sources = sources

    @cached_property
    def document(self) -> Document:
        found = next(islice(Discovery(self._sources).add(self._line.parsed()), self._number, None))
        assert isinstance(found, Document)
        return found


def is_long_log(path: str) -> bool:
    return is_named_as_log(path) and _size(path) > _START_READ_ALONE + _BATCH


def _size(path: str) -> int:
    try:
        return Path(path).stat().st_size
    except OSError:
        return 0


def discover_and_work(path: str, sources: Sources, work: Work[ResultT]) -> Iterator[Found | Worked[ResultT]]:
    """What `discover` finds in the file, in the same order, with the work done on most documents of a long log."""
    discovery = Discovery(sources)
    pieces = read_file_by_lines(path)
    length = 0
    for piece in pieces:
        length += len(piece.text) if isinstance(piece, LogLine) else 0
        if length > _START_READ_ALONE:
            yield from _in_workers(chain([piece], pieces), _size(path) - length, discovery, work)
        else:
            yield from discovery.add(parsed([piece]))
    yield from discovery.finish()


def _in_workers(
    pieces: Iterator[_Piece], size: int, discovery: Discovery, work: Work[ResultT]
) -> Iterator[Found | Worked[ResultT]]:
    from toolport import workers

    if workers.worker_count() == 1:
        yield from discovery.add(parsed(pieces))
        return
    work_on_batch = partial(_work_on_batch, sources=discovery.sources, work=work, reader=os.getpid())
    for batch, by_line in workers.with_results(work_on_batch, _batches(pieces, size)):
        for piece, results in zip(batch, by_line, strict=True):
            if results is None or not isinstance(piece, LogLine):
                yield from discovery.add(parsed([piece]))
                continue
            for number, result in enumerate(results):
                yield result if isinstance(result, Skipped) else Worked(result, piece, number, discovery.sources)


def _batches(pieces: Iterator[_Piece], left: int) -> Iterator[list[_Piece]]:
    """They shrink toward the end of the file, so that the workers finish together.

    How much is `left` is only a guess: the file may be compressed, or still growing.
    """
    batch: list[_Piece] = []
    length = 0
    for piece in pieces:
        batch.append(piece)
        length += len(piece.text) if isinstance(piece, LogLine) else 0
        longest = _BATCH // 8 if 0 < left < 3 * _BATCH // 2 else _BATCH
        if length >= longest or len(batch) == _MOST_AT_ONCE:
            yield batch
            left -= length
            batch, length = [], 0
    if batch:
        yield batch


@collector_paused
def _work_on_batch(
    batch: list[_Piece], sources: Sources, work: Work[ResultT], reader: int
) -> list[list[ResultT | Skipped] | None]:
    """None leaves a line to the reader: there is something to say about it, or it belongs with other lines."""
    if os.getpid() == reader:  # no worker could do it, and `work` has to meet a process's lines in their order
        return [None] * len(batch)
    entries = [list(parsed([piece])) for piece in batch]
    by_line = [_found_in_line(of_line, sources) for of_line in entries]
    documents = [found for of_line in by_line for found in of_line or () if isinstance(found, Document)]
    results: dict[int, ResultT] = {}
    for start in range(0, len(documents), _MOST_AT_ONCE):  # one line may hold any number
        results |= _results(documents[start : start + _MOST_AT_ONCE], work)
    return [_with_results(of_line, results) for of_line in by_line]


def _found_in_line(entries: list[Entry | InputError], sources: Sources) -> list[Document | Skipped] | None:
    discovery = Discovery(sources, may_follow_events=True)
    found_here: list[Document | Skipped] = []
    for found in discovery.add(entries):
        if isinstance(found, InputError) or (isinstance(found, Document) and isinstance(found.response, CutStream)):
            return None
        found_here.append(found)
    return None if discovery.holds_lines else found_here


def _results(documents: list[Document], work: Work[ResultT]) -> dict[int, ResultT]:
    """By the id of each document that the work does not fail on."""
    results: dict[int, ResultT] = {}
    with suppress(InputError):
        for document, result in zip(documents, work(documents), strict=True):
            results[id(document)] = result
    for document in documents[len(results) :]:  # one of them is at fault
        with suppress(InputError):
            (results[id(document)],) = work([document])
    return results


def _with_results(line: list[Document | Skipped] | None, results: dict[int, ResultT]) -> list[ResultT | Skipped] | None:
    if line is None or any(isinstance(found, Document) and id(found) not in results for found in line):
        return None
    return [found if isinstance(found, Skipped) else results[id(found)] for found in line]
