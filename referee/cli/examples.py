"""`referee examples`: the table files that ship with the product."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import command, lang_option
from cardsdb.base.files import write_text
from cardsdb.base.problems import BadInputError, Problem, mistake_in
from cardsdb.base.suggestions import LONGEST_QUOTE, LOOSELY, closest
from cardsdb.base.terminal import Line, Span, show, wrap
from cardsdb.library import builtin_library
from cardsdb.names import name_key

WORDS = Catalogue("referee", "examples")


@command("examples", WORDS)
@click.argument("name", nargs=-1, metavar="[NAME]")
@click.option("--copy", "folder", type=click.Path(readable=False, path_type=Path), metavar="FOLDER")
@lang_option
def examples(name: tuple[str, ...], folder: Path | None, lang: str) -> None:
    files = {path.stem: path for path in sorted(bundled_folder("examples").glob("*.yaml"))}
    chosen = [_find(" ".join(name), files)] if name else list(files.values())
    if folder is not None:
        _copy(chosen, folder, lang)
    elif name:
        click.echo(chosen[0].read_text("utf-8"), nl=False)
    else:
        show(_listing(list(files), lang))


def _listing(names: list[str], lang: str) -> Iterator[Line]:
    for name in names:
        yield [Span(name, "bold cyan")]
        yield from wrap(WORDS.say(lang, f"point.{name}"), indent=2)
    yield []
    yield from wrap(WORDS.say(lang, "hint"))
    yield [Span(f"  referee examples {names[0]} | referee resolve -")]


def _find(typed: str, files: Mapping[str, Path]) -> Path:
    """By the file's name or a part of it, or by any name of the card that it is called after."""
    name = typed.removesuffix(".yaml").removeprefix("examples/")
    card = builtin_library().get(name)
    key = name_key(card.name if card else name)
    fitting = [stem for stem in files if key and key in name_key(stem)]
    if len(fitting) == 1:
        return files[fitting[0]]
    typed = typed[:LONGEST_QUOTE]
    if not fitting and (meant := closest(typed.lower(), files, LOOSELY)):
        fitting = [meant]
    raise mistake_in(WORDS, "which" if fitting else "none", name=typed, close=fitting)


def _copy(sources: list[Path], folder: Path, lang: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        kept = [source.name for source in sources if os.path.lexists(folder / source.name)]
    except OSError:
        raise BadInputError(Problem(WORDS.message("bad-folder"), str(folder))) from None
    for source in sources:
        if source.name not in kept:
            write_text(folder / source.name, source.read_text("utf-8"), overwrite=False)
    show(wrap(WORDS.say(lang, "copied", n=len(sources) - len(kept), folder=str(folder))))
    if kept:
        show(wrap(WORDS.say(lang, "kept", names=kept)))
