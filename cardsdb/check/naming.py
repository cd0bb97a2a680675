"""Names that moves can hold, and that find one card or set alone."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cardsdb.check.findings import INPUT, Faults, Trail, fault
from cardsdb.check.sets import Entry
from cardsdb.library import CardSet, all_names
from cardsdb.model.parse import Data
from cardsdb.names import name_key
from cardsdb.parse import INLINE_LANGUAGE

_RESERVED = INPUT.words("reserved")  # a test holds these against the move reader


class Names:
    """The names taken so far, by the built-in sets and then by each file in turn."""

    def __init__(self, sets: Iterable[CardSet]) -> None:
        self._sets: dict[str, str] = {}
        self._main: dict[str, tuple[object, str, str]] = {}  # a card's identity, name and set
        self._other: dict[str, tuple[object, str, str]] = {}
        for card_set in sets:
            self._sets |= dict.fromkeys(map(name_key, (card_set.id, card_set.name)), card_set.name)
            for card in card_set.cards:
                holder = self._main[name_key(card.name)] = (card, card.name, card_set.name)
                self._other |= dict.fromkeys(map(name_key, all_names(card)), holder)

    def claim_set(self, data: Data) -> Faults:
        keys = {field: name_key(data[field]) for field in ("id", "set")}
        if taken := next((field for field in keys if keys[field] in self._sets), None):
            yield fault((taken,), "duplicate-set", name=data[taken], set=self._sets[keys[taken]])
        for key in keys.values():
            self._sets.setdefault(key, data["set"])

    def claim_cards(self, entries: Sequence[Entry], set_name: str) -> Faults:
        """Main names go first, so that a clash is blamed on the alias."""
        claimed = []
        for entry in entries:
            if "name" in entry.sound:
                faults = list(self._claim_main(entry, set_name))
                yield from faults
                claimed += [] if faults else [entry]
        for entry in claimed:
            yield from self._claim_others(entry, set_name)

    def _claim_main(self, entry: Entry, set_name: str) -> Faults:
        name, trail = entry.sound["name"], (*entry.trail, "name")
        key = name_key(name)
        if flaw := name_flaw(name):
            yield fault(trail, f"bad-name.{flaw}", name=name)
        elif holder := self._main.get(key) or self._other.get(key):
            code = "duplicate-name" if key in self._main else "alias-clash"
            yield fault(trail, code, name=name, other=holder[1], set=holder[2])
        else:
            self._main[key] = (entry, name, set_name)

    def _claim_others(self, entry: Entry, set_name: str) -> Faults:
        mine = (entry, entry.sound["name"], set_name)
        reported: set[str] = set()  # the cases of one name share its fault
        for trail, name in _other_names(entry):
            key = name_key(name)
            holder = self._main.get(key) or self._other.setdefault(key, mine)
            if flaw := name_flaw(name):
                if flaw not in reported:
                    yield fault(trail, f"bad-name.{flaw}", name=name)
                reported.add(flaw)
            elif holder[0] is not entry and holder[1] not in reported:
                yield fault(trail, "alias-clash", name=name, other=holder[1], set=holder[2])
                reported.add(holder[1])


def _other_names(entry: Entry) -> Iterator[tuple[Trail, str]]:
    for index, alias in enumerate(entry.sound.get("aliases", ())):
        yield (*entry.trail, "aliases", index), alias
    if inline := entry.sound.get(INLINE_LANGUAGE):
        yield from translated_names(inline, (*entry.trail, INLINE_LANGUAGE))


def translated_names(data: Data | str, trail: Trail) -> list[tuple[Trail, str]]:
    if isinstance(data, str):
        return [(trail, data)]
    others = [
        ((*trail, key, n), one)
        for key in ("cases", "also")
        for n, one in enumerate(data.get(key, ()))
    ]
    return [((*trail, "name"), data["name"]), *others]


def name_flaw(name: str) -> str | None:
    key = name_key(name)
    if not name.isprintable() or re.search("[,;()]", name):
        return "characters"
    if not key or key.isdecimal():
        return "no-letters"
    return "reserved" if key in _RESERVED else None
