import itertools
import json
import re
from pathlib import Path

import pytest
import yaml

from cardsdb import text
from cardsdb.base.bundled import bundled_folder
from cardsdb.base.language import LANGUAGES
from cardsdb.library import builtin_library
from cardsdb.model.words import COMPARISONS
from cardsdb.parse import parse_card

LIBRARY = builtin_library()
SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_bytes())
SCHEMA = json.loads((bundled_folder("schemas") / "cards.schema.json").read_bytes())["$defs"]


def card_with(ability):
    return parse_card({"name": "Teapot", "power": 1, "abilities": [ability]}, "", "")


def words(definition, key):
    field = SCHEMA[definition]["properties"][key]
    return field.get("else", field.get("items", field))["enum"]


def assert_reads_as_sentences(card, lang):
    sentences = text.card_text(card, lang)
    assert re.fullmatch(r"[A-ZА-Я0-9].*\.", sentences), sentences
    assert not re.search(r"[{}\[\]|_]|None|  | [,.]|[,:;(][,.)]|\. [a-zа-я]", sentences), sentences
    assert not re.search("[a-z]" if lang == "ru" else "[а-я]", sentences), sentences


@pytest.mark.parametrize(("source", "english", "russian"), SENTENCES, ids=lambda x: str(x)[:20])
def test_exact_sentences(source, english, russian):
    card = LIBRARY.get(source) if isinstance(source, str) else card_with(source)
    assert [text.card_text(card, lang) for lang in LANGUAGES] == [english, russian]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_renders(lang):
    for card in LIBRARY:
        if card.abilities or card.sides:
            assert_reads_as_sentences(card, lang)
        else:
            assert text.card_text(card, lang) == ""


@pytest.mark.parametrize("lang", LANGUAGES)
def test_cards_that_differ_read_differently(lang):
    meanings = {}
    for card in LIBRARY:
        if card.supported and not card.sides:
            meanings.setdefault(text.card_text(card, lang), set()).add(card.abilities)
    assert [sentences for sentences, found in meanings.items() if len(found) > 1] == []


def test_the_parts_of_an_ability():
    (ability,) = LIBRARY.get("Shark Dog").abilities
    (step,) = ability.steps
    prey = "an enemy creature with power 6 or more"
    assert text.ability_text(ability, "en", label=False) == f"Defeat {prey}."
    assert text.step_text(step, "en") == f"defeat {prey}"
    (ability,) = LIBRARY.get("Goblin Werewolf").abilities
    assert "идёт ваш ход" in text.ability_text(ability, "ru")
    assert text.ability_text(ability, "en") == "While it is your turn, this creature has +6 power."


GROUPS = [
    *({"creatures": whose} for whose in words("selector", "creatures")),
    *({"cards": zone} for zone in words("selector", "cards")),
    *({"cards": "boost", "of": whose} for whose in ("this", "any")),
    *(
        {"cards": zone, "of": whose}
        for zone in ("hand", "deck", "discard")
        for whose in words("selector", "of")
        if whose != "this"
    ),
]
PICKS = [{}, {"count": 1}, {"count": 3, "random": True}, {"up_to": "all", "picked_by": "teammate"}]
COUNTS = [*GROUPS, {"life": "opponent"}, {"life": "you", "plus": -1}, {"mindbugs": "teammate"}]


def steps_of_the_vocabulary():
    for group, pick in itertools.product(GROUPS, PICKS):
        yield {"reveal" if "cards" in group else "defeat": group | pick}
        yield {"put": group | pick | {"into": "hand"}}
    for key in ("that", "power", "with", "with_effect"):
        for word in words("selector", key):
            yield {"give": {"creatures": "enemy", key: word, "bonus": 1}}
    for into, player in itertools.product(words("put", "into"), words("put", "for")):
        yield {"put": {"creatures": "enemy", "into": into, "for": player}}
    for deed, scope in itertools.product(words("cannot", "do"), ("other", "against", "except")):
        yield {"cannot": {"creatures": "this", "do": [deed], scope: {"creatures": "enemy"}}}
    for deed, player in itertools.product(words("prevent", "from"), words("prevent", "player")):
        yield {"prevent": {"from": deed, "player": player}}
    for count in COUNTS:
        yield {"gain_life": {"amount": count}, "may": "you"}
        yield {"set_life": {"to": count}, "may": "teammate"}
        for other in (0, 1, {"cards": "hand"}):
            yield {"if": count | {"exactly" if other == 0 else "at_least": other}, "evolve": {}}
    for test, measure in itertools.product(COMPARISONS, ("life", "mindbugs")):
        for other in (3, {"life": "opponent"}, {"mindbugs": "opponent"}):
            yield {"if": {measure: "you", test: other}, "repeat": {}}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_word_of_the_schema_renders(lang):
    for step in steps_of_the_vocabulary():
        assert_reads_as_sentences(card_with({"kind": "play", "do": [step]}), lang)
    for event, player in itertools.product(words("event", "event"), words("event", "player")):
        who = {"creatures": "enemy"} if event in ("attacks", "blocks") else {"player": player}
        when = {"event": event} | who
        ability = {"kind": "ongoing", "when": when, "do": [{"evolve": {}}]}
        assert_reads_as_sentences(card_with(ability), lang)
    for need in SCHEMA["needs"]["items"]["enum"]:
        assert_reads_as_sentences(card_with({"kind": "harvest", "needs": [need]}), lang)


def test_an_ability_without_a_label_comes_before_those_with_one():
    assert text.card_text(LIBRARY.get("Ghost Hand"), "en").startswith(
        "Boosted creatures cannot block. Play: "
    )


@pytest.mark.parametrize(("taken", "some_left"), [({"count": 1}, True), ({}, False)])
def test_unused_cards_that_are_looked_at_and_left_are_shuffled_back(taken, some_left):
    look = {"reveal": {"cards": "unused", "count": 3, "random": True}}
    card = card_with(
        {"kind": "play", "do": [look, {"put": {"cards": "it", "into": "hand"} | taken}]}
    )
    assert ("Shuffle the rest back" in text.card_text(card, "en")) == some_left


def test_unused_cards_go_into_a_deck_unseen():
    eric = LIBRARY.get("Future Eric")
    assert text.card_text(eric, "en").endswith("on the bottom of your deck without looking.")
    assert "Не глядя положите" in text.card_text(eric, "ru")
