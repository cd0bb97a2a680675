"""Vocabulary that only users' cards have."""

import pytest

from cardsdb.text import card_text
from referee.notation.reader import table_from_data
from referee.rulebook.book import rules
from referee.ruling.judge import rule_on
from referee.simulation.batch import Plan, play_lot
from referee.simulation.dealing import Setup, box_of
from tests.referee.explain.told_tables import assert_tellable
from tests.rulings.cases import DESIGN_LIBRARY as LIBRARY
from tests.rulings.cases import DESIGNS
from tests.rulings.test_rulings import check_ruling


@pytest.mark.parametrize("case", DESIGNS, ids=str)
def test_ruling(case):
    ruling = rule_on(table_from_data(case.table, LIBRARY))
    check_ruling(ruling, case.expected)
    assert_tellable(ruling)


@pytest.mark.parametrize(
    ("name", "lang", "text"),
    [
        ("Pit Trap", "en", "When an enemy creature with power 7 or more attacks, defeat that"),
        ("Thorn Hedge", "ru", "Когда это существо блокирует, до конца хода это существо"),
        ("Mist Hare", "en", "This creature cannot be hunted."),
        ("Post Owl", "en", "Play: An opponent draws 1 card."),
        ("Lucky Dip", "en", "Play: Draw 1 card. Play that card."),
        ("Barter Sprite", "en", "Swap control of this creature and an enemy creature."),
    ],
)
def test_text(name, lang, text):
    assert text in card_text(LIBRARY.get(name), lang)


def test_checked_games_with_them_end_cleanly():
    box = box_of([*LIBRARY.sets[0].cards, *LIBRARY.sets[-1].cards * 3])
    plan = Plan(Setup("2v2", box, 1), 1, {rule.id for rule in rules()})
    assert play_lot(plan, range(60)).faults == ()
