"""A game that is played one decision at a time."""

import copy
from collections.abc import Mapping
from typing import Any, Self

from cardsdb.base.problems import mistake_in
from cardsdb.library import builtin_library
from referee.api.errors import IllegalMove, as_bad_input
from referee.api.inputs import Cards, TableFile, file_of, library_of, table_of
from referee.engine.table import Table
from referee.explain.sentences.refusals import refusal_text
from referee.notation.mentions import CardFinder
from referee.notation.move_wording import move_text
from referee.notation.moves import MoveReader
from referee.notation.readings import WORDS
from referee.notation.seat_lookup import Seating
from referee.notation.writer import table_data
from referee.ruling.answers import Question
from referee.ruling.limits import Budget
from referee.ruling.model import Refusal
from referee.ruling.progress import Progress, progress


class Game:
    """It stands at a decision with several answers, at a turn's action, or at its end."""

    def __init__(
        self,
        table: TableFile,
        *,
        lang: str = "en",
        readings: Mapping[str, str] | None = None,
        cards: Cards = (),
    ) -> None:
        with as_bad_input(lang):
            library = library_of(cards)
        self._lang = lang
        self._own_library = None if library is builtin_library() else library
        self._past: list[tuple[Table, str]] = []  # each with the move that was pushed there
        with as_bad_input(lang, file_of(table)):
            self._now = self._reached(table_of(table, library, readings))

    def moves(self) -> list[str]:
        """The legal answers to the decision that is due."""
        if (due := self._now.question) is None:
            return []
        question = Question(due.game, due.decision, Budget())
        with as_bad_input(self._lang):
            return [move_text(question.move(one), self._now.table) for one in question.answers()]

    def push(self, move: str) -> None:
        now, library = self._now, self._own_library or builtin_library()
        seating = Seating(now.table.mode, [area.name for area in now.table.areas])
        with as_bad_input(self._lang):
            made = MoveReader(CardFinder(library, seating), now.position.areas).read(move)
            table = now.table._replace(moves=now.after(made))
            if now.asks(made) and now.between_actions:  # or each move would replay the whole game
                table = now.position._replace(moves=(made,))
            self._now = self._reached(table)
        self._past.append((now.table, move))

    def pop(self) -> str:
        """Take back the last move that was pushed, and return it."""
        table, move = self._past.pop()
        self._now = self._reached(table)
        return move

    def copy(self) -> Self:
        other = copy.copy(self)
        other._past = list(self._past)
        return other

    def position(self) -> dict[str, Any]:
        """A table file that leads here. In the middle of an action it has `moves` too."""
        return table_data(self._now.position if self._now.between_actions else self._now.table)

    def _reached(self, table: Table) -> Progress:
        found = progress(table)
        if isinstance(found, Refusal):
            raise IllegalMove(found.rule, refusal_text(found, table, self._lang))
        if found.cut_short and (question := found.question):
            example = move_text(question.move(next(question.answers())), table, self._lang)
            raise mistake_in(WORDS, "left-open", move=example)
        return found

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_now": self._now.table}  # a running game cannot be copied

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._now = self._reached(state["_now"])
