"""The ways in which one card changes what another does, and the pairs that their data give."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from cardsdb.model import Card, Selector, verbs
from cardsdb.model.facts import power_misfit
from referee.faq import roles
from referee.faq.extras import fits, power_range
from referee.faq.roles import Role, Roles
from referee.faq.table_edits import EAST, NORTH, SEATS, SOUTH, WEST

RELATIONS = {"enemies": (EAST, WEST), "partners": (SOUTH,), "allies": (NORTH,)}
_MOST_COUNTED = 6  # for a bonus "for each"
_COMPARED = ("highest", "lowest", "tied", "same_as_it", "chosen_number")
_WITH_ITS_OWN = ("below_this", "above_this", "within_1_of_this")


def _always(_changer: Role, _subject: Role) -> bool:
    return True


class Cause(NamedTuple):
    id: str
    kind: Literal["ban", "limit", "reach", "repeat", "trigger"]
    changers: Roles
    subjects: Roles
    suit: Callable[[Role, Role], bool] = _always  # wherever the two sit


class Pair(NamedTuple):
    cause: Cause
    changer: Role
    subject: Role
    relations: tuple[str, ...]  # in which the two meet

    @property
    def cards(self) -> tuple[Card, Card]:
        return self.changer.card, self.subject.card


def pairs_among(cards: Sequence[Card], only: Sequence[Card] = ()) -> Iterator[Pair]:
    """With `only`, those that have one of these cards."""
    for cause in CAUSES:
        subjects = [role for card in cards for role in cause.subjects(card)]
        wanted = [role for role in subjects if role.card in only]
        for changer in (role for card in cards for role in cause.changers(card)):
            for subject in wanted if only and changer.card not in only else subjects:
                if subject.card is not changer.card and cause.suit(changer, subject):
                    met = (name for name in RELATIONS if _meet(cause, changer, subject, name))
                    if relations := tuple(met):
                        yield Pair(cause, changer, subject, relations)


def _meet(cause: Cause, changer: Role, subject: Role, relation: str) -> bool:
    # A Play effect that is granted goes by the area that the card enters, not by where it was.
    enters = subject.is_granted and isinstance(changer.verb, verbs.Play)
    for seat in RELATIONS[relation]:
        seats = {(one + seat) % len(SEATS) for one in subject.seats}
        if cause.kind == "reach":
            selector = subject.selector
            if (
                selector
                and selector.relative_power in _WITH_ITS_OWN
                and not changer.is_about_itself
            ):
                seats.add(seat)
            if not _is_its_time(changer, subject, seat):
                continue
        if seats & (changer.holders if enters else changer.seats):
            return True
    return False


def _is_its_time(changer: Role, subject: Role, seat: int) -> bool:
    """A gift for some turns only has to hold in the turn in which the subject acts."""
    condition = changer.ability.condition
    if not condition or not condition.test.endswith("your_turn"):
        return True
    at_any_time = not {"destroy", "ongoing"}.isdisjoint(subject.ability.kinds)
    return at_any_time or (seat == NORTH) == (condition.test == "your_turn")


def _takes_in(role: Role, other: Role) -> bool:
    """Whether the one's selector fits the other's card, as it is printed."""
    selector, card = role.selector, other.card
    if selector is None:
        return True
    if role.is_about_itself:
        return role.is_granted
    if other.is_granted:  # to a creature of any kind
        return True
    if selector.relative_keywords in ("chosen_keyword", "its_keywords"):
        return bool(card.keywords)
    in_a_pile = selector.zone != "creatures"
    return fits(card, selector, role.card.power) and (card.first_stage is card or not in_a_pile)


def _is_protected(changer: Role, subject: Role) -> bool:
    if changer.is_about_itself:
        return _takes_in(subject, changer)
    return _takes_in(changer, subject) if subject.is_about_itself else True


def _carries_power(changer: Role, subject: Role) -> bool:
    """Whether the bonus takes some creature into the subject's reach, or out of it."""
    give, selector = changer.verb, subject.selector
    assert isinstance(give, verbs.Give) and give.bonus is not None and selector is not None
    if selector.relative_power in _COMPARED:
        return True
    own, bonus = subject.card.power, give.bonus
    reached = power_range(selector, own)
    powers = [changer.card.power] if changer.is_about_itself else _given_to(changer, give.target)
    times = range(1, _MOST_COUNTED + 1) if give.per else (1,)
    return any(
        (power in reached) != (max(power + bonus * count, 1) in reached)
        for power in powers
        for count in times
    )


