"""The columns that tell which card a row is: its name, its image or id, and a second name."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from cardsdb.diff.roles import titled_role
from cardsdb.diff.sheet import UNREAD, VALUE, Layout
from cardsdb.diff.spelling import is_english, named_card, pictured_card
from cardsdb.diff.vocabulary import LANGUAGE_TAGS
from cardsdb.library import Library


def choose_name_columns(layout: Layout, library: Library, mapped: Collection[str]) -> None:
    """Titles are only a start: what counts is how many cards a column names."""

    def named(column: int) -> int:
        return sum(named_card(value, library) is not None for value in layout.values(column))

    def english(column: int) -> int:
        return sum(is_english(value, library.get(value)) for value in layout.values(column))

    @cache
    def pictured(column: int) -> int:
        cells = (row.cells.get(column, "") for row in layout.sample())
        return sum(pictured_card(cell, library) is not None for cell in cells)

    columns = layout.columns
    titled = columns.pop("name", [])
    if "name" not in mapped:
        titled += [at for at in layout.headers if _is_a_language(layout, at) and english(at)]
    name = max(titled, key=lambda at: (named(at), english(at)), default=None)
    images = columns.pop("image", [])
    free = sorted({at for row in layout.rows for at in row.cells} - layout.taken() - {name})
    # A few names in another column are the cards' relatives, not the cards.
    telling = [at for at in free if 2 * pictured(at) >= len(layout.sample())]
    if "name" not in mapped and (name is None or not (named(name) or _is_names(layout, name))):
        name = max(telling, key=english, default=name)
    if name is None:
        return
    columns["name"] = [name]
    if "image" not in mapped:
        images = [*images, *telling] if named(name) < len(layout.values(name)) else []
    if images := [at for at in images if at != name and pictured(at)]:
        columns["image"] = [max(images, key=pictured)]
    if "translation" not in {*mapped, *columns}:
        others = (at for at in free if at not in layout.taken() and _has_a_name_title(layout, at))
        foreign = (at for at in others if 2 * english(at) < len(layout.values(at)))
        if found := [at for at in foreign if _is_names(layout, at)]:
            columns["translation"] = found


def _has_a_name_title(layout: Layout, column: int) -> bool:
    header = layout.headers.get(column)
    if header is None:
        return False
    is_titled = header == VALUE or titled_role(layout, column)[0] == "name"
    return is_titled or _is_a_language(layout, column)


def _is_a_language(layout: Layout, column: int) -> bool:
    header = layout.headers[column]
    return len(header) == 1 and header[0] in LANGUAGE_TAGS and column not in layout.taken()


def _is_names(layout: Layout, column: int) -> bool:
    """Not so a column titled "Card" that holds numbers, or one word over and over."""
    values = layout.values(column)
    is_varied = 3 * len(set(values)) >= len(values) and UNREAD not in values
    return is_varied and not all(any(map(str.isdecimal, value)) for value in values)
