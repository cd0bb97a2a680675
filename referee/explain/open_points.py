"""What a verdict can say of the choices that are still open: who decides, and among what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from cardsdb.base.catalogue import Message
from referee.engine.table import CHANCE
from referee.explain import forks
from referee.explain.clues import holds_in
from referee.explain.comparisons import compares
from referee.explain.folding import Beat, Option, Scene, facts_in
from referee.explain.points import (
    MOST_NAMED,
    WORDS,
    Point,
    Weight,
    gets_play_effect,
    point,
    resolving_card,
)
from referee.explain.speaker import Speaker
from referee.rulebook.teams import partner_of


class OpenPoints:
    def __init__(self, scenes: Sequence[Scene], lines: int, speaker: Speaker) -> None:
        self._scenes = scenes
        self._lines = lines
        self._by = speaker
        self._point = partial(point, speaker)
        self.asked = False  # whether a choice has been named already

    @property
    def _actor(self) -> int:
        return self._scenes[0].beats[0].choice.move.seat

    def _always(self, lines: int) -> bool:
        return holds_in(lines, self._lines)

    def of_choice(self, scene: Scene, beat: Beat) -> Iterator[Point]:
        options = [one for one in forks.picks(beat) if self._always(beat.within_reach(one))]
        if len(options) < len(forks.picks(beat)):
            if beat.choice.ask == "block":
                yield self._point(Weight.NOTABLE, "blocks-follow")
            return
        if forks.can_decline(beat) and not self._always(
            sum(beat.within_reach(one) for one in beat.options.values() if one.declines)
        ):
            return
        weight = Weight.PREVENTS if self.asked else Weight.DECIDES
        self.asked = True
        ask = beat.choice.ask
        if ask == "block":
            yield from self._blocks(scene, beat, weight)
        elif ask in ("cards", "hunt"):
            yield self._pick(scene, beat, weight)
        elif ask == "player" and beat.choice.step is None:
            yield self._opponent(scene, beat, weight)
        else:
            question = forks.question(scene, beat, self._by)
            yield Point(Weight.NOTABLE if ask == "order" else weight, question)
            if ask == "mindbug":
                yield self._mindbug(options)

    def _mindbug(self, options: list[Option]) -> Point:
        effect = all(
            gets_play_effect(self._scenes, one.choice.move.seat, one.lines) for one in options
        )
        key = "mindbug.first" if len(options) > 1 else "mindbug"
        prize = WORDS.message("prize.effect" if effect else "prize")
        text = WORDS.say(
            self._by.lang, key, who=self._by.player(options[0].choice.move.seat), prize=prize
        )
        facts = facts_in(self._scenes)
        again = sum(fact.lines for fact in facts if fact.event.kind == "acts_again")
        goes_on = all(holds_in(again, option.lines) for option in options)
        key = "mindbug.again" if goes_on else "result"
        return self._point(Weight.PREVENTS, key, result=text, who=self._by.player(self._actor))

    def _opponent(self, scene: Scene, beat: Beat, weight: Weight) -> Point:
        key, source = "opponent", beat.choice.source
        if compared := [fact for fact in beat.facts if compares(fact.event)]:
            unmet = sum(fact.lines for fact in compared if fact.event.kind == "condition_unmet")
            key = "opponent.neither" if self._always(unmet) else "opponent.compare"
        elif source and [step.verb.name() for step in source.ability.walk()] == ["discard"]:
            target = source.ability.steps[0].target
            if target and (target.zone, target.whose) == ("hand", "opponent"):
                key = "opponent.discard"
        names, who = forks.pick_names(beat, self._by), self._by.player(beat.choice.move.seat)
        return self._point(weight, key, who=who, card=resolving_card(scene), options=names)

    def of_later_choice(self, scene: Scene, beat: Beat) -> Iterator[Point]:
        """A pick that only one answer to the choice before it leads to."""
        forking = [one for one in scene.beats if one.forks]
        if forking[1:] != [beat] or beat.choice.ask != "cards" or forks.discard_of(beat):
            return
        if any(beat.within_reach(option) != beat.lines for option in beat.options.values()):
            return
        for clue in forks.clues_of(forking[0], self._by):
            if clue.lines == beat.lines and self._always(forking[0].lines):
                pick = self._pick(scene, beat, Weight.DECIDES)
                yield self._point(pick.weight, "if", clue=clue.text, text=pick.text)

    def _blocks(self, scene: Scene, beat: Beat, weight: Weight) -> Iterator[Point]:
        values: dict[str, Any] = {}
        seats = forks.deciders(beat)
        for letter, seat in zip("ab", seats, strict=False):
            creatures = [one.creature for one in forks.picks(beat) if one.creature]
            own = dict.fromkeys(one.card for one in creatures if one.seat == seat)
            values[letter] = self._by.player(seat)
            values[f"{letter}s"] = list(own)
        key = f"blocks.{len(seats)}" if forks.can_decline(beat) else "blocks.must"
        if len(forks.picks(beat)) > MOST_NAMED + 1 and forks.can_decline(beat):
            yield Point(weight, forks.question(scene, beat, self._by))
        else:
            yield self._point(weight, key, **values)
        if partner := self._by.idle_partner(self._actor, seats[0]):
            yield self._point(Weight.MINOR, "partner", who=partner)

    def _pick(self, scene: Scene, beat: Beat, weight: Weight) -> Point:
        choice = beat.choice
        verb = "hunt" if choice.ask == "hunt" else choice.step.verb.name() if choice.step else ""
        mine = choice.step is None or not {"opponent", "teammate", "owner"} & {
            *choice.step.verb.values()
        }
        if f"verb.{verb}" not in WORDS.entries(self._by.lang) or not mine:
            verb = "pick"
        manner = "may" if forks.can_decline(beat) else "must"
        what = self._among(beat, manner)
        if choice.move.seat == CHANCE:
            return self._point(weight, "chance", what=what)
        deed = WORDS.message(f"verb.{verb}", what=what, card=resolving_card(scene))
        told = self._point(weight, manner, who=self._by.player(choice.move.seat), deed=deed)
        owners = {one.creature.seat for one in forks.picks(beat) if one.creature}
        if partner_of(choice.move.seat) not in owners:
            return told
        key = "partners.take_control" if verb == "take_control" else "partners"
        return self._point(weight, key, text=told.text)

    def _among(self, beat: Beat, manner: str) -> Message:
        names = forks.pick_names(beat, self._by)
        amount = "one" if beat.most == 1 else manner
        if len(names) > MOST_NAMED:
            count = sum(option.copies for option in forks.picks(beat))
            things = WORDS.message("creatures" if forks.has_rows(beat) else "cards", n=count)
            return WORDS.message(f"among.{amount}.counted", things=things, n=beat.most)
        if (
            amount == "may"
            and beat.most == 2
            and [one.copies for one in forks.picks(beat)] == [1, 1]
        ):
            return WORDS.message("among.both", a=names[0], b=names[1])
        listed = ", ".join(name.nom for name in names)
        return WORDS.message(f"among.{amount}.named", options=names, listed=listed, n=beat.most)
