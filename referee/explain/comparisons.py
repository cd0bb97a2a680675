"""A player's creatures counted against one opponent's, and what players get wrong about it."""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.model import Quantity, Selector
from referee.explain.flat import Event
from referee.explain.speaker import Speaker
from referee.rulebook.teams import partner_of

_SIDES = tuple(
    Quantity(measure="count", selector=Selector("creatures", whose))
    for whose in ("allied", "opponent")
)


def compares(event: Event) -> bool:
    condition = event.condition
    return (
        event.kind in ("condition_met", "condition_unmet")
        and event.other is not None
        and event.rule == "2v2.allied"
        and condition is not None
        and condition.test in ("fewer_than", "more_than")
        and (condition.left, condition.right) == _SIDES
    )


def comparison(event: Event, speaker: Speaker, *, chosen: bool) -> str:
    assert event.source and event.other is not None
    mine, theirs = event.amounts
    return speaker.say(
        "compare.chosen" if chosen else "compare.open",
        who=speaker.player(event.source.seat),
        other=speaker.player(event.other),
        mine=mine,
        theirs=theirs,
        result=speaker.say(f"compare.{event.kind}"),
    )


def mistakes(event: Event, speaker: Speaker) -> Iterator[tuple[str, str]]:
    """A warning and its rule for each wrong way of counting that would give the other result.

    The other two seats are counted as the table was described: a warning is true in any case.
    """
    assert event.source and event.condition and event.other is not None
    mine, theirs = event.amounts
    partner, second = (
        len(speaker.table.areas[partner_of(seat)].creatures)
        for seat in (event.source.seat, event.other)
    )
    sign = 1 if event.condition.test == "fewer_than" else -1
    for key, rule, lead in (
        ("compare.not-added", "2v2.opponent-chosen", theirs + second - mine),
        ("compare.not-partners", "2v2.allied", theirs - mine - partner),
    ):
        if (sign * lead > 0) != (event.kind == "condition_met"):
            yield speaker.say(key), rule
