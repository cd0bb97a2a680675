"""What to look at in a ruling, and what is seen there. Questions and the FAQ both ask this way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, assert_never

from cardsdb.base.record import Record
from cardsdb.model import Card, verbs
from cardsdb.reach import card_reach
from cardsdb.seating import seats_for
from referee.engine import events as ev
from referee.engine.table import Answer, Ref, Table
from referee.questions.happenings import Pattern, happenings_in
from referee.rulebook.teams import team_index
from referee.ruling.judge import Ruling, rule_on
from referee.ruling.model import OnBoard, Outcome, choices_in, events_in


class Party(NamedTuple):
    """A player, or with `card`, a card of theirs."""

    seat: int
    card: Card | None = None
    zone: str = ""


Value = bool | int | tuple[Party, ...] | None  # None: the creature is not in play


class Allowed(Record):
    """Whether the moves may be made."""


class Forced(Record):
    """Whether the action that is due can only be of this kind."""

    kind: Answer


class Happens(Record):
    patterns: tuple[Pattern, ...]


class Precedes(Record):
    first: Pattern
    second: Pattern


class Total(Record):
    pattern: Pattern


class Involved(Record):
    pattern: Pattern
    side: Literal["actor", "owner", "card", "team"]


class Power(Record):
    creature: Ref


class Has(Record):
    creature: Ref
    trait: str  # a keyword, or `exhausted`


class Gains(Record):
    """The power that ongoing effects add. With `anything`, whether they give it anything."""

    creature: Ref
    giver: Card | None = None
    anything: bool = False


class Tokens(Record):
    creature: Ref


class Givers(Record):
    """Whether this many effects give it something."""

    creature: Ref
    number: int


class Stock(Record):
    what: str  # `life`, `mindbugs`, `creatures` or a pile
    seat: int


class Place(Record):
    card: Card


class There(Record):
    card: Card
    seat: int
    zone: str


class Out(Record):
    seat: int


class Turn(Record): ...


class Winner(Record): ...


class Decides(Record):
    """Who is asked, in order."""

    decisions: tuple[type, ...]


class Reaches(Record):
    """Whether a seat is among those that a word such as "allied", or a card's count, takes in."""

    by: str | Card
    holder: int
    seat: int


class Within(Record):
    look: Look
    least: int
    most: int


class Exceeds(Record):
    first: Look
    second: Look


class Sum(Record):
    looks: tuple[Look, ...]


class Names(Record):
    """Whether the look gives one of these seats first, or at another place."""

    look: Look
    seats: tuple[int, ...]
    place: int = 0


class Ahead(Record):
    """Whether the look gives the one seat before the other."""

    look: Look
    seat: int
    other: int


class Both(Record):
    first: Look
    second: Look


class Not(Record):
    look: Look


class Everything(Record):
    """The whole ruling is the answer."""


Look = (
    Allowed | Forced | Happens | Precedes | Total | Involved | Power | Has | Gains | Stock | Place
    | There | Out | Turn | Winner | Decides | Reaches | Within | Names | Ahead | Both | Not
    | Givers | Tokens | Exceeds | Sum | Everything
)  # fmt: skip


def seen(look: Look, ruling: Ruling, outcome: Outcome) -> Value:
    position = outcome.position
    match look:
        case Allowed():
            return True
        case Forced(kind):
            return all(move.kind is kind for move in ruling.actions)
        case Happens() | Precedes() | Total() | Involved():
            return _of_happenings(look, outcome)
        case Has(creature, trait) if _has_for_the_turn(creature, trait, outcome):
            return True
        case Power() | Has() | Gains() | Givers() | Tokens():
            standing = creature_in(ruling, outcome, look.creature)
            if isinstance(look, Power):
                standing = standing or _as_it_fought(look.creature, outcome)
            return standing and _of_creature(look, standing)
        case Stock("life", seat):
            return position.life[team_index(seat)]
        case Stock("cards", seat):
            return len(position.areas[seat].hand + position.areas[seat].deck)
        case Stock(what, seat):
            stock = getattr(position.areas[seat], what)
            return stock if isinstance(stock, int) else len(stock)
        case Place(card):
            return tuple(_places(position, card))
        case There(card, seat, zone):
            return Party(seat, card, zone) in _places(position, card)
        case Out(seat):
            return seat in position.out
        case Turn():
            return () if position.turn is None else (Party(position.turn),)
        case Winner():
            return () if position.winner is None else (Party(position.winner, zone="team"),)
        case Decides(decisions):
            asked = (one for one in choices_in(outcome.steps) if one.decision.options)
            seats = (one.move.seat for one in asked if isinstance(one.decision, decisions))
            return tuple(map(Party, dict.fromkeys(seats)))
        case Reaches(by, holder, seat):
            return seat in _reached(by, holder, len(position.areas))
        case Within(inner, least, most):
            number = seen(inner, ruling, outcome)
            return least <= number <= most if isinstance(number, int) else None
        case Exceeds(first, second):
            more, less = seen(first, ruling, outcome), seen(second, ruling, outcome)
            return more > less if isinstance(more, int) and isinstance(less, int) else None
        case Sum(parts):
            numbers = (seen(part, ruling, outcome) for part in parts)
            return sum(one for one in numbers if isinstance(one, int))
        case Names(inner, seats, place):
            parties = seen(inner, ruling, outcome)
            return isinstance(parties, tuple) and any(p.seat in seats for p in parties[place:][:1])
        case Ahead(inner, seat, other):
            parties = seen(inner, ruling, outcome)
            order = [one.seat for one in parties] if isinstance(parties, tuple) else []
            return order.index(seat) < order.index(other) if {seat, other} <= {*order} else None
        case Both(first, second):
            return seen(first, ruling, outcome) and seen(second, ruling, outcome)
        case Not(inner):
            value = seen(inner, ruling, outcome)
            return None if value is None else not value
        case Everything():
            return ()
        case _:
            assert_never(look)


