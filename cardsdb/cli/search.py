"""`cardsdb search`."""

from __future__ import annotations

import contextlib
import re

import click

from cardsdb.base.commands import cards_option, command, format_option, lang_option
from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import show, wrap
from cardsdb.cli.listing import print_cards
from cardsdb.library import Library
from cardsdb.search import FIELDS, WORDS, Term, find_cards, parse_query

_TEXT, _SET = (FIELDS.only(field).pattern for field in ("text", "set"))
_UNQUOTED_PHRASE = rf'(?i)^([-!]?(?:{_TEXT}|{_SET}):)([^":<>=«“]* [^":<>=«“]*)$'


@command("search", WORDS, context_settings={"ignore_unknown_options": True})
@click.argument("query", nargs=-1, required=True)
@format_option("text", "json")
@cards_option
@lang_option
def search(query: tuple[str, ...], output_format: str, library: Library, lang: str) -> None:
    if query == ("-h",):
        click.echo(click.get_current_context().get_help())
        return
    terms = _terms(query, library)
    cards = find_cards(library, terms)
    print_cards(cards, output_format, lang)
    if not cards and output_format == "text" and any(term.field == "name" for term in terms):
        show(wrap(WORDS.say(lang, "bare_words")))


# With -h as an option, click would find it inside a negation such as -keyword:hunter.
search.context_settings["help_option_names"] = ["--help"]


def _terms(query: tuple[str, ...], library: Library) -> list[Term]:
    """The shell passes text:"discard pile" and "text:draw yeti" alike: a phrase, if one fits."""
    requoted = [re.sub(_UNQUOTED_PHRASE, r'\1"\2"', argument) for argument in query]
    if requoted != list(query):
        with contextlib.suppress(BadInputError):
            terms = list(parse_query(" ".join(requoted)))
            if find_cards(library, terms):
                return terms
    return list(parse_query(" ".join(query)))
