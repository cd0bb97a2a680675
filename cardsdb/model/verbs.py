"""Cards and the vocabulary of their abilities. schemas/cards.schema.json describes each field."""

from collections.abc import Iterator
from typing import NamedTuple

KEYWORDS = ("frenzy", "hunter", "poisonous", "sneaky", "tough")
KINDS = ("play", "attack", "destroy", "action", "ongoing")
LIFE_VERBS = ("gain_life", "lose_life", "set_life")
PILES = ("hand", "deck", "discard")  # the zones of cards that every player has


class Selector(NamedTuple):
    """Which creatures (zone `creatures`) or cards (any other zone) a step is about."""

    zone: str
    whose: str
    other: bool = False
    min_power: int | None = None
    max_power: int | None = None
    relative_power: str | None = None
    keywords: frozenset[str] = frozenset()
    relative_keywords: str | None = None
    with_effect: str | None = None
    that: str | None = None
    how_many: "Quantity | None" = None  # `count` or `up_to` in YAML; None: all of them
    up_to: bool = False
    random: bool = False
    picked_by: str | None = None
    also: "Selector | None" = None
    filtered: bool = False  # whether any filter but `other` is set, worked out once


class Quantity(NamedTuple):
    """`plus`, added to the count of a selector, or to a player's `life` or `mindbugs`."""

    plus: int = 0
    measure: str | None = None
    player: str | None = None
    selector: Selector | None = None


class Condition(NamedTuple):
    """Two quantities compared, or the test `your_turn` or `not_your_turn`."""

    test: str
    left: Quantity = Quantity()
    right: Quantity = Quantity()


class Step(NamedTuple):
    """One verb with its arguments. Each verb uses a few of the fields."""

    verb: str
    target: Selector | None = None
    player: str = "you"
    amount: Quantity | None = None
    per: Quantity | None = None
    words: tuple[str, ...] = ()  # the keywords given, the deeds forbidden, or the verb's variant
    flags: frozenset[str] = frozenset()  # split, additional, without_play_effects
    against: Selector | None = None
    unless: Selector | None = None
    copied_from: Selector | None = None
    ability: "Ability | None" = None
    alternatives: "tuple[tuple[str, tuple[Step, ...]], ...]" = ()
    condition: Condition | None = None
    may: str | None = None
    then: "tuple[Step, ...]" = ()
    otherwise: "tuple[Step, ...]" = ()
    names_opponent: bool = False  # whether it or its condition says "the opponent"

    def walk(self) -> "Iterator[Step]":
        yield self
        nested = [step for _, steps in self.alternatives for step in steps]
        for step in (*nested, *self.then, *self.otherwise):
            yield from step.walk()


class Ability(NamedTuple):
    """An ongoing ability with `when` is set off by that event; without, it always applies."""

    kinds: tuple[str, ...]
    steps: tuple[Step, ...] = ()
    condition: Condition | None = None
    when: str | None = None
    when_player: str = "you"
    in_discard: bool = False
    needs: tuple[str, ...] = ()  # mechanics without rules text; such an ability has no steps
    names_opponent: bool = False  # whether its condition says "the opponent"

    def walk(self) -> Iterator[Step]:
        for step in self.steps:
            yield from step.walk()
