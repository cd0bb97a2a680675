"""What one card's abilities did in a ruling, in a form that two rulings can be compared by."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsdb.model import Card
from referee.engine import events as e
from referee.engine.decisions import Block, Hunt
from referee.engine.events import Event
from referee.ruling.judge import Ruling
from referee.ruling.model import Choice, events_in

_NO_RESULT = e.Turned | e.DefeatReplaced | e.BoostDiscarded | e.SetsLife | e.MindbugUnchanged
_AFTER_AN_EFFECT = e.Plays | e.Attacks | e.Unblocked | e.Fight | e.TurnPasses | e.CannotAct
_HINDRANCES = (e.CreatureCannot, e.PlayerCannot, e.EffectStopped)
TRACELESS = (e.Reveals, *_HINDRANCES)  # these need not change the table


class Deed(NamedTuple):
    time: int  # which resolution of its effect, from 1; 0 for an ability that is always on
    kind: type[Event]
    subjects: tuple[object, ...] = ()


def deeds_in(ruling: Ruling, card: Card) -> set[Deed]:
    """Over the open choices, but for those that start a fight: that would blur every comparison."""
    standing = ruling.board_reasons
    refusal = ruling.illegal.objection.because if ruling.illegal else ()
    lines = [line.steps for line in ruling.lines if not any(map(_starts_a_fight, line.steps))]
    return {deed for steps in (standing, refusal, *lines) for deed in deeds_along(steps, card)}


def _starts_a_fight(step: Event | Choice) -> bool:
    if not isinstance(step, Choice):
        return False
    return isinstance(step.decision, Block | Hunt) and step.how == "open" and bool(step.creatures)


def deeds_along(steps: Iterable[Event | Choice], card: Card) -> Iterator[Deed]:
    times, resolving = 0, False
    for event in events_in(steps):
        source = e.source_in(event)
        its = source is not None and card in (source.card, source.lent_by)
        if isinstance(event, e.Resolves):
            times, resolving = times + its, its
            if its:
                yield Deed(times, e.Resolves)
        elif isinstance(event, _AFTER_AN_EFFECT):
            resolving = False
        elif resolving and _is_a_result(event):
            yield Deed(times, type(event), tuple(_subjects(event)))
        elif its and isinstance(event, (e.Given, *_HINDRANCES)):
            yield Deed(0, type(event), tuple(_subjects(event)))


def _is_a_result(event: Event) -> bool:
    if isinstance(event, e.LifeChanges):
        return event.before != event.after
    return isinstance(event, e.Result | e.Wins) and not isinstance(event, _NO_RESULT)


def _subjects(event: Event) -> Iterator[object]:
    """Whom it concerns, by the names that a card shares with its stand-in."""
    if isinstance(event, e.OfPlayer):
        yield event.seat
    for value in event.values():
        if isinstance(value, e.Seen):
            yield value.seat, value.card.name
            break
    if isinstance(event, e.OfCards):
        yield tuple(card.name for card in event.cards)
    elif isinstance(event, e.GainsKeywords):
        yield event.keywords
