"""`referee rules`: the rules and open questions, with their authority and source."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.columns import columns
from cardsdb.base.commands import command, format_option, lang_option
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.suggestions import LONGEST_QUOTE, closest
from cardsdb.base.terminal import Line, Span, show, wrap
from referee.questions.index import OF_ASKING
from referee.questions.search import Entry, entries, search_rules
from referee.rulebook.book import DRAFT_NOTICE, TAG_TEAM_NOTICE, Question, Rule

WORDS = Catalogue("referee", "rules")
MOST_IN_FULL = 4


class Found(NamedTuple):
    about: list[Entry]  # the best first
    mentioning: list[Entry]


@command("rules", WORDS)
@click.argument("words", nargs=-1, metavar="[ID|WORD]...")
@format_option("text", "json")
@lang_option
def rules(words: Sequence[str], output_format: str, lang: str) -> None:
    found = _look_up(" ".join(words)) if words else Found(entries(), [])
    if output_format == "json":
        click.echo(json.dumps(_data([*found.about, *found.mentioning], lang), ensure_ascii=False))
    else:
        show(_lines(found, lang))


def _look_up(query: str) -> Found:
    hits = search_rules(query, ignored=OF_ASKING)
    whole = [hit for hit in hits if hit.whole] or [hit for hit in hits if hit.share > 0.5]
    if about := [hit.item for hit in whole if hit.headed][:MOST_IN_FULL] or [
        hit.item for hit in whole[:1]
    ]:
        return Found(about, [hit.item for hit in whole if hit.item not in about])
    query = query[:LONGEST_QUOTE]
    ids = {name: entry.id for entry in entries() for name in (entry.id, entry.id.split(".")[-1])}
    close = ids[meant] if (meant := closest(query.lower(), ids)) else None
    message = WORDS.message("nothing-but-close" if close else "nothing", query=query, close=close)
    raise BadInputError(Problem(message))


def _lines(found: Found, lang: str) -> Iterator[Line]:
    best, others = found
    if len(best) > MOST_IN_FULL:
        yield from _index(best, lang)
        yield from wrap(WORDS.say(lang, "index-hint"))
    else:
        for number, entry in enumerate(best):
            yield from [[]] if number else []
            yield from _in_full(entry, lang)
        if others:
            yield []
            yield from wrap(WORDS.say(lang, "see-also", ids=[entry.id for entry in others]), hang=2)
    for notice in _notices(best + others, lang):
        yield []
        yield from wrap([Span(notice, "dim")])


def _index(listed: Sequence[Entry], lang: str) -> Iterator[Line]:
    groups = list(dict.fromkeys(map(_group, entries())))
    in_order = sorted(listed, key=lambda entry: groups.index(_group(entry)))
    for group, members in itertools.groupby(in_order, _group):
        yield from wrap([Span(WORDS.say(lang, f"heading.{group}"), "bold")])
        rows = ([[Span(one.id, "cyan")], [Span(one.title.text(lang))]] for one in members)
        yield from columns(rows, "left", "left")
        yield []


def _group(entry: Entry) -> str:
    return entry.authority if isinstance(entry, Rule) else "questions"


def _in_full(entry: Entry, lang: str) -> Iterator[Line]:
    yield from wrap([Span(entry.id, "cyan"), Span(f"  {entry.title.text(lang)}", "bold")], hang=2)
    yield from wrap(entry.text.text(lang), indent=2)
    for label, text in _details(entry, lang):
        yield from wrap([Span(label, "bold"), Span(f" {text.text(lang)}")], indent=2, hang=2)


def _details(entry: Entry, lang: str) -> Iterator[tuple[str, Message]]:
    if isinstance(entry, Question):
        for name, text in entry.readings.items():
            key = "label.default" if name == entry.default else "label.reading"
            yield WORDS.say(lang, key, name=name), text
        other = list(entry.readings)[-1]
        yield WORDS.say(lang, "label.open"), WORDS.message("open", id=entry.id, other=other)
        return
    if entry.inference:
        yield WORDS.say(lang, "label.inference"), entry.inference
    yield WORDS.say(lang, "label.authority"), entry.authority_name
    yield WORDS.say(lang, "label.source"), entry.source


def _notices(shown: Sequence[Entry], lang: str) -> list[str]:
    notices = [DRAFT_NOTICE] if any(_group(entry) == "draft" for entry in shown) else []
    if any(entry.id.startswith("team.") for entry in shown):
        notices = [DRAFT_NOTICE, TAG_TEAM_NOTICE]
    return [notice.text(lang) for notice in notices]


def _data(shown: Sequence[Entry], lang: str) -> dict[str, Any]:
    return {
        "rules": [entry.data(lang) for entry in shown if isinstance(entry, Rule)],
        "questions": [_question_data(e, lang) for e in shown if isinstance(e, Question)],
        "notices": _notices(shown, lang),
    }


def _question_data(question: Question, lang: str) -> dict[str, Any]:
    return {
        "id": question.id,
        "title": question.title.text(lang),
        "text": question.text.text(lang),
        "readings": {name: text.text(lang) for name, text in question.readings.items()},
        "default": question.default,
    }
