"""A saved `curl` command: split into words, never run."""

import re

from toolport.errors import InputError
from toolport.sources.entry import Entry, Position
from toolport.sources.json_text import parse_embedded
from toolport.sources.positions import Lines, Quoted

_COMMAND = re.compile(r"^[ \t]*(?:\$ )?(?:\w+=\S+ +)*curl(?:\.exe)?\s", re.M)
_PREAMBLE = re.compile(r"(?:\s|(?:#|export |set |\w+=)[^\n]*+\n)*+")
_PIECE = re.compile(
    r"""\$'(?P<escaped>(?:[^'\\]|\\.)*+)'|'(?P<single>[^']*+)'|"(?P<double>(?:[^"\\]|\\.)*+)"|"""
    r"""(?P<gap>[ \t]+|[\\`^][ \t]*\n)|\\(?P<literal>.)|(?P<bare>[^\s'"\\|;<$]+|\$)""",
    re.S,
)
_HEREDOC = re.compile(r"<<-?\s*['\"]?(\w+)['\"]?[^\n]*\n(.*?)\n\s*\1\b", re.S)
_BODY_FLAG = re.compile(r"(?:--(?:data(?:-raw|-binary|-ascii)?|json)(?:=|\Z)|-d)(.*)", re.S)


def is_curl(text: str) -> bool:
    return _COMMAND.match(text, _PREAMBLE.match(text).end()) is not None  # type: ignore[union-attr]


def _unquoted(piece: re.Match[str]) -> str:
    text = piece[piece.lastgroup or 0]
    if piece.lastgroup == "escaped":  # $'...', as browsers write it
        return text.encode("latin-1", "backslashreplace").decode("unicode_escape", "replace")
    return re.sub(r'\\(["\\$`])|\\\n', r"\1", text) if piece.lastgroup == "double" else text


def _words(text: str, offset: int) -> tuple[list[tuple[str, int, int]], int]:
    """Each word of one command with its span, which shlex does not give, and where the command ends."""
    words: list[tuple[str, int, int]] = []
    while piece := _PIECE.match(text, offset):
        if piece.lastgroup != "gap":
            word, start, _ = words.pop() if words and words[-1][2] == offset else ("", offset, 0)
            words.append((word + _unquoted(piece), start, piece.end()))
        offset = piece.end()
    return words, offset


def _entry(text: str, path: str, offset: int) -> Entry:
    lines = Lines(text)
    words, stop = _words(text, offset)
    if text[stop : stop + 1] in ("'", '"'):
        raise InputError("A quote in this curl command is never closed.", path, *lines.position(stop))
    url = next((word for word, _, _ in words if re.match(r"(--url=)?(https?://|\$\{?\w+\}?/)", word)), "")
    body, start, end = "", offset, offset
    for index, (word, first, last) in enumerate(words):
        if flag := _BODY_FLAG.fullmatch(word):
            body, start, end = (flag[1], first, last) if flag[1] else words[min(index + 1, len(words) - 1)]
    if body == "@-" and (heredoc := _HEREDOC.match(text, stop)):
        body, (start, end) = heredoc[2], heredoc.span(2)
    try:
        request = parse_embedded(body) if body else None
    except ValueError:
        reason = "The body of this curl command is not JSON. Shell variables are not expanded."
        if body.startswith("@"):
            reason = "This curl command takes its body from a file. Give toolport that file."
        raise InputError(reason, path, *lines.position(start)) from None
    quoted = Quoted(text, start, end, body)

    def locate(route: list[str]) -> Position:
        return lines.position(quoted.offset(route[1:]) or start)

    return Entry(path, lines.position(offset)[0], {"url": url.removeprefix("--url="), "request": request}, locate)


def parse_curl(text: str, path: str) -> list[Entry]:
    """Each command as the record `{url, request}`. Headers are not kept."""
    return [_entry(text, path, command.end()) for command in _COMMAND.finditer(text)]
