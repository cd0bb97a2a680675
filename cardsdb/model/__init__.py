"""Cards and the vocabulary of their abilities. schemas/cards.schema.json describes each field."""

from cardsdb.model.card import UNKNOWN, Card, Side, Translation
from cardsdb.model.verbs import (
    KEYWORDS,
    KINDS,
    LIFE_VERBS,
    PILES,
    Ability,
    Condition,
    Quantity,
    Selector,
    Step,
)

__all__ = [
    "KEYWORDS",
    "KINDS",
    "LIFE_VERBS",
    "PILES",
    "UNKNOWN",
    "Ability",
    "Card",
    "Condition",
    "Quantity",
    "Selector",
    "Side",
    "Step",
    "Translation",
]
