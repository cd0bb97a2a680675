import json

import pytest
from click.testing import CliRunner

from cardsdb.cli import main
from cardsdb.library import builtin_library


def names_of(set_id):
    return [card.name for card in builtin_library() if card.set_id == set_id]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("form", ["json", "csv"])
def test_our_own_export_is_the_same(differ, form, lang):
    exported = CliRunner().invoke(main, ["export", "--format", form, "--lang", lang]).stdout
    report = differ.report(exported, name=f"cards.{form}")
    assert (report["findings"], report["entries"]) == ([], 271)
    assert report["compared"] == ["name", "power", "keywords", "copies", "kinds", "set", "text"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_our_own_text_alone_gives_the_right_kinds(differ, lang):
    cards = json.loads(CliRunner().invoke(main, ["export", "--lang", lang]).stdout)
    texts = json.dumps([{"name": card["name"], "text": card["text"]} for card in cards])
    report = differ.report(texts, name="cards.json")
    assert (report["findings"], report["compared"]) == ([], ["name", "kinds", "text"])


def test_a_misspelt_name_is_told_with_its_card_which_is_still_compared(differ):
    assert differ.findings("name,power\nGorilion,9\nBlessed Shark Dog,4\n") == [
        ("name", "Gorillion", "Gorilion", "Gorillion"),
        ("power", "Gorillion", 9, 10),
        ("unknown", None, "Blessed Shark Dog", None),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "name\nDr Orange U Tan\njean-claw_pandamme\nГидритка\nBrain Fly / Мозгит",
        "name,power,copies\nGorillion,,\nKnightmare,5,3\nKiller Bee,?,x2",
        "name,kind\nExplosive Toad,Defeated:\nGoat Dragon,Play/Attack\nGorillion,-",
        "name,тип эффекта\nExplosive Toad,эффект уничтожения\nBee Bear,постоянный",
        "name,type\nKiller Bee,Creature",
        "name,kind\nKiller Bee,play\nBee Bear,\nOctocopter,",
        "name,kind\nBee Bear,passive\nBlessed Shield Bugs,In Discard Pile",
        "name,play,discard\nBlessed Shield Bugs,,x\nHyenix,,\nPeacasus,,x\nTurbo Bug,,",
        "name,Play,Attack\nKiller Bee,They lose a life,\nTurbo Bug,,They drop to 1",
        "name,hunter\nSpider Owl,\nKiller Bee,yes",
        "name,set\nBugserker,First Contact\nChuck,Promo\nGorillion,Base box",
        "name,text\nKiller Bee,Play: Sting\nTurbo Bug,When this attacks they drop to 1",
        "name,text\nKiller Bee,Play: Sting\nJean-Claw Pandamme,Enemies have “Attack: Discard”",
        "name,text\nWestside Monster,Sneaky enemies cannot attack",
        "name,text\nBee Bear,Only creatures with power 7 or more can block it",
        "name,text\nChuckling Chimpborg,They lose 1 life per Mindbug",
        "name,double\nKiller Bee,yes\nGorillion,no",
        "name\nKiller Bee\nKiller Bee\nGorillion",
        "name,copies\nKiller Bee,1\nKiller Bee,1",
    ],
)
def test_other_wording_and_silence_are_no_difference(differ, rows):
    assert differ.findings(rows) == []


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("name,power\nGorillion,ten", ("power", "ten", 10)),
        ("name,power\nGorillion,0", ("power", 0, 10)),
        ("name,copies\nGorillion,2", ("copies", 2, 1)),
        ("name,double\nKiller Bee,", ("copies", 1, 2)),
        ("name\nKiller Bee\nKiller Bee\nKiller Bee", ("copies", 3, 2)),
        ("name\nGorillion\nGorillion\nKiller Bee", ("duplicate", [2, 3], None)),
        ("name,keywords\nKiller Bee,", ("keywords", [], ["hunter"])),
        ("name,keywords\nGorillion,flying", ("keywords", ["flying"], [])),
        ("name,kind\nKiller Bee,Attack", ("kinds", ["attack"], ["play"])),
        ("name,kind\nBee Bear,ongoing\nLone Yeti,", ("kinds", [], ["ongoing"])),
        ("name,discard\nBlessed Shield Bugs,", ("kinds", [], ["in_discard"])),
        ("name,discard\nShield Bugs,x", ("kinds", ["in_discard"], ["ongoing"])),
        ("name,text\nKiller Bee,Defeated: Sting", ("kinds", ["destroy"], ["play"])),
        ("name,pack\nGorillion,Tag Team", ("set", "Tag Team", "First Contact")),
        ("name,kind,text\nKiller Bee,play,Attack: Sting", ("text-kinds", ["attack"], ["play"])),
        ("name,keywords,text\nLuchataur,frenzy,Tough", ("text-keywords", ["tough"], ["frenzy"])),
        ("name,text\nAxolotl Healer,Play: Gain 3 life", ("text-number", "Gain 3 life", [2])),
        ("name,text\nLone Yeti,Alone it has +4 power", ("text-number", "+4 power", [5])),
        (
            "name,text\nМозгит,Розыгрыш: существо с силой 5 или больше",
            ("text-number", "силой 5 или больше", [6]),
        ),
    ],
)
def test_one_mistake_is_one_finding(differ, rows, expected):
    assert [(type_, *values) for type_, _, *values in differ.findings(rows)] == [expected]


@pytest.mark.parametrize(
    ("names", "card"),
    [
        ("Swan\nGorillion", "Sawn"),
        ("Гидридка\nGorillion", "Snail Hydra"),
        ("Cheesy Chimpborg\nCheery Chimpborg", "Cheeky Chimpborg"),
        ("Cheesy Chimpborg\nCheeky Chimpborg", "Cheery Chimpborg"),
    ],
)
def test_the_likely_card(differ, names, card):
    assert [finding[:2] for finding in differ.findings(names)] == [("name", card)]


def test_a_keyword_that_is_only_gained_is_a_difference_that_says_so(differ):
    [finding] = differ.report("name,keywords\nLone Yeti,frenzy tough")["findings"]
    assert "can gain Frenzy" in finding["text"]


def test_cards_are_missing_only_from_sets_that_the_list_covers(differ):
    names = [name for name in names_of("first-contact") if name != "Gorillion"] + ["Sea-Rex"]
    assert differ.findings("\n".join(names)) == [("missing", "Gorillion", None, "First Contact")]
    assert differ.report("\n".join(names))["sets"] == [
        {"set": "First Contact", "listed": 31, "covered": True},
        {"set": "Beyond Eternity", "listed": 1, "covered": False},
    ]


def test_a_list_without_any_later_stage_does_not_miss_them(differ):
    cards = [card for card in builtin_library() if card.set_id == "beyond-evolution"]
    first_stages = [card.name for card in cards if card.first_stage is card]
    assert differ.findings("\n".join(first_stages)) == []
    assert len(differ.findings("\n".join([*first_stages, "Bigroot"]))) == 7
