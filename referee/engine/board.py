"""What ongoing effects make of the creatures at one moment."""

from collections.abc import Container
from typing import Literal, NamedTuple

from cardsdb.model import verbs
from cardsdb.model.facts import Restricted
from cardsdb.model.words import Keyword
from referee.engine.pieces import Creature, Standing, Thing

Layer = Literal["power", "keywords", "copied keywords", "abilities"]


class Gift(NamedTuple):
    """One reason why a creature differs from its card."""

    layer: Layer
    by: Standing[verbs.Give]
    bonus: int = 0
    keywords: frozenset[Keyword] = frozenset()


Bar = Standing[verbs.Restriction]

# By creature or seat: each bar on it, with the creatures that its `against` or `except` names.
Restrictions = dict[Creature | int, list[tuple[Bar, Container[Thing]]]]


class Board:
    __slots__ = ("gifts", "keywords", "power", "restrictions")

    def __init__(self) -> None:
        self.power: dict[Thing, int] = {}
        self.keywords: dict[Thing, frozenset[Keyword]] = {}
        self.gifts: dict[Creature, list[Gift]] = {}
        self.restrictions: dict[Restricted, Restrictions] = {}  # filled in when asked for

    def power_of(self, thing: Thing) -> int:
        return self.power.get(thing, thing.power)

    def keywords_of(self, thing: Thing) -> frozenset[Keyword]:
        return self.keywords.get(thing, thing.keywords)
