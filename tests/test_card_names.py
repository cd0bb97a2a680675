"""French and German names, the choice of names, and a user's names over ours."""

import csv
import io
import json

import pytest
from click.testing import CliRunner

from cardsdb.base.problems import BadInputError
from cardsdb.cli import main as cardsdb
from cardsdb.library import builtin_library, foreign_names
from cardsdb.lookup import candidates
from cardsdb.names import name_key
from cardsdb.text.renaming import with_chosen_names
from cardsdb.user_cards import load_library
from referee.cli import main as referee
from referee.web.collection import collection_of
from referee.web.reference import reference_data

LIBRARY = builtin_library()
FIGHT = ("north attacks with Gorillöwe", "east blocks with Oursabeille")


def said(program, *args):
    result = CliRunner().invoke(program, args)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.yaml"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


def test_every_foreign_name_finds_its_card_and_is_no_part_of_another_english_one():
    names = [(name, card) for card in LIBRARY for name in foreign_names(card)]
    assert len(names) > 100
    for name, card in names:
        assert LIBRARY.get(name) is card
        holding = {other for other in LIBRARY if name_key(name) in name_key(other.name)}
        assert card in holding or not holding


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("yeti solitaire", ["Lone Yeti"]),
        ("ARACHNHIBOU", ["Spider Owl"]),
        ("pachyp", ["Elephantopus"]),
        ("rhino", ["Rhino Turtle"]),
        ("mine", []),
    ],
)
def test_a_foreign_name_is_understood_but_not_a_short_part_of_one(typed, found):
    assert [card.name for card in candidates(LIBRARY, typed)] == found


def test_a_users_card_may_have_a_name_that_is_german_for_ours(file):
    cards = file("[{name: Haihund, power: 1}, {name: Imp, ru: Knallfrosch, power: 2}]")
    for names in ([], ["de"]):
        library = load_library([cards], names)
        assert [library.get(name).power for name in ("Haihund", "Knallfrosch")] == [1, 2]


def test_a_search_by_name_takes_foreign_names_only_when_ours_find_nothing():
    def found(word):
        return [card["name"] for card in json.loads(said(cardsdb, "search", word, "--format=json"))]

    assert found("schnecken") == ["Snail Hydra", "Snail Thrower"]
    assert "Rhino Turtle" not in found("horn")  # Panzernashorn


@pytest.mark.parametrize(
    ("options", "shown", "hidden"),
    [
        (["--names", "fr"], "Oursabeille", "Bee Bear"),
        (["--names", "DE", "--lang", "ru"], "Brummbär", "Пчеломедвед"),
        (["--names", "en", "--lang", "ru"], "Bee Bear", "Пчеломедвед"),
        (["--names", "ru"], "Пчеломедведь", "Bee Bear"),
    ],
)
def test_names_are_chosen_apart_from_the_language(options, shown, hidden):
    text = said(referee, "ask", *FIGHT, *options)
    assert shown in text
    assert hidden not in text


def test_a_card_without_the_chosen_name_keeps_its_usual_one():
    card = load_library([], ["de"]).get("Sawn")
    assert [card.noun(lang) for lang in ("en", "ru")] == [
        LIBRARY.get("Sawn").noun(lang) for lang in ("en", "ru")
    ]


def test_json_and_saved_tables_stay_english(tmp_path):
    saved = tmp_path / "table.yaml"
    args = ("ask", FIGHT[0], "-E", "Brummbär", "--format", "json")
    ours, chosen = (
        json.loads(said(referee, *args, *more))
        for more in ((), ("--names", "de", "--save", str(saved)))
    )
    assert chosen["actions"] == ours["actions"]
    for key in ("position", "choices"):
        assert [one[key] for one in chosen["outcomes"]] == [one[key] for one in ours["outcomes"]]
    assert "north attacks with Gorillion" in saved.read_text("utf-8")


def test_a_changed_name_has_none_of_the_old_forms_and_the_others_are_untouched(file):
    names = file("language: ru\nnames: {Пчеломедведь: Медвепчела, Brain Fly: Мозгит}")
    library = load_library([], [names])
    bear = library.get("Медвепчела").noun("ru")
    assert (bear.in_case("ins"), bear.gender) == ("Медвепчелой", "f")
    assert library.get("Пчеломедведем").name == "Bee Bear"
    for name in ("Brain Fly", "Gorillion"):
        assert library.get(name).noun("ru") == LIBRARY.get(name).noun("ru")
    assert "Пчеломедвед" not in said(referee, "ask", *FIGHT, "--names", names, "--lang", "ru")
    assert "Bee Bear" in said(referee, "ask", *FIGHT, "--names", names)
    assert LIBRARY.get("Bee Bear").noun("ru").nom == "Пчеломедведь"


def test_a_name_that_moves_to_another_card_takes_none_of_its_old_meaning_along(file):
    library = load_library([], [file("language: RU\nnames: {Gorillion: Мозгит, Brain Fly: Муха}")])
    assert library.get("Мозгит").name == "Gorillion"
    assert library.get("Мозгитом").name == "Gorillion"


