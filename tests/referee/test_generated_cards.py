"""Whatever passes `cardsdb check`, the referee can run. Set CARD_EXAMPLES for a longer run."""

import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import node_from_data
from cardsdb.base.problems import BadInputError
from cardsdb.check.files import CardFile, check_files
from cardsdb.library import Library, parse_set
from cardsdb.text import card_text
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from tests.card_strategies import card_sets
from tests.referee.explain.told_tables import assert_tellable

EXAMPLES = int(os.environ.get("CARD_EXAMPLES", "100"))
MOST_LINES_TOLD = 100
REFUSALS = {"endless_loop", "too_many_branches"}
PLAIN = {
    "set": "Plain",
    "id": "plain",
    "cards": [
        {"name": "Plain Hunter", "power": 5, "keywords": ["hunter", "poisonous"]},
        {"name": "Plain Giant", "power": 9},
    ],
}


def small_table(library, chance):
    """Every card is named, so that no ruling can stop to ask for one."""
    faces = [card.name for card in library]
    in_box = [card.name for card in library if card.first_stage is card]

    def some(names, most):
        return chance.choices(names, k=chance.randint(0, most))

    def creature(name):
        return {"card": name, "boost": some(in_box, 1)} if chance.random() < 0.2 else name

    mode, seats = chance.choice([("1v1", "north south"), ("2v2", "north east south west")])
    table = {"mode": mode, "life": chance.randint(1, 3), "unused": some(in_box, 2)}
    for seat in seats.split():
        table[seat] = {
            "creatures": [creature(name) for name in some(faces, 2)],
            "hand": some(in_box, 2),
            "deck": some(in_box, 1),
            "discard": some(in_box, 1),
            "mindbugs": chance.randint(0, 1),
        }
    table["north"]["creatures"].append(chance.choice(faces[: -len(PLAIN["cards"])]))
    table["north"]["hand"].append(in_box[0])
    return table


def rulings(table):
    """On the table as it stands, then on each of its actions with every choice left open."""
    standing = ruled(table)
    for action in standing.actions if standing else ():
        if ruling := ruled(table._replace(moves=(action,))):
            yield ruling


def ruled(table):
    try:
        return rule_on(table)
    except BadInputError as refusal:
        assert {problem.message.key for problem in refusal.problems} <= REFUSALS
        return None


@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(card_sets(), st.randoms(use_true_random=True))
def test_cards_that_pass_the_check_have_text_and_can_be_ruled_on_and_told(data, chance):
    assert check_files([CardFile("generated.yaml", node_from_data(data))]) == []
    library = Library([parse_set(data), parse_set(PLAIN)])
    for card in library:
        assert all(card_text(card, lang) for lang in LANGUAGES) or not card.abilities
    table = table_from_data(small_table(library, chance), library)
    found = list(rulings(table))
    for ruling in found:
        assert ruling.found or not ruling.complete
        assert ruling.illegal is None
    # Telling costs more than ruling, so it is one ruling, and none with a great many lines.
    short = [one for one in (ruled(table), *found) if one and len(one.lines) <= MOST_LINES_TOLD]
    if short:
        assert_tellable(chance.choice(short))
