"""Moves cards between hands, piles and play areas."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Final

from cardsdb.model import Card
from cardsdb.model.words import Zone
from referee.engine import events
from referee.engine.board import Bar
from referee.engine.decisions import UnsupportedCardError
from referee.engine.journal import seen, tell
from referee.engine.ongoing import effects_of
from referee.engine.pieces import Creature, Effect, Held, Thing
from referee.engine.restrictions import player_bar, rule_of, why_not_player
from referee.engine.state import Game
from referee.engine.table import HAND_SIZE
from referee.engine.triggers import arrived_in_pile
from referee.rulebook.readings import reading_in

_DEPTH: Final = attrgetter("depth")


def refill(game: Game, seat: int) -> None:
    player = game.players[seat]
    short = HAND_SIZE - len(player.hand)
    game.board = None
    if short <= 0 or player.out:
        return
    if game.thorough:
        game.consulted.add(("deck", seat))
    if not player.deck:
        return
    if "taking_cards" in game.bars and (reason := _why_no_refill(game, seat)):
        tell(game, reason)
        game.draws_held_up.add(seat)
        return
    drawn = player.deck[:short]
    del player.deck[:short]
    player.hand += drawn
    game.board = None
    if game.log is not None:
        tell(game, events.Draws("base.draw", seat, tuple(drawn)))


def _why_no_refill(game: Game, seat: int) -> events.PlayerCannot | None:
    reason = why_not_player(game, seat, "taking_cards")
    return reason if reason and game.reading("barred-refill") == "stopped" else None


def _is_short(game: Game, seat: int) -> bool:
    player = game.players[seat]
    return bool(player.deck) and len(player.hand) < HAND_SIZE and not player.out


def catch_up_draws(game: Game) -> None:
    """Make up the draws that a card no longer stops."""
    for seat in sorted(game.draws_held_up):
        if not _is_short(game, seat) or not _why_no_refill(game, seat):
            game.draws_held_up.remove(seat)
            refill(game, seat)


def refill_at_start(game: Game) -> None:
    """A table's short hand is owed its cards, unless it is played that such a hand waits."""
    for seat in range(game.seats):
        if not _is_short(game, seat):
            continue
        if _why_no_refill(game, seat):
            game.draws_held_up.add(seat)
        elif reading_in(game.table.readings, "short-hand") == "refills":
            refill(game, seat)
        else:
            game.consulted.add(("short-hand", None))


def refill_from_new_deck(game: Game, seat: int) -> None:
    if _is_short(game, seat) and game.reading("short-hand") == "refills":
        refill(game, seat)


def take(game: Game, things: Sequence[Thing]) -> None:
    """Take cards from where they are, all at once. The caller refills the hands."""
    cards = [thing for thing in things if isinstance(thing, Held)]
    for held in sorted(cards, key=_DEPTH, reverse=True):
        _take_one(game, held)


def _take_one(game: Game, held: Held) -> None:
    if held.under is None:
        pile = game.pile(held.seat, held.zone)
        # A card that was picked in an earlier step may have moved up its deck since.
        still_there = held.depth and held.card in pile[held.depth :]
        del pile[pile.index(held.card, held.depth if still_there else 0)]
    else:
        boost = list(held.under.boost)
        boost.remove(held.card)
        held.under.boost = tuple(boost)
        held.under.reread()
    game.changed(held.card.ongoing_in_discard)


def place(game: Game, seat: int, zone: Zone, card: Card) -> None:
    game.pile(seat, zone).append(card)
    game.changed(card.ongoing_in_discard)
    if card.ongoing_in_play and zone == "discard":
        arrived_in_pile(game, seat, card)


def enter_play(game: Game, seat: int, card: Card, played: bool = True) -> Creature:
    if card.needs:
        raise UnsupportedCardError(card)
    creature = game.add_creature(card, seat)
    game.changed(card.ongoing_in_play)
    if card.octonite:
        game.any_octonite = True
    if card.octonite and game.log is not None:
        source = effects_of(game, creature, "harvest")[0].source
        tell(game, events.EntersWithTokens("battlefruit.harvest", seen(game, creature), source))
    if played and "fast" in card.keywords:
        game.fast.append((creature, seat))
    return creature


def trigger_play(game: Game, creature: Creature) -> None:
    if effects := effects_of(game, creature, "play"):
        wait_unless(game, player_bar(game, creature.seat, "play_effects"), effects)


def wait_unless(game: Game, bar: Bar | None, effects: Sequence[Effect]) -> None:
    """Leave one creature's effects waiting, or say what stops them."""
    if bar is None:
        game.waiting += effects
    else:
        tell(game, events.EffectStopped(rule_of(bar), bar.effect.source, effects[0].source))


def leave_play(game: Game, creature: Creature, seat: int, zone: Zone) -> None:
    """Its card goes to the given zone as stage 1, and its boost cards to its controller's pile."""
    game.players[creature.seat].creatures.remove(creature)
    creature.in_play = False
    game.changed(creature.card.ongoing_in_play)
    place(game, seat, zone, creature.card.first_stage)
    for card in creature.boost:
        place(game, creature.seat, "discard", card)


def change_control(game: Game, creature: Creature, seat: int) -> None:
    game.players[creature.seat].creatures.remove(creature)
    game.players[seat].creatures.append(creature)
    creature.seat = seat
    game.changed(creature.card.ongoing_in_play)
