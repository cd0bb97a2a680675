"""Words that users type: `<package>/locale/<lang>/input/<topic>.yaml`.

Every language is always understood, whichever one the answer is in. A file holds groups, each of
them synonyms with commas between, or a mapping of meanings to such synonyms:

    then: then, next
    seats:
      north: north, n
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from cardsdb.base.language import LANGUAGES, locale_file
from cardsdb.names import name_key

_Meaning = TypeVar("_Meaning")


def word_key(text: str) -> str:
    """Like `name_key`, but a word of signs alone, such as `?`, still differs from others."""
    return name_key(text) or text.strip()


class Words(Generic[_Meaning]):
    """Spellings and what they mean. Where two are the same, the earlier one holds."""

    def __init__(self, spellings: Iterable[tuple[str, _Meaning]]) -> None:
        self.spellings: dict[str, _Meaning] = {}
        for word, meaning in spellings:
            self.spellings.setdefault(word, meaning)

    def __or__(self, other: Words[_Meaning]) -> Words[_Meaning]:
        return Words([*self.spellings.items(), *other.spellings.items()])

    def __contains__(self, text: str) -> bool:
        return word_key(text) in self._by_key

    def get(self, text: str) -> _Meaning | None:
        return self._by_key.get(word_key(text))

    @property
    def meanings(self) -> list[_Meaning]:
        return list(dict.fromkeys(self.spellings.values()))

    def of(self, meaning: _Meaning) -> list[str]:
        return [word for word, meant in self.spellings.items() if meant == meaning]

    def only(self, meaning: _Meaning) -> Words[_Meaning]:
        return Words((word, meaning) for word in self.of(meaning))

    @cached_property
    def pattern(self) -> str:
        """A regular expression for any one spelling, exactly as it is written."""
        return f"(?:{'|'.join(map(re.escape, sorted(self.spellings, key=len, reverse=True)))})"

    @cached_property
    def _by_key(self) -> dict[str, _Meaning]:
        return {word_key(word): meaning for word, meaning in reversed(self.spellings.items())}


class Vocabulary:
    """One topic's input words in all languages, English first."""

    def __init__(self, package: str, topic: str) -> None:
        self._files = {lang: locale_file(package, lang, f"input/{topic}") for lang in LANGUAGES}

    def words(self, group: str, *langs: str) -> Words[str]:
        """Plain synonyms mean the name of their group. With `langs`, only those languages' own."""
        return Words(self._spellings(group, langs or LANGUAGES))

    def typed(self, group: str, meaning: Callable[[Any], _Meaning]) -> Words[_Meaning]:
        """For meanings that are no text: `typed("yes_or_no", bool)`."""
        return Words((word, meaning(key)) for word, key in self._spellings(group, LANGUAGES))

    def _spellings(self, group: str, langs: Iterable[str]) -> Iterator[tuple[str, Any]]:
        if not any(group in groups for groups in self._files.values()):
            raise KeyError(group)
        for lang in langs:
            entry = self._files[lang].get(group, {})
            for key, words in ({group: entry} if isinstance(entry, str) else entry).items():
                yield from ((word, key) for word in words.split(", "))
