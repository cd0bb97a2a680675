"""What the FAQ has entries about. Listing them takes no ruling."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsdb.library import CardSet, all_names
from cardsdb.model import Card
from cardsdb.names import name_key, name_words
from referee.faq.causes import pairs_among
from referee.faq.groups import Group, groups_of
from referee.faq.model import WORDS, Kind
from referee.faq.questions import Question
from referee.faq.table_edits import cards_at
from referee.rulebook.book import Rule, rules

QUESTION_SECTIONS = (
    "setup", "winning", "elimination", "turns", "mindbugs", "blocking", "terms", "examples",
    "keywords", "effects", "expansions", "open", "other",
)  # fmt: skip


class Topic(NamedTuple):
    id: str
    kind: Kind
    section: str
    title: str
    about: tuple[Card, ...]  # without the props of its example
    source: Question | Card | Group | Rule


def question_topics(questions: Sequence[Question], base: CardSet, lang: str) -> Iterator[Topic]:
    for one in sorted(questions, key=lambda question: QUESTION_SECTIONS.index(question.topic)):
        yield Topic(f"q-{one.id}", "question", one.topic, one.text(lang), _about(one, base), one)


def _about(question: Question, base: CardSet) -> tuple[Card, ...]:
    """The cards that it names, and any from outside the base game: those are never props."""
    wording, cards = name_key(" ".join(question.wording.values())), cards_at(question.table)
    named = tuple(
        card
        for card in cards
        if card.set_id != base.id or any(name_key(name) in wording for name in all_names(card))
    )
    return named if named or question.file is None else tuple(cards)


def card_topics(card_set: CardSet, lang: str) -> Iterator[Topic]:
    for card in sorted(card_set.cards, key=lambda card: name_key(card.noun(lang).nom)):
        key = "card.title" if card.noun(lang).nom == card.name else "card.translated"
        yield Topic(
            f"card-{'-'.join(name_words(card.name))}",
            "card" if card.supported else "unsupported",
            f"set-{card_set.id}",
            WORDS.say(lang, key, card=card, name=card.name),
            (card,),
            card,
        )


def interaction_topics(cards: Sequence[Card], lang: str, only: Sequence[Card] = ()) -> list[Topic]:
    return [
        Topic(
            f"pairs-{one.id}", "interaction", "interactions", one.title(lang), (*one.changers,), one
        )
        for one in groups_of(pairs_among(cards, only), cards)
    ]


def rule_topics(lang: str) -> list[Topic]:
    return [Topic(rule.id, "rule", "rules", rule.title.text(lang), (), rule) for rule in rules()]
