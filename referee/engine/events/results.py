"""What becomes of creatures, cards, life and Mindbugs."""

from cardsdb.model import Card, verbs
from cardsdb.model.words import Keyword, MindbugChange, Zone
from referee.engine.events.base import OfCreature, OfEffect, OfPlayer, Seen, Source


class Defeated(OfCreature):
    boost: tuple[Card, ...]


class Exhausted(OfCreature): ...


class Turned(OfCreature):
    side: Keyword


class DefeatReplaced(OfCreature): ...


class TakesControl(OfCreature):
    taker: int


class MovesCreature(OfCreature):
    receiver: int
    into: Zone


class Boosts(OfCreature):
    card: Card
    owner: int


class Evolves(OfCreature):
    into: Card


class EntersWithTokens(OfCreature):
    source: Source  # the Harvest that they count down to


class LosesToken(OfCreature): ...


class GainsTokens(OfCreature):
    amount: int


class MustAttack(OfCreature): ...


class OfCards(OfPlayer):
    """The seat and the zone are where they were."""

    zone: Zone
    cards: tuple[Card, ...]


class PlayedByEffect(OfCards):
    player: int


class Discards(OfCards): ...


class Reveals(OfCards):
    by: int  # whose effect it is


class MovesCards(OfCards):
    receiver: int
    into: Zone


class BoostDiscarded(OfCards): ...


class Copies(OfEffect):
    card: Card


class SwapsHands(OfPlayer):
    other: int


class SetsLife(OfPlayer):
    life: int  # the change itself follows


class LifeChanges(OfPlayer):
    before: int
    after: int  # it may be the same


class MindbugChanged(OfPlayer):
    change: MindbugChange
    left: int


class MindbugUnchanged(OfPlayer):
    change: MindbugChange


class Lasts(OfEffect):
    verb: verbs.Lasting
    subject: Seen | int | None  # a creature, a player or all that the verb names, for this turn
    bonus: int


Result = (
    Defeated | Exhausted | Turned | DefeatReplaced | TakesControl | MovesCreature | Boosts | Evolves
    | MustAttack | PlayedByEffect | Discards | Reveals | MovesCards | BoostDiscarded | Copies
    | SwapsHands | SetsLife | LifeChanges | MindbugChanged | MindbugUnchanged | Lasts
    | EntersWithTokens | LosesToken | GainsTokens
)  # fmt: skip
