"""`referee faq`: the rules FAQ, with every answer worked out by the referee."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.files import check_writable, write_text
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.process import is_terminal
from cardsdb.base.terminal import printable
from cardsdb.library import Library
from cardsdb.lookup import find_card
from cardsdb.search import cards_of_sets
from referee.cli.readings import reading_option
from referee.faq.build import Plan, build_faq
from referee.faq.causes import Pair
from referee.faq.json_view import faq_json
from referee.faq.markdown_view import faq_markdown
from referee.faq.model import Faq
from referee.faq.questions import builtin_questions, read_questions
from referee.faq.scope import Scope
from referee.faq.written import is_current, refuse_foreign
from referee.notation.unsupported import unsupported

WORDS = Catalogue("referee", "faq-command")
EXIT_OUT_OF_DATE = 1
_FORMAT_OF_SUFFIX = {".html": "html", ".htm": "html", ".json": "json"}
_PAIRS_IN_A_LONG_RUN = 150


@command("faq", WORDS)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["markdown", "html", "json"], case_sensitive=False),
)
@click.option("-o", "--output", type=click.Path(readable=False), metavar="PATH")
@click.option("--sets", metavar="SET,...", multiple=True)
@click.option("--card", "card_names", metavar="NAME", multiple=True)
@click.option("--search", metavar="WORDS", default="")
@click.option(
    "--questions", "question_files", type=click.Path(readable=False), metavar="FILE", multiple=True
)
@click.option("--check", is_flag=True)
@click.option("--force", is_flag=True)
@reading_option
@cards_option
@lang_option
def faq(
    output_format: str | None,
    output: str | None,
    sets: Sequence[str],
    card_names: Sequence[str],
    search: str,
    question_files: Sequence[str],
    check: bool,
    force: bool,
    readings: Mapping[str, str],
    library: Library,
    lang: str,
) -> None:

    output = None if output == "-" else output
    if check and output is None:
        raise BadInputError(Problem(WORDS.message("check-needs-output")))
    if output is not None and not check:
        check_writable(output, overwrite=True)
        if not force:
            refuse_foreign(output)
    scope = _scope(library, sets, card_names, search)
    questions = builtin_questions(library)
    questions += read_questions(question_files, library, questions)
    card_files = click.get_current_context().params["cards"]
    plan = Plan(library, scope, questions, lang, readings, card_files)
    document = build_faq(plan, partial(_with_progress, lang=lang))
    if not document.sections:
        raise BadInputError(Problem(WORDS.message("nothing")))
    suffix = Path(output or "").suffix.lower()
    text = _rendered(document, output_format or _FORMAT_OF_SUFFIX.get(suffix, "markdown"))
    if output is None:
        sys.stdout.write(text)
    elif not check:
        write_text(output, text, overwrite=True)
    elif not is_current(output, text):
        click.echo(printable(WORDS.say(lang, "out-of-date", file=output)), err=True)
        sys.exit(EXIT_OUT_OF_DATE)


def _scope(library: Library, sets: Sequence[str], names: Sequence[str], search: str) -> Scope:

    cards = tuple(find_card(library, name) for name in names)
    if problems := [Problem(unsupported(card)) for card in cards if not card.supported]:
        raise BadInputError(*problems)
    wanted = {card.set_id for card in cards_of_sets(library, ",".join(sets).strip() or "all")}
    return Scope(tuple(one for one in library.sets if one.id in wanted), cards, search.strip())


def _with_progress(pairs: Sequence[Pair], lang: str) -> Iterable[Pair]:
    if len(pairs) < _PAIRS_IN_A_LONG_RUN or not is_terminal(sys.stderr):
        return pairs
    return track(pairs, WORDS.say(lang, "trying"), console=Console(stderr=True), transient=True)


def _rendered(document: Faq, output_format: str) -> str:
    if output_format == "html":
        from referee.faq.html_view import faq_page  # jinja2 is slow to import

        return faq_page(document)

    return faq_json(document) if output_format == "json" else faq_markdown(document)
