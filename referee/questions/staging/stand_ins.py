"""Cards to stand in for creatures that were only described: "a Tough one", "a 4"."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from types import UnionType
from typing import NamedTuple, get_args

from cardsdb.library import Library
from cardsdb.model import Ability, Card, verbs
from cardsdb.model.facts import parts_of
from cardsdb.model.selectors import Selector
from cardsdb.model.words import Keyword

WEAK, STRONG = 4, 10
_SIDES = {WEAK: range(1, WEAK + 1), STRONG: range(7, STRONG + 1)}

_PLAINEST_VERBS: tuple[type | UnionType, ...] = (verbs.GainLife | verbs.LoseLife, object)


class Traits(NamedTuple):
    keywords: frozenset[str] = frozenset()
    power: int = WEAK
    exactly: bool = False  # or any power that is as weak, or as strong
    kind: str = ""  # of an ability that it must have
    verb: type | None = None  # that this ability must use
    deed: str = ""  # that this verb must forbid to enemy creatures
    played: bool = False  # so it must have no Play effect, unless that is its `kind`
    lacks: frozenset[str] = frozenset()  # keywords
    measured: bool = False  # its power was spoken of
    varied: int | None = None  # the place of the supposition that gave its power


ANY = Traits()


def stand_in(
    traits: Traits, library: Library, named: Collection[Card], used: Collection[Card]
) -> Card:
    """The plainest real card that fits. Only where there is none is one made up."""
    cards = [card for card in library if card.supported and card not in named]
    if traits.kind or traits.verb:
        for wanted in (traits.verb,) if traits.verb else _PLAINEST_VERBS:
            if able := [card for card in cards if _is_able(card, traits, wanted)]:
                if traits.varied is not None:
                    able = [one for one in able if one.power in _side_of(traits)] or able
                return min(able, key=lambda card: (_size(card), len(card.keywords)))
        if traits.keywords or traits.exactly:
            donor = stand_in(traits._replace(keywords=frozenset(), exactly=False), library, (), ())
            return _made_up(traits, donor.abilities)
    powers = _side_of(traits)
    fitting = [
        card
        for card in cards
        if card.keywords == traits.keywords and card.power in powers and _is_inert(card, traits)
    ]
    if not fitting:
        return _made_up(traits)
    return min(fitting, key=lambda card: (card in used, abs(card.power - traits.power)))


def _side_of(traits: Traits) -> Collection[int]:
    return [traits.power] if traits.exactly else _SIDES.get(traits.power, [traits.power])


def _made_up(traits: Traits, abilities: tuple[Ability, ...] = ()) -> Card:
    keywords = frozenset(word for word in get_args(Keyword) if word in traits.keywords)
    name = "-".join(["X", *(word[0].upper() for word in sorted(keywords)), str(traits.power)])
    return Card(name, power=traits.power, keywords=keywords, abilities=abilities)


def _is_inert(card: Card, traits: Traits) -> bool:
    idle = {"action", "attack" if traits.played else "play"}
    return card.first_stage is card and set(card.by_kind) <= idle and not card.sides


def _is_able(card: Card, traits: Traits, wanted: type | UnionType) -> bool:
    abilities = [one for one in card.abilities if not traits.kind or traits.kind in one.kinds]
    return (
        traits.keywords <= card.keywords
        and card.first_stage is card
        and (not traits.exactly or card.power == traits.power)
        and any(
            isinstance(verb, wanted) and _forbids(verb, traits.deed)
            for one in abilities
            for verb in one.verbs()
        )
    )


def _forbids(verb: object, deed: str) -> bool:
    """To a lone creature, whatever it is."""
    if not (deed and isinstance(verb, verbs.Cannot) and deed in verb.deeds):
        return not deed
    return verb.target.whose == "enemy" and verb.target.relative_power is not None


def _size(card: Card) -> int:
    """How much there is to its abilities that could get in an example's way."""
    return sum(_weight(ability) for ability in card.abilities) + len(card.sides) * 9


def _weight(ability: Ability) -> int:
    steps = list(ability.walk())
    snags = [ability.condition, ability.when, *(step.may or step.condition for step in steps)]
    return len(steps) + 2 * sum(map(bool, snags)) + ("ongoing" in ability.kinds)


def telling_traits(cards: Collection[Card]) -> Iterator[Traits]:
    """A weak and a strong creature, and any other that these cards tell apart from those."""
    yield from (Traits(power=WEAK), Traits(power=STRONG))
    for card in cards:
        for selector in _selectors(card):
            if selector.max_power is not None and selector.max_power < WEAK:
                yield Traits(power=selector.max_power, exactly=True)
            if selector.relative_power in ("within_1_of_this", "tied"):
                yield Traits(power=card.power, exactly=True)
            elif selector.relative_power == "below_this" and card.power <= WEAK:
                yield Traits(power=max(card.power - 1, 1), exactly=True)
            if selector.keywords:
                yield Traits(frozenset(sorted(selector.keywords)[:1]))
        if "sneaky" in card.keywords:
            yield Traits(frozenset(["sneaky"]))


def _selectors(card: Card) -> Iterator[Selector]:
    for ability in card.abilities:
        for verb in ability.verbs():
            yield from (part for part in parts_of(*verb.values()) if isinstance(part, Selector))
