"""Picks the few things that a verdict has room for."""

from collections.abc import Iterator, Sequence
from itertools import compress, count

from cardsdb.base.language import capitalised
from cardsdb.model import Card
from referee.engine import events as e
from referee.engine.decisions import AttackAtOnce, Block, ChooseOpponent, OfferMindbug
from referee.engine.events import Event
from referee.explain.outline import options as words
from referee.explain.outline.certain import subject_of
from referee.explain.outline.scenes import Option, Outline, Scene, passages_in
from referee.explain.sentences.assumptions import assumption_texts
from referee.explain.sentences.events import needs_text
from referee.explain.sentences.nouns import team_of
from referee.explain.sentences.passed_over import Miss
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.choices import of_fork, whole_effect
from referee.explain.verdict.points import Point, Weight, in_a_row, say
from referee.explain.verdict.results import beyond_comparison, reasons, results, spared
from referee.ruling.answers import Offer
from referee.ruling.assumed import assumed_for
from referee.ruling.judge import Ruling
from referee.ruling.model import choices_in

_ROOM = 260  # characters; the weightiest point is given whatever its length
_MORE_ROOM = 80  # for a result or an open decision


def verdict(ruling: Ruling, outline: Outline, asides: Sequence[str], by: Wording) -> str:
    """`outline` is that of the last action."""
    points = [*_points(outline, by), *(Point(Weight.NOTABLE, text) for text in asides)]
    points = list({_news(point): point for point in points if point.text}.values())
    taken: list[Point] = []
    for place, point in enumerate(sorted(points, key=lambda point: point.weight)):
        needless = taken and point.weight == Weight.ROUTINE and taken[0].weight < Weight.NOTABLE
        if needless or (point.weight >= Weight.MINOR and len(taken) < place):
            break  # a trifle does not take the room of something weightier
        room = _ROOM + _MORE_ROOM * (point.weight <= Weight.DECIDES)
        if not taken or sum(len(one.text) for one in (*taken, point)) <= room:
            taken.append(point)
    texts = [point.text for point in points if point in taken] or [say(by, "depends")]
    if assumed := assumed_for((event for point in taken for event in point.events), ruling):
        texts.append(say(by, "assuming", what=assumption_texts(ruling, by.lang, assumed)))
    return capitalised(in_a_row(texts))


def _news(point: Point) -> object:
    """A second loss of life is news, though it be worded as the first."""
    return point.text, *(one for one in point.events if isinstance(one, e.LifeChanges))


def summary(outline: Outline, by: Wording) -> str:
    """An earlier turn action, and what it changed."""
    action = [by.sentence(event) for event in outline.scenes[0].passage.events[:1]]
    changes = (results(scene.passage, by, _resolving(scene)) for scene in outline.scenes)
    return capitalised(in_a_row([*action, *changes, say(by, "left-open") * outline.stops]))


def certain_events(outline: Outline) -> list[Event]:
    """Those that happen, if nobody uses a Mindbug."""
    scenes = (scene for scene in outline.scenes if not scene.unless_over)
    events = [event for scene in scenes for event in scene.passage.events]
    return events + (certain_events(later) if (later := _unless_mindbugged(outline)) else [])


def _unless_mindbugged(outline: Outline) -> Outline | None:
    for (option, *_), later, _ in outline.branches:
        if option.declines and isinstance(option.choice.decision, OfferMindbug):
            return later
    return None


def _points(outline: Outline, by: Wording) -> Iterator[Point]:
    """What comes before the last stated move is not what the players are asking about."""
    scenes = [scene for scene in outline.scenes if not scene.unless_over]
    moves = (any(choice.number for choice in choices_in(one.passage.steps)) for one in scenes)
    asked_from = max(compress(count(), moves), default=0)
    events = [event for passage in passages_in(outline) for event in passage.events]
    touched = [seen for one in events if not isinstance(one, Miss) and (seen := subject_of(one))]
    if outline.stops and any(scene.passage.fork for scene in scenes):
        # An effect that is not told may hit anybody.
        touched += filter(None, map(subject_of, events))
    asked = False
    for place, scene in enumerate(scenes):
        passage = scene.passage
        changes = beyond_comparison(passage, results(passage, by, _resolving(scene)), by)
        changes = whole_effect(passage, by) or changes
        points = [Point(Weight.DECIDES, changes, passage.events), *reasons(passage, by)]
        opened = of_fork(passage.fork, by) if passage.fork else ()
        points += (one._replace(events=[*passage.events, *one.events]) for one in opened)
        points += spared(passage, by, touched)
        least = Weight.PREVENTS if asked else Weight.ENDS
        least = Weight.NOTABLE if place < asked_from else least
        yield from (point._replace(weight=max(point.weight, least)) for point in points)
        yield from _endings(scene, by)
        asked |= passage.fork is not None
    yield Point(Weight.PREVENTS, in_a_row(_defences(outline, by)))
    for (option, *_), later, _ in outline.branches:
        if isinstance(option.choice.decision, OfferMindbug if option.declines else AttackAtOnce):
            told = [one for one in _points(later, by) if one.text and one.weight <= Weight.PREVENTS]
            if first := min(told, key=lambda one: one.weight, default=None):
                text = say(by, "unless-mindbugged" if option.declines else "if-so", text=first.text)
                yield Point(Weight.DECIDES, text, first.events)


def _defences(outline: Outline, by: Wording) -> Iterator[str]:
    """Who may block, where that hangs on which opponent an effect is aimed at."""
    for options, (scenes, *_), _ in () if outline.stops else outline.branches:
        fork = scenes[0].passage.fork
        aimed = isinstance(options[0].choice.decision, ChooseOpponent)
        if aimed and fork and isinstance(fork.decision, Block):
            condition, (text, _) = words.condition(options, by), words.question(fork, by)
            yield by.say("if.inline", condition=condition, text=text)


def _endings(scene: Scene, by: Wording) -> Iterator[Point]:
    passage = scene.passage
    if passage.needs:
        yield Point(Weight.ENDS, needs_text(passage.needs, by.table, by.lang))
    for win in (one for one in passage.events if isinstance(one, e.Wins)):
        text = say(by, "wins", team=team_of(by.table, win.seat))
        yield Point(Weight.ENDS, text if win.how == "life" else by.sentence(win), [win])
    if not passage.fork or isinstance(passage.fork.decision, Offer):  # those tell their own
        return
    winning: dict[e.Wins, list[Option]] = {}
    for option in passage.fork.answers()[:2]:
        for win in (one for one in option.passage.events if isinstance(one, e.Wins)):
            winning.setdefault(win, []).append(option)
    for win, options in winning.items():
        team, condition = team_of(by.table, win.seat), words.condition(options, by)
        yield Point(Weight.DECIDES, say(by, "wins-if", team=team, condition=condition), [win])


def _resolving(scene: Scene) -> Card | None:
    cards = (one.source.card for one in scene.passage.events if isinstance(one, e.Resolves))
    return next(cards, None)
