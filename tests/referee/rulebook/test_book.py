import re
from typing import get_args

import pytest

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import LANGUAGES
from referee.rulebook.book import (
    DRAFT_NOTICE,
    REVIEWS_NOTICE,
    TAG_TEAM_NOTICE,
    question,
    questions,
    rule,
    rules,
)
from referee.rulebook.ids import RuleId
from referee.rulebook.readings import QuestionId


def every_message():
    yield from (DRAFT_NOTICE, REVIEWS_NOTICE, TAG_TEAM_NOTICE)
    for entry in rules():
        yield from (entry.authority_name, entry.source, entry.title, entry.text)
        if entry.inference:
            yield entry.inference
    for entry in questions():
        yield from (entry.title, entry.text, *entry.readings.values())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_catalogue_words_exactly_what_the_book_holds(lang):
    worded = set(Catalogue("referee", "rulebook").entries(lang))
    assert {message.key for message in every_message()} == worded


def test_everything_is_translated():
    assert [m.key for m in every_message() if not re.search("[а-яА-Я]", m.text("ru"))] == []


def test_team_rules_and_no_others_rest_on_a_section_of_the_draft():
    for entry in rules():
        cites_sheet = bool(re.search(r"§[1-5]$", entry.source.text("en")))
        assert cites_sheet == (entry.authority == "draft") == entry.id.startswith("2v2."), entry.id


def test_our_inference_is_kept_apart_from_the_sheets_rule():
    elimination = rule("2v2.elimination")
    assert "discard pile" in elimination.inference.text("en")
    assert "discard pile" not in elimination.text.text("en")
    assert rule("2v2.enemy").inference is None


def test_a_question_lists_its_default_reading_first():
    assert list(question("your-turn").readings) == ["player", "team"]
    assert question("your-turn").default == "player"


def test_the_checked_ids_are_those_of_the_book():
    assert set(get_args(RuleId)) == {one.id for one in rules()}
    assert set(get_args(QuestionId)) == {one.id for one in questions()}
