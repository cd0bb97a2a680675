"""Which of our readings of single cards a ruling rests on. rulebook/card_readings.yaml says how."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.model import Card
from referee.engine.events import Eliminated, Event, Seen, Source
from referee.ruling.judge import Ruling
from referee.ruling.model import events_in

WORDS = Catalogue("referee", "card-readings")

_Fact = tuple[str, Mapping[str, Card]]  # a kind of event, and the cards that it is about


def readings_relied_on(ruling: Ruling) -> Iterator[Message]:
    lines = list(_lines(ruling))
    present = {name: card for line in lines for _, cards in line for name, card in cards.items()}
    for key, reading in bundled_yaml("referee/rulebook/card_readings.yaml").items():
        for name in [name for name in reading["cards"] if name in present] or [""]:
            if any(_shows(line, terms, name) for terms in reading["when"] for line in lines):
                yield WORDS.message("notice", text=WORDS.message(key, card=present.get(name)))
                break


def _shows(line: Iterable[_Fact], terms: Sequence[str], card: str) -> bool:
    facts = iter(line)  # each term goes on from where the last was found
    return all(
        any(
            kind == wanted and (about == "any" or (about or card) in cards) for kind, cards in facts
        )
        for wanted, _, about in (term.partition(" ") for term in terms)
    )


def _lines(ruling: Ruling) -> Iterator[list[_Fact]]:
    table = ruling.table
    in_play = {one.card.name: one.card for area in table.areas for one in area.creatures}
    opening: list[_Fact] = [("in_play", in_play), *map(_fact, ruling.board_reasons)]
    opening += [("out", {})] if table.out else []
    ways = [outcome.steps for outcome in ruling.found]
    if ruling.illegal:
        ways.append(ruling.illegal.steps + ruling.illegal.objection.because)
    facts: dict[int, _Fact] = {}  # outcomes share most of their events
    for steps in ways:
        yield opening + [
            facts.get(id(event)) or facts.setdefault(id(event), _fact(event))
            for event in events_in(steps)
        ]


def _fact(event: Event) -> _Fact:
    cards = [one.card for one in event.values() if isinstance(one, Seen | Source)]
    cards += event.creatures if isinstance(event, Eliminated) else ()
    return event.name(), {card.name: card for card in cards}
