"""A table as the page edits it, and as the page draws it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cardsdb.base.language import capitalised
from referee.engine.journal import seen
from referee.engine.pieces import Creature
from referee.engine.reasons import all_about
from referee.engine.state import Game
from referee.engine.table import Table
from referee.explain.sentences.wording import Wording
from referee.notation.writer import without_defaults
from referee.web.marks import Mark, placed

Data = dict[str, Any]
Offers = Callable[[Creature], list[Data]]


def table_form(table: Table) -> Data:
    """A table file in one spelling: each creature is a mapping."""
    data = without_defaults(table)
    for seat_id, area in zip(table.seat_ids, table.areas, strict=True):
        for place, one in enumerate(area.creatures):
            written = data[seat_id]["creatures"]
            if isinstance(written[place], str):
                written[place] = {"card": one.card.name, "exhausted": one.exhausted}
    return {key: value for key, value in data.items() if value is not None}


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
