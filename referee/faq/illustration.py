"""An entry's example in words: the table as stated, the moves, and the ruling's story."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cardsdb.base.language import capitalised
from cardsdb.model import PILES
from referee.engine.table import Answer, Default, Table
from referee.explain.sentences.nouns import card_list
from referee.explain.sentences.refusals import refusal_text
from referee.explain.views.story import tell, verdict_on
from referee.explain.views.table_words import seating
from referee.faq.model import WORDS, Example, Place
from referee.faq.table_edits import NORTH
from referee.notation.move_wording import move_text
from referee.notation.seats import Player
from referee.ruling.judge import Ruling


def illustrated(ruling: Ruling, lang: str, command: str) -> Example:
    table, story = ruling.table, tell(ruling, lang)
    seats = seating(table, lang)
    places = tuple(
        Place(seat.id, seat.name, seat.status, seat.creatures, tuple(_piles(table, number, lang)))
        for number, seat in enumerate(seats.seats)
    )
    moves, verdict = _moves(table, lang), verdict_of(ruling, lang)
    return Example(
        table,
        places,
        seats.life,
        " ".join(_setup(table, places, seats.life, lang)),
        "" if verdict.startswith(moves) else moves,
        verdict,
        story.steps,
        story.more,
        command,
    )


def verdict_of(ruling: Ruling, lang: str) -> str:
    """A refusal is given without its rule's id, since the entry cites the rule by name."""
    if ruling.illegal:
        return WORDS.say(lang, "refused", cause=refusal_text(ruling.illegal, ruling.table, lang))
    return verdict_on(ruling, lang)


def _moves(table: Table, lang: str) -> str:
    """As sentences, without the passes at the end: the verdict speaks for those."""
    moves = list(table.moves)
    while len(moves) > 1 and moves[-1].kind is Answer.PASS:
        moves.pop()
    text = " ".join(f"{capitalised(move_text(move, table, lang))}." for move in moves)
    seats = (Player(seat_id).noun(lang) for seat_id in table.seat_ids)
    names = "|".join(form.lower() for seat in seats for form in (seat.nom, *seat.forms.values()))
    return re.sub(rf"\b({names})\b", lambda name: capitalised(name[0]), text)


def _piles(table: Table, seat: int, lang: str) -> Iterator[str]:
    for zone in PILES:
        if Default(zone, seat) not in table.defaults:
            cards = getattr(table.areas[seat], zone)
            key = f"pile.{zone}" if cards else f"pile.{zone}.empty"
            yield WORDS.say(lang, key, cards=card_list(cards))


def _setup(table: Table, places: Sequence[Place], life: Sequence[str], lang: str) -> Iterator[str]:
    """Only what differs from the defaults that the FAQ's notice gives."""
    for seat, place in enumerate(places):
        parts = [", ".join(place.creatures), *place.piles]
        if seat in table.out or (seat == table.turn != NORTH and not table.moves):
            parts.insert(0, place.status)
        elif Default("mindbugs", seat) not in table.defaults and table.areas[seat].mindbugs:
            parts.append(WORDS.say(lang, "mindbugs", n=table.areas[seat].mindbugs))
        if any(parts):
            yield f"{place.name}: {'; '.join(filter(None, parts))}."
    for team, text in enumerate(life):
        if Default("life", team) not in table.defaults:
            yield f"{text}."
