"""Whatever passes `cardsdb check` gets an FAQ. Set CARD_EXAMPLES for a longer run."""

import os

from hypothesis import HealthCheck, given, settings

from cardsdb.library import Library, builtin_library, parse_set
from referee.faq.book import Book
from referee.faq.handout import handout_of
from tests.card_strategies import card_sets

EXAMPLES = int(os.environ.get("CARD_EXAMPLES", "8"))


def carded(library, own):
    book = Book(library, "ru", sets=[own])
    assert handout_of(book).parts
    return {entry.cards[0] for entry in map(book.entry, book.topics) if entry.kind == "card"}


@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(card_sets())
def test_every_generated_card_gets_an_entry(data):
    own = parse_set(data)
    assert carded(Library([builtin_library().sets[0], own]), own) == set(own.cards)


def test_a_set_of_one_card_may_replace_the_base_game():
    own = parse_set({"id": "first-contact", "set": "Mine", "cards": [{"name": "X", "power": 1}]})
    assert carded(Library([own, *builtin_library().sets[1:]]), own) == set(own.cards)
