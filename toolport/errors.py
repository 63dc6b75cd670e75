"""Everything that toolport raises."""

from collections.abc import Iterable

from toolport.findings import Finding
from toolport.values import printable, quote


class ToolportError(Exception):
    """Base of every refusal and every complaint about input."""


class UsageError(ToolportError):
    """An option or setting is wrong."""


class InputError(ToolportError):
    """Input that cannot be read, or holds nothing recognised."""

    def __init__(self, reason: str, path: str = "", line: int | None = None, column: int | None = None) -> None:
        self.reason, self.path, self.line, self.column = reason, path, line, column
        place = ":".join(str(part) for part in (printable(path), line, column) if part)
        super().__init__(f"{place}: {reason}" if place else reason)


class ShapeError(ToolportError):
    """A value of the wrong kind, by pointer. Whoever knows the file turns it into an InputError."""

    def __init__(self, reason: str, pointer: str) -> None:
        self.reason, self.pointer = reason, pointer
        super().__init__(reason)


class ConversionRefusedError(ToolportError):
    """There is no safe translation. `findings` says why; `force=True` gives the best one anyway."""

    def __init__(self, message: str, verdict: str = "", findings: Iterable[Finding] = ()) -> None:
        self.verdict, self.findings = verdict, list(findings)
        super().__init__(message)


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """The complaint about a name that is not among those known, with the nearest one."""
    from difflib import get_close_matches

    choices = list(known)
    nearest = get_close_matches(str(name).lower(), choices, n=1, cutoff=0.6)
    hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
    listing = f" Choose from: {', '.join(choices)}." if len(choices) <= 20 else ""
    return f"Unknown {what} {quote(name)}.{hint or listing}"


def chosen(what: str, name: str, known: Iterable[str]) -> str:
    if name not in (choices := list(known)):
        raise UsageError(unknown(what, name, choices))
    return name
