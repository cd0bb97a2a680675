"""A comparison in words, and as JSON."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import Any

from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import Line, Span, wrap
from cardsdb.diff.compare import Comparison, Finding, Value
from cardsdb.diff.entries import Listing
from cardsdb.diff.sheet import WORDS
from cardsdb.diff.vocabulary import IN_DISCARD, is_keyword, is_kind
from cardsdb.model import Card
from cardsdb.model.verbs import Give
from cardsdb.text import keyword_name, kind_name

_MOST_LINES_SHOWN = 10


def comparison_json(comparison: Comparison, file: str, lang: str) -> dict[str, Any]:
    return {
        "format": 1,
        "file": file,
        "status": "different" if comparison.findings else "same",
        "entries": _entry_count(comparison),
        "compared": comparison.fields,
        "sets": [
            {"set": card_set.name, "listed": listed, "covered": covered}
            for card_set, listed, covered in comparison.coverage
        ],
        "findings": [
            {
                "type": finding.type,
                "card": finding.card and finding.card.name,
                "line": finding.line,
                "sheet": finding.sheet,
                "theirs": finding.theirs,
                "ours": finding.ours,
                "text": finding_text(finding, lang),
            }
            for finding in comparison.findings
        ],
        "notes": list(_notes(comparison, lang)),
    }


def refusal_json(error: BadInputError, file: str, lang: str) -> dict[str, Any]:
    errors = [
        {"line": problem.line, "column": problem.column, "text": problem.message.text(lang)}
        for problem in error.problems
    ]
    return {"format": 1, "file": file, "status": "error", "errors": errors}


def comparison_lines(comparison: Comparison, lang: str) -> Iterator[Line]:
    count = len(comparison.findings)
    verdict = WORDS.say(
        lang, "different" if count else "same", count=count, entries=_entry_count(comparison)
    )
    yield from wrap([Span(verdict, "bold")])
    places = [_place(finding, comparison, lang) for finding in comparison.findings]
    width = max(map(len, places), default=0) + 2
    if count:
        yield []
    for place, finding in zip(places, comparison.findings, strict=True):
        yield from wrap(
            [Span(place.ljust(width), "cyan"), Span(finding_text(finding, lang))], hang=width
        )
    yield []
    for note in _notes(comparison, lang):
        yield from wrap([Span(note, "dim")], hang=2)


def finding_text(finding: Finding, lang: str) -> str:
    theirs, ours = (_worded(value, lang) for value in (finding.theirs, finding.ours))
    name = finding.card and finding.card.name  # our translation would seldom be the list's
    text = WORDS.say(lang, f"finding.{finding.type}", card=name, theirs=theirs, ours=ours)
    return " ".join([text, *_remarks(finding, lang)])


def _entry_count(comparison: Comparison) -> int:
    return sum(len(listing.entries) for listing in comparison.listings)


def _place(finding: Finding, comparison: Comparison, lang: str) -> str:
    if finding.line is None:
        return WORDS.say(lang, "nowhere")
    key = "sheet_line" if finding.sheet and len(comparison.listings) > 1 else "line"
    return WORDS.say(lang, key, line=finding.line, sheet=finding.sheet)


def _worded(value: Value, lang: str) -> object:
    if not isinstance(value, tuple):
        return value
    return [_word(word, lang) for word in value] or WORDS.say(lang, "none")


def _word(word: str | int, lang: str) -> str:
    if isinstance(word, int):
        return str(word)
    if word == IN_DISCARD:
        return WORDS.say(lang, IN_DISCARD)
    if is_keyword(word):
        return keyword_name(word, lang)
    return kind_name(word, lang) if is_kind(word) else WORDS.say(lang, "strange_word", word=word)


def _remarks(finding: Finding, lang: str) -> Iterator[str]:
    card, theirs = finding.card, finding.theirs
    if card and finding.type.endswith("keywords") and isinstance(theirs, tuple):
        gained = sorted(_gained_keywords(card).intersection(theirs) - card.keywords)
        if gained:
            yield WORDS.say(lang, "only_gained", keywords=_worded(tuple(gained), lang))
    if finding.type in ("name", "unknown") and (script := _script(str(theirs))) != "LATIN":
        translations = card.translations.values() if card else ()
        translation = next((t for t in translations if _script(t.name.nom) == script), None)
        if translation is None:
            yield WORDS.say(lang, "names_are_ours")
        else:
            key = "printed_name" if translation.printed else "our_name"
            yield WORDS.say(lang, key, name=translation.name)


def _gained_keywords(card: Card) -> set[str]:
    gifts = [verb for one in card.abilities for verb in one.verbs() if isinstance(verb, Give)]
    own = [word for give in gifts if give.target.whose == "this" for word in give.keywords]
    return {*own, *(side.keyword for side in card.sides)}


def _script(name: str) -> str:
    scripts = [unicodedata.name(char, "?").split()[0] for char in name[:40] if char.isalpha()]
    return max(scripts, key=scripts.count, default="LATIN")


def _notes(comparison: Comparison, lang: str) -> Iterator[str]:
    fields = [WORDS.say(lang, f"field.{field}") for field in comparison.fields]
    yield WORDS.say(lang, "compared", fields=fields)
    for key, wanted in (("covered", True), ("partial", False)):
        if sets := [item.card_set.name for item in comparison.coverage if item.covered == wanted]:
            yield WORDS.say(lang, key, sets=sets)
    if len(comparison.listings) > 1:
        titles = dict.fromkeys(listing.layout.sheet.title or "" for listing in comparison.listings)
        yield WORDS.say(lang, "sheets", titles=list(titles))
    unused = [title for listing in comparison.listings for title in _unused_columns(listing)]
    if unused:
        yield WORDS.say(lang, "unused", titles=list(dict.fromkeys(unused)))
    if skipped := [line for listing in comparison.listings for line in listing.skipped]:
        more = ["…"] if len(skipped) > _MOST_LINES_SHOWN else []
        lines = ", ".join([*map(str, skipped[:_MOST_LINES_SHOWN]), *more])
        yield WORDS.say(lang, "skipped", lines=lines)


def _unused_columns(listing: Listing) -> list[str]:
    layout = listing.layout
    used = {column for columns in layout.columns.values() for column in columns}
    filled = {column for row in layout.rows for column in row.cells}
    return [layout.title(column) for column in sorted(filled - used)]
