import json

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from cardsdb.base.bundled import bundled_folder
from cardsdb.cli import main
from cardsdb.library import SETS

FAULTY = "- name: Imp\n  power: 3\n  keywords: [tuogh]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(FAULTY)
    return tmp_path


def run(*arguments, **settings):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **settings)


def findings(*paths):
    return json.loads(run("check", *paths, "--format", "json").stdout)


def test_the_built_in_cards_are_clean():
    result = run("check")
    cards, names = result.stdout.splitlines()
    assert (result.exit_code, cards) == (0, "No findings in 271 cards (14 files).")
    assert names.startswith("No findings in ")


def test_a_built_in_file_does_not_clash_with_itself():
    assert findings(str(bundled_folder(SETS) / "01-first-contact.yaml")) == []


def test_a_finding_shows_the_place_the_line_and_the_remedy():
    result = run("check", "mine.yaml")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        "mine.yaml:3:14: unknown-value: Imp: An entry of `keywords` cannot be `tuogh`.",
        "  3 |   keywords: [tuogh]",
        "    |              ^",
        "  Fix: Did you mean `tough`?",
    ]


def test_json_fits_its_schema():
    schema = json.loads((bundled_folder("schemas") / "findings.schema.json").read_bytes())
    Draft202012Validator.check_schema(schema)
    found = findings("mine.yaml", "missing.yaml")
    assert {finding["line"] for finding in found} == {3, None}
    Draft202012Validator(schema).validate(found)


@pytest.mark.parametrize("fence", ["```yaml", "```"])
def test_a_markdown_fence_is_ignored_and_lines_still_count(folder, fence):
    (folder / "mine.yaml").write_text(f"{fence}\n{FAULTY}```\n")
    assert [(one["code"], one["line"]) for one in findings("mine.yaml")] == [("unknown-value", 4)]


def test_json():
    assert findings("mine.yaml") == [
        {
            "file": "mine.yaml",
            "line": 3,
            "column": 14,
            "code": "unknown-value",
            "card": "Imp",
            "text": "An entry of `keywords` cannot be `tuogh`.",
            "remedy": "Did you mean `tough`?",
            "source": "  keywords: [tuogh]",
        }
    ]


def test_a_name_cannot_start_a_github_command(folder):
    (folder / "a,b.yaml").write_text('- {name: "9%\\n::stop", power: 1}')
    (line,) = run("check", "a,b.yaml", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=a%2Cb.yaml,line=1,col=10,title=bad-name::9%25 ::stop")


def test_an_unreadable_file_does_not_stop_the_others(folder):
    (folder / "prose.yaml").write_text("just words")
    (folder / "empty").mkdir()
    paths = ("absent.yaml", "prose.yaml", "empty", "mine.yaml")
    assert run("check", *paths).exit_code == 2
    assert [found["code"] for found in findings(*paths)] == ["unreadable"] * 3 + ["unknown-value"]


def test_the_files_of_a_folder_are_checked_once_and_against_each_other(folder):
    (folder / "more.json").write_text('[{"name": "IMP", "power": 1}]')
    (folder / "notes.txt").write_text("not cards")
    assert [(found["file"], found["code"]) for found in findings(".", "mine.yaml")] == [
        ("mine.yaml", "unknown-value"),
        ("more.json", "duplicate-name"),
    ]


def test_standard_input():
    assert run("check", "-", input="- {name: Imp, power: 3}").exit_code == 0


def test_a_long_line_is_cut_around_the_fault(folder):
    cards = [{"name": f"Imp {n}", "power": "huge" if n == 50 else 1} for n in range(100)]
    (folder / "long.json").write_text(json.dumps(cards))
    source, caret = run("check", "long.json").stdout.splitlines()[1:3]
    assert len(source) < 130
    assert source[caret.index("^") :].startswith('"huge"')


def test_explain():
    assert run("explain", "Matches_Nothing").stdout.startswith("matches-nothing: a selector")
    result = run("explain", "matches-nothin")
    assert result.exit_code == 2
    assert "Did you mean matches-nothing?" in result.stderr


@pytest.mark.parametrize("again", ["power", "Power"])
def test_a_repeated_key_is_one_finding_among_the_others(folder, again):
    text = f"- name: Solo\n  power: 3\n  {again}: 4\n- name: Duo\n  powr: 3\n"
    (folder / "mine.yaml").write_text(text)
    twice, other = findings("mine.yaml")
    assert (twice["code"], twice["line"], twice["card"]) == ("duplicate-key", 3, "Solo")
    assert "lines 2 and 3" in twice["text"]
    assert (other["code"], other["line"]) == ("unknown-key", 5)
    assert run("check", "mine.yaml").exit_code == 1


def test_cards_with_a_repeated_key_are_neither_loaded_nor_compared(folder):
    (folder / "mine.yaml").write_text("cards: [{name: Imp, power: 3}]\ncards: []\n")
    for result in (run("list", "--cards", "mine.yaml"), run("diff", "mine.yaml")):
        assert result.exit_code == 2
        assert "lines 1 and 2" in result.stderr
