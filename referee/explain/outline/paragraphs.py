"""Steps as plain values that any view can lay out, and their writing. No text in them is markup."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cardsdb.base.language import capitalised

Tone = Literal["plain", "hit", "spared"]


class Row(NamedTuple):
    """What holds for one creature, or what comes of one option."""

    seat: str  # empty for an option that is nobody's, such as "No block"
    subject: str
    text: str
    rule: str = ""
    tone: Tone = "plain"

    @property
    def name(self) -> str:
        return f"{self.seat}, {self.subject}" if self.seat else self.subject

    @property
    def in_full(self) -> str:
        return self.name + self.link + self.text

    @property
    def link(self) -> str:
        """What an option would do starts with an arrow, which needs no colon before it."""
        return " " if self.text.startswith("→") else " — " if ": " in self.text else ": "


class Step(NamedTuple):
    """A paragraph. Those at the top are numbered from 1."""

    text: str
    rule: str = ""
    rows: tuple[Row, ...] = ()
    steps: "tuple[Step, ...]" = ()
    conditional: bool = False  # the text is "If …:", and `steps` happen only then


class Detail(NamedTuple):
    """How much to tell."""

    depth: int = 2  # conditions within conditions
    scenes: int = 8  # after the first open decision
    rows: int = 24  # in one table
    asides: bool = True  # what only explains: reach, bonuses, creatures that are passed over
    earlier: int = 40  # actions before the last, each in a sentence or two
    terse: bool = False  # an open question is only named
    steps: int | None = None
    everything: bool = False


class Paragraphs:
    """Those of one scene, while they are being written."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._open = False  # whether the last one can take another sentence

    def say(self, text: str, rule: str = "", *, quotes: bool = False) -> None:
        """Sentences that rest on one rule share a paragraph. A card's text stands alone."""
        last = self.steps[-1] if self._open and not quotes else None
        if last and last.rule in (rule, rule or "base.action"):
            self.steps[-1] = last._replace(text=f"{last.text} {capitalised(text)}".rstrip())
        else:
            self.steps.append(Step(text, rule))
        self._open = not quotes

    def list_rows(self, rows: Sequence[Row]) -> None:
        """They hang on the last sentence."""
        if rows:
            self.steps[-1] = self.steps[-1]._replace(rows=(*self.steps[-1].rows, *rows))
            self._open = False

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self._open = False

    def as_step(self) -> list[Step]:
        """One step, or none. A rule that goes without saying is cited only at its head."""
        if not self.steps:
            return []
        head, *rest = self.steps
        inner = (*head.steps, *map(_without_routine, rest))
        return [_without_routine(head)._replace(rule=head.rule, steps=inner)]


def _without_routine(step: Step) -> Step:
    def cited(rule: str) -> str:
        return "" if rule in ("base.effects", "base.defeat") else rule

    rows = tuple(row._replace(rule=cited(row.rule)) for row in step.rows)
    steps = tuple(map(_without_routine, step.steps))
    return step._replace(rule=cited(step.rule), rows=rows, steps=steps)


def with_capitals(steps: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(
        step._replace(text=capitalised(step.text), steps=with_capitals(step.steps))
        for step in steps
    )


def walk(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.steps)


def rules_in(steps: Sequence[Step]) -> list[str]:
    """The ids that they cite, each once."""
    ids = (one for step in walk(steps) for one in (step.rule, *(row.rule for row in step.rows)))
    return list(dict.fromkeys(filter(None, ids)))
