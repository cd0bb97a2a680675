"""Faults in card data, and the findings that place them in a file."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.problems import Problem
from cardsdb.base.suggestions import LONGEST_QUOTE
from cardsdb.base.words import Vocabulary

WORDS = Catalogue("cardsdb", "findings")
INPUT = Vocabulary("cardsdb", "check")

UNREADABLE = "unreadable"
_REMEDIES = (key for key in WORDS.entries("en") if key.endswith(".fix") and key != "label.fix")
CODES = tuple(dict.fromkeys(key.partition(".")[0] for key in _REMEDIES))
HARMLESS_TO_RULINGS = ("copies-mismatch", "missing-translation")

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value


class Fault(NamedTuple):
    trail: Trail
    message: Message

    @property
    def code(self) -> str:
        return self.message.key.partition(".")[0]

    @property
    def remedy(self) -> Message:
        return self.message._replace(key=f"{self.message.key}.fix")


Faults = Iterator[Fault]


class Finding(NamedTuple):
    code: str
    message: Message
    remedy: Message
    file: str
    line: int | None = None
    column: int | None = None
    card: str | None = None
    source: str | None = None  # the offending line, or the part of a long one around the column
    source_column: int = 1

    def problem(self) -> Problem:
        """For a command that needs the file, and stops."""
        message = WORDS.message("problem", text=self.message, remedy=self.remedy, code=self.code)
        told = self.message if self.code == UNREADABLE else message
        return Problem(told, self.file, self.line, self.column)


def fault(trail: Trail, key: str, /, **values: Any) -> Fault:
    """`key` is a code, or a code and a variant: `misplaced-verb.always-on`."""
    return Fault(trail, WORDS.message(key, **values))


def shortened(value: object) -> str:
    text = str(value)
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def quoted(words: Iterable[object]) -> list[str]:
    return [f"`{shortened(word)}`" for word in words]
