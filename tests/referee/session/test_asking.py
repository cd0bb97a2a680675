"""Questions in the middle of a game."""

import pytest

from tests.referee.session.typed import session

GAME = [
    "new game Anna, Boris, Clara, Denis",
    "Anna: Elephantopus, Lone Yeti",
    "Boris: Spider Owl, Gorillion",
    "Clara: Killer Bee",
    "life 3:2",
    "turn Anna",
]
ATTACK = [*GAME, "attack with Elephantopus"]
OFFER = [*GAME, "mindbugs Denis=0", "play Shark Dog"]


@pytest.mark.parametrize(
    ("lines", "question", "answer"),
    [
        (GAME, "what is the power of my yeti?", "Anna's Lone Yeti has power 5."),
        (
            [*GAME, "Anna: Lone Yeti"],
            "what is the power of my yeti?",
            "Anna's Lone Yeti has power 10.",
        ),
        (GAME, "can Clara attack with Killer Bee?", "No,"),
        (ATTACK, "can I block with owl?", "No, Boris"),
        (ATTACK, "can I block with gorillion", "Yes, Boris"),
        (ATTACK, "who can block", "Boris's Gorillion."),
        (ATTACK, "what happens if nobody blocks?", "Nobody blocks, so Boris–Denis loses 1 life"),
        (OFFER, "can Clara mindbug it?", "Yes, Clara"),
        (OFFER, "can Denis mindbug it?", "No, Denis"),
        (
            GAME,
            "can Anna block Gorillion with yeti?",
            "Suppose that it is Boris's turn. Yes",
        ),
        (GAME, "does poison kill a tough creature?", "In general, not at this table: No"),
        (ATTACK, "can Denis block with Brain Fly?", "Suppose that Denis has Brain Fly. No"),
        (ATTACK, "can Denis block?", "Denis has no creatures now. In general"),
        ([*GAME, "mindbugs Boris=0"], "can Boris mindbug?", "No, Boris"),
        ([*ATTACK[:3], *ATTACK[4:]], "can Clara block?", "Clara has no creatures now. No,"),
        (GAME, "who blocks first?", "In general, not at this table:"),
        (GAME, "what does gorillion do?", "Gorillion: power 10."),
        ([*GAME, "life 3:1", ATTACK[-1]], "do we lose if I don't block?", "Yes,"),
        (OFFER, "who gets to mindbug first?", "Boris, then Clara"),
        (ATTACK, "whose turn is it?", "Boris may block"),
        (ATTACK, "может ли Boris блокировать Гориллионом?", "Yes, Boris"),
    ],
)
def test_a_question_is_about_the_present_table_and_changes_nothing(lines, question, answer):
    *_, shown, told, shown_again = session(*lines, "show", question, "show")
    assert told.startswith(answer)
    assert shown_again == shown


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("how much life do we have?", "Boris–Denis: 2 life"),
        ("сколько у нас жизней", "Boris–Denis: 2 life"),
        ("does Denis have a mindbug?", "Denis, West (1 Mindbug)"),
        ("what's in Boris's discard pile?", "Boris 5 5 0"),
        ("what is a mindbug?", "base.mindbug"),
    ],
)
def test_how_things_stand_is_read_off_the_table(question, told):
    assert told in session(*ATTACK, question)[-1]


def test_the_attacker_is_not_told_that_they_must_block():
    assert "Yes" not in session(*ATTACK, "does Anna have to block?")[-1]


def test_a_move_may_be_in_the_players_own_words():
    assert "Boris may block Anna's Lone Yeti" in session(*GAME, "Anna swings with yeti")[-1]
    assert "Boris may block" not in session(*GAME, "Anna swings with Bee Bear")[-1]


def test_a_player_may_be_called_may():
    assert "Boris may use a Mindbug" in session("new game May, Boris", "May plays Gorillion")[-1]


def test_it_answers_in_russian():
    lines = [
        "новая игра Анна Борис",
        "Анна: Сломиног",
        "Борис: Мозгит, Гидритка",
        "атакую Сломиногом",
    ]
    told = session(*lines, "могу ли я блокировать мозгитом?", arguments=["--lang", "ru"])[-1]
    assert told.startswith("Нет, Борис не может блокировать")


def test_a_move_out_of_place_is_not_taken_for_a_question():
    assert "Understood as" not in session(*GAME, "nobody uses a mindbug")[-1]
