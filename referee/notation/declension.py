"""Russian cases of a player's name, as far as its ending tells them."""

from __future__ import annotations

import re

from cardsdb.base.language import CASES, Noun

# The first that fits: a name's end, the letters that it loses, then gen, dat, acc, ins and prep.
_ENDINGS = (
    ("ия", 1, "и и ю ей и"),
    ("я", 1, "и е ю ей е"),
    ("[жчшщ]а", 1, "и е у ей е"),
    ("[гкх]а", 1, "и е у ой е"),
    ("[^аеиоуыэюя]а", 1, "ы е у ой е"),
    ("ий", 1, "я ю я ем и"),
    ("[ае]й|орь", 1, "я ю я ем е"),
    ("[бвгдзклмнпрстфх]", 0, "а у а ом е"),
)
_CHANGING_STEMS = {"Павел": "Павл", "Лев": "Льв", "Пётр": "Петр"}
_MASCULINE = (
    "боря ваня вася витя вова володя гоша гриша данила даня дима женя илья коля костя леня леша "
    "миша никита паша петя рома саня саша сережа слава степа тема толя федя юра папа"
)


def declined(name: str) -> Noun:
    """A name that is not one Russian word, or has an unusual ending, stays the same throughout."""
    if not re.fullmatch("[А-ЯЁа-яё][а-яё]{2,}", name):
        return Noun(name)
    for ending, lost, endings in _ENDINGS:
        if re.search(f"(?:{ending})$", name):
            stem = _CHANGING_STEMS.get(name, name[: len(name) - lost])
            forms = dict(zip(CASES[1:], (stem + end for end in endings.split()), strict=True))
            feminine = name[-1] in "ая" and name.lower().replace("ё", "е") not in _MASCULINE.split()
            return Noun(name, forms, "f" if feminine else "m")
    return Noun(name)
