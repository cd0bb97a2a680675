import pytest

from cardsdb.base.language import CASES, fill
from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from referee.engine.table import CHANCE
from referee.explain.sentences.nouns import person
from referee.notation.command_line import statements_of
from referee.notation.seats import player, team
from referee.notation.statements import Statement, table_from_statements
from referee.notation.writer import table_data, table_yaml
from referee.ruling.judge import rule_on
from tests.referee.notation.tables import EAST, NORTH, read


def test_players_and_teams_are_told_by_name_or_else_by_seat():
    table = read("east: {name: Ann}")
    values = {"a": player(table, NORTH), "b": team(table, EAST), "c": player(table, CHANCE)}
    assert fill("{a}, {b}, {c}", "en", values) == "North, Ann–West, chance"
    assert fill("{a:gen}, {b:dat}, {c}", "ru", values) == "Севера, команде Ann–Запад, случай"
    assert team(read("mode: 1v1"), 1).noun("en").nom == "South"


@pytest.mark.parametrize(
    ("forms", "gender"),
    [
        ("Ольга Ольги Ольге Ольгу Ольгой Ольге", "f"),
        ("Мария Марии Марии Марию Марией Марии", "f"),
        ("Миша Миши Мише Мишу Мишей Мише", "m"),
        ("Павел Павла Павлу Павла Павлом Павле", "m"),
        ("Андрей Андрея Андрею Андрея Андреем Андрее", "m"),
        ("Отто Отто Отто Отто Отто Отто", "m"),
    ],
)
def test_russian_names_are_declined(forms, gender):
    noun = player(read(f"north: {{name: {forms.split()[0]}}}"), NORTH).noun("ru")
    assert ([noun.in_case(case) for case in CASES], noun.gender) == (forms.split(), gender)


MEN = """Алёша Алеша Гена Лёва Лёня Вова Вовка Димочка Серёга Серёженька Андрюша Илюша Ванечка Митя
Сеня Жора Кеша Яша Сева Фома Лука Савва Кузьма Никита Илья Лёха Тоха Валера Кирюша Игорь гоша"""
WOMEN = """Анна Лена Леночка Ленка Алёна Маша Даша Дана Вита Вера Кира Таня Соня Тоня Катюша Валя
Ника Мила Тома Рита Люба Любовь Нинель Айгуль Элен Ия"""


@pytest.mark.parametrize(("names", "word"), [(MEN, "должен"), (WOMEN, "должна")], ids=["m", "f"])
def test_the_gender_is_guessed_from_the_name(names, word):
    said = {name: must(read(f"north: {{name: {name}}}")) for name in names.split()}
    assert said == dict.fromkeys(names.split(), word)


def must(table):
    return fill("{x:должен|должна|должно|должны}", "ru", {"x": person(table, NORTH)})


@pytest.mark.parametrize(
    ("seat", "word", "dative"),
    [
        ("name: Саша, gender: f", "должна", "Саше"),
        ("имя: Валя, род: м", "должен", "Вале"),
        ("name: Ким, gender: female", "должна", "игроку Ким"),
        ("name: Ким", "должен", "Киму"),
        ("name: Ann, gender: F", "должна", "игроку Ann"),
        ("name: Анна Петрова", "должна", "игроку Анна Петрова"),
        ("gender: f", "должен", "Северу"),
    ],
)
def test_a_stated_gender_holds(seat, word, dative):
    table = read(f"north: {{{seat}}}")
    assert (must(table), person(table, NORTH).noun("ru").in_case("dat")) == (word, dative)


def test_a_gender_is_kept_where_it_was_stated_and_only_there():
    said = [Statement("name", "north=Саша, east=Оля"), Statement("gender", "Саша=ж")]
    table = table_from_statements(said, ["Саша plays Gorillion"], builtin_library())
    copies = [
        read(table_yaml(table)),
        table_from_statements(statements_of(table, "ru"), [], builtin_library()),
        *(outcome.position for outcome in rule_on(table).outcomes),
    ]
    for data in map(table_data, copies):
        assert (data["north"]["gender"], "gender" in data["east"]) == ("f", False)


def test_an_unknown_gender_is_refused_with_the_known_ones():
    with pytest.raises(BadInputError) as refusal:
        read("north: {name: Sam, gender: x}")
    assert "m or f" in refusal.value.problems[0].message.text("en")
