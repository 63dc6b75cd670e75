"""A page in no format, for markdown and the terminal to draw.

Text is plain, except that backticks enclose code, and `strong` and `link` add control characters as marks.
Users' text reaches a page only through `quote`, which escapes both, so it can never become markup.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from toolport.sources.entry import Entry
from toolport.values import quote

_SPAN = re.compile("`([^`]+)`|\x01([^\x02]*)\x02|\x03([^\x04]*)\x04([^\x05]*)\x05")


class Heading(NamedTuple):
    level: int
    text: str


class Bullets(NamedTuple):
    items: list[str]


class Table(NamedTuple):
    header: list[str]
    rows: list[list[str]]


class Code(NamedTuple):
    text: str
    language: str = "json"


class Fold(NamedTuple):
    summary: str
    blocks: list["Block"]


Block = str | Heading | Bullets | Table | Code | Fold


def strong(text: str) -> str:
    return f"\x01{text.replace('`', '')}\x02"


def link(label: str, url: str) -> str:
    return f"\x03{label}\x04{url}\x05"


def spans(text: str) -> Iterator[tuple[str, str, str]]:
    """Each run of text with its kind (plain, code, strong or link) and its address."""
    end = 0
    for found in _SPAN.finditer(text):
        yield "plain", text[end : found.start()], ""
        code, bold, label, url = found.groups()
        yield ("code", code, "") if code else ("link", label, url) if url else ("strong", bold or "", "")
        end = found.end()
    yield "plain", text[end:], ""


def place_of(entry: Entry, pointer: str) -> str:
    line, column = entry.locate(pointer)
    return f"{entry.path}:{line}:{column}" if line else f"{entry.path}#{pointer}"


def quoted_place(entry: Entry, pointer: str) -> str:
    return quote(place_of(entry, pointer), 400)


def evidence_links(evidence: list[dict[str, str]]) -> str:
    labels = (
        (" ".join(str(item[key]) for key in ("basis", "seen") if key in item), item.get("url")) for item in evidence
    )
    return ", ".join(link(label, url) if url else label for label, url in labels)
