"""The answer in a sentence or two. It claims only what holds in every line of play."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from cardsdb.base.language import capitalised
from referee.engine.events import Seen
from referee.explain.clues import Conditions, holds_in
from referee.explain.comparisons import compares
from referee.explain.flat import HITS, LIFE_CHANGES, Event
from referee.explain.folding import Beat, Fact, Scene, facts_in
from referee.explain.open_points import OpenPoints
from referee.explain.points import (
    MOST_NAMED,
    WORDS,
    Point,
    Weight,
    gets_play_effect,
    point,
    resolving_card,
)
from referee.explain.scenes import bars_a_block
from referee.explain.sentences.nouns import Phrase, same_card, team_of
from referee.explain.speaker import Speaker
from referee.rulebook.teams import partner_of, team_index
from referee.ruling.model import Outcome

_FOR_EACH_PLAYER = ("discards", "moves_cards", "played_by_effect")
_WEIGHTS = {
    "eliminated": Weight.OUT,
    **dict.fromkeys(("swaps_hands", "effect_stopped", "attacker_gone", "evolves"), Weight.DECIDES),
    **dict.fromkeys(
        ("discards", "reveals", "moves_cards", "played_by_effect", "boosts"), Weight.DECIDES
    ),
    **dict.fromkeys(("condition_unmet", "player_cannot", "creature_cannot"), Weight.PREVENTS),
    **dict.fromkeys(("defeat_replaced", "no_teammate", "no_receiver"), Weight.PREVENTS),
    **dict.fromkeys(("no_target", "impossible", "life_unchanged", "lasts"), Weight.NOTABLE),
    **dict.fromkeys(("mindbug_changed", "mindbug_unchanged", "copies"), Weight.NOTABLE),
    "acts_again": Weight.MINOR,
    **dict.fromkeys(("plays", "uses_action", "turn_passes"), Weight.ROUTINE),
}


def verdict(
    scenes: Sequence[Scene], ends: Sequence[Outcome | None], known: Conditions, by: Speaker
) -> str:
    """`scenes` are those of the last turn action, and `ends` where each line leads, if anywhere."""
    lines = sum(1 << number for number, end in enumerate(ends) if end)
    found = _latest_first(list(_Points(scenes, lines, by).found()))
    points = list(dict.fromkeys([*found, *_winners(scenes, ends, known, by), *_needs(ends, by)]))
    weightiest = sorted(points, key=lambda point: point.weight)[:2]
    if weightiest and weightiest[0].weight < Weight.MINOR:
        weightiest = [point for point in weightiest if point.weight < Weight.ROUTINE]
    return " ".join(capitalised(point.text) for point in points if point in weightiest)


def _latest_first(points: list[Point]) -> list[Point]:
    """Whoever states a second attack is asking about that one, not about the first."""
    start = next((place for place, one in enumerate(points) if one.attacks_again), 0)
    earlier = [one._replace(weight=max(one.weight, Weight.NOTABLE)) for one in points[:start]]
    return earlier + points[start:]


def summary(scenes: Sequence[Scene], by: Speaker) -> str:
    """An earlier turn action with nothing open in it."""
    kinds = ("plays", "attacks", "uses_action")
    action = next(fact.event for fact in scenes[0].facts() if fact.event.kind in kinds)
    points = _Points(scenes, scenes[0].lines, by).found()
    results = dict.fromkeys(
        point.brief or point.text for point in points if point.weight <= Weight.DECIDES
    )
    return " ".join([by.sentence(action), *map(capitalised, results)])


def _winners(
    scenes: Sequence[Scene], ends: Sequence[Outcome | None], known: Conditions, by: Speaker
) -> Iterator[Point]:
    lines_of: dict[int | None, int] = defaultdict(int)
    for number, end in enumerate(ends):
        if end:
            lines_of[end.position.winner] |= 1 << number
    wins = [fact.event for fact in facts_in(scenes) if fact.event.kind == "wins"]
    for winner, lines in lines_of.items():
        if winner is None:
            continue
        team = team_of(by.table, winner)
        if len(lines_of) > 1:
            condition = known.exactly(lines, sum(lines_of.values()))
            key = "wins-if" if condition else "may-win"
            yield Point(Weight.OUT, WORDS.say(by.lang, key, team=team, condition=condition))
        elif len(wins) == 1 and wins[0].word != "life":
            yield Point(Weight.ENDS, by.sentence(wins[0]))
        else:
            yield Point(Weight.ENDS, WORDS.say(by.lang, "wins", team=team))


def _needs(ends: Sequence[Outcome | None], by: Speaker) -> Iterator[Point]:
    needs = {end.needs for end in ends if end}
    if len(needs) == 1 and (need := needs.pop()):
        yield Point(Weight.ENDS, by.needs(need))
    elif any(needs):
        yield Point(Weight.PREVENTS, WORDS.say(by.lang, "may-need"))


class _Points:
    def __init__(self, scenes: Sequence[Scene], lines: int, speaker: Speaker) -> None:
        self._scenes = scenes
        self._lines = lines
        self._by = speaker
        self._point = partial(point, speaker)
        self._open = OpenPoints(scenes, lines, speaker)

    def found(self) -> Iterator[Point]:
        for scene in self._scenes:
            for beat in scene.beats:
                sure = [fact for fact in beat.facts if self._is_sure(fact, beat)]
                yield from self._barred([fact.event for fact in sure])
                if beat.forks and self._always(beat.lines):
                    yield from self._open.of_choice(scene, beat)
                elif beat.forks:
                    yield from self._open.of_later_choice(scene, beat)
                else:
                    yield from self._results(scene, sure)
            events = [fact.event for fact in scene.facts() if self._always(fact.lines)]
            yield from self._spared(events)

    def _always(self, lines: int) -> bool:
        return holds_in(lines, self._lines)

    def _is_sure(self, fact: Fact, beat: Beat) -> bool:
        return self._always(beat.within_reach(fact) if bars_a_block(fact.event) else fact.lines)

    def _names(self, creatures: Sequence[Seen], *, owner: bool = True) -> list[Any]:
        """Each once; a long list is only counted."""
        names = [self._by.owned(one.seat if owner else None, one.card) for one in creatures]
        counted = [
            name if names.count(name) == 1 else Phrase("copies", name, number=names.count(name))
            for name in dict.fromkeys(names)
        ]
        if len(counted) > MOST_NAMED:
            return [WORDS.message("creatures", n=len(creatures))]
        return counted

    def _results(self, scene: Scene, facts: list[Fact]) -> Iterator[Point]:
        events = [fact.event for fact in facts]
        source = resolving_card(scene)
        of_kind = {
            kind: [one.creature for one in events if one.kind == kind and one.creature]
            for kind in HITS
        }
        yield from (
            Point(Weight.MINOR, self._by.sentence(one)) for one in events if one.kind == "hunts"
        )
        if fallen := self._names(of_kind["defeated"]):
            key = "defeats" if source else "defeated"
            told = self._point(Weight.DECIDES, key, card=source, creatures=fallen)
            yield self._beyond_comparison(told, scene, of_kind["defeated"])
        if tough := self._names(of_kind["exhausted"]):
            weight = Weight.NOTABLE if fallen and source else Weight.DECIDES
            told = self._point(weight, "exhausted", creatures=tough)
            yield self._beyond_comparison(told, scene, of_kind["exhausted"])
        if taken := self._names(of_kind["takes_control"]):
            seat = next(one.seat for one in events if one.kind == "takes_control")
            who = self._by.player(seat or 0)
            told = self._point(Weight.DECIDES, "takes", who=who, creatures=taken)
            if any(partner_of(one.seat) == seat for one in of_kind["takes_control"]):
                told = self._point(told.weight, "partners.take_control", text=told.text)._replace(
                    brief=told.text
                )
            yield told
        if len(of_kind["moves_creature"]) > 1:
            moved = self._names(of_kind["moves_creature"])
            yield self._point(Weight.DECIDES, "moved", creatures=moved)
        # What one effect does to each of several players is one point: half of it would mislead.
        for kind, alike in groupby(facts, lambda fact: fact.event.kind):
            rest = list(filter(None, (self._other_result(scene, fact, facts) for fact in alike)))
            if kind in _FOR_EACH_PLAYER and len(rest) > 1:
                text = " ".join(dict.fromkeys(capitalised(one.text) for one in rest))
                rest = [Point(rest[0].weight, text)]
            yield from rest

    def _other_result(self, scene: Scene, fact: Fact, facts: list[Fact]) -> Point | None:
        event, kind, by = fact.event, fact.event.kind, self._by
        if kind in LIFE_CHANGES:
            return self._life(scene, fact)
        if kind == "moves_creature" and sum(one.event.kind == kind for one in facts) == 1:
            return Point(Weight.DECIDES, by.sentence(event))
        if kind == "attacks" and event.amount == 2 and event.creature:
            again = self._point(Weight.PREVENTS, "again", card=event.creature.card)
            return again._replace(attacks_again=True)
        if kind == "eliminated":
            return self._point(Weight.OUT, "eliminated", who=by.player(event.seat or 0))
        if kind == "mindbugs":
            effect = gets_play_effect(self._scenes, event.seat, self._lines)
            key = "mindbugged.effect" if effect else "mindbugged"
            return self._point(
                Weight.DECIDES, key, who=by.player(event.seat or 0), card=event.cards[0]
            )
        if kind in _WEIGHTS and not bars_a_block(event):
            return Point(_WEIGHTS[kind], by.sentence(event))
        return None

    def _beyond_comparison(self, told: Point, scene: Scene, hit: list[Seen]) -> Point:
        """Having compared with one opponent, the player has picked somebody else's creature."""
        events = [fact.event for fact in scene.facts() if self._always(fact.lines)]
        if any(one.kind == "reach" and one.word == "any" for one in events):
            for event in filter(compares, events):
                if event.source and any(one.seat != event.other for one in hit):
                    who, other = map(self._by.player, (event.source.seat, event.other or 0))
                    whole = self._point(
                        told.weight, "compared", who=who, other=other, text=told.text
                    )
                    return whole._replace(brief=told.text)
        return told

    def _life(self, scene: Scene, fact: Fact) -> Point:
        """A total is given only if it is the last word on that team's life."""
        team = team_index(fact.event.seat or 0)
        changes = [
            (other, one)
            for other in self._scenes
            for one in other.facts()
            if one.event.kind in LIFE_CHANGES and team_index(one.event.seat or 0) == team
        ]
        if len(changes) > 1 and all(self._always(one.lines) for _, one in changes):
            steps = [one.event.amounts for _, one in changes]
            change = sum(after - before for before, after in steps)
            if all(len(one.totals) == 1 for _, one in changes):
                who, (start, _) = team_of(self._by.table, team), steps[0]
                return self._point(Weight.DECIDES, "life", team=who, before=start, n=start + change)
        result = self._by.team_result(fact, total=len(changes) == 1)
        key = "result"
        if scene.key.kind == "block":
            declined = any(one.event.kind == "declines_block" for one in scene.facts())
            key = "unblocked" if declined else "unblockable"
        return self._point(Weight.DECIDES, key, result=result)._replace(brief=f"{result}.")

    def _barred(self, events: list[Event]) -> Iterator[Point]:
        bars = [event for event in events if bars_a_block(event)]
        if barred := self._names([event.creature for event in bars if event.creature]):
            attacker = bars[0].foe and bars[0].foe.card
            yield self._point(Weight.DECIDES, "barred", creatures=barred, card=attacker)

    def _spared(self, events: list[Event]) -> Iterator[Point]:
        for kind, weight in (("out_of_reach", Weight.PREVENTS), ("spared", Weight.NOTABLE)):
            spared = [one for one in events if one.kind == kind and self._stays_safe(one)]
            if kind == "spared":
                spared = [one for one in spared if not self._open.asked and _is_anothers(one)]
                if any(one.kind in HITS for one in events):  # a pick was made, and found one
                    spared = [one for one in spared if one.selector and not one.selector.how_many]
            creatures = dict.fromkeys(one.creature for one in spared if one.creature)
            if names := self._names(list(creatures)):
                verbs = {
                    step.verb.name()
                    for one in spared
                    if one.source
                    for step in one.source.ability.walk()
                }
                key = "safe" if verbs <= {"defeat", "take_control"} else "unaffected"
                yield self._point(weight, key, creatures=names)

    def _stays_safe(self, event: Event) -> bool:
        """No later effect or fight touches it, or a copy beside it, in any line."""
        touched = (fact.event for fact in facts_in(self._scenes))
        return event.creature is not None and not any(
            same_card(other.creature, event.creature)
            for other in touched
            if other.kind in (*HITS, "lasts", "boosts", "must_attack")
        )


def _is_anothers(event: Event) -> bool:
    return bool(event.creature and event.source and not same_card(event.creature, event.source))
