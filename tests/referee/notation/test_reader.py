import pytest

from cardsdb.base.yamlnodes import parse_yaml
from cardsdb.model import UNKNOWN
from cardsdb.model.verbs import Mindbug
from referee.engine.table import Answer, Area, Default, InPlay, Move, Ref
from referee.notation.reader import read_table, table_from_data
from tests.referee.notation.tables import (
    EAST,
    LIBRARY,
    NORTH,
    SOUTH,
    WEST,
    card,
    problems,
    read,
    without_lines,
)

UNSUPPORTED = next(each for each in LIBRARY if each.needs == ("octonite",)).name


def test_a_table_holds_what_the_file_says():
    table = read("""\
life: {east-west: 2}
east:
  name: Ann
  creatures: [Plated Scorpion (exhausted), {card: Sea-Rex, boost: [Gorillion]}]
  hand: [Killer Bee, unknown]
  deck: 2
  mindbugs: 1
readings: {your-turn: team}
moves:
  - Ann plays Killer Bee
""")
    creatures = (
        InPlay(card("Plated Scorpion"), True),
        InPlay(card("Sea-Rex"), False, (card("Gorillion"),)),
    )
    assert table.areas[EAST] == Area(
        "Ann", creatures, (card("Killer Bee"), UNKNOWN), (UNKNOWN,) * 2, (), 1
    )
    assert table.moves == (Move(EAST, Answer.PLAY, (Ref(card("Killer Bee")),), line=10),)
    assert (table.life, table.turn, table.readings) == ((3, 2), EAST, {"your-turn": "team"})
    assert {default for default in table.defaults if default.seat == EAST} == {
        Default("discard", EAST)
    }


def test_an_empty_table_records_every_default():
    table = read("{}")
    assert table.areas == (Area(hand=(UNKNOWN,) * 5),) * 4
    assert (table.life, table.turn, len(table.unused), table.starting_mindbugs) == ((3, 3), 0, 8, 2)
    assert table.defaults == {
        *(
            Default(key, seat)
            for key in ("area", "hand", "deck", "discard", "mindbugs")
            for seat in range(4)
        ),
        *(Default(key) for key in ("turn", "unused", "starting_mindbugs")),
        *(Default("life", team) for team in (0, 1)),
    }


def test_mindbugs_default_to_those_that_the_moves_spend():
    spender = next(
        each
        for each in LIBRARY
        for action in each.by_kind.get("action", ())
        if each.supported and action.steps[0].verb == Mindbug("use")
    )
    moves = f"[east mindbugs, east uses {spender.name}, south uses Cloud Lady, west mindbugs]"
    table = read(f"west: {{mindbugs: 0}}\nmoves: {moves}")
    assert [area.mindbugs for area in table.areas] == [0, 2, 0, 0]


