"""The creatures that the last action concerns, each with one word for what befalls it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.engine import events as e
from referee.engine.decisions import TakeAction
from referee.engine.events import Event, Seen
from referee.explain.outline.certain import subject_of
from referee.explain.sentences.passed_over import Miss
from referee.ruling.model import Choice, Steps, events_in
from referee.ruling.strands import barred_blocker

_LEAVES = ("defeated", "taken", "moved")
# The weightiest first.
KINDS = (
    *_LEAVES, "exhausted", "evolves", "boosted", "barred", "hunted", "blocks", "attacks", "acts",
    "played", "spared",
)  # fmt: skip


class Mark(NamedTuple):
    creature: Seen
    kind: str
    has_left: bool = False  # its seat no longer has it, so a copy there is another creature


def last_action(steps: Steps) -> list[Event]:
    actions = (
        place
        for place, step in enumerate(steps)
        if isinstance(step, Choice) and isinstance(step.decision, TakeAction)
    )
    return events_in(steps[max(actions, default=0) :])


def marks_of(events: Iterable[Event], *, afterwards: bool) -> list[Mark]:
    """`afterwards` is for the table that these events lead to, not the one that they start at."""
    found = [mark for event in events for mark in _marks(event)]
    if not afterwards:  # a creature that has just come must not be taken for a copy that was there
        new = {mark.creature.number for mark in found if mark.kind == "played"}
        found = [mark for mark in found if mark.creature.number not in new]
    weightiest: dict[int, Mark] = {}
    for mark in sorted(found, key=lambda mark: KINDS.index(mark.kind)):
        has_left = afterwards and mark.kind in _LEAVES
        weightiest.setdefault(mark.creature.number, mark._replace(has_left=has_left))
    return list(weightiest.values())


def _marks(event: Event) -> Iterator[Mark]:
    if blocker := barred_blocker(event):
        yield Mark(blocker, "barred")
    elif isinstance(event, Miss) and (missed := subject_of(event)):
        yield Mark(missed, "spared")
    elif isinstance(event, e.Hunts):
        yield Mark(event.prey, "hunted")
    elif isinstance(event, e.OfCreature) and (kind := _OF_EVENT.get(type(event))):
        yield Mark(event.creature, kind)


_OF_EVENT: dict[type, str] = {
    e.Defeated: "defeated",
    e.TakesControl: "taken",
    e.MovesCreature: "moved",
    e.Exhausted: "exhausted",
    e.Evolves: "evolves",
    e.Boosts: "boosted",
    e.Enters: "played",
    e.Blocks: "blocks",
    e.Attacks: "attacks",
    e.UsesAction: "acts",
}


def placed(marks: Sequence[Mark], creatures: Sequence[Seen]) -> tuple[dict[int, str], list[Mark]]:
    """The marks by the number of the creature that bears each, and the marks of those gone."""
    present: dict[int, str] = {}
    for marked, kind, has_left in marks:
        copies = [
            one
            for one in creatures
            if (one.seat, one.card) == (marked.seat, marked.card) and one.number not in present
        ]
        if copies and not has_left:  # numbers hold for one turn only
            nearest = min(copies, key=lambda one: abs(one.number - marked.number))
            present[nearest.number] = kind
    return present, [mark for mark in marks if mark.has_left]
