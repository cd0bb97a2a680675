"""`cardsdb stats`."""

from __future__ import annotations

from collections import Counter
from functools import partial

import click
from rich.bar import Bar

from cardsdb.base.columns import columns
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.terminal import Line, Span, show, wrap
from cardsdb.cli.listing import WORDS
from cardsdb.library import Library
from cardsdb.model import Card
from cardsdb.search import Term, find_cards
from cardsdb.text import keyword_name, kind_name

_LONGEST_BAR = 40


@command("stats", WORDS)
@click.option("--set", "sets", metavar="SET", multiple=True)
@cards_option
@lang_option
def stats(sets: tuple[str, ...], library: Library, lang: str) -> None:
    cards = find_cards(library, [Term("set", ",".join(sets))] if sets else [])
    lines = wrap([Span(WORDS.say(lang, "stats.total", count=len(cards)), "bold")])
    for title, counts in _charts(cards, lang).items():
        lines += [[], [Span(WORDS.say(lang, f"column.{title}"), "bold")], *_bars(counts)]
    show(lines)


def _charts(cards: list[Card], lang: str) -> dict[str, list[tuple[str, int]]]:
    powers = Counter(card.power for card in cards)
    span = range(min(powers, default=1), max(powers, default=0) + 1)
    keywords = Counter(keyword_name(word, lang) for card in cards for word in sorted(card.keywords))
    kinds = Counter(kind_name(kind, lang) for card in cards for kind in card.by_kind)
    none = WORDS.say(lang, "stats.none")
    return {
        "power": [(f"{power:>2}", powers[power]) for power in span],
        "keywords": [*keywords.most_common(), (none, sum(not card.keywords for card in cards))],
        "kinds": [*kinds.most_common(), (none, sum(not card.by_kind for card in cards))],
    }


def _bars(counts: list[tuple[str, int]]) -> list[Line]:
    most = max([1, *(count for _, count in counts)])
    bar = partial(Bar, most, 0, width=min(most, _LONGEST_BAR), color="cyan")
    rows = (([Span(label)], [Span(str(count))], bar(count)) for label, count in counts)
    return columns(rows, "left", "right", "left")
