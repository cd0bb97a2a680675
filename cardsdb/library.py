"""All the cards that a command knows, by name. A card is built only when it is asked for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from cardsdb.base.bundled import ROOT, bundled_yaml
from cardsdb.model import Card
from cardsdb.model.parse import Data
from cardsdb.names import name_key, name_keys
from cardsdb.parse import listed_names, parse_card

SETS = "cardsdb/data/sets"


class CardSet:
    def __init__(self, set_id: str, name: str, entries: Sequence[Data]) -> None:
        self.id = set_id
        self.name = name
        self.entries = dict(zip(name_keys(one["name"] for one in entries), entries, strict=True))
        self._later = {
            key: name_key(entry["evolves_to"])
            for key, entry in self.entries.items()
            if "evolves_to" in entry
        }
        self._earlier = {later: key for key, later in self._later.items()}
        self._built: dict[str, Card] = {}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(map(self.card, self.entries))

    def card(self, key: str) -> Card:
        """By the key of its name. A whole evolution line is built at once."""
        if key not in self._built:
            keys = self._line_of(key)
            line = [parse_card(self.entries[stage], self.name, self.id) for stage in keys]
            for card, next_stage in zip(line, [*line[1:], None], strict=True):
                card.first_stage, card.next_stage = line[0], next_stage
            self._built.update(zip(keys, line, strict=True))
        return self._built[key]

    def _line_of(self, key: str) -> list[str]:
        line = [key]
        while (earlier := self._earlier.get(line[0])) and earlier not in line:
            line.insert(0, earlier)
        while (later := self._later.get(line[-1])) and later not in line:
            line.append(later)
        return line


def parse_set(data: Data) -> CardSet:
    return CardSet(data["id"], data["set"], data["cards"])


class Library:
    def __init__(self, sets: Iterable[CardSet]) -> None:
        self.sets = tuple(sets)
        self._by_name = {key: (one, key) for one in self.sets for key in one.entries}

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card_set in self.sets for card in card_set.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def get(self, name: str) -> Card | None:
        """The card with this whole name, alias, or Russian name in any grammatical case."""
        key = name_key(name)
        place = self._by_name.get(key) or self._by_any_name.get(key)
        return place[0].card(place[1]) if place else None

    def containing(self, part: str) -> list[Card]:
        """The cards with this in the key of any of their names."""
        places = (place for key, place in self._by_any_name.items() if part in key)
        return [card_set.card(key) for card_set, key in dict.fromkeys(places)]

    @cached_property
    def _by_any_name(self) -> dict[str, tuple[CardSet, str]]:
        names: list[str] = []
        places: list[tuple[CardSet, str]] = []
        for card_set, key in self._by_name.values():
            own = listed_names(card_set.entries[key])
            names += own
            places += [(card_set, key)] * len(own)
        return dict(zip(name_keys(names), places, strict=True))


def all_names(card: Card) -> Iterator[str]:
    yield card.name
    yield from card.aliases
    for translation in card.translations.values():
        yield translation.name.nom
        yield from translation.name.forms.values()


@cache
def builtin_library() -> Library:
    files = sorted(name for name in os.listdir(os.path.join(ROOT, SETS)) if name.endswith(".yaml"))
    return Library(parse_set(bundled_yaml(f"{SETS}/{name}")) for name in files)
