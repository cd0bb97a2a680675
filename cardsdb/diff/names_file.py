"""A translated list's names, as a file that `--names` lays over ours."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

import yaml

from cardsdb.check.naming import name_flaw
from cardsdb.diff.compare import Comparison
from cardsdb.diff.entries import Entry
from cardsdb.diff.sheet import WORDS
from cardsdb.diff.spelling import is_english, is_image, name_parts
from cardsdb.diff.vocabulary import counted_name
from cardsdb.library import Library
from cardsdb.model import Card
from cardsdb.names import name_key

_LONGEST = 60  # as names.schema.json has it


class Names(NamedTuple):
    """By English name. Only those that differ from ours, which keep their case forms."""

    sure: dict[str, str]
    doubtful: dict[str, str]  # the card is a guess, or `check` would refuse the name


def own_names(comparison: Comparison, language: str, library: Library) -> Names:
    guesses = {
        id(entry.row): finding.suggestions[0]
        for finding in comparison.findings
        if len(finding.suggestions) == 1
        for entry in finding.entries
    }
    entries = [entry for listing in comparison.listings for entry in listing.entries]
    found: dict[Card, tuple[str, bool]] = {}
    for entry in sorted(entries, key=lambda entry: entry.match.by == "spelling"):
        card = entry.match.card or guesses.get(id(entry.row))
        if card and (name := _foreign_name(entry, card, language)):
            found.setdefault(card, (name, entry.match.by != "spelling"))
    uses = Counter(name_key(name) for name, _ in found.values())
    names = Names({}, {})
    for card, (name, is_certain) in found.items():
        ours = card.translations.get(language)
        if ours is None or name_key(ours.name.nom) != name_key(name):
            is_free = uses[name_key(name)] == 1 and library.get(name) in (None, card)
            is_fit = len(name) <= _LONGEST and not name_flaw(name)
            (names.sure if is_certain and is_free and is_fit else names.doubtful)[card.name] = name
    return names


def _foreign_name(entry: Entry, card: Card, language: str) -> str | None:
    """Also from beside the English one, after a slash or in brackets."""
    whole = counted_name(entry.name)[0]
    parts = name_parts(whole)
    if not any(is_english(part, card) for part in parts):
        parts = [whole]
    names = (re.sub(r"[†‡*]$", "", name) for name in (entry.translation(language), *parts))
    return next(
        (n for n in names if name_key(n) and not (is_english(n, card) or is_image(n))), None
    )


def names_yaml(names: Names, language: str, lang: str) -> str:
    def dumped(data: object) -> str:
        return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)

    text = dumped({"format": 1, "language": language, "names": names.sure})
    if not names.doubtful:
        return text
    text = text.replace("names: {}\n", "names:\n")  # so that a line below can be let in
    lines = [WORDS.say(lang, "names.check"), *dumped(names.doubtful).splitlines()]
    return text + "".join(f"  # {line}\n" for line in lines)
