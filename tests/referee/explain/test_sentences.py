import os
import re
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardsdb.base.language import LANGUAGES
from cardsdb.library import Library, parse_set
from referee.engine.events import Event, NoTeammate, Resolves, Seen
from referee.explain.sentences.events import fate, needs_text, sentence
from referee.notation.reader import table_from_data
from tests.card_strategies import card_sets
from tests.referee.explain.told import all_rulings, assert_well_formed, ruled
from tests.referee.test_generated_cards import PLAIN, rulings, small_table

KANGASAURUS = """{east: [Spider Owl, Plated Scorpion], south: [Tiger Squirrel], west: [Gorillion],
                  moves: [north plays Kangasaurus Rex]}"""


def sentences(table, lang="en"):
    ruling = ruled(table)
    return {sentence(event, ruling.table, lang) for event in ruling.events()}


def check_all_events(ruling, lang):
    for event in set(ruling.events()):
        assert_well_formed(sentence(event, ruling.table, lang))
        short = fate(event, ruling.table, lang)
        assert short is None or not re.search(r"None|[{}]|\.$|^$", short)


def test_every_kind_of_event_is_reached():
    reached = {type(event) for ruling in all_rulings() for event in ruling.events()}
    assert reached == set(get_args(Event))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_event_is_told(lang):
    for ruling in all_rulings():
        check_all_events(ruling, lang)


def test_no_english_is_left_in_russian():
    for ruling in all_rulings():
        if not any(area.name for area in ruling.table.areas):
            for event in set(ruling.events()):
                assert not re.search("[a-z]", sentence(event, ruling.table, "ru"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_duel_has_no_partners_or_teams(lang):
    duels = [ruling for ruling in all_rulings() if ruling.table.mode == "1v1"]
    assert duels
    for ruling in duels:
        for event in ruling.events():
            if not isinstance(event, Resolves | NoTeammate):  # these quote the card
                text = sentence(event, ruling.table, lang)
                assert not re.search("partner|team|both opp|партнёр|команд|обои", text.lower())


@settings(
    max_examples=int(os.environ.get("CARD_EXAMPLES", "25")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(card_sets(), st.randoms(use_true_random=True))
def test_the_events_of_a_users_cards_are_told(data, chance):
    library = Library([parse_set(data), parse_set(PLAIN)])
    for ruling in rulings(table_from_data(small_table(library, chance), library)):
        for lang in LANGUAGES:
            check_all_events(ruling, lang)


def test_the_spared_are_told_with_their_causes():
    assert sentences(KANGASAURUS) >= {
        "Enemy creatures are those of both opponents, East and West.",
        "East's Spider Owl is defeated.",
        "East's Plated Scorpion is Tough, so it is exhausted instead of defeated.",
        "South's Tiger Squirrel is safe: North's partner is no enemy.",
        "West's Gorillion is safe: it has power 10, and Kangasaurus Rex reaches only power 4 or "
        "less.",
    }


def test_fates_are_short_and_have_no_subject():
    ruling = ruled(KANGASAURUS)
    fates = {
        seen.card.name: fate(event, ruling.table, "en")
        for event in ruling.events()
        for seen in event.values()
        if isinstance(seen, Seen)
    }
    assert fates == {
        "Kangasaurus Rex": None,
        "Spider Owl": "defeated",
        "Plated Scorpion": "Tough: exhausted instead",
        "Gorillion": "safe: power above 4",
        "Tiger Squirrel": "safe: North's partner is no enemy",
    }


def test_russian_declines_cards_and_names():
    table = """{north: {name: Аня, creatures: [Snail Hydra]}, east: {name: Bob, hand: 1},
                west: [Gorillion], moves: [north attacks with Snail Hydra, north chooses east,
                west blocks with Gorillion]}"""
    assert sentences(table, "ru") >= {
        "Аня атакует Гидриткой (9).",
        "Условие Гидритки не выполнено: у Ани 1 существо, а у игрока Bob нет существ.",
        "Гидритка Ани уничтожена.",
        "Ход переходит к игроку Bob.",
    }


def test_unknown_cards_are_counted():
    table = "{east: {hand: [Gorillion, unknown, unknown]}, moves: [north plays Ferret Bomber]}"
    assert sentences(table) >= {
        "East discards 2 cards.",
        "East discards Gorillion and one more card.",
    }


def test_a_bonus_says_whose_creatures_count():
    assert (
        "North's Lone Yeti has +5 power from its own ability: North controls no other creatures "
        "(the partner's do not count)."
    ) in sentences("{north: [Lone Yeti], south: [Gorillion]}")


def test_turning_a_card_is_not_called_our_inference():
    table = "{east: [Sluggernaut], north: [Gorillion], moves: [north attacks with Gorillion]}"
    turned = [text for text in sentences(table) if "turned" in text]
    assert turned
    assert all("inference" not in text for text in turned)


def test_a_stopped_branch_says_where_the_unknown_card_is():
    ruling = ruled("{north: {discard: 1}, moves: [north plays Compost Dragon]}")
    needs = ruling.outcomes[0].needs
    assert "a card in North's discard pile" in needs_text(needs, ruling.table, "en")
    assert "в стопке сброса Севера" in needs_text(needs, ruling.table, "ru")
