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
