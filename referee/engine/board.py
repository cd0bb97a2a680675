"""What ongoing effects make of the creatures at one moment."""

from collections.abc import Container
from typing import Literal

from cardsdb.model import verbs
from cardsdb.model.facts import Restricted
from cardsdb.model.words import Keyword
from referee.engine.pieces import Creature, Standing, Thing

Layer = Literal["power", "keywords", "copied keywords", "abilities"]


class Gift:
    """One reason why a creature differs from its card."""

    def __init__(
        self,
        layer: Layer,
        by: Standing[verbs.Give],
        bonus: int = 0,
        keywords: frozenset[Keyword] = frozenset(),
    ) -> None:
        self.layer, self.by, self.bonus, self.keywords = layer, by, bonus, keywords


Bar = Standing[verbs.Restriction]

# By creature or seat: each bar on it, with the creatures that its `against` or `except` names.
Restrictions = dict[Creature | int, list[tuple[Bar, Container[Thing]]]]


class Board:
    __slots__ = ("gifts", "keywords", "power", "restrictions")

    def __init__(self) -> None:
        self.power: dict[Creature, int] = {}
        self.keywords: dict[Creature, frozenset[Keyword]] = {}
        self.gifts: dict[Creature, list[Gift]] = {}
        self.restrictions: dict[Restricted, Restrictions] = {}  # filled in when asked for

    def power_of(self, thing: Thing) -> int:
        if isinstance(thing, Creature):
            return self.power.get(thing, thing.power)
        return thing.card.power

    def keywords_of(self, thing: Thing) -> frozenset[Keyword]:
        if isinstance(thing, Creature):
            return self.keywords.get(thing, thing.keywords)
        return thing.card.keywords
