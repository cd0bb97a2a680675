import io
import json
import re
import zipfile

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.styles import Font

from cardsdb.library import builtin_library

# ⟨old→new⟩ marks what is corrected. Every other character must stay.
GRIDS = [
    '# mine\n\nName , Power,Notes\n"Killer Bee", ⟨6→5⟩ ,"a,\nb"\nGorillion,"⟨9→10⟩",\n',
    "Name;Copies;Keywords\nSpider Owl;x⟨1→2⟩;SNEAKY⟨→/POISONOUS⟩\nRhino Turtle;2;TOUGH/FRENZY",
    'Name,Keywords\nSpider Owl,⟨Sneaky→"Sneaky, Poisonous"⟩\nGorillion,⟨Tough→-⟩\nBee Bear,-',
    "Name,Hunter,Tough,Frenzy\nRhino Turtle⟨→,,yes,yes⟩\nKiller Bee,yes,⟨yes→⟩\n",
    "Name,Unique\nGorillion,⟨FALSE→TRUE⟩\nKiller Bee,FALSE\n",
    "Name,Keyword 1,Keyword 2\nSpider Owl,Sneaky,⟨Tough→Poisonous⟩\n",
    "Name\tTrigger\tSet\nKiller Bee\t⟨attack→play⟩\t⟨Tag Team→First Contact⟩\n",
    "Name,Power\n⟨GORILION→GORILLION⟩,10\nKiller Bee,⟨6→5⟩\nKiller Bee,⟨6→5⟩\n",
    "Название;Ключевые слова\nKiller Bee;⟨Живучий→Охотник⟩\n",
]
TREES = [
    """# mine
cards:
  - name: Killer Bee   # stings
    power: ⟨6→5⟩  # really?
    keywords: [⟨tough→hunter⟩]
  - name: 'Spider Owl'
    power: '⟨4→3⟩'
    keywords:
      - sneaky  # quiet⟨→
      - poisonous⟩
  - name: Gorillion
    keywords:⟨→ []⟩⟨
      - tough→⟩
  - name: Shark Dog⟨→
    keywords: [hunter]⟩
    notes: |
      Good boy
  - name: Luchataur
    keywords:⟨→ [frenzy]⟩
  - name: Lone Yeti
    keywords:
    ⟨- frenzy →⟩# when alone
    - tough
""",
    "⟨Gorilion→Gorillion⟩: {power: 10}\nBee Bear: {power: ⟨7→8⟩, note: é}\n",
    """[
\t{"name": "Killer Bee", "note": "é \\ud83d\\ude00", "power": ⟨6→5⟩, "keywords": [⟨→"HUNTER"⟩]},
\t{
\t\t"name": "Spider Owl",
\t\t"keywords": [
\t\t\t"SNEAKY"⟨→,
\t\t\t"POISONOUS"⟩
\t\t]
\t},
\t{
\t\t"name": "Luchataur"⟨→,
\t\t"keywords": ["FRENZY"]⟩
\t}
]""",
    '{"name": "Killer Bee", "power": "⟨6→5⟩"}\n\n{"name": "Gorillion", "power": ⟨1→10⟩}\n',
    """[{"name": "Killer Bee", "keywords": {"hunter": ⟨false→true⟩, "tough": ⟨true→false⟩}},
 {"name": "Lone Yeti", "keywords": {⟨→"tough": true⟩}}]""",
    '// mine\n[{"name": "Gorillion", /* big */ "power": ⟨9→10⟩, "url": "a //b"} // sure?\n]',
    '[["Name", "Power"], ["Gorillion", ⟨9→10⟩]]',
]


def versions(marked):
    return [re.sub(r"⟨(.*?)→(.*?)⟩", side, marked, flags=re.S) for side in (r"\1", r"\2")]


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=repr)
@pytest.mark.parametrize("marked", GRIDS + TREES, ids=range(len(GRIDS + TREES)))
def test_only_the_wrong_values_change(differ, marked, newline):
    wrong, right = versions(marked.replace("\n", newline))
    copy, changed, left = differ.fixed(wrong, name="list.csv" if marked in GRIDS else "list.yaml")
    assert (copy, left) == (right, [])
    assert changed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_the_encoding_stays(differ, encoding):
    wrong, right = versions("Название;Сила\r\nМозгит;⟨5→4⟩\r\n")
    assert differ.fixed(wrong.encode(encoding))[0] == right.encode(encoding)


