"""How often the side that is dealt a card wins."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from referee.engine.table import Table

CONFIDENCE = 0.95

Results = Counter[tuple[str, bool]]  # games, by a card's name and whether its side won


class CardRate(NamedTuple):
    card: str
    games: int
    win_rate: float
    interval: tuple[float, float]


def results_of(dealt: Table, winner: int) -> Iterator[tuple[str, bool]]:
    """A game in which both sides were dealt a card says nothing about it."""
    winners, losers = (
        {card.name for area in dealt.areas[side::2] for card in (*area.hand, *area.deck)}
        for side in (winner, 1 - winner)
    )
    return ((name, name in winners) for name in winners ^ losers)


def ranked(results: Results) -> list[CardRate]:
    rates = []
    for name in {name for name, _ in results}:
        won, games = results[name, True], results[name, True] + results[name, False]
        rates.append(CardRate(name, games, won / games, wilson_interval(won, games)))
    return sorted(rates, key=lambda rate: (-rate.win_rate, rate.card))


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    """Unlike the usual plus or minus, it holds for few games and for rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle, spread = won + z**2 / 2, z * sqrt(won * (games - won) / games + z**2 / 4)
    low, high = ((middle + side * spread) / (games + z**2) for side in (-1, 1))
    return max(low, 0.0), min(high, 1.0)
