"""Cards and the vocabulary of their abilities. schemas/cards.schema.json describes each field.

A `card` has abilities, made of steps with one of the `verbs` each. Those hold `selectors` and
`words`. `parse` reads them from data, and `facts` says once what follows from them.
"""

from cardsdb.model.card import UNKNOWN, Card, Side, Translation
from cardsdb.model.selectors import Condition, Quantity, Selector
from cardsdb.model.verbs import Ability, Step
from cardsdb.model.words import KEYWORDS, KINDS, PILES

__all__ = [
    "KEYWORDS", "KINDS", "PILES", "UNKNOWN", "Ability", "Card", "Condition", "Quantity",
    "Selector", "Side", "Step", "Translation",
]  # fmt: skip
