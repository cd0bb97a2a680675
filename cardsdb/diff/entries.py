"""The rows of a sheet as claims about cards."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.diff import vocabulary
from cardsdb.diff.columns import Layout
from cardsdb.diff.prose import Prose, read_prose
from cardsdb.diff.sheet import WORDS, Row, Uncomputed
from cardsdb.library import Library
from cardsdb.model import KEYWORDS
from cardsdb.names import name_key

_BASE_KINDS = frozenset({"play", "attack", "destroy"})
_TOTALS = vocabulary.LIST_WORDS.words("totals")


class Claim(NamedTuple):
    """The card has `present`, and lacks the rest of `known`. Of other words nothing is said."""

    present: frozenset[str]
    known: frozenset[str]


class Entry(NamedTuple):
    """None is a field of which the list says nothing. A cell that is no number stays text."""

    line: int
    name: str
    power: int | str | None
    copies: int | str | None
    keywords: Claim | None
    kinds: Claim | None
    set_name: str | None
    text: str
    prose: Prose


class Listing(NamedTuple):
    layout: Layout
    entries: list[Entry]
    skipped: list[int]  # lines that are no card: headings, totals, notes


def read_entries(layout: Layout, library: Library, file: str) -> Listing:
    rows = [row for row in layout.rows if _is_card(row, layout, library)]
    if problems := [problem for row in rows for problem in _problems(row, layout, file)]:
        raise BadInputError(*problems)
    texts = [_cell(row, layout, "text") for row in rows]
    proses = list(map(read_prose, texts))
    keywords = _keyword_claims(rows, layout, proses)
    kinds = _kind_claims(rows, layout, proses)
    entries = [
        Entry(
            line=row.line,
            name=" ".join(_cell(row, layout, "name").split()),
            power=_number(_cell(row, layout, "power")),
            copies=_copies(row, layout),
            keywords=keywords[at],
            kinds=kinds[at],
            set_name=_cell(row, layout, "set") or None,
            text=texts[at],
            prose=proses[at],
        )
        for at, row in enumerate(rows)
    ]
    kept = set(map(id, rows))
    return Listing(layout, entries, [row.line for row in layout.rows if id(row) not in kept])


def _cell(row: Row, layout: Layout, field: str) -> str:
    return "\n".join(row.cells[at] for at in layout.columns.get(field, ()) if at in row.cells)


def _is_card(row: Row, layout: Layout, library: Library) -> bool:
    name = _cell(row, layout, "name")
    if layout.sheet.headers is not None or library.get(name):
        return True
    is_header_again = name == layout.title(layout.columns["name"][0])
    is_heading = len(row.cells) == 1 and (
        len(layout.columns) > 1 or any(name_key(name) == name_key(s.name) for s in library.sets)
    )
    return bool(name) and not (is_header_again or is_heading or name in _TOTALS)


def _problems(row: Row, layout: Layout, file: str) -> Iterator[Problem]:
    if layout.width is not None and max(row.cells) >= layout.width:
        # Most often an unquoted comma, which shifts every cell after it.
        yield Problem(WORDS.message("too_many_cells_in_row"), file, row.line)
        return
    if not _cell(row, layout, "name"):
        yield Problem(WORDS.message("no_name"), file, row.line)
    for role, columns in layout.columns.items():
        for column in columns:
            cell = row.cells.get(column, "")
            if isinstance(cell, Uncomputed):
                message = WORDS.message("uncomputed", cell=cell, sheet=layout.sheet.title)
                yield Problem(message, file, row.line)
            elif _is_flag(role) and _ticked(cell, role) is None:
                message = WORDS.message("not_a_flag", value=cell, column=layout.title(column))
                yield Problem(message, file, row.line)


def _is_flag(role: str) -> bool:
    return role == "double" or vocabulary.is_keyword(role) or vocabulary.is_kind(role)


def _ticked(cell: str, role: str) -> bool | None:
    """A column may also repeat its own title, and that of a kind may hold the effect's text."""
    answer = vocabulary.flag(cell)
    if answer is not None:
        return answer
    if vocabulary.is_kind(role):
        return vocabulary.kind_named(cell) == role or len(cell.split()) > 1 or None
    return vocabulary.keyword_named(cell.casefold()) == role or None


def _number(cell: str) -> int | str | None:
    number = vocabulary.whole_number(cell)
    if number is not None:
        return number
    return None if vocabulary.flag(cell) is False or cell == "?" else cell


def _copies(row: Row, layout: Layout) -> int | str | None:
    if "copies" not in layout.columns and "double" in layout.columns:
        return 2 if _ticked(_cell(row, layout, "double"), "double") else 1
    return _number(_cell(row, layout, "copies"))


def _ticks(row: Row, layout: Layout, flags: frozenset[str]) -> frozenset[str]:
    return frozenset(
        role
        for role in flags
        if any(_ticked(row.cells.get(column, ""), role) for column in layout.columns[role])
    )


def _listed(
    row: Row, layout: Layout, field: str, read: Callable[[str], frozenset[str]]
) -> frozenset[str]:
    columns = layout.columns.get(field, ())
    return frozenset(word for column in columns for word in read(row.cells.get(column, "")))


def _keyword_claims(rows: list[Row], layout: Layout, proses: list[Prose]) -> list[Claim | None]:
    flags = frozenset(filter(vocabulary.is_keyword, layout.columns))
    if flags or "keywords" in layout.columns:
        stated = [
            _ticks(row, layout, flags) | _listed(row, layout, "keywords", vocabulary.keywords_in)
            for row in rows
        ]
    else:
        stated = [prose.keywords for prose in proses]
        if not any(stated):
            return [None] * len(rows)
    known = flags if flags and "keywords" not in layout.columns else frozenset({*KEYWORDS, "fast"})
    return [Claim(present, known) for present in stated]


def _kind_claims(rows: list[Row], layout: Layout, proses: list[Prose]) -> list[Claim | None]:
    flags = frozenset(filter(vocabulary.is_kind, layout.columns))
    if flags or "kinds" in layout.columns:
        stated = [
            _ticks(row, layout, flags) | _listed(row, layout, "kinds", vocabulary.kinds_in)
            for row in rows
        ]
        known = flags.union(*stated, _BASE_KINDS if "kinds" in layout.columns else ())
        return [Claim(present, known) for present in stated]
    labels = frozenset[str]().union(*(prose.kinds for prose in proses))
    if not labels:
        return [None] * len(rows)
    # Text need not label an ongoing effect, whatever it does on other cards.
    known = (_BASE_KINDS | labels) - {"ongoing", vocabulary.IN_DISCARD}
    return [Claim(prose.kinds, known if prose.all_labelled else frozenset()) for prose in proses]
