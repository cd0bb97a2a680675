"""What holds of every ruling. REFEREE_SEEDS=5000 runs these over more tables."""

import os
from random import Random

import pytest

from cardsdb.library import builtin_library
from cardsdb.model import UNKNOWN
from referee.engine.table import Answer, Move, Ref
from referee.notation.reader import parse_table, table_from_data
from referee.notation.writer import table_data, table_yaml
from referee.ruling.judge import rule_on
from referee.ruling.likeness import table_key
from tests.random_tables import random_ruling, random_table

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("REFEREE_SEEDS", 60))))


def ends(ruling):
    return {(table_key(one.position), one.needs is None) for one in ruling.outcomes}


def some(outcomes, seed):
    return Random(seed).sample(outcomes, min(len(outcomes), 5))


def turned(table):
    """The same table with everyone one seat further round."""

    def moved(seat):
        return seat if seat is None else (seat + 1) % len(table.areas)

    def area(old):
        creatures = [
            one._replace(aside=tuple((moved(seat), card) for seat, card in one.aside))
            for one in old.creatures
        ]
        return old._replace(creatures=tuple(creatures))

    return table._replace(
        areas=tuple(map(area, (table.areas[-1], *table.areas[:-1]))),
        life=table.life[::-1],
        turn=moved(table.turn),
        out=frozenset(map(moved, table.out)),
        winner=None if table.winner is None else 1 - table.winner,
        moves=tuple(move._replace(seat=moved(move.seat)) for move in table.moves),
    )


def test_turning_the_seats_turns_the_ruling(seed):
    ruling = random_ruling(seed)
    other = rule_on(turned(ruling.table))
    assert ends(other) == {
        (table_key(turned(one.position)), one.needs is None) for one in ruling.outcomes
    }
    assert other.depends_on == ruling.depends_on


def test_the_order_of_creatures_and_piles_changes_nothing(seed):
    table = random_ruling(seed).table
    # An ordinal is the one part of a move that does refer to the order.
    moves = tuple(move._replace(refs=(move.refs[0]._replace(nth=None),)) for move in table.moves)
    table = table._replace(moves=moves)
    areas = tuple(
        one._replace(creatures=one.creatures[::-1], hand=one.hand[::-1], discard=one.discard[::-1])
        for one in table.areas
    )
    assert ends(rule_on(table._replace(areas=areas))) == ends(rule_on(table))


def test_a_position_reads_back_as_itself(seed):
    for outcome in some(random_ruling(seed).outcomes, seed):
        data = table_data(outcome.position)
        table = table_from_data(data, builtin_library())
        assert table_data(table) == data
        if outcome.needs is None:
            (unchanged,) = rule_on(table).outcomes
            assert table_data(unchanged.position) == data


def test_an_outcomes_choices_reproduce_it_alone(seed):
    ruling = random_ruling(seed)
    for outcome in some(ruling.outcomes, seed):
        moves = outcome.moves or ruling.table.moves + outcome.choices
        written = table_yaml(ruling.table._replace(moves=moves))
        again = rule_on(parse_table(written, builtin_library()))
        assert ends(again) == {(table_key(outcome.position), outcome.needs is None)}, written


def test_listed_actions_are_accepted_and_all_others_refused(seed):
    table = random_table(seed)
    ruling = rule_on(table)
    listed = {(move.seat, move.kind, move.refs[0].card) for move in ruling.actions}
    assert len(set(ruling.actions)) == len(ruling.actions)
    for seat, area in enumerate(table.areas):
        cards = {*area.hand, *(creature.card for creature in area.creatures)}
        for card in sorted(cards, key=lambda card: card.name):
            for kind in (Answer.PLAY, Answer.ATTACK, Answer.USE):
                unnamed = kind == Answer.PLAY and (seat, kind, UNKNOWN) in listed
                if unnamed and card not in ruling.start.areas[seat].hand:
                    continue  # it may be one of the unknown cards
                # The last move is never legal, which keeps the open choices from mattering.
                moves = (Move(seat, kind, (Ref(card),)), Move(seat, Answer.ROLL, value=1))
                tried = rule_on(table._replace(moves=moves))
                refused = tried.illegal is not None and tried.illegal.move == 1
                assert refused == ((seat, kind, card) not in listed), moves[0]
                assert not refused or tried.illegal.rule
