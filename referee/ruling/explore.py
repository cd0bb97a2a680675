"""Walks every branch that the stated moves leave open.

A running game cannot be copied, so a branch is replayed from the table at its last turn action.
Branches that reach the same table with the same moves left are merged there.
"""

from collections.abc import Hashable, Sequence
from itertools import islice
from typing import NamedTuple, cast

from cardsdb.model import UNKNOWN
from referee.engine.decisions import (
    Decision,
    EndlessLoopError,
    Flow,
    ForEffect,
    OrderEffects,
    Pick,
    Picks,
    TakeAction,
    UnknownCardError,
)
from referee.engine.events import Event, Resolves
from referee.engine.journal import seen
from referee.engine.pieces import Creature, Held
from referee.engine.state import Game
from referee.engine.table import Table
from referee.engine.turn import run
from referee.rulebook.ids import cited
from referee.ruling.answers import ACTIONS, Question
from referee.ruling.findings import Findings, History, Stop
from referee.ruling.following import Cursor, Way, Weight, ways
from referee.ruling.likeness import moment_key
from referee.ruling.limits import Quoted
from referee.ruling.model import Choice, Needs, Objection, Refusal, Steps
from referee.ruling.untimely import untimely

_MOST_SUGGESTED = 12

_Moments = dict[Hashable, Event | Choice]  # each with the step that first led to it


class _Branch(NamedTuple):
    ways: tuple[Way, ...] = ()  # all are replayed in silence, but for the last
    steps: Steps = ()
    chain: tuple[int, object] = (0, None)  # Game.chains, and a token for this run of effects
    since_choice: tuple[Hashable, ...] = ()  # the moments passed since the last real choice


def explore(table: Table, findings: Findings) -> None:
    _explore_from(Stop(table, None, Cursor()), findings)
    for move in range(len(table.moves)):
        for start in findings.due.pop(move, {}).values():
            _explore_from(start, findings)
        findings.budget.followed_a_move()


def _explore_from(start: Stop, findings: Findings) -> None:
    pending = [_Branch()]
    moments: _Moments = {}
    while pending:
        walk = _Walk(findings, start, pending.pop(), moments)
        pending += reversed(walk.go())
        findings.consulted |= walk.game.consulted


