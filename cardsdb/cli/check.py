"""`cardsdb check` and `cardsdb explain`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from cardsdb.base.bundled import ROOT
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import EXIT_BAD_INPUT, command, format_option, lang_option
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.suggestions import closest
from cardsdb.base.terminal import Line, Span, show, wrap
from cardsdb.check.findings import CODES, UNREADABLE, shortened
from cardsdb.check.views import as_annotation, as_json, as_lines
from cardsdb.library import NAMES, SETS

if TYPE_CHECKING:
    from cardsdb.check.files import Report

WORDS = Catalogue("cardsdb", "check")


@command("check", WORDS)
@click.argument("paths", nargs=-1, metavar="[PATH]...", type=click.Path(readable=False))
@format_option("text", "json", "github")
@lang_option
def check(paths: Sequence[str], output_format: str, lang: str) -> None:
    from cardsdb.check.files import check_paths  # jsonschema is slow to import

    report = check_paths(paths or [ROOT / SETS, ROOT / NAMES])
    if output_format == "json":
        findings = [as_json(finding, lang) for finding in report.findings]
        click.echo(json.dumps(findings, ensure_ascii=False, indent=2))
    elif output_format == "github":
        show([Span(as_annotation(finding, lang))] for finding in report.findings)
    else:
        show(_report_lines(report, lang))
    codes = {finding.code for finding in report.findings}
    sys.exit(EXIT_BAD_INPUT if UNREADABLE in codes else int(bool(codes)))


def _report_lines(report: Report, lang: str) -> Iterator[Line]:
    for finding in report.findings:
        yield from as_lines(finding, lang)
        yield []
    if report.findings:
        first = report.findings[0].code
        yield from wrap(WORDS.say(lang, "found", findings=len(report.findings), code=first))
        return
    for key, files in (("cards", report.sets), ("names", report.overlays)):
        if files:
            count = sum(len(data[key]) for data in files)
            yield from wrap(WORDS.say(lang, f"clean.{key}", n=count, files=len(files)))


@command("explain", WORDS)
@click.argument("code", required=False)
@lang_option
def explain(code: str | None, lang: str) -> None:
    show(_all_codes(lang) if code is None else _one_code(_known(code), lang))


def _known(typed: str) -> str:
    code = typed.strip(" :").lower().replace("_", "-")
    if code in CODES:
        return code
    if meant := closest(code, CODES):
        raise BadInputError(Problem(WORDS.message("no-code.close", code=typed, meant=meant)))
    raise BadInputError(Problem(WORDS.message("no-code", code=shortened(typed))))


def _all_codes(lang: str) -> Iterator[Line]:
    width = max(map(len, CODES)) + 2
    for code in CODES:
        summary = WORDS.entries(lang)[code].split("\n\n")[0]
        yield from wrap([Span(code, "bold"), Span(" " * (width - len(code)) + summary)], hang=width)


def _one_code(code: str, lang: str) -> Iterator[Line]:
    """An entry is taken as it stands: a summary, then paragraphs; indented ones are examples."""
    summary, *paragraphs = WORDS.entries(lang)[code].rstrip().split("\n\n")
    yield from wrap([Span(code, "bold"), Span(f": {summary}")])
    for paragraph in paragraphs:
        yield []
        if paragraph.startswith(" "):
            yield from ([Span(line)] for line in paragraph.split("\n"))
        else:
            yield from wrap(paragraph)
