"""Players and teams as values for templates."""

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.declension import declined
from cardsdb.base.language import Noun
from referee.engine.table import CHANCE, Table

_WORDS = Catalogue("referee", "seats")


class Relation(str):
    """In place of a name: who this is to the player who asks, such as `you` or `left`."""


class Player(NamedTuple):
    id: str  # a seat's id, or `chance`
    name: str | None = None
    gender: str | None = None

    @property
    def is_asker(self) -> bool:
        return isinstance(self.name, Relation) and self.name == "you"

    def noun(self, lang: str) -> Noun:
        if isinstance(self.name, Relation):
            return _WORDS.noun(lang, f"as.{self.name}")
        return declined(self.name, lang, self.gender) if self.name else _WORDS.noun(lang, self.id)


class Team(NamedTuple):
    players: tuple[Player, ...]

    def noun(self, lang: str) -> Noun:
        """Always singular: `North–South`, or the one player."""
        if len(self.players) == 1:
            return self.players[0].noun(lang)
        if related := {one.name for one in self.players if isinstance(one.name, Relation)}:
            return _WORDS.noun(lang, "as.us" if related & {"you", "partner"} else "as.them")
        return _WORDS.noun(lang, "team", first=self.players[0], second=self.players[1])


def player(table: Table, seat: int) -> Player:
    if seat == CHANCE:
        return Player("chance")
    return Player(table.seat_ids[seat], table.areas[seat].name, table.areas[seat].gender)


def team(table: Table, index: int) -> Team:
    return Team(tuple(player(table, seat) for seat in range(index, len(table.areas), 2)))
