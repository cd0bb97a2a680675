"""What each verb asks of its arguments and of the ability around it."""

from __future__ import annotations

from collections.abc import Callable

from cardsdb.check.findings import WORDS, Faults, Trail, fault, quoted
from cardsdb.check.schema import definition
from cardsdb.check.scope import Scope
from cardsdb.check.selectors import ZONES, group_faults, quantity_faults, target_faults
from cardsdb.model.parse import Data

LASTING = ("give", "cannot", "prevent", "must_be_hunted", "reverse_fights")
_EVENTS_WITHOUT_LASTING = ("would_be_defeated", "cannot_act", "uses_mindbug", "turn_ends")
_GIFTS = ("bonus", "keywords", "ability")
_AGAINST = {"blocking": "creatures", "playing": "cards"}
_SINGLE = ("this", "it", "victor")


def verb_faults(verb: str, data: Data, trail: Trail, scope: Scope) -> Faults:
    if scope.always_on and verb not in LASTING:
        yield fault(trail, "misplaced-verb.always-on", verb=verb, known=quoted(LASTING))
        return
    if verb in LASTING and scope.event in _EVENTS_WITHOUT_LASTING:
        yield fault(trail, "misplaced-verb.lasting", verb=verb, event=scope.event)
    if verb == "either":  # its keys are labels, not arguments
        return
    if any(zone in definition(verb)["properties"] for zone in ZONES):
        yield from target_faults(data, trail, scope)
    if data.get("cards") == "aside" and verb != "play":
        yield fault((*trail, "cards"), "misplaced-value.zone", word="aside", verb=verb)
    for key in data.keys() & {"amount", "to", "per"}:
        yield from quantity_faults(data[key], (*trail, key), scope)
    for key in data.keys() & {"against", "except", "copied_from"}:
        yield from group_faults(data[key], (*trail, key), scope)
    if not scope.always_on:
        for key in ("by", "for", "picked_by", *(["player"] if verb == "swap_hands" else [])):
            yield from one_opponent_faults(data, key, trail, scope)
    if verb in _RULES:
        yield from _RULES[verb](data, trail, scope)


def one_opponent_faults(data: Data, key: str, trail: Trail, scope: Scope) -> Faults:
    """The key needs one player, but in an ongoing ability "the opponent" is both of them."""
    if data.get(key) == "opponent" and "ongoing" in scope.kinds:
        yield fault((*trail, key), "misplaced-value.one-opponent", key=key)


def _take_control(data: Data, trail: Trail, _: Scope) -> Faults:
    taker = data.get("by", "you")
    if data["creatures"] == {"you": "allied"}.get(taker, taker):
        yield fault((*trail, "creatures"), "matches-nothing.controlled")


def _attack_with(data: Data, trail: Trail, scope: Scope) -> Faults:
    if scope.kinds != {"action"}:
        yield fault(trail, "misplaced-verb.attack")
    if data["count"] != 1:
        yield fault((*trail, "count"), "misplaced-value.one", verb="attack_with")


def _play(data: Data, trail: Trail, _: Scope) -> Faults:
    if "for" in data and data["cards"] != "aside":
        yield fault((*trail, "for"), "misplaced-key.companion", key="for", companion="cards: aside")


def _discard(data: Data, trail: Trail, _: Scope) -> Faults:
    if data["cards"] not in ("hand", "deck", "aside"):  # aside is refused for all verbs at once
        yield fault((*trail, "cards"), "misplaced-value.zone", word=data["cards"], verb="discard")


def _put(data: Data, trail: Trail, _: Scope) -> Faults:
    if data.get("cards") == "unused" and data.get("for") in ("owner", "their_left"):
        keys = quoted(["cards: unused", f"for: {data['for']}"])
        yield fault((*trail, "for"), "conflicting-keys", keys=keys)
    if data["into"] != "aside":
        return
    if "cards" in data:
        yield fault((*trail, "into"), "misplaced-value.aside")
    elif "for" in data:
        yield fault((*trail, "for"), "conflicting-keys", keys=quoted(["into: aside", "for"]))


def _boost(data: Data, trail: Trail, _: Scope) -> Faults:
    if data.get("split"):
        if "count" in data:
            yield fault((*trail, "count"), "conflicting-keys", keys=quoted(["split", "count"]))
    elif data.get("count", 1 if data["creatures"] == "this" else None) != 1:
        yield fault((*trail, "count"), "misplaced-value.boosted")


def _copy_play_effect(data: Data, trail: Trail, _: Scope) -> Faults:
    single = any(data.get(zone) in _SINGLE for zone in ZONES)
    if data.get("count", 1 if single else None) != 1:
        yield fault((*trail, "count"), "misplaced-value.one", verb="copy_play_effect")


def _evolve(_: Data, trail: Trail, scope: Scope) -> Faults:
    if scope.granted or scope.out_of_play:
        yield fault(trail, "misplaced-verb.evolve")
    elif not scope.evolves:
        yield fault(trail, "bad-evolution.no-stage")


def _lose_life(data: Data, trail: Trail, scope: Scope) -> Faults:
    if data.get("additional") and scope.event != "loses_life":
        words = {"key": "additional", "companion": "event: loses_life"}
        yield fault((*trail, "additional"), "misplaced-key.companion", **words)


def _give(data: Data, trail: Trail, scope: Scope) -> Faults:
    lonely = [
        (key, companion)
        for key, companion in (("per", "bonus"), ("copied_from", "keywords"))
        if key in data and companion not in data
    ]
    for key, companion in lonely:
        yield fault((*trail, key), "missing-key.companion", key=key, companion=companion)
    if not lonely and not any(data.get(gift) for gift in _GIFTS):
        subject = WORDS.message("subject.key", key="give")
        yield fault(trail, "missing-key", subject=subject, keys=quoted(_GIFTS))
    if "copied_from" in data and not scope.always_on:
        yield fault((*trail, "copied_from"), "misplaced-key.copied-from")
    if "ability" in data and scope.granted:
        yield fault((*trail, "ability"), "misplaced-key.nested-ability")


def _cannot(data: Data, trail: Trail, _: Scope) -> Faults:
    limits = [key for key in data if key in ("against", "except")]
    if len(limits) > 1:
        yield fault((*trail, limits[1]), "conflicting-keys", keys=quoted(limits))
    elif limits and not set(data["do"]) <= {"be_blocked", "hunt"}:
        yield fault((*trail, limits[0]), "misplaced-key.limit", key=limits[0])


def _prevent(data: Data, trail: Trail, _: Scope) -> Faults:
    if "against" not in data:
        return
    zones = [zone for zone in ZONES if zone in data["against"]]
    if data["from"] not in _AGAINST or zones == [z for z in ZONES if z != _AGAINST[data["from"]]]:
        yield fault((*trail, "against"), "misplaced-key.against")
    elif data["against"].get("cards", "hand") != "hand":
        yield fault((*trail, "against", "cards"), "matches-nothing.playing")
    elif "cards" in zones and data["against"].get("of", "any") != "any":
        yield fault((*trail, "against", "of"), "misplaced-value.whose-hand")


_RULES: dict[str, Callable[[Data, Trail, Scope], Faults]] = {
    "take_control": _take_control,
    "attack_with": _attack_with,
    "play": _play,
    "discard": _discard,
    "put": _put,
    "boost": _boost,
    "copy_play_effect": _copy_play_effect,
    "evolve": _evolve,
    "lose_life": _lose_life,
    "give": _give,
    "cannot": _cannot,
    "prevent": _prevent,
}
