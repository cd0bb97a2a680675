import pytest

from cardsdb.base.language import LANGUAGES
from referee.explain.sentences.assumptions import assumption_texts, notices
from referee.rulebook.book import DRAFT_NOTICE, TAG_TEAM_NOTICE
from tests.referee.explain.told import all_rulings, ruled


@pytest.mark.parametrize(
    ("table", "assumed"),
    [
        ("{moves: [north plays Gorillion]}", "no Mindbugs"),
        ("{moves: [north plays Gorillion]}", "hands of 5 unknown cards"),
        ("{moves: [north plays Gorillion, south mindbugs]}", "South has 1 Mindbug"),
        ("{moves: [north plays Gorillion, south mindbugs]}", "East has no Mindbugs"),
        (
            "{west: {mindbugs: 2}, moves: [north plays Gorillion]}",
            "East and South have no Mindbugs",
        ),
        ("{east: {hand: 2}, moves: [north plays Gorillion]}", "North holds 5 unknown cards"),
        ("{moves: [north plays Killer Bee]}", "East–West has 3 life"),
        ("{north: [Gorillion]}", "it is North's turn"),
        (
            "{moves: [north plays Wolfman Steve]}",
            "East holds a card that North's Wolfman Steve does not forbid",
        ),
    ],
)
def test_a_default_that_was_relied_on_is_named(table, assumed):
    assert assumed in assumption_texts(ruled(table), "en")


def test_what_was_stated_or_did_not_matter_is_not_assumed():
    table = """{mode: 1v1, turn: north, north: {hand: [Gorillion], deck: 0},
                south: {creatures: [Bee Bear], mindbugs: 0}, moves: [north plays Gorillion]}"""
    assert assumption_texts(ruled(table), "en") == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_assumption_goes_untold(lang):
    for ruling in all_rulings():
        told = assumption_texts(ruling, lang)
        assert len(told) >= len({default.key for default in ruling.assumptions})


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("{moves: [north plays Gorillion]}", [DRAFT_NOTICE]),
        ("{north: [Lone Yeti]}", [DRAFT_NOTICE]),
        ("{north: [Gorillion]}", []),
        ("{mode: 1v1, moves: [north plays Kangasaurus Rex]}", []),
        ("{moves: [north plays Going Bananas]}", [DRAFT_NOTICE, TAG_TEAM_NOTICE]),
    ],
)
def test_notices(table, expected):
    assert notices(ruled(table), "en") == [notice.text("en") for notice in expected]
