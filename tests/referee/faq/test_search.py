from functools import cache

import pytest

from cardsdb.base.language import LANGUAGES
from cardsdb.library import builtin_library
from referee.faq import entries
from referee.faq.book import Book
from referee.ruling import judge

FIRST_FOUND = [
    ("teammate block", "2v2.block-order"),
    ("can my partner block for me?", "2v2.block-order"),
    ("brainfly", "card-brain-fly"),
    ("destroy", "base.defeat"),
    ("hydrita", "card-snail-hydra"),
    ("напарник", "team.teammate"),
    ("что делает гидритка", "card-snail-hydra"),
    ("ГИДРИТКУ", "card-snail-hydra"),
    ("Gorillion", "card-gorillion"),
    ("cursed gorillion", "card-cursed-gorillion"),
    ("axolotl", "card-axolotl-healer"),
    ("kangasuarus", "card-kangasaurus-rex"),
    ("deathw", "card-deathweaver"),
    ("deathweaver axolotl", "pairs-stops-play"),
    ("shield bugs kangasaurus", "pairs-changes-power"),
    ("Kong", "card-kong"),
    ("sneaky", "keyword.sneaky"),
    ("mindbug bug", "card-mindbug-bug"),
    ("how many mindbugs", "q-set-up-mindbugs"),
    ("hunters elephantopus", "q-hunter-and-elephantopus"),
    ("СЛОМИНОГА охотиться", "q-hunter-and-elephantopus"),
]


@cache
def book(lang):
    return Book(builtin_library(), lang)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("query", "first"), FIRST_FOUND)
def test_what_is_found_first(query, first, lang):
    assert book(lang).search(query)[0].id == first


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_is_found_first_by_its_name(lang):
    for card in builtin_library():
        assert book(lang).search(card.noun(lang).nom)[0].source is card, card


def test_looking_up_takes_no_ruling_and_an_entry_only_its_own(monkeypatch):
    tables = []
    monkeypatch.setattr(
        entries, "rule_on", lambda table: tables.append(table) or judge.rule_on(table)
    )
    fresh = Book(builtin_library(), "en")
    fresh.about(builtin_library().get("Lone Yeti"))
    topic = fresh.search("skip my turn and leave things")[0]
    assert tables == []
    assert (fresh.entry(topic).answer, len(tables)) == ("No", 1)
