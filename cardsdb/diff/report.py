"""A comparison and a correction, as lines and as JSON."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import Line, Span, wrap
from cardsdb.diff.compare import Comparison, Finding
from cardsdb.diff.entries import Listing
from cardsdb.diff.findings import Wording
from cardsdb.diff.fix import Correction
from cardsdb.diff.sheet import UNREAD, WORDS
from cardsdb.diff.vocabulary import is_tick, ticked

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
        "findings": _findings_json(comparison.findings, Wording(comparison, lang).finding),
        "notes": list(_notes(comparison, lang)),
    }


def correction_json(correction: Correction, file: str, lang: str) -> dict[str, Any]:
    wording = Wording(correction.after, lang)
    return {
        "file": file,
        "changed": _findings_json(correction.changed, wording.change),
        "left": _findings_json(correction.after.findings, wording.finding),
    }


def _findings_json(findings: list[Finding], say: Callable[[Finding], str]) -> list[dict[str, Any]]:
    return [
        {
            "type": finding.type,
            "card": finding.card and finding.card.name,
            "line": finding.line,
            "sheet": finding.sheet,
            "theirs": finding.theirs,
            "ours": finding.ours,
            "suggestions": [card.name for card in finding.suggestions],
            "text": say(finding),
        }
        for finding in findings
    ]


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
    say = Wording(comparison, lang).finding
    yield from _section(verdict, comparison.findings, say, comparison, lang)
    for note in _notes(comparison, lang):
        yield from wrap([Span(note, "dim")], hang=2)


def correction_lines(correction: Correction, file: str, lang: str) -> Iterator[Line]:
    changed, after = correction.changed, correction.after
    wording = Wording(after, lang)
    written = WORDS.say(lang, "fixed", count=len(changed), file=file)
    yield from _section(written, changed, wording.change, after, lang)
    left = WORDS.say(lang, "left" if after.findings else "none_left", count=len(after.findings))
    yield from _section(left, after.findings, wording.finding, after, lang)
    for note in _notes(after, lang):
        yield from wrap([Span(note, "dim")], hang=2)


def _section(
    heading: str,
    findings: list[Finding],
    say: Callable[[Finding], str],
    comparison: Comparison,
    lang: str,
) -> Iterator[Line]:
    yield from wrap([Span(heading, "bold")])
    places = [_place(finding, comparison, lang) for finding in findings]
    width = max(map(len, places), default=0) + 2
    if findings:
        yield []
    for place, finding in zip(places, findings, strict=True):
        yield from wrap([Span(place.ljust(width), "cyan"), Span(say(finding))], hang=width)
    yield []


def _entry_count(comparison: Comparison) -> int:
    return sum(len(listing.entries) for listing in comparison.listings)


def _place(finding: Finding, comparison: Comparison, lang: str) -> str:
    if finding.line is None:
        return WORDS.say(lang, "nowhere")
    key = "sheet_line" if finding.sheet and len(comparison.listings) > 1 else "line"
    return WORDS.say(lang, key, line=finding.line, sheet=finding.sheet)


def _notes(comparison: Comparison, lang: str) -> Iterator[str]:
    listings = comparison.listings
    fields = [WORDS.say(lang, f"field.{field}") for field in comparison.fields]
    yield WORDS.say(lang, "compared", fields=fields)
    for key, wanted in (("covered", True), ("partial", False)):
        if sets := [item.card_set.name for item in comparison.coverage if item.covered == wanted]:
            yield WORDS.say(lang, key, sets=sets)
    if len(listings) > 1:
        titles = dict.fromkeys(listing.layout.sheet.title or "" for listing in listings)
        yield WORDS.say(lang, "sheets", titles=list(titles))
    entries = [entry for listing in listings for entry in listing.entries]
    if count := sum(entry.match.by == "image" for entry in entries):
        yield WORDS.say(lang, "by_image", count=count)
    if any(entry.match.card is None and not entry.name.isascii() for entry in entries):
        yield WORDS.say(lang, "names_are_ours")
    guessed = (
        f"{layout.title(layout.columns[field][0])} ({WORDS.say(lang, f'field.{field}')})"
        for layout in (listing.layout for listing in listings)
        for field in layout.guessed
    )
    if titles := dict.fromkeys(guessed):
        yield WORDS.say(lang, "guessed", titles=list(titles))
    if unused := [title for listing in listings for title in _unused_columns(listing)]:
        yield WORDS.say(lang, "unused", titles=list(dict.fromkeys(unused)))
    if unread := [line for listing in listings for line in _lines_with_unread_cells(listing)]:
        yield WORDS.say(lang, "unread", lines=_some(unread))
    if skipped := [line for listing in listings for line in listing.skipped]:
        yield WORDS.say(lang, "skipped", lines=_some(skipped))


def _some(lines: list[int]) -> str:
    more = ["…"] if len(lines) > _MOST_LINES_SHOWN else []
    return ", ".join([*map(str, lines[:_MOST_LINES_SHOWN]), *more])


def _unused_columns(listing: Listing) -> list[str]:
    """A key that only holds other keys is told by those."""
    layout = listing.layout
    groups = {header[:-1] for header in layout.headers.values()}
    filled = {
        column
        for row in layout.rows
        for column, cell in row.cells.items()
        if cell != UNREAD or layout.headers.get(column) not in groups
    }
    return [layout.title(column) for column in sorted(filled - layout.taken())]


def _lines_with_unread_cells(listing: Listing) -> Iterator[int]:
    layout = listing.layout
    for entry in listing.entries:
        for role in layout.columns.keys() - {"text"}:
            cell = layout.cell(entry.row, role).partition("\n")[0]
            if ticked(cell, role) is None if is_tick(role) else cell == UNREAD:
                yield entry.line
                break
