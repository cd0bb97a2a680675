"""Unknown cards that the referee asks about: those just discarded, and those that it needs."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsdb.model import PILES, UNKNOWN, Card
from cardsdb.model.words import Zone
from referee.engine.decisions import Pick, TakeAction
from referee.engine.events import Discards, Resolves
from referee.engine.table import Default, Table
from referee.notation.corrections import parts_of, with_parts
from referee.ruling.model import Choice, Steps, choices_in
from referee.ruling.record import written_moves
from referee.session.interpreter import mistake
from referee.session.sitting import Refused, Sitting


class Unnamed(NamedTuple):
    seat: int
    zone: Zone  # where they are, or were discarded from
    place: int  # among the steps of `Sitting.now`
    discarded: int = 0  # how many; with none, the game cannot go on without a name


def unnamed(sitting: Sitting) -> Unnamed | None:
    now = sitting.now
    if now.position.winner is not None:
        return None
    first = sitting.asked_about - (len(sitting.steps) - len(now.steps))
    for place, step in enumerate(now.steps):
        if place >= first and isinstance(step, Discards) and UNKNOWN in step.cards:
            return Unnamed(step.seat, step.zone, place, step.cards.count(UNKNOWN))
    return now.needs and Unnamed(now.needs.seat, now.needs.zone, len(now.steps))


def told(sitting: Sitting) -> Steps:
    """The steps up to a discard that is asked about: what follows it may depend on the cards."""
    asked = unnamed(sitting)
    untold = len(sitting.now.steps) - asked.place if asked else 0
    return sitting.steps[: len(sitting.steps) - untold]


def left_unnamed(sitting: Sitting) -> Sitting:
    return sitting._replace(asked_about=len(told(sitting)) + 1)


def named(sitting: Sitting, asked: Unnamed, cards: Sequence[Card]) -> Sitting | Refused:
    """The action is made again with the cards known, since one may have an effect in the pile."""
    if asked.discarded and len(cards) > asked.discarded:
        raise mistake("name.too-many", n=asked.discarded)
    if table := _in_the_move(sitting, asked, cards):
        return sitting.with_table(table)
    sitting = sitting.from_last_action()
    return sitting.with_table(_in_the_pile(sitting.table, asked, cards))


def filled(pile: Sequence[Card], cards: Sequence[Card]) -> tuple[Card, ...]:
    """The pile with these in place of its first unknown cards."""
    names = iter(cards)
    return tuple(next(names, card) if card is UNKNOWN else card for card in pile)


def _in_the_move(sitting: Sitting, asked: Unnamed, cards: Sequence[Card]) -> Table | None:
    """If somebody picked them, their move can say what they are, or that no card fitted."""
    steps = list(sitting.now.steps)
    seat = asked.seat if asked.discarded else None  # a card that is needed may have changed hands
    for place in reversed(range(asked.place)):
        step = steps[place]
        picked = _picked_unknown(step, seat) if isinstance(step, Choice) else []
        if isinstance(step, Choice) and picked and len(picked) >= len(cards):
            refs = [ref for ref in step.move.refs if cards or ref.card is not UNKNOWN]
            for index, card in zip(picked, cards, strict=False):
                refs[index] = refs[index]._replace(card=card, nth=None)
            steps[place] = step._replace(how="stated", move=step.move._replace(refs=tuple(refs)))
            return sitting.table._replace(moves=written_moves(choices_in(steps)))
        if isinstance(step.decision if isinstance(step, Choice) else step, TakeAction | Resolves):
            break
    return None


def _picked_unknown(choice: Choice, seat: int | None) -> list[int]:
    decision = choice.decision
    usual = decision.seat
    if isinstance(decision, Pick) and decision.options:
        usual = decision.options[0].seat
    return [
        index
        for index, ref in enumerate(choice.move.refs)
        if ref.card is UNKNOWN and seat in (None, usual if ref.seat is None else ref.seat)
    ]


def _in_the_pile(table: Table, asked: Unnamed, cards: Sequence[Card]) -> Table:
    """A card in a hand may have been on the deck when the action began."""
    zones = ("hand", "deck") if asked.zone == "hand" else (asked.zone,)
    parts, changed, left = parts_of(table), {}, list(cards)
    for part in (Default(zone, asked.seat if zone in PILES else None) for zone in zones):
        if left and (room := parts.get(part, ()).count(UNKNOWN)):
            changed[part], left = filled(parts[part], left), left[room:]
    if left or not cards:
        raise mistake("name.no-room")
    return with_parts(table, changed)
