"""`referee table`: the interactive referee."""

from __future__ import annotations

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.library import Library
from referee.cli.sets import chosen_boxes, sets_option
from referee.notation.reader import read_table, table_from_data
from referee.session.dialogue import Dialogue
from referee.session.sitting import sitting_at
from referee.session.terminal import line_source

WORDS = Catalogue("referee", "session")


@command("table", WORDS)
@click.argument("file", required=False, type=click.Path(readable=False))
@sets_option
@cards_option
@lang_option
def table(file: str | None, sets: str, library: Library, lang: str) -> None:
    start = table_from_data({}, library) if file is None else read_table(file, library)
    sitting, refused = sitting_at(start, described=file is not None)
    dialogue = Dialogue(sitting, library, lang, file, chosen_boxes(sets, library))
    dialogue.run(line_source(dialogue), refused)
