"""Cuts a line of play into scenes, and those into beats, named so that lines can be compared.

A scene is what one numbered step tells: an action, an effect, the blocks. A beat is one decision
in it, or one search for targets, with what came of it. A whole round of Mindbug offers, or of
chances to block, is one beat.
"""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from referee.explain.flat import OFFERS, Choice, Event, Steps

BLOCK_BARS = ("sneaky", "creature_cannot", "player_cannot")
KEYWORD_REASONS = ("gains_keywords", "copies_keywords")
_ENDS = ("acts_again", "skipped", "turn_passes")


class Cut(NamedTuple):
    """One beat of one line."""

    key: Hashable
    before: int  # how many open choices the line has passed
    choices: list[Choice]
    events: list[Event]


class SceneKey(NamedTuple):
    turn: int  # turn actions so far
    kind: str  # opening, action, attack, order, effect, gone, hunt, block, again, stuck or end
    detail: Hashable
    repeat: int  # how many scenes of this line have had the same name before


def cut(steps: Steps) -> dict[SceneKey, list[Cut]]:
    cutter = _Cutter()
    for step in steps:
        if isinstance(step, Choice):
            cutter.choice(step)
        else:
            cutter.event(step)
    cutter.finish()
    return cutter.scenes


def bars_a_block(event: Event) -> bool:
    return event.kind in BLOCK_BARS and event.creature is not None and event.foe is not None


def _leads_up_to_combat(event: Event) -> bool:
    return event.kind in (*KEYWORD_REASONS, "must_hunt") or bars_a_block(event)


class _Cutter:
    def __init__(self) -> None:
        self.scenes: dict[SceneKey, list[Cut]] = {}
        self._seen: Counter[Hashable] = Counter()
        self._turn = self._attacks = self._open = 0
        self._phase = "action"
        self._opponent: int | None = None
        self._attacking: int | None = None  # an effect may make anybody's creature attack
        self._start("opening")

    def choice(self, choice: Choice) -> None:
        ask = choice.ask
        if ask == "action":
            self._turn, self._attacks, self._phase = self._turn + 1, 0, "action"
            self._start("action")
        elif ask == "order" and choice.offered < 2:
            return
        elif ask == "order":
            self._start("order")
        elif ask == "block" and not choice.optional:
            return
        elif ask in ("hunt", "again") or (ask == "block" and self._key.kind != "block"):
            self._start_combat(ask)
        elif not (ask in OFFERS and [one.ask for one in self._beat.choices[:1]] == [ask]):
            self._next_beat(*self._sort_of(choice))
        self._beat.choices.append(choice)
        self._open += choice.how == "open"

    def event(self, event: Event) -> None:
        kind = event.kind
        if kind == "effect" and (source := event.source):
            self._start("effect", source.seat, source.card, id(source.ability))
        elif kind == "attacks":
            self._attacks, self._phase = self._attacks + 1, "attack"
            self._attacking = event.seat
            if self._key.kind not in ("action", "again"):
                self._start("attack")
        elif kind == "attacker_gone":
            self._start("gone")
        elif kind == "creature_cannot" and event.word == "attack":
            self._start_combat("again")
        elif kind == "cannot_act":
            self._start_stuck(event)
        elif kind in _ENDS and self._key.kind not in ("end", "stuck"):
            self._attacks, self._phase = 0, "end"
            self._start("end")
        elif kind == "reach":
            self._next_beat(kind, event.selector, event.seats)
        elif kind == "chooses_opponent":
            self._opponent = event.other
        self._beat.events.append(event)

    def finish(self) -> None:
        """A refused move may break a line off between the bars and the block that they are for."""
        if self._key.kind != "block" and any(map(bars_a_block, self._beat.events[-1:])):
            self._start_combat("block")

    def _start(self, kind: str, *detail: Hashable) -> None:
        place = self._turn, kind, (self._attacks, self._phase, *detail)
        self._key = SceneKey(*place, self._seen[place])
        self._seen[place] += 1
        self._opponent = None
        self._beat = Cut(None, self._open, [], [])
        self.scenes[self._key] = [self._beat]

    def _start_combat(self, kind: str) -> None:
        """The reasons that were given just before the decision belong with it."""
        earlier = self._beat.events
        moved: list[Event] = []
        while earlier and _leads_up_to_combat(earlier[-1]):
            moved.insert(0, earlier.pop())
        self._phase = "fight"
        self._start(kind, self._attacking)
        self._beat.events.extend(moved)

    def _start_stuck(self, event: Event) -> None:
        """The turn is not said to pass to a player who cannot take it."""
        if [one.kind for one in self._beat.events[-1:]] == ["turn_passes"]:
            self._beat.events.pop()
        self._attacks, self._phase = 0, "end"
        self._start("stuck", event.seat)
        self._beat.events.extend(dict.fromkeys(event.because))

    def _next_beat(self, *place: Hashable) -> None:
        self._seen[self._key, place] += 1
        self._beat = Cut((place, self._seen[self._key, place]), self._open, [], [])
        self.scenes[self._key].append(self._beat)

    def _sort_of(self, choice: Choice) -> tuple[Hashable, ...]:
        """Equal for the decisions of different lines that can be told as one."""
        if choice.ask == "mindbug":
            return (choice.ask,)
        verb, target = (
            (choice.step.verb.name(), choice.step.target) if choice.step else (None, None)
        )
        whose = self._opponent if target and target.whose == "opponent" else None
        size = None if choice.optional else choice.size
        return choice.ask, choice.move.seat, verb, target, size, whose
