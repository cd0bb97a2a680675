"""The cards of one page."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsdb.library import Library
from cardsdb.search import cards_of_sets


class Collection(NamedTuple):
    """A table may hold any card of the library. The page offers only those of the `sets`."""

    library: Library
    sets: tuple[str, ...]


def collection_of(library: Library, sets: Sequence[str] = ()) -> Collection:
    cards = cards_of_sets(library, ",".join(sets).strip() or "all")
    return Collection(library, tuple(dict.fromkeys(card.set_id for card in cards)))
