"""The choices that an effect asks for: an opponent, a keyword, creatures and cards."""

from collections import Counter
from collections.abc import Sequence

from cardsdb.model import KEYWORDS, UNKNOWN, Selector, verbs
from cardsdb.model.facts import is_picked, opponents_differ, picker, returns_enemies, swaps_this
from cardsdb.model.words import Keyword
from referee.engine import events
from referee.engine.decisions import (
    ChooseKeyword,
    ChooseNumber,
    ChooseOpponent,
    Demand,
    Flow,
    Pick,
    pick_one,
)
from referee.engine.journal import tell
from referee.engine.ongoing import amount_of, board_of
from referee.engine.pieces import Effect, Thing
from referee.engine.selection import known, seats_reached
from referee.engine.state import Game
from referee.engine.table import CHANCE
from referee.engine.targets import eligible, tell_targets


def opponents_of(game: Game, seat: int) -> Sequence[int]:
    """Those who can be chosen as "the opponent"."""
    both, present = game.seats_meant("opponents", seat), game.seats_of("opponents", seat)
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
    moot = not opponents_differ(effect.ability) and all(
        returns_to_controllers(game, verb)
        for verb in effect.ability.verbs()
        if returns_enemies(verb)
    )
    decision = ChooseOpponent(effect.seat, list(options), effect, moot)
    effect.opponent = yield from pick_one(game, decision)
    if game.seats == 2 or game.log is None:
        return
    if moot:
        tell(game, events.EitherOpponent("2v2.opponent-chosen", effect.source))
    else:
        facts = effect.source, tuple(options), effect.opponent
        tell(game, events.ChoosesOpponent("2v2.opponent-chosen", *facts))


def returns_to_controllers(game: Game, put: verbs.Put) -> bool:
    """Whether enemy creatures sent to "the opponent" go each to its own controller."""
    return returns_enemies(put) and game.reading("return-to-hand") == "controller"


def pick_targets(game: Game, effect: Effect, verb: verbs.Targeted) -> Flow[list[Thing]]:
    selector = verb.target
    if selector.relative_keywords == "chosen_keyword":
        naming = ChooseKeyword(effect.seat, keywords_to_name(game), effect)
        effect.keyword = yield from pick_one(game, naming)
        tell(game, events.NamesKeyword("base.effects", effect.seat, effect.keyword))
    if selector.relative_power == "chosen_number":
        yield from _name_number(game, effect, verb)
    tell_targets(game, effect, verb, selector)
    pool = eligible(game, effect, verb, selector)
    picked: list[Thing] = []
    if not is_picked(selector):
        picked = pool
        if selector.relative_power == "chosen_number":
            picked = yield from _those_that_fit(effect, verb, pool)
        if not picked and game.log is not None:
            theirs = selector.whose == "opponent" and selector.zone != "creatures"
            owner = effect.opponent if theirs else None
            tell(game, events.NoTarget("base.effects", effect.source, verb, owner))
    elif selector.zone in ("hand", "deck") or (selector.zone, selector.whose) == _EACH_PILE:
        for seat in seats_reached(game, effect, selector):
            own = [thing for thing in pool if thing.seat == seat]
            picked += yield from _pick_from(game, effect, verb, own, seat)
    else:
        picked += yield from _pick_from(game, effect, verb, pool, None)
    if selector.filtered:
        known(effect, picked)
    return picked


_EACH_PILE = ("discard", "opponents")
_USUAL_POWERS = 10


def keywords_to_name(game: Game) -> list[Keyword]:
    """Fast belongs to one box, so it is offered only at a table that has it."""
    fast = any("fast" in creature.keywords for creature in game.creatures())
    return [*KEYWORDS, "fast"] if fast else [*KEYWORDS]


def _name_number(game: Game, effect: Effect, verb: verbs.Targeted) -> Flow[None]:
    effect.number = None
    pool = eligible(game, effect, verb, verb.target)
    powers = frozenset(board_of(game).power_of(one) for one in pool if one.card is not UNKNOWN)
    if any(thing.card is UNKNOWN for thing in pool):
        powers |= frozenset(range(1, _USUAL_POWERS + 1))
    numbers = sorted(range(1, max([_USUAL_POWERS, *powers]) + 2), key=lambda n: n not in powers)
    effect.number = yield from pick_one(game, ChooseNumber(numbers, effect, powers))
    if effect.number in powers:
        tell(game, events.NamesNumber("base.effects", effect.seat, effect.number))


