"""The rows of a sheet as statements about cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.diff import vocabulary
from cardsdb.diff.claims import Claim, OwnWord, keyword_claims, kind_claims
from cardsdb.diff.identify import Match
from cardsdb.diff.prose import Prose, plain_text, read_prose
from cardsdb.diff.sheet import MAX_CELL_LENGTH, UNREAD, UNSURE, WORDS, Layout, Row, Uncomputed
from cardsdb.diff.spelling import named_card
from cardsdb.library import Library
from cardsdb.names import name_key

_TOTALS = vocabulary.LIST_WORDS.words("totals")
_NO_CREATURES = vocabulary.LIST_WORDS.words("no_creatures")


class Entry(NamedTuple):
    """None is a field of which the list says nothing. A cell that is no number stays text."""

    row: Row
    name: str
    translations: Mapping[str, str]  # the names beside it, by their columns' language or by ""
    match: Match
    power: int | str | None
    copies: int | str | None
    keywords: Claim | None
    kinds: Claim | None
    set_name: str | None
    text: str
    prose: Prose

    @property
    def line(self) -> int:
        return self.row.line

    def translation(self, lang: str) -> str:
        return self.translations.get(lang) or self.translations.get("", "")


class Listing(NamedTuple):
    layout: Layout
    entries: list[Entry]
    skipped: list[int]  # lines that are no card: headings, totals, notes
    own_words: list[OwnWord]


def card_rows(layout: Layout, library: Library, file: str) -> list[Row]:
    rows: list[Row] = []
    for row in layout.rows:
        if not _is_card(row, layout, library):
            continue
        start = (row.merged or {}).get(layout.columns["name"][0], row.line)
        if rows and start <= rows[-1].line < row.line:
            rows[-1] = _joined(rows[-1], row)
        else:
            rows.append(row)
    if problems := [problem for row in rows for problem in _problems(row, layout, file)]:
        raise BadInputError(*problems)
    return rows


def names_in(row: Row, layout: Layout) -> tuple[str, str]:
    """The row's name, and that of its image."""
    return " ".join(plain_text(layout.cell(row, "name")).split()), layout.cell(row, "image")


def read_entries(
    layout: Layout, rows: list[Row], matches: Mapping[tuple[str, str], Match]
) -> Listing:
    names = [names_in(row, layout) for row in rows]
    cards = [matches[name].card for name in names]
    texts = [plain_text(layout.cell(row, "text")) for row in rows]
    proses = list(map(read_prose, texts))
    keywords, own_keywords = keyword_claims(layout, rows, cards, proses)
    kinds, own_kinds = kind_claims(layout, rows, cards, proses)
    counts = [vocabulary.counted_name(name)[1] for name, _ in names]
    # Where twos are marked and ones never are, no mark means one.
    uncounted = 1 if counts.count(2) > 1 and 1 not in counts else None
    entries = [
        Entry(
            row=row,
            name=names[at][0],
            translations=_translations(row, layout),
            match=matches[names[at]],
            power=_number(layout.cell(row, "power")),
            copies=_copies(row, layout, counts[at] or uncounted),
            keywords=keywords[at],
            kinds=kinds[at],
            set_name=layout.cell(row, "set") or None,
            text=texts[at],
            prose=proses[at],
        )
        for at, row in enumerate(rows)
    ]
    entries = [_unless_unlike(entry) for entry in entries]
    kept = {row.line for row in rows}
    starts = [(row.merged or {}).get(layout.columns["name"][0], row.line) for row in layout.rows]
    skipped = [line for line in dict.fromkeys(starts) if line not in kept]
    return Listing(layout, entries, skipped, own_keywords + own_kinds)


def _translations(row: Row, layout: Layout) -> dict[str, str]:
    found: dict[str, str] = {}
    for column in layout.columns.get("translation", ()):
        tags = map(vocabulary.LANGUAGE_TAGS.get, vocabulary.words(layout.title(column)))
        if name := row.cells.get(column):
            found.setdefault(next(filter(None, tags), ""), " ".join(name.split()))
    return found


def _unless_unlike(entry: Entry) -> Entry:
    """A like name with another power and other keywords is one unknown card, not three faults."""
    card, keywords = entry.match.card, entry.keywords
    if entry.match.by != "spelling" or not card or entry.power in (None, card.power):
        return entry
    is_like = keywords is None or keywords.allows(card.keywords)
    return entry if is_like else entry._replace(match=Match(None, "spelling"))


def _is_card(row: Row, layout: Layout, library: Library) -> bool:
    name = layout.cell(row, "name")
    if name in (UNREAD, UNSURE) or name in _NO_CREATURES:
        return False
    if layout.sheet.headers is not None:  # a program may keep a blank record to copy from
        return bool(name or "power" not in layout.columns or _number(layout.cell(row, "power")))
    if named_card(name, library):
        return True
    is_header_again = name in layout.headers.get(layout.columns["name"][0], ())
    is_heading = len(set(row.cells.values())) == 1 and (
        len(layout.columns) > 1 or any(name_key(name) == name_key(s.name) for s in library.sets)
    )
    return bool(name) and not (is_header_again or is_heading or name in _TOTALS)


def _joined(upper: Row, lower: Row) -> Row:
    """One name merged over two rows makes them one card. Cells that they split count as merged."""
    cells, merged = dict(upper.cells), dict(upper.merged or {})
    for at, cell in lower.cells.items():
        if cell != cells.setdefault(at, cell):
            cells[at] = f"{cells[at]}\n{cell}"[:MAX_CELL_LENGTH]
        merged.setdefault(at, upper.line)
    return upper._replace(cells=cells, merged=merged)


def _problems(row: Row, layout: Layout, file: str) -> Iterator[Problem]:
    if layout.width is not None and max(row.cells) >= layout.width:
        # Most often an unquoted comma, which shifts every cell after it.
        yield Problem(WORDS.message("too_many_cells_in_row"), file, row.line)
        return
    if not layout.cell(row, "name"):
        yield Problem(WORDS.message("no_name"), file, row.line)
    for columns in layout.columns.values():
        for column in columns:
            if isinstance(cell := row.cells.get(column), Uncomputed):
                message = WORDS.message("uncomputed", cell=cell, sheet=layout.sheet.title)
                yield Problem(message, file, row.line)


def _number(cell: str) -> int | str | None:
    number = vocabulary.whole_number(cell)
    if number is not None:
        return number
    return None if vocabulary.flag(cell) is False or cell in (UNSURE, UNREAD) else cell


def _copies(row: Row, layout: Layout, beside_name: int | None) -> int | str | None:
    if "copies" not in layout.columns:
        for role, if_ticked, if_not in (("double", 2, 1), ("unique", 1, 2)):
            if role in layout.columns:
                ticked = vocabulary.ticked(layout.cell(row, role), role)
                return None if ticked is None else if_ticked if ticked else if_not
        return beside_name
    return _number(layout.cell(row, "copies"))
