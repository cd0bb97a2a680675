"""What must be true at every decision of every game."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from cardsdb.model import Card
from referee.engine.decisions import Decision, Picks
from referee.engine.events import CannotAct, Event, Hunts
from referee.engine.restrictions import player_bar
from referee.engine.state import Game
from referee.engine.table import HAND_SIZE
from referee.simulation.selfplay import ViolationError


class Invariants:
    def __init__(self, game: Game, rule_ids: Collection[str]) -> None:
        self._game = game
        self._rule_ids = rule_ids
        self._log: list[Event] = []
        game.log = self._log
        self._unused = list(game.unused)
        self._dealt = self._cards_dealt()

    def observe(self, decision: Decision, answer: Picks) -> None:
        game = self._game
        self._check_table()
        if decision.seat >= 0 and game.players[decision.seat].out and decision.options:
            raise ViolationError("out_player_decides")
        if min(game.life) <= 0:
            raise ViolationError("plays_on_without_life")
        for seat, player in enumerate(game.players):
            short = player.deck and len(player.hand) < HAND_SIZE and not player.out
            if short and not player_bar(game, seat, "taking_cards"):
                raise ViolationError("hand_not_refilled")

    def finish(self) -> None:
        self._check_table()
        if self._game.winner is None:
            raise ViolationError("no_winner")

    def _check_table(self) -> None:
        game = self._game
        dealt = self._cards_dealt()
        if dealt != self._dealt or game.unused != self._unused:
            before = self._dealt + list(map(id, self._unused))
            if sorted(dealt + list(map(id, game.unused))) != sorted(before):
                raise ViolationError("card_made_or_lost")
            self._dealt, self._unused = dealt, list(game.unused)
        for player in game.players:
            if player.out and (player.hand or player.creatures):
                raise ViolationError("out_player_holds_cards")
        self._check_rules(self._log)
        self._log.clear()

    def _check_rules(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.rule not in self._rule_ids:
                raise ViolationError("unknown_rule")
            if isinstance(event, CannotAct | Hunts):
                self._check_rules(event.because)

    def _cards_dealt(self) -> list[int]:
        """Every card outside the unused pile, as sorted identities."""
        game = self._game
        cards: list[Card] = [*game.removed, game.offered] if game.offered else [*game.removed]
        for player in game.players:
            cards += player.hand
            cards += player.deck
            cards += player.discard
            for creature in player.creatures:
                cards.append(creature.card.first_stage)
                cards += creature.boost
        return sorted(map(id, cards))
