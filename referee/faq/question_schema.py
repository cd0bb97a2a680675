"""Checks a question file against its schema, and words each fault at its line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from cardsdb.base.bundled import bundled_schema
from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.problems import Problem
from referee.notation.fields import is_empty, number_in
from referee.notation.mistakes import hint, nearest, quote

if TYPE_CHECKING:
    from jsonschema import ValidationError

WORDS = Catalogue("referee", "questions")
_FREE_TEXT = ("$schema", "question", "card", *LANGUAGES)


def schema() -> dict[str, Any]:
    return bundled_schema("questions")


def plain_data(node: Node, key: str = "") -> Any:
    """Keys and fixed words in lower case, and no empty values. A table is the table reader's."""
    if isinstance(node, MapNode):
        pairs = () if key == "table" else node.pairs
        stated = ((_key(name), value) for name, value in pairs if not is_empty(value))
        return {name: plain_data(value, name) for name, value in stated}
    if isinstance(node, ListNode):
        return [plain_data(item) for item in node.items]
    if key == "format" and number_in(node) is not None:
        return number_in(node)
    text = " ".join(node.text.split())
    return text if key in _FREE_TEXT else text.lower()


def _key(name: Scalar) -> str:
    return name.text.strip().lower()


def node_at(node: Node, *path: str | int) -> Node:
    for part in path:
        if isinstance(node, MapNode):
            node = next(v for key, v in node.pairs if _key(key) == part and not is_empty(v))
        elif isinstance(node, ListNode):
            node = node.items[int(part)]
    return node


def shape_faults(root: Node, file: str) -> Iterator[tuple[tuple[str | int, ...], Problem]]:
    """Each with the path to the faulty value."""
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(schema()).iter_errors(plain_data(root)):
        path = tuple(error.absolute_path)
        for node, message in _faults(error, node_at(root, *path)):
            yield path, Problem(message, file, node.line, node.column)
    for path, first, second in _repeated_keys(root, ()):
        message = WORDS.message("twice", name=quote(second.text), line=first.line)
        yield path, Problem(message, file, second.line, second.column)


def _repeated_keys(
    node: Node, path: tuple[str | int, ...]
) -> Iterator[tuple[tuple[str | int, ...], Scalar, Scalar]]:
    """Those that differ in case alone; the YAML reader has found exact repeats."""
    if isinstance(node, ListNode):
        for index, item in enumerate(node.items):
            yield from _repeated_keys(item, (*path, index))
    elif isinstance(node, MapNode) and path[-1:] != ("table",):
        seen: dict[str, Scalar] = {}
        for key, value in node.pairs:
            if (first := seen.setdefault(_key(key), key)) is not key:
                yield path, first, key
            yield from _repeated_keys(value, (*path, _key(key)))


def _faults(error: ValidationError, node: Node) -> Iterator[tuple[Node, Message]]:
    rule: Any = error.validator_value
    value: Any = error.instance
    part: Any = error.schema
    name = next((key for key in reversed(error.absolute_path) if isinstance(key, str)), None)
    if error.validator == "additionalProperties" and isinstance(node, MapNode):
        known = [key for key in part["properties"] if key != "$schema"]
        for key, _ in node.pairs:
            if _key(key) in value and _key(key) not in part["properties"]:
                advice = hint(key.text, known, known)
                yield key, WORDS.message("unknown-key", text=quote(key.text), hint=advice)
    elif error.validator == "required":
        unknown = value.keys() - part.get("properties", value).keys()
        missing = next(key for key in rule if repr(key) in error.message)
        if not any(nearest(key, [missing]) for key in unknown):  # then it is only misspelt
            yield node, WORDS.message("missing", name=missing)
    elif error.validator == "enum":
        text = quote(value) if isinstance(value, str) else "…"
        yield (
            node,
            WORDS.message("unknown-value", name=name, text=text, hint=hint(text, rule, rule)),
        )
    elif error.validator == "type":
        is_item = name == "questions" and isinstance(error.absolute_path[-1], int)
        key_name = "file" if name is None else "item" if is_item else rule
        yield node, WORDS.message(f"expected.{key_name}", name=name)
    else:
        yield node, WORDS.message(f"rule.{error.validator}", name=name, limit=rule)
