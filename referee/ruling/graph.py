"""The decisions that a table leaves open, as a graph that grows only where somebody looks.

A running game cannot be copied, so a node is the table at the last turn action plus the answers
since, and is reached by playing those again.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator
from itertools import islice

from cardsdb.model import UNKNOWN, Card
from referee.engine.decisions import (
    Decision,
    EndlessLoopError,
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
from referee.engine.state import Consulted, Game
from referee.engine.table import Table
from referee.engine.turn import run
from referee.rulebook.ids import cited
from referee.ruling.answers import ACTIONS, Question
from referee.ruling.following import Cursor, Way, Weight, open_ways, ways
from referee.ruling.likeness import moment_key
from referee.ruling.limits import Budget, refusing_the_unrulable
from referee.ruling.model import Choice, Needs, Objection, Refusal, Steps
from referee.ruling.untimely import untimely

_MOST_SUGGESTED = 12


class Graph:
    """What the nodes of one ruling share."""

    def __init__(self, table: Table, budget: Budget) -> None:
        self.moves = table.moves
        self.budget = budget
        self.consulted: set[Consulted] = set()
        self.refusal: tuple[Node, Refusal] | None = None  # the weightiest, of the furthest move
        self.refusal_rank: tuple[int, ...] = ()
        self.root = Node(self, None, table, None, Cursor())


class Node:
    """A stretch of play with nothing open in it.

    It ends at a decision that `forks`, at a `position` (an action is due, the game is over, or a
    card `needs` a name), or nowhere, if the stated moves cannot be made from here.
    """

    def __init__(
        self, graph: Graph, parent: Node | None, start: Table, way: Way | None, cursor: Cursor
    ) -> None:
        self.graph, self.parent, self.start, self.cursor = graph, parent, start, cursor
        self.steps: list[Event | Choice] = []  # from the answer that led here
        self.moments: list[Hashable] = []  # those between effects: lines that share one go on alike
        self.question: Question | None = None
        self.position: Table | None = None
        self.needs: Needs | None = None
        self.live = False  # whether the rest of the stated moves can be made from here
        self.twin: Node | None = None  # the node that was followed in its place
        self._answers: list[Way] = [*parent._answers, way] if parent and way else []
        self._chain: tuple[int, object] = parent._chain if parent and way else (0, None)
        self._stated: list[Way] | None = None
        self._children: dict[Way | None, Node] = {}
        game = Game(start, thorough=True)
        with refusing_the_unrulable():
            self._play(game)
        graph.consulted |= game.consulted
        graph.budget.spend(
            game.work // 16 + len(self._answers) + len(self.steps) // 2 + _size(game)
        )

    @property
    def followed(self) -> bool:
        """Whether all the stated moves have been made."""
        return self.cursor.move == len(self.graph.moves)

    @property
    def forks(self) -> bool:
        return self.question is not None and self.position is None

    def ways(self, first: Collection[Card] = ()) -> Iterator[Way]:
        """The ways on from a fork, with those that pick the `first` cards before the others."""
        assert self.question is not None
        if self._stated is not None:
            return iter(self._stated)
        return open_ways(self.question, self.cursor, first)

    def child(self, way: Way | None = None) -> Node:
        """With no way, the turn action that is due at its position."""
        if way not in self._children:
            start, cursor = self.position or self.start, way.cursor if way else self.cursor
            self._children[way] = Node(self.graph, self, start, way, cursor)
        return self._children[way]

    def live_ways(self) -> list[Way | None]:
        return [way for way, child in self._children.items() if child.live]

    def path(self) -> list[Node]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def history(self) -> Steps:
        return tuple(step for node in self.path() for step in node.steps)

    def _play(self, game: Game) -> None:
        flow, log = run(game), list[Event]()
        game.log = None if self.parent else log
        repeats: list[Hashable] = []  # the moments since the last real choice
        try:
            decision = next(flow)
            for earlier in self._answers[:-1]:
                decision = flow.send(_given(game, decision, earlier))
            game.log = log
            given = self._answers[-1] if self._answers else None
            while True:
                self.steps += log
                log.clear()
                question = Question(game, decision, self.graph.budget)
                if not (way := given or self._decide(question, repeats)):
                    return
                if way.how != "only":
                    repeats.clear()
                self._note(question, way)
                decision, given = flow.send(_given(game, decision, way)), None
        except StopIteration:
            self.steps += log
            if self.followed:
                self.position = game.position()
            elif not self.cursor.used:
                self._object_untimely(game, None)
        except UnknownCardError as unknown:
            self.steps += log
            # A move that was passed over may be the very one that names the card.
            if self.cursor.passed_over != self.cursor.move:
                self.position = game.position()
                self.needs = Needs(unknown.seat, unknown.zone, unknown.source)

    def _decide(self, question: Question, repeats: list[Hashable]) -> Way | None:
        """The only way on. With none or several, the node ends here."""
        game, decision = question.game, question.decision
        if self.cursor.used and not isinstance(decision, ForEffect):
            return None  # the effect is over, and its move has names to spare
        if isinstance(decision, TakeAction):
            # What lasts for the turn is in no table, so after a Mindbug the node goes on.
            if (self._answers or not self.parent) and (self.followed or game.fits_a_table()):
                self.question, self.position = question, game.position()
                return None
            self._object_untimely(game, question)
        elif isinstance(decision, OrderEffects):
            self._pass_moment(game, decision, repeats)
        self._stated = ways(question, self.graph.moves, self.cursor, self._object)
        self.question = question
        found = list(islice(self.ways(), 2))
        if len(found) < 2:
            self.question = None
            self._answers += found
        return found[0] if len(found) == 1 else None

    def _pass_moment(self, game: Game, decision: Decision, repeats: list[Hashable]) -> None:
        if self._chain[0] != game.chains:
            self._chain = game.chains, object()
            repeats.clear()
            return
        self.graph.budget.spend(_size(game))
        key = self._chain, self.cursor._replace(passed_over=None), moment_key(game, decision)
        if key in repeats:
            raise EndlessLoopError(self.effects()[repeats.index(key) - len(repeats) :])
        repeats.append(key)
        self.moments.append(key)

    def effects(self) -> list[Card]:
        return [step.source.card for step in self.steps if isinstance(step, Resolves)]

    def _note(self, question: Question, way: Way) -> None:
        picked = [question.options[index] for index in way.picks]
        creatures = tuple(seen(question.game, one) for one in picked if isinstance(one, Creature))
        move = question.move(way.picks, way.names)
        self.steps.append(Choice(question.decision, way.how, move, creatures, way.number))
        self.cursor = way.cursor

    def _object_untimely(self, game: Game, question: Question | None) -> None:
        move = self.graph.moves[self.cursor.move]
        if question and move.seat == game.turn and move.kind in ACTIONS:
            return
        node = self if self.steps else self.parent or self
        latest = list(node.steps)
        while node.parent and not node.parent.position:
            node = node.parent
            latest[:0] = node.steps
        self._object(question, self.cursor, Weight.UNTIMELY, untimely(game, move, tuple(latest)))

    def _object(
        self, question: Question | None, cursor: Cursor, weight: Weight, objection: Objection
    ) -> None:
        graph, rank = self.graph, (cursor.move, len(cursor.used), weight)
        if rank <= graph.refusal_rank:
            return
        answers = islice(question.answers(), _MOST_SUGGESTED + 1) if question else ()
        instead = tuple(question.move(picks) for picks in answers if question)
        objection = objection._replace(rule=cited(objection.rule, self.start.mode))
        offered = instead[:_MOST_SUGGESTED], len(instead) > _MOST_SUGGESTED
        graph.refusal = self, Refusal(cursor.move + 1, objection, tuple(self.steps), *offered)
        graph.refusal_rank = rank


def _given(game: Game, decision: Decision, way: Way) -> Picks:
    """An unknown card that the move names becomes that card."""
    for index, name in zip(way.picks, way.names, strict=False):
        if name and isinstance(decision, TakeAction):
            game.name_unknown(Held(decision.seat, "hand", UNKNOWN), name)
            decision.options[index] = name
        elif name and isinstance(decision, Pick):
            unknown = decision.options[index]
            assert isinstance(unknown, Held)
            decision.options[index] = game.name_unknown(unknown, name)
    return way.picks


def _size(game: Game) -> int:
    """What it costs to rebuild or compare the table."""
    cards = sum(len(one.hand) + len(one.deck) + len(one.discard) for one in game.players)
    creatures = sum(len(one.creatures) for one in game.players)
    return (
        4
        + (cards + len(game.unused) // 4) // 16
        + creatures // 2
        + max(creatures - 24, 0) ** 2 // 70
    )
