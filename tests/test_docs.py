"""The manual is true: its commands print what it shows, and its links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from referee.rulebook.readings import READINGS

ROOT = Path(__file__).parent.parent
# The generated handouts have a test of their own.
PAGES = [
    page
    for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
    if not page.name.startswith("handout.")
]


def sessions(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.S | re.M):
        for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, _, shown = session.partition("\n")
            yield pytest.param(command, shown, id=f"{page.name}: {command[:60]}")


def output_of(command, folder=ROOT):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ).stdout


def shows(shown, printed):
    """A line of three dots stands for any lines."""
    lines = [
        r"(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines()
    ]
    return re.fullmatch("".join(lines), printed) is not None


@pytest.mark.parametrize(("command", "shown"), [one for page in PAGES for one in sessions(page)])
def test_a_command_prints_what_the_manual_shows(command, shown):
    printed = output_of(command)
    assert shows(shown, printed), printed


def test_the_python_page_is_true(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / "docs" / "python.md").read_text("utf-8").replace("```", "")
    page = doctest.DocTestParser().get_doctest(text, {}, "python.md", "python.md", 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(page)
    assert (failed, tried > 10) == (0, True)


def test_the_comparison_notices_a_wrong_or_missing_line():
    assert shows("a\n...\nd\n", "a\nb\nc\nd\n")
    assert not shows("a\n...\nd\n", "a\nb\nc\n")
    assert not shows("a\n", "a\nb\n")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = ROOT.glob("docs/*.md")
    assert [page.name for page in pages if f"(docs/{page.name})" not in readme] == []


def shell_lines(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    lines = [line for block in blocks for line in block.splitlines()]
    ours = (line for line in lines if line.startswith(("referee ", "cardsdb ")))
    # One never ends, and the other fetches from npm. tests/browser and .ci/run run them.
    return [line for line in ours if not line.startswith(("referee serve", "referee site"))]


@pytest.mark.parametrize("command", [line for page in PAGES for line in shell_lines(page)])
def test_a_command_shown_without_output_runs(command, tmp_path):
    for folder in ("docs", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    assert output_of(f'{command}\necho "status $?"', tmp_path).endswith(
        ("status 0\n", "status 1\n")
    )


def test_the_open_questions_are_those_of_the_rulebook():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.+?)` \| `(.+?)` \| `(.+?)` \|", page, re.M)
    assert {question: (first, second) for question, first, second in rows} == READINGS
