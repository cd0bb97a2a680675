"""What the interactive referee prints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from cardsdb.base.columns import columns
from cardsdb.base.terminal import Line, Span, wrap
from cardsdb.model import PILES, UNKNOWN, Card
from referee.engine.events import AssumedPlayable, NoMindbug
from referee.engine.table import Table
from referee.explain.sentences.events import needs_text, sentence
from referee.explain.sentences.nouns import person, team_of
from referee.explain.sentences.refusals import refusal_text
from referee.explain.sentences.wording import counted
from referee.notation.move_wording import move_text
from referee.notation.seats import player
from referee.rulebook.ids import RuleId, cited
from referee.rulebook.readings import other_reading, reading_in
from referee.ruling.model import Steps, events_in
from referee.ruling.progress import Progress
from referee.session.heading import heading
from referee.session.interpreter import WORDS
from referee.session.naming import Unnamed
from referee.session.options import Options
from referee.session.sitting import Refused

_MOST_RETOLD = 30


def said(lang: str, key: str, /, **values: Any) -> list[Line]:
    return wrap(WORDS.say(lang, key, **values))


def news(before: Steps, after: Steps, table: Table, lang: str) -> Iterator[Line]:
    """The steps from the first one that differs, with those that needed no answer."""
    old, new = events_in(before), events_in(after)
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(old))
    if len(new) - same > _MOST_RETOLD and same < len(old):
        same = len(new) - _MOST_RETOLD
    for lacking, group in groupby(new[same:], lambda event: isinstance(event, NoMindbug)):
        events = list(group)
        if lacking:
            players = [person(table, one.seat) for one in events if isinstance(one, NoMindbug)]
            yield from _cited(
                WORDS.say(lang, "no-mindbugs", players=players), events[0].rule, table
            )
        else:
            for event in events:
                yield from _cited(sentence(event, table, lang), event.rule, table)


def open_question(question: str, table: Table, lang: str) -> list[Line]:
    applied, other = reading_in(table.readings, question), other_reading(table.readings, question)
    text = WORDS.say(lang, "open-question", question=question, applied=applied, other=other)
    return wrap([Span(text, "yellow")])


def _cited(text: str, rule: RuleId, table: Table) -> list[Line]:
    return wrap([Span(text), Span(f"  [{cited(rule, table.mode)}]", "cyan")], indent=2, hang=2)


def refusal(refused: Refused, lang: str) -> Iterator[Line]:
    table, why = refused
    move = move_text(table.moves[why.move - 1], table, lang, by_name=True)
    yield from wrap([Span(WORDS.say(lang, "refused", move=move), "bold red")])
    yield from _cited(refusal_text(why, table, lang), why.rule, table)


def piles(table: Table, lang: str) -> list[Line]:
    rows = [[[], *([Span(WORDS.say(lang, f"pile.{zone}"), "dim")] for zone in PILES)]]
    for seat, area in enumerate(table.areas):
        cells = ([Span(_pile(getattr(area, zone), lang))] for zone in PILES)
        rows.append([[Span(player(table, seat).noun(lang).nom, "bold")], *cells])
    return columns(rows, "left", "left", "left", "left")


def _pile(cards: Sequence[Card], lang: str) -> str:
    known = Counter(card.noun(lang).nom for card in cards if card is not UNKNOWN)
    names = [counted(name, copies) for name, copies in known.items()]
    if names and UNKNOWN in cards:
        names.append(WORDS.say(lang, "pile.unknown", n=cards.count(UNKNOWN)))
    return f"{len(cards)}: {', '.join(names)}" if names else str(len(cards))


def asking_for(asked: Unnamed, now: Progress, lang: str) -> Iterator[Line]:
    if asked.discarded:
        who = person(now.table, asked.seat)
        text = WORDS.say(
            lang,
            f"name.{'hand' if asked.zone == 'hand' else 'deck'}",
            player=who,
            n=asked.discarded,
        )
    else:
        assert now.needs is not None
        text = needs_text(now.needs, now.table, lang)
    yield from wrap([Span(text, "bold")])
    yield from wrap(
        WORDS.say(lang, "name.or-skip" if asked.discarded else "name.or-undo"), indent=2
    )


def prompt(now: Progress, lang: str) -> Iterator[Line]:
    """The decision that is due with its options, or else who has won."""
    if now.question is None:
        assert now.position.winner is not None
        yield from said(lang, "game-over", team=team_of(now.table, now.position.winner))
    else:
        options = Options(now.question)
        yield from wrap([Span(heading(now.question, now.table, lang), "bold")])
        yield from _numbered(options, now.table, lang)
        if options.plays_unnamed:
            yield from wrap(WORDS.say(lang, "play-by-name"), indent=2)
        if isinstance(last := now.steps[-1] if now.steps else None, AssumedPlayable):
            who = player(now.table, last.seat)
            yield from wrap(WORDS.say(lang, "no-playable-card", player=who), indent=2)
        if options.wide:
            yield from wrap(WORDS.say(lang, "several-numbers"), indent=2)


def _numbered(options: Options, table: Table, lang: str) -> Iterator[Line]:
    width = len(str(len(options.moves))) + 2
    for number, (move, copies) in enumerate(zip(options.moves, options.copies, strict=True), 1):
        text = counted(move_text(move, table, lang, by_name=True), copies)
        yield from wrap([Span(f"{number}.".ljust(width), "cyan"), Span(text)], indent=2, hang=width)
