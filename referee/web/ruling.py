"""A ruling as the page lays it out: the commands' story, without their hints about flags."""

from __future__ import annotations

from cardsdb.base.catalogue import Catalogue
from referee.engine.pieces import Creature
from referee.engine.state import Game
from referee.engine.table import Table
from referee.explain.outline.paragraphs import Step
from referee.explain.outline.turns import turns_of
from referee.explain.sentences.assumptions import notices
from referee.explain.sentences.refusals import refusal_text
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.weighing import certain_events
from referee.explain.views.story import tell
from referee.explain.views.story_model import OpenQuestion, Story
from referee.notation.defaults import with_defaults
from referee.rulebook.book import REVIEWS_NOTICE
from referee.rulebook.readings import reading_in
from referee.ruling.judge import Ruling, rule_on
from referee.ruling.limits import GLANCE
from referee.ruling.progress import Progress
from referee.web.board import Data, board_data, table_form
from referee.web.decision import Decision, move_label, standing
from referee.web.marks import Mark, last_action, marks_of

WORDS = Catalogue("referee", "web")
_STORY = Catalogue("referee", "story")
_MOST_ENDINGS = 50


def view_data(table: Table, lang: str, *, everything: bool = False) -> Data:
    """All that the page shows of one table. `now` is absent while there are no moves."""
    ruling, now, by = rule_on(table, GLANCE), standing(table), Wording(table, lang)
    decision = Decision(now, lang)
    view = {
        "table": table_form(table),
        "moves": [move_label(move, table, lang) for move in table.moves],
        "start": _start(ruling, now, by),
        "now": None,
        "decision": decision.data() | {"mindbugs": decision.late_mindbugs(table)},
        "ruling": _ruling_data(ruling, tell(ruling, lang, everything=everything), lang),
    }
    if table.moves:
        marks = marks_of(last_action(now.steps), afterwards=True)
        board = board_data(decision.game, by, marks, decision.offers)
        view["now"] = board | {"settled": now.between_actions}
    return view


def _start(ruling: Ruling, now: Progress, by: Wording) -> Data:
    """The table as it was described, creature for creature, so that the page can correct it."""
    table = ruling.table
    marks: list[Mark] = []
    if table.moves and not (turns := turns_of(ruling)).earlier:
        events = certain_events(turns.last)
        if ruling.illegal:
            events += ruling.illegal.objection.because
        marks = marks_of([*events, *last_action(now.steps)], afterwards=False)
    game = Game(table)
    opening = Decision(standing(with_defaults(table._replace(moves=()))), by.lang)
    twins = {one.number: one for one in opening.game.creatures()}

    def offers(creature: Creature) -> list[Data]:
        twin = twins.get(creature.number)
        is_same = twin and (twin.seat, twin.card) == (creature.seat, creature.card)
        return opening.offers(twin) if twin and is_same else []

    return board_data(game, by, marks, offers)


def _ruling_data(ruling: Ruling, story: Story, lang: str) -> Data:
    refusal = ruling.illegal
    told = dict(zip(ruling.other_readings, story.questions, strict=True))
    noted, reviews = notices(ruling, lang), REVIEWS_NOTICE.text(lang)
    cut = _STORY.say(lang, "cut")
    return {
        "allowed": story.allowed,
        "verdict": _without_ids(ruling, story.verdict, lang),
        "rule": refusal and refusal.rule,
        "refused_move": refusal and refusal.move,
        "caveats": [text for text in (story.caveat, reviews * (reviews in noted)) if text],
        "steps": [_step_data(_tappable(step, lang)) for step in story.steps if step.text != cut],
        "has_more": bool(story.more) or any(step.text == cut for step in story.steps),
        "endings": [one._asdict() for one in story.endings[:_MOST_ENDINGS]],
        "questions": [_question_data(name, asked, ruling, lang) for name, asked in told.items()],
        "assumptions": story.assumptions,
        "notices": [text for text in noted if text != reviews],
    }


def _without_ids(ruling: Ruling, verdict: str, lang: str) -> str:
    """A refusal's rule is shown by its title."""
    if ruling.illegal is None:
        return verdict
    return WORDS.say(lang, "refused", cause=refusal_text(ruling.illegal, ruling.table, lang))


def _question_data(name: str, asked: OpenQuestion, ruling: Ruling, lang: str) -> Data:
    """What each reading gives. A story that is short of room leaves that out."""
    both = zip((ruling, ruling.other_readings[name]), asked.readings, strict=False)
    results = {
        reading_in(one.table.readings, name): _without_ids(one, told.result, lang)
        for one, told in both
    }
    return {"id": name, "results": results}


def _tappable(step: Step, lang: str) -> Step:
    """Here a move is not added to a file, but tapped."""
    stops = step.text.startswith(_STORY.entries(lang)["stop"].partition("{")[0])
    return step._replace(text=WORDS.say(lang, "stop.page")) if stops else step


def _step_data(step: Step) -> Data:
    return {
        **step._asdict(),
        "rows": [row._asdict() for row in step.rows],
        "steps": list(map(_step_data, step.steps)),
    }
