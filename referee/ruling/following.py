"""How the stated moves are followed at one decision."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import IntEnum
from itertools import chain, islice
from typing import NamedTuple

from cardsdb.model import Card, verbs
from referee.engine.decisions import AttackAgain, May, OrderEffects, Pick, Picks, TakeAction
from referee.engine.table import Answer, Move
from referee.ruling.answers import Offer, Question, is_answer_to, kinds_for
from referee.ruling.matching import matches, named
from referee.ruling.model import How, Objection
from referee.ruling.objections import (
    ABSENT,
    objection_to,
    objection_to_chooser,
    objection_to_outsider,
    objection_to_passing,
)


class Cursor(NamedTuple):
    """How far the stated moves have been followed."""

    move: int = 0
    used: frozenset[int] = frozenset()  # of its names: it may serve several steps of one effect
    stretches: int = 0  # times a move was read in its less likely way; the fewest win
    passed_over: int | None = None  # the last move that a decision with one answer let go by

    def next_move(self) -> "Cursor":
        return self._replace(move=self.move + 1, used=frozenset())

    def stretched(self) -> "Cursor":
        return self._replace(stretches=self.stretches + 1)


class Way(NamedTuple):
    picks: Picks
    how: How
    cursor: Cursor
    names: tuple[Card | None, ...] = ()
    number: int | None = None  # of the stated move that it follows, from 1


class Weight(IntEnum):
    """Of all the objections to one move, the weightiest is the one given."""

    UNTIMELY = 0
    NOT_ITS_DECISION = 1
    ABSENT_FROM_ONLY_OPTION = 2
    ABSENT = 3
    NOT_THE_ONLY_OPTION = 4
    FORBIDDEN = 5


Objector = Callable[[Question, Cursor, Weight, Objection], None]


def ways(
    question: Question, moves: Sequence[Move], cursor: Cursor, object_: Objector
) -> list[Way] | None:
    """The ways on that the moves leave; None if they leave the decision wholly open."""
    decision = question.decision
    if cursor.move == len(moves):
        return None
    move = moves[cursor.move]
    if cursor.used:
        move = move._replace(
            refs=tuple(ref for n, ref in enumerate(move.refs) if n not in cursor.used)
        )
    if move.seat == decision.seat:
        move = _as_accept_or_pass(question, move)
        if is_answer_to(move, decision):
            return _stated(question, move, cursor, object_)
        if (
            move.kind == Answer.PASS
            and decision.options
            and not isinstance(decision, TakeAction | OrderEffects)
        ):
            object_(question, cursor, Weight.NOT_ITS_DECISION, objection_to_passing(question))
    elif move.kind in kinds_for(decision) and _is_a_real_choice(question):
        object_(question, cursor, Weight.NOT_ITS_DECISION, objection_to_chooser(question, move))
    elif never := objection_to_outsider(question, move):
        weight = Weight.NOT_ITS_DECISION if decision.options else Weight.UNTIMELY
        object_(question, cursor, weight, never)
    return _unstated(question, move, cursor)


def _is_a_real_choice(question: Question) -> bool:
    decision = question.decision
    if isinstance(decision, TakeAction | AttackAgain | Offer):
        return False
    return len(decision.options) > isinstance(decision, OrderEffects)


def _as_accept_or_pass(question: Question, move: Move) -> Move:
    """To "you may play it", people answer "chooses to play" or "chooses to keep"."""
    decision = question.decision
    may_play = isinstance(decision, May) and isinstance(decision.step.verb, verbs.Play)
    if may_play and move.kind == Answer.ALTERNATIVE and move.value in ("play", "keep"):
        return Move(move.seat, Answer.ACCEPT if move.value == "play" else Answer.PASS)
    return move


def open_ways(question: Question, cursor: Cursor, first: Collection[Card]) -> Iterator[Way]:
    answers = question.answers(first)
    ahead = list(islice(answers, 2))
    how: How = "open" if len(ahead) > 1 else "only"
    return (Way(picks, how, cursor) for picks in chain(ahead, answers))


def _unstated(question: Question, move: Move, cursor: Cursor) -> list[Way] | None:
    decision = question.decision
    if isinstance(decision, TakeAction):
        return []
    if not decision.optional or not decision.options:
        return None
    found = [Way((), "implied", cursor)]
    if isinstance(decision, May) and move.seat == decision.seat and move.kind == Answer.CARDS:
        # Naming what a "you may" is used on accepts it.
        found.append(Way((0,), "implied", cursor if cursor.used else cursor.stretched()))
    return found


def _stated(question: Question, move: Move, cursor: Cursor, object_: Objector) -> list[Way]:
    decision = question.decision
    only = _only_answer(question)
    found = _followed(question, move, cursor.next_move(), cursor)
    later = cursor._replace(passed_over=cursor.move)
    if not found:
        objection = objection_to(question, move)
        if objection.kind in ABSENT:
            weight = Weight.ABSENT if only is None else Weight.ABSENT_FROM_ONLY_OPTION
        else:
            weight = Weight.FORBIDDEN if only is None else Weight.NOT_THE_ONLY_OPTION
        object_(question, cursor, weight, objection)
        if isinstance(decision, Pick) and len(move.refs) > 1:
            found = _followed_in_part(question, move, cursor)
        if objection.kind in ABSENT and not found:
            later = cursor
    if only is None:
        return found
    # A choice with one option may be left out, so the move may be meant for a later decision.
    if found and not decision.options:
        found = [way._replace(cursor=way.cursor.stretched()) for way in found]
    elif found:
        later = later.stretched()
    return [*found, Way(only, "only", later)]


def _followed(question: Question, move: Move, after: Cursor, before: Cursor) -> list[Way]:
    found = matches(question, move)
    how: How = "stated" if len(found) == 1 else "open"
    return [Way(picks, how, after, names, before.move + 1) for picks, names in found]


def _followed_in_part(question: Question, move: Move, cursor: Cursor) -> list[Way]:
    """Take the names that this step can use, listed cards first, and leave the rest to the next."""
    places = [
        place for place in range(len(move.refs) + len(cursor.used)) if place not in cursor.used
    ]
    refs = dict(zip(places, move.refs, strict=True))
    usable = [place for place in places if named(question, [refs[place]], move.kind)]
    usable.sort(key=lambda place: not question.fitting(refs[place], move.kind))
    taken = usable[: question.decision.size]
    if not taken or len(taken) == len(places):
        return []
    part = move._replace(refs=tuple(refs[place] for place in taken))
    return _followed(question, part, cursor._replace(used=cursor.used.union(taken)), cursor)


def _only_answer(question: Question) -> Picks | None:
    decision = question.decision
    if isinstance(decision, TakeAction) or (isinstance(decision, Offer) and decision.optional):
        return None
    answers = list(islice(question.answers(), 2))
    return answers[0] if len(answers) == 1 else None
