"""Card data that fits the schema, into the model."""

from __future__ import annotations

from typing import Any

from cardsdb.base.language import GRAMMARS, Noun
from cardsdb.model import Card, Side, Translation
from cardsdb.model.parse import Data, parse_ability

INLINE_LANGUAGE = "ru"  # a card file may give this one language's name on the card itself


def parse_card(data: Data, set_name: str, set_id: str) -> Card:
    lang = INLINE_LANGUAGE
    translations = {lang: parse_translation(data[lang], lang, "translated")} if lang in data else {}
    abilities = tuple(map(parse_ability, data.get("abilities", ())))
    needs = (*data.get("needs", ()), *(need for ability in abilities for need in ability.needs))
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
        needs=tuple(dict.fromkeys(needs)),
        translations=translations,
    )


def parse_translation(data: Data | str, lang: str, authority: Any) -> Translation:
    if isinstance(data, str):
        return Translation(Noun(data), authority)
    cases = GRAMMARS[lang].cases if lang in GRAMMARS else ()
    forms = dict(zip(cases, data.get("cases", ()), strict=False))
    authority = "printed" if data.get("printed") else data.get("authority", authority)
    return Translation(Noun(data["name"], forms, data.get("gender", "m")), authority)
