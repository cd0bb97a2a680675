import json
import os
import re
import shlex
import subprocess
import sys
from functools import cache
from pathlib import Path

import jsonschema
import pexpect
import pytest
from click.testing import CliRunner

from cardsdb.base.language import LANGUAGES
from cardsdb.library import builtin_library
from referee.cli import main
from referee.rulebook.book import questions, rules
from referee.rulebook.readings import READINGS

ROOT = Path(__file__).parents[3]
REFEREE = [sys.executable, "-c", "from referee.cli import main; main()"]
YETI = ("--card", "Lone Yeti", "--sets", "first-contact")
HANDOUT = ("--handout", "--sets", "first-contact")
HOSTILE = "<script>alert(1)</script> [x](y) `$z`"


def run(*arguments, lang="en"):
    return CliRunner().invoke(main, ["faq", "--lang", lang, *map(str, arguments)])


@cache
def data(*arguments, lang="en"):
    result = run("--format", "json", *arguments, lang=lang)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def entries(*arguments):
    return {entry["id"]: entry for entry in data(*arguments)["entries"]}


def ruled(*arguments, table=None):
    ruling = json.loads(CliRunner().invoke(main, [*arguments, "--format", "json"], table).stdout)
    assert ruling["status"] != "error", arguments
    ends = [outcome["position"] for outcome in ruling.get("outcomes", ())]
    return ruling["status"], ruling.get("illegal", {}).get("move"), ends


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_handouts_in_docs_are_current_and_short(lang):
    path = ROOT / "docs" / f"handout.{lang}.md"
    result = run(*HANDOUT, "-o", path, "--check", lang=lang)
    assert result.exit_code == 0, f"referee faq {' '.join(HANDOUT)} --lang {lang} -o {path}"
    assert len(path.read_text(encoding="utf-8").split()) <= 1200


