"""Queries such as `power<=4 keyword:sneaky -kind:play`: every term must hold."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import LANGUAGES, typed_language
from cardsdb.base.problems import BadInputError, Problem, mistake_in
from cardsdb.base.suggestions import closest
from cardsdb.base.words import Vocabulary, Words
from cardsdb.library import Library, all_names
from cardsdb.model import KEYWORDS, KINDS, Card
from cardsdb.names import name_key
from cardsdb.reach import parties_reached
from cardsdb.text import card_text, keyword_name, kind_name, mechanic_name

WORDS = Catalogue("cardsdb", "search")
_refusal = partial(mistake_in, WORDS)
MAX_QUERY_LENGTH = 1000
_INPUT = Vocabulary("cardsdb", "search")
FIELDS = _INPUT.words("fields")
_OPERATORS = _INPUT.words("operators")

_TERM = rf"""(?x)
    (?P<negated> (?:[-!−] | {_OPERATORS.only("not").pattern}\s+)? )
    (?: (?P<field> [^\W\d]+ ) \s* (?P<sign> <= | >= | != | :?[<>]=? | :?==? | : ) \s* )?
    (?: "(?P<quoted> [^"]* )" | (?P<bare> (?:[^\s",]|,\s*)+ | "[^"]* ) )
"""
_TYPOGRAPHY = {"“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "≤": "<=", "≥": ">=", "≠": "!="}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Test = Callable[[Card], bool]


class Term(NamedTuple):
    field: str
    value: str
    sign: str = "="
    negated: bool = False


def find_cards(library: Library, terms: Iterable[Term]) -> list[Card]:
    tests: list[tuple[Test, bool]] = []
    problems: list[Problem] = []
    for term in terms:
        try:
            tests.append((_test(term, library), term.negated))
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*problems)
    return [card for card in library if all(test(card) != negated for test, negated in tests)]


def cards_of_sets(library: Library, sets: str) -> list[Card]:
    """`sets` is "all", or names with commas between."""
    return find_cards(library, [] if sets.strip().casefold() == "all" else [Term("set", sets)])


def parse_query(query: str) -> Iterator[Term]:
    if len(query) > MAX_QUERY_LENGTH:
        raise _refusal("too_long", limit=MAX_QUERY_LENGTH)
    query = query.translate(str.maketrans(_TYPOGRAPHY))
    if query.count('"') % 2:
        raise _refusal("open_quote")
    for match in re.finditer(_TERM, query, re.IGNORECASE):
        value = match["bare"] or match["quoted"]
        if not match["field"] and match["bare"]:
            if value.casefold() in _OPERATORS.of("and"):
                continue
            if value.casefold() in _OPERATORS.of("or") or re.search(r"[:<>=|()]|^-", value):
                raise _refusal("bad_term", term=match[0])
        sign = (match["sign"] or "").lstrip(":")
        negated = bool(match["negated"]) != (sign == "!=")
        yield Term(match["field"] or "name", value, sign if sign in _COMPARISONS else "=", negated)


def _test(term: Term, library: Library) -> Test:
    field = _one_of(term.field, FIELDS, "unknown_field", term.field)
    if field in ("power", "copies"):
        return _number_test(field, term)
    if term.sign != "=":
        raise _refusal("not_a_number_field", field=term.field, sign=term.sign)
    if field in ("name", "text"):
        return _phrase_test(field, term.value, library)
    choices, values_of = _choices(field, library)
    wanted = {
        _one_of(value, choices, "unknown_value", term.field) for value in term.value.split(",")
    }
    return lambda card: not wanted.isdisjoint(values_of(card))


def _number_test(field: str, term: Term) -> Test:
    values = [value.strip() for value in term.value.split(",")]
    if not all(value.isdecimal() for value in values):
        raise _refusal("not_a_number", field=term.field, value=term.value)
    holds = _COMPARISONS.get(term.sign, operator.eq)

    def test(card: Card) -> bool:
        number = card.power if field == "power" else card.copies
        return number is not None and any(holds(number, int(value)) for value in values)

    return test


def _phrase_test(field: str, phrase: str, library: Library) -> Test:
    wanted = name_key(phrase) if field == "name" else _folded(phrase)
    if not wanted:
        raise _refusal("bad_term", term=phrase)
    if field == "name":
        cards = library.containing(wanted)
        ours = [card for card in cards if any(wanted in name_key(one) for one in all_names(card))]
        return set(ours or cards).__contains__
    langs = {typed_language(phrase, lang) for lang in LANGUAGES}
    return lambda card: any(wanted in _folded(card_text(card, lang)) for lang in langs)


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return " ".join(re.sub(r"[\u0300-\u036f]", "", plain).split())  # without marks over letters


def _choices(field: str, library: Library) -> tuple[Words[str], Callable[[Card], Collection[str]]]:
    """A field's values, with their spellings, and how to read them off a card."""
    if field == "keyword":
        keywords = sorted({*KEYWORDS}.union(*(card.keywords for card in library)))
        return _named(keywords, keyword_name), lambda card: card.keywords
    if field == "kind":
        kinds = dict.fromkeys([*KINDS, *(kind for card in library for kind in card.by_kind)])
        return _named(kinds, kind_name), lambda card: card.by_kind
    if field == "needs":
        needs = sorted({"fast", "harvest"}.union(*(card.needs for card in library)))
        return _named(needs, mechanic_name), lambda card: card.needs
    if field == "set":
        sets = Words((word, one.id) for one in library.sets for word in (one.id, one.name))
        return sets, lambda card: [card.set_id]
    if field == "reaches":
        return _INPUT.words("reaches"), parties_reached
    return _INPUT.words("supported"), lambda card: ["yes" if card.supported else "no"]


def _named(values: Iterable[str], name: Callable[[str, str], str]) -> Words[str]:
    return Words((one, v) for v in values for one in (v, *(name(v, lang) for lang in LANGUAGES)))


def _one_of(typed: str, choices: Words[str], refusal: str, field: str) -> str:
    """A whole spelling, or the start of only one value's."""
    if whole := choices.get(typed):
        return whole
    key = name_key(typed)
    values = {name_key(word): value for word, value in choices.spellings.items()}
    found = list(dict.fromkeys(values[word] for word in values if key and word.startswith(key)))
    if not found and (near := closest(key, values)):
        raise _refusal(f"{refusal}.close", field=field, value=typed, meant=values[near])
    if len(found) != 1:
        raise _refusal(refusal, field=field, value=typed, choices=found or choices.meanings)
    return found[0]
