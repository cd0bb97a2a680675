"""All the cards that a command knows, by name."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardsdb.base.bundled import ROOT, bundled_yaml
from cardsdb.base.language import LANGUAGES
from cardsdb.model import Card
from cardsdb.model.parse import Data
from cardsdb.names import name_key
from cardsdb.parse import laid_over, parse_card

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
        self._by_name = {  # of two names alike, the later holds
            name_key(name): card
            for names in (foreign_names, all_names, lambda card: [card.name])
            for card in self.cards
            for name in names(card)
        }

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def get(self, name: str) -> Card | None:
        """The card with this whole name, alias, or translation in any grammatical case."""
        return self._by_name.get(name_key(name))

    def containing(self, part: str) -> list[Card]:
        """The cards with this in the key of any of their names."""
        return list(dict.fromkeys(card for key, card in self._by_name.items() if part in key))


def all_names(card: Card, but: str | None = None) -> Iterator[str]:
    """In the languages that we speak, and the one chosen for names. `but` is one to leave out."""
    yield card.name
    yield from card.aliases
    for lang, translation in card.translations.items():
        if lang in (*LANGUAGES, card.names_in) and lang != but:
            yield from (translation.name.nom, *translation.name.forms.values())


def foreign_names(card: Card) -> Iterator[str]:
    """The rest. They find the card only where no card has such a name among `all_names`."""
    for lang, translation in card.translations.items():
        yield from translation.also
        if lang not in LANGUAGES:
            yield translation.name.nom


def name_languages() -> list[str]:
    return sorted({"en", *(path.stem for path in (ROOT / NAMES).glob("*.yaml"))})


def _builtin(folder: str) -> list[Data]:
    return [bundled_yaml(path) for path in sorted((ROOT / folder).glob("*.yaml"))]


def library_with(
    own_sets: Iterable[Data], own_names: Iterable[Data] = (), names_in: str | None = None
) -> Library:
    """An edited copy of a built-in set takes its place.

    Our names give way to one on the card itself, and that to the user's names files, in turn.
    """
    sets = {data["id"]: parse_set(data) for data in _builtin(SETS)}
    sets |= {data["id"]: parse_set(data)._replace(is_own=True) for data in own_sets}
    library = Library(sets.values())
    for card in library:
        card.names_in = names_in
    for overlay in _builtin(NAMES):
        for name, entry in overlay["names"].items():
            if named := library.get(name):
                named.translations.setdefault(overlay["language"], laid_over(None, entry, overlay))
    library = Library(library.sets)
    for overlay in own_names:
        library = _renamed(library, overlay)
    return library


def _renamed(library: Library, overlay: Data) -> Library:
    lang = overlay["language"]
    for name, entry in overlay["names"].items():
        if card := library.get(name):
            card.translations[lang] = laid_over(card.translations.get(lang), entry, overlay)
    renamed = Library(library.sets)
    for card in library:  # a name that went to another card means the old one in no case
        own = card.translations.get(lang)
        if own and any(renamed.get(former) is not card for former in own.also):
            card.translations[lang] = own._replace(also=())
    return Library(library.sets)


def derive(_data: None, _path: object) -> Library:
    """Building the cards takes four times as long as loading them built."""
    return library_with(())


@cache
def builtin_library() -> Library:
    library: Library = bundled_yaml("cardsdb/data/library.yaml")
    return library
