"""A ruling's moves, parted into the earlier actions and the one that is asked about."""

from itertools import pairwise
from typing import NamedTuple

from referee.engine.decisions import TakeAction
from referee.engine.events import Event
from referee.engine.table import Table
from referee.explain.outline.scenes import Outline, Passage, Scene, outline_of
from referee.ruling.graph import Node
from referee.ruling.judge import Ruling
from referee.ruling.likeness import likeness
from referee.ruling.model import Choice, Steps
from referee.ruling.strands import is_idle, scenes_in, strand_from

_MOST_COMPARED = 200  # lines through the earlier actions; with more, nothing open there is told


class Turns(NamedTuple):
    opening: Outline  # what happens before the first move
    earlier: list[Outline]  # with only what is the same however their open choices went
    last: Outline
    table: Table  # as the last action begins


def turns_of(ruling: Ruling) -> Turns:
    lines = [end.history() for end in ruling.ends[:_MOST_COMPARED]]
    if ruling.illegal:
        opening, *actions = _by_action(ruling.illegal.steps)
        *earlier, last = [_settled(one) for one in actions] or [Outline(())]
        return Turns(_settled(opening), earlier, last, ruling.start)
    opening = _by_action(lines[0])[0]
    # A line that stops for an unknown card may have fewer actions than the others.
    others = [_by_action(line)[1:] for line in lines]
    if not (count := min(map(len, others))):
        whole = outline_of([strand_from(ruling.ends[0].graph.root)])
        return Turns(Outline(()), [], whole, ruling.start)
    unsure = len(ruling.ends) > len(lines)
    earlier = [_common([line[number] for line in others], unsure) for number in range(count - 1)]
    starts = dict(_start_of(end, count) for end in ruling.ends)
    strands = [strand_from(node, skip) for node, skip in starts.items()]
    return Turns(_settled(opening), earlier, outline_of(strands), strands[0].node.start)


def _is_action(step: Event | Choice) -> bool:
    return isinstance(step, Choice) and isinstance(step.decision, TakeAction)


def _by_action(steps: Steps) -> list[Steps]:
    starts = [place for place, step in enumerate(steps) if _is_action(step)]
    return [steps[start:end] for start, end in pairwise([0, *starts, len(steps)])]


def _start_of(end: Node, action: int) -> tuple[Node, int]:
    """Where that action, counted from 1, begins on the way to this node."""
    places = [
        (node, place)
        for node in end.path()
        for place, step in enumerate(node.steps)
        if _is_action(step)
    ]
    node, place = places[action - 1]
    if node.parent and node.parent.forks and not place:  # its name fits several creatures
        return node.parent, len(node.parent.steps)
    return node, place


def _common(lines: list[Steps], unsure: bool) -> Outline:
    """The events that they all have. If `unsure` that these are all the lines, up to a choice."""
    first, events = lines[0], [set(likeness(line)) for line in lines]
    opens = [n for n, one in enumerate(first) if isinstance(one, Choice) and one.how == "open"]
    if unsure and opens:
        return _settled(first[: max(opens[0], 2)])._replace(stops=True)
    common = set.intersection(*events)
    steps = tuple(step for step in first if common.issuperset(likeness([step])))
    return _settled(steps)._replace(stops=any(line != common for line in events))


def _settled(steps: Steps) -> Outline:
    told = tuple(step for step in steps if not is_idle(step))
    return Outline(tuple(Scene(kind, Passage(within)) for kind, within in scenes_in(told)))
