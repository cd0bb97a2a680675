"""CSV and TSV, with whichever separator the file uses."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from cardsdb.diff.header import HEADER_DEPTH
from cardsdb.diff.sheet import MAX_COLUMNS, Row, Sheet, check_size, refusal
from cardsdb.diff.vocabulary import title_role

_SEPARATORS = ",;\t|"
_MAX_LINES = 100_000  # blank ones too: spreadsheets save many
_SAMPLE_LENGTH = 20_000


def read_delimited(text: str, file: str) -> list[Sheet]:
    rows: list[Row] = []
    for row in _rows(text, separator_of(text), file):
        if row.line > _MAX_LINES:
            raise refusal(file, "too_many_lines", limit=_MAX_LINES)
        if row.cells:
            check_size(file, row, len(rows))
            rows.append(row)
    return [Sheet(None, rows)]


def _rows(text: str, separator: str, file: str) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            source = lines[start : reader.line_num]
            if len(source) > 1:
                # A quote that is never closed would swallow the rows below it in silence.
                next(csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True))
            filled = {at: text for at, cell in enumerate(cells) if (text := cell.strip())}
            yield Row(start + 1, filled, len(cells))
            start = reader.line_num
    except csv.Error:
        raise refusal(file, "open_quote", start + 1) from None


def separator_of(text: str) -> str:
    """The one that uncovers the most titles. csv.Sniffer is misled by a title above the header."""
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])', sample, re.IGNORECASE):
        return declared[1]

    def evidence(separator: str) -> tuple[int, int]:
        records = csv.reader(sample.splitlines(), delimiter=separator)
        rows = [cells[:MAX_COLUMNS] for cells in islice(filter(any, records), HEADER_DEPTH)]
        titles = max((sum(bool(title_role(cell)) for cell in row) for row in rows), default=0)
        return titles, sum(len(row) > 1 for row in rows)

    return max(_SEPARATORS, key=evidence)
