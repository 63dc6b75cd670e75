"""A page as GitHub-flavoured markdown."""

import html
import re
from collections.abc import Iterator
from functools import lru_cache

from toolport.lazy_regex import lazy_compile
from toolport.redaction.text import redact
from toolport.reports.page import Block, Bullets, Code, Fold, Footer, Heading, Item, Span, Table, safe_address, spans

_MARKUP = lazy_compile(r"[\\`*\[\]<>&~]|(?<![^\W_])_|_(?![^\W_])")


def _inline(text: str) -> str:
    return "".join(map(_span, spans(text)))


def _span(span: Span) -> str:
    if span.kind in ("code", "place"):
        return f"`{span.text}`"
    escaped = _escaped(span.text)
    if span.kind == "strong":
        return f"**{escaped}**"
    if span.kind == "link":
        return f"[{escaped}]({safe_address(span.address)})"
    return escaped


@lru_cache(maxsize=1024)  # a page repeats its wording at every place
def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {_inline(item)}" for item in items if item)


def _row(cells: list[str]) -> str:
    # A backslash before a pipe would cancel the pipe's own escape, and split the cell.
    return "| " + " | ".join(_inline(cell).replace("\\|", "\\x5c|").replace("|", "\\|") for cell in cells) + " |"


def _blocks(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, str):
            yield _inline(block)
        elif isinstance(block, Heading):
            yield f"{'#' * block.level} {_inline(block.text)}"
        elif isinstance(block, Bullets):
            yield _bullets(block.items)
        elif isinstance(block, Item):
            yield _inline(block.lead)
            yield _bullets([*block.details, block.small_print])
        elif isinstance(block, Footer):
            yield _inline(block.text)
        elif isinstance(block, Table):
            yield "\n".join([_row(block.header), "|" + "---|" * len(block.header), *map(_row, block.rows)])
        elif isinstance(block, Code):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            yield f"{fence}{block.language}\n{block.text}\n{fence}"
        elif isinstance(block, Fold):
            summary = "".join(html.escape(piece) for _, piece, _ in spans(block.summary))
            yield f"<details>\n<summary>{summary}</summary>"
            yield from _blocks(block.blocks)
            yield "</details>"


def render(blocks: list[Block]) -> str:
    return redact("\n\n".join(filter(None, _blocks(blocks)))) + "\n"
