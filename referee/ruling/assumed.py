"""The assumed values that a result rests on."""

from collections.abc import Iterable, Iterator

from cardsdb.model import PILES, Quantity, Selector, verbs
from cardsdb.model.facts import parts_of
from cardsdb.seating import seats_for
from referee.engine import events as e
from referee.engine.events import Event
from referee.engine.table import Default
from referee.rulebook.teams import team_index
from referee.ruling.judge import Ruling


def assumed_for(events: Iterable[Event], ruling: Ruling) -> tuple[Default, ...]:
    seats = len(ruling.table.areas)
    read = {default for event in events for default in _read_by(event, seats)}
    return tuple(default for default in ruling.assumptions if default in read)


def _read_by(event: Event, seats: int) -> Iterator[Default]:
    match event:
        case e.Wins(how="life"):
            yield Default("life", 1 - event.seat)
        case e.LifeChanges() if event.after == event.before:
            yield Default("life", team_index(event.seat))
        case e.LosesToken(creature=one):
            yield Default("octonite", one.seat, one.card)
        case e.MindbugUnchanged() | e.MindbugChanged():
            yield Default("mindbugs", event.seat)
        case e.NoTarget(verb=verbs.Targeted(target), owner=int(owner)):
            yield Default(target.zone, owner)
        case e.NoTarget(verb=verbs.Targeted(target)):
            yield from _counted(target, event.source.seat, seats)
        case e.Resolves(source=source) | e.Given(source=source) | e.Dormant(source=source):
            if source.kind == "harvest":
                yield Default("octonite", source.seat, source.card)
            steps = list(source.ability.walk())
            values = [one for step in steps for one in (step.condition, *step.verb.values())]
            for part in parts_of(source.ability.condition, *values):
                if isinstance(part, Quantity):
                    yield from _counted(part.selector or part, source.seat, seats)


def _counted(part: Quantity | Selector, you: int, seats: int) -> Iterator[Default]:
    if isinstance(part, Selector) and part.zone in PILES:
        yield from (Default(part.zone, seat) for seat in seats_for(part.whose, you, seats))
    elif isinstance(part, Quantity) and part.player:
        for seat in seats_for(part.player, you, seats):
            yield (
                Default("life", team_index(seat))
                if part.measure == "life"
                else Default("mindbugs", seat)
            )
