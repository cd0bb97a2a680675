"""Each verb and event of the schema, with each of its words, can be shown, ruled on and told."""

import json

import pytest
from click.testing import CliRunner

from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import node_from_data
from cardsdb.check.files import CardFile, check_files
from cardsdb.check.schema import definition
from cardsdb.cli import main as cardsdb
from cardsdb.library import Library, parse_set
from cardsdb.model.parse import VERBS, field_of
from cardsdb.reach import reach_lines
from cardsdb.text import card_text
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from tests.referee.explain.told_tables import assert_tellable

SELECTOR = definition("selector")["properties"]
PLAIN = [{"name": "Elf", "power": 2}, {"name": "Orc", "power": 5, "keywords": ["hunter"]}]
AREA = {"creatures": ["Orc"], "hand": ["Elf"] * 5, "deck": ["Elf"], "discard": ["Elf"]}


def own_keys(name):
    keys = definition(name).get("properties", {})
    selects = keys.keys() & {"creatures", "cards"}
    return {key: part for key, part in keys.items() if not (selects and key in SELECTOR)}


def variants(name):
    """The schema's example, then that with each word that each of its own keys takes."""
    example = definition(name)["examples"][0]
    yield example
    for key, part in own_keys(name).items():
        yield from (example | {key: word} for word in part.get("enum", ()))
        yield from (example | {key: [word]} for word in part.get("items", {}).get("enum", ()))


def set_with(ability):
    imp = {"name": "Imp", "power": 3, "evolves_to": "Big Imp", "abilities": [ability]}
    return {"set": "Mine", "id": "mine", "cards": [imp, {"name": "Big Imp", "power": 4}, *PLAIN]}


def abilities(name):
    """Those that the check accepts, the example first."""
    if name == "event":
        steps = [{"gain_life": {"amount": 1}}]
        events = [*variants(name), *(one | {"creatures": "enemy"} for one in variants(name))]
        drafts = [{"kind": "ongoing", "when": one, "do": steps} for one in events]
    else:
        drafts = [{"kind": "action", "do": [{name: one}]} for one in variants(name)]
    files = [CardFile("mine.yaml", node_from_data(set_with(one))) for one in drafts]
    assert check_files(files[:1]) == []
    return [one for one, file in zip(drafts, files, strict=True) if not check_files([file])]


@pytest.mark.parametrize("name", sorted(VERBS.keys() - {"either"}))
def test_a_verb_has_a_field_for_each_of_its_keys(name):
    assert set(map(field_of, own_keys(name))) == set(VERBS[name].__match_args__) - {"target"}


@pytest.mark.parametrize("name", [*VERBS, "event"])
def test_every_word_is_shown_in_words_of_its_own(name, tmp_path):
    found = abilities(name)
    cards = {parse_set(set_with(one)).cards[0] for one in found}
    (tmp_path / "mine.json").write_text(json.dumps(set_with(found[0])))
    for lang in LANGUAGES:
        shown = CliRunner().invoke(cardsdb, ["show", "Imp", f"--cards={tmp_path}", "--lang", lang])
        assert shown.exit_code == 0, shown.exception
        assert all(reach_lines(card, lang) for card in cards)
        assert len({card_text(card, lang) for card in cards}) == len(cards)


@pytest.mark.parametrize("name", VERBS)
def test_every_word_of_a_verb_is_ruled_on_and_told(name):
    table = dict.fromkeys(("east", "south", "west"), AREA)
    table["north"] = AREA | {"creatures": ["Imp", "Elf"], "mindbugs": 1}
    table["moves"] = ["north uses Imp"]
    rulings = []
    for ability in abilities(name):
        if name == "repeat":  # alone it would never end
            ability["do"] = [{"discard": {"cards": "hand"}, "then": ability["do"]}]
        rulings.append(rule_on(table_from_data(table, Library([parse_set(set_with(ability))]))))
        assert_tellable(rulings[-1])
    assert rulings[0].illegal is None