def test_the_handout_has_the_reading_in_force_and_only_its_sets_cards():
    text = run(
        "--handout", "--sets", "first-contact-add-on", "--reading", "enemy-extremes=each"
    ).stdout
    assert "Can I Mindbug my partner's card? **Yes.**" in text
    assert "compared?** Each opponent's creatures are compared among themselves." in text
    assert ("**Hamster Lion.**" in text, "Deathweaver" in text) == (True, False)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_json_fits_its_schema_and_cites_only_rules_that_it_lists(lang):
    faq = data("--sets", "first-contact", lang=lang)
    for name, instances in (("faq", [faq]), ("table", [one["table"] for one in faq["entries"]])):
        schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_bytes())
        for instance in instances:
            jsonschema.Draft202012Validator(schema).validate(instance)
    listed = {rule["id"] for rule in faq["rules"]}
    assert all(one["rules"] and listed.issuperset(one["rules"]) for one in faq["entries"])
    assert len({one["id"] for one in faq["entries"]}) == len(faq["entries"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_reproduces_its_entrys_ruling(lang):
    for entry in data("--sets", "first-contact", lang=lang)["entries"]:
        program, *arguments = shlex.split(entry["command"])
        assert program == "referee"
        assert ruled(*arguments) == ruled("resolve", "-", table=json.dumps(entry["table"]))


def test_all_sets_give_every_card_and_every_open_question():
    faq, library = data(), builtin_library()
    cards = [one["cards"][0] for one in faq["entries"] if one["kind"] == "card"]
    raised = {other["question"] for one in faq["entries"] for other in one["other_readings"]}
    assert sorted(cards) == sorted(card.name for card in library if card.supported)
    assert [one["cards"] for one in faq["unsupported"]].count(["Kong"]) == 1
    assert raised == set(READINGS)
    for entry in faq["entries"]:
        stated = json.dumps(entry["table"])
        assert ruled(*shlex.split(entry["command"])[1:]) == ruled("resolve", "-", table=stated)


def test_players_read_no_ids_flags_or_jargon():
    ids = [re.escape(rule.id) for rule in rules()]
    jargon = re.compile(
        "|".join([*ids, r"--\w", "binds", "reaches the hand of", "Found in", "unknown"])
    )
    for entry in data()["entries"]:
        texts = [
            entry["title"],
            entry["answer"],
            *entry["details"],
            entry["verdict"],
            *entry["steps"],
        ]
        assert not jargon.search(" ".join(texts)), entry["id"]


def test_the_steps_mention_every_card_that_a_question_names():
    for entry in (one for one in data()["entries"] if one["id"].startswith("q-")):
        if entry["section"] == "open":  # the reason is the reading
            assert "Reading used here" in entry["steps"][-1], entry["id"]
        named = [name for name in entry["cards"] if name in entry["title"]]
        assert all(name in " ".join(entry["steps"]) for name in named), entry["id"]


def test_the_draw_comes_before_the_mindbug_in_the_steps():
    steps = " ".join(entries()["q-draw-before-mindbug"]["steps"])
    assert steps.index("North draws") < steps.index("East takes")


def test_one_set_keeps_to_its_cards_and_still_lists_the_other_open_questions():
    base = {card.name for card in builtin_library().sets[0].cards}
    assert {
        name for one in entries("--sets", "first-contact").values() for name in one["cards"]
    } == base
    text = run("--sets", "first-contact").stdout
    assert all(one.text("en") in text for asked in questions() for one in asked.readings.values())


def test_links_in_markdown_lead_somewhere():
    text = run(*YETI).stdout
    assert set() < set(re.findall(r"\]\(#(.+?)\)", text)) <= set(re.findall('<a id="(.+?)"', text))


def test_one_cause_is_one_entry():
    entry = entries("--sets", "first-contact")["pairs-stops-play"]
    with_play = [card.name for card in builtin_library().sets[0].cards if "play" in card.by_kind]
    assert entry["title"] == "Deathweaver: your opponents cannot use Play effects"
    assert [(one["subject"], one["relation"]) for one in entry["pairs"]] == [
        (name, "enemies") for name in with_play
    ]


def test_card_keeps_the_entries_about_it():
    found = entries(*YETI)
    assert {"q-yeti-power", "card-lone-yeti", "pairs-changes-power"} <= found.keys()
    assert all("Lone Yeti" in entry["cards"] for entry in found.values())


def test_a_card_that_is_only_a_prop_brings_in_no_entry():
    assert "q-next-player" not in entries("--card", "Gorillion", "--sets", "first-contact")


def test_a_search_prints_for_a_terminal_with_the_partners_case_beside_the_enemys():
    first, second, *_ = " ".join(run("--search", "deathweaver axolotl").stdout.split(" ")).split(
        "\n\n"
    )
    first = " ".join(first.split())
    assert first.startswith("Deathweaver: your opponents cannot use Play effects")
    assert "Axolotl Healer does not trigger" in first
    assert "the partner who has Deathweaver? North–South gains 2 life." in first
    assert second.startswith("I have Deathweaver.")


def test_an_interaction_is_shown_with_the_cards_that_were_asked_about():
    assert "Killer Bee" in data("--search", "deathweaver killer bee")["entries"][0]["verdict"]


def test_a_search_says_why_a_card_is_not_ruled_on():
    assert "rules for dice" in " ".join(run("--search", "Kong").stdout.split())
    assert data("--search", "Kong")["order"] == ["card-kong"]


def test_too_many_own_cards_are_refused_but_can_be_looked_up(tmp_path):
    path = tmp_path / "many.json"
    path.write_text(json.dumps([{"name": f"Blob {n}", "power": 1} for n in range(301)]))
    result = run("--cards", path)
    assert (result.exit_code, "limit of 300" in result.stderr) == (2, True)
    assert run("--cards", path, "--card", "Blob 7").exit_code == 0


def test_a_reading_changes_the_answer_and_the_card():
    found = entries(
        "--card", "Goblin Werewolf", "--sets", "first-contact", "--reading", "your-turn=team"
    )
    question = found["q-your-turn"]
    assert [question["answer"], question["other_readings"][0]["answer"]] == ["Power 8", "Power 2"]
    assert "not your partner's" not in found["card-goblin-werewolf"]["details"][0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--check"], "-o PATH"),
        (["--handout", "--format", "json"], "Markdown or HTML"),
        (["--handout", "--card", "Lone Yeti"], "neither --search nor --card"),
        (["--sets", "frist-contact"], "first-contact"),
        (["--card", "Lone Yetti"], "Lone Yeti"),
        (["--card", next(card.name for card in builtin_library() if not card.supported)], "rules"),
        (["--search", "xyzzy"], "No entry fits"),
        (["--reading", "your-turn=mine"], "your-turn=team"),
        (["--questions", "no-such-file.yaml"], "no-such-file.yaml"),
    ],
)
def test_bad_input_is_explained(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("name", "start"), [("a.md", "<!--"), ("a.html", "<!doc"), ("a.json", "{")]
)
def test_check_writes_nothing_and_an_faq_is_replaced(tmp_path, name, start):
    path = tmp_path / name
    assert (run(*YETI, "-o", path, "--check").exit_code, path.exists()) == (1, False)
    assert run(*YETI, "-o", path).exit_code == 0
    fresh = path.read_bytes()
    assert fresh.decode().startswith(start)
    path.write_bytes(fresh.replace(b"\n", b"\r\n"))
    assert run(*YETI, "-o", path, "--check").exit_code == 0
    path.write_bytes(fresh + b"x")
    assert (run(*YETI, "-o", path, "--check").exit_code, path.read_bytes()) == (1, fresh + b"x")
    assert (run(*YETI, "-o", path).exit_code, path.read_bytes()) == (0, fresh)


def test_another_file_is_replaced_only_with_force(tmp_path):
    path, notes = tmp_path / "notes.md", "My notes on referee faq.\n"
    path.write_text(notes)
    assert (run(*YETI, "-o", path).exit_code, path.read_text()) == (2, notes)
    assert run(*YETI, "-o", path, "--force").exit_code == 0
    assert "Lone Yeti" in path.read_text(encoding="utf-8")


def test_output_does_not_depend_on_the_hash_seed():
    command = [*REFEREE, "faq", "--sets", "first-contact", "--format", "json"]
    first, second = (
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, capture_output=True)
        for seed in "12"
    )
    assert (first.returncode, first.stderr, first.stdout) == (0, b"", second.stdout)


