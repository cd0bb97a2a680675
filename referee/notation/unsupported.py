"""Why the referee will not rule on a card."""

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.model import Card
from referee.notation.mistakes import WORDS


def unsupported(card: Card) -> Message:
    rules = [Catalogue("cardsdb", "text").message(f"mechanic.{need}") for need in card.needs]
    return WORDS.message("unsupported", card=card, rules=rules)
