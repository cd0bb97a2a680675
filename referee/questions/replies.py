"""Puts what was found into words: the short answer, what it hangs on, and the key to the steps."""

from __future__ import annotations

from collections.abc import Sequence

from cardsdb.base.language import capitalised, joined
from referee.engine.events import Defeated, Exhausted
from referee.engine.table import STARTING_MINDBUGS
from referee.explain.views.story import verdict_on
from referee.questions.asker import Asker
from referee.questions.grounds import deciding_events
from referee.questions.looks import Everything
from referee.questions.query import UnclearError
from referee.questions.reply import WORDS
from referee.questions.staging.scene import Piece, Scene
from referee.questions.staging.stage import Players
from referee.questions.staging.suppositions import Supposed
from referee.questions.trials import Finding, Side
from referee.questions.wording import Wording
from referee.ruling.judge import rule_on
from referee.ruling.limits import GLANCE


def short_answer(finding: Finding, lang: str, lead: str = "") -> str:
    """`lead` is the key of the word to begin with, such as `yes`."""
    side, wording = finding.sides[0], Wording(finding.sides[0], lang)
    scene, query, _ = side.trial.staged
    if side.value is None or isinstance(query.look, Everything):
        return wording.asker.retold(verdict_on(rule_on(wording.asker.described(), GLANCE), lang))
    if len(finding.sides) > 1:
        return " ".join([WORDS.say(lang, "depends"), *_cases(finding.sides, lang)])
    text = wording.answer()
    is_no = isinstance(side.value, bool) and side.value == query.is_opposite
    if not is_no and (occasion := wording.occasion()):
        text = WORDS.say(
            lang,
            "occasion" if isinstance(side.value, bool) else "occasion.list",
            occasion=occasion,
            answer=text,
        )
    sentences = [f"{capitalised(WORDS.say(lang, f'lead.{lead}', answer=text) if lead else text)}."]
    if finding.exception and (condition := Wording(finding.exception, lang).condition([side])):
        sentences.append(WORDS.say(lang, "exception", condition=condition))
    every = (one for one in side.trial.supposed if one.kind == "every" and _is_of_seats(one, scene))
    if side.value is True and any(every) and not isinstance(query.subject, Players):
        sentences.append(WORDS.say(lang, "either-seat"))
    if query.deed in ("defeat", "die", "survive") and _is_saved_by_tough(side):
        sentences.append(WORDS.say(lang, "only-exhausted"))
    if (query.deed, query.unit, scene.boxes) == ("start", "mindbugs", STARTING_MINDBUGS):
        sentences += [WORDS.say(lang, "one-box")] if len(scene.seats) > 2 else []
    return " ".join(sentences)


def _is_of_seats(supposed: Supposed, scene: Scene) -> bool:
    """Whether it goes through seats, or through like stand-ins at several seats."""
    piece = supposed.option
    if not isinstance(piece, Piece):
        return supposed.what == "seat"
    return len({one.seat for one in scene.pieces if one.traits and one.traits == piece.traits}) > 1


def _is_saved_by_tough(side: Side) -> bool:
    events = deciding_events(side)
    is_spared = not any(isinstance(event, Defeated) for event in events)
    return is_spared and any(isinstance(event, Exhausted) for event in events[:1])


def _cases(sides: Sequence[Side], lang: str) -> list[str]:
    wordings = [Wording(side, lang) for side in sides]
    conditions = [one.condition(sides) or one.choice(sides) for one in wordings]
    if len(set(conditions)) < len(conditions):  # some differ by a choice as well
        both = zip(conditions, (one.choice(sides) for one in wordings), strict=True)
        conditions = [joined(list(dict.fromkeys(filter(None, pair))), lang) for pair in both]
    told = list(filter(None, conditions))
    if len(set(told)) < len(told):
        raise UnclearError
    return [
        capitalised(
            WORDS.say(
                lang, "case" if condition else "case.any", condition=condition, answer=one.answer()
            )
        )
        for one, condition in zip(wordings, conditions, strict=True)
    ]


def legend(side: Side, lang: str) -> str:
    """The steps call the seats north, east, south and west, and the stand-ins by their names."""
    scene = side.trial.staged.scene
    asker = Asker(scene, lang)
    seats = "; ".join(
        WORDS.say(lang, "legend.seat", who=asker.player(seat), seat=asker.seat(seat))
        for seat in scene.seats
        if not (scene.by_compass or scene.name_at(seat))
    )
    text = WORDS.say(lang, "legend" if seats else "legend.plain", seats=seats)
    stand_ins = list(
        dict.fromkeys(one.card for one in scene.pieces if one.traits and one.zone != "absent")
    )
    return f"{WORDS.say(lang, 'legend.stand-ins', cards=stand_ins)} {text}" if stand_ins else text
