"""The one shape that every file format is read into, and the limits on it."""

from __future__ import annotations

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.nodes import Node
from cardsdb.base.problems import BadInputError, Problem

WORDS = Catalogue("cardsdb", "diff")

MAX_ROWS = 5000
MAX_COLUMNS = 200
MAX_CELL_LENGTH = 2000
_SAMPLE = 100

UNREAD = "…"
"""The cell of a value that is there but cannot be read as text: code, or a deeper record."""
UNSURE = "?"
"""A cell that says nothing, where a blank one would say "none"."""

Header = tuple[str, ...]
"""A column's title; in nested data, the keys that lead to the value; or two rows of titles."""

VALUE: Header = ("value",)
"""The title of what stands alone under a card's name."""


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # by column; blank cells are left out
    width: int | None = None  # in delimited text, the number of cells, blank ones too
    merged: dict[int, int] | None = None  # in a workbook: by column, the line where a merge starts
    record: Node | None = None  # in a tree
    nodes: dict[int, list[Node]] | None = None  # in a tree: what each cell was read from


class Sheet(NamedTuple):
    """In a grid `headers` is None: which row is the header has yet to be found."""

    title: str | None
    rows: list[Row]
    headers: dict[int, Header] | None = None
    part: str = ""  # in a workbook, its file in the archive


class Layout(NamedTuple):
    """A sheet whose columns are known."""

    sheet: Sheet
    headers: dict[int, Header]
    rows: list[Row]  # those below the header
    columns: dict[str, list[int]]  # by field, keyword or kind
    width: int | None = None  # of the header row
    guessed: tuple[str, ...] = ()  # fields that are known by their values alone

    def title(self, column: int) -> str:
        return ".".join(self.headers.get(column, ())) or str(column + 1)

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]

    def sample(self) -> list[Row]:
        """Enough rows, from all along the list, to tell what a column holds."""
        return self.rows[:: 1 + len(self.rows) // _SAMPLE]

    def cell(self, row: Row, field: str) -> str:
        cells = (row.cells[at] for at in self.columns.get(field, ()) if at in row.cells)
        return "\n".join(dict.fromkeys(cells))

    def taken(self) -> set[int]:
        return {column for columns in self.columns.values() for column in columns}

    def under(self, *keys: str) -> list[int]:
        return [at for at, header in self.headers.items() if header[:-1] == keys]


class Uncomputed(str):
    """A formula whose result the spreadsheet did not save."""


def refusal(file: str, key: str, line: int | None = None, **values: object) -> BadInputError:
    return BadInputError(Problem(WORDS.message(key, **values), file, line))


def check_size(file: str, row: Row, rows_so_far: int) -> None:
    if rows_so_far >= MAX_ROWS:
        raise refusal(file, "too_many_rows", row.line, limit=MAX_ROWS)
    if max(row.cells, default=0) >= MAX_COLUMNS:
        raise refusal(file, "too_many_columns", row.line, limit=MAX_COLUMNS)
    if any(len(cell) > MAX_CELL_LENGTH for cell in row.cells.values()):
        raise refusal(file, "cell_too_long", row.line, limit=MAX_CELL_LENGTH)
