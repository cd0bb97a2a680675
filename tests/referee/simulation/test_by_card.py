import json

import jsonschema
import pytest
from click.testing import CliRunner

from cardsdb.base.bundled import bundled_schema
from cardsdb.library import builtin_library
from referee.cli import main
from referee.notation.reader import table_from_data
from referee.simulation.card_rates import results_of, wilson_interval

MINE = """
- {name: "Doom [bold]", power: 9}
- {name: Plain Imp, power: 4}
"""


@pytest.fixture
def simulate(tmp_path):
    def run(*options, cards=MINE):
        (tmp_path / "mine.yaml").write_text(cards)
        result = CliRunner().invoke(main, ["simulate", f"--cards={tmp_path}", *options])
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--format=json" in options else result.stdout

    return run


def test_a_plainly_overpowered_card_stands_out(simulate):
    giant = "{name: Giant, power: 99, keywords: [frenzy, sneaky], abilities: %s}"
    wins = "{kind: ongoing, when: {event: turn_ends, player: any}, do: {end_game: {result: win}}}"
    data = simulate("--by-card", "--games=600", "--format=json", cards=giant % wins)
    jsonschema.validate(data, bundled_schema("simulation"))
    first, *rest = data["cards"]
    assert (first["card"], first["own"]) == ("Giant", True)
    assert first["interval"][0] > max(0.5, *(one["win_rate"] for one in rest))
    assert not any(one["own"] for one in rest)
    assert [one["win_rate"] for one in rest] == sorted(one["win_rate"] for one in rest)[::-1]


def test_the_games_are_the_same_with_it_and_with_any_number_of_jobs(simulate):
    plain, one, two = (
        simulate("--games=201", "--format=json", *options) | {"seconds": 0}
        for options in ((), ("--by-card",), ("--by-card", "--jobs=2"))
    )
    assert one == two == plain | {"cards": one["cards"]}
    assert "cards" not in plain


def test_a_game_counts_for_the_cards_that_one_side_alone_was_dealt():
    table = {
        "north": {"hand": ["Gorillion", "Bee Bear"]},
        "east": {"hand": ["Bee Bear"], "deck": ["Brain Fly"]},
        "south": {"hand": ["Gorillion", "Lone Yeti"]},
        "west": {"hand": []},
    }
    results = results_of(table_from_data(table, builtin_library()), winner=0)
    assert sorted(results) == [("Brain Fly", False), ("Gorillion", True), ("Lone Yeti", True)]


@pytest.mark.parametrize("games", [1, 20, 263])
def test_each_end_of_the_interval_is_where_the_score_test_just_rejects(games):
    for won in (0, games // 3, games):
        low, high = wilson_interval(won, games)
        assert 0 <= low <= won / games + 1e-9 and won / games - 1e-9 <= high <= 1
        for end in (low, high):
            expected = 1.96**2 * end * (1 - end) / games
            assert (won / games - end) ** 2 == pytest.approx(expected, rel=1e-3, abs=1e-9)


@pytest.mark.parametrize(("lang", "random"), [("en", "Play is random"), ("ru", "Ходы случайные")])
def test_the_chart_marks_own_cards_and_says_that_play_is_random(simulate, lang, random):
    text = simulate("--by-card", "--games=30", f"--lang={lang}")
    marked = {line.partition(" *")[0].strip() for line in text.splitlines() if " * " in line}
    assert marked == {"Doom [bold]", "Plain Imp"}
    assert "█" in text and random in text
    assert max(map(len, text.splitlines())) <= 80


def test_an_own_card_that_both_sides_always_get_is_named(simulate):
    text = simulate("--by-card", "--games=5", cards="{name: Rat, power: 1, copies: 99}")
    assert "No game counted for Rat." in text
