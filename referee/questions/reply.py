"""The answer to a question, as it heads a ruling in every view."""

from typing import Any, NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.markdown import markdown_text
from cardsdb.base.problems import Problem
from cardsdb.base.terminal import Line, Span, wrap

WORDS = Catalogue("referee", "asking")


class Reply(NamedTuple):
    lang: str
    question: str  # as it was understood
    exact: bool
    value: bool | int | None
    short: str
    reason: str
    rules: tuple[str, ...]
    cards: tuple[str, ...]
    skipped: tuple[str, ...] = ()  # the words that were not understood
    legend: str = ""  # it leads to the steps; a card's text, or a rule's, has none

    def data(self) -> dict[str, Any]:
        texts = ("" if self.exact else self.apology(), self.short, self.reason)
        return {
            "question": self.question,
            "match": "exact" if self.exact else "closest",
            "value": self.value,
            "text": " ".join(filter(None, texts)),
            "rules": list(self.rules),
            "cards": list(self.cards),
        }

    def lines(self, width: int) -> list[Line]:
        first, *rest = self._paragraphs()
        spans = [Span(first, "bold" if self.exact else "yellow"), *map(Span, rest)]
        return [line for span in spans for line in wrap([span], width)]

    def markdown(self) -> str:
        first, *rest = map(markdown_text, self._paragraphs())
        return "\n\n".join([f"**{first}**", *rest]) + "\n"

    def _paragraphs(self) -> list[str]:
        """An answer to some other question than the one asked says so before anything else."""
        cited = WORDS.say(self.lang, "rules", ids=", ".join(self.rules)) if self.rules else ""
        grounds = f"{self.reason} {cited}".strip()
        understood = WORDS.say(self.lang, "understood", question=self.question)
        head = [self.short, understood] if self.exact else [self.apology(), self.short]
        return [*head, grounds] if grounds else head

    def apology(self) -> str:
        words = [WORDS.say(self.lang, "title", title=word) for word in self.skipped]
        key = "closest.words" if words else "closest"
        return WORDS.say(self.lang, key, question=self.question, words=words)


class NoRule(Problem):
    """A question that was not understood, or that no rule answers."""


class Suggestion(Problem):
    """Among the problems of a text that was not understood: a question that would be."""

    @classmethod
    def of(cls, question: str) -> "Suggestion":
        return cls(WORDS.message("try", question=question))

    @property
    def question(self) -> str:
        return str(self.message.values["question"])
