"""Tables on which two cards meet. North's card acts, and the other one is the guest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from cardsdb.model import PILES, Card, verbs
from cardsdb.seating import seats_for
from referee.engine.table import Default, InPlay, Table
from referee.faq.ability_parts import selectors_of, steps_of
from referee.faq.causes import Pair
from referee.faq.examples import Examples
from referee.faq.extras import MISFIT, fits, having, power_range
from referee.faq.table_edits import (
    NORTH,
    SEATS,
    with_area,
    with_card,
    with_creature,
    with_life,
)

_MOST_VARIANTS = 6


def meetings(pair: Pair, seat: int, examples: Examples) -> Iterator[Table]:
    """`seat` is the guest's."""
    tables = _subject_waits if pair.cause.kind == "trigger" else _changer_stands_by
    return tables(pair, seat, examples)


def _changer_stands_by(pair: Pair, seat: int, examples: Examples) -> Iterator[Table]:
    opening = examples.opening(pair.subject.card, pair.subject.printed, pair.changer.card)
    if opening is None:
        return
    opening = _with_means_of_changer(opening, pair, seat, examples)
    zone = "discard" if pair.changer.printed.in_discard else "creatures"
    beside = with_card(opening, seat, zone, pair.changer.card)
    yield beside
    if pair.cause.kind != "reach":
        return
    # In place of the extras there: its condition may count them, and one may hide the change.
    needed = {pair.subject.card, *(ref.card for move in opening.moves for ref in move.refs)}
    kept = tuple(one for one in opening.areas[seat].creatures if one.card in needed)
    instead = with_card(with_area(opening, seat, creatures=kept), seat, zone, pair.changer.card)
    for verb in pair.changer.printed.verbs():
        if isinstance(verb, verbs.Give) and verb.target.whose != "this":
            instead = _with_go_between(instead, pair, verb, seat, examples)
    if instead != beside:
        yield instead


def _with_means_of_changer(table: Table, pair: Pair, seat: int, examples: Examples) -> Table:
    """The life, Mindbugs and hand that meet its condition in its own example."""
    ability = pair.changer.printed
    own = examples.opening(pair.changer.card, ability) if ability.condition else None
    if own is None:
        return table
    if Default("life", NORTH) not in own.defaults:
        table = with_life(table, seat, own.life[NORTH])
    for key in ("mindbugs", "hand"):
        if Default(key, NORTH) not in own.defaults and seat != table.turn:
            table = with_area(table, seat, **{key: getattr(own.areas[NORTH], key)})
    return table


def _with_go_between(
    table: Table, pair: Pair, give: verbs.Give, seat: int, examples: Examples
) -> Table:
    """A creature that the changer's gift carries across one of the subject's filters."""
    target, bonus = give.target, give.bonus or 0
    ranges = [
        power_range(one, pair.subject.card.power) for one in selectors_of(pair.subject.printed)
    ]

    def is_carried(card: Card) -> bool:
        if pair.cause.id == "changes-keywords":
            return card.keywords.isdisjoint(give.keywords)
        return any((card.power in one) != (max(card.power + bonus, 1) in one) for one in ranges)

    cost = having(lambda card: is_carried(card) and fits(card, target, pair.changer.card.power))
    card = examples.extras.pick(table, "creatures", cost, pair.cards)
    if cost(card) >= MISFIT:
        return table
    return with_card(table, seats_for(target.whose, seat, len(SEATS))[0], "creatures", card)


def _subject_waits(pair: Pair, seat: int, examples: Examples) -> Iterator[Table]:
    subject, zones = pair.subject.card, _zones_reached(pair, seat)
    opening = examples.opening(pair.changer.card, pair.changer.printed, subject) if zones else None
    if opening is None:
        return
    tables: Iterable[Table] = [opening]
    if pair.changer.printed.condition:  # the guest may upset what it counts
        variants = examples.variants(pair.changer.card, pair.changer.printed, subject)
        tables = chain(tables, islice(variants, _MOST_VARIANTS))
    for table in tables:
        for zone in zones:
            if zone == "creatures":
                tough = "tough" in subject.keywords and not subject.sides
                yield with_creature(table, seat, InPlay(subject, exhausted=tough))
            elif subject.first_stage is not subject:
                continue
            elif zone == "hand" and Default(zone, seat) in table.defaults:
                yield with_area(table, seat, hand=(subject, *table.areas[seat].hand[1:]))
            else:
                yield with_card(table, seat, zone, subject)


def _zones_reached(pair: Pair, seat: int) -> list[str]:
    """Where the subject has to be for the changer to set it off."""
    if pair.subject.printed.when == "loses_life":
        return ["discard" if pair.subject.printed.in_discard else "creatures"]
    targets = [step.target for step in steps_of(pair.changer.printed) if step.target]
    targets += [target.also for target in targets if target.also]
    zones = [
        target.zone
        for target in targets
        if target.zone in ("creatures", *PILES)
        and target.whose not in ("this", "it", "victor")
        and seat in seats_for(target.whose, NORTH, len(SEATS))
        and (target.relative_keywords or fits(pair.subject.card, target, pair.changer.card.power))
    ]
    return list(dict.fromkeys(zones))