@pytest.mark.parametrize(
    ("text", "turn", "winner"),
    [
        ("moves: [chance picks 5]", NORTH, None),
        ("out: [north]", EAST, None),
        ("{out: [north], turn: north}", NORTH, None),
        ("life: {north-south: 0}", None, 1),
        ("out: [east, west]", None, 0),
        ("{winner: west, turn: north}", None, 1),
        ("{mode: 1v1, life: {north: 0}}", None, 1),
        ("{mode: 1v1, out: [], turn: opponent}", 1, None),
    ],
)
def test_turn_and_winner_follow_from_the_rest(text, turn, winner):
    assert (read(text).turn, read(text).winner) == (turn, winner)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("N: gorillion, BEE BEAR and luchataur.", "north: [Gorillion, Bee Bear, Luchataur]"),
        (
            "north: [2x Luchataur, Gorillion x2]",
            "north: [Luchataur, Luchataur, Gorillion, Gorillion]",
        ),
        ("north: {hand: '3', deck: , Discard: none}", "north: {hand: 3, discard: []}"),
        ("north: {hand: [2 unknown, '?']}", "north: {hand: 3}"),
        ("life: {S: 2, north: 2, left: 1}", "life: {north-south: 2, east-west: 1}"),
        ("life: 2", "life: [2, 2]"),
        ("{out: east and S, $schema: x}", "out: [east, south]"),
        ("north: Sawn exhausted", "north: [Sawn (exhausted)]"),
        ("partner: [Gorillion]", "south: [Gorillion]"),
        (
            "north: [Sluggernaut (exhausted, hunter), Gorillion (fresh)]",
            "north: [{card: Sluggernaut, exhausted: yes, side: hunter}, Gorillion]",
        ),
        (
            "север:\n  существа: Одинокий йети (истощен)\nходы: север атакует Одиноким йети",
            "north: [Lone Yeti (exhausted)]\nmoves: [north attacks with Lone Yeti]",
        ),
        (
            "moves: [north chooses Bee Bear, west's Gorillion (fresh, 2nd), east passes.]",
            "moves:\n- north chooses Bee Bear, west's Gorillion (fresh, 2nd)\n- east: passes",
        ),
        (
            "moves: north plays Bee Bear; east mindbugs Bee Bear",
            "moves: [n plays Bee Bear, e mindbugs]",
        ),
    ],
)
def test_a_file_as_typed_reads_like_a_clean_one(typed, clean):
    assert without_lines(read(typed)) == without_lines(read(clean))


@pytest.mark.parametrize("name", ["No", "[bold]", "007", "Anna Maria", "Left", "😀", "O'Neil"])
def test_any_name_is_text_and_works_wherever_a_seat_does(name):
    table = read(f'west:\n  name: {name}\nturn: {name}\nmoves: ["{name} hunts {name}’s Bee Bear"]')
    assert (table.areas[WEST].name, table.turn) == (name, WEST)
    assert table.moves[0][:3] == (WEST, Answer.HUNT, (Ref(card("Bee Bear"), WEST),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[north]", "set of keys"),
        ("nroth: {name: Ann}\nturn: Ann", 'key "nroth". Did you mean north?'),
        ("north: {hands: 2}", "Did you mean hand?"),
        ("north: {hand:2}", "space after the colon"),
        ("north: [Gorilion]", "Did you mean Gorillion"),
        ("north: [kanga]", "Did you mean Kangasaurus Rex?"),
        ("north: []\nN: []", '"north" on line 1 and "N" on line 2'),
        ("north: []\nme: []", "mean the same"),
        ("life: {north: 1, N: 1}", "mean the same"),
        ("readings: {your-trun: team}", "Did you mean your-turn?"),
        ("readings: {your-turn: both}", "player or team"),
        ("north: {hand: [Thunder Queen]}", "later stage of Cloud Lady"),
        ("north: [{card: Sea-Rex, boost: [Thunder Queen]}]", "later stage"),
        (f"north: [{UNSUPPORTED}]", f"cannot rule on {UNSUPPORTED}"),
        (f"moves: [north plays {UNSUPPORTED}]", "Octonite"),
        ("north: [Gorillion (octonite 1)]", "has no Harvest"),
        ("harvested: [Lychee King]", "only for a card whose Harvest forbids"),
        ("north: {discard: [Gorillion (exhausted)]}", "Only a creature in play"),
        ("north: [Sawn not exhausted]", "No card is called"),
        ("north: [unknown]", "needs its name"),
        ("north: 3", "needs its name"),
        ("north: [east's Gorillion]", "only in a move"),
        ("north: [Sluggernaut (exhausted)]", "hunter or frenzy"),
        ("north: [Sluggernaut (hunter)]", "only when it is exhausted"),
        ("north: [Gorillion (tough)]", "no sides"),
        ("north: [{boost: 1}]", 'needs "card"'),
        ("north: [{crad: Gorillion}]", "Did you mean card?"),
        ("north: [{card: Gorillion (fresh), exhausted: true}]", "contradict"),
        ("{mode: 1v1, east: []}", 'no "east" in 1v1'),
        ("{mode: 1v1, out: [north]}", 'Nobody is "out"'),
        ("mode: 3v3", "2v2 or 1v1"),
        ("{out: east, east: {hand: 1}}", "East is out"),
        ("life: {north-south: -1}", "from 0 to 999"),
        ("life: {north: 1, south: 2}", "share their life"),
        ("life: 0", "Both teams"),
        ("{life: {north: 0}, winner: north-south}", "cannot be the winner"),
        ("{format: 2, novelty: 1}", "newer format"),
        ("starting_mindbugs: 3", "from 1 to 2"),
        ("{north: {name: Ann}, east: {name: ANN}}", "Two players"),
        ("north: {name: East}", "sits elsewhere"),
        ("north: {name: Chance}", "own meaning"),
        ("north: {name: " + "x" * 41 + "}", "at most 40"),
        ("north: {hand: 1000000000}", "from 0 to 800"),
        ("north: {deck: [801x Gorillion]}", "limit of 800"),
        ("north: [41x Gorillion, Bee Bear]", "limit of 40"),
        pytest.param("moves:\n" + "- north passes\n" * 5001, "limit of 5000", id="moves"),
        pytest.param("life: " + "9" * 9000, "from 0 to 999", id="digits"),
    ],
)
def test_one_mistake_gives_one_error_that_names_it(text, cause):
    (problem,) = problems(read, text)
    assert cause in problem.message.text("en")


