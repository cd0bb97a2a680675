"""Tells a ruling once, for every view: the verdict, then the steps, then the small print."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cardsdb.base.catalogue import Catalogue
from referee.explain.outline.board import table_steps
from referee.explain.outline.bystanders import bystanders
from referee.explain.outline.paragraphs import Detail, Step, rules_in, with_capitals
from referee.explain.outline.steps import Teller
from referee.explain.outline.turns import turns_of
from referee.explain.sentences.assumptions import assumption_texts, notices
from referee.explain.sentences.refusals import instead_text, refusal_text
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.board import table_verdict
from referee.explain.verdict.readings import difference
from referee.explain.verdict.weighing import certain_events, summary, verdict
from referee.explain.views.story_model import Ending, OpenQuestion, Reading, Seating, Story
from referee.explain.views.table_words import seating, table_in_full
from referee.explain.views.terminal_view import story_lines
from referee.notation.move_wording import move_text
from referee.rulebook.book import DRAFT_NOTICE, question, rule
from referee.rulebook.readings import reading_in
from referee.ruling.judge import Ruling
from referee.ruling.record import next_moves

MOST_LINES = 50  # at 80 columns: what can be read out at a table

_WORDS = Catalogue("referee", "story")
_EVERYTHING = Detail(depth=6, scenes=99, rows=999, earlier=10**6, everything=True)
# Each leaves out more than the one before. The first whose story fits is told.
_DETAILS = (
    Detail(),
    Detail(depth=1),
    Detail(depth=1, scenes=2, earlier=12),
    Detail(depth=0, scenes=2, earlier=6),
    Detail(depth=0, scenes=0, rows=16, earlier=6),
    Detail(depth=0, scenes=0, rows=12, asides=False, earlier=3),
    Detail(depth=0, scenes=0, rows=6, asides=False, earlier=1, terse=True),
    Detail(depth=0, scenes=0, rows=3, asides=False, earlier=0, terse=True),
    *(Detail(0, 0, 3, False, 0, terse=True, steps=steps) for steps in (4, 2, 1, 0)),
)


def tell(ruling: Ruling, lang: str, *, everything: bool = False) -> Story:
    account = _Account(ruling, lang)
    for detail in [_EVERYTHING] if everything else _DETAILS:
        story = account.story(detail)
        if everything or len(story_lines(story, 80)) <= MOST_LINES:
            break
    return story


def verdict_on(ruling: Ruling, lang: str) -> str:
    return _Account(ruling, lang).verdict


class _Account:
    """What stays the same however much is told."""

    def __init__(self, ruling: Ruling, lang: str) -> None:
        self._ruling, self._lang = ruling, lang
        self._by = Wording(ruling.table, lang)
        self._turns = turns = turns_of(ruling)
        self._asides = bystanders(turns.table, certain_events(turns.last), self._by)

    def _say(self, key: str, **values: object) -> str:
        return _WORDS.say(self._lang, key, **values)

    @cached_property
    def verdict(self) -> str:
        ruling = self._ruling
        if refusal := ruling.illegal:
            cause = refusal_text(refusal, ruling.table, self._lang)
            return self._say("refused", cause=cause, rule=refusal.rule)
        if not ruling.table.moves:
            return table_verdict(ruling, self._by)
        text = verdict(ruling, self._turns.last, list(self._asides), self._by)
        return text if ruling.followed_all else self._say("one-way", verdict=text)

    def story(self, detail: Detail) -> Story:
        ruling, lang = self._ruling, self._lang
        steps, abridged = self._steps(detail)
        assumed = "; ".join(assumption_texts(ruling, lang))
        instead = ruling.illegal and instead_text(ruling.illegal, ruling.table, lang)
        return Story(
            allowed=ruling.illegal is None,
            verdict=self.verdict,
            caveat=self._say("caveat") if ruling.depends_on else "",
            instead=instead or "",
            seating=self._seating,
            steps=with_capitals(steps),
            more=self._more(abridged, detail),
            endings=tuple(self._endings()) if detail.everything and ruling.complete else (),
            questions=tuple(map(_terse, self._questions)) if detail.terse else self._questions,
            assumptions=assumed and self._say("assumed", what=assumed),
            sources=tuple(filter(None, _sources(ruling, steps, lang))),
        )

    def _steps(self, detail: Detail) -> tuple[list[Step], bool]:
        """The steps, and whether --all would tell more of them."""
        ruling, by, (opening, earlier, last, _) = self._ruling, self._by, self._turns
        teller = Teller(by, detail)
        steps = teller.steps(opening)
        if hidden := max(len(earlier) - detail.earlier, 0):
            steps = [Step(self._say("earlier", n=hidden))]
        for action in earlier[hidden:]:
            steps += teller.steps(action) if detail.everything else [Step(summary(action, by))]
        told = teller.steps(last)
        if told and detail.asides:
            asides = (Step(text, rule) for text, rule in self._asides.items())
            told[0] = told[0]._replace(steps=(*told[0].steps, *asides))
        steps += told
        if not ruling.table.moves:
            steps += table_steps(ruling, by, detail)
        if cut := detail.steps is not None and len(steps) > detail.steps:
            steps = [*steps[: detail.steps], Step(self._say("cut"))]
        left_open = any(action.stops for action in earlier)
        if refusal := ruling.illegal:
            move = by.quoted(ruling.table.moves[refusal.move - 1])
            steps.append(Step(self._say("refused.step", n=refusal.move, move=move), refusal.rule))
        elif not cut and (teller.stopped or left_open or not ruling.followed_all):
            steps.append(Step(self._way_on(teller)))
        return steps, bool(earlier)

    def _way_on(self, teller: Teller) -> str:
        """That the rest depends on a choice, and a move that makes it."""
        option = teller.stopped_at
        if option and option.node.parent and option.node.parent.followed:
            return self._say("stop", moves=self._by.quoted(*next_moves(option.node.history())))
        if found := self._ruling.first_open():
            return self._say("stop.before", moves=self._by.quoted(found[0]), n=found[1])
        return self._say("cut")

    def _more(self, abridged: bool, detail: Detail) -> str:
        if not self._ruling.complete:
            return self._say("more.wide.all" if detail.everything else "more.wide")
        if detail.everything:
            return ""
        if (outcomes := len(self._ruling.found)) > 1:
            return self._say("more.outcomes", n=outcomes)
        return self._say("more.earlier") if abridged else ""

    @cached_property
    def _seating(self) -> Seating:
        """After a record of several turns, the table that it began with is of little help."""
        ruling = self._ruling
        if not self._turns.earlier:
            return seating(ruling.table if ruling.table.moves else ruling.start, self._lang)
        if ruling.complete and len(ruling.found) == 1:
            return seating(ruling.found[0].position, self._lang, self._say("table.after"))
        return seating(ruling.table, self._lang, self._say("table.before"))

    def _endings(self) -> Iterator[Ending]:
        ruling, count = self._ruling, len(self._ruling.found)
        for number, outcome in enumerate(ruling.found, 1):
            title = self._say("ending" if count > 1 else "ending.only", n=number, count=count)
            moves = outcome.choices if outcome.moves is None else outcome.moves
            choices = "; ".join(move_text(move, ruling.table, self._lang) for move in moves)
            stop = [self._say("ending.stopped")] if outcome.needs else []
            yield Ending(title, choices, (*table_in_full(outcome.position, self._lang), *stop))

    @cached_property
    def _questions(self) -> tuple[OpenQuestion, ...]:
        return tuple(self._question(*pair) for pair in self._ruling.other_readings.items())

    def _question(self, name: str, other: Ruling) -> OpenQuestion:
        ruling, asked = self._ruling, question(name)
        ours, theirs = self.verdict, verdict_on(other, self._lang)
        if ours == theirs and ruling.found and other.found:
            ours, theirs = difference(ruling, other, self._by)
        in_force, switched = (reading_in(one.table.readings, name) for one in (ruling, other))
        label = self._say("question.other", id=name, value=switched)
        readings = (
            Reading(self._say("question.applied"), asked.readings[in_force].text(self._lang), ours),
            Reading(label, asked.readings[switched].text(self._lang), theirs),
        )
        brief = self._say("question.brief", title=asked.title, id=name, value=switched)
        return OpenQuestion(self._say("question", text=asked.text), readings, brief)


def _terse(asked: OpenQuestion) -> OpenQuestion:
    return OpenQuestion(asked.brief, (), asked.brief)


def _sources(ruling: Ruling, steps: Sequence[Step], lang: str) -> Iterator[str]:
    """Whatever is or holds our own reading is named."""
    cited = list(map(rule, rules_in(steps)))
    warnings, draft = notices(ruling, lang), DRAFT_NOTICE.text(lang)
    on_sheet = draft in warnings or any(one.authority == "draft" for one in cited)
    yield _WORDS.say(lang, "sources.draft" if on_sheet else "sources.base")
    ours = {
        "inferred": [one.id for one in cited if one.authority == "inferred"],
        "partly": [one.id for one in cited if one.inference],
    }
    yield " ".join(
        _WORDS.say(lang, f"sources.{name}", ids=", ".join(group))
        for name, group in ours.items()
        if group
    )
    yield from (warning for warning in warnings if warning != draft)
