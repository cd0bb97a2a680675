"""Cards as a sentence names them: whole, by a part, by a nickname, or with one slip."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardsdb.base.language import CASES, LANGUAGES
from cardsdb.library import Library, foreign_names
from cardsdb.model import Card
from referee.questions.words.lexicon import Lexicon, folded, misspelt

_MOST_WORDS = 6  # full stops count
_SHORTEST_PART = 3
_SHORTEST_START = 5


class Named(NamedTuple):
    cards: tuple[Card, ...]  # all that fit, in the order of their sets
    length: int  # in words
    cases: frozenset[str] = frozenset()  # empty where the spelling is not one of the name's own
    whole: bool = False


class _Spelling(NamedTuple):
    card: Card
    case: str
    whole: bool
    plain: str  # the same words in the nominative


class CardNames:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._spellings: dict[str, list[_Spelling]] = defaultdict(list)
        for card in library:
            for plain, case, name in _names(card):
                parts = _parts(name)
                for part, plain_part in zip(parts, _parts(plain), strict=False):
                    self._spellings[part].append(
                        _Spelling(card, case, part == parts[0], plain_part)
                    )
        # Only whole and without a slip, or an everyday word might pass for a French name.
        self._foreign = {
            key: [_Spelling(card, "", True, key)]
            for card in library
            for name in foreign_names(card)
            if library.get(name) is card and (key := _parts(name)[0])
        }

    def at(self, words: Sequence[str], lexicon: Lexicon) -> Named | None:
        """The longest name, or part of one, that the words begin with."""
        for length in range(min(len(words), _MOST_WORDS), 0, -1):
            run = words[:length]
            typed = "".join(run)
            if run[-1] != "." and self._is_whole(typed.replace(".", "")):  # Dr. Orange U. Tan
                typed = typed.replace(".", "")
            elif length > 1 and all(map(lexicon.has, run)):
                continue
            if length > 1 and len(run[-1]) < _SHORTEST_PART and lexicon.has(run[-1]):
                continue  # a little word is not the ending of the name before it
            for key in (typed, typed[:-1]) if lexicon.form(typed) == "owning" else (typed,):
                if named := self._named([key], length, lexicon):
                    known = (
                        self._by_nickname(key, lexicon) if length == 1 and not named.whole else None
                    )
                    return (
                        named._replace(cards=(known, *named.cards))
                        if known and known not in named.cards
                        else named
                    )
        return None

    def _by_nickname(self, word: str, lexicon: Lexicon) -> Card | None:
        names = (name for one, name in lexicon.nicknames.items() if lexicon.word_fit(one, word))
        return self._library.get(next(names, ""))

    def near(self, words: Sequence[str], lexicon: Lexicon) -> Named | None:
        """For words that mean nothing else: a nickname, the start of a name, or a slip."""
        word = words[0]
        for length in range(min(len(words), 3), 1, -1):
            keys = misspelt("".join(words[:length]), self._spellings)
            whole = [key for key in keys if self._is_whole(key)]
            if all(len(one) > 2 for one in words[:length]) and whole:
                return self._guessed(whole, length, lexicon)
        if card := self._by_nickname(word, lexicon):
            return Named((card,), 1, frozenset(CASES[:1] if word in lexicon.nicknames else ()))
        if len(word) < _SHORTEST_START or any(lexicon.word_fit(w, word) for w in lexicon.everyday):
            return None
        stem = lexicon.stem(word)
        start = stem if len(stem) >= _SHORTEST_START else word
        owned = misspelt(word[:-1], self._spellings) if lexicon.form(word) == "owning" else []
        begun = [key for key in self._spellings if key.startswith(start)]
        begun = [key for key in begun if not _begins_everyday(key, lexicon)]
        slips = misspelt(word, self._spellings)
        if len(word) == _SHORTEST_START:  # with another letter, so short a word is another word
            slips = [key for key in slips if set(key) >= set(word)]
        return self._guessed(slips or owned or begun, 1, lexicon)

    def _is_whole(self, key: str) -> bool:
        return any(one.whole for one in self._spelt(key))

    def _spelt(self, key: str) -> list[_Spelling]:
        return self._spellings.get(key) or self._foreign.get(key, [])

    def _guessed(self, keys: Sequence[str], length: int, lexicon: Lexicon) -> Named | None:
        named = self._named(keys, length, lexicon)
        return named and Named(named.cards, length)

    def _named(self, keys: Sequence[str], length: int, lexicon: Lexicon) -> Named | None:
        found = [one for key in keys for one in self._spelt(key)]
        whole = [one for one in found if one.whole]
        found = whole or [
            one
            for one in found
            if len(one.plain) >= _SHORTEST_PART
            and not (one.plain in lexicon.everyday or lexicon.has(one.plain))
        ]
        cards = sorted({one.card for one in found}, key=self._library.cards.index)
        cases = frozenset(one.case for one in found)
        return Named(tuple(cards), length, cases, bool(whole)) if found else None


def _begins_everyday(key: str, lexicon: Lexicon) -> bool:
    return any(len(word) >= _SHORTEST_START and key.startswith(word) for word in lexicon.everyday)


def _names(card: Card) -> Iterator[tuple[str, str, str]]:
    """Each name in the nominative, with a case and its spelling in that case."""
    yield from ((alias, "", alias) for alias in (card.name, *card.aliases))
    for lang, (noun, *_) in card.translations.items():
        if lang in (*LANGUAGES, card.names_in) and noun.nom != card.name:
            yield from ((noun.nom, case, noun.in_case(case)) for case in CASES)


@lru_cache(maxsize=2)
def _parts(name: str) -> list[str]:
    """The whole name first; then its ends, and each run of its words. All without spaces."""
    words = re.findall(r"\w+", folded(name))
    size = len(words)
    runs = [words[a : a + n] for n in range(size, 0, -1) for a in range(size - n + 1)]
    return ["".join(run) for run in (*runs, *([[words[0], words[-1]]] if size > 2 else []))]


@lru_cache(maxsize=2)
def card_names(library: Library) -> CardNames:
    return CardNames(library)
