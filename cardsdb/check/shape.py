"""What a schema refuses, in plain words."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardsdb.base.catalogue import Message
from cardsdb.check.advice import meant_word, owners_of_strays, right_form
from cardsdb.check.findings import INPUT, WORDS, Fault, Faults, Trail, fault, quoted, shortened
from cardsdb.check.place import THINGS
from cardsdb.check.schema import Schema, definition, linked_schema
from cardsdb.model.parse import Data

_TEXT_KEYS = INPUT.words("text_keys")
_INDENTATION = "misplaced-key.indentation"


def shape_faults(data: Data, schema: str) -> list[Fault]:
    """A mapping whose keys slipped out of it is not also reported as lacking them."""
    faults = [found for error in _validator(schema).iter_errors(data) for found in _worded(error)]
    slipped = (found for found in faults if found.message.key == _INDENTATION)
    emptied = {(*found.trail[:-1], found.message.values["owner"]) for found in slipped}
    lacks = ("missing-key", "out-of-range.empty")
    return [one for one in faults if one.trail not in emptied or one.message.key not in lacks]


@cache
def _validator(schema: str) -> Any:
    extended: Any = validators.extend(  # type: ignore[no-untyped-call]
        Draft202012Validator, {"uniqueItems": _unique_words, "required": _all_required}
    )
    return extended(linked_schema(schema))


def _unique_words(_: Any, _unique: bool, items: Any, _schema: Schema) -> Iterator[ValidationError]:
    """Our unique lists are short or hold words; the stock test is quadratic on a mixed list."""
    words = (item for item in items if isinstance(item, str)) if isinstance(items, list) else ()
    return (ValidationError(word) for word, times in Counter(words).items() if times > 1)


def _all_required(_: Any, keys: list[str], data: Any, _schema: Schema) -> Iterator[ValidationError]:
    """The stock test names the missing key only inside an English sentence."""
    return (ValidationError(key) for key in keys if isinstance(data, dict) and key not in data)


def _worded(error: Any) -> Faults:
    trail, value, schema = tuple(error.absolute_path), error.instance, error.schema
    told: dict[str, Any] = {"subject": _subject(trail), "found": _found(value)}
    match error.validator:
        case "additionalProperties":
            yield from _unknown_keys(trail, value, schema)
        case "required":
            if not _is_mistyped(error.message, value, schema):
                yield fault(trail, "missing-key", keys=quoted([error.message]), **told)
        case "type":
            if schema["type"] == "object":
                told["example"] = right_form(trail[-1] if trail else None, value, schema)
            yield fault(trail, f"wrong-type.{schema['type']}", **told)
        case "enum":
            meant = meant_word(value, schema["enum"]) if isinstance(value, str) else None
            or_number = trail[-1] in ("power", "up_to")  # their words alone would mislead
            variant = ".close" if meant else f".{trail[-1]}" if or_number else ""
            told |= {"meant": meant, "known": quoted(schema["enum"])}
            yield fault(trail, f"unknown-value{variant}", **told)
        case "uniqueItems":
            second = value.index(error.message, value.index(error.message) + 1)
            yield fault((*trail, second), "repeated-value", word=shortened(error.message), **told)
        case "pattern" if trail[-1] != "id":
            yield fault((*trail, value), "bad-name.label", name=shortened(value))
        case "pattern":
            if value:  # else it is reported as empty
                variant = "id" if trail == ("id",) else "link"
                yield fault(trail, f"bad-name.{variant}", name=shortened(value))
        case "minimum" | "maximum":
            told |= {"value": value, "low": schema["minimum"], "high": schema["maximum"]}
            yield fault(
                trail, f"out-of-range.{'format' if trail == ('format',) else 'number'}", **told
            )
        case _:  # a limit on a length
            size, limit = len(value), error.validator_value
            variant = "few" if size < limit else "long" if isinstance(value, str) else "many"
            told |= {"size": size, "limit": limit}
            yield fault(trail, f"out-of-range.{variant if size else 'empty'}", **told)


def _subject(trail: Trail) -> Message:
    key = next((step for step in reversed(trail) if isinstance(step, str)), None)
    if key is None:
        return WORDS.message("subject.file")
    if trail[0] == "cards" and len(trail) <= 2:  # a bare list of cards has no such key
        return WORDS.message("subject.cards" if len(trail) == 1 else "subject.card")
    return WORDS.message("subject.key" if trail[-1] == key else "subject.entry", key=shortened(key))


def _found(value: Any) -> Message | str:
    if isinstance(value, dict | list):
        return WORDS.message("found.mapping" if isinstance(value, dict) else "found.list")
    return quoted([value])[0] if value != "" else WORDS.message("found.blank")


def _unknown_keys(trail: Trail, data: Data, schema: Schema) -> Faults:
    known = schema["properties"]
    owners = owners_of_strays(data, schema)
    for owner in dict.fromkeys(owners.values()):
        keys = [key for key in owners if owners[key] == owner]
        yield fault((*trail, keys[0]), _INDENTATION, keys=quoted(keys), owner=owner)
    for key in data.keys() - known.keys() - owners.keys():
        told = {"key": shortened(key), "subject": _subject(trail), "known": quoted(known)}
        if not known:
            yield fault((*trail, key), "unknown-key.none", **told)
        elif key in _TEXT_KEYS and trail[:1] == ("cards",):
            yield fault((*trail, key), "unknown-key.text", **told)
        elif key in definition("selector")["properties"] and known.keys() & THINGS:
            yield fault((*trail, key), "misplaced-key.selector", **told)
        elif meant := meant_word(key, known):
            yield fault((*trail, key), "unknown-key.close", meant=meant, **told)
        else:
            yield fault((*trail, key), "unknown-key", **told)


def _is_mistyped(missing: str, data: Data, schema: Schema) -> bool:
    """Then it is reported as an unknown key alone."""
    known = schema.get("properties", data)
    return any(
        meant_word(stray, known) == missing or {stray, missing} == set(THINGS)
        for stray in data.keys() - known.keys()
    )
