"""A word with its grammar. Cards have these, so nothing here loads a file."""

from collections.abc import Mapping
from typing import NamedTuple


class Noun(NamedTuple):
    """A name or phrase. A case missing from `forms` looks like the nominative."""

    nom: str
    forms: Mapping[str, str] = {}
    gender: str = "m"

    def in_case(self, case: str) -> str:
        return self.forms.get(case, self.nom)
