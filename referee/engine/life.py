"""A team's life, and the end of the game."""

from typing import NoReturn

from referee.engine import events
from referee.engine.decisions import GameOver
from referee.engine.journal import tell
from referee.engine.restrictions import why_not_player
from referee.engine.state import Game
from referee.engine.triggers import watching
from referee.rulebook.teams import team_index


def change_life(game: Game, seat: int, change: int, *, triggers: bool = True) -> bool:
    """Change the life of this seat's team, and say whether it did change."""
    team = team_index(seat)
    before = game.life[team]
    if game.thorough:
        game.consulted.add(("life", team))
    if change == 0:
        tell(game, events.LifeChanges("2v2.life", seat, before, before))
        return False
    if change < 0 and game.bars and (reason := why_not_player(game, seat, "losing_life")):
        tell(game, reason)
        return False
    after = game.life[team] = max(before + change, 0)
    game.board = None
    if game.log is not None:
        tell(game, events.LifeChanges("2v2.life", seat, before, after))
    if after == 0:
        win(game, events.Wins("2v2.win", 1 - team, "life"))
    if change < 0 and triggers and game.watchers:
        game.waiting += watching(game, "loses_life", range(team, game.seats, 2))
    return True


def win(game: Game, victory: events.Wins) -> NoReturn:
    game.winner = victory.seat
    tell(game, victory)
    raise GameOver
