"""What the players say of the table is true of it now. What has been played stays played.

A table can only be written between two actions. So a correction in the middle of one, or after the
game's end, is made just before that action, by as much as makes the present come out as stated.
"""

from collections import Counter
from typing import Any

from cardsdb.library import Library
from cardsdb.model import PILES, UNKNOWN, Card
from referee.engine.table import STARTING_MINDBUGS, Default, Table
from referee.notation.command_line import statements_of
from referee.notation.corrections import Parts, parts_of, stated_in, with_parts
from referee.notation.defaults import EMPTY_UNLESS_STATED
from referee.notation.limits import MAX_CORRECTIONS
from referee.notation.statements import Statement, table_from_statements
from referee.session.interpreter import Edit, mistake
from referee.session.naming import filled, named, unnamed
from referee.session.sitting import Refused, Sitting, sitting_at

_TRIES = 5  # life stops at 0, so the first try may not know how much was lost
_ZONES = (*PILES, "unused")


def edited(sitting: Sitting, edit: Edit, library: Library) -> Sitting | Refused:
    statement = edit.statement
    if statement.key == "mode":
        return _in_mode(sitting, statement, library)
    if statement.key in ("name", "gender"):
        return _renamed(sitting, statement, library)
    change = _read(sitting, statement, library)
    if len(sitting.record.corrections) >= MAX_CORRECTIONS:
        raise mistake("too-many-corrections", limit=MAX_CORRECTIONS)
    if statement.key == "readings":
        return _with_readings(sitting, change)
    left_out = {Default(key) for key in EMPTY_UNLESS_STATED if key != statement.key}
    stated = stated_in(change._replace(defaults=change.defaults | left_out))
    if statement.key in sitting.table.seat_ids and not edit.adds:
        seat = sitting.table.seat_ids.index(statement.key)
        sitting = sitting._replace(undescribed=sitting.undescribed - {seat})
    present = _present(sitting)
    wanted = {part: _meant(sitting, edit, present[part], stated[part]) for part in stated}
    if statement.key == "mindbugs" and sitting.is_whole_game and not sitting.has_begun:
        most = max(area.mindbugs for area in with_parts(sitting.table, wanted).areas)
        wanted[Default("starting_mindbugs")] = min(max(most, 1), STARTING_MINDBUGS)
    return _as_answer(sitting, present, wanted) or _corrected(sitting, wanted)


def dropped(before: Sitting, after: Sitting, pile: str) -> list[Card]:
    """The known cards that a correction took out of the players' piles of that kind."""
    areas = zip(before.now.position.areas, after.now.position.areas, strict=True)
    gone = (_without(getattr(old, pile), getattr(new, pile)) for old, new in areas)
    return [card for cards in gone for card in cards if card is not UNKNOWN]


def _read(sitting: Sitting, statement: Statement, library: Library, *, names: bool = True) -> Table:
    """A table of which only this is known."""
    table = sitting.table
    keys = ("mode", "name") if names else ("mode",)
    known = [one for one in statements_of(table._replace(moves=())) if one.key in keys]
    me = Statement("me", table.seat_ids[sitting.speaker])
    return table_from_statements([*known, me, statement], [], library)


def _in_mode(sitting: Sitting, mode: Statement, library: Library) -> Sitting | Refused:
    if sitting.has_begun:
        raise mistake("mode-after-moves")
    kept = [one for one in statements_of(sitting.table) if one.key not in ("mode", "winner")]
    table = table_from_statements([*kept, mode], [], library)
    left = {sitting.table.seat_ids[seat] for seat in sitting.undescribed}
    seats = frozenset(seat for seat, seat_id in enumerate(table.seat_ids) if seat_id in left)
    return sitting._replace(undescribed=seats).with_table(table)


def _renamed(sitting: Sitting, statement: Statement, library: Library) -> Sitting:
    """A player is the same one throughout."""
    key, record = statement.key, sitting.record
    change = _read(sitting, statement, library, names=key != "name")
    areas = tuple(
        area._replace(**{key: getattr(other, key) or getattr(area, key)})
        for area, other in zip(record.areas, change.areas, strict=True)
    )
    renamed, _ = sitting_at(record._replace(areas=areas))
    _read(renamed, Statement("life", "1"), library)  # refuses two players of one name
    return sitting._replace(now=renamed.now, past=renamed.past)


