"""The meaning of selectors, quantities and conditions."""

from math import inf

from cardsdb.check.findings import Faults
from cardsdb.check.place import THINGS, Place
from cardsdb.model import PILES, Quantity, Selector
from cardsdb.model.facts import is_picked
from cardsdb.model.parse import parse_quantity
from cardsdb.model.words import COMPARISONS, Comparison


def target_faults(target: Selector, at: Place) -> Faults:
    """The selector that a verb acts on: the only kind that can pick."""
    if at.always_on:
        for key in at.written("count", "up_to", "random", "picked_by", "and")[:1]:
            yield at.fault(key, "misplaced-key.picking")
        yield from group_faults(target, at)
    else:
        yield from _selector_faults(target, at)
        yield from _picking_faults(target, at)


def group_faults(group: Selector, at: Place) -> Faults:
    """A selector that is only counted or compared with."""
    if group.relative_keywords == "chosen_keyword":
        yield at.fault("with", "misplaced-value.chosen-keyword")
    if group.relative_power == "chosen_number":
        yield at.fault("power", "misplaced-value.chosen-number")
    if group.zone in ("unused", "aside"):
        yield at.fault("cards", "misplaced-value.uncounted", word=group.zone)
    yield from _selector_faults(group, at)


def quantity_faults(quantity: Quantity, at: Place) -> Faults:
    if quantity.measure is None:
        return
    if faults := at.not_one_of(("life", "mindbugs", *THINGS), "quantity"):
        yield from faults
    elif quantity.selector:
        yield from group_faults(quantity.selector, at)
    else:
        for key in at.data.keys() - {quantity.measure, "plus", *COMPARISONS}:
            yield at.conflict(key, quantity.measure, key)


def condition_faults(at: Place) -> Faults:
    if "your_turn" in at.data:
        for key in [key for key in at.data if key != "your_turn"][:1]:
            yield at.conflict(key, "your_turn", key)
        return
    left = parse_quantity(at.data)
    yield from quantity_faults(left, at)
    yield from at.not_one_of(COMPARISONS, "condition")
    for test in filter(at.data.__contains__, COMPARISONS):
        right = parse_quantity(at.data[test])
        yield from quantity_faults(right, at / test)
        if right.measure is None and _never_holds(left, test, right.plus - left.plus):
            yield at.fault(test, "never-true")


def _never_holds(left: Quantity, test: Comparison, bound: int) -> bool:
    counted = left.selector
    is_single = counted and counted.zone == "creatures" and counted.whose in ("this", "victor")
    lowest, highest = int(left.measure == "life"), 1 if is_single else inf
    return {
        "exactly": not lowest <= bound <= highest,
        "at_least": bound > highest,
        "more_than": bound >= highest,
        "at_most": bound < lowest,
        "fewer_than": bound <= lowest,
    }[test]


def _selector_faults(selector: Selector, at: Place) -> Faults:
    if faults := at.not_one_of(THINGS, "selector"):
        yield from faults
        return
    yield from (_creature_faults if selector.zone == "creatures" else _card_faults)(selector, at)
    if "of" in at.data and selector.zone not in (*PILES, "boost"):
        yield at.fault("of", "misplaced-key.of")
    for things, word in (("creatures", selector.whose), ("cards", selector.zone)):
        if word == "it" and things not in at.it:
            yield at.fault(things, f"dangling-it.{things}")
    if selector.relative_power == "same_as_it" and not at.it:
        yield at.fault("power", "dangling-it", word="same_as_it")
    if selector.relative_keywords == "its_keywords" and not at.it:
        yield at.fault("with", "dangling-it", word="its_keywords")
    if selector.max_power is not None and selector.max_power < (selector.min_power or 1):
        yield at.fault("power", "matches-nothing.power")


def _creature_faults(selector: Selector, at: Place) -> Faults:
    if selector.whose == "victor" and at.ability.kinds != ("destroy",):
        yield at.fault("creatures", "matches-nothing.victor")
    if selector.whose == "this":
        if at.out_of_play:
            yield at.fault("creatures", "matches-nothing.this-creature")
        if selector.other:
            yield at.fault("other", "matches-nothing.itself")
        if selector.relative_power in ("below_this", "above_this"):
            yield at.fault("power", "matches-nothing.itself")


def _card_faults(selector: Selector, at: Place) -> Faults:
    for key in at.written("other", "that", "and"):
        yield at.fault(key, "misplaced-key.creatures-only")
    if selector.relative_power in ("highest", "lowest", "tied"):
        yield at.fault("power", "misplaced-value.rank", word=selector.relative_power)
    match selector.zone, selector.whose:
        case "this", _ if not at.ability.in_discard:
            yield at.fault("cards", "matches-nothing.this-card")
        case "aside", _ if at.only_a_card:
            yield at.fault("cards", "matches-nothing.this-creature")
        case "boost", "this" if at.only_a_card:
            yield at.fault("of", "matches-nothing.this-creature")
        case "boost", whose if whose not in ("this", "any"):
            yield at.fault("of", "misplaced-value.boost")
        case zone, "this" if zone in PILES:
            yield at.fault("of", "misplaced-value.of-this")


def _picking_faults(selector: Selector, at: Place) -> Faults:
    counted = "count" in at.data
    if counted and selector.up_to:
        yield at.conflict("up_to", "count", "up_to")
    elif selector.random and selector.picked_by:
        yield at.conflict("picked_by", "random", "picked_by")
    elif selector.zone == "unused" and not (selector.random and counted):
        yield at.fault("cards", "missing-key.unused")
    elif not counted and (selector.random or selector.also):
        key = "random" if selector.random else "and"
        yield at.fault(key, "missing-key.companion", companion="count")
    elif selector.picked_by and not is_picked(selector):
        yield at.fault("picked_by", "missing-key.companion", companion="count")
    if selector.how_many == Quantity(0):
        yield at.fault("count", "matches-nothing.count")
    if selector.how_many:
        yield from quantity_faults(selector.how_many, at / "count")
    if selector.also:
        yield from group_faults(selector.also, at / "and")
        yield from _picking_faults(selector.also, at / "and")
