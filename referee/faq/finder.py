"""The FAQ's search. page/faq.js ranks in the same way, from `Finder.data`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardsdb.library import all_names
from cardsdb.model import Card
from cardsdb.text import card_text, keywords_text
from referee.faq.groups import Group
from referee.faq.model import WORDS
from referee.faq.notes import team_notes
from referee.faq.questions import Question
from referee.faq.table_edits import cards_at
from referee.faq.topics import Topic
from referee.questions.index import OF_ASKING, Document, Index
from referee.questions.search import rule_document
from referee.questions.words.lexicon import lexicons

_LEAST_SHARE_OF_BEST = 0.2  # for an entry that lacks some of the words


class Finder:
    def __init__(self, topics: Sequence[Topic], lang: str, readings: Mapping[str, str]) -> None:
        self._topics = topics
        self._index = Index([_document(topic, lang, readings) for topic in topics], OF_ASKING)

    def search(self, query: str) -> list[Topic]:
        """Having all the words counts for more than having one of them in the best place."""
        hits = [(hit.score * hit.share * hit.share, hit) for hit in self._index.ranked(query)]
        hits.sort(key=lambda one: (-one[0], one[1].place))
        least = hits[0][0] * _LEAST_SHARE_OF_BEST if hits else 0
        return [hit.item for score, hit in hits if hit.whole or score >= least]

    def cards_named(self, query: str) -> list[Card]:
        named = (hit.item for hit in self._index.ranked(query) if hit.named)
        return [topic.about[0] for topic in named if topic.kind == "card"]

    def data(self) -> dict[str, Any]:
        ids = [topic.id for topic in self._topics]
        return {"ids": ids, "leastShare": _LEAST_SHARE_OF_BEST, **self._index.data()}


def _document(topic: Topic, lang: str, readings: Mapping[str, str]) -> Document[Topic]:
    source = topic.source
    if isinstance(source, Question):
        heading = " ".join([*source.wording.values(), *_names(topic.about)])
        text = f"{source.id} {WORDS.say(lang, f'topic.{source.topic}')}"
        return Document(topic, heading, text, aside=" ".join(_names(cards_at(source.table))))
    if isinstance(source, Group):
        heading = " ".join([topic.title, *_names(source.changers)])
        subjects, text = " ".join(_names(source.subjects)), source.rule(lang)
        is_plain = source.cause.id == "stops-playing"  # their power alone puts cards under it
        return Document(topic, heading, text if is_plain else f"{text} {subjects}", aside=subjects)
    if isinstance(source, Card):
        parts = [keywords_text(source.keywords, lang), card_text(source, lang)]
        notes = (note.text for note in team_notes(source, lang, readings))
        names = (*_names([source]), *_nicknames(source))
        return Document(topic, "", " ".join(parts), aside=" ".join(notes), names=tuple(names))
    return Document(topic, *rule_document(source, [lang])[1:])


def _names(cards: Iterable[Card]) -> Iterator[str]:
    return (name for card in dict.fromkeys(cards) for name in dict.fromkeys(all_names(card)))


def _nicknames(card: Card) -> Iterator[str]:
    return (word for one in lexicons() for word, name in one.nicknames.items() if name == card.name)
