"""An ability that fits the schema, into the model."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from cardsdb.model.selectors import Condition, Quantity, Selector
from cardsdb.model.verbs import Ability, Either, Step, Targeted, Verb
from cardsdb.model.words import COMPARISONS

Data = Mapping[str, Any]

STEP_MODIFIERS = ("if", "may", "then", "else")
VERBS: dict[str, type[Verb]] = {verb.name(): verb for verb in get_args(Verb)}
_FILTERS = ("power", "with", "with_effect", "that")
_FIELDS = {"for": "receiver", "from": "deed", "do": "deeds", "except": "unless", "to": "amount"}


def parse_ability(data: Data) -> Ability:
    when, kind = data.get("when", {}), data["kind"]
    return Ability(
        kinds=tuple(kind if isinstance(kind, list) else [kind]),
        steps=_steps(data.get("do", ())),
        condition=_condition(data.get("if")),
        when=when.get("event"),
        when_player=when.get("player", "you"),
        when_creatures=_selector(when) if "creatures" in when else None,
        in_discard=data.get("in_discard", False),
        needs=tuple(data.get("needs", ())),
    )


def _steps(data: Sequence[Data]) -> tuple[Step, ...]:
    return tuple(map(_step, data))


def _step(data: Data) -> Step:
    name = next(key for key in data if key not in STEP_MODIFIERS)
    return Step(
        parse_verb(name, data[name] or {}),
        _condition(data.get("if")),
        data.get("may"),
        _steps(data.get("then", ())),
        _steps(data.get("else", ())),
    )


def field_of(key: str) -> str:
    return _FIELDS.get(key, key)


def parse_verb(name: str, data: Data) -> Verb:
    """A key is the field of the same name. The other keys of a verb are those of its target."""
    verb = VERBS[name]
    if verb is Either:
        return Either(tuple((label, _steps(steps)) for label, steps in data.items()))
    fields: dict[str, Any] = {"target": _selector(data)} if issubclass(verb, Targeted) else {}
    for key, value in data.items():
        if (field := field_of(key)) in verb.__match_args__:
            fields[field] = _reader(name, field)(value)
    return verb(**fields)


@cache
def _reader(name: str, field: str) -> Callable[[Any], object]:
    """By the field's type, so that a new verb needs nothing here."""
    hint = get_type_hints(VERBS[name])[field]
    readers: dict[object, Callable[[Any], object]] = {
        Selector: _selector, Quantity: parse_quantity, Ability: parse_ability, tuple: tuple,
    }  # fmt: skip
    types = (get_origin(hint), hint, *get_args(hint))
    return next((readers[one] for one in types if one in readers), lambda word: word)


def _selector(data: Data) -> Selector:
    power, keywords = data.get("power", {}), data.get("with", [])
    bounds = {} if isinstance(power, str) else power
    count = data.get("count", data.get("up_to"))
    return Selector(
        zone=data.get("cards", "creatures"),
        whose=data.get("creatures") or data.get("of", "you"),
        other=data.get("other", False),
        min_power=bounds.get("min"),
        max_power=bounds.get("max"),
        relative_power=None if isinstance(power, dict) else power,
        keywords=frozenset(() if isinstance(keywords, str) else keywords),
        relative_keywords=None if isinstance(keywords, list) else keywords,
        with_effect=data.get("with_effect"),
        that=data.get("that"),
        how_many=None if count in (None, "all") else parse_quantity(count),
        up_to="up_to" in data,
        random=data.get("random", False),
        picked_by=data.get("picked_by"),
        also=_selector(data["and"]) if "and" in data else None,
        filtered=any(key in data for key in _FILTERS),
    )


def parse_quantity(data: Data | int) -> Quantity:
    if isinstance(data, int):
        return Quantity(data)
    if "life" in data:
        return Quantity(data.get("plus", 0), "life", data["life"])
    if "mindbugs" in data:
        return Quantity(data.get("plus", 0), "mindbugs", data["mindbugs"])
    return Quantity(data.get("plus", 0), "count", selector=_selector(data))


def _condition(data: Data | None) -> Condition | None:
    if data is None:
        return None
    if "your_turn" in data:
        return Condition("your_turn" if data["your_turn"] else "not_your_turn")
    test = next(key for key in COMPARISONS if key in data)
    return Condition(test, parse_quantity(data), parse_quantity(data[test]))
