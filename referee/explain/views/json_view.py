"""A ruling as the data that schemas/ruling.schema.json describes."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from cardsdb.base.problems import Problem
from referee.engine.events import Event
from referee.engine.table import Move, Table
from referee.explain.outline.paragraphs import Step
from referee.explain.sentences.assumptions import assumption_texts, notices
from referee.explain.sentences.events import needs_text, sentence
from referee.explain.sentences.refusals import refusal_text
from referee.explain.views.story import tell
from referee.explain.views.story_model import Story
from referee.notation.move_wording import move_text
from referee.notation.writer import table_data
from referee.rulebook.ids import cited
from referee.rulebook.readings import reading_in
from referee.ruling.judge import Ruling
from referee.ruling.limits import TooWideError
from referee.ruling.model import OnBoard, Outcome, Refusal, Steps, with_causes

FORMAT = 1
Data = dict[str, Any]

# JSON lets these through, but they break a line for some readers, or steer a terminal.
_UNSAFE = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def ruling_data(ruling: Ruling, lang: str, file: str | None = None) -> Data:
    """Equal steps are one shared object, so the result is for reading, not for changing."""
    try:
        result = _result(ruling, lang)
    except TooWideError as error:
        placed = (problem._replace(file=file) for problem in error.problems)
        return {**error_data(placed, lang, file), "story": story_data(tell(ruling, lang))}
    others = {
        question: {"reading": reading_in(other.table.readings, question), **_result(other, lang)}
        for question, other in ruling.other_readings.items()
        if other.complete
    }
    return {
        "format": FORMAT,
        "file": file,
        **result,
        "assumptions": assumption_texts(ruling, lang),
        "notices": notices(ruling, lang),
        "depends_on": list(ruling.depends_on),
        "other_readings": others,
    }


def story_data(story: Story) -> Data:
    notes = (*(one.brief for one in story.questions), story.assumptions, *story.sources)
    steps = list(map(_step_data, story.steps))
    return {"verdict": story.headline, "steps": steps, "notes": list(filter(None, notes))}


def _step_data(step: Step) -> Data:
    return {
        "text": step.text,
        "rule": step.rule or None,
        "rows": [{"text": row.in_full, "rule": row.rule or None} for row in step.rows],
        "steps": list(map(_step_data, step.steps)),
    }


def error_data(problems: Iterable[Problem], lang: str, file: str | None = None) -> Data:
    errors = [
        {"file": one.file, "line": one.line, "column": one.column, "text": one.message.text(lang)}
        for one in problems
    ]
    return {"format": FORMAT, "file": file, "status": "error", "errors": errors}


def json_line(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, ensure_ascii=False, check_circular=False)
    return re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)


def _result(ruling: Ruling, lang: str) -> Data:
    """The part of a ruling that another reading can change."""
    writer = _Writer(ruling.table, lang)
    areas = zip(ruling.table.seat_ids, ruling.board, strict=True)
    return {
        "status": "illegal" if ruling.illegal else "ok",
        **({"illegal": writer.refusal(ruling.illegal)} if ruling.illegal else {}),
        "board": {seat_id: list(map(writer.creature, area)) for seat_id, area in areas},
        "actions": list(dict.fromkeys(writer.moves(ruling.actions))),
        "outcomes": list(map(writer.outcome, ruling.outcomes)),
    }


class _Writer:
    """Outcomes share most of their events and moves, so each is worded once."""

    def __init__(self, table: Table, lang: str) -> None:
        self._table = table
        self._lang = lang
        self._steps: dict[Event, Data] = {}
        self._moves: dict[Move, str] = {}

    def steps(self, steps: Steps) -> list[Data]:
        return [self._steps.get(event) or self._step(event) for event in with_causes(steps)]

    def _step(self, event: Event) -> Data:
        text = sentence(event, self._table, self._lang)
        self._steps[event] = {"rule": cited(event.rule, self._table.mode), "text": text}
        return self._steps[event]

    def moves(self, moves: Iterable[Move]) -> list[str]:
        return [self._moves.get(move) or self._move(move) for move in moves]

    def _move(self, move: Move) -> str:
        self._moves[move] = move_text(move, self._table)
        return self._moves[move]

    def creature(self, on_board: OnBoard) -> Data:
        seen = on_board.creature
        return {
            "card": seen.card.name,
            "power": seen.power,
            "keywords": sorted(seen.keywords),
            "exhausted": seen.exhausted,
            "because": self.steps(on_board.because),
        }

    def outcome(self, outcome: Outcome) -> Data:
        data = {
            "position": table_data(outcome.position),
            "choices": self.moves(outcome.choices),
            "steps": self.steps(outcome.steps),
        }
        if outcome.moves is not None:
            data["moves"] = self.moves(outcome.moves)
        if outcome.needs is not None:
            return {**data, "needs": needs_text(outcome.needs, self._table, self._lang)}
        return data

    def refusal(self, refusal: Refusal) -> Data:
        return {
            "move": refusal.move,
            "rule": refusal.rule,
            "text": refusal_text(refusal, self._table, self._lang),
            "instead": list(dict.fromkeys(self.moves(refusal.instead))),
            "steps": self.steps(refusal.steps),
        }
