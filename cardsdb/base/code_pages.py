"""Notices a rare Cyrillic code page, by which of them makes words of the bytes.

chardet and charset-normalizer both guess wrong too often on a file with one or two names in it.
"""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from math import log

from cardsdb.base.language import LANGUAGES, locale_file

_RARE = ("cp866", "KOI8-R", "ISO-8859-5")
_MARGIN = 5.0  # how much likelier than cp1251 a rare one must be, as a logarithm
_NONSENSE = 0.8  # the mean score of a pair of letters below which the text is no language


def rare_code_page(data: bytes) -> str | None:
    # A run of one or two different bytes is as likely to be dashes or quotation marks.
    runs = [run for run in re.findall(rb"[\x80-\xff]{3,40}", data)[:500] if len(set(run)) > 2]
    sample = b" ".join(run for run in runs if any(map(str.isalpha, _read(run, "cp1251"))))
    best = max(_RARE, key=lambda page: _score(_read(sample, page)))
    floor = max(_score(_read(sample, "cp1251")) + _MARGIN, _NONSENSE * len(sample))
    return best if _score(_read(sample, best)) > floor else None


def _read(data: bytes, code_page: str) -> str:
    return data.decode(code_page, "replace")


def _score(text: str) -> float:
    pairs = _pair_counts()
    letters = {letter for letter, _ in pairs}
    common = sum(log(1 + pairs[pair]) for pair in pairwise(f" {text.lower()} "))
    signs = sum(char not in letters for char in text.lower())
    odd_capitals = sum(one.islower() and other.isupper() for one, other in pairwise(text))
    return common - 5 * (signs + odd_capitals)


@cache
def _pair_counts() -> Counter[tuple[str, str]]:
    """Our own wording is the sample of each language."""
    prose = str([locale_file("cardsdb", lang, "check") for lang in LANGUAGES]).lower()
    return Counter(pair for word in re.findall(r"\w+", prose) for pair in pairwise(f" {word} "))
