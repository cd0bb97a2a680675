"""Resolves waiting effects, one whole effect at a time."""

from __future__ import annotations

from collections.abc import Sequence

from cardsdb.model import Card, Condition, Step
from cardsdb.seating import rule_for
from referee.engine import card_verbs
from referee.engine.decisions import Decision, EndlessLoopError, Flow, pick_one
from referee.engine.journal import tell
from referee.engine.ongoing import board_of
from referee.engine.picking import choose_opponent, pick_targets
from referee.engine.pieces import Effect
from referee.engine.prospects import possible
from referee.engine.selection import holds, sides_of
from referee.engine.state import Game
from referee.engine.table import CHANCE
from referee.engine.triggers import watching
from referee.engine.verbs import VERBS, can_change_mindbugs, change_mindbugs
from referee.engine.zones import catch_up_draws

LONGEST_CHAIN = 300  # effects in a row; no table of printed cards comes near it
_DEEPEST_NESTING = 10
_DIE = range(1, 7)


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
        options = queue[:1] if queue is game.next_up else list(queue)
        effect = options[0]
        if len(options) > 1 or game.thorough:
            (effect,) = yield Decision("order", game.turn, options)
        if len(options) > 1:
            tell(game, "goes_first", "base.order", seat=game.turn, source=effect)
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
            sides = [side.keyword for side in creature.card.sides]
            creature.side = yield from pick_one(game, Decision("keyword", creature.seat, sides))
            creature.reread()
            game.board = None
            tell(game, "turned", "keyword.tough", creature=creature, word=creature.side)


def resolve(game: Game, effect: Effect) -> Flow[None]:
    ability = effect.ability
    if game.log is not None:
        tell(game, "effect", _rule_of(effect), source=effect)
    if ability.names_opponent:
        yield from choose_opponent(game, effect)
    if ability.condition is None or _check(game, effect, ability.condition):
        yield from _run(game, effect, ability.steps)


def _rule_of(effect: Effect) -> str:
    if effect.ability.in_discard:
        return "beyond.in-discard"
    if effect.kind == "ongoing":
        return rule_for(effect.ability.when_player.replace("any", "you"), ongoing=True)
    return "beyond.action" if effect.kind == "action" else "base.effects"


def _check(game: Game, effect: Effect, condition: Condition) -> bool:
    board = board_of(game)
    met = holds(game, board, effect, condition)
    if game.log is not None:
        counted = condition.left.selector
        creatures = counted is not None and counted.zone == "creatures"
        tell(
            game,
            "condition_met" if met else "condition_unmet",
            rule_for(counted.whose if counted and creatures else "you", ongoing=False),
            source=effect,
            condition=condition,
            amounts=sides_of(game, board, effect, condition),
            other=effect.opponent,
        )
    return met


def _run(game: Game, effect: Effect, steps: Sequence[Step]) -> Flow[None]:
    for step in steps:
        if step.names_opponent and effect.opponent is None:
            yield from choose_opponent(game, effect)
        if step.condition is not None and not _check(game, effect, step.condition):
            continue
        done = False
        if step.may is None or (yield from _accepted(game, effect, step, step.may)):
            if step.verb in VERBS:
                things = (yield from pick_targets(game, effect, step)) if step.target else []
                done = VERBS[step.verb](game, effect, step, things)
            else:
                done = yield from _ASKING_VERBS[step.verb](game, effect, step)
        if game.draws_held_up:
            catch_up_draws(game)
        if following := step.then if done else step.otherwise:
            yield from _run(game, effect, following)


def _accepted(game: Game, effect: Effect, step: Step, who: str) -> Flow[bool]:
    seats = game.seats_of(who, effect.seat, effect.opponent)
    if not seats:
        tell(game, "no_teammate", "team.teammate", seat=effect.seat)
        return False
    options = [step] if possible(game, effect, step) else []
    if not options:
        tell(game, "impossible", "base.effects", source=effect, step=step)
        if not game.thorough:
            return False
    answer = yield Decision("may", seats[0], options, True, effect=effect, step=step)
    if options:
        facts = {"seat": seats[0], "source": effect, "step": step}
        tell(game, "accepts" if answer else "declines", "base.effects", **facts)
    return bool(answer)


def _either(game: Game, effect: Effect, step: Step) -> Flow[bool]:
    alternatives = dict(step.alternatives)
    labels = [label for label, steps in step.alternatives if not _forbidden(game, effect, steps)]
    decision = Decision(
        "alternative", effect.seat, labels or [*alternatives], effect=effect, step=step
    )
    label = yield from pick_one(game, decision)
    facts = {"seat": effect.seat, "source": effect, "step": step}
    tell(game, "chooses_word", "base.effects", word=label, **facts)
    yield from _run(game, effect, alternatives[label])
    return True


def _forbidden(game: Game, effect: Effect, steps: Sequence[Step]) -> bool:
    """An alternative may come to nothing, but it is no way out when a card forbids it."""
    return any(
        step.verb == "put"
        and step.player == "you"
        and not card_verbs.can_put(game, effect, step, effect.seat)
        for step in steps[:1]
    )


def _roll(game: Game, effect: Effect, step: Step) -> Flow[bool]:
    assert step.amount is not None
    face = yield from pick_one(game, Decision("roll", CHANCE, _DIE, effect=effect, step=step))
    success: bool = face >= step.amount.plus
    tell(game, "rolls", "base.effects", amount=face, word="success" if success else "failure")
    return success


def _mindbug(game: Game, effect: Effect, step: Step) -> Flow[bool]:
    change = step.words[0]
    seats = game.seats_of(step.player, effect.seat, effect.opponent)
    if not seats:
        tell(game, "no_teammate", "team.teammate", seat=effect.seat)
    done = False
    for seat in seats:
        if change == "use" and can_change_mindbugs(game, seat, change):
            yield from resolve_first(game, "uses_mindbug", seat)
        done |= change_mindbugs(game, seat, change)
    return done


def resolve_first(game: Game, happening: str, seat: int) -> Flow[None]:
    """Resolve the abilities that come before something that this player is about to do."""
    for effect in watching(game, happening, [seat]):
        if game.nested.count(effect.card) >= _DEEPEST_NESTING:
            raise EndlessLoopError(game.nested)
        game.nested.append(effect.card)
        yield from resolve(game, effect)
        game.nested.pop()


_ASKING_VERBS = {
    "put": card_verbs.put,
    "boost": card_verbs.boost,
    "either": _either,
    "roll": _roll,
    "mindbug": _mindbug,
}
