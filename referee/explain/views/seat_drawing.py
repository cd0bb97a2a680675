"""Draws the seats as they are round the table, or one under another where there is no room."""

from collections.abc import Sequence
from itertools import zip_longest

from cardsdb.base.terminal import Line, Span, cell_width, wrap
from referee.explain.views.story_model import Seat, Seating

_LEAST_SIDE = 19  # columns for the seats at the sides
_WIDEST = 80
_GAP = 2


def drawing(seating: Seating, width: int) -> list[Line]:
    lines = wrap(seating.caption, width) if seating.caption else []
    inner = max(map(cell_width, seating.life))
    side = (min(width, _WIDEST) - inner - 4) // 2 - _GAP
    if side < _LEAST_SIDE or len(seating.seats) == 2:
        return lines + _stacked(seating, width)
    north, east, south, west = seating.seats
    centre = 2 * (side + _GAP) + inner + 4
    left, right = _seat(west, side), _seat(east, side)
    top, bottom = (_seat(seat, centre, beside=True) for seat in (north, south))
    box = _box(seating.life, inner, max(len(left), len(right)))
    middle = [
        [*_aligned(one, side, 1), Span(" " * _GAP), *edge, Span(" " * _GAP), *other]
        for one, edge, other in zip_longest(left, box, right, fillvalue=list[Span]())
    ]
    return [
        *lines,
        *(_aligned(line, centre, 0.5) for line in top),
        *middle,
        *(_aligned(line, centre, 0.5) for line in bottom),
    ]


def _box(life: Sequence[str], inner: int, height: int) -> list[Line]:
    """The table itself, with each team's life written on an edge."""
    top, bottom = (_aligned([Span(f" {team} ")], inner + 2, 0.5, "─") for team in life)
    side = Span("│", "dim")
    return [
        [Span("┌", "dim"), *top, Span("┐", "dim")],
        *[[side, Span(" " * (inner + 2)), side]] * (height - 2),
        [Span("└", "dim"), *bottom, Span("┘", "dim")],
    ]


def _stacked(seating: Seating, width: int) -> list[Line]:
    lines = [line for seat in seating.seats for line in _seat(seat, width, beside=True, hang=2)]
    return lines + _packed([[Span(team)] for team in seating.life], width, 0, ";")


def _seat(seat: Seat, width: int, *, beside: bool = False, hang: int = 0) -> list[Line]:
    """The player, with the creatures beside the name or under it."""
    head = [Span(seat.name, "bold"), Span(f" ({seat.status})" if seat.status else "")]
    first, *rest = ([Span(creature)] for creature in seat.creatures or ("—",))
    if beside:
        return _packed([[*head, Span(": "), *first], *rest], width, hang)
    if len(rest) < 3:
        return [line for item in (head, first, *rest) for line in wrap(item, width)]
    return wrap(head, width) + _packed([first, *rest], width, hang)


def _packed(items: Sequence[Line], width: int, hang: int, mark: str = ",") -> list[Line]:
    """As many whole items on a line as fit."""
    lines: list[Line] = []
    for place, item in enumerate(items, 1):
        marked = [*item, Span(mark)] if place < len(items) else item
        if lines and cell_width([*lines[-1], *marked]) < width:
            lines[-1] += [Span(" "), *marked]
        else:
            lines += wrap(marked, width, indent=hang if lines else 0, hang=0 if lines else hang)
    return lines


def _aligned(line: Line, width: int, share: float, fill: str = " ") -> Line:
    """`share` of the spare room goes on the left."""
    spare = max(width - cell_width(line), 0)
    before, style = int(spare * share), "" if fill == " " else "dim"
    return [Span(fill * before, style), *line, Span(fill * (spare - before), style)]
