"""The benchmark's inputs and its guard. Its figures are not tested."""

import shutil
import subprocess

import pytest

from cardsdb.base.problems import BadInputError
from cardsdb.library import builtin_library
from referee.notation.reader import parse_table, read_table
from referee.ruling.judge import rule_on
from scripts.benchmark.bench import Bench
from scripts.benchmark.growth import long_record
from scripts.benchmark.refusals import past_limits

PAST_LIMITS = past_limits()


def test_the_long_record_is_legal():
    ruling = rule_on(parse_table(long_record(24), builtin_library()))
    assert [outcome.position.life for outcome in ruling.outcomes] == [(995, 995)]


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_each_table_is_past_the_limit_that_it_names(name, tmp_path):
    text, cause = PAST_LIMITS[name]
    (tmp_path / "table.yaml").write_text(text)
    with pytest.raises(BadInputError) as raised:
        _ = rule_on(read_table(tmp_path / "table.yaml", builtin_library())).outcomes
    assert cause in raised.value.problems[0].message.text("en")


def test_a_command_that_fails_is_not_timed(tmp_path):
    with pytest.raises(SystemExit, match="exit status 3"):
        Bench(tmp_path, "HEAD").run(["python", "-c", "raise SystemExit(3)"])
    with pytest.raises(SystemExit, match="ZeroDivisionError"):  # the status of a refused move
        Bench(tmp_path, "HEAD").run(["python", "-c", "1 / 0"], statuses=(0, 1))


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_earlier_commit_runs_its_own_code(tmp_path, monkeypatch):
    checkout = tmp_path / "checkout"
    (checkout / "referee").mkdir(parents=True)
    (checkout / "referee/__init__.py").write_text("print('earlier'); raise SystemExit")
    git = ["git", "-C", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Earlier"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    monkeypatch.setattr("scripts.benchmark.bench.ROOT", checkout)
    bench = Bench(tmp_path, "HEAD")
    assert bench.run(["referee", "--version"], earlier=True).output == "earlier\n"
    assert bench.run(["referee", "--version"]).output.startswith("referee ")
    with pytest.raises(SystemExit, match="no such commit"):
        Bench(tmp_path, "nowhere").run(["referee"], earlier=True)
