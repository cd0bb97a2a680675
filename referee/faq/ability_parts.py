"""The steps, counts and selectors that an ability mentions, however deep."""

from __future__ import annotations

from collections.abc import Iterator

from cardsdb.model import Ability, Condition, Quantity, Selector, Step, verbs
from cardsdb.model.facts import parts_of


def abilities_in(ability: Ability) -> list[Ability]:
    """With any that it grants."""
    gifts = (verb for verb in ability.verbs() if isinstance(verb, verbs.Give))
    return [ability, *(give.ability for give in gifts if give.ability)]


def steps_of(ability: Ability) -> Iterator[Step]:
    return (step for one in abilities_in(ability) for step in one.walk())


def quantities_of(ability: Ability) -> Iterator[tuple[Quantity, int]]:
    """All that it counts, each with the number that it is compared with."""
    for holder in [*abilities_in(ability), *steps_of(ability)]:
        for condition in (one for one in holder.values() if isinstance(one, Condition)):
            gap = condition.right.plus - condition.left.plus
            yield from ((condition.left, gap), (condition.right, -gap))
    for step in steps_of(ability):
        yield from ((one, 0) for one in parts_of(*step.verb.values()) if isinstance(one, Quantity))


def selectors_of(ability: Ability) -> Iterator[Selector]:
    values = [one for step in steps_of(ability) for one in (step.condition, *step.verb.values())]
    values += (one.condition for one in abilities_in(ability))
    return (one for one in parts_of(*values, ability.when_creatures) if isinstance(one, Selector))
