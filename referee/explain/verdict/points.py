"""What a verdict could say, and how much each thing matters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised
from referee.engine.events import Event, Seen
from referee.explain.sentences.nouns import copies
from referee.explain.sentences.wording import Wording

WORDS = Catalogue("referee", "verdict")
MOST_NAMED = 4


class Weight(IntEnum):
    """How likely a thing is to be what the players are arguing about."""

    ENDS = 0
    DECIDES = 1
    PREVENTS = 2
    NOTABLE = 3
    MINOR = 4
    ROUTINE = 5


class Point(NamedTuple):
    weight: Weight
    text: str  # whole sentences, but for the first capital
    events: Sequence[Event] = ()  # that it rests on


def say(by: Wording, key: str, **values: object) -> str:
    return WORDS.say(by.lang, key, **values)


def in_a_row(texts: Iterable[str]) -> str:
    first, *rest = [text for text in texts if text] or [""]
    return " ".join([first, *map(capitalised, rest)])


def names(creatures: Iterable[Seen], by: Wording) -> list[object]:
    """Each once; a long list is only counted."""
    counts = Counter(by.owned(one.seat, one.card) for one in creatures)
    if len(counts) > MOST_NAMED:
        return [WORDS.message("creatures", n=counts.total())]
    return [copies(name, n) for name, n in counts.items()]
