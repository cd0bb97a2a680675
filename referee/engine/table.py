"""A table and the moves made at it, as plain values.

A seat is an index into `Table.seat_ids`, clockwise, and its team is `seat % 2`.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, NamedTuple

from cardsdb.model import Card
from cardsdb.model.words import Keyword

SEAT_IDS = {"2v2": ("north", "east", "south", "west"), "1v1": ("north", "south")}
TEAM_IDS = {"2v2": ("north-south", "east-west"), "1v1": ("north", "south")}
CHANCE: Final = -1  # stands in the seat's place for a random pick
HAND_SIZE: Final = 5
DECK_SIZE: Final = 5  # at the start
STARTING_LIFE = 3
STARTING_MINDBUGS = 2


class InPlay(NamedTuple):
    card: Card
    exhausted: bool = False
    boost: tuple[Card, ...] = ()
    side: Keyword | None = None  # the keyword of the side that it is turned to
    aside: tuple[tuple[int, Card], ...] = ()  # the cards that it set aside, with their seats
    octonite: int | None = None  # None where it is left out

    @property
    def tokens(self) -> int:
        return self.card.octonite if self.octonite is None else self.octonite


class Area(NamedTuple):
    name: str | None = None
    creatures: tuple[InPlay, ...] = ()
    hand: tuple[Card, ...] = ()
    deck: tuple[Card, ...] = ()  # top first
    discard: tuple[Card, ...] = ()
    mindbugs: int = 0
    gender: str | None = None  # of the name, where the player has stated it


class Answer(StrEnum):
    """The kinds of move."""

    PLAY = "play"
    ATTACK = "attack"
    USE = "use"
    MINDBUG = "mindbug"
    HUNT = "hunt"
    BLOCK = "block"
    PLAYER = "player"  # north chooses east
    CARDS = "cards"  # north chooses X, Y; north chooses nothing; chance picks X
    RESOLVE = "resolve"
    ACCEPT = "accept"
    ALTERNATIVE = "alternative"  # north chooses to play
    KEYWORD = "keyword"  # north chooses sneaky
    NUMBER = "number"  # north chooses 7
    ROLL = "roll"  # chance picks 5
    PASS = "pass"


class Ref(NamedTuple):
    """A card as a move names it: `west's Bee Bear (exhausted, 2nd)`."""

    card: Card
    seat: int | None = None
    exhausted: bool | None = None
    nth: int | None = None  # from 1, among the options that the rest of the name fits


class Move(NamedTuple):
    seat: int
    kind: Answer
    refs: tuple[Ref, ...] = ()
    value: int | str | None = None  # a seat, an alternative's label, a keyword or a number
    line: int | None = None


class Default(NamedTuple):
    """Something that the table's description left out, and that was filled in."""

    key: str  # a key of the table file, or `area` for a play area that is taken to be empty
    seat: int | None = None  # for `life`, the team
    card: Card | None = None  # for `creatures`, the one taken to be in play; for `octonite`, whose


class Table(NamedTuple):
    mode: str
    areas: tuple[Area, ...]
    life: tuple[int, int] = (STARTING_LIFE, STARTING_LIFE)
    turn: int | None = 0
    out: frozenset[int] = frozenset()
    winner: int | None = None  # a team
    readings: Mapping[str, str] = {}  # only those that were stated
    unused: tuple[Card, ...] = ()  # the shuffled pile of cards that were not dealt
    starting_mindbugs: int = STARTING_MINDBUGS
    moves: tuple[Move, ...] = ()
    defaults: frozenset[Default] = frozenset()
    corrections: "tuple[Table, ...]" = ()  # after the moves; see notation/corrections.py
    harvested: tuple[Card, ...] = ()  # those whose Harvest has laid a ban on this turn

    @property
    def seat_ids(self) -> tuple[str, ...]:
        return SEAT_IDS[self.mode]

    @property
    def team_ids(self) -> tuple[str, ...]:
        return TEAM_IDS[self.mode]
