"""`referee faq`: the rules FAQ, with every answer worked out by the referee."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.files import check_writable, write_text
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.process import is_terminal
from cardsdb.base.terminal import printable, rendered, uses_colour
from cardsdb.library import CardSet, Library
from cardsdb.lookup import find_card
from cardsdb.model import Card
from cardsdb.search import cards_of_sets
from referee.cli.readings import reading_option
from referee.faq.book import Book
from referee.faq.build import selection, whole_faq
from referee.faq.handout import handout_of
from referee.faq.json_view import faq_json
from referee.faq.markdown_view import faq_markdown, handout_markdown
from referee.faq.questions import builtin_questions, read_questions
from referee.faq.text_view import entry_lines, title_lines
from referee.faq.topics import Topic
from referee.faq.written import is_current, refuse_foreign
from referee.notation.unsupported import unsupported

WORDS = Catalogue("referee", "faq-command")
EXIT_OUT_OF_DATE = 1
MAX_OWN_CARDS = 300  # in a whole FAQ
_FORMAT_OF_SUFFIX = {".html": "html", ".htm": "html", ".json": "json"}
_TOPICS_IN_A_LONG_RUN = 150
_FOUND_IN_FULL, _FOUND_BY_TITLE = 3, 7


@command("faq", WORDS)
@click.option("--handout", is_flag=True)
@click.option("--search", metavar="WORDS", default="")
@click.option("--card", "card_names", metavar="NAME", multiple=True)
@click.option("--sets", metavar="SET,...", multiple=True)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["markdown", "html", "json", "text"], case_sensitive=False),
)
@click.option("-o", "--output", type=click.Path(readable=False), metavar="PATH")
@click.option(
    "--questions", "question_files", type=click.Path(readable=False), metavar="FILE", multiple=True
)
@click.option("--check", is_flag=True)
@click.option("--force", is_flag=True)
@reading_option
@cards_option
@lang_option
def faq(
    handout: bool,
    search: str,
    card_names: Sequence[str],
    sets: Sequence[str],
    output_format: str | None,
    output: str | None,
    question_files: Sequence[str],
    check: bool,
    force: bool,
    readings: Mapping[str, str],
    library: Library,
    lang: str,
) -> None:
    output, search = None if output == "-" else output, search.strip()
    if check and output is None:
        raise BadInputError(Problem(WORDS.message("check-needs-output")))
    if output is not None and not check:
        check_writable(output, overwrite=True)
        if not force:
            refuse_foreign(output)
    is_looked_up = output is None and bool(search or (card_names and is_terminal(sys.stdout)))
    usual = _FORMAT_OF_SUFFIX.get(Path(output or "").suffix.lower(), "markdown")
    output_format = output_format or ("text" if is_looked_up else usual)
    if handout and (search or card_names or output_format not in ("markdown", "html")):
        raise BadInputError(Problem(WORDS.message("handout-alone")))
    cards = _cards(library, card_names)
    questions = builtin_questions(library)
    questions += read_questions(question_files, library, questions)
    book = Book(
        library,
        lang,
        sets=_sets(library, sets),
        questions=questions,
        readings=readings,
        card_files=click.get_current_context().params["cards"],
    )
    if handout:
        text = _handout(book, output_format)
    elif output_format == "text":
        text = _text(book, cards, search, coloured=output is None and uses_colour(sys.stdout))
    else:
        text = _document(book, cards, search, output_format)
    if output is None:
        sys.stdout.write(text)
    elif not check:
        write_text(output, text, overwrite=True)
    elif not is_current(output, text):
        click.echo(printable(WORDS.say(lang, "out-of-date", file=output)), err=True)
        sys.exit(EXIT_OUT_OF_DATE)


def _cards(library: Library, names: Sequence[str]) -> list[Card]:
    cards = [find_card(library, name) for name in names]
    if problems := [Problem(unsupported(card)) for card in cards if not card.supported]:
        raise BadInputError(*problems)
    return cards


def _sets(library: Library, names: Sequence[str]) -> list[CardSet]:
    wanted = {card.set_id for card in cards_of_sets(library, ",".join(names).strip() or "all")}
    return [one for one in library.sets if one.id in wanted]


def _topics(book: Book, cards: Sequence[Card], search: str) -> list[Topic]:
    if not (cards or search):
        if (own := sum(len(one.cards) for one in book.sets if one.is_own)) > MAX_OWN_CARDS:
            raise BadInputError(Problem(WORDS.message("too-many", n=own, limit=MAX_OWN_CARDS)))
        return book.topics
    topics = book.about(*cards) if cards else book.search(search)
    if cards and search:
        about = {topic.id: topic for topic in topics}
        topics = [about[topic.id] for topic in book.search(search) if topic.id in about]
    if not topics:
        raise BadInputError(Problem(WORDS.message("nothing")))
    return topics


def _text(book: Book, cards: Sequence[Card], search: str, coloured: bool) -> str:
    topics, lang = _topics(book, cards, search), book.lang
    featuring = book.finder.cards_named(search) if search else ()
    in_full = _FOUND_IN_FULL if search else len(topics)
    entries = (book.entry(topic, featuring) for topic in topics[:in_full])
    titles = [topic.title for topic in topics[in_full:][:_FOUND_BY_TITLE]]
    lines = [line for entry in entries for line in entry_lines(entry, lang)]
    lines += title_lines(titles, len(topics[in_full:]) - len(titles), lang)
    return "\n".join(rendered(line, coloured) for line in lines).rstrip("\n") + "\n"


def _document(book: Book, cards: Sequence[Card], search: str, output_format: str) -> str:
    topics = _with_progress(_topics(book, cards, search), book.lang)
    featuring = book.finder.cards_named(search) if search else ()
    entries = (book.entry(topic, featuring) for topic in topics)
    if cards or search:
        heading = WORDS.say(book.lang, "found" if search else "about", words=search, cards=cards)
        document = selection(book, entries, heading)
    else:
        document = whole_faq(book, entries)
    if output_format == "html":
        from referee.faq.html_view import faq_page  # jinja2 is slow to import

        return faq_page(document, None if cards or search else book.finder)
    return faq_json(document) if output_format == "json" else faq_markdown(document)


def _handout(book: Book, output_format: str) -> str:
    if output_format == "html":
        from referee.faq.html_view import handout_page

        return handout_page(handout_of(book))
    return handout_markdown(handout_of(book))


def _with_progress(topics: Sequence[Topic], lang: str) -> Iterable[Topic]:
    if len(topics) < _TOPICS_IN_A_LONG_RUN or not is_terminal(sys.stderr):
        return topics
    from rich.console import Console
    from rich.progress import track

    return track(topics, WORDS.say(lang, "working"), console=Console(stderr=True), transient=True)
