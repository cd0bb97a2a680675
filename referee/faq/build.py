"""Puts the entries together, with the notices and the rules that they cite."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from cardsdb.check.schema import definition
from cardsdb.library import Library, builtin_library
from cardsdb.model import Card
from cardsdb.names import name_key
from referee.explain.outline.paragraphs import rules_in
from referee.faq.causes import Pair, pairs_among
from referee.faq.entries import EntryWriter
from referee.faq.examples import Examples
from referee.faq.interactions import interactions_of
from referee.faq.model import WORDS, Entry, Faq, Section
from referee.faq.questions import Question
from referee.faq.scope import Scope
from referee.rulebook import book

Track = Callable[[Sequence[Pair]], Iterable[Pair]]  # may show how far the search has got


class Plan(NamedTuple):
    library: Library
    scope: Scope
    questions: Sequence[Question]
    lang: str = "en"
    readings: Mapping[str, str] = {}
    card_files: Sequence[str] = ()


def build_faq(plan: Plan, track: Track = iter) -> Faq:
    writer = EntryWriter(plan.lang, plan.readings, plan.card_files)
    examples = Examples(plan.library, plan.readings)
    parts = (
        *_question_sections(plan, writer),
        *_card_sections(plan, writer, examples),
        _interaction_section(plan, writer, examples, track),
    )
    sections = tuple(section for section in parts if section.entries)
    entries = [entry for section in sections for entry in section.entries]
    cited = {rule for entry in entries for rule in (*entry.rules, *rules_in(entry.example.steps))}
    raised = {other.question for entry in entries for other in entry.other_readings}
    return Faq(
        plan.lang,
        _title(plan),
        tuple(_notices(plan, entries)),
        sections,
        tuple(rule for rule in book.rules() if rule.id in cited),
        () if plan.scope.is_narrowed else tuple(q for q in book.questions() if q.id not in raised),
    )


def _question_sections(plan: Plan, writer: EntryWriter) -> Iterator[Section]:
    wanted = list(filter(plan.scope.wants_question, plan.questions))
    for topic in definition("question", "questions")["properties"]["topic"]["enum"]:
        entries = tuple(writer.question(one) for one in wanted if one.topic == topic)
        intro = WORDS.say(plan.lang, "intro.open") if topic == "open" else ""
        yield Section(topic, WORDS.say(plan.lang, f"topic.{topic}"), intro, entries)


def _card_sections(plan: Plan, writer: EntryWriter, examples: Examples) -> Iterator[Section]:
    for card_set in plan.scope.sets:
        wanted = list(filter(plan.scope.wants_card, card_set.cards))
        cards = sorted((card for card in wanted if card.supported), key=_alphabet(plan.lang))
        lacking = [card for card in wanted if not card.supported]
        yield Section(
            f"set-{card_set.id}",
            WORDS.say(plan.lang, "cards", set=card_set.name),
            WORDS.say(plan.lang, "intro.unsupported", cards=lacking) if lacking else "",
            tuple(writer.card(card, examples) for card in cards),
        )


def _alphabet(lang: str) -> Callable[[Card], str]:
    return lambda card: name_key(card.noun(lang).nom)


def _interaction_section(
    plan: Plan, writer: EntryWriter, examples: Examples, track: Track
) -> Section:
    pairs = list(filter(plan.scope.wants_pair, pairs_among(plan.scope.supported_cards())))
    found = [one for pair in track(pairs) for one in interactions_of(pair, examples)]
    groups = groupby(found, lambda interaction: interaction.pair.cause.id)
    return Section(
        "interactions",
        WORDS.say(plan.lang, "interactions"),
        WORDS.say(plan.lang, "intro.interactions"),
        tuple(writer.interactions(list(group)) for _, group in groups),
    )


def _title(plan: Plan) -> str:
    if len(plan.scope.sets) == len(plan.library.sets):
        return WORDS.say(plan.lang, "title")
    return WORDS.say(plan.lang, "title.sets", sets=[one.name for one in plan.scope.sets])


def _notices(plan: Plan, entries: Sequence[Entry]) -> Iterator[str]:
    lang = plan.lang
    yield WORDS.say(lang, "notice.unofficial", draft=book.DRAFT_NOTICE)
    if any(card.set_id == book.TAG_TEAM_SET for entry in entries for card in entry.cards):
        yield book.TAG_TEAM_NOTICE.text(lang)
    names = (name for card in builtin_library() for name in card.translations.values())
    yield WORDS.say(lang, "notice.names", n=sum(name.printed for name in names))
    shown = (card.translation(lang) for entry in entries for card in entry.cards)
    if any(name and name.authority == "reported" for name in shown):
        yield WORDS.say(lang, "notice.reported-names")
    yield WORDS.say(lang, "notice.examples")
    for question, reading in plan.readings.items():
        text = book.question(question).readings[reading]
        yield WORDS.say(lang, "notice.reading", question=question, reading=reading, text=text)
