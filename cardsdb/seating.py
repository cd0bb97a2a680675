"""Who a card's words mean. This is the 2v2 terminology rule; 1v1 is the same with two seats.

Seats are numbered clockwise from 0, so the next seat is on the left and partners are two apart.
"""

from functools import cache
from typing import Final, Literal, assert_never, get_args

from cardsdb.model.words import Scope

ReachRule = Literal[
    "2v2.allied", "2v2.enemy", "2v2.any-creature", "2v2.opponent-chosen", "2v2.opponent-ongoing",
    "team.teammate", "base.ongoing", "base.effects",
]  # fmt: skip
_RULES: Final[dict[Scope, ReachRule]] = {
    "allied": "2v2.allied",
    "enemy": "2v2.enemy",
    "teammate": "team.teammate",
}


@cache
def seats_for(word: Scope, you: int, seats: int, chosen: int | None = None) -> tuple[int, ...]:
    """The seats meant, clockwise. With no `chosen` one, "the opponent" is both opponents."""
    clockwise = tuple((you + step) % seats for step in range(seats))
    match word:
        case "you" | "allied" | "this":
            return (you,)
        case "teammate":
            return clockwise[2:3]
        case "opponent" | "opponents" | "enemy" | "victor":
            return (chosen,) if word == "opponent" and chosen is not None else clockwise[1::2]
        case "left":
            return clockwise[1:2]
        case "others":
            return clockwise[1:]
        case "any" | "it":
            return clockwise
    assert_never(word)


@cache
def seating(seats: int) -> dict[Scope, list[tuple[int, ...]]]:
    """What each word means to each seat, while no opponent is chosen."""
    return {word: [seats_for(word, you, seats) for you in range(seats)] for word in get_args(Scope)}


def rule_for(word: Scope, *, ongoing: bool, creatures: bool = False) -> ReachRule:
    """The rule that gives a word its reach. An ongoing ability has no chosen opponent."""
    if word in ("opponent", "opponents") and ongoing:
        return "2v2.opponent-ongoing"
    if word == "opponent":
        return "2v2.opponent-chosen"
    if word == "any" and creatures:  # that rule does not speak of players or piles
        return "2v2.any-creature"
    return _RULES.get(word, "base.ongoing" if ongoing else "base.effects")
