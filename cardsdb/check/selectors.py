"""The meaning of selectors, quantities and conditions whose shape is right."""

from __future__ import annotations

from collections.abc import Sequence

from cardsdb.check.findings import WORDS, Faults, Trail, fault, quoted
from cardsdb.check.scope import Scope
from cardsdb.model.parse import Data
from cardsdb.model.words import COMPARISONS

ZONES = ("creatures", "cards")
PICKING = ("count", "up_to", "random", "picked_by", "and")
_MEASURES = ("life", "mindbugs", *ZONES)
_PLAYERS_ZONES = ("hand", "discard", "deck")
_RANKS = ("highest", "lowest", "tied")
_BOOSTED = ("this", "any")


def exactly_one(data: Data, trail: Trail, keys: Sequence[str], what: str) -> Faults:
    given = [key for key in data if key in keys]
    if not given:
        yield fault(trail, "missing-key", subject=WORDS.message(what), keys=quoted(keys))
    elif len(given) > 1:
        variant = ".verbs" if what == "subject.step" else ""
        yield fault((*trail, given[1]), f"conflicting-keys{variant}", keys=quoted(given))


def target_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    """The selector that a verb acts on: the only kind that can pick."""
    if scope.always_on:
        if key := next((key for key in data if key in PICKING), None):
            yield fault((*trail, key), "misplaced-key.picking", key=key)
        yield from group_faults(data, trail, scope)
    else:
        yield from _selector_faults(data, trail, scope)
        yield from _picking_faults(data, trail, scope)


def group_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    """A selector that is only counted or compared with."""
    if data.get("with") == "chosen_keyword":
        yield fault((*trail, "with"), "misplaced-value.chosen-keyword")
    if data.get("cards") in ("unused", "aside"):
        yield fault((*trail, "cards"), "misplaced-value.uncounted", word=data["cards"])
    yield from _selector_faults(data, trail, scope)


def quantity_faults(data: Data | int, trail: Trail, scope: Scope) -> Faults:
    if isinstance(data, int):
        return
    if faults := list(exactly_one(data, trail, _MEASURES, "subject.quantity")):
        yield from faults
    elif any(zone in data for zone in ZONES):
        yield from group_faults(data, trail, scope)
    else:
        measure = "life" if "life" in data else "mindbugs"
        for key in data.keys() - {measure, "plus", *COMPARISONS}:
            yield fault((*trail, key), "conflicting-keys", keys=quoted([measure, key]))


def condition_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    if "your_turn" in data:
        if key := next((key for key in data if key != "your_turn"), None):
            yield fault((*trail, key), "conflicting-keys", keys=quoted(["your_turn", key]))
        return
    yield from quantity_faults(data, trail, scope)
    yield from exactly_one(data, trail, COMPARISONS, "subject.condition")
    for test in data.keys() & COMPARISONS:
        yield from quantity_faults(data[test], (*trail, test), scope)
        if _never_holds(data, test):
            yield fault((*trail, test), "never-true")


def _never_holds(data: Data, test: str) -> bool:
    bound = data[test]
    if not isinstance(bound, int):
        return False
    bound -= data.get("plus", 0)
    lowest = 1 if "life" in data else 0
    highest = 1 if data.get("creatures") in ("this", "victor") else float("inf")
    outcomes: dict[str, bool] = {
        "exactly": not lowest <= bound <= highest,
        "at_least": bound > highest,
        "more_than": bound >= highest,
        "at_most": bound < lowest,
        "fewer_than": bound <= lowest,
    }
    return outcomes[test]


def _selector_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    if faults := list(exactly_one(data, trail, ZONES, "subject.selector")):
        yield from faults
        return
    yield from (_creature_faults if "creatures" in data else _card_faults)(data, trail, scope)
    yield from _reference_faults(data, trail, scope)
    bounds = data.get("power")
    if (
        isinstance(bounds, dict)
        and "max" in bounds
        and bounds["max"] < max(1, bounds.get("min", 1))
    ):
        yield fault((*trail, "power"), "matches-nothing.power")


def _creature_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    if "of" in data:
        yield fault((*trail, "of"), "misplaced-key.of")
    if data["creatures"] == "victor" and scope.kinds != {"destroy"}:
        yield fault((*trail, "creatures"), "matches-nothing.victor")
    if data["creatures"] == "this":
        if scope.out_of_play:
            yield fault((*trail, "creatures"), "matches-nothing.this-creature")
        if data.get("other"):
            yield fault((*trail, "other"), "matches-nothing.itself")
        if data.get("power") in ("below_this", "above_this"):
            yield fault((*trail, "power"), "matches-nothing.itself")


def _card_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    zone = data["cards"]
    for key in data.keys() & {"other", "that", "and"}:
        yield fault((*trail, key), "misplaced-key.creatures-only", key=key)
    if data.get("power") in _RANKS:
        yield fault((*trail, "power"), "misplaced-value.rank", word=data["power"])
    if zone == "this" and not scope.in_discard:
        yield fault((*trail, "cards"), "matches-nothing.this-card")
    if zone == "aside" and scope.only_a_card:
        yield fault((*trail, "cards"), "matches-nothing.this-creature")
    if zone == "boost":
        if data.get("of") not in _BOOSTED:
            yield fault((*trail, "of"), "misplaced-value.boost")
        elif data["of"] == "this" and scope.only_a_card:
            yield fault((*trail, "of"), "matches-nothing.this-creature")
    elif zone not in _PLAYERS_ZONES and "of" in data:
        yield fault((*trail, "of"), "misplaced-key.of")
    elif data.get("of") == "this":
        yield fault((*trail, "of"), "misplaced-value.of-this")


def _reference_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    for zone in ZONES:
        if data.get(zone) == "it" and zone not in scope.it:
            yield fault((*trail, zone), f"dangling-it.{zone}")
    for key, word in (("power", "same_as_it"), ("with", "its_keywords")):
        if data.get(key) == word and not scope.it:
            yield fault((*trail, key), "dangling-it", word=word)


def _picking_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    random = data.get("random")
    if "count" in data and "up_to" in data:
        yield fault((*trail, "up_to"), "conflicting-keys", keys=quoted(["count", "up_to"]))
    elif random and "picked_by" in data:
        yield fault((*trail, "picked_by"), "conflicting-keys", keys=quoted(["random", "picked_by"]))
    elif data.get("cards") == "unused" and not (random and "count" in data):
        yield fault((*trail, "cards"), "missing-key.unused")
    elif "count" not in data:
        needing = {"random": random, "and": "and" in data}
        needing["picked_by"] = "picked_by" in data and "up_to" not in data
        if key := next((key for key in needing if needing[key]), None):
            yield fault((*trail, key), "missing-key.companion", key=key, companion="count")
    if data.get("count") == 0:
        yield fault((*trail, "count"), "matches-nothing.count")
    yield from quantity_faults(data.get("count", 1), (*trail, "count"), scope)
    if "and" in data:
        yield from group_faults(data["and"], (*trail, "and"), scope)
        yield from _picking_faults(data["and"], (*trail, "and"), scope)
