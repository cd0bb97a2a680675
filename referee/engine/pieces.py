"""The things that a game is made of."""

from collections.abc import Iterable
from typing import Final, Generic, TypeVar

from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.model.words import Keyword, Kind, Scope, Zone
from cardsdb.seating import seats_for
from referee.engine.events import Source
from referee.engine.table import Area, InPlay
from referee.rulebook.teams import same_team


class Creature:
    """`power` and `keywords` are its own; ongoing effects are added by the board."""

    __slots__ = (
        "aside", "attacks", "blocked", "boost", "card", "defeated_an_enemy", "exhausted",
        "in_play", "keywords", "number", "octonite", "power", "seat", "side", "victor",
    )  # fmt: skip

    def __init__(self, card: Card, seat: int, number: int) -> None:
        self.card = card
        self.seat = seat
        self.number = number
        self.power = card.power
        self.keywords = card.keywords
        self.in_play = True
        self.exhausted = False
        self.boost: tuple[Card, ...] = ()
        self.side: Keyword | None = None
        self.aside: tuple[tuple[int, Card], ...] = ()
        self.octonite = card.octonite
        self.victor: Creature | None = None
        self.attacks = 0
        self.blocked = False
        self.defeated_an_enemy = False

    def reread(self) -> None:
        """Call after changing its card, side or boost cards."""
        self.power, self.keywords = self.card.power, self.card.keywords
        for side in self.card.sides:
            if side.keyword == self.side:
                self.power, self.keywords = side.power, self.keywords | {side.keyword}
        self.power += len(self.boost)

    def written(self) -> InPlay:
        tokens = self.octonite if self.octonite or self.card.octonite else None
        return InPlay(self.card, self.exhausted, self.boost, self.side, self.aside, tokens)


class Held:
    """A card that is not a creature in play: in a hand, a pile, or under a creature."""

    __slots__ = ("card", "depth", "seat", "under", "zone")

    def __init__(
        self, seat: int, zone: Zone, card: Card, under: Creature | None = None, depth: int = 0
    ) -> None:
        self.seat = seat
        self.zone = zone
        self.card = card
        self.under = under
        self.depth = depth  # in a deck: the cards above it, but for copies that lie right on it

    def as_card(self, card: Card) -> "Held":
        return Held(self.seat, self.zone, card, self.under, self.depth)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Held) and other._facts() == self._facts()

    def _facts(self) -> tuple[object, ...]:
        return self.seat, self.zone, self.card, self.under, self.depth

    def __hash__(self) -> int:
        return hash(self._facts())


Thing = Creature | Held


def creatures_among(things: Iterable[Thing]) -> list[Creature]:
    return [thing for thing in things if isinstance(thing, Creature)]


class Player:
    __slots__ = ("creatures", "deck", "discard", "hand", "mindbugs", "out")

    def __init__(self, area: Area, out: bool) -> None:
        self.creatures: list[Creature] = []
        self.hand = list(area.hand)
        self.deck = list(area.deck)
        self.discard = list(area.discard)
        self.mindbugs = area.mindbugs
        self.out = out


class Effect:
    """An ability at work for one player, with what it has chosen so far."""

    __slots__ = (
        "ability", "card", "cause", "creature", "holders", "it", "keyword", "kind", "lent_by",
        "number", "opponent", "seat", "step",
    )  # fmt: skip

    def __init__(
        self,
        seat: int,
        card: Card,
        creature: Creature | None,
        ability: Ability,
        kind: Kind,
        lent_by: Card | None = None,
        cause: Creature | None = None,  # the one whose attack or block set it off
    ) -> None:
        self.seat = seat
        self.card = card
        self.creature = creature
        self.ability = ability
        self.kind = kind
        self.lent_by = lent_by
        self.step: Step | None = None  # the one that it has got to
        self.opponent: int | None = None
        self.keyword: Keyword | None = None
        self.number: int | None = None
        self.cause = cause
        self.it: list[Thing] = [cause] if cause else []
        self.holders: tuple[Thing, ...] = ()  # picked for boost cards that are yet to be placed

    def afresh(self, cause: Creature | None = None) -> "Effect":
        seat, card, cause = self.seat, self.card, cause or self.cause
        return Effect(seat, card, self.creature, self.ability, self.kind, self.lent_by, cause)

    @property
    def source(self) -> Source:
        return Source(self.seat, self.card, self.ability, self.kind, self.lent_by)


_ONE_SIDED: tuple[Scope, ...] = ("you", "teammate", "enemy", "opponent", "opponents")
_SEATS_AWAY: Final = {word: seats_for(word, 0, 4)[0] for word in _ONE_SIDED}
V = TypeVar("V", bound=verbs.Lasting, covariant=True)


class Standing(Generic[V]):
    """A verb that keeps applying. One that lasts for a turn has its subjects and bonus fixed."""

    __slots__ = ("bonus", "creatures", "effect", "target", "verb", "whose")

    def __init__(
        self, effect: Effect, verb: V, creatures: tuple[Creature, ...] | None = None, bonus: int = 0
    ) -> None:
        self.effect = effect
        self.verb: Final = verb
        self.creatures = creatures
        self.bonus = bonus
        self.target = verb.target if isinstance(verb, verbs.Targeted) else None
        self.whose: Scope = verb.player if isinstance(verb, verbs.Prevent) else verb.target.whose


def any_may_reach(entries: list[Standing[V]], subject: Creature | int, seat: int) -> bool:
    """A quick test that spares most creatures and players the cost of working out the board."""
    for entry in entries:
        if entry.creatures is not None and entry.target is not None:
            reaches = subject in entry.creatures
        elif entry.whose == "this":
            reaches = subject is entry.effect.creature
        elif entry.whose == "allied":
            reaches = seat == entry.effect.seat
        else:
            away = _SEATS_AWAY.get(entry.whose)
            reaches = away is None or same_team(entry.effect.seat + away, seat)
        if reaches:
            return True
    return False
