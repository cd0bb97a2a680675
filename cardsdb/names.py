"""Names compared as people type them."""

from __future__ import annotations

import re
import unicodedata

_NOT_A_LETTER = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    """The same for any case, punctuation, spacing or marks over letters."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name)
    return _NOT_A_LETTER.sub("", name.casefold())


def name_words(name: str) -> list[str]:
    """The key of each word. An apostrophe does not end a word."""
    parts = re.split(r"[\s\-‐–—.,/_]+", name)
    return [key for key in map(name_key, parts) if key]
