import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardsdb.base.bundled import bundled_folder
from referee.engine.table import SEAT_IDS, TEAM_IDS
from referee.notation import limits, vocabulary
from referee.notation.reader import table_from_data
from referee.notation.writer import table_data, table_yaml
from referee.rulebook.readings import READINGS
from tests.referee.notation.tables import LIBRARY, read, without_lines

SCHEMA = json.loads((bundled_folder("schemas") / "table.schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
MANUAL = (Path(__file__).parents[3] / "docs" / "table-file.md").read_text("utf-8")


def some_of(**keys):
    return st.fixed_dictionaries({}, optional=keys)


loose = st.sampled_from(["unknown", *(card.name for card in LIBRARY if card.first_stage is card)])
in_play = st.sampled_from([card.name for card in LIBRARY if card.supported and not card.sides])
piles = st.integers(0, 6) | st.lists(loose, max_size=8)
creatures = st.one_of(
    in_play,
    in_play.map("{} (exhausted)".format),
    st.just("Sluggernaut (exhausted, frenzy)"),
    st.fixed_dictionaries(
        {"card": in_play}, optional={"boost": piles, "aside": some_of(south=piles)}
    ),
)
moves = st.builds("south chooses {}, north's {} (fresh, 2nd)".format, loose, in_play)
names = st.sampled_from(["No", "[bold]", "a: b #c", "1e3", "null", "😀", "x, y", "Ян", "'", "2v2"])


@st.composite
def tables(draw):
    mode = draw(st.sampled_from(["2v2", "1v1"]))
    area = some_of(
        creatures=st.lists(creatures, max_size=5),
        mindbugs=st.integers(0, 2),
        **dict.fromkeys(("hand", "deck", "discard"), piles),
    )
    data = draw(
        some_of(
            life=st.dictionaries(st.sampled_from(TEAM_IDS[mode]), st.integers(1, 9)),
            turn=st.sampled_from(SEAT_IDS[mode]),
            winner=st.sampled_from(TEAM_IDS[mode]),
            readings=some_of(**{"your-turn": st.sampled_from(["player", "team"])}),
            unused=piles,
            starting_mindbugs=st.integers(1, 2),
            moves=st.lists(moves | st.just("north mindbugs"), max_size=3),
            **dict.fromkeys(SEAT_IDS[mode], area),
        )
    )
    data.setdefault("south", {})["name"] = draw(st.none() | names)
    out = ["west"] if mode == "2v2" and "west" not in data and draw(st.booleans()) else []
    return table_from_data(data | {"mode": mode, "out": out}, LIBRARY)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(tables())
def test_what_is_written_fits_the_schema_and_reads_back(table):
    data, text = table_data(table), table_yaml(table)
    VALIDATOR.validate(data)
    VALIDATOR.validate(yaml.safe_load(text))
    assert without_lines(read(text)) == table
    full = without_lines(read(json.dumps(data)))
    assert not full.defaults
    assert full._replace(defaults=table.defaults, readings=table.readings) == table


def test_a_position_leaves_nothing_out():
    data = table_data(
        read("{mode: 1v1, life: {south: 0}, north: {hand: 1}, south: Sawn (exhausted)}")
    )
    empty = {"creatures": [], "deck": [], "discard": [], "mindbugs": 0}
    assert data == {
        "format": 1,
        "mode": "1v1",
        "life": {"north": 3, "south": 0},
        "turn": None,
        "out": [],
        "winner": "north",
        "readings": {question: both[0] for question, both in READINGS.items()},
        "starting_mindbugs": 2,
        "unused": ["unknown"] * 8,
        "north": empty | {"hand": ["unknown"]},
        "south": empty | {"hand": ["unknown"] * 5, "creatures": ["Sawn (exhausted)"]},
    }


def test_a_file_for_people_says_only_what_was_stated():
    text = """\
format: 1
mode: 2v2
life: {east-west: 2}
north: [Snail Hydra]
east:
  creatures: [{card: Sea-Rex, exhausted: false, boost: [Gorillion]}]
  hand: 3
moves:
  - north attacks with Snail Hydra
"""
    assert table_yaml(read(text)) == text


def test_schema_and_reader_know_the_same_keys_and_limits():
    Draft202012Validator.check_schema(SCHEMA)
    top, parts = SCHEMA["properties"], SCHEMA["$defs"]
    assert set(top) == {*vocabulary.TABLE_KEYS.meanings, *vocabulary.SEATS.meanings}
    assert set(parts["area"]["properties"]) == set(vocabulary.SEAT_KEYS.meanings)
    assert set(parts["creature"]["properties"]) == set(vocabulary.CREATURE_KEYS.meanings)
    readings = top["readings"]["properties"]
    assert {question: tuple(entry["enum"]) for question, entry in readings.items()} == READINGS
    assert top["moves"]["maxItems"] == limits.MAX_MOVES
    assert parts["pile"]["maxItems"] == parts["pile"]["maximum"] == limits.MAX_CARDS
    assert parts["creatures"]["maxItems"] == limits.MAX_CREATURES
    assert parts["number"]["maximum"] == limits.MAX_NUMBER


@pytest.mark.parametrize(
    "text", ["nroth: []", "north: {hand: -1}", "{mode: 1v1, east: []}", "north: [{boost: []}]"]
)
def test_the_schema_refuses_a_wrong_table(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


def test_the_manual_shows_one_table_in_both_languages_and_others_that_read():
    english, russian, *others = map(read, re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
    assert without_lines(english) == without_lines(russian)
    assert others


def test_the_manual_pairs_each_move_with_its_russian():
    rows = re.findall(r"^\| `(\w+ \w.*?)` \| `([а-я].*?)` \|", MANUAL, re.MULTILINE)
    assert len(rows) > 10
    for pair in rows:
        english, russian = table_from_data(
            {"moves": [m.replace("X", "Sawn") for m in pair]}, LIBRARY
        ).moves
        assert english == russian
