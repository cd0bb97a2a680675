"""Rules on a table."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

from cardsdb.base.problems import BadInputError
from referee.engine.actions import barred_actions
from referee.engine.decisions import TakeAction
from referee.engine.events import CreatureCannot, PlayerCannot, Reason
from referee.engine.journal import seen
from referee.engine.reasons import all_about
from referee.engine.state import Consulted, Game
from referee.engine.table import Default, Move, Table
from referee.engine.turn import run
from referee.rulebook.readings import READINGS, other_reading
from referee.ruling.answers import Question
from referee.ruling.explore import explore
from referee.ruling.findings import Findings, outcomes_of
from referee.ruling.likeness import table_key
from referee.ruling.limits import refusing_the_unrulable
from referee.ruling.model import OnBoard, Ruling


def rule_on(table: Table) -> Ruling:
    """Raises BadInputError past the limits, for a loop, and for a card without rules text."""
    with refusing_the_unrulable():
        ruling, questions = _under_its_readings(table)
    others, unrulable = {}, {}
    for question in questions:
        try:
            with refusing_the_unrulable():
                other, _ = _under_its_readings(with_other_reading(table, question))
        except BadInputError as error:
            unrulable[question] = error.problems[0]
        else:
            if _result(other) != _result(ruling):
                others[question] = other
    return ruling._replace(other_readings=others, unrulable=unrulable)


def with_other_reading(table: Table, question: str) -> Table:
    other = other_reading(table.readings, question)
    return table._replace(readings={**table.readings, question: other})


def _under_its_readings(table: Table) -> tuple[Ruling, list[str]]:
    """The ruling, and the open questions that came up in it."""
    findings = Findings(table)
    explore(table, findings)
    outcomes, lines = outcomes_of(findings)
    illegal = None if outcomes else findings.refusal()

    game = Game(table, thorough=True)
    decision = next(run(game), None)
    actions: tuple[Move, ...] = ()
    barred: tuple[Reason, ...] = ()
    if isinstance(decision, TakeAction):
        question = Question(game, decision, findings.budget)
        actions = tuple(map(question.move, question.answers()))
        barred = barred_actions(game)
    board = tuple(
        tuple(OnBoard(seen(game, one), all_about(game, one)) for one in player.creatures)
        for player in game.players
    )
    consulted = findings.consulted
    if not table.moves:
        consulted |= game.consulted | {("turn", None), ("hand", game.turn)}
    assumptions = tuple(
        sorted((one for one in table.defaults if _relied(one, consulted)), key=_order)
    )
    ruling = Ruling(
        table, game.position(), board, actions, barred, outcomes, lines, illegal, assumptions
    )
    return ruling, [question for question in READINGS if (question, None) in consulted]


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
    ends = frozenset((table_key(one.position), one.needs is None) for one in ruling.outcomes)
    if ruling.table.moves:
        return ends
    board = tuple((one.creature, frozenset(_bans(one.because))) for one in ruling.on_board)
    return ends, board, ruling.actions


def _bans(reasons: Iterable[Reason]) -> Iterator[str]:
    for reason in reasons:
        if isinstance(reason, CreatureCannot | PlayerCannot):
            yield reason.deed if isinstance(reason, CreatureCannot) else reason.ban.deed
