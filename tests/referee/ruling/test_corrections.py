import pytest

import referee
from referee.notation.writer import table_yaml
from tests.referee.notation.tables import read

GAME = """\
format: 1
mode: 2v2
north: [Gorillion]
moves:
  - north attacks with Gorillion
corrections:
  - life: {east-west: 1}
    out: [south]
    east: [Bee Bear]
    moves:
      - east plays Luchataur
"""


def test_a_correction_changes_only_what_it_states():
    (outcome,) = referee.rule(GAME).to_json()["outcomes"]
    table = outcome["position"]
    assert table["life"] == {"north-south": 3, "east-west": 1}
    assert table["north"]["creatures"] == ["Gorillion"]
    assert table["east"]["creatures"] == ["Bee Bear", "Luchataur"]
    assert (table["south"]["hand"], table["turn"]) == ([], "west")
    assert referee.Game(GAME).position() == table


def test_a_correction_is_written_as_it_was_read():
    assert table_yaml(read(GAME)) == GAME


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"east": ["Bee Bear"]}, "middle of an action"),
        ({"life": 1}, "over before correction 1"),
        ({"corrections": [{"mode": "1v1"}]}, "whole game"),
        ({"corrections": [{"east": {"name": "Bob"}}]}, "whole game"),
        ({"corrections": ["life 2"]}, "set of keys"),
        ({"corrections": [{"life": 2}] * 201}, "limit of 200"),
    ],
)
def test_a_misplaced_correction_in_a_file_is_refused(table, cause):
    game = {"north": ["Gorillion"], "moves": ["north attacks with Gorillion"]}
    with pytest.raises(referee.BadInput, match=cause):
        referee.rule({**game, "corrections": [{"life": 2}], **table})


def test_a_move_before_a_correction_is_checked_too():
    game = {"moves": ["north attacks with Gorillion"], "corrections": [{"life": 2}]}
    assert not referee.rule(game).allowed
