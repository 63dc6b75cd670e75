"""Server-sent events, and the JSON array that some APIs stream instead."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from toolport.errors import InputError
from toolport.sources.entry import Entry
from toolport.sources.json_text import parse_embedded
from toolport.values import Json

_STREAM_START = re.compile(r"(?:\s|:[^\n]*+|(?:event|id|retry):[^\n]*+)*+data: ?[{\[]")
_ARRAY_GAP = re.compile(r"[\s,\[]*")


def is_event_stream(text: str) -> bool:
    return _STREAM_START.match(text) is not None


def _data(text: str) -> Iterator[tuple[int, str]]:
    """Each event's data and first line. Logs often drop the blank line between events, so a brace starts one too."""
    start, pieces = 0, list[str]()
    for number, line in enumerate([*re.split(r"\r\n?|\n", text), ""], 1):
        piece = line[5:].removeprefix(" ") if line.startswith("data:") else None
        if pieces and (piece is None or piece.startswith(('{"', "[DONE]"))):
            yield start, "\n".join(pieces)
            pieces = []
        if piece is not None:
            start = start if pieces else number
            pieces.append(piece)


def parse_event_stream(text: str, path: str = "") -> Entry:
    """The events as one list. The last may be cut off; any other that is not JSON is an error."""
    found = [(line, data) for line, data in _data(text) if data.strip() not in ("", "[DONE]")]
    events = []
    for line, data in found:
        try:
            events.append(parse_embedded(data))
        except ValueError:
            if line != found[-1][0]:
                raise InputError("This event's data is not valid JSON.", path, line, 1) from None
    lines = {str(index): line for index, (line, _) in enumerate(found)}
    return Entry(path, 1, events, lambda route: (lines.get(route[0], 1) if route else 1, 1))


def complete_items(text: str) -> list[Json]:
    """The whole items of a JSON array that was cut off."""
    items, end, skip = [], 0, json.JSONDecoder().raw_decode
    with suppress(ValueError, RecursionError):
        while True:
            start = _ARRAY_GAP.match(text, end).end()  # type: ignore[union-attr]
            end = skip(text, start)[1]
            items.append(parse_embedded(text[start:end]))
    return items


def is_cut_array_stream(text: str) -> bool:
    return re.match(r'\s*\[\s*\{\s*"candidates"', text) is not None and not text.rstrip().endswith("}]")
