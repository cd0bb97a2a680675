"""One ranked search, for rules and FAQ entries: by stems, synonyms, and near spellings.

A typed word is first taken for a known one, by its letters alone. All that takes a stemmer or a
lexicon is then done for known words only, so `Index.data` can hand it to the FAQ page's script.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from cardsdb.base.language import LANGUAGES, typed_language
from referee.questions.words.lexicon import folded, lexicons, misspelt

T = TypeVar("T")

# What a match is worth, by where it is. Whole numbers add up alike in Python and in a browser.
_NAME, _PART_OF_NAME, _CHIEF, _HEADING, _TOPIC, _TEXT, _ASIDE = 700, 600, 500, 300, 200, 100, 40
_BY_SYNONYM = 0.7
_RARITY_UNIT = 100
_LIMITS = {"words": 40, "phrase": 6, "start": 3, "stem": 4, "ending": 4}
_BUCKET = 2  # letters that every form of a word has in common
_WITH_SYNONYMS = ("verb", "noun", "keyword", "trait", "player", "owner")
_EMPTY = (
    *("filler", "article", "role", "link", "pronoun", "modal.will", "modal.whether", "verb.be"),
    *("mark.loose", "mark.lasting"),
)
# The words that only make a question of it.
OF_ASKING = (
    *("wh.what", "wh.which", "wh.how", "wh.why", "modal", "player.me", "owner.me"),
    *("verb.mean", "verb.have", "verb.happen"),
)
_NO_WORDS = ("names", "foreign")


class Document(NamedTuple, Generic[T]):
    item: T
    heading: str
    text: str
    chief: Collection[str] = ()  # concepts
    topics: Collection[str] = ()
    aside: str = ""  # what it only mentions in passing
    names: Collection[str] = ()  # that it goes by


class Hit(NamedTuple, Generic[T]):
    item: T
    place: int  # among the documents
    score: float
    share: float  # of the words, that were found
    headed: bool  # all of them, in its heading or its chief concepts
    named: bool  # one of them, in its name

    @property
    def whole(self) -> bool:
        return self.share == 1


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    lang = typed_language(word, "en")
    stem = next((one for one in lexicons() if one.lang == lang), lexicons()[0]).stem(word)
    # A key's forms are looked for by its first letters.
    return stem if stem[:_BUCKET] == word[:_BUCKET] and word.startswith(stem[:-1]) else word


def _key(words: Sequence[str]) -> str:
    return " ".join(map(_stem, words))


class Index(Generic[T]):
    """A word or phrase is looked up by its stems, its key. `ignored` concepts find nothing.

    It knows the synonyms of the languages in `langs`, or of all.
    """

    def __init__(
        self,
        documents: Sequence[Document[T]],
        ignored: tuple[str, ...] = (),
        langs: Collection[str] = LANGUAGES,
    ) -> None:
        self._documents = documents
        self._ignored = (*_EMPTY, *ignored)
        self._worths: dict[str, dict[int, int]] = defaultdict(dict)  # by word, or name, and place
        self._meanings: dict[str, set[str]] = defaultdict(set)  # by word or phrase
        self._spellings: dict[str, list[str]] = defaultdict(list)  # by concept
        self._of_concept: dict[str, dict[int, int]] = {}
        self._of_key: dict[str, list[str]] = {}
        self._of_stem: dict[str, dict[int, int]] = {}
        for entry in (entry for one in lexicons() if one.lang in langs for entry in one.entries):
            if not entry.concepts.startswith(_NO_WORDS):
                spelling = " ".join(entry.words).replace("*", "")
                self._meanings[spelling].update(entry.concepts.split())
                self._spellings[entry.concepts].append(spelling)
        for place, document in enumerate(documents):
            for spelling, worth in self._spellings_in(document):
                worths = self._worths[spelling]
                worths[place] = max(worth, worths.get(place, 0))
        self._starts = {spelling[:3] for spelling in self._worths}
        known = sorted(
            {*self._worths, *self._meanings},
            key=lambda one: (one not in self._worths, len(one), one),
        )
        listed = (word for one in known for word in one.split())
        self._words = dict.fromkeys([*(one for one in known if " " not in one), *listed])
        self._buckets: dict[str, list[str]] = defaultdict(list)
        for spelling in dict.fromkeys([*self._words, *known]):
            self._buckets[spelling[:_BUCKET]].append(spelling)

    def _spellings_in(self, document: Document[T]) -> Iterator[tuple[str, int]]:
        parts = ((document.aside, _ASIDE), (document.text, _TEXT), (document.heading, _HEADING))
        for text, worth in parts:
            yield from ((word, worth) for word in set(words_of(text)))
        for words in filter(None, map(words_of, document.names)):
            yield from ((" ".join(words), _NAME), ("".join(words), _NAME))
            # "Mindbug" alone does not name Mindbug Bug.
            yield from ((one, _TEXT if one in self._meanings else _PART_OF_NAME) for one in words)

    def ranked(self, query: str) -> list[Hit[T]]:
        """The best first. A rare word weighs more than a common one, a heading more than text."""
        keys = list(dict.fromkeys(self._keys(words_of(query)[: _LIMITS["words"]])))
        terms = [
            _best(*self._parts(key)) for key in [k for k in keys if not self._is_ignored(k)] or keys
        ]
        hits = []
        for place in sorted({place for term in terms for place in term}):
            worths = [term.get(place, 0) for term in terms]
            score = sum(
                worth * self._rarity(term) for worth, term in zip(worths, terms, strict=True)
            )
            share = sum(map(bool, worths)) / len(worths)
            item, headed = self._documents[place].item, min(worths) >= _HEADING
            hits.append(Hit(item, place, score, share, headed, max(worths) >= _PART_OF_NAME))
        return sorted(hits, key=lambda hit: -hit.score)

    def data(self) -> dict[str, Any]:
        """A key has its rarity, then the lists of which its term takes the best.

        A list gives the place of each document, and what a match there is worth.
        """
        self._of_key = {}
        for spelling in (one for bucket in self._buckets.values() for one in bucket):
            self._of_key.setdefault(_key(spelling.split()), []).append(spelling)
        lists: dict[tuple[int, ...], int] = {}
        numbers: dict[int, int] = {}  # a concept's list serves many keys

        def number(found: dict[int, int]) -> int:
            if id(found) not in numbers:
                flat = tuple(one for match in sorted(found.items()) for one in match)
                numbers[id(found)] = lists.setdefault(flat, len(lists))
            return numbers[id(found)]

        known, keys = list(self._of_key), []
        for key in known:
            parts = [part for part in self._parts(key) if part]
            keys.append((key, self._rarity(set().union(*parts)), *map(number, parts)))
        return {
            "limits": _LIMITS,
            "words": list(self._words),
            "stems": list(map(_stem, self._words)),
            "keys": keys,
            "ignored": [key for key in known if self._is_ignored(key)],
            "lists": list(lists),
        }

    def _keys(self, words: Sequence[str]) -> Iterator[str]:
        """The longest phrase wins."""
        stems = [self._stem_meant(word) for word in words]
        while stems:
            lengths = range(min(len(stems), _LIMITS["phrase"]), 1, -1)
            length = next((n for n in lengths if self._forms(" ".join(stems[:n]))), 1)
            yield " ".join(stems[:length])
            del stems[:length]

    def _stem_meant(self, typed: str) -> str:
        """That of the word itself, of one that it begins, one that it misspells, or inflects."""
        if typed in self._words:
            return _stem(typed)
        near = [one for one in self._buckets.get(typed[:_BUCKET], ()) if " " not in one]
        begun = [one for one in near if len(typed) >= _LIMITS["start"] and one.startswith(typed)]
        shortest = max(len(typed) - _LIMITS["ending"], _LIMITS["stem"])
        stems = (_stem(one) for one in near if one[: shortest - 1] == typed[: shortest - 1])
        inflected = [one for one in stems if len(one) >= shortest and typed.startswith(one)]
        longest = max(inflected, key=len, default="")
        if not begun and longest and len(typed) - len(longest) <= 1:
            return longest
        meant = begun or misspelt(typed, self._words)
        return _stem(meant[0]) if meant else longest or typed

    def _forms(self, key: str) -> list[str]:
        """The known words or phrases with these stems."""
        if key not in self._of_key:
            size, start = key.count(" "), key.partition(" ")[0][:-1]  # stems alter last letters
            near = (one for one in self._buckets.get(key[:_BUCKET], ()) if one.startswith(start))
            alike = (one for one in near if one.count(" ") == size)
            self._of_key[key] = [one for one in alike if _key(one.split()) == key]
        return self._of_key[key]

    def _concepts(self, key: str) -> set[str]:
        return {one for form in self._forms(key) for one in self._meanings.get(form, ())}

    def _is_ignored(self, key: str) -> bool:
        concepts = self._concepts(key)
        return bool(concepts) and all(one.startswith(self._ignored) for one in concepts)

    def _rarity(self, term: Collection[int]) -> int:
        return round(_RARITY_UNIT * math.log(1 + len(self._documents) / (1 + len(term))))

    def _parts(self, key: str) -> list[dict[int, int]]:
        """What a match is worth, by the document's place: as it is spelt, and by each meaning."""
        return [self._literally(key), *map(self._by_concept, sorted(self._concepts(key)))]

    def _literally(self, key: str) -> dict[int, int]:
        """A document has a phrase if it has all its words."""
        if key not in self._of_stem:
            found = _best(*(self._worths.get(form, {}) for form in self._forms(key)))
            if " " in key:
                first, *rest = parts = [self._literally(stem) for stem in key.split()]
                places = set(first).intersection(*rest)
                found = _best(found, {place: min(one[place] for one in parts) for place in places})
            self._of_stem[key] = found
        return self._of_stem[key]

    def _by_concept(self, concept: str) -> dict[int, int]:
        if concept not in self._of_concept:
            synonyms = self._spellings[concept] if concept.startswith(_WITH_SYNONYMS) else []
            # A look at the first letters spares stemming most of them.
            used = (one for one in synonyms if " " not in one and one[:3] in self._starts)
            found = _best(*(self._literally(_stem(one)) for one in used))
            worths = {place: int(min(found[place], _HEADING) * _BY_SYNONYM) for place in found}
            about = {
                place: _CHIEF if concept in one.chief else _TOPIC
                for place, one in enumerate(self._documents)
                if concept in one.chief or concept in one.topics
            }
            self._of_concept[concept] = _best(worths, about)
        return self._of_concept[concept]


def _best(*terms: dict[int, int]) -> dict[int, int]:
    best: dict[int, int] = {}
    for term in terms:
        best |= {place: worth for place, worth in term.items() if worth > best.get(place, 0)}
    return best
