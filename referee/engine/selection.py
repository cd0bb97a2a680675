"""Reads a card's selectors, quantities and conditions against the table."""

import operator
from collections import Counter
from collections.abc import Sequence
from typing import Final, Literal

from cardsdb.model import UNKNOWN, Card, Condition, Quantity, Selector
from cardsdb.model.facts import Filter, power_misfit, trait_misfit
from cardsdb.model.words import History, Kind
from referee.engine.board import Board
from referee.engine.decisions import UnknownCardError
from referee.engine.pieces import Creature, Effect, Held, Thing
from referee.engine.state import Game
from referee.engine.table import CHANCE
from referee.rulebook.teams import team_index

Unfit = Literal[Filter, "already_yours", "barred"]
Misses = list[tuple[Thing, Unfit]]  # what a step passed over, and why

_TESTS: Final = {
    "exactly": operator.eq,
    "at_least": operator.ge,
    "at_most": operator.le,
    "fewer_than": operator.lt,
    "more_than": operator.gt,
}


def select(
    game: Game, board: Board, effect: Effect, selector: Selector, misses: Misses | None = None
) -> list[Thing]:
    """All that the selector fits. An unknown card may fit any filter, so it stays in."""
    pool = in_reach(game, effect, selector)
    game.work += len(pool)
    if selector.other and (this := effect.creature) and this in pool:
        pool.remove(this)
        if misses is not None:
            misses.append((this, "other"))
    if not selector.filtered:
        return pool
    found = []
    for thing in pool:
        miss = failed_filter(board, effect, selector, thing)
        if miss is None:
            found.append(thing)
        elif misses is not None:
            misses.append((thing, miss))
    relation = selector.relative_power
    if relation in ("highest", "lowest", "tied") and found:
        of_enemies = selector.whose == "enemy" and relation != "tied"
        apart = of_enemies and game.reading("enemy-extremes") == "each"
        kept = _within_group(board, selector, found, apart)
        if misses is not None:
            misses += [(one, relation) for one in found if one not in kept]
        return kept
    return found


def seats_reached(game: Game, effect: Effect, selector: Selector) -> tuple[int, ...]:
    whose = selector.whose
    if whose == "left":
        return game.left_of(effect.seat, "opponents")
    if selector.zone == "creatures" or whose == "any":
        # A player who is out has no creatures, and their pile is still one of "any".
        return game.seats_meant(whose, effect.seat, effect.opponent)
    return game.seats_of(whose, effect.seat, effect.opponent)


def in_reach(game: Game, effect: Effect, selector: Selector) -> list[Thing]:
    whose, this = selector.whose, effect.creature
    if selector.zone != "creatures":
        return list(_cards_in_reach(game, effect, selector))
    if whose == "this":
        return [this] if this is not None and this.in_play else []
    if whose in ("it", "victor"):
        named = effect.it if whose == "it" else [this and this.victor]
        return [thing for thing in named if isinstance(thing, Creature) and thing.in_play]
    found: list[Thing] = []
    for seat in seats_reached(game, effect, selector):
        found += game.players[seat].creatures
        if game.thorough and effect.kind != "ongoing":
            game.consulted.add(("area", seat))
    return found


def _cards_in_reach(game: Game, effect: Effect, selector: Selector) -> list[Held]:
    zone, this = selector.zone, effect.creature
    if zone == "it":
        return _still_there(game, [thing for thing in effect.it if isinstance(thing, Held)])
    if zone == "this":
        return _still_there(game, [Held(effect.seat, "discard", effect.card)])
    if zone == "aside":
        aside = this.aside if this else ()
        return _still_there(game, [Held(seat, zone, card) for seat, card in aside])
    if zone == "boost":
        return _boost_cards(game, effect, selector)
    seats = (CHANCE,) if zone == "unused" else seats_reached(game, effect, selector)
    if game.thorough:
        game.consulted.update((zone, seat) for seat in seats)
    if zone == "deck":
        return [held for seat in seats for held in game.deck_of(seat)]
    return [Held(seat, zone, card) for seat in seats for card in game.pile(seat, zone)]


def _boost_cards(game: Game, effect: Effect, selector: Selector) -> list[Held]:
    this = effect.creature
    holders = game.creatures() if selector.whose == "any" else [this] if this else []
    # A creature that has left play remembers its boost cards, which went to the discard pile.
    return _still_there(
        game,
        [
            Held(holder.seat, "boost", card, holder)
            if holder.in_play
            else Held(holder.seat, "discard", card)
            for holder in holders
            for card in holder.boost
        ],
    )


def _still_there(game: Game, remembered: list[Held]) -> list[Held]:
    found: list[Held] = []
    for held in remembered:
        cards: Sequence[Card]
        if held.under is None:
            cards = game.pile(held.seat, held.zone)
        else:
            cards = held.under.boost if held.under.in_play else ()
        if held.card in cards and (held not in found or found.count(held) < cards.count(held.card)):
            found.append(held)
    return found


