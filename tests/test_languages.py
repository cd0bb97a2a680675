"""A language is a folder of data."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardsdb.base.language import LANGUAGES, locale_file
from cardsdb.names import name_key

ROOT = Path(__file__).parent.parent
PACKAGES = ("cardsdb", "referee")


def test_the_source_holds_no_language_but_for_the_one_key_of_card_files():
    codes = "|".join(lang for lang in LANGUAGES if lang != "en")
    found = [
        line.partition(" =")[0]
        for package in PACKAGES
        for suffix in ("py", "js", "jinja")
        for path in (ROOT / package).rglob(f"*.{suffix}")
        for line in path.read_text("utf-8").splitlines()
        if re.search(f"[\u0400-\u04ff]|[\"']({codes})[\"']", line)
    ]
    assert found == ["INLINE_LANGUAGE"]


@pytest.mark.parametrize("package", PACKAGES)
def test_no_input_word_has_two_meanings_in_one_group(package):
    meanings = {}
    for path in (ROOT / package).glob("locale/*/input/*.yaml"):
        for group, entry in locale_file(package, path.parts[-3], f"input/{path.stem}").items():
            for meaning, words in entry.items() if isinstance(entry, dict) else ():
                for key in filter(None, map(name_key, words.split(", "))):
                    meanings.setdefault((path.stem, group, key), set()).add(meaning)
    assert meanings
    assert [word for word, meant in meanings.items() if len(meant) > 1] == []


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The commands of a copy of the product, with the files that the manual adds for Polish."""
    copy = tmp_path_factory.mktemp("product")
    for folder in (*PACKAGES, "schemas"):
        shutil.copytree(ROOT / folder, copy / folder)
    page = (ROOT / "docs" / "languages.md").read_text("utf-8")
    for name, text in re.findall(r"^```yaml\n# (\S+\bpl\b\S+)\n(.*?)^```", page, re.S | re.M):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_text(text, encoding="utf-8")

    def run(program, *args, typed=None):
        command = [sys.executable, "-c", f"from {program}.cli import main; main()", *args]
        done = subprocess.run(command, cwd=copy, input=typed, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return " ".join(done.stdout.split())

    run.folder = copy
    return run


def test_a_new_language_is_understood_whatever_the_answer_is_in(run):
    moves = ("północ atakuje Gorylwem", "wschód pasuje", "west passes")
    ruling = json.loads(run("referee", "ask", *moves, "--format", "json"))
    assert "north attacks with Gorillion" in ruling["actions"]
    assert [one["position"]["life"]["east-west"] for one in ruling["outcomes"]] == [2]


def test_a_new_language_is_spoken_with_its_cases_and_english_fills_the_gaps(run):
    said = run("referee", "table", "--lang", "pl", typed="north: Gorylew\nkoniec\nkoniec\n")
    assert "północ atakuje Gorylwem" in said
    assert said.count("> koniec") == 2
    assert "not saved" in said


def test_a_new_language_has_its_plurals_and_its_card_names(run):
    assert "Zestaw: First Contact, 2 kopie" in run("cardsdb", "show", "luchataur", "--lang", "pl")
    assert "Zestaw: First Contact, 1 kopia" in run("cardsdb", "show", "gorylew", "--lang", "pl")
    assert "Gorylew" in run("cardsdb", "search", "power=10", "--lang", "pl")


def test_an_edited_set_or_names_file_is_seen_at_the_next_start(run):
    assert "Gorillion, power 10" in run("cardsdb", "show", "Gorillion")
    for name, old, new in [
        ("sets/01-first-contact", "power: 9", "power: 91"),
        ("names/ru", "Гидритка", "Гидра"),
    ]:
        path = run.folder / "cardsdb" / "data" / f"{name}.yaml"
        path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")
        assert new.replace(":", "") + " " in run("cardsdb", "show", "Snail Hydra")


def test_a_new_language_passes_the_check_and_has_help_and_rules(run):
    assert "No findings" in run("cardsdb", "check", "--lang", "pl")
    assert "[en|pl|ru]" in run("referee", "--help", "--lang", "pl")
    assert "2v2.allied" in run("referee", "rules", "--lang", "pl")
