"""JSON, JSON Lines and YAML: finds the records, however they are wrapped, and flattens them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar
from cardsdb.base.yamlnodes import parse_yaml
from cardsdb.diff.sheet import MAX_COLUMNS, Header, Row, Sheet, check_size, refusal
from cardsdb.diff.vocabulary import LIST_WORDS
from cardsdb.library import Library
from cardsdb.names import name_key

_HOLDERS = LIST_WORDS.words("holders")
_NAME: Header = ("name",)

_Record = tuple[int, list[tuple[Header, str]]]  # its line, and its values


def read_nested(text: str, file: str, library: Library) -> list[Sheet]:
    root = parse_yaml(_joined_json_lines(text), file)
    sheets = list(_sheets(root, None, library))
    if isinstance(root, MapNode) and not any(_names_a_card(sheet, library) for sheet in sheets):
        keyed = all(isinstance(value, MapNode) for _, value in root.pairs)
        sheets.append(_table(None, _keyed(root) if keyed else [_record(root)]))
    for count, row in enumerate(row for sheet in sheets for row in sheet.rows):
        check_size(file, row, count)
    if any(len(sheet.headers or ()) > MAX_COLUMNS for sheet in sheets):
        raise refusal(file, "too_many_columns", limit=MAX_COLUMNS)
    return sheets


def _joined_json_lines(text: str) -> str:
    """One JSON object to a line becomes one list, with every object still on its line."""
    lines = [line.strip() for line in text.split("\n")]
    if sum(map(bool, lines)) < 2 or any(line[0] + line[-1] != "{}" for line in lines if line):
        return text
    return "[" + "\n".join(line and f"{line}," for line in lines) + "]"


def _names_a_card(sheet: Sheet, library: Library) -> bool:
    return any(library.get(cell) for row in sheet.rows for cell in row.cells.values())


def _sheets(node: Node, title: str | None, library: Library) -> Iterator[Sheet]:
    if isinstance(node, MapNode):
        if any(library.get(key.text) for key, _ in node.pairs):
            yield _table(title, _keyed(node))
        elif _is_keyed_by_id(node, library):
            yield _table(title, (_record(value) for _, value in node.pairs))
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


def _is_keyed_by_id(node: MapNode, library: Library) -> bool:
    return any(
        isinstance(field, Scalar) and library.get(field.text)
        for _, value in node.pairs
        if isinstance(value, MapNode) and not _holds_cards(value)
        for _, field in value.pairs
    )


def _holds_cards(node: Node) -> bool:
    return isinstance(node, MapNode) and any(
        key.text in _HOLDERS and not isinstance(value, Scalar) for key, value in node.pairs
    )


def _items(item: Node, library: Library) -> Iterator[_Record]:
    """An item of a list is a record, a bare name, or a name with its record under it."""
    if isinstance(item, Scalar):
        yield item.line or 1, [(_NAME, item.text)]
    elif isinstance(item, MapNode) and any(library.get(key.text) for key, _ in item.pairs):
        yield from _keyed(item)
    else:
        yield _record(item)


def _keyed(node: MapNode) -> Iterator[_Record]:
    for key, value in node.pairs:
        values = list(_values(value, () if isinstance(value, MapNode) else ("value",)))
        has_name = any(name_key(".".join(header)) == "name" for header, _ in values)
        yield key.line or 1, values if has_name else [(_NAME, key.text), *values]


def _record(node: Node) -> _Record:
    return node.line or 1, list(_values(node, () if isinstance(node, MapNode) else ("value",)))


def _values(node: Node, header: Header) -> Iterator[tuple[Header, str]]:
    if isinstance(node, Scalar):
        yield header, "" if node.is_null else node.text
    elif isinstance(node, ListNode):
        yield header, ""  # an empty list of keywords still says that the card has none
        for item in node.items:
            yield from _values(item, header)
    elif len(header) < 2:  # deeper values are no field of a card
        for key, value in node.pairs:
            yield from _values(value, (*header, key.text))


def _table(title: str | None, records: Iterable[_Record]) -> Sheet:
    columns: dict[Header, int] = {}
    spelt: dict[int, Header] = {}
    rows = []
    for line, values in records:
        parts: dict[int, list[str]] = {}
        for header, text in values:
            column = columns.setdefault(
                tuple(key.strip().casefold() for key in header), len(columns)
            )
            spelt.setdefault(column, header)
            if text.strip():
                parts.setdefault(column, []).append(text.strip())
        if parts:
            rows.append(Row(line, {column: "\n".join(texts) for column, texts in parts.items()}))
    return Sheet(title, rows, spelt)


def _grid_row(node: Node) -> Row:
    items = node.items if isinstance(node, ListNode) else ()
    texts = ["\n".join(text for _, text in _values(item, ())).strip() for item in items]
    return Row(node.line or 1, {column: text for column, text in enumerate(texts) if text})
