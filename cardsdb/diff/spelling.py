"""The card that a list's name stands for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable
from difflib import SequenceMatcher
from itertools import pairwise
from urllib.parse import unquote

from cardsdb.base.suggestions import closest
from cardsdb.diff.vocabulary import LIST_WORDS, counted_name
from cardsdb.library import Library
from cardsdb.model import Card, Translation
from cardsdb.names import name_key

_LIKENESS = 0.8
_SHORTLIST = 5
_LONGEST_NAME = 200
_IMAGE_WORDS = LIST_WORDS.words("image_words")


def named_card(name: str, library: Library) -> Card | None:
    """Also for a name with its translation or a remark beside it, after a slash or in brackets."""
    if len(name) > _LONGEST_NAME:
        return None
    if card := library.get(name) or library.get(counted_name(name)[0]):
        return card
    if is_image(name):
        return pictured_card(name, library)
    cards = {library.get(part) for part in name_parts(name)} - {None}
    return cards.pop() if len(cards) == 1 else None


def name_parts(name: str) -> list[str]:
    return [part.strip() for part in re.split(r"[/()\[\]|]", name)]


def is_image(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif"))


def is_english(name: str, card: Card | None) -> bool:
    return card is not None and name_key(name) == name_key(card.name)


def pictured_card(path: str, library: Library) -> Card | None:
    """The card of a file's name or an id: `img/07_Bee%20Bear-fr.png?v=2`, `card.bee_bear`."""
    file = re.split(r"[/\\]", unquote(path.partition("?")[0]))[-1]
    parts = re.findall(r"[^\W\d_]+|\d+", file[:_LONGEST_NAME])
    if not 0 < len(parts) <= 12:
        return None
    # Numbers, codes and the suffix may stand round the name; a real word would make another name.
    wordy = [at for at, part in enumerate(parts) if _is_a_word(part)] or [0]
    for start in range(wordy[0] + 1):
        for end in range(len(parts), wordy[-1], -1):
            if card := library.get("".join(parts[start:end])):
                return card
    return None


def _is_a_word(part: str) -> bool:
    return len(part) > 3 and not part.isdecimal() and part not in _IMAGE_WORDS


def translation_meant(misspelt: str, card: Card) -> Translation | None:
    """The one of ours that the name is most like; None if that is the English name."""
    translations = {name_key(one.name.nom): one for one in card.translations.values()}
    names = {**translations, name_key(card.name): None}
    return names.get(closest(name_key(misspelt), names, likeness=0) or "")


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
