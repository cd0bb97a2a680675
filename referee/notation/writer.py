"""A table as complete data for programs, and as a tidy file for people."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any

from cardsdb.model import UNKNOWN, Card
from referee.engine.table import Area, Default, InPlay, Table
from referee.notation.defaults import EMPTY_UNLESS_STATED
from referee.notation.limits import FORMAT
from referee.notation.move_wording import move_text
from referee.rulebook.readings import READINGS

_LINE_WIDTH = 100
_NOT_TEXT_IN_YAML = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")


def table_data(table: Table) -> dict[str, Any]:
    """The table with nothing left out."""
    data: dict[str, Any] = {
        "format": FORMAT,
        "mode": table.mode,
        "life": dict(zip(table.team_ids, table.life, strict=True)),
        "turn": None if table.turn is None else table.seat_ids[table.turn],
        "out": [table.seat_ids[seat] for seat in sorted(table.out)],
        "winner": None if table.winner is None else table.team_ids[table.winner],
        "readings": {name: table.readings.get(name, both[0]) for name, both in READINGS.items()},
        "starting_mindbugs": table.starting_mindbugs,
        "unused": _names(table.unused),
    }
    if table.harvested:
        data["harvested"] = _names(table.harvested)
    for seat_id, area in zip(table.seat_ids, table.areas, strict=True):
        data[seat_id] = _area_data(area, table)
    if table.moves:
        data["moves"] = [move_text(move, table) for move in table.moves]
    return data


def _area_data(area: Area, table: Table) -> dict[str, Any]:
    player = {"name": area.name, "gender": area.gender}
    return {key: stated for key, stated in player.items() if stated} | {
        "creatures": [_creature_data(creature, table) for creature in area.creatures],
        "hand": _names(area.hand),
        "deck": _names(area.deck),
        "discard": _names(area.discard),
        "mindbugs": area.mindbugs,
    }


def _creature_data(creature: InPlay, table: Table) -> str | dict[str, Any]:
    aside: dict[str, list[str]] = {}
    for seat, card in creature.aside:
        aside.setdefault(table.seat_ids[seat], []).append(card.name)
    carried: dict[str, Any] = {
        "boost": _names(creature.boost),
        "side": creature.side,
        "aside": aside,
    }
    carried = {key: value for key, value in carried.items() if value}
    if creature.octonite is not None:
        carried["octonite"] = creature.octonite
    if carried:
        return {"card": creature.card.name, "exhausted": creature.exhausted, **carried}
    return creature.card.name + (" (exhausted)" if creature.exhausted else "")


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def table_yaml(table: Table) -> str:
    """Leaves out what was left out. A creature that was only assumed to be in play is written."""
    text = _entries(_stated_data(table), "")
    corrections = (_entries(_correction_data(one), "    ") for one in table.corrections)
    listed = "".join(f"  - {entries.lstrip()}" for entries in corrections if entries)
    return f"{text}corrections:\n{listed}" if listed else text


def _correction_data(correction: Table) -> dict[str, Any]:
    areas = tuple(
        area._replace(
            name=None,
            gender=None,
            creatures=() if Default("area", seat) in correction.defaults else area.creatures,
        )
        for seat, area in enumerate(correction.areas)
    )
    data = _stated_data(correction._replace(areas=areas))
    del data["format"], data["mode"]
    stated = (key for key in EMPTY_UNLESS_STATED if Default(key) not in correction.defaults)
    return {key: [] for key in stated if key not in data} | data


def without_defaults(table: Table) -> dict[str, Any]:
    """What was left out stays out, so that it stays an assumption."""
    data = table_data(table)
    data["readings"] = dict(table.readings)
    for index, team_id in enumerate(table.team_ids):
        if Default("life", index) in table.defaults:
            del data["life"][team_id]
    for seat, seat_id in enumerate(table.seat_ids):
        area = data[seat_id]
        if not area["creatures"] and Default("area", seat) in table.defaults:
            del area["creatures"]
        data[seat_id] = {k: v for k, v in area.items() if Default(k, seat) not in table.defaults}
    return {key: value for key, value in data.items() if Default(key) not in table.defaults}


def _stated_data(table: Table) -> dict[str, Any]:
    """In the shortest spelling."""
    data = without_defaults(table)
    for seat_id in table.seat_ids:
        area = {key: _counted(value) for key, value in data[seat_id].items()}
        data[seat_id] = area["creatures"] or area if list(area) == ["creatures"] else area
    return {key: _counted(value) for key, value in data.items() if value or key == "unused"}


def _counted(value: Any) -> Any:
    only_unknown = isinstance(value, list) and value and all(name == UNKNOWN.name for name in value)
    return len(value) if only_unknown else value


def _entries(data: dict[str, Any], indent: str) -> str:
    return "".join(_entry(key, value, indent) for key, value in data.items())


def _entry(key: str, value: Any, indent: str) -> str:
    line = f"{indent}{key}: {_inline(value)}\n"
    if isinstance(value, dict) and key != "life":
        return f"{indent}{key}:\n{_entries(value, indent + '  ')}"
    if isinstance(value, list) and (key == "moves" or len(line) > _LINE_WIDTH):
        items = (f"{indent}  - {_inline(item, in_brackets=False)}\n" for item in value)
        return f"{indent}{key}:\n{''.join(items)}"
    return line


def _inline(value: Any, *, in_brackets: bool = True) -> str:
    """By hand, since a YAML dumper cannot mix block and inline lists as people do."""
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, str) and _needs_no_quotes(value, in_brackets):
        return value
    return json.dumps(value, ensure_ascii=False)


def _needs_no_quotes(text: str, in_brackets: bool) -> bool:
    plain = re.fullmatch(r"(?:[^\W\d_]|[12]v)[\w .,'\"()-]*", text)
    return (
        bool(plain) and not (in_brackets and "," in text) and text.lower() not in _NOT_TEXT_IN_YAML
    )
