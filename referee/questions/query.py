"""A question, once its words are out of the way."""

from __future__ import annotations

from typing import Literal, NamedTuple

from referee.questions.looks import Look, Stock, Within

Mode = Literal[
    "can",  # in some way that the game may go
    "will",  # in the way that it goes; where there are several, it depends
    "must",  # in every way
    "does",  # as `can`, but asked of what a card does: "does Kangasaurus Rex defeat…"
]


class Query(NamedTuple):
    """The look, and the words to say it in: `subject`, then `deed` with its `parts`.

    `deed` and each part's first item are keys of locale/*/asking.yaml.
    """

    look: Look
    mode: Mode
    subject: object
    deed: str
    parts: tuple[tuple[str, object], ...] = ()
    unit: str = ""  # what a number counts; or `who`, `whom` or `where`
    topics: tuple[str, ...] = ()  # concepts that it is about, whatever the words were
    is_opposite: bool = False  # it asks whether the deed is stopped

    @property
    def is_of_life(self) -> bool:
        """Whether it asks what a team's life stands at."""
        look = self.look.look if isinstance(self.look, Within) else self.look
        return isinstance(look, Stock) and look.what == "life"


class UnclearError(Exception):
    """The words do not add up to a table and a query."""
