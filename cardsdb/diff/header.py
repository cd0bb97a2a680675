"""Which row of a grid is its header, or which two rows."""

from __future__ import annotations

from collections.abc import Collection

from cardsdb.diff.sheet import Header, Row
from cardsdb.diff.spelling import named_card
from cardsdb.diff.vocabulary import LANGUAGE_TAGS, TITLES, same_title, title_role
from cardsdb.library import Library

HEADER_DEPTH = 30  # how far down a grid its header may be


def find_header(
    rows: list[Row], library: Library, asked_for: Collection[str]
) -> tuple[dict[int, Header], int]:
    """The titles, and the index of the first row below them. It has the most known titles."""
    above: list[Row] = []
    for row in rows[:HEADER_DEPTH]:
        if any(named_card(cell, library) for cell in row.cells.values()):
            break
        above.append(row)
    scores = []
    for at, row in enumerate(above):
        cells = row.cells.values()
        named = sum(same_title(cell, title) for cell in cells for title in asked_for)
        # A row that starts with "Sneaky" may be a card's, so whole fields count for more.
        known = len({title_role(cell) for cell in cells}.intersection(TITLES.meanings)) + named
        # With no known title, a lone word or a row with a number may be a misspelt card.
        if known or (len(cells) > 1 and not any(cell.isdecimal() for cell in cells)):
            scores.append((known, len(cells), -at))
    if not scores:
        return {}, 0
    at = -max(scores)[2]
    for upper in (at, at - 1):
        if 0 <= upper < len(above) - 1 and _is_one_header(above[upper], above[upper + 1]):
            return _stacked(above[upper].cells, above[upper + 1].cells), upper + 2
    return {column: (cell,) for column, cell in rows[at].cells.items()}, at + 1


def _is_one_header(upper: Row, lower: Row) -> bool:
    """The lower row adds titles, and has no card's name under the title of the names."""
    if len(upper.cells) < 2 or not any(map(_is_title, upper.cells.values())):
        return False
    added = {at: cell for at, cell in lower.cells.items() if cell != upper.cells.get(at)}
    names = [at for at, cell in upper.cells.items() if title_role(cell) == "name"]
    under_names = [added[at] for at in names if at in added]
    if under_names and not any(title_role(c) == "name" or c in LANGUAGE_TAGS for c in under_names):
        return False
    titles = sum(map(_is_title, added.values()))
    is_beside_names = bool(names) and len(added) > 1
    return 2 * titles > len(added) or (titles > 0 and is_beside_names)


def _is_title(cell: str) -> bool:
    return title_role(cell) is not None or cell in LANGUAGE_TAGS


def _stacked(upper: dict[int, str], lower: dict[int, str]) -> dict[int, Header]:
    """An upper title reaches to the right, as when a merged cell is saved as CSV."""
    headers: dict[int, Header] = {}
    group = ""
    for column in sorted({*upper, *lower}):
        group = upper.get(column, group)
        title = lower.get(column, group)
        headers[column] = (group, title) if group not in ("", title) else (title,)
        group = group if group != title else ""
    return headers
