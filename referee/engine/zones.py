"""Moves cards between hands, piles and play areas."""

from collections.abc import Sequence

from cardsdb.model import Card
from cardsdb.model.words import Zone
from referee.engine import events
from referee.engine.board import Bar
from referee.engine.decisions import UnsupportedCardError
from referee.engine.journal import tell
from referee.engine.ongoing import effects_of
from referee.engine.pieces import Creature, Effect, Held
from referee.engine.restrictions import player_bar, rule_of, why_not_player
from referee.engine.state import Game
from referee.engine.table import HAND_SIZE
from referee.engine.triggers import arrived_in_pile


def refill(game: Game, seat: int) -> None:
    player = game.players[seat]
    short = HAND_SIZE - len(player.hand)
    game.board = None
    if short <= 0 or player.out:
        return
    game.consulted.add(("deck", seat))
    if not player.deck:
        return
    if game.bars and (reason := why_not_player(game, seat, "taking_cards")):
        tell(game, reason)
        game.draws_held_up = True
        return
    drawn = player.deck[:short]
    del player.deck[:short]
    player.hand += drawn
    game.board = None
    if game.log is not None:
        tell(game, events.Draws("base.draw", seat, tuple(drawn)))


def catch_up_draws(game: Game) -> None:
    """Refill every short hand that has a deck behind it, unless a card forbids that."""
    game.draws_held_up = False
    for seat, player in enumerate(game.players):
        if player.deck and len(player.hand) < HAND_SIZE:
            if player_bar(game, seat, "taking_cards"):
                game.draws_held_up = True
            else:
                refill(game, seat)


def take(game: Game, held: Held) -> None:
    """Take a card from where it is. The caller places it, then refills the hands."""
    if held.under is None:
        game.pile(held.seat, held.zone).remove(held.card)
    else:
        boost = list(held.under.boost)
        boost.remove(held.card)
        held.under.boost = tuple(boost)
        held.under.reread()
    game.moved(held.card)


def place(game: Game, seat: int, zone: Zone, card: Card) -> Held:
    game.pile(seat, zone).append(card)
    game.moved(card)
    if zone == "discard":
        arrived_in_pile(game, seat, card)
    return Held(seat, zone, card)


def enter_play(game: Game, seat: int, card: Card) -> Creature:
    if card.needs:
        raise UnsupportedCardError(card)
    creature = game.add_creature(card, seat)
    game.moved(card, in_play=True)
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


def leave_play(game: Game, creature: Creature, seat: int, zone: Zone) -> Held:
    """Its card goes to the given zone as stage 1, and its boost cards to its controller's pile."""
    game.players[creature.seat].creatures.remove(creature)
    creature.in_play = False
    game.moved(creature.card, in_play=True)
    held = place(game, seat, zone, creature.card.first_stage)
    for card in creature.boost:
        place(game, creature.seat, "discard", card)
    return held


def change_control(game: Game, creature: Creature, seat: int) -> None:
    game.players[creature.seat].creatures.remove(creature)
    game.players[seat].creatures.append(creature)
    creature.seat = seat
    game.moved(creature.card, in_play=True)
