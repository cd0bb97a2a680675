"""A table from a file, from text or from plain data. All mistakes are reported together.

`me` is the seat that "I", "left" and the like start from. With `partial_names`, a unique part of
a card's name is enough. With `assume_in_play`, a creature that a move needs in play is put there,
where its seat's creatures were left out.
"""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from os import PathLike
from typing import Any, NamedTuple

from cardsdb.base.files import read_text
from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import MapNode, Node, is_empty, node_from_data, number_in
from cardsdb.base.words import Words, word_key
from cardsdb.library import Library
from referee.engine.table import STARTING_MINDBUGS, Default, Table
from referee.notation import vocabulary as words
from referee.notation.areas import AreaReader
from referee.notation.defaults import EMPTY_UNLESS_STATED, with_assumed_creatures, with_defaults
from referee.notation.fields import (
    Field,
    Findings,
    TooManyProblemsError,
    entries,
    given_twice,
    stated,
    text_of,
)
from referee.notation.limits import (
    FORMAT,
    MAX_CORRECTIONS,
    MAX_MOVES,
    MAX_NAME_LENGTH,
    MAX_PROBLEMS,
)
from referee.notation.mentions import CardFinder
from referee.notation.mistakes import mistake, quote
from referee.notation.move_list import read_moves
from referee.notation.move_wording import WORDS as MOVE_WORDS
from referee.notation.moves import MoveReader
from referee.notation.seat_lookup import Seating
from referee.notation.seats import player
from referee.notation.standing import StandingReader
from referee.rulebook.readings import READINGS

_TOP_KEYS = words.TABLE_KEYS | words.SEATS | words.RELATIVE_SEATS
_OF_THE_WHOLE_GAME = ("format", "mode", "name", "gender", "corrections")
_QUESTIONS = Words((question, question) for question in READINGS)


def read_table(path: str | PathLike[str], library: Library) -> Table:
    return parse_table(read_text(path), library, str(path))


def parse_table(text: str, library: Library, file: str | None = None) -> Table:
    # `ask` reads no YAML, so it need not load these.
    from cardsdb.base.yamlnodes import parse_with_repeats
    from referee.notation.typed_text import as_yaml

    node, repeats = parse_with_repeats(as_yaml(text), file)
    findings = Findings(file, [repeat.problem(file) for repeat in repeats[: MAX_PROBLEMS + 1]])
    return _TableReader(library, findings).read(node)


def table_from_data(
    data: Any,
    library: Library,
    file: str | None = None,
    *,
    me: str = "north",
    partial_names: bool = False,
    assume_in_play: bool = False,
) -> Table:
    """`data` is plain Python data, or a node inside another YAML file, with its lines."""
    reader = _TableReader(library, Findings(file), me, partial_names, assume_in_play)
    return reader.read(node_from_data(data))


