"""`referee ask`: a ruling on a table that is described in one line."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping, Sequence

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.command_language import current_language
from cardsdb.base.commands import Callback, Command
from cardsdb.base.terminal import printable
from cardsdb.library import Library, builtin_library
from referee.api import rulings
from referee.cli.output import View, ruling_options, show_ruling
from referee.cli.sets import chosen_boxes, remember, sets_option
from referee.engine.table import SEAT_IDS
from referee.notation.mentions import CardFinder
from referee.notation.moves import MoveReader
from referee.notation.seat_lookup import Seating
from referee.notation.statements import OPTIONS, flag

WORDS = Catalogue("referee", "ask")
_SEATS = SEAT_IDS["2v2"]
_LISTING_CARDS = [key for key, metavar in OPTIONS.items() if "CARDS" in metavar]
_MOST_LOOSE_WORDS = 500  # more arguments than this were not typed by hand
_LOOKAHEAD = 8  # words that may show the start of a move


def _flags(key: str) -> list[str]:
    return [flag(key), f"--{key}"] if key in _SEATS else [flag(key)]


class _AskCommand(Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _with_whole_values(args))


def _with_whole_values(args: Sequence[str]) -> list[str]:
    """Cards that were typed without quotes belong to the option before them, up to a move."""
    if len(args) > _MOST_LOOSE_WORDS:
        return list(args)
    listing = {name for key in _LISTING_CARDS for name in _flags(key)}
    args = [one.upper() if re.fullmatch("-[nesw]", one) else one for one in args]
    whole: list[str] = []
    for place, argument in enumerate(args):
        in_a_list = len(whole) > 1 and whole[-2] in listing and "--" not in whole
        if not in_a_list or argument[:1] in "-" or _starts_a_move(args[place : place + _LOOKAHEAD]):
            whole.append(argument)
        else:
            names = (re.split("[,=:]", whole[-1])[-1], argument)
            whole[-1] += (", " if all(map(builtin_library().get, names)) else " ") + argument
    return whole


def _starts_a_move(args: Sequence[str]) -> bool:
    """Players' names are not known yet, so only an argument of its own may start with one."""
    reader = MoveReader(CardFinder(builtin_library(), Seating("2v2")))
    own = args[0].split()[:_LOOKAHEAD]
    if len(own) > 1 and (reader.deed_of_creature(own) or not reader.starts_with_card(own)):
        return True
    parts = " ".join(args).split()[:_LOOKAHEAD]
    return bool(reader.subject_and_verb(parts) or reader.verb(parts))


def _complete(_ctx: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from referee.notation import completion

    key, lang = parameter.name, current_language()
    if key == "moves":
        return completion.move_completions(typed, builtin_library(), lang)
    if key == "mode":
        return completion.finished(typed, SEAT_IDS)
    return completion.value_completions(key or "", typed, builtin_library(), lang)


def _table_options(callback: Callback) -> Callback:
    for key, metavar in reversed(OPTIONS.items()):
        option = click.option(
            *_flags(key), key, metavar=metavar, multiple=True, shell_complete=_complete
        )
        callback = option(callback)
    return callback


@click.command("ask", cls=_AskCommand, catalogue=WORDS)
@click.argument("moves", nargs=-1, metavar="[QUESTION|MOVE]...", shell_complete=_complete)
@_table_options
@sets_option
@click.option("--remember", "remembers", is_flag=True)
@click.option("--save", type=click.Path(readable=False), metavar="FILE")
@click.option("--force", is_flag=True)
@ruling_options
def ask(
    moves: Sequence[str],
    *,
    sets: str,
    remembers: bool,
    save: str | None,
    force: bool,
    view: View,
    readings: Mapping[str, str],
    library: Library,
    **described: Sequence[str],
) -> None:
    chosen_boxes(sets, library)
    if remembers:
        click.echo(printable(WORDS.say(view.lang, "saved", file=remember(sets))), err=True)
    if not any(described.values()) and not moves and save is None:
        if not remembers:
            click.echo(click.get_current_context().get_help())
        return
    ruling = rulings.ask(
        *moves, lang=view.lang, readings=readings, cards=library, sets=sets, **described
    )
    if save is not None:
        ruling.save(save, overwrite=force)
        click.echo(printable(WORDS.say(view.lang, "saved", file=save)), err=True)
    sys.exit(show_ruling(ruling, view))
