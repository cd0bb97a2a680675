"""The FAQ: whole, with a user's cards, and the parts that need little of it."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import cycle, islice

import yaml

from referee.cli.faq import MAX_OWN_CARDS
from scripts.benchmark.bench import ROOT, Bench, Row

_PARTS = (("--handout",), ("--search", "teammate block"), ("--card", "Lone Yeti"))


def faq(bench: Bench) -> Iterator[Row]:
    before = bench.run(["referee", "faq"], earlier=True)
    for form in ("markdown", "html"):
        now = bench.best(["referee", "faq", "--format", form])
        ratio = now.seconds / before.seconds
        figure = f"{ratio:.2f}× the time ({now.seconds:.1f} s, {now.megabytes:.0f} MB)"
        measure = f"The whole FAQ as {form}, against {bench.against}"
        yield Row(measure, figure, "at most 0.2×", ratio <= 0.2)
    run = bench.run(["referee", "faq", "--cards", _own_cards(bench, 100)])
    yield Row("The whole FAQ with 100 own cards", f"{run.seconds:.1f} s", "30 s", run.seconds < 30)
    too_many = _own_cards(bench, MAX_OWN_CARDS + 1)
    run = bench.best(["referee", "faq", "--cards", too_many], statuses=(2,))
    if f"limit of {MAX_OWN_CARDS}" not in run.output:
        raise SystemExit(f"The cards were refused for another cause: {run.output}")
    measure = f"Refusing an FAQ with {MAX_OWN_CARDS + 1} own cards"
    yield Row(measure, f"{run.seconds:.2f} s", "2 s", run.seconds <= 2)
    for options in _PARTS:
        run = bench.best(["referee", "faq", *options])
        yield Row(f"`referee faq {options[0]}`", f"{run.seconds:.2f} s")


def _own_cards(bench: Bench, count: int) -> str:
    """Built-in cards that have abilities and do not evolve, under new names."""
    paths = sorted((ROOT / "cardsdb" / "data" / "sets").glob("*.yaml"))
    cards = (card for path in paths for card in yaml.safe_load(path.read_bytes())["cards"])
    models = [
        {key: card[key] for key in ("power", "keywords", "octonite", "abilities") if key in card}
        for card in cards
        if "abilities" in card and not any(word in str(card) for word in ("needs", "evolve"))
    ]
    own = [{"name": f"Own {n}", **card} for n, card in enumerate(islice(cycle(models), count))]
    return bench.file("own.json", json.dumps(own))
