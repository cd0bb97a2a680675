"""The parts of a ruling, before it is put into words."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cardsdb.model import Card, Step
from cardsdb.model.words import Zone
from referee.engine.decisions import Decision
from referee.engine.events import CannotAct, Event, Hunts, Reason, Seen, Source
from referee.engine.table import Move, Table
from referee.rulebook.ids import RuleId

How = Literal[
    "stated",  # a move said so
    "implied",  # the next move shows it: a decline, or a "may" accepted
    "open",  # one of several answers that are all followed
    "only",  # there was no other answer
]


class Choice(NamedTuple):
    """A decision and its answer. The events that follow it say what came of it."""

    decision: Decision
    how: How
    move: Move  # the move that gives exactly this answer
    creatures: tuple[Seen, ...] = ()  # the answer, where it is creatures
    number: int | None = None  # of the stated move that it follows, from 1


Steps = tuple[Event | Choice, ...]


def events_in(steps: Iterable[Event | Choice]) -> list[Event]:
    return [step for step in steps if not isinstance(step, Choice)]


def with_causes(steps: Steps) -> Iterator[Event]:
    for event in events_in(steps):
        yield event
        if isinstance(event, CannotAct | Hunts):
            yield from event.because


def choices_in(steps: Iterable[Event | Choice]) -> list[Choice]:
    return [step for step in steps if isinstance(step, Choice)]


class Needs(NamedTuple):
    """An unknown card in this seat's zone has to be named."""

    seat: int
    zone: Zone
    source: Source | None


class Outcome(NamedTuple):
    position: Table
    steps: Steps
    choices: tuple[Move, ...]
    moves: tuple[Move, ...] | None  # the whole line, if a choice was open before a stated move
    needs: Needs | None


class Line(NamedTuple):
    steps: Steps
    outcome: Outcome


ObjectionKind = Literal[
    "barred",  # the first event in `because` is the whole reason
    "game_over",  # seat: one of the winners
    "is_out",  # seat; word: just, if it has only now gone out
    "not_your_turn",  # seat; other: whose action is due; because: why, after a Mindbug
    "cannot_pass",  # seat
    "not_in_hand",  # seat, card
    "not_in_play",  # card; seat: whose area it was looked for in, if one
    "not_there",  # card, zone; seats: whose
    "not_that_many",  # card: it is named more often than it is there
    "no_action",  # card has no Action
    "no_frenzy",  # card
    "third_attack",  # card
    "other_attacker",  # card: the only one that may attack again
    "not_fast",  # card: the Fast one, which alone may attack
    "attacker_lost",  # card has left its player's area
    "attack_declined",  # seat has let the second attack go
    "nothing_to_mindbug",  # seat
    "played_by_effect",  # card
    "own_card",  # seat, card
    "already_mindbugged",  # card; other: by whom; word: earlier, if seat was asked first
    "offer_passed",  # seat, card: its chance has gone by
    "no_mindbug",  # seat
    "no_attack",  # seat: there is nothing to block or to hunt with
    "own_attack",  # seat; other: the attacker's player, the seat itself or its partner
    "hunted",  # card: the creature that has to block; other: its player
    "already_blocked",  # card: the blocker; other: its player; word: earlier, as above
    "block_passed",  # seat: its chance has gone by
    "no_hunter",  # card
    "hunt_passed",  # seat
    "not_an_enemy",  # card; seat: its player; other: the hunter's
    "not_an_opponent",  # seat chose other
    "not_your_choice",  # seat; other: who decides; source
    "compulsory",  # seat, source
    "wrong_number",  # amount: how many are to be picked; word: exactly or up_to; source
    "wrong_group",  # source, step: the picks do not go together
    "not_waiting",  # card has no effect waiting
    "not_offered",  # word: an alternative, keyword or face that is not on offer
    "other_opponent",  # seat; other: the one chosen; source
    "no_pick",  # seat, source: its effect has nothing to be picked
    "nothing_to_answer",  # seat; because: what became of the last effect, if it did nothing
]


class Objection(NamedTuple):
    kind: ObjectionKind
    rule: RuleId
    seat: int | None = None
    other: int | None = None
    seats: tuple[int, ...] = ()
    card: Card | None = None
    zone: Zone | None = None
    amount: int | None = None
    word: str | None = None
    source: Source | None = None
    step: Step | None = None
    because: tuple[Event, ...] = ()


def barred(reason: Event) -> Objection:
    return Objection("barred", reason.rule, because=(reason,))


class Refusal(NamedTuple):
    move: int  # from 1
    objection: Objection
    steps: Steps  # up to the refusal
    instead: tuple[Move, ...]  # what could be done at that point
    more: bool  # whether `instead` leaves some out

    @property
    def rule(self) -> RuleId:
        return self.objection.rule


class OnBoard(NamedTuple):
    """A creature before the first move, and why it is so."""

    creature: Seen
    because: tuple[Reason, ...]
