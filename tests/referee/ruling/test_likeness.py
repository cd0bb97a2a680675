"""Treating options as alike loses no outcome: a ruling equals the engine tried on every answer."""

import os
from itertools import combinations, permutations
from random import Random

import pytest

from cardsdb.library import library_with
from referee.engine.decisions import Pick, TakeAction, Use
from referee.engine.pieces import Creature
from referee.engine.state import Game
from referee.engine.table import Answer, Area, InPlay, Move, Ref, Table
from referee.engine.turn import run
from referee.notation.reader import table_from_data
from referee.ruling.judge import rule_on
from referee.ruling.likeness import table_key

MOST_LINES = 1500
ANY = {"creatures": "any", "count": 1}
ABILITIES = {
    "Splitter": {
        "kind": "play",
        "do": [{"boost": {"creatures": "any", "amount": 2, "split": True}}],
    },
    "Miller": {"kind": "play", "do": [{"discard": {"cards": "deck", "count": 2, "random": True}}]},
    "Peeler": {"kind": "play", "do": [{"discard": {"cards": "boost", "of": "any", "count": 2}}]},
    "Shaker": {"kind": "play", "do": [{"defeat": {"creatures": "enemy"}}, {"defeat": ANY}]},
    "Spender": {
        "kind": "action",
        "do": [{"mindbug": {"change": "use"}}, {"put": {"creatures": "this", "into": "hand"}}],
    },
    "Watcher": {
        "kind": "ongoing",
        "when": {"event": "uses_mindbug", "player": "opponents"},
        "do": [{"defeat": ANY}, {"put": {"creatures": "this", "into": "hand"}}],
    },
}
CARDS = [{"name": name, "power": 3, "abilities": [one]} for name, one in ABILITIES.items()]
LIBRARY = library_with([{"id": "mine", "set": "Mine", "cards": CARDS}])
# Chuck can roll for ever, so it has no last line to try.
FACES = [card for card in LIBRARY if card.supported and card.name != "Chuck"]


def every_answer(decision):
    places = range(len(decision.options))
    choose = permutations if isinstance(decision, Pick) and decision.ordered else combinations
    for size in range(decision.size + 1) if decision.optional else [decision.size]:
        for picks in choose(places, size):
            if not isinstance(decision, Pick) or decision.goes_together(picks):
                yield picks


def named_by(move, action):
    if isinstance(action, Use):
        return (Answer.USE, action.creature.card) == (move.kind, move.refs[0].card)
    if isinstance(action, Creature):
        return (Answer.ATTACK, action.card) == (move.kind, move.refs[0].card)
    return (Answer.PLAY, action) == (move.kind, move.refs[0].card)


def ends_of_every_line(table):
    """None if there are too many lines to try."""
    actions = next(run(Game(table))).options
    lines = [[(place,)] for place, one in enumerate(actions) if named_by(table.moves[0], one)]
    ends = set()
    for _ in range(MOST_LINES):
        if not lines:
            return ends
        line, game = lines.pop(), Game(table, thorough=True)
        flow = run(game)
        try:
            decision = [flow.send(picks) for picks in [None, *line]][-1]
        except StopIteration:
            decision = None
        if decision is None or isinstance(decision, TakeAction):
            ends.add(table_key(game.position()))
        elif len(line) > 60:
            return None
        else:
            lines += [[*line, picks] for picks in every_answer(decision)]
    return None


def ends_ruled(table):
    return {table_key(outcome.position) for outcome in rule_on(table).outcomes}


def table_of_twins(seed):
    random = Random(seed)
    faces = [*random.sample(FACES, 3), LIBRARY.get(random.choice(list(ABILITIES)))]

    def cards(least, most):
        return tuple(random.choice(faces).first_stage for _ in range(random.randint(least, most)))

    def area():
        twin = InPlay(random.choice(faces), boost=cards(2, 2) if random.random() < 0.2 else ())
        creatures = (twin,) * random.choice([0, 1, 2, 2])
        return Area(None, creatures, cards(5, 5), cards(0, 4), cards(0, 1), random.randint(0, 1))

    table = (
        Table("1v1", (area(), area())) if seed % 2 else Table("2v2", tuple(area() for _ in "nesw"))
    )
    table = table._replace(unused=cards(3, 3))
    actions = [move for move in rule_on(table).actions if move.seat == 0]
    moves = dict.fromkeys(Move(0, move.kind, (Ref(move.refs[0].card),)) for move in actions)
    return [table._replace(moves=(move,)) for move in moves]


def test_a_ruling_has_the_outcomes_of_every_line_at_random_tables():
    seeds = range(int(os.environ.get("REFEREE_SEEDS", 30)))
    compared = 0
    for seed in seeds:
        for table in table_of_twins(seed):
            if (ends := ends_of_every_line(table)) is not None:
                assert ends_ruled(table) == ends, (seed, table.moves)
                compared += 1
    assert compared > 2 * len(seeds)


BOOSTED = {"card": "Gorillion", "boost": ["Bee Bear", "Luchataur"]}


@pytest.mark.parametrize(
    ("move", "north", "east", "count"),
    [
        # Both cards under Splitter or one Gorillion, or apart in 3 ways; one card in 4; none.
        ("plays Splitter", {"discard": ["Bee Bear", "Luchataur"]}, ["Gorillion"] * 2, 10),
        # Any two of four places: three of the six pairs leave the same deck.
        ("plays Miller", {"deck": ["Bee Bear", "Gorillion"] * 2}, [], 4),
        # Two alike, or two different ones from under one Gorillion or from under both.
        ("plays Peeler", {}, [BOOSTED] * 2, 4),
        # Watcher defeats itself, the Spender in use, or the other one.
        ("uses Spender", {"creatures": ["Spender"] * 2, "mindbugs": 1}, ["Watcher"], 3),
        # Shaker or either Sluggernaut falls, and those left take their sides.
        ("plays Shaker", {}, ["Sluggernaut"] * 2, 5),
    ],
)
def test_copies_that_an_effect_has_told_apart(move, north, east, count):
    north = north | {"hand": ["Splitter", "Miller", "Peeler", "Shaker", "Gorillion", "Gorillion"]}
    table = table_from_data({"north": north, "east": east, "moves": [f"north {move}"]}, LIBRARY)
    assert ends_ruled(table) == ends_of_every_line(table)
    assert len(ends_ruled(table)) == count
