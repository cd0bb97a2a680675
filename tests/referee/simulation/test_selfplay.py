import dataclasses
import json
from collections import Counter
from random import Random

import jsonschema
import pytest
from click.testing import CliRunner

from cardsdb.base.bundled import bundled_folder
from cardsdb.library import builtin_library
from referee.cli import main
from referee.engine import combat, life, turn, zones
from referee.engine.journal import tell
from referee.engine.state import Game
from referee.notation.reader import parse_table, table_from_data
from referee.notation.writer import table_yaml
from referee.rulebook.book import rules
from referee.ruling.judge import rule_on
from referee.ruling.likeness import table_key
from referee.simulation.batch import Plan, play_lot
from referee.simulation.dealing import Setup, box_of, deal, usual_mindbugs
from referee.simulation.recording import record
from referee.simulation.selfplay import StalemateError, play_out

FIRST_CONTACT = box_of(builtin_library().sets[0].cards)
EVERYTHING = box_of(builtin_library(), boxes=2)
RULE_IDS = frozenset(rule.id for rule in rules())


def simulate(*arguments):
    result = CliRunner().invoke(main, ["simulate", *arguments, "--format", "json"])
    return result.exit_code, json.loads(result.stdout) if result.stdout else result.stderr


def test_the_deal_is_the_real_set_up():
    table = deal(Setup("2v2", FIRST_CONTACT, 1), Random(1))
    assert [(len(one.hand), len(one.deck), one.mindbugs) for one in table.areas] == [(5, 5, 1)] * 4
    assert (table.life, len(table.unused)) == ((3, 3), 8)
    dealt = [card for area in table.areas for card in area.hand + area.deck]
    assert Counter([*dealt, *table.unused]) == Counter(FIRST_CONTACT)


def test_four_players_share_one_boxs_mindbugs():
    assert [usual_mindbugs(*one) for one in (("2v2", 1), ("2v2", 2), ("1v1", 1))] == [1, 2, 2]


@pytest.mark.parametrize("mode", ["2v2", "1v1"])
def test_checked_games_of_every_set_end_cleanly(mode):
    tally = play_lot(Plan(Setup(mode, EVERYTHING, 2), 3, RULE_IDS), range(100))
    assert (tally.faults, sum(tally.wins)) == ((), 100)


@pytest.mark.parametrize("mode", ["2v2", "1v1"])
@pytest.mark.parametrize("seed", range(15))
def test_a_recorded_game_replays_to_the_same_end(mode, seed):
    table = deal(Setup(mode, EVERYTHING, 2), Random(seed))
    played = Game(table)
    play_out(played, Random(seed))
    written = table_yaml(record(table, Random(seed)))
    (outcome,) = rule_on(parse_table(written, builtin_library())).outcomes
    assert table_key(outcome.position) == table_key(played.position())


def losing_cards(game, seat, zone, card):
    game.changed(card.ongoing_in_discard)


def citing_nonsense(game, *events):
    tell(game, *(dataclasses.replace(event, rule="base.nonsense") for event in events))


@pytest.mark.parametrize(
    ("module", "name", "broken", "fault"),
    [
        (zones, "place", losing_cards, "card_made_or_lost"),
        (turn, "refill", lambda game, seat: None, "hand_not_refilled"),
        (combat, "tell", citing_nonsense, "unknown_rule"),
        (life, "win", lambda *_: None, "plays_on_without_life"),
        (turn, "attack", lambda *_: iter(()), "endless_game"),
    ],
)
def test_the_checks_catch_a_broken_engine(monkeypatch, module, name, broken, fault):
    monkeypatch.setattr(module, name, broken)
    tally = play_lot(Plan(Setup("1v1", FIRST_CONTACT, 2), 1, RULE_IDS), range(3))
    assert fault in {one.kind for one in tally.faults}


