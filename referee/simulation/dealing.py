"""The set-up of a real game."""

from __future__ import annotations

from collections.abc import Iterable
from math import floor
from random import Random
from typing import Final, NamedTuple

from cardsdb.model import Card
from referee.engine.table import DECK_SIZE, HAND_SIZE, SEAT_IDS, Area, Table

DEALT_TO_EACH: Final = HAND_SIZE + DECK_SIZE


class Setup(NamedTuple):
    mode: str
    cards: tuple[Card, ...]
    mindbugs: int

    @property
    def cards_needed(self) -> int:
        return DEALT_TO_EACH * len(SEAT_IDS[self.mode])


def box_of(cards: Iterable[Card], boxes: int = 1) -> tuple[Card, ...]:
    """The cards that can be dealt. A card with no printed number of copies comes once."""
    return tuple(
        card
        for card in cards
        if card.supported and card.first_stage is card
        for _ in range((card.copies or 1) * boxes)
    )


def usual_mindbugs(mode: str, boxes: int) -> int:
    """A box has four Mindbugs to share out."""
    return min(2, 4 * boxes // len(SEAT_IDS[mode]))


def deal(setup: Setup, random: Random) -> Table:
    cards = list(setup.cards)
    draw = random.random
    for place in range(setup.cards_needed):  # the unused pile has no order, so it is not shuffled
        other = place + floor(draw() * (len(cards) - place))
        cards[place], cards[other] = cards[other], cards[place]
    areas = tuple(
        Area(
            hand=tuple(cards[first : first + HAND_SIZE]),
            deck=tuple(cards[first + HAND_SIZE : first + DEALT_TO_EACH]),
            mindbugs=setup.mindbugs,
        )
        for first in range(0, setup.cards_needed, DEALT_TO_EACH)
    )
    return Table(
        setup.mode,
        areas,
        turn=random.randrange(len(areas)),
        unused=tuple(cards[setup.cards_needed :]),
        starting_mindbugs=setup.mindbugs,
    )
