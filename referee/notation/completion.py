"""Ways to finish a half-typed list of cards or move."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cardsdb.base.language import typed_language
from cardsdb.library import Library
from cardsdb.model import PILES, Card
from cardsdb.names import name_key
from referee.engine.table import SEAT_IDS, Answer
from referee.notation import vocabulary as words
from referee.notation.move_wording import WORDS

_LONGEST_TAIL = 8  # words
_VERBS = "play attack use mindbug hunt block choose resolve accept pass"


def finished(text: str, endings: Iterable[str], *, anywhere: bool = True) -> list[str]:
    """The text with its longest tail that begins one of the endings completed, in each way."""
    keyed = {ending: name_key(ending) for ending in endings}
    starts = [found.start() for found in re.finditer(r"(?<![^\s,;=:(])[^\s,;=:(]", text)]
    for start in starts[-_LONGEST_TAIL:] if anywhere else starts[:1]:
        tail = name_key(text[start:])
        if re.search("[,;=:]", text[start:]):
            continue
        if fitting := [ending for ending, key in keyed.items() if key.startswith(tail)]:
            return [text[:start] + ending for ending in fitting]
        inside = [ending for ending in keyed if _has_word_starting(ending, tail)]
        if len(inside) == 1:  # a shell would cut several back to the start that they share
            return [text[:start] + inside[0]]
    return [text + ending for ending in keyed] if re.search(r"(?:^|[,=:])\s*$", text) else []


def _has_word_starting(name: str, start: str) -> bool:
    return any(name_key(word).startswith(start) for word in re.split("[ -]", name))


def card_completions(text: str, cards: Iterable[Card], lang: str, case: str = "nom") -> list[str]:
    lang = typed_language(text, lang)
    return finished(text, sorted(card.noun(lang).in_case(case) for card in cards))


def seat_words(lang: str, mode: str = "2v2") -> list[str]:
    return [WORDS.say(lang, f"seat.{seat_id}") for seat_id in SEAT_IDS[mode]]


def value_completions(key: str, text: str, library: Library, lang: str) -> list[str]:
    """For the value of a statement: cards, a seat, or a seat and then what it has."""
    if key in (*SEAT_IDS["2v2"], "unused", "harvested") or (
        key in PILES and re.search("[=:]", text)
    ):
        return card_completions(text, library, lang)
    if re.search("[=:]", text) or key in ("mode", "readings", "starting_mindbugs"):
        return []
    sign = "" if key in ("out", "turn", "me", "winner") else "="
    return [seat + sign for seat in finished(text, seat_words(typed_language(text, lang)))]


def move_completions(text: str, library: Library, lang: str) -> list[str]:
    """A seat, then a verb, then cards in the case that the verb takes."""
    start = _start_of_last_move(text)
    before, move = text[:start], text[start:]
    lang = typed_language(text, lang)
    if verb := _last_verb(move):
        kind, end = verb
        spoken = typed_language(move[:end], lang) == typed_language(move, lang)
        key = f"case.{'choose' if kind is Answer.CARDS else kind}"
        case = WORDS.say(lang, key) if spoken else "nom"
        found = card_completions(move[end:], library, lang, case)
        return [before + move[:end] + ending for ending in found]
    _, space, rest = move.lstrip().partition(" ")
    if not space:
        return [before + ending for ending in finished(move, seat_words(lang))]
    verbs = [WORDS.say(lang, key, seat="", what="").strip() for key in _VERBS.split()]
    return [text.removesuffix(rest) + ending for ending in finished(rest, verbs, anywhere=False)]


def _start_of_last_move(text: str) -> int:
    """After a link such as "then" that a player follows, or a comma that is in no list of cards."""
    start = text.rfind(";") + 1
    links = (words.THEN | words.LINKS).pattern
    for link in re.compile(rf"(?i)(,| {links}\b)(?= *(?:([^ ,]+) )?)").finditer(text, start):
        verb, following = _last_verb(text[start : link.start()]), link[2] or ""
        in_a_list = verb and verb[0] is Answer.CARDS
        if following in words.SEATS | words.RELATIVE_SEATS or (link[1] == "," and not in_a_list):
            start = link.end()
    return start


def _last_verb(move: str) -> tuple[Answer, int] | None:
    """The verb that a card's name is to follow, and where that name starts."""
    for gap in reversed(list(re.finditer(" +", move))):
        earlier = move[: gap.start()].split()
        for size in (3, 2, 1):
            if kind := words.VERBS.get(" ".join(earlier[-size:])):
                return kind, gap.end()
    return None
