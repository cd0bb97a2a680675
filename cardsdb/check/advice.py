"""What the writer of a faulty file probably meant."""

from collections.abc import Collection
from typing import Any

from cardsdb.base.suggestions import closest
from cardsdb.check.findings import INPUT
from cardsdb.check.schema import Schema, definition, forms
from cardsdb.model.parse import Data

_NEAR_MISSES = INPUT.words("near_misses")
_SINGLE_TARGETS = ("this", "it", "victor")


def meant_word(typed: str, known: Collection[str]) -> str | None:
    """Our word for the same thing, or else the closest spelling."""
    ours = _NEAR_MISSES.get(typed)
    return ours if ours in known else closest(typed.lower(), known)


def owners_of_strays(data: Data, schema: Schema) -> dict[str, str]:
    """For each unknown key, the nearest key above it that would take it, were it indented."""
    known = schema["properties"]
    owners: dict[str, str] = {}
    takers: dict[str, str] = {}
    for key in data:
        if key in known:
            takers |= dict.fromkeys(_inner_keys(known[key]), key)
        elif key in takers:
            owners[key] = takers[key]
    return owners


def _inner_keys(schema: Schema) -> Collection[str]:
    form = forms(schema)[0]
    return _inner_keys(form["items"]) if "items" in form else form.get("properties", ())


def right_form(key: str | int | None, value: Any, schema: Schema) -> str:
    """The schema's example of a mapping as YAML, with the typed value in it where that fits."""
    verbs = definition("step")["properties"]
    if schema is definition("step") and isinstance(value, str):
        verb = meant_word(value.partition(" ")[0], verbs)
        if verb and "examples" in (form := forms(verbs[verb])[0]) and form is not schema:
            return right_form(verb, None, form)
    example = dict(schema["examples"][0])
    parts = schema.get("properties", {})
    if place := next((name for name in example if _fits(value, parts.get(name, {}))), None):
        example[place] = value
        if value in _SINGLE_TARGETS and "count" not in schema.get("required", ()):
            example.pop("count", None)
    return ("" if key is None else "- " if isinstance(key, int) else f"{key}: ") + _flow(example)


def _fits(value: Any, schema: Schema) -> bool:
    if not isinstance(value, str) or not value:
        return False
    form = forms(schema)[-1]
    if form.get("type") == "integer":
        is_number = value.isascii() and value.isdecimal() and len(value) < 3
        return is_number and max(1, form["minimum"]) <= int(value) <= form["maximum"]
    return value in form.get("enum", ())


def _flow(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_flow(value)}" for key, value in data.items()) + "}"
    return f"[{', '.join(map(_flow, data))}]" if isinstance(data, list) else str(data)
