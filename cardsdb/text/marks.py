"""Names in a list, each with a mark if it may not be the printed one."""

from collections.abc import Iterable

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Card

WORDS = Catalogue("cardsdb", "browse")
_MARKS = {"translated": "†", "reported": "‡"}


def marked_name(card: Card, lang: str) -> str:
    shown = card.translation(lang)
    return shown.name.nom + _MARKS.get(shown.authority, "") if shown else card.name


def footnotes(cards: Iterable[Card], lang: str) -> list[str]:
    used = {shown.authority for card in cards if (shown := card.translation(lang))}
    return [WORDS.say(lang, f"mark.{authority}") for authority in _MARKS if authority in used]
