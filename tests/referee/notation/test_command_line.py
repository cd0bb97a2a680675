import shlex
import subprocess

import pytest

from referee.notation.command_line import ask_command
from referee.notation.reader import table_from_data
from referee.notation.statements import Statement, flag, table_from_statements
from tests.referee.notation.tables import LIBRARY, read, without_lines
from tests.rulings.cases import CASES

KEYS = "north east south west mode life turn out winner mindbugs hand deck discard unused name"
KEY_OF = {flag(key): key for key in [*KEYS.split(), "starting_mindbugs", "harvested", "readings"]}
LADEN = """
life: {east: 0}
north:
  name: 'a="$(x)`y`!, east=b'
  creatures:
    - {card: Sea-Rex, exhausted: true, boost: [Gorillion, unknown, A Hug of Ice and Fire]}
    - {card: Sluggernaut, exhausted: true, side: hunter, aside: {east: 2, west: [Bee Bear]}}
    - '"One-Eye" Felix'
  deck: [unknown, unknown, Gorillion]
east: {name: "O'Hara", hand: 0}
out: [west]
unused: 0
starting_mindbugs: 1
readings: {your-turn: team}
"""


def read_back(command):
    arguments = shlex.split(command)[2:]
    first = next((n for n, one in enumerate(arguments) if one.startswith("-")), len(arguments))
    pairs = zip(arguments[first::2], arguments[first + 1 :: 2], strict=True)
    statements = [Statement(KEY_OF[name], text) for name, text in pairs if name != "--lang"]
    return table_from_statements(statements, arguments[:first], LIBRARY)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_ruling_case_reads_back_as_the_same_table(lang):
    for case in CASES:
        table = table_from_data(case.table, LIBRARY)
        assert read_back(ask_command(table, lang)) == table, case


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_all_that_a_table_can_hold_reads_back(lang):
    assert read_back(ask_command(read(LADEN), lang)) == read(LADEN)


def test_a_shell_passes_every_argument_unchanged():
    command = ask_command(read(LADEN))
    script = 'referee() { printf "%s\\n" "$@"; }; ' + command
    printed = subprocess.run(["sh", "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == shlex.split(command)[1:]


def test_the_command_says_only_what_the_table_states():
    table = read("east: [Spider Owl, Gorillion]\nsouth: {mindbugs: 1}\nmoves: n plays Brain Fly")
    assert ask_command(table) == (
        'referee ask "north plays Brain Fly" -E "Spider Owl, Gorillion" --mindbugs south=1'
    )


def test_a_seat_is_called_empty_where_an_attacker_would_be_assumed():
    table = without_lines(read("moves: north attacks with Gorillion"))
    assert ask_command(table) == 'referee ask "north attacks with Gorillion" -N nothing'
    assumed = table_from_statements([], ["north attacks with Gorillion"], LIBRARY)
    assert ask_command(assumed) == 'referee ask "north attacks with Gorillion"'
