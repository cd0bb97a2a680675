"""Tells what was played: earlier turns in brief, the last one and all that is open in full."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from referee.explain.flat import Choice, Steps, flat_steps
from referee.explain.folding import Scene, facts_in, fold
from referee.explain.joining import completed
from referee.explain.speaker import Speaker
from referee.explain.story_model import Step
from referee.explain.telling import Teller
from referee.explain.verdict import summary, verdict
from referee.ruling import model
from referee.ruling.model import Line, Ruling


class Play(NamedTuple):
    verdict: str
    steps: list[Step]
    actions: int  # how many turn actions there were
    abridged: bool  # whether some were told in brief
    left_out: int  # lines that were not followed, as they only lead to where others do


def tell_play(ruling: Ruling, speaker: Speaker) -> Play:
    lines, left_out = completed(ruling.lines or [Line(_refused_line(ruling), None)])
    flats = [flat_steps(line.steps, ruling.table.mode) for line in lines]
    # What comes before anything is open is the same in every line, so it is folded only once.
    shared = _shared_past(flats[0])
    past = _by_turn(fold([flats[0][:shared]], {}, speaker.likeness))
    stops = {number: _why_it_stops(line, ruling, speaker) for number, line in enumerate(lines)}
    turns = _by_turn(fold([one[shared:] for one in flats], stops, speaker.likeness))
    every_line = (1 << len(lines)) - 1

    steps: list[Step] = []
    abridged = _tell(past, Teller(speaker, steps, 1), 1)
    teller = Teller(speaker, steps, every_line)
    abridged |= _tell(turns[:-1], teller, every_line)
    teller.tell(turns[-1])
    ends = [None if line.outcome is None else ruling.outcomes[line.outcome] for line in lines]
    answer = verdict(turns[-1], ends, teller.conditions, speaker)
    actions = sum(scenes[0].key.kind == "action" for scenes in (*past, *turns))
    return Play(answer, steps, actions, abridged, left_out)


def _refused_line(ruling: Ruling) -> model.Steps:
    assert ruling.illegal is not None
    return ruling.illegal.steps


def _why_it_stops(line: Line, ruling: Ruling, speaker: Speaker) -> str:
    if line.outcome is None:
        return "" if ruling.illegal else speaker.say("loops")
    needs = ruling.outcomes[line.outcome].needs
    return speaker.needs(needs) if needs else ""


def _shared_past(steps: Steps) -> int:
    """Where the last turn action starts that no open choice comes before."""
    start = 0
    for place, step in enumerate(steps):
        if isinstance(step, Choice):
            start = place if step.ask == "action" else start
            if step.how == "open":
                break
    return start


def _by_turn(scenes: Sequence[Scene]) -> list[list[Scene]]:
    in_order = sorted(scenes, key=lambda scene: scene.key.turn)
    return [list(turn) for _, turn in groupby(in_order, lambda scene: scene.key.turn)]


def _tell(turns: Sequence[list[Scene]], teller: Teller, every_line: int) -> bool:
    """Say whether any was told in brief."""
    abridged = False
    for scenes in turns:
        forks = any(beat.forks for scene in scenes for beat in scene.beats)
        settled = not forks and all(fact.lines == every_line for fact in facts_in(scenes))
        if settled and scenes[0].key.kind == "action" and not teller.speaker.everything:
            teller.steps.append(Step(summary(scenes, teller.speaker)))
            abridged = True
        else:
            teller.tell(scenes)
    return abridged
