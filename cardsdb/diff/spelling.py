"""The card that a list's name stands for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable
from difflib import SequenceMatcher
from itertools import pairwise

from cardsdb.library import Library
from cardsdb.model import Card
from cardsdb.names import name_key

_LIKENESS = 0.8
_SHORTLIST = 5


def named_card(name: str, library: Library) -> Card | None:
    """Also for a name with its translation or a remark beside it, after a slash or in brackets."""
    if card := library.get(name):
        return card
    cards = {library.get(part) for part in re.split(r"[/()\[\]|]", name)} - {None}
    return cards.pop() if len(cards) == 1 else None


class Speller:
    """Finds a misspelt name's card. Letter pairs make a shortlist, as a list may be all unknown."""

    def __init__(self, cards: Iterable[Card], listed: Container[Card | None]) -> None:
        self._cards = {name_key(name): card for card in cards for name in _names(card)}
        self._listed = listed
        self._keys_with_pair: dict[str, list[str]] = {}
        for key in self._cards:
            for pair in _pairs(key):
                self._keys_with_pair.setdefault(pair, []).append(key)

    def likely_card(self, name: str) -> Card | None:
        """Of the cards with a like name, one that the list has not spelt right elsewhere."""
        typed = name_key(name)
        shared = Counter(
            key for pair in _pairs(typed) for key in self._keys_with_pair.get(pair, ())
        )
        scored = [
            (self._cards[key] not in self._listed, likeness, key)
            for key, _ in shared.most_common(_SHORTLIST)
            if (likeness := _likeness(typed, key)) >= _LIKENESS
        ]
        return self._cards[max(scored)[-1]] if scored else None


def _names(card: Card) -> list[str]:
    translated = [translation.name.nom for translation in card.translations.values()]
    return [card.name, *card.aliases, *translated]


def _pairs(key: str) -> list[str]:
    """Without regard to order, so that two swapped letters still share their pair."""
    return list(dict.fromkeys(min(a, b) + max(a, b) for a, b in pairwise(f" {key} ")))


def _likeness(typed: str, key: str) -> float:
    matcher = SequenceMatcher(None, typed, key)
    if matcher.real_quick_ratio() < _LIKENESS:
        return 0.0
    one_slip = len(typed) == len(key) > 3 and sum(map(str.__ne__, typed, key)) <= (
        2 if sorted(typed) == sorted(key) else 1
    )
    return max(matcher.ratio(), _LIKENESS if one_slip else 0.0)  # it weighs much in a short name
