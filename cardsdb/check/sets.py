"""The meaning of one file's cards, each alone and as a set."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from cardsdb.base.suggestions import closest
from cardsdb.check.abilities import ability_faults, timing_of
from cardsdb.check.findings import Fault, Faults, Trail, fault, shortened
from cardsdb.check.place import Place
from cardsdb.model.parse import Data, parse_ability
from cardsdb.names import name_key
from cardsdb.parse import INLINE_LANGUAGE

_MOST_SUGGESTIONS = 20  # each one reads every name in the file


class Entry(NamedTuple):
    """A card of the file. `sound` lacks the keys whose shape is broken; `whole` means none is."""

    trail: Trail
    sound: Data
    whole: bool


def set_faults(data: Data, misshapen: Sequence[Fault]) -> tuple[list[Fault], list[Entry]]:
    """All that one file means wrongly. What is misshapen is passed over."""
    broken = frozenset(one.trail[:end] for one in misshapen for end in range(len(one.trail) + 1))
    entries = list(_entries(data, broken))
    faults = [found for entry in entries for found in _card_faults(entry, broken)]
    evolution = list(_evolution_faults(entries))
    faults += evolution
    if not evolution and ("copies",) not in broken and len(entries) == len(data.get("cards", ())):
        faults += _copies_faults(data, entries)
    if any(INLINE_LANGUAGE in entry.sound for entry in entries):
        untranslated = (one for one in entries if one.whole and INLINE_LANGUAGE not in one.sound)
        faults += (fault((*entry.trail, "name"), "missing-translation") for entry in untranslated)
    return faults, entries


def _entries(data: Data, broken: Set[Trail]) -> Iterator[Entry]:
    for index, card in enumerate(data.get("cards", ())):
        if isinstance(card, dict):
            trail = ("cards", index)
            keys = [key for key in card if key == "abilities" or (*trail, key) not in broken]
            yield Entry(trail, {key: card[key] for key in keys}, len(keys) == len(card))


def _card_faults(entry: Entry, broken: frozenset[Trail]) -> Faults:
    trail, card, whole = entry
    at = Place(trail, card, broken, evolves="evolves_to" in card or not whole)
    needs, keywords = card.get("needs", ()), card.get("keywords", ())
    harvests = False
    for place in (at / "abilities").entries():
        yield from ability_faults(place)
        if whole and place.trail not in broken:
            ability = parse_ability(timing_of(place.data))
            counted = "octonite" in card or "harvest" in (*needs, *ability.needs)
            if "harvest" in ability.kinds and not counted:
                yield place.fault("kind", "missing-key.octonite")
            harvests |= "harvest" in ability.kinds
        else:
            harvests = True  # for all that can be told
    if whole and "octonite" in card and not harvests:
        yield at.fault("octonite", "misplaced-key.companion", companion="kind: harvest")
    if whole and "sides" in card and "tough" not in keywords:
        yield at.fault("sides", "misplaced-key.companion", companion="keywords: [tough]")


def _evolution_faults(entries: list[Entry]) -> Faults:
    named = {name_key(entry.sound["name"]): entry for entry in entries if "name" in entry.sound}
    parents: dict[str, str] = {}
    missing = 0
    for key, (trail, card, _) in named.items():
        if "evolves_to" not in card:
            continue
        place, name = (*trail, "evolves_to"), card["evolves_to"]
        if name_key(name) not in named:
            missing += 1
            meant = closest(name_key(name), named) if missing <= _MOST_SUGGESTIONS else None
            if meant and meant != key:
                yield fault(place, "missing-card.close", name=name, meant=_name(named[meant]))
            else:
                yield fault(place, "missing-card", name=name)
        elif (parent := parents.setdefault(name_key(name), key)) != key:
            yield fault(place, "bad-evolution.two-parents", name=name, other=_name(named[parent]))
    for cycle in _cycles(parents):
        chain = " → ".join(_name(named[key]) for key in (*cycle, cycle[0]))
        place = (*named[cycle[0]].trail, "evolves_to")
        yield fault(place, "bad-evolution.cycle", chain=shortened(chain))


def _name(entry: Entry) -> str:
    return str(entry.sound["name"])


def _cycles(parents: dict[str, str]) -> Iterator[list[str]]:
    """No stage has two parents here, so a walk that meets itself does so at its start."""
    children = {parent: child for child, parent in parents.items()}
    for start in list(children):
        chain, stage = [], start
        while stage in children:
            chain.append(stage)
            stage = children.pop(stage)
        if chain and stage == start:
            yield chain


def _copies_faults(data: Data, entries: list[Entry]) -> Faults:
    if "copies" not in data or not all(entry.whole and "name" in entry.sound for entry in entries):
        return
    later = {name_key(entry.sound.get("evolves_to", "")) for entry in entries}
    first = [entry.sound for entry in entries if name_key(_name(entry)) not in later]
    total = sum(card.get("copies", 0) for card in first)
    uncounted = [card["name"] for card in first if "copies" not in card]
    numbers = {"stated": data["copies"], "total": total}
    if uncounted:
        yield fault(("copies",), "copies-mismatch.uncounted", name=uncounted[0], **numbers)
    elif total != data["copies"]:
        yield fault(("copies",), "copies-mismatch", **numbers)
