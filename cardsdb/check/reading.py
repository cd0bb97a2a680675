"""Files as people type them, into the data that a schema describes.

Nothing is judged here: what cannot be converted passes through for the schema to refuse.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar, is_empty, number_in
from cardsdb.base.suggestions import closest
from cardsdb.base.yamlnodes import Repeat
from cardsdb.check.findings import INPUT, Fault, Trail, fault, shortened
from cardsdb.check.schema import Schema, forms, linked_schema
from cardsdb.names import name_key

_SYNONYMS = INPUT.words("synonyms")
_BOOLEANS = INPUT.typed("yes_or_no", bool)
_ABOUT_KEYS = ("unknown-key", "duplicate-key", "conflicting-keys", "misplaced-key", "missing-key")


class Reading:
    """`data`, and for each trail in it the node of its key (if it has one) and of its value."""

    def __init__(self, root: Node, schema: str, repeats: Sequence[Repeat] = ()) -> None:
        self.keys: dict[Trail, Scalar] = {}
        self.values: dict[Trail, Node] = {}
        self.faults: list[Fault] = []
        # Questions drop empty values and spare spaces. On a card, `repeat:` is a whole step.
        self._tidies = schema == "questions"
        self.data = self._read(root, linked_schema(schema), ())
        mappings = {key: trail[:-1] for trail, key in self.keys.items()} if repeats else {}
        for first, second in repeats:
            self._given_twice(mappings.get(first, ()), first, second)

    def node_of(self, fault: Fault) -> Node:
        trail = fault.trail
        while trail not in self.values and trail not in self.keys:
            trail = trail[:-1]
        value = self.values.get(trail)
        if isinstance(value, Scalar) and value.text and fault.code not in _ABOUT_KEYS:
            return value
        return self.keys.get(trail) or self.values[trail]

    def _given_twice(self, mapping: Trail, first: Scalar, second: Scalar) -> None:
        trail = (*mapping, f"{second.text}\n{len(self.faults)}")  # no key of the data
        self.keys[trail] = second
        lines = {"first": first.line, "second": second.line}
        variant = ".one-line" if first.line == second.line else ""
        key = shortened(first.text)
        self.faults.append(fault(trail, f"duplicate-key{variant}", key=key, **lines))

    def _read(self, node: Node, schema: Schema, trail: Trail) -> Any:
        self.values[trail] = node
        form = _form_for(node, schema)
        if form.get("type") == "array":
            items = enumerate(_items(node, form))
            return [self._read(item, form["items"], (*trail, index)) for index, item in items]
        if isinstance(node, Scalar):
            text = " ".join(node.text.split()) if self._tidies else node.text
            return _converted(node._replace(text=text), form)
        if isinstance(node, MapNode) and "additionalProperties" in form:  # else another reader's
            return self._mapping(node, form, trail)
        return {} if isinstance(node, MapNode) else []

    def _mapping(self, node: MapNode, schema: Schema, trail: Trail) -> dict[str, Any]:
        properties = schema.get("properties", {})
        data: dict[str, Any] = {}
        for key, value in node.pairs:
            if self._tidies and is_empty(value):
                continue
            name = _word(key.text, properties) if properties else key.text.strip()
            name = name.lower() if "propertyNames" in schema else name
            if (*trail, name) in self.keys:
                self._given_twice(trail, self.keys[*trail, name], key)
                continue
            self.keys[*trail, name] = key
            part = properties.get(name) or schema["additionalProperties"]
            if not part:
                data[name] = None
            elif not _is_blank(value) or part.get("type") in ("object", "array"):
                data[name] = self._read(value, part, (*trail, name))
        return data


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_null


def _form_for(node: Node, schema: Schema) -> Schema:
    first, last = forms(schema)[0], forms(schema)[-1]
    if first is last:
        return first
    if isinstance(node, Scalar):
        if first.get("type") == "array":
            return first if _is_list_without_brackets(node.text, first, last) else last
        is_word = "enum" in first and number_in(node) is None
        return first if is_word else last
    return (
        first if first.get("type") == ("object" if isinstance(node, MapNode) else "array") else last
    )


def _is_list_without_brackets(text: str, as_list: Schema, as_word: Schema) -> bool:
    words = [*as_word["enum"], *as_list["items"]["enum"]]
    word = _word(text, words)
    return "," in text or (word if word in words else closest(word, words)) not in as_word["enum"]


def _items(node: Node, schema: Schema) -> Iterable[Node]:
    if isinstance(node, ListNode):
        return node.items
    if _is_blank(node):
        return ()
    if isinstance(node, Scalar) and "enum" in schema["items"]:
        return [node._replace(text=word) for word in node.text.split(",")]
    return (node,)


def _converted(node: Scalar, schema: Schema) -> Any:
    text, expected = node.text.strip(), schema.get("type")
    if "enum" in schema:
        return _word(text, schema["enum"])
    if expected == "integer" and (number := number_in(node)) is not None:
        return number
    if expected == "boolean" and text in _BOOLEANS:
        return _BOOLEANS.get(text)
    if expected == "object" and node.is_null:
        return {}
    return text.lower() if "pattern" in schema else text


def _word(text: str, vocabulary: Iterable[str]) -> str:
    """The word of the vocabulary, whatever its case and spacing; else the text as it is."""
    return _spellings(tuple(vocabulary)).get(name_key(text), text.strip())


@lru_cache(maxsize=256)
def _spellings(vocabulary: tuple[str, ...]) -> dict[str, str]:
    synonyms = {name_key(other): word for word in vocabulary for other in _SYNONYMS.of(word)}
    return synonyms | {name_key(word): word for word in vocabulary}
