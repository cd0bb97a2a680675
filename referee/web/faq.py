"""The FAQ: its topics for the page's list, and each entry as the engine works it out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from referee.faq.book import Book
from referee.faq.model import WORDS
from referee.faq.questions import Question
from referee.web.board import Data, table_form
from referee.web.collection import Collection


@cache
def faq_book(collection: Collection, lang: str) -> Book:
    sets = [one for one in collection.library.sets if one.id in collection.sets]
    return Book(collection.library, lang, sets=sets)


def faq_entry(topic_id: str, collection: Collection, lang: str) -> Data | None:
    book = faq_book(collection, lang)
    if (topic := next((one for one in book.topics if one.id == topic_id), None)) is None:
        return None
    entry = book.entry(topic)
    cited = [*entry.rules, *(one.question for one in entry.other_readings)]
    data: Data = {"answer": entry.answer, "details": entry.details, "rules": cited}
    if (example := entry.example) is None:
        return data | {"example": [], "table": None, "me": "north"}
    told = (example.asker, example.setup, example.moves, example.verdict, example.otherwise)
    me = topic.source.look.me if isinstance(topic.source, Question) else None
    return data | {
        "example": [text for text in told if text],
        "table": table_form(example.table),
        "me": example.table.seat_ids[me or 0],
    }


def faq_topics(collection: Collection, lang: str) -> Iterator[Data]:
    book = faq_book(collection, lang)
    sets = {f"set-{one.id}": WORDS.say(lang, "cards", set=one.name) for one in book.sets}
    for topic in book.topics:
        section = sets.get(topic.section) or WORDS.say(lang, f"topic.{topic.section}")
        cards = [card.name for card in topic.about]
        yield {"id": topic.id, "section": section, "title": topic.title, "cards": cards}
