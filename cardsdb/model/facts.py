"""What follows from a card's data. The engine, card text, reach and the FAQ all read it here."""

from collections.abc import Container, Iterator, Sequence
from typing import Literal, TypeGuard, assert_never

from cardsdb.base.record import remembered
from cardsdb.model import verbs as v
from cardsdb.model.selectors import Condition, Quantity, Selector
from cardsdb.model.verbs import Ability, Step, Verb
from cardsdb.model.words import (
    CreatureDeed,
    History,
    Keyword,
    KeywordRelation,
    Kind,
    Player,
    PlayerDeed,
    PowerRelation,
)

Things = Literal["creatures", "cards"]
Part = Condition | Quantity | Selector
Picker = Literal[Player, "owner", "chance"]
Restricted = Literal[CreatureDeed, PlayerDeed, "must_be_hunted", "reverse_fights"]
Filter = Literal[
    "other", "min_power", "max_power", PowerRelation, "keywords", KeywordRelation, "with_effect",
    History,
]  # fmt: skip


def is_picked(selector: Selector) -> bool:
    """Whether it means some of those that match, rather than all."""
    return selector.how_many is not None or selector.up_to


def picker(selector: Selector) -> Picker | None:
    """Who picks among those that match. Nobody picks all of them, or the top of a deck."""
    if not is_picked(selector):
        return None
    if selector.random:
        return "chance"
    if selector.zone == "deck" and not (selector.up_to or selector.picked_by):
        return None
    return selector.picked_by or ("owner" if selector.zone == "hand" else "you")


def boost_cards(boost: v.Boost) -> Selector:
    """What Boost draws on."""
    return Selector("discard", "any", how_many=boost.amount, up_to=True)


def drawn_cards(draw: v.Draw) -> Selector:
    return Selector("deck", draw.player, how_many=draw.count)


def swaps_this(verb: v.Targeted) -> bool:
    """Whether the card's own creature is one half of a swap, so that only the other is a choice."""
    sides = filter(None, (verb.target, verb.target.also))
    return isinstance(verb, v.SwapControl) and any(side.whose == "this" for side in sides)


def ban_scope(ban: v.Restriction) -> tuple[Selector | None, bool]:
    """The other creatures or cards that a ban is narrowed to, and whether it spares just those."""
    if isinstance(ban, v.Cannot) and not ban.against:
        return ban.unless, True
    return ban.against if isinstance(ban, (v.Cannot, v.Prevent)) else None, False


def harvest_bans(ability: Ability) -> list[v.Restriction]:
    """Those that a Harvest effect always lays on the whole turn, whoever comes and goes in it."""
    sure = "harvest" in ability.kinds and not ability.condition
    return [
        step.verb
        for step in ability.steps
        if sure and isinstance(step.verb, v.Restriction)
        if not (step.condition or step.may or names_opponent(step))
        if not step.target or not (is_picked(step.target) or step.target.whose in ("this", "it"))
    ]


def leaves_as_it(verb: Verb) -> Things | None:
    """What `it` means after the verb. With None, whatever it meant before."""
    match verb:
        case v.Draw() | v.Reveal() | v.Put() | v.Discard():
            return "cards"
        case (
            v.TakeControl() | v.SwapControl() | v.Play() | v.Give() | v.Cannot() | v.MustBeHunted()
            | v.ReverseFights()
        ):  # fmt: skip
            return "creatures"
        case (
            v.Defeat() | v.AttackWith() | v.Boost() | v.CopyPlayEffect() | v.Evolve() | v.GainLife()
            | v.LoseLife() | v.SetLife() | v.Mindbug() | v.EndGame() | v.SwapHands() | v.Roll()
            | v.Repeat() | v.Either() | v.Prevent() | v.AddOctonite()
        ):  # fmt: skip
            return None
    assert_never(verb)


def parts_of(*values: object) -> Iterator[Part]:
    """The conditions, quantities and selectors among the values, and all those within them."""
    for value in values:
        if isinstance(value, Part):
            yield value
            yield from parts_of(*value)


def _opponents_named(*values: object) -> Iterator[bool]:
    """For each mention of "the opponent", whether it tells the two apart. They share their life."""
    for part in parts_of(*values):
        if isinstance(part, Selector) and "opponent" in (part.whose, part.picked_by):
            yield True
        elif isinstance(part, Quantity) and part.player == "opponent":
            yield part.measure != "life"


def _mentions(subject: Step | Ability) -> list[bool]:
    """Those of the subject itself, not of the steps within it."""
    if isinstance(subject, Ability):
        return list(_opponents_named(subject.condition))
    verb = subject.verb
    found = list(_opponents_named(subject.condition, *verb.values()))
    if "opponent" in verb.values():
        found.append(not (isinstance(verb, v.LifeVerb) or returns_enemies(verb)))
    return [*found, True] if subject.may == "opponent" else found


@remembered
def names_opponent(subject: Step | Ability) -> bool:
    """Whether "the opponent" has to be chosen before this step, or this ability's condition."""
    return bool(_mentions(subject))


@remembered
def ever_names_opponent(ability: Ability) -> bool:
    return names_opponent(ability) or any(map(names_opponent, ability.walk()))


@remembered
def opponents_differ(subject: Step | Ability) -> bool:
    """Whether it matters which opponent is chosen, the open question of `returns_enemies` aside."""
    return any(any(_mentions(one)) for one in (subject, *subject.walk()))


def returns_enemies(verb: Verb) -> TypeGuard[v.Put]:
    """Enemy creatures go to "the opponent": to whose hand is the question `return-to-hand`."""
    return isinstance(verb, v.Put) and verb.receiver == "opponent" and verb.target.whose == "enemy"


def misfit(
    selector: Selector, power: int, keywords: frozenset[Keyword], kinds: Container[Kind], own: int
) -> Filter | None:
    """The first filter that a card with these traits fails, of those that need no table.

    `own` is the power of the card whose selector it is.
    """
    return power_misfit(selector, power, own) or trait_misfit(selector, keywords, kinds)


def trait_misfit(
    selector: Selector, keywords: frozenset[Keyword], kinds: Container[Kind]
) -> Filter | None:
    if selector.keywords and selector.keywords.isdisjoint(keywords):
        return "keywords"
    if selector.relative_keywords == "no_keywords" and keywords:
        return "no_keywords"
    return "with_effect" if selector.with_effect and selector.with_effect not in kinds else None


def power_misfit(selector: Selector, power: int, own: int) -> Filter | None:
    if selector.min_power is not None and power < selector.min_power:
        return "min_power"
    if selector.max_power is not None and power > selector.max_power:
        return "max_power"
    relation = selector.relative_power
    fails = relation is not None and (
        (relation == "below_this" and power >= own)
        or (relation == "above_this" and power <= own)
        or (relation == "within_1_of_this" and abs(power - own) > 1)
    )
    return relation if fails else None


def restricted(verb: v.Restriction) -> Sequence[Restricted]:
    match verb:
        case v.Cannot():
            return verb.deeds
        case v.Prevent():
            return [verb.deed]
        case v.MustBeHunted():
            return ["must_be_hunted"]
        case v.ReverseFights():
            return ["reverse_fights"]
    assert_never(verb)
