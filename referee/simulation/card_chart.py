"""The cards' win rates, for a person and for a program."""

from collections.abc import Iterator, Sequence

from rich.bar import Bar
from rich.console import JustifyMethod

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.columns import columns
from cardsdb.base.terminal import Line, Span, terminal_width, wrap
from cardsdb.library import Library
from cardsdb.model import Card
from referee.simulation.card_rates import CONFIDENCE, CardRate

WORDS = Catalogue("referee", "simulate")
_BAR_WIDTH = 20
_ROOM_FOR_ALL = 78


def _own_names(library: Library) -> set[str]:
    return {card.name for one in library.sets if one.is_own for card in one.cards}


def rates_data(rates: Sequence[CardRate], library: Library) -> list[dict[str, object]]:
    own = _own_names(library)
    return [
        {
            "card": name,
            "games": games,
            "win_rate": round(rate, 4),
            "interval": [round(end, 4) for end in interval],
            "own": name in own,
        }
        for name, games, rate, interval in rates
    ]


def chart(
    rates: Sequence[CardRate], box: Sequence[Card], library: Library, lang: str
) -> Iterator[Line]:
    """Each bar is a card's interval, on a scale with an even chance in its middle."""
    own, unrated = _own_names(library), {card.name: card for card in box}
    reach = max((abs(end - 0.5) for rate in rates for end in rate.interval), default=0.5)
    ends = f"{0.5 - reach:.0%}", f"{0.5 + reach:.0%}"
    scale = f"{ends[0]:<{_BAR_WIDTH // 2 - 1}}50%{ends[1]:>{_BAR_WIDTH // 2 - 2}}"
    titles = [WORDS.say(lang, f"column.{key}") for key in ("card", "games", "won", "interval")]
    rows: list[list[Line | Bar]] = [[[Span(title, "bold")] for title in (*titles, scale)]]
    for name, games, rate, (low, high) in rates:
        label = unrated.pop(name).noun(lang).nom + " *" * (name in own)
        cells = (label, str(games), f"{rate:.0%}", f"{low * 100:.0f}–{high:.0%}")
        style, color = ("bold", "yellow") if name in own else ("", "cyan")
        bar = Bar(2 * reach, low - 0.5 + reach, high - 0.5 + reach, width=_BAR_WIDTH, color=color)
        rows.append([*([Span(cell, style)] for cell in cells), bar])
    if terminal_width() < _ROOM_FOR_ALL:
        rows = [row[::2] for row in rows]  # the card, its rate and its bar
    figures: list[JustifyMethod] = ["right"] * (len(rows[0]) - 2)
    yield from ([], *columns(rows, "left", *figures, "left"), [])
    notes = [WORDS.say(lang, "by_card.own")] if any(rate.card in own for rate in rates) else []
    notes.append(WORDS.say(lang, "by_card.method", confidence=f"{CONFIDENCE:.0%}"))
    if missed := [card for name, card in unrated.items() if name in own]:
        notes.append(WORDS.say(lang, "by_card.unrated", cards=missed))
    for note in (*notes, WORDS.say(lang, "by_card.random")):
        yield from wrap(note)
