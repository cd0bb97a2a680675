"""A corrected copy of a list. plan.py chooses the new cells, and each format's writer puts them in.

The copy is then read and compared like any list, so what is reported of it is what it holds.
"""

from __future__ import annotations

from typing import NamedTuple

from cardsdb.base.files import encoding_of
from cardsdb.base.problems import BadInputError
from cardsdb.diff.columns import Overrides
from cardsdb.diff.compare import Comparison, Finding, compare
from cardsdb.diff.fix.delimited import edit_delimited
from cardsdb.diff.fix.nested import edit_nested
from cardsdb.diff.fix.plan import Edit, plan_edits
from cardsdb.diff.fix.workbook import edit_workbook
from cardsdb.diff.formats import format_of
from cardsdb.diff.read import read_list
from cardsdb.diff.sheet import refusal
from cardsdb.library import Library


class Correction(NamedTuple):
    content: bytes
    changed: list[Finding]
    after: Comparison  # its findings are left to a person


def correct(
    content: bytes, before: Comparison, file: str, library: Library, overrides: Overrides
) -> Correction:
    plans = [(finding, edits) for finding, edits in plan_edits(before) if edits]
    copy = _edited(content, [edit for _, edits in plans for edit in edits], file, library)
    try:
        after = compare(read_list(copy, file, library, overrides), library)
    except BadInputError:
        raise refusal(file, "cannot_fix") from None
    if _cards(after) != _cards(before):
        raise refusal(file, "cannot_fix")
    left = {(*finding[:3], finding.sheet) for finding in after.findings}
    changed = [finding for finding, _ in plans if (*finding[:3], finding.sheet) not in left]
    return Correction(copy, changed, after)


def _cards(comparison: Comparison) -> list[object]:
    return [entry.match.card for listing in comparison.listings for entry in listing.entries]


def _edited(content: bytes, edits: list[Edit], file: str, library: Library) -> bytes:
    form = format_of(content, file, library)
    if form in ("markdown", "script"):
        raise refusal(file, "not_fixable")
    if not edits:
        return content
    if form == "workbook":
        return edit_workbook(content, edits)
    # Not `decode`: the copy keeps its line ends, and its byte order mark as a character.
    encoding = encoding_of(content, file)
    text = content.decode(encoding)
    body = text.lstrip("\ufeff")
    splices = edit_delimited(body, edits) if form == "delimited" else edit_nested(body, edits, file)
    pieces, done = [text[: len(text) - len(body)]], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [body[done:start], new]
        done = end
    return "".join([*pieces, body[done:]]).encode(encoding, "replace")
