"""The `--reading ID=VALUE` option: a table's answer to an open question."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import click

from cardsdb.base.commands import (
    Callback,
)
from referee.notation.readings import parse_readings
from referee.rulebook.readings import READINGS


def reading_option(callback: Callback) -> Callback:
    """Adds `--reading ID=VALUE`, and passes `readings`."""

    @functools.wraps(callback)
    def with_parsed(*args: Any, readings: Sequence[str], **rest: Any) -> Any:
        return callback(*args, readings=parse_readings(readings), **rest)

    option = click.option(
        "--reading", "readings", metavar="ID=VALUE", multiple=True, shell_complete=_complete
    )
    return option(with_parsed)


def _complete(_ctx: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    pairs = (f"{question}={value}" for question, both in READINGS.items() for value in both)
    return [pair for pair in pairs if pair.startswith(typed)]
