"""`referee site`: the page as static files, with the engine inside."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.terminal import printable
from cardsdb.library import Library
from referee.web.collection import collection_of

WORDS = Catalogue("referee", "web")
_FOLDER = click.Path(readable=False, path_type=Path)


@command("site", WORDS)
@click.option("-o", "--output", type=_FOLDER, metavar="DIR", required=True)
@click.option("--runtime", type=_FOLDER, metavar="DIR")
@click.option("--sets", metavar="SET,...", multiple=True)
@cards_option
@lang_option
def site(
    output: Path, runtime: Path | None, sets: Sequence[str], library: Library, lang: str
) -> None:
    from referee.web.site.folder import write_site  # `referee --help` need not load the page

    if not write_site(output, collection_of(library, sets), runtime, lang):
        click.echo(WORDS.say(lang, "no-node"), err=True)
    click.echo(printable(WORDS.say(lang, "written", folder=str(output))))
