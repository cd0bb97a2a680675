"""New values, written as the list writes its others."""

from __future__ import annotations

import re

from cardsdb.base.language import LANGUAGES, capitalised
from cardsdb.diff import vocabulary
from cardsdb.diff.findings import term
from cardsdb.diff.sheet import UNREAD
from cardsdb.diff.vocabulary import LIST_WORDS, flag, is_tick

_OPPOSITES = (("false", "true"), ("0", "1"), ("-", "+"))
_BETWEEN_WORDS = re.compile(r"\s*[,;/|+&\n•·]\s*")


def tick_spelling(cells: list[str], answer: bool) -> str:
    """The first that the list uses for this answer, or else the opposite of its other one."""
    if same := [cell for cell in cells if flag(cell) is answer]:
        return same[0]
    other = next((cell for cell in cells if flag(cell) is not None), "")
    pairs = list(_OPPOSITES)
    for lang in LANGUAGES:  # each begins its words with its plain yes and no
        yes, no = (LIST_WORDS.words(group, lang).spellings for group in ("ticked", "unticked"))
        pairs += list(zip(no, yes, strict=False))[:1]
    opposite = next((pair[answer] for pair in pairs if other.lower() in pair), None)
    return _in_case_of(other, opposite) if opposite else "x" * answer


def _in_case_of(model: str, word: str) -> str:
    if model.isupper():
        return word.upper()
    return word.lower() if model.islower() else capitalised(word)


def written_like(old: str, new: str) -> str:
    """So x2 becomes x1, and KILER_BEE becomes KILLER_BEE."""
    if not new.isdecimal():
        return _in_case_of(old, new.replace(" ", "_") if "_" in old else new)
    dressed = re.sub(r"\d+", new, old, count=1)
    return dressed if vocabulary.whole_number(dressed) == int(new) else new


class ListStyle:
    """How a list spells and separates the words of one field."""

    def __init__(self, cells: list[str], field: str) -> None:
        self._read = vocabulary.keywords_in if field == "keywords" else vocabulary.kinds_in
        items = [item for cell in dict.fromkeys(cells) for item in self.items(cell)]
        self._spellings = {
            self.meaning(item): item for item in reversed(items) if is_tick(self.meaning(item))
        }
        several = next((cell for cell in cells if len(self.items(cell)) > 1), ",")
        between = _BETWEEN_WORDS.search(several)
        self._separator = ", " if several == "," else between[0] if between else " "
        self._nothing = next((cell for cell in cells if flag(cell) is False), "")

    def items(self, cell: str) -> list[str]:
        phrases = vocabulary.phrases_in(cell)
        return [
            item for one in phrases for item in (one.split() if len(self._read(one)) > 1 else [one])
        ]

    def meaning(self, item: str) -> str:
        return min(self._read(item), default=UNREAD)

    def joined(self, items: list[str]) -> str:
        return self._separator.join(items) or self._nothing

    def spelling(self, word: str) -> str:
        if word in self._spellings:
            return self._spellings[word]
        meaning, model = next(iter(self._spellings.items()), (word, "Word"))

        def likeness(lang: str) -> int:
            return len({*(term(meaning, lang) or "").lower()} & {*model.lower()})

        lang = max(LANGUAGES, key=likeness)
        return _in_case_of(model, (term(word, lang) or word).lower())
