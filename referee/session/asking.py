"""Questions in the middle of a game. They are about the table as it stands, and change nothing."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from cardsdb.base.catalogue import Message
from cardsdb.base.problems import BadInputError
from cardsdb.library import Library
from referee.engine.table import Default, Move, Table
from referee.notation.reader import table_from_data
from referee.notation.seat_lookup import Seating
from referee.notation.seats import player
from referee.questions.answers import Answered, answer
from referee.questions.gate import asks_something
from referee.questions.query import UnclearError
from referee.session.interpreter import INPUT, WORDS
from referee.session.sitting import Sitting

_OPENERS = INPUT.words("question_words")
_TOPICS, _POINTERS, _FILLERS = (
    INPUT.words(f"standing.{group}") for group in ("topics", "pointers", "fillers")
)


class Heard(NamedTuple):
    answered: Answered
    provisos: list[Message]  # how the table that it was answered at differs from the real one
    moves: tuple[Move, ...] = ()  # those that the text tells of, if it asks nothing


def standing_topic(text: str, seating: Seating) -> str | None:
    """What a question asks to see, if all its words only ask how things stand now."""
    typed = [re.sub("['’]s$", "", word) for word in re.findall(r"[\w'’]+", text.lower())]
    rest = [word for word in typed if word not in _FILLERS and not seating.mentions(word)]
    topics = {_TOPICS.get(word) for word in rest if word not in _POINTERS}
    points = any(word in _POINTERS or seating.mentions(word) for word in typed)
    is_question = is_a_question(text, seating) or starts_a_question(text)
    return topics.pop() if points and is_question and len(topics) == 1 else None


def is_a_question(text: str, seating: Seating) -> bool:
    """Whether it cannot be anything else. A player may be called May."""
    words = (word for word in text.split() if "?" in word or seating.named(word) is None)
    return asks_something(" ".join(words))


def starts_a_question(text: str) -> bool:
    return any(word in _OPENERS for word in text.split()[:1])


def heard(text: str, sitting: Sitting, library: Library, lang: str, sets: Collection[str]) -> Heard:
    """At the first table where the text has an exact answer. Raises BadInputError."""
    now = (sitting.from_here() if sitting.action_is_due else sitting.from_last_action()).table
    position = sitting.now.position
    anybody_to_act = position._replace(defaults=now.defaults | {Default("turn")})
    tries: list[Heard] = []
    for table in (now, anybody_to_act) if position.winner is None else (position,):
        with suppress(BadInputError, UnclearError):
            found = answer(text, table, library, lang, me=sitting.speaker, sets=sets, is_real=True)
            is_ruled = bool(found.reply.legend)  # and not only a card's text
            provisos = list(_supposed_creatures(found.table, table)) if is_ruled else []
            if table is anybody_to_act and found.table.moves and found.table.turn is not None:
                provisos.insert(0, WORDS.message("if.turn", player=player(table, found.table.turn)))
            moves = _told(found, now) if table is now else ()
            tries.append(Heard(found, provisos, moves))
            if found.reply.exact:
                return tries[-1]
    try:
        found = answer(text, _bare(now, library), library, lang, me=sitting.speaker, sets=sets)
    except BadInputError:
        if not tries:
            raise
        return tries[0]
    if tries and not found.reply.exact:
        return tries[0]
    spoken_of = {sitting.seating.find(word) for word in text.split()} - {sitting.speaker}
    provisos = [
        WORDS.message("if.no-creatures", player=player(now, seat))
        for seat, (real, made_up) in enumerate(zip(position.areas, found.table.areas, strict=False))
        if seat in spoken_of and made_up.creatures and not real.creatures
    ]
    if provisos and not sitting.action_is_due:  # they may be barred from this very action anyway
        with suppress(BadInputError):
            here = answer(text, now, library, lang, me=sitting.speaker, sets=sets)
            if here.reply.exact and here.reply.value is False and found.reply.value:
                return Heard(here, provisos)
    return Heard(found, [*provisos, WORDS.message("if.general")])


def _supposed_creatures(table: Table, real: Table) -> Iterator[Message]:
    for seat, (area, known) in enumerate(zip(table.areas, real.areas, strict=False)):
        there = {one.card for one in known.creatures}
        if cards := [one.card for one in area.creatures if one.card not in there]:
            yield WORDS.message("if.creatures", player=player(real, seat), cards=cards)


def _told(found: Answered, table: Table) -> tuple[Move, ...]:
    only_moves = found.reply.exact and not found.asks and found.table.areas == table.areas
    return found.table.moves[len(table.moves) :] if only_moves else ()


def _bare(table: Table, library: Library) -> Table:
    """Only the players, and how they read the open questions."""
    bare = table_from_data({"mode": table.mode}, library)
    areas = tuple(
        area._replace(name=known.name, gender=known.gender)
        for area, known in zip(bare.areas, table.areas, strict=True)
    )
    return bare._replace(areas=areas, readings=table.readings)
