import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

# Each list below has these two cards, and the same two mistakes.
MISTAKES = [
    ("power", "Killer Bee", 6, 5),
    ("keywords", "Spider Owl", ["sneaky"], ["poisonous", "sneaky"]),
]
CLEAN = "Name,Power,Keywords\nKiller Bee,6,Hunter\nSpider Owl,3,Sneaky\n"
RUSSIAN = "Название;Сила;Ключевые слова\nKiller Bee;6;ОХОТНИК\nSpider Owl;3;Скрытная\n"
BEE = {"name": "Killer Bee", "power": 6, "keywords": ["hunter"]}
OWL = {"name": "Spider Owl", "power": "3", "keywords": "Sneaky"}

GRIDS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Cards, by me, 2024\n\n" + CLEAN.replace(",", ";"),
    "title that is a header's word": "Cards\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "upper case": CLEAN.upper(),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "cp1251": RUSSIAN.encode("cp1251"),
    "decimals": CLEAN.replace("6", "6.0"),
    "exponents": CLEAN.replace("6", "6e+00"),
    "wide letters": CLEAN.replace("Hunter", "Ｈｕｎｔｅｒ"),
    "heading, header again, total": CLEAN + "Rares,,\nName,Power,Keywords\nTotal,9,\n",
    "unknown title over the names": CLEAN.replace("Name", "Monster"),
    "attack for power": CLEAN.replace("Power", "Attack"),
    "an id titled Card": "Card,Name,Power,Traits\n1,Killer Bee,6,hunter\n2,Spider Owl,3,sneaky",
    "flags": "name,power,Hunter,Sneaky,Poisonous\nKiller Bee,6,x,,no\nSpider Owl,3,-,да,0\n",
    "text": "name,power,text\nKiller Bee,6,Hunter - Play: Sting.\nSpider Owl,3,Snaeky\n",
    "text over lines": 'name,power,text\nKiller Bee,6,"Play: Sting.\nHunter"\nSpider Owl,3,Sneaky',
}
TREES = {
    "list": json.dumps([BEE, OWL]),
    "wrapped": json.dumps({"meta": {"name": "Mine"}, "by": [{"name": "A"}], "data": [BEE, OWL]}),
    "by set": json.dumps({"sets": [{"name": "First Contact", "cards": [BEE, OWL]}]}),
    "by id": json.dumps({"1": BEE, "2": OWL}),
    "lines": f"{json.dumps(BEE)}\n\n{json.dumps(OWL)}\n",
    "rows": json.dumps([line.split(",") for line in CLEAN.splitlines()]),
    "by name": "Killer Bee: {power: 6, keywords: [hunter]}\nSpider Owl: {Keywords: sneaky}",
    "objects": """
- {name: {en: Killer Bee}, stats: {power: 6}, keywords: {hunter: true, poisonous: false}}
- {name: {en: Spider Owl}, stats: {power: 3}, keywords: {sneaky: true}}
""",
}


@pytest.mark.parametrize("content", GRIDS.values(), ids=GRIDS)
@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
def test_a_grid_reads_the_same_however_it_was_saved(differ, content, name):
    assert differ.findings(content, name=name) == MISTAKES


@pytest.mark.parametrize("content", TREES.values(), ids=TREES)
def test_records_are_found_however_they_are_nested(differ, content):
    assert differ.findings(content, name="list.yaml") == MISTAKES


def test_every_sheet_with_cards_is_read(differ, workbook):
    content = workbook(
        Players=[["Name", "Wins"], ["Olga", 3]],
        Bees=[["My cards"], [], [None, "Name", "Power"], [None, "Killer Bee", 6.0]],
        Owls=[["Карта", "Sneaky", "Poisonous"], ["Spider Owl", True, False]],
    )
    assert differ.findings(content, name="list.xlsx") == MISTAKES
    places = [(f["sheet"], f["line"]) for f in differ.report(content, name="list.xlsx")["findings"]]
    assert places == [("Bees", 4), ("Owls", 2)]


def repacked(content, change):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name.endswith("sheet1.xml") else part)
    return stream.getvalue()


