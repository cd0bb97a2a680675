"""Rulings on the tables of random games: how many are refused, long or slow."""

from __future__ import annotations

import gc
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from random import Random
from typing import NamedTuple

from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from cardsdb.model import UNKNOWN
from referee.api.rulings import Ruling
from referee.engine.decisions import Decision, EndlessLoopError, Picks, TakeAction
from referee.engine.state import Game
from referee.engine.table import Table
from referee.explain.views.story import MOST_LINES
from referee.ruling.answers import Question
from referee.ruling.limits import Budget
from referee.simulation.dealing import Setup, box_of, deal
from referee.simulation.selfplay import StalemateError, play_out
from scripts.benchmark.bench import Bench, Row

ACTIONS = 10_000


class Told(NamedTuple):
    lines: int  # 0 if it was refused
    seconds: float
    text: str


def actions_of(seed: int) -> list[Table]:
    """The table before each turn action of one game with all sets, with that action as its move."""
    random, tables = Random(seed), []
    game = Game(deal(Setup("2v2", box_of(builtin_library()), 1), random), thorough=True)

    def note(decision: Decision, picks: Picks) -> None:
        # What lasts for a turn is in no table, so an action after a Mindbug may differ there.
        if isinstance(decision, TakeAction) and not game.lasting:
            move = Question(game, decision, Budget()).move(picks)
            tables.append(game.position()._replace(moves=(move,)))

    with suppress(StalemateError, EndlessLoopError):
        play_out(game, random, note)
    return tables


def hidden(table: Table) -> Table:
    """As the players see it."""
    areas = tuple(
        area._replace(hand=(UNKNOWN,) * len(area.hand), deck=(UNKNOWN,) * len(area.deck))
        for area in table.areas
    )
    return table._replace(areas=areas, unused=(UNKNOWN,) * len(table.unused))


def told(table: Table, lang: str) -> Told:
    started = time.process_time()
    try:
        text = Ruling(table, lang).to_text()
    except BadInputError as error:
        return Told(0, time.process_time() - started, str(error))
    return Told(text.count("\n") + 1, time.process_time() - started, text)


def best_told(table: Table, lang: str) -> Told:
    """A slow one is the quickest of three: other work on the machine only ever adds time."""
    runs = [told(table, lang)]
    for _ in range(2 if runs[0].seconds > 0.5 else 0):
        gc.collect()  # a command has no earlier rulings to clear away
        runs.append(told(table, lang))
    return min(runs)


def real_tables(bench: Bench) -> Iterator[Row]:
    longest = Told(0, 0, "")
    for name, seen in (("known", lambda table: table), ("unknown", hidden)):
        tables = islice((table for seed in count() for table in actions_of(seed)), ACTIONS)
        found = [best_told(seen(table), ("en", "ru")[n % 2]) for n, table in enumerate(tables)]
        longest = max(longest, *found[::2])
        faults = {
            "refused": sum(not one.lines for one in found),
            f"over {MOST_LINES} lines": sum(one.lines > MOST_LINES for one in found),
            "over 1 s": sum(one.seconds > 1 for one in found),
        }
        for fault, n in faults.items():
            yield Row(f"Real tables, hands {name}: {fault}", f"{n} of {len(found)}", "0", not n)
        lines, seconds = (sorted(column) for column in list(zip(*found, strict=True))[:2])
        for word, place in (("median", len(found) // 2), ("worst", -1)):
            figure = f"{lines[place]} lines, {seconds[place]:.3f} s"
            yield Row(f"Real tables, hands {name}: {word}", figure)
    bench.appendix.append(f"The longest ruling:\n\n```text\n{longest.text}\n```")