def test_a_table_at_the_limits_is_read():
    table = read("north: {creatures: 40x Gorillion, deck: 800}\nmoves:\n" + "- n passes\n" * 5000)
    assert (len(table.areas[0].creatures), len(table.areas[0].deck), len(table.moves)) == (
        40,
        800,
        5000,
    )


def test_all_mistakes_come_in_one_run_in_file_order():
    found = problems(read, "moves: [north dances]\nnorth: [Gorilion, Bee Baer]\nturn: up")
    assert [(each.file, each.line, each.column) for each in found] == [
        ("table.yaml", *place) for place in [(1, 9), (2, 9), (2, 19), (3, 7)]
    ]


def test_a_flood_of_mistakes_is_cut_short_and_says_so():
    found = problems(read, "moves:\n" + "- north dances\n" * 80)
    assert len(found) == 51
    assert "stopped after 50" in found[-1].message.text("en")


def test_an_unsupported_card_may_lie_in_a_hand():
    assert read(f"north: {{hand: [{UNSUPPORTED}]}}").areas[NORTH].hand == (card(UNSUPPORTED),)


def test_a_table_inside_another_file_keeps_its_lines():
    _, (_, node) = parse_yaml("title: x\ntable:\n  north: [Nessie]").pairs
    (problem,) = problems(table_from_data, node, LIBRARY, "faq.yaml")
    assert (problem.file, problem.line) == ("faq.yaml", 3)


def test_a_windows_file_is_read(tmp_path):
    path = tmp_path / "table.yaml"
    path.write_bytes("юг:\r\n\tсущества: Мозгит\r\n".encode("cp1251"))
    assert read_table(path, LIBRARY).areas[SOUTH].creatures == (InPlay(card("Brain Fly")),)


def test_only_a_seat_left_undescribed_gets_its_fighter_assumed():
    moves = ["I attack with kanga", "left blocks with yeti", "I attack with kanga"]
    moves += ["partner plays Bee Bear", "partner attacks with Bee Bear"]
    options = {"me": "south", "partial_names": True, "assume_in_play": True}
    table = table_from_data({"west": [], "moves": moves}, LIBRARY, **options)
    rex = card("Kangasaurus Rex")
    assert [area.creatures for area in table.areas] == [(), (), (InPlay(rex),), ()]
    assert Default("creatures", SOUTH, rex) in table.defaults


@pytest.mark.parametrize(
    "marks", ["(exhausted) (octonite 1)", "(exhausted, 1 token)", "(Octonite: 1, exhausted)"]
)
def test_tokens_may_stand_among_a_creatures_other_marks(marks):
    (creature,) = read(f'north: ["Shakes Pear {marks}"]').areas[0].creatures
    assert (creature.exhausted, creature.octonite) == (True, 1)
