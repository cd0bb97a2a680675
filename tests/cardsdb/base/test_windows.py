"""What Windows does differently, imitated. None of this has run on Windows itself."""

import ctypes
import errno
import io
import os
import sys
from types import SimpleNamespace

import pytest
import rich.console  # noqa: F401  (loaded before the platform is disguised)
from click.testing import CliRunner

from cardsdb.base.command_language import locale_language
from cardsdb.base.process import is_terminal
from cardsdb.base.terminal import Span, show, terminal_width
from cardsdb.cli import listing, main


class Nul(io.FileIO):
    def isatty(self):
        return True


class Console(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


def test_a_closed_pipe_is_an_invalid_argument(monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(listing, "print_cards", closed)
    monkeypatch.setattr("cardsdb.base.process.drop", lambda _: None)
    result = CliRunner().invoke(main, ["list"])
    assert (result.exit_code, result.stderr) == (141, "")


def test_nul_is_no_terminal(monkeypatch):
    with io.TextIOWrapper(io.BufferedWriter(Nul(os.devnull, "w"))) as nul:
        monkeypatch.setattr(sys, "stdout", nul)
        assert (is_terminal(nul), terminal_width()) == (False, 80)
    assert is_terminal(Console())


def test_rich_colours_the_console(monkeypatch):
    written = []
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.Console.print", lambda _, *texts, **__: written.extend(texts))
    show([[Span("[red]Bob", "bold"), Span(" wins")]], Console())
    (text,) = written
    assert text.plain == "[red]Bob wins"
    assert [(span.start, span.end, span.style.bold) for span in text.spans] == [(0, 8, True)]


@pytest.mark.parametrize(("code", "lang"), [(0x0419, "ru"), (0x0409, "en"), (0, "en")])
def test_the_language_is_that_of_the_interface_unless_lang_is_set(monkeypatch, code, lang):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert locale_language() == "en"
    monkeypatch.delenv("LANG")
    assert locale_language() == lang
