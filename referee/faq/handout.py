"""The sheet that an organiser prints: the turn, short answers, and a line for each card."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.names import name_key
from cardsdb.reach import card_reach, question_lines
from referee.faq.book import Book
from referee.faq.build import card_notices, title
from referee.faq.citations import caveats, decisive_rules
from referee.faq.entries import answered
from referee.faq.notes import team_notes
from referee.faq.questions import Question
from referee.faq.topics import question_topics
from referee.rulebook import book as rulebook
from referee.rulebook.readings import reading_in

WORDS = Catalogue("referee", "faq-handout")
_TURN = ("action", "play", "mindbug", "attack", "next", "out", "win")


class Item(NamedTuple):
    lead: str  # a step's name, a question or a card
    text: str


class Part(NamedTuple):
    id: str
    title: str
    intro: str
    items: tuple[Item, ...]

    @property
    def asks(self) -> bool:
        """Its answers stand out, rather than its leads."""
        return self.id == "questions"


class Handout(NamedTuple):
    lang: str
    title: str
    parts: tuple[Part, ...]
    notice: str


def handout_of(book: Book) -> Handout:
    lang = book.lang

    def say(key: str) -> str:
        return WORDS.say(lang, key) if key in WORDS.entries("en") else ""

    items = {
        "turn": _turn(book),
        "questions": _answers(book),
        "open": _open_questions(book),
        "cards": _cards(book),
    }
    parts = (Part(name, say(name), say(f"{name}.intro"), (*some,)) for name, some in items.items())
    notice = " ".join([say("notice.inferred"), say("notice"), *card_notices(book.cards, lang)])
    return Handout(lang, title(book, "handout"), tuple(one for one in parts if one.items), notice)


def _turn(book: Book) -> Iterator[Item]:
    has_actions = any("action" in card.by_kind for card in book.cards)
    for step in _TURN:
        text = "or-action" if step == "action" and has_actions else "text"
        yield Item(*(WORDS.say(book.lang, f"turn.{key}") for key in (step, f"{step}.{text}")))


def _marked(text: str, is_ours: bool, lang: str) -> str:
    return WORDS.say(lang, "inferred", text=text) if is_ours else text


def _answers(book: Book) -> Iterator[Item]:
    """A question that names no card is for every table, whatever its example's props."""
    chosen = [question for question in book.questions if question.in_handout]
    for topic in question_topics(chosen, book.library.sets[0], book.lang):
        question = topic.source
        assert isinstance(question, Question)
        if question.file or all(card in book.cards for card in topic.about):
            ruling, answer = answered(question, book.readings, book.lang)
            rule = rulebook.rule((question.rules or decisive_rules(ruling, question.look))[0])
            is_ours = bool(
                rule.authority == "inferred" or rule.inference or caveats(ruling, book.lang)
            )
            yield Item(topic.title, _marked(f"{answer}.", is_ours, book.lang))


def _open_questions(book: Book) -> Iterator[Item]:
    """Those that a card of these sets raises, and any that the organiser has answered."""
    lang, raised = book.lang, set(book.readings)
    for card in book.cards:
        raised |= {reach.question for reach in card_reach(card) if reach.question}
        raised |= {name for _, name in question_lines(card, lang)}
    for question in rulebook.questions():
        if question.id in raised:
            reading = question.readings[reading_in(book.readings, question.id)]
            yield Item(question.text.text(lang), reading.text(lang))


def _cards(book: Book) -> Iterator[Item]:
    lang = book.lang
    for card in sorted(book.cards, key=lambda card: name_key(card.noun(lang).nom)):
        if notes := team_notes(card, lang, book.readings):
            rules = (rulebook.rule(one) for note in notes for one in note.rules)
            is_ours = any(rule.authority == "inferred" for rule in rules)
            text = " ".join(note.text for note in notes)
            yield Item(f"{card.noun(lang).nom}.", _marked(text, is_ours, lang))
