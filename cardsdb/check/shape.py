"""What the schema refuses, in plain words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardsdb.base.bundled import bundled_schema
from cardsdb.check.advice import meant_word, owners_of_strays, right_form
from cardsdb.check.findings import WORDS, Fault, Faults, Trail, fault, quoted, shortened
from cardsdb.check.schema import Schema, definition
from cardsdb.model.parse import Data

_ZONES = ("creatures", "cards")
_TEXT_KEYS = ("text", "rules_text", "description", "текст", "описание")
_INDENTATION = "misplaced-key.indentation"
_WORDS_OR_NUMBERS = ("power", "up_to")  # a list of their words alone would mislead


def shape_faults(data: Data, schema: str = "cards") -> list[Fault]:
    """A mapping whose keys slipped out of it is not also reported as lacking them."""
    faults = list(_refusals(data, schema))
    slipped = (found for found in faults if found.message.key == _INDENTATION)
    emptied = {(*found.trail[:-1], found.message.values["owner"]) for found in slipped}
    lacks = ("missing-key", "out-of-range.empty")
    return [one for one in faults if one.trail not in emptied or one.message.key not in lacks]


def _refusals(data: Data, schema: str) -> Faults:
    for error in _validator(schema).iter_errors(data):
        trail = tuple(error.absolute_path)
        yield from _TRANSLATIONS[error.validator](trail, error.instance, error.schema, error)


@cache
def _validator(schema: str) -> Any:
    extended: Any = validators.extend(  # type: ignore[no-untyped-call]
        Draft202012Validator, {"uniqueItems": _unique_words, "required": _all_required}
    )
    return extended(bundled_schema(schema))


def _unique_words(_: Any, _unique: bool, items: Any, _schema: Schema) -> Iterator[ValidationError]:
    """Our unique lists are short or hold words; the stock test is quadratic on a mixed list."""
    if isinstance(items, list):
        for word, times in Counter(item for item in items if isinstance(item, str)).items():
            if times > 1:
                yield ValidationError(word)


def _all_required(_: Any, keys: list[str], data: Any, _schema: Schema) -> Iterator[ValidationError]:
    """The stock test names the missing key only inside an English sentence."""
    if isinstance(data, dict):
        yield from (ValidationError(key) for key in keys if key not in data)


def _subject(trail: Trail) -> Any:
    key = next((step for step in reversed(trail) if isinstance(step, str)), None)
    if key is None:
        return WORDS.message("subject.file")
    if trail[0] == "cards" and len(trail) <= 2:  # a bare list of cards has no such key
        return WORDS.message("subject.cards" if len(trail) == 1 else "subject.card")
    return WORDS.message("subject.key" if trail[-1] == key else "subject.entry", key=shortened(key))


def _unknown_keys(trail: Trail, data: Data, schema: Schema, _: ValidationError) -> Faults:
    known = schema["properties"]
    owners = owners_of_strays(data, schema)
    for owner in dict.fromkeys(owners.values()):
        keys = [key for key in owners if owners[key] == owner]
        yield fault((*trail, keys[0]), _INDENTATION, keys=quoted(keys), owner=owner)
    for key in data.keys() - known.keys() - owners.keys():
        where = {"key": shortened(key), "subject": _subject(trail), "known": quoted(known)}
        if not known:
            yield fault((*trail, key), "unknown-key.none", **where)
        elif key.lower() in _TEXT_KEYS and trail:
            yield fault((*trail, key), "unknown-key.text", **where)
        elif key in definition("selector")["properties"] and any(zone in known for zone in _ZONES):
            yield fault((*trail, key), "misplaced-key.selector", **where)
        elif meant := meant_word(key, known):
            yield fault((*trail, key), "unknown-key.close", meant=meant, **where)
        else:
            yield fault((*trail, key), "unknown-key", **where)


def _missing_key(trail: Trail, data: Data, schema: Schema, error: ValidationError) -> Faults:
    key, known = error.message, schema["properties"]
    strays = data.keys() - known.keys()
    misspelt = any(meant_word(stray, known) == key for stray in strays)
    if not misspelt and not (key in _ZONES and strays.intersection(_ZONES)):
        yield fault(trail, "missing-key", subject=_subject(trail), keys=quoted([key]))


def _wrong_type(trail: Trail, value: Any, schema: Schema, _: ValidationError) -> Faults:
    where = {"subject": _subject(trail), "found": _found(value)}
    if schema["type"] == "object":
        where["example"] = right_form(trail[-1], value, schema)
    yield fault(trail, f"wrong-type.{schema['type']}", **where)


def _found(value: Any) -> Any:
    if isinstance(value, dict | list):
        return WORDS.message("found.mapping" if isinstance(value, dict) else "found.list")
    return quoted([value])[0] if value != "" else WORDS.message("found.blank")


def _unknown_value(trail: Trail, value: Any, schema: Schema, _: ValidationError) -> Faults:
    where = {"subject": _subject(trail), "found": _found(value), "known": quoted(schema["enum"])}
    if isinstance(value, str) and (meant := meant_word(value, schema["enum"])):
        yield fault(trail, "unknown-value.close", meant=meant, **where)
    elif trail[-1] in _WORDS_OR_NUMBERS:
        yield fault(trail, f"unknown-value.{trail[-1]}", **where)
    else:
        yield fault(trail, "unknown-value", **where)


def _number(trail: Trail, value: int, schema: Schema, _: ValidationError) -> Faults:
    variant = "format" if trail == ("format",) else "number"
    bounds = {"low": schema["minimum"], "high": schema["maximum"]}
    yield fault(trail, f"out-of-range.{variant}", subject=_subject(trail), value=value, **bounds)


def _size(trail: Trail, value: Any, _: Schema, error: ValidationError) -> Faults:
    if not value:
        variant = "empty"
    elif isinstance(value, str):
        variant = "long"
    else:
        variant = "few" if str(error.validator).startswith("min") else "many"
    sizes = {"size": len(value), "limit": error.validator_value}
    yield fault(trail, f"out-of-range.{variant}", subject=_subject(trail), **sizes)


def _repeated(trail: Trail, items: list[Any], _: Schema, error: ValidationError) -> Faults:
    second = items.index(error.message, items.index(error.message) + 1)
    word = shortened(error.message)
    yield fault((*trail, second), "repeated-value", subject=_subject(trail), word=word)


def _pattern(trail: Trail, text: str, _: Schema, _error: ValidationError) -> Faults:
    if trail != ("id",):
        yield fault((*trail, text), "bad-name.label", name=shortened(text))
    elif text:
        yield fault(trail, "bad-name.id", name=shortened(text))


_TRANSLATIONS: dict[str, Callable[[Trail, Any, Schema, ValidationError], Faults]] = {
    "additionalProperties": _unknown_keys,
    "required": _missing_key,
    "type": _wrong_type,
    "enum": _unknown_value,
    "uniqueItems": _repeated,
    "pattern": _pattern,
    **dict.fromkeys(("minimum", "maximum"), _number),
    **dict.fromkeys(("minLength", "minItems", "minProperties"), _size),
    **dict.fromkeys(("maxLength", "maxItems", "maxProperties"), _size),
}
