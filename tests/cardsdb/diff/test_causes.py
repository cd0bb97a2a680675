"""One cause is one finding, and a list is spoken of in its own names."""

import json

import pytest

from cardsdb.library import builtin_library

VENOM = """name,keywords
Spider Owl,"Sneaky, Very Venomous"
Axolotl Healer,Very Venomous
Plated Scorpion,Very Venomous
Gorillion,
"""


def test_an_own_word_is_told_once_and_its_rows_are_still_compared(differ):
    assert differ.findings(VENOM) == [
        ("word", None, "very venomous", "poisonous"),
        ("keywords", "Plated Scorpion", ["poisonous"], ["poisonous", "tough"]),
    ]


def test_a_list_with_only_its_own_words_gets_a_finding_for_each(differ):
    rows = "Spider Owl,Furtivo Veleno\nAxolotl Healer,Veleno\nTiger Squirrel,Furtivo\nGorillion,"
    assert differ.findings(f"name,keywords\n{rows}") == [
        ("word", None, "furtivo", "sneaky"),
        ("word", None, "veleno", "poisonous"),
    ]


def test_an_own_word_for_a_kind_is_told_once(differ):
    rows = "Killer Bee,Enter\nBrain Fly,Enter\nTurbo Bug,Attack\nAxolotl Healer,Enter"
    assert differ.findings(f"name,trigger\n{rows}") == [("word", None, "enter", "play")]


@pytest.mark.parametrize(
    ("title", "pattern"),
    [
        ("image", "{}.png"),
        ("bild", "https://example.org/img/FC-07_{}_it.webp?v=2"),
        ("art", r"C:\cards\{}-front.JPG"),
        ("id", "card.{}"),
    ],
)
def test_a_foreign_name_is_known_by_its_image(differ, title, pattern):
    rows = [("Ape assassina", "Killer_Bee", 6), ("Gufo ragno", "spider%20owl", 3)]
    cards = [{"name": name, "power": n, title: pattern.format(file)} for name, file, n in rows]
    [finding] = differ.report(json.dumps(cards), name="list.json")["findings"]
    assert finding["text"].startswith("Ape assassina (Killer Bee): the list gives power 6")


def test_an_image_does_not_hide_a_slip_or_stand_for_a_longer_name(differ):
    rows = "Gorilion,Gorillion.png\nBee Bear,x.png\nTurbo Bug,y.png\nZork,Giant_Shark_Dog.png"
    assert [one[0] for one in differ.findings(f"name,image\n{rows}")] == ["name", "unknown"]


def test_an_unknown_name_is_suggested_a_card_which_is_then_not_missing(differ):
    cards = [card for card in builtin_library() if card.set_id == "first-contact"]
    rows = "".join(f"{card.name},{card.power},{' '.join(card.keywords)}\n" for card in cards)
    content = "name,power,keywords\n" + rows.replace("Killer Bee", "Ape assassina")
    [finding] = differ.report(content)["findings"]
    assert (finding["type"], finding["suggestions"]) == ("unknown", ["Killer Bee"])
    assert "may be Killer Bee" in finding["text"]


@pytest.mark.parametrize(
    ("content", "start"),
    [
        ("Название,Сила\nГидритка,1", "Гидритка: "),
        ("Название,Сила\nSnail Hydra,1", "Snail Hydra: "),
        ("Name,Название,Сила\nSnail Hydra,Улиткогидра,1", "Улиткогидра: "),
        ("Название,Картинка,Сила\nУлиткогидра,snail_hydra.png,1", "Улиткогидра: "),
        ("Название\nГидридка\nМозгит", "«Гидридка» — вероятно, Гидритка."),
    ],
)
def test_a_russian_report_uses_the_list_s_own_names(differ, content, start):
    [finding] = differ.report(content, "--lang", "ru")["findings"]
    assert finding["text"].startswith(start)
    assert finding["card"] == "Snail Hydra"
