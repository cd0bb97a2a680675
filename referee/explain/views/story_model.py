"""A ruling in words, as plain values that any view can lay out. No text in it is markup."""

from typing import NamedTuple

from referee.explain.outline.paragraphs import Step


class Seat(NamedTuple):
    id: str
    name: str
    status: str  # "to act", "out", Mindbugs left; may be empty
    creatures: tuple[str, ...]


class Seating(NamedTuple):
    caption: str
    seats: tuple[Seat, ...]  # clockwise from north
    life: tuple[str, ...]  # one for each team


class Ending(NamedTuple):
    title: str
    choices: str  # the moves that lead to it; empty if nothing was open
    table: tuple[str, ...]


class Reading(NamedTuple):
    label: str  # "Applied", or the option that switches to it
    text: str
    result: str


class OpenQuestion(NamedTuple):
    text: str
    readings: tuple[Reading, ...]  # the applied one first
    brief: str  # in place of the two, where there is no room


class Story(NamedTuple):
    allowed: bool
    verdict: str
    caveat: str  # that the verdict hangs on an open question
    instead: str  # after a refusal, what could be done
    seating: Seating
    steps: tuple[Step, ...]
    more: str  # what was left out, and how to see it
    endings: tuple[Ending, ...]
    questions: tuple[OpenQuestion, ...]
    assumptions: str
    sources: tuple[str, ...]  # a short line each

    @property
    def headline(self) -> str:
        return f"{self.verdict} {self.caveat}".rstrip()
