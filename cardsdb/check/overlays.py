"""The meaning of a names file: each entry is about one card, and its names find no other."""

import re

from cardsdb.base.language import GRAMMARS
from cardsdb.check.findings import Faults, Trail, fault, shortened
from cardsdb.check.naming import name_flaw, translated_names
from cardsdb.library import Library, all_names
from cardsdb.model import Card
from cardsdb.model.parse import Data
from cardsdb.names import name_key


def overlay_faults(data: Data, library: Library) -> Faults:
    """`data` fits the schema. The names that it replaces are free for other cards."""
    lang = data["language"]
    if not re.fullmatch("[a-z]{2,3}", lang):
        yield fault(("language",), "unknown-value.language", language=lang)
        return
    listed: dict[Card, str] = {}
    for key in data["names"]:
        if (card := library.get(key)) is None:
            yield fault(("names", key), "missing-card.names", name=shortened(key))
        elif listed.setdefault(card, key) != key:
            yield fault(("names", key), "duplicate-key.card", card=card.name)
    holders = {
        name_key(name): card
        for card in library
        for name in all_names(card, but=lang if card in listed else None)
    }
    cases = len(GRAMMARS[lang].cases) if lang in GRAMMARS else 0
    for card, key in listed.items():
        entry, trail = data["names"][key], ("names", key)
        if isinstance(entry, dict) and len(entry.get("cases", ())) not in (0, cases):
            yield fault((*trail, "cases"), "out-of-range.cases", language=lang, n=cases)
        yield from list(_name_faults(entry, trail, card, holders))[:1]  # its cases share a fault
    for card in library if data.get("complete") else ():
        if card not in listed:
            yield fault(("names",), "missing-translation.names", card=card.name)


def _name_faults(entry: Data | str, trail: Trail, card: Card, holders: dict[str, Card]) -> Faults:
    for place, name in translated_names(entry, trail):
        if flaw := name_flaw(name):
            yield fault(place, f"bad-name.{flaw}", name=name)
        elif (holder := holders.setdefault(name_key(name), card)) is not card:
            yield fault(place, "alias-clash", name=name, other=holder.name, set=holder.set_name)
