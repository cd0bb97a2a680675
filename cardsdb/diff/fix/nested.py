"""New values in JSON or YAML. All else stays as it is: order, spacing, quotes and comments."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.yamlnodes import without_comments
from cardsdb.diff.fix.plan import Edit, Splice
from cardsdb.diff.formats.nested import is_json_lines, parse_nested
from cardsdb.diff.sheet import refusal

_LITERAL = re.compile(r"\d+(\.\d+)?|true|false")
_PLAIN = re.compile(r"\w([\w .'/+-]*\w)?")
_LINE_END = re.compile(r"\r\n?|\n|\Z")


def edit_nested(text: str, edits: list[Edit], file: str) -> Iterator[Splice]:
    try:
        source = _Source(text, parse_nested(re.sub(r"\r\n?", "\n", text).rstrip("\x1a"), file))
    except (yaml.YAMLError, ValueError):
        raise refusal(file, "cannot_fix") from None
    for edit in edits:
        yield from source.splices(edit)


def _composed(text: str) -> Any:
    """PyYAML's nodes, which know their ends, from plain text with every character in its place."""
    masked = re.sub(
        r"\\.", lambda escape: "xx" if escape[0] == "\\u" else escape[0], without_comments(text)
    )
    masked = re.sub(r"[^\r\n -~]", lambda odd: "x" if odd[0].isprintable() else " ", masked)
    if is_json_lines(masked):
        lines = re.sub(r"\}( *)[\r\n]", r"}\1,", masked)
        return yaml.compose(f"[{lines}]", yaml.SafeLoader), 1
    return yaml.compose(masked, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), 0


def _place(node: Node) -> object:
    return type(node), node.line, node.column


