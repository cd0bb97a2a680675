import pytest

from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on

SMALL = [
    card.name
    for card in builtin_library()
    if card.supported and card.first_stage is card and card.power <= 4
]


def ruled(**table):
    return rule_on(table_from_data(table, builtin_library()))


def refusal(**table):
    with pytest.raises(BadInputError) as raised:
        _ = ruled(**table).outcomes
    return raised.value.problems[0].message.text("en")


def test_a_list_of_outcomes_is_refused_rather_than_cut_short():
    moves = ["north plays Ratomancer"]
    text = refusal(north={"discard": SMALL[:30]}, moves=moves)
    assert "Too much is left open" in text
    assert '(for example, "north chooses ' in text


def test_a_wide_choice_costs_nothing_once_it_is_stated():
    moves = ["north plays Ratomancer", "north chooses Spider Owl, Brain Fly"]
    (outcome,) = ruled(north={"discard": SMALL[:30]}, moves=moves).outcomes
    assert len(outcome.position.areas[0].creatures) == 3


def test_a_long_record_is_not_taken_for_a_wide_one():
    seats = ("north", "east", "south", "west")
    moves = [f"{seat} attacks with Gorillion" for seat in seats] * 490
    table = dict.fromkeys(seats, "Gorillion") | {"life": {"north-south": 999, "east-west": 999}}
    (outcome,) = ruled(**table, moves=[*moves, "south passes"]).outcomes
    assert outcome.position.life == (19, 19)


def test_a_loop_that_a_player_may_leave_gives_only_its_ways_out():
    """Two Spinachias can replay each other for ever. It ends with both in play, or one in hand."""
    ruling = ruled(north={"creatures": ["Spinachia"], "hand": 1}, moves=["north plays Spinachia"])
    north = [outcome.position.areas[0] for outcome in ruling.outcomes]
    assert sorted((len(area.creatures), len(area.hand)) for area in north) == [(1, 1), (2, 0)]


def test_a_tangle_of_defeated_effects_at_a_first_contact_table_is_within_the_limit():
    ruling = ruled(
        north="Explosive Toad, Tiger Squirrel, Ferret Bomber",
        east="Harpy Mother, Spider Owl, Killer Bee",
        south="Turbo Bug, Shark Dog, Compost Dragon",
        west="Explosive Toad, Brain Fly, Shield Bugs",
        moves=["north attacks with Explosive Toad"],
    )
    assert len(ruling.outcomes) > 1000
