import pytest

from referee.engine.table import Default
from referee.notation.move_wording import move_text
from referee.notation.statements import Statement, flag, table_from_statements
from tests.referee.notation.tables import EAST, LIBRARY, NORTH, card, problems, read


def described(*moves, **options):
    statements = [
        Statement(key, text, flag(key))
        for key, texts in options.items()
        for text in ([texts] if isinstance(texts, str) else texts)
    ]
    return table_from_statements(statements, moves, LIBRARY)


def moves_of(table):
    return [move_text(move, table) for move in table.moves]


def errors(*moves, **options):
    return [problem.message.text("en") for problem in problems(described, *moves, **options)]


@pytest.mark.parametrize(
    ("options", "file"),
    [
        ({"east": ["yeti", "2x Luchataur"]}, "east: [Lone Yeti, Luchataur, Luchataur]"),
        ({"east": ""}, "east: []"),
        ({"life": "2:1"}, "life: [2, 1]"),
        ({"life": "north-south=2"}, "life: {north: 2}"),
        ({"life": "west: 1, us = 2"}, "life: [2, 1]"),
        ({"life": ["2", "east 1"]}, "life: [2, 1]"),
        ({"mindbugs": "east=1 west=2"}, "{east: {mindbugs: 1}, west: {mindbugs: 2}}"),
        (
            {"mindbugs": ["south=0", "1"], "mode": "1v1"},
            "{mode: 1v1, north: {mindbugs: 1}, south: {mindbugs: 0}}",
        ),
        (
            {"hand": "east=yeti, kanga, w=0"},
            "{e: {hand: [Lone Yeti, Kangasaurus Rex]}, w: {hand: 0}}",
        ),
        ({"hand": ["east=2", "east=yeti"]}, "east: {hand: [2 unknown, Lone Yeti]}"),
        ({"hand": "yeti", "me": "west"}, "west: {hand: [Lone Yeti]}"),
        (
            {"hand": "2", "out": "east and south"},
            "{out: [east, south], north: {hand: 2}, west: {hand: 2}}",
        ),
        (
            {"discard": "партнёр=йети", "me": "Анна", "name": "восток=Анна"},
            "{east: {name: Анна}, west: {discard: Lone Yeti}}",
        ),
        (
            {"north": "sea-rex (boost 1) (exhausted), yeti"},
            "north: [{card: Sea-Rex, boost: 1, exhausted: true}, Lone Yeti]",
        ),
    ],
)
def test_statements_give_the_same_table_as_a_file(options, file):
    assert described(**options) == read(file)


HYDRA = ["north attacks with Snail Hydra", "north chooses east", "east blocks with Lone Yeti"]


@pytest.mark.parametrize(
    "arguments",
    [
        HYDRA,
        ["; ".join(HYDRA)],
        [". ".join(HYDRA) + "."],
        [", then ".join(HYDRA)],
        [" and ".join(HYDRA)],
        " ".join(HYDRA).split(),
        ["north attacks with", "Snail Hydra", "north", "chooses", "east", "left blocks with yeti?"],
        ["I attack with hydra and choose east, but my left opponent blocks with the yeti"],
        ["атакую Гидриткой, потом выбираю восток, а левый блокирует йети"],
    ],
)
def test_moves_may_be_parted_in_any_way(arguments):
    assert moves_of(described(*arguments)) == HYDRA


@pytest.mark.parametrize(
    "move",
    [
        "north plays Dr. Orange U. Tan",
        "north plays A Hug of Ice and Fire",
        "north chooses Gorillion, east's Lone Yeti, Bee Bear",
    ],
)
def test_a_name_or_a_list_is_not_parted(move):
    assert moves_of(described(f"{move}. east passes")) == [move, "east passes"]


@pytest.mark.parametrize(
    ("told", "options", "moves"),
    [
        ("N attacks w/ yeti", {}, "north attacks with Lone Yeti"),
        ("May plays yeti", {"name": "east=May"}, "east plays Lone Yeti"),
        ("can east block with yeti?", {}, "east blocks with Lone Yeti"),
        (
            "bee attacks and west's yeti blocks",
            {"south": "Bee Bear"},
            "south attacks with Bee Bear; west blocks with Lone Yeti",
        ),
        (
            "I attack with yeti, nobody blocks, I attack again",
            {},
            "north attacks with Lone Yeti; east passes; west passes; north attacks with Lone Yeti",
        ),
        (
            "запад играет йети, никто не перехватывает",
            {"out": "east"},
            "west plays Lone Yeti; north passes; south passes",
        ),
    ],
)
def test_table_talk_is_spelt_out(told, options, moves):
    assert "; ".join(moves_of(described(told, **options))) == moves


