"""Cards by a part of their name, and "did you mean" for a misspelt one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.problems import mistake_in
from cardsdb.library import Library, all_names, foreign_names
from cardsdb.model import Card
from cardsdb.names import name_key, name_words

WORDS = Catalogue("cardsdb", "lookup")
_LONGEST_NAME = 120
_SHORTEST_PART = 3
_SHORTEST_FOREIGN_PART = 5  # "mine" must not mean Poisson-mine
_MOST_SUGGESTED = 3
_MOST_LISTED = 12
_CLOSE_ENOUGH = 0.72
_NEARLY_AS_CLOSE = 0.08

_Words = list[str]


def find_card(library: Library, text: str) -> Card:
    """The one card that this name or part of a name means."""
    found = candidates(library, text)
    if len(found) == 1:
        return found[0]
    name = text if len(text) <= _LONGEST_NAME else f"{text[:_LONGEST_NAME]}…"
    if found:
        key = "ambiguous.many" if len(found) > _MOST_LISTED else "ambiguous"
        raise mistake_in(WORDS, key, name=name, count=len(found), cards=found[:_MOST_LISTED])
    close = suggestions(library, text)
    raise mistake_in(WORDS, "unknown.close" if close else "unknown", name=name, cards=close)


def candidates(library: Library, part: str) -> list[Card]:
    """The cards that fit best: by whole name, whole words, word starts, then any part."""
    if card := library.get(part) or library.get(f"the {part}"):
        return [card]
    typed = _typed_words(part)
    if not typed:
        return []
    longest = max(typed, key=len)  # every test needs each typed word somewhere in the name
    cards = library.containing(longest)
    tests: tuple[Callable[[_Words, _Words], bool], ...] = (_has_words, _starts_words, _has_part)
    is_telling = len("".join(typed)) >= _SHORTEST_FOREIGN_PART
    for listed in (all_names, foreign_names) if is_telling else (all_names,):
        names = [(card, name_words(name)) for card in cards for name in set(listed(card))]
        for fits in tests:
            if found := [card for card, words in names if fits(typed, words)]:
                return list(dict.fromkeys(found))
    return []


def suggestions(library: Library, name: str) -> list[Card]:
    """The few cards that someone who typed this may have meant, likeliest first."""
    if found := candidates(library, name):
        return found[:_MOST_SUGGESTED]
    typed = _typed_words(name)
    if not typed:
        return []
    from difflib import SequenceMatcher

    matcher = SequenceMatcher(b="".join(typed), autojunk=False)
    scores: dict[Card, float] = {}
    for card, runs in _runs_by_card(library, len(typed)).items():
        for run in runs:
            matcher.set_seq1(run)
            if matcher.real_quick_ratio() >= _CLOSE_ENOUGH <= matcher.quick_ratio():
                scores[card] = max(scores.get(card, 0), matcher.ratio())
    floor = max(_CLOSE_ENOUGH, max(scores.values(), default=0) - _NEARLY_AS_CLOSE)
    close = [card for card, score in scores.items() if score >= floor]
    return sorted(close, key=lambda card: -scores[card])[:_MOST_SUGGESTED]


def _typed_words(text: str) -> _Words:
    return name_words(text) if len(text) <= _LONGEST_NAME else []


@lru_cache(maxsize=8)
def _runs_by_card(library: Library, length: int) -> dict[Card, set[str]]:
    """What so many typed words may stand for: a whole name, or as many words in a row."""
    return {
        card: {
            "".join(run)
            for words in map(name_words, all_names(card))
            for run in (words, *_runs(words, length))
        }.union(map(name_key, foreign_names(card)))
        for card in library
    }


def _runs(words: _Words, length: int) -> list[_Words]:
    return [words[start : start + length] for start in range(len(words) - length + 1)]


def _has_words(typed: _Words, words: _Words) -> bool:
    too_short = len("".join(typed)) < _SHORTEST_PART  # "u" must not mean an initial
    return not too_short and all(word in words for word in typed) and len(typed) <= len(words)


def _starts_words(typed: _Words, words: _Words) -> bool:
    rest = iter(words)
    return all(any(word.startswith(start) for word in rest) for start in typed)


def _has_part(typed: _Words, words: _Words) -> bool:
    part = "".join(typed)
    return len(part) >= _SHORTEST_PART and part in "".join(words)


def of_the_likeliest_box(cards: Sequence[Card], boxes: Collection[str]) -> list[Card]:
    """Those of the oldest box that is on the table; else of the oldest."""
    at_hand = [card for card in cards if card.set_id in boxes] or cards
    return [card for card in at_hand if card.set_id == at_hand[0].set_id]
