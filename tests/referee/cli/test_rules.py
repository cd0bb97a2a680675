import json

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.language import LANGUAGES
from referee.cli.rules import rules
from referee.questions.search import entries


def run(*args, lang="en", columns=80):
    return CliRunner().invoke(rules, [*args, "--lang", lang], env={"COLUMNS": str(columns)})


def said(*args, **settings):
    return " ".join(run(*args, **settings).output.split())


def found(*words):
    data = json.loads(run(*words, "--format", "json").stdout)
    return [entry["id"] for entry in data["rules"] + data["questions"]]


def test_a_sheet_rule_shows_its_source_our_inference_and_that_it_is_not_final():
    text = said("2v2.elimination")
    for part in (
        "§3",
        "Authority: 2v2 draft",
        "Our inference, not official: The test",
        "not final",
    ):
        assert part in text


def test_a_base_rule_has_no_notice_about_the_sheet():
    assert "not final" not in said("base.fight")


def test_the_teammate_rule_says_that_we_have_not_seen_its_rulebook():
    assert "not seen the Tag Team rulebook" in said("team.teammate")


def test_an_open_question_shows_both_readings_and_how_to_switch():
    text = said("your-turn")
    for part in ("player (default): Only", "team: Both", "--reading your-turn=team"):
        assert part in text


def test_an_id_finds_that_entry_alone_in_any_case():
    assert found("Keyword.Hunter") == ["keyword.hunter"]


@pytest.mark.parametrize("word", ["sneaky", "SNEAKY", "скрытный", "скрытные"])
def test_a_word_finds_the_rule_about_it_and_then_those_that_mention_it(word):
    assert found(word) == ["keyword.sneaky", "keyword.hunter"]


@pytest.mark.parametrize(
    ("word", "rule"),
    [("frensy", "keyword.frenzy"), ("venom", "keyword.poisonous"), ("ядом", "keyword.poisonous")],
)
def test_a_slip_a_synonym_or_another_form_finds_the_rule(word, rule):
    assert found(word)[0] == rule


def test_all_the_words_must_match():
    assert found("block", "first", "partner") == ["2v2.block-order"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_list_and_every_entry_fit_a_narrow_terminal(lang):
    listing = run(lang=lang, columns=50).output
    assert max(map(len, listing.splitlines())) <= 50
    for entry in entries():
        assert f"  {entry.id} " in listing
        result = run(entry.id, lang=lang, columns=50)
        assert result.exit_code == 0
        assert max(map(len, result.output.splitlines())) <= 50


@pytest.mark.parametrize("lang", LANGUAGES)
def test_json_fits_its_schema(lang):
    schema = json.loads((bundled_folder("schemas") / "rules.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    data = json.loads(run("--format", "json", lang=lang).stdout)
    assert all(data.values())
    Draft202012Validator(schema).validate(data)


def test_json_keeps_ids_english_and_translates_the_wording():
    data = json.loads(run("2v2.win", "--format", "json", lang="ru").stdout)
    (rule,) = data["rules"]
    assert (rule["authority"], rule["title"], rule["inference"]) == ("draft", "Победа", None)
    assert "не окончательные" in data["notices"][0]


@pytest.mark.parametrize(
    ("query", "advice"),
    [("zebra", "lists them all"), ("?", "lists them")],
)
def test_no_match_is_bad_input(query, advice):
    result = run(query)
    assert (result.exit_code, result.stdout) == (2, "")
    assert advice in result.stderr


def test_the_words_that_make_a_question_do_not_sway_the_search():
    assert found("can", "my", "partner", "block")[0] == "2v2.block-order"
