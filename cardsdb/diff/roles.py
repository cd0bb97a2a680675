"""The field, keyword or kind that a column holds, where its title and its values agree."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from cardsdb.diff import vocabulary
from cardsdb.diff.sheet import UNREAD, UNSURE, Layout, Uncomputed
from cardsdb.diff.spelling import named_card, pictured_card
from cardsdb.diff.vocabulary import (
    LANGUAGE_TAGS,
    TITLES,
    is_keyword,
    is_kind,
    is_tick,
    keywords_in,
    kinds_in,
    title_role,
    whole_number,
    words,
)
from cardsdb.library import Library

Guess = tuple[str | None, int]
"""A role and its rank, lowest first: `power` is a better guess than `stats.power`."""

_NO_GUESS: Guess = (None, 0)
_WRAPPERS = vocabulary.LIST_WORDS.words("wrappers")
_GRANTS = vocabulary.LIST_WORDS.words("grants")
_LABELS = vocabulary.LIST_WORDS.words("labels")
_STEPS = {"action", vocabulary.IN_DISCARD}  # programs name the steps of an effect so too
_READERS = {"power": whole_number, "copies": whole_number, "keywords": keywords_in}
_SEVERAL = 4
_MANY = 8  # a title that we do not know speaks against the column
_SENTENCE = 6  # words


def role_of(layout: Layout, column: int) -> Guess:
    role, rank = titled_role(layout, column)
    return role and _borne_out(role, layout, column), rank


def titled_role(layout: Layout, column: int) -> Guess:
    *above, title = layout.headers[column]
    role = title_role(title)
    if not above:
        return role, 0 if role in TITLES.meanings else 1
    parent, is_wrapped = title_role(above[0]), above[0] in _WRAPPERS
    if any(word in _GRANTS for word in words(f"{above[0]} {title}")):
        return _NO_GUESS
    if parent and (title in LANGUAGE_TAGS or (title in _WRAPPERS and parent != "name")):
        return parent, 1
    if parent in ("text", "set") and role == "name":
        return parent, 1
    if layout.sheet.headers is None:  # in a grid, an upper title only groups the lower ones
        return role or parent, 2 if role and (parent or is_wrapped) else 3
    if parent in ("keywords", "kinds"):
        if role in ("name", "type", parent) or title in _LABELS:
            return parent, 0
        return (role, 0) if role and is_tick(role) else _NO_GUESS
    if parent == "prose":
        return _role_in_an_effect(layout, column, role)
    return (role, 2) if parent == "name" or is_wrapped else _NO_GUESS


def _role_in_an_effect(layout: Layout, column: int, role: str | None) -> Guess:
    """An effect has a text and a timing. Its power, amount and keywords are not the card's."""
    if role == "text":
        return role, 0
    if role in ("name", "prose"):
        return "prose", 0
    if role == "kinds":
        return "type", 0
    if role == "type":
        found = {kind for cell in layout.values(column) for kind in kinds_in(cell)}
        return ("type", 1) if any(map(is_kind, found - _STEPS - {"destroy"})) else _NO_GUESS
    return (role, 0) if role and is_tick(role) and _is_keyed(layout, column) else _NO_GUESS


def _is_keyed(layout: Layout, column: int) -> bool:
    """Effects may be keyed by their timing, but then most of the keys beside this one are too."""
    ticks, balance = set(), 0
    for sibling in layout.under(layout.headers[column][0]):
        role = title_role(layout.headers[sibling][-1]) or ""
        balance += len(layout.values(sibling)) * (1 if is_tick(role) else -1)
        ticks.add(role)
    holds_effects = UNREAD in layout.values(column)
    return any(map(is_tick, ticks - _STEPS)) and balance + holds_effects > 0


def _borne_out(role: str, layout: Layout, column: int) -> str | None:
    """The role, if the values fit it. "Ability" may head keywords, kinds or text."""
    header, cells = layout.headers[column], layout.values(column)
    values = [cell for cell in cells if _says_something(cell)]

    def mostly(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(value)) for value in values) > len(values)

    if not values and (UNREAD in cells or layout.under(*header)):
        # `effects.attack` and `onAttack.op` are effects; `attack.cost` or a function may not be.
        is_effect = len(header) > 1 or (len(words(header[0])) > 1 and layout.under(*header))
        return role if is_kind(role) and is_effect else None
    if role == "attack" and mostly(lambda value: (whole_number(value) or 0) > 1):
        return None if any(map(title_role, header[:-1])) else "power"
    if is_tick(role):
        return None if mostly(lambda value: vocabulary.ticked(value, role) is None) else role
    match role:
        case "power" | "copies":
            is_odd = len(values) > 1 and mostly(lambda value: whole_number(value) is None)
            return None if is_odd or not cells else role
        case "keywords" if mostly(lambda value: len(words(value)) >= _SENTENCE):
            return "text"  # keywords are found in text too
        case "keywords" if mostly(lambda value: not words(value)):
            return None
        case "kinds" if values and not any(map(is_kind, kinds_in("\n".join(values)))):
            return None
        case "prose" | "type" if mostly(lambda value: all(map(is_kind, kinds_in(value)))):
            return "kinds"
        case "prose":
            return "text"
        case "type":
            fits = mostly(lambda value: all(map(is_keyword, keywords_in(value))))
            return "keywords" if fits else None
    return role


def roles_by_values(layout: Layout, library: Library, stated: set[str]) -> dict[str, list[int]]:
    """A column with no known title is a field if it is right about nearly all of several cards."""
    rows = []
    for row in layout.sample():
        name, image = layout.cell(row, "name"), layout.cell(row, "image")
        if card := named_card(name, library) or pictured_card(image, library):
            rows.append((row, card))
    enough = max(_MANY if layout.headers else _SEVERAL, 0.75 * len(rows))
    free = {at for row, _ in rows for at in row.cells} - layout.taken()
    if layout.sheet.headers is not None:  # what is nested may be about another card
        free = {at for at in free if len(layout.headers[at]) == 1}
    found = {}
    for role, read in _READERS.items():
        if role in stated:
            continue
        truths = Counter(getattr(card, role) for _, card in rows)
        # Most cards have two copies, so a column of twos would be right by luck.
        by_luck = max(truths.values(), default=0) if layout.headers else 0
        right = Counter(
            at
            for row, card in rows
            for at in free
            if read(row.cells.get(at, "")) == getattr(card, role) is not None
        )
        fitting = [at for at in free if right[at] >= enough and 2 * right[at] > len(rows) + by_luck]
        if len(fitting) == 1:
            found[role] = fitting
    return found


def _says_something(cell: str) -> bool:
    is_unknown = cell in (UNSURE, UNREAD) or isinstance(cell, Uncomputed)
    return not is_unknown and vocabulary.flag(cell) is not False