def test_a_formula_counts_as_its_saved_result_and_is_refused_without_one(differ, workbook):
    content = workbook(Cards=[["Name", "Power", "Notes"], ["Killer Bee", "=3+3", "=1+1"]])
    [(line, text)] = differ.errors(content)
    assert line == 2
    assert "B2" in text
    computed = repacked(content, lambda xml: xml.replace(b"3+3</f>", b"3+3</f><v>6</v>"))
    assert differ.findings(computed) == MISTAKES[:1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 5_000_000, "unpacks to more"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "not an xlsx"),
        (lambda xml: xml + b"<c/>" * 200_000, "values and styles"),
        (lambda xml: xml[:-40], "not an xlsx"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"'), "more cells"),
    ],
)
def test_a_damaged_or_swollen_workbook_is_refused(differ, workbook, change, cause):
    [(_, text)] = differ.errors(repacked(workbook(Cards=[["Name"], ["Gorillion"]]), change))
    assert cause in text


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", None, "no cards"),
        ("Name,Power\n", None, "no cards"),
        ("Colour,Size\nred,3\n", None, "--map name="),
        ("Killer Bee,6\nGorillion,10\n", 1, "no header"),
        ("Kiler Bee,6\nGorillion,10\n", 1, "no header"),
        ("Name,Power,Strength\nGorillion,10,9\n", None, "--map power="),
        ("Name,Keywords,Power\nSpider Owl,sneaky,poisonous,3\n", 2, "more cells"),
        ('Name,Text\nKiller Bee,"Sting\nGorillion,\n', 2, "quotation mark"),
        ("Name\n" + "Gorillion\n" * 5000, 5001, "more rows"),
        ("Name\n" + "a" * 2001, 2, "longer than"),
        ("Name" + ",x" * 200, 1, "more columns"),
        (b"\xd0\xcf\x11\xe0\0\0", None, "Save it as xlsx"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_unreadable_list_is_refused_with_its_line_and_cause(differ, content, line, cause):
    [error] = differ.errors(content)
    assert error[0] == line
    assert cause in error[1]


def test_a_record_without_a_name_is_refused(differ):
    content = "- {name: Gorillion}\n- {power: 3}"
    assert differ.errors(content, name="list.yaml") == [(2, "This entry has no card name.")]


def test_map_chooses_columns_and_switches_fields_off(differ):
    content = "Who,Power,Might,Keywords\nKiller Bee,5,6,tough\n"
    assert differ.findings(content, "--map", "power=might", "--map", "keywords=") == MISTAKES[:1]
    assert differ.findings("Killer Bee,6\n", "--map", "name=1", "--map", "power=2") == MISTAKES[:1]
    assert "Who, Power" in differ.errors(content, "--map", "power=Force")[0][1]
    assert differ.run(content, "--map", "colour=1").exit_code == 2


def test_a_list_cannot_steer_the_terminal(differ):
    output = differ.run("Name,Power\n\x1b[2J[bold]Zork,1\n").stdout
    assert "[bold]Zork" in output
    assert "\x1b" not in output


WORD = st.sampled_from(
    [
        *("name", "power", "keywords", "text", "kind", "copies", "double", "set", "hunter", "play"),
        *("cards", "Gorillion", "Killer Bee", "Kiler Bee", "Гидритка", "x", "2", "²", "", '"', "{"),
        *("Play: Gain 9 life", "Tough - In Discard Pile:", "First Contact", "9" * 30),
    ]
) | st.text(max_size=6)
TREE = st.recursive(
    WORD | st.integers(-1, 12) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORD, inner, max_size=4),
)
GRID = st.lists(st.lists(WORD, min_size=3, max_size=3).map(",".join), max_size=5).map("\n".join)


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    TREE.map(json.dumps) | GRID | GRID.map("name,text,kind\n".__add__) | st.binary(max_size=30),
    st.sampled_from(["en", "ru"]),
)
def test_any_file_gets_an_answer_that_both_views_agree_on(differ, content, lang):
    status = differ.report(content, "--lang", lang, name="list")["status"]
    exit_code = differ.run(content, "--lang", lang, name="list").exit_code
    assert exit_code == ["same", "different", "error"].index(status)
