"""Moves that may bring an ability into play on a staged table, the likeliest first."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardsdb.model import UNKNOWN, Card, verbs
from cardsdb.model.facts import restricted
from referee.engine.events import Dormant
from referee.engine.reasons import all_about
from referee.engine.state import Game
from referee.engine.table import Answer, Default, InPlay, Table
from referee.faq.ability_parts import selectors_of, steps_of
from referee.faq.extras import MISFIT, Cost, anything, changes_life_when_played, fits, having
from referee.faq.staging import Stage
from referee.faq.table_edits import (
    EAST,
    NORTH,
    SEATS,
    SOUTH,
    WEST,
    move,
    named_in,
    with_area,
    with_card,
    with_creature,
    with_moves,
    with_turn,
)

_ANY_PLAYER = (EAST, SOUTH, NORTH)


def probes(stage: Stage, table: Table) -> Iterator[Table]:
    card, ability = stage.card, stage.ability
    kind = ability.kinds[0]
    if kind == "play" and card.first_stage is card:
        yield _playing(table, NORTH, card)
    elif kind in ("attack", "action"):
        answer = Answer.ATTACK if kind == "attack" else Answer.USE
        table = with_card(table, NORTH, "creatures", card)
        acting = with_moves(table, move(NORTH, answer, card))
        yield from (acting, _opposed(stage, acting))
    elif kind == "destroy" or ability.when in ("enters_discard", "would_be_defeated"):
        yield from _defeats(stage, table, NORTH, card)
    elif kind == "harvest":
        ripe = with_creature(table, NORTH, InPlay(card, octonite=1))
        quiet = having(lambda extra: "play" not in extra.by_kind and _just_fights(extra))
        yield _playing(ripe, WEST, stage.extra(ripe, "hand", quiet))
    elif kind == "ongoing":
        zone = "discard" if ability.in_discard else "creatures"
        yield from _anything_goes(stage, with_card(table, NORTH, zone, card))
        if zone == "creatures" and "tough" in card.keywords and not card.sides:
            yield with_creature(table, NORTH, InPlay(card, exhausted=True))


def plain_attack(stage: Stage, table: Table) -> Table:
    if "fast" in stage.card.keywords:
        return _opposed(stage, _playing(table, NORTH, stage.card))
    table = with_card(table, NORTH, "creatures", stage.card)
    return _opposed(stage, with_moves(table, move(NORTH, Answer.ATTACK, stage.card)))


def _opposed(stage: Stage, table: Table) -> Table:
    """With a weak creature for East and a strong one for West."""
    for seat, sign in ((EAST, 1), (WEST, -1)):
        blocker = stage.extra(table, "creatures", _by_power(sign))
        table = with_card(table, seat, "creatures", blocker)
    return table


def _anything_goes(stage: Stage, table: Table) -> Iterator[Table]:
    ability = stage.ability
    if not ability.when and all(
        isinstance(one, verbs.Give) and not one.ability for one in ability.verbs()
    ):
        yield from (table, with_turn(table, EAST))
        return
    if _is_dormant(stage, table):
        return
    concerns = {ability.when, *(deed for ban in _bans(stage) for deed in restricted(ban))}
    for _, tables in sorted(_SERIES, key=lambda series: concerns.isdisjoint(series[0])):
        yield from tables(stage, table)


def _bans(stage: Stage) -> Iterator[verbs.Restriction]:
    return (verb for verb in stage.ability.verbs() if isinstance(verb, verbs.Restriction))


def _is_dormant(stage: Stage, table: Table) -> bool:
    """Its condition is not met, whoever's turn it is."""
    condition = stage.ability.condition
    if stage.ability.when or condition is None or condition.test.endswith("your_turn"):
        return False
    game = Game(table)
    reasons = (reason for one in game.players[NORTH].creatures for reason in all_about(game, one))
    return any(isinstance(one, Dormant) and one.source.ability is stage.ability for one in reasons)


def _hunts(stage: Stage, table: Table) -> Iterator[Table]:
    return _attacks(stage, table, having(lambda card: "hunter" in card.keywords))


def _defeats_and_actions(stage: Stage, table: Table) -> Iterator[Table]:
    for seat in _ANY_PLAYER:
        victim = stage.extra(table, "creatures", having(lambda card: "destroy" in card.by_kind))
        yield from _defeats(stage, table, seat, victim)
        for card in named_in(table, seat, "creatures"):
            yield with_moves(table, move(seat, Answer.USE, card))


