"""An entry's example in words: the table as stated, the moves, and the ruling's story."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cardsdb.base.language import capitalised
from cardsdb.model import PILES, UNKNOWN
from referee.engine.table import Answer, Default, Move, Table
from referee.explain.outline.paragraphs import Step, rules_in, walk
from referee.explain.sentences.nouns import card_list
from referee.explain.sentences.refusals import refusal_text
from referee.explain.views.story import tell, verdict_on
from referee.explain.views.table_words import seating
from referee.faq.model import WORDS, Example, Place
from referee.faq.questions import Question
from referee.faq.table_edits import NORTH
from referee.notation.move_wording import move_text
from referee.notation.seats import Player, player
from referee.rulebook.book import rule
from referee.ruling.judge import Ruling


def illustrated(
    ruling: Ruling, lang: str, command: str, question: Question | None = None
) -> Example:
    ruling = _without_assumptions(ruling)
    table, me = ruling.table, question.look.me if question else None
    story, seats = tell(ruling, lang), seating(table, lang)
    places = tuple(
        Place(seat.id, seat.name, seat.status, seat.creatures, tuple(_piles(table, number, lang)))
        for number, seat in enumerate(seats.seats)
    )
    moves = _moves(ruling, lang)
    verdict = verdict_of(ruling, lang) if ruling.illegal else story.verdict
    steps = _steps(ruling, story.steps, question.rules if question else (), lang)
    if question and question.look.at.startswith("set-up."):
        verdict, steps = WORDS.say(lang, "new-game"), steps[-1:]
    return Example(
        table,
        places,
        seats.life,
        "" if me is None else WORDS.say(lang, "asker", seat=player(table, me)),
        " ".join(_setup(table, places, seats.life, lang)),
        "" if verdict.startswith(moves) else moves,
        verdict,
        steps,
        command,
    )


def _steps(
    ruling: Ruling, steps: tuple[Step, ...], resting_on: Sequence[str], lang: str
) -> tuple[Step, ...]:
    """With the answer's reason: why a move is refused, or the rule by which nothing happened."""
    if set(resting_on) - set(rules_in(steps)) and not ruling.illegal:
        in_full = tell(ruling, lang, everything=True).steps
        steps = in_full if set(resting_on) <= set(rules_in(in_full)) else steps
    if refusal := ruling.illegal:
        cause = refusal_text(refusal, ruling.table, lang)
        told = any(cause in step.text for step in walk(steps))
        move = _sentences([ruling.table.moves[refusal.move - 1]], ruling.table, lang)[:-1]
        text = WORDS.say(lang, "refused.step", move=move, cause="" if told else cause)
        steps = (*steps[:-1], Step(text.strip(), refusal.rule))
    return (*steps, *(Step(rule(one).text.text(lang), one) for one in resting_on[:1]))


def verdict_of(ruling: Ruling, lang: str) -> str:
    """A refusal is given without its rule's id, since the entry cites the rule by name."""
    if ruling.illegal:
        return WORDS.say(lang, "refused", cause=refusal_text(ruling.illegal, ruling.table, lang))
    return verdict_on(_without_assumptions(ruling), lang)


def _without_assumptions(ruling: Ruling) -> Ruling:
    """The FAQ's notice gives them once, for all its examples."""
    return ruling._replace(assumptions=())


def _moves(ruling: Ruling, lang: str) -> str:
    """Without those that the verdict speaks for, unless they lead up to a refusal."""
    moves = ruling.table.moves
    told = [
        move
        for move in moves
        if move.kind not in (Answer.PASS, Answer.ACCEPT)
        and not (move.kind is Answer.CARDS and any(ref.card is UNKNOWN for ref in move.refs))
    ]
    return _sentences(moves[: ruling.illegal.move] if ruling.illegal else told, ruling.table, lang)


def _sentences(moves: Sequence[Move], table: Table, lang: str) -> str:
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
