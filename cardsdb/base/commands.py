"""What the `referee` and `cardsdb` commands share: language, help, errors and clean endings.

A subcommand is declared with `command` in place of `click.command`, and has no docstring or
`help=`. Its help is in the catalogue that it names:

    @command("show", WORDS)                     # show.help: first paragraph goes in the listing
    @click.argument("name")
    @format_option("text", "json")              # show.help.output_format, or help.output_format
    @cards_option                               #   for an option that several commands share
    @lang_option
    def show(name: str, output_format: str, library: Library, lang: str) -> None: ...

Help entries are taken as they stand, not as templates. A paragraph whose lines all begin with
a space (examples) keeps its line breaks. A command raises `BadInputError` for bad input, and
sets any other exit status with `sys.exit`.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import importlib
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import click

from cardsdb.base import process
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.command_language import current_language, requested_language, speaking
from cardsdb.base.files import cause_of
from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.suggestions import LOOSELY, closest
from cardsdb.base.terminal import printable
from cardsdb.library import builtin_library
from cardsdb.model import card

WORDS = Catalogue("cardsdb", "commands")
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
EXIT_PIPE_CLOSED = 141
EXIT_TERMINATED = 143
_BUILD = "plain Python" if card.__file__.endswith(".py") else "compiled"

Callback = Callable[..., Any]


class Command(click.Command):
    def __init__(self, name: str, *, catalogue: Catalogue, **settings: Any) -> None:
        super().__init__(name, **settings)
        self.context_settings["help_option_names"] = ["-h", "--help"]
        self.catalogue = catalogue

    def main(self, args: Sequence[str] | None = None, *rest: Any, **settings: Any) -> Any:
        process.make_output_safe()
        with speaking(requested_language(sys.argv[1:] if args is None else args)):
            return super().main(args, *rest, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _clean_endings(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _clean_endings(ctx):
            return super().invoke(ctx)

    def get_short_help_str(self, limit: int = 45) -> str:
        summary = self.catalogue.entries(current_language())[f"{self.name}.help"]
        return " ".join(summary.split("\n\n")[0].split())

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lang = current_language()
        entries = {**WORDS.entries(lang), **self.catalogue.entries(lang)}
        self.help = _keeping_examples(entries[f"{self.name}.help"])
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and not option.hidden:
                name = "help" if "--help" in option.opts else option.name
                option.help = entries.get(f"{self.name}.help.{name}") or entries[f"help.{name}"]
        super().format_help(ctx, formatter)


class LazyGroup(Command, click.Group):
    """A program. `subcommands` maps names to "module:attribute", imported only when needed."""

    def __init__(self, name: str, catalogue: Catalogue, subcommands: Mapping[str, str]) -> None:
        super().__init__(name, catalogue=catalogue)
        self._subcommands = subcommands
        self.params.append(click.Option(["--lang"], type=_language_type(), expose_value=False))
        # With its own message and help, it does not look for the system's translations.
        texts: dict[str, Any] = {"message": f"%(prog)s %(version)s ({_BUILD})", "help": ""}
        click.version_option(package_name="mindbug-referee", **texts)(self)

    def __call__(self, *args: Any, **settings: Any) -> Any:
        """The entry of a whole process, unlike `main`, which tests call too."""
        process.open_streams()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(EXIT_TERMINATED))  # after tidying up
        if f"_{self.name}_COMPLETE".upper() in os.environ:
            from cardsdb.base.shells import mend_completion

            mend_completion()
        try:
            return self.main(*args, **settings)
        finally:
            gc.freeze()  # a last search for cycles would take a seventh of a ruling's time

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._subcommands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._subcommands:
            return None
        module, attribute = self._subcommands[cmd_name].split(":")
        found: click.Command = getattr(importlib.import_module(module), attribute)
        return found

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        typed = args[0]
        if typed not in self._subcommands and not typed.startswith("-"):
            close = closest(typed, self._subcommands, LOOSELY)
            if close and not ctx.resilient_parsing:
                ctx.fail(WORDS.say(current_language(), "no_command", name=typed, close=close))
        return super().resolve_command(ctx, args)


def command(name: str, catalogue: Catalogue, **settings: Any) -> Callable[[Callback], Command]:
    return click.command(name, cls=Command, catalogue=catalogue, **settings)


def lang_option(callback: Callback) -> Callback:
    """Adds `--lang`, and passes `lang`."""
    return click.option(
        "--lang",
        type=_language_type(),
        callback=lambda _ctx, _option, lang: lang or current_language(),
    )(callback)


def format_option(*formats: str) -> Callable[[Callback], Callback]:
    """Adds `--format`, and passes `output_format`. The first is the default."""
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "output_format", type=choice, default=formats[0])


def cards_option(callback: Callback) -> Callback:
    """Adds `--cards PATH` and `--names LANG|FILE`, and passes `library`."""

    @functools.wraps(callback)
    def with_library(*args: Any, cards: Sequence[str], names: Sequence[str], **values: Any) -> Any:
        if cards or names:
            from cardsdb.user_cards import load_library  # jsonschema is slow to import

            return callback(*args, library=load_library(cards, names), **values)
        return callback(*args, library=builtin_library(), **values)

    path = click.Path(readable=False)  # the loader words its own errors
    named = click.option("--names", type=path, metavar="LANG|FILE", multiple=True)(with_library)
    return click.option("--cards", type=path, metavar="PATH", multiple=True)(named)


def report_problems(problems: Iterable[Problem], lang: str) -> None:
    try:
        for problem in problems:
            click.echo(problem.text(lang), err=True)
    except OSError:  # the exit status still tells
        process.drop(sys.stderr)


@contextlib.contextmanager
def _clean_endings(ctx: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()  # a closed pipe shows here, not as the interpreter exits
    except BadInputError as error:
        report_problems(error.problems, current_language())
        ctx.exit(EXIT_BAD_INPUT)
    except click.UsageError as error:
        message = error.format_message()  # it may quote what the user typed
        safe = "\n".join(map(printable, message.split("\n")))
        if safe == message:
            raise
        raise click.UsageError(safe, error.ctx) from error
    except (KeyboardInterrupt, click.Abort):
        click.echo(err=True)
        ctx.exit(EXIT_INTERRUPTED)
    except OSError as error:
        process.drop(sys.stdout)
        if process.is_closed_pipe(error):
            process.drop(sys.stderr)
            ctx.exit(EXIT_PIPE_CLOSED)
        problem = Problem(WORDS.message("incomplete", cause=cause_of(error)))
        report_problems([problem], current_language())
        ctx.exit(EXIT_BAD_INPUT)


def _language_type() -> click.Choice[str]:
    return click.Choice(LANGUAGES, case_sensitive=False)


def _keeping_examples(text: str) -> str:
    paragraphs = text.rstrip().split("\n\n")
    return "\n\n".join(f"\b\n{part}" if part.startswith(" ") else part for part in paragraphs)