def test_the_checks_catch_a_player_who_is_out_and_keeps_a_hand(monkeypatch):
    def eliminate_carelessly(game):
        game.players[game.turn].out = game.anyone_out = True
        pass_turn(game)

    pass_turn = turn._pass_turn
    monkeypatch.setattr(turn, "_pass_turn", eliminate_carelessly)
    tally = play_lot(Plan(Setup("2v2", FIRST_CONTACT, 1), 1, RULE_IDS), range(1))
    assert tally.faults[0].kind == "out_player_holds_cards"


def test_the_result_fits_its_schema_and_does_not_depend_on_jobs_or_checks():
    arguments = ("--games", "410", "--seed", "5", "--mode", "1v1")
    status, alone = simulate(*arguments)
    _, shared = simulate(*arguments, "--jobs", "2", "--check")
    schema = json.loads((bundled_folder("schemas") / "simulation.schema.json").read_bytes())
    jsonschema.validate(alone, schema)
    assert (status, alone["games"], sum(alone["wins"].values())) == (0, 410, 410)
    assert alone | {"seconds": 0} == shared | {"seconds": 0}


def test_a_violation_gives_exit_status_1_and_names_the_game(monkeypatch):
    monkeypatch.setattr(turn, "refill", lambda game, seat: None)
    status, result = simulate("--games", "2", "--check")
    assert (status, result["violations"]) == (1, 2)
    assert result["faults"][0] == {"game": 1, "text": "a hand was not refilled"}


def test_the_record_is_the_last_game_and_overwrites_nothing_unasked(tmp_path):
    path = tmp_path / "game.yaml"
    _, result = simulate("--games", "1", "--seed", "9", "--record", str(path))
    written = path.read_text()
    (outcome,) = rule_on(parse_table(written, builtin_library())).outcomes
    assert list(result["wins"].values())[outcome.position.winner] == 1
    assert simulate("--games", "2", "--record", str(path))[0] == 2
    assert path.read_text() == written


def test_too_few_cards_to_deal_is_refused():
    status, error = simulate("--sets", "first-contact-add-on")
    assert status == 2
    assert "takes 40 cards, and these sets have 24" in error


@pytest.mark.parametrize(
    ("arguments", "line"),
    [(["--mode", "1v1"], "South: "), (["--lang", "ru"], "Команда Восток–Запад: ")],
)
def test_the_text_names_each_sides_wins(arguments, line):
    assert line in CliRunner().invoke(main, ["simulate", "--games", "3", *arguments]).stdout


def test_a_game_that_the_rules_never_end_is_a_stalemate():
    """Nobody can lose life, and equal powers let each Scout stop all blocks."""
    seat = {"creatures": ["Knightmare", "2x Squirtoise Scout"], "hand": 0}
    table = table_from_data({"mode": "1v1", "north": seat, "south": seat}, builtin_library())
    with pytest.raises(StalemateError):
        play_out(Game(table), Random(0))


def test_a_designers_cards_are_dealt_without_being_asked_for(tmp_path):
    cards, game = tmp_path / "mine.yaml", tmp_path / "game.json"
    cards.write_text("- {name: Paper Moth, power: 2, copies: 4}")
    assert simulate("--games", "1", "--cards", str(cards), "--record", str(game))[0] == 0
    dealt = {key: value for key, value in json.loads(game.read_text()).items() if key != "moves"}
    assert json.dumps(dealt).count("Paper Moth") == 4


def test_an_interrupted_run_leaves_the_record_file_as_it_was(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(turn, "attack", interrupt)
    path = tmp_path / "game.yaml"
    path.write_text("precious")
    assert simulate("--record", str(path), "--force")[0] == 130
    assert path.read_text() == "precious"


def test_one_knightmare_is_enough_for_a_stalemate():
    """South's creatures all tie and cannot attack. Its one Action makes the Sneaky Mouse attack."""
    north = {"creatures": ["Hypnotic Mouse"], "hand": 0}
    south = {"creatures": ["Knightmare", "Romindesco", "2x Cake Trickster"], "hand": 0}
    table = table_from_data({"mode": "1v1", "north": north, "south": south}, builtin_library())
    with pytest.raises(StalemateError):
        play_out(Game(table), Random(0))
