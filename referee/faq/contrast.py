"""Shows what a card does by ruling twice: with it, and with a blank stand-in."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache

from cardsdb.base.problems import BadInputError
from cardsdb.model import Ability, Card, verbs
from referee.engine.events import Attacks, Blocks, Eliminated, Event, Hunts, Mindbugs, Resolves
from referee.engine.table import Table
from referee.faq.deeds import TRACELESS, deeds_along
from referee.faq.table_edits import SOUTH, substituted, with_moves
from referee.ruling.judge import Ruling, trial_ruling
from referee.ruling.likeness import table_key
from referee.ruling.model import Outcome, events_in
from referee.ruling.record import reproduction

_NOISE = Blocks | Hunts | Attacks | Eliminated | Mindbugs
_ENOUGH_DEEDS = 4
_MOST_LINES = 12
_MOST_WORK = 4000  # a table that leaves more open makes no good example


@cache
def stand_in(card: Card) -> Card:
    """The card without its abilities."""
    blank = Card(
        card.name,
        power=card.power,
        keywords=card.keywords,
        octonite=card.octonite,
        abilities=(Ability(("harvest",)),) if card.octonite else (),  # tokens need one to wait for
        translations=card.translations,
    )
    blank.names_in = card.names_in
    if card.first_stage is not card:
        blank.first_stage = card.first_stage
    return blank


def try_ruling(table: Table) -> Ruling | None:
    """None where the referee declines: a table that we made up may branch too much, or loop."""
    try:
        ruling = trial_ruling(table, _MOST_WORK)
    except BadInputError:
        return None
    return ruling if ruling.complete else None


def without(table: Table, card: Card) -> Ruling | None:
    return try_ruling(substituted(table, card, stand_in(card)))


def witness(real: Ruling, card: Card) -> Table | None:
    """The table with one line of moves whose result is the card's doing, if there is one."""
    table, blank = real.table, without(real.table, card)
    if blank is None or (real.illegal and blank.illegal):
        return None
    if real.illegal or (not table.moves and _standing(real) != _standing(blank)):
        return table
    if not table.moves:
        return None
    ends = {table_key(outcome.position) for outcome in blank.outcomes}
    if gained := _other_than(real, ends):
        return clearest_line(table, gained, card)
    forbidden = _forbidden_line(table, blank, card) if len(blank.lines) != len(real.lines) else None
    return forbidden or _traceless_line(table, real, card)


def _forbidden_line(table: Table, blank: Ruling, card: Card) -> Table | None:
    """Moves that only the stand-in allows, up to the one that a ban stops."""
    if not any(isinstance(verb, verbs.Lasting) for one in card.abilities for verb in one.verbs()):
        return None
    for outcome in ways_through(blank)[:_MOST_LINES]:
        line = substituted(line_to(table, outcome), stand_in(card), card)
        ruling = try_ruling(line)
        if ruling and ruling.illegal and ruling.illegal.objection.kind in ("barred", "compulsory"):
            return with_moves(line, *line.moves[: ruling.illegal.move])
    return None


def _traceless_line(table: Table, real: Ruling, card: Card) -> Table | None:
    """The card stops or shows something, though the table could end the same without it."""
    ways = [
        outcome
        for outcome in ways_through(real)
        if any(deed.kind in TRACELESS for deed in deeds_along(outcome.steps, card))
    ]
    return clearest_line(table, ways, card) if ways else None


def line_to(table: Table, outcome: Outcome) -> Table:
    choices, whole_line = reproduction(outcome.steps)
    return with_moves(table, *(whole_line or (*table.moves, *choices)))


def ways_through(ruling: Ruling) -> list[Outcome]:
    """Each outcome once for every way to it, where that needs no unknown card."""
    return [end._replace(steps=steps) for steps, end in ruling.lines if end.needs is None]


def clearest_line(table: Table, outcomes: list[Outcome], card: Card) -> Table:
    """Little else happens in it, it concerns the partner, and the card does a fair amount."""

    def obscurity(outcome: Outcome) -> tuple[int, bool, int, int]:
        events = events_in(outcome.steps)
        return (
            sum(isinstance(event, _NOISE) or _is_anothers(event, card) for event in events),
            outcome.position.areas[SOUTH] == table.areas[SOUTH],
            -min(len(list(deeds_along(events, card))), _ENOUGH_DEEDS),
            len(events),
        )

    return line_to(table, min(outcomes, key=obscurity))


def _other_than(ruling: Ruling, ends: set[Hashable]) -> list[Outcome]:
    return [outcome for outcome in ways_through(ruling) if table_key(outcome.position) not in ends]


def _is_anothers(event: Event, card: Card) -> bool:
    return isinstance(event, Resolves) and event.source.card != card


def _standing(ruling: Ruling) -> Hashable:
    creatures = [one.creature for one in ruling.on_board]
    return tuple((seen.power, seen.keywords) for seen in creatures), table_key(ruling.start)
