"""Rulings on a table file, or on a table that is described in words."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardsdb.base.problems import mistake_in
from cardsdb.base.terminal import MIN_WIDTH, rendered
from referee.api.errors import as_bad_input
from referee.api.inputs import Cards, Path, TableFile, file_of, library_of, table_of
from referee.engine.table import Table
from referee.explain.views.json_view import ruling_data
from referee.explain.views.markdown_view import story_markdown
from referee.explain.views.story import tell
from referee.explain.views.story_model import Story
from referee.explain.views.terminal_view import story_lines
from referee.notation.readings import WORDS
from referee.notation.saving import save_table
from referee.notation.statements import OPTIONS, Statement, flag
from referee.notation.writer import table_data
from referee.questions.gate import understood
from referee.questions.reply import Reply
from referee.ruling import judge
from referee.ruling.judge import rule_on
from referee.ruling.limits import GLANCE


class Ruling:
    """What happens at a table. `str` gives the text view."""

    def __init__(
        self, table: Table, lang: str, file: str | None = None, reply: Reply | None = None
    ) -> None:
        self._ruling, self._lang, self._file = rule_on(table, GLANCE), lang, file
        self._reply = reply

    @property
    def allowed(self) -> bool:
        """Whether the rules allow all the moves."""
        return self._ruling.illegal is None

    @property
    def answer(self) -> dict[str, Any] | None:
        """The `answer` of `to_json()`. There is none to a table file, or to formal moves."""
        return self._reply.data() if self._reply else None

    def table(self) -> dict[str, Any]:
        """The table and the moves that were ruled on, as the data of a table file."""
        return table_data(self._ruling.table)

    def to_json(self) -> dict[str, Any]:
        """What `--format json` prints, as data."""
        with as_bad_input(self._lang, self._file):
            data = ruling_data(self._in_full(), self._lang, self._file)
        return {**data, "answer": self.answer} if self._reply else data

    def to_markdown(self, *, everything: bool = False) -> str:
        story = self._story(everything)
        parts = (self._reply and self._reply.markdown(), story and story_markdown(story))
        return "\n".join(filter(None, parts))

    def to_text(self, *, width: int = 80, colour: bool = False, everything: bool = False) -> str:
        """`everything` is the commands' `--all`."""
        story, width = self._story(everything), max(width, MIN_WIDTH)
        lines = self._reply.lines(width) if self._reply else []
        if story:
            lines += [*[[]] * bool(lines), *story_lines(story, width)]
        return "\n".join(rendered(line, colour) for line in lines)

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Write the table and its moves as a table file."""
        with as_bad_input(self._lang):
            save_table(os.fspath(path), self._ruling.table, overwrite=overwrite)

    def _in_full(self) -> judge.Ruling:
        return self._ruling if self._ruling.complete else rule_on(self._ruling.table)

    def _story(self, everything: bool) -> Story | None:
        """Under a reply, it has no verdict of its own."""
        if self._reply and not self._reply.legend:
            return None
        with as_bad_input(self._lang, self._file):
            ruling = self._in_full() if everything else self._ruling
            story = tell(ruling, self._lang, everything=everything)
        if self._reply is None:
            return story
        seating = story.seating._replace(
            caption=f"{self._reply.legend} {story.seating.caption}".strip()
        )
        return story._replace(verdict="", caveat="", instead="", seating=seating)

    def __str__(self) -> str:
        return self.to_text()

    def __reduce__(self) -> tuple[type, tuple[Table, str, str | None, Reply | None]]:
        """A running game cannot be copied, so it is ruled on again."""
        return Ruling, (self._ruling.table, self._lang, self._file, self._reply)


def rule(
    table: TableFile,
    *,
    lang: str = "en",
    readings: Mapping[str, str] | None = None,
    cards: Cards = (),
) -> Ruling:
    """Rule on a table file, given as its data, as its text, or as a `Path`."""
    with as_bad_input(lang):
        library = library_of(cards)
    with as_bad_input(lang, file_of(table)):
        return Ruling(table_of(table, library, readings), lang, file_of(table))


def ask(
    *text: str,
    lang: str = "en",
    readings: Mapping[str, str] | None = None,
    cards: Cards = (),
    sets: str = "",
    **table: int | Sequence[str],
) -> Ruling:
    """As `referee ask`. Its options that describe the table are keywords: `east="Gorillion"`."""
    with as_bad_input(lang):
        library, statements = library_of(cards), list(_statements(table))
        stated, reply = understood(text, statements, library, lang, readings or {}, sets)
        return Ruling(stated, lang, reply=reply)


def _statements(options: Mapping[str, int | Sequence[str]]) -> Iterator[Statement]:
    if unknown := options.keys() - OPTIONS.keys():
        raise mistake_in(WORDS, "option", text=min(unknown), options=list(OPTIONS))
    for key in OPTIONS:
        given = options.get(key, ())
        for value in [given] if isinstance(given, str | int) else given:
            yield Statement(key, str(value), flag(key))
