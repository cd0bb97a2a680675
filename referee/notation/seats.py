"""Players and teams as values for templates."""

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.declension import declined
from cardsdb.base.language import Noun
from referee.engine.table import CHANCE, Table

_WORDS = Catalogue("referee", "seats")


class Player(NamedTuple):
    id: str  # a seat's id, or `chance`
    name: str | None = None
    gender: str | None = None

    def noun(self, lang: str) -> Noun:
        return declined(self.name, lang, self.gender) if self.name else _WORDS.noun(lang, self.id)


class Team(NamedTuple):
    players: tuple[Player, ...]

    def noun(self, lang: str) -> Noun:
        """Always singular: `North–South`, or the one player."""
        if len(self.players) == 1:
            return self.players[0].noun(lang)
        return _WORDS.noun(lang, "team", first=self.players[0], second=self.players[1])


def player(table: Table, seat: int) -> Player:
    if seat == CHANCE:
        return Player("chance")
    return Player(table.seat_ids[seat], table.areas[seat].name, table.areas[seat].gender)


def team(table: Table, index: int) -> Team:
    return Team(tuple(player(table, seat) for seat in range(index, len(table.areas), 2)))
