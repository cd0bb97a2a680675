"""Values of the expected shape from a file's nodes, with every mistake noted at its place."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar, is_empty, number_in
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.words import Words
from referee.notation.limits import MAX_PROBLEMS
from referee.notation.mistakes import WORDS, hint, mistake, nearest, quote

_Meaning = TypeVar("_Meaning")


class TooManyProblemsError(Exception):
    """Ends the reading early. It is no BadInputError, so that `Findings.at` lets it through."""


class Field(NamedTuple):
    key: Scalar
    value: Node


class Findings:
    def __init__(self, file: str | None, earlier: Iterable[Problem] = ()) -> None:
        self._file = file
        self._problems = list(earlier)

    @contextlib.contextmanager
    def at(self, node: Node) -> Iterator[None]:
        """Note a mistake made inside the block, and carry on after it."""
        try:
            yield
        except BadInputError as error:
            self.note(node, error)

    def note(self, node: Node, error: BadInputError) -> None:
        for problem in error.problems:
            self._problems.append(Problem(problem.message, self._file, node.line, node.column))
        if len(self._problems) > MAX_PROBLEMS:
            raise TooManyProblemsError

    def __len__(self) -> int:
        return len(self._problems)

    def error(self) -> BadInputError:
        found = self._problems[:MAX_PROBLEMS]
        found.sort(key=lambda problem: (problem.line or 0, problem.column or 0))
        if len(self._problems) > MAX_PROBLEMS:
            found.append(Problem(WORDS.message("more-problems", limit=MAX_PROBLEMS), self._file))
        return BadInputError(*found)

    def fields(self, node: MapNode, keys: Words[str]) -> dict[str, Field]:
        """By their canonical keys. A misspelt key is read too, so that no other error follows."""
        fields: dict[str, Field] = {}
        misspelt: dict[str, Field] = {}
        for key, value in node.pairs:
            name = keys.get(key.text)
            if name is None:
                self.note(key, _unknown_key(key.text, keys))
                if near := nearest(key.text, keys.spellings):
                    misspelt[keys.spellings[near]] = Field(key, value)
            elif name in fields:
                self.note(key, given_twice(fields[name].key, key))
            else:
                fields[name] = Field(key, value)
        return misspelt | fields

    def number(self, values: Mapping[str, Node], key: str, lowest: int, highest: int) -> int | None:
        """None if it is left out or mistaken."""
        if key in values:
            with self.at(values[key]):
                return number(values[key], key, lowest, highest)
        return None

    def word(self, values: Mapping[str, Node], key: str, known: Words[_Meaning]) -> _Meaning | None:
        """None if it is left out or mistaken."""
        if key in values:
            with self.at(values[key]):
                if (text := text_of(values[key])) in known:
                    return known.get(text)
                names = [str(option).lower() for option in known.meanings]
                advice = WORDS.message("expected", options=names)
                raise mistake("unknown-value", name=key, text=quote(text), hint=advice)
        return None


def _unknown_key(text: str, keys: Words[str]) -> BadInputError:
    if text.partition(":")[0] in keys:
        return mistake("space-after-colon", text=quote(text))
    advice = hint(text, keys.spellings, keys.meanings)
    return mistake("unknown-key", text=quote(text), hint=advice)


def given_twice(first: Scalar, second: Scalar) -> BadInputError:
    key = "same-key" if first.line is None else "same-key-on-lines"
    texts = {"first": quote(first.text), "second": quote(second.text)}
    return mistake(key, **texts, first_line=first.line, second_line=second.line)


def stated(fields: Mapping[str, Field]) -> dict[str, Node]:
    """A key with an empty value counts as left out."""
    return {name: field.value for name, field in fields.items() if not is_empty(field.value)}


def text_of(node: Node) -> str:
    if isinstance(node, ListNode) and len(node.items) == 1 and isinstance(node.items[0], Scalar):
        return f"[{node.items[0].text}]"  # YAML takes a name such as [bold] for a list
    if not isinstance(node, Scalar):
        raise mistake("expected-text")
    return node.text.strip()


def two_numbers(text: str) -> tuple[str, ...]:
    """The halves of a score such as `3:2`, or nothing."""
    found = re.fullmatch(r"(\d+)(?:\s*[-–:/,]\s*|\s+)(\d+)", text.strip())
    return found.groups() if found else ()


def number(node: Node, key: str, lowest: int, highest: int) -> int:
    value = number_in(node)
    if value is None or not lowest <= value <= highest:
        raise mistake("expected-number", name=key, lowest=lowest, highest=highest)
    return value


def entries(node: Node) -> list[Node]:
    """A list's items, or the one value that stands in a list's place."""
    if not isinstance(node, ListNode):
        return [node]
    groups: list[list[Node]] = []
    unclosed = False
    for item in node.items:
        # In [X (exhausted, hunter)], YAML ends the item at the comma inside the brackets.
        if unclosed and isinstance(item, Scalar) and ")" in item.text.partition("(")[0]:
            groups[-1].append(item)
        elif not is_empty(item):
            groups.append([item])
        unclosed = isinstance(item, Scalar) and "(" in item.text.rpartition(")")[2]
    return [joined(group) for group in groups]


def joined(group: list[Node]) -> Node:
    """Scalars that a comma parted, as one."""
    if len(group) == 1:
        return group[0]
    return Scalar(", ".join(map(text_of, group)), False, group[0].line, group[0].column)
