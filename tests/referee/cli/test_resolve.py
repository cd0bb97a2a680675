import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.language import LANGUAGES
from referee.cli import main
from referee.explain.views.json_view import json_line, ruling_data
from tests.referee.explain.told import all_rulings, ruled

SCHEMA = json.loads((bundled_folder("schemas") / "ruling.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)
EXAMPLES = sorted(bundled_folder("examples").glob("*.yaml"))
FINE = "moves: [north plays Gorillion]"
REFUSED = "north: [Gorillion]\nmoves: [north passes]"
BAD = "north: [Gorillion]\neast: [Gorilion]"
ENDLESS_CARD = """
set: Loops
id: loops
cards:
  - {name: Echo, power: 1, abilities: [{kind: play, do: [{copy_play_effect: {creatures: this}}]}]}
"""
OPEN = "south: [Goblin Werewolf]\nreadings: {your-turn: player}"


@pytest.fixture
def resolve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(tables, *options):
        files = [f"{number}.yaml" for number in range(len(tables))]
        for file, table in zip(files, tables, strict=True):
            (tmp_path / file).write_text(table, "utf-8")
        arguments = ["resolve", *files, "--lang", "en", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def as_json(resolve):
    def run(tables, *options):
        result = resolve(tables, "--format", "json", *options)
        rulings = [json.loads(line) for line in result.stdout.splitlines()]
        for ruling in rulings:
            VALIDATOR.validate(ruling)
        return rulings, result.exit_code

    return run


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_examples_fit_the_schema(as_json, lang):
    rulings, _ = as_json([path.read_text("utf-8") for path in EXAMPLES], "--lang", lang)
    assert len(rulings) == len(EXAMPLES)
    assert "error" not in {ruling["status"] for ruling in rulings}


def test_rulings_of_every_shape_fit_the_schema():
    """One ruling for each set of fields that occurs, since validation is slow."""
    shapes = {}
    for ruling in (*all_rulings(), ruled("north: {name: Ann}")):
        data = ruling_data(ruling, "en")
        line = json_line(data)
        fields = ("illegal", "needs", "moves", "boost", "side", "aside", "reading", "name", "east")
        shapes.setdefault(tuple(f'"{field}":' in line for field in fields), data)
    assert all(map(any, zip(*shapes, strict=True)))
    for data in shapes.values():
        VALIDATOR.validate(data)


@pytest.mark.parametrize(
    "damage", [{"status": "illegal"}, {"status": "error"}, {"outcomes": []}, {"verdict": "yes"}]
)
def test_the_schema_is_strict(as_json, damage):
    Draft202012Validator.check_schema(SCHEMA)
    (ruling,), _ = as_json([FINE])
    assert not VALIDATOR.is_valid(ruling | damage)


@pytest.mark.parametrize(
    ("tables", "statuses", "exit_status"),
    [
        ([FINE], ["ok"], 0),
        ([REFUSED, FINE], ["illegal", "ok"], 1),
        ([FINE, BAD, REFUSED], ["ok", "error", "illegal"], 2),
    ],
)
def test_one_line_for_each_file_and_the_worst_status(as_json, tables, statuses, exit_status):
    rulings, status = as_json(tables)
    assert [ruling["status"] for ruling in rulings] == statuses
    assert [ruling["file"] for ruling in rulings] == [f"{n}.yaml" for n in range(len(tables))]
    assert status == exit_status


def test_a_refusal_keeps_the_board_and_says_what_is_allowed(as_json):
    (ruling,), _ = as_json([REFUSED])
    assert (ruling["illegal"]["move"], ruling["illegal"]["rule"]) == (1, "base.action")
    assert ruling["illegal"]["instead"] == ["north attacks with Gorillion", "north plays unknown"]
    assert ruling["board"]["north"][0]["power"] == 10


def test_an_error_has_its_place(as_json):
    (ruling,), _ = as_json([BAD])
    (error,) = ruling["errors"]
    assert (error["file"], error["line"], error["column"]) == ("0.yaml", 2, 8)
    assert "Gorillion" in error["text"]


def test_an_error_found_while_ruling_names_its_file(resolve, tmp_path):
    (tmp_path / "cards.yaml").write_text(ENDLESS_CARD, "utf-8")
    result = resolve([FINE, "moves: [north plays Echo]"], "--cards", "cards.yaml")
    assert result.exit_code == 2
    assert result.stderr.startswith("1.yaml: ")


@pytest.mark.parametrize("option", [("--cards", "missing.yaml"), ("--reading", "your-turn")])
def test_a_bad_option_still_gives_one_line_for_each_file(as_json, option):
    rulings, status = as_json([FINE, FINE], *option)
    assert [(one["file"], one["status"]) for one in rulings] == [
        ("0.yaml", "error"),
        ("1.yaml", "error"),
    ]
    assert status == 2


def test_a_reading_overrides_the_file_and_the_other_is_shown(as_json):
    (ruling,), _ = as_json([OPEN], "--reading", "your-turn=team")
    other = ruling["other_readings"]["your-turn"]
    assert ruling["depends_on"] == ["your-turn"]
    assert ruling["board"]["south"][0]["power"] == 8
    assert (other["reading"], other["board"]["south"][0]["power"]) == ("player", 2)


@pytest.mark.parametrize(
    ("readings", "advice"),
    [
        (["your-trun=team"], "Did you mean your-turn?"),
        (["your-turn=tem"], "Did you mean your-turn=team?"),
        (["your-turn"], "your-turn=player or your-turn=team"),
        (["x=y"], "enemy-extremes"),
        (["your-turn=team", "your-turn=player"], "the other reading"),
    ],
)
def test_a_bad_reading_gets_advice(resolve, readings, advice):
    result = resolve([FINE], *(f"--reading={reading}" for reading in readings))
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def test_only_sentences_follow_the_language(as_json):
    (ruling,), _ = as_json(["moves: [north plays Brain Fly]"], "--lang", "ru")
    assert ruling["outcomes"][0]["steps"][0]["text"] == "Север разыгрывает Мозгита."
    assert ruling["outcomes"][0]["position"]["north"]["creatures"] == ["Brain Fly"]
    assert ruling["actions"] == ["north plays unknown"]


def test_a_cause_inside_an_event_is_a_step_too(as_json):
    table = """{north: [Killer Bee, Elephantopus], east: [Brain Fly],
                moves: [north attacks with Killer Bee, north hunts Brain Fly]}"""
    (ruling,), _ = as_json([table])
    rules = [step["rule"] for step in ruling["outcomes"][0]["steps"]]
    assert rules[rules.index("keyword.hunter") + 1] == "2v2.opponent-ongoing"


def test_nothing_in_a_line_breaks_it():
    data = {"file": "a\u2028b\x85c\nd\x1b\x9b"}
    assert json_line(data).isprintable()
    assert json.loads(json_line(data)) == data


@pytest.mark.parametrize("output_format", ["text", "markdown"])
def test_several_files_are_told_apart(resolve, output_format):
    result = resolve([FINE, REFUSED], "--format", output_format)
    assert result.exit_code == 1
    told = " ".join(result.stdout.split())
    assert told.index("0.yaml") < told.index("1.yaml") < told.index("North cannot pass")


def test_json_from_standard_input():
    command = [sys.executable, "-c", "from referee.cli import main; main()"]
    command += ["resolve", "-", "--format", "json"]
    run = subprocess.run(command, input=FINE, capture_output=True, encoding="utf-8")
    assert json.loads(run.stdout)["file"] == "-"
