"""Rules on every table that a question may mean, and sums up what is seen on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from cardsdb.base.problems import BadInputError
from referee.engine import decisions
from referee.engine.events import Checks
from referee.engine.table import Answer
from referee.questions.happenings import Happening, Pattern, happenings_in
from referee.questions.looks import (
    Allowed,
    Decides,
    Everything,
    Happens,
    Look,
    Names,
    Not,
    Value,
    seen,
    ways_of,
)
from referee.questions.query import Query, UnclearError
from referee.questions.staging.scene import Scene
from referee.questions.staging.suppositions import MOST_WAYS, Supposed, Supposing, every_way
from referee.ruling.judge import Ruling, rule_on
from referee.ruling.model import Outcome, choices_in

# A pass that is refused for any other reason had nothing to decline, and shows no duty.
_DUTIES = ("hunted", "compulsory", "cannot_pass", "barred", "wrong_number")
_TOLLS = ("lose", "lose_life", "win", "be.beaten")
_EXTRAS = decisions.AttackAgain | decisions.Hunt | decisions.OfferMindbug


class Staged(NamedTuple):
    scene: Scene
    query: Query
    left_over: bool  # some words were not accounted for

    @property
    def awaits_a_defender(self) -> bool:
        """It asks what an attack costs, and has told only that one defender does not block."""
        scene = self.scene
        attack, last = scene.last(Answer.ATTACK), scene.last(Answer.PASS, Answer.BLOCK, Answer.HUNT)
        if not (attack and last and last.kind is Answer.PASS and self.query.deed in _TOLLS):
            return False
        first, *others = scene.opponents(attack.seat)
        return last.seat == first and any(one not in scene.described for one in others)


class Trial(NamedTuple):
    staged: Staged
    supposed: Sequence[Supposed]
    ruling: Ruling
    values: dict[Value, Outcome | None]  # each with a way to come by it; none if a premise fails


class Side(NamedTuple):
    value: Value
    trial: Trial

    @property
    def outcome(self) -> Outcome | None:
        return self.trial.values.get(self.value)

    @property
    def defeats(self) -> list[Happening]:
        outcome = self.outcome
        return Pattern(("defeat",)).among(happenings_in(outcome.steps)) if outcome else []


class Finding(NamedTuple):
    sides: list[Side]  # one for each answer; where there are several, it depends
    exception: Side | None = None  # a case in which a "yes, it can" does not hold

    @property
    def values(self) -> set[Value]:
        return {side.value for side in self.sides}

    @property
    def open_questions(self) -> list[str]:
        return sorted({name for side in self.sides for name in side.trial.ruling.other_readings})


def find(stage: Callable[[Supposing], Staged]) -> Finding:
    trials: list[Trial] = []
    errors: list[Exception] = []

    def attempt(supposing: Supposing) -> Staged | None:
        try:
            return stage(supposing)
        except UnclearError as error:
            errors.append(error)
            return None

    for staged, supposed in islice(every_way(attempt), MOST_WAYS):
        try:
            trials += [_trial(staged, supposed)] if staged else []
        except BadInputError as error:
            errors.insert(0, error)
        if trials and trials[-1].values and isinstance(trials[-1].staged.query.look, Everything):
            break
    if not trials:
        raise errors[0]
    sound = _without_spares([one for one in trials if one.values])
    return _summed_up(sound) if sound else Finding([Side(None, trials[0])])


def _trial(staged: Staged, supposed: Sequence[Supposed]) -> Trial:
    scene, query, _ = staged
    ruling = rule_on(scene.table())
    values: dict[Value, Outcome | None] = {}
    if ruling.illegal:
        # The game may end on the way only because nobody gave the score.
        is_cut_short = ruling.illegal.objection.kind == "game_over" and not scene.told
        is_asked = scene.deeds[ruling.illegal.move - 1].asked and not is_cut_short
        if (
            is_asked
            and _is_as_told(scene, ruling.illegal.move)
            and (value := _refused(query.look)) is not None
        ):
            is_idle = query.mode == "must" and ruling.illegal.objection.kind not in _DUTIES
            values[value and not is_idle] = None
        return Trial(staged, supposed, ruling, values)
    outcomes = [
        outcome
        for outcome in ways_of(ruling)
        if all(given.among(happenings_in(outcome.steps)) for given in scene.given)
    ]
    is_open = not scene.described or _is_of_stand_ins(query)
    if is_open and (query.mode == "must" or query.deed == "waive"):
        outcomes = _with_something_to_do(outcomes, query, ruling)
    if query.deed == "decide" and not scene.described:  # with something to choose from
        asked = query.look.look if isinstance(query.look, Names) else query.look
        outcomes = [one for one in outcomes if seen(asked, ruling, one)]
    outcomes.sort(key=lambda one: sum(move.kind is not Answer.PASS for move in one.choices))
    for outcome in outcomes if query.mode == "can" else _plainest(outcomes):
        values.setdefault(seen(query.look, ruling, outcome), outcome)
    values.pop(None, None)
    return Trial(staged, supposed, ruling, _in_mode(values, query))


def _is_as_told(scene: Scene, refused: int) -> bool:
    """Whether the creatures that were said to fall did so, before the move that is refused."""
    falls = [one for one in scene.given if "defeat" in one.what]
    if not falls or refused == 1:
        return True
    table = scene.table()
    ways = ways_of(rule_on(table._replace(moves=table.moves[: refused - 1])))
    return any(all(one.among(happenings_in(way.steps)) for one in falls) for way in ways)


def _with_something_to_do(outcomes: list[Outcome], query: Query, ruling: Ruling) -> list[Outcome]:
    """Who asks whether an effect is compulsory means one that could be carried out."""
    met = [one for one in outcomes if all(s.met for s in one.steps if isinstance(s, Checks))]
    look = query.look.look if isinstance(query.look, Not) else query.look
    is_whole_effect = query.deed in ("waive", "trigger", "resolve") or _is_of_stand_ins(query)
    is_whole_effect |= "something" in dict(query.parts)
    return [] if is_whole_effect and not any(seen(look, ruling, one) for one in met) else met


def _is_of_stand_ins(query: Query) -> bool:
    objects = (part for _, part in query.parts if isinstance(part, list))
    return any(all(one.traits and not one.traits.measured for one in part) for part in objects)


def _refused(look: Look) -> bool | None:
    if isinstance(look, Not):
        inner = _refused(look.look)
        return None if inner is None else not inner
    return False if isinstance(look, Allowed | Happens) else None


def _plainest(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """Who asks what will happen does not mean after some further attack that they did not name."""

    def extras(outcome: Outcome) -> int:
        choices = (one for one in choices_in(outcome.steps) if one.how == "open")
        return sum(
            isinstance(c.decision, _EXTRAS) and c.move.kind is not Answer.PASS for c in choices
        )

    least = min(map(extras, outcomes), default=0)
    return [outcome for outcome in outcomes if extras(outcome) == least]


def _in_mode(values: dict[Value, Outcome | None], query: Query) -> dict[Value, Outcome | None]:
    if len(values) < 2:
        return values
    best = _best(values, query, for_all=query.mode == "must")
    return values if best is None else {best: values.get(best) or next(iter(values.values()))}


def _best(values: Iterable[Value], query: Query, *, for_all: bool = False) -> Value:
    """The one value that stands for several, if the question lets one."""
    lists = [one for one in values if isinstance(one, tuple)]
    numbers = [one for one in values if isinstance(one, int)]
    if isinstance(query.look, Decides):
        return max(lists, key=len)  # the asking stops early where somebody accepts
    if query.mode == "will":
        return None
    if lists:
        return tuple(sorted({p: None for one in lists for p in one}, key=lambda party: party.seat))
    return min(numbers) if for_all else max(numbers)


def _key(trial: Trial, *kinds: str) -> tuple[int, ...]:
    return tuple(one.place for one in trial.supposed if one.kind in kinds)


def _seats(trial: Trial) -> list[object]:
    return [one.option for one in trial.supposed if one.what == "seat"]


def _without_spares(trials: Sequence[Trial]) -> list[Trial]:
    first = min((sum(_key(one, "spare")) for one in trials), default=0)
    return [one for one in trials if sum(_key(one, "spare")) == first]


def _summed_up(trials: Sequence[Trial]) -> Finding:
    query = trials[0].staged.query
    groups: dict[tuple[int, ...], dict[tuple[int, ...], list[Side]]] = defaultdict(dict)
    for trial in trials:
        sides = groups[_key(trial, "doubt")].setdefault(_key(trial, "every"), [])
        sides += (Side(value, trial) for value in trial.values)
    found: dict[Value, Side] = {}
    for by_member in groups.values():
        members = [_chosen(sides, query) for sides in by_member.values()]
        failing = [sides for sides in members if all(side.value is False for side in sides)]
        for side in failing[0] if failing else [side for sides in members for side in sides]:
            found.setdefault(side.value, side)
    seats = [_seats(side.trial) for side in found.values()]
    others = (Side(False, one) for one in trials if False in one.values and _seats(one) in seats)
    # Where no card was named, an exception would be a quirk of some stand-in.
    is_yes = len(found) == 1 and next(iter(found)) is True
    is_yes &= not trials[0].staged.scene.is_general
    return Finding(list(found.values()), next(others, None) if is_yes else None)


def _chosen(sides: list[Side], query: Query) -> list[Side]:
    values = [side.value for side in sides]
    if len(set(values)) < 2 or (best := _best(values, query, for_all=query.mode == "must")) is None:
        return sides
    fullest = max(
        sides,
        key=lambda side: (
            side.value == best,
            len(side.value) if isinstance(side.value, tuple) else 0,
        ),
    )
    return [fullest]
