"""Files of the release b28125f still open, whole.

In `released`, that release saved the tables, and it accepts the card and question files.
"""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import referee
from cardsdb.cli import main as cardsdb
from referee.cli import main

FOLDER = Path(__file__).parent / "released"
CARDS = FOLDER / "cards.yaml"


def data_in(path):
    return yaml.safe_load(path.read_text("utf-8"))


def printed(program, *words):
    result = CliRunner().invoke(program, [str(word) for word in words])
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("name", ["table.yaml", "asked.json", "duel.json", "teams.yaml"])
def test_a_table_is_ruled_on_and_saved_again_with_nothing_lost(name, tmp_path):
    ruling = referee.rule(FOLDER / name)
    ruling.save(tmp_path / name)
    assert ruling.allowed
    assert data_in(tmp_path / name) == data_in(FOLDER / name)


@pytest.mark.parametrize(("name", "winner"), [("duel.json", "south"), ("teams.yaml", "east-west")])
def test_a_recorded_game_has_the_winner_that_it_had(name, winner):
    (outcome,) = referee.rule(FOLDER / name).to_json()["outcomes"]
    assert outcome["position"]["winner"] == winner


def test_a_card_file_keeps_its_facts():
    printed(cardsdb, "check", CARDS)
    found = {one["name"]: one for one in json.loads(printed(cardsdb, "export", "--cards", CARDS))}
    for written in data_in(CARDS)["cards"]:
        card = found[written["name"]]
        assert (card["set"], card["power"]) == ("Forest Folk", written["power"])
        assert card["keywords"] == written.get("keywords", [])
        assert card["kinds"] == [ability["kind"] for ability in written.get("abilities", [])]
        assert card["supported"] == (set(written.get("needs", ())) <= {"fast"})  # Fast has rules
    assert (found["Acorn Knight"]["copies"], found["Bog Drummer"]["copies"]) == (2, 1)


def test_its_cards_play_under_all_their_names():
    moves = ["north uses Sir Acorn", "south attacks with Gorillion", "север блокирует Дубыней"]
    table = {"mode": "1v1", "life": 2, "north": ["Рыцарь-жёлудь", "Bog Drummer"], "moves": moves}
    ruling = referee.rule({**table, "south": ["Gorillion"]}, cards=[CARDS])
    (outcome,) = ruling.to_json()["outcomes"]
    assert outcome["position"]["south"]["discard"] == ["Gorillion"]  # 10 against 9 + 2


def test_a_question_file_gets_its_answers():
    options = ["--sets", "first-contact", "--card", "Gorillion", "--card", "Bee Bear"]
    text = printed(main, "faq", *options, "--questions", FOLDER / "questions.yaml", "--format=json")
    entries = {entry["id"]: entry for entry in json.loads(text)["entries"]}
    assert entries["q-own-1"]["answer"].startswith("No")
    assert "11" in entries["q-shielded-gorillion"]["answer"]
