"""Styled text as plain values, wrapped and printed. Nothing in it is ever read as markup.

A ruling has no time to import rich (docs/performance.md), so paragraphs are wrapped here.
"""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TextIO

from cardsdb.base.process import is_terminal

PIPED_WIDTH = 80
MIN_WIDTH = 20
MAX_WIDTH = 100
_COLOURS = ("red", "green", "yellow", "blue", "cyan")


class Span(NamedTuple):
    text: str
    style: str = ""  # any of "bold", "dim" and a colour, such as "bold red"


Line = list[Span]


def printable(text: str) -> str:
    """One line that cannot steer a terminal: breaks become spaces, other controls a mark."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    if character in "\t\n\r\u2028\u2029":
        return " "
    if character == "\u200d":  # it only joins the parts of an emoji
        return character
    return "\ufffd" if unicodedata.category(character) in ("Cc", "Cf", "Cs") else character


def plain(line: Sequence[Span] | str) -> str:
    return printable(line if isinstance(line, str) else "".join(span.text for span in line))


def cell_width(line: Sequence[Span] | str) -> int:
    """How many columns a terminal gives this text."""
    text = plain(line)
    if text.isascii():
        return len(text)
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(one) in "WF" else 1 for one in spacing)


def terminal_width() -> int:
    columns = os.environ.get("COLUMNS", "")
    width = int(columns) if columns.isdecimal() and len(columns) < 6 else 0
    if not width and is_terminal(sys.stdout):
        width = os.get_terminal_size(sys.stdout.fileno()).columns
    return max(MIN_WIDTH, min(width or PIPED_WIDTH, MAX_WIDTH))


def wrap(
    line: Sequence[Span] | str, width: int | None = None, *, indent: int = 0, hang: int = 0
) -> list[Line]:
    """Break at spaces. Every line is indented by `indent`, and all but the first by `hang` more.

    A word that is wider than a whole line is broken between its letters.
    """
    spans, text = [Span(line)] if isinstance(line, str) else line, plain(line)
    width = width or terminal_width()
    if indent + cell_width(text) <= width:
        return [_part(spans, 0, len(text.rstrip(" ")), indent)]
    margin = indent + min(hang, (width - indent) // 2)
    lines, start, end, used = [], 0, 0, indent
    cells = len if text.isascii() else cell_width
    for word in re.finditer("[^ ]+", text):
        place = word.start()
        for piece in [word[0]] if cells(word[0]) <= width - margin else word[0]:
            used += place - end + cells(piece)
            if end and used > width:
                lines.append(_part(spans, start, end, indent))
                indent, start, used = margin, place, margin + cells(piece)
            end = place = place + len(piece)
    return [*lines, _part(spans, start, end, indent)]


def _part(spans: Sequence[Span], start: int, end: int, indent: int) -> Line:
    part = [Span(" " * indent)] if indent else []
    for text, style in spans:
        if kept := text[start:end]:
            part.append(Span(kept, style))
        start, end = max(start - len(text), 0), max(end - len(text), 0)
    return part


def uses_colour(stream: TextIO) -> bool:
    unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(stream) and not unwanted


def show(lines: Iterable[Sequence[Span]], stream: TextIO | None = None) -> None:
    """Print lines as they are: wrap them first."""
    stream = stream or sys.stdout
    coloured = uses_colour(stream)
    texts = (rendered(line, coloured) for line in lines)
    if coloured and sys.platform == "win32":  # rich can colour a console that takes no escapes
        from rich.console import Console
        from rich.text import Text

        Console(file=stream).print(*map(Text.from_ansi, texts), sep="\n", soft_wrap=True)
    else:
        stream.writelines(text + "\n" for text in texts)
    stream.flush()


def rendered(line: Sequence[Span], coloured: bool) -> str:
    return ("".join(map(_styled, line)) if coloured else plain(line)).rstrip(" ")


def _styled(span: Span) -> str:
    import click  # the site has the rest of this module without it

    text, words = printable(span.text), span.style.split()
    colour = next((word for word in words if word in _COLOURS), None)
    bold, dim = "bold" in words or None, "dim" in words or None
    return click.style(text, fg=colour, bold=bold, dim=dim) if words and text else text
