import json

import pytest
from click.testing import CliRunner

from cardsdb.cli import main
from cardsdb.cli.show import complete_card_name


def run(*arguments, lang="en", columns=80):
    runner = CliRunner(env={"COLUMNS": str(columns)})
    return runner.invoke(main, [*arguments, "--lang", lang], catch_exceptions=False)


def prose(*arguments, **settings):
    return " ".join(run(*arguments, **settings).stdout.split())


def names(*arguments):
    return [card["name"] for card in json.loads(run(*arguments, "--format", "json").stdout)]


def test_show_tells_whom_the_card_reaches_with_the_rule():
    text = prose("show", "kanga")
    assert "both opponents. Your partner's are left out. [2v2.enemy]" in text
    assert "not final" in text


@pytest.mark.parametrize(
    ("lang", "mark"), [("en", "own translation"), ("ru", "собственный перевод")]
)
def test_show_marks_only_our_own_translations(lang, mark):
    assert mark in prose("show", "gorillion", lang=lang)
    assert mark not in prose("show", "snail", "hydra", lang=lang)


def test_show_names_the_missing_rule_and_guesses_nothing():
    text = prose("show", "Boomberry")
    assert "no rules text for Octonite" in text
    assert "In 2v2" not in text


def test_an_ambiguous_name_lists_the_candidates():
    result = run("show", "snail")
    assert result.exit_code == 2
    assert "Snail Thrower" in result.stderr


def test_completion_offers_names_in_both_languages():
    assert complete_card_name(None, None, "snail") == ["Snail Hydra", "Snail Thrower"]
    assert complete_card_name(None, None, "гидри") == ["Гидритка"]
    assert complete_card_name(None, None, "yeti") == ["Lone Yeti"]


def test_list_filters():
    options = ("--set", "first-contact", "--kind", "destroy", "--keyword", "frenzy")
    assert names("list", *options) == ["Explosive Toad"]
    assert len(names("list", "--set", "first-contact", "--set", "first-contact-add-on")) == 44
    assert len(names("list", "--unsupported")) == 37
    assert run("list", "--set", "nowhere").exit_code == 2


def test_search_takes_negations_and_phrases_as_a_shell_passes_them():
    query = ("-keyword:hunter", "text:discard pile", "set:first-contact")
    assert names("search", *query) == ["Giraffodile", "Grave Robber"]
    assert names("search", "set:first-contact yeti") == ["Lone Yeti"]
    assert run("search", "yeti", "--fromat").exit_code == 2
    assert "Usage" in run("search", "-h").stdout


def test_stats_counts_each_face_once():
    text = prose("stats", "--set", "first-contact")
    assert "Sneaky 4 ████ " in text
    assert "Defeated 3 ███ " in text


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("arguments", [["list"], ["stats"], ["show", "Hydrita"]])
def test_output_fits_a_narrow_terminal(arguments, lang):
    assert max(map(len, run(*arguments, lang=lang, columns=50).stdout.splitlines())) <= 50


@pytest.mark.parametrize("arguments", [["list"], ["show", "moth"], ["search", "moth"], ["export"]])
def test_a_users_own_cards_are_looked_up_like_ours(tmp_path, arguments):
    path = tmp_path / "mine.yaml"
    path.write_text("cards: [{name: Paper Moth, power: 2}]")
    assert "Paper Moth" in run(*arguments, "--cards", str(path)).stdout


def test_a_listed_name_is_not_markup(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text('cards: [{name: "[red]Moth :bug:", power: 2}]')
    assert "[red]Moth :bug: 2" in prose("search", "moth", "--cards", str(path))


def test_a_format_is_named_in_any_case():
    assert json.loads(run("search", "yeti", "--format", "JSON").stdout)[0]["name"] == "Lone Yeti"


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["search", "keyword:sneeky"], "Did you mean sneaky?"),
        (["search", "keywrod:sneaky"], "Did you mean keyword?"),
        (["list", "--set", "frist-contact"], "Did you mean first-contact?"),
        (["list", "--keyword", "скрытый", "--lang", "ru"], "Может быть, sneaky?"),
        (["show", "Zzyzx"], "--cards FILE"),
    ],
)
def test_an_unknown_word_gets_advice(arguments, advice):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 2
    assert advice in result.stderr
