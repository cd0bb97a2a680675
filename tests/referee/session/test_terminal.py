"""The interactive referee on a real pseudo-terminal."""

import os
import sys

import pexpect
import pytest

from referee.session.completion import completions
from referee.session.sitting import sitting_at
from tests.referee.notation.tables import LIBRARY, read


@pytest.fixture
def terminal(tmp_path):
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"}
    program = ["-c", "from referee.cli import main; main()", "table", "--lang", "en"]
    child = pexpect.spawn(
        sys.executable, program, cwd=tmp_path, env=env, encoding="utf-8", timeout=20
    )
    child.expect_exact("Seats run")
    yield child
    child.close(force=True)


def press(terminal, keys, expected):
    terminal.expect_exact("\x1b[?2004h")  # the prompt is ready for keys
    terminal.send(keys)
    terminal.expect_exact(expected)


def test_a_dispute_is_typed_with_tab_completion_and_saved(terminal, tmp_path):
    press(terminal, "east: Spider Owl, Goril\t", "lion")
    terminal.send("\r")
    press(terminal, "north attacks with Elephant\t", "opus")
    terminal.send("\r")
    terminal.expect_exact("east blocks with Gorillion")
    press(terminal, "why not owl\r", "Not allowed")
    press(terminal, "east b\t", "Gorillion")
    terminal.send("\r")
    press(terminal, "save game.yaml\r", "Saved")
    press(terminal, "\x04", "")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0
    assert "east blocks with Gorillion" in (tmp_path / "game.yaml").read_text()


def test_ctrl_c_stays_and_ctrl_d_warns_once(terminal):
    press(terminal, "east: Gorillion\r", "takes an action")
    press(terminal, "half a line\x03", "To leave")
    press(terminal, "\x04", "not saved")
    press(terminal, "\x04", "")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("east ", ["east blocks with Gorillion", "east passes"]),
        ("outc", ["outcomes"]),
        ("wes", ["west: "]),
        ("why not spi", ["why not Spider Owl"]),
        ("hand so", ["hand south="]),
        ("hand south=Bee Bear, kanga", ["hand south=Bee Bear, Kangasaurus Rex"]),
        ("отм", ["отмена"]),
        ("восток б", ["восток блокирует Гидриткой"]),
    ],
)
def test_commands_seats_cards_and_legal_moves_are_completed(typed, offered):
    blocker = "Gorillion" if typed.isascii() else "Snail Hydra"
    table = read(f"n: Elephantopus\ne: Spider Owl, {blocker}\nmoves: n attacks Elephantopus")
    sitting, _ = sitting_at(table)
    assert completions(typed, sitting, LIBRARY, "en") == offered


def test_pasted_lines_are_several_commands(terminal, tmp_path):
    pasted = "name north=Anna\r\nlife 2\r\rsave game.yaml\r"
    press(terminal, f"\x1b[200~{pasted}\x1b[201~\r", "Saved")
    saved = read((tmp_path / "game.yaml").read_text())
    assert (saved.areas[0].name, saved.life) == ("Anna", (2, 2))


def test_four_players_follow_a_game_by_name(terminal):
    press(terminal, "new game Anna, Boris, Clara, Denis\r", "Anna takes an action")
    press(terminal, "play ferret bomber\r", "Boris mindbugs")
    press(terminal, "nobody mindbugs\r", "Anna chooses Denis")
    press(terminal, "Anna chooses B\t", "oris")
    terminal.send("\r")
    terminal.expect_exact("Boris discards 2 cards. Which?")
    press(terminal, "Goril\t", "lion")
    terminal.send("\r")
    terminal.expect_exact("Boris discards 1 card. Which?")
    press(terminal, "\r", "Boris takes an action")
    press(terminal, "show\r", "2: Gorillion, 1 unknown")
