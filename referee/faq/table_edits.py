"""Small changes to a table. What is changed counts as stated; the rest stays a default."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardsdb.library import Library
from cardsdb.model import UNKNOWN, Card
from referee.engine.table import Answer, Default, InPlay, Move, Ref, Table
from referee.notation.defaults import with_defaults
from referee.notation.reader import table_from_data
from referee.rulebook.teams import team_index

NORTH, EAST, SOUTH, WEST = SEATS = range(4)


def empty_table(library: Library, readings: Mapping[str, str]) -> Table:
    return table_from_data({}, library)._replace(readings=readings)


def with_area(table: Table, seat: int, **values: Any) -> Table:
    areas = list(table.areas)
    areas[seat] = areas[seat]._replace(**values)
    stated = {Default(key, seat) for key in values}
    return table._replace(areas=tuple(areas), defaults=table.defaults - stated)


def with_creature(table: Table, seat: int, creature: InPlay) -> Table:
    return with_area(table, seat, creatures=(*table.areas[seat].creatures, creature))


def with_card(table: Table, seat: int, zone: str, card: Card) -> Table:
    if zone == "creatures":
        return with_creature(table, seat, InPlay(card))
    return with_area(table, seat, **{zone: (*named_in(table, seat, zone), card)})


def with_life(table: Table, seat: int, life: int) -> Table:
    team = team_index(seat)
    lives = (life, table.life[1]) if team == 0 else (table.life[0], life)
    return table._replace(life=lives, defaults=table.defaults - {Default("life", team)})


def with_turn(table: Table, seat: int) -> Table:
    return table._replace(turn=seat, defaults=table.defaults - {Default("turn")})


def with_moves(table: Table, *moves: Move) -> Table:
    return with_defaults(table._replace(moves=moves))


def move(seat: int, kind: Answer, card: Card | None = None) -> Move:
    return Move(seat, kind, (Ref(card),) if card else ())


def named_in(table: Table, seat: int, zone: str) -> tuple[Card, ...]:
    area = table.areas[seat]
    if zone == "creatures":
        return tuple(creature.card for creature in area.creatures)
    return tuple(card for card in getattr(area, zone) if card is not UNKNOWN)


def cards_at(table: Table) -> list[Card]:
    """Every card that the table or its moves name, once each."""
    return list(dict.fromkeys(card for card in _cards(table) if card is not UNKNOWN))


def _cards(table: Table) -> Iterator[Card]:
    for area in table.areas:
        for creature in area.creatures:
            yield from (creature.card, *creature.boost, *(card for _, card in creature.aside))
        yield from (*area.hand, *area.deck, *area.discard)
    yield from table.unused
    yield from (ref.card for made in table.moves for ref in made.refs)


def substituted(table: Table, old: Card, new: Card) -> Table:
    def swapped(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(new if card == old else card for card in cards)

    def in_all(holders: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(one._replace(card=new) if one.card == old else one for one in holders)

    areas = tuple(
        area._replace(
            creatures=in_all(area.creatures),
            hand=swapped(area.hand),
            deck=swapped(area.deck),
            discard=swapped(area.discard),
        )
        for area in table.areas
    )
    moves = tuple(made._replace(refs=in_all(made.refs)) for made in table.moves)
    return table._replace(areas=areas, moves=moves)
