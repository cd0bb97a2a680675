"""The languages, and sentences with the right cases, genders and plurals, from templates.

{card}            a value in the nominative      {card:acc}   in another of the language's cases
{cards:acc,or}    a list, joined with "or"       {card:cap}   with a capital letter
{n:card|cards}    by number: a form for each of the language's plural categories
{card:is|are}     agreeing with a noun or list: singular|plural, or a form for each gender
"""

import re
import string
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from cardsdb.base.bundled import ROOT, bundled_yaml
from cardsdb.base.noun import Noun as Noun

_FOLDERS = (path.parent.name for path in ROOT.glob("cardsdb/locale/*/grammar.yaml"))
LANGUAGES = tuple(sorted(_FOLDERS, key=lambda lang: (lang != "en", lang)))


class Grammar(NamedTuple):
    """A language's grammar.yaml, which docs/languages.md explains. cldr.py adds the first two."""

    plurals: Sequence[int]  # the form that each number below 200 takes
    lists: Mapping[str, Mapping[str, str]]
    letters: str = "a-z"
    cases: Sequence[str] = ()
    genders: Sequence[str] = ()
    animate: Mapping[str, str] = {}
    numerals: Mapping[str, Any] = {}
    names: Mapping[str, Any] = {}


@cache
def locale_file(package: str, lang: str, name: str) -> Mapping[str, Any]:
    """A language may leave out any file but its grammar."""
    path = ROOT / package / "locale" / lang / f"{name}.yaml"
    return (bundled_yaml(path) or {}) if path.exists() else {}


GRAMMARS = {lang: Grammar(**locale_file("cardsdb", lang, "grammar")) for lang in LANGUAGES}
CASES = ("nom", *dict.fromkeys(case for one in GRAMMARS.values() for case in one.cases))


def typed_language(text: str, lang: str) -> str:
    """The language whose alphabet has the last letter: `lang` itself, where it may be."""
    last = "".join(filter(str.isalpha, text))[-1:].lower()
    fitting = (one for one in (lang, *LANGUAGES) if re.match(f"[{GRAMMARS[one].letters}]", last))
    return next(fitting, lang)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(parts: Sequence[str], lang: str, conjunction: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    patterns = GRAMMARS[lang].lists[conjunction]
    text = patterns["2" if len(parts) == 2 else "end"].format(*parts[-2:])
    for index in reversed(range(len(parts) - 2)):
        text = patterns["middle" if index else "start"].format(parts[index], text)
    return text


def fill(template: str, lang: str, values: Mapping[str, Any], written_in: str = "") -> str:
    """Values are numbers, text, Nouns, anything with a `noun(lang)` method, or lists of those.

    A template that is `written_in` another language keeps that one's plurals and lists.
    """
    return "".join(
        text if name is None else text + _field(values[name], spec or "", lang, written_in or lang)
        for text, name, spec, _ in string.Formatter().parse(template)
    )


def _field(value: Any, spec: str, lang: str, written_in: str) -> str:
    if hasattr(value, "noun"):
        value = value.noun(lang)
    is_list = isinstance(value, list | tuple) and not isinstance(value, Noun)
    if "|" in spec:
        if is_list and len(value) == 1:
            return _field(value[0], spec, lang, written_in)
        forms = spec.split("|")
        return forms[-1] if is_list else _agreeing(value, forms, GRAMMARS[written_in])
    options = spec.split(",")
    case = next((option for option in options if option in CASES), "nom")
    if is_list:
        parts = [_field(item, case, lang, written_in) for item in value]
        text = joined(parts, written_in, "or" if "or" in options else "and")
    else:
        text = value.in_case(case) if isinstance(value, Noun) else str(value)
    return capitalised(text) if "cap" in options else text


def _agreeing(value: object, forms: list[str], grammar: Grammar) -> str:
    if isinstance(value, int):
        number = min(abs(value), 100 + abs(value) % 100)  # plurals repeat with every hundred
        return forms[min(grammar.plurals[number], len(forms) - 1)]
    gender = value.gender if isinstance(value, Noun) else None
    if len(forms) == len(grammar.genders) and gender in grammar.genders:
        return forms[grammar.genders.index(gender)]
    return forms[-1 if gender == "pl" else 0]
