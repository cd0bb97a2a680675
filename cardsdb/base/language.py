"""Sentences with the right cases, genders and plurals, from templates.

{card}            a value in the nominative      {card:acc}   in a case: gen dat acc ins prep
{cards:acc,or}    a list, joined with "or"       {card:cap}   with a capital letter
{n:card|cards}    by number (Russian: one|few|many)
{card:is|are}     agreeing with a noun or list (Russian also: masculine|feminine|neuter|plural)
"""

import os
import string
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardsdb.base.bundled import ROOT, bundled_yaml

_FOLDERS = (one.name for one in os.scandir(os.path.join(ROOT, "cardsdb", "locale")) if one.is_dir())
LANGUAGES = tuple(sorted(_FOLDERS, key=lambda lang: (lang != "en", lang)))
CASES = ("nom", "gen", "dat", "acc", "ins", "prep")
GENDERS = ("m", "f", "n", "pl")
_CONJUNCTIONS = {"en": {"and": "and", "or": "or"}, "ru": {"and": "и", "or": "или"}}


class Noun(NamedTuple):
    """A name or phrase. A case missing from `forms` looks like the nominative."""

    nom: str
    forms: Mapping[str, str] = {}
    gender: str = "m"

    def in_case(self, case: str) -> str:
        return self.forms.get(case, self.nom)


def locale_file(package: str, lang: str, name: str) -> Mapping[str, Any]:
    """A language may leave any file out."""
    path = f"{package}/locale/{lang}/{name}.yaml"
    return (bundled_yaml(path) or {}) if os.path.exists(os.path.join(ROOT, path)) else {}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(parts: Sequence[str], lang: str, conjunction: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {_CONJUNCTIONS[lang][conjunction]} {parts[-1]}"


def fill(template: str, lang: str, values: Mapping[str, Any]) -> str:
    """Values are numbers, text, Nouns, anything with a `noun(lang)` method, or lists of those."""
    return "".join(
        literal if name is None else literal + _field(values[name], spec or "", lang)
        for literal, name, spec, _ in string.Formatter().parse(template)
    )


def _field(value: Any, spec: str, lang: str) -> str:
    if hasattr(value, "noun"):
        value = value.noun(lang)
    if "|" in spec:
        return _agreeing(value, spec.split("|"), lang)
    options = spec.split(",")
    case = next((option for option in options if option in CASES), "nom")
    if isinstance(value, Noun):
        text = value.in_case(case)
    elif isinstance(value, list | tuple):
        parts = [_field(item, case, lang) for item in value]
        text = joined(parts, lang, "or" if "or" in options else "and")
    else:
        text = str(value)
    return capitalised(text) if "cap" in options else text


def _agreeing(value: Any, forms: list[str], lang: str) -> str:
    if isinstance(value, int):
        return forms[min(_plural_form(value, lang), len(forms) - 1)]
    if isinstance(value, Noun):
        if len(forms) == len(GENDERS):
            return forms[GENDERS.index(value.gender)]
        return forms[-1 if value.gender == "pl" else 0]
    if isinstance(value, list | tuple):
        return _field(value[0], "|".join(forms), lang) if len(value) == 1 else forms[-1]
    return forms[0]


def _plural_form(number: int, lang: str) -> int:
    number = abs(number)
    if lang != "ru":
        return int(number != 1)
    if number % 100 in range(11, 15) or number % 10 not in range(1, 5):
        return 2
    return int(number % 10 != 1)
