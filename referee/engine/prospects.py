"""Whether an effect would do anything: an Action must, and so must a "may" to be accepted."""

from collections.abc import Sequence
from typing import assert_never

from cardsdb.model import Step, verbs
from cardsdb.model.facts import boost_cards, ever_names_opponent
from referee.engine.card_verbs import can_put, draws_due
from referee.engine.deeds import can_change_mindbugs, can_evolve, life_change
from referee.engine.ongoing import board_of
from referee.engine.picking import can_swap, keywords_to_name, opponents_of, wanted
from referee.engine.pieces import Creature, Effect, Thing
from referee.engine.restrictions import creature_bar, player_bar
from referee.engine.selection import holds, select
from referee.engine.state import Game
from referee.engine.targets import eligible


def would_do_something(game: Game, effect: Effect) -> bool:
    ability = effect.ability
    chooses = effect.kind != "ongoing" and ever_names_opponent(ability)
    trial = effect.afresh()
    for trial.opponent in opponents_of(game, effect.seat) if chooses else [None]:
        condition = ability.condition
        met = condition is None or holds(game, board_of(game), trial, condition)
        if met and _any_possible(game, trial, ability.steps):
            return True
    return False


def _any_possible(game: Game, effect: Effect, steps: Sequence[Step]) -> bool:
    return any(
        (step.condition is None or holds(game, board_of(game), effect, step.condition))
        and (possible(game, effect, step) or _any_possible(game, effect, step.otherwise))
        for step in steps
    )


def possible(game: Game, effect: Effect, step: Step) -> bool:
    match verb := step.verb:
        case verbs.GainLife() | verbs.LoseLife() | verbs.SetLife():
            seat, change = life_change(game, effect, verb)
            return change > 0 or (change < 0 and not player_bar(game, seat, "losing_life"))
        case verbs.Mindbug():
            seats = game.seats_of(verb.player, effect.seat, effect.opponent)
            # A Mindbug that is used is a price, and a price alone is not doing something.
            buys = verb.change != "use" or not step.then or _any_possible(game, effect, step.then)
            return buys and any(can_change_mindbugs(game, seat, verb.change) for seat in seats)
        case verbs.Either():
            return any(_any_possible(game, effect, steps) for _, steps in verb.alternatives)
        case verbs.Draw():
            due = draws_due(game, effect, verb)
            return any(due[seat] and not player_bar(game, seat, "taking_cards") for seat in due)
        case verbs.AddOctonite():
            return effect.creature is not None and effect.creature.in_play
        case verbs.Evolve():
            return can_evolve(effect)
        case verbs.Boost() if not select(game, board_of(game), effect, boost_cards(verb)):
            return False
        case verbs.Targeted():
            # "You may discard 2 cards. If you do…" cannot be paid in part.
            return _has_targets(game, effect, verb, in_full=bool(step.may and step.then))
        case verbs.EndGame() | verbs.SwapHands() | verbs.Roll() | verbs.Repeat() | verbs.Prevent():
            return True
    assert_never(verb)


def _has_targets(game: Game, effect: Effect, verb: verbs.Targeted, *, in_full: bool) -> bool:
    selector = verb.target
    if selector.relative_keywords == "chosen_keyword":
        selector = selector._replace(
            relative_keywords=None, keywords=frozenset(keywords_to_name(game))
        )
    pool = eligible(game, effect, verb, selector)
    if selector.also is not None:
        second = eligible(game, effect, verb, selector.also)
        if isinstance(verb, verbs.SwapControl):
            return can_swap(pool, second)
        pool += second
    usable = sum(_usable(game, effect, verb, thing) for thing in pool)
    size = wanted(game, effect, selector, usable)
    return size > 0 and usable >= (size if in_full and not selector.up_to else 1)


def _usable(game: Game, effect: Effect, verb: verbs.Targeted, thing: Thing) -> bool:
    if isinstance(verb, verbs.Put):
        return can_put(game, effect, verb, thing.seat)
    if isinstance(verb, verbs.AttackWith) and isinstance(thing, Creature):
        return not creature_bar(game, thing, "attack")
    return True
