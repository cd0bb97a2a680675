"""Entries for a terminal: the first few in full, and the titles of the next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardsdb.base.terminal import Line, Span, wrap
from referee.faq.citations import citation
from referee.faq.model import WORDS, Entry

_INDENT = 2


def entry_lines(entry: Entry, lang: str) -> Iterator[Line]:
    yield from wrap([Span(entry.title, "bold")])
    is_short = entry.kind == "question"
    answer = Span(f"{entry.answer}.", "bold green") if is_short else Span(entry.answer)
    yield from wrap([answer], indent=_INDENT)
    for line in (*entry.details, *_readings(entry, lang)):
        yield from wrap(f"- {line}", indent=_INDENT, hang=2)
    if example := entry.example:
        told = filter(None, (example.asker, example.setup, example.moves, example.verdict))
        for line in (WORDS.say(lang, "example.told", text=" ".join(told)), example.otherwise):
            yield from wrap(line, indent=_INDENT) if line else ()
    if entry.rules:
        cited = "; ".join(citation(rule, lang) for rule in entry.rules)
        yield from wrap([Span(WORDS.say(lang, "cited", rules=cited), "cyan")], indent=_INDENT)
    yield []


def _readings(entry: Entry, lang: str) -> Iterator[str]:
    for other in entry.other_readings:
        yield f"{WORDS.say(lang, 'reading.applied')} {other.applied}"
        yield f"{WORDS.say(lang, 'reading.other')} {other.text} → {other.answer}"


def title_lines(titles: Sequence[str], left_out: int, lang: str) -> Iterator[Line]:
    if titles:
        yield from wrap([Span(WORDS.say(lang, "also"), "bold")])
    for title in titles:
        yield from wrap(f"- {title}", indent=_INDENT, hang=2)
    if left_out:
        yield from wrap(WORDS.say(lang, "also.more", n=left_out), indent=_INDENT)
