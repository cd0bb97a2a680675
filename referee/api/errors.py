"""What the Python interface raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError, Problem
from referee.notation.readings import WORDS
from referee.questions.reply import Suggestion


class BadInput(BadInputError, ValueError):
    """Input that cannot be used. Its text has a `file:line:column: cause` line for each fault."""

    lang = "en"

    @property
    def suggestions(self) -> list[str]:
        """After a question that was not understood, up to three that would be."""
        return [one.question for one in self.problems if isinstance(one, Suggestion)]

    def __str__(self) -> str:
        return "\n".join(problem.text(self.lang) for problem in self.problems)


class IllegalMove(ValueError):
    """The rules forbid a move. `rule` is the id of the one that does."""

    def __init__(self, rule: str, text: str) -> None:
        super().__init__(rule, text)
        self.rule = rule
        self.text = text

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"


@contextmanager
def as_bad_input(lang: str, file: str | None = None) -> Iterator[None]:
    """Guards each entry of the interface."""
    if lang not in LANGUAGES:
        raise BadInput(Problem(WORDS.message("language", text=lang, languages=LANGUAGES)))
    try:
        yield
    except BadInputError as error:
        placed = (one._replace(file=one.file or file) for one in error.problems)
        bad_input = BadInput(*placed)
        bad_input.lang = lang
        raise bad_input from None
