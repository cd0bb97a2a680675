"""Tells a ruling once, for every view: the verdict, then the steps, then the small print."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from referee.explain.no_moves import table_steps, table_verdict
from referee.explain.play import Play, tell_play
from referee.explain.sentences.assumptions import assumption_texts, notices
from referee.explain.sentences.refusals import instead_text, refusal_text
from referee.explain.speaker import Speaker
from referee.explain.story_model import (
    Ending,
    OpenQuestion,
    Reading,
    Seating,
    Step,
    Story,
    rules_in,
    walk,
)
from referee.explain.table_words import seating, table_in_full
from referee.notation.move_wording import move_text
from referee.rulebook.book import DRAFT_NOTICE, question, rule
from referee.rulebook.readings import reading_in
from referee.ruling.model import Ruling

_WORDS = Catalogue("referee", "story")
_MOST_DIFFERENCES = 2
_MOST_ENTRIES = 60  # sentences and rows, in what is open


class _Account(NamedTuple):
    verdict: str
    steps: tuple[Step, ...]
    play: Play


def tell(ruling: Ruling, lang: str, *, everything: bool = False) -> Story:
    account = _account(ruling, lang, everything)
    steps = account.steps if everything else _shortened(account, ruling)
    assumed = "; ".join(assumption_texts(ruling, lang))
    instead = ruling.illegal and instead_text(ruling.illegal, ruling.table, lang)
    return Story(
        allowed=ruling.illegal is None,
        verdict=account.verdict,
        caveat=_WORDS.say(lang, "caveat") if ruling.depends_on else "",
        instead=instead or "",
        seating=_seating(ruling, account.play, lang),
        steps=steps,
        more="" if everything else _more(ruling, account, len(steps), lang),
        endings=tuple(_endings(ruling, lang)) if everything else (),
        questions=tuple(_question(ruling, account, name, lang) for name in ruling.other_readings),
        assumptions=assumed and _WORDS.say(lang, "assumed", what=assumed),
        sources=tuple(filter(None, _sources(ruling, steps, lang))),
    )


def _account(ruling: Ruling, lang: str, everything: bool) -> _Account:
    table = ruling.table
    speaker = Speaker(table, lang, everything=everything)
    play = tell_play(ruling, speaker)
    if refusal := ruling.illegal:
        cause = refusal_text(refusal, table, lang)
        move = speaker.quoted_move(table.moves[refusal.move - 1])
        last = Step(_WORDS.say(lang, "refused.step", n=refusal.move, move=move), refusal.rule)
        answer = _WORDS.say(lang, "refused", cause=cause, rule=refusal.rule)
        return _Account(answer, (*play.steps, last), play)
    if not table.moves:
        steps = (*play.steps, *table_steps(ruling, speaker))
        return _Account(table_verdict(ruling, speaker), steps, play)
    return _Account(play.verdict, tuple(play.steps), play)


def _shortened(account: _Account, ruling: Ruling) -> tuple[Step, ...]:
    """Whole steps, until what is open has filled a couple of screens."""
    room = _MOST_ENTRIES + account.play.actions
    if len(ruling.lines) > 1:
        for place, step in enumerate(account.steps):
            room -= sum(1 + len(inner.rows) for inner in walk([step]))
            if room < 0 and place + 2 < len(account.steps):
                return account.steps[: place + 1]
    return account.steps


def _more(ruling: Ruling, account: _Account, shown: int, lang: str) -> str:
    outcomes = len(ruling.outcomes)
    if left_out := len(account.steps) - shown:
        return _WORDS.say(lang, "more.cut", steps=left_out, n=outcomes)
    if account.play.left_out:
        return _WORDS.say(lang, "more.ways", ways=account.play.left_out, n=outcomes)
    if outcomes > 1:
        return _WORDS.say(lang, "more.outcomes", n=outcomes)
    return _WORDS.say(lang, "more.earlier") if account.play.abridged else ""


def _seating(ruling: Ruling, play: Play, lang: str) -> Seating:
    """After a record of several turns, the table that it began with is of little help."""
    if play.actions > 1 and len(ruling.outcomes) == 1:
        return seating(ruling.outcomes[0].position, lang, _WORDS.say(lang, "table.after"))
    caption = _WORDS.say(lang, "table.before") if play.actions > 1 else ""
    return seating(ruling.table if ruling.table.moves else ruling.start, lang, caption)


def _endings(ruling: Ruling, lang: str) -> Iterator[Ending]:
    count = len(ruling.outcomes)
    for number, outcome in enumerate(ruling.outcomes, 1):
        title = _WORDS.say(lang, "ending" if count > 1 else "ending.only", n=number, count=count)
        moves = outcome.choices if outcome.moves is None else outcome.moves
        choices = "; ".join(move_text(move, ruling.table, lang) for move in moves)
        stop = [_WORDS.say(lang, "ending.stopped")] if outcome.needs else []
        yield Ending(title, choices, (*table_in_full(outcome.position, lang), *stop))


def _question(ruling: Ruling, applied: _Account, name: str, lang: str) -> OpenQuestion:
    other = ruling.other_readings[name]
    ours, theirs = _differences(applied, _account(other, lang, everything=False))
    if ours == theirs:
        ours, theirs = _different_table(ruling, other, lang), _different_table(other, ruling, lang)
    asked = question(name)
    in_force, switched = (reading_in(one.table.readings, name) for one in (ruling, other))
    labels = (
        _WORDS.say(lang, "question.applied"),
        _WORDS.say(lang, "question.other", id=name, value=switched),
    )
    readings = tuple(
        Reading(label, asked.readings[value].text(lang), result)
        for label, value, result in zip(labels, (in_force, switched), (ours, theirs), strict=True)
    )
    return OpenQuestion(_WORDS.say(lang, "question", text=asked.text), readings)


def _differences(first: _Account, second: _Account) -> tuple[str, str]:
    """The verdicts where they differ; otherwise what each tells and the other does not."""
    if first.verdict != second.verdict:
        return first.verdict, second.verdict
    ours, theirs = (dict.fromkeys(_statements(one.steps)) for one in (first, second))
    only_ours = [text for text in ours if text not in theirs][:_MOST_DIFFERENCES]
    only_theirs = [text for text in theirs if text not in ours][:_MOST_DIFFERENCES]
    if only_ours and only_theirs:
        return " ".join(only_ours), " ".join(only_theirs)
    return "", ""


def _statements(steps: Sequence[Step], under: str = "") -> Iterator[str]:
    """Each with the conditions that it stands under."""
    for step in steps:
        if not step.conditional:
            yield under + step.text
        yield from (f"{under}{row.in_full}." for row in step.rows)
        yield from _statements(step.steps, f"{under}{step.text} " if step.conditional else under)


def _different_table(ruling: Ruling, other: Ruling, lang: str) -> str:
    """What can come of the one, and not of the other."""
    theirs = {line for one in other.outcomes for line in table_in_full(one.position, lang)}
    ours = (line for one in ruling.outcomes for line in table_in_full(one.position, lang))
    own = [f"{line}." for line in dict.fromkeys(ours) if line not in theirs][:_MOST_DIFFERENCES]
    count = _WORDS.say(lang, "question.outcomes", n=len(ruling.outcomes))
    return " ".join(own if own and len(ruling.outcomes) == 1 else [count, *own])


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
