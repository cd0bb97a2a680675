"""A topic as an entry, with the rulings that it takes."""

from __future__ import annotations

import shlex
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.library import Library
from cardsdb.model import Card
from cardsdb.reach import parties_reached
from cardsdb.text import card_text, keywords_text, mechanic_name
from referee.engine.table import Table
from referee.explain.outline.paragraphs import Step, walk
from referee.faq.answers import short_answer
from referee.faq.citations import caveats, decisive_rules, source_of
from referee.faq.contrast import without
from referee.faq.examples import Examples
from referee.faq.groups import Group
from referee.faq.illustration import illustrated, verdict_of
from referee.faq.interactions import Interaction, clearest, clearest_table, counterpart
from referee.faq.model import WORDS, Entry, Example, OtherReading, Pairing
from referee.faq.notes import team_notes
from referee.faq.questions import Look, Question
from referee.faq.table_edits import cards_at
from referee.faq.topics import Topic
from referee.notation.command_line import ask_command
from referee.rulebook.book import Rule
from referee.rulebook.book import question as open_question
from referee.rulebook.readings import reading_in
from referee.ruling.judge import Ruling, rule_on


def answered(question: Question, readings: Mapping[str, str], lang: str) -> tuple[Ruling, str]:
    """The ruling, and the short answer."""
    table = question.table
    try:
        ruling = rule_on(table._replace(readings={**table.readings, **readings}))
        return ruling, short_answer(ruling, question.look, lang)
    except BadInputError as error:
        placed = (Problem(one.message, question.file, question.line) for one in error.problems)
        raise BadInputError(*placed) from None


