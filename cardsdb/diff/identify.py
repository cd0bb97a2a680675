"""Which card each entry is: by its name, by the name of its image, or by a likely spelling."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardsdb.diff.spelling import Speller, is_english, named_card, pictured_card
from cardsdb.library import Library
from cardsdb.model import Card


class Match(NamedTuple):
    card: Card | None
    by: Literal["name", "image", "spelling"]


def identify(names: Iterable[tuple[str, str]], library: Library) -> dict[tuple[str, str], Match]:
    """For each pair of a name and an image."""
    exact = {pair: named_card(pair[0], library) for pair in names}
    pictured = {pair: pictured_card(pair[1], library) for pair in exact if not exact[pair]}
    speller = Speller(library, listed={*exact.values(), *pictured.values()})
    in_english = sum(is_english(name, card) for (name, _), card in exact.items())
    is_translated = 2 * in_english < len(exact)
    matches = {pair: Match(card, "name") for pair, card in exact.items() if card}
    for pair, card in pictured.items():
        likely = None if card and is_translated else speller.likely_card(pair[0])
        # In an English list, a name that is nearly its image's is misspelt.
        by_image = card is not None and likely is not card
        matches[pair] = Match(card, "image") if by_image else Match(likely, "spelling")
    return matches
