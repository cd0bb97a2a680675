"""A user's own cards and names, beside the built-in ones."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError, mistake_in
from cardsdb.check.findings import HARMLESS_TO_RULINGS, WORDS, Finding
from cardsdb.library import Library, library_with, name_languages


def load_library(paths: Sequence[str | Path], names: Sequence[str] = ()) -> Library:
    """Check the files and add them. Each of `names` is a names file, or a language to show.

    A file in a language that we do not speak chooses it too: its names would never show otherwise.
    """
    languages = name_languages()
    chosen = [one.lower() for one in names if one.lower() in languages]
    files = [one for one in names if one.lower() not in languages]
    for file in files:
        if re.fullmatch("[A-Za-z]{2}", file) and not os.path.exists(file):
            raise mistake_in(WORDS, "no-names", language=file, known=languages)
    if not paths and not files:
        return library_with((), (), [None, *chosen][-1])
    from cardsdb.check.files import check_paths  # jsonschema is slow to import

    report = check_paths(paths, files)
    if findings := [found for found in report.findings if found.code not in HARMLESS_TO_RULINGS]:
        raise BadInputError(*map(Finding.problem, findings))
    unspoken = [one["language"] for one in report.overlays if one["language"] not in LANGUAGES]
    return library_with(report.sets, report.overlays, [None, *unspoken, *chosen][-1])