def failed_filter(board: Board, effect: Effect, selector: Selector, thing: Thing) -> Filter | None:
    """The first of the selector's filters that this creature or card does not pass."""
    if selector.other and thing is effect.creature:
        return "other"
    if thing.card is UNKNOWN:
        return None
    miss = None
    if selector.max_power is not None or selector.min_power is not None or selector.relative_power:
        miss = _failed_on_power(board, effect, selector, board.power_of(thing))
    if not miss and (selector.keywords or selector.relative_keywords or selector.with_effect):
        miss = _failed_on_traits(board, effect, selector, thing)
    if not miss and selector.that and not _has_history(thing, selector.that):
        return selector.that
    return miss


def _failed_on_power(board: Board, effect: Effect, selector: Selector, power: int) -> Filter | None:
    relation = selector.relative_power
    own = board.power_of(effect.creature) if relation and effect.creature else effect.card.power
    if relation == "same_as_it" and power not in map(board.power_of, known(effect, effect.it)):
        return relation
    if relation == "chosen_number" and effect.number not in (None, power):
        return relation
    return power_misfit(selector, power, own)


def _failed_on_traits(
    board: Board, effect: Effect, selector: Selector, thing: Thing
) -> Filter | None:
    keywords, relation = board.keywords_of(thing), selector.relative_keywords
    if relation == "chosen_keyword" and effect.keyword not in keywords:
        return relation
    if relation == "its_keywords" and not any(
        keywords & board.keywords_of(it) for it in known(effect, effect.it)
    ):
        return relation
    return trait_misfit(selector, keywords, _kinds(board, thing) if selector.with_effect else ())


def _kinds(board: Board, thing: Thing) -> list[Kind]:
    gifts = board.gifts.get(thing, ()) if isinstance(thing, Creature) else ()
    granted = (gift.by.verb.ability for gift in gifts if gift.layer == "abilities")
    return [*thing.card.by_kind, *(kind for one in granted if one for kind in one.kinds)]


def _has_history(thing: Thing, history: History) -> bool:
    if not isinstance(thing, Creature):
        return False
    if history in ("is_boosted", "is_exhausted"):
        return bool(thing.boost) if history == "is_boosted" else thing.exhausted
    return thing.blocked if history == "blocked" else thing.defeated_an_enemy


def _within_group(board: Board, selector: Selector, pool: list[Thing], apart: bool) -> list[Thing]:
    powers = [board.power_of(thing) for thing in pool]
    if selector.relative_power == "tied":
        counts = Counter(powers)
        wanted = max(2, selector.how_many.plus if selector.how_many else 0)
        return [thing for place, thing in enumerate(pool) if counts[powers[place]] >= wanted]
    if apart and len(seats := dict.fromkeys(thing.seat for thing in pool)) > 1:
        groups = [[thing for thing in pool if thing.seat == seat] for seat in seats]
        return [one for group in groups for one in _within_group(board, selector, group, False)]
    extreme = max(powers) if selector.relative_power == "highest" else min(powers)
    return [thing for place, thing in enumerate(pool) if powers[place] == extreme]


def known(effect: Effect, things: Sequence[Thing]) -> Sequence[Thing]:
    """The same things, provided that somebody has named them all."""
    for thing in things:
        if isinstance(thing, Held) and thing.card is UNKNOWN:
            raise UnknownCardError(thing.seat, thing.zone, effect.source)
    return things


def measure(game: Game, board: Board, effect: Effect, quantity: Quantity) -> int:
    if (selector := quantity.selector) is not None:
        found = select(game, board, effect, selector)
        if selector.filtered and selector.zone != "creatures":
            known(effect, found)
        return quantity.plus + len(found)
    if quantity.player is None:
        return quantity.plus
    if quantity.measure == "life":
        team = team_index(game.seats_meant(quantity.player, effect.seat)[0])
        game.consulted.add(("life", team))
        return quantity.plus + game.life[team]
    seats = game.seats_of(quantity.player, effect.seat, effect.opponent)
    game.consulted.update(("mindbugs", seat) for seat in seats)
    return quantity.plus + sum(game.players[seat].mindbugs for seat in seats)


def sides_of(game: Game, board: Board, effect: Effect, condition: Condition) -> tuple[int, int]:
    return (
        measure(game, board, effect, condition.left),
        measure(game, board, effect, condition.right),
    )


def holds(game: Game, board: Board, effect: Effect, condition: Condition) -> bool:
    test = _TESTS.get(condition.test)
    if test is None:
        return game.is_turn_of(effect.seat) == (condition.test == "your_turn")
    left, right = sides_of(game, board, effect, condition)
    return bool(test(left, right))
