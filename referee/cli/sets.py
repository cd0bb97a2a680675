"""`--sets`, which says what boxes are on the table, and the preference that saves it."""

import contextlib
from pathlib import Path

import click
from click.core import ParameterSource

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.files import read_text, write_text
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.library import Library
from referee.questions.gate import boxes_of

WORDS = Catalogue("referee", "ask")
_VARIABLE = "MINDBUG_SETS"


def _preference() -> Path:
    return Path(click.get_app_dir("mindbug-referee"), "sets.txt")


def _saved() -> str:
    return read_text(_preference()).strip() if _preference().is_file() else ""


sets_option = click.option("--sets", metavar="SET,...", envvar=_VARIABLE, default=_saved)


def chosen_boxes(sets: str, library: Library) -> set[str]:
    """A fault in the variable or the saved preference says where it is."""
    try:
        return boxes_of(sets, library)
    except BadInputError as error:
        if (source := _source()) is ParameterSource.COMMANDLINE:
            raise
        place = _VARIABLE if source is ParameterSource.ENVIRONMENT else _preference()
        raise BadInputError(
            *error.problems, Problem(WORDS.message("sets-from", place=place))
        ) from None


def _source() -> ParameterSource | None:
    return click.get_current_context().get_parameter_source("sets")


def remember(sets: str) -> Path:
    if _source() is ParameterSource.DEFAULT:
        raise BadInputError(Problem(WORDS.message("remember-what")))
    with contextlib.suppress(OSError):  # the write says what is wrong
        _preference().parent.mkdir(parents=True, exist_ok=True)
    write_text(_preference(), f"{sets}\n", overwrite=True)
    return _preference()
