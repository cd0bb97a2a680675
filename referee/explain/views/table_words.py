"""The table in words: who sits where with what, and the table that an outcome leaves."""

from collections import Counter
from collections.abc import Sequence

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import PILES, UNKNOWN, Card
from referee.engine.journal import seen
from referee.engine.state import Game
from referee.engine.table import Table
from referee.explain.sentences.wording import Wording, counted
from referee.explain.views.story_model import Seat, Seating
from referee.notation.seats import player

_WORDS = Catalogue("referee", "story")


def seating(table: Table, lang: str, caption: str = "") -> Seating:
    seats = tuple(
        Seat(table.seat_ids[seat], _name(table, seat, lang), _status(table, seat, lang), creatures)
        for seat, creatures in enumerate(_creatures(table, lang))
    )
    return Seating(caption, seats, _life(table, lang))


def table_in_full(table: Table, lang: str) -> tuple[str, ...]:
    """A line for life, and one for each seat with all its zones."""
    lines = ["; ".join(_life(table, lang))]
    for seat, creatures in enumerate(_creatures(table, lang)):
        area = table.areas[seat]
        parts = [_status(table, seat, lang), ", ".join(creatures)]
        for zone in PILES:
            if cards := getattr(area, zone):
                parts.append(_WORDS.say(lang, f"zone.{zone}", cards=_cards(cards, lang)))
        told = "; ".join(filter(None, parts)) or _WORDS.say(lang, "seat.nothing")
        lines.append(f"{_name(table, seat, lang)}: {told}")
    return tuple(lines)


def _creatures(table: Table, lang: str) -> list[tuple[str, ...]]:
    game = Game(table)
    areas = (
        Counter(Wording(table, lang).label(seen(game, creature)) for creature in one.creatures)
        for one in game.players
    )
    return [tuple(counted(*entry) for entry in area.items()) for area in areas]


def _name(table: Table, seat: int, lang: str) -> str:
    who = player(table, seat)
    if who.name is None:
        return who.noun(lang).nom
    return _WORDS.say(lang, "seat.named", name=who.name, seat=who._replace(name=None))


def _status(table: Table, seat: int, lang: str) -> str:
    who = player(table, seat)
    if seat in table.out:
        return _WORDS.say(lang, "seat.out", who=who)
    parts = [_WORDS.say(lang, "seat.turn")] if seat == table.turn else []
    if mindbugs := table.areas[seat].mindbugs:
        parts.append(_WORDS.say(lang, "seat.mindbugs", n=mindbugs))
    return ", ".join(parts)


def _life(table: Table, lang: str) -> tuple[str, ...]:
    lines = []
    for index, life in enumerate(table.life):
        key = "life.won" if table.winner == index else "life"
        lines.append(_WORDS.say(lang, key, team=Wording(table, lang).side(index), n=life))
    return tuple(lines)


def _cards(cards: Sequence[Card], lang: str) -> str:
    names = [card.noun(lang).nom for card in cards if card is not UNKNOWN]
    if unknown := len(cards) - len(names):
        names.append(_WORDS.say(lang, "zone.unknown", n=unknown))
    return ", ".join(names)
