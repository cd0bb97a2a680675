"""The other cards of an example: ones that fit the part and otherwise keep quiet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache

from cardsdb.library import Library
from cardsdb.model import KEYWORDS, Card, Selector
from cardsdb.model.facts import misfit, power_misfit
from cardsdb.model.verbs import GainLife, LoseLife
from referee.engine.table import Table
from referee.faq.table_edits import cards_at

Cost = Callable[[Card], int]  # how badly a card suits a part; 0 is a perfect fit

MISFIT = 1000
_OUTSIDE_THE_BASE_GAME = 100
_ALREADY_THERE = 9
_IN_PLAY = {"ongoing": 40, "destroy": 8, "attack": 3, "action": 3, "play": 1}
_IN_A_PILE = {"ongoing": 4, "destroy": 1, "attack": 1, "action": 1, "play": 12}


class Extras:
    """Takes from the first set, the base game, while it has a card for the part."""

    def __init__(self, library: Library) -> None:
        cards = [card for card in library if card.supported and card.first_stage is card]
        self._sets = [card_set.id for card_set in library.sets]
        base = set(library.sets[0].cards)
        self._ranked = {
            in_play: sorted(
                (
                    (_noise(card, in_play) + _OUTSIDE_THE_BASE_GAME * (card not in base), card)
                    for card in cards
                ),
                key=lambda entry: entry[0],
            )
            for in_play in (True, False)
        }
        quiet = Counter(card.power for _, card in self._ranked[True][:10])
        self.common_power = quiet.most_common(1)[0][0]

    def rarity(self, card: Card) -> int:
        """0 for the base game, 1 for the set after it, and 2 for any other."""
        return [*self._sets[:2], card.set_id].index(card.set_id)

    def pick(self, table: Table, zone: str, cost: Cost, avoid: Collection[Card]) -> Card:
        present = set(cards_at(table))
        ranked = self._ranked[zone == "creatures"]
        best, lowest = ranked[0][1], None
        for noise, card in ranked:
            if lowest is not None and noise >= lowest:
                break
            total = noise + cost(card) + _ALREADY_THERE * (card in present)
            if card not in avoid and (lowest is None or total < lowest):
                best, lowest = card, total
        return best


def _noise(card: Card, in_play: bool) -> int:
    kinds = sum((_IN_PLAY if in_play else _IN_A_PILE).get(kind, 0) for kind in card.by_kind)
    loud = card.keywords & {"tough", "poisonous", "frenzy"}
    return kinds + len(card.keywords) + (3 * len(loud) if in_play else 0)


def anything(_: Card) -> int:
    return 0


def having(test: Callable[[Card], object]) -> Cost:
    return lambda card: 0 if test(card) else MISFIT


def changes_life_when_played(card: Card) -> bool:
    """Such a Play effect shows, whatever else is on the table."""
    plays = card.by_kind.get("play", ())
    return any(isinstance(step.verb, GainLife | LoseLife) for play in plays for step in play.steps)


@cache
def power_range(selector: Selector, own_power: int) -> range:
    fitting = [power for power in range(1, 100) if not power_misfit(selector, power, own_power)]
    return range(fitting[0], fitting[-1] + 1) if fitting else range(1, 1)


def fits(card: Card, selector: Selector, own_power: int) -> bool:
    """As printed. Where keywords are named at the table, two of them stand for all."""
    if selector.relative_keywords in ("chosen_keyword", "its_keywords"):
        selector = selector._replace(keywords=frozenset(KEYWORDS[:2]))
    return not misfit(selector, card.power, card.keywords, card.by_kind, own_power)


def distance_to_edge(card: Card, selector: Selector, own_power: int) -> int:
    """Creatures at the edge of a power range show where it ends, and what a bonus changes."""
    powers = power_range(selector, own_power)
    edges = [edge for edge in (powers.start, powers.stop - 1) if 1 < edge < 99]
    return min((abs(card.power - edge) for edge in edges), default=0)
