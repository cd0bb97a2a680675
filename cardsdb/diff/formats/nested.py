"""Trees, from JSON, YAML or a script: finds the records, however wrapped, and flattens them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.yamlnodes import parse_yaml, without_comments
from cardsdb.diff.sheet import (
    MAX_COLUMNS,
    UNREAD,
    UNSURE,
    VALUE,
    Header,
    Row,
    Sheet,
    check_size,
    refusal,
)
from cardsdb.diff.spelling import named_card
from cardsdb.diff.vocabulary import HOLDERS, LANGUAGE_TAGS, title_role
from cardsdb.library import Library

_NAME: Header = ("name",)
_KEY: Header = ("key",)


class _Record(NamedTuple):
    line: int
    node: Node
    values: list[tuple[Header, Node]]


def parse_nested(text: str, file: str) -> Node:
    text = without_comments(text)
    if is_json_lines(text):  # as one list, with every object still on its line
        text = "[" + "\n".join(line.strip() and f"{line}," for line in text.split("\n")) + "]"
    return parse_yaml(text, file)


def is_json_lines(text: str) -> bool:
    lines = [line.strip() for line in re.split(r"[\r\n]", text) if line.strip()]
    return len(lines) > 1 and all(line[0] + line[-1] == "{}" for line in lines)


def read_tree(root: Node, file: str, library: Library) -> list[Sheet]:
    sheets = list(_sheets(root, None, library))
    if isinstance(root, MapNode) and not any(_has_cards(sheet, library) for sheet in sheets):
        keyed = all(isinstance(value, MapNode) for _, value in root.pairs)
        sheets.append(_table(None, _keyed(root) if keyed else [_record(root)]))
    for count, row in enumerate(row for sheet in sheets for row in sheet.rows):
        check_size(file, row, count)
    if any(len(sheet.headers or ()) > MAX_COLUMNS for sheet in sheets):
        raise refusal(file, "too_many_columns", limit=MAX_COLUMNS)
    return sheets


def _has_cards(sheet: Sheet, library: Library) -> bool:
    if sheet.rows and (sheet.title or "") in HOLDERS:
        return True
    return any(named_card(cell, library) for row in sheet.rows for cell in row.cells.values())


def _sheets(node: Node, title: str | None, library: Library) -> Iterator[Sheet]:
    if isinstance(node, MapNode):
        if _is_keyed_by_name(node, library):
            yield _table(title, _keyed(node))
        elif records := _keyed_by_id(node, title, library):
            yield _table(title, map(_record, records))
        elif (title or "") in HOLDERS and all(isinstance(v, Scalar) for _, v in node.pairs):
            yield _table(title, (one for _, name in node.pairs for one in _items(name, library)))
        else:
            for key, value in node.pairs:
                yield from _sheets(value, key.text, library)
    elif isinstance(node, ListNode):
        if any(map(_holds_cards, node.items)):
            for item in node.items:
                yield from _sheets(item, title, library)
        elif all(isinstance(item, ListNode) for item in node.items):
            yield Sheet(title, [row for row in map(_grid_row, node.items) if row.cells])
        else:
            yield _table(title, (record for item in node.items for record in _items(item, library)))


def _is_keyed_by_name(node: MapNode, library: Library) -> bool:
    return any(library.get(key.text) for key, _ in node.pairs) and not _holds_cards(node)


def _keyed_by_id(node: MapNode, title: str | None, library: Library) -> list[MapNode]:
    """The values that are cards: beside them may stand labels and settings, with other keys."""
    lists = (value.items for _, value in node.pairs if isinstance(value, ListNode))
    if _holds_cards(node) or any(not isinstance(item, Scalar) for one in lists for item in one):
        return []
    maps = [v for _, v in node.pairs if isinstance(v, MapNode) and not _holds_cards(v)]
    maps = [one for one in maps if not _is_keyed_by_name(one, library)]
    expected = (title or "") in HOLDERS
    named = [one for one in maps if any(_is_name(*pair, expected, library) for pair in one.pairs)]
    keys = Counter(key.text for one in named for key, _ in one.pairs)
    return [one for one in maps if any(key.text in keys for key, _ in one.pairs)]


def _is_name(key: Scalar, value: Node, expected: bool, library: Library) -> bool:
    if expected and title_role(key.text) == "name":
        return True
    return isinstance(value, Scalar) and named_card(value.text, library) is not None


def _holds_cards(node: Node) -> bool:
    return isinstance(node, MapNode) and any(
        key.text in HOLDERS and not isinstance(value, Scalar) for key, value in node.pairs
    )


def _items(item: Node, library: Library) -> Iterator[_Record]:
    """An item of a list is a record, a bare name, or a name with its record under it."""
    if isinstance(item, Scalar):
        yield _Record(item.line or 1, item, [(_NAME, item)])
    elif isinstance(item, MapNode) and _is_keyed_by_name(item, library):
        yield from _keyed(item)
    else:
        yield _record(item)


def _keyed(node: MapNode) -> Iterator[_Record]:
    for key, value in node.pairs:
        values = _record(value).values
        has_name = any(header[0].strip().casefold() == "name" for header, _ in values)
        yield _Record(key.line or 1, value, [(_KEY if has_name else _NAME, key), *values])


def _record(node: Node) -> _Record:
    values = _values(node, () if isinstance(node, MapNode) else VALUE)
    return _Record(node.line or 1, node, list(values))


def _values(node: Node, header: Header) -> Iterator[tuple[Header, Node]]:
    """Two keys deep: what lies below that is no field of a card."""
    if header:
        yield header, node
    if len(header) < 2:
        for item in node.items if isinstance(node, ListNode) else [node]:
            for key, value in item.pairs if isinstance(item, MapNode) else ():
                if key.text in LANGUAGE_TAGS and header and isinstance(value, MapNode):
                    # As in our own export: names: {ru: {name: ..., authority: ...}}
                    value = next((v for k, v in value.pairs if k.text == "name"), value)
                yield from _values(value, (*header, key.text))


def _texts(node: Node) -> list[str]:
    if isinstance(node, Scalar):
        return [node.text.strip()] if node.text.strip() and not node.is_null else []
    if isinstance(node, MapNode):
        return [UNREAD] if node.pairs else []
    return [text for item in node.items for text in _texts(item)]


def _table(title: str | None, records: Iterable[_Record]) -> Sheet:
    columns: dict[Header, int] = {}
    spelt: dict[int, Header] = {}
    rows = []
    for line, record, values in records:
        nodes: dict[int, list[Node]] = {}
        for header, node in values:
            plain = tuple(key.strip().casefold() for key in header)
            column = columns.setdefault(plain, len(columns))
            spelt.setdefault(column, header)
            nodes.setdefault(column, []).append(node)
        rows.append(_row(line, record, nodes))
    if len(columns) <= MAX_COLUMNS:
        for row in rows:
            row.cells.update(dict.fromkeys(_hidden_by_code(row, columns), UNSURE))
    return Sheet(title, [row for row in rows if row.cells], spelt)


def _hidden_by_code(row: Row, columns: dict[Header, int]) -> Iterator[int]:
    """The keys that a call or a `...spread` may bring, and that the record does not write out."""
    nodes = row.nodes or {}
    written = {header: nodes[at][0] for header, at in columns.items() if at in nodes}
    for header, node in written.items():
        if isinstance(node, Scalar) and node.text == UNREAD:
            above = header[:-1] if header[-1] == UNREAD else header
            for other, at in columns.items():
                if other[: len(above)] == above and other[: len(above) + 1] not in written:
                    yield at


def _grid_row(node: Node) -> Row:
    items = node.items if isinstance(node, ListNode) else ()
    return _row(node.line or 1, node, {column: [item] for column, item in enumerate(items)})


def _row(line: int, record: Node, nodes: dict[int, list[Node]]) -> Row:
    texts = {at: [text for node in found for text in _texts(node)] for at, found in nodes.items()}
    cells = {at: "\n".join(dict.fromkeys(parts)) for at, parts in texts.items() if parts}
    return Row(line, cells, record=record, nodes=nodes)
