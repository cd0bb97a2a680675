"""Cards as JSON, CSV and Markdown."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.markdown import markdown_text
from cardsdb.base.terminal import printable
from cardsdb.model import Card
from cardsdb.text import card_text, keywords_text, mechanic_name
from cardsdb.text.marks import footnotes, marked_name

WORDS = Catalogue("cardsdb", "browse")
_CSV_COLUMNS = ("name", "set", "power", "keywords", "copies", "kinds", "text", "supported", "needs")
_MARKDOWN_COLUMNS = ("name", "power", "keywords", "copies", "text")


def card_record(card: Card, lang: str) -> dict[str, Any]:
    return {
        "name": card.name,
        "set": card.set_name,
        "power": card.power,
        "keywords": sorted(card.keywords),
        "copies": card.copies,
        "kinds": list(card.by_kind),
        "text": card_text(card, lang),
        "supported": card.supported,
        "needs": list(card.needs),
        "names": {
            code: {"name": one.name.nom, "authority": one.authority}
            for code, one in sorted(card.translations.items())
        },
    }


def as_json(cards: Iterable[Card], lang: str) -> str:
    records = [card_record(card, lang) for card in cards]
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def as_csv(cards: Iterable[Card], lang: str) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    records = [card_record(card, lang) for card in cards]
    codes = sorted({code for record in records for code in record["names"]})
    names = [(key, code) for code in codes for key in ("name", "authority")]
    writer.writerow([*_CSV_COLUMNS, *map("_".join, names)])
    for record in records:
        cells = [record[column] for column in _CSV_COLUMNS]
        cells += (record["names"].get(code, {}).get(key) for key, code in names)
        writer.writerow(map(_csv_cell, cells))
    return stream.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return ", ".join(value)
    if not isinstance(value, str):
        return value
    text = printable(value)
    # A spreadsheet would run these as formulas, quoted or not.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_markdown(cards: Iterable[Card], lang: str) -> str:
    cards = list(cards)
    header = _markdown_row(WORDS.say(lang, f"column.{column}") for column in _MARKDOWN_COLUMNS)
    tables: dict[str, list[str]] = {}
    for card in cards:
        start = [f"## {markdown_text(card.set_name)}", "", header, "|---|--:|---|--:|---|"]
        tables.setdefault(card.set_id, start).append(_markdown_row(_markdown_cells(card, lang)))
    parts = [f"# {WORDS.say(lang, 'export.title')}", WORDS.say(lang, "export.note")]
    return "\n\n".join([*parts, *map("\n".join, tables.values()), *footnotes(cards, lang)]) + "\n"


def _markdown_cells(card: Card, lang: str) -> list[str]:
    name = f"{marked_name(card, lang)} ({card.name})" if card.translation(lang) else card.name
    text = card_text(card, lang)
    if card.needs:
        needs = [mechanic_name(need, lang) for need in card.needs]
        text += " " + WORDS.say(lang, "unsupported", needs=needs)
    keywords = keywords_text(card.keywords, lang)
    return [name, str(card.power), keywords, str(card.copies or ""), text]


def _markdown_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(markdown_text, cells))} |"