def _given_to(role: Role, target: Selector) -> list[int]:
    return [power for power in range(1, 11) if not power_misfit(target, power, role.card.power)]


def _carries_keyword(changer: Role, subject: Role) -> bool:
    give, selector = changer.verb, subject.selector
    assert isinstance(give, verbs.Give) and selector is not None
    had = changer.card.keywords if changer.is_about_itself else frozenset()
    new = set(give.keywords) - had
    if selector.relative_keywords:
        return bool(new) and not (had and selector.relative_keywords == "no_keywords")
    copies = isinstance(subject.verb, verbs.Give) and subject.verb.copied_from
    return bool(new & selector.keywords) and bool(copies or not had & selector.keywords)


def _attacks_anew(changer: Role, subject: Role) -> bool:
    has_it = "frenzy" in subject.card.keywords and not subject.is_granted
    steps = () if subject.ability.condition else subject.ability.steps
    ends_it = any(isinstance(step.verb, verbs.EndGame) and not step.condition for step in steps)
    return _takes_in(changer, subject) and not (has_it or ends_it)


def _reading(test: Callable[[Selector], object]) -> Roles:
    return lambda card: (one for one in roles.filters(card) if one.selector and test(one.selector))


_PLAY, _DEFEATED, _ATTACK = roles.effects("play"), roles.effects("destroy"), roles.effects("attack")
_DEFEATS = roles.does(verbs.Defeat)
_READS_POWER = _reading(lambda one: one.min_power or one.max_power or one.relative_power)
_READS_KEYWORDS = _reading(lambda one: one.keywords or one.relative_keywords)
_GIVES_POWER = roles.gives(lambda give: give.bonus is not None)
_GIVES_KEYWORDS = roles.gives(lambda give: give.keywords)
_GIVES_FRENZY = roles.gives(lambda give: "frenzy" in give.keywords)
_PLAYS, _COPIES = roles.plays(with_effects=True), roles.does(verbs.CopyPlayEffect)
_ARRIVES = roles.waits_for("enters_discard")

CAUSES = (
    Cause("stops-play", "ban", roles.bans("play_effects"), _PLAY, _takes_in),
    Cause("stops-defeated", "ban", roles.bans("destroy_effects"), _DEFEATED, _takes_in),
    Cause("stops-playing", "ban", roles.bans("playing"), roles.itself, _takes_in),
    Cause("stops-life-loss", "ban", roles.bans("losing_life"), roles.lowers_life),
    Cause("stops-taking-cards", "ban", roles.bans("taking_cards"), roles.fills_a_hand),
    Cause("stops-mindbugs", "ban", roles.bans("using_mindbugs"), roles.waits_for("uses_mindbug")),
    Cause("escapes-defeat", "ban", roles.protects, _DEFEATS, _is_protected),
    Cause("stops-attack", "limit", roles.bans("attack"), _ATTACK, _takes_in),
    Cause("changes-power", "reach", _GIVES_POWER, _READS_POWER, _carries_power),
    Cause("changes-keywords", "reach", _GIVES_KEYWORDS, _READS_KEYWORDS, _carries_keyword),
    Cause("repeats-attack", "repeat", _GIVES_FRENZY, _ATTACK, _attacks_anew),
    Cause("sets-off-play", "trigger", _PLAYS, _PLAY, _takes_in),
    Cause("copies-play", "trigger", _COPIES, _PLAY, _takes_in),
    Cause("sets-off-defeated", "trigger", _DEFEATS, _DEFEATED, _takes_in),
    Cause("sets-off-life-loss", "trigger", roles.starts_a_fall, roles.waits_for("loses_life")),
    Cause("sets-off-discard", "trigger", roles.fills_a_pile, _ARRIVES, _takes_in),
)
