"""The cases and gender of a player's name, as far as the `names` of a grammar tell them."""

import re

from cardsdb.base.language import GRAMMARS, LANGUAGES, Noun
from cardsdb.names import name_words


def declined(name: str, lang: str, gender: str | None = None) -> Noun:
    """A name that fits no declension stays the same throughout."""
    hints = GRAMMARS[lang].names
    gender = gender or guessed_gender(name, lang)
    for rule in hints["declensions"] if re.fullmatch(hints.get("declinable", ""), name) else ():
        if re.search(f"(?:{rule['end']})$", name) and rule.get("gender", gender) == gender:
            stem = hints.get("stems", {}).get(name, name[: len(name) - rule["drop"]])
            forms = zip(GRAMMARS[lang].cases, rule["add"], strict=True)
            return Noun(name, {case: stem + ending for case, ending in forms}, gender)
    return Noun(name, {}, gender)


def guessed_gender(name: str, lang: str) -> str:
    first = "".join(name_words(name)[:1])
    patterns: dict[str, str] = GRAMMARS.get(lang, GRAMMARS["en"]).names.get("genders", {})
    return next((one for one in patterns if re.fullmatch(patterns[one], first, re.VERBOSE)), "m")


def case_forms(name: str) -> list[str]:
    """In every language, and whatever the player's gender."""
    nouns = (declined(name, lang, gender) for lang in LANGUAGES for gender in "mf")
    return [form for noun in nouns for form in noun.forms.values()]
