"""Lines and columns of values in JSON text, worked out only when asked for."""

import json
import re
from bisect import bisect_right
from contextlib import suppress
from functools import cached_property

from toolport.sources.entry import Position

_SKIP = json.JSONDecoder(strict=False).raw_decode
_GAP = re.compile(r"[\s,:]*")
_LANDMARK = re.compile(r"[{\[,]")
# What can stand between a landmark and the next value once JSON is quoted: blanks, escaped blanks, line folds.
_QUOTED_GAP = re.compile(r"(?:\s|\\[nrt\n ])*")


class Lines:
    """Turns offsets in a text into positions in its file."""

    def __init__(self, text: str, first_line: int = 1) -> None:
        self.text, self.first_line = text, first_line

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def position(self, offset: int) -> Position:
        index = bisect_right(self._starts, offset) - 1
        return self.first_line + index, offset - self._starts[index] + 1


class JsonOffsets:
    """Finds a pointer by skipping its siblings with the standard decoder."""

    def __init__(self, text: str, start: int = 0) -> None:
        self.text, self.start = text, start
        self._members: dict[int, dict[str, tuple[int, int]]] = {}
        self._strings: dict[int, Quoted] = {}

    def offset(self, route: list[str]) -> int:
        """Where a member's key, or an item, begins. The route may go on into a string that holds JSON."""
        place = value = self._past_gap(self.start)
        for depth, key in enumerate(route):
            if self.text[value : value + 1] == '"':
                if value not in self._strings:
                    self._strings[value] = Quoted(self.text, value, *reversed(_SKIP(self.text, value)))
                return self._strings[value].offset(route[depth:]) or place
            if (member := self._children(value).get(key)) is None:
                break
            place, value = member
        return place

    def _past_gap(self, offset: int) -> int:
        return _GAP.match(self.text, offset).end()  # type: ignore[union-attr]

    def _children(self, start: int) -> dict[str, tuple[int, int]]:
        if start not in self._members:
            members = self._members[start] = {}
            opener, offset = self.text[start : start + 1], self._past_gap(start + 1)
            with suppress(ValueError, IndexError, RecursionError):  # a string that only looked like JSON
                while opener in "{[" and self.text[offset] not in "}]":
                    key, value = str(len(members)), offset
                    if opener == "{":
                        key, end = _SKIP(self.text, offset)
                        value = self._past_gap(end)
                    members[str(key)] = offset, value
                    offset = self._past_gap(_SKIP(self.text, value)[1])
        return self._members[start]


class Quoted:
    """JSON held in a quoted string of JSON, YAML or a shell command.

    Quoting leaves brackets and commas alone, so the nth of them inside is the nth in the source.
    """

    def __init__(self, source: str, start: int, end: int, decoded: str) -> None:
        self.source, self.inner = source, JsonOffsets(decoded)
        self.inside = [found.end() for found in _LANDMARK.finditer(decoded)]
        self.outside = [found.end() for found in _LANDMARK.finditer(source, start, end)]

    def offset(self, route: list[str]) -> int | None:
        passed = bisect_right(self.inside, self.inner.offset(route))
        if not passed or len(self.inside) != len(self.outside):
            return None
        return _QUOTED_GAP.match(self.source, self.outside[passed - 1]).end()  # type: ignore[union-attr]
