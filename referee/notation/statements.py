"""A table from short statements, such as the options of `referee ask`.

They are turned into the nodes of a table file, so that one reader judges both. Each node's
`column` is the number of the statement or move that it came from.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar, number_in
from cardsdb.base.problems import BadInputError, Problem, mistake_in
from cardsdb.library import Library
from cardsdb.model import PILES
from referee.engine.table import Table
from referee.notation import vocabulary as words
from referee.notation.fields import two_numbers
from referee.notation.limits import MAX_NAME_LENGTH, MAX_PROBLEMS
from referee.notation.mentions import CardFinder, split_list
from referee.notation.mistakes import quote
from referee.notation.moves import MoveReader
from referee.notation.narration import split_moves
from referee.notation.reader import table_from_data
from referee.notation.seat_lookup import Seating

WORDS = Catalogue("referee", "statements")
_mistake = partial(mistake_in, WORDS)
MAX_CHARACTERS = 20_000  # in all statements and moves together
_FLAGS = {"north": "-N", "east": "-E", "south": "-S", "west": "-W", "readings": "--reading"}
_EXAMPLES = {
    "life": "north-south=2",
    "mindbugs": "east=1",
    "name": "north=Anna",
    "gender": "north=f",
}


# The options that describe a table, each with the form of its value.
OPTIONS = {
    **dict.fromkeys(("north", "east", "south", "west"), "CARDS"),
    **dict.fromkeys(("life", "mindbugs"), "[SEAT=]N"),
    **dict.fromkeys(("hand", "deck", "discard"), "SEAT=CARDS"),
    **dict.fromkeys(("out", "turn"), "SEAT"),
    "mode": "2v2|1v1",
    "name": "SEAT=NAME",
    "gender": "SEAT=m|f",
    "me": "SEAT",
    "unused": "CARDS",
    "harvested": "CARDS",
    "starting_mindbugs": "1|2",
    "winner": "SEAT",
}


class Statement(NamedTuple):
    key: str  # a seat's id (its creatures), `me`, or a key of the table file or of a seat in it
    text: str
    label: str = ""  # what an error calls it


def flag(key: str) -> str:
    return _FLAGS.get(key, f"--{key.replace('_', '-')}")


def table_from_statements(
    statements: Sequence[Statement], moves: Sequence[str], library: Library
) -> Table:
    """Lists of one kind add up, and two different values are an error."""
    if sum(len(one.text) for one in statements) + sum(map(len, moves)) > MAX_CHARACTERS:
        raise _mistake("too-long", limit=MAX_CHARACTERS)
    statements, moves = _with_seats_among_moves(statements, moves)
    description = _Description(statements, library)
    reader = MoveReader(CardFinder(library, description.seating))
    told = split_moves(moves, reader, description.out())
    problems = description.problems
    try:
        table = table_from_data(
            description.node(told),
            library,
            me=description.me,
            partial_names=True,
            assume_in_play=True,
        )
        if not problems:
            return table
    except BadInputError as error:
        problems += error.problems
    problems.sort(key=lambda problem: problem.column or len(statements) + len(told) + 1)
    placed = {_placed(one, statements).text("en"): one for one in problems[: MAX_PROBLEMS + 1]}
    raise BadInputError(*(Problem(_placed(one, statements)) for one in placed.values()))


def _with_seats_among_moves(
    statements: Sequence[Statement], arguments: Sequence[str]
) -> tuple[list[Statement], list[str]]:
    """An argument such as `east: X, Y` is no move, but that seat's creatures."""
    stated, moves = list(statements), []
    for argument in arguments:
        found = re.fullmatch(r"(\w+) ?[:=] ?(\w+)(.*)", argument)
        seat_id = words.SEATS.get(found[1]) if found else None
        if found and seat_id and not _starts_with_verb(found[2] + found[3]):
            stated.append(Statement(seat_id, found[2] + found[3], found[1]))
        else:
            moves.append(argument)
    return stated, moves


def _starts_with_verb(text: str) -> bool:
    starts = (" ".join(text.split()[:size]) for size in (1, 2, 3))
    return any(start in words.VERBS or start in words.BARE_VERBS for start in starts)


def _placed(problem: Problem, statements: Sequence[Statement]) -> Message:
    if problem.column is None:
        return problem.message
    if problem.column > len(statements):
        return WORDS.message("in-move", n=problem.column - len(statements), cause=problem.message)
    label = statements[problem.column - 1].label
    return WORDS.message("in", place=label, cause=problem.message) if label else problem.message


