"""Defeats creatures, all at one moment."""

from collections.abc import Sequence

from referee.engine import events
from referee.engine.journal import seen, tell
from referee.engine.ongoing import board_of, effects_of, has_keyword
from referee.engine.pieces import Creature
from referee.engine.reasons import tell_keyword
from referee.engine.restrictions import player_bar, why_not
from referee.engine.selection import holds
from referee.engine.state import Game
from referee.engine.zones import leave_play, wait_unless


def defeat(game: Game, creatures: Sequence[Creature]) -> list[Creature]:
    """Return those that really were defeated. Every fate is fixed before anything changes."""
    fallen, exhausted, triggered = [], [], []
    for creature in creatures:
        if "be_defeated" in game.bars and (reason := why_not(game, creature, "be_defeated")):
            tell(game, reason)
        elif not creature.exhausted and has_keyword(game, creature, "tough"):
            if game.log is not None:
                tell_keyword(game, creature, "tough")
                tell(game, events.Exhausted("keyword.tough", seen(game, creature)))
            exhausted.append(creature)
        elif not (game.watchers and _replaced(game, creature)):
            if game.log is not None:
                tell(game, events.Defeated("base.defeat", seen(game, creature), creature.boost))
            fallen.append(creature)
            if effects := effects_of(game, creature, "destroy"):
                triggered.append((effects, player_bar(game, creature.seat, "destroy_effects")))

    for creature in exhausted:
        creature.exhausted = True
        game.board = None
        if creature.card.sides:
            game.to_turn.append(creature)
    for creature in fallen:
        leave_play(game, creature, creature.seat, "discard")
    for effects, bar_before in triggered:
        bar = player_bar(game, effects[0].seat, "destroy_effects")
        if bar_before and not bar and game.reading("defeated-together") == "stopped":
            bar = bar_before
        wait_unless(game, bar, effects)
    return fallen


def _replaced(game: Game, creature: Creature) -> bool:
    for watcher in game.watchers.get("would_be_defeated", ()):
        condition = watcher.ability.condition
        if watcher.creature is creature and (
            condition is None or holds(game, board_of(game), watcher, condition)
        ):
            tell(game, events.DefeatReplaced("base.ongoing", seen(game, creature)))
            game.next_up.append(watcher.afresh())
            return True
    return False
