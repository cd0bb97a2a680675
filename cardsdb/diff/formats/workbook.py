"""Excel workbooks, every visible sheet of them.

This uses openpyxl's parsers and not its workbook, which would make an object of every blank cell
that a merge or a style reaches.
"""

from __future__ import annotations

import importlib
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any

from cardsdb.base.problems import BadInputError
from cardsdb.diff.sheet import MAX_COLUMNS, Row, Sheet, Uncomputed, check_size, refusal

MAX_UNPACKED_MB = 4  # of what is left without blank cells
_MAX_SWOLLEN_MB = 40
_MAX_SHEETS = 250
_MAX_PARTS = 1000
_MAX_ELEMENTS = 200_000
_MAX_MERGED = 200_000
_LAST_ROW = 2**20
_BLANK_CELL = re.compile(rb'<c r="\w+"(?: [st]="\w+")* ?(?:/>|></c>)')
_BLANK_ROW = re.compile(rb'<row r="\d+"[^<>]*(?:/>|></row>)')


def read_workbook(content: bytes, file: str) -> list[Sheet]:
    try:
        parts = _unpacked(content, file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of styles and extensions it drops
            return list(_sheets(content, parts, file))
    except BadInputError:
        raise
    except Exception:  # openpyxl lets out whatever a damaged part happens to raise
        raise refusal(file, "not_a_workbook") from None


def _unpacked(content: bytes, file: str) -> dict[str, bytes]:
    """The parts without their blank cells. Refuses an archive that would be slow to read."""
    too_large = refusal(file, "unpacks_too_large", limit=MAX_UNPACKED_MB)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        infos = archive.infolist()
        if not any(info.filename.startswith("xl/") for info in infos):
            raise refusal(file, "not_a_workbook")
        if sum("/worksheets/sheet" in info.filename for info in infos) > _MAX_SHEETS:
            raise refusal(file, "too_many_sheets", limit=_MAX_SHEETS)
        if len(infos) > _MAX_PARTS or sum(i.file_size for i in infos) > _MAX_SWOLLEN_MB * 2**20:
            raise too_large
        # Without the size, zipfile would inflate all that is there, whatever the archive declares.
        parts = {info.filename: archive.open(info).read(info.file_size) for info in infos}
    for name, part in parts.items():
        if b"<sheetData" in part:
            parts[name] = _BLANK_ROW.sub(b"", _BLANK_CELL.sub(b"", part))
    if sum(map(len, parts.values())) > MAX_UNPACKED_MB * 2**20:
        raise too_large
    plain = b"".join(parts.values()).replace(b"\0", b"")
    if b"<!ENTITY" in plain:
        raise refusal(file, "not_a_workbook")
    if len(re.findall(rb"[<:]sheet\s", plain)) > _MAX_SHEETS:
        raise refusal(file, "too_many_sheets", limit=_MAX_SHEETS)
    if plain.count(b"<") - plain.count(b"</") > _MAX_ELEMENTS:
        raise refusal(file, "too_many_elements", limit=_MAX_ELEMENTS)
    return parts


def _sheets(content: bytes, parts: dict[str, bytes], file: str) -> Iterator[Sheet]:
    from openpyxl.reader.excel import ExcelReader

    book: Any = ExcelReader(io.BytesIO(content), keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    count = 0
    for sheet, link in book.parser.find_sheets():
        xml = parts.pop(link.target, None)  # once, though a damaged book may list it again
        if xml is None or sheet.state != "visible" or "chartsheet" in link.Type:
            continue
        rows = _rows(xml, book.shared_strings, file)
        for row in rows:
            check_size(file, row, count)
            count += 1
        yield Sheet(sheet.name, rows, part=link.target)


def _rows(xml: bytes, strings: list[str], file: str) -> list[Row]:
    parser = importlib.import_module("openpyxl.worksheet._reader").WorkSheetParser
    formulas = set()
    if re.search(rb"[<:]f[ >/]", xml):
        written = (cell for _, cells in parser(io.BytesIO(xml), strings).parse() for cell in cells)
        formulas = {(cell["row"], cell["column"]) for cell in written if cell["data_type"] == "f"}
    results = parser(io.BytesIO(xml), strings, data_only=True)
    rows = []
    for line, cells in results.parse():
        if line > _LAST_ROW:
            raise refusal(file, "too_many_cells", limit=_LAST_ROW)
        texts = {cell["column"] - 1: _text(cell, formulas) for cell in cells}
        if filled := {column: text for column, text in texts.items() if text}:
            rows.append(Row(line, filled, merged={}))
    rows.sort(key=lambda row: row.line)
    _spread(rows, results.merged_cells.mergeCell if results.merged_cells else [], file)
    return rows


def _text(cell: dict[str, Any], formulas: set[tuple[int, int]]) -> str:
    from openpyxl.utils import get_column_letter

    if cell["value"] is not None:
        return str(cell["value"]).strip()
    # A formula whose saved result is empty text has the type "str".
    if (cell["row"], cell["column"]) in formulas and cell["data_type"] != "str":
        return Uncomputed(f"{get_column_letter(cell['column'])}{cell['row']}")
    return ""


def _spread(rows: list[Row], merges: list[Any], file: str) -> None:
    """A merged value holds for every cell that it covers, but a lone heading stays one cell."""
    lines = [row.line for row in rows]
    headings = {row.line for row in rows if len(row.cells) == 1}
    area = 0
    for merge in merges:
        covered = rows[bisect_left(lines, merge.min_row) : bisect_right(lines, merge.max_row)]
        if not covered:
            continue
        first = merge.min_col - 1
        value = covered[0].cells.get(first) if covered[0].line == merge.min_row else None
        is_heading = merge.min_row in headings
        columns = range(first, first + 1 if is_heading else min(merge.max_col, MAX_COLUMNS))
        area += len(covered) * (len(columns) + 1)
        if area > _MAX_MERGED:
            raise refusal(file, "too_many_cells", limit=_MAX_MERGED)
        for row in covered:
            assert row.merged is not None
            row.merged.update(dict.fromkeys(columns, merge.min_row))
            row.cells.update(dict.fromkeys(columns, value) if value else {})
