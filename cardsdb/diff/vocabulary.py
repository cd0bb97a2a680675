"""The words that people use in card lists, from `locale/<lang>/input/diff.yaml`."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from cardsdb.base.suggestions import closest
from cardsdb.base.words import Vocabulary

IN_DISCARD = "in_discard"  # lists treat "In Discard Pile" as a kind; to us it is ongoing

LIST_WORDS = Vocabulary("cardsdb", "diff")


def patterns(group: str) -> dict[str, str]:
    """A regular expression for each meaning in the group. A `*` stands for any letters."""
    known = LIST_WORDS.words(group)
    return {
        meaning: f"(?:{'|'.join(map(re.escape, known.of(meaning)))})".replace(r"\*", r"\w*")
        for meaning in known.meanings
    }


def pattern(group: str) -> str:
    return patterns(group)[group]


AND = LIST_WORDS.words("and")
_KEYWORDS = patterns("keywords")
_KINDS = patterns("kinds")
_FILLERS = re.compile(pattern("fillers"))
_YES = re.compile(pattern("ticked") + r"|1(\.0)?|[×+*]|[✓✔✅☑•●]\ufe0f?")
_NO = re.compile(pattern("unticked") + r"||0(\.0)?|#n/a|[-–—−✗✘❌☐]+|\[\]")
_LIST_SEPARATORS = re.compile(rf"[,;/|+&\n•·]|\b{AND.pattern}\b", re.IGNORECASE)
_NUMBER = re.compile(
    rf"(?:['×+]|{pattern('times')})?\s*(\d{{1,6}}([.,]\d{{1,9}})?(e\+?0?\d)?)"
    rf"\s*(×|{pattern('times')}|{pattern('pieces')})?"
)


def words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)  # camelCase
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def flag(cell: str) -> bool | None:
    """None for a cell that is neither a yes nor a no."""
    if _YES.fullmatch(cell.casefold()):
        return True
    return False if _NO.fullmatch(cell.casefold()) else None


def whole_number(cell: str) -> int | None:
    match = _NUMBER.fullmatch(cell.casefold())
    number = float(match[1].replace(",", ".")) if match else None
    return int(number) if number is not None and number.is_integer() else None


@lru_cache(maxsize=4096)
def keyword_named(word: str) -> str | None:
    """A slip of the pen such as "snaeky" still names its keyword."""
    return _meaning(word, _KEYWORDS) or closest(word, _KEYWORDS, likeness=0.8)


def kind_named(phrase: str) -> str | None:
    return _meaning(" ".join(telling_words(phrase)), _KINDS)


def telling_words(phrase: str) -> list[str]:
    return [word for word in words(phrase) if not _FILLERS.fullmatch(word)]


def keywords_in(cell: str) -> frozenset[str]:
    """A word that is no keyword is kept as it stands, so that it shows as a difference."""
    if flag(cell) is False:
        return frozenset()
    listed = [word for word in words(cell) if word not in AND] or [cell]
    return frozenset(keyword_named(word) or word for word in listed)


def kinds_in(cell: str) -> frozenset[str]:
    """As `keywords_in`, but a kind may take several words."""
    found: set[str] = set()
    for phrase in map(str.strip, _LIST_SEPARATORS.split(cell)):
        if kind := kind_named(phrase):
            found.add(kind)
        elif flag(phrase) is not False:
            found.update(kind_named(word) or word for word in telling_words(phrase) or [phrase])
    return frozenset(found)


def is_keyword(word: str) -> bool:
    return word in _KEYWORDS


def is_kind(word: str) -> bool:
    return word in _KINDS


def _meaning(phrase: str, patterns: dict[str, str]) -> str | None:
    return next((name for name, pattern in patterns.items() if re.fullmatch(pattern, phrase)), None)
