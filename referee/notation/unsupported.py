"""Why the referee will not rule on a card."""

from typing import NamedTuple

from cardsdb.base.catalogue import Message
from cardsdb.base.language import Noun
from cardsdb.model import Card
from referee.notation.mistakes import WORDS


class _Mechanic(NamedTuple):
    need: str

    def noun(self, lang: str) -> Noun:
        from cardsdb.text import mechanic_name

        return Noun(mechanic_name(self.need, lang))


def unsupported(card: Card) -> Message:
    return WORDS.message("unsupported", card=card, rules=[_Mechanic(need) for need in card.needs])
