"""A page as GitHub-flavoured markdown."""

import html
import re
from collections.abc import Iterator
from urllib.parse import quote as percent_encoded

from toolport.reports.page import Block, Bullets, Code, Fold, Heading, Table, spans

_MARKUP = re.compile(r"[\\`*\[\]<>&~]|(?<![^\W_])_|_(?![^\W_])")


def _inline(text: str) -> str:
    pieces = []
    for kind, piece, url in spans(text):
        escaped = _MARKUP.sub(r"\\\g<0>", piece)
        address = percent_encoded(url, safe=":/#?&=%@~+,")
        pieces.append(
            {"code": f"`{piece}`", "strong": f"**{escaped}**", "link": f"[{escaped}]({address})"}.get(kind, escaped)
        )
    return "".join(pieces)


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
            yield "\n".join(f"- {_inline(item)}" for item in block.items)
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
    return "\n\n".join(filter(None, _blocks(blocks))) + "\n"
