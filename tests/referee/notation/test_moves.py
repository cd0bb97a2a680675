import pytest

from cardsdb.model import KEYWORDS, UNKNOWN
from referee.engine.table import CHANCE, Answer, Move, Ref
from referee.notation.move_wording import move_text
from tests.referee.notation.tables import (
    EAST,
    LIBRARY,
    NORTH,
    SOUTH,
    WEST,
    card,
    parse_move,
    problems,
    read,
)

TABLE = read("{east: {name: Анна}, south: {name: Hunter}, west: {name: Gorillion}}")
PLAIN = read("{}")
BEAR, YETI, FLY = (Ref(card(name)) for name in ("Bee Bear", "Lone Yeti", "Brain Fly"))
HUG = Ref(card("A Hug of Ice and Fire"))

CANONICAL = {
    "north plays unknown": Move(NORTH, Answer.PLAY, (Ref(UNKNOWN),)),
    "north attacks with Bee Bear": Move(NORTH, Answer.ATTACK, (BEAR,)),
    "north uses Mindbug Bug": Move(NORTH, Answer.USE, (Ref(card("Mindbug Bug")),)),
    "east mindbugs": Move(EAST, Answer.MINDBUG),
    "north hunts Bee Bear (fresh)": Move(NORTH, Answer.HUNT, (BEAR._replace(exhausted=False),)),
    "east blocks with Bee Bear (12th)": Move(EAST, Answer.BLOCK, (BEAR._replace(nth=12),)),
    "north chooses east": Move(NORTH, Answer.PLAYER, value=EAST),
    "north chooses west's Bee Bear (exhausted, 2nd), Lone Yeti": Move(
        NORTH, Answer.CARDS, (Ref(BEAR.card, WEST, True, 2), YETI)
    ),
    "north chooses nothing": Move(NORTH, Answer.CARDS),
    "north resolves north's Bee Bear": Move(NORTH, Answer.RESOLVE, (BEAR._replace(seat=NORTH),)),
    "north accepts": Move(NORTH, Answer.ACCEPT),
    "north chooses to keep": Move(NORTH, Answer.ALTERNATIVE, value="keep"),
    "north chooses to juggle": Move(NORTH, Answer.ALTERNATIVE, value="juggle"),
    "north chooses sneaky": Move(NORTH, Answer.KEYWORD, value="sneaky"),
    "chance picks Bee Bear, Bee Bear": Move(CHANCE, Answer.CARDS, (BEAR, BEAR)),
    "chance picks 5": Move(CHANCE, Answer.ROLL, value=5),
    "east passes": Move(EAST, Answer.PASS),
}


@pytest.mark.parametrize(("text", "move"), CANONICAL.items())
def test_each_kind_of_move_reads_and_writes(text, move):
    assert parse_move(text, TABLE, LIBRARY) == move
    assert move_text(move, TABLE, "en") == text
    assert parse_move(move_text(move, TABLE, "ru"), TABLE, LIBRARY) == move


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("I play the bee bear.", "north plays Bee Bear"),
        ("My partner attacks Bee Bear!", "south attacks with Bee Bear"),
        ("left uses a Mindbug", "east mindbugs"),
        ("right mindbugs it", "west mindbugs"),
        ("W doesn’t block", "west passes"),
        ("e discards 2x Bee Bear and Lone Yeti", "east chooses Bee Bear, Bee Bear, Lone Yeti"),
        ("east defeats his Bee Bear", "east chooses east's Bee Bear"),
        ("I take control of my partner’s Bee Bear #2", "north chooses south's Bee Bear (2nd)"),
        ("north chooses to take control", "north chooses to take"),
        ("north chooses Bee Bear, and Lone Yeti", "north chooses Bee Bear, Lone Yeti"),
        ("север разыгрывает Кенгузавр рекс", "north plays Kangasaurus Rex"),
        ("я выбираю Анну", "north chooses east"),
        ("партнер выбирает Мозгит у Анны (2-й)", "south chooses east's Brain Fly (2nd)"),
        ("игрок справа не блокирует", "west passes"),
        ("юг выбирает оставить", "south chooses to keep"),
    ],
)
def test_natural_wording_means_the_plain_move(typed, clean):
    assert move_text(parse_move(typed, TABLE, LIBRARY), TABLE, "en") == clean


def test_russian_moves_decline_the_card():
    assert move_text(Move(NORTH, Answer.ATTACK, (FLY,)), PLAIN, "ru") == "север атакует Мозгитом"
    hunt = Move(SOUTH, Answer.HUNT, (Ref(FLY.card, WEST, True, 2),))
    assert move_text(hunt, PLAIN, "ru") == "юг охотится на Мозгита у запада (истощён, 2-й)"


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_card_and_keyword_reads_back_even_when_a_player_has_its_name(lang):
    moves = [Move(NORTH, Answer.KEYWORD, value=keyword) for keyword in KEYWORDS]
    for each in LIBRARY:
        moves.append(Move(NORTH, Answer.CARDS, (Ref(each),)))
        moves.append(Move(NORTH, Answer.CARDS, (HUG, Ref(each, WEST, False, 3), BEAR)))
        kinds = [Answer.HUNT, Answer.RESOLVE]
        kinds += [Answer.ATTACK, Answer.USE, Answer.BLOCK] if each.supported else []
        kinds += [Answer.PLAY] if each.supported and each.first_stage is each else []
        moves += [Move(EAST, kind, (Ref(each),)) for kind in kinds]
    for move in moves:
        assert parse_move(move_text(move, TABLE, lang), TABLE, LIBRARY) == move


def test_relative_seats_and_parts_of_names():
    move = parse_move("left hunts my mermaid", PLAIN, LIBRARY, me="west", partial_names=True)
    assert move == Move(NORTH, Answer.HUNT, (Ref(card("Mysterious Mermaid"), WEST),))
    (problem,) = problems(parse_move, "I play rex", PLAIN, LIBRARY, partial_names=True)
    assert all(name in problem.message.text("en") for name in ("Kangasaurus Rex", "Sea-Rex"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move"),
        ("nrth plays Bee Bear", "Did you mean north?"),
        ("north plyas Bee Bear", "Did you mean plays?"),
        ("north attacks", "unfinished"),
        ("north attacks with", "unfinished"),
        ("north attacks east with Bee Bear", "no target"),
        ("north chooses to play Bee Bear", 'without "Bee Bear"'),
        ("north attacks east", "is a player"),
        ("north plays Bee Bear, Lone Yeti", "exactly one card"),
        ("north plays Thunder Queen", "later stage"),
        ("north plays Bee Bear (exhausted)", "not in play"),
        ("north passes twice", 'without "twice"'),
        ("east mindbugs Bee Bear", 'without "Bee Bear"'),
        ("north hunts wets's Bee Bear", "Did you mean west?"),
        ("north hunts Bee Bear (tired)", "(tired)"),
        ("north hunts Bee Bear (fresh, exhausted)", "at most once"),
        ("north chooses opponent", "either of two"),
        ("north chooses Hunter", '"south" or "keyword Hunter"'),
        ("north chooses Gorillion", '"west" or "card Gorillion"'),
        ("north chooses 801x Bee Bear", "limit of 800"),
        ("chance passes", "only picks"),
    ],
)
def test_a_move_that_cannot_be_read_says_why(text, cause):
    (problem,) = problems(parse_move, text, TABLE, LIBRARY)
    assert cause in problem.message.text("en")
