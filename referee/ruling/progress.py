"""How far the stated moves take the game, for whoever asks the players one decision at a time."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, mistake_in
from referee.engine.decisions import TakeAction
from referee.engine.table import Move, Table
from referee.notation.corrections import carried_on, corrected
from referee.notation.readings import with_other_reading
from referee.rulebook.readings import READINGS
from referee.ruling import search
from referee.ruling.answers import Question, is_answer_to
from referee.ruling.graph import Graph, Node
from referee.ruling.likeness import table_key
from referee.ruling.limits import WORDS, Budget
from referee.ruling.model import Choice, Needs, Refusal, Steps, choices_in
from referee.ruling.record import written_moves


class Progress(NamedTuple):
    """One line of play, up to a decision with several answers, or up to a turn's action."""

    table: Table  # its moves lead here and nowhere else
    steps: Steps
    position: Table
    question: Question | None  # None once the game is over, or cannot go on
    needs: Needs | None = None
    cut_short: bool = False  # the stated moves went on past this decision, and left it open

    @property
    def between_actions(self) -> bool:
        """Whether the position is all that there is to know."""
        if self.question is None:
            return self.needs is None
        return isinstance(self.question.decision, TakeAction) and self.question.game.fits_a_table()

    def asks(self, move: Move) -> bool:
        """Whether it answers the decision that is due, rather than one that passed by itself."""
        decision = self.question.decision if self.question else None
        return decision is not None and move.seat == decision.seat and is_answer_to(move, decision)

    def after(self, move: Move) -> tuple[Move, ...]:
        """The moves with this one after them, written so that no earlier decision takes it."""
        if self.question is None or not self.asks(move):
            return (*self.table.moves, move)
        answer = Choice(self.question.decision, "stated", move)
        return written_moves([*choices_in(self.steps), answer])


def progress(table: Table) -> Progress | Refusal:
    """Raises BadInputError where `rule_on` would."""
    _, table = stretches(table)
    graph = Graph(table, Budget())
    if not (ends := search.follow(graph)):
        return search.refusal(graph)
    found = [_progress(table, end) for end in sorted(ends, key=lambda end: not end.question)]
    shared = _before_they_part([choices_in(one.steps) for one in found])
    if shared is None:
        return found[0]
    earlier = progress(table._replace(moves=written_moves(shared)))
    return earlier._replace(cut_short=True) if isinstance(earlier, Progress) else earlier


def stretches(table: Table) -> tuple[tuple[Progress, ...], Table]:
    """The play up to each correction, and the table from the last one on.

    Where a move is not allowed, it is the table with that move instead.
    """
    past: list[Progress] = []
    corrections, table = table.corrections, table._replace(corrections=())
    for number, correction in enumerate(corrections, 1):
        if isinstance(found := progress(table), Refusal):
            break
        if found.cut_short or not found.between_actions:
            raise mistake_in(WORDS, "correction.open", n=number)
        if found.question is None:
            raise mistake_in(WORDS, "correction.over", n=number)
        past.append(found)
        table = corrected(carried_on(table, found.position), correction)
    return tuple(past), table


def hinges_on(table: Table) -> list[str]:
    """The open questions whose other reading would lead elsewhere, or offer other answers."""
    here = _result(table)
    return [one for one in READINGS if _result(with_other_reading(table, one)) != here]


def _result(table: Table) -> Hashable:
    try:
        found = progress(table)
    except BadInputError:  # a reading that cannot be ruled on differs from one that can
        return None
    if isinstance(found, Refusal):
        return found.move
    question = found.question
    options = range(len(question.keys) if question else 0)
    return table_key(found.position), tuple(question.move((n,)) for n in options if question)


def _progress(table: Table, end: Node) -> Progress:
    steps, question = end.history(), end.question
    settled = table._replace(moves=written_moves(choices_in(steps)))
    position = question.game.position() if question else end.position
    assert position is not None
    return Progress(settled, steps, position, question, end.needs)


def _before_they_part(lines: list[list[Choice]]) -> list[Choice] | None:
    for place, choices in enumerate(zip(*lines, strict=False)):
        if len({choice.move for choice in choices}) > 1:
            return lines[0][:place]
    return None
