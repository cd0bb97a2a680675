"""All the cards that a command knows, by name."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardsdb.base.bundled import ROOT, bundled_yaml
from cardsdb.model import Card
from cardsdb.model.parse import Data
from cardsdb.names import name_key
from cardsdb.parse import parse_card, parse_translation

SETS = "cardsdb/data/sets"
NAMES = "cardsdb/data/names"


class CardSet(NamedTuple):
    id: str
    name: str
    cards: tuple[Card, ...]
    is_own: bool = False  # it is from a user's file


def parse_set(data: Data) -> CardSet:
    entries = {name_key(entry["name"]): entry for entry in data["cards"]}
    cards = {key: parse_card(entry, data["set"], data["id"]) for key, entry in entries.items()}
    later = {key: name_key(to) for key in entries if (to := entries[key].get("evolves_to"))}
    for first in later.keys() - later.values():
        key = first
        while key in later:
            cards[key].next_stage = cards[later[key]]
            key = later.pop(key)
            cards[key].first_stage = cards[first]
    return CardSet(data["id"], data["set"], tuple(cards.values()))


class Library:
    def __init__(self, sets: Iterable[CardSet]) -> None:
        self.sets = tuple(sets)
        self.cards = tuple(card for card_set in self.sets for card in card_set.cards)
        self._by_name = {name_key(name): card for card in self.cards for name in all_names(card)}
        self._by_name |= {name_key(card.name): card for card in self.cards}

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def get(self, name: str) -> Card | None:
        """The card with this whole name, alias, or translation in any grammatical case."""
        return self._by_name.get(name_key(name))

    def containing(self, part: str) -> list[Card]:
        """The cards with this in the key of any of their names."""
        return list(dict.fromkeys(card for key, card in self._by_name.items() if part in key))


def all_names(card: Card, but: str | None = None) -> Iterator[str]:
    """`but` is a language to leave out."""
    yield card.name
    yield from card.aliases
    for lang, translation in card.translations.items():
        if lang != but:
            yield from (translation.name.nom, *translation.name.forms.values())


def _builtin(folder: str) -> list[Data]:
    return [bundled_yaml(path) for path in sorted((ROOT / folder).glob("*.yaml"))]


def library_with(own_sets: Iterable[Data]) -> Library:
    """An edited copy of a built-in set takes its place. A name on the card itself holds."""
    sets = {data["id"]: parse_set(data) for data in _builtin(SETS)}
    sets |= {data["id"]: parse_set(data)._replace(is_own=True) for data in own_sets}
    library = Library(sets.values())
    for overlay in _builtin(NAMES):
        lang, authority = overlay["language"], overlay.get("authority", "user")
        for name, entry in overlay["names"].items():
            if card := library.get(name):
                card.translations.setdefault(lang, parse_translation(entry, lang, authority))
    return Library(library.sets)


def derive(_data: None, _path: object) -> Library:
    """Building the cards takes four times as long as loading them built."""
    return library_with(())


@cache
def builtin_library() -> Library:
    library: Library = bundled_yaml("cardsdb/data/library.yaml")
    return library
