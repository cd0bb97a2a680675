"""Tables on which an ability may have something to do, built from what it mentions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from cardsdb.model import PILES, Ability, Card, Quantity, Selector, verbs
from cardsdb.model.facts import ban_scope, boost_cards
from cardsdb.seating import seats_for
from referee.engine.table import STARTING_MINDBUGS, Default, InPlay, Table
from referee.faq.ability_parts import quantities_of, selectors_of, steps_of
from referee.faq.extras import (
    MISFIT,
    Cost,
    Extras,
    anything,
    changes_life_when_played,
    distance_to_edge,
    fits,
    having,
)
from referee.faq.table_edits import (
    EAST,
    NORTH,
    SEATS,
    SOUTH,
    WEST,
    named_in,
    with_area,
    with_card,
    with_creature,
    with_life,
)

# Where creatures are put for each word: within its reach, and beside it to show where that ends.
_SHOWN = {
    "allied": (NORTH, SOUTH),
    "teammate": (SOUTH, NORTH),
    "enemy": (EAST, WEST, SOUTH),
    "opponent": (EAST, WEST, SOUTH),
    "left": (EAST, WEST),
    "any": (SOUTH, EAST),
}
_ZONES = ("creatures", *PILES)
_MOST_IN_A_ZONE = 12
_MOST_VARIED = 3


class Stage:
    """North has the card. No extra is one of the cards to `avoid`."""

    def __init__(
        self, card: Card, ability: Ability, extras: Extras, avoid: Sequence[Card] = ()
    ) -> None:
        self.card = card
        self.ability = ability
        self._extras = extras
        self._avoid = {card, card.first_stage, *avoid}
        self._alike = _likeness(ability, extras)
        self._looks_back = any("it" in (one.zone, one.whose) for one in selectors_of(ability))

    def extra(self, table: Table, zone: str, cost: Cost = anything) -> Card:
        return self._extras.pick(table, zone, cost, self._avoid)

    def tables(self, empty: Table) -> Iterator[Table]:
        """Without the card itself. The first is the plainest; the others vary what it counts."""
        table = empty
        if self.ability.when_creatures:
            table = self._furnished(table, self.ability.when_creatures)
        for step in steps_of(self.ability):
            table = self._for_verb(table, step.verb)
        counted = {count: gap for count, gap in quantities_of(self.ability) if count.measure}
        for count in counted:
            if count.selector and count.selector.zone == "creatures":  # do the partner's count?
                table = self._placed(table, SOUTH, count.selector, 1)
        varied = list(counted)[:_MOST_VARIED]
        for values in product(*(_values(count, counted[count]) for count in varied)):
            variant = table
            for count, value in zip(varied, values, strict=True):
                variant = variant if value is None else self._set(variant, count, value)
            yield variant

    def _for_verb(self, table: Table, verb: verbs.Verb) -> Table:
        if isinstance(verb, verbs.Targeted) and not self._works_unseen(verb):
            for target in filter(None, (verb.target, verb.target.also)):
                table = self._furnished(table, target)
        match verb:
            case verbs.Give(copied_from=Selector() as models):
                for seat, word in zip(_SHOWN.get(models.whose, ()), verb.keywords, strict=False):
                    table = self._placed(
                        table, seat, models._replace(keywords=frozenset([word])), 1
                    )
            case verbs.Cannot() | verbs.Prevent():
                limit, spares = ban_scope(verb)
                if limit and limit.zone == "creatures":
                    for seat in (EAST, WEST):
                        table = self._placed(table, seat, limit, 1, outside=spares)
            case verbs.Mindbug(change, player) if change != "refresh":
                for seat in seats_for(player, NORTH, len(SEATS)):
                    table = with_area(table, seat, mindbugs=1)
            case verbs.Boost():
                table = self._furnished(table, boost_cards(verb)._replace(how_many=None))
            case verbs.Draw(count, player):  # one card may go to refill the hand
                deck = Selector("deck", player, how_many=Quantity(count.plus + 1))
                table = self._furnished(table, deck)
            case verbs.SwapHands(player):
                table = self._furnished(table, Selector("hand", "you"))
                table = self._furnished(table, Selector("hand", player))
        return table

    def _works_unseen(self, verb: verbs.Targeted) -> bool:
        """Whether a hand of unknown cards will do, which keeps the table short."""
        target = verb.target
        moves_cards = isinstance(verb, verbs.Discard | verbs.Put) and target.zone == "hand"
        return moves_cards and target.whose != "you" and not (target.filtered or self._looks_back)

    def _furnished(self, table: Table, selector: Selector) -> Table:
        count = min(max(selector.how_many.plus, 1), 3) if selector.how_many else 1
        if selector.whose in ("this", "it"):
            return table
        if selector.zone == "boost" or selector.that == "is_boosted":
            boost = (self.extra(table, "discard"),)
            seat = _SHOWN.get(selector.whose, (NORTH,))[0]
            return with_creature(table, seat, InPlay(self.extra(table, "creatures"), boost=boost))
        if selector.zone == "creatures":
            for seat in _SHOWN.get(selector.whose, ()):
                table = self._placed(table, seat, selector, 1)
        elif selector.zone == "unused":
            for _ in range(count):
                table = table._replace(unused=(*_named_unused(table), self.extra(table, "unused")))
                table = table._replace(defaults=table.defaults - {Default("unused")})
        elif selector.zone in PILES:
            spare = selector.zone == "hand"  # an empty hand would put its player out
            for seat in _pile_seats(selector):
                table = self._placed(table, seat, selector, count + spare)
        return table

    def _placed(
        self, table: Table, seat: int, selector: Selector, count: int, outside: bool = False
    ) -> Table:
        cost = self._cost(selector, outside)
        there = sum(cost(card) < MISFIT for card in named_in(table, seat, selector.zone))
        for _ in range(count - there):
            table = with_card(table, seat, selector.zone, self.extra(table, selector.zone, cost))
        return table

    def _cost(self, selector: Selector, outside: bool) -> Cost:
        power = self.card.power

        def cost(card: Card) -> int:
            if fits(card, selector, power) == outside and _can_miss(selector):
                return MISFIT
            return self._alike(card) + 4 * distance_to_edge(card, selector, power)

        return cost

    def _set(self, table: Table, count: Quantity, value: int) -> Table:
        """For a selector, `value` counts the extras: the card itself may be one more."""
        selector = count.selector
        word = selector.whose if selector else count.player or "you"
        if word in ("this", "it", "victor") or (selector and selector.zone not in _ZONES):
            return table
        seat = seats_for(word, NORTH, len(SEATS))[0]
        if selector is None:
            if count.measure == "life":
                return with_life(table, seat, value)
            return with_area(table, seat, mindbugs=value)
        table = with_area(table, seat, **{selector.zone: ()})
        return self._placed(table, seat, selector, value)


def _likeness(ability: Ability, extras: Extras) -> Cost:
    """What all the extras need where the ability compares them, or borrows from one."""
    selectors = list(selectors_of(ability))
    if any(one.relative_power in ("tied", "same_as_it") for one in selectors):
        return having(lambda card: card.power == extras.common_power)
    if any(one.relative_keywords == "its_keywords" for one in selectors):
        return having(lambda card: "hunter" in card.keywords)
    if any(isinstance(step.verb, verbs.CopyPlayEffect) for step in steps_of(ability)):
        return having(changes_life_when_played)
    return anything


def _can_miss(selector: Selector) -> bool:
    plain = Selector(selector.zone, selector.whose)
    filters = ("min_power", "max_power", "keywords", "relative_keywords", "with_effect")
    return (selector.relative_power or "").endswith("_this") or any(
        getattr(selector, name) != getattr(plain, name) for name in filters
    )


def _named_unused(table: Table) -> tuple[Card, ...]:
    return () if Default("unused") in table.defaults else table.unused


def _pile_seats(selector: Selector) -> tuple[int, ...]:
    if selector.whose == "any":
        return _SHOWN["any"]
    reached = seats_for(selector.whose, NORTH, len(SEATS))
    return tuple(dict.fromkeys((*reached, SOUTH))) if selector.zone == "discard" else reached


def _values(count: Quantity, compared_with: int) -> list[int | None]:
    """None leaves the table as it is."""
    near = range(compared_with - 1, compared_with + 2)
    lowest = 1 if count.measure == "life" else 0
    highest = {"life": 99, "mindbugs": STARTING_MINDBUGS}.get(count.measure or "", _MOST_IN_A_ZONE)
    values = dict.fromkeys((1, 2, 0, 3, *near))
    return [None, *(value for value in values if lowest <= value <= highest)]
