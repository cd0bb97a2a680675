"""Tells formal moves from players' own words. Formal moves load nothing else of this package."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence

from cardsdb.base.problems import BadInputError
from cardsdb.library import Library, all_names, foreign_names
from cardsdb.lookup import candidates, of_the_likeliest_box
from cardsdb.model import UNKNOWN, Card
from cardsdb.names import name_key
from referee.engine.table import Table
from referee.notation import vocabulary as words
from referee.notation.readings import with_readings
from referee.notation.seat_lookup import Seating
from referee.notation.statements import OPTIONS, Statement, table_from_statements
from referee.questions.reply import Reply

_LISTED = re.compile(
    r"(?:^|(?<=[,=:])|(?<=[,=:] ))[^\W\d_]{4,}(?= *(?:[,(]|$))"
)  # an item of one word
_LONGEST_LIST = 400


def understood(
    texts: Sequence[str],
    statements: Sequence[Statement],
    library: Library,
    lang: str,
    readings: Mapping[str, str],
    sets: str = "",
) -> tuple[Table, Reply | None]:
    """The table to rule on and, unless the texts are formal moves, the reply to head it with."""
    text, boxes = _joined(texts), boxes_of(sets, library)
    statements = [with_whole_names(one, library, boxes) for one in statements]
    formal: Table | None = None
    fault: BadInputError | None = None
    try:
        formal = with_readings(table_from_statements(statements, texts, library), readings)
    except BadInputError as error:
        fault = error
    if formal and any(_is_guessed(ref.card, text) for move in formal.moves for ref in move.refs):
        formal = None
    asks = asks_something(text)
    if formal and not asks:
        return formal, None
    try:
        table = with_readings(table_from_statements(statements, (), library), readings)
    except BadInputError as error:
        raise fault or error from None
    if fault and not text:
        raise fault

    from referee.questions.answers import answer

    is_dictated = any(first in words.SEATS and len(first) > 1 for first in text.split()[:1])
    try:
        answered = answer(text, table, library, lang, me=_asker(statements, table), sets=boxes)
    except BadInputError:
        if formal:
            return formal, None
        if fault and is_dictated and not asks:
            raise fault from None
        raise
    reply = answered.reply
    if formal and not (reply.exact and answered.asks):
        return formal, None
    signs = (reply.exact, bool(reply.cards))  # that it is table talk, and no mistyped move
    if fault and not (asks or answered.asks or (all(signs) if is_dictated else any(signs))):
        raise fault
    return answered.table, reply


def with_whole_names(
    statement: Statement, library: Library, boxes: Collection[str], *, slips: bool = False
) -> Statement:
    if "CARDS" not in OPTIONS.get(statement.key, ""):
        return statement
    return statement._replace(text=whole_names(statement.text, library, boxes, slips=slips))


def whole_names(text: str, library: Library, boxes: Collection[str], *, slips: bool = False) -> str:
    """In a list, too, a part of a name means the likeliest card. `slips` allows one in each."""

    def whole(part: re.Match[str]) -> str:
        fitting = candidates(library, part[0])
        cards = sorted(
            fitting or (_misspelt(part[0], library) if slips else ()), key=library.cards.index
        )
        likeliest = of_the_likeliest_box(cards, boxes) if cards else []
        return likeliest[0].name if len(likeliest) == 1 and len(fitting) != 1 else part[0]

    return text if len(text) > _LONGEST_LIST else _LISTED.sub(whole, text)


def _misspelt(typed: str, library: Library) -> list[Card]:
    from referee.questions.words.lexicon import folded, misspelt

    return [
        card
        for card in library
        if misspelt(folded(typed), folded(" ".join(all_names(card))).split())
    ]


def boxes_of(sets: str, library: Library) -> set[str]:
    """The ids of the sets that are named, between commas."""
    if not sets.strip():
        return set()

    from cardsdb.search import cards_of_sets

    return {card.set_id for card in cards_of_sets(library, sets)}


def asks_something(text: str) -> bool:
    """A question mark that stands alone in a list of cards is an unknown card."""
    return bool(re.search(r"\w\s?\?\W*$|\w\?", text)) or any(
        one in words.OPENERS for one in text.split()
    )


def _joined(texts: Sequence[str]) -> str:
    """An argument may be one word of a sentence, or a sentence of its own."""
    return ("; " if all(" " in one for one in texts) else " ").join(texts)


def _is_guessed(card: Card, text: str) -> bool:
    """Whether only everyday words fit its name, as "for" fits Frosty Fortress."""
    names = [name_key(name) for name in (*all_names(card), *foreign_names(card))]
    if card is UNKNOWN or any(name in name_key(text) for name in names):
        return False

    from referee.questions.words.lexicon import folded, lexicons

    typed = (word for part in text.split() for word in re.findall(r"[\w'’]+", part))
    fitting = [word for word in typed if any(name_key(word) in name for name in names)]
    return all(any(one.has(folded(word)) for one in lexicons()) for word in fitting)


def _asker(statements: Sequence[Statement], table: Table) -> int:
    seating = Seating(table.mode, [area.name for area in table.areas])
    return next((seating.seat(one.text.strip()) for one in statements if one.key == "me"), 0)
