"""A move as text that reads back as the same move."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.declension import case_forms
from cardsdb.base.language import Noun
from cardsdb.base.words import word_key
from cardsdb.model import UNKNOWN
from referee.engine.table import CHANCE, Answer, Move, Ref, Table
from referee.notation.seats import player

WORDS = Catalogue("referee", "moves")


def move_text(move: Move, table: Table, lang: str | None = None, *, by_name: bool = False) -> str:
    """Players are told by seat, since a name may need quotes in a file, or else `by_name`.

    Without a language it is for programs: in English, whatever names were chosen for cards.
    """
    plain, lang = lang is None, lang or "en"
    who = partial(_seat, table, lang, by_name)
    seat = who(move.seat)
    if move.kind in (Answer.MINDBUG, Answer.ACCEPT, Answer.PASS):
        return WORDS.say(lang, move.kind, seat=seat)
    verb = move.kind if f"case.{move.kind}" in WORDS.entries(lang) else "choose"
    if move.refs:
        case = WORDS.say(lang, f"case.{verb}")
        what = ", ".join(_ref_text(ref, None if plain else case, who, lang) for ref in move.refs)
    else:
        what = _value_text(move, who, lang)
    if move.kind in (Answer.CARDS, Answer.KEYWORD) and _is_a_name(what, table):
        what = WORDS.say(lang, f"not-a-player.{move.kind}", what=what)
    return WORDS.say(lang, "pick" if move.seat == CHANCE else verb, seat=seat, what=what)


def _seat(table: Table, lang: str, by_name: bool, seat: int) -> Noun:
    if by_name and (named := player(table, seat)).name:
        return named.noun(lang)
    return WORDS.noun(lang, "seat.chance" if seat == CHANCE else f"seat.{table.seat_ids[seat]}")


def _value_text(move: Move, who: Callable[[int], Noun], lang: str) -> str:
    match move.kind, move.value:
        case Answer.PLAYER, int(seat):
            return who(seat).in_case("acc")
        case Answer.KEYWORD, keyword:
            return WORDS.say(lang, f"keyword.{keyword}")
        case Answer.ALTERNATIVE, label:
            ours = f"alternative.{label}"
            return WORDS.say(lang, ours if ours in WORDS.entries(lang) else "to", label=label)
        case Answer.ROLL | Answer.NUMBER, number:
            return str(number)
    return WORDS.say(lang, "nothing")


def _ref_text(ref: Ref, case: str | None, who: Callable[[int], Noun], lang: str) -> str:
    card = WORDS.noun(lang, "unknown") if ref.card is UNKNOWN else ref.card.noun(lang)
    text = card.in_case(case) if case else ref.card.name
    if ref.seat is not None:
        text = WORDS.say(lang, "owned", seat=who(ref.seat), card=text)
    marks = []
    if ref.exhausted is not None:
        marks.append(WORDS.say(lang, "exhausted" if ref.exhausted else "fresh", card=card))
    if ref.nth is not None:
        ending = ref.nth % 10 if ref.nth % 10 < 4 and ref.nth % 100 // 10 != 1 else 0
        marks.append(WORDS.say(lang, f"ordinal.{ending}", n=ref.nth, card=card))
    return f"{text} ({', '.join(marks)})" if marks else text


def _is_a_name(text: str, table: Table) -> bool:
    names = (area.name for area in table.areas if area.name)
    return word_key(text) in {word_key(one) for name in names for one in (name, *case_forms(name))}
