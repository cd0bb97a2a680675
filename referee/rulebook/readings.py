"""The open questions and their two readings, the default first."""

from collections.abc import Mapping
from typing import Literal

QuestionId = Literal[
    "your-turn", "enemy-extremes", "out-opponent", "hunt-nonblocker", "return-to-hand",
    "left-when-out", "out-discard", "must-hunt", "defeated-together", "blocked-swap",
    "skipped-turn", "short-hand", "barred-refill", "fast-off-turn", "extra-turn",
]  # fmt: skip

READINGS: dict[str, tuple[str, str]] = {
    "your-turn": ("player", "team"),
    "enemy-extremes": ("together", "each"),
    "out-opponent": ("gone", "choosable"),
    "hunt-nonblocker": ("allowed", "forbidden"),
    "return-to-hand": ("controller", "chosen"),
    "left-when-out": ("nobody", "next"),
    "out-discard": ("inactive", "active"),
    "must-hunt": ("attack", "target"),
    "defeated-together": ("works", "stopped"),
    "blocked-swap": ("cancelled", "one-way"),
    "skipped-turn": ("once", "each"),
    "short-hand": ("refills", "waits"),
    "barred-refill": ("stopped", "allowed"),
    "fast-off-turn": ("no", "yes"),
    "extra-turn": ("same", "new"),
}


def reading_in(stated: Mapping[str, str], question: str) -> str:
    return stated.get(question, READINGS[question][0])


def other_reading(stated: Mapping[str, str], question: str) -> str:
    """The one that does not apply."""
    default, other = READINGS[question]
    return other if reading_in(stated, question) == default else default
