"""Rows in columns, laid out by rich."""

from collections.abc import Iterable, Sequence

from rich.bar import Bar
from rich.console import Console, JustifyMethod
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardsdb.base.terminal import Line, Span, printable, terminal_width

_LEAST_REST = 20


def columns(rows: Iterable[Sequence[Line | Bar]], *aligned: JustifyMethod) -> list[Line]:
    """`aligned` has "left" or "right" for each column."""
    grid = Table.grid(*(Column(justify=side, overflow="fold") for side in aligned), padding=(0, 2))
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Bar) else _text(cell) for cell in row))
    console = Console(width=terminal_width(), legacy_windows=False)
    first = grid.columns[0]  # names and ids, which stay whole while the rest has room
    widest = max((console.measure(cell).maximum for cell in first.cells), default=0)
    first.no_wrap = widest + _LEAST_REST <= console.width
    lines = console.render_lines(Padding.indent(grid, 2), pad=False)
    return [[Span(part.text, str(part.style or "")) for part in line] for line in lines]


def _text(line: Line) -> Text:
    """Unlike a string, a Text is never read as markup."""
    return Text.assemble(*((printable(span.text), span.style) for span in line))
