"""Filling in what a table's description left out."""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.model import UNKNOWN, Card, Step, verbs
from referee.engine.table import CHANCE, HAND_SIZE, Answer, Area, Default, InPlay, Move, Ref, Table
from referee.notation.limits import MAX_NUMBER

UNUSED_CARDS = 8  # what is left of the base game's 48 cards after four players are dealt 10 each
EMPTY_UNLESS_STATED = ("out", "harvested")  # no assumption, so only a correction has their Default
_BRINGS_CREATURES = verbs.TakeControl | verbs.SwapControl | verbs.Play


def with_defaults(table: Table) -> Table:
    """Give a value to everything that `table.defaults` lists, where it is not simply empty."""
    areas = tuple(_filled_area(table, seat) for seat in range(len(table.areas)))
    unused = (UNKNOWN,) * UNUSED_CARDS if Default("unused") in table.defaults else table.unused
    turn = _first_turn(table) if Default("turn") in table.defaults else table.turn
    return table._replace(areas=areas, unused=unused, turn=turn)


def _filled_area(table: Table, seat: int) -> Area:
    area = table.areas[seat]
    if Default("hand", seat) in table.defaults and seat not in table.out:
        area = area._replace(hand=(UNKNOWN,) * HAND_SIZE)
    if Default("mindbugs", seat) in table.defaults:
        used = sum(move.seat == seat and _spends_mindbug(move) for move in table.moves)
        area = area._replace(mindbugs=min(used, MAX_NUMBER))
    return area


def _spends_mindbug(move: Move) -> bool:
    if move.kind is not Answer.USE:
        return move.kind is Answer.MINDBUG
    actions = move.refs[0].card.by_kind.get("action", ())
    deeds = (verb for action in actions for verb in action.verbs())
    return any(isinstance(verb, verbs.Mindbug) and verb.change == "use" for verb in deeds)


def _first_turn(table: Table) -> int:
    if table.moves:
        return 0 if table.moves[0].seat == CHANCE else table.moves[0].seat
    return next(seat for seat in range(len(table.areas)) if seat not in table.out)


def with_assumed_creatures(table: Table, undescribed: set[int]) -> Table:
    """Put into play each creature that a move needs at such a seat, unless a move brought it."""
    areas, defaults = list(table.areas), set(table.defaults)
    brought: set[Card] = set()
    acting = UNKNOWN
    for move in table.moves:
        for ref in move.refs:
            card, seat = ref.card, _seat_of_creature(table, move, ref, acting)
            if seat is None or seat not in undescribed or card is UNKNOWN or not card.supported:
                continue
            area = areas[seat]
            present = {creature.card.first_stage for creature in area.creatures}
            if card.first_stage not in brought and card.first_stage not in present:
                creature = InPlay(card, bool(ref.exhausted) and not card.sides)
                areas[seat] = area._replace(creatures=(*area.creatures, creature))
                defaults.add(Default("creatures", seat, card))
        if move.kind in (Answer.PLAY, Answer.CARDS, Answer.RESOLVE):
            brought.update(ref.card.first_stage for ref in move.refs)
        if move.kind is Answer.ACCEPT:  # a card may play itself from the pile
            brought.update(table.areas[move.seat].discard)
        if move.refs and move.kind in (Answer.PLAY, Answer.ATTACK, Answer.USE, Answer.RESOLVE):
            acting = move.refs[0].card
            if any(isinstance(step.verb, _BRINGS_CREATURES) for step in _steps(acting)):
                brought |= _named_cards(table)  # a pick with one option may have gone unsaid
    return table._replace(areas=tuple(areas), defaults=frozenset(defaults))


def _steps(card: Card) -> Iterator[Step]:
    return (step for ability in card.abilities for step in ability.walk())


def _named_cards(table: Table) -> set[Card]:
    in_play = {one.card.first_stage for area in table.areas for one in area.creatures}
    return in_play.union(*(area.discard for area in table.areas))


def _seat_of_creature(table: Table, move: Move, ref: Ref, acting: Card) -> int | None:
    """Where the move says that this card is in play, if it does."""
    if move.kind in (Answer.ATTACK, Answer.BLOCK, Answer.USE):
        return move.seat
    if move.kind is Answer.HUNT:
        return 1 - move.seat if ref.seat is None and table.mode == "1v1" else ref.seat
    if move.kind is not Answer.CARDS or move.seat == CHANCE or ref.seat is None:
        return None
    area = table.areas[ref.seat]
    if ref.card in (*area.hand, *area.discard) or UNKNOWN in area.discard:
        return None
    zones = {step.target.zone for step in _steps(acting) if step.target and step.target.how_many}
    return ref.seat if "creatures" in zones or not zones else None
