"""Whom a card reaches in 2v2, worked out with the seating that the referee uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from cardsdb.model import PILES, Ability, Card, Condition, Quantity, Selector, Step, verbs
from cardsdb.model.facts import boost_cards, parts_of, picker, returns_enemies
from cardsdb.model.words import Scope
from cardsdb.seating import rule_for, seats_for

PARTIES = ("you", "partner", "both-opponents", "chosen-opponent", "left-opponent")

_SEATS = 4
_YOU = 0


class Reach(NamedTuple):
    """One thing that an ability does to somebody, or reads of them.

    `role`: affects, counts, watches (an event), delivers (cards, to them), passes (cards, each to
    the left of its owner), returns (set-aside cards, each to who had it), limits (only they are
    concerned), asks (they decide).
    `thing`: creatures, hand, discard, deck, boost, mindbugs, player, turn, life, game. The last
    two are a whole team's, so they count as `you` or `both-opponents`.
    `picker`: who picks among the things: you, partner, opponent, owner, holder or chance.
    """

    ability: Ability
    role: str
    thing: str
    parties: tuple[str, ...]
    rule: str
    granted: bool  # the ability is one that the card gives to creatures
    verb: type[verbs.Verb] | None = None
    picker: str | None = None
    compulsory: bool = False  # the pick cannot be declined
    question: str | None = None  # the open question whose default reading this follows
    of_holder: bool = False  # granted to several players' creatures, it is about each one's own
    same_opponent: bool = False  # an earlier reach of the ability has told of choosing them


def card_reach(card: Card) -> list[Reach]:
    readers = (_Reader(card, ability) for ability in card.abilities)
    return list(_with_one_choice(reach for reader in readers for reach in reader.reaches()))


def parties_reached(card: Card) -> set[str]:
    return {party for reach in card_reach(card) for party in reach.parties}


def _with_one_choice(reaches: Iterable[Reach]) -> Iterator[Reach]:
    """One choice of opponent serves a whole ability."""
    first: dict[Ability, Reach] = {}
    for reach in reaches:
        chosen = reach.rule == "2v2.opponent-chosen"
        told = reach._replace(verb=None, compulsory=False)  # or one line would be told twice
        again = chosen and first.setdefault(reach.ability, told) != told
        yield reach._replace(same_opponent=again)


class _Reader:
    """Reads one ability from the seats that may hold it; a granted one may be anybody's."""

    def __init__(
        self, card: Card, ability: Ability, holders: tuple[int, ...] | None = None
    ) -> None:
        self._card = card
        self._ability = ability
        self._granted = holders is not None
        self._holders = holders or (_YOU,)
        self._ongoing = "ongoing" in ability.kinds
        self._it = self._holders  # the seats of what the last step was about

    def reaches(self) -> Iterator[Reach]:
        ability = self._ability
        if watched := ability.when_creatures:
            if word := _word(watched):
                self._it = self._seats(word)
                yield self._reach("watches", "creatures", word)
        elif (ability.when, ability.when_player) == ("turn_ends", "you"):
            yield self._reach("watches", "turn", "you")._replace(question="your-turn")
        elif ability.when and ability.when not in ("enters_discard", "would_be_defeated"):
            thing = "life" if ability.when == "loses_life" else "player"
            yield self._reach("watches", thing, ability.when_player)
        yield from self._counted(ability.condition)
        avoidable = {
            id(step)
            for either in ability.verbs()
            if isinstance(either, verbs.Either)
            for _, steps in either.alternatives
            for first in steps
            for step in first.walk()
        }
        for step in ability.walk():
            for reach in self._step(step):
                yield reach._replace(compulsory=False) if id(step) in avoidable else reach

    def _step(self, step: Step) -> Iterator[Reach]:
        yield from self._counted(step.condition)
        if step.may and step.may != "you":
            yield self._reach("asks", "player", step.may)
        yield from self._targets(step, step.target)
        yield from self._beside_targets(step.verb)

    def _beside_targets(self, verb: verbs.Verb) -> Iterator[Reach]:
        match verb:
            case verbs.GainLife() | verbs.LoseLife() | verbs.SetLife():
                yield self._reach("affects", "life", verb.player)
                yield from self._counted(verb.amount)
            case verbs.Mindbug():
                yield self._reach("affects", "mindbugs", verb.player)
            case verbs.Draw(count, player):
                self._it = self._seats(player)
                yield self._reach("affects", "deck", player)
                yield from self._counted(count)
            case verbs.SwapHands(player):
                yield self._reach("affects", "hand", player)
            case verbs.EndGame():
                yield self._reach("affects", "game", "you")._replace(rule="base.win-effect")
            case verbs.Boost():
                reach, who = (
                    self._reach("affects", "discard", "any"),
                    self._picker(boost_cards(verb)),
                )
                yield reach._replace(rule="beyond.boost", verb=verbs.Boost, picker=who)
            case verbs.Play(_, receiver):
                if receiver == "owner":
                    yield self._reach("returns", "area", _whose_set_aside(self._card))
            case verbs.TakeControl(_, taker):
                if taker != "you":
                    yield self._reach("delivers", "area", taker)
            case verbs.Put():
                yield from self._delivery(verb)
            case verbs.Give():
                yield from self._counted(verb.per, verb.copied_from)
                if verb.ability:
                    yield from _Reader(self._card, verb.ability, self._it).reaches()
            case verbs.Cannot():
                yield from self._limits(verb.against, verb.unless)
            case verbs.Prevent(deed, player):
                yield self._reach("affects", "life" if deed == "losing_life" else "player", player)
                yield from self._limits(verb.against)
            case verbs.MustBeHunted():
                if self._it == self._holders:
                    yield self._reach("affects", "player", "opponents")
            case (
                verbs.Defeat() | verbs.AttackWith() | verbs.Discard() | verbs.Reveal()
                | verbs.CopyPlayEffect() | verbs.ReverseFights() | verbs.Evolve() | verbs.Roll()
                | verbs.Repeat() | verbs.Either() | verbs.SwapControl() | verbs.AddOctonite()
            ):  # fmt: skip
                return
            case _:
                assert_never(verb)

    def _limits(self, *limits: Selector | None) -> Iterator[Reach]:
        for limit in limits:
            if limit and limit.zone == "creatures" and limit.whose not in ("any", "this", "it"):
                yield self._reach("limits", "creatures", limit.whose)

    def _targets(self, step: Step, target: Selector | None) -> Iterator[Reach]:
        if target is None:
            return
        word, verb = _word(target), step.verb
        if word:
            self._it = self._seats(word)
            reach = self._reach("affects", target.zone, word)
            if isinstance(verb, verbs.TakeControl):
                reach = self._without_taker(reach, verb.by)
            split = isinstance(verb, verbs.Boost) and verb.split
            yield reach._replace(
                verb=type(verb),
                picker=self._picker(target._replace(up_to=True) if split else target),
                compulsory=bool(target.how_many) and not (target.up_to or step.may),
                question=_question(verb, target),
            )
        elif "it" not in (target.zone, target.whose):
            self._it = self._holders
        if target.picked_by and target.picked_by not in ("you", word):
            yield self._reach("asks", "player", target.picked_by)
        yield from self._counted(target.how_many)
        yield from self._targets(step, target.also)

    def _without_taker(self, reach: Reach, taker: Scope) -> Reach:
        """Nobody takes a creature that they already control."""
        takers = self._seats(taker)
        if len(takers) > 1 or len(self._it) < _SEATS:
            return reach
        return reach._replace(parties=_parties(set(self._it) - set(takers)))

    def _delivery(self, put: verbs.Put) -> Iterator[Reach]:
        thing, receiver = "area" if put.into == "aside" else put.into, put.receiver
        if receiver == "their_left":
            seats = {left for seat in self._it for left in seats_for("left", seat, _SEATS)}
            yield self._reach("passes", thing, "left")._replace(parties=_parties(seats))
        elif receiver == "any":
            who = "holder" if self._granted else "you"
            yield self._reach("delivers", thing, "any")._replace(picker=who)
        elif receiver != "you" and receiver != "owner" and not returns_enemies(put):
            yield self._reach("delivers", thing, receiver)

    def _counted(self, *values: Condition | Quantity | Selector | None) -> Iterator[Reach]:
        for part in parts_of(*values):
            if isinstance(part, Condition) and part.test.endswith("your_turn"):
                yield self._reach("counts", "turn", "you")._replace(question="your-turn")
            elif isinstance(part, Quantity) and part.measure and part.player:
                yield self._reach("counts", part.measure, part.player)
            elif isinstance(part, Selector) and (word := _word(part)):
                yield self._reach("counts", part.zone, word)

    def _seats(self, word: Scope) -> tuple[int, ...]:
        return tuple(sorted({s for you in self._holders for s in seats_for(word, you, _SEATS)}))

    def _reach(self, role: str, thing: str, word: Scope) -> Reach:
        seats = self._seats(word)
        rule: str = rule_for(word, ongoing=self._ongoing, creatures=thing in ("creatures", "boost"))
        parties = _parties(seats, chosen=rule == "2v2.opponent-chosen")
        if thing in ("life", "game"):
            teams = {"you" if seat % 2 == _YOU else "both-opponents" for seat in seats}
            parties, rule = tuple(sorted(teams, key=PARTIES.index)), "2v2.life"
        of_holder = len(self._holders) > 1 and word in ("you", "allied")
        return Reach(self._ability, role, thing, parties, rule, self._granted, of_holder=of_holder)

    def _picker(self, target: Selector) -> str | None:
        who = "you" if (picker(target), target.whose) == ("owner", "you") else picker(target)
        if self._granted and who not in ("chance", "owner"):
            return "holder" if who == "you" else None
        return "partner" if who == "teammate" else who


