"""What a language's words mean: `locale/<lang>/questions/`, whose English files show the format."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from typing import Any, NamedTuple

from cardsdb.base.language import LANGUAGES, locale_file
from referee.questions.words.stemmers import stemmer_of

_INFLECTED = ("player", "keyword", "trait", "noun", "verb", "foreign", "names")
_NO_CONCEPTS = ("everyday", "nicknames")
_NEVER_GUESSED = ("names", "foreign", "aside")
_BUCKET = 2  # letters that every form of a word has in common
_SHORTEST_MISSPELT = 5
_SHORTEST_MANGLED = 8  # may also have a double letter wrong
_CHIEF_SPELLINGS = 3  # the first of each meaning
# Apostrophes and accents, but for the breve, which makes another letter.
_MARKS = re.compile("['’‘ʼ`´\u0300-\u0305\u0307-\u036f]")


class Fit(IntEnum):
    NONE = 0
    STEM = 1
    START = 2
    EXACT = 3


class Entry(NamedTuple):
    words: tuple[str, ...]
    concepts: str  # `kind.meaning`, or several of them between spaces
    is_slang: bool = False  # too rare for a slip to be taken for it

    @property
    def inflects(self) -> bool:
        return self.concepts.partition(".")[0] in _INFLECTED and " " not in self.concepts


def folded(text: str) -> str:
    """In lower case, without accents or apostrophes."""
    if text.isascii():
        return _MARKS.sub("", text.lower())
    letters = unicodedata.normalize("NFD", text.casefold())
    return unicodedata.normalize("NFC", _MARKS.sub("", letters))


def misspelt(typed: str, words: Iterable[str]) -> list[str]:
    """The words that are one slip away: a letter added, dropped or changed, or two swapped."""
    near = [word for word in words if word[0] == typed[0] and abs(len(word) - len(typed)) < 3]
    if len(typed) < _SHORTEST_MISSPELT:
        return [word for word in near if sorted(word) == sorted(typed) and _one_slip(typed, word)]
    letters = set(typed)  # of which a slip changes two at most
    near = [w for w in near if len(w) >= _SHORTEST_MISSPELT and len(letters ^ set(w)) < 3]
    slips = [word for word in near if _one_slip(typed, word)]
    if slips or len(typed) < _SHORTEST_MANGLED:
        return slips
    return [word for word in near if _one_slip(_undoubled(typed), _undoubled(word))]


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1", r"\1", word)


def _shared(first: str, second: str) -> int:
    """How many letters they begin with in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))


def _one_slip(first: str, second: str) -> bool:
    same = _shared(first, second)
    one, other = first[same:], second[same:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] == other[1:] or one[1:] == other or one == other[1:]


def _listed(spellings: str) -> list[str]:
    return spellings.split(", ") if spellings else []


