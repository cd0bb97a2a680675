"""The ways in which one card can change what another does, read from their structure.

This only says which pairs are worth a trial. The engine says which of them really interact.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardsdb.model import Ability, Card, Selector, verbs
from cardsdb.model.facts import Restricted, restricted
from cardsdb.model.words import Happening, Kind
from referee.engine import events
from referee.faq.ability_parts import abilities_in, selectors_of, steps_of
from referee.faq.deeds import Deed

Test = Callable[[Ability], bool]


class Cause(NamedTuple):
    id: str
    changer: Test
    subject: Test
    concerns: Callable[[Deed], bool]  # which of the subject's deeds it may change

    @property
    def sets_off(self) -> bool:
        """The changer acts and the subject waits. Otherwise it is the other way round."""
        return self.concerns is _any_resolution

    @property
    def reads(self) -> bool:
        """It changes what an effect reaches, and not whether the effect happens."""
        return self.concerns is _first_results

    @property
    def needs_a_deed(self) -> bool:
        return self.concerns in (_any_resolution, _second_resolution)


class Pair(NamedTuple):
    cause: Cause
    changer: Card
    changers_ability: Ability
    subject: Card
    subjects_ability: Ability


def pairs_among(cards: Sequence[Card]) -> Iterator[Pair]:
    abilities = [(card, ability) for card in cards for ability in card.abilities]
    for cause in CAUSES:
        subjects = [(card, ability) for card, ability in abilities if cause.subject(ability)]
        for changer, ability in abilities:
            if cause.changer(ability):
                others = ((card, its) for card, its in subjects if card is not changer)
                yield from (Pair(cause, changer, ability, *subject) for subject in others)


def _any_resolution(deed: Deed) -> bool:
    return deed.kind is events.Resolves


def _first_resolution(deed: Deed) -> bool:
    return deed == Deed(1, events.Resolves)


def _second_resolution(deed: Deed) -> bool:
    return deed == Deed(2, events.Resolves)


def _first_results(deed: Deed) -> bool:
    return deed.kind is not events.Resolves and deed.time <= 1


def _results(*kinds: type) -> Callable[[Deed], bool]:
    return lambda deed: deed.kind in kinds


def _does(test: Callable[[verbs.Verb], object]) -> Test:
    return lambda ability: any(test(step.verb) for step in steps_of(ability))


def _verb(*kinds: type[verbs.Verb]) -> Test:
    return _does(lambda verb: isinstance(verb, kinds))


def _always(test: Callable[[verbs.Verb], object]) -> Test:
    """An ability that is always on."""
    return lambda one: "ongoing" in one.kinds and not one.when and any(map(test, one.verbs()))


def _bans(deed: Restricted) -> Test:
    return _always(lambda verb: isinstance(verb, verbs.Restriction) and deed in restricted(verb))


def _of_kind(kind: Kind) -> Test:
    """Printed or granted."""
    return lambda ability: any(kind in one.kinds for one in abilities_in(ability))


def _when(event: Happening) -> Test:
    return lambda ability: ability.when == event


def _creature_filters(ability: Ability) -> Iterator[Selector]:
    return (one for one in selectors_of(ability) if one.zone == "creatures")


def _reads_power(ability: Ability) -> bool:
    return any(
        one.min_power or one.max_power or one.relative_power for one in _creature_filters(ability)
    )


def _reads_keywords(ability: Ability) -> bool:
    filtered = any(one.keywords or one.relative_keywords for one in _creature_filters(ability))
    return filtered or _always(lambda verb: isinstance(verb, verbs.Give) and verb.copied_from)(
        ability
    )


def _fills_a_hand(verb: verbs.Verb) -> bool:
    puts = isinstance(verb, verbs.Put) and verb.into == "hand"
    return puts or isinstance(verb, verbs.SwapHands | verbs.Draw)


def _fills_a_pile(verb: verbs.Verb) -> bool:
    puts = isinstance(verb, verbs.Put) and verb.into == "discard"
    return puts or isinstance(verb, verbs.Discard | verbs.Defeat)


def _grants_frenzy(verb: verbs.Verb) -> bool:
    return (
        isinstance(verb, verbs.Give) and "frenzy" in verb.keywords and verb.target.whose != "this"
    )


def _replays(verb: verbs.Verb) -> bool:
    plays = isinstance(verb, verbs.Play) and not verb.without_play_effects
    return plays or isinstance(verb, verbs.CopyPlayEffect)


def _escapes_defeat(ability: Ability) -> bool:
    return ability.when == "would_be_defeated" or _bans("be_defeated")(ability)


_LOWERS_LIFE = _verb(verbs.LoseLife, verbs.SetLife)
_GIVES_POWER = _always(lambda verb: isinstance(verb, verbs.Give) and verb.bonus is not None)
_GIVES_KEYWORDS = _always(lambda verb: isinstance(verb, verbs.Give) and verb.keywords)

_HAND_MOVES = _results(events.MovesCards, events.MovesCreature, events.SwapsHands)

CAUSES = (
    Cause("stops-play", _bans("play_effects"), _of_kind("play"), _first_resolution),
    Cause("stops-defeated", _bans("destroy_effects"), _of_kind("destroy"), _first_resolution),
    Cause("stops-playing", _bans("playing"), _of_kind("play"), _first_resolution),
    Cause("stops-attack", _bans("attack"), _of_kind("attack"), _first_resolution),
    Cause("stops-life-loss", _bans("losing_life"), _LOWERS_LIFE, _results(events.LifeChanges)),
    Cause("stops-taking-cards", _bans("taking_cards"), _does(_fills_a_hand), _HAND_MOVES),
    Cause("stops-mindbugs", _bans("using_mindbugs"), _when("uses_mindbug"), _first_resolution),
    Cause("escapes-defeat", _escapes_defeat, _verb(verbs.Defeat), _first_results),
    Cause("changes-power", _GIVES_POWER, _reads_power, _first_results),
    Cause("changes-keywords", _GIVES_KEYWORDS, _reads_keywords, _first_results),
    Cause("repeats-attack", _always(_grants_frenzy), _of_kind("attack"), _second_resolution),
    Cause("sets-off-play", _does(_replays), _of_kind("play"), _any_resolution),
    Cause("sets-off-defeated", _verb(verbs.Defeat), _of_kind("destroy"), _any_resolution),
    Cause("sets-off-life-loss", _LOWERS_LIFE, _when("loses_life"), _any_resolution),
    Cause("sets-off-discard", _does(_fills_a_pile), _when("enters_discard"), _any_resolution),
)
