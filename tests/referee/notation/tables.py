"""Shorthand for the tests of tables and moves."""

import pytest

from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from referee.notation.mentions import CardFinder
from referee.notation.moves import MoveReader
from referee.notation.reader import parse_table
from referee.notation.seat_lookup import Seating

LIBRARY = builtin_library()
NORTH, EAST, SOUTH, WEST = range(4)
card = LIBRARY.get


def read(text, **options):
    return parse_table(text, LIBRARY, "table.yaml", **options)


def without_lines(table):
    return table._replace(moves=tuple(move._replace(line=None) for move in table.moves))


def problems(function, *arguments, **options):
    with pytest.raises(BadInputError) as caught:
        function(*arguments, **options)
    for problem in caught.value.problems:
        assert problem.message.text("ru") != problem.message.text("en")
    return caught.value.problems


def parse_move(text, table, library, *, me="north", partial_names=False):
    """A move that would follow the table's own."""
    seating = Seating(table.mode, [area.name for area in table.areas], me)
    reader = MoveReader(CardFinder(library, seating, partial_names), table.areas, table.moves)
    return reader.read(text, table.moves[-len(table.areas) :])