def test_a_creature_cannot_act_unless_its_player_is_clear():
    assert "whose" in errors("yeti attacks", north="yeti", east="yeti")[0]


def test_a_seat_may_be_described_among_the_moves():
    told = described("north: plays kanga", "east: yeti, Bee Bear", "w=Gorillion")
    assert told == described("north plays kanga", east="yeti, Bee Bear", west="Gorillion")


def test_a_missing_comma_is_pointed_out():
    assert "commas" in errors(east="yeti gorillion")[0]


def test_a_block_without_a_player_is_not_given_to_the_attacker():
    (error,) = errors("north attacks with yeti then blocks with Gorillion")
    assert error.startswith("move 2: ")


@pytest.mark.parametrize(
    ("moves", "options", "meant"),
    [
        (["north attacks with bee"], {"north": "Killer Bee", "east": "Bee Bear"}, "Killer Bee"),
        (["north hunts bee"], {"north": "Killer Bee", "east": "Bee Bear"}, "Bee Bear"),
        (["north chooses east's bee"], {"south": "Killer Bee", "east": "Bee Bear"}, "Bee Bear"),
        (["north plays bee"], {"hand": "north=Bee Bear", "north": "Killer Bee"}, "Bee Bear"),
        (["north plays Bee Bear", "east mindbugs", "east blocks with bee"], {}, "Bee Bear"),
    ],
)
def test_the_table_settles_an_ambiguous_part(moves, options, meant):
    assert described(*moves, **options).moves[-1].refs[0].card is card(meant)


@pytest.mark.parametrize(
    ("move", "options"),
    [
        ("north plays bee", {"north": "Killer Bee"}),
        ("east blocks with bee", {"north": "Killer Bee"}),
        ("north chooses bee", {"north": "Killer Bee", "east": "Bee Bear"}),
    ],
)
def test_otherwise_the_candidates_are_listed(move, options):
    (error,) = errors(move, **options)
    assert "Killer Bee" in error
    assert "Bee Bear" in error


@pytest.mark.parametrize(
    ("moves", "options", "assumed"),
    [
        (["north attacks with Gorillion"], {}, {NORTH}),
        (["north attacks with Gorillion"], {"north": "none"}, set()),
        (["north attacks with Killer Bee", "north hunts east's Gorillion"], {}, {EAST}),
        (["north attacks with Killer Bee", "north hunts Gorillion"], {}, set()),
        (["north plays Brain Fly", "north chooses east's Gorillion"], {}, {EAST}),
        (["north plays Grave Robber", "north chooses east's Gorillion"], {}, set()),
        (["north plays Brain Fly", "north attacks with Gorillion"], {"east": "Gorillion"}, set()),
    ],
)
def test_a_creature_is_assumed_only_where_the_move_needs_it_in_play(moves, options, assumed):
    defaults = described(*moves, **options).defaults
    assert {
        s for s in range(4) if Default("creatures", s, card("Gorillion")) in defaults
    } == assumed


def test_every_error_names_its_option_or_move():
    found = errors(
        "north plays kanga; eats mindbugs",
        east="Gorilion",
        life=["east=1", "west=2"],
        mindbugs="x",
        hand="nort=2",
        me="nobody",
    )
    places = [error.partition(": ")[0] for error in found]
    assert places == ["-E", "--life", "--mindbugs", "--hand", "--me", "move 2"]
    assert "Gorillion" in found[0]


def test_a_bad_number_for_everyone_is_one_error():
    assert len(errors(mindbugs="-1")) == 1


def test_a_description_past_the_limit_is_refused():
    assert "20000" in errors("north passes; " * 10_000)[0]


@pytest.mark.parametrize(
    "block", ["east blocks Elephantopus with Brain Fly", "восток блокирует Сломинога Мозгитом"]
)
def test_a_block_may_name_the_attacker(block):
    attack = "north attacks with Elephantopus"
    assert moves_of(described(attack, block)) == [attack, "east blocks with Brain Fly"]
    (error,) = errors("north attacks with Gorillion", block)
    assert "No attack with Elephantopus" in error


@pytest.mark.parametrize(("options", "seat"), [({}, "north"), ({"south": "Elephantopus"}, "south")])
def test_a_block_with_no_attack_shows_both_moves(options, seat):
    (error,) = errors("Can east block Elephantopus with Spider Owl?", **options)
    assert f'"{seat} attacks with Elephantopus", then "east blocks with Spider Owl"' in error


def test_it_is_the_attacker():
    table = described("north attacks with Gorillion; east blocks it with Brain Fly")
    assert moves_of(table)[1] == "east blocks with Brain Fly"


def test_a_name_like_no_card_points_to_own_cards():
    assert "--cards FILE" in errors("north plays Zzyzx")[0]
