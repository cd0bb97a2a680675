"""Where the referee declines to rule. It counts work, not time, so that it is repeatable."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun
from cardsdb.base.problems import BadInputError, Problem
from referee.engine.decisions import EndlessLoopError, UnknownCardError, UnsupportedCardError
from referee.engine.table import Move, Table
from referee.notation.move_wording import move_text
from referee.notation.unsupported import unsupported

WORDS = Catalogue("referee", "ruling")

MAX_WORK = 200_000  # decisions, events and cards looked at: some 4,000 branches at a full table
GLANCE = 5_500  # for a text view, which reads on from the graph where this lists too little
WORK_PER_MOVE = 150  # on top, so that a long record is not mistaken for a wide one


class TooWideError(BadInputError):
    """Too much is left open to follow every line."""


class _Quoted(NamedTuple):
    move: Move
    table: Table

    def noun(self, lang: str) -> Noun:
        return Noun(move_text(self.move, self.table, lang))


def too_wide(example: Move | None = None, table: Table | None = None) -> TooWideError:
    """`example` is a next move that would leave less open."""
    move = WORDS.message("for_example", move=_Quoted(example, table)) if example and table else ""
    return TooWideError(Problem(WORDS.message("too_many_branches", example=move)))


class Budget:
    def __init__(self, ceiling: int = MAX_WORK) -> None:
        self._ceiling = ceiling
        self.allow(ceiling)

    def allow(self, work: int) -> None:
        self._left = self._most = min(work, self._ceiling)

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise too_wide()

    def followed_a_move(self) -> None:
        self._left = min(self._left + WORK_PER_MOVE, self._most)


@contextlib.contextmanager
def refusing_the_unrulable() -> Iterator[None]:
    """Where the engine cannot go on, the table is bad input."""
    try:
        yield
    except UnsupportedCardError as error:
        raise BadInputError(Problem(unsupported(error.card))) from None
    except EndlessLoopError as error:
        raise BadInputError(Problem(WORDS.message("endless_loop", cards=error.cards))) from None
    except UnknownCardError as error:
        assert error.source is not None
        raise BadInputError(Problem(WORDS.message("name_cards", card=error.source.card))) from None
