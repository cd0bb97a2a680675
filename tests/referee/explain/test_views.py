import os
import re
from itertools import pairwise

import pytest

from cardsdb.base.terminal import cell_width, plain
from cardsdb.library import builtin_library
from referee.engine.decisions import TakeAction
from referee.engine.table import Answer
from referee.explain.outline.paragraphs import walk
from referee.explain.views.markdown_view import story_markdown
from referee.explain.views.story import tell
from referee.explain.views.terminal_view import seat_lines, story_lines
from referee.notation.reader import table_from_data
from referee.ruling.model import choices_in
from tests.random_tables import random_ruling
from tests.referee.explain.told_tables import EXAMPLES, assert_tellable, ruled
from tests.rulings.cases import CASES

RANDOM_TABLES = int(os.environ.get("TOLD_TABLES", "150"))
FILES = sorted({case.file for case in CASES})


def screen(ruling, lang="en", width=80, everything=False):
    lines = story_lines(tell(ruling, lang, everything=everything), width)
    return [plain(line).rstrip() for line in lines]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_fits_one_screen(name, lang):
    assert len(screen(ruled(EXAMPLES[name]), lang)) <= 40


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_fits_one_screen_with_its_choices_open(name):
    table = {**EXAMPLES[name], "moves": EXAMPLES[name].get("moves", [])[:1]}
    assert len(screen(ruled(table))) <= 40


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("block", [[], ["east blocks with Gorillion"]])
def test_harpy_mother_with_twelve_small_creatures_takes_fifty_lines_at_most(block, lang):
    table = {
        "north": ["Harpy Mother"],
        "east": ["Gorillion", "Spider Owl", "Brain Fly", "Killer Bee", "Tiger Squirrel"],
        "south": ["Ferret Bomber", "Shield Bugs", "Axolotl Healer", "Compost Dragon"],
        "west": ["Plated Scorpion", "Turbo Bug", "Chameleon Sniper", "Deathweaver"],
        "moves": ["north attacks with Harpy Mother", *block],
    }
    ruling = ruled(table)
    assert len(ruling.outcomes) >= 1 + 12 + 66
    assert len(screen(ruling, lang)) <= 50


@pytest.mark.parametrize("file", FILES)
def test_every_ruling_is_told_within_the_width_and_names_each_option_or_stops_openly(file):
    for case in (case for case in CASES if case.file == file):
        ruling = ruled(case.table)
        for lang, width, everything in (("en", 50, True), ("ru", 80, False)):
            assert max(map(cell_width, screen(ruling, lang, width, everything))) <= width, case
        for lang in ("en", "ru"):
            assert re.match(r"\*\*\S.*\.\*\*\n", story_markdown(tell(ruling, lang))), case
        steps = list(walk(tell(ruling, "en").steps))
        told = " ".join(
            text for step in steps for text in (step.text, *(r.name for r in step.rows))
        )
        untold = [name for name in open_options(ruling) if name not in told]
        assert not untold or "The rest depends on what is chosen" in told, case


def open_options(ruling):
    for line in ruling.lines:
        choices = choices_in(line.steps)
        actions = [n for n, one in enumerate(choices) if isinstance(one.decision, TakeAction)]
        for step in choices[max(actions, default=0) :]:
            if step.move.kind is Answer.MINDBUG and step.how == "open":
                break  # what follows a Mindbug that may not be used is left to --all
            if step.how == "open":
                move = step.move
                yield from (ref.card.name for ref in move.refs if ref.card.name != "unknown")
                if move.kind is Answer.PLAYER:
                    seat = move.value
                    yield ruling.table.areas[seat].name or ruling.table.seat_ids[seat].title()
                elif move.kind == Answer.KEYWORD:
                    yield move.value.title()


def test_all_lists_every_outcome_with_its_choices_and_table():
    lines = screen(ruled(EXAMPLES["brain-fly"]), everything=True)
    second = lines.index("Outcome 2 of 2: north chooses south's Gorillion")
    assert "Outcome 1 of 2: north chooses east's Bee Bear" in lines
    assert lines[second + 2] == "  North: Brain Fly (4), Gorillion (10); hand: 4 unknown"


def test_a_rule_stands_at_the_margin_or_after_its_sentence():
    ruling = ruled(EXAMPLES["kangasaurus-rex"])
    assert "3. The turn passes to East.".ljust(66) + "2v2.turn-order" in screen(ruling)
    assert "3. The turn passes to East. [2v2.turn-order]" in screen(ruling, width=50)


def test_a_rule_never_interrupts_a_sentence():
    for table in EXAMPLES.values():
        lines = screen(ruled(table))
        for before, line in pairwise(lines):
            if cited := re.fullmatch(r"(.*?) {2,}(?:2v2|base|keyword)\.[a-z-]+", line):
                assert len(line) == 80
                is_row = re.match(r" {5}.*\S  +\S", cited[1])
                assert is_row or (cited[1] or before).endswith("."), line


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_sources_take_two_lines(lang):
    for table in EXAMPLES.values():
        sources = tell(ruled(table), lang).sources
        assert len(sources) <= 2
        assert max(map(len, sources)) <= 80


@pytest.mark.parametrize("first", range(0, RANDOM_TABLES, 50))
def test_any_ruling_is_told_in_every_view(first):
    for seed in range(first, first + 50):
        assert_tellable(random_ruling(seed))


def test_seats_are_drawn_round_the_table_with_current_power():
    table = table_from_data(
        {"north": ["Lone Yeti"], "east": ["Bee Bear"], "west": ["Plated Scorpion (exhausted)"]},
        builtin_library(),
    )
    top, *middle, bottom = map(plain, seat_lines(table, "en", width=80))
    assert top.strip() == "North (to act): Lone Yeti (10)"
    assert re.search(r"West .*North–South: 3 life.* East", middle[0])
    assert re.search(r"Plated Scorpion .* Bee Bear \(8\)", middle[1])
    assert "exhausted" in "".join(middle)
    assert bottom.strip() == "South: —"
    assert [plain(line) for line in seat_lines(table, "en", width=50)][1:4] == [
        "East: Bee Bear (8)",
        "South: —",
        "West: Plated Scorpion (2, exhausted)",
    ]


def test_players_names_stay_text():
    names = {"north": {"name": "[bold]"}, "east": {"name": "<b>"}}
    ruling = ruled({**names, "moves": ["north plays Gorillion"]})
    assert screen(ruling)[0] == "[bold] plays Gorillion. The turn passes to <b>."
    markdown = story_markdown(tell(ruling, "en"))
    assert markdown.startswith(r"**\[bold\] plays Gorillion. The turn passes to &lt;b>.**")
    assert "<b>" not in markdown
    assert "[bold]" not in markdown


@pytest.mark.parametrize("width", [20, 50, 64, 80, 100])
def test_long_wide_names_do_not_overflow(width):
    table = {
        seat: {"name": letter * 20, "creatures": ["Sharky Crab-Dog-Mummypus", "Snail Hydra"]}
        for seat, letter in zip(("north", "east", "south", "west"), "北東南西", strict=True)
    }
    ruling = ruled({**table, "moves": ["north attacks with Snail Hydra"]})
    assert max(map(cell_width, screen(ruling, "ru", width, everything=True))) <= width
