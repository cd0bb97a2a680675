"""`referee resolve`: rulings on table files."""

from __future__ import annotations

import sys
from collections.abc import Mapping

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import command
from cardsdb.base.markdown import markdown_text
from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import Span, show
from cardsdb.library import Library
from referee.cli.output import EXIT_RULED, View, ruling_options, show_problems, show_ruling
from referee.cli.readings import with_readings
from referee.notation.reader import read_table
from referee.ruling.judge import rule_on

WORDS = Catalogue("referee", "resolve")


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
        ruling = rule_on(with_readings(read_table(file, library), readings))
    except BadInputError as error:
        placed = (problem._replace(file=problem.file or file) for problem in error.problems)
        return show_problems(placed, view, file)
    return show_ruling(ruling, view, file)


def _show_heading(file: str, view: View, *, first: bool) -> None:
    if not first:
        print()
    if view.format == "markdown":
        print(f"# {markdown_text(file)}\n")
    else:
        show([[Span(f"==> {file} <==", "bold cyan")]])