def _empty_hands(_: Stage, table: Table) -> Iterator[Table]:
    return (with_turn(with_area(table, seat, hand=()), seat) for seat in _ANY_PLAYER)


def _attacks(stage: Stage, table: Table, cost: Cost = anything) -> Iterator[Table]:
    for seat in (NORTH, SOUTH, EAST, WEST):
        staged = table
        if not any(cost(card) < MISFIT for card in named_in(staged, seat, "creatures")):
            staged = with_card(staged, seat, "creatures", stage.extra(staged, "creatures", cost))
        attackers = sorted(named_in(staged, seat, "creatures"), key=lambda c: c is not stage.card)
        yield from (with_moves(staged, move(seat, Answer.ATTACK, card)) for card in attackers)
        left = (seat + 1) % len(SEATS)
        for sign in () if staged.areas[left].creatures else (1, -1):
            blocker = stage.extra(staged, "creatures", _by_power(sign))
            opposed = with_card(staged, left, "creatures", blocker)
            yield with_moves(opposed, move(seat, Answer.ATTACK, attackers[0]))


def _plays(stage: Stage, table: Table) -> Iterator[Table]:
    stated = (step.verb for step in steps_of(stage.ability))
    bans = [
        one.against
        for one in stated
        if isinstance(one, verbs.Cannot | verbs.Prevent) and one.against
    ]
    banned = having(lambda card: all(fits(card, ban, stage.card.power) for ban in bans))
    card = stage.extra(table, "hand", banned)
    noisy = stage.extra(table, "creatures", having(changes_life_when_played))
    for seat in _ANY_PLAYER:
        yield _playing(table, seat, card)
        yield _playing(table, seat, noisy)
        yield _playing(with_area(table, seat, deck=(UNKNOWN,)), seat, card)
    for seat in (NORTH, EAST):
        played = _playing(table, seat, card)
        for taker in _ANY_PLAYER:
            yield with_moves(played, *played.moves, move(taker, Answer.MINDBUG))


def _playing(table: Table, seat: int, card: Card) -> Table:
    if Default("hand", seat) not in table.defaults:
        table = with_card(table, seat, "hand", card)
    return with_moves(table, move(seat, Answer.PLAY, card))


def _defeats(stage: Stage, table: Table, seat: int, victim: Card) -> Iterator[Table]:
    """The victim blocks the player on its right, or else attacks the one on its left."""
    side = victim.sides[0].keyword if victim.sides else None
    boosted = any((one.zone, one.whose) == ("boost", "this") for one in selectors_of(stage.ability))
    boost = (stage.extra(table, "discard"),) if boosted else ()
    table = with_creature(table, seat, InPlay(victim, "tough" in victim.keywords, boost, side))
    stronger = having(lambda card: card.power >= victim.power + len(boost) and _just_fights(card))
    poisonous = having(lambda card: "poisonous" in card.keywords and _just_fights(card))
    for cost in (stronger, poisonous):
        killer = stage.extra(table, "creatures", cost)
        right, left = ((seat + step) % len(SEATS) for step in (-1, 1))
        yield with_moves(
            with_card(table, right, "creatures", killer),
            move(right, Answer.ATTACK, killer),
            move(seat, Answer.BLOCK, victim),
        )
        yield with_moves(
            with_card(table, left, "creatures", killer),
            move(seat, Answer.ATTACK, victim),
            move(left, Answer.BLOCK, killer),
        )


def _just_fights(card: Card) -> bool:
    return not card.keywords & {"sneaky", "frenzy"} and card.by_kind.keys() <= {"play"}


def _by_power(sign: int) -> Cost:
    """Prefers weak creatures, or with -1 strong ones."""
    return lambda card: card.power // 2 if sign > 0 else max(10 - card.power, 0)


# Each series of moves, after the bans and events for which it is tried first.
_SERIES: tuple[tuple[set[str], Callable[[Stage, Table], Iterator[Table]]], ...] = (
    (set(), _attacks),
    ({"playing", "play_effects", "using_mindbugs", "uses_mindbug", "taking_cards"}, _plays),
    ({"hunt", "must_be_hunted"}, _hunts),
    ({"destroy_effects", "be_defeated"}, _defeats_and_actions),
    ({"cannot_act"}, _empty_hands),
)
