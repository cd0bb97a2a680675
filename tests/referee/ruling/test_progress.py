from referee.engine.decisions import Block, ChooseOpponent, RollDie, TakeAction
from referee.notation.move_wording import move_text
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from referee.ruling.likeness import table_key
from referee.ruling.model import Refusal
from referee.ruling.progress import progress
from tests.referee.notation.tables import EAST, LIBRARY, NORTH, WEST, read
from tests.rulings.cases import CASES

HYDRA = "north: [Snail Hydra]\neast: [Gorillion, Bee Bear]\nwest: [2x Luchataur]\nmoves: "


def due(table):
    decision = progress(table).question.decision
    return type(decision), decision.seat


def test_it_stops_at_the_first_decision_with_several_answers():
    assert due(read(HYDRA + "north attacks with Snail Hydra")) == (ChooseOpponent, NORTH)
    assert due(read("n: [Gorillion]\nw: [Bee Bear]\nmoves: n attacks Gorillion")) == (Block, WEST)
    assert due(read("moves: north plays Gorillion")) == (TakeAction, EAST)


def test_a_choice_that_a_later_move_left_open_is_asked_first():
    table = read(HYDRA + "north attacks with Snail Hydra; north chooses Gorillion")
    found = progress(table)
    assert found.cut_short
    assert [move_text(move, table) for move in found.table.moves] == [
        "north attacks with Snail Hydra"
    ]


def test_a_forbidden_move_is_refused():
    assert isinstance(progress(read(HYDRA + "north attacks with Gorillion")), Refusal)


def test_answering_one_decision_at_a_time_ends_in_an_outcome_of_the_full_ruling():
    followed = 0
    for case in CASES:
        table = table_from_data(case.table, LIBRARY)
        found = progress(table)
        if isinstance(found, Refusal):
            assert found.move == rule_on(table).illegal.move, case
        elif not found.cut_short:
            while found.question and type(found.question.decision) is not TakeAction:
                # A die that always succeeds may be rolled for ever.
                which = 0 if type(found.question.decision) is RollDie else -1
                move = found.question.move(list(found.question.answers())[which])
                found = progress(table._replace(moves=found.after(move)))
            ends = {table_key(outcome.position) for outcome in rule_on(table).outcomes}
            assert table_key(found.position) in ends, case
            followed += 1
    assert followed > len(CASES) // 2
