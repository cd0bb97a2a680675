"""An FAQ in words, for any view to lay out. No text in it is markup."""

from __future__ import annotations

from typing import Literal, NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Card
from referee.engine.table import Table
from referee.explain.outline.paragraphs import Step
from referee.rulebook.book import Question, Rule

WORDS = Catalogue("referee", "faq")
GENERATOR = "referee faq"  # near the top of every format, so that a written FAQ is recognised

Kind = Literal["question", "card", "interaction", "unsupported", "rule"]


class Place(NamedTuple):
    """One seat, before the moves."""

    id: str
    name: str
    status: str
    creatures: tuple[str, ...]
    piles: tuple[str, ...]  # only those that the table states


class Example(NamedTuple):
    table: Table
    places: tuple[Place, ...]
    life: tuple[str, ...]
    asker: str  # which seat is "you"
    setup: str  # what the table states, in one line
    moves: str
    verdict: str
    steps: tuple[Step, ...]
    command: str
    otherwise: str = ""  # the verdict at a table that differs in one thing


class OtherReading(NamedTuple):
    question: str
    reading: str
    applied: str  # the wording of the reading in force
    text: str
    answer: str
    command: str


class Pairing(NamedTuple):
    changer: Card
    subject: Card
    relation: str


class Entry(NamedTuple):
    id: str
    kind: Kind
    section: str
    title: str
    answer: str
    cards: tuple[Card, ...] = ()
    details: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # the decisive ones
    example: Example | None = None  # none for a rule, and for a card that we cannot rule on
    other_readings: tuple[OtherReading, ...] = ()
    pairs: tuple[Pairing, ...] = ()


class Section(NamedTuple):
    id: str
    title: str
    intro: str
    entries: tuple[Entry, ...]


class Faq(NamedTuple):
    lang: str
    title: str
    notices: tuple[str, ...]
    sections: tuple[Section, ...]
    rules: tuple[Rule, ...]  # all that are cited
    other_questions: tuple[Question, ...]  # open questions that only other sets raise

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]
