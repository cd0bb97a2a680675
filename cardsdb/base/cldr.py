"""Adds Babel's plurals and lists to a grammar file as it is parsed, so no command imports Babel."""

from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def derive(hints: dict[str, Any], path: Path) -> dict[str, Any]:
    try:
        locale = Locale.parse(hints.pop("cldr", path.parent.name))
    except UnknownLocaleError as error:
        raise ValueError(f"{path}: `cldr` must name a locale that Babel knows") from error
    categories = [locale.plural_form(number) for number in range(200)]
    used = [category for category in _CATEGORIES if category in categories]
    lists = {"and": locale.list_patterns["standard"], "or": locale.list_patterns["or"]}
    return hints | {
        "plurals": [used.index(category) for category in categories],
        "lists": {conjunction: dict(patterns) for conjunction, patterns in lists.items()},
    }
