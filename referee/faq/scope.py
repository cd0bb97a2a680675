"""Which entries are wanted. It is decided from wording and names, before anything is ruled on."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cardsdb.base.language import LANGUAGES
from cardsdb.library import CardSet, all_names
from cardsdb.model import Card
from cardsdb.names import name_words
from cardsdb.text import card_text, keyword_name
from referee.faq.causes import Pair
from referee.faq.model import WORDS
from referee.faq.questions import Question
from referee.faq.table_edits import cards_at

_LONGEST_ENDING = 2  # so that "hunters" finds the keyword
_SHORTEST_STEM = 5


class Scope(NamedTuple):
    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...] = ()  # if any, only entries about one of these
    search: str = ""

    @property
    def is_narrowed(self) -> bool:
        return bool(self.cards or self.search)

    def supported_cards(self) -> list[Card]:
        return [card for card_set in self.sets for card in card_set.cards if card.supported]

    def wants_question(self, question: Question) -> bool:
        """A user's own questions are wanted whatever sets their cards are from."""
        cards = cards_at(question.table)
        sets = {card_set.id for card_set in self.sets}
        if question.file is None and any(card.set_id not in sets for card in cards):
            return False
        texts = [
            *question.wording.values(),
            question.id,
            *_in_all_languages(f"topic.{question.topic}"),
        ]
        return self._wants(cards, texts)

    def wants_card(self, card: Card) -> bool:
        if not self.search:
            return self._wants([card], ())
        texts = [card_text(card, lang) for lang in LANGUAGES]
        texts += [keyword_name(word, lang) for word in card.keywords for lang in LANGUAGES]
        return self._wants([card], texts)

    def wants_pair(self, pair: Pair) -> bool:
        return self._wants(
            [pair.changer, pair.subject], _in_all_languages(f"cause.{pair.cause.id}")
        )

    def _wants(self, cards: list[Card], texts: Iterable[str]) -> bool:
        if self.cards and set(self.cards).isdisjoint(cards):
            return False
        if not self.search:
            return True
        names = (name for card in cards for name in all_names(card))
        words = {word for text in (*texts, *names) for word in _words(text)}
        typed = _words(self.search)
        stems = [word[: max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM)] for word in typed]
        return bool(stems) and all(any(word.startswith(one) for word in words) for one in stems)


@cache
def _in_all_languages(key: str) -> tuple[str, ...]:
    return tuple(WORDS.say(lang, key, cards="") for lang in LANGUAGES)


_words = cache(name_words)
