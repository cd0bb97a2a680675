"""Findings for a person, for a program, and for GitHub's annotations."""

from collections.abc import Iterator
from typing import Any

from cardsdb.base.terminal import Line, Span, cell_width, printable, wrap
from cardsdb.check.findings import WORDS, Finding


def as_lines(finding: Finding, lang: str) -> Iterator[Line]:
    """The first line is never wrapped, so that editors and grep can use it."""
    parts = (finding.file, finding.line, finding.column)
    place = ":".join(str(part) for part in parts if part is not None)
    yield [
        Span(place, "bold"),
        Span(": "),
        Span(finding.code, "bold red"),
        Span(": "),
        Span(_sentence(finding, lang)),
    ]
    number = str(finding.line or "")
    if finding.source is not None:
        indent = cell_width(printable(finding.source[: finding.source_column - 1]))
        yield [Span(f"  {number} | ", "blue"), Span(finding.source)]
        yield [Span(f"  {' ' * len(number)} | ", "blue"), Span(" " * indent + "^", "bold red")]
    label = Span(WORDS.say(lang, "label.fix") + " ", "bold green")
    yield from wrap([label, Span(finding.remedy.text(lang))], indent=2, hang=2)


def as_json(finding: Finding, lang: str) -> dict[str, Any]:
    return {
        "file": finding.file,
        "line": finding.line,
        "column": finding.column,
        "code": finding.code,
        "card": finding.card,
        "text": finding.message.text(lang),
        "remedy": finding.remedy.text(lang),
        "source": finding.source,
    }


def as_annotation(finding: Finding, lang: str) -> str:
    fields = {
        "file": finding.file,
        "line": finding.line,
        "col": finding.column,
        "title": finding.code,
    }
    properties = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in fields.items()
        if value is not None
    )
    texts = (_sentence(finding, lang), finding.remedy.text(lang))
    return f"::error {properties}::{'%0A'.join(map(_escaped, texts))}"


def _sentence(finding: Finding, lang: str) -> str:
    text = finding.message.text(lang)
    return f"{finding.card}: {text}" if finding.card else text


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")
