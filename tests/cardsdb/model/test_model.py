import copy
import pickle

import pytest

from cardsdb.base.bundled import bundled_schema
from cardsdb.library import builtin_library
from cardsdb.model import UNKNOWN, Selector, verbs
from cardsdb.model.facts import opponents_differ, picker
from cardsdb.model.parse import STEP_MODIFIERS, VERBS, parse_ability

ENEMY = Selector("creatures", "enemy")


def ability(*steps):
    return parse_ability({"kind": "play", "do": steps})


def test_the_schema_and_the_model_have_the_same_verbs():
    in_schema = bundled_schema("cards")["$defs"]["step"]["properties"].keys() - STEP_MODIFIERS
    assert in_schema == VERBS.keys()


def test_verbs_of_two_types_differ_even_with_the_same_fields():
    assert verbs.Defeat(ENEMY) == verbs.Defeat(ENEMY)
    assert len({verbs.Defeat(ENEMY), verbs.Defeat(ENEMY), verbs.AttackWith(ENEMY)}) == 2


@pytest.mark.parametrize("again", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_of_a_card_is_that_card(again):
    cards = builtin_library().cards
    assert again(cards) == cards
    assert len({*cards, *again(cards)}) == len(cards)
    assert again(UNKNOWN) is UNKNOWN


@pytest.mark.parametrize(
    ("cards", "who"),
    [
        ({"cards": "hand", "of": "opponent", "count": 1}, "owner"),
        ({"cards": "hand", "of": "opponent", "count": 1, "picked_by": "you"}, "you"),
        ({"cards": "hand", "of": "opponent", "count": 1, "random": True}, "chance"),
        ({"cards": "discard", "of": "opponent", "up_to": 2}, "you"),
        ({"cards": "deck", "count": 2}, None),
        ({"cards": "hand"}, None),
    ],
)
def test_who_picks(cards, who):
    assert picker(ability({"reveal": cards}).steps[0].target) == who


def test_opponents_differ_in_all_but_their_life():
    hurt = {"lose_life": {"player": "opponent", "amount": 1}}
    by_mindbugs = {"lose_life": {"player": "opponent", "amount": {"mindbugs": "opponent"}}}
    discard = {"discard": {"cards": "hand", "of": "opponent", "count": 1}}
    assert not opponents_differ(ability(hurt))
    assert opponents_differ(ability(by_mindbugs))
    assert opponents_differ(ability({**hurt, "then": [discard]}))
