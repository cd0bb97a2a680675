"""The choices that an effect asks for: an opponent, a keyword, creatures and cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardsdb.model import KEYWORDS, LIFE_VERBS, Ability, Condition, Quantity, Selector, Step
from cardsdb.seating import seats_for
from referee.engine.decisions import Decision, Flow, pick_one
from referee.engine.journal import tell
from referee.engine.ongoing import board_of
from referee.engine.pieces import Effect, Thing
from referee.engine.selection import known, measure, seats_reached
from referee.engine.state import Game
from referee.engine.table import CHANCE
from referee.engine.targets import eligible, tell_targets


def opponents_of(game: Game, seat: int) -> Sequence[int]:
    """Those who can be chosen as "the opponent"."""
    both, present = seats_for("opponents", seat, game.seats), game.seats_of("opponents", seat)
    if len(present) < len(both) and game.reading("out-opponent") == "choosable":
        return both
    return present


def choose_opponent(game: Game, effect: Effect) -> Flow[None]:
    """One choice serves the whole effect. In an ongoing ability there is none: it is both."""
    if effect.kind == "ongoing":
        return
    options = opponents_of(game, effect.seat)
    if game.seats == 2 and not game.thorough:
        effect.opponent = options[0]
        return
    moot = _any_opponent_will_do(game, effect.ability)
    decision = Decision("player", effect.seat, options, effect=effect, moot=moot)
    effect.opponent = yield from pick_one(game, decision)
    if game.seats > 2:
        facts = {"seat": effect.seat, "source": effect, "seats": tuple(options)}
        if moot:
            tell(game, "either_opponent", "2v2.opponent-chosen", **facts)
        else:
            tell(game, "chooses_opponent", "2v2.opponent-chosen", other=effect.opponent, **facts)


def _any_opponent_will_do(game: Game, ability: Ability) -> bool:
    if _tells_opponents_apart(ability.condition):
        return False
    for step in ability.walk():
        if not step.names_opponent:
            continue
        if any(map(_tells_opponents_apart, (step.condition, step.amount, step.target))):
            return False
        if step.may == "opponent" or _tells_opponents_apart(step.per):
            return False
        if step.player == "opponent" and step.verb not in LIFE_VERBS:
            return returns_to_controllers(game, step)
    return True


def _tells_opponents_apart(part: Condition | Quantity | Selector | None) -> bool:
    """Whether it names anything of "the opponent" but their life, which both opponents share."""
    if isinstance(part, Condition):
        return _tells_opponents_apart(part.left) or _tells_opponents_apart(part.right)
    if isinstance(part, Quantity):
        own = part.player == "opponent" and part.measure != "life"
        return own or _tells_opponents_apart(part.selector)
    return part is not None and (
        "opponent" in (part.whose, part.picked_by)
        or any(map(_tells_opponents_apart, (part.how_many, part.also)))
    )


def returns_to_controllers(game: Game, step: Step) -> bool:
    """Whether enemy creatures sent to "the opponent" go each to its own controller."""
    returns = step.verb == "put" and step.player == "opponent"
    enemies = step.target is not None and step.target.whose == "enemy"
    return returns and enemies and game.reading("return-to-hand") == "controller"


def pick_targets(game: Game, effect: Effect, step: Step) -> Flow[list[Thing]]:
    selector = step.target
    assert selector is not None
    if selector.relative_keywords == "chosen_keyword":
        decision = Decision("keyword", effect.seat, KEYWORDS, effect=effect, step=step)
        effect.keyword = yield from pick_one(game, decision)
        tell(game, "chooses_word", "base.effects", seat=effect.seat, word=effect.keyword)
    tell_targets(game, effect, step, selector)
    pool = eligible(game, effect, step, selector)
    picked: list[Thing] = []
    if selector.how_many is None and not selector.up_to:
        picked = pool
        if not pool:
            tell(game, "no_target", "base.effects", source=effect, step=step)
    elif selector.zone in ("hand", "deck") or (selector.zone, selector.whose) == _EACH_PILE:
        for seat in seats_reached(game, effect, selector):
            own = [thing for thing in pool if thing.seat == seat]
            picked += yield from _pick_from(game, effect, step, own, seat)
    else:
        picked += yield from _pick_from(game, effect, step, pool, None)
    if selector.filtered:
        known(effect, picked)
    return picked


_EACH_PILE = ("discard", "opponents")


def wanted(game: Game, effect: Effect, selector: Selector, available: int) -> int:
    if selector.how_many is None:
        return available
    return max(measure(game, board_of(game), effect, selector.how_many), 0)


def _pick_from(
    game: Game, effect: Effect, step: Step, pool: list[Thing], owner: int | None
) -> Flow[Sequence[Thing]]:
    selector = step.target
    assert selector is not None
    size = min(wanted(game, effect, selector, len(pool)), len(pool))
    allows = _equal_power(game) if selector.relative_power == "tied" else None
    if selector.also is not None:
        pool, size, allows = _with_second_group(game, effect, step, pool, size)
    if selector.relative_power == "tied" and not selector.also and not selector.up_to:
        powers = [board_of(game).power_of(thing) for thing in pool]
        size = min(size, max(map(powers.count, powers), default=0))
    seat = _picker(game, effect, selector, owner)
    if seat is None:
        return ()
    if size == 0:
        tell(game, "no_target", "base.effects", source=effect, step=step, seat=owner)
    if selector.zone == "deck" and not selector.random:
        pool = pool[:size]
    ordered = step.words == ("deck",) and size > 1
    if not game.thorough and (
        size == 0 or (size == len(pool) and not selector.up_to and not ordered)
    ):
        return pool[:size]
    decision = Decision("cards", seat, pool, selector.up_to, size, None, effect, step, allows)
    decision.doubtful, decision.ordered = selector.filtered, ordered
    picked = yield decision
    if size and not picked:
        tell(game, "picks_nothing", "base.effects", seat=seat, step=step)
    return picked


def _picker(game: Game, effect: Effect, selector: Selector, owner: int | None) -> int | None:
    if selector.random:
        return CHANCE
    if selector.picked_by is not None:
        return next(iter(game.seats_of(selector.picked_by, effect.seat, effect.opponent)), None)
    return owner if selector.zone == "hand" else effect.seat


_Demand = Callable[[Sequence[Thing]], bool]


def _equal_power(game: Game) -> _Demand:
    board = board_of(game)
    return lambda picked: len(set(map(board.power_of, picked))) <= 1


def _with_second_group(
    game: Game, effect: Effect, step: Step, first: list[Thing], first_size: int
) -> tuple[list[Thing], int, _Demand]:
    """Both groups are picked in one decision, because they are affected together."""
    assert step.target is not None and step.target.also is not None
    tell_targets(game, effect, step, step.target.also)
    second = eligible(game, effect, step, step.target.also)
    second_size = min(wanted(game, effect, step.target.also, len(second)), len(second))
    pool = first + [thing for thing in second if thing not in first]

    def allows(picked: Sequence[Thing]) -> bool:
        only_first = sum(thing not in second for thing in picked)
        only_second = sum(thing not in first for thing in picked)
        return only_first <= first_size and only_second <= second_size

    return pool, min(first_size + second_size, len(pool)), allows
