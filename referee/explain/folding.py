"""Folds all the lines of play into one sequence, in which everything knows the lines it is in.

A set of lines is a bit mask. Nothing here is dropped or guessed: whoever tells a fact has to say
under what condition it holds, unless its mask is that of the whole context.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from cardsdb.model import Card
from referee.engine.events import Seen
from referee.engine.table import Answer, Move, Ref
from referee.explain.flat import Choice, Event, Steps
from referee.explain.scenes import Cut, SceneKey, cut

_ABOUT_CARDS = ("discards", "reveals", "moves_cards", "played_by_effect", "boosts", "copies")

K = TypeVar("K")
V = TypeVar("V")


class Merged(Generic[K, V]):
    """Values by key, in an order that agrees with every line, as far as the lines agree."""

    def __init__(self) -> None:
        self._values: dict[K, V] = {}
        self._earlier: dict[K, dict[K, None]] = {}

    def visit(self, key: K, previous: K | None, make: Callable[[], V]) -> V:
        if key not in self._values:
            self._values[key], self._earlier[key] = make(), {}
        if previous is not None:
            self._earlier[key][previous] = None
        return self._values[key]

    def ordered(self) -> list[V]:
        values: list[V] = []
        reached: set[K] = set()
        path: list[tuple[K | None, Iterator[K]]] = [(None, iter(self._values))]
        while path:
            key = next((key for key in path[-1][1] if key not in reached), None)
            if key is not None:
                reached.add(key)
                path.append((key, iter(self._earlier[key])))
            elif (done := path.pop()[0]) is not None:
                values.append(self._values[done])
        return values


class Fact:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.lines = 0
        self.starts: set[int] = set()
        self.totals: set[tuple[int, ...]] = set()  # of life, which may differ between lines


class Option:
    """One thing that can be picked, alone or with others; declining is one too."""

    def __init__(self, choice: Choice, ref: Ref | None, creature: Seen | None) -> None:
        self.choice = choice
        self.ref = ref
        self.creature = creature
        self.powers: set[int] = set()
        self.exhausted = True  # in every line
        self.copies = 1  # the most that one answer takes
        self.lines = 0  # where it is picked
        self.starts: set[int] = set()

    @property
    def declines(self) -> bool:
        return self.choice.move.kind == Answer.PASS


class Beat:
    def __init__(self) -> None:
        self.lines = 0
        self.options: dict[Hashable, Option] = {}
        self.most = 0  # things picked in one answer
        self.forks = False
        self.merged: Merged[Hashable, Fact] = Merged()
        self.facts: list[Fact] = []
        self.starts: dict[int, int] = {}  # the lines that have had the same past, by that past
        self.stops: dict[str, int] = {}  # the lines that break off here, by why

    @property
    def choice(self) -> Choice:
        return next(iter(self.options.values())).choice

    def within_reach(self, thing: Option | Fact) -> int:
        """The lines in which it would have come up, had the players answered accordingly."""
        return sum(self.starts[start] for start in thing.starts)


class Scene:
    def __init__(self, key: SceneKey) -> None:
        self.key = key
        self.lines = 0
        self.merged: Merged[Hashable, Beat] = Merged()
        self.beats: list[Beat] = []

    def facts(self) -> Iterator[Fact]:
        return (fact for beat in self.beats for fact in beat.facts)


def facts_in(scenes: Iterable[Scene]) -> Iterator[Fact]:
    return (fact for scene in scenes for fact in scene.facts())


def played_card(scenes: Iterable[Scene]) -> Card:
    return next(fact.event.cards[0] for fact in facts_in(scenes) if fact.event.kind == "plays")


class Likeness(NamedTuple):
    """What makes two events one fact, and what stands for "whichever cards were picked"."""

    key: Callable[[Event], Hashable]
    picked: Callable[[int, int], Card]  # so many cards, of so many picked


def fold(lines: Sequence[Steps], stops: Mapping[int, str], likeness: Likeness) -> list[Scene]:
    """`stops` says, by the number of a line, why it breaks off."""
    pasts, ways_on = _pasts(lines)
    merged: Merged[SceneKey, Scene] = Merged()
    for number, steps in enumerate(lines):
        line, previous = 1 << number, None
        for key, cuts in cut(steps).items():
            scene = merged.visit(key, previous, partial(Scene, key))
            previous = key
            beat = _add_scene(scene, cuts, line, pasts[number], ways_on, likeness)
        if why := stops.get(number):
            beat.stops[why] = beat.stops.get(why, 0) | line
    scenes = merged.ordered()
    for scene in scenes:
        scene.beats = scene.merged.ordered()
        for beat in scene.beats:
            beat.facts = beat.merged.ordered()
    return scenes


def _add_scene(
    scene: Scene,
    cuts: list[Cut],
    line: int,
    pasts: list[int],
    ways_on: Counter[int],
    likeness: Likeness,
) -> Beat:
    """Return the last beat."""
    scene.lines |= line
    previous: Hashable = None
    picked: Counter[Card] = Counter()
    for one in cuts:
        beat = scene.merged.visit((one.key,), previous, Beat)
        previous = (one.key,)
        opened = sum(choice.how == "open" for choice in one.choices)
        if any(ways_on[past] > 1 for past in pasts[one.before : one.before + opened]):
            beat.forks, choice = True, one.choices[-1]
            if choice.ask == "cards" and not choice.creatures:
                picked = Counter(ref.card for ref in choice.move.refs)
        elif any(choice.ask == "cards" and not choice.creatures for choice in one.choices):
            picked = Counter()
        events = [_with_any_pick(event, picked, likeness) for event in one.events]
        _add(beat, one._replace(events=events), line, pasts[one.before], likeness)
    return beat


def _pasts(lines: Sequence[Steps]) -> tuple[list[list[int]], Counter[int]]:
    """For each line, a number for its past after each open choice; and the ways on from each."""
    numbers: dict[tuple[int, Move], int] = {}
    pasts = []
    for steps in lines:
        past = [0]
        for step in steps:
            if isinstance(step, Choice) and step.how == "open":
                past.append(numbers.setdefault((past[-1], step.move), len(numbers) + 1))
        pasts.append(past)
    return pasts, Counter(past for past, _ in numbers)


def _with_any_pick(event: Event, picked: Counter[Card], likeness: Likeness) -> Event:
    """What happens to picked cards is the same fact whichever they are."""
    if picked and event.kind in _ABOUT_CARDS and Counter(event.cards) <= picked:
        return event.with_card(likeness.picked(len(event.cards), picked.total()))
    return event


def _add(beat: Beat, one: Cut, line: int, start: int, likeness: Likeness) -> None:
    beat.lines |= line
    beat.starts[start] = beat.starts.get(start, 0) | line
    if one.choices:
        _add_answer(beat, one.choices[-1], line, start)
    seen: Counter[Hashable] = Counter()
    previous = None
    for event in one.events:
        like = likeness.key(event)
        seen[like] += 1
        key = like, seen[like]
        fact = beat.merged.visit(key, previous, partial(Fact, event))
        fact.lines |= line
        fact.starts.add(start)
        fact.totals.add(event.amounts)
        previous = key


def _add_answer(beat: Beat, choice: Choice, line: int, start: int) -> None:
    move = choice.move
    beat.most = max(beat.most, len(move.refs))
    copies: Counter[Hashable] = Counter()
    for place, ref in enumerate(move.refs or (None,)):
        creature = choice.creatures[place] if choice.creatures else None
        key: Hashable = ref or (move.kind, move.value, move.kind != Answer.PASS and move.seat)
        if creature and ref:
            key = creature.seat, creature.card, ref.exhausted, ref.nth or 1
        option = beat.options.setdefault(key, Option(choice, ref, creature))
        copies[key] += 1
        option.copies = max(option.copies, copies[key])
        option.lines |= line
        option.starts.add(start)
        if creature:
            option.powers.add(creature.power)
            option.exhausted &= creature.exhausted
