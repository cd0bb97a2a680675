"""Places in a ruling's graph, and where one scene of play gives way to the next."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from referee.engine import decisions as d
from referee.engine import events as e
from referee.engine.decisions import Decision
from referee.engine.events import Event
from referee.ruling.following import Way
from referee.ruling.graph import Node
from referee.ruling.likeness import likeness
from referee.ruling.model import Choice, Steps

# What one numbered step tells.
Kind = Literal["action", "attack", "order", "effect", "defence", "again", "end"]


class Strand(NamedTuple):
    """The steps that are still to be told, up to a node that forks or ends."""

    steps: Steps
    node: Node

    @property
    def decision(self) -> Decision | None:
        question = self.node.question
        return question.decision if question and self.node.forks else None

    @property
    def is_over(self) -> bool:
        return not self.steps and not self.node.forks

    def ways(self) -> Iterator[Way]:
        """Before the last stated move, only those that lead to it."""
        return self.node.ways() if self.node.followed else filter(None, self.node.live_ways())

    def after(self, way: Way) -> "Strand":
        return strand_from(self.node.child(way))

    def head(self) -> tuple[Kind, Hashable]:
        """The kind of scene that it starts with, and what tells that from others of its kind."""
        kind = _kind_at([*self.steps, self.decision], 0) or "end"
        if self.steps and isinstance(self.steps[0], e.Resolves | e.AttackerGone | e.Attacks):
            return kind, likeness(self.steps[:1])
        return kind, likeness(self.steps) if kind == "end" else None

    def cut(self, kind: Kind) -> tuple[Steps, "Strand | None"]:
        """The rest of this scene, and what comes after it unless a fork does first."""
        if place := _scene_end([*self.steps, self.decision], kind):
            return self.steps[:place], Strand(self.steps[place:], self.node)
        return self.steps, None if self.node.forks else Strand((), self.node)


def scenes_in(steps: Steps) -> Iterator[tuple[Kind, Steps]]:
    while steps:
        kind = _kind_at(steps, 0) or "end"
        place = _scene_end(steps, kind) or len(steps)
        yield kind, steps[:place]
        steps = steps[place:]


def strand_from(node: Node, skip: int = 0) -> Strand:
    """It runs on through each fork that the stated moves leave one way out of."""
    steps = node.steps[skip:]
    while not node.followed and len(ways := (node := node.twin or node).live_ways()) == 1:
        node = node.child(ways[0])
        steps += node.steps
    return Strand(tuple(step for step in steps if not is_idle(step)), node)


def is_idle(step: Event | Choice) -> bool:
    """The engine asks for the order even of one waiting effect, since a move may state it."""
    decision = step.decision if isinstance(step, Choice) else None
    return isinstance(decision, d.OrderEffects) and len(decision.options) < 2


def _scene_end(steps: Sequence[Event | Choice | Decision | None], kind: Kind) -> int | None:
    return next((n for n in range(1, len(steps)) if _starts_scene(_kind_at(steps, n), kind)), None)


def _kind_at(steps: Sequence[Event | Choice | Decision | None], place: int) -> Kind | None:
    step = steps[place] if place < len(steps) else None
    if isinstance(step, e.GainsKeywords):  # it is given just before the keyword is used
        following = _kind_at(steps, place + 1)
        return following if following in ("defence", "again") else None
    return _kind_of(step.decision if isinstance(step, Choice) else step)


def _kind_of(step: Event | Decision | None) -> Kind | None:
    match step:
        case d.TakeAction():
            return "action"
        case e.Attacks():
            return "attack"
        case d.OrderEffects():
            return "order"
        case e.Resolves():
            return "effect"
        case d.AttackAgain() | e.CreatureCannot(deed="attack") | e.NotFastNow():
            return "again"
        case d.Hunt() | d.Block() | e.AttackerGone() | e.MustHunt():
            return "defence"
        case e.ActsAgain() | e.Skipped() | e.TurnPasses() | e.CannotAct():
            return "end"
    return "defence" if step and barred_blocker(step) else None


def _starts_scene(kind: Kind | None, current: Kind) -> bool:
    if kind == "attack":
        return current not in ("action", "again")
    return kind in ("action", "order", "effect") or kind not in (None, current)


def barred_blocker(step: object) -> e.Seen | None:
    """The creature that this keeps from blocking, if it is about that."""
    if isinstance(step, e.NotSneaky) or (isinstance(step, e.CreatureCannot) and step.foe):
        return step.creature
    if isinstance(step, e.PlayerCannot) and step.foe and isinstance(step.thing, e.Seen):
        return step.thing
    return None
