"""One turn action as scenes: what is certain, each open decision, and what its options do.

Lines of play are told together for as long as the same events happen in all of them. Where they
part, each is told under the answer that leads to it, or the outline stops and says so.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from referee.engine import decisions as d
from referee.engine import events as e
from referee.engine.table import Answer
from referee.ruling.answers import Offer, Question
from referee.ruling.following import Way
from referee.ruling.graph import Node
from referee.ruling.likeness import likeness, unnumbered
from referee.ruling.model import Choice, Needs, Steps, events_in
from referee.ruling.strands import Kind, Strand, barred_blocker

_MOST_NODES = 160  # looked at for one outline
_MOST_STRANDS = 40  # told as one
_MOST_ANSWERS = 32  # to one decision, each followed; a wider one is told by its candidates
_DEEPEST = 6  # decisions within a scene, and conditions within conditions
_Weighty = e.LifeChanges | e.TakesControl | e.Wins


class Passage(NamedTuple):
    """Part of a scene, up to its end or to an open decision."""

    steps: Steps
    fork: Fork | None = None
    exits: tuple[Strand, ...] | None = None  # where its lines leave the scene, if all are known
    differs: bool = False  # what comes next is not the same in all its lines
    needs: Needs | None = None

    @property
    def events(self) -> list[e.Event]:
        return events_in(self.steps)

    def sequel(self) -> list[e.Event]:
        """What is sure to follow it and to matter, before anybody decides anything more."""
        ends = () if self.fork else self.exits or ()
        lines = [[one for one in end.steps if isinstance(one, _Weighty)] for end in ends]
        return [*lines[0]] if len(set(map(likeness, lines))) == 1 else []

    def bars(self) -> list[e.Event]:
        """What keeps creatures from blocking, in all the rounds of its decision."""
        lasts = [one.options[-1] for one in self.fork.rounds()] if self.fork else []
        passages = [self, *(last.passage for last in lasts if last.declines)]
        return [event for one in passages for event in one.events if barred_blocker(event)]


class Option(NamedTuple):
    node: Node  # the one that it leads to
    passage: Passage

    @property
    def choice(self) -> Choice:
        assert isinstance(self.node.steps[0], Choice)
        return self.node.steps[0]

    @property
    def declines(self) -> bool:
        return self.choice.move.kind is Answer.PASS


class Fork(NamedTuple):
    question: Question
    options: tuple[Option, ...]  # of a wide pick, one answer with each candidate in it
    wide: bool = False

    @property
    def decision(self) -> d.Decision:
        return self.question.decision

    def rounds(self) -> list[Fork]:
        """With the offers that follow when it is declined: they are one decision to a reader."""
        last = self.options[-1]
        later = last.passage.fork if last.declines else None
        return [self, *later.rounds()] if later and isinstance(later.decision, Offer) else [self]

    def answers(self) -> list[Option]:
        """The options of all its rounds, with only the last way of declining."""
        rounds = self.rounds()
        taken = [option for one in rounds for option in one.options if not option.declines]
        return taken + [option for option in rounds[-1].options if option.declines]


class Scene(NamedTuple):
    kind: Kind
    passage: Passage
    unless_over: bool = False  # some lines have ended before it


class Branch(NamedTuple):
    """What follows some options of the last scene. `fate` may say just which those are."""

    options: tuple[Option, ...]
    outline: Outline
    fate: tuple[e.Seen, bool] | None = None  # a creature, and whether they defeat it


class Outline(NamedTuple):
    scenes: tuple[Scene, ...]
    branches: tuple[Branch, ...] = ()
    stops: bool = False  # something follows that is in neither


def outline_of(strands: Sequence[Strand]) -> Outline:
    return _Walker().outline(strands, 0)


class _Walker:
    def __init__(self) -> None:
        self._room = _MOST_NODES

    def outline(self, strands: Sequence[Strand], depth: int) -> Outline:
        scenes: list[Scene] = []
        some_over = False
        while going := [strand for strand in strands if not strand.is_over]:
            some_over |= len(going) < len(strands)
            heads = {strand.head() for strand in going}
            if len(heads) > 1 or len(going) > _MOST_STRANDS:
                return self._branched(scenes, depth)
            kind = heads.pop()[0]
            passage = self._passage(going, kind, 0)
            if passage.differs and scenes and (scenes[-1].passage.fork or kind != "effect"):
                return self._branched(scenes, depth)
            scenes.append(Scene(kind, passage, some_over))
            if passage.exits is None:
                return self._branched(scenes, depth)
            strands = passage.exits
        return Outline(tuple(scenes))

    def _passage(self, strands: Sequence[Strand], kind: Kind, depth: int) -> Passage:
        cuts = [strand.cut(kind) for strand in strands]
        steps, exits = cuts[0][0], tuple(rest for _, rest in cuts if rest)
        if len({(likeness(within), rest is None) for within, rest in cuts}) > 1:
            return Passage(_shared([within for within, _ in cuts]), differs=True)
        if exits:
            needs = {strand.node.needs if strand.is_over else None for strand in exits}
            return Passage(steps, exits=exits, needs=needs.pop() if len(needs) == 1 else None)
        if len(strands) > 1 and len(set(map(_asked, strands))) > 1:
            return Passage(steps, differs=True)
        if (fork := self._fork(strands, kind, depth)) is None:
            return Passage(steps)
        if any(option.passage.differs for option in fork.answers()):
            return Passage(steps, differs=True)
        known = [option.passage.exits for option in fork.options]
        if fork.wide or None in known:
            return Passage(steps, fork)
        return Passage(steps, fork, tuple(strand for some in known for strand in some or ()))

    def _fork(self, strands: Sequence[Strand], kind: Kind, depth: int) -> Fork | None:
        """None where there is no room left. The first decision has, and a round is finished."""
        question = strands[0].node.question
        assert question is not None
        ways = [list(islice(strand.ways(), _MOST_ANSWERS + 1)) for strand in strands]
        if wide := len(ways[0]) > _MOST_ANSWERS:
            ways = [list(_one_for_each_candidate(strand)) for strand in strands]
        cost = sum(map(len, ways))
        due = self._room == _MOST_NODES or (depth and isinstance(question.decision, Offer))
        if not due and (cost > self._room or depth > _DEEPEST):
            return None
        self._room -= cost
        options = []
        for alike in zip(*ways, strict=False):
            onward = [strand.after(way) for strand, way in zip(strands, alike, strict=True)]
            passage = self._passage(onward, kind, _DEEPEST + 1 if wide else depth + 1)
            options.append(Option(strands[0].node.child(alike[0]), passage))
        return Fork(question, tuple(options), wide)

    def _branched(self, scenes: list[Scene], depth: int) -> Outline:
        fork = scenes[-1].passage.fork if scenes else None
        if fork is None or fork.wide or depth >= _DEEPEST // 2:
            return Outline(tuple(scenes), stops=True)
        options, stops = fork.answers(), False
        groups: dict[Hashable, list[Option]] = {}
        for option in options:
            exits = option.passage.exits
            heads = {one.head() for one in exits or () if not one.is_over}
            stops |= exits is None or len(heads) > 1
            if len(heads) == 1:
                groups.setdefault(heads.pop(), []).append(option)
        branches = []
        # Declining is what mostly happens, so it is first to have room.
        pending = sorted(groups.values(), key=lambda group: not group[-1].declines)
        for group in pending:
            fate = _fate_of(group, options) if len(group) > 1 else None
            strands = [one for option in group for one in option.passage.exits or ()]
            outline = self.outline(strands, depth + 1)
            if len(group) == 2 and all(scene.passage.differs for scene in outline.scenes[:1]):
                pending += ([one] for one in group)  # they cannot be told together
            elif outline.scenes and (fate or len(group) <= 2 or is_plain_end(outline)):
                branches.append(Branch(tuple(group), outline, fate))
            else:
                stops = True
        order = [one.node for one in options]
        branches.sort(key=lambda branch: order.index(branch.options[0].node))
        return Outline(tuple(scenes), tuple(branches), stops)


def is_plain_end(outline: Outline) -> bool:
    """Whether all that happens is that an action is due again."""
    events = (event for scene in outline.scenes for event in scene.passage.events)
    ends = all(scene.kind == "end" for scene in outline.scenes) and not outline.stops
    return ends and all(isinstance(one, e.TurnPasses | e.Skipped | e.ActsAgain) for one in events)


def _shared(lines: Sequence[Steps]) -> Steps:
    """The events that they all begin with."""
    events = [events_in(line) for line in lines]
    columns = enumerate(zip(*map(likeness, events), strict=False))
    parting = next((place for place, column in columns if len(set(column)) > 1), None)
    return tuple(events[0][: min(map(len, events)) if parting is None else parting])


def _asked(strand: Strand) -> Hashable:
    """Equal for decisions that can be told as one."""
    question = strand.node.question
    assert question is not None
    moves = (question.move(way.picks, way.names) for way in strand.ways())
    single = [question.move((group[0],)) for group in question.groups()]
    return question.decision.name(), question.decision.size, *single, *islice(moves, _MOST_ANSWERS)


def _one_for_each_candidate(strand: Strand) -> Iterator[Way]:
    """Cards are only listed, so one answer will do for those."""
    question = strand.node.question
    assert question is not None
    decision = question.decision
    if not strand.node.followed or not isinstance(decision, d.Pick):
        yield from islice(strand.ways(), _MOST_ANSWERS)
    elif decision.verb.target.zone != "creatures":
        yield next(strand.ways())
    else:
        for first, *_ in question.groups():
            ways = strand.node.ways([decision.options[first].card])
            yield from islice((way for way in ways if first in way.picks), 1)


def _fate_of(group: list[Option], options: list[Option]) -> tuple[e.Seen, bool] | None:
    """A creature that just these options defeat, or just these spare, of those that play on."""
    going = [one for one in options if not all(end.is_over for end in one.passage.exits or ())]
    if any(one.passage.fork or one.passage.exits is None for one in options):
        return None
    fallen = [{unnumbered(one): one for one in defeated_in(option.passage)} for option in going]
    inside = [option.node in [one.node for one in group] for option in going]
    for key, creature in (pair for some in fallen for pair in some.items()):
        for defeats in (True, False):
            if [(key in some) == defeats for some in fallen] == inside:
                return creature, defeats
    return None


def defeated_in(passage: Passage) -> list[e.Seen]:
    return [event.creature for event in passage.events if isinstance(event, e.Defeated)]


def passages_in(outline: Outline) -> Iterator[Passage]:
    pending = [scene.passage for scene in outline.scenes]
    while pending:
        yield (passage := pending.pop(0))
        pending += [option.passage for option in passage.fork.options] if passage.fork else []
    for branch in outline.branches:
        yield from passages_in(branch.outline)
