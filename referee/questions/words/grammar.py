"""The parts of a grammar, on parsy. Each gives a list of what it read, so `a + b` reads both."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import parsy  # type: ignore[import-untyped]

from referee.questions.words.tokens import Token

State = TypeVar("State")
Rule: TypeAlias = Any  # a parsy.Parser, which has no types

NOTHING: Rule = parsy.success([])
NEVER: Rule = parsy.fail("")
_MISS = parsy.Result.failure(-1, "")
END: Rule = parsy.eof.result([])


def one(fits: Callable[[Any], object]) -> Rule:
    def read(items: Sequence[Any], place: int) -> Any:
        if place < len(items) and fits(items[place]):
            return parsy.Result.success(place + 1, [items[place]])
        return _MISS

    return parsy.Parser(read)


def word(*concepts: str, where: Callable[[Token], object] = bool) -> Rule:
    kinds = {concept.partition(".")[0] for concept in concepts}  # most items fail on this alone

    def fits(item: object) -> object:
        return (
            isinstance(item, Token) and item.kind in kinds and item.among(*concepts) and where(item)
        )

    return one(fits)


def either(*rules: Rule) -> Rule:
    """The first that fits."""
    return parsy.alt(*rules)


def maybe(rule: Rule) -> Rule:
    return either(rule, NOTHING)


def several(rule: Rule, *, least: int = 0) -> Rule:
    return rule.times(least, float("inf")).map(lambda found: [*chain(*found)])


def before(rule: Rule) -> Rule:
    """Reads nothing, and fits only where that follows."""
    return parsy.peek(rule).result([])


def unless(rule: Rule) -> Rule:
    """Reads nothing, and fits only where that does not follow."""
    return rule.should_fail("").result([])


def followed(rule: Rule, rest: Callable[[list[Any]], Rule]) -> Rule:
    """Where the rest must agree with what the rule read."""
    return rule.bind(lambda found: rest(found).map(lambda more: found + more))


def filled(rule: Rule) -> Rule:
    """Fits only where the rule reads something."""
    return rule.bind(lambda found: parsy.success(found) if found else NEVER)


def group(rule: Rule) -> Rule:
    """Gives all that the rule reads as one item."""
    return rule.map(lambda found: [found])


def peek(rule: Rule) -> Rule:
    """Gives what the rule gives, but reads nothing."""
    return parsy.peek(rule)


def until(
    ending: Callable[[State], Rule], item: Rule, state: State, after: Callable[[State, Any], State]
) -> Rule:
    """Items, up to an ending that depends on those before it."""

    def read() -> Generator[Rule, Any, list[Any]]:
        items: list[Any] = []
        now = state
        while (end := (yield ending(now).optional())) is None:
            items += yield item
            now = after(now, items[-1])
        return [*items, *end]

    return parsy.generate(read)
