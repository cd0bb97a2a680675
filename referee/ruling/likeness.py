"""When two options, tables or lines of play are the same for every purpose of the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import product

from cardsdb.model import Card, verbs
from referee.engine.decisions import ChooseNumber, Decision, ForEffect, RollDie, Use
from referee.engine.events import Event, LifeChanges, Seen
from referee.engine.pieces import Creature, Effect, Held, Standing
from referee.engine.state import Game
from referee.engine.table import InPlay, Table
from referee.rulebook.teams import team_index
from referee.ruling.model import Choice, Outcome, events_in

_MOST_PAIRED = 60


def table_key(table: Table) -> Hashable:
    """Equal for tables that differ only in the order of creatures, hands and piles.

    Cards go by name, so that a table can be compared with one where a card has a stand-in.
    """
    areas = tuple(
        (
            frozenset(Counter(map(_written_key, area.creatures)).items()),
            _unordered(area.hand),
            tuple([card.name for card in area.deck]),
            _unordered(area.discard),
            area.mindbugs,
        )
        for area in table.areas
    )
    piles = _unordered(table.unused), _unordered(table.harvested)
    return areas, table.life, table.turn, table.out, table.winner, piles


def _unordered(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(sorted([card.name for card in cards]))


def _written_key(creature: InPlay) -> Hashable:
    aside = tuple(sorted([(seat, card.name) for seat, card in creature.aside]))
    state = creature.exhausted, creature.side, creature.tokens
    return creature.card.name, state, _unordered(creature.boost), aside


def option_keys(game: Game, decision: Decision) -> list[Hashable]:
    if decision.moot:
        return [None] * len(decision.options)
    if isinstance(decision, RollDie):
        return [face >= decision.at_least for face in decision.options]
    if isinstance(decision, ChooseNumber):
        return [one if one in decision.fitting else None for one in decision.options]
    if len(decision.options) < 2:
        return list(range(len(decision.options)))
    involved = _involved(game, decision)
    if decision.size > 1:
        # Two boost cards may come from under one creature, or from under two that are alike.
        for option in decision.options:
            if isinstance(option, Held) and option.under is not None:
                involved.setdefault(option.under, len(involved))
    return [_key(option, involved) for option in decision.options]


def moment_key(game: Game, decision: Decision) -> Hashable:
    """Equal when the game, between two waiting effects, would go on in the same way."""
    involved = _involved(game, decision)
    return (
        table_key(game.position()),
        frozenset(_key(one, involved) for one in game.creatures() if one in involved),
        frozenset(Counter(_key(effect, involved) for effect in game.waiting).items()),
        tuple(_key(effect, involved) for effect in game.next_up),
        tuple(involved[one] for one in game.must_attack),
        tuple((involved[one], seat) for one, seat in game.fast),
        tuple(_lasting_key(one, involved) for one in game.lasting),
    )


def _lasting_key(entry: Standing[verbs.Lasting], involved: dict[object, int]) -> Hashable:
    on = map(involved.get, entry.creatures or ())
    return _key(entry.effect, involved), entry.effect.opponent, id(entry.verb), entry.bonus, *on


def _involved(game: Game, decision: Decision) -> dict[object, int]:
    """The creatures that this turn has singled out, which no other copy can stand in for.

    They are numbered by their roles, so that a creature which has been replayed is the same.
    """
    found: list[object] = [*game.fought, *game.must_attack, *game.to_turn]
    found += [creature for creature, _ in game.fast]
    for entry in game.lasting:
        found += [entry.effect.creature, *(entry.creatures or ())]
    effects = [*game.next_up, *game.waiting, *game.on_hold]
    for effect in [*effects, decision.effect] if isinstance(decision, ForEffect) else effects:
        found += [effect.creature, *effect.holders]
        found += [one.under if isinstance(one, Held) else one for one in effect.it]
    return {one: place for place, one in enumerate(dict.fromkeys(found))}


def _key(option: object, involved: dict[object, int]) -> Hashable:
    if isinstance(option, Creature):
        written = option.seat, _written_key(option.written())
        if not option.in_play:
            return written, involved.get(option.victor) if option.victor else None
        return (
            written,
            involved.get(option),
            option.attacks,
            option.blocked,
            option.defeated_an_enemy,
        )
    if isinstance(option, Held):
        return option.seat, option.zone, option.card, option.depth, _key(option.under, involved)
    if isinstance(option, Effect):
        return option.seat, option.card, id(option.ability), _key(option.creature, involved)
    if isinstance(option, Use):
        return _key(option.creature, involved), id(option.ability)
    return option


def likeness(steps: Iterable[Event | Choice]) -> tuple[Hashable, ...]:
    """Equal for the same events, though their creatures be numbered differently."""
    return tuple(map(_gist, events_in(steps)))


def _gist(event: Event) -> Hashable:
    if isinstance(event, LifeChanges):  # it is the team's, whichever player loses it
        return event.name(), team_index(event.seat), event.before, event.after
    return event.name(), *map(unnumbered, event.values())


def unnumbered(value: object) -> Hashable:
    return value[:-1] if isinstance(value, Seen) else value


def nearest_pair(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> tuple[Outcome, Outcome]:
    """One of each that the other lacks, reached by choices that are alike, and few."""

    def own(outcomes: Sequence[Outcome], others: Sequence[Outcome]) -> Sequence[Outcome]:
        ends = {table_key(one.position) for one in others}
        lacking = [one for one in outcomes if table_key(one.position) not in ends]
        return (lacking or outcomes)[:_MOST_PAIRED]

    def distance(pair: tuple[Outcome, Outcome]) -> tuple[int, int]:
        return len({*pair[0].choices} ^ {*pair[1].choices}), len(pair[0].choices)

    return min(product(own(ours, theirs), own(theirs, ours)), key=distance)
