"""`cardsdb diff`."""

from __future__ import annotations

import json
import os
import re
import sys
from itertools import chain
from pathlib import Path

import click

from cardsdb.base.command_language import current_language
from cardsdb.base.commands import EXIT_BAD_INPUT, cards_option, command, format_option, lang_option
from cardsdb.base.files import STDIN, check_writable, read_bytes, write_bytes, write_text
from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import show, wrap
from cardsdb.diff import report
from cardsdb.diff.columns import FIELDS
from cardsdb.diff.compare import compare
from cardsdb.diff.fix import correct
from cardsdb.diff.formats import SUFFIXES, format_of
from cardsdb.diff.names_file import names_yaml, own_names
from cardsdb.diff.read import read_list
from cardsdb.diff.sheet import WORDS, refusal
from cardsdb.diff.vocabulary import keyword_named, kind_named
from cardsdb.library import Library

EXIT_DIFFERENT = 1


def _overrides(_ctx: click.Context, _option: click.Parameter, pairs: list[str]) -> dict[str, str]:
    overrides = {}
    for pair in pairs:
        typed, equals, title = pair.partition("=")
        typed = typed.strip().casefold()
        field = typed if typed in FIELDS else keyword_named(typed) or kind_named(typed)
        if not field or not equals or field in overrides:
            fields = ", ".join(FIELDS)
            raise click.BadParameter(
                WORDS.say(current_language(), "bad_map", pair=pair, fields=fields)
            )
        overrides[field] = title.strip()
    return overrides


@command("diff", WORDS)
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@click.option("--map", "overrides", metavar="FIELD=COLUMN", multiple=True, callback=_overrides)
@click.option("--fix", is_flag=True)
@click.option("--write-names", "language", metavar="LANG")
@click.option("-o", "--output", type=click.Path(readable=False), metavar="FILE")
@click.option("--force", is_flag=True)
@format_option("text", "json")
@cards_option
@lang_option
def diff(
    file: str,
    overrides: dict[str, str],
    fix: bool,
    language: str | None,
    output: str | None,
    force: bool,
    output_format: str,
    library: Library,
    lang: str,
) -> None:
    if fix + (language is not None) != bool(output) or output == STDIN:
        raise click.UsageError(WORDS.say(lang, "needs_output"))
    if language is not None and not re.fullmatch(r"(?!en$)[a-z]{2,3}", language):
        raise click.UsageError(WORDS.say(lang, "bad_language"))
    try:
        _check_is_another_file(output or "", file)
        if output:
            check_writable(output, overwrite=force)
        content = read_bytes(file)
        comparison = compare(read_list(content, file, library, overrides), library)
        answer = report.comparison_json(comparison, file, lang)
        lines = report.comparison_lines(comparison, lang)
        if output and language:
            names = own_names(comparison, language, library)
            if not any(names):
                raise refusal(file, "names.none")
            write_text(output, names_yaml(names, language, lang), overwrite=force)
            counts = {"count": len(names.sure), "doubtful": len(names.doubtful)}
            key = "names.doubtful" if names.doubtful else "names.written"
            answer["notes"].append(WORDS.say(lang, key, file=output, **counts))
            lines = chain(lines, wrap(answer["notes"][-1]))
        elif output:
            correction = correct(content, comparison, file, library, overrides)
            form = format_of(content, file, library)
            if SUFFIXES.get(Path(output).suffix.lower(), form) != form:
                raise refusal(output, "other_format")
            write_bytes(output, correction.content, overwrite=force)
            answer["fix"] = report.correction_json(correction, output, lang)
            lines = report.correction_lines(correction, output, lang)
    except BadInputError as error:
        if output_format != "json":
            raise
        click.echo(json.dumps(report.refusal_json(error, file, lang), indent=2))
        sys.exit(EXIT_BAD_INPUT)
    if output_format == "json":
        click.echo(json.dumps(answer, indent=2))
    else:
        show(lines)
    if comparison.findings:
        sys.exit(EXIT_DIFFERENT)


def _check_is_another_file(output: str, file: str) -> None:
    if os.path.isfile(output) and os.path.isfile(file) and os.path.samefile(output, file):
        raise refusal(output, "same_file")
