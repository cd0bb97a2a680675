"""Wording what is wrong with a table or a move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.problems import mistake_in
from cardsdb.base.suggestions import LONGEST_QUOTE, closest

WORDS = Catalogue("referee", "table")
mistake = partial(mistake_in, WORDS)


def quote(text: str) -> str:
    """The user's text, short and safe to print."""
    short = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return "".join(char if char.isprintable() else " " for char in short)


def nearest(text: str, spellings: Iterable[str]) -> str | None:
    """The closest spelling, whatever its case."""
    by_folded = {spelling.casefold(): spelling for spelling in spellings if len(spelling) > 1}
    close = closest(quote(text).casefold(), by_folded)
    return by_folded[close] if close else None


def hint(text: str, spellings: Iterable[str], options: Sequence[object]) -> Message:
    """The spelling that was probably meant, or else all the options."""
    if near := nearest(text, spellings):
        return WORDS.message("did-you-mean", options=[near])
    return WORDS.message("expected", options=options)
