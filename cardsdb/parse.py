"""Card data that fits the schema, into the model."""

from __future__ import annotations

from cardsdb.base.language import CASES, Noun
from cardsdb.model import Card, Side, Translation
from cardsdb.model.parse import Data, parse_ability


def parse_card(data: Data, set_name: str, set_id: str) -> Card:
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
        translations={"ru": _translation(data["ru"])} if "ru" in data else None,
    )


def listed_names(data: Data) -> list[str]:
    """Every name of a card, without the cost of building it."""
    russian = data.get("ru", ())
    if russian:
        plain = isinstance(russian, str)
        russian = [russian] if plain else [russian["name"], *russian.get("cases", ())]
    return [data["name"], *data.get("aliases", ()), *russian]


def _translation(data: Data | str) -> Translation:
    if isinstance(data, str):
        return Translation(Noun(data))
    forms = dict(zip(CASES[1:], data.get("cases", ()), strict=False))
    name = Noun(data["name"], forms, data.get("gender", "m"))
    return Translation(name, data.get("printed", False))
