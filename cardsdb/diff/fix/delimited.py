"""New cells in CSV or TSV. All other text stays as it is, quotes and padding too."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardsdb.diff.fix.plan import Edit, Splice
from cardsdb.diff.formats.delimited import separator_of


def edit_delimited(text: str, edits: list[Edit]) -> Iterator[Splice]:
    separator = separator_of(text)
    field = re.compile(rf' *("(?:[^"]|"")*")?[^{separator}\r\n]*')
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))]
    widths: dict[int, int] = {}  # of short rows, with the cells that are added
    for edit in sorted(edits, key=lambda edit: edit.column):
        cell, column = field.match(text, starts[edit.row.line - 1]), 0
        while cell and column < edit.column and text.startswith(separator, cell.end()):
            cell, column = field.match(text, cell.end() + 1), column + 1
        assert cell is not None
        is_there = column == edit.column
        needs_quotes = re.search(rf'[{separator}"\n]', edit.text) or (is_there and cell[1])
        new = '"' + edit.text.replace('"', '""') + '"' if needs_quotes else edit.text
        if is_there:
            start = cell.end() - len(cell[0].lstrip(" "))
            yield start, start + len(cell[0].strip(" ")), new
        else:
            gap = edit.column - widths.get(edit.row.line, column)
            widths[edit.row.line] = edit.column
            yield cell.end(), cell.end(), separator * gap + new
