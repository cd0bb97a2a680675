"""What an ability does, or waits for, and at which seats. Its card sits at seat 0."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cardsdb.model import Ability, Card, Selector, verbs
from cardsdb.model.facts import Restricted, drawn_cards, leaves_as_it, parts_of, restricted
from cardsdb.model.selectors import THIS
from cardsdb.model.words import Happening, Kind, Scope
from cardsdb.seating import seats_for
from referee.faq.table_edits import NORTH, SEATS

Seats = frozenset[int]


class Role(NamedTuple):
    card: Card
    printed: Ability
    ability: Ability  # the printed one, or the one that it grants
    holders: Seats  # who has that ability
    seats: Seats  # whose creatures, cards or life it concerns
    verb: verbs.Verb | None = None
    selector: Selector | None = None  # which of those creatures or cards

    @property
    def is_granted(self) -> bool:
        return self.ability is not self.printed

    @property
    def is_about_itself(self) -> bool:
        selector = self.selector
        return selector is not None and "this" in (selector.whose, selector.zone)

    def at(self, word: Scope) -> Role:
        return self._replace(seats=_seats(word, self.holders))

    def with_teams(self) -> Role:
        """Partners share their life."""
        return self._replace(seats=self.seats | _seats("teammate", self.seats))


Roles = Callable[[Card], Iterable[Role]]


def _seats(word: Scope, holders: Iterable[int]) -> Seats:
    return frozenset(seat for you in holders for seat in seats_for(word, you, len(SEATS)))


def abilities(card: Card) -> Iterator[Role]:
    own = frozenset([NORTH])
    for printed in card.abilities:
        yield Role(card, printed, printed, own, own)
        for verb in printed.verbs():
            if isinstance(verb, verbs.Give) and verb.ability:
                holders = _seats(verb.target.whose, own)
                yield Role(card, printed, verb.ability, holders, holders)


def deeds(card: Card) -> Iterator[Role]:
    """One for each verb, and each of its targets. `it` is what an earlier step was about."""
    for role in abilities(card):
        last = role.ability.when_creatures or THIS
        for verb in role.ability.verbs():
            if not isinstance(verb, verbs.Targeted):
                yield role._replace(verb=verb)
                last = drawn_cards(verb) if isinstance(verb, verbs.Draw) else last
                continue
            target = last if "it" in (verb.target.zone, verb.target.whose) else verb.target
            for one in filter(None, (target, target.also)):
                yield role._replace(verb=verb, selector=one).at(one.whose)
            last = target if leaves_as_it(verb) else last


def standing(card: Card) -> Iterator[Role]:
    """The deeds of its abilities that are always on."""
    for role in deeds(card):
        if "ongoing" in role.ability.kinds and not role.ability.when and not role.is_granted:
            yield role


def itself(card: Card) -> Iterator[Role]:
    """The card as something to be played from a hand."""
    if card.first_stage is card:
        ability = card.by_kind.get("play", (Ability(("play",)),))[0]
        yield Role(card, ability, ability, frozenset([NORTH]), frozenset([NORTH]))


def effects(kind: Kind) -> Roles:
    return lambda card: (role for role in abilities(card) if kind in role.ability.kinds)


def waits_for(event: Happening) -> Roles:
    def roles(card: Card) -> Iterator[Role]:
        waiting = (role for role in abilities(card) if role.ability.when == event)
        return (role.at(role.ability.when_player) for role in waiting)

    return roles


def bans(deed: Restricted) -> Roles:
    def roles(card: Card) -> Iterator[Role]:
        for role in standing(card):
            verb = role.verb
            if isinstance(verb, verbs.Prevent) and verb.deed == deed:
                role = role._replace(selector=verb.against).at(verb.player)
                yield role.with_teams() if deed == "losing_life" else role
            elif isinstance(verb, verbs.Restriction) and deed in restricted(verb):
                yield role

    return roles


def protects(card: Card) -> Iterator[Role]:
    yield from bans("be_defeated")(card)
    waiting = waits_for("would_be_defeated")(card)
    yield from (role._replace(selector=THIS).at("you") for role in waiting if not role.is_granted)


def gives(test: Callable[[verbs.Give], object]) -> Roles:
    return lambda card: (
        role for role in standing(card) if isinstance(role.verb, verbs.Give) and test(role.verb)
    )


def does(*kinds: type[verbs.Verb]) -> Roles:
    return lambda card: (role for role in deeds(card) if isinstance(role.verb, kinds))


def plays(*, with_effects: bool) -> Roles:
    return lambda card: (
        role
        for role in deeds(card)
        if isinstance(role.verb, verbs.Play) and role.verb.without_play_effects != with_effects
    )


def lowers_life(card: Card) -> Iterator[Role]:
    for role in deeds(card):
        if isinstance(role.verb, verbs.LoseLife | verbs.SetLife):
            yield role.at(role.verb.player).with_teams()


def starts_a_fall(card: Card) -> Iterator[Role]:
    """A further loss belongs to the fall that set it off."""
    for role in lowers_life(card):
        if not (isinstance(role.verb, verbs.LoseLife) and role.verb.additional):
            yield role


def fills_a_hand(card: Card) -> Iterator[Role]:
    for role in deeds(card):
        match role.verb:
            case verbs.SwapHands(player):
                yield role._replace(seats=role.holders | role.at(player).seats)
            case verbs.Draw(_, player):
                yield role.at(player)
            case verbs.Put(_, "hand", receiver):
                if receiver == "their_left":
                    yield role._replace(seats=_seats("left", role.seats))
                else:
                    yield role if receiver == "owner" else role.at(receiver)


def fills_a_pile(card: Card) -> Iterator[Role]:
    for role in does(verbs.Put, verbs.Discard, verbs.Defeat)(card):
        if not isinstance(role.verb, verbs.Put) or role.verb.into == "discard":
            yield role


def filters(card: Card) -> Iterator[Role]:
    """One for each selector of creatures, be it a target, a limit or something counted."""
    for role in deeds(card):
        assert role.verb is not None
        conditions = (step.condition for step in role.ability.walk() if step.verb is role.verb)
        opening = role.ability.condition, role.ability.when_creatures
        for part in parts_of(*opening, *conditions, *role.verb.values()):
            if isinstance(part, Selector) and part.zone == "creatures":
                yield _filter(role._replace(selector=part).at(part.whose), part)


def _filter(role: Role, selector: Selector) -> Role:
    """Narrowed by what the verb implies: a blocker is an enemy, and nobody takes their own."""
    match role.verb:
        case verbs.Give(copied_from=models, keywords=keywords) if selector is models:
            return role._replace(selector=selector._replace(keywords=frozenset(keywords)))
        case verbs.Cannot(target) if selector is not target:
            foes = _seats("enemy", role.at(target.whose).seats)
            return role._replace(seats=role.seats & foes)
        case verbs.Prevent(_, player):
            return role._replace(seats=role.seats & role.at(player).seats)
        case verbs.TakeControl(target, "you") if selector is target and len(role.holders) == 1:
            return role._replace(seats=role.seats - role.holders)
    return role
