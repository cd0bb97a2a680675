"""The rules and the open questions. Wording is a `Message`: ask it for `.text(lang)`."""

from functools import cache
from typing import Any, NamedTuple

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.catalogue import Catalogue, Message
from referee.rulebook.readings import READINGS

_WORDS = Catalogue("referee", "rulebook")

DRAFT_NOTICE = _WORDS.message("notice.draft")
REVIEWS_NOTICE = _WORDS.message("notice.reviews")
TAG_TEAM_SET = "tag-team"
TAG_TEAM_NOTICE = _WORDS.message("notice.tag-team")


class Rule(NamedTuple):
    id: str
    authority: str  # draft, base, reported or inferred
    authority_name: Message
    source: Message
    title: Message
    text: Message
    inference: Message | None  # what we add to the source, never to be shown as part of it

    def data(self, lang: str) -> dict[str, str | None]:
        return {
            "id": self.id,
            "title": self.title.text(lang),
            "text": self.text.text(lang),
            "inference": self.inference.text(lang) if self.inference else None,
            "authority": self.authority,
            "source": self.source.text(lang),
        }


class Question(NamedTuple):
    id: str
    title: Message
    text: Message
    readings: dict[str, Message]  # the default first

    @property
    def default(self) -> str:
        return next(iter(self.readings))


def rule(rule_id: str) -> Rule:
    return _rules_by_id()[rule_id]


def rules() -> tuple[Rule, ...]:
    return tuple(_rules_by_id().values())


def question(question_id: str) -> Question:
    return Question(
        question_id,
        _WORDS.message(f"{question_id}.title"),
        _WORDS.message(f"{question_id}.text"),
        {name: _WORDS.message(f"{question_id}.reading.{name}") for name in READINGS[question_id]},
    )


def questions() -> tuple[Question, ...]:
    return tuple(map(question, READINGS))


@cache
def _rules_by_id() -> dict[str, Rule]:
    facts = bundled_yaml("referee/rulebook/rules.yaml")
    return {rule_id: _rule(rule_id, entry) for rule_id, entry in facts.items()}


def _rule(rule_id: str, facts: dict[str, Any]) -> Rule:
    authority = facts["authority"]
    return Rule(
        rule_id,
        authority,
        _WORDS.message(f"authority.{authority}"),
        _WORDS.message(
            f"source.{authority}", section=facts.get("section"), review=facts.get("review")
        ),
        _WORDS.message(f"{rule_id}.title"),
        _WORDS.message(f"{rule_id}.text"),
        _WORDS.message(f"{rule_id}.inference") if facts.get("inference") else None,
    )