def _word(selector: Selector) -> Scope | None:
    """The seating word for whose things these are; None if the selector names no player."""
    if selector.zone not in ("creatures", "boost", *PILES) or selector.whose in ("this", "it"):
        return None
    return "enemy" if selector.whose == "victor" else selector.whose


def _whose_set_aside(card: Card) -> Scope:
    puts = (verb for one in card.abilities for verb in one.verbs() if isinstance(verb, verbs.Put))
    words = {_word(put.target) for put in puts if put.into == "aside"}
    return "allied" if words == {"allied"} else "enemy" if words == {"enemy"} else "any"


def _parties(seats: Iterable[int], chosen: bool = False) -> tuple[str, ...]:
    reached = set(seats)
    opponents = "chosen-opponent" if chosen else "both-opponents"
    words: dict[str, Scope] = {
        "you": "you",
        "partner": "teammate",
        opponents: "opponents",
        "left-opponent": "left",
    }
    parties = []
    for party, word in words.items():
        if (meant := set(seats_for(word, _YOU, _SEATS))) <= reached:
            parties.append(party)
            reached -= meant
    # All that can be left is the right opponent alone, who has no party of their own.
    return (*parties, opponents) if reached else tuple(parties)


def _question(verb: verbs.Verb, target: Selector) -> str | None:
    if target.whose == "enemy" and target.relative_power in ("highest", "lowest"):
        return "enemy-extremes"
    return "return-to-hand" if returns_enemies(verb) else None