def test_a_long_run_shows_progress_on_a_terminal_and_can_be_interrupted(tmp_path):
    arguments = [*REFEREE[1:], "faq", "--lang", "en", "-o", str(tmp_path / "faq.md")]
    child = pexpect.spawn(REFEREE[0], arguments, env={**os.environ, "TERM": "xterm"}, timeout=120)
    child.expect("Working out the answers")
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, list(tmp_path.iterdir())) == (130, [])


@pytest.fixture
def own_files(tmp_path):
    name = "<script>Troll"
    ability = {"kind": "play", "do": [{"gain_life": {"amount": 3}}]}
    question = {"question": HOSTILE, "table": {"moves": [f"north plays {name}"]}}
    question["look"] = {"at": "life", "seat": "south"}
    cards, asked = tmp_path / "my cards.json", tmp_path / "questions.json"
    cards.write_text(json.dumps([{"name": name, "power": 2, "abilities": [ability]}]))
    asked.write_text(json.dumps({"format": 1, "questions": [question]}))
    return "--cards", str(cards), "--questions", str(asked), "--card", "Troll"


def test_own_cards_and_questions_get_entries_whose_commands_work_in_a_shell(own_files):
    found = entries(*own_files)
    assert found["q-own-1"]["answer"] == "6 life"
    assert {"card-scripttroll", "pairs-stops-play", "pairs-sets-off-play"} <= found.keys()
    command = found["card-scripttroll"]["command"].replace("referee", shlex.join(REFEREE), 1)
    done = subprocess.run(f"{command} --format json", shell=True, capture_output=True)
    assert json.loads(done.stdout)["outcomes"][0]["position"]["life"]["north-south"] == 6


def test_own_words_stay_text(own_files):
    page = run(*own_files, "--format", "html").stdout
    assert (page.count("<script>"), "&lt;script&gt;alert(1)" in page) == (1, True)
    prose = re.sub(r"(?ms)^```sh$.*?^```$", "", run(*own_files).stdout)
    assert r"&lt;script>alert(1)&lt;/script> \[x\](y) \`\$z\`" in prose
    assert "<script" not in prose
    for form in ("markdown", "html"):
        handout = run(*own_files[:4], "--handout", "--format", form).stdout
        assert ("<script" in handout, handout.count("&lt;script")) == (False, 2)


def test_the_question_file_in_the_manual_gives_the_answers_that_it_says(tmp_path):
    manual = (ROOT / "docs" / "faq.md").read_text(encoding="utf-8")
    path = tmp_path / "questions.yaml"
    path.write_text(re.search(r"(?s)```yaml\n(.*?)```", manual)[1], encoding="utf-8")
    found = entries("--questions", str(path), "--sets", "promo")
    answers = [entry["answer"] for entry in found.values() if entry["section"] == "other"]
    assert answers == ["No", "Power 11"]
