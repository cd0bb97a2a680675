from cardsdb.library import builtin_library
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from referee.ruling.progress import hinges_on


def test_an_outcome_that_stops_before_a_stated_move_is_reproduced_by_its_whole_line():
    moves = ["north plays Grave Robber", "east plays Bee Bear"]
    data = {"east": {"discard": 1}, "west": {"discard": 1}, "moves": moves}
    table = table_from_data(data, builtin_library())
    piles = [
        [again.needs.seat for again in rule_on(table._replace(moves=outcome.moves)).outcomes]
        for outcome in rule_on(table).outcomes
    ]
    assert piles == [[1], [3]]


def test_a_reading_that_cannot_be_ruled_on_is_one_that_matters():
    data = {
        "out": ["east"],
        "east": {"discard": ["Carrot Cleric"]},
        "readings": {"out-opponent": "gone"},
        "moves": ["north plays Grave Robber", "south plays Gorillion"],
    }
    assert hinges_on(table_from_data(data, builtin_library())) == ["out-opponent"]