def test_the_later_file_wins_and_a_new_language_is_shown(file):
    first, second = (
        file(f"language: es\nnames: {{Bee Bear: {one}}}") for one in ("Oso", "Abejoso")
    )
    assert said(cardsdb, "show", "oso", "--names", first, "--names", second).startswith("Abejoso,")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Gorillion: Лев", "lacks `language`"),
        ("[{name: Imp, power: 1}]", "must be a mapping"),
        ("language: Russian\nnames: {Gorillion: Лев}", "no language code"),
        ("language: fr\nnames: {Gorillion: Oursabeille}", "already finds another card"),
    ],
)
def test_a_faulty_file_is_refused_at_its_line(file, text, cause):
    with pytest.raises(BadInputError) as refusal:
        load_library([], [file(text)])
    assert any(cause in one.message.text("en") and one.line for one in refusal.value.problems)


def test_an_unknown_language_is_told_the_known_ones():
    result = CliRunner().invoke(cardsdb, ["list", "--names", "es"])
    assert (result.exit_code, "de, en, fr or ru" in result.stderr) == (2, True)


def test_exports_carry_the_names_with_their_authority(file):
    names = ("--names", file("language: ru\nnames: {Bee Bear: =Пчела}"))
    rows = csv.DictReader(
        io.StringIO(CliRunner().invoke(cardsdb, ["export", "--format=csv", *names]).stdout)
    )
    bear = next(row for row in rows if row["name"] == "Bee Bear")
    keys = ("name_fr", "authority_fr", "name_ru", "authority_ru")
    assert [bear[key] for key in keys] == ["Oursabeille", "reported", "'=Пчела", "user"]
    page = said(cardsdb, "export", "--format=markdown", "--names=fr")
    assert "| Oursabeille‡ (Bee Bear) |" in page
    assert page.endswith("‡ A reported name; no printed card was seen.")


def test_the_faq_says_when_its_names_are_only_reported():
    pages = [said(referee, "faq", "--card", "Brummbär", *more) for more in ((), ("--names", "fr"))]
    assert ["reported by fans" in page for page in pages] == [False, True]


def test_the_regular_cases_of_a_new_name_are_understood(file):
    library = load_library(
        [], [file("language: ru\nnames: {Bee Bear: Пчела-мишка, Sawn: Пила воды}")]
    )
    assert library.get("Пчелой-мишкой").name == "Bee Bear"
    assert library.get("Пилу воды").name == "Sawn"


def test_our_own_prose_takes_the_chosen_names_in_the_same_case(file):
    cases = "[Обезьяны, Обезьяне, Обезьяну, Обезьяной, Обезьяне]"
    names = file(f"language: ru\nnames: {{Gorillion: {{name: Обезьяна, cases: {cases}}}}}")
    russian, german = load_library([], [names]), load_library([], ["de"])
    assert with_chosen_names("Гориллион с Гориллионом", "ru", russian) == "Обезьяна с Обезьяной"
    text = "Gorillion's turn, Cursed Gorillion"
    assert with_chosen_names(text, "en", german) == "Gorillöwe's turn, Cursed Gorillion"
    assert "Гориллион" not in said(
        referee, "faq", "--card=Gorillion", "--names", names, "--lang=ru"
    ).replace("Проклятый Гориллион", "")


def test_a_new_name_whose_cases_are_unsure_stays_in_the_nominative(file):
    for name in ("Гориллев", "Косматая", "Царь зверей"):
        library = load_library([], [file(f"language: ru\nnames: {{Gorillion: {name}}}")])
        assert library.get(name).noun("ru").in_case("ins") == name


@pytest.mark.parametrize(
    ("question", "cards"),
    [
        ("can Hirnfliege block Oursabeille?", ["Brain Fly", "Bee Bear"]),
        ("can Le rôdeur block Reptireur d'élite?", ["The Lurker", "Chameleon Sniper"]),
        ("can Dr. Orange U. Tan block Brummbaer?", ["Dr. Orange U. Tan", "Bee Bear"]),
        ("может ли Мозгит заблокировать Пчеломедведя?", ["Brain Fly", "Bee Bear"]),
    ],
)
def test_a_question_may_use_any_name_whichever_are_shown(question, cards):
    result = CliRunner().invoke(referee, ["ask", question, "--names=de", "--format=json"])
    answer = json.loads(result.stdout)["answer"]
    assert (sorted(answer["cards"]), answer["value"]) == (sorted(cards), False)


def test_the_table_takes_any_name_and_shows_only_the_chosen_ones():
    typed = "east: Oursabeille\nhelp\nquit\nquit\n"
    text = CliRunner().invoke(referee, ["table", "--names=de"], input=typed).stdout
    assert "Brummbär (8)" in text
    assert "Gorillöwe" in text
    assert "Gorillion" not in text


def test_the_page_shows_the_chosen_names_and_finds_a_card_by_any():
    data = reference_data(collection_of(load_library([], ["de"]), ["tag-team"]), "en")
    bear = next(card for card in data["cards"] if card["name"] == "Bee Bear")
    assert (bear["label"], "Oursabeille" in bear["names"]) == ("Brummbär", True)
    prose = str([*data["words"].values(), *(example["text"] for example in data["examples"])])
    assert ("Elefantopus" in prose, "Elephantopus" in prose) == (True, False)
