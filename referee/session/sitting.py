"""The state of the interactive referee. Every change is a new table, judged from its start."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardsdb.library import Library
from referee.engine.table import Move, Table
from referee.notation.command_line import statements_of
from referee.notation.defaults import with_assumed_creatures, with_defaults
from referee.notation.seat_lookup import Seating
from referee.notation.statements import Statement, table_from_statements
from referee.ruling.model import Refusal
from referee.ruling.progress import Progress, progress


class Refused(NamedTuple):
    table: Table  # with the move that is not allowed
    refusal: Refusal


class Sitting(NamedTuple):
    now: Progress
    me: str
    undescribed: frozenset[int]  # the seats whose creatures a move may bring along

    @property
    def table(self) -> Table:
        return self.now.table

    @property
    def seating(self) -> Seating:
        return Seating(self.table.mode, [area.name for area in self.table.areas], self.me)

    def with_table(self, table: Table) -> Sitting | Refused:
        table = with_defaults(table)
        found = progress(table)
        if isinstance(found, Refusal):
            return Refused(table, found)
        return self._replace(now=found._replace(table=with_defaults(found.table)))

    def after(self, move: Move) -> Sitting | Refused:
        moves = self.now.after(move)
        table = self.table._replace(moves=moves)
        result = self.with_table(table)
        if isinstance(result, Sitting):
            return result
        named = {ref.card for ref in move.refs}
        lacking = {
            seat
            for seat in self.undescribed - self.now.position.out
            if not any(one.card in named for one in self.now.position.areas[seat].creatures)
        }
        assumed = with_assumed_creatures(table._replace(moves=(move,)), lacking)
        if assumed.areas == table.areas:
            return result
        return self.with_table(assumed._replace(moves=moves))

    def edited(self, edits: Sequence[Statement], library: Library) -> Sitting | Refused:
        """The table before the first move is changed, and the moves are made again."""
        before = statements_of(self.table._replace(moves=(), winner=None))
        new_mode = any(edit.key == "mode" for edit in edits)  # may have no such seat as mine
        statements = [*before, Statement("me", "north" if new_mode else self.me), *edits]
        table = table_from_statements(statements, [], library, last_wins=True)
        left = {self.table.seat_ids[seat] for seat in self.undescribed} - {e.key for e in edits}
        seats = frozenset(seat for seat, seat_id in enumerate(table.seat_ids) if seat_id in left)
        changed = self._replace(
            undescribed=seats, me=self.me if self.me in table.seat_ids else "north"
        )
        return changed.with_table(table._replace(moves=self.table.moves))


def sitting_at(table: Table, me: str, *, described: bool) -> tuple[Sitting, Refused | None]:
    """If one of the table's moves is not allowed, the sitting starts just before it."""
    refused = None
    while isinstance(found := progress(table), Refusal):
        refused = refused or Refused(table, found)
        table = with_defaults(table._replace(moves=table.moves[: found.move - 1]))
    undescribed = frozenset(() if described else range(len(table.areas)))
    return Sitting(found, me, undescribed), refused
