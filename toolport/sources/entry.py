"""One parsed value, and the way back to its place in the file."""

from collections.abc import Callable
from dataclasses import field
from typing import NamedTuple

from toolport import limits
from toolport.errors import InputError
from toolport.record import record
from toolport.sources.origin import FilePlace, defined_at
from toolport.values import Json, steps

Position = tuple[int, int]
Locator = Callable[[list[str]], Position]

_CONTAINERS = frozenset((dict, list))

TOO_DEEP = f"Nested more than {limits.NESTING} levels deep, which is past toolport's limit."
TOO_MANY = f"One document holds more than {limits.DOCUMENT_VALUES:,} values, which is past toolport's limit."
TOO_LARGE = (
    f"One document is over {limits.DOCUMENT_BYTES // limits.MEGABYTE} MB, which is past toolport's limit. "
    "A log may be any size as JSON Lines."
)


class ServerNames(NamedTuple):
    """What an MCP server is called, where that is known."""

    key: str | None = None  # in a client's config
    announced: str | None = None
    title: str | None = None  # announced too
    reached_by: tuple[str, ...] = ()  # for a live one, the proxy's arguments that lead to it, with no secret
    layout: str | None = None  # how its client's config writes an entry


@record(slots=True)
class Entry:
    """A whole file, one line of a log, or one document of a YAML stream."""

    path: str
    line: int
    value: Json
    locator: Locator | None = None  # none for a value that never was text
    duplicates: list[str] = field(default_factory=list)  # pointers to keys that were given twice
    text: str = ""  # the file's text, where it is a file of its own
    server_keys: dict[str, str] = field(default_factory=dict, kw_only=True)  # by the pointer of each server
    code: dict[str, object] = field(default_factory=dict)  # the function or class behind a declaration, by pointer
    _defined_at: dict[str, FilePlace | None] = field(default_factory=dict, init=False, repr=False)
    server: ServerNames = field(default_factory=ServerNames)
    tool_servers: list[ServerNames] | None = None  # parallel to the tools, where they come from several servers
    first_page: int | None = None  # how many tools a server listed on its first page, if more followed
    # Set where a request's tools and turns are shared with other entries, so that no caller may be given them.
    frame: bytes = b""  # the same for two requests that differ only in their shared turns

    def locate(self, pointer: str) -> Position | tuple[None, None]:
        """Line and column of a pointer, or of the nearest place above it that exists."""
        return self.locator(steps(pointer)) if self.locator else (None, None)

    def server_at(self, pointer: str) -> str | None:
        """The key, in a client's config, of the server that a pointer is in."""
        return next((key for start, key in self.server_keys.items() if f"{pointer}/".startswith(f"{start}/")), None)

    def place(self, pointer: str) -> FilePlace:
        """Where to send the user: the code behind a declaration, or else the entry's own path and position."""
        start = pointer
        while self.code and start and start not in self.code:
            start = start.rpartition("/")[0]
        if start in self.code and start not in self._defined_at:
            self._defined_at[start] = defined_at(self.code[start])
        return self._defined_at.get(start) or FilePlace(self.path, *self.locate(pointer))

    def address(self, pointer: str) -> str:
        return self.place(pointer).address(pointer)

    def error(self, reason: str, pointer: str = "") -> InputError:
        if not self.locator and pointer:
            reason += f" (at {pointer})"
        return InputError(reason, self.path, *self.locate(pointer))


def oversize(value: Json, text: str | None = None) -> str | None:
    """Why a value is too deep or too large to work on, if it is. The text that it came from may rule that out."""
    if text and len(text) <= limits.DOCUMENT_VALUES and text.count("{") + text.count("[") <= limits.NESTING:
        return None
    level = [value] if type(value) in _CONTAINERS else []  # all the objects and lists at one depth
    total = 0
    for _ in range(limits.NESTING + 1):
        if not level:
            return None
        total += sum(map(len, level))
        if total > limits.DOCUMENT_VALUES:
            return TOO_MANY
        level = [
            child
            for container in level
            for child in (container.values() if type(container) is dict else container)
            if type(child) in _CONTAINERS
        ]
    return TOO_DEEP
