"""Records what is going on, while the game keeps a log.

Steps that come every turn test `game.log` themselves, so that self-play builds no events there.
"""

from referee.engine.events import Event, Seen
from referee.engine.ongoing import board_of
from referee.engine.pieces import Creature
from referee.engine.state import Game


def tell(game: Game, *events: Event) -> None:
    if game.log is not None:
        game.log += events


def seen(game: Game, creature: Creature) -> Seen:
    board = board_of(game)
    return Seen(
        creature.seat,
        creature.card,
        board.power_of(creature),
        board.keywords_of(creature),
        creature.exhausted,
        creature.octonite,
        creature.number,
    )
