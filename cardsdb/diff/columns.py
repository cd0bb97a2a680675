"""Which row of a sheet is its header, and what each column holds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardsdb.diff import vocabulary
from cardsdb.diff.sheet import Header, Row, Sheet
from cardsdb.library import Library
from cardsdb.names import name_key

HEADER_DEPTH = 30  # how far down a grid its header may be

_TITLES = vocabulary.LIST_WORDS.words("titles")
_LANGUAGE_TAGS = vocabulary.LIST_WORDS.words("language_tags")

FIELDS = ("name", "power", "keywords", "copies", "double", "kinds", "text", "set")
"""What a column can hold, apart from a yes or no for one keyword or kind."""

Overrides = Mapping[str, str]
"""From `--map`: field to column title or number. An empty title switches the field off."""


class Layout(NamedTuple):
    sheet: Sheet
    headers: dict[int, Header]
    rows: list[Row]  # those below the header
    columns: dict[str, list[int]]  # by field, keyword or kind
    width: int | None = None  # of the header row

    def title(self, column: int) -> str:
        return ".".join(self.headers.get(column, ())) or str(column + 1)

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if column in row.cells]


def is_known_header(title: str) -> bool:
    return _title_role(title) is not None


def lay_out(sheet: Sheet, library: Library, overrides: Overrides) -> Layout:
    layout = Layout(sheet, sheet.headers or {}, sheet.rows, {})
    if sheet.headers is None and (at := _header_row(sheet.rows, library, overrides)) is not None:
        headers: dict[int, Header] = {
            column: (cell,) for column, cell in sheet.rows[at].cells.items()
        }
        layout = Layout(sheet, headers, sheet.rows[at + 1 :], {}, sheet.rows[at].width)
    mapped = {field: find_column(layout, title) for field, title in overrides.items()}
    ranked: dict[str, list[tuple[int, int]]] = {}
    for column, header in layout.headers.items():
        role, rank = _header_role(header)
        role = role and _settled(role, layout.values(column))
        if role and column not in mapped.values() and not _overridden(role, overrides):
            ranked.setdefault(role, []).append((rank, column))
    for role, found in ranked.items():
        layout.columns[role] = [column for rank, column in found if rank == min(found)[0]]
    if "name" not in overrides:
        _choose_name_column(layout, library)
    layout.columns.update({field: [at] for field, at in mapped.items() if at is not None})
    return layout


def find_column(layout: Layout, title: str) -> int | None:
    for column in layout.headers:
        if title and _same_title(layout.title(column), title):
            return column
    number = vocabulary.whole_number(title)
    return number - 1 if number and layout.values(number - 1) else None


def _same_title(one: str, other: str) -> bool:
    return (name_key(one) or one) == (name_key(other) or other)


def _overridden(role: str, overrides: Overrides) -> bool:
    return (
        role in overrides
        or (role == "double" and "copies" in overrides)
        or (role == "copies" and bool(overrides.get("double")))
        or (vocabulary.is_keyword(role) and "keywords" in overrides)
        or (vocabulary.is_kind(role) and "kinds" in overrides)
    )


def _header_row(rows: list[Row], library: Library, overrides: Overrides) -> int | None:
    """The header is the row with the most known titles above the first known card."""
    scores = []
    for at, row in enumerate(rows[:HEADER_DEPTH]):
        cells = row.cells.values()
        if any(map(library.get, cells)):
            break
        roles = {_title_role(cell) for cell in cells}
        named = sum(_same_title(cell, title) for cell in cells for title in overrides.values())
        # A row that starts with "Sneaky" may be a card's, so whole fields count for more.
        known = len(roles.intersection(_TITLES.meanings)) + named
        # With no known title, a lone word or a row with a number may be a misspelt card.
        if known or (len(cells) > 1 and not any(cell.isdecimal() for cell in cells)):
            scores.append((known, len(cells), -at))
    return -max(scores)[2] if scores else None


def _title_role(title: str) -> str | None:
    words = [word for word in vocabulary.words(title) if word not in _LANGUAGE_TAGS]
    if role := _TITLES.get(" ".join(words)):
        return role
    telling = vocabulary.telling_words(title)
    if len(telling) == 1 and (keyword := vocabulary.keyword_named(telling[0])):
        return keyword
    return vocabulary.kind_named(title)


def _header_role(header: Header) -> tuple[str | None, int]:
    """With a rank, lowest first: `power` is a better guess than `sides.power`."""
    role = _title_role(header[-1])
    if len(header) == 1:
        return role, 0 if role in _TITLES.meanings else 1
    parent = _title_role(header[-2])
    if len(header) > 2:
        return None, 0
    if parent in ("keywords", "kinds", "prose"):
        if role == "name":
            return parent, 0
        return (None if role in ("power", "copies") else role), 0
    if parent in ("name", "text", "set") and (role == "name" or header[-1] in _LANGUAGE_TAGS):
        return parent, 1
    return (role, 2) if parent in (None, "name") else (None, 0)


def _settled(role: str, values: list[str]) -> str | None:
    """Some titles say little: "Ability" may head keywords, kinds or text, "Attack" the power."""
    values = [value for value in values if vocabulary.flag(value) is not False]

    def mostly(test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, values)) > len(values)

    if role == "attack" and mostly(lambda value: (vocabulary.whole_number(value) or 0) > 1):
        return "power"
    if role not in ("prose", "type"):
        return role
    if mostly(lambda value: all(map(vocabulary.is_kind, vocabulary.kinds_in(value)))):
        return "kinds"
    if role == "prose":
        return "text"  # keywords are found in text too
    if mostly(lambda value: all(map(vocabulary.is_keyword, vocabulary.keywords_in(value)))):
        return "keywords"
    return None


def _choose_name_column(layout: Layout, library: Library) -> None:
    """Of several, or of all when no title fits, the one that names the most cards."""

    def cards_named(column: int) -> int:
        return sum(library.get(value) is not None for value in layout.values(column))

    titled = layout.columns.pop("name", [])
    best = max(titled, key=cards_named, default=None)
    if best is None or not cards_named(best):
        taken = {column for columns in layout.columns.values() for column in columns}
        free = sorted({column for row in layout.rows for column in row.cells} - taken)
        other = max(free, key=cards_named, default=None)
        if other is not None and 2 * cards_named(other) >= len(layout.rows):
            best = other
    if best is not None:
        layout.columns["name"] = [best]
