"""A page drawn for a terminal. What markdown folds is only named here."""

import re
from collections.abc import Iterator
from typing import IO

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from toolport.reports.page import Block, Bullets, Code, Fold, Heading, Table, spans

_WIDEST = 110
_STYLES = {"code": "cyan", "strong": "bold", "link": "underline"}
_WORDS = {"error": "bold red", "warning": "bold yellow", "note": "bold blue", "ship": "bold green"}


def _inline(text: str, style: str = "", addresses: bool = False) -> Text:
    line = Text(style=style, overflow="fold")
    for kind, piece, url in spans(text):
        colour = (
            _WORDS.get(piece, "bold yellow" if piece.startswith(("needs-", "blocked-")) else "")
            if kind == "strong"
            else ""
        )
        line.append(piece, colour or _STYLES.get(kind, "") + (f" link {url}" if url else ""))
        line.append(f" {url}" if url and addresses else "", "dim")
    return line


def _bullets(items: list[Text]) -> Grid:
    grid = Grid.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for item in items:
        grid.add_row("-", item)
    return grid


def _table(table: Table, width: int) -> Iterator[RenderableType]:
    rows = [[_inline(cell) for cell in row] for row in (table.header, *table.rows)]
    natural = sum(max(cell.cell_len for cell in column) + 2 for column in zip(*rows, strict=True))
    if natural > width * 1.15:  # too wide for columns, so each row is a short list
        for row in rows[1:]:
            row[0].stylize("bold")
            yield row[0]
            yield _bullets(
                [Text.assemble(name, ": ", cell) for name, cell in zip(rows[0][1:], row[1:], strict=True) if cell]
            )
        return
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in rows[0]:
        grid.add_column(name, overflow="fold")
    for row in rows[1:]:
        grid.add_row(*row)
    yield grid


def _drawn(blocks: list[Block], width: int) -> Iterator[RenderableType]:
    for index, block in enumerate(blocks):
        if index and (isinstance(block, Heading | Table) or isinstance(blocks[index - 1], Table | Code)):
            yield ""
        if isinstance(block, str):
            yield _inline(block, addresses=True)
        elif isinstance(block, Heading):
            yield _inline(block.text, "bold underline" if block.level < 3 else "")
        elif isinstance(block, Bullets):
            yield _bullets([_inline(item, addresses=True) for item in block.items])
        elif isinstance(block, Table):
            yield from _table(block, width)
        elif isinstance(block, Code):
            yield Padding(Text(block.text, overflow="fold"), (0, 0, 0, 2), expand=False)
        elif isinstance(block, Fold):
            yield _inline(f"({block.summary}: shown with --format markdown)", "dim")


def render(blocks: list[Block], stream: IO[str]) -> str:
    """Coloured and sized for `stream`, which is not written to."""
    console = Console(file=stream, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDEST)
    with console.capture() as capture:
        for item in _drawn(blocks, console.width):
            console.print(item)
    return re.sub(r" +$", "", capture.get(), flags=re.M)