@pytest.mark.parametrize(
    ("content", "left"),
    [
        ("name,power\nZork,1\n", ["unknown"]),
        ("name,power\nKiller Bees,9\n", ["name", "power"]),
        ("name\nГидридка\nМозгит\n", ["name"]),
        ("name\nGorillion\nGorillion\nKiller Bee\n", ["duplicate"]),
        ("name\nKiller Bee\nKiller Bee\nKiller Bee\n", ["copies"]),
        ("name,keywords\nGorillion,flying\n", ["keywords"]),
        ("name,text\nAxolotl Healer,Tough. Play: Gain 3 life\n", ["keywords", "text-number"]),
        ("name,attack\nKiller Bee,They lose a life\n", ["kinds"]),
        ("- {name: Killer Bee, power: &p 5}\n- {name: Gorillion, power: *p}\n", ["power"]),
    ],
)
def test_what_needs_judgment_is_left_to_a_person(differ, content, left):
    assert differ.fixed(content, name="list") == (content, [], left)


def test_a_workbook_keeps_all_but_the_corrected_cells(differ, workbook):
    def dress(book):
        book["Cards"]["B2"].font = Font(bold=True)
        book["Cards"]["B2"].comment = Comment("Sure?", "Olga")

    rows = [
        ["Name", "Power", "Keywords", "Double", "Notes"],
        ["Killer Bee", 6, None, False, "=1+1"],
        ["Explosive Toad", 5, "Frenzy", True],
        ["Gorillion", None, "Tough", False],
    ]
    content = workbook(Cards=rows, Players=[["Olga"]], merge=["B3:B4"], change=dress)
    copy, changed, left = differ.fixed(content, name="list.xlsx")
    assert (changed, left) == (["power", "keywords", "copies", "keywords"], ["power"])
    sheet = openpyxl.load_workbook(io.BytesIO(copy))["Cards"]
    assert [cell.value for cell in sheet[2]] == ["Killer Bee", 5, "Hunter", True, "=1+1"]
    assert (sheet["C4"].value, sheet["B3"].value) == (None, 5)
    assert (sheet["B2"].font.bold, sheet["B2"].comment.text) == (True, "Sure?")
    old, new = (zipfile.ZipFile(io.BytesIO(one)) for one in (content, copy))
    differing = [name for name in old.namelist() if old.read(name) != new.read(name)]
    assert differing == ["xl/worksheets/sheet1.xml"]


def test_it_says_what_it_changed_and_what_it_left(differ, tmp_path):
    options = ["--fix", "-o", str(tmp_path / "new.csv")]
    words = " ".join(differ.run("Name,Power\nKiller Bee,6\nZork,99\n", *options).stdout.split())
    assert "1 correction. line 2 Killer Bee: power changed from 6 to 5." in words
    assert '1 difference is left to a person. line 3 "Zork"' in words


def test_no_file_of_the_user_s_is_overwritten_unasked(differ, tmp_path):
    content, taken, link = "Name,Power\nKiller Bee,6\n", tmp_path / "old.csv", tmp_path / "a.csv"
    taken.write_text("mine")
    link.symlink_to(differ.folder / "list.csv")
    assert "--force" in differ.errors(content, "--fix", "-o", str(taken))[0][1]
    assert "list itself" in differ.errors(content, "--fix", "-o", str(link), "--force")[0][1]
    assert (taken.read_text(), link.read_text()) == ("mine", content)


def test_a_copy_that_cannot_be_made_is_refused(differ, tmp_path):
    content, new = "Name|Power\n-|-\nKiller Bee|6\n", str(tmp_path / "new.xlsx")
    assert "Only CSV" in differ.errors(content, "--fix", "-o", new + ".md", name="a.md")[0][1]
    assert "same suffix" in differ.errors("Name\nGorillion", "--fix", "-o", new)[0][1]
    assert differ.run(content, "--fix").exit_code == differ.run(content, "-o", new).exit_code == 2
    assert list(tmp_path.iterdir()) == []


CARDS = [card for card in builtin_library() if card.set_id == "first-contact"]
STATED = st.fixed_dictionaries(
    {"power": st.integers(1, 10)},
    optional={"keywords": st.lists(st.sampled_from(["hunter", "tough", "sneaky"]), unique=True)},
)
WRITERS = [
    json.dumps,
    lambda data: json.dumps(data, indent=2),
    yaml.safe_dump,
    lambda data: yaml.safe_dump(data, default_flow_style=None, sort_keys=False),
]


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.dictionaries(st.sampled_from(CARDS), STATED, min_size=1, max_size=5),
    st.sampled_from(WRITERS),
)
def test_any_wrong_powers_and_keywords_are_put_right(differ, stated, write):
    records = [{"name": card.name, **fields} for card, fields in stated.items()]
    copy, _, left = differ.fixed(write(records), name="list.yaml")
    has_keywords = any("keywords" in record for record in records)
    assert left == []
    for card, record in zip(stated, yaml.safe_load(copy), strict=True):
        keywords = {word.lower() for word in record.get("keywords", [])}
        assert (record["power"], keywords) == (card.power, card.keywords if has_keywords else set())
