"""What events are made of."""

from typing import NamedTuple

from cardsdb.base.record import Record
from cardsdb.model import Ability, Card
from cardsdb.model.words import Keyword, Kind
from referee.rulebook.ids import RuleId


class Source(NamedTuple):
    """An ability, and whose it is."""

    seat: int
    card: Card
    ability: Ability
    kind: Kind
    lent_by: Card | None = None  # the card that granted it, or that it was copied from


class Seen(NamedTuple):
    """A creature at one moment. `number` tells it from another copy, within one turn."""

    seat: int
    card: Card
    power: int
    keywords: frozenset[Keyword]
    exhausted: bool
    octonite: int
    number: int


class Cited(Record):
    rule: RuleId  # as in 2v2; see rulebook.ids.cited


class OfPlayer(Cited):
    seat: int


class OfCreature(Cited):
    creature: Seen


class OfEffect(Cited):
    source: Source


def source_in(event: Cited) -> Source | None:
    """The ability that the event is about, or that explains it."""
    return next((one for one in event.values() if isinstance(one, Source)), None)
