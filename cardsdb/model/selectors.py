"""What a step is about, what it counts, and what it asks for."""

from __future__ import annotations

from typing import Literal, NamedTuple

from cardsdb.model.words import (
    Comparison,
    History,
    Keyword,
    KeywordRelation,
    Kind,
    Player,
    PowerRelation,
    Scope,
    Zone,
)


class Selector(NamedTuple):
    """Which creatures (zone `creatures`) or cards (any other zone) a step is about."""

    zone: Zone
    whose: Scope
    other: bool = False
    min_power: int | None = None
    max_power: int | None = None
    relative_power: PowerRelation | None = None
    keywords: frozenset[Keyword] = frozenset()
    relative_keywords: KeywordRelation | None = None
    with_effect: Kind | None = None
    that: History | None = None
    how_many: Quantity | None = None  # `count` or `up_to` in YAML; None: all of them
    up_to: bool = False
    random: bool = False
    picked_by: Player | None = None
    also: Selector | None = None
    filtered: bool = False  # whether any filter but `other` is set, worked out once


class Quantity(NamedTuple):
    """`plus`, added to the count of a selector, or to a player's `life` or `mindbugs`."""

    plus: int = 0
    measure: Literal["count", "life", "mindbugs"] | None = None
    player: Player | None = None
    selector: Selector | None = None


class Condition(NamedTuple):
    test: Literal[Comparison, "your_turn", "not_your_turn"]
    left: Quantity = Quantity()
    right: Quantity = Quantity()


THIS = Selector("creatures", "this")
IT = Selector("it", "you")