class _TableReader(NamedTuple):
    library: Library
    findings: Findings
    me: str = "north"
    partial_names: bool = False
    assume_in_play: bool = False

    def read(self, node: Node) -> Table:
        with contextlib.suppress(TooManyProblemsError), self.findings.at(node):
            if (table := self._table(node)) is not None:
                return table
        raise self.findings.error()

    def _table(self, node: Node) -> Table | None:
        """None if there are mistakes."""
        if not isinstance(node, MapNode):
            raise mistake("expected-table")
        if self._is_newer(node):
            return None
        fields = self.findings.fields(node, _TOP_KEYS)
        values = stated(fields)
        mode = self.findings.word(values, "mode", words.MODES) or "2v2"
        seats = self._seat_values(fields, Seating(mode, me=self.me))
        names = self._names(seats, Seating(mode))
        finder = CardFinder(self.library, Seating(mode, names, self.me), self.partial_names)
        table = self._described(seats, names, values, finder)
        if "corrections" in values:
            corrections = self._corrections(values["corrections"], len(table.moves), finder)
            table = table._replace(corrections=corrections)
        if self.findings:
            return None
        if self.assume_in_play:
            undescribed = {seat for seat, given in enumerate(seats) if "creatures" not in given}
            table = with_assumed_creatures(table, undescribed - table.out)
        return with_defaults(table)

    def _described(
        self,
        seats: list[dict[str, Node]],
        names: list[str | None],
        values: Mapping[str, Node],
        finder: CardFinder,
    ) -> Table:
        reader = AreaReader(finder, self.findings)
        defaults = {Default(key) for key in ("unused", "starting_mindbugs") if key not in values}
        for seat, given in enumerate(seats):
            keys = {"hand", "deck", "discard", "mindbugs"} - given.keys()
            defaults |= {Default(key, seat) for key in keys}
            if "creatures" not in given:
                defaults.add(Default("area", seat))
        starting = self.findings.number(values, "starting_mindbugs", 1, STARTING_MINDBUGS)
        table = Table(
            finder.seating.mode,
            tuple(map(reader.area, names, seats)),
            unused=reader.pile(values["unused"], "unused") if "unused" in values else (),
            harvested=reader.harvested(values["harvested"]) if "harvested" in values else (),
            starting_mindbugs=starting or STARTING_MINDBUGS,
            defaults=frozenset(defaults),
        )
        table = StandingReader(finder.seating, self.findings).read(table, values)
        self._check_out(table, seats)
        if "readings" in values:
            table = table._replace(readings=self._readings(values["readings"]))
        if "moves" in values:
            moves = read_moves(values["moves"], MoveReader(finder, table.areas), self.findings)
            table = table._replace(moves=moves)
        return table

    def _corrections(self, node: Node, moves: int, finder: CardFinder) -> tuple[Table, ...]:
        found: list[Table] = []
        for entry in entries(node):
            if len(found) == MAX_CORRECTIONS:
                self.findings.note(entry, mistake("too-many-corrections", limit=MAX_CORRECTIONS))
                break
            with self.findings.at(entry):
                found.append(self._correction(entry, finder))
                if (moves := moves + len(found[-1].moves)) > MAX_MOVES:
                    self.findings.note(entry, mistake("too-many-moves", limit=MAX_MOVES))
                    break
        return tuple(found)

    def _correction(self, node: Node, finder: CardFinder) -> Table:
        if not isinstance(node, MapNode):
            raise mistake("expected-correction")
        fields = self.findings.fields(node, _TOP_KEYS)
        values, seats = stated(fields), self._seat_values(fields, finder.seating)
        for given in (values, *seats):
            for key in given.keys() & _OF_THE_WHOLE_GAME:
                self.findings.note(given[key], mistake("not-in-correction", name=key))
        table = self._described(seats, [None] * len(seats), values, finder)
        left_out = {Default(key) for key in EMPTY_UNLESS_STATED if key not in values}
        return table._replace(defaults=table.defaults | left_out)

    def _is_newer(self, node: MapNode) -> bool:
        """Checked before all else, since a newer format's keys would be so many more errors."""
        for key, value in node.pairs:
            if _TOP_KEYS.get(key.text) == "format" and not is_empty(value):
                version = number_in(value) or 0
                if version > FORMAT:
                    self.findings.note(value, mistake("newer-format", known=FORMAT))
                    return True
                if version < 1:
                    self.findings.note(value, mistake("bad-format", known=FORMAT))
        return False

    def _seat_values(self, fields: Mapping[str, Field], seating: Seating) -> list[dict[str, Node]]:
        described: dict[int, Field] = {}
        for name, field in fields.items():
            if name not in words.TABLE_KEYS:
                with self.findings.at(field.key):
                    seat = seating.seat(name)
                    if seat in described:
                        raise given_twice(described[seat].key, field.key)
                    described[seat] = field
        return [self._area_values(described.get(seat)) for seat in range(len(seating.ids))]

    def _area_values(self, field: Field | None) -> dict[str, Node]:
        if field is None or is_empty(field.value):
            return {}
        if isinstance(field.value, MapNode):
            return stated(self.findings.fields(field.value, words.SEAT_KEYS))
        return {"creatures": field.value}

    def _names(self, seats: list[dict[str, Node]], nameless: Seating) -> list[str | None]:
        names: list[str | None] = [None] * len(seats)
        for seat, values in enumerate(seats):
            if "name" in values:
                with self.findings.at(values["name"]):
                    name = _tidy_name(text_of(values["name"]))
                    others = [other for other in names if other]
                    names[seat] = name[: 2 * MAX_NAME_LENGTH] or None
                    _check_name(name, nameless.ids[seat], nameless.ids, others)
        return names

    def _check_out(self, table: Table, seats: list[dict[str, Node]]) -> None:
        for seat in sorted(table.out):
            area = table.areas[seat]
            if area.creatures or area.hand:
                node = seats[seat]["creatures" if area.creatures else "hand"]
                self.findings.note(node, mistake("out-with-cards", player=player(table, seat)))

    def _readings(self, node: Node) -> dict[str, str]:
        if not isinstance(node, MapNode):
            self.findings.note(node, mistake("expected-readings"))
            return {}
        values = stated(self.findings.fields(node, _QUESTIONS))
        options = {key: Words(_spellings(READINGS[key])) for key in values}
        return {key: self.findings.word(values, key, options[key]) or "" for key in values}


def _spellings(readings: tuple[str, str]) -> list[tuple[str, str]]:
    """A YAML program reads a bare `yes` as true, and writes it back so."""
    flags = [("true", "yes"), ("false", "no")] if "yes" in readings else []
    return [*((one, one) for one in readings), *flags]


def _tidy_name(text: str) -> str:
    """Without what cannot be printed, but with the joiner that some emoji need."""
    kept = (char for char in text if char.isprintable() or char.isspace() or char == "\u200d")
    return " ".join("".join(kept).split())


def _check_name(name: str, own_id: str, seat_ids: tuple[str, ...], others: list[str]) -> None:
    if len(name) > MAX_NAME_LENGTH:
        raise mistake("long-name", limit=MAX_NAME_LENGTH)
    seat_id = words.SEATS.get(name)
    if seat_id in seat_ids and seat_id != own_id:
        raise mistake("name-is-a-seat", text=quote(name), seat=seat_id)
    nothing = [word_key(MOVE_WORDS.say(lang, "nothing")) for lang in LANGUAGES]
    if name in words.CHANCE_WORDS or word_key(name) in nothing:
        raise mistake("name-is-reserved", text=quote(name))
    if word_key(name) in map(word_key, others):
        raise mistake("name-is-taken", text=quote(name))
