"""The tables of a Markdown page, each a sheet named by the heading above it."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from cardsdb.diff.sheet import MAX_COLUMNS, MAX_ROWS, Row, Sheet, check_size, refusal

if TYPE_CHECKING:
    from markdown_it.token import Token

_MAX_CELLS = 50_000


def read_markdown(text: str, file: str) -> list[Sheet]:
    from markdown_it import MarkdownIt

    bars = [line.count("|") for line in text.split("\n") if line.strip()]
    if len(bars) > 2 * MAX_ROWS:
        raise refusal(file, "too_many_lines", limit=2 * MAX_ROWS)
    if max(bars) > MAX_COLUMNS + 1:
        raise refusal(file, "too_many_columns", limit=MAX_COLUMNS)
    if max(bars) * sum(map(bool, bars)) > _MAX_CELLS:
        raise refusal(file, "too_many_cells", limit=_MAX_CELLS)
    sheets: list[Sheet] = []
    heading, row, column, count = None, Row(0, {}), 0, 0
    for token, inside in pairwise(MarkdownIt("commonmark").enable("table").parse(text)):
        match token.type:
            case "heading_open":
                heading = _text(inside)
            case "table_open":
                sheets.append(Sheet(heading, []))
            case "tr_open":
                row, column = Row(token.map[0] + 1 if token.map else 0, {}), 0
            case "th_open" | "td_open":
                if cell := _text(inside):
                    row.cells[column] = cell
                column += 1
            case "tr_close" if row.cells:
                check_size(file, row, count)
                count += 1
                sheets[-1].rows.append(row)
    if not sheets:
        raise refusal(file, "no_table")
    return sheets


def _text(inline: Token) -> str:
    """Without its markup. A cell that only shows a picture stands for the picture's file."""
    parts = inline.children or []
    text = "".join(
        "\n" if part.type == "html_inline" else part.content
        for part in parts
        if part.type in ("text", "code_inline") or part.content.lower().startswith("<br")
    )
    pictures = (str(part.attrs["src"]) for part in parts if part.type == "image")
    return text.strip() or next(pictures, "")
