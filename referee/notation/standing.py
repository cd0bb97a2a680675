"""Reading how the game stands: life, whose turn it is, who is out and who has won."""

from __future__ import annotations

from collections.abc import Mapping

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar, is_empty, number_in
from referee.engine.table import STARTING_LIFE, Default, Table
from referee.notation import vocabulary as words
from referee.notation.fields import Findings, entries, given_twice, number, text_of, two_numbers
from referee.notation.limits import MAX_NUMBER
from referee.notation.mentions import split_list
from referee.notation.mistakes import mistake
from referee.notation.seat_lookup import Seating
from referee.notation.seats import team


def beaten(table: Table) -> list[int]:
    """The teams that have no life or no player left."""
    return [one for one in (0, 1) if table.life[one] == 0 or table.out >= {one, one + 2}]


class StandingReader:
    def __init__(self, seating: Seating, findings: Findings) -> None:
        self._seating = seating
        self._findings = findings

    def read(self, table: Table, values: Mapping[str, Node]) -> Table:
        life = self._life(values["life"]) if "life" in values else {}
        defaults = {Default("life", index) for index in (0, 1) if index not in life}
        table = table._replace(
            life=(life.get(0, STARTING_LIFE), life.get(1, STARTING_LIFE)),
            out=self._out(values["out"]) if "out" in values else frozenset(),
        )
        winner = self._winner(table, values)
        turn = None
        if "turn" in values:
            with self._findings.at(values["turn"]):
                turn = self._seating.seat(text_of(values["turn"]))
        elif winner is None:
            defaults.add(Default("turn"))
        turn = turn if winner is None else None
        return table._replace(winner=winner, turn=turn, defaults=table.defaults | defaults)

    def _life(self, node: Node) -> dict[int, int]:
        if isinstance(node, MapNode):
            return self._life_by_team(node)
        with self._findings.at(node):
            both = node.items if isinstance(node, ListNode) else (node, node)
            if isinstance(node, Scalar) and number_in(node) is None:
                both = tuple(map(Scalar, two_numbers(node.text))) or both
            if len(both) != 2:
                raise mistake("expected-life")
            return {index: number(life, "life", 0, MAX_NUMBER) for index, life in enumerate(both)}
        return {}

    def _life_by_team(self, node: MapNode) -> dict[int, int]:
        life: dict[int, int] = {}
        keys: dict[int, Scalar] = {}
        for key, value in node.pairs:
            with self._findings.at(key):
                index = self._seating.team(key.text)
                if is_empty(value):
                    continue
                amount = number(value, "life", 0, MAX_NUMBER)
                if index in life:
                    self._check_partners(keys[index], key, agree=life[index] == amount)
                life[index], keys[index] = amount, key
        return life

    def _check_partners(self, first: Scalar, second: Scalar, *, agree: bool) -> None:
        if self._seating.find(first.text) == self._seating.find(second.text):
            raise given_twice(first, second)
        if not agree:
            raise mistake("shared-life")

    def _out(self, node: Node) -> frozenset[int]:
        seats = set()
        for entry in entries(node):
            with self._findings.at(entry):
                text = text_of(entry)
                whole = self._seating.find(text) is not None
                if text in words.NOTHING and not whole:
                    continue
                if self._seating.mode == "1v1":
                    raise mistake("out-in-1v1")
                names = [text] if whole else map(str.strip, split_list(text)[::2])
                seats |= {self._seating.seat(name) for name in set(names) if name}
        return frozenset(seats)

    def _winner(self, table: Table, values: Mapping[str, Node]) -> int | None:
        """The stated winner, or else the team whose opponents have plainly lost."""
        lost = beaten(table)
        if len(lost) == 2:
            self._findings.note(values.get("life") or values["out"], mistake("both-lost"))
        if "winner" in values:
            with self._findings.at(values["winner"]):
                text = text_of(values["winner"])
                if text not in words.NOTHING or self._seating.mentions(text):
                    winner = self._seating.team(text)
                    if lost == [winner]:
                        raise mistake("winner-lost", team=team(table, winner))
                    return winner
        return 1 - lost[0] if lost else None
