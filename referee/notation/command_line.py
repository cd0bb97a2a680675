"""A table as the `referee ask` command that describes it. statements.py reads it back."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardsdb.model import PILES, UNKNOWN, Card
from referee.engine.table import Default, InPlay, Table
from referee.notation.defaults import with_assumed_creatures
from referee.notation.move_wording import WORDS, move_text
from referee.notation.statements import Statement, flag


def ask_command(table: Table, lang: str = "en") -> str:
    """For a POSIX shell."""
    arguments = [move_text(move, table, lang) for move in table.moves]
    for statement in statements_of(table, lang):
        arguments += [flag(statement.key), statement.text]
    if lang != "en":
        arguments += ["--lang", lang]
    return " ".join(["referee", "ask", *map(_quoted, arguments)])


def _quoted(argument: str) -> str:
    """In double quotes where a shell leaves the text alone in them: apostrophes are common."""
    if re.fullmatch(r"[\w-][\w=:-]*", argument):
        return argument
    return shlex.quote(argument) if re.search(r'["$`\\!]', argument) else f'"{argument}"'


def statements_of(table: Table, lang: str = "en") -> list[Statement]:
    """What was left out stays out, so that the ruling lists the same assumptions."""
    seats = [WORDS.say(lang, f"seat.{seat_id}") for seat_id in table.seat_ids]
    said = [*_play_areas(table, lang), *_standing(table, seats)]
    for key in ("mindbugs", *PILES):
        values = {
            seats[seat]: str(area.mindbugs)
            if key == "mindbugs"
            else _pile(getattr(area, key), lang)
            for seat, area in enumerate(table.areas)
            if Default(key, seat) not in table.defaults
        }
        said += [(key, text) for text in _by_seat(values, len(seats))]
    if Default("unused") not in table.defaults:
        said.append(("unused", _pile(table.unused, lang)))
    if table.harvested:
        said.append(("harvested", _pile(table.harvested, lang)))
    if Default("starting_mindbugs") not in table.defaults:
        said.append(("starting_mindbugs", str(table.starting_mindbugs)))
    for seat_word, area in zip(seats, table.areas, strict=True):
        if area.name:
            name = f'"{area.name}"' if re.search('[=:"]', area.name) else area.name
            said.append(("name", f"{seat_word}={name}"))
        if area.gender:
            said.append(("gender", f"{seat_word}={area.gender}"))
    said += [("readings", f"{question}={one}") for question, one in table.readings.items()]
    return [Statement(key, text) for key, text in said]


def _play_areas(table: Table, lang: str) -> Iterator[tuple[str, str]]:
    """A seat that was left out stays out, if the moves imply exactly its creatures."""
    for seat, area in enumerate(table.areas):
        areas = (*table.areas[:seat], area._replace(creatures=()), *table.areas[seat + 1 :])
        implied = with_assumed_creatures(table._replace(areas=areas), {seat} - table.out)
        stated = Default("area", seat) not in table.defaults
        if stated or implied.areas[seat] != area or implied.defaults != table.defaults:
            texts = [_creature(creature, table, lang) for creature in area.creatures]
            yield table.seat_ids[seat], ", ".join(texts) or WORDS.say(lang, "nothing")


def _standing(table: Table, seats: Sequence[str]) -> Iterator[tuple[str, str]]:
    if table.mode != "2v2":
        yield "mode", table.mode
    teams = [team for team in (0, 1) if Default("life", team) not in table.defaults]
    if len(teams) == 2:
        yield "life", f"{table.life[0]}:{table.life[1]}"
    elif teams:
        yield "life", f"{seats[teams[0]]}={table.life[teams[0]]}"
    if table.turn is not None and Default("turn") not in table.defaults:
        yield "turn", seats[table.turn]
    if table.out:
        yield "out", ", ".join(seats[seat] for seat in sorted(table.out))
    if table.winner is not None:
        yield "winner", seats[table.winner]


def _by_seat(values: dict[str, str], seats: int) -> list[str]:
    """The commonest number is said once, for everyone."""
    numbers = [text for text in values.values() if text.isdecimal()]
    common = max(numbers, key=numbers.count) if numbers and len(values) == seats else None
    own = [f"{seat}={text}" for seat, text in values.items() if text != common]
    return own if common is None else [common, *own]


def _creature(creature: InPlay, table: Table, lang: str) -> str:
    text = creature.card.noun(lang).nom
    if creature.exhausted:
        side = [WORDS.say(lang, f"keyword.{creature.side}")] if creature.side else []
        text += f" ({', '.join([WORDS.say(lang, 'exhausted', card=creature.card), *side])})"
    if creature.octonite is not None:
        text += f" ({WORDS.say(lang, 'octonite', n=creature.octonite)})"
    if creature.boost:
        text += f" ({WORDS.say(lang, 'boost', cards=_pile(creature.boost, lang))})"
    for seat, group in groupby(creature.aside, lambda pair: pair[0]):
        cards = _pile([card for _, card in group], lang)
        whose = WORDS.noun(lang, f"seat.{table.seat_ids[seat]}")
        text += f" ({WORDS.say(lang, 'aside', seat=whose, cards=cards)})"
    return text


def _pile(cards: Sequence[Card], lang: str) -> str:
    if all(card is UNKNOWN for card in cards):
        return str(len(cards))
    parts = []
    for card, copies in groupby(cards):
        name = WORDS.say(lang, "unknown") if card is UNKNOWN else card.noun(lang).nom
        count = len(list(copies))
        parts.append(name if count == 1 else f"{count}x {name}")
    return ", ".join(parts)
