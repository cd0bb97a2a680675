"""The cards at a table that a move may be about. They settle a name that fits several cards."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from cardsdb.model import Card
from referee.engine.table import Answer, Area, Move
from referee.rulebook.teams import same_team

_BY_OWN_CREATURE = (Answer.ATTACK, Answer.BLOCK, Answer.USE)


class CardsPresent:
    def __init__(self, areas: Sequence[Area], earlier: Sequence[Move]) -> None:
        self._creatures: defaultdict[int, set[Card]] = defaultdict(set)
        self._hands: defaultdict[int, set[Card]] = defaultdict(set)
        self._piles: defaultdict[int, set[Card]] = defaultdict(set)
        self._moved: set[Card] = set()  # only the engine knows where these are by now
        for seat, area in enumerate(areas):
            self._creatures[seat] = {creature.card for creature in area.creatures}
            self._hands[seat] = {*area.hand, *area.deck}
            self._piles[seat] = {*area.hand, *area.deck, *area.discard}
        for move in earlier:
            self.note(move)

    def note(self, move: Move) -> None:
        for ref in move.refs:
            own = move.kind in _BY_OWN_CREATURE
            (self._creatures[move.seat] if own else self._moved).add(ref.card)

    def in_play(self) -> set[Card]:
        return set().union(*self._creatures.values())

    def owners(self, card: Card) -> list[int]:
        return [seat for seat, creatures in self._creatures.items() if card in creatures]

    def for_move(self, seat: int, kind: Answer, owner: int | None) -> list[set[Card]]:
        """Groups of cards, the likeliest first."""
        if kind is Answer.PLAY:
            return [self._hands[seat]]
        if kind in _BY_OWN_CREATURE:
            return [self._creatures[seat], self._moved]
        seats = list(self._creatures) if owner is None else [owner]
        if kind is Answer.HUNT and owner is None:
            seats = [other for other in seats if not same_team(other, seat)]
        there = {card for one in seats for card in self._creatures[one]}
        if kind is not Answer.HUNT:
            there.update(*(self._piles[one] for one in seats))
        return [there | self._moved] if owner is None else [there, self._moved]
