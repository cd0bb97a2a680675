"""`referee simulate`."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Iterator

import click
from rich.console import Console
from rich.progress import Progress

from cardsdb.base.commands import cards_option, command, format_option, lang_option
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.process import is_terminal
from cardsdb.base.terminal import show, wrap
from cardsdb.library import Library
from cardsdb.search import cards_of_sets
from referee.engine.table import SEAT_IDS, TEAM_IDS, Area, Table
from referee.notation.limits import MAX_CARDS
from referee.notation.saving import check_savable, save_table
from referee.notation.seats import team
from referee.rulebook.book import rules
from referee.simulation.batch import MAX_GAMES, Fault, Plan, Tally, WorkerLostError, play_games
from referee.simulation.card_chart import WORDS, chart, rates_data
from referee.simulation.card_rates import ranked
from referee.simulation.dealing import Setup, box_of, deal, usual_mindbugs
from referee.simulation.recording import record

_BASE_GAME = "first-contact"


@command("simulate", WORDS)
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=1000, metavar="N")
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="S")
@click.option("--mode", type=click.Choice(list(SEAT_IDS), case_sensitive=False), default="2v2")
@click.option("--sets", metavar="SET,…")
@click.option("--boxes", type=click.IntRange(1, 2), default=1, metavar="1|2")
@click.option("--mindbugs", type=click.IntRange(1, 2), metavar="1|2")
@click.option("--check", is_flag=True)
@click.option("--by-card", is_flag=True)
@click.option(
    "--jobs", type=click.IntRange(0, 256), default=1, is_flag=False, flag_value=0, metavar="[N]"
)
@click.option("--record", "record_to", type=click.Path(readable=False), metavar="FILE")
@click.option("--force", is_flag=True)
@format_option("text", "json")
@cards_option
@lang_option
def simulate(
    games: int,
    seed: int,
    mode: str,
    sets: str | None,
    boxes: int,
    mindbugs: int | None,
    check: bool,
    by_card: bool,
    jobs: int,
    record_to: str | None,
    force: bool,
    output_format: str,
    library: Library,
    lang: str,
) -> None:
    setup = _setup(library, mode, sets, boxes, mindbugs or usual_mindbugs(mode, boxes))
    plan = Plan(setup, seed, frozenset(rule.id for rule in rules()) if check else None, by_card)
    if record_to is not None:
        _check_recordable(setup, record_to, force)
    started = time.perf_counter()
    tally = Tally()
    try:
        for lot in _with_progress(play_games(plan, games, jobs or _cores()), games, lang):
            tally = tally.plus(lot)
    except WorkerLostError:
        raise BadInputError(Problem(WORDS.message("worker_lost"))) from None
    seconds = time.perf_counter() - started
    if record_to is not None:
        random = plan.random(games)
        save_table(record_to, record(deal(setup, random), random), overwrite=force)
    if output_format == "json":
        rates = {"cards": rates_data(ranked(tally.cards), library)} if by_card else {}
        click.echo(json.dumps(_as_json(tally, seconds, mode, lang) | rates, ensure_ascii=False))
    else:
        sentences = _as_sentences(tally, seconds, mode, check, lang)
        show(line for sentence in sentences for line in wrap(sentence))
        if by_card:
            show(chart(ranked(tally.cards), setup.cards, library, lang))
    sys.exit(1 if tally.violations else 0)


def _setup(library: Library, mode: str, sets: str | None, boxes: int, mindbugs: int) -> Setup:
    if sets is None:  # a designer who loads cards wants them dealt
        own = [one.id for one in library.sets if one.is_own]
        sets = ",".join([_BASE_GAME, *own])
    setup = Setup(mode, box_of(cards_of_sets(library, sets), boxes), mindbugs)
    if len(setup.cards) < setup.cards_needed:
        message = WORDS.message("too_few", cards=len(setup.cards), needed=setup.cards_needed)
        raise BadInputError(Problem(message))
    return setup


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _check_recordable(setup: Setup, path: str, force: bool) -> None:
    if len(setup.cards) - setup.cards_needed > MAX_CARDS:
        raise BadInputError(Problem(WORDS.message("too_many_to_record", limit=MAX_CARDS)))
    check_savable(path, overwrite=force)


def _with_progress(lots: Iterator[Tally], games: int, lang: str) -> Iterator[Tally]:
    # No refresh thread: worker processes are forked while the bar is showing.
    console, unseen = Console(stderr=True), not is_terminal(sys.stderr)
    with Progress(console=console, transient=True, auto_refresh=False, disable=unseen) as progress:
        task = progress.add_task(WORDS.say(lang, "playing"), total=games)
        for lot in lots:
            progress.update(task, advance=lot.games, refresh=True)
            yield lot


def _fault_text(fault: Fault, lang: str) -> str:
    return WORDS.say(lang, f"fault.{fault.kind}", cards=fault.cards)


def _as_json(tally: Tally, seconds: float, mode: str, lang: str) -> dict[str, object]:
    return {
        "games": tally.games,
        "actions": tally.actions,
        "seconds": round(seconds, 6),
        "violations": tally.violations,
        "wins": dict(zip(TEAM_IDS[mode], tally.wins, strict=True)),
        "stalemates": tally.stalemates,
        "faults": [{"game": one.game, "text": _fault_text(one, lang)} for one in tally.faults],
    }


def _as_sentences(tally: Tally, seconds: float, mode: str, check: bool, lang: str) -> Iterator[str]:
    took = f"{seconds:.1f}".replace(".", WORDS.say(lang, "decimal_mark"))
    yield WORDS.say(lang, "played", games=tally.games, actions=tally.actions, seconds=took)
    table = Table(mode, (Area(),) * len(SEAT_IDS[mode]))
    for index, wins in enumerate(tally.wins):
        yield WORDS.say(lang, "wins", team=team(table, index), wins=wins)
    if tally.stalemates:
        yield WORDS.say(lang, "stalemates", games=tally.stalemates)
    if tally.violations:
        yield WORDS.say(lang, "violations", games=tally.violations)
        for fault in tally.faults:
            yield WORDS.say(lang, "fault", game=fault.game, text=_fault_text(fault, lang))
        yield WORDS.say(lang, "how_to_see", game=tally.faults[0].game)
    elif check:
        yield WORDS.say(lang, "no_violations")
