"""A question in a player's own words."""

from __future__ import annotations

from referee.engine.table import Table
from referee.notation.command_line import statements_of
from referee.notation.statements import Statement
from referee.questions.gate import understood
from referee.questions.reply import WORDS, Reply
from referee.web.board import Data
from referee.web.collection import Collection


def asked(
    text: str, known: Table, me: str, collection: Collection, lang: str
) -> tuple[Table, Data | None]:
    """As `referee ask`, with what is `known` in place of its options."""
    statements = [*statements_of(known._replace(moves=(), winner=None)), Statement("me", me)]
    is_narrowed = len(collection.sets) < len(collection.library.sets)
    sets = ",".join(collection.sets) if is_narrowed else ""
    table, reply = understood([text], statements, collection.library, lang, {}, sets)
    return table, reply and _reply_data(reply)


def _reply_data(reply: Reply) -> Data:
    """Of the legend it keeps the stand-ins: the drawing says who sits where."""
    stand_ins = reply.legend.partition(WORDS.say(reply.lang, "legend.plain").rstrip(":"))[0]
    return {
        "question": reply.question,
        "warning": "" if reply.exact else reply.apology(),
        "short": reply.short,
        "details": [text for text in (reply.reason, stand_ins.strip()) if text],
        "rules": reply.rules,
        "with_steps": bool(reply.legend),
    }
