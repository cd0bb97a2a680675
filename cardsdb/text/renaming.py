"""Prose that was written with our card names, for a reader who has chosen others."""

import re
from functools import lru_cache

from cardsdb.library import Library, builtin_library


def with_chosen_names(text: str, lang: str, library: Library) -> str:
    forms = _replacements(library, lang)
    if not forms:
        return text
    # The longest first, so that Cursed Gorillion is not taken for a Gorillion.
    present = sorted((form for form in forms if form in text), key=len, reverse=True)
    names = rf"(?<!\w)(?:{'|'.join(map(re.escape, present))})(?!\w)"
    return re.sub(names, lambda found: forms[found[0]], text) if present else text


@lru_cache(maxsize=4)
def _replacements(library: Library, lang: str) -> dict[str, str]:
    """From each case of each of our names to the same case of the chosen one, if any differs."""
    forms: dict[str, str] = {}
    for ours in builtin_library():
        old, new = ours.noun(lang), (library.get(ours.name) or ours).noun(lang)
        for case in ("nom", *old.forms):
            forms.setdefault(old.in_case(case), new.in_case(case))
    return forms if any(old != new for old, new in forms.items()) else {}
