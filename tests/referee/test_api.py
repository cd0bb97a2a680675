import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

import referee
from cardsdb.library import builtin_library
from referee.cli import main
from referee.notation.writer import table_data
from referee.simulation.dealing import Setup, box_of, deal

ROOT = Path(__file__).parents[2]
HYDRA = ROOT / "examples" / "snail-hydra.yaml"
ATTACK = {"north": ["Snail Hydra"], "east": ["Gorillion", "Bee Bear"], "west": ["Luchataur"]}
COPIES = [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))]


def printed(*arguments):
    return CliRunner().invoke(main, ["resolve", str(HYDRA), *arguments]).output


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_ruling_is_what_the_command_prints(lang):
    ruling = referee.rule(HYDRA, lang=lang)
    assert ruling.to_json() == json.loads(printed("--format", "json", "--lang", lang))
    assert f"{ruling}\n" == printed("--lang", lang)
    assert ruling.to_markdown() == printed("--format", "markdown", "--lang", lang)
    assert referee.rule(HYDRA.read_text("utf-8"), lang=lang).to_text() == str(ruling)


@pytest.mark.parametrize("again", COPIES)
def test_a_copy_of_a_ruling_says_the_same(again):
    ruling = referee.ask("north plays Ferret Bomber", east="Gorillion", lang="ru")
    assert (again(ruling).to_json(), str(again(ruling))) == (ruling.to_json(), str(ruling))


@pytest.mark.parametrize("again", [*COPIES, referee.Game.copy])
def test_a_copy_of_a_game_goes_its_own_way(again):
    game = referee.Game(ATTACK, cards=ROOT / "docs" / "my-cards.yaml")
    game.push("north attacks with Snail Hydra")
    other = again(game)
    other.push("north chooses east")
    other.push("north chooses Luchataur")
    assert other.moves() == [
        "east blocks with Gorillion",
        "east blocks with Bee Bear",
        "east passes",
    ]
    assert game.moves() == ["north chooses east", "north chooses west"]
    assert [other.pop() for _ in range(3)][-1] == "north attacks with Snail Hydra"
    assert game.pop() == "north attacks with Snail Hydra"
    assert game.position() == other.position()


def test_a_refused_move_names_its_rule_and_changes_nothing():
    game = referee.Game({"north": ["Spider Owl"], "east": ["Gorillion"], "west": ["Spider Owl"]})
    game.push("north attacks with Spider Owl")
    before = game.position()
    with pytest.raises(referee.IllegalMove) as refusal:
        game.push("east blocks with Gorillion")
    assert pickle.loads(pickle.dumps(refusal.value)).rule == "keyword.sneaky"
    assert game.position() == before


def test_a_move_cannot_skip_a_compulsory_choice():
    game = referee.Game({**ATTACK, "moves": ["north attacks with Snail Hydra"]})
    with pytest.raises(referee.BadInput, match="north chooses east"):
        game.push("west blocks with Luchataur")


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_can_be_played_and_each_position_reads_back(seed):
    random = Random(seed)
    cards = box_of(builtin_library().sets[0].cards)
    game = referee.Game(table_data(deal(Setup("2v2", cards, 1), random)))
    while moves := game.moves():
        assert random.random() < 0.8 or referee.Game(game.position()).moves() == moves
        game.push(random.choice(moves))
    assert game.position()["winner"] is not None


def endless():
    table = {}
    table["north"] = table
    return table


@pytest.mark.parametrize(
    "call",
    [
        lambda: referee.rule({"east": ["Gorilion"]}),
        lambda: referee.rule("east: ["),
        lambda: referee.rule(ROOT / "no-such-file.yaml"),
        lambda: referee.rule(7),
        lambda: referee.rule(endless()),
        lambda: referee.rule({}, lang="xx"),
        lambda: referee.rule({}, readings={"your-turn": "never"}),
        lambda: referee.rule({}, cards="no-such-cards.yaml"),
        lambda: referee.ask("north plays Gorillion", eest="Bee Bear"),
        lambda: referee.Game({"life": -1}),
        lambda: referee.Game({}).push("north dances"),
        lambda: referee.Game({}).push(""),
    ],
)
def test_bad_input_is_one_error_with_a_readable_text(call):
    with pytest.raises(referee.BadInput) as error:
        call()
    assert "Problem(" not in str(error.value)
    assert str(error.value)[-1] in ".?"


def test_it_changes_no_setting_of_the_process():
    probe = """
import gc, locale, os, random, signal, sys
def settings():
    return (gc.isenabled(), gc.get_threshold(), gc.callbacks[:], sys.stdout, sys.stdout.encoding,
            sys.getrecursionlimit(), dict(os.environ), locale.setlocale(locale.LC_ALL),
            signal.getsignal(signal.SIGINT), random.getstate())
before = settings()
import referee
str(referee.ask("north plays Ferret Bomber", lang="ru")), referee.Game({}).moves()
print(settings() == before)
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "True\n"
