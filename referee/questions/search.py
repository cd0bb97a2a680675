"""Finds rules and open questions by words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.language import LANGUAGES
from cardsdb.names import name_key
from referee.questions.index import Document, Hit, Index
from referee.rulebook.book import Question, Rule, questions, rules

Entry = Rule | Question


@cache
def topics() -> dict[str, tuple[list[str], list[str]]]:
    """For each rule, the concepts that it is chiefly about, and the others."""
    listed = bundled_yaml("referee/questions/topics.yaml")
    halves = {rule.id: listed.get(rule.id, "").partition("|") for rule in rules()}
    return {rule: (chief.split(), others.split()) for rule, (chief, _, others) in halves.items()}


def entries() -> list[Entry]:
    return [*rules(), *questions()]


def search_rules(
    query: str,
    among: Sequence[Entry] = (),
    langs: Sequence[str] = LANGUAGES,
    ignored: tuple[str, ...] = (),
) -> list[Hit[Entry]]:
    """An id finds that entry alone."""
    among = among or entries()
    if exact := [entry for entry in among if name_key(entry.id) == name_key(query)]:
        return [Hit(entry, among.index(entry), 1, 1, True, True) for entry in exact]
    return Index([rule_document(entry, langs) for entry in among], ignored).ranked(query)


def rule_document(entry: Entry, langs: Sequence[str]) -> Document[Entry]:
    more = (
        entry.readings.values() if isinstance(entry, Question) else filter(None, [entry.inference])
    )
    heading = " ".join([entry.id, *(entry.title.text(lang) for lang in langs)])
    text = " ".join(part.text(lang) for part in (entry.text, *more) for lang in langs)
    return Document(entry, heading, text, *topics().get(entry.id, ((), ())))