def all_seen(look: Look, ruling: Ruling) -> list[Value]:
    """Each value that some line of play gives."""
    return list(dict.fromkeys(seen(look, ruling, way) for way in ways_of(ruling)))


def ways_of(ruling: Ruling) -> list[Outcome]:
    """An outcome for each line of play: a hunt and a block may well end at the same table."""
    outcomes = ruling.outcomes  # it raises where there are too many
    others = (line for line in ruling.lines if line.steps is not line.outcome.steps)
    return [*outcomes, *(line.outcome._replace(steps=line.steps) for line in others)]


def _of_happenings(look: Happens | Precedes | Total | Involved, outcome: Outcome) -> Value:
    happenings = happenings_in(outcome.steps)

    def total(pattern: Pattern) -> int:
        return sum(one.amount for one in pattern.among(happenings))

    match look:
        case Happens(patterns):
            return all(
                total(one) >= times if one.amount is None else total(one) == one.amount
                for one, times in Counter(patterns).items()
            )
        case Precedes(first, second):
            places = [[happenings.index(h) for h in p.among(happenings)] for p in (first, second)]
            return places[0][0] < places[1][0] if all(places) else None
        case Total(pattern):
            return total(pattern)
        case Involved(pattern, side):
            parties = (
                Party(one.seat, one.card)
                if side == "card"
                else Party(one.seat, zone="team")
                if side == "team"
                else Party(one.actor if side == "actor" and one.actor is not None else one.seat)
                for one in pattern.among(happenings)
            )
            return tuple(sorted(dict.fromkeys(parties), key=lambda party: party.seat))


def _of_creature(look: Power | Has | Gains | Givers | Tokens, standing: OnBoard) -> Value:
    creature = standing.creature
    match look:
        case Power():
            return creature.power
        case Has(_, trait):
            return creature.exhausted if trait == "exhausted" else trait in creature.keywords
        case Tokens():
            return creature.octonite
        case Givers(_, number):
            return sum(isinstance(one, ev.Bonus) for one in standing.because) >= number
        case Gains(_, giver, anything):
            given = [one for one in standing.because if isinstance(one, ev.Given)]
            gifts = [one for one in given if giver in (None, one.source.card)]
            bonus = sum(one.amount for one in gifts if isinstance(one, ev.Bonus))
            return (
                bool(bonus or any(not isinstance(g, ev.Bonus) for g in gifts))
                if anything
                else bonus
            )


def _has_for_the_turn(creature: Ref, keyword: str, outcome: Outcome) -> bool:
    """The table that the moves end at no longer shows it."""
    return any(
        isinstance(event, ev.Lasts)
        and isinstance(event.subject, ev.Seen)
        and (event.subject.card, event.subject.seat) == (creature.card, creature.seat)
        and isinstance(event.verb, verbs.Give)
        and keyword in event.verb.keywords
        for event in events_in(outcome.steps)
    )


def _as_it_fought(ref: Ref, outcome: Outcome) -> OnBoard | None:
    fights = (one for one in events_in(outcome.steps) if isinstance(one, ev.Fight))
    fighters = (one for fight in fights for one in (fight.creature, fight.blocker))
    return next((OnBoard(one, ()) for one in fighters if one.card is ref.card), None)


def creature_in(ruling: Ruling, outcome: Outcome, ref: Ref) -> OnBoard | None:
    """As it is after the moves, but still within their turn."""
    if ruling.table.moves:
        turn = ruling.table.moves[0].seat
        turn = outcome.position.turn or 0 if turn in outcome.position.out else turn
        after = outcome.position._replace(turn=turn, winner=None)
        ruling = ruling if _stands_as_before(ruling, after) else rule_on(after)
    copies = [
        one for one in ruling.on_board if one.creature.card.first_stage is ref.card.first_stage
    ]
    return min(copies, key=lambda one: one.creature.seat != ref.seat, default=None)


def _stands_as_before(ruling: Ruling, after: Table) -> bool:
    return after.areas == ruling.start.areas and after.life == ruling.start.life


def _places(position: Table, card: Card) -> Iterator[Party]:
    for seat, area in enumerate(position.areas):
        zones = {"creatures": [one.card for one in area.creatures]}
        zones |= {"hand": list(area.hand), "discard": list(area.discard), "deck": list(area.deck)}
        for zone, cards in zones.items():
            same = [one for one in cards if one.first_stage is card.first_stage]
            yield from (Party(seat, one, zone) for one in dict.fromkeys(same))


def _reached(by: str | Card, holder: int, seats: int) -> set[int]:
    words = {"you": "you", "partner": "teammate", "left-opponent": "left"}
    if isinstance(by, str):
        return set(seats_for(by, holder, seats))
    reaches = [one for one in card_reach(by) if one.thing == "creatures"]
    counted = [one for one in reaches if one.role == "counts"] or reaches
    parties = {party for one in counted for party in one.parties}
    return {seat for one in parties for seat in seats_for(words.get(one, "enemy"), holder, seats)}