class EntryWriter:
    def __init__(
        self,
        library: Library,
        cards: Sequence[Card],
        lang: str,
        readings: Mapping[str, str],
        card_files: Sequence[str],
    ) -> None:
        self._library = library
        self._cards = cards
        self._lang = lang
        self._readings = readings
        self._card_files = card_files

    @cached_property
    def _examples(self) -> Examples:
        return Examples(self._library, self._readings)

    def entry(self, topic: Topic, featuring: Collection[Card]) -> Entry:
        entry, source = Entry(topic.id, topic.kind, topic.section, topic.title, ""), topic.source
        if isinstance(source, Question):
            return self._question(entry, source, topic.about)
        if isinstance(source, Group):
            return self._group(entry, source, featuring)
        if isinstance(source, Card):
            return (self._card if source.supported else self._unsupported)(entry, source)
        return self._rule(entry, source)

    def _question(self, entry: Entry, question: Question, about: Sequence[Card]) -> Entry:
        ruling, answer = answered(question, self._readings, self._lang)
        example = illustrated(ruling, self._lang, self._command(ruling.table), question)
        others = tuple(self._other_readings(ruling, question.look))
        steps = (
            *self._unmentioned(about, example.steps),
            *example.steps,
            *map(self._reading_step, others),
        )
        return entry._replace(
            answer=answer,
            cards=tuple(cards_at(question.table)),
            details=tuple(caveats(ruling, self._lang)),
            rules=question.rules or tuple(decisive_rules(ruling, question.look)),
            example=example._replace(steps=steps),
            other_readings=others,
        )

    def _unmentioned(self, cards: Sequence[Card], steps: Sequence[Step]) -> Iterator[Step]:
        """The text of each card that is asked about, and that the steps pass over in silence."""
        lang = self._lang
        told = " ".join(
            text
            for step in walk(steps)
            for text in (step.text, *(row.in_full for row in step.rows))
        )
        for card in cards:
            noun = card.noun(lang)
            if card.abilities and not any(
                name in told for name in (noun.nom, *noun.forms.values())
            ):
                yield Step(WORDS.say(lang, "card.step", card=card, text=card_text(card, lang)))

    def _reading_step(self, other: OtherReading) -> Step:
        asked = open_question(other.question).text
        return Step(WORDS.say(self._lang, "open.step", question=asked, reading=other.applied))

    def _card(self, entry: Entry, card: Card) -> Entry:
        lang = self._lang
        table, does_something = self._examples.of(card)
        ruling = rule_on(table)
        notes = team_notes(card, lang, self._readings)
        details = [note.text for note in notes]
        rules = [rule for note in notes for rule in note.rules] or decisive_rules(ruling, Look())
        is_limited = "left-opponent" in parties_reached(card)
        if "hunter" in card.keywords and not is_limited:
            details.append(WORDS.say(lang, "card.hunter"))
            rules.append("keyword.hunter")
        if "fast" in card.keywords:
            details.append(WORDS.say(lang, "card.fast"))
            rules.append("keyword.fast")
        details = details or [WORDS.say(lang, "card.no-reach")]
        if not does_something:
            details.append(WORDS.say(lang, "card.idle"))
        return entry._replace(
            answer=f"{self._traits(card)}. {card_text(card, lang)}".strip(),
            cards=(card,),
            details=(*details, *caveats(ruling, lang)),
            rules=tuple(dict.fromkeys(rules)),
            example=self._example(ruling),
            other_readings=tuple(self._other_readings(ruling, None)),
        )

    def _unsupported(self, entry: Entry, card: Card) -> Entry:
        mechanics = [mechanic_name(need, self._lang) for need in card.needs]
        why = WORDS.say(self._lang, "card.unsupported", mechanics=mechanics)
        return entry._replace(answer=f"{self._traits(card)}. {why}", cards=(card,))

    def _traits(self, card: Card) -> str:
        power = WORDS.say(self._lang, "card.power", power=card.power)
        return ", ".join(filter(None, (power, keywords_text(card.keywords, self._lang))))

    def _rule(self, entry: Entry, rule: Rule) -> Entry:
        lang = self._lang
        inferred = [WORDS.say(lang, "inference", text=rule.inference)] if rule.inference else []
        source = WORDS.say(lang, "source", source=source_of(rule, lang))
        return entry._replace(answer=rule.text.text(lang), details=(*inferred, source))

    def _group(self, entry: Entry, group: Group, featuring: Collection[Card]) -> Entry:
        lang, shown = self._lang, clearest(group.pairs, featuring, self._examples)
        ruling = rule_on(
            clearest_table(shown) if shown else self._examples.of(group.changers[0])[0]
        )
        example = self._example(ruling)
        otherwise = self._otherwise(shown, ruling, example.verdict) if shown else ""
        each = (Pairing(*pair.cards, how) for pair in group.pairs for how in pair.relations)
        return entry._replace(
            answer=group.rule(lang),
            cards=tuple(dict.fromkeys((*group.changers, *group.subjects))),
            details=(*group.remarks(self._cards, lang), *caveats(ruling, lang)),
            rules=group.rules(),
            example=example._replace(otherwise=otherwise),
            other_readings=tuple(self._other_readings(ruling, None)),
            pairs=tuple(dict.fromkeys(each)),
        )

    def _otherwise(self, shown: Interaction, ruling: Ruling, verdict: str) -> str:
        """The same play with the changer in another seat, or without its ability."""
        card, lang = shown.pair.changer.card, self._lang
        if other := counterpart(shown, self._examples):
            instead = rule_on(other.table)
            verdict = verdict_of(instead, lang)
            if ruling.illegal and not instead.illegal:
                verdict = WORDS.say(lang, "allowed", verdict=verdict)
            return WORDS.say(lang, f"otherwise.{other.relation}", card=card, verdict=verdict)
        blank = without(ruling.table, card) if shown.pair.cause.kind == "reach" else None
        if blank and (blank_verdict := verdict_of(blank, lang)) != verdict:
            return WORDS.say(lang, "otherwise.blank", card=card, verdict=blank_verdict)
        return ""

    def _example(self, ruling: Ruling) -> Example:
        return illustrated(ruling, self._lang, self._command(ruling.table))

    def _command(self, table: Table) -> str:
        files = (f"--cards {shlex.quote(file)}" for file in self._card_files)
        return " ".join([ask_command(table, self._lang), *files])

    def _other_readings(self, ruling: Ruling, look: Look | None) -> Iterator[OtherReading]:
        lang = self._lang

        def answer(one: Ruling) -> str:
            return short_answer(one, look, lang) if look else verdict_of(one, lang)

        for name, other in ruling.other_readings.items():
            texts, reading = open_question(name).readings, reading_in(other.table.readings, name)
            if answer(other) != answer(ruling):
                applied = texts[reading_in(ruling.table.readings, name)].text(lang)
                command = self._command(other.table)
                yield OtherReading(
                    name, reading, applied, texts[reading].text(lang), answer(other), command
                )
