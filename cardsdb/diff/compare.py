"""A list's claims against the cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardsdb.diff.claims import Claim
from cardsdb.diff.entries import Entry, Listing
from cardsdb.diff.guess import likely_cards
from cardsdb.diff.prose import wrong_numbers
from cardsdb.diff.vocabulary import IN_DISCARD
from cardsdb.library import CardSet, Library
from cardsdb.model import Card
from cardsdb.names import name_key

Value = int | str | tuple[str, ...] | tuple[int, ...] | None


class Finding(NamedTuple):
    """schemas/diff.schema.json describes each type, with its `theirs` and `ours`."""

    type: str
    card: Card | None
    theirs: Value = None
    ours: Value = None
    line: int | None = None
    sheet: str | None = None
    entries: tuple[Entry, ...] = ()  # all that repeat it
    suggestions: tuple[Card, ...] = ()


class Coverage(NamedTuple):
    card_set: CardSet
    listed: int
    covered: bool  # whether the list sets out to hold the whole set


class Comparison(NamedTuple):
    listings: list[Listing]
    fields: list[str]
    coverage: list[Coverage]
    findings: list[Finding]


def compare(listings: list[Listing], library: Library) -> Comparison:
    listed = {card for one in listings for entry in one.entries if (card := entry.match.card)}
    coverage, missing = _coverage(listed, library)
    unlisted = [card for card in library if card not in listed]
    sets = {one.card_set.name: one.covered for one in coverage}
    fields = {"name"}
    findings: list[Finding] = []
    for listing in listings:
        found = [Finding("word", None, w.word, w.meaning, w.lines[0]) for w in listing.own_words]
        for entry in listing.entries:
            card = entry.match.card
            about = Finding("unknown", card, entry.name, line=entry.line, entries=(entry,))
            if card is None:
                found.append(about._replace(suggestions=likely_cards(entry, unlisted, sets)))
            elif entry.match.by == "spelling":
                found.append(about._replace(type="name", ours=card.name))
        rows = _rows_by_card(listing)
        per_copy = _has_a_row_per_copy(rows)
        for card, entries in rows.items():
            found += _card_findings(card, entries, per_copy, library)
        found.sort(key=lambda finding: finding.line or 0)
        findings += [finding._replace(sheet=listing.layout.sheet.title) for finding in found]
        fields.update(_fields(listing.entries), ["copies"] if per_copy else [])
    # A card that is there under an unknown name is not missing as well.
    explained = {one.suggestions[0] for one in findings if len(one.suggestions) == 1}
    missing = [finding for finding in missing if finding.card not in explained]
    order = ("name", "power", "keywords", "copies", "kinds", "set", "text")
    return Comparison(
        listings, sorted(fields, key=order.index), coverage, _once(findings) + missing
    )


def _once(findings: list[Finding]) -> list[Finding]:
    """A fault is told once, though each copy's row repeats it, or each sheet a word."""
    repeats: dict[object, list[Finding]] = {}
    for one in findings:
        key = one.theirs if one.type == "word" else (*one[:4], one.sheet)
        repeats.setdefault(key, []).append(one)
    return [
        same[0]._replace(entries=tuple(entry for one in same for entry in one.entries))
        for same in repeats.values()
    ]


def _fields(entries: list[Entry]) -> Iterator[str]:
    for entry in entries:
        stated = {
            "power": entry.power,
            "keywords": entry.keywords,
            "copies": entry.copies,
            "kinds": entry.kinds,
            "set": entry.set_name,
            "text": entry.text or None,
        }
        yield from (field for field, value in stated.items() if value is not None)


def _rows_by_card(listing: Listing) -> dict[Card, list[Entry]]:
    rows: dict[Card, list[Entry]] = {}
    for entry in listing.entries:
        if card := entry.match.card:
            rows.setdefault(card, []).append(entry)
    return rows


