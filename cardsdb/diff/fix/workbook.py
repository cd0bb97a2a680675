"""New cells in a workbook's XML.

Saving through openpyxl would lose pictures, charts' details and the results of all formulas.
"""

from __future__ import annotations

import io
import zipfile
from typing import TYPE_CHECKING

from cardsdb.diff.fix.plan import Edit

if TYPE_CHECKING:
    from xml.dom.minidom import Document, Element


def edit_workbook(content: bytes, edits: list[Edit]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(stream, "w") as new:
        for info in old.infolist():
            part = old.open(info).read(info.file_size)
            own = [edit for edit in edits if edit.layout.sheet.part == info.filename]
            new.writestr(info, _edited(part, own) if own else part)
    return stream.getvalue()


def _edited(xml: bytes, edits: list[Edit]) -> bytes:
    from xml.dom.minidom import parseString  # unlike ElementTree, it keeps the prefixes

    from openpyxl.utils import get_column_letter

    document = parseString(xml)
    rows = {row.getAttribute("r"): row for row in document.getElementsByTagNameNS("*", "row")}
    for edit in edits:
        row = rows.get(str(edit.row.line))
        address = f"{get_column_letter(edit.column + 1)}{edit.row.line}"
        cell = _cell(document, row, address) if row else None
        if cell and not cell.getElementsByTagNameNS("*", "f"):  # a formula is its owner's
            _write(document, cell, edit.text)
    return document.toxml("utf-8")


def _cell(document: Document, row: Element, address: str) -> Element | None:
    cells = {cell.getAttribute("r"): cell for cell in row.getElementsByTagNameNS("*", "c")}
    if address in cells or "" in cells:
        return cells.get(address)
    later = (cell for at, cell in cells.items() if (len(at), at) > (len(address), address))
    cell = _element(document, row, "c")
    cell.setAttribute("r", address)
    row.insertBefore(cell, next(later, None))
    return cell


def _write(document: Document, cell: Element, text: str) -> None:
    """It keeps its style. Text is written inline, where it is never taken for a formula."""
    for child in list(cell.childNodes):
        cell.removeChild(child)
    if text in ("True", "False"):
        kind, tags, text = "b", ["v"], str(int(text == "True"))
    elif text.replace(".", "", 1).isdecimal() or not text:
        kind, tags = "n", ["v"]
    else:
        kind, tags = "inlineStr", ["is", "t"]
    cell.setAttribute("t", kind)
    if text:
        for tag in tags:
            cell = cell.appendChild(_element(document, cell, tag))
        cell.appendChild(document.createTextNode(text))


def _element(document: Document, parent: Element, tag: str) -> Element:
    name = f"{parent.prefix}:{tag}" if parent.prefix else tag
    return document.createElementNS(parent.namespaceURI, name)
