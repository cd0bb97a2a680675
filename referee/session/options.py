"""The answers that a decision offers, numbered. Wide picks are listed card by card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardsdb.model import UNKNOWN
from referee.engine.table import Answer, Move
from referee.ruling.answers import Question


class Options:
    def __init__(self, question: Question) -> None:
        self._question = question
        decision = question.decision
        self.wide = decision.size > 1
        groups = [
            group for group in question.groups() if self.wide or question.goes_together((group[0],))
        ]
        # A card that nobody has named cannot be played by number.
        unnamed = [group for group in groups if decision.options[group[0]] is UNKNOWN]
        self.plays_unnamed = bool(unnamed)
        self._groups = [group for group in groups if group not in unnamed]
        self.moves = [question.move((group[0],)) for group in self._groups]
        self.copies = [len(group) if self.wide else 1 for group in self._groups]
        if decision.optional:
            self.moves.append(question.move(()))
            self.copies.append(1)

    def numbered(self, numbers: Sequence[int]) -> Move | None:
        """The move that these numbers, from 1, stand for. None if they are no answer."""
        if not all(1 <= number <= len(self.moves) for number in numbers):
            return None
        if len(numbers) == 1:
            return self.moves[numbers[0] - 1]
        if any(self.moves[number - 1].kind is not Answer.CARDS for number in numbers):
            return None
        taken: Counter[int] = Counter()
        picks = []
        for number in numbers:
            group = self._groups[number - 1]
            picks.append(group[min(taken[number], len(group) - 1)])  # the referee refuses too many
            taken[number] += 1
        return self._question.move(tuple(picks))
