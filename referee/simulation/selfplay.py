"""Plays one game at random."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from random import Random
from typing import Final

from referee.engine.decisions import Decision, Pick, Picks, TakeAction
from referee.engine.restrictions import player_bar
from referee.engine.state import Game
from referee.engine.table import Table
from referee.engine.turn import run

LONGEST_GAME: Final = 2_000  # turn actions: fifty times the usual, and few enough to record
_HALFWAY: Final = LONGEST_GAME // 2

Observer = Callable[[Decision, Picks], None]


class ViolationError(Exception):
    """The game broke an invariant. The first argument names which."""


class StalemateError(Exception):
    """A card keeps a team from losing life, and no card moves any more. No rule ends that."""


def play_out(game: Game, random: Random, observe: Observer | None = None) -> int:
    """Play to the end, and return the number of turn actions.

    A decision with one answer draws no number, so a thorough game goes the same way.
    """
    flow = run(game)
    actions, halfway, draw = 0, game.table, random.random
    answer: Picks
    try:
        decision = next(flow)
        while True:
            if type(decision) is TakeAction:
                actions += 1
                if actions == _HALFWAY:
                    halfway = game.position()
                elif actions > LONGEST_GAME:
                    raise _why_endless(game, halfway)
                ways = len(decision.options)
                answer = (floor(draw() * ways) if ways > 1 else 0,)
            elif type(decision) is Pick and (decision.size != 1 or decision.allows):
                answer = _random_picks(decision, random)
            else:
                count = len(decision.options)
                ways = count + decision.optional
                place = floor(draw() * ways) if ways > 1 and not decision.moot else 0
                answer = (place,) if place < count else ()
            if observe is not None:
                observe(decision, answer)
            decision = flow.send(answer)
    except StopIteration:
        return actions


def _why_endless(game: Game, earlier: Table) -> Exception:
    protected = any(player_bar(game, team, "losing_life") for team in (0, 1))
    if protected and game.position().areas == earlier.areas:
        return StalemateError()
    return ViolationError("endless_game")


def _random_picks(decision: Pick, random: Random) -> Picks:
    count, size = len(decision.options), decision.size
    if size == 0 or (size == count and not decision.optional and not decision.ordered):
        return range(size)
    while True:
        picks = random.sample(range(count), random.randint(0, size) if decision.optional else size)
        if decision.goes_together(picks):
            return picks
