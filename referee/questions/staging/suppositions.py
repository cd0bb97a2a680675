"""What the asker left unsaid. A question is staged once for each way to fill it in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

T = TypeVar("T")
MOST_WAYS = 48

Kind = Literal[
    "doubt",  # the asker knows which, so answers that differ are both given
    "every",  # the question is about each of them
    "free",  # any will do for "can"; for "will", it is a doubt
    "spare",  # only for staging: the first that works is taken
]


class Supposed(NamedTuple):
    kind: Kind
    place: int  # among the options
    options: int
    what: str  # a key of the wording
    option: object


class Supposing:
    def __init__(self, places: Sequence[int] = ()) -> None:
        self._places = places
        self.made: list[Supposed] = []

    def one_of(self, options: Sequence[T], kind: Kind, what: str = "") -> T:
        if len(options) == 1:
            return options[0]
        place = self._places[len(self.made)] if len(self.made) < len(self._places) else 0
        place = min(place, len(options) - 1)  # the places may be those of a like question
        self.made.append(Supposed(kind, place, len(options), what, options[place]))
        return options[place]


def every_way(stage: Callable[[Supposing], T]) -> Iterator[tuple[T, list[Supposed]]]:
    """Stages it again and again, turning the suppositions like an odometer."""
    places: list[int] = []
    while True:
        supposing = Supposing(places)
        yield stage(supposing), supposing.made
        turning = [n for n, one in enumerate(supposing.made) if one.place + 1 < one.options]
        if not turning:
            return
        places = [one.place for one in supposing.made[: turning[-1] + 1]]
        places[-1] += 1
