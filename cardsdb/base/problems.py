"""What is wrong with a user's input, and where."""

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.terminal import printable


class Problem(NamedTuple):
    message: Message
    file: str | None = None
    line: int | None = None
    column: int | None = None

    def text(self, lang: str) -> str:
        """`file:line:column: cause`, with as much of the place as is known."""
        place = ":".join(str(part) for part in self[1:] if part is not None)
        cause = self.message.text(lang)
        return printable(f"{place}: {cause}" if place else cause)


class BadInputError(Exception):
    """Input that cannot be used. Commands show every problem and exit with status 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def mistake_in(catalogue: Catalogue, key: str, /, **values: object) -> BadInputError:
    """An error without a place yet: whoever reads the file adds that."""
    return BadInputError(Problem(catalogue.message(key, **values)))
