"""Which creatures and cards a step can be used on, and why the others cannot."""

from cardsdb.model import UNKNOWN, Selector, verbs
from cardsdb.model.facts import swaps_this
from cardsdb.seating import rule_for
from referee.engine import events
from referee.engine.journal import seen, tell
from referee.engine.ongoing import AS_PRINTED, board_of
from referee.engine.pieces import Creature, Effect, Held, Thing, creatures_among
from referee.engine.reasons import tell_power
from referee.engine.restrictions import player_bar, why_not_play
from referee.engine.selection import Misses, Unfit, failed_filter, in_reach, seats_reached, select
from referee.engine.state import Game
from referee.rulebook.ids import RuleId

_SEATLESS = ("this", "it", "victor", "you")


def eligible(
    game: Game,
    effect: Effect,
    verb: verbs.Targeted,
    selector: Selector,
    misses: Misses | None = None,
) -> list[Thing]:
    board = board_of(game) if selector.filtered else AS_PRINTED
    found = select(game, board, effect, selector, misses)
    if not isinstance(verb, (verbs.TakeControl, verbs.Play)):
        return found
    fit = []
    for thing in found:
        why = _unfit(game, effect, verb, thing)
        if why is None:
            fit.append(thing)
        elif misses is not None:
            misses.append((thing, why))
    return fit


def _unfit(game: Game, effect: Effect, verb: verbs.Targeted, thing: Thing) -> Unfit | None:
    if isinstance(verb, verbs.TakeControl):
        takers = game.seats_of(verb.by, effect.seat, effect.opponent)
        return "already_yours" if thing.seat in takers else None
    in_hand = isinstance(thing, Held) and thing.zone == "hand" and thing.seat == effect.seat
    named = in_hand and isinstance(verb, verbs.Play) and thing.card is not UNKNOWN
    return "barred" if named and player_bar(game, thing.seat, "playing", thing) else None


def why_not_target(
    game: Game, effect: Effect, verb: verbs.Targeted, thing: Thing
) -> events.Reason | None:
    selector = verb.target
    this = effect.creature
    if swaps_this(verb) and isinstance(thing, Creature) and this and thing.seat == this.seat:
        return _miss_event(game, effect, selector, thing, "already_yours")
    parts = [selector, selector.also] if selector.also else [selector]
    misses: Misses = []
    if any(thing in eligible(game, effect, verb, part, misses) for part in parts):
        return None
    why = next((why for other, why in misses if other == thing), None)
    if isinstance(thing, Held) and thing.as_card(UNKNOWN) in in_reach(game, effect, selector):
        why = failed_filter(board_of(game), effect, selector, thing)
        if not (why := why or _unfit(game, effect, verb, thing)):
            return None
    return _miss_event(game, effect, selector, thing, why)


def _miss_event(
    game: Game, effect: Effect, selector: Selector, thing: Thing, why: Unfit | None
) -> events.Reason:
    missed = seen(game, thing) if isinstance(thing, Creature) else thing.card
    if why == "already_yours":
        assert isinstance(missed, events.Seen)
        return events.AlreadyYours("base.control", missed)
    if why == "barred":
        ban = why_not_play(game, thing.seat, thing.card)
        assert ban is not None
        return ban
    zone = thing.zone if isinstance(thing, Held) else selector.zone
    facts = effect.source, selector, thing.seat, zone, missed
    if why is None:
        return events.OutOfReach(_reach_rule(effect, selector), *facts)
    return events.Spared("base.effects", *facts, why)


def _reach_rule(effect: Effect, selector: Selector) -> RuleId:
    creatures = selector.zone == "creatures"
    ongoing = effect.kind == "ongoing" and (creatures or selector.whose != "any")
    return rule_for(selector.whose, ongoing=ongoing, creatures=creatures)


def tell_targets(game: Game, effect: Effect, verb: verbs.Targeted, selector: Selector) -> None:
    """Record whom the verb reaches, and every creature that somebody might think it hits."""
    if game.log is None:
        return
    if selector.whose not in _SEATLESS:
        seats = tuple(seats_reached(game, effect, selector))
        if seats or selector.whose != "teammate":
            tell(game, events.Reach(_reach_rule(effect, selector), effect.seat, selector, seats))
        else:
            tell(game, events.NoTeammate("team.teammate", effect.seat))
    misses: Misses = []
    found = eligible(game, effect, verb, selector, misses)
    misses = [(thing, why) for thing, why in misses if why not in ("other", "chosen_number")]
    if (selector.min_power, selector.max_power, selector.relative_power) != (None, None, None):
        for creature in creatures_among((*found, *dict(misses))):
            tell_power(game, creature)
    for thing, why in misses:
        if not (why == "already_yours" and thing is effect.creature):
            tell(game, _miss_event(game, effect, selector, thing, why))
    if selector.zone == "creatures" and selector.whose in ("enemy", "allied"):
        for partner in game.seats_of("teammate", effect.seat):
            for creature in game.players[partner].creatures:
                if not failed_filter(board_of(game), effect, selector, creature):
                    tell(game, _miss_event(game, effect, selector, creature, None))
