"""What a card's text in a list states beyond doubt: keywords, effect labels and some numbers."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from cardsdb.diff.sheet import UNREAD, UNSURE
from cardsdb.diff.vocabulary import AND, keyword_named, kind_named, pattern, patterns, words
from cardsdb.model import Ability, Card, Selector, verbs
from cardsdb.model.facts import parts_of

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»|„[^“]*“|‘[^’]*’')
_SENTENCE_END = re.compile(r"[.;\n|]|\s[-–—]\s")
_TIMING = re.compile(pattern("timings"))
_OTHER_CREATURES = re.compile(rf"\s+{pattern('other_creatures')}", re.IGNORECASE)
_BETWEEN_LABELS = re.compile(rf"[/,]| {pattern('or')} ")
_NUMBERS = {
    slot: phrases.replace(r"\#", r"(?<![\w+-])[+-]\d{1,3}" if slot == "give" else r"\d{1,3}")
    for slot, phrases in patterns("numbers").items()
}


class Prose(NamedTuple):
    keywords: frozenset[str]
    kinds: frozenset[str]
    all_labelled: bool  # False if a sentence may give its timing in words that we do not know


def plain_text(text: str) -> str:
    """Without the HTML or BBCode that a program's texts carry."""
    text = re.sub(r"(?i)<(br|/p|/li|/div) ?/?>", "\n", text)
    text = re.sub(r"(?i)</?q>", '"', text)
    return html.unescape(re.sub(r"(?i)</?[a-z][^<>]*>|\[/?[biu]\]|\*\*", "", text))


def read_prose(text: str) -> Prose:
    keywords: set[str] = set()
    kinds: set[str] = set()
    all_labelled = text not in (UNREAD, UNSURE)
    # What stands in quotes is an ability that the card gives to others.
    for sentence in _SENTENCE_END.split(_QUOTED.sub("…", text)):
        found, rest = _leading_keywords(sentence)
        keywords.update(found)
        label, colon, _ = rest.partition(":")
        labels = [kind_named(part) for part in _BETWEEN_LABELS.split(label)]
        if (colon or len(words(label)) == 1) and all(labels):
            kinds.update(filter(None, labels))
        elif colon or any(map(_TIMING.fullmatch, words(rest)[:1])):
            all_labelled = False
    return Prose(frozenset(keywords), frozenset(kinds), all_labelled)


def _leading_keywords(sentence: str) -> tuple[list[str], str]:
    tokens = list(re.finditer(r"[^\W\d_]+", sentence))
    tokens = [token for token in tokens if token[0] not in AND]
    run = list(takewhile(lambda token: keyword_named(token[0].casefold()), tokens))
    if not run:
        return [], sentence
    rest = sentence[run[-1].end() :]
    # "Sneaky creatures cannot block" is about other creatures.
    if _OTHER_CREATURES.match(rest):
        return [], sentence
    return [keyword_named(token[0].casefold()) or "" for token in run], rest.lstrip(" ,:)]*")


def wrong_numbers(text: str, card: Card) -> Iterator[tuple[str, list[int]]]:
    """Each phrase whose number is not the card's, with the card's own numbers for it.

    A phrase that has no counterpart on the card may say the same another way, and is let be.
    """
    ours = {pair for ability in card.abilities for pair in _numbers(ability)}
    plain = " ".join(text.replace("−", "-").split())
    for slot, phrases in _NUMBERS.items():
        values = {value for name, value in ours if name == slot}
        numbers = sorted(value for value in values if value is not None)
        if not numbers or None in values or not card.supported:
            continue
        for phrase in re.findall(rf"{phrases}\w*", plain, re.IGNORECASE):
            if int(re.findall(r"[+-]?\d+", phrase)[0]) not in numbers:
                yield phrase, numbers


def _numbers(ability: Ability) -> Iterator[tuple[str, int | None]]:
    """None stands for a number that depends on the table."""
    yield from _bounds(ability.condition)
    for step in ability.walk():
        verb = step.verb
        yield from _bounds(*verb.values(), step.condition)
        amount = verb.amount if isinstance(verb, verbs.LifeVerb | verbs.Boost) else None
        if amount := verb.target.how_many if isinstance(verb, verbs.Discard) else amount:
            yield verb.name(), None if amount.measure else amount.plus
        if isinstance(verb, verbs.Give) and verb.bonus is not None:
            yield verb.name(), verb.bonus
        if isinstance(verb, verbs.Give) and verb.ability:
            yield from _numbers(verb.ability)


def _bounds(*values: object) -> Iterator[tuple[str, int]]:
    for part in parts_of(*values):
        if isinstance(part, Selector) and part.min_power is not None:
            yield "min_power", part.min_power
        if isinstance(part, Selector) and part.max_power is not None:
            yield "max_power", part.max_power