def _has_a_row_per_copy(rows: dict[Card, list[Entry]]) -> bool:
    """One repeated row is a slip; it is a system when most cards with several copies repeat."""
    repeats = [len(entries) > 1 for card, entries in rows.items() if (card.copies or 1) > 1]
    return 2 * sum(repeats) > len(repeats)


def _card_findings(
    card: Card, entries: list[Entry], per_copy: bool, library: Library
) -> Iterator[Finding]:
    counted = per_copy and all(entry.copies in (None, 1) for entry in entries)
    if counted:
        entries = [entry._replace(copies=len(entries)) for entry in entries]
    for entry in entries:
        for type_, theirs, ours in _differences(entry, card, library):
            yield Finding(type_, card, theirs, ours, entry.line, entries=(entry,))
    if len(entries) > 1 and not per_copy:
        lines = tuple(entry.line for entry in entries)
        yield Finding("duplicate", card, lines, None, lines[1], entries=(entries[1],))


def _differences(entry: Entry, card: Card, library: Library) -> Iterator[tuple[str, Value, Value]]:
    if entry.power not in (None, card.power):
        yield "power", entry.power, card.power
    keywords = _sorted(card.keywords)
    if entry.keywords and not entry.keywords.allows(card.keywords):
        yield "keywords", _sorted(entry.keywords.present), keywords
    elif not entry.prose.keywords <= card.keywords:
        yield "text-keywords", _sorted(entry.prose.keywords), keywords
    if card.copies is not None and entry.copies not in (None, card.copies):
        yield "copies", entry.copies, card.copies
    required, allowed = _kinds(card, entry.kinds)
    if entry.kinds and not entry.kinds.allows(required, allowed):
        yield "kinds", _sorted(entry.kinds.present), _sorted(required)
    elif not entry.prose.kinds <= allowed:
        yield "text-kinds", _sorted(entry.prose.kinds), _sorted(required)
    if entry.set_name and _is_another_set(entry.set_name, card, library):
        yield "set", entry.set_name, card.set_name
    for phrase, numbers in wrong_numbers(entry.text, card):
        yield "text-number", phrase, tuple(numbers)


def _sorted(words: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(words))


def _kinds(card: Card, claim: Claim | None) -> tuple[frozenset[str], frozenset[str]]:
    """The kinds that a list must give, and those that it may: "In Discard Pile" has two names."""
    required, allowed = set[str](card.by_kind), set[str](card.by_kind)
    for ability in card.abilities:
        if ability.in_discard or ability.when == "enters_discard":
            allowed.add(IN_DISCARD)
        # A card that brings itself back prints no "In Discard Pile" label.
        comes_back = any(step.target and step.target.zone == "this" for step in ability.walk())
        labelled = ability.in_discard and not comes_back
        if labelled and claim and IN_DISCARD in claim.known and "ongoing" not in claim.present:
            required.add(IN_DISCARD)
    if claim and IN_DISCARD in (required | claim.present) & allowed:
        required.discard("ongoing")
    return frozenset(required), frozenset(allowed)


def _is_another_set(label: str, card: Card, library: Library) -> bool:
    """Lists have their own labels, and may file an add-on under its main set's name."""
    key = name_key(label)
    is_a_set = any(key == name_key(card_set.name) for card_set in library.sets)
    return is_a_set and not name_key(card.set_name).startswith(key)


def _coverage(listed: set[Card], library: Library) -> tuple[list[Coverage], list[Finding]]:
    """A set is covered when over half of it is there. Many lists leave out all later stages."""
    has_later_stages = any(card.first_stage is not card for card in listed)
    coverage, missing = [], []
    for card_set in library.sets:
        expected = [card for card in card_set.cards if has_later_stages or card.first_stage is card]
        if count := len(listed.intersection(expected)):
            covered = 2 * count > len(expected)
            coverage.append(Coverage(card_set, count, covered))
            absent = [card for card in expected if covered and card not in listed]
            missing += [Finding("missing", card, None, card_set.name) for card in absent]
    return coverage, missing
