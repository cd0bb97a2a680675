"""A table's answers to the open questions, given apart from the table."""

from collections.abc import Iterable, Mapping

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.problems import BadInputError, Problem
from referee.engine.table import Table
from referee.notation.mistakes import nearest, quote
from referee.rulebook.readings import READINGS, other_reading

WORDS = Catalogue("referee", "output")


def parse_readings(pairs: Iterable[str]) -> dict[str, str]:
    """Each is `ID=VALUE`."""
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
    """They win over the table's own."""
    checked = parse_readings(f"{question}={value}" for question, value in readings.items())
    corrections = tuple(with_readings(one, checked) for one in table.corrections)
    return table._replace(readings={**table.readings, **checked}, corrections=corrections)


def with_other_reading(table: Table, question: str) -> Table:
    other = other_reading(table.readings, question)
    return table._replace(readings={**table.readings, question: other})
