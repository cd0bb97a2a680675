"""Ways to finish a line in the interactive referee: commands, seats, cards and legal moves."""

from __future__ import annotations

import re

from cardsdb.base.language import typed_language
from cardsdb.library import Library
from referee.notation.completion import (
    card_completions,
    move_completions,
    seat_words,
    value_completions,
)
from referee.notation.move_wording import move_text
from referee.session.interpreter import COMMANDS, INPUT, SETTINGS, leading
from referee.session.naming import unnamed
from referee.session.options import Options
from referee.session.sitting import Sitting


def completions(text: str, sitting: Sitting, library: Library, lang: str) -> list[str]:
    """Whole lines that `text` may be the start of."""
    lang = typed_language(text, lang)
    seats = seat_words(lang, sitting.table.mode)
    seats += (area.name for area in sitting.table.areas if area.name)
    if (command := leading(text, COMMANDS)) and (command.argument or text.endswith(" ")):
        head = text.removesuffix(command.argument)
        found = _moves(command.argument, sitting, library, lang) if command.name == "why" else []
        return [head + ending for ending in found]
    setting = leading(text, SETTINGS)
    if setting and setting.name != "me" and " " in text:
        head = text.removesuffix(setting.argument)
        return [head + one for one in value_completions(*setting, library, lang)]
    if (seat := re.match(r"([^:=+]+)[:=+]\s*", text)) and sitting.seating.mentions(seat[1]):
        return [seat[0] + one for one in card_completions(text[seat.end() :], library, lang)]
    if unnamed(sitting) and (cards := card_completions(text, library, lang)):
        return cards
    groups = (INPUT.words(group, lang, "en") for group in ("commands", "settings"))
    starts = [group.of(meaning)[0] for group in groups for meaning in group.meanings]
    starts += [f"{seat}: " for seat in seats]
    found = [*_legal(text, sitting, lang), *_starting(text, starts)]
    return found or _moves(text, sitting, library, lang)


def _legal(text: str, sitting: Sitting, lang: str) -> list[str]:
    question = sitting.now.question
    moves = Options(question).moves if question else []
    texts = (
        [move_text(move, sitting.table, lang, by_name=by_name) for move in moves]
        for by_name in (True, False)
    )
    return next(filter(None, (_starting(text, lines) for lines in texts)), [])


def _moves(text: str, sitting: Sitting, library: Library, lang: str) -> list[str]:
    in_play = {one.card for area in sitting.now.position.areas for one in area.creatures}
    return (
        (move_completions(text, library, lang) if " " in text else [])
        or card_completions(text, in_play, lang)
        or move_completions(text, library, lang)
        or card_completions(text, library, lang)
    )


def _starting(text: str, lines: list[str]) -> list[str]:
    return [line for line in lines if line.casefold().startswith(text.lstrip().casefold())]
