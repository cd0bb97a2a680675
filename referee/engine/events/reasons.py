"""Why a creature is as it is, and why something is spared or not allowed."""

from cardsdb.model import Card, Condition, Selector, verbs
from cardsdb.model.facts import Filter
from cardsdb.model.words import CreatureDeed, Keyword, Zone
from referee.engine.events.base import OfCreature, OfEffect, OfPlayer, Seen, Source


class Given(OfCreature):
    source: Source
    give: verbs.Give


class Bonus(Given):
    amount: int


class GainsKeywords(Given):
    keywords: tuple[Keyword, ...]  # copied ones, if `give` copies


class GainsAbility(Given): ...


class Boosted(OfCreature):
    amount: int


class Floored(OfCreature):
    """Its bonuses would take it below 1."""


class Dormant(OfCreature):
    """Its ongoing ability does not apply."""

    source: Source
    condition: Condition
    amounts: tuple[int, int]


class NotAllied(OfCreature):
    source: Source  # the partner's card, which does not reach it


class Missed(OfEffect):
    selector: Selector
    seat: int
    zone: Zone
    thing: Seen | Card


class Spared(Missed):
    fails: Filter


class OutOfReach(Missed): ...


class AlreadyYours(OfCreature): ...


class NotSneaky(OfCreature):
    attacker: Seen


class CreatureCannot(OfCreature):
    source: Source
    ban: verbs.Cannot
    deed: CreatureDeed  # with `be_blocked`, the ban is on the foe
    foe: Seen | None = None


class PlayerCannot(OfPlayer):
    source: Source
    ban: verbs.Prevent
    thing: Seen | Card | None = None  # what they would block with, or play
    foe: Seen | None = None


class MustHunt(OfCreature):
    source: Source


class ActionDoesNothing(OfCreature):
    source: Source


Reason = (
    Bonus | GainsKeywords | GainsAbility | Boosted | Floored | Dormant | NotAllied | Spared
    | OutOfReach | AlreadyYours | NotSneaky | CreatureCannot | PlayerCannot | MustHunt
    | ActionDoesNothing
)  # fmt: skip
