"""What it costs to refuse input that is past a limit."""

from __future__ import annotations

from collections.abc import Iterator

from scripts.benchmark.bench import Bench, Row
from scripts.benchmark.growth import long_record

_SMALL_CREATURES = (
    "Axolotl Healer, Brain Fly, Compost Dragon, Ferret Bomber, Goblin Werewolf, Plated Scorpion, "
    "Shark Dog, Shield Bugs, Snail Thrower, Spider Owl, Tiger Squirrel, Turbo Bug, "
    "Chameleon Sniper, Deathweaver, Bugserker, Hungry Hungry Hamster"
)


def past_limits() -> dict[str, tuple[str, str]]:
    """A table file past each limit, with words of the refusal that it should get."""
    aliases = "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}*a{n}]\n" for n in range(12))
    wide = f"north: {{discard: [{_SMALL_CREATURES}]}}\nmoves: [north plays Ratomancer]"
    return {
        "a file of 2 MB": ("# padding\n" * 200_000, "1000 kB"),
        "nesting 400,000 deep": ("north: " + "[" * 400_000, "40 levels"),
        "aliases that stand for 10¹² values": (f"k0: &a0 x\n{aliases}", "100000"),
        "300,000 values": ("north: [" + "x, " * 300_000 + "]", "100000"),
        "41 creatures": ("north: [" + "Gorillion, " * 41 + "]", "40 for one seat"),
        "80,000 cards in a zone": ("north: {discard: [" + "Gorillion, " * 80_000 + "]}", "800"),
        "30,000 moves": (long_record(30_000), "limit of 5000"),
        "too many branches": (wide, "Too much is left open"),
        "`hand: 1000000000`": ("north: {hand: 1000000000}", "800"),
        "negative life": ("life: {north-south: -1, east-west: 3}", "999"),
    }


def refusals(bench: Bench) -> Iterator[Row]:
    for name, (text, cause) in past_limits().items():
        command = ["referee", "resolve", "--format", "json", bench.file("table.yaml", text)]
        run = bench.best(command, statuses=(2,))
        if cause not in run.output:
            raise SystemExit(f"{name} was refused for another cause: {run.output}")
        figure = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
        met = run.seconds <= 2 and run.megabytes <= 200
        yield Row(f"Refusing {name}", figure, "2 s, 200 MB", met)
