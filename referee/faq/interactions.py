"""Shows that two cards interact, by ruling with one of them and with a blank stand-in."""

from __future__ import annotations

import heapq
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardsdb.model import Card
from referee.engine.events import Resolves
from referee.engine.table import Table
from referee.faq.causes import RELATIONS, Pair
from referee.faq.contrast import clearest_line, try_ruling, ways_through, without, witness
from referee.faq.deeds import Deed, deeds_along, deeds_in
from referee.faq.examples import Examples
from referee.faq.meetings import meetings
from referee.faq.table_edits import cards_at
from referee.ruling.judge import Ruling

_MOST_TRIED = 8
_MOST_COMPARED = 2


class Interaction(NamedTuple):
    pair: Pair
    relation: str
    table: Table  # with its choices still open


def clearest(
    pairs: Sequence[Pair], featuring: Collection[Card], examples: Examples
) -> Interaction | None:
    """Of the simplest few pairs, the one with the smallest table at which something happens."""

    def lacks(pair: Pair) -> int:
        return sum(card not in featuring for card in pair.cards)

    def intricacy(pair: Pair) -> tuple[int, ...]:
        roles = pair.changer, pair.subject
        return (
            lacks(pair),
            sum(examples.extras.rarity(role.card) for role in roles),
            sum(
                bool(role.ability.condition) + role.is_granted + role.is_about_itself
                for role in roles
            ),
            sum("play" not in role.ability.kinds for role in roles),
            sum(step.target is not None for step in pair.subject.ability.walk()),
        )

    def obscurity(shown: Interaction) -> tuple[int, ...]:
        table = shown.table
        return lacks(shown.pair), not table.moves, len(cards_at(table)) + len(table.moves)

    simplest = heapq.nsmallest(_MOST_TRIED, pairs, intricacy)
    found = filter(None, (shown_by(pair, pair.relations[0], examples) for pair in simplest))
    return min(islice(found, _MOST_COMPARED), key=obscurity, default=None)


def shown_by(pair: Pair, relation: str, examples: Examples) -> Interaction | None:
    tables = _tables(pair, relation, examples)
    return next((Interaction(pair, relation, one) for one in tables if _changes(one, pair)), None)


def _tables(pair: Pair, relation: str, examples: Examples) -> Iterator[Table]:
    # The two opponents differ in whose turn it is, which only a condition can notice.
    both = pair.changer.ability.condition and pair.cause.kind != "trigger"
    for seat in RELATIONS[relation][: 2 if both else 1]:
        yield from meetings(pair, seat, examples)


def counterpart(shown: Interaction, examples: Examples) -> Interaction | None:
    """The same play against a ban that is the partner's, and not an opponent's; or the reverse."""
    pair, relation = shown.pair, "partners" if shown.relation == "enemies" else "enemies"
    is_on_the_actor = pair.cause.id not in ("stops-life-loss", "escapes-defeat")
    if pair.cause.kind not in ("ban", "limit") or not is_on_the_actor:
        return None
    tables = filter(try_ruling, _tables(pair, relation, examples))
    return next((Interaction(pair, relation, table) for table in tables), None)


def _changes(table: Table, pair: Pair) -> bool:
    real = try_ruling(table)
    if real is None:
        return False
    done = _deeds(real, pair)
    if pair.cause.kind in ("trigger", "repeat") and not done:
        return False
    blank = without(table, pair.changer.card)
    if blank is None:
        return False
    if pair.cause.kind == "reach" and _resolves(real, pair) != _resolves(blank, pair):
        return False
    return done != _deeds(blank, pair)


def _resolves(ruling: Ruling, pair: Pair) -> bool:
    return any(deed.kind is Resolves for deed in deeds_in(ruling, pair.subject.card))


def _deeds(ruling: Ruling, pair: Pair) -> set[Deed]:
    """Only those that the cause can account for, since one card may change several things."""
    deeds = deeds_in(ruling, pair.subject.card)
    match pair.cause.kind:
        case "trigger":
            return {deed for deed in deeds if deed.kind is Resolves}
        case "repeat":
            return deeds & {Deed(2, Resolves)}
        case "reach":
            return {deed for deed in deeds if deed.kind is not Resolves and deed.time <= 1}
        case "limit":
            return deeds & {Deed(1, Resolves)}
    return deeds


def clearest_table(interaction: Interaction) -> Table:
    """With one line of moves on which the change can be seen, where there is one."""
    pair, _, table = interaction
    changer, subject = pair.cards
    real, blank = try_ruling(table), without(table, changer)
    assert real is not None and blank is not None
    if real.illegal or not table.moves:
        return table
    new = _deeds(real, pair) - _deeds(blank, pair)
    ways = [way for way in ways_through(real) if new & set(deeds_along(way.steps, subject))]
    if ways:
        return clearest_line(table, ways, subject)
    return witness(real, changer) or table
