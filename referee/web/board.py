"""A table as the page edits it, and as the page draws it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardsdb.base.language import capitalised
from referee.engine.journal import seen
from referee.engine.pieces import Creature
from referee.engine.reasons import all_about
from referee.engine.state import Game
from referee.engine.table import Default, Table
from referee.explain.sentences.wording import Wording
from referee.notation.writer import table_data
from referee.web.marks import Mark, placed

Data = dict[str, Any]
Offers = Callable[[Creature], list[Data]]


def table_form(table: Table) -> Data:
    """A table file in one spelling. What was left out stays out, so that it stays an assumption."""
    data = table_data(table)
    data["readings"] = dict(table.readings)
    for index, team_id in enumerate(table.team_ids):
        if Default("life", index) in table.defaults:
            del data["life"][team_id]
    for seat, seat_id in enumerate(table.seat_ids):
        area = data[seat_id]
        area["creatures"] = [
            {"card": one.card.name, "exhausted": one.exhausted}
            if isinstance(written, str)
            else written
            for one, written in zip(table.areas[seat].creatures, area["creatures"], strict=True)
        ]
        if not area["creatures"] and Default("area", seat) in table.defaults:
            del area["creatures"]
        data[seat_id] = {k: v for k, v in area.items() if Default(k, seat) not in table.defaults}
    return {k: v for k, v in data.items() if Default(k) not in table.defaults and v is not None}


def board_data(game: Game, by: Wording, marks: Sequence[Mark], offers: Offers) -> Data:
    """`table` has nothing left out. `creatures` adds what the rules make of each one in it."""
    position = game.position()
    table = table_form(position._replace(defaults=frozenset()))
    present, gone = placed(marks, [seen(game, one) for one in game.creatures()])

    def creature(one: Creature) -> Data:
        now = seen(game, one)
        reasons = {
            (capitalised(by.sentence(why)), by.cited(why.rule)): None
            for why in all_about(game, one)
        }
        return {
            "power": now.power,
            "keywords": sorted(now.keywords),
            "because": [{"text": text, "rule": rule} for text, rule in reasons],
            "mark": present.get(one.number),
            "offers": offers(one),
        }

    seats = zip(position.seat_ids, game.players, strict=True)
    return {
        "table": table,
        "creatures": {seat: list(map(creature, player.creatures)) for seat, player in seats},
        "gone": [
            {"seat": position.seat_ids[one.seat], "card": one.card.name, "mark": kind}
            for one, kind, _ in gone
        ],
    }