def _those_that_fit(effect: Effect, verb: verbs.Targeted, pool: list[Thing]) -> Flow[list[Thing]]:
    """Only their holder knows which unknown cards fit, so a move may name just those."""
    sure = Counter(thing for thing in pool if thing.card is not UNKNOWN)
    if sure.total() == len(pool):
        return pool
    pick = Pick(pool[0].seat, pool, effect, verb, len(pool))
    pick.allows = lambda some: sure <= Counter(some)
    return [pool[place] for place in (yield pick)]


def wanted(game: Game, effect: Effect, selector: Selector, available: int) -> int:
    if selector.how_many is None:
        return available
    return amount_of(game, effect, selector.how_many)


def _pick_from(
    game: Game, effect: Effect, verb: verbs.Targeted, pool: list[Thing], owner: int | None
) -> Flow[Sequence[Thing]]:
    selector = verb.target
    size = min(wanted(game, effect, selector, len(pool)), len(pool))
    allows = _equal_power(game) if selector.relative_power == "tied" else None
    given: list[Thing] = []
    if selector.also is not None:
        pool, size, allows = _with_second_group(game, effect, verb, selector.also, pool, size)
        if swaps_this(verb) and size and effect.creature:
            given, size = [effect.creature], 1
            pool = [thing for thing in pool if thing.seat != effect.creature.seat]
    if selector.relative_power == "tied" and not selector.also and not selector.up_to:
        powers = [board_of(game).power_of(thing) for thing in pool]
        size = min(size, max(map(powers.count, powers), default=0))
    seat = _picker(game, effect, selector, owner)
    if seat is None:
        return ()
    if size == 0 and game.log is not None:
        tell(game, events.NoTarget("base.effects", effect.source, verb, owner))
    if selector.zone == "deck" and not selector.random:
        pool = pool[:size]
    decision = Pick(seat, pool, effect, verb, size)
    decision.allows = allows
    takes_all = size == len(pool) and not selector.up_to and not decision.ordered
    if not game.thorough and (size == 0 or takes_all):
        return given + pool[:size]
    picks = yield decision
    if size and not picks:
        tell(game, events.PicksNothing("base.effects", seat))
    return given + [pool[place] for place in picks]


def _picker(game: Game, effect: Effect, selector: Selector, owner: int | None) -> int | None:
    who = picker(selector) or "you"
    if who == "chance":
        return CHANCE
    if who == "owner":
        return owner
    return next(iter(game.seats_of(who, effect.seat, effect.opponent)), None)


def _equal_power(game: Game) -> Demand:
    board = board_of(game)
    return lambda picked: len(set(map(board.power_of, picked))) <= 1


def _with_second_group(
    game: Game,
    effect: Effect,
    verb: verbs.Targeted,
    also: Selector,
    first: list[Thing],
    first_size: int,
) -> tuple[list[Thing], int, Demand]:
    """Both groups are picked in one decision, because they are affected together."""
    tell_targets(game, effect, verb, also)
    second = eligible(game, effect, verb, also)
    second_size = min(wanted(game, effect, also, len(second)), len(second))
    pool = first + [thing for thing in second if thing not in first]

    swapped = isinstance(verb, verbs.SwapControl)

    def allows(picked: Sequence[Thing]) -> bool:
        if swapped and len({thing.seat for thing in picked}) < len(picked):
            return False
        only_first = sum(thing not in second for thing in picked)
        only_second = sum(thing not in first for thing in picked)
        return only_first <= first_size and only_second <= second_size

    if swapped and not can_swap(first, second):
        return [], 0, allows
    return pool, min(first_size + second_size, len(pool)), allows


def can_swap(first: Sequence[Thing], second: Sequence[Thing]) -> bool:
    """Half a swap is no swap: it takes a creature of each group, from two play areas."""
    return bool(first and second) and len({thing.seat for thing in (*first, *second)}) > 1
