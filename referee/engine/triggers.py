"""Finds the effects that an event sets off, and leaves them waiting."""

from collections.abc import Container

from cardsdb.model import Card
from cardsdb.model.words import CreatureEvent, Happening
from referee.engine.ongoing import board_of
from referee.engine.pieces import Creature, Effect
from referee.engine.selection import select
from referee.engine.state import Game


def watching(game: Game, happening: Happening, seats: Container[int]) -> list[Effect]:
    """Something happened to these players. An ability that watches any of them goes off once."""
    found = []
    for watcher in game.watchers.get(happening, ()):
        watched = game.seats_meant(watcher.ability.when_player, watcher.seat)
        if any(seat in seats for seat in watched):
            found.append(watcher.afresh())
    return found


def set_off_by(game: Game, creature: Creature, happening: CreatureEvent) -> list[Effect]:
    return [
        watcher.afresh(creature)
        for watcher in game.watchers[happening]
        if (watched := watcher.ability.when_creatures)
        and creature in select(game, board_of(game), watcher, watched)
    ]


def arrived_in_pile(game: Game, seat: int, card: Card) -> None:
    for ability in card.ongoing_in_play:
        if ability.when == "enters_discard" and not game.players[seat].out:
            game.waiting.append(Effect(seat, card, None, ability, "ongoing"))
