"""A file of any format that we know, into listings."""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.diff.columns import COUNTS, Overrides, find_column, lay_out
from cardsdb.diff.entries import Listing, card_rows, names_in, read_entries
from cardsdb.diff.formats import read_sheets
from cardsdb.diff.identify import identify
from cardsdb.diff.sheet import WORDS, Layout, refusal
from cardsdb.diff.spelling import named_card
from cardsdb.diff.vocabulary import HOLDERS
from cardsdb.library import Library

_MOST_TITLES_SHOWN = 12


def read_list(content: bytes, file: str, library: Library, overrides: Overrides) -> list[Listing]:
    """A listing for each sheet or group that holds cards."""
    layouts = [lay_out(sheet, library, overrides) for sheet in read_sheets(content, file, library)]
    layouts = [layout for layout in layouts if layout.rows]
    if not layouts:
        raise refusal(file, "no_cards")
    of_cards = [layout for layout in layouts if _holds_cards(layout, library, len(layouts) == 1)]
    problems = list(_unmapped(of_cards or layouts, overrides, file))
    if not problems and not of_cards:
        raise refusal(file, "no_name_column", titles=_titles(layouts[0]))
    problems += [problem for layout in of_cards for problem in _doubts(layout, overrides, file)]
    if problems:
        raise BadInputError(*problems)
    tables = [(layout, card_rows(layout, library, file)) for layout in of_cards]
    matches = identify((names_in(row, layout) for layout, rows in tables for row in rows), library)
    if not matches:
        raise refusal(file, "no_cards")
    return [read_entries(layout, rows, matches) for layout, rows in tables]


def _holds_cards(layout: Layout, library: Library, alone: bool) -> bool:
    """Beside the cards a file may have notes, players or sets, with names of their own."""
    if "name" not in layout.columns:
        return False
    names = layout.values(layout.columns["name"][0])
    is_meant = (
        alone or (layout.sheet.title or "") in HOLDERS or {"power", "image"} & {*layout.columns}
    )
    return bool(is_meant) or any(named_card(name, library) for name in names)


def _unmapped(layouts: list[Layout], overrides: Overrides, file: str) -> Iterator[Problem]:
    for title in overrides.values():
        if title and all(find_column(layout, title) is None for layout in layouts):
            yield Problem(WORDS.message("no_column", title=title, titles=_titles(layouts[0])), file)


def _doubts(layout: Layout, overrides: Overrides, file: str) -> Iterator[Problem]:
    first = layout.rows[0]
    has_more_columns = any(len(row.cells) > 1 for row in layout.rows)
    if not overrides and not layout.headers and has_more_columns and not layout.guessed:
        yield Problem(WORDS.message("no_header"), file, first.line)
    for field in ("power", *COUNTS):
        columns = layout.columns.get(field, [])
        if len(columns) > 1 and any("\n" in layout.cell(row, field) for row in layout.rows):
            numbers = [column + 1 for column in columns]
            yield Problem(WORDS.message("two_columns", field=field, numbers=numbers), file)


def _titles(layout: Layout) -> str:
    titles = [layout.title(column)[:40] for column in layout.headers]
    return ", ".join(titles[:_MOST_TITLES_SHOWN]) or "—"
