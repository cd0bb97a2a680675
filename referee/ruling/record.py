"""The moves that reproduce one line of play."""

from __future__ import annotations

from collections.abc import Sequence

from referee.engine.table import Answer, Move
from referee.ruling.answers import Offer, is_answer_to
from referee.ruling.model import Choice, Steps, choices_in


def written_moves(choices: Sequence[Choice]) -> tuple[Move, ...]:
    """A choice that had one answer is written only where it would swallow the next move."""
    moves: list[Move] = []
    for choice in reversed(choices):
        if choice.how != "only" or (moves and _would_take(choice, moves[-1])):
            moves.append(choice.move)
    return tuple(reversed(moves))


def _would_take(choice: Choice, move: Move) -> bool:
    if move.seat != choice.move.seat:
        return False
    if not choice.decision.options and not isinstance(choice.decision, Offer):
        return False
    return is_answer_to(move, choice.decision)


def reproduction(
    steps: Steps, unreached: Sequence[Move] = ()
) -> tuple[tuple[Move, ...], tuple[Move, ...] | None]:
    """The moves to put after the stated ones, and the whole line if those are not enough."""
    choices = choices_in(steps)
    stated = max((place + 1 for place, one in enumerate(choices) if one.number), default=0)
    if unreached:
        stated = len(choices)
    open_before = any(choice.how == "open" for choice in choices[:stated])
    whole_line = (*written_moves(choices), *unreached) if open_before else None
    return written_moves(choices[stated:]), whole_line


def next_moves(steps: Steps) -> tuple[Move, ...]:
    """The moves to put after the stated ones, to give the first open answer, or the passes."""
    choices = choices_in(steps)
    later = choices[max((n + 1 for n, one in enumerate(choices) if one.number), default=0) :]
    for place, one in enumerate(later):
        if one.how == "open" and one.move.kind is not Answer.PASS:
            return written_moves([*(it for it in later[:place] if it.how != "open"), one])
    return written_moves(later)
