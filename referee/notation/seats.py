"""Players and teams as values for templates."""

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun
from referee.engine.table import CHANCE, Table
from referee.notation.declension import declined

_WORDS = Catalogue("referee", "seats")


class Player(NamedTuple):
    id: str  # a seat's id, or `chance`
    name: str | None = None

    def noun(self, lang: str) -> Noun:
        if self.name is None:
            return _WORDS.noun(lang, self.id)
        return declined(self.name) if lang == "ru" else Noun(self.name)


class Team(NamedTuple):
    players: tuple[Player, ...]

    def noun(self, lang: str) -> Noun:
        """Singular in both languages: `North–South`, `команда Север–Юг`, or the one player."""
        if len(self.players) == 1:
            return self.players[0].noun(lang)
        return _WORDS.noun(lang, "team", first=self.players[0], second=self.players[1])


def player(table: Table, seat: int) -> Player:
    if seat == CHANCE:
        return Player("chance")
    return Player(table.seat_ids[seat], table.areas[seat].name)


def team(table: Table, index: int) -> Team:
    return Team(tuple(player(table, seat) for seat in range(index, len(table.areas), 2)))
