"""`referee resolve`: rulings on table files."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import NamedTuple

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import command
from cardsdb.base.markdown import markdown_text
from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import Span, show
from cardsdb.library import Library
from referee.api.rulings import rule
from referee.cli.output import EXIT_RULED, View, ruling_options, show_problems, show_ruling

WORDS = Catalogue("referee", "resolve")


class _Typed(NamedTuple):
    """A path that is reported as it was typed, which `pathlib` would tidy."""

    path: str

    def __fspath__(self) -> str:
        return self.path


@command("resolve", WORDS)
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(readable=False), metavar="FILE..."
)
@ruling_options
def resolve(
    files: tuple[str, ...], view: View, readings: Mapping[str, str], library: Library
) -> None:
    worst = EXIT_RULED
    for place, file in enumerate(files):
        if len(files) > 1 and view.format != "json":
            _show_heading(file, view, first=place == 0)
        worst = max(worst, _resolve_file(file, view, readings, library))
    sys.exit(worst)


def _resolve_file(file: str, view: View, readings: Mapping[str, str], library: Library) -> int:
    try:
        ruling = rule(_Typed(file), lang=view.lang, readings=readings, cards=library)
        return show_ruling(ruling, view)
    except BadInputError as error:
        return show_problems(error.problems, view, file)


def _show_heading(file: str, view: View, *, first: bool) -> None:
    if not first:
        print()
    if view.format == "markdown":
        print(f"# {markdown_text(file)}\n")
    else:
        show([[Span(f"==> {file} <==", "bold cyan")]])
