import pytest

from cardsdb.base.language import CASES, fill
from referee.engine.table import CHANCE
from referee.notation.seats import player, team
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
