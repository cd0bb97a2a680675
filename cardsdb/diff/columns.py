"""What each column of a sheet holds: as `--map` says, or else as it seems."""

from __future__ import annotations

from collections.abc import Mapping

from cardsdb.diff import vocabulary
from cardsdb.diff.header import find_header
from cardsdb.diff.name_columns import choose_name_columns
from cardsdb.diff.roles import role_of, roles_by_values
from cardsdb.diff.sheet import Layout, Sheet
from cardsdb.diff.vocabulary import is_keyword, is_kind
from cardsdb.library import Library

COUNTS = ("copies", "double", "unique")
FIELDS = ("name", "power", "keywords", *COUNTS, "kinds", "text", "set", "image", "translation")
"""What a column can hold, apart from a yes or no for one keyword or kind."""

Overrides = Mapping[str, str]
"""From `--map`: field to column title or number. An empty title switches the field off."""


def lay_out(sheet: Sheet, library: Library, overrides: Overrides) -> Layout:
    layout = Layout(sheet, sheet.headers or {}, sheet.rows, {})
    if sheet.headers is None:
        headers, start = find_header(sheet.rows, library, overrides.values())
        widths = [row.width for row in sheet.rows[:start][-2:] if row.width]
        is_stacked = any(len(header) > 1 for header in headers.values())
        width = max(widths if is_stacked else widths[-1:], default=None)
        layout = Layout(sheet, headers, sheet.rows[start:], {}, width)
    mapped = {field: find_column(layout, title) for field, title in overrides.items()}
    ranked: dict[str, list[tuple[int, int]]] = {}
    for column in layout.headers:
        role, rank = role_of(layout, column)
        if role and column not in mapped.values() and not _overridden(role, overrides):
            ranked.setdefault(role, []).append((rank, column))
    for role, found in ranked.items():
        layout.columns[role] = [column for rank, column in found if rank == min(found)[0]]
    layout.columns.update({field: [at] for field, at in mapped.items() if at is not None})
    choose_name_columns(layout, library, overrides.keys())
    if "name" not in layout.columns or (overrides and not layout.headers):
        return layout
    stated = set(map(_field_of, [*layout.columns, *overrides]))
    guessed = roles_by_values(layout, library, stated)
    layout.columns.update(guessed)
    return layout._replace(guessed=tuple(guessed))


def find_column(layout: Layout, title: str) -> int | None:
    for column, header in layout.headers.items():
        titles = [layout.title(column), *(header if layout.sheet.headers is None else ())[1:]]
        if title and any(vocabulary.same_title(one, title) for one in titles):
            return column
    number = vocabulary.whole_number(title)
    return number - 1 if number and layout.values(number - 1) else None


def _overridden(role: str, overrides: Overrides) -> bool:
    is_counted = role in COUNTS and any(map(overrides.get, COUNTS))
    return role in overrides or _field_of(role) in overrides or is_counted


def _field_of(role: str) -> str:
    if role in COUNTS:
        return "copies"
    return "keywords" if is_keyword(role) else "kinds" if is_kind(role) else role
