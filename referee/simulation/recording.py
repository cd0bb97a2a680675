"""A random game as a table with its moves."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from random import Random

from referee.engine.decisions import Decision, EndlessLoopError, Picks, TakeAction
from referee.engine.state import Game
from referee.engine.table import Table
from referee.ruling.answers import Question
from referee.ruling.limits import Budget
from referee.ruling.model import Choice
from referee.ruling.record import written_moves
from referee.simulation.selfplay import StalemateError, ViolationError, play_out


def record(table: Table, random: Random) -> Table:
    game = Game(table, thorough=True)
    choices = []

    def note(decision: Decision, picks: Picks) -> None:
        question = Question(game, decision, Budget())
        only = not isinstance(decision, TakeAction) and len([*islice(question.answers(), 2)]) == 1
        choices.append(Choice(decision, "only" if only else "stated", question.move(picks)))

    # The record of a game that goes wrong is the way to see what went wrong.
    with suppress(ViolationError, StalemateError, EndlessLoopError):
        play_out(game, random, note)
    return table._replace(moves=written_moves(choices))
