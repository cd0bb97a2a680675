"""Users' YAML or JSON, parsed into nodes within limits."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.problems import BadInputError, Problem

MAX_DEPTH = 40
MAX_NODES = 100_000  # an alias counts as all that it stands for
MAX_CHARACTERS = 2_000_000  # in all scalars, aliases expanded

_WORDS = Catalogue("cardsdb", "files")
_MOST_PROBLEMS = 50
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "seq", "map")
_ODD_SPACES = "\x0b\x0c\x85\xa0\u2002\u2003\u2007\u2009\u2028\u2029\u202f\u3000"
_INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_JSON_START = r'\s*(/[/*]|[\[{][\s\[{]*("|/[/*]))'
_STRING_OR_COMMENT = r'(?s)"(?:[^"\\\r\n]|\\.)*+"?|(?<![^\s,\[{"])(//[^\r\n]*|/\*.*?(?:\*/|\Z))'
_SYNTAX_CAUSES = (  # a fragment of the parser's complaint, and our wording for it
    ("nesting depth", "too-deep"),
    ("escape", "escape"),
    ("hexd", "escape"),
    ("quoted scalar", "unclosed-quote"),
    ("',' or ']'", "unclosed-list"),
    ("',' or '}'", "unclosed-mapping"),
    ("mapping values", "stray-colon"),
    ("expected ':'", "missing-colon"),
    ("block mapping", "indentation"),
    ("block collection", "indentation"),
    ("sequence entries", "stray-dash"),
    ("cannot start any token", "needs-quotes"),
)


class Repeat(NamedTuple):
    """A key given twice in one mapping. The tree holds the first."""

    first: Scalar
    second: Scalar

    def problem(self, file: str | None) -> Problem:
        lines = {"first": self.first.line, "second": self.second.line}
        message = _WORDS.message("duplicate-key", name=self.second.text[:40], **lines)
        return Problem(message, file, self.second.line, self.second.column)


def parse_yaml(text: str, file: str | None = None) -> Node:
    """The one document in the text. An empty text is an error, as is a key given twice."""
    root, repeats = parse_with_repeats(text, file)
    if repeats:
        raise _first_of([repeat.problem(file) for repeat in repeats])
    return root


def parse_with_repeats(text: str, file: str | None) -> tuple[Node, list[Repeat]]:
    """For a reader that reports the repeated keys together with its own findings."""
    text = tidied(text)
    if found := _control_in(text):
        line = text.count("\n", 0, found.start()) + 1
        column = found.start() - text.rfind("\n", 0, found.start())
        message = _WORDS.message("control", code=f"{ord(found[0]):04X}")
        raise BadInputError(Problem(message, file, line, column))
    failures = []
    for width in _tab_widths(text):
        builder = _Builder(text, width, file)
        try:
            return builder.document(), builder.repeats
        except yaml.MarkedYAMLError as error:
            failures.append(builder.syntax_problem(error))
    raise BadInputError(max(failures, key=lambda problem: problem.line or 0))


def _first_of(problems: list[Problem]) -> BadInputError:
    return BadInputError(*sorted(problems, key=lambda problem: problem.line or 0)[:_MOST_PROBLEMS])


def _control_in(text: str) -> re.Match[str] | None:
    return None if text.replace("\n", "").isprintable() else re.search(_CONTROL, text)


def tidied(text: str) -> str:
    """With plain line ends and spaces, and every line in its place."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for char in _ODD_SPACES + _INVISIBLE:
        text = text.replace(char, " " if char in _ODD_SPACES else "")
    text = without_comments(unicodedata.normalize("NFC", text))
    if "\\u" in text:  # JSON escapes an emoji as two halves, which YAML does not allow
        text = re.sub(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", _joined, text)
    return text


def without_comments(text: str) -> str:
    """JSON's comments and a chat's Markdown fence become spaces, so all else keeps its place."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if found[0].startswith('"') else re.sub(r"[^\r\n]", " ", found[0])

    if text.lstrip().startswith("```"):
        text = re.sub(r"(?<![^\r\n])```\w*", blank, text)
    has_comments = ("//" in text or "/*" in text) and re.match(_JSON_START, text)
    return re.sub(_STRING_OR_COMMENT, blank, text) if has_comments else text


def _joined(halves: re.Match[str]) -> str:
    return bytes.fromhex(halves[1] + halves[2]).decode("utf-16-be")


def _tab_widths(text: str) -> tuple[int, ...]:
    """What a tab may stand for, the likeliest first."""
    if "\t" not in text:
        return (0,)
    return (4, 8, 2) if "\n    " in text and not re.search(r"\n {1,3}\S", text) else (2, 4, 8)


def _events(text: str) -> Iterator[Any]:
    parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text)
    try:
        while parser.check_event():
            yield parser.get_event()
    except (ValueError, OverflowError):  # without libyaml, for a number that is out of range
        mark = parser.get_mark()
        problem = "escape" if text[: mark.index].endswith("\\U") else "number"
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark) from None


class _Builder:
    """Builds from the parser's events, because its own composer recurses without a limit."""

    def __init__(self, text: str, tab_width: int, file: str | None) -> None:
        self._file = file
        self._shifts: dict[int, int] = {}  # by line, the columns that its tabs added
        self._text = self._without_tabs(text, tab_width) if tab_width else text
        self._events = _events(self._text)
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}  # with its size and height
        self._nodes = self._characters = self._deepest = 0
        self._problems: list[Problem] = []
        self.repeats: list[Repeat] = []

    def _without_tabs(self, text: str, width: int) -> str:
        lines = text.split("\n")
        for number, line in enumerate(lines):
            if "\t" in line:
                rest = line.lstrip(" \t-")
                indent = line[: len(line) - len(rest)].expandtabs(width)
                lines[number] = indent + rest.replace("\t", " ")
                self._shifts[number] = len(lines[number]) - len(line)
        return "\n".join(lines)

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if isinstance(node, Scalar) and node.is_null:
                    continue
                if root is not None:
                    raise self._refusal(event, "several-documents")
                root = node
        if root is None:
            raise BadInputError(Problem(_WORDS.message("empty"), self._file))
        if self._problems:
            raise _first_of(self._problems + [one.problem(self._file) for one in self.repeats])
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise self._refusal(event, "tag")
        if event.anchor is None:
            return self._content(event, depth)
        nodes, characters, deepest = self._nodes, self._characters, self._deepest
        self._deepest = depth
        node = self._content(event, depth)
        size = (self._nodes - nodes, self._characters - characters, self._deepest - depth)
        self._anchors[event.anchor] = (node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            raise self._refusal(event, "unknown-alias", name=event.anchor[:40])
        node, nodes, characters, height = self._anchors[event.anchor]
        self._count(event, nodes, characters, depth + height)
        return node

    def _content(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, depth)
        self._count(event, 1, 0, depth)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(tuple(children), *self._place(event.start_mark))
        return MapNode(self._pairs(children), *self._place(event.start_mark))

    def _scalar(self, event: Any, depth: int) -> Scalar:
        self._count(event, 1, len(event.value), depth)
        if event.style == '"' and (found := _control_in(event.value)):
            raise self._refusal(event, "control", code=f"{ord(found[0]):04X}")
        quoted = bool(event.style) or event.tag == "tag:yaml.org,2002:str"
        return Scalar(event.value, quoted, *self._place(event.start_mark))

    def _pairs(self, children: list[Node]) -> tuple[tuple[Scalar, Node], ...]:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = _WORDS.message("complex-key")
            elif key.text == "<<" and not key.quoted:
                message = _WORDS.message("merge-key")
            elif key.text in pairs:
                self.repeats.append(Repeat(pairs[key.text][0], key))
                continue
            else:
                pairs[key.text] = (key, value)
                continue
            self._problems.append(Problem(message, self._file, key.line, key.column))
        return tuple(pairs.values())

    def _count(self, event: Any, nodes: int, characters: int, depth: int) -> None:
        self._nodes += nodes
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._refusal(event, "too-deep", limit=MAX_DEPTH)
        if self._nodes > MAX_NODES:
            raise self._refusal(event, "too-many-values", limit=MAX_NODES)
        if self._characters > MAX_CHARACTERS:
            raise self._refusal(event, "too-much-text", limit=MAX_CHARACTERS)

    def _place(self, mark: Any) -> tuple[int, int]:
        return mark.line + 1, max(1, mark.column + 1 - self._shifts.get(mark.line, 0))

    def _refusal(self, event: Any, key: str, **values: object) -> BadInputError:
        message = _WORDS.message(key, **values)
        return BadInputError(Problem(message, self._file, *self._place(event.start_mark)))

    def syntax_problem(self, error: yaml.MarkedYAMLError) -> Problem:
        complaint = f"{error.context} {error.problem}"
        key = next((key for clue, key in _SYNTAX_CAUSES if clue in complaint), "syntax")
        at_start = key.startswith("unclosed") or key == "missing-colon"
        mark: Any = (error.context_mark if at_start else None) or error.problem_mark
        lines = self._text.split("\n")
        before = lines[mark.line][: mark.column].rstrip() if mark.line < len(lines) else ""
        if key == "indentation" and before.endswith(("]", "}", '"', "'")):
            key = "needs-quotes"
        return Problem(_WORDS.message(key, limit=MAX_DEPTH), self._file, *self._place(mark))
