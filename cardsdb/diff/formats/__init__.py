"""Which format a file is in, and its sheets."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Literal, assert_never

from cardsdb.base.files import decode
from cardsdb.diff.formats.delimited import read_delimited
from cardsdb.diff.formats.markdown import read_markdown
from cardsdb.diff.formats.nested import parse_nested, read_tree
from cardsdb.diff.formats.script import parse_script
from cardsdb.diff.formats.workbook import read_workbook
from cardsdb.diff.sheet import Sheet, refusal
from cardsdb.diff.vocabulary import title_role
from cardsdb.library import Library

Format = Literal["delimited", "nested", "workbook", "markdown", "script"]

SUFFIXES: dict[str, Format] = {
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    **dict.fromkeys((".json", ".jsonc", ".jsonl", ".ndjson", ".yaml", ".yml"), "nested"),
    **dict.fromkeys((".xlsx", ".xlsm"), "workbook"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"), "script"),
}
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, or a workbook with a password
_NOT_READ = {
    "PDF": rb"%PDF-",
    "RTF": rb"\{\\rtf",
    "SQLite": rb"SQLite format",
    "XML/HTML": rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|\w+[^<>]*>\s*<)",
    "TOML": rb"\s*\[\[?[\w.]+\]\]?\s+\w+ ?=",
}
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-.*-)[ |:-]+$", re.MULTILINE)
_DECLARATION = re.compile(
    r"^(export default|module\.exports|(export )?(const|let|var) \w+ ?[:=])", re.MULTILINE
)


def format_of(content: bytes, file: str, library: Library) -> Format:
    if content.startswith(_OLD_OFFICE):
        raise refusal(file, "not_a_workbook")
    if content.startswith(_ZIP):
        return "workbook"
    suffix = Path(file).suffix.lower()
    declared = SUFFIXES.get(suffix)
    if declared == "script":
        return declared
    for name, start in _NOT_READ.items():
        if declared != "markdown" and re.match(start, content[:1000], re.IGNORECASE):
            raise refusal(file, "not_read", name=name)
    is_foreign = declared is None and suffix not in ("", ".txt")
    if is_foreign and b"\0\0\0" in content:
        raise refusal(file, "not_read", name=suffix)
    text = decode(content, file)
    if declared == "nested":
        return declared
    lines = (line.strip() for line in text[:10_000].split("\n"))
    first = next((line for line in lines if line and not line.startswith("# ")), "")
    # Source code would pass for a table of one column, so the file must open as a list does.
    if is_foreign and not _opens_a_list(first, library):
        raise refusal(file, "not_read", name=suffix)
    if _TABLE_RULE.search(text):
        return "markdown"
    if declared == "delimited":
        return declared
    if declared == "markdown":
        raise refusal(file, "no_table")
    if re.match(r"[\[{]|---|- |[\w -]+:( \S+)?$", first):
        return "nested"
    return "script" if _DECLARATION.search(text) else "delimited"


def _opens_a_list(line: str, library: Library) -> bool:
    cells = [cell for cell in re.split(r"[,;\t|]", line)[:2] if not re.search(r"[=({\[]", cell)]
    is_tree = re.match(r'[\[{]\s*($|["{])|---|- |\w+:$', line) is not None
    return is_tree or any(title_role(cell) or library.get(cell) for cell in cells)


def _without_side_tables(sheets: list[Sheet], library: Library) -> list[Sheet]:
    """Beside its cards a program has decks, sprites and the like, which name cards too."""

    def cards(sheet: Sheet) -> int:
        return sum(any(map(library.get, row.cells.values())) for row in sheet.rows)

    def has_fields(sheet: Sheet) -> bool:
        roles = {title_role(title) for header in (sheet.headers or {}).values() for title in header}
        return bool(roles & {"power", "keywords", "kinds", "text", "prose", "copies"})

    def shape(sheet: Sheet) -> tuple[bool, int]:
        return cards(sheet) > 0, max((len(row.cells) for row in sheet.rows), default=0)

    described = [sheet for sheet in sheets if has_fields(sheet) and cards(sheet)]
    widest = max(map(shape, sheets), default=None)
    if described:
        return described
    tuples = [one for one in sheets if one.headers is None and shape(one) == widest]
    if widest and widest[0] and len(tuples) > 1:  # together they show best what each place holds
        return [Sheet(None, [row for one in tuples for row in one.rows])]
    return [one for one in sheets if has_fields(one) or shape(one) == widest]


def read_sheets(content: bytes, file: str, library: Library) -> list[Sheet]:
    match form := format_of(content, file, library):
        case "workbook":
            return read_workbook(content, file)
        case "delimited":
            return read_delimited(decode(content, file), file)
        case "markdown":
            return read_markdown(decode(content, file), file)
        case "nested":
            return read_tree(parse_nested(decode(content, file), file), file, library)
        case "script":
            sheets = read_tree(parse_script(decode(content, file), file), file, library)
            return _without_side_tables(sheets, library)
        case _:
            assert_never(form)