class Lexicon:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._words = locale_file("referee", lang, "questions/words")
        self.grammar: Mapping[str, Any] = locale_file("referee", lang, "questions/syntax")
        self.everyday = frozenset(_listed(self._words.get("everyday", "")))
        self.nicknames = {
            word: name
            for name, words in self._words.get("nicknames", {}).items()
            for word in _listed(words)
        }
        pairs = (one.split("=") for one in _listed(self.grammar.get("irregular", "")))
        self._plain = dict(pairs)
        self._stems: dict[str, str] = {}
        self._buckets: dict[str, list[Entry]] = defaultdict(list)
        self.entries = list(self._entries())
        for entry in self.entries:
            self._buckets[entry.words[0][:_BUCKET]].append(entry)

    def _entries(self) -> Iterator[Entry]:
        for kind, group in self._words.items():
            if kind in _NO_CONCEPTS:
                continue
            for meaning, spellings in ({"": group} if isinstance(group, str) else group).items():
                concepts = meaning if kind == "compound" else f"{kind}.{meaning}"
                for place, one in enumerate(_listed(spellings)):
                    is_slang = place >= _CHIEF_SPELLINGS and len(one) < _SHORTEST_MANGLED
                    yield Entry(tuple(one.split()), concepts, is_slang)

    @cached_property
    def _stemmer(self) -> Any:
        return stemmer_of(self.grammar["stemmer"])

    def stem(self, word: str) -> str:
        if word not in self._stems:
            self._stems[word] = self._stemmer.stemWord(word)
        return self._stems[word]

    def has(self, word: str) -> bool:
        """Whether it is listed just so. This needs no stemmer."""
        return any(entry.words == (word,) for entry in self._buckets.get(word[:_BUCKET], ()))

    def might_have(self, word: str) -> bool:
        return word[:_BUCKET] in self._buckets and not word.isdecimal()

    def match(self, words: Sequence[str]) -> tuple[Entry, Fit] | None:
        """The longest entry that the words begin with, and of those the closest."""
        found = []
        for first in dict.fromkeys([words[0], self._plain.get(words[0], words[0])]):
            for entry in self._buckets.get(first[:_BUCKET], ()):
                is_long_enough = (first != words[0]) < len(entry.words) <= len(words)
                if is_long_enough and (fit := self._fit(entry, [first, *words[1:]])):
                    found.append((entry, fit))
        return max(found, key=lambda one: _rank(one[0], one[1], words[0]), default=None)

    def _fit(self, entry: Entry, words: Sequence[str]) -> Fit:
        worst = Fit.EXACT
        for listed, typed in zip(entry.words, words, strict=False):
            worst = min(worst, self.word_fit(listed, typed, inflects=entry.inflects))
            if not worst:
                break
        return worst

    def word_fit(self, listed: str, typed: str, *, inflects: bool = True) -> Fit:
        if listed == typed:
            return Fit.EXACT
        if listed.endswith("*"):
            return Fit.START if typed.startswith(listed[:-1]) else Fit.NONE
        # A look at their first letters spares stemming most of the lexicon.
        shared = max(min(len(listed), len(typed), 6) - 2, _BUCKET)
        alike = inflects and len(listed) > _BUCKET and listed[:shared] == typed[:shared]
        return Fit.STEM if alike and self.stem(listed) == self.stem(typed) else Fit.NONE

    def corrected(self, word: str) -> str | None:
        """The listed word that this is a misspelling of, if all such words mean the same."""
        meanings = {
            entry.words[0]: entry.concepts
            for start, entries in self._buckets.items()
            if start[0] == word[0]
            for entry in entries
            if len(entry.words) == 1
            and not (entry.is_slang or entry.concepts.startswith(_NEVER_GUESSED))
        }
        near = misspelt(word, meanings)
        if len(word) < _SHORTEST_MANGLED:  # or a word that matters might pass for a filler
            near = [one for one in near if not meanings[one].startswith("filler")]
        return near[0].rstrip("*") if len({meanings[one] for one in near}) == 1 else None

    def form(self, word: str, *, verb: bool = False) -> str:
        """What the word's ending says of it, by a name in the syntax file; else `plain`."""
        if word not in _listed(self.grammar.get("uninflected", "")):
            for form, endings in self.grammar["verb_endings" if verb else "endings"].items():
                if word[1:].endswith(tuple(_listed(endings))):
                    return str(form)
        return "plain"


def _rank(entry: Entry, fit: Fit, typed: str) -> tuple[int, ...]:
    listed = entry.words[0]
    return (
        len(entry.words),
        fit is Fit.EXACT or not entry.concepts.startswith("names"),
        fit,
        typed.startswith(listed.rstrip("*")),
        _shared(listed, typed),
        -len(listed),
    )


@cache
def lexicons() -> tuple[Lexicon, ...]:
    return tuple(one for one in map(Lexicon, LANGUAGES) if one.grammar)


def lexicons_for(words: Sequence[str]) -> list[Lexicon]:
    """Every language is understood. The one that knows most of these words comes first."""
    return sorted(lexicons(), key=lambda one: -sum(one.might_have(w) + one.has(w) for w in words))