class _Walk:
    """One branch, from its turn action to its end."""

    def __init__(self, findings: Findings, start: Stop, branch: _Branch, moments: _Moments) -> None:
        assert start.position is not None
        self.findings = findings
        self.start = start
        self.moments = moments
        self.game = Game(start.position, thorough=True)
        self.flow: Flow[None] = run(self.game)
        self.ways = list(branch.ways)
        self.steps = list(branch.steps)
        self.chain = branch.chain
        self.since_choice = branch.since_choice
        self.cursor = branch.ways[-1].cursor if branch.ways else start.cursor
        self.forks: list[_Branch] = []

    def go(self) -> list[_Branch]:
        """Follow the first way at each decision, and return the branches that fork off."""
        try:
            decision: Decision | None = self._resume()
            while decision is not None:
                decision = self._decide(decision)
        except StopIteration:
            self._game_over()
        except UnknownCardError as unknown:
            # A move that was passed over may be the very one that names the card.
            if self.cursor.passed_over != self.cursor.move:
                needs = Needs(unknown.seat, unknown.zone, unknown.source)
                self.findings.ends.append(self._stop()._replace(needs=needs))
        self._pay_for_work()
        self.findings.budget.spend(len(self.ways) + len(self.steps) * 2 // 3 + self._size())
        return self.forks

    def _pay_for_work(self) -> None:
        self.findings.budget.spend(self.game.work // 16)
        self.game.work %= 16

    def _pay_for_fork(self, question: Question, found: Sequence[Way]) -> None:
        budget = self.findings.budget
        if budget.example is None and self.cursor.move == len(self.findings.moves):
            budget.example = Quoted(question.move(found[0].picks), self.game.table)
        budget.spend(len(found) * (len(self.ways) + 1) // 16)

    def _size(self) -> int:
        players = self.game.players
        cards = sum(len(one.hand) + len(one.deck) + len(one.discard) for one in players)
        creatures = sum(len(one.creatures) for one in players)
        return 5 + cards // 16 + creatures // 2 + max(creatures - 24, 0) ** 2 // 70

    def _resume(self) -> Decision:
        log = cast(list[Event], self.steps)
        if self.start.history is None and not self.ways:
            self.game.log = log
        decision = next(self.flow)
        for way in self.ways[:-1]:
            decision = self.flow.send(self._answer(decision, way))
        self.game.log = log
        if self.ways:
            return self._take(Question(self.game, decision, self.findings.budget), self.ways[-1])
        return decision

    def _decide(self, decision: Decision) -> Decision | None:
        findings, game = self.findings, self.game
        if self.cursor.used and not isinstance(decision, ForEffect):
            return None  # the effect is over, and its move has names to spare
        after_the_moves = self.cursor.move == len(findings.moves)
        if after_the_moves and findings.pauses(game, decision, self._history(), self.cursor):
            return None
        next_action = isinstance(decision, TakeAction) and (self.ways or self.start.history is None)
        # What lasts for the turn is in no table, so after a Mindbug it keeps the walk going.
        if next_action and (not game.lasting or after_the_moves):
            findings.arrive(self._stop())
            return None
        if isinstance(decision, OrderEffects) and (joins := self._seen_before(decision)):
            findings.ends.append(Stop(None, self._history(), self.cursor, joins=joins))
            return None
        self._pay_for_work()
        question = Question(game, decision, findings.budget)
        if isinstance(decision, TakeAction):
            self._object_untimely(question)
        found = ways(question, findings.moves, self.cursor, self._object)
        if not found:
            return None
        if len(found) > 1 or found[0].how != "only":
            self.since_choice = ()
        if len(found) > 1:
            self._pay_for_fork(question, found)
            before, steps = tuple(self.ways), tuple(self.steps)
            self.forks[:0] = [_Branch((*before, way), steps, self.chain) for way in found[1:]]
        self.ways.append(found[0])
        self.cursor = found[0].cursor
        return self._take(question, found[0])

    def _seen_before(self, decision: Decision) -> Event | Choice | None:
        chains, _ = self.chain
        if chains != self.game.chains:
            self.chain, self.since_choice = (self.game.chains, object()), ()
            return None
        self.findings.budget.spend(self._size())
        key = (self.chain, self.cursor._replace(passed_over=None), moment_key(self.game, decision))
        if key in self.moments:
            cards = [one.source.card for one in self.steps if isinstance(one, Resolves)]
            self.findings.looping = cards
            if key in self.since_choice:
                raise EndlessLoopError(
                    cards[self.since_choice.index(key) - len(self.since_choice) :]
                )
            return self.moments[key]
        self.moments[key] = self.steps[-1]
        self.since_choice += (key,)
        return None

    def _take(self, question: Question, way: Way) -> Decision:
        picked = [question.options[index] for index in way.picks]
        creatures = tuple(seen(self.game, one) for one in picked if isinstance(one, Creature))
        move = question.move(way.picks, way.names)
        self.steps.append(Choice(question.decision, way.how, move, creatures, way.number))
        return self.flow.send(self._answer(question.decision, way))

    def _answer(self, decision: Decision, way: Way) -> Picks:
        """An unknown card that the move names becomes that card."""
        for index, name in zip(way.picks, way.names, strict=False):
            if name and isinstance(decision, TakeAction):
                self.game.name_unknown(Held(decision.seat, "hand", UNKNOWN), name)
                decision.options[index] = name
            elif name and isinstance(decision, Pick):
                unknown = decision.options[index]
                assert isinstance(unknown, Held)
                decision.options[index] = self.game.name_unknown(unknown, name)
        return way.picks

    def _history(self) -> History:
        return History(self.start.history, tuple(self.steps))

    def _stop(self) -> Stop:
        return Stop(self.game.position(), self._history(), self.cursor)

    def _game_over(self) -> None:
        if self.cursor.move == len(self.findings.moves):
            self.findings.arrive(self._stop())
        elif not self.cursor.used:
            self._object_untimely(None)

    def _object_untimely(self, question: Question | None) -> None:
        earlier = self.start.history.latest if self.start.history else ()
        move = self.findings.moves[self.cursor.move]
        if question and move.seat == self.game.turn and move.kind in ACTIONS:
            return
        objection = untimely(self.game, move, tuple(self.steps) or earlier)
        self._object(question, self.cursor, Weight.UNTIMELY, objection)

    def _object(
        self, question: Question | None, cursor: Cursor, weight: Weight, objection: Objection
    ) -> None:
        if not self.findings.outweighed_by(cursor, weight):
            return
        answers = list(islice(question.answers(), _MOST_SUGGESTED + 1)) if question else []
        instead = tuple(question.move(picks) for picks in answers if question)
        refusal = Refusal(
            cursor.move + 1,
            objection._replace(rule=cited(objection.rule, self.game.table.mode)),
            (),
            instead[:_MOST_SUGGESTED],
            len(instead) > _MOST_SUGGESTED,
        )
        self.findings.uphold(cursor, weight, self._history(), refusal)
