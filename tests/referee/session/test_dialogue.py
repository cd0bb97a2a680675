from pathlib import Path

import pytest

from tests.referee.session.typed import outcomes, session

ELEPHANT = ["east: Spider Owl, Gorillion", "west: Brain Fly", "north attacks with elephantopus"]
HARPY = ["north: Harpy Mother", "east: Gorillion, 2x Spider Owl", "south: Brain Fly"]


def test_only_legal_options_are_numbered():
    assert session(*ELEPHANT)[-1].count("blocks with") == 1
    assert "1. east blocks with Gorillion 2. east passes" in session(*ELEPHANT)[-1]


@pytest.mark.parametrize("answer", ["1", "gorillion", "block with goril", "left blocks Gorillion"])
def test_an_answer_is_a_number_a_card_or_a_move(answer, tmp_path):
    session(*ELEPHANT, answer, f"save {tmp_path}/t.yaml")
    (position,) = outcomes(tmp_path / "t.yaml")
    assert position["north"]["creatures"] == ["Elephantopus (exhausted)"]


def test_a_decision_with_one_answer_passes_by_itself_and_is_told():
    told = session(*ELEPHANT, "pass")[-1]
    assert "Brain Fly" in told
    assert "East takes an action" in told


@pytest.mark.parametrize(
    ("before", "question"),
    [([], "Spider Owl"), ([], "east blocks with owl?"), ([], "brain fly"), (["2"], "brain fly")],
)
def test_why_not_gives_the_real_cause_and_changes_nothing(before, question):
    *_, shown, answer, shown_again = session(
        *ELEPHANT, *before, "show", f"why not {question}", "show"
    )
    assert "Not allowed" in answer
    assert "Elephantopus" in answer
    assert shown == shown_again


def test_why_not_of_a_legal_move_says_so():
    assert "Nothing forbids it" in session(*ELEPHANT, "why not gorillion")[-1]


def test_a_wide_pick_is_listed_card_by_card(tmp_path):
    lines = [*HARPY, "north attacks with harpy", "east blocks with gorillion"]
    *_, asked, too_many, _, _ = session(*lines, "1 1 2", "1, 1", f"save {tmp_path}/t.yaml")
    assert "up to 2" in asked
    assert "1. north chooses east's Spider Owl ×2 2. north chooses south's Brain Fly" in asked
    assert "Not allowed" in too_many
    assert outcomes(tmp_path / "t.yaml")[0]["north"]["creatures"] == ["Spider Owl", "Spider Owl"]


def test_undo_takes_back_a_move_and_then_an_edit():
    told = session(
        "east: Gorillion", "show", "north plays Bee Bear", "undo", "show", "undo", "undo"
    )
    assert told[4] == told[1]
    assert "Gorillion" not in told[5]
    assert "nothing to undo" in told[6]


def test_a_mindbug_that_nobody_mentioned_is_assumed():
    told = session("north plays Bee Bear", "west mindbugs")[-1]
    assert "Assumed: West has a Mindbug" in told
    assert "North takes an action" in told


def test_n_is_north_where_a_player_is_chosen():
    assert "North discards" in session("east plays Ferret Bomber", "n")[-1]


def test_nobody_blocks_passes_for_both_opponents():
    told = session("e: Gorillion", "w: Bee Bear", "attack with yeti", "nobody blocks")[-1]
    assert "West does not block" in told
    assert "North may attack again" in told


def test_it_says_when_an_open_question_decides():
    lines = ["north: Killer Bee", "east: Gorillion", "south: Ferret Pacifier", "attack with bee"]
    *quiet, asked, _, refused = session(*lines, "reading hunt-nonblocker=forbidden", "hunt goril")
    assert "hunt-nonblocker" not in "".join(quiet)
    assert "reading hunt-nonblocker=forbidden" in asked
    assert "Not allowed" in refused
    assert "reading hunt-nonblocker=allowed" in refused


def test_a_saved_session_resumes_at_the_same_decision(tmp_path):
    file = tmp_path / "game.yaml"
    *_, shown, _ = session(*ELEPHANT, "show", f"save {file}")
    assert session("show", arguments=[file]) == [shown]
    assert len(outcomes(file)) == 2
    assert "North takes an action" in session("undo", arguments=[file])[0]


def test_a_file_is_followed_up_to_its_forbidden_move(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text("moves: [north plays Bee Bear, south plays Gorillion]")
    assert "East takes an action" in session("show", arguments=[file])[0]


@pytest.mark.parametrize(("answer", "kept"), [("", True), ("n", True), ("y", False)])
def test_saving_asks_before_it_overwrites(answer, kept, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("mine")
    session("east: Gorillion", f"save {file}", answer)
    assert (file.read_text() == "mine") == kept


def test_quitting_warns_once_of_unsaved_work():
    assert len(session("quit", "help")) == 1
    told = session("east: Gorillion", "quit", "quit", "help")
    assert len(told) == 3
    assert "not saved" in told[1]


def test_no_mistake_ends_the_session(tmp_path):
    mistakes = ["7", "0", "shwo", "east", "life", "life x", "why not", "why not ...", "save"]
    mistakes += [
        f"save {tmp_path}/no/such",
        "save \0",
        "east: bee",
        "[bold]",
        "\x1b[2J",
        "x" * 50_000,
    ]
    mistakes += ["me nobody", "mode 3v3", "then", ";", ",", "+", "=", "chance picks 5", "plays"]
    *told, last = session(*mistakes, "north plays Gorillion")
    assert len(told) == len(mistakes)
    assert all(told)
    assert "\x1b" not in "".join(told)
    assert "East takes an action" in last


def test_it_speaks_and_understands_russian():
    lines = ["восток: Мозгит, Гидритка", "я атакую Сломиногом", "почему не Мозгит", "пас", "исходы"]
    told = session(*lines, arguments=["--lang", "ru"])
    assert "1. восток блокирует Гидриткой" in told[1]
    assert "Так нельзя: восток блокирует Мозгитом" in told[2]
    assert "Ходит Восток" in told[3]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_transcripts_in_the_manual_are_real(number):
    manual = (Path(__file__).parents[3] / "docs" / "table.md").read_text("utf-8")
    lines = manual.split("```text\n")[number].split("```")[0].splitlines()
    told = " ".join(session(*(line[2:] for line in lines if line.startswith("> "))))
    assert [
        line for line in lines if line[0] not in ">." and " ".join(line.split()) not in told
    ] == []


def test_a_fast_attack_is_offered_as_such():
    assert "North may attack at once (Fast)" in session("north plays Carrot Cleric")[-1]


def test_a_number_is_asked_for_and_then_the_cards_that_it_fits():
    lines = ["north attacks with Wheatl-E", "north chooses east", "10", "gorillion", "nothing"]
    _, asked, _, _, last = session(*lines)
    assert "North names a number" in asked
    assert "Gorillion goes from East's hand to North's hand" in last


def test_rules_that_are_not_official_are_owned_up_to_once():
    first, second = session("north plays Fearberry", "east plays Fearberry")
    assert "reviews" in first
    assert "reviews" not in second
