import pytest
import yaml
from click.testing import CliRunner

from cardsdb.cli import main


@pytest.fixture
def written(differ, tmp_path):
    def names_file(content, language="ru", name="list.csv"):
        path = tmp_path / "names.yaml"
        differ.report(content, "--write-names", language, "-o", str(path), name=name)
        assert CliRunner().invoke(main, ["check", str(path)]).exit_code == 0
        return path.read_text("utf-8")

    return names_file


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Название,Name\nГориллев,Gorillion\nМозгит,Brain Fly", "list.csv"),
        ("English,Russian\nGorillion,Гориллев\nBrain Fly,МОЗГИТ", "list.csv"),
        ("Название,Картинка\nГориллев,gorillion.png\nМозгит,", "list.csv"),
        ("Название\nГориллев (Gorillion)\nBrain Fly", "list.csv"),
        ("Gorillion: Гориллев\nBrain Fly: Мозгит", "list.yaml"),
        ("gorillion: {name: Гориллев}\nbrain_fly: {name: Мозгит}", "list.yaml"),
        ("- name: {en: Gorillion, ru: Гориллев}", "list.yaml"),
        ("name,name_de,name_ru\nGorillion,Affe,Гориллев\nShark Dog,Hai,Акулопес", "list.csv"),
        ("- {name: Gorillion, names: {de: {name: Affe}, ru: {name: Гориллев}}}", "list.yaml"),
    ],
)
def test_only_the_names_that_differ_are_written(written, content, name):
    expected = {"format": 1, "language": "ru", "names": {"Gorillion": "Гориллев"}}
    assert yaml.safe_load(written(content, name=name)) == expected


def test_a_guess_or_a_clash_is_a_comment(written):
    rows = """name,image,power,keywords,set
Gufo: ragno,spider_owl.png,,,
Mostro,gorillion.png,,,
Mostro,bee_bear.png,,,
Ape assassina,,5,hunter,
Tartaruga,,8,frenzy tough,First Contact
"""
    text = written(rows, "it")
    assert yaml.safe_load(text)["names"] == {"Spider Owl": "Gufo: ragno"}
    assert "  # Bee Bear: Mostro\n" in text
    assert "  # Rhino Turtle: Tartaruga\n" in text


def test_an_english_list_has_no_names_to_write(differ, tmp_path):
    options = ["--write-names", "ru", "-o", str(tmp_path / "names.yaml")]
    assert "no names unlike ours" in differ.errors("Name\nGorillion", *options)[0][1]
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_a_move_could_not_hold_is_left_as_a_comment(written):
    assert "  # Gorillion: Лев, царь" in written("English;Russian\nGorillion;Лев, царь")
