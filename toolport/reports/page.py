"""A page in no format, for markdown and the terminal to draw.

Text is plain, except that backticks enclose code, and `strong` and the links add control characters as marks.
Users' text reaches a page only through `quote`, which escapes both, so it can never become markup.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote as percent_encoded

from toolport.lazy_regex import lazy_compile
from toolport.sources.entry import Entry
from toolport.sources.origin import is_file_path
from toolport.values import quote

_LONGEST_PLACE = 400
_SPAN = lazy_compile(
    "`(?P<code>[^`]+)`"
    "|\x01(?P<strong>[^\x02]*)\x02"
    "|\x03(?P<link>[^\x04]*)\x04(?P<url>[^\x05]*)\x05"
    "|\x06`(?P<place>[^`]+)`\x04(?P<file>[^\x05]*)\x05"
)


class Span(NamedTuple):
    kind: Literal["plain", "code", "strong", "link", "place"]
    text: str
    address: str = ""


class Heading(NamedTuple):
    level: int
    text: str


class Bullets(NamedTuple):
    items: list[str]


class Item(NamedTuple):
    """One thing to read, with its details under it."""

    lead: str
    details: Sequence[str] = ()
    small_print: str = ""
    is_brief: bool = False  # a terminal does not spell out the addresses in the small print


class Footer(NamedTuple):
    text: str


class Table(NamedTuple):
    header: list[str]
    rows: list[list[str]]


class Code(NamedTuple):
    text: str
    language: str = "json"


class Fold(NamedTuple):
    summary: str
    blocks: list["Block"]


Block = str | Heading | Bullets | Item | Footer | Table | Code | Fold


def strong(text: str) -> str:
    return f"\x01{text.replace('`', '')}\x02"


def link(label: str, url: str) -> str:
    return f"\x03{label}\x04{url}\x05"


def safe_address(url: str) -> str:
    return percent_encoded(url, safe=":/#?&=%@~+,")


def spans(text: str) -> Iterator[Span]:
    end = 0
    for found in _SPAN.finditer(text):
        yield Span("plain", text[end : found.start()])
        if found["code"]:
            yield Span("code", found["code"])
        elif found["place"]:
            yield Span("place", found["place"], found["file"])
        elif found["url"]:
            yield Span("link", found["link"], found["url"])
        else:
            yield Span("strong", found["strong"] or "")
        end = found.end()
    yield Span("plain", text[end:])


def quoted_place(entry: Entry, pointer: str) -> str:
    return quote(entry.address(pointer), _LONGEST_PLACE)


def linked_place(entry: Entry, pointer: str) -> str:
    """A place whose file a terminal can open. Markdown, which is read elsewhere, leaves the address out."""
    place = entry.place(pointer)
    quoted = quote(place.address(pointer), _LONGEST_PLACE)
    if not is_file_path(place.path):
        return quoted
    return f"\x06{quoted}\x04{Path(place.path).absolute().as_uri()}\x05"


def in_tool(tool: str | None, server: str | None) -> str:
    """What follows a place, to say whose it is."""
    text = f" in {quote(tool)}" if tool else ""
    return f"{text}, of the server {quote(server)}" if server else text


def evidence_links(evidence: list[dict[str, str]]) -> str:
    labels = (
        (" ".join(str(item[key]) for key in ("basis", "seen") if key in item), item.get("url")) for item in evidence
    )
    return ", ".join(link(label, url) if url else label for label, url in labels)
