import io
import zipfile

import pytest
from click.testing import CliRunner
from openpyxl.styles import Font

from cardsdb.cli import main

WRONG_POWER = [("power", "Killer Bee", 6, 5)]
SCRIPTS = {
    "plain": "const cards = [{name: 'Killer Bee', power: 6,}, /* more to come */];",
    "module": 'module.exports = {cards: [{"name": `Killer\\u0020Bee`, power: 6}]}',
    "keyed": "export default {bee: {name: 'Killer Bee', power: 6}}",
    "with side tables": """const sprites = {"Killer Bee": [1, 2]}, pairs = [["Zork", "Gorillion"]];
const cards = [{name: "Killer Bee", power: 6}], starters = ["Killer Bee", "Zork"];""",
    "rows": """const starters = ["Killer Bee", "Zork"], cards = [
  ["Killer Bee", 2, 6, ["HUNTER"]], ["Gorillion", 1, 10, []], ["Bee Bear", 1, 8, []],
  ["Luchataur", 2, 9, ["FRENZY"]], ["Shark Dog", 1, 4, ["HUNTER"]]];""",
    "typed": """import { Card, Keyword } from "./card";
export const CARDS: readonly Card[] = Object.freeze([
  { name: "Killer Bee", power: 6, keywords: new Set([Keyword.HUNTER]),
    ability: { type: "play", run: (game: Game) => { game.hurt([1]); } } } as Card,
  { ...hunter, name: "Shark Dog", power: base + 1 },
  { name: "Spider Owl", power: 3, keywords: both(), onPlay() {} },
  make("Gorillion", 3),
]);
if (["Gorillion", "Zork"].includes(name)) process.exit(1);
""",
}


@pytest.mark.parametrize("content", SCRIPTS.values(), ids=SCRIPTS)
@pytest.mark.parametrize("name", ["cards.ts", "pasted"])
def test_a_script_s_literals_are_data_and_its_code_says_nothing(differ, content, name):
    assert differ.findings(content, name=name) == WRONG_POWER


@pytest.mark.parametrize("name", ["cards.md", "pasted"])
def test_every_markdown_table_of_cards_is_read(differ, name):
    content = """# Mine
- Made by me

Player | Wins
-|-
Olga | 3

## Bees
| Name | Power | Keywords | Notes |
|:--|--:|:-:|---|
| **[Killer Bee](bee.html)** | `6` | Hunter | a \\| b |
| Gufo ![](x.png) (Spider Owl) | 3 | Sneaky<br>Poisonous |
"""
    [finding] = differ.report(content, name=name)["findings"]
    assert (finding["card"], finding["sheet"], finding["line"]) == ("Killer Bee", "Bees", 11)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_our_own_markdown_export_is_the_same(differ, lang):
    page = CliRunner().invoke(main, ["export", "--format", "markdown", "--lang", lang]).stdout
    report = differ.report(page, name="cards.md")
    assert report["findings"] == []
    assert {"power", "keywords", "copies"} < set(report["compared"])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cards.py", 'CARDS = [\n"Gorillion",\n]', "(.py) is not read"),
        ("cards.toml", '[[cards]]\nname = "Gorillion"', "(TOML) is not read"),
        ("cards.csv", "<html><table><tr><td>Gorillion", "(XML/HTML) is not read"),
        ("cards", "%PDF-1.7\n", "(PDF) is not read"),
        ("cards.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not read"),
        ("cards.md", "We like these cards.\n\nGorillion is big.", "no table"),
        ("cards.js", "const a = [\n{name: 'Gorillion' power: 1}]", "not valid JavaScript"),
        ("cards.js", "const cards = load();", "never run"),
        ("cards.js", "a = " + "[" * 5000 + "]" * 5000, "nested deeper"),
        ("cards.csv", "Название;Сила\nМозгит;4".encode("cp866"), "cp866"),
    ],
    ids=lambda value: repr(value)[:16],
)
def test_what_is_not_read_is_told_so(differ, name, content, cause):
    [(_, text)] = differ.errors(content, name=name)
    assert cause in text


def test_a_list_with_an_odd_suffix_is_still_read(differ):
    assert differ.findings("Name,Power\nKiller Bee,6", name="cards.bak") == WRONG_POWER


def test_a_merged_value_holds_for_each_card_and_a_merged_name_is_one_card(differ, workbook):
    rows = [
        ["Name", "Power", "Keywords", None],
        ["Big ones"],
        ["Explosive Toad", 5, "Frenzy"],
        ["Gorillion"],
        ["Rhino Turtle", 8, "Frenzy", "Tough"],
        ["Spider Owl", 3, "Sneaky"],
        [None, None, "Poisonous"],
    ]
    content = workbook(Cards=rows, merge=["C1:D1", "A2:D2", "B3:B4", "A6:A7", "B6:B7"])
    assert differ.findings(content, name="list.xlsx") == [("power", "Gorillion", 5, 10)]


def test_formatted_blanks_are_no_part_of_the_list(differ, workbook):
    def paint(book):
        book["Cards"]["XFD1048576"].font = book["Blank"]["Z900000"].font = Font(bold=True)

    content = workbook(Cards=[["Name", "Power"], ["Killer Bee", 6]], Blank=[], change=paint)
    blanks = b"".join(
        b'<row r="%d">%s</row>' % (line, b'<c r="Z%d" s="1"/>' % line * 300)
        for line in range(3, 1000)
    )
    painted = with_part(content, "sheet1.xml", b'<row r="1048576"', blanks + b'<row r="1048576"')
    assert differ.findings(painted, name="list.xlsx") == WRONG_POWER


def test_a_merge_over_the_whole_sheet_is_not_walked(differ, workbook):
    content = workbook(Cards=[["Name", "Power"], ["Killer Bee", 6]], merge=["C3:D4"])
    huge = with_part(content, "sheet1.xml", b"C3:D4", b"C1:XFD1048576")
    assert differ.findings(huge, name="list.xlsx") == WRONG_POWER


def test_a_workbook_of_20000_sheets_is_refused(differ, workbook):
    link = b' xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    sheets = b"".join(b'<sheet name="s%d" sheetId="9" r:id="rId1"/>' % n for n in range(20_000))
    content = workbook(Cards=[["Name"], ["Gorillion"]])
    content = with_part(content, "workbook.xml", b"<sheets>", b"<sheets" + link + b">" + sheets)
    assert "more sheets" in differ.errors(content, name="list.xlsx")[0][1]


def with_part(content, part, old, new):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            xml = source.read(name)
            assert old in xml or not name.endswith(part)
            copy.writestr(name, xml.replace(old, new) if name.endswith(part) else xml)
    return stream.getvalue()
