"""One type for each verb, and the steps and abilities that hold them.

In YAML a verb is its class's name in snake case. schemas/cards.schema.json describes each field.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from cardsdb.base.record import Record
from cardsdb.model.selectors import Condition, Quantity, Selector
from cardsdb.model.words import (
    CreatureDeed,
    Happening,
    Keyword,
    Kind,
    MindbugChange,
    Pile,
    Player,
    PlayerDeed,
)


class Targeted(Record):
    target: Selector


class Defeat(Targeted): ...


class TakeControl(Targeted):
    by: Player = "you"


class SwapControl(Targeted): ...  # the other creature is its target's `also`


class AttackWith(Targeted): ...


class Play(Targeted):
    receiver: Literal["you", "owner"] = "you"
    without_play_effects: bool = False


class Draw(Record):
    count: Quantity
    player: Player = "you"


class Discard(Targeted): ...


class Reveal(Targeted): ...


class Put(Targeted):
    into: Literal[Pile, "aside"]
    receiver: Literal[Player, "owner", "their_left"] = "you"


class Boost(Targeted):
    amount: Quantity
    split: bool = False


class CopyPlayEffect(Targeted): ...


class Evolve(Record): ...


class AddOctonite(Record):
    count: int


class GainLife(Record):
    amount: Quantity
    player: Player = "you"


class LoseLife(Record):
    amount: Quantity
    player: Player = "you"
    additional: bool = False


class SetLife(Record):
    amount: Quantity
    player: Player = "you"


class Mindbug(Record):
    change: MindbugChange
    player: Player = "you"


class EndGame(Record):
    result: Literal["win", "lose"]


class SwapHands(Record):
    player: Player


class Roll(Record):
    at_least: int


class Repeat(Record): ...


class Either(Record):
    alternatives: tuple[tuple[str, tuple[Step, ...]], ...]  # each with its label


class Give(Targeted):
    bonus: int | None = None
    per: Quantity | None = None
    keywords: tuple[Keyword, ...] = ()
    copied_from: Selector | None = None
    ability: Ability | None = None


class Cannot(Targeted):
    deeds: tuple[CreatureDeed, ...]
    against: Selector | None = None
    unless: Selector | None = None


class Prevent(Record):
    deed: PlayerDeed
    player: Player = "you"
    against: Selector | None = None


class MustBeHunted(Targeted): ...


class ReverseFights(Targeted): ...


LifeVerb = GainLife | LoseLife | SetLife
Restriction = Cannot | Prevent | MustBeHunted | ReverseFights
Lasting = Give | Restriction  # always on, or for the turn in a triggered ability
Deed = (
    Defeat | TakeControl | SwapControl | AttackWith | Play | Draw | Discard | Reveal | Put | Boost
    | CopyPlayEffect | Evolve | AddOctonite | LifeVerb | Mindbug | EndGame | SwapHands | Roll
    | Repeat
)  # fmt: skip
Verb = Deed | Either | Lasting


class Step(Record):
    verb: Verb
    condition: Condition | None = None
    may: Player | None = None
    then: tuple[Step, ...] = ()
    otherwise: tuple[Step, ...] = ()

    @property
    def target(self) -> Selector | None:
        return self.verb.target if isinstance(self.verb, Targeted) else None

    def walk(self) -> Iterator[Step]:
        yield self
        alternatives = self.verb.alternatives if isinstance(self.verb, Either) else ()
        for steps in (*dict(alternatives).values(), self.then, self.otherwise):
            for step in steps:
                yield from step.walk()


class Ability(Record):
    """An ongoing ability with `when` is set off by that event; without, it always applies."""

    kinds: tuple[Kind, ...]
    steps: tuple[Step, ...] = ()
    condition: Condition | None = None
    when: Happening | None = None
    when_player: Player = "you"
    when_creatures: Selector | None = None  # for an event that happens to a creature
    in_discard: bool = False
    needs: tuple[str, ...] = ()  # mechanics without rules text; such an ability has no steps

    def walk(self) -> Iterator[Step]:
        for step in self.steps:
            yield from step.walk()

    def verbs(self) -> Iterator[Verb]:
        return (step.verb for step in self.walk())
