import json
import shlex

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.notation.command_line import ask_command
from tests.referee.notation.tables import read

KANGA = (
    '"north plays Kangasaurus Rex" -E "Spider Owl, Gorillion" -S "Tiger Squirrel" -W "Brain Fly"'
)


def run(line, **settings):
    return CliRunner().invoke(main, shlex.split(line), prog_name="referee", **settings)


def ruling(line):
    data = json.loads(run(f"{line} --format json").stdout)
    data.pop("file", None)
    return data


def test_kangasaurus_defeats_small_enemies_and_spares_the_partner():
    (outcome,) = ruling(f"ask {KANGA}")["outcomes"]
    position = outcome["position"]
    assert position["east"]["discard"] == ["Spider Owl"]
    assert position["west"]["discard"] == ["Brain Fly"]
    assert position["south"]["creatures"] == ["Tiger Squirrel"]


@pytest.mark.parametrize(
    "line",
    [
        "I play kanga -e spider owl, gorillion -S tiger squirrel --west brain fly",
        "-E 'Spider Owl' Gorillion -S 'tiger squirrel' -W brain fly north plays kangasaurus",
        "-E spider owl -E gorillion -S tiger squirrel -W Мозгит 'север играет кенгузавра'",
    ],
)
def test_sloppy_typing_gives_the_same_ruling(line):
    assert ruling(f"ask {line}") == ruling(f"ask {KANGA}")


@pytest.mark.parametrize(
    "line",
    [
        KANGA,
        "'I attack with hydra' -E yeti -W '2x luchataur' --me south -S hydra --life east=1",
        "'Anna plays Ferret Bomber' --name east=Anna --hand south=yeti --mindbugs 1 --out north",
        "-N 'Goblin Werewolf' --turn south --reading your-turn=team",
        "'north attacks with Gorillion' -N none",
    ],
)
def test_ask_its_saved_file_and_the_command_for_that_file_agree(line, tmp_path):
    file = tmp_path / "table.yaml"
    asked = ruling(f"ask {line} --save {file}")
    assert asked["status"] != "error"
    assert ruling(f"resolve {file}") == asked
    assert ruling(ask_command(read(file.read_text("utf-8"))).removeprefix("referee")) == asked


def test_an_attacker_and_a_blocker_are_assumed_and_the_ruling_says_so():
    line = "ask 'I attack with Elephantopus, left blocks with Spider Owl'"
    assert run(line).exit_code == 1
    data = ruling(line)
    assert data["illegal"]["move"] == 2
    assert "Spider Owl" in " ".join(data["assumptions"])


def test_saving_overwrites_only_when_forced(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("mine")
    assert run(f"ask {KANGA} --save {file}").exit_code == 2
    assert file.read_text() == "mine"
    assert run(f"ask {KANGA} --save {file} --force").exit_code == 0
    assert "Kangasaurus Rex" in file.read_text()


def test_bad_input_names_the_option_in_text_and_in_json():
    result = run("ask 'north plays kanga' -W Gorilion")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("-W: ")
    assert ruling("ask -W Gorilion")["errors"][0]["text"].startswith("-W: ")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_with_nothing_it_shows_examples_that_work(lang):
    lines = [line.strip() for line in run(f"ask --lang {lang}").stdout.splitlines()]
    examples = [line.removeprefix("referee") for line in lines if line.startswith("referee ask")]
    assert [run(example).exit_code for example in examples] == [0, 0, 0, 1, 0]
    assert all(example.isascii() == (lang == "en") for example in examples)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("-E Goril", "Gorillion"),
        ('-E "Spider Owl, kanga', "Spider Owl, Kangasaurus Rex"),
        ('--hand "east=Lone Y', "east=Lone Yeti"),
        ("--hand ea", "east="),
        ("--out w", "west"),
        ('"nor', "north"),
        ('"north att', "north attacks with"),
        ('"north attacks with yeti', "north attacks with Lone Yeti"),
        ("\"I play kanga; I choose east's Goril", "I play kanga; I choose east's Gorillion"),
        ('"north attacks with yeti, east bl', "north attacks with yeti, east blocks with"),
        ('"I play yeti, ea', "I play yeti, east"),
        ('"I play yeti and then left mi', "I play yeti and then left mindbugs"),
        ('"I choose yeti, Goril', "I choose yeti, Gorillion"),
        ("\"I choose yeti, east's Goril", "I choose yeti, east's Gorillion"),
        ('"I choose yeti, east bl', "I choose yeti, east blocks with"),
        ('"я атакую йети, восток бл', "я атакую йети, восток блокирует"),
        ('"север атакует Слом', "север атакует Сломиногом"),
    ],
)
def test_the_shell_is_offered_completions(typed, offered):
    place = len(shlex.split(typed + '"' * (typed.count('"') % 2))) + 1
    env = {
        "_REFEREE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"referee ask {typed}",
        "COMP_CWORD": str(place),
    }
    assert run("", env=env).stdout.splitlines() == [f"plain,{offered}"]


def test_twice_is_two_attacks():
    (outcome,) = ruling('ask "north attacks with Luchataur twice"')["outcomes"]
    assert outcome["position"]["life"]["east-west"] == 1


def test_a_name_without_its_article_is_that_name():
    assert ruling("ask -N lurker")["board"]["north"][0]["card"] == "The Lurker"


def test_a_partners_block_is_refused_with_the_blocks_that_are_allowed():
    illegal = ruling('ask "I attack with Bee Bear" "south blocks with Gorillion" -W Luchataur')[
        "illegal"
    ]
    assert illegal["instead"] == ["west blocks with Luchataur", "west passes"]


def test_the_verdict_names_both_opponents_who_discard():
    moves = '"west attacks with Gorillion" "north blocks with Rockyphant"'
    verdict = run(f'ask {moves} -N "Rockyphant (exhausted)"').stdout.split("\n\n")[0]
    assert "East discards a card. West discards a card." in " ".join(verdict.split())


def test_a_creature_outside_two_groups_is_still_one_creature():
    assert "×2" not in run('ask "I play Quadranut" -E Gorillion -S "Brain Fly"').stdout


def test_the_verdict_is_about_a_stated_second_attack():
    line = 'ask "north attacks with Lone Yeti" "east blocks with Spider Owl" "north attacks again"'
    verdict = " ".join(run(line).stdout.split("\n\n")[0].split())
    assert "Frenzy allows Lone Yeti's second attack. Nobody can block, so" in verdict


def test_the_floor_of_power_is_stated():
    board = ruling('ask -N "Chameleon Sniper" --discard "north=Cursed Gorillion"')["board"]
    assert "never falls below 1" in board["north"][0]["because"][-1]["text"]
