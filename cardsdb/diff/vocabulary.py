"""The words that people use in card lists, from `locale/<lang>/input/diff.yaml`."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from cardsdb.base.suggestions import closest
from cardsdb.base.words import Vocabulary, word_key
from cardsdb.diff.sheet import UNREAD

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


TITLES = LIST_WORDS.words("titles")
LANGUAGE_TAGS = LIST_WORDS.words("language_tags")
HOLDERS = LIST_WORDS.words("holders")
AND = LIST_WORDS.words("and")
_KEYWORDS = patterns("keywords")
_KINDS = patterns("kinds")
_FILLERS = re.compile(pattern("fillers"))
_YES = re.compile(pattern("ticked") + r"|1(\.0)?|[×+*]|[✓✔✅☑•●]\ufe0f?")
_NO = re.compile(pattern("unticked") + r"||0(\.0)?|#n/a|[-–—−✗✘❌☐]+|\[\]")
LIST_SEPARATORS = re.compile(rf"[,;/|+&\n•·]|\b{AND.pattern}\b", re.IGNORECASE)
_NUMBER = re.compile(
    rf"(?:['×+]|{pattern('times')})?\s*(\d{{1,6}}([.,]\d{{1,9}})?(e\+?0?\d)?)"
    rf"\s*(×|{pattern('times')}|{pattern('pieces')})?"
)
_TIMES = f"(?:×|{pattern('times')})"
_COUNTED = (
    re.compile(rf"(?P<count>\d) ?{_TIMES} (?P<name>.+)", re.IGNORECASE),
    re.compile(rf"{_TIMES}(?P<count>\d) (?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?) [(\[]?{_TIMES} ?(?P<count>\d)[)\]]?", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?) [(\[]?(?P<count>\d) ?{_TIMES}[)\]]?", re.IGNORECASE),
    re.compile(r"#?\d{1,3}[.):]? (?:- )?(?P<name>.+)"),  # as likely to be its number in the list
)


def counted_name(cell: str) -> tuple[str, int | None]:
    """As in a deck list: `2x Killer Bee`, or `Killer Bee (x2)`."""
    found = next(filter(None, (form.fullmatch(cell) for form in _COUNTED)), None)
    parts = found.groupdict() if found else {"name": cell}
    return parts["name"], int(parts["count"]) if "count" in parts else None


def words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)  # camelCase
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def same_title(one: str, other: str) -> bool:
    return word_key(one) == word_key(other)


@lru_cache(maxsize=4096)
def title_role(title: str) -> str | None:
    """The field, keyword or kind that a column with this title would hold."""
    plain = " ".join(word for word in words(title) if word not in LANGUAGE_TAGS)
    telling = telling_words(title)
    if role := TITLES.get(plain):
        return role
    if len(telling) == 1 and (keyword := keyword_named(telling[0])):
        return keyword
    return kind_named(title)


def ticked(cell: str, role: str) -> bool | None:
    """A column may also repeat its own title, and that of a kind may hold the effect itself."""
    answer = flag(cell)
    if answer is not None:
        return answer
    if is_kind(role):
        return cell == UNREAD or kind_named(cell) == role or len(cell.split()) > 1 or None
    return title_role(cell) == role or None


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
    """A word or phrase that is no keyword is kept as it stands, in lower case."""
    found: set[str] = set()
    for phrase in phrases_in(cell):
        listed = words(phrase)
        if any(map(keyword_named, listed)):
            found.update(keyword_named(word) or word for word in listed)
        else:
            found.add(" ".join(listed) or phrase)
    return frozenset(found)


def phrases_in(cell: str) -> list[str]:
    phrases = [] if flag(cell) is False else map(str.strip, LIST_SEPARATORS.split(cell))
    return [phrase for phrase in phrases if flag(phrase) is not False]


def kinds_in(cell: str) -> frozenset[str]:
    """As `keywords_in`, but a kind may take several words."""
    found: set[str] = set()
    for phrase in phrases_in(cell):
        if kind := kind_named(phrase):
            found.add(kind)
        elif (listed := telling_words(phrase)) and all(map(kind_named, listed)):
            found.update(filter(None, map(kind_named, listed)))
        else:
            found.add(" ".join(words(phrase)) or phrase)
    return frozenset(found)


def is_keyword(word: str) -> bool:
    return word in _KEYWORDS


def is_kind(word: str) -> bool:
    return word in _KINDS


def is_tick(role: str) -> bool:
    """Whether a column with this role holds a yes or a no."""
    return role in ("double", "unique") or is_keyword(role) or is_kind(role)


def _meaning(phrase: str, patterns: dict[str, str]) -> str | None:
    return next((name for name, pattern in patterns.items() if re.fullmatch(pattern, phrase)), None)
