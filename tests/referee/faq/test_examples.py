import pytest

from cardsdb.library import Library, builtin_library, parse_set
from referee.engine.events import source_in
from referee.faq.contrast import without
from referee.faq.deeds import deeds_in
from referee.faq.examples import Examples
from referee.faq.table_edits import SOUTH, cards_at, named_in
from referee.ruling.judge import rule_on

LIBRARY = builtin_library()
EXAMPLES = Examples(LIBRARY, {})


def example(name):
    return rule_on(EXAMPLES.of(LIBRARY.get(name))[0])


def summary(ruling, card):
    """What anybody could see of a ruling, to compare it with a stand-in's."""
    board = [(seen.power, seen.keywords) for area in ruling.board for seen, _ in area]
    steps = [len(outcome.steps) for outcome in ruling.outcomes]
    return board, steps, bool(ruling.illegal), deeds_in(ruling, card)


@pytest.mark.parametrize("card_set", LIBRARY.sets, ids=lambda card_set: card_set.id)
def test_every_supported_card_does_something_in_one_line_of_play(card_set):
    for card in filter(lambda card: card.supported, card_set.cards):
        table, does_something = EXAMPLES.of(card)
        ruling = rule_on(table)
        assert does_something, card
        assert ruling.illegal or [outcome.needs for outcome in ruling.outcomes] == [None], card
        assert {one.set_id for one in cards_at(table) if one is not card} <= {"first-contact"}, card
        if card.abilities:
            sources = filter(None, map(source_in, ruling.events()))
            assert any(card in (one.card, one.lent_by) for one in sources), card
            assert summary(ruling, card) != summary(without(table, card), card), card


def test_any_creature_is_shown_on_the_partners():
    ruling = example("Brain Fly")
    (taken,) = named_in(ruling.table, SOUTH, "creatures")
    assert taken in named_in(ruling.outcomes[0].position, 0, "creatures")


def test_enemy_creatures_are_shown_beside_a_partners_that_would_fit():
    ruling = example("Kangasaurus Rex")
    before, after = ruling.table.areas, ruling.outcomes[0].position.areas
    assert [area.creatures[0].card.power for area in before[1:]] == [4, 4, 4]
    assert [len(area.creatures) for area in after[1:]] == [0, 1, 0]


def test_a_bonus_for_being_alone_is_shown_while_the_partner_has_a_creature():
    north, _, south, _ = example("Lone Yeti").board
    assert ([seen.power for seen, _ in north], len(south)) == ([10], 1)


def test_a_ban_is_shown_by_the_move_that_it_refuses():
    assert example("Elephantopus").illegal.rule == "2v2.opponent-ongoing"


@pytest.mark.parametrize(("life", "works"), [({"at_least": 7}, True), ({"exactly": 0}, False)])
def test_an_own_cards_condition_is_met_or_said_not_to_be(life, works):
    ability = {"kind": "play", "if": {"life": "you", **life}, "do": [{"gain_life": {"amount": 1}}]}
    own = parse_set(
        {"id": "x", "set": "X", "cards": [{"name": "X", "power": 1, "abilities": [ability]}]}
    )
    table, does_something = Examples(Library([*LIBRARY.sets, own]), {}).of(own.cards[0])
    assert (does_something, table.life[0]) == (works, 7 if works else 3)
