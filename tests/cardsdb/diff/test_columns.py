"""A column or key counts only where it is clear what it holds."""

import json

import pytest

BEE = {"name": "Killer Bee", "power": 6}  # its power is 5; it has Hunter and a Play effect
TOAD = {"name": "Explosive Toad", "power": 5}  # Frenzy, and a Defeated effect
WRONG_POWER = [("power", "Killer Bee", 6, 5)]


@pytest.mark.parametrize(
    ("extra", "unused"),
    [
        ({"effect": [{"do": "give", "keywords": ["SNEAKY"]}]}, "effect.keywords"),
        ({"effect": {"do": "give", "sneaky": True, "to": "all"}}, "effect.sneaky"),
        ({"effect": [{"do": "forbid", "action": "Block"}]}, "effect.action"),
        ({"effect": {"action": "lose life"}}, "effect.action"),
        ({"effects": [{"discard": {"cards": 1}}]}, "effects.discard"),
        ({"ability": {"type": "DISCARD", "amount": 7}}, "ability.type and ability.amount"),
        ({"ability": {"set": "Tag Team", "power": 1}}, "ability.set and ability.power"),
        ({"grants": {"keywords": ["tough"]}}, "grants.keywords"),
        ({"token": {"count": 5, "keywords": "tough"}}, "token.count and token.keywords"),
        ({"keywords": [{"ref": 3}]}, "keywords.ref"),
        ({"keywords": [3, 4]}, "keywords"),
        ({"keywords": {"gained": ["tough"]}}, "keywords.gained"),
        ({"traits": ["Beast", "Small", "Angry"]}, "traits"),
        ({"kind": "creature"}, "kind"),
        ({"hunter": "sometimes"}, "hunter"),
        ({"unique": "c-17"}, "unique"),
        ({"count": "many"}, "count"),
        ({"strength": "speed"}, "strength"),
    ],
)
def test_what_is_not_clearly_a_field_is_named_as_unused(differ, extra, unused):
    content = json.dumps([BEE | extra, TOAD | extra])
    assert differ.findings(content, name="list.json") == WRONG_POWER
    assert unused in differ.unused(content, name="list.json")


@pytest.mark.parametrize(
    "shape",
    [
        lambda kind: {"effects": {kind.upper(): [{"op": "x"}]}},
        lambda kind: {"abilities": {f"on{kind.title()}": "Do a thing"}},
        lambda kind: {"effect": [{"type": "Discard", "trigger_condition": kind}]},
        lambda kind: {f"on{kind.title()}": {"op": "x"}},
        lambda kind: {"ability": {"type": kind, "value": 2}},
        lambda kind: {"trigger": f"ON_{kind.upper()}", "ability": {"code": "HEAL"}},
        lambda kind: {"description": f"<b>{kind}</b>&nbsp;: Do a thing.<br>"},
    ],
)
def test_the_timing_of_an_effect_is_found(differ, shape):
    content = json.dumps([BEE | shape("play"), TOAD | shape("attack")])
    wrong_kind = ("kinds", "Explosive Toad", ["attack"], ["destroy"])
    assert differ.findings(content, name="list.json") == [*WRONG_POWER, wrong_kind]


def test_an_effect_under_an_unknown_timing_may_be_of_any_kind(differ):
    content = """
- {name: Bee Bear, effects: {PASSIVE: [{op: a}]}}
- {name: Killer Bee, effects: {PLAY: [{op: b}]}}
- {name: Hyenix, effects: {LIFE_LOST: [{op: c}]}}
"""
    assert differ.findings(content, name="list.yaml") == []
    assert "LIFE_LOST" in differ.unused(content, name="list.yaml")


def test_unique_means_one_copy(differ):
    content = "name,isUnique\nGorillion,no\nKiller Bee,yes\nBee Bear,yes\nSpider Owl,\n"
    assert differ.findings(content) == [
        ("copies", "Gorillion", 2, 1),
        ("copies", "Killer Bee", 1, 2),
    ]


def test_one_odd_tick_is_not_compared_and_its_line_is_told(differ):
    report = differ.report("Name,Hunter\nGorillion,x\nKiller Bee,maybe\nShark Dog,x\n")
    assert [finding["card"] for finding in report["findings"]] == ["Gorillion"]
    assert report["notes"][-1].endswith("not compared: 3.")


@pytest.mark.parametrize(
    "content",
    [
        "Name,Power,Keywords,\n,,Hunter,Tough\nKiller Bee,6,x,\nLone Yeti,5,,x",
        "Card,Stats,,Keywords,\nName,Power,Copies,Hunter,Tough\nKiller Bee,6,2,x,",
        "Card,Card,Keywords,Keywords\nName,Power,Hunter,Tough\nKiller Bee,6,x,",
        "Name,Stats,\n,Power,Copies\nKiller Bee,6,2",
        "Name,Power,,Gains\n,Base,Boosted,Tough\nKiller Bee,6,9,x",
        "Name,,Power\nRU,EN,\nПчёлка,Killer Bee,6",
        "My list,2024\nName,Power\nKiller Bee,6",
    ],
)
def test_a_header_may_take_two_rows(differ, content):
    assert differ.findings(content) == WRONG_POWER


