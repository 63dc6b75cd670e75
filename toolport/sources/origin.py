"""Where an entry came from: a file, a label that stands in for one, or Python code."""

import inspect
from pathlib import Path
from typing import Any, NamedTuple

from toolport.lazy_regex import lazy_compile

_DEFINITION = lazy_compile(r"\s*(?:async\s+def|def|class)\s+")


class FilePlace(NamedTuple):
    path: str
    line: int | None
    column: int | None

    def address(self, pointer: str) -> str:
        """As editors and terminals take it, or with the pointer if there is no position."""
        return f"{self.path}:{self.line}:{self.column}" if self.line else f"{self.path}#{pointer}"


def is_file_path(path: str) -> bool:
    """False for the labels that stand in for a path: `<stdin>`, `<mcp>`, `<payload>` and `python:MODULE:NAME`."""
    return not path.startswith(("<", "python:"))


def is_server_path(path: str) -> bool:
    """Whether this is the label of a live MCP server, or of a config's servers."""
    return path.startswith("<mcp")


def defined_at(code: Any) -> FilePlace | None:
    """The `def` or `class` of the user's function or class. None if it has no file, or is an installed package's."""
    try:
        original = inspect.unwrap(code)
        lines, first = inspect.getsourcelines(original)
        file = Path(inspect.getsourcefile(original) or "")
    except (OSError, TypeError, ValueError):
        return None
    if not file.is_file() or "site-packages" in file.parts:
        return None
    path = str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file)
    for number, line in enumerate(lines, first):
        if definition := _DEFINITION.match(line):
            return FilePlace(path, number, definition.end() + 1)
    return FilePlace(path, first, 1)
