"""One ranked search, for rules and FAQ entries: by stems, synonyms, and near spellings."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.language import LANGUAGES
from cardsdb.names import name_key
from referee.questions.words.lexicon import Fit, Lexicon, folded, lexicons_for, misspelt
from referee.rulebook.book import Question, Rule, questions, rules

T = TypeVar("T")
Entry = Rule | Question

_CHIEF, _HEADING, _TOPIC, _TEXT = 5.0, 3.0, 2.0, 1.0  # what a match is worth, by where it is
_BY_SYNONYM = 0.7
_MOST_WORDS = 40
_SHORTEST_START = 4
_WITH_SYNONYMS = ("verb", "noun", "keyword", "trait", "player", "owner")
_EMPTY = ("filler", "article", "role", "link", "pronoun", "modal.will", "modal.whether", "verb.be")


class Document(NamedTuple, Generic[T]):
    item: T
    heading: str
    text: str
    chief: Collection[str] = ()  # concepts
    topics: Collection[str] = ()


class Hit(NamedTuple, Generic[T]):
    item: T
    score: float
    share: float  # of the words, that were found
    headed: bool  # all of them, in its heading or its chief concepts

    @property
    def whole(self) -> bool:
        return self.share == 1


class _Term(NamedTuple):
    concepts: tuple[str, ...]
    words: frozenset[str]  # those in the documents that are forms of it
    synonyms: frozenset[str]


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def ranked(query: str, documents: Sequence[Document[T]]) -> list[Hit[T]]:
    """The best first. A rare word weighs more than a common one, and a heading more than text."""
    indexed = [(set(words_of(one.heading)), set(words_of(one.text))) for one in documents]
    vocabulary = {word for heading, text in indexed for word in heading | text}
    terms = list(dict.fromkeys(_terms(words_of(query)[:_MOST_WORDS], vocabulary)))
    matches = [
        [_match(term, one, *words) for term in terms]
        for one, words in zip(documents, indexed, strict=True)
    ]
    rarity = [
        math.log(1 + len(documents) / (1 + sum(map(bool, column))))
        for column in zip(*matches, strict=True)
    ]
    hits = [
        Hit(
            one.item,
            sum(map(math.prod, zip(row, rarity, strict=True))),
            sum(map(bool, row)) / len(row),
            min(row) >= _HEADING,
        )
        for one, row in zip(documents, matches, strict=True)
        if any(row)
    ]
    return sorted(hits, key=lambda hit: -hit.score)


def _match(term: _Term, document: Document[T], heading: set[str], text: set[str]) -> float:
    places = (
        (_CHIEF, not set(term.concepts).isdisjoint(document.chief)),
        (_HEADING, term.words & heading),
        (_HEADING * _BY_SYNONYM, term.synonyms & heading),
        (_TOPIC, not set(term.concepts).isdisjoint(document.topics)),
        (_TEXT, term.words & text),
        (_TEXT * _BY_SYNONYM, term.synonyms & text),
    )
    return next((worth for worth, found in places if found), 0.0)


def _terms(words: Sequence[str], vocabulary: set[str]) -> Iterable[_Term]:
    lexicons = lexicons_for(words)
    by_start: dict[str, list[str]] = {}
    for word in vocabulary:
        by_start.setdefault(word[:2], []).append(word)

    def forms(listed: str, lexicon: Lexicon) -> set[str]:
        return {
            one for one in by_start.get(listed[:2], ()) if lexicon.word_fit(listed, one) > Fit.NONE
        }

    place = 0
    while place < len(words):
        word = words[place]
        lexicon = next((one for one in lexicons if one.might_have(word)), lexicons[0])
        own = forms(word, lexicon)
        found = lexicon.match(words[place:])
        if not own and not found:
            begun = {
                one for one in vocabulary if len(word) >= _SHORTEST_START and one.startswith(word)
            }
            own = begun or {
                form for one in misspelt(word, vocabulary) for form in forms(one, lexicon)
            }
            found = lexicon.match([min(own, key=len) if own else lexicon.corrected(word) or word])
        concepts = tuple(found[0].concepts.split()) if found else ()
        place += len(found[0].words) if found else 1
        if concepts and all(one.startswith(_EMPTY) for one in concepts) and len(words) > 1:
            continue
        listed = (
            lexicon.synonyms(concepts[0])
            if concepts and concepts[0].startswith(_WITH_SYNONYMS)
            else []
        )
        yield _Term(
            concepts, frozenset(own), frozenset(f for one in listed for f in forms(one, lexicon))
        )


@cache
def topics() -> dict[str, tuple[list[str], list[str]]]:
    """For each rule, the concepts that it is chiefly about, and the others."""
    listed = bundled_yaml("referee/questions/topics.yaml")
    halves = {rule.id: listed.get(rule.id, "").partition("|") for rule in rules()}
    return {rule: (chief.split(), others.split()) for rule, (chief, _, others) in halves.items()}


def entries() -> list[Entry]:
    return [*rules(), *questions()]


def search_rules(
    query: str, among: Sequence[Entry] = (), langs: Sequence[str] = LANGUAGES
) -> list[Hit[Entry]]:
    """An id finds that entry alone."""
    among = among or entries()
    if exact := [entry for entry in among if name_key(entry.id) == name_key(query)]:
        return [Hit(entry, _CHIEF, 1, True) for entry in exact]
    return ranked(query, [_document(entry, langs) for entry in among])


def _document(entry: Entry, langs: Sequence[str]) -> Document[Entry]:
    more = (
        entry.readings.values() if isinstance(entry, Question) else filter(None, [entry.inference])
    )
    heading = " ".join([entry.id, *(entry.title.text(lang) for lang in langs)])
    text = " ".join(part.text(lang) for part in (entry.text, *more) for lang in langs)
    return Document(entry, heading, text, *topics().get(entry.id, ((), ())))