class _Source:
    def __init__(self, text: str, root: Node) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._is_json = bool(re.match(r'\s*[\[{][\s\[{]*"', without_comments(text)))
        composed, self._shift = _composed(text)
        self._written: dict[object, Any] = {}  # None for what an alias repeats: it has two owners
        self._key_ends: dict[int, int] = {}  # by value
        self._filled: set[int] = set()  # empty mappings that have been given a key
        self._pair_up(root, composed)

    def _pair_up(self, node: Node, written: Any) -> None:
        self._written[_place(node)] = None if _place(node) in self._written else written
        if isinstance(node, ListNode):
            for item, twin in zip(node.items, written.value, strict=True):
                self._pair_up(item, twin)
        elif isinstance(node, MapNode):
            for pair, twins in zip(node.pairs, written.value, strict=True):
                self._pair_up(pair[0], twins[0])
                self._pair_up(pair[1], twins[1])
                self._key_ends[id(twins[1])] = self._span(twins[0])[1]

    def _span(self, written: Any) -> tuple[int, int]:
        return written.start_mark.index - self._shift, written.end_mark.index - self._shift

    def _line_end(self, at: int) -> int:
        end = _LINE_END.search(self._text, at)
        return end.start() if end else at

    def _line_start(self, at: int) -> int:
        return max(self._text.rfind("\n", 0, at), self._text.rfind("\r", 0, at)) + 1

    def splices(self, edit: Edit) -> list[Splice]:
        """None where the value is shared, or is not one plain value or list."""
        nodes = (edit.row.nodes or {}).get(edit.column, [])
        if not nodes:
            return self._added(edit)
        node, written = nodes[0], self._written[_place(nodes[0])]
        if len(nodes) > 1 or written is None or isinstance(node, MapNode):
            return []
        start, end = self._span(written)
        if self._text.startswith(("&", "!", "|", ">"), start) and end > start:
            return []
        if isinstance(node, ListNode):
            return self._relisted(node, written, edit.items) if edit.items is not None else []
        new = self._new_value(edit) if node.is_null else self._scalar(edit.text, written.style)
        if edit.items and not node.is_null:
            new = self._scalar(edit.text.replace("\n", ", "), written.style)
        return [(start, end, new if end > start else f" {new}")]

    def _scalar(self, text: str, style: str | None) -> str:
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        if not style and (_LITERAL if self._is_json else _PLAIN).fullmatch(text):
            return text
        return json.dumps(text, ensure_ascii=False)

    def _new_value(self, edit: Edit) -> str:
        """A list, unless the other records have text here."""
        others = (
            node for row in edit.layout.rows for node in (row.nodes or {}).get(edit.column, ())
        )
        model = next((one for one in others if not (isinstance(one, Scalar) and one.is_null)), None)
        if edit.items is None or isinstance(model, Scalar):
            return self._scalar(edit.text, None)
        return f"[{', '.join(self._scalar(item, None) for item in edit.items)}]"

    def _relisted(self, node: ListNode, written: Any, items: list[str]) -> list[Splice]:
        old = [item.text.strip() for item in node.items if isinstance(item, Scalar)]
        if len(old) < len(node.items) or not all(self._written[_place(i)] for i in node.items):
            return []
        start, end = self._span(written)
        spans = [self._span(item) for item in written.value]
        new = [self._scalar(item, written.value[0].style if old else None) for item in items]
        if not written.flow_style:
            added = [source for item, source in zip(items, new, strict=True) if item not in old]
            dropped = [span for item, span in zip(old, spans, strict=True) if item not in items]
            colon = self._text.find(":", self._key_ends.get(id(written), start)) + 1
            emptied = [] if items or id(written) not in self._key_ends else [(colon, colon, " []")]
            return [*emptied, *self._block_items(spans, dropped, added)]
        if re.search("#|/[/*]", self._text[start:end]):  # a comment would be lost
            return []
        if not old or not new:
            return [(start, end, f"[{', '.join(new)}]")]
        opening = self._text[start + 1 : spans[0][0]]
        gap = self._text[spans[0][1] : spans[1][0]] if len(old) > 1 else f",{opening or ' '}"
        return [(spans[0][0], spans[-1][1], gap.join(new))]

    def _block_items(
        self, spans: list[tuple[int, int]], dropped: list[tuple[int, int]], added: list[str]
    ) -> Iterator[Splice]:
        """New items take the places of dropped ones first. A dropped line's comment stays."""
        yield from ((*span, item) for span, item in zip(dropped, added, strict=False))
        dash = self._text[self._line_start(spans[-1][0]) : spans[-1][0]]
        for item in added[len(dropped) :]:
            end = self._line_end(spans[-1][1])
            yield end, end, self._newline + dash + item
        for start, end in dropped[len(added) :]:
            line, rest = self._line_start(start), self._text[end : self._line_end(end)]
            if rest.strip():
                yield self._text.index("-", line), end + len(rest) - len(rest.lstrip()), ""
            else:
                yield line - 1 - self._text.endswith("\r\n", 0, line), end + len(rest), ""

    def _added(self, edit: Edit) -> list[Splice]:
        """A key that this record leaves out."""
        *above, key = edit.layout.headers.get(edit.column, ("",))
        owner = edit.row.record
        for name in above:
            pairs = owner.pairs if isinstance(owner, MapNode) else ()
            owner = next((value for own, value in pairs if own.text == name), None)
        written = self._written[_place(owner)] if isinstance(owner, MapNode) else None
        if written is None:
            return []
        pair = f"{self._scalar(key, None)}: {self._new_value(edit)}"
        start, end = self._span(written)
        if not written.value:
            comma = ", " * (start in self._filled)
            self._filled.add(start)
            return [(end - 1, end - 1, comma + pair)]
        first = self._span(written.value[0][0])[0]
        if written.flow_style:
            before = self._text[start + 1 : first]
            opening = before[len(before.rstrip()) :]
            last = self._span(written.value[-1][1])[1]
            return [(last, last, f",{opening or ' '}{pair}")]
        plain = [
            v for _, v in written.value if isinstance(v.value, str) and v.style not in ("|", ">")
        ]
        ends = [self._line_end(max(start, self._span(value)[1])) for value in plain]
        indent = " " * (first - self._line_start(first))
        return [(end, end, self._newline + indent + pair) for end in sorted(ends)[-1:]]
