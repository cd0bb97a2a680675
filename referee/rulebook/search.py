"""Finding rules and open questions by id or by words, in any language."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardsdb.base.catalogue import Message
from cardsdb.base.language import ENDINGS, LANGUAGES
from cardsdb.names import name_key, name_words
from referee.rulebook.book import Question, Rule, questions, rules

Entry = Rule | Question

_SHORTEST_STEM = 4


class Found(NamedTuple):
    about: list[Entry]  # the words are in the id or the title
    mentioning: list[Entry]  # they are only in the text


def entries() -> list[Entry]:
    return [*rules(), *questions()]


def search(query: str) -> Found:
    """An id finds that entry alone. Otherwise every word must begin a word of the entry."""
    if exact := [entry for entry in entries() if name_key(entry.id) == name_key(query)]:
        return Found(exact, [])
    stems = _stems(query)
    found = Found([], [])
    for entry in entries() if stems else ():
        heading = {*name_words(entry.id), *_words([entry.title])}
        if has_all(stems, heading):
            found.about.append(entry)
        elif has_all(stems, heading | _words(_body(entry))):
            found.mentioning.append(entry)
    return found


def _stems(query: str) -> set[str]:
    """Enough for "hunters" to find the keyword."""
    return {word[: max(len(word.rstrip(ENDINGS)), _SHORTEST_STEM)] for word in name_words(query)}


def _body(entry: Entry) -> list[Message]:
    if isinstance(entry, Question):
        return [entry.text, *entry.readings.values()]
    return [entry.text, entry.inference] if entry.inference else [entry.text]


def _words(messages: Iterable[Message]) -> set[str]:
    return {word for text in messages for lang in LANGUAGES for word in name_words(text.text(lang))}


def has_all(stems: Iterable[str], words: set[str]) -> bool:
    """Whether each stem begins one of the words."""
    return all(any(word.startswith(stem) for word in words) for stem in stems)
