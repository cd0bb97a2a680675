"""The language of one run of a command, known before click parses anything."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import LANGUAGES

_CLICK_WORDS = Catalogue("cardsdb", "click")
_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG")
_current: ContextVar[str] = ContextVar("language")


def locale_language() -> str:
    """The first variable that is set decides. LANGUAGE may list several, best first."""
    setting = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    if sys.platform == "win32" and not setting:
        import ctypes
        import locale

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = (re.split(r"[_.@-]", name)[0].lower() for name in setting.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def requested_language(args: Sequence[str]) -> str:
    """The last `--lang` on the command line, wherever it stands, or else the locale's."""
    lang = locale_language()
    for argument, following in zip(args, [*args[1:], ""], strict=False):
        if argument == "--":
            break
        option, equals, value = argument.partition("=")
        value = (value if equals else following).lower()
        if option == "--lang" and value in LANGUAGES:
            lang = value
    return lang


def current_language() -> str:
    return _current.get(None) or locale_language()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Click's only hook for its own messages is the gettext functions that it imported."""

    def translate(text: str) -> str:
        if lang == "en":  # spares every English start the file
            return text
        keys = {english: key for key, english in _CLICK_WORDS.entries("en").items()}
        return _CLICK_WORDS.entries(lang)[keys[text]] if text in keys else text

    def translate_counted(one: str, many: str, number: int) -> str:
        return translate(one if number == 1 else many)

    hooks = {"_": translate, "ngettext": translate_counted}
    spaces = [vars(sys.modules[f"click.{name}"]) for name in _CLICK_MODULES]
    originals = [(space, name, space[name]) for space in spaces for name in hooks if name in space]
    token = _current.set(lang)
    for space, name, _ in originals:
        space[name] = hooks[name]
    try:
        yield
    finally:
        _current.reset(token)
        for space, name, original in originals:
            space[name] = original
