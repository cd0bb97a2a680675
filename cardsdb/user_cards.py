"""A user's own cards, beside the built-in ones."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cardsdb.base.problems import BadInputError
from cardsdb.check.files import check_paths
from cardsdb.check.findings import HARMLESS_TO_RULINGS, Finding
from cardsdb.library import Library, library_with


def load_library(paths: Sequence[str | Path]) -> Library:
    """Check the files and add their sets."""
    report = check_paths(paths)
    if findings := [found for found in report.findings if found.code not in HARMLESS_TO_RULINGS]:
        raise BadInputError(*map(Finding.problem, findings))
    return library_with(report.sets)
