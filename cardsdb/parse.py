"""Card data that fits the schema, into the model."""

from __future__ import annotations

import re
from typing import Any

from cardsdb.base.declension import declined, guessed_gender
from cardsdb.base.language import GRAMMARS, Noun
from cardsdb.model import Card, Side, Translation
from cardsdb.model.parse import Data, parse_ability

INLINE_LANGUAGE = "ru"  # a card file may give this one language's name on the card itself


def parse_card(data: Data, set_name: str, set_id: str) -> Card:
    lang = INLINE_LANGUAGE
    translations = {lang: parse_translation(data[lang], lang, "translated")} if lang in data else {}
    abilities = tuple(map(parse_ability, data.get("abilities", ())))
    # Older files had to list these, which the referee now has rules for.
    known = ("fast", "harvest") if "octonite" in data else ("fast",)
    needs = [need for need in data.get("needs", ()) if need not in known]
    needs += (need for ability in abilities for need in ability.needs)
    return Card(
        data["name"],
        set_name=set_name,
        set_id=set_id,
        power=data["power"],
        copies=data.get("copies"),
        keywords=frozenset(data.get("keywords", ())),
        abilities=abilities,
        aliases=tuple(data.get("aliases", ())),
        sides=tuple(Side(side["keyword"], side["power"]) for side in data.get("sides", ())),
        octonite=data.get("octonite", 0),
        needs=tuple(dict.fromkeys(needs)),
        translations=translations,
    )


def parse_translation(
    data: Data | str, lang: str, authority: Any, gender: str = "m"
) -> Translation:
    if isinstance(data, str):
        data = {"name": data}
    cases = GRAMMARS[lang].cases if lang in GRAMMARS else ()
    forms = dict(zip(cases, data.get("cases", ()), strict=False))
    authority = "printed" if data.get("printed") else data.get("authority", authority)
    name = Noun(data["name"], forms, data.get("gender", gender))
    return Translation(name, authority, tuple(data.get("also", ())))


def laid_over(old: Translation | None, entry: Data | str, overlay: Data) -> Translation:
    """Only the very same name keeps its old grammar. A replaced one is still understood."""
    lang, name = overlay["language"], entry if isinstance(entry, str) else entry["name"]
    kept = old.name if old and old.name.nom == name else Noun(name, {}, guessed_gender(name, lang))
    new = parse_translation(entry, lang, overlay.get("authority", "user"), kept.gender)
    former = (*old.also, old.name.nom, *old.name.forms.values()) if old else ()
    noun = new.name._replace(forms=new.name.forms or kept.forms)
    if noun.forms or lang not in GRAMMARS:
        return Translation(noun, new.authority, (*new.also, *former))
    if old and re.fullmatch(GRAMMARS[lang].names.get("regular", ""), name):
        noun = declined(name, lang, noun.gender)
    return Translation(noun, new.authority, (*new.also, *former, *_guessed_cases(noun, lang)))


def _guessed_cases(name: Noun, lang: str) -> list[str]:
    """Good enough to be understood, but not to be shown: the first word declines, or all do."""
    parts = re.split("([ -])", name.nom)
    nouns = [declined(part, lang) for part in parts]
    return [
        "".join(noun.in_case(case) for noun in nouns[:count]) + "".join(parts[count:])
        for case in GRAMMARS[lang].cases
        for count in sorted({1, len(parts)})
    ]
