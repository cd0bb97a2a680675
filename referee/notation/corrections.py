"""Corrections: changes to the table between two actions.

One is held as a `Table` with the moves that follow it. Its `defaults` are the parts that it leaves
as they are.
"""

from collections.abc import Mapping
from typing import Any

from cardsdb.model import PILES
from referee.engine.table import Default, Table
from referee.notation.defaults import EMPTY_UNLESS_STATED, with_defaults
from referee.notation.standing import beaten

Parts = Mapping[Default, Any]  # each under the Default that marks it as left out

_TURN = Default("turn")
_OF_TABLE = ("turn", "unused", "starting_mindbugs", *EMPTY_UNLESS_STATED)
_OF_SEAT = {"area": "creatures", "mindbugs": "mindbugs"} | {pile: pile for pile in PILES}


def parts_of(table: Table) -> Parts:
    parts = {Default(key): getattr(table, key) for key in _OF_TABLE}
    parts |= {Default("life", team): life for team, life in enumerate(table.life)}
    for seat, area in enumerate(table.areas):
        parts |= {Default(key, seat): getattr(area, field) for key, field in _OF_SEAT.items()}
    return parts


def stated_in(correction: Table) -> Parts:
    parts = parts_of(correction)
    return {part: parts[part] for part in parts if part not in correction.defaults}


def with_parts(table: Table, changed: Parts) -> Table:
    """A player who is out loses their creatures and hand, and a team with no life has lost."""
    parts = {**parts_of(table), **changed}
    if parts[_TURN] != table.turn:  # what was harvested holds for one turn
        parts[Default("harvested")] = changed.get(Default("harvested"), ())
    for seat in parts[Default("out")]:
        parts[Default("area", seat)] = parts[Default("hand", seat)] = ()
    table = table._replace(
        areas=tuple(
            area._replace(**{field: parts[Default(key, seat)] for key, field in _OF_SEAT.items()})
            for seat, area in enumerate(table.areas)
        ),
        life=(parts[Default("life", 0)], parts[Default("life", 1)]),
        defaults=table.defaults - changed.keys(),
        **{key: parts[Default(key)] for key in _OF_TABLE},
    )
    if lost := beaten(table):
        return table._replace(winner=1 - lost[0], turn=None, defaults=table.defaults - {_TURN})
    return table._replace(winner=None, turn=table.turn or 0)


def carried_on(table: Table, position: Table) -> Table:
    """The position that the table's moves lead to. What they left alone is still only assumed."""
    before, after = {**parts_of(table)}, parts_of(position)
    before |= {part: 0 for part in before if part.key == "mindbugs"}  # assumed ones are all used
    alike = {part for part in before if before[part] == after[part]} - {_TURN}
    return position._replace(defaults=table.defaults & alike)


def corrected(position: Table, correction: Table) -> Table:
    """The table on which the correction's moves are made."""
    table = with_parts(position, stated_in(correction))
    if correction.winner is not None:
        table = table._replace(winner=correction.winner, turn=None)
    readings = {**position.readings, **correction.readings}
    return with_defaults(table._replace(readings=readings, moves=correction.moves))


def correction_between(position: Table, table: Table) -> Table:
    """The one that makes the table of the position."""
    before, after = parts_of(position), parts_of(table)
    kept = {part for part in after if after[part] == before[part]}
    kept |= {part for part in position.defaults & table.defaults if part.key == "mindbugs"}
    kept -= position.defaults - table.defaults  # no longer an assumption, though it was right
    readings = dict(table.readings.items() - position.readings.items())
    return table._replace(readings=readings, defaults=frozenset(kept))
