"""What the branches of one ruling have found: where they end, or why none of them can."""

from collections.abc import Hashable
from typing import NamedTuple

from cardsdb.model import Card
from referee.engine.decisions import Decision, EndlessLoopError
from referee.engine.events import Event
from referee.engine.state import Consulted, Game
from referee.engine.table import Table
from referee.ruling.answers import ACTIONS
from referee.ruling.following import Cursor, Weight
from referee.ruling.likeness import table_key
from referee.ruling.limits import Budget
from referee.ruling.model import Choice, Line, Needs, Outcome, Refusal, Steps
from referee.ruling.record import reproduction


class History(NamedTuple):
    """The steps of one turn action, after those of the earlier ones."""

    earlier: "History | None"
    latest: Steps

    def steps(self) -> Steps:
        parts = []
        history: History | None = self
        while history is not None:
            parts.append(history.latest)
            history = history.earlier
        return tuple(step for part in reversed(parts) for step in part)


class Stop(NamedTuple):
    """Where a branch has got to. With no position, it ran into one that another branch explores."""

    position: Table | None
    history: History | None
    cursor: Cursor
    needs: Needs | None = None
    joins: Event | Choice | None = None


class Findings:
    """Filled in by `explore`."""

    def __init__(self, table: Table) -> None:
        self.moves = table.moves
        self.ends: list[Stop] = []
        self.due: dict[int, dict[Hashable, Stop]] = {}  # where to go on from, by the next move
        self.consulted: set[Consulted] = set()
        self.budget = Budget()
        self.looping: list[Card] = []
        self._objection: tuple[History, Refusal] | None = None
        self._objection_rank: tuple[int, ...] = ()

    def pauses(self, game: Game, decision: Decision, history: History, cursor: Cursor) -> bool:
        """Whether a branch stops short at this decision, which comes after the last move."""
        return False

    def arrive(self, stop: Stop) -> None:
        """A turn action is due, or the game is over."""
        assert stop.position is not None
        if stop.cursor.move == len(self.moves):
            self.ends.append(stop)
            return
        due = self.due.setdefault(stop.cursor.move, {})
        key = table_key(stop.position)
        if key not in due or stop.cursor.stretches < due[key].cursor.stretches:
            due[key] = stop

    def outweighed_by(self, cursor: Cursor, weight: Weight) -> bool:
        return _rank(cursor, weight) > self._objection_rank

    def uphold(self, cursor: Cursor, weight: Weight, history: History, refusal: Refusal) -> None:
        self._objection, self._objection_rank = (history, refusal), _rank(cursor, weight)

    def refusal(self) -> Refusal:
        """Why no branch has an end: the weightiest objection to the furthest move, or a loop."""
        if self._objection is None:
            raise EndlessLoopError(self.looping)
        history, refusal = self._objection
        return refusal._replace(steps=history.steps())


def _rank(cursor: Cursor, weight: Weight) -> tuple[int, ...]:
    return cursor.move, len(cursor.used), weight


def _live_ends(findings: Findings) -> list[Stop]:
    """An unknown card does not keep alive a branch that ignores an answer which another follows."""
    ends, moves = findings.ends, findings.moves
    furthest = max((end.cursor.move for end in ends if end.position is not None), default=0)
    return [
        end
        for end in ends
        if end.needs is None
        or end.cursor.move == furthest
        or moves[end.cursor.move].kind in ACTIONS
    ]


def outcomes_of(findings: Findings) -> tuple[tuple[Outcome, ...], tuple[Line, ...]]:
    """Each distinct table once, and every line of play."""
    ends = _live_ends(findings)
    complete = [end for end in ends if end.position is not None]
    fewest = min((end.cursor.stretches for end in complete), default=None)
    outcomes: list[Outcome] = []
    numbers: dict[Hashable, int] = {}
    lines = []
    for end in ends:
        if end.cursor.stretches != fewest or end.history is None:
            continue
        steps = end.history.steps()
        findings.budget.spend(len(steps) // 100)
        if end.position is None:
            if end.cursor.move == len(findings.moves):
                lines.append(Line(steps, None, end.joins))
            continue
        key = table_key(end.position), end.needs and (end.needs.seat, end.needs.zone)
        if key not in numbers:
            numbers[key] = len(outcomes)
            moves = reproduction(steps, findings.moves[end.cursor.move :])
            outcomes.append(Outcome(end.position, steps, *moves, end.needs))
        lines.append(Line(steps, numbers[key]))
    return tuple(outcomes), tuple(lines)
