"""`--sets`, which says what boxes are on the table, and the preference that saves it."""

import contextlib
from pathlib import Path

import click

from cardsdb.base.files import read_text, write_text


def _preference() -> Path:
    return Path(click.get_app_dir("mindbug-referee"), "sets.txt")


def _saved() -> str:
    return read_text(_preference()).strip() if _preference().is_file() else ""


sets_option = click.option("--sets", metavar="SET,...", envvar="MINDBUG_SETS", default=_saved)


def remember(sets: str) -> Path:
    with contextlib.suppress(OSError):  # the write says what is wrong
        _preference().parent.mkdir(parents=True, exist_ok=True)
    write_text(_preference(), f"{sets}\n", overwrite=True)
    return _preference()