def _with_readings(sitting: Sitting, change: Table) -> Sitting | Refused:
    """The last action is ruled on again, as it is likely what raised the question."""
    readings = {**sitting.table.readings, **change.readings}
    again = sitting.from_last_action()
    result = again.with_table(again.table._replace(readings=readings))
    if isinstance(result, Refused) and sitting.action_is_due:
        again = sitting.from_here()
        return again.with_table(again.table._replace(readings=readings))
    return result


def _present(sitting: Sitting) -> Parts:
    """A card that may yet be mindbugged is nobody's creature."""
    now = sitting.now
    parts = dict(parts_of(now.position if now.table.moves else now.table))
    if now.question and now.question.game.offered:
        area = Default("area", now.question.game.turn)
        parts[area] = parts[area][:-1]
    return parts


def _meant(sitting: Sitting, edit: Edit, known: Any, typed: Any) -> Any:
    """In a game under way, a list that is shorter than its pile names unknown cards there."""
    if edit.adds:
        return known + typed
    if edit.statement.key == "out" and typed and sitting.has_begun:
        return known | typed  # one who has gone out does not come back unmentioned
    if edit.statement.key not in _ZONES or not (sitting.has_begun or sitting.is_whole_game):
        return typed
    new = _without(typed, known)
    names_some = typed and UNKNOWN in known and UNKNOWN not in typed and len(typed) < len(known)
    return filled(known, new) if names_some and len(new) <= known.count(UNKNOWN) else typed


def _without(items: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple((Counter(items) - Counter(others)).elements())


def _names_in(part: Default, known: Any, wanted: Any) -> tuple[Card, ...]:
    """The new names, if all that changes is that unknown cards get them."""
    if part.key in _ZONES and len(known) == len(wanted) and {*_without(known, wanted)} == {UNKNOWN}:
        return _without(wanted, known)
    return ()


def _as_answer(sitting: Sitting, present: Parts, wanted: Parts) -> Sitting | Refused | None:
    """It may name the very cards that the referee has asked about."""
    if (asked := unnamed(sitting)) is None or len(wanted) > 1:
        return None
    zone = "discard" if asked.discarded else asked.zone
    part = Default(zone, asked.seat if zone in PILES else None)
    cards = _names_in(part, present[part], wanted[part]) if part in wanted else ()
    if not cards or 0 < asked.discarded < len(cards):
        return None
    return named(sitting, asked, cards)


def _corrected(sitting: Sitting, wanted: Parts) -> Sitting | Refused:
    if _deals_to(sitting.table.out, wanted):
        raise mistake("correct.is-out")
    plain: Sitting | Refused | None = None
    if sitting.action_is_due or not sitting.table.moves:
        here = sitting.from_here()
        table = here.table
        if table.turn is None and here.past:  # a correction ended the game
            table = table._replace(turn=here.past[-1].position.turn)
        plain = here.with_table(with_parts(table, wanted))
        if not sitting.table.moves or not _deals_to(sitting.now.position.out, wanted):
            return plain
    result: Sitting | Refused = sitting.from_last_action()
    for _ in range(_TRIES):
        assert isinstance(result, Sitting)
        start, present = parts_of(result.table), _present(result)
        moved = {part: _moved(part, start[part], present[part], wanted[part]) for part in wanted}
        if None in moved.values():
            break
        result = result.with_table(with_parts(result.table, moved))
        if isinstance(result, Refused):
            return plain or result
        after = _present(result)
        if all(
            _alike(after[part], wanted[part]) or _names_in(part, present[part], wanted[part])
            for part in wanted
        ):
            return result
    raise mistake("correct.is-out" if plain else "correct.not-now")


def _deals_to(out: frozenset[int], wanted: Parts) -> bool:
    """Cards for a player who is out mean that they should not have gone out."""
    parts = (Default(key, seat) for seat in out for key in ("area", "hand"))
    return len(wanted) == 1 and any(map(wanted.get, parts))


def _moved(part: Default, start: Any, present: Any, wanted: Any) -> Any:
    """What it must have been before the action. None if the action itself brought that about."""
    if part.key in ("life", "mindbugs"):
        return start + wanted - present if start + wanted >= present else None
    if not isinstance(wanted, tuple):
        return wanted
    if part.key == "deck":  # its order counts
        return start[: max(len(start) - len(present), 0)] + wanted
    gone = _without(present, wanted)
    return None if _without(gone, start) else _without(start, gone) + _without(wanted, present)


def _alike(one: Any, other: Any) -> bool:
    return bool(Counter(one) == Counter(other) if isinstance(one, tuple) else one == other)
