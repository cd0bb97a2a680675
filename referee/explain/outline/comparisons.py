"""A player's creatures counted against one opponent's, and what players get wrong about it."""

from collections.abc import Iterator

from cardsdb.model import Quantity, Selector
from referee.engine.events import Checks, Event
from referee.explain.sentences.wording import Wording
from referee.rulebook.teams import partner_of

_MINE = Quantity(measure="count", selector=Selector("creatures", "allied"))
_THEIRS = Quantity(measure="count", selector=Selector("creatures", "opponent"))


def compares(event: Event) -> bool:
    if not isinstance(event, Checks) or event.opponent is None:
        return False
    test, *sides = event.condition
    return test in ("fewer_than", "more_than") and sides == [_MINE, _THEIRS]


def comparison(event: Checks, by: Wording, *, chosen: bool) -> str:
    assert event.opponent is not None
    return by.say(
        "compare.chosen" if chosen else "compare.open",
        who=by.player(event.source.seat),
        other=by.player(event.opponent),
        mine=event.amounts[0],
        theirs=event.amounts[1],
        result=by.say("compare.met" if event.met else "compare.unmet"),
    )


def mistakes(event: Checks, by: Wording) -> Iterator[tuple[str, str]]:
    """A warning and its rule for each wrong way of counting that would give the other result.

    The other two seats are counted as the table was described: a warning is true in any case.
    """
    assert event.opponent is not None
    mine, theirs = event.amounts
    seats = event.source.seat, event.opponent
    partner, second = (len(by.table.areas[partner_of(seat)].creatures) for seat in seats)
    sign = 1 if event.condition.test == "fewer_than" else -1
    for key, rule, lead in (
        ("compare.not-added", "2v2.opponent-chosen", theirs + second - mine),
        ("compare.not-partners", "2v2.allied", theirs - mine - partner),
    ):
        if (sign * lead > 0) != event.met:
            yield by.say(key), rule
