"""The cards that an unknown name may stand for, by what else its entry says."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cardsdb.diff.entries import Entry
from cardsdb.model import Card
from cardsdb.names import name_key

_FEW = 5


def likely_cards(entry: Entry, unlisted: list[Card], sets: Mapping[str, bool]) -> tuple[Card, ...]:
    """Power and keywords must fit. The rest only narrows the choice, as it may be the mistake.

    `sets` are those that the list has cards of, each with whether it covers the set.
    """
    keywords, kinds = entry.keywords, entry.kinds
    cards = [card for card in unlisted if card.power == entry.power]
    if keywords:
        cards = [card for card in cards if keywords.allows(card.keywords)]
    hints: list[Callable[[Card], bool]] = [
        lambda card: name_key(card.set_name) == name_key(entry.set_name or ""),
        lambda card: kinds is not None and kinds.allows(frozenset(card.by_kind)),
        lambda card: sets.get(card.set_name, False),
    ]
    if len(cards) > _FEW:
        hints += [lambda card: card.set_name in sets, lambda card: card.copies == entry.copies]
    for fits in hints:
        cards = [card for card in cards if fits(card)] or cards
    return tuple(cards) if keywords or len(cards) <= _FEW else ()
