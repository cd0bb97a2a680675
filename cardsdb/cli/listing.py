"""`cardsdb list`, and the listing of cards that `cardsdb search` prints too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from cardsdb.base import terminal
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.columns import columns
from cardsdb.base.commands import cards_option, command, format_option, lang_option
from cardsdb.base.terminal import Line, Span, wrap
from cardsdb.export import as_json
from cardsdb.library import Library
from cardsdb.model import Card
from cardsdb.search import Term, find_cards
from cardsdb.text import keywords_text, kind_name, mechanic_name
from cardsdb.text.marks import footnotes, marked_name

WORDS = Catalogue("cardsdb", "browse")


@command("list", WORDS)
@click.option("--kind", "kinds", metavar="KIND", multiple=True)
@click.option("--keyword", "keywords", metavar="KEYWORD", multiple=True)
@click.option("--set", "sets", metavar="SET", multiple=True)
@click.option("--supported/--unsupported", default=None)
@format_option("text", "json")
@cards_option
@lang_option
def list_cards(
    kinds: tuple[str, ...],
    keywords: tuple[str, ...],
    sets: tuple[str, ...],
    supported: bool | None,
    output_format: str,
    library: Library,
    lang: str,
) -> None:
    terms = [Term("kind", kind) for kind in kinds] + [Term("keyword", word) for word in keywords]
    if sets:
        terms.append(Term("set", ",".join(sets)))
    if supported is not None:
        terms.append(Term("supported", "yes" if supported else "no"))
    print_cards(find_cards(library, terms), output_format, lang)


def print_cards(cards: Sequence[Card], output_format: str, lang: str) -> None:
    if output_format == "json":
        click.echo(as_json(cards, lang), nl=False)
    else:
        terminal.show(_listing(cards, lang))


def _listing(cards: Sequence[Card], lang: str) -> Iterator[Line]:
    for set_name, group in groupby(cards, lambda card: card.set_name):
        yield from wrap([Span(set_name, "bold")])
        yield from columns((_row(card, lang) for card in group), "left", "right", "left")
        yield []
    yield from wrap(WORDS.say(lang, "list.total" if cards else "list.none", count=len(cards)))
    for note in footnotes(cards, lang):
        yield from wrap([Span(note, "dim")])


def _row(card: Card, lang: str) -> list[Line]:
    needs = [mechanic_name(need, lang) for need in card.needs]
    parts = [
        Span(keywords_text(card.keywords, lang), "cyan"),
        Span(", ".join(kind_name(kind, lang) for kind in card.by_kind)),
        Span(WORDS.say(lang, "list.needs", needs=needs) if needs else "", "yellow"),
    ]
    details = [span for part in parts if part.text for span in (Span(" · ", "dim"), part)][1:]
    return [[Span(marked_name(card, lang))], [Span(f"{card.power:>2}", "bold")], details]
