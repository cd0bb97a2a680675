"""Many games, in one process or several. Each game has its own seed, so the split is immaterial."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import cycle, islice
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple

from referee.engine.decisions import EndlessLoopError
from referee.engine.state import Game
from referee.simulation.card_rates import Results, results_of
from referee.simulation.dealing import Setup, deal
from referee.simulation.invariants import Invariants
from referee.simulation.selfplay import StalemateError, ViolationError, play_out

MAX_GAMES = 1_000_000_000
_GAMES_PER_LOT = 200
_FAULTS_KEPT = 10


class WorkerLostError(Exception):
    """A process ended before it had played its games."""


class Plan(NamedTuple):
    setup: Setup
    seed: int
    rule_ids: Collection[str] | None = None  # given when the invariants are to be checked
    by_card: bool = False

    def random(self, game: int) -> Random:
        return Random(self.seed * (MAX_GAMES + 1) + game)


class Fault(NamedTuple):
    game: int  # from 1
    kind: str
    cards: tuple[str, ...] = ()  # those of a loop


class Tally(NamedTuple):
    games: int = 0
    actions: int = 0
    wins: tuple[int, int] = (0, 0)
    stalemates: int = 0
    violations: int = 0
    faults: tuple[Fault, ...] = ()  # the first few violations
    cards: Results = Counter()  # noqa: RUF012 (`plus` makes a new one)

    def plus(self, other: Tally) -> Tally:
        return Tally(
            self.games + other.games,
            self.actions + other.actions,
            (self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]),
            self.stalemates + other.stalemates,
            self.violations + other.violations,
            (self.faults + other.faults)[:_FAULTS_KEPT],
            self.cards + other.cards,
        )


def play_lot(plan: Plan, numbers: range) -> Tally:
    actions, wins, stalemates, faults = 0, [0, 0], 0, []
    cards: Results = Counter()
    for number in numbers:
        random = plan.random(number)
        game = Game(deal(plan.setup, random))
        try:
            if plan.rule_ids is None:
                actions += play_out(game, random)
            else:
                invariants = Invariants(game, plan.rule_ids)
                actions += play_out(game, random, invariants.observe)
                invariants.finish()
        except StalemateError:
            stalemates += 1
        except ViolationError as violation:
            faults.append(Fault(number, violation.args[0]))
        except EndlessLoopError as loop:
            faults.append(Fault(number, "endless_loop", tuple(card.name for card in loop.cards)))
        else:
            assert game.winner is not None
            wins[game.winner] += 1
            if plan.by_card:
                cards.update(results_of(game.table, game.winner))
    won = wins[0], wins[1]
    return Tally(len(numbers), actions, won, stalemates, len(faults), tuple(faults), cards)


def play_games(plan: Plan, games: int, jobs: int = 1) -> Iterator[Tally]:
    """Yield the tally of each lot of games, in order."""
    starts = range(1, games + 1, _GAMES_PER_LOT)
    jobs = min(jobs, len(starts))
    if jobs == 1:
        yield from _play_lots(plan, games, starts)
        return
    # With a pipe for each worker, unlike a pool's shared queues, either side sees the other die.
    with contextlib.ExitStack() as stack:
        readers = [_start_worker(stack, plan, games, starts[job::jobs]) for job in range(jobs)]
        try:
            yield from (reader.recv() for reader in islice(cycle(readers), len(starts)))
        except (EOFError, OSError):
            raise WorkerLostError from None


def _play_lots(plan: Plan, games: int, starts: range) -> Iterator[Tally]:
    for start in starts:
        yield play_lot(plan, range(start, min(start + _GAMES_PER_LOT, games + 1)))


def _start_worker(stack: contextlib.ExitStack, plan: Plan, games: int, starts: range) -> Connection:
    reader, writer = multiprocessing.Pipe(duplex=False)
    share = (reader, writer, plan, games, starts)
    worker = multiprocessing.Process(target=_work, args=share, daemon=True)
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)  # for the worker to inherit
    try:
        worker.start()
        stack.callback(worker.join)
        stack.callback(worker.kill)
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)
        writer.close()
    return stack.enter_context(reader)


def _work(reader: Connection, writer: Connection, plan: Plan, games: int, starts: range) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and ends us
    reader.close()
    with contextlib.suppress(OSError):  # the parent is gone
        for tally in _play_lots(plan, games, starts):
            writer.send(tally)
