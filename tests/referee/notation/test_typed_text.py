import pytest

from tests.referee.notation.tables import card, problems, read

HEAD = "east: {name: '[bold]'}\n"
CLEAN = HEAD + "moves:\n  - north attacks with Gorillion\n  - east blocks with Spider Owl\nlife: 2"
BULLETS = ["", "-", "– ", "—", "* ", "• ", "1. ", "2) ", "- 1. ", "- "]


@pytest.mark.parametrize("indent", ["", "  ", "\t"])
@pytest.mark.parametrize("bullet", BULLETS)
@pytest.mark.parametrize("east", ["east", "[bold]"])
def test_moves_one_a_line_read_like_a_list(indent, bullet, east):
    typed = CLEAN.replace("  - ", indent + bullet).replace("east blocks", f"{east} blocks")
    assert read(typed.replace("Owl", "Owl # it's small").replace("\n", "\r\n")) == read(CLEAN)


@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        (" north plays Gorillion\n  east chooses Bee Bear, Brain Fly", [1, 2]),
        (" |\n  north plays Gorillion\n\n  east chooses Bee Bear, Brain Fly", [2, 4]),
        ("\n  - north plays Gorillion\n    east chooses Bee Bear, Brain Fly", [2, 3]),
        ("\n  - 'north plays Gorillion'\n  -east chooses Bee Bear,\n  Brain Fly", [2, 3]),
        ("\n  north: plays Gorillion\n  # so\n  east chooses Bee\n    Bear, Brain Fly", [2, 4]),
        ("\n  - north plays\n    Gorillion\n  - east chooses Bee Bear,\n    Brain Fly", [2, 4]),
        ("\n  [north plays Gorillion,\n  east chooses Bee Bear, Brain Fly]", [2, 3]),
    ],
)
def test_each_move_keeps_its_line(moves, lines):
    table = read("moves:" + moves)
    assert [move.line for move in table.moves] == lines
    assert [[ref.card for ref in move.refs] for move in table.moves] == [
        [card("Gorillion")],
        [card("Bee Bear"), card("Brain Fly")],
    ]


def test_an_error_points_at_its_move():
    (problem,) = problems(read, "ходы:\n  1. север пасует\n  2. north plays Gorilion\n")
    assert (problem.line, problem.column) == (3, 6)


@pytest.mark.parametrize("name", ["[bold]", "[b] Ann", "[b]Ann[/b]"])
def test_a_name_in_brackets_needs_no_quotes(name):
    text = "east:\n  name: {0}{1}{0}\nturn: {0}{1}{0}\nmoves: {0}{1} passes{0}"
    assert read(text.format("", name)) == read(text.format("'", name))


def test_a_name_in_brackets_may_start_a_move_in_a_one_line_list():
    text = "moves: [{0}[bold] plays Gorillion{0}, north passes, {0}[bold] passes{0}]"
    assert read(HEAD + text.format("")) == read(HEAD + text.format("'"))


@pytest.mark.parametrize("life", ["3:2", "3-2", "3 : 2", "3: 2", "3/2", "3, 2"])
def test_life_as_a_score(life):
    assert read(f"life: {life}").life == (3, 2)


def test_a_repeated_key_hides_no_other_error():
    found = problems(read, "life: 1\nnorth: [Gorilion]\nlife: 2\nturn: nowhere")
    assert [problem.line for problem in found] == [2, 3, 4]
    assert "lines 1 and 3" in found[1].message.text("en")


@pytest.mark.parametrize(
    "text", ["life: {north: 1, north: }", "north: [{card: Sea-Rex, aside: {east: 1, east: 1}}]"]
)
def test_a_repeated_key_is_an_error_at_any_depth(text):
    (problem,) = problems(read, text)
    assert "twice" in problem.message.text("en")
