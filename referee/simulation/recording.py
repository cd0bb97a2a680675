"""A random game as a table with its moves."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from referee.engine.decisions import Decision, EndlessLoopError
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

    def note(decision: Decision, answer: Sequence[Any]) -> None:
        question = Question(game, decision, Budget())
        picks: list[int] = []
        for option in answer:
            equal = (place for place, other in enumerate(decision.options) if other == option)
            picks.append(next(place for place in equal if place not in picks))
        only = decision.ask != "action" and len(list(islice(question.answers(), 2))) == 1
        choices.append(
            Choice(
                decision.ask,
                "only" if only else "stated",
                question.move(tuple(picks)),
                optional=decision.optional,
                offered=len(decision.options),
            )
        )

    # The record of a game that goes wrong is the way to see what went wrong.
    with suppress(ViolationError, StalemateError, EndlessLoopError):
        play_out(game, random, note)
    return table._replace(moves=written_moves(choices))
