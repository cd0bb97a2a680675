"""Puts a text's concepts the plain way, by its language's `phrasings` and the shared ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cardsdb.base.bundled import bundled_yaml
from referee.questions.words.lexicon import Lexicon, folded
from referee.questions.words.tokens import Token

_END = Token("link", "end")
_ITEM = re.compile(r"[\[\]()]|[^\s\[\]()]+")
_CONCEPT = re.compile(r"(?:^|\|)([^=:+|]+)")  # each of an item's
_BRACKETS = {"[": "(?P<read>", "]": ")", "(": "(", ")": ")"}


class _Phrasing(NamedTuple):
    pattern: str
    replacement: list[str]
    needs: list[list[str]]  # one of each list must be in the text, or it is not worth compiling


def rephrased(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Without the words that add nothing."""
    text = [_END, *(token for token in tokens if token.kind != "filler"), _END]
    coded = _coded(text)
    for phrasing in _phrasings(lexicon):
        if all(any(f"<{one}" in coded for one in options) for options in phrasing.needs):
            text = _rewritten(text, phrasing)
            coded = _coded(text)
    return [token for token in text if token is not _END]


def _coded(tokens: Sequence[Token]) -> str:
    spellings = (re.sub(r"\W+", "_", folded(token.text)) for token in tokens)
    return "".join(
        f"<{token.concept}/{spelling}/{token.form}>"
        for token, spelling in zip(tokens, spellings, strict=True)
    )


def _rewritten(tokens: list[Token], phrasing: _Phrasing) -> list[Token]:
    coded, regex = _coded(tokens), _compiled(phrasing.pattern)
    result: list[Token] = []
    done = start = 0
    while match := regex.search(coded, start):
        spans = [slice(*(coded.count(">", 0, end) for end in span)) for span in match.regs]
        read, *kept = spans[1:]
        if read.start >= done:
            result += tokens[done : read.start]
            result += _replacement(phrasing, tokens[read], [tokens[one] for one in kept])
            done = read.stop
        start = match.start() + 1
    return [*result, *tokens[done:]]


def _replacement(
    phrasing: _Phrasing, read: Sequence[Token], kept: Sequence[list[Token]]
) -> Iterator[Token]:
    text = " ".join(dict.fromkeys(token.text for token in read))
    original = read[0] if len(read) == 1 else Token("", text=text)
    for item in phrasing.replacement:
        concept, _, form = item.partition(":")
        for token in (
            kept[int(concept) - 1] if concept.isdecimal() else original.meaning_instead(concept)
        ):
            yield token._replace(form=form) if form else token


@cache
def _phrasings(lexicon: Lexicon) -> list[_Phrasing]:
    phrasings = []
    shared = bundled_yaml("referee/questions/words/phrasings.yaml")
    for line in f"{lexicon.grammar['phrasings']}\n{shared['phrasings']}".splitlines():
        if "->" in line and not line.startswith("#"):
            pattern, _, replacement = line.partition("->")
            for name, items in lexicon.grammar["groups"].items():
                pattern = pattern.replace(name, items)
            needed = (
                one for one in _ITEM.findall(pattern) if one[0].isalpha() and one[-1] not in "?*"
            )
            needs = [_CONCEPT.findall(item) for item in needed]
            phrasings.append(_Phrasing(pattern, replacement.split(), needs))
    return phrasings


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile("".join(_BRACKETS.get(one) or _item(one) for one in _ITEM.findall(pattern)))


def _item(item: str) -> str:
    if item == "...":
        return "(?:<[^>]*>)*?"
    body = item.lstrip("!").rstrip("?*+")
    options = "|".join(map(_option, body.split("|")))
    token = f"(?!{options})<[^>]*>" if item.startswith("!") else options
    return f"(?:{token}){item[len(item.rstrip('?*+')) :]}"


def _option(option: str) -> str:
    rest, _, form = option.partition(":")
    concept, _, spellings = rest.partition("=")
    meaning = "" if "." in concept else r"\.[^/]*"
    spelling = f"(?:{spellings.replace(',', '|')})" if spellings else "[^/]*"
    return f"<{re.escape(concept)}{meaning}/{spelling}/{form or '[^>]*'}>"
