"""Which seat or team a word means at one table."""

from __future__ import annotations

from collections.abc import Sequence

from cardsdb.base.declension import case_forms
from cardsdb.base.problems import BadInputError
from cardsdb.base.words import word_key
from referee.engine.table import SEAT_IDS, TEAM_IDS
from referee.notation import vocabulary as words
from referee.notation.mistakes import hint, mistake, quote
from referee.rulebook.teams import team_index

_STEPS_CLOCKWISE = {
    "2v2": {"me": 0, "left": 1, "partner": 2, "right": 3},
    "1v1": {"me": 0, "left": 1, "right": 1, "opponent": 1},
}
_LONGEST_SEAT_WORD = 3  # my left opponent


class Seating:
    """A seat's own words come first, then players' names, then words relative to `me`."""

    def __init__(self, mode: str, names: Sequence[str | None] = (), me: str = "north") -> None:
        self.mode = mode
        self.ids = SEAT_IDS[mode]
        self._names = {name: seat for seat, name in enumerate(names) if name}
        self._by_name = {word_key(name): seat for name, seat in self._names.items()}
        self._by_case = self._declined_names()
        self.most_words = max([_LONGEST_SEAT_WORD, *(len(name.split()) for name in self._names)])
        self._me = 0  # so that `me` may itself be any word for a seat
        self._me = self.seat(me)

    def _declined_names(self) -> dict[str, int | None]:
        seats: dict[str, int | None] = {}
        for name, seat in self._names.items():
            for key in map(word_key, case_forms(name)):
                seats[key] = seat if seats.get(key, seat) == seat else None
        return seats

    def find(self, text: str) -> int | None:
        seat_id = words.SEATS.get(text)
        if seat_id in self.ids:
            return self.ids.index(seat_id)
        if (named := self.named(text)) is not None:
            return named
        steps = _STEPS_CLOCKWISE[self.mode].get(words.RELATIVE_SEATS.get(text) or "")
        return None if steps is None else (self._me + steps) % len(self.ids)

    def named(self, text: str) -> int | None:
        """The seat of the player who is called so."""
        key = word_key(text)
        return self._by_name.get(key, self._by_case.get(key))

    def mentions(self, text: str) -> bool:
        """Whether the text means a seat, even one that this table does not have."""
        return text in words.SEATS or text in words.RELATIVE_SEATS or self.named(text) is not None

    def seat(self, text: str) -> int:
        seat = self.find(text)
        if seat is None:
            raise self.no_such_seat(text)
        return seat

    def no_such_seat(self, text: str) -> BadInputError:
        if self.mentions(text):
            key = "not-in-1v1" if self.mode == "1v1" else "which-opponent"
            return mistake(key, text=quote(text))
        spellings = [*words.SEATS.spellings, *words.RELATIVE_SEATS.spellings, *self._names]
        advice = hint(text, spellings, [*self.ids, *self._names])
        return mistake("unknown-seat", text=quote(text), hint=advice)

    def team(self, text: str) -> int:
        """A team, by its own name or by that of either player."""
        ids = TEAM_IDS[self.mode]
        if (seat := self.find(text)) is not None:
            return team_index(seat)
        if (team_id := words.TEAMS.get(text)) in ids:
            return ids.index(team_id)
        if (offset := words.RELATIVE_TEAMS.get(text)) is not None:
            return team_index(self._me + offset)
        if self.mode == "1v1" and (team_id or self.mentions(text)):
            raise mistake("not-in-1v1", text=quote(text))
        advice = hint(text, [*ids, *self.ids, *self._names], ids)
        raise mistake("unknown-team", text=quote(text), hint=advice)
