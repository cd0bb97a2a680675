"""The way in: an FAQ's topics, the search, and each entry when it is asked for."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from cardsdb.library import CardSet, Library
from cardsdb.model import Card
from referee.faq.entries import EntryWriter
from referee.faq.finder import Finder
from referee.faq.model import Entry
from referee.faq.questions import Question, builtin_questions
from referee.faq.table_edits import cards_at
from referee.faq.topics import Topic, card_topics, interaction_topics, question_topics, rule_topics


class Book:
    """Only `entry` rules on anything. `card_files` are the user's, for the entries' commands."""

    def __init__(
        self,
        library: Library,
        lang: str,
        *,
        sets: Sequence[CardSet] = (),
        questions: Sequence[Question] | None = None,
        readings: Mapping[str, str] = {},
        card_files: Sequence[str] = (),
    ) -> None:
        self.library, self.lang, self.readings = library, lang, readings
        self.sets = tuple(sets) or library.sets
        self.cards = [card for one in self.sets for card in one.cards if card.supported]
        self.questions = builtin_questions(library) if questions is None else questions
        self._writer = EntryWriter(library, self.cards, lang, readings, card_files)

    @cached_property
    def topics(self) -> list[Topic]:
        interactions = interaction_topics(self.cards, self.lang)
        return [*self._question_topics, *self._card_topics, *interactions]

    @cached_property
    def finder(self) -> Finder:
        return Finder([*rule_topics(self.lang), *self.topics], self.lang, self.readings)

    def search(self, query: str) -> list[Topic]:
        """The best first. Rules are found too."""
        return self.finder.search(query)

    def about(self, *cards: Card) -> list[Topic]:
        """The cards' own entries, then the questions that name them, then their interactions."""
        topics = (*self._card_topics, *self._question_topics)
        found = [topic for topic in topics if not set(cards).isdisjoint(topic.about)]
        return [*found, *interaction_topics(self.cards, self.lang, cards)]

    def entry(self, topic: Topic, featuring: Collection[Card] = ()) -> Entry:
        """An interaction is shown with the cards that are to feature, if it can be."""
        return self._writer.entry(topic, featuring)

    @cached_property
    def _question_topics(self) -> list[Topic]:
        """A user's own questions are wanted whatever sets their cards are from."""
        sets = {card_set.id for card_set in self.sets}
        wanted = [
            question
            for question in self.questions
            if question.file or all(card.set_id in sets for card in cards_at(question.table))
        ]
        return list(question_topics(wanted, self.library.sets[0], self.lang))

    @cached_property
    def _card_topics(self) -> list[Topic]:
        return [topic for card_set in self.sets for topic in card_topics(card_set, self.lang)]
