"""Start-up and self-play. Each ratio is of runs made one right after the other."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from statistics import median

from scripts.benchmark.bench import ROOT, Bench, Row

_IMPORTS = ("python", "-c", "import click, yaml, rich.console")
_ASKED = ("north plays kanga", "-E", "Spider Owl, Gorillion", "-S", "Tiger Squirrel")
_ASKED_IN_RUSSIAN = ("я атакую Сломиногом, левый блокирует Мозгитом", "--lang", "ru")
_QUESTIONS = {
    "en": "left has owl and 2 others, I drop kanga. does the owl die?",
    "ru": "может ли охотник выбрать скрытное существо напарника?",
}
_PAIRS = 15
_SLICES = 11
_GAMES_IN_A_SLICE = 1000
_DUELS = ("--mode", "1v1")
_TEAMS = ("--mode", "2v2")
_KINDS = (("1v1 First Contact", _DUELS, 3), ("2v2 with all sets", (*_TEAMS, "--sets", "all"), 2.5))


def cold_starts(bench: Bench) -> Iterator[Row]:
    examples = sorted((ROOT / "examples").glob("*.yaml"))
    rulings = {path.name: ("referee", "resolve", str(path)) for path in examples}
    ratios = {name: _start_ratio(bench, command) for name, command in rulings.items()}
    slowest = max(ratios, key=ratios.__getitem__)
    yield _start_row(
        f"`referee resolve`, median of {len(ratios)} examples", median(ratios.values())
    )
    commands = {  # measured anew, since the highest of many noisy figures is biased upward
        "`referee resolve`, the slowest example": rulings[slowest],
        "`referee ask`, with a partial name": ("referee", "ask", *_ASKED),
        "`referee ask`, in Russian": ("referee", "ask", *_ASKED_IN_RUSSIAN),
        "`cardsdb show yeti`": ("cardsdb", "show", "yeti"),
    }
    for name, command in commands.items():
        yield _start_row(name, _start_ratio(bench, command), _start_ratio(bench, command, True))
    for lang, question in _QUESTIONS.items():
        ratio = _start_ratio(bench, ("referee", "ask", question, "--lang", lang))
        yield Row(f"Cold answer to a question, {lang}", f"{ratio:.2f}×", "at most 3×", ratio <= 3)


def _start_ratio(bench: Bench, command: Sequence[str], terminal: bool = False) -> float:
    def ratio() -> float:
        ours = bench.run(command, statuses=(0, 1), terminal=terminal)
        return ours.cpu / bench.run(_IMPORTS).cpu

    ratio()  # compiles the bytecode
    return median(ratio() for _ in range(_PAIRS))


def _start_row(name: str, piped: float, coloured: float | None = None) -> Row:
    figure = f"{piped:.2f}× piped" + (f", {coloured:.2f}× in colour" if coloured else "")
    return Row(f"Cold {name}", figure, "at most 1.5×", max(piped, coloured or 0) <= 1.5)


def self_play(bench: Bench) -> Iterator[Row]:
    compiled = "(compiled)" in bench.run(["referee", "--version"]).output
    for earlier in (False, True):  # compiles the bytecode
        bench.run(["referee", "simulate", "--games", "1"], earlier=earlier)
    for name, options, compiled_target in _KINDS:
        pairs = [
            (_pace(bench, options, seed), _pace(bench, options, seed, earlier=True))
            for seed in range(_SLICES)
        ]
        ratio = median(now / before for now, before in pairs)
        figure = f"{ratio:.2f}× ({median(now for now, _ in pairs):,.0f} turn actions a second)"
        build, target = ("Compiled", compiled_target) if compiled else ("Plain", 1)
        measure = f"{build} self-play against {bench.against}, {name}"
        yield Row(measure, figure, f"at least {target}×", ratio >= target)
    cost = median(_pace(bench, _DUELS, n) / _pace(bench, _TEAMS, n) for n in range(5))
    yield Row("A 2v2 turn action against a 1v1 one", f"{cost:.2f}×", "at most 1.5×", cost <= 1.5)


def _pace(bench: Bench, options: Sequence[str], seed: int, earlier: bool = False) -> float:
    """Turn actions a CPU second. A run of one game shows what starting costs."""
    command = ["referee", "simulate", *options, "--seed", str(seed), "--format", "json", "--games"]
    one, many = (bench.run([*command, str(n)], earlier=earlier) for n in (1, _GAMES_IN_A_SLICE))
    return float(json.loads(many.output)["actions"] / (many.cpu - one.cpu))