class _Description:
    def __init__(self, statements: Sequence[Statement], library: Library) -> None:
        self.problems: list[Problem] = []
        self.me = "north"
        self.seating = Seating("2v2")
        self._library = library
        self._count = len(statements)
        self._values: dict[tuple[str, str], Scalar] = {}  # by key, and by the seat or team
        self._for_all: dict[str, Scalar] = {}
        early = ("mode", "name", "me")  # the rest is read in the light of these
        for stage in (*early, None):
            for place, statement in enumerate(statements, 1):
                if statement.key == stage or (stage is None and statement.key not in early):
                    with self._at(place):
                        self._read(statement.key, Scalar(statement.text.strip(), True, None, place))
            self._seat_players()

    @contextlib.contextmanager
    def _at(self, place: int | None) -> Iterator[None]:
        try:
            yield
        except BadInputError as error:
            self.problems += (Problem(one.message, column=place) for one in error.problems)

    def _text(self, key: str, whose: str = "") -> str:
        return self._values.get((key, whose), Scalar("")).text

    def _seat_players(self) -> None:
        mode = words.MODES.get(self._text("mode")) or "2v2"
        names = [self._text("name", seat)[:MAX_NAME_LENGTH] for seat in Seating(mode).ids]
        if me := self._values.pop(("me", ""), None):
            with self._at(me.column):
                self.me = self.seating.ids[self.seating.seat(me.text)]
        self.seating = Seating(mode, names, self.me)

    def _read(self, key: str, value: Scalar) -> None:
        if key in words.SEATS:
            self._put("creatures", self._seat(key), value._replace(text=value.text or "none"))
        elif key == "readings":
            for question, reading in re.findall(
                r"([^\s,=:]+)(?:\s*[=: ]\s*([^\s,]+))?", value.text
            ):
                self._put(key, question, value._replace(text=reading or "?"))
        elif key == "life" and (both := two_numbers(value.text)):
            for team, life in enumerate(both):
                self._put(key, self.seating.ids[team], value._replace(text=life))
        elif key in (*PILES, *_EXAMPLES):
            self._read_by_seat(key, value)
        else:
            self._put(key, "", value)

    def _read_by_seat(self, key: str, value: Scalar) -> None:
        for whose, text in self._assignments(key, value.text):
            part = value._replace(text=text or ("0" if key in PILES else ""))
            if key == "life" and whose and part.text:
                self._put(key, self.seating.ids[self.seating.team(whose)], part)
            elif whose and part.text:
                self._put(key, self._seat(whose), part)
            elif key != "name" and (number_in(part) is not None or text in words.NOTHING):
                self._put_for_all(key, part if number_in(part) else part._replace(text="0"))
            elif key in PILES:
                self._put(key, self.me, part)
            else:
                raise _mistake("whose", text=quote(value.text), example=_EXAMPLES[key])

    def _assignments(self, key: str, text: str) -> list[tuple[str, str]]:
        """`east=1, west: 2` as pairs. Where nobody is named, the first of the pair is empty."""
        if key == "name" and (quoted := re.fullmatch(r'(\w+)="(.*)"', text)):
            return [(quoted[1], quoted[2])]
        first, *others = re.split("[=:]", text)
        if not others:
            whose, _, rest = text.partition(" ")
            named = self._is_someone(whose) and not self._library.get(split_list(text)[0])
            return [(whose, rest)] if named else [("", text)]
        pairs, whose = [], first
        for between in others[:-1]:
            separator = next((sign for sign in ";," if sign in between), " ")
            rest, _, following = between.strip().rpartition(separator)
            pairs.append((whose.strip(), rest.strip()))
            whose = following
        return [*pairs, (whose.strip(), others[-1].strip())]

    def _is_someone(self, text: str) -> bool:
        return self.seating.mentions(text) or text in words.TEAMS or text in words.RELATIVE_TEAMS

    def _seat(self, text: str) -> str:
        return self.seating.ids[self.seating.seat(text)]

    def _put(self, key: str, whose: str, value: Scalar) -> None:
        old = self._values.get((key, whose))
        if old is not None:
            if key in ("creatures", "out", "unused", "harvested", *PILES):
                lists = (_as_list(old), _as_list(value))
                value = value._replace(text=", ".join(filter(None, lists)) or "none")
            elif old.text != value.text:
                raise _mistake("two-values", first=quote(old.text), second=quote(value.text))
        self._values[key, whose] = value

    def _put_for_all(self, key: str, value: Scalar) -> None:
        old = self._for_all.get(key, value)
        if old.text != value.text:
            raise _mistake("two-values", first=quote(old.text), second=quote(value.text))
        self._for_all[key] = value

    def node(self, moves: Sequence[str]) -> MapNode:
        top: dict[str, Node] = {}
        nested: dict[str, list[tuple[Scalar, Node]]] = {}
        for (key, whose), value in (self._shared_out() | self._values).items():
            outer, inner = (key, whose) if key in ("life", "readings") else (whose, key)
            if whose:
                nested.setdefault(outer, []).append((value._replace(text=inner), value))
            else:
                top[key] = value
        top |= {key: MapNode(tuple(pairs)) for key, pairs in nested.items()}
        numbered = enumerate(moves, self._count + 1)
        top["moves"] = ListNode(tuple(Scalar(move, True, None, n) for n, move in numbered))
        return MapNode(tuple((Scalar(key), value) for key, value in top.items()))

    def out(self) -> set[int | None]:
        return {self.seating.find(name.strip()) for name in split_list(self._text("out"))[::2]}

    def _shared_out(self) -> dict[tuple[str, str], Scalar]:
        """A bare number is everyone's, but a player who is out holds no cards."""
        out = self.out()
        return {
            (key, seat_id): value
            for key, value in self._for_all.items()
            for seat, seat_id in enumerate(self.seating.ids[: 2 if key == "life" else None])
            if key != "hand" or seat not in out
        }


def _as_list(value: Scalar) -> str:
    if "," in value.text:
        return value.text
    count = number_in(value)
    if count == 0 or value.text in words.NOTHING:
        return ""
    return value.text if count is None else f"{count} unknown"
