import importlib
import os
import re
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from click.testing import CliRunner

from cardsdb.base.command_language import locale_language
from cardsdb.base.commands import WORDS, LazyGroup, cards_option, command, lang_option
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.lookup import WORDS as LOOKUP


@command("cardsdb", WORDS)
@click.argument("trouble", required=False)
@cards_option
@lang_option
def probe(trouble, library, lang):
    if trouble == "input":
        message = LOOKUP.message("unknown", name="\x1b[2J")
        raise BadInputError(Problem(message, "a.yaml", 3, 5), Problem(message))
    if trouble == "interrupt":
        raise KeyboardInterrupt
    click.echo(f"{lang} {library.get('Teapot')}")


@pytest.fixture(autouse=True)
def no_locale(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setitem(sys.modules, "probes", type("Probes", (), {"probe": probe}))
    group = LazyGroup("cardsdb", WORDS, {"probe": "probes:probe", "absent": "no.such:module"})
    return lambda *args: CliRunner().invoke(group, args)


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_ALL": "", "LC_MESSAGES": "ru"}, "ru"),
        ({"LANG": "en_GB", "LANGUAGE": "de:ru:en"}, "ru"),
        ({"LANG": "rue_UA"}, "en"),
    ],
)
def test_language_from_the_locale(monkeypatch, run, variables, lang):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == lang
    assert run("probe").stdout == f"{lang} None\n"


@pytest.mark.parametrize(
    "line", ["--lang ru probe", "probe --lang=RU", "--lang en probe --lang ru"]
)
def test_language_before_or_after_the_subcommand(run, line):
    assert run(*line.split()).stdout == "ru None\n"


def test_own_cards_are_loaded(run, tmp_path):
    (tmp_path / "mine.yaml").write_text("cards: [{name: Teapot, power: 3}]")
    assert run("probe", "--cards", str(tmp_path / "mine.yaml")).stdout == "en <Teapot>\n"


def test_bad_input_gives_every_place_and_cause(run):
    result = run("probe", "input")
    cause = 'No card is called "\ufffd[2J". For a card of your own, add --cards FILE.'
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == f"a.yaml:3:5: {cause}\n{cause}\n"


def test_ctrl_c(run):
    result = run("probe", "interrupt")
    assert (result.exit_code, result.output.strip()) == (130, "")


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("prob", "Ошибка: Команды «prob» нет. Может быть, «probe»?"),
        ("probe a b\x1b", "Ошибка: Лишний аргумент: b\ufffd"),
        ("probe --cards", "Ошибка: Параметру '--cards' нужно значение."),
    ],
)
def test_usage_errors_in_russian(run, line, error):
    result = run("--lang", "ru", *line.split())
    assert (result.exit_code, result.stderr.splitlines()[-1]) == (2, error)
    assert "Error: " in run(*line.split()).stderr


def test_version(run):
    assert run("--version").stdout == f"cardsdb {version('mindbug-referee')} (plain Python)\n"


@pytest.mark.parametrize("package", ["cardsdb", "referee"])
def test_every_command_has_help_in_both_languages(package):
    program = importlib.import_module(f"{package}.cli").main
    for name in ("", *program.list_commands(None)):
        english, russian = (
            CliRunner().invoke(program, f"{name} -h --lang {lang}", catch_exceptions=False).stdout
            for lang in ("en", "ru")
        )
        assert english.startswith("Usage:")
        assert russian.startswith("Запуск:")
        assert re.search("[а-я]", russian.split("\n\n")[1]), name


def start(*args, before="", **settings):
    script = f"{before}\nfrom cardsdb.cli import main; main()"
    return subprocess.run([sys.executable, "-c", script, *args], check=False, **settings)


@pytest.mark.parametrize("line", ["list", "--help"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    result = start(line, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_russian_reaches_a_pipe_whatever_the_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    result = start("show", "Lone Yeti", "--lang", "ru", capture_output=True)
    assert "Одинокий йети" in result.stdout.decode()
