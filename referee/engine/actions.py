"""The turn actions open to a player, and why the others are not."""

from cardsdb.model import UNKNOWN, Card
from referee.engine import events
from referee.engine.decisions import Action, Use
from referee.engine.journal import seen
from referee.engine.ongoing import abilities_of
from referee.engine.pieces import Creature, Effect, Held
from referee.engine.prospects import would_do_something
from referee.engine.restrictions import (
    creature_bar,
    lures_among,
    player_bar,
    prey_of,
    why_not,
    why_not_play,
)
from referee.engine.state import Game


def legal_actions(game: Game) -> list[Action]:
    player = game.players[game.turn]
    bars = game.bars
    cards, attackers = player.hand, player.creatures
    if "attack" in bars:
        attackers = [one for one in attackers if not creature_bar(game, one, "attack")]
    if "must_be_hunted" in bars and (hunters := _lured_hunters(game)):
        return list(hunters)
    if "playing" in bars:
        cards = [one for one in cards if one is UNKNOWN or _playable(game, one)]
    actions: list[Action] = [*attackers, *cards]
    granted = "abilities" in game.gifts
    if not (granted or game.any_action):
        return actions
    for creature in player.creatures:
        if granted or "action" in creature.card.by_kind:
            actions += [use for use in uses_of(game, creature) if _usable(game, use)]
    return actions


def _playable(game: Game, card: Card) -> bool:
    return not player_bar(game, game.turn, "playing", Held(game.turn, "hand", card))


def uses_of(game: Game, creature: Creature) -> list[Use]:
    return [Use(creature, one, by) for one, by in abilities_of(game, creature, "action")]


def effect_of(use: Use) -> Effect:
    creature = use.creature
    return Effect(creature.seat, creature.card, creature, use.ability, "action", use.lent_by)


def _usable(game: Game, use: Use) -> bool:
    return would_do_something(game, effect_of(use))


def _lured_hunters(game: Game) -> dict[Creature, dict[Creature, events.MustHunt]]:
    """The creatures that the player has to attack with, each with what it has to hunt."""
    hunters = {
        creature: lures
        for creature in game.players[game.turn].creatures
        if (lures := lures_among(game, creature, prey_of(game, creature)))
        and not creature_bar(game, creature, "attack")
    }
    return hunters if hunters and game.reading("must-hunt") == "attack" else {}


def why_not_action(game: Game, action: Action) -> events.Reason | None:
    reason: events.Reason | None = None
    if isinstance(action, Creature):
        reason = why_not(game, action, "attack")
    elif isinstance(action, Card):
        reason = None if action is UNKNOWN else why_not_play(game, game.turn, action)
    elif not _usable(game, action):
        user, source = seen(game, action.creature), effect_of(action).source
        reason = events.ActionDoesNothing("beyond.action", user, source)
    if not reason and (hunters := _lured_hunters(game)) and action not in hunters:
        return next(lure for lures in hunters.values() for lure in lures.values())
    return reason


def barred_actions(game: Game) -> tuple[events.Reason, ...]:
    """Why each of the player's cards and creatures that gives no action does not."""
    player = game.players[game.turn]
    uses = [use for creature in player.creatures for use in uses_of(game, creature)]
    tried: list[Action] = [*dict.fromkeys(player.hand), *player.creatures, *uses]
    return tuple(dict.fromkeys(why for action in tried if (why := why_not_action(game, action))))
