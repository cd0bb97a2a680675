"""A question, a card or a group of interactions as an entry."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping, Sequence

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.model import KEYWORDS, Card
from cardsdb.names import name_words
from cardsdb.reach import card_reach, reach_lines, reach_text
from cardsdb.text import card_text, keyword_name
from referee.engine.table import Table
from referee.faq.answers import short_answer
from referee.faq.citations import decisive_rules, rules_between
from referee.faq.contrast import without
from referee.faq.examples import Examples
from referee.faq.illustration import illustrated, verdict_of
from referee.faq.interactions import Interaction, clearest_table
from referee.faq.model import WORDS, Entry, Example, OtherReading, Pairing
from referee.faq.pairings import pairings_lines, pairings_summary, pairings_title
from referee.faq.questions import Look, Question
from referee.faq.table_edits import cards_at
from referee.notation.command_line import ask_command
from referee.rulebook.book import question as open_question
from referee.rulebook.readings import reading_in
from referee.ruling.judge import Ruling, rule_on


class EntryWriter:
    """`card_files` are the user's, which a command needs in order to know their cards."""

    def __init__(self, lang: str, readings: Mapping[str, str], card_files: Sequence[str]) -> None:
        self._lang = lang
        self._readings = readings
        self._card_files = card_files

    def question(self, question: Question) -> Entry:
        table, look = question.table, question.look
        try:
            ruling = rule_on(table._replace(readings={**table.readings, **self._readings}))
            answer = short_answer(ruling, look, self._lang)
        except BadInputError as error:
            placed = (Problem(one.message, question.file, question.line) for one in error.problems)
            raise BadInputError(*placed) from None
        return Entry(
            f"q-{question.id}",
            "question",
            question.text(self._lang),
            answer,
            tuple(cards_at(table)),
            self._example(ruling),
            question.rules or tuple(decisive_rules(ruling, look)),
            tuple(self._other_readings(ruling, look)),
        )

    def card(self, card: Card, examples: Examples) -> Entry:
        lang = self._lang
        table, does_something = examples.of(card)
        ruling = rule_on(table)
        reach = self._reach(card)
        details = [text for text, _ in reach] or [WORDS.say(lang, "card.no-reach")]
        rules = [rule for _, rule in reach] or decisive_rules(ruling, Look())
        if not does_something:
            details.append(WORDS.say(lang, "card.idle"))
        keywords = [keyword_name(word, lang) for word in KEYWORDS if word in card.keywords]
        traits = ", ".join([WORDS.say(lang, "card.power", power=card.power), *keywords])
        return Entry(
            f"card-{'-'.join(name_words(card.name))}",
            "card",
            WORDS.say(
                lang,
                "card.title" if card.noun(lang).nom == card.name else "card.translated",
                card=card,
                name=card.name,
            ),
            f"{traits}. {card_text(card, lang)}".strip(),
            (card,),
            self._example(ruling),
            tuple(dict.fromkeys(rules)),
            tuple(self._other_readings(ruling, None)),
            tuple(details),
        )

    def _reach(self, card: Card) -> list[tuple[str, str]]:
        """A line that follows a default reading gives way to the reading that was asked for."""
        reaches, lang, replaced = card_reach(card), self._lang, {}
        for reach in reaches:
            if reach.question and reach.question in self._readings:
                doubt, reading = open_question(reach.question), self._readings[reach.question]
                if reading != doubt.default:
                    replaced[reach_text(reach, lang)] = doubt.readings[reading].text(lang)
        lines = reach_lines(card, lang) if reaches or "hunter" in card.keywords else []
        return [(replaced.get(text, text), rule) for text, rule in lines]

    def interactions(self, found: Sequence[Interaction]) -> Entry:
        """All of one cause."""
        cause, lang = found[0].pair.cause.id, self._lang
        each = (Pairing(one.pair.changer, one.pair.subject, one.relation) for one in found)
        pairings = tuple(dict.fromkeys(each))
        clearest = min(found, key=_obscurity)
        ruling = rule_on(clearest_table(clearest))
        example = self._example(ruling)
        blank = without(ruling.table, clearest.pair.changer) if clearest.pair.cause.reads else None
        if blank and (verdict := verdict_of(blank, lang)) != example.verdict:
            otherwise = WORDS.say(lang, "without", card=clearest.pair.changer, verdict=verdict)
            example = example._replace(otherwise=otherwise)
        return Entry(
            f"pairs-{cause}",
            "interaction",
            pairings_title(cause, pairings, lang),
            pairings_summary(pairings, lang),
            tuple(dict.fromkeys(card for one in pairings for card in (one.changer, one.subject))),
            example,
            tuple(rules_between(ruling, (clearest.pair.changer, clearest.pair.subject))),
            tuple(self._other_readings(ruling, None)),
            tuple(pairings_lines(pairings, lang)),
            pairings,
        )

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


def _obscurity(interaction: Interaction) -> tuple[bool, int]:
    """The best example is a small table at which something happens."""
    table = interaction.table
    return not table.moves, len(cards_at(table)) + len(table.moves)
