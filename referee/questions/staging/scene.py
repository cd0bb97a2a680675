"""A table and its moves while they are being put together."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from cardsdb.model import UNKNOWN, Card
from referee.engine.table import Answer, Area, Default, InPlay, Move, Ref, Table
from referee.notation.defaults import with_defaults
from referee.questions.happenings import Pattern
from referee.questions.query import UnclearError
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.phrases import Phrase
from referee.rulebook.teams import team_index

TURN_ACTIONS = (Answer.PLAY, Answer.ATTACK, Answer.USE)


@dataclass(eq=False)
class Piece:
    card: Card
    seat: int | None = None  # where it is before the first move
    zone: str = "creatures"  # `played` is the hand, and `absent` is nowhere
    exhausted: bool = False
    boost: int = 0
    tokens: int | None = None
    traits: Traits | None = None  # what is known of it, if the card is a stand-in
    placed: bool = False  # it was said to be where it is
    prop: bool = False  # nobody spoke of it
    unowned: bool = False  # nobody said whose it is
    taker: int | None = None  # who has it after the moves, if it changes hands
    original: InPlay | None = None  # as it is on the table that the scene began with

    @property
    def holder(self) -> int | None:
        return self.seat if self.taker is None else self.taker

    def turn_into(self, card: Card) -> None:
        """A prop turns out to be a card that was named."""
        self.card, self.traits, self.prop = card, None, False

    @property
    def ref(self) -> Ref:
        return Ref(self.card, self.holder)


class Deed(NamedTuple):
    kind: Answer
    seat: int
    pieces: tuple[Piece, ...] = ()
    value: int | None = None
    asked: bool = False  # the question is whether it is allowed
    made: Move | None = None  # at a real table, before the question
    unsaid: bool = False  # it only brings about what was said to happen

    @property
    def move(self) -> Move:
        if self.made:
            return self.made
        picked = self.kind in (Answer.HUNT, Answer.CARDS)
        refs = tuple(Ref(one.card, one.seat if picked else None) for one in self.pieces)
        return Move(self.seat, self.kind, refs, self.value)


@dataclass
class Scene:
    base: Table
    me: int = 0
    pieces: list[Piece] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    past: list[Move] = field(default_factory=list)  # what was done before those, and is over
    stocks: dict[tuple[str, int], int] = field(default_factory=dict)  # by zone or `life`, and seat
    names: dict[str, int] = field(default_factory=dict)
    out: set[int] = field(default_factory=set)
    turn: int | None = None
    boxes: int = 2  # copies of the base game, on which the number of Mindbugs depends
    described: set[int] = field(default_factory=set)  # seats whose creatures have been told
    given: list[Pattern] = field(default_factory=list)  # what is said to happen
    told: list[tuple[str, int]] = field(default_factory=list)  # the stocks that the asker gave
    denied: list[tuple[int, Phrase]] = field(default_factory=list)  # by seat, what it has none of
    is_narrowed: bool = False  # some stand-in was not tried in all its forms
    by_compass: bool = False  # the asker calls the seats north, east, south and west
    is_real: bool = False  # the base is a game that is being played

    def __post_init__(self) -> None:
        for seat, area in enumerate(self.base.areas):
            self.names |= {area.name: seat} if area.name else {}
            self.described |= set() if Default("area", seat) in self.base.defaults else {seat}
            self.pieces += (
                Piece(one.card, seat, exhausted=one.exhausted, placed=True, original=one)
                for one in area.creatures
            )
            for zone in ("hand", "discard"):
                cards = (card for card in getattr(area, zone) if card is not UNKNOWN)
                self.pieces += (
                    Piece(card, seat, zone, placed=True, original=InPlay(card)) for card in cards
                )
        for move in self.base.moves:
            self._follow(move)

    def _follow(self, move: Move) -> None:
        pieces = [self.piece_of(ref, move.seat) for ref in move.refs]
        if move.kind is Answer.PLAY:
            card = move.refs[0].card
            pieces = [Piece(card, move.seat, "played", placed=True, original=InPlay(card))]
            self.pieces += pieces
        if move.kind is Answer.MINDBUG and (played := self.last(Answer.PLAY)):
            played.pieces[0].taker = move.seat
        self.deeds.append(Deed(move.kind, move.seat, tuple(pieces), made=move))

    @property
    def is_made_up(self) -> bool:
        """Whether it has a stand-in or a number that nobody gave, or has lost a real creature.

        A card that somebody plays, and that was not described, may be any card.
        """
        kept = sum(one.zone == "creatures" for one in self.pieces if one.original)
        return (
            any(one.traits and not (one.prop and one.zone == "played") for one in self.pieces)
            or kept < sum(len(area.creatures) for area in self.base.areas)
            or not self.stocks.keys() <= set(self.told)
        )

    @property
    def seats(self) -> range:
        return range(len(self.base.areas))

    def step(self, seat: int, steps: int) -> int:
        return (seat + steps) % len(self.seats)

    def team(self, seat: int) -> tuple[int, ...]:
        return tuple(self.step(seat, steps) for steps in self.seats[::2])

    def opponents(self, seat: int) -> tuple[int, ...]:
        """The one on the left first, and of those who are still in."""
        both = self.team(self.step(seat, 1))
        return tuple(one for one in both if one not in self.out | self.base.out) or both

    def at(self, seat: int, zone: str = "creatures") -> list[Piece]:
        return [one for one in self.pieces if one.holder == seat and one.zone == zone]

    @property
    def is_empty(self) -> bool:
        return not (self.deeds or self.pieces or self.stocks or self.out or self.described)

    @property
    def moved(self) -> list[Piece]:
        return [piece for deed in self.deeds for piece in deed.pieces]

    @property
    def fallen(self) -> list[Piece]:
        """Those that are said to be defeated, though Tough may save one."""
        cards = {one.card for one in self.given if "defeat" in one.what}
        return [one for one in self.pieces if one.card in cards]

    @property
    def is_general(self) -> bool:
        """Whether it has only stand-ins."""
        return all(piece.traits for piece in self.pieces)

    def name_at(self, seat: int) -> str | None:
        return next((name for name, place in self.names.items() if place == seat), None)

    def piece_of(self, ref: Ref, chooser: int) -> Piece:
        seat = chooser if ref.seat is None else ref.seat
        fitting = (one for one in self.pieces if one.card is ref.card and one.holder == seat)
        return next(fitting, Piece(ref.card, seat))

    def stock(self, what: str, seat: int, number: int, *, told: bool = False) -> None:
        key = what, team_index(seat) if what == "life" else seat
        self.stocks[key] = number
        self.told += [key] if told and key not in self.told else []

    def lend_mindbugs(self, seat: int, number: int) -> None:
        """The question takes them for granted, unless it is known how many there are."""
        if not self.is_real or Default("mindbugs", seat) in self.base.defaults:
            self.stocks.setdefault(("mindbugs", seat), number)

    def last(self, *kinds: Answer) -> Deed | None:
        """The last deed of these kinds, since the last turn action began."""
        for deed in reversed(self.deeds):
            if deed.kind in kinds:
                return deed
            if deed.kind in TURN_ACTIONS:
                break
        return None

    def moves_of(self, piece: Piece) -> set[Answer]:
        return {deed.kind for deed in self.deeds if piece in deed.pieces}

    def do(
        self, kind: Answer, seat: int, *pieces: Piece, value: int | None = None, asked: bool = False
    ) -> None:
        self.deeds.append(Deed(kind, seat, pieces, value, asked))

    @contextmanager
    def behind_the_scenes(self) -> Iterator[None]:
        start = len(self.deeds)
        yield
        self.deeds[start:] = [deed._replace(unsaid=True) for deed in self.deeds[start:]]

    def ask_of_the_told_move(self) -> None:
        """In "I block with it. Can it block?" there is one block."""
        *told, last = self.deeds or [Deed(Answer.PASS, 0)]
        if last.asked and last.pieces and (same := last._replace(asked=False)) in told:
            first = told.index(same)
            if last.kind is Answer.ATTACK and self.given and not same.unsaid:
                raise UnclearError  # that attack is over, so it asks about another
            self.deeds = [*told[:first], *(one._replace(asked=True) for one in told[first:])]

    def next_to_act(self) -> int | None:
        action = self.last(*TURN_ACTIONS)
        if action is None or self.last(Answer.MINDBUG):
            return action and action.seat
        following = (self.step(action.seat, steps + 1) for steps in self.seats)
        return next(seat for seat in following if seat not in self.out | self.base.out)

    def settle(self) -> None:
        """The moves so far were made some time ago: only what they did to creatures remains."""
        self.past += (deed.move for deed in self.deeds)
        for seat in (one.seat for one in self.deeds if one.kind is Answer.MINDBUG):
            self.stocks["mindbugs", seat] = max(
                self.stocks.get(("mindbugs", seat), self.boxes) - 1, 0
            )
        fallen = self.fallen
        for piece in fallen:
            if "tough" in piece.card.keywords and not piece.exhausted:
                piece.exhausted = True
            else:
                piece.zone, piece.exhausted = "discard", False
        for piece in self.pieces:
            if piece.zone == "played" or piece.taker is not None:
                piece.seat, piece.taker = piece.holder, None
                if piece.zone == "played" or piece not in fallen:
                    piece.zone = "creatures"
        self.deeds.clear()
        self.given.clear()

    def table(self) -> Table:
        base = self.base
        stated = {Default(what, seat) for what, seat in self.stocks}
        stated |= {Default("area", seat) for seat in self.described}
        assumed = set()
        for piece in (one for one in self.pieces if one.original is None):
            if piece.zone in ("hand", "discard"):
                stated.add(Default(piece.zone, piece.seat))
            elif piece.zone == "creatures" and (piece.traits or not piece.placed):
                assumed.add(Default("creatures", piece.seat, piece.card))
        first, second = (self.stocks.get(("life", team), base.life[team]) for team in (0, 1))
        table = base._replace(
            areas=tuple(map(self._area, self.seats)),
            life=(first, second),
            out=base.out | self.out,
            turn=base.turn if self.turn is None else self.turn,
            moves=tuple(deed.move for deed in self.deeds),
            defaults=base.defaults - stated - {Default("turn" if self.turn is not None else "")}
            | assumed,
        )
        return with_defaults(table)

    def _area(self, seat: int) -> Area:
        area = self.base.areas[seat]
        own = [one for one in self.pieces if one.seat == seat]
        piles = {}
        for zone in ("hand", "deck", "discard"):
            named = [one.card for one in own if one.zone == zone and one.original is None]
            known = () if Default(zone, seat) in self.base.defaults else getattr(area, zone)
            if (zone, seat) in self.stocks:
                known = (UNKNOWN,) * max(self.stocks[zone, seat] - len(named), 0)
            elif zone == "hand" and named:
                named += (one.card for one in own if one.zone == "played")
            piles[zone] = (*named, *known)
        is_out = seat in self.out
        return Area(
            self.name_at(seat),
            tuple(_in_play(one) for one in own if one.zone == "creatures" and not is_out),
            () if is_out else piles["hand"],
            piles["deck"],
            piles["discard"],
            self.stocks.get(("mindbugs", seat), area.mindbugs),
            area.gender,
        )


def _in_play(piece: Piece) -> InPlay:
    creature = piece.original or InPlay(piece.card, boost=(UNKNOWN,) * piece.boost)
    sides = piece.card.sides if piece.exhausted and not creature.side else ()
    creature = creature if piece.tokens is None else creature._replace(octonite=piece.tokens)
    return creature._replace(
        exhausted=piece.exhausted, side=sides[0].keyword if sides else creature.side
    )


def pieces_in(part: object) -> list[Piece]:
    """Of a query's subject, or one of its parts."""
    return [one for one in (part if isinstance(part, list) else [part]) if isinstance(one, Piece)]
