"""A caller's arguments as a library and a table."""

import os
from collections.abc import Iterable, Mapping

from cardsdb.library import Library, builtin_library
from referee.engine.table import Table
from referee.notation.reader import parse_table, read_table, table_from_data
from referee.notation.readings import with_readings

Path = str | os.PathLike[str]
TableFile = Mapping[str, object] | Path  # its data, its text, or where it is
Cards = Path | Iterable[Path] | Library


def library_of(cards: Cards) -> Library:
    if isinstance(cards, Library):
        return cards
    paths = [cards] if isinstance(cards, str | os.PathLike) else list(cards)
    if not paths:
        return builtin_library()
    from cardsdb.user_cards import load_library  # jsonschema is slow to import

    return load_library([os.fspath(path) for path in paths])


def file_of(table: TableFile) -> str | None:
    return os.fspath(table) if isinstance(table, os.PathLike) else None


def table_of(table: TableFile, library: Library, readings: Mapping[str, str] | None) -> Table:
    if isinstance(table, os.PathLike):
        read = read_table(os.fspath(table), library)
    elif isinstance(table, str):
        read = parse_table(table, library)
    else:
        read = table_from_data(table, library)
    return with_readings(read, readings or {})
