"""Octonite tokens, and the Harvest effects that they count down to."""

from cardsdb.model import verbs
from referee.engine import events
from referee.engine.journal import seen, tell
from referee.engine.ongoing import effects_of
from referee.engine.pieces import Effect
from referee.engine.state import Game


def remove_tokens(game: Game) -> None:
    """As a turn begins. Each creature that loses its last leaves its Harvest effect waiting."""
    for creature in game.players[game.turn].creatures:
        if creature.octonite:
            creature.octonite -= 1
            if game.log is not None:
                tell(game, events.LosesToken("battlefruit.harvest", seen(game, creature)))
            if not creature.octonite:
                game.waiting += effects_of(game, creature, "harvest")


def add_tokens(game: Game, effect: Effect, verb: verbs.AddOctonite) -> bool:
    creature = effect.creature
    if creature is None or not creature.in_play:
        return False
    creature.octonite += verb.count
    game.any_octonite = True
    tell(game, events.GainsTokens("battlefruit.harvest", seen(game, creature), verb.count))
    return True
