"""A general doubt, however it is put, gets the answer of its plain question."""

import pytest

import referee
from cardsdb.base.bundled import bundled_yaml

PLAIN_QUESTIONS = bundled_yaml("referee/questions/restatements.yaml")["questions"]


@pytest.mark.parametrize("question", PLAIN_QUESTIONS)
def test_every_plain_question_is_understood_whole(question):
    card = "Octocopter" if "action" in question else "Luchataur"
    assert referee.ask(question.format(card=card)).answer["match"] == "exact"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("is our life total shared?", True),
        ("жизни у нас с напарником общие?", True),
        ("life is not shared, right?", False),
        ("is the second frenzy attack mandatory?", False),
        ("вторая атака яростного обязательная?", False),
        ("is there a limit on cards in hand?", False),
    ],
)
def test_the_order_of_the_words_makes_no_difference(text, value):
    answer = referee.ask(text).answer
    assert (answer["match"], answer["value"]) == ("exact", value)
