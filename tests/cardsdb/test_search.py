import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardsdb.base.problems import BadInputError
from cardsdb.library import Library, builtin_library
from cardsdb.search import FIELDS, find_cards, parse_query

FIRST_CONTACT = Library(builtin_library().sets[:1])


def found(query, library=FIRST_CONTACT):
    return [card.name for card in find_cards(library, parse_query(query))]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("power<=4 keyword:sneaky kind:play", ["Ferret Bomber", "Tiger Squirrel"]),
        ("Power ≤ 4 and KW: Sneaky kind=play", ["Ferret Bomber", "Tiger Squirrel"]),
        ("сила<=4 слово:скрытный вид:розыгрыш", ["Ferret Bomber", "Tiger Squirrel"]),
        ("power:>9", ["Gorillion"]),
        ("power>=9 power!=10", ["Luchataur", "Snail Hydra"]),
        ("power:9, 10 copies:1", ["Gorillion"]),
        ("keyword:sneaky -kind:play", ["Chameleon Sniper", "Spider Owl"]),
        ("keyword:sneaky not kind:play,attack", ["Spider Owl"]),
        ("kind:defeated", ["Explosive Toad", "Harpy Mother", "Strange Barrel"]),
        ("text:frenzy", ["Lone Yeti", "Sharky Crab-Dog-Mummypus"]),
        ("keyword:frenzy", ["Explosive Toad", "Luchataur", "Rhino Turtle"]),
        ('text:"discard pile" power:3', ["Compost Dragon"]),
        ("snail -гидр", ["Snail Thrower"]),
        ("reaches:partner", ["Brain Fly", "Explosive Toad", "Harpy Mother", "Snail Hydra"]),
        (
            "reaches:chosen-opponent",
            ["Ferret Bomber", "Grave Robber", "Snail Hydra", "Strange Barrel", "Tusked Extorter"],
        ),
        (
            "reaches:both-opponents kind:ongoing",
            ["Deathweaver", "Elephantopus", "Sharky Crab-Dog-Mummypus"],
        ),
    ],
)
def test_queries(query, names):
    assert found(query) == names


@pytest.mark.parametrize(
    ("query", "count"),
    [("set:first-contact", 32), ('set:"First Contact: Add-On"', 12), ("supported:no", 37)],
)
def test_queries_over_all_sets(query, count):
    assert len(found(query, builtin_library())) == count


@pytest.mark.parametrize(
    ("query", "causes"),
    [
        ("colour:red power:big", ["colour", "whole number"]),
        ("keyword:flying", ["sneaky or tough"]),
        ("set:beyond", ["beyond-evolution or beyond-eternity"]),
        ("kind>play", ["no number"]),
        ("yeti or hydra", ["use a comma"]),
        ("power<=", ["power"]),
        ('text:"discard', ["not closed"]),
        ("a" * 1001, ["limit"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_query_is_refused_with_every_cause(query, causes):
    with pytest.raises(BadInputError) as refusal:
        found(query, builtin_library())
    for problem, cause in zip(refusal.value.problems, causes, strict=True):
        assert cause in problem.message.text("en")


PIECES = [*FIELDS.meanings, *':<>=-!",  ', "4", "²", "٣", "sneaky", "play", "not ", "сила"]


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join))
def test_any_query_is_refused_in_words_or_splits_the_cards_with_its_negation(query):
    try:
        terms = list(parse_query(query))[:1]
        find_cards(FIRST_CONTACT, parse_query(query))
    except BadInputError as error:
        assert all(problem.message.text("ru") for problem in error.problems)
        return
    for term in terms:
        opposite = term._replace(negated=not term.negated)
        halves = find_cards(FIRST_CONTACT, [term]) + find_cards(FIRST_CONTACT, [opposite])
        assert sorted(card.name for card in halves) == sorted(card.name for card in FIRST_CONTACT)
