"""The meaning of abilities and their steps. Parts whose shape is broken are passed over."""

from __future__ import annotations

from collections.abc import Generator, Sequence, Set

from cardsdb.check.findings import WORDS, Fault, Faults, Trail, fault, quoted
from cardsdb.check.schema import definition
from cardsdb.check.scope import Scope
from cardsdb.check.selectors import ZONES, condition_faults, exactly_one
from cardsdb.check.verbs import one_opponent_faults, verb_faults
from cardsdb.model.parse import STEP_MODIFIERS, Data

_GRANTABLE = {"play", "attack", "destroy", "action"}
_EVENTS_OF_THIS_CARD = ("enters_discard", "would_be_defeated")
_LEAVES = {
    **dict.fromkeys(("take_control", "play", "give", "cannot"), "creatures"),
    **dict.fromkeys(("must_be_hunted", "reverse_fights"), "creatures"),
    **dict.fromkeys(("reveal", "put", "discard"), "cards"),
}

_FaultsThenScope = Generator[Fault, None, Scope]


def kinds_of(ability: Data) -> frozenset[str]:
    kind = ability["kind"]
    return frozenset([kind] if isinstance(kind, str) else kind)


def ability_faults(data: Data, trail: Trail, outer: Scope, broken: Set[Trail]) -> Faults:
    """`broken` holds the trail to each fault of shape, and every beginning of such a trail."""
    if not isinstance(data, dict) or "kind" not in data:
        return
    if any((*trail, key) in broken for key in data.keys() - {"do", "if"}):
        return
    event = data.get("when", {}).get("event")
    scope = outer._replace(kinds=kinds_of(data), event=event, it=frozenset())
    scope = scope._replace(in_discard=data.get("in_discard", False))
    if faults := list(_timing_faults(data, trail, scope)):
        yield from faults  # until the timing is right, the steps cannot be judged
        return
    if "if" in data and (*trail, "if") not in broken:
        yield from condition_faults(data["if"], (*trail, "if"), scope)
    if "do" not in data and "needs" not in data:
        subject = WORDS.message("subject.ability")
        yield fault(trail, "missing-key", subject=subject, keys=quoted(["do"]))
    yield from _steps_faults(data.get("do", ()), (*trail, "do"), scope, broken)


def _timing_faults(data: Data, trail: Trail, scope: Scope) -> Faults:
    if scope.granted and not scope.kinds <= _GRANTABLE:
        yield fault((*trail, "kind"), "misplaced-value.granted")
    elif "ongoing" in scope.kinds and len(scope.kinds) > 1:
        yield fault((*trail, "kind"), "misplaced-value.ongoing")
    elif "ongoing" not in scope.kinds:
        for key in ("when", "in_discard"):
            if data.get(key):
                words = {"key": key, "companion": "kind: ongoing"}
                yield fault((*trail, key), "misplaced-key.companion", **words)
    elif scope.event in _EVENTS_OF_THIS_CARD:
        event = f"event: {scope.event}"
        if "player" in data["when"]:
            keys = quoted([event, "player"])
            yield fault((*trail, "when", "player"), "conflicting-keys", keys=keys)
        if scope.in_discard:
            keys = quoted([event, "in_discard"])
            yield fault((*trail, "in_discard"), "conflicting-keys", keys=keys)
    if scope.granted and "needs" in data:
        yield fault((*trail, "needs"), "misplaced-key.granted-needs")


def _steps_faults(
    steps: Sequence[Data], trail: Trail, scope: Scope, broken: Set[Trail]
) -> _FaultsThenScope:
    for index, step in enumerate(steps):
        scope = yield from _step_faults(step, (*trail, index), scope, broken)
    return scope


def _step_faults(step: Data, trail: Trail, scope: Scope, broken: Set[Trail]) -> _FaultsThenScope:
    unknowable = scope._replace(it=frozenset(ZONES))  # so that one mistake gives one finding
    if not isinstance(step, dict) or (trail in broken and not step):
        return unknowable
    if any((*trail, key) in broken for key in step.keys() - {"then", "else"}):
        return unknowable
    verbs = [key for key in definition("step")["properties"] if key not in STEP_MODIFIERS]
    if faults := list(exactly_one(step, trail, verbs, "subject.step")):
        yield from faults
        return unknowable
    verb = next(key for key in step if key in verbs)
    yield from verb_faults(verb, step[verb], (*trail, verb), scope)
    if verb == "give" and "ability" in step[verb] and not scope.granted:
        granted = scope._replace(granted=True)
        yield from ability_faults(step[verb]["ability"], (*trail, verb, "ability"), granted, broken)
    if scope.always_on:
        if key := next((key for key in step if key in STEP_MODIFIERS), None):
            yield fault((*trail, key), "misplaced-key.modifier", key=key)
        return scope
    yield from one_opponent_faults(step, "may", trail, scope)
    if "if" in step:
        yield from condition_faults(step["if"], (*trail, "if"), scope)
    return (yield from _branch_faults(step, verb, trail, scope, broken))


def _branch_faults(
    step: Data, verb: str, trail: Trail, scope: Scope, broken: Set[Trail]
) -> _FaultsThenScope:
    """Follows `it` down each branch. Afterwards it may be whatever any branch left."""
    done = scope._replace(it=frozenset([_LEAVES[verb]])) if verb in _LEAVES else scope
    if verb == "either":
        left: set[str] = set()
        for label, steps in step[verb].items():
            left |= (yield from _steps_faults(steps, (*trail, verb, label), scope, broken)).it
        done = scope._replace(it=frozenset(left))
    done = yield from _steps_faults(step.get("then", ()), (*trail, "then"), done, broken)
    skipped = yield from _steps_faults(step.get("else", ()), (*trail, "else"), scope, broken)
    return done._replace(it=done.it | skipped.it) if step.keys() & {"if", "may", "else"} else done
