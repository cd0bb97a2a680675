"""What is wrong with a user's input, and where."""

from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue, Message


class Problem(NamedTuple):
    message: Message
    file: str | None = None
    line: int | None = None
    column: int | None = None


class BadInputError(Exception):
    """Input that cannot be used. Commands show every problem and exit with status 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


def mistake_in(catalogue: Catalogue, key: str, /, **values: object) -> BadInputError:
    """An error without a place yet: whoever reads the file adds that."""
    return BadInputError(Problem(catalogue.message(key, **values)))
