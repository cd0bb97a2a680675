"""An ability that fits the schema, into the model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cardsdb.model import Ability, Condition, Quantity, Selector, Step

Data = Mapping[str, Any]

STEP_MODIFIERS = ("if", "may", "then", "else")
COMPARISONS = ("exactly", "at_least", "at_most", "fewer_than", "more_than")
_FILTERS = ("power", "with", "with_effect", "that")
_FLAGS = ("split", "additional", "without_play_effects")
_WORDS = ("keywords", "do", "from", "into", "change", "result")
_PLAYERS = ("player", "for", "by")
_AMOUNTS = ("amount", "bonus", "to", "at_least")


def parse_ability(data: Data) -> Ability:
    when = data.get("when", {})
    condition = _condition(data.get("if"))
    return Ability(
        kinds=_words(data["kind"]),
        steps=_steps(data.get("do", ())),
        condition=condition,
        when=when.get("event"),
        when_player=when.get("player", "you"),
        in_discard=data.get("in_discard", False),
        needs=tuple(data.get("needs", ())),
        names_opponent=_names_opponent(condition),
    )


def _steps(data: Sequence[Data]) -> tuple[Step, ...]:
    return tuple(map(_step, data))


def _step(data: Data) -> Step:
    verb = next(key for key in data if key not in STEP_MODIFIERS)
    arguments = data[verb] or {}
    alternatives: tuple[tuple[str, tuple[Step, ...]], ...] = ()
    if verb == "either":
        alternatives = tuple((label, _steps(steps)) for label, steps in arguments.items())
        arguments = {}
    target = _selector(arguments)
    player = _first(arguments, _PLAYERS) or "you"
    amount = _quantity(_first(arguments, _AMOUNTS))
    per = _quantity(arguments.get("per"))
    against, unless = _selector(arguments.get("against")), _selector(arguments.get("except"))
    condition = _condition(data.get("if"))
    may = data.get("may")
    return Step(
        verb=verb,
        target=target,
        player=player,
        amount=amount,
        per=per,
        words=_words(_first(arguments, _WORDS) or ()),
        flags=frozenset(flag for flag in _FLAGS if arguments.get(flag)),
        against=against,
        unless=unless,
        copied_from=_selector(arguments.get("copied_from")),
        ability=parse_ability(arguments["ability"]) if "ability" in arguments else None,
        alternatives=alternatives,
        condition=condition,
        may=may,
        then=_steps(data.get("then", ())),
        otherwise=_steps(data.get("else", ())),
        names_opponent="opponent" in (player, may)
        or any(map(_names_opponent, (target, amount, per, against, unless, condition))),
    )


def _selector(data: Data | None) -> Selector | None:
    if not data or ("creatures" not in data and "cards" not in data):
        return None
    if "creatures" in data:
        zone, whose = "creatures", data["creatures"]
    else:
        zone, whose = data["cards"], data.get("of", "you")
    power, keywords = data.get("power", {}), data.get("with", ())
    bounds = {} if isinstance(power, str) else power
    count = data.get("up_to", data.get("count"))
    return Selector(
        zone=zone,
        whose=whose,
        other=data.get("other", False),
        min_power=bounds.get("min"),
        max_power=bounds.get("max"),
        relative_power=power if isinstance(power, str) else None,
        keywords=frozenset(() if isinstance(keywords, str) else keywords),
        relative_keywords=keywords if isinstance(keywords, str) else None,
        with_effect=data.get("with_effect"),
        that=data.get("that"),
        how_many=None if count == "all" else _quantity(count),
        up_to="up_to" in data,
        random=data.get("random", False),
        picked_by=data.get("picked_by"),
        also=_selector(data.get("and")),
        filtered=any(key in data for key in _FILTERS),
    )


def _quantity(data: Data | int | None) -> Quantity | None:
    if data is None or isinstance(data, int):
        return None if data is None else Quantity(data)
    for measure in ("life", "mindbugs"):
        if measure in data:
            return Quantity(data.get("plus", 0), measure, player=data[measure])
    return Quantity(data.get("plus", 0), "count", selector=_selector(data))


def _condition(data: Data | None) -> Condition | None:
    if data is None:
        return None
    if "your_turn" in data:
        return Condition("your_turn" if data["your_turn"] else "not_your_turn")
    test = next(key for key in COMPARISONS if key in data)
    return Condition(test, _quantity(data) or Quantity(), _quantity(data[test]) or Quantity())


def _names_opponent(part: Selector | Quantity | Condition | None) -> bool:
    if isinstance(part, Selector):
        named = "opponent" in (part.whose, part.picked_by)
        return named or _names_opponent(part.how_many) or _names_opponent(part.also)
    if isinstance(part, Quantity):
        return part.player == "opponent" or _names_opponent(part.selector)
    return part is not None and (_names_opponent(part.left) or _names_opponent(part.right))


def _first(data: Data, keys: Sequence[str]) -> Any:
    return next((data[key] for key in keys if key in data), None)


def _words(data: str | Sequence[str]) -> tuple[str, ...]:
    return (data,) if isinstance(data, str) else tuple(data)
