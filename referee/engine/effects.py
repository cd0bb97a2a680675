"""Resolves waiting effects, one whole effect at a time."""

from collections.abc import Sequence
from typing import Final, assert_never

from cardsdb.model import Card, Condition, Step, verbs
from cardsdb.model.facts import names_opponent
from cardsdb.model.words import Happening, Player
from cardsdb.seating import rule_for
from referee.engine import card_verbs, deeds, events
from referee.engine.decisions import (
    ChooseAlternative,
    ChooseSide,
    EndlessLoopError,
    Flow,
    May,
    OrderEffects,
    RollDie,
    pick_one,
)
from referee.engine.harvest import add_tokens
from referee.engine.journal import seen, tell
from referee.engine.ongoing import board_of
from referee.engine.picking import choose_opponent, pick_targets
from referee.engine.pieces import Effect, Thing
from referee.engine.prospects import possible
from referee.engine.selection import holds, sides_of
from referee.engine.state import Game
from referee.engine.triggers import watching
from referee.engine.zones import catch_up_draws
from referee.rulebook.ids import RuleId

LONGEST_CHAIN: Final = 300  # effects in a row; no table of printed cards comes near it
_DEEPEST_NESTING = 10


def resolve_waiting(game: Game) -> Flow[None]:
    game.chains += 1
    chain: list[Card] = []
    while True:
        if game.draws_held_up:
            catch_up_draws(game)
        if game.to_turn:
            yield from _choose_sides(game)
        queue = game.next_up or game.waiting
        if not queue:
            break
        options = queue[:1] if queue is game.next_up else queue[:]
        effect = options[0]
        if len(options) > 1 or game.thorough:
            effect = options[(yield OrderEffects(game.turn, options))[0]]
        if len(options) > 1 and game.log is not None:
            tell(game, events.GoesFirst("base.order", effect.source, game.turn))
        queue.remove(effect)
        chain.append(effect.card)
        if len(chain) > LONGEST_CHAIN:
            raise EndlessLoopError(chain[LONGEST_CHAIN // 2 :])
        yield from resolve(game, effect)
    game.chains += 1


def _choose_sides(game: Game) -> Flow[None]:
    while game.to_turn:
        creature = game.to_turn.pop(0)
        if creature.in_play and creature.card.sides:
            creature.side = yield from pick_one(game, ChooseSide(creature))
            creature.reread()
            game.board = None
            tell(game, events.Turned("keyword.tough", seen(game, creature), creature.side))


def resolve(game: Game, effect: Effect) -> Flow[None]:
    ability = effect.ability
    if game.log is not None:
        tell(game, events.Resolves(_rule_of(effect), effect.source))
    if ability.condition is not None and names_opponent(ability):
        yield from choose_opponent(game, effect)
    if ability.condition is None or _check(game, effect, ability.condition):
        yield from _run(game, effect, ability.steps)


def _rule_of(effect: Effect) -> RuleId:
    if effect.ability.in_discard:
        return "beyond.in-discard"
    if watched := effect.ability.when_creatures:
        return rule_for(watched.whose, ongoing=True, creatures=True)
    if effect.kind == "ongoing":
        return rule_for(effect.ability.when_player, ongoing=True)
    if effect.kind == "harvest":
        return "battlefruit.harvest"
    return "beyond.action" if effect.kind == "action" else "base.effects"


def _check(game: Game, effect: Effect, condition: Condition) -> bool:
    board = board_of(game)
    met = holds(game, board, effect, condition)
    if game.log is not None:
        counted = condition.left.selector
        word = counted.whose if counted and counted.zone == "creatures" else "you"
        rule = rule_for(word, ongoing=False, creatures=True)
        amounts = sides_of(game, board, effect, condition)
        tell(game, events.Checks(rule, effect.source, condition, met, amounts, effect.opponent))
    return met


def _run(game: Game, effect: Effect, steps: Sequence[Step]) -> Flow[None]:
    for step in steps:
        effect.step = step
        if effect.opponent is None and names_opponent(step):
            yield from choose_opponent(game, effect)
        if step.condition is not None and not _check(game, effect, step.condition):
            continue
        accepted = step.may is None or (yield from _accepted(game, effect, step, step.may))
        done = accepted and (yield from _do(game, effect, step.verb))
        if game.draws_held_up:
            catch_up_draws(game)
        if following := step.then if done else step.otherwise:
            yield from _run(game, effect, following)


def _do(game: Game, effect: Effect, verb: verbs.Verb) -> Flow[bool]:
    """Say whether it did anything."""
    picked: list[Thing] = []
    if isinstance(verb, verbs.Targeted) and not isinstance(verb, (verbs.Put, verbs.Boost)):
        picked = yield from pick_targets(game, effect, verb)
    match verb:
        case verbs.Defeat():
            return deeds.defeat_picked(game, effect, picked)
        case verbs.GainLife() | verbs.LoseLife() | verbs.SetLife():
            return deeds.alter_life(game, effect, verb)
        case verbs.Discard():
            return card_verbs.discard(game, effect, picked)
        case verbs.Play():
            return card_verbs.play(game, effect, verb, picked)
        case verbs.TakeControl():
            return deeds.take_control(game, effect, verb, picked)
        case verbs.SwapControl():
            return deeds.swap_control(game, effect, picked)
        case verbs.Draw():
            return card_verbs.draw(game, effect, verb)
        case verbs.Put():
            return (yield from card_verbs.put(game, effect, verb))
        case verbs.Boost():
            return (yield from card_verbs.boost(game, effect, verb))
        case verbs.Reveal():
            return card_verbs.reveal(game, effect, picked)
        case (
            verbs.Give() | verbs.Cannot() | verbs.Prevent() | verbs.MustBeHunted()
            | verbs.ReverseFights()
        ):  # fmt: skip
            return deeds.for_this_turn(game, effect, verb, picked)
        case verbs.AttackWith():
            return deeds.attack_with(game, picked)
        case verbs.CopyPlayEffect():
            return deeds.copy_play_effect(game, effect, verb, picked)
        case verbs.Evolve():
            return deeds.evolve(game, effect, verb)
        case verbs.AddOctonite():
            return add_tokens(game, effect, verb)
        case verbs.SwapHands():
            return card_verbs.swap_hands(game, effect, verb)
        case verbs.Mindbug():
            return (yield from _mindbug(game, effect, verb))
        case verbs.Either():
            return (yield from _either(game, effect, verb))
        case verbs.Roll():
            return (yield from _roll(game, effect, verb))
        case verbs.Repeat():
            return deeds.repeat(game, effect)
        case verbs.EndGame():
            deeds.end_game(game, effect, verb)
    assert_never(verb)


def _accepted(game: Game, effect: Effect, step: Step, who: Player) -> Flow[bool]:
    seats = game.seats_of(who, effect.seat, effect.opponent)
    if not seats:
        tell(game, events.NoTeammate("team.teammate", effect.seat))
        return False
    options = [step] if possible(game, effect, step) else []
    if not options:
        tell(game, events.Impossible("base.effects", effect.source, step))
        if not game.thorough:
            return False
    accepts = bool((yield May(seats[0], options, effect, step)))
    if options and game.log is not None:
        tell(game, events.Decides("base.effects", effect.source, seats[0], step, accepts))
    return accepts


def _either(game: Game, effect: Effect, either: verbs.Either) -> Flow[bool]:
    alternatives = dict(either.alternatives)
    if not effect.it and all(_is_about_it(steps[0]) for steps in alternatives.values()):
        return False
    allowed = [one for one in alternatives if not _forbidden(game, effect, alternatives[one][0])]
    decision = ChooseAlternative(allowed or [*alternatives], effect, either)
    steps = alternatives[(yield from pick_one(game, decision))]
    tell(game, events.ChoosesAlternative("base.effects", effect.source, steps[0]))
    yield from _run(game, effect, steps)
    return True


def _is_about_it(step: Step) -> bool:
    return step.target is not None and "it" in (step.target.zone, step.target.whose)


def _forbidden(game: Game, effect: Effect, step: Step) -> bool:
    """An alternative may come to nothing, but it is no way out when a card forbids it."""
    verb = step.verb
    if not isinstance(verb, verbs.Put) or verb.receiver != "you":
        return False
    if forbidden := not card_verbs.can_put(game, effect, verb, effect.seat):
        tell(game, card_verbs.why_no_receiver(game, effect, verb, effect.seat))
    return forbidden


def _roll(game: Game, effect: Effect, roll: verbs.Roll) -> Flow[bool]:
    face = yield from pick_one(game, RollDie(effect, roll.at_least))
    tell(game, events.Rolls("base.effects", face, face >= roll.at_least))
    return face >= roll.at_least


def _mindbug(game: Game, effect: Effect, verb: verbs.Mindbug) -> Flow[bool]:
    seats = game.seats_of(verb.player, effect.seat, effect.opponent)
    if not seats:
        tell(game, events.NoTeammate("team.teammate", effect.seat))
    done = False
    for seat in seats:
        if verb.change == "use" and deeds.can_change_mindbugs(game, seat, "use"):
            game.on_hold.append(effect)
            yield from resolve_first(game, "uses_mindbug", seat)
            game.on_hold.pop()
        done |= deeds.change_mindbugs(game, seat, verb.change)
    return done


def resolve_first(game: Game, happening: Happening, seat: int) -> Flow[None]:
    """Resolve the abilities that come before something that this player is about to do."""
    effects = watching(game, happening, [seat])
    game.on_hold += reversed(effects)
    for effect in effects:
        game.on_hold.pop()
        if game.nested.count(effect.card) >= _DEEPEST_NESTING:
            raise EndlessLoopError(game.nested)
        game.nested.append(effect.card)
        yield from resolve(game, effect)
        game.nested.pop()
