"""Tries a pair of cards as allies, partners and enemies, against a blank stand-in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from referee.engine.events import Resolves
from referee.engine.table import Table
from referee.faq.causes import Pair
from referee.faq.contrast import clearest_line, try_ruling, ways_through, without, witness
from referee.faq.deeds import Deed, deeds_along, deeds_in
from referee.faq.examples import Examples
from referee.faq.meetings import meetings
from referee.faq.table_edits import EAST, NORTH, SOUTH, WEST
from referee.ruling.judge import Ruling

RELATIONS = {"enemies": EAST, "partners": SOUTH, "allies": NORTH}  # the guest's seat


class Interaction(NamedTuple):
    pair: Pair
    relation: str
    table: Table  # with its choices still open


def interactions_of(pair: Pair, examples: Examples) -> Iterator[Interaction]:
    for relation, seat in RELATIONS.items():
        # The two opponents differ in whose turn it is, which only a condition can notice.
        both = seat == EAST and pair.changers_ability.condition and not pair.cause.sets_off
        seats = (EAST, WEST) if both else (seat,)
        tables = (table for guest in seats for table in meetings(pair, guest, examples))
        if table := next((table for table in tables if _changes(table, pair)), None):
            yield Interaction(pair, relation, table)


def _changes(table: Table, pair: Pair) -> bool:
    real = try_ruling(table)
    if real is None:
        return False
    done = _deeds(real, pair)
    if pair.cause.needs_a_deed and not done:
        return False
    blank = without(table, pair.changer)
    if blank is None:
        return False
    if pair.cause.reads and _resolves(real, pair) != _resolves(blank, pair):
        return False
    return done != _deeds(blank, pair)


def _resolves(ruling: Ruling, pair: Pair) -> bool:
    return any(deed.kind is Resolves for deed in deeds_in(ruling, pair.subject))


def _deeds(ruling: Ruling, pair: Pair) -> set[Deed]:
    """Only those that the cause can account for, since one card may change several things."""
    return set(filter(pair.cause.concerns, deeds_in(ruling, pair.subject)))


def clearest_table(interaction: Interaction) -> Table:
    """With one line of moves on which the change can be seen, where there is one."""
    pair, _, table = interaction
    real, blank = try_ruling(table), without(table, pair.changer)
    assert real is not None and blank is not None
    if real.illegal or not table.moves:
        return table
    new = _deeds(real, pair) - _deeds(blank, pair)
    ways = [way for way in ways_through(real) if new & set(deeds_along(way.steps, pair.subject))]
    if ways:
        return clearest_line(table, ways, pair.subject)
    return witness(real, pair.changer) or table
