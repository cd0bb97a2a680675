"""Which cells correct a finding."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from cardsdb.diff.claims import Claim
from cardsdb.diff.compare import Comparison, Finding
from cardsdb.diff.entries import Entry, Listing
from cardsdb.diff.fix.style import ListStyle, tick_spelling, written_like
from cardsdb.diff.sheet import Layout, Row
from cardsdb.diff.spelling import translation_meant
from cardsdb.diff.vocabulary import counted_name, flag, is_tick

Splice = tuple[int, int, str]
"""The start and end of a piece of a file's text, and what replaces it."""


class Edit(NamedTuple):
    layout: Layout
    row: Row
    column: int
    text: str
    items: list[str] | None = None  # the words of the text, where it is a list


def plan_edits(comparison: Comparison) -> Iterator[tuple[Finding, list[Edit]]]:
    """A finding with no edits is left to a person."""
    faults = Counter(id(entry.row) for one in comparison.findings for entry in one.entries)
    editors = {}
    for listing in comparison.listings:
        editor = _Editor(listing)
        editors.update({id(entry.row): editor for entry in listing.entries})
    for finding in comparison.findings:
        edits = []
        for entry in finding.entries:
            if _is_certain(entry, faults[id(entry.row)]):
                edits += editors[id(entry.row)].edits(finding, entry)
        is_shared = any(edit.column in (edit.row.merged or ()) for edit in edits)
        yield finding, [] if is_shared else edits


def _is_certain(entry: Entry, faults: int) -> bool:
    """A like name with other faults may be another card, and a foreign one may be right."""
    card = entry.match.card
    if card is None or entry.match.by != "spelling":
        return True
    is_bare = counted_name(entry.name)[0] == entry.name
    return faults == 1 and is_bare and translation_meant(entry.name, card) is None


class _Editor:
    def __init__(self, listing: Listing) -> None:
        self._layout = layout = listing.layout
        self._rows_of = Counter(entry.match.card for entry in listing.entries)
        self._cells = {  # the different ones of each role, which show how the list writes it
            role: list(
                dict.fromkeys(e.row.cells.get(at, "") for at in columns for e in listing.entries)
            )
            for role, columns in layout.columns.items()
        }
        self._styles = {
            field: ListStyle(self._cells.get(field, []), field) for field in ("keywords", "kinds")
        }

    def edits(self, finding: Finding, entry: Entry) -> list[Edit]:
        row, columns = entry.row, self._layout.columns
        match finding.type, finding.ours:
            case "keywords", tuple(ours) if entry.keywords:
                return self._words(row, "keywords", entry.keywords, frozenset(map(str, ours)))
            case "kinds", tuple(ours) if entry.kinds:
                return self._words(row, "kinds", entry.kinds, frozenset(map(str, ours)))
            case "copies", _ if self._rows_of[finding.card] > 1:
                return []  # a row may stand for one copy
            case "copies", ours if "copies" not in columns:
                role = next((role for role in ("double", "unique") if role in columns), None)
                return self._tick(row, role, (ours == 1) == (role == "unique")) if role else []
            case ("name" | "set" | "power" | "copies") as field, ours:
                filled = [at for at in columns[field] if at in row.cells]
                new = {at: written_like(row.cells[at], str(ours)) for at in filled}
                return [Edit(self._layout, row, at, text) for at, text in new.items()]
        return []

    def _words(self, row: Row, field: str, claim: Claim, right: frozenset[str]) -> list[Edit]:
        """Nothing if a word is unknown, stands in the card's text, or is the key of an effect."""
        wrong, lacked = claim.present - right, (right & claim.known) - claim.present
        if not all(map(is_tick, wrong)):
            return []
        ticks = (wrong | lacked) & self._cells.keys()
        if any(flag(cell) is None for word in ticks for cell in self._cells[word]):
            return []
        if field not in self._cells and ticks != wrong | lacked:
            return []
        edits = [edit for word in sorted(ticks) for edit in self._tick(row, word, word in lacked)]
        return edits + self._relisted(row, field, wrong, lacked - ticks)

    def _relisted(
        self, row: Row, field: str, wrong: Collection[str], lacked: Collection[str]
    ) -> list[Edit]:
        """Of several columns, a new word goes to the emptiest."""
        layout, style = self._layout, self._styles[field]
        old = {at: style.items(row.cells.get(at, "")) for at in layout.columns.get(field, ())}
        new = {at: [item for item in old[at] if style.meaning(item) not in wrong] for at in old}
        for word in sorted(lacked):
            min(new.values(), key=len).append(style.spelling(word))
        changed = [at for at in new if new[at] != old[at]]
        return [Edit(layout, row, at, style.joined(new[at]), new[at]) for at in changed]

    def _tick(self, row: Row, role: str, answer: bool) -> list[Edit]:
        roles = [role, *filter(is_tick, self._cells)]
        # In a tree a blank is a key left out, which is no way to write a value.
        cells = [cell for one in roles for cell in self._cells[one] if cell or not row.nodes]
        spelling = tick_spelling(cells, answer)
        return [Edit(self._layout, row, at, spelling) for at in self._layout.columns[role]]
