"""The state of the interactive referee: stretches of play, and the corrections between them."""

from __future__ import annotations

from typing import NamedTuple

from referee.engine.decisions import TakeAction
from referee.engine.table import CHANCE, DECK_SIZE, Move, Table
from referee.notation.corrections import carried_on, correction_between, stated_in
from referee.notation.defaults import with_assumed_creatures, with_defaults
from referee.notation.seat_lookup import Seating
from referee.ruling.model import Refusal, Steps, choices_in
from referee.ruling.progress import Progress, progress, stretches
from referee.ruling.record import written_moves


class Refused(NamedTuple):
    table: Table  # with the move that is not allowed
    refusal: Refusal


class Sitting(NamedTuple):
    now: Progress  # from an action that nothing has been corrected since
    past: tuple[Progress, ...] = ()
    me: str | None = None
    undescribed: frozenset[int] = frozenset()  # the seats whose creatures a move may bring along
    is_whole_game: bool = False  # followed from the deal, rather than set up to settle a dispute
    asked_about: int = 0  # of the steps: what these discarded unnamed may stay so

    @property
    def table(self) -> Table:
        return self.now.table

    @property
    def steps(self) -> Steps:
        return tuple(step for stretch in (*self.past, self.now) for step in stretch.steps)

    @property
    def record(self) -> Table:
        """The whole game, as it is saved."""
        first, *later = (stretch.table for stretch in (*self.past, self.now))
        tables = [first]
        for stretch, table in zip(self.past, later, strict=True):
            correction = correction_between(carried_on(stretch.table, stretch.position), table)
            if stated_in(correction) or correction.readings:
                tables.append(correction)
            else:
                tables[-1] = tables[-1]._replace(moves=tables[-1].moves + table.moves)
        return tables[0]._replace(corrections=tuple(tables[1:]))

    @property
    def has_begun(self) -> bool:
        return bool(self.past or self.table.moves)

    @property
    def speaker(self) -> int:
        """Who "I" is. In a whole game, all the players take turns at the keys."""
        if self.me in self.table.seat_ids:
            return self.table.seat_ids.index(self.me)
        if self.now.question is None or not self.is_whole_game:
            return 0
        seat = self.now.question.decision.seat
        return self.now.question.game.turn if seat == CHANCE else seat

    @property
    def seating(self) -> Seating:
        names = [area.name for area in self.table.areas]
        return Seating(self.table.mode, names, self.table.seat_ids[self.speaker])

    @property
    def action_is_due(self) -> bool:
        return self.now.between_actions and self.now.question is not None

    def with_table(self, table: Table) -> Sitting | Refused:
        table = with_defaults(table)
        found = progress(table)
        if isinstance(found, Refusal):
            return Refused(table, found)
        return self._replace(now=found._replace(table=with_defaults(found.table)))

    def after(self, move: Move) -> Sitting | Refused:
        sitting = self._replace(asked_about=len(self.steps)) if self.now.asks(move) else self
        if self.is_whole_game and self.action_is_due and self.now.asks(move):
            sitting = self.from_here()  # or each move would replay the whole game
        moves = sitting.now.after(move)
        table = sitting.table._replace(moves=moves)
        result = sitting.with_table(table)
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
        return sitting.with_table(assumed._replace(moves=moves))

    def from_here(self) -> Sitting:
        """The same game, with a stretch that starts at the action which is due."""
        passed = self._replace(asked_about=len(self.steps))
        return passed._parted(self.now, ()) if self.table.moves else self

    def from_last_action(self) -> Sitting:
        """The same game, with a stretch that starts at the action under way, or just finished."""
        choices = choices_in(self.now.steps)
        for place in reversed(range(1, len(choices))):
            if isinstance(choices[place].decision, TakeAction):
                earlier = progress(self.table._replace(moves=written_moves(choices[:place])))
                if isinstance(earlier, Progress) and earlier.between_actions:
                    return self._parted(earlier, written_moves(choices[place:]))
        return self

    def _parted(self, earlier: Progress, moves: tuple[Move, ...]) -> Sitting:
        earlier = earlier._replace(table=with_defaults(earlier.table))
        table = carried_on(earlier.table, earlier.position)._replace(moves=moves)
        result = self._replace(past=(*self.past, earlier)).with_table(table)
        assert isinstance(result, Sitting)
        return result

    def taken_back(self) -> Sitting | Refused | None:
        """Without its last move, or else its last correction."""
        if self.table.moves:
            return self.with_table(self.table._replace(moves=self.table.moves[:-1]))
        return self._replace(now=self.past[-1], past=self.past[:-1]) if self.past else None


def sitting_at(record: Table, *, described: bool = True) -> tuple[Sitting, Refused | None]:
    """If one of the moves is not allowed, the sitting starts just before it."""
    past, table = stretches(record)
    refused = None
    while isinstance(found := progress(table), Refusal):
        refused = refused or Refused(table, found)
        table = with_defaults(table._replace(moves=table.moves[: found.move - 1]))
    undescribed = frozenset(() if described else range(len(table.areas)))
    is_dealt = all(len(area.deck) == DECK_SIZE for area in record.areas)
    sitting = Sitting(found, past, undescribed=undescribed, is_whole_game=is_dealt)
    return sitting._replace(asked_about=len(sitting.steps)), refused
