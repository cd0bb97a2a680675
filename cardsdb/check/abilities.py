"""The meaning of abilities and their steps.

Each is parsed without the steps within it, so that a broken one hides no fault beside it.
"""

from collections.abc import Generator
from typing import assert_never

from cardsdb.check.findings import Fault, Faults
from cardsdb.check.place import THINGS, Place
from cardsdb.check.selectors import condition_faults, group_faults
from cardsdb.check.verbs import one_opponent_faults, verb_faults
from cardsdb.model.facts import Things, leaves_as_it
from cardsdb.model.parse import STEP_MODIFIERS, VERBS, Data, parse_ability, parse_verb
from cardsdb.model.verbs import Either, Give, Verb
from cardsdb.model.words import Happening

_FaultsThenIt = Generator[Fault, None, frozenset[Things]]


def ability_faults(at: Place) -> Faults:
    if not at.is_sound("do", "if") or "kind" not in at.data:
        return
    at = at._replace(ability=parse_ability(timing_of(at.data)), it=frozenset())
    if faults := list(_timing_faults(at)):
        yield from faults  # until the timing is right, the steps cannot be judged
        return
    if watched := at.ability.when_creatures:
        yield from group_faults(watched, at / "when")
        at = at._replace(it=frozenset(["creatures"]))
    if "if" in at.data and (at / "if").trail not in at.broken:
        yield from condition_faults(at / "if")
    if not at.written("do", "needs"):
        yield at.lacks("ability", "do")
    yield from _steps_faults(at / "do")


def timing_of(ability: Data) -> Data:
    return {**ability, "do": (), "if": None}


def _timing_faults(at: Place) -> Faults:
    ability = at.ability
    if at.granted and not {"ongoing", "harvest"}.isdisjoint(ability.kinds):
        yield at.fault("kind", "misplaced-value.granted")
    elif "ongoing" not in ability.kinds:
        for key in ("when", "in_discard"):
            if getattr(ability, key):
                yield at.fault(key, "misplaced-key.companion", companion="kind: ongoing")
    elif len(ability.kinds) > 1:
        yield at.fault("kind", "misplaced-value.ongoing")
    elif ability.when:
        yield from _event_faults(ability.when, at)
    if at.granted and ability.needs:
        yield at.fault("needs", "misplaced-key.granted-needs")


def _event_faults(event: Happening, at: Place) -> Faults:
    when, said = at / "when", f"event: {event}"
    match event:
        case "attacks" | "blocks":
            strays = when.written("player") if at.ability.when_creatures else []
            if not at.ability.when_creatures:
                yield when.fault(None, "missing-key.watched", event=event)
        case "enters_discard" | "would_be_defeated":  # these happen to the card itself
            strays = [key for key in when.data if key != "event"]
            if at.ability.in_discard:
                yield at.conflict("in_discard", said, "in_discard")
        case "loses_life" | "uses_mindbug" | "cannot_act" | "turn_ends":
            strays = [key for key in when.data if key not in ("event", "player")]
        case _:
            assert_never(event)
    for key in strays[:1]:
        yield when.conflict(key, said, key)


def _steps_faults(at: Place) -> _FaultsThenIt:
    it = at.it
    for step in at.entries():
        it = yield from _step_faults(step._replace(it=it))
    return it


def _step_faults(at: Place) -> _FaultsThenIt:
    sound = at.is_sound("then", "else") and (at.data or at.trail not in at.broken)
    if not sound or (faults := at.not_one_of(list(VERBS), "step")):
        yield from faults if sound else ()
        return frozenset(THINGS)  # `it` may be anything, so that one mistake gives one finding
    arguments = at / at.written(*VERBS)[0]
    verb = _verb(arguments)
    yield from verb_faults(verb, arguments)
    if isinstance(verb, Give) and verb.ability and not at.granted:
        yield from ability_faults((arguments / "ability")._replace(granted=True))
    if at.always_on:
        for key in at.written(*STEP_MODIFIERS)[:1]:
            yield at.fault(key, "misplaced-key.modifier")
        return at.it
    yield from one_opponent_faults(at, "may")
    if "if" in at.data:
        yield from condition_faults(at / "if")
    it = frozenset([left]) if (left := leaves_as_it(verb)) else at.it
    if isinstance(verb, Either):  # afterwards `it` is whatever any branch left
        it = frozenset()
        for label, _ in verb.alternatives:
            it |= yield from _steps_faults(arguments / label)
    done = yield from _steps_faults((at / "then")._replace(it=it))
    skipped = yield from _steps_faults(at / "else")
    return done | skipped if at.written("if", "may", "else") else done


def _verb(at: Place) -> Verb:
    name, data = str(at.trail[-1]), at.data
    if name == Either.name():
        data = dict.fromkeys(data, ())
    elif "ability" in data:
        data = {**data, "ability": timing_of(data["ability"])}
    return parse_verb(name, data)
