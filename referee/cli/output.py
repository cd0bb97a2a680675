"""What the commands that give rulings share: their options, and how a ruling is printed.

@command("ask", WORDS)
@ruling_options
def ask(view: View, readings: dict[str, str], library: Library) -> None:
    sys.exit(show_ruling(rule(table, readings=readings, cards=library), view))
"""

import functools
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

import click

from cardsdb.base.commands import (
    EXIT_BAD_INPUT,
    Callback,
    cards_option,
    format_option,
    lang_option,
    report_problems,
)
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.terminal import terminal_width, uses_colour
from referee.api.rulings import Ruling
from referee.cli.readings import reading_option
from referee.explain.views.json_view import error_data, json_line
from referee.questions.reply import NoRule, Suggestion

EXIT_RULED = 0
EXIT_NOT_ALLOWED = 1
_STATUSES = {"ok": EXIT_RULED, "illegal": EXIT_NOT_ALLOWED, "error": EXIT_BAD_INPUT}
FORMATS = ("text", "json", "markdown")


class View(NamedTuple):
    format: str
    lang: str
    everything: bool = False


def ruling_options(callback: Callback) -> Callback:
    """Adds `--format`, `--all`, `--reading`, `--cards` and `--lang`.

    Passes `view`, `readings` and `library`. Bad input that ends the command is reported in the
    chosen format: in JSON, once for each of its `files`, if it has such an argument.
    """
    with_shared = reading_option(cards_option(callback))

    @functools.wraps(with_shared)
    def with_view(*args: Any, output_format: str, everything: bool, lang: str, **rest: Any) -> Any:
        view = View(output_format, lang, everything)
        try:
            return with_shared(*args, view=view, **rest)
        except BadInputError as error:
            files = rest.get("files") if view.format == "json" else None
            sys.exit(max(show_problems(error.problems, view, file) for file in files or [None]))

    command = click.option("--all", "everything", is_flag=True)(lang_option(with_view))
    return format_option(*FORMATS)(command)


def show_ruling(ruling: Ruling, view: View) -> int:
    """Print a ruling, and return its exit status."""
    if view.format == "json":
        data = ruling.to_json()
        print(json_line(data), flush=True)
        return _STATUSES[data["status"]]
    if view.format == "markdown":
        print(ruling.to_markdown(everything=view.everything).rstrip("\n"))
    else:
        width, colour = terminal_width(), uses_colour(sys.stdout)
        click.echo(ruling.to_text(width=width, colour=colour, everything=view.everything))
    return EXIT_RULED if ruling.allowed else EXIT_NOT_ALLOWED


def show_problems(problems: Iterable[Problem], view: View, file: str | None = None) -> int:
    """Report bad input, and return its exit status."""
    if view.format == "json":
        problems = list(problems)
        offered = [one.question for one in problems if isinstance(one, Suggestion)]
        faults = (one for one in problems if not isinstance(one, Suggestion))
        data = error_data(faults, view.lang, file)
        print(
            json_line(
                {**data, "suggestions": offered}
                if any(isinstance(one, NoRule) for one in problems)
                else data
            ),
            flush=True,
        )
    else:
        sys.stdout.flush()  # so that the problems come after the rulings before them
        report_problems(problems, view.lang)
    return EXIT_BAD_INPUT