def test_a_misspelt_first_card_is_not_a_second_header_row(differ):
    content = "Name,Keywords,Trigger\nKiler Bee,Hunter,Play\nGorillion,,\n"
    assert [finding[0] for finding in differ.findings(content)] == ["name"]


def test_cards_are_found_among_a_program_s_other_texts(differ):
    cards = {"back": "Back", "words": {"HUNTER": "Stalker"}, "7": BEE, "8": TOAD}
    content = json.dumps({"home": {"title": "Hello", "star": "Gorillion"}, "cards": cards})
    assert differ.findings(content, name="en.json") == WRONG_POWER
    names = json.dumps({"home": {"title": "Hello"}, "cards": {"7": "Gorilion", "8": "Bee Bear"}})
    assert [finding[0] for finding in differ.findings(names, name="en.json")] == ["name"]
    foreign = json.dumps({"home": {"title": "Hej"}, "cards": {"a": "b", "7": {"name": "Bi"}}})
    assert differ.findings(foreign, name="sv.json") == [("unknown", None, "Bi", None)]


# Name, power and copies, as printed, but that the box has one Gorillion.
TEN = [
    ("Gorillion", 10, 2),
    *(("Bee Bear", 8, 1), ("Brain Fly", 4, 1), ("Shark Dog", 4, 1), ("Lone Yeti", 5, 1)),
    *(("Killer Bee", 5, 2), ("Spider Owl", 3, 2), ("Luchataur", 9, 2), ("Snail Hydra", 9, 2)),
    ("Rhino Turtle", 8, 2),
]
WRONG_COUNT = [("copies", "Gorillion", 2, 1)]


def test_a_column_with_an_unknown_title_is_known_by_its_values(differ):
    content = "Name,Fuerza,Copias,Edition no\n" + "".join(f"{n},{p},{c},2\n" for n, p, c in TEN)
    assert differ.findings(content) == WRONG_COUNT
    assert "Fuerza (power) and Copias (copies)" in differ.report(content)["notes"][-2]
    assert differ.findings(content, "--map", "copies=") == []
    assert differ.findings(json.dumps({n: c for n, _, c in TEN}), name="a.json") == WRONG_COUNT


def test_a_constant_is_not_taken_for_copies_where_most_cards_have_as_many(differ):
    twos = ["Killer Bee", "Spider Owl", "Luchataur", "Snail Hydra", "Rhino Turtle", "Shield Bugs"]
    names = [*twos, "Grave Robber", "Tiger Squirrel", "Gorillion"]
    assert differ.findings("Name,Printing no\n" + "".join(f"{name},2\n" for name in names)) == []


@pytest.mark.parametrize("form", ["{c}x {n}", "{n} ×{c}", "{n} (x{c})", "{n} [{c}x]"])
def test_a_count_may_stand_beside_the_name(differ, form):
    assert differ.findings("\n".join(form.format(n=n, c=c) for n, _, c in TEN)) == WRONG_COUNT


def test_a_name_without_a_count_is_one_copy_only_where_ones_are_never_marked(differ):
    twos = "Killer Bee x2\nSpider Owl x2\nLuchataur\n"
    assert differ.findings(twos) == [("copies", "Luchataur", 1, 2)]
    assert differ.findings(twos + "Gorillion x1") == []
    assert differ.findings("1. Killer Bee\n2. Gorillion\n3. Bee Bear") == []


def test_french_and_german_words_are_understood(differ):
    for content in (
        "Nom;Puissance;Mots-clés\nAbeille tueuse;6;Chasseur\nArachnibou;3;Furtif, Venimeux",
        "Name;Stärke;Schlüsselwörter\nKillerbiene;6;Jäger\nEulenspinne;3;Raffiniert, Giftig",
    ):
        assert differ.findings(content) == WRONG_POWER
        assert not differ.unused(content)


def test_a_like_name_with_nothing_else_alike_is_one_unknown_card(differ):
    content = "Name,Power,Keywords\nKiller Bean,1,Tough\nMindbug,0,\n"
    assert differ.findings(content) == [("unknown", None, "Killer Bean", None)]


def test_a_scripts_tables_of_tuples_are_read_together(differ):
    rows = [list(row) for row in TEN]
    content = f"const a = {rows[:2]};\nconst b = {rows[2:]};"
    assert differ.findings(content, name="cards.js") == WRONG_COUNT
    assert "never run" in differ.errors('x = [new Card("Gorillion", 9)]', name="cards.js")[0][1]


def test_a_card_named_among_the_settings_does_not_hide_the_list(differ):
    content = json.dumps({"site": {"mascot": "Gorillion"}, "list": [BEE, TOAD]})
    assert differ.findings(content, name="list.json") == WRONG_POWER


def test_the_english_column_tells_the_card_where_our_translation_would_mislead(differ):
    content = "Название,English,Сила\nМозгит,Gorillion,10\nПчела-убийца,Killer Bee,6"
    assert differ.findings(content) == WRONG_POWER


def test_a_blank_record_is_skipped_and_its_line_told(differ):
    content = json.dumps([BEE, {"name": "", "power": 0, "double": False}], indent=0)
    assert differ.report(content, name="list.json")["notes"][-1] == "Lines not taken for cards: 6."
