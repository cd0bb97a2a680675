"""Rules on a table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, Problem
from referee.engine.actions import barred_actions
from referee.engine.decisions import TakeAction
from referee.engine.events import CreatureCannot, Event, PlayerCannot, Reason
from referee.engine.journal import seen
from referee.engine.reasons import all_about
from referee.engine.state import Consulted, Game
from referee.engine.table import Default, Move, Table
from referee.engine.turn import run
from referee.notation.readings import with_other_reading
from referee.rulebook.readings import READINGS
from referee.ruling import search
from referee.ruling.answers import Question
from referee.ruling.graph import Graph, Node
from referee.ruling.likeness import table_key
from referee.ruling.limits import MAX_WORK, Budget, TooWideError, refusing_the_unrulable, too_wide
from referee.ruling.model import Choice, Line, OnBoard, Outcome, Refusal, with_causes
from referee.ruling.progress import stretches
from referee.ruling.record import next_moves, reproduction


class Ruling(NamedTuple):
    table: Table  # as it was described
    start: Table  # after the draws and eliminations that come before the first move
    board: tuple[tuple[OnBoard, ...], ...]  # by seat
    actions: tuple[Move, ...]
    barred_actions: tuple[Reason, ...]  # why the player's other cards give no action
    illegal: Refusal | None
    ends: list[Node]  # of the stated moves
    followed_all: bool  # or `ends` holds only one way to make the moves
    complete: bool  # or `found` and `lines` are only a sample
    found: tuple[Outcome, ...]
    lines: tuple[Line, ...]  # each way to an outcome
    assumptions: tuple[Default, ...]
    # By open question, where the ruling would differ.
    other_readings: Mapping[str, Ruling] = {}
    unrulable: Mapping[str, Problem] = {}  # by open question, where its other reading has no ruling

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """All of them. Raises TooWideError where there are too many to list."""
        if self.complete:
            return self.found
        node = self.ends[0]
        moves = next_moves(node.child(next(node.ways())).history()) if node.forks else ()
        raise too_wide(moves[0] if moves else None, self.table)

    def first_open(self) -> tuple[Move, int] | None:
        """An answer that the stated moves leave out, and the number of the move after it."""
        for fork, node in pairwise(self.ends[0].path() if self.ends else ()):
            several = fork.forks and (len(fork.live_ways()) > 1 or not self.followed_all)
            if several and isinstance(choice := node.steps[0], Choice) and not choice.number:
                return choice.move, fork.cursor.move + 1
        return None

    def events(self) -> Iterator[Event]:
        """Every event that it could tell, some of them many times."""
        yield from self.board_reasons
        yield from self.barred_actions
        if self.illegal:
            yield from with_causes(self.illegal.steps + self.illegal.objection.because)
        for outcome in self.found:
            yield from with_causes(outcome.steps)

    @property
    def depends_on(self) -> tuple[str, ...]:
        return (*self.other_readings, *self.unrulable)

    @property
    def on_board(self) -> list[OnBoard]:
        return [one for area in self.board for one in area]

    @property
    def board_reasons(self) -> list[Reason]:
        return [why for one in self.on_board for why in one.because]


def rule_on(table: Table, work: int = MAX_WORK) -> Ruling:
    """The stated moves are always checked exactly. `work` bounds the listing of outcomes.

    A game with corrections is replayed, and ruled on from the last of them.
    Raises BadInputError for a loop, and for a card without rules text.
    """
    _, table = stretches(table)
    ruling, questions = _under_its_readings(table, work)
    others, unrulable = {}, {}
    sample = None if ruling.complete else ruling
    for question in questions:
        try:
            switched = with_other_reading(table, question)
            other, _ = _under_its_readings(switched, work if ruling.complete else 0)
            if not other.complete:  # like is compared with like
                sample = sample or _under_its_readings(table, 0)[0]
                other = _under_its_readings(switched, 0)[0] if ruling.complete else other
        except BadInputError as error:
            unrulable[question] = error.problems[0]
        else:
            if _result(other) != _result(sample if sample and not other.complete else ruling):
                others[question] = other
    return ruling._replace(other_readings=others, unrulable=unrulable)


def trial_ruling(table: Table, work: int) -> Ruling:
    """For one of many made-up tables: it tries no other reading, and gives up after little work."""
    return _under_its_readings(table, work, ceiling=work)[0]


def _under_its_readings(
    table: Table, work: int, ceiling: int = MAX_WORK
) -> tuple[Ruling, list[str]]:
    """The ruling, and the open questions that came up in it."""
    graph = Graph(table, Budget(ceiling))
    ends, followed_all = search.stated_ends(graph, work)
    complete, (found, lines) = False, _outcomes([])
    if followed_all and (work or not ends):
        with suppress(TooWideError):
            graph.budget.allow(work)
            complete, (found, lines) = True, _outcomes(search.every_end(ends))
    graph.budget.allow(MAX_WORK)
    if not complete:
        found, lines = _outcomes(search.some_ends(ends))
    illegal = search.refusal(graph) if complete and not found else None

    game = Game(table, thorough=True)
    actions: tuple[Move, ...] = ()
    barred: tuple[Reason, ...] = ()
    with refusing_the_unrulable():
        if isinstance(decision := next(run(game), None), TakeAction):
            question = Question(game, decision, graph.budget)
            actions, barred = tuple(map(question.move, question.answers())), barred_actions(game)
        board = tuple(
            tuple(OnBoard(seen(game, one), all_about(game, one)) for one in player.creatures)
            for player in game.players
        )
    consulted = set(graph.consulted)
    if not table.moves:
        consulted |= game.consulted | {("turn", None), ("hand", game.turn)}
    defaults = table.defaults | {
        Default("octonite", seat, one.card)
        for seat, area in enumerate(table.areas)
        for one in area.creatures
        if one.card.octonite and one.octonite is None
    }
    relied = tuple(sorted((one for one in defaults if _relied(one, consulted)), key=_order))
    standing = game.position(), board, actions, barred
    ruling = Ruling(table, *standing, illegal, ends, followed_all, complete, found, lines, relied)
    return ruling, [question for question in READINGS if (question, None) in consulted]


def _outcomes(ends: Iterable[Node]) -> tuple[tuple[Outcome, ...], tuple[Line, ...]]:
    """Each distinct table once, and every line of play."""
    outcomes: dict[Hashable, Outcome] = {}
    lines = []
    for end in ends:
        assert end.position is not None
        steps = end.history()
        end.graph.budget.spend(len(steps) // 100)
        key = table_key(end.position), end.needs and (end.needs.seat, end.needs.zone)
        if key not in outcomes:
            moves = reproduction(steps, end.graph.moves[end.cursor.move :])
            outcomes[key] = Outcome(end.position, steps, *moves, end.needs)
        lines.append(Line(steps, outcomes[key]))
    return tuple(outcomes.values()), tuple(lines)


def _relied(default: Default, consulted: set[Consulted]) -> bool:
    if default.key in ("turn", "unused", "starting_mindbugs"):
        return any(key == default.key for key, _ in consulted)
    return default.card is not None or (default.key, default.seat) in consulted


def _order(default: Default) -> tuple[str, int, str]:
    return default.key, default.seat or 0, default.card.name if default.card else ""


def _result(ruling: Ruling) -> Hashable:
    """What the players asked about: where the moves lead or, with no moves, how things stand."""
    if ruling.illegal is not None:
        return ruling.illegal.move
    ends = frozenset((table_key(one.position), one.needs is None) for one in ruling.found)
    if ruling.table.moves:
        return ends
    board = tuple((one.creature, frozenset(_bans(one.because))) for one in ruling.on_board)
    return ends, board, ruling.actions


def _bans(reasons: Iterable[Reason]) -> Iterator[str]:
    for reason in reasons:
        if isinstance(reason, CreatureCannot | PlayerCannot):
            yield reason.deed if isinstance(reason, CreatureCannot) else reason.ban.deed
