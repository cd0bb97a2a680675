"""The `--reading ID=VALUE` option: a table's answer to an open question."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import (
    Callback,
)
from cardsdb.base.problems import BadInputError, Problem
from referee.engine.table import Table
from referee.notation.mistakes import nearest, quote
from referee.rulebook.readings import READINGS

WORDS = Catalogue("referee", "output")


def reading_option(callback: Callback) -> Callback:
    """Adds `--reading ID=VALUE`, and passes `readings`."""

    @functools.wraps(callback)
    def with_parsed(*args: Any, readings: Sequence[str], **rest: Any) -> Any:
        return callback(*args, readings=_parsed(readings), **rest)

    option = click.option(
        "--reading", "readings", metavar="ID=VALUE", multiple=True, shell_complete=_complete
    )
    return option(with_parsed)


def _complete(_ctx: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    pairs = (f"{question}={value}" for question, both in READINGS.items() for value in both)
    return [pair for pair in pairs if pair.startswith(typed)]


def _parsed(pairs: Iterable[str]) -> dict[str, str]:
    readings: dict[str, str] = {}
    problems = []
    for pair in pairs:
        question, _, value = (part.strip().lower() for part in pair.partition("="))
        values = {"text": quote(pair), "question": question}
        if question not in READINGS:
            close = nearest(question, READINGS)
            key = "reading.misspelt" if close else "reading.unknown"
            message = WORDS.message(key, close=close, questions=list(READINGS), **values)
        elif value not in READINGS[question]:
            close = nearest(value, READINGS[question])
            options = [f"{question}={one}" for one in ([close] if close else READINGS[question])]
            message = WORDS.message("reading.value", options=options, **values)
        elif readings.setdefault(question, value) != value:
            message = WORDS.message("reading.twice", **values)
        else:
            continue
        problems.append(Problem(message))
    if problems:
        raise BadInputError(*problems)
    return readings


def with_readings(table: Table, readings: Mapping[str, str]) -> Table:
    """The options win over the table's own `readings`."""
    return table._replace(readings={**table.readings, **readings})
