"""Expected relations come from the cards' text and the 2v2 terms."""

import pytest

from cardsdb.library import builtin_library
from referee.faq.causes import CAUSES, RELATIONS, pairs_among
from referee.faq.examples import Examples
from referee.faq.interactions import shown_by

LIBRARY = builtin_library()
EXAMPLES = Examples(LIBRARY, {})
CASES = [
    ("stops-play", "Deathweaver", "Killer Bee", "enemies"),
    ("stops-defeated", "Peach Police", "Boar-Zooka", "enemies"),
    ("stops-playing", "Going Bananas", "Killer Bee", "partners"),
    ("stops-playing", "Wolfman Steve", "Killer Bee", ""),  # power 5
    ("stops-attack", "Westside Monster", "Chameleon Sniper", "enemies"),
    ("stops-attack", "Westside Monster", "Tusked Extorter", ""),
    ("stops-life-loss", "Knightmare", "Killer Bee", "enemies"),
    ("stops-life-loss", "Knightmare", "Goreagle Alpha", "partners allies"),
    ("stops-taking-cards", "Alien Brain", "Giraffodile", "enemies"),
    ("stops-mindbugs", "Bug Catcher", "Mindbug Bug", "enemies partners allies"),
    ("escapes-defeat", "Kitten Crewmate", "Kangasaurus Rex", "enemies"),
    ("escapes-defeat", "Kitten Crewmate", "Tiger Squirrel", ""),
    ("changes-power", "Shield Bugs", "Kangasaurus Rex", "enemies"),
    ("changes-power", "Shield Bugs", "Brain Fly", "enemies partners"),
    ("changes-power", "Goblin Werewolf", "Majestic Manticore", "allies"),
    ("changes-power", "Goblin Werewolf", "Kangasaurus Rex", ""),  # it is never its turn then
    ("changes-keywords", "Snail Thrower", "Sharky Crab-Dog-Mummypus", "enemies"),
    ("repeats-attack", "Ram Hopper", "Tusked Extorter", "allies"),
    ("repeats-attack", "Superhero Boot Camp", "Tusked Extorter", "partners"),
    ("sets-off-play", "Compost Dragon", "Killer Bee", "allies"),
    ("sets-off-play", "Grave Robber", "Killer Bee", "enemies"),
    ("copies-play", "Utility Bug", "Killer Bee", "enemies partners allies"),
    ("sets-off-defeated", "Snail Hydra", "Harpy Mother", "enemies partners allies"),
    ("sets-off-defeated", "Kangasaurus Rex", "Harpy Mother", ""),  # power 5
    ("sets-off-life-loss", "Killer Bee", "Hyenix", "enemies"),
    ("sets-off-discard", "Ferret Bomber", "Peacasus", "enemies"),
]


@pytest.mark.parametrize(("cause", "changer", "subject", "relations"), CASES)
def test_a_pair_interacts_just_in_these_relations(cause, changer, subject, relations):
    cards = LIBRARY.get(changer), LIBRARY.get(subject)
    pairs = [one for one in pairs_among(cards) if (one.cause.id, one.cards) == (cause, cards)]
    assert [relation for pair in pairs for relation in pair.relations] == relations.split()
    for pair in pairs:
        assert [one for one in RELATIONS if shown_by(pair, one, EXAMPLES)] == relations.split()


def test_every_cause_has_a_case():
    assert {cause.id for cause in CAUSES} == {case[0] for case in CASES}


@pytest.mark.parametrize("cause", CAUSES, ids=lambda cause: cause.id)
def test_the_engine_finds_no_relation_that_the_data_lacks(cause):
    pairs = [one for one in pairs_among(LIBRARY.sets[0].cards) if one.cause is cause]
    for pair in pairs[::5]:
        read = {how for one in pairs if one.cards == pair.cards for how in one.relations}
        assert not any(shown_by(pair, how, EXAMPLES) for how in RELATIONS.keys() - read), pair.cards


def test_a_ban_on_play_effects_lists_every_card_that_has_one():
    cards = [card for card in LIBRARY if card.supported]
    pairs = pairs_among(cards, [LIBRARY.get("Deathweaver")])
    listed = {pair.subject.card for pair in pairs if pair.cause.id == "stops-play"}
    assert listed >= {card for card in cards if "play" in card.by_kind}


def test_cards_that_share_nothing_make_no_pair():
    names = ("Gorillion", "Axolotl Healer", "Shield Bugs", "Tusked Extorter")
    assert list(pairs_among([LIBRARY.get(name) for name in names])) == []
