"""A story laid out for a terminal. Colour only repeats what the words say."""

from collections.abc import Iterator, Sequence

from cardsdb.base.terminal import Line, Span, cell_width, wrap
from referee.engine.table import Table
from referee.explain.outline.paragraphs import Row, Step
from referee.explain.views.seat_drawing import drawing
from referee.explain.views.story_model import Ending, OpenQuestion, Story
from referee.explain.views.table_words import seating

_MARGIN_FROM = 64  # narrower than this, a rule follows its sentence
_LEAST_TEXT = 32  # columns that a row's text needs to stand beside its subject
_MOST_SINGLE = 5  # rows in a table, before those that say the same are merged
_RULE_STYLE = "cyan"
_TONES = {"plain": "", "hit": "red", "spared": "green"}


def story_lines(story: Story, width: int) -> list[Line]:
    blocks = [
        _verdict(story, width) if story.headline else [],
        drawing(story.seating, width),
        _steps(story.steps, width),
        *(list(_ending(ending, width)) for ending in story.endings),
        *(list(_question(question, width)) for question in story.questions),
        _small_print(story, width),
    ]
    return [line for block in blocks if block for line in (*block, [])][:-1]


def seat_lines(table: Table, lang: str, *, width: int) -> list[Line]:
    return drawing(seating(table, lang), width)


def _steps(steps: Sequence[Step], width: int) -> list[Line]:
    indent = len(f"{len(steps)}. ")
    numbered = ((step, f"{number}. ".rjust(indent)) for number, step in enumerate(steps, 1))
    return [line for step, number in numbered for line in _step(step, indent, width, number)]


def _verdict(story: Story, width: int) -> list[Line]:
    lines = wrap([Span(story.headline, "bold" if story.allowed else "bold red")], width)
    return lines + (wrap(story.instead, width) if story.instead else [])


def _step(step: Step, indent: int, width: int, number: str = "") -> Iterator[Line]:
    text = [Span(step.text, "yellow" if step.conditional else "")]
    yield from _ruled(Span(number, "bold"), text, step.rule, width, indent)
    deeper = min(indent + 2, width // 3)
    yield from _rows(step.rows, step.rule, deeper, width)
    for inner in step.steps:
        yield from _step(inner, deeper if step.conditional else indent, width)


def _rows(rows: Sequence[Row], above: str, indent: int, width: int) -> Iterator[Line]:
    """In three columns if there is room; else the subject, then the seat too, joins the text."""
    seats = max((cell_width(row.seat) for row in rows), default=0) + 2
    heads = (cell_width(row.subject) + (seats if row.seat else 0) for row in rows)
    column = indent + max(heads, default=0) + 2
    if len(rows) > _MOST_SINGLE and len(merged := _merged(rows)) < len(rows):
        rows, column = merged, width
    seat, cited = None, {above}
    for row in rows:
        text = Span(row.text, _TONES[row.tone])
        head = _padded("" if row.seat == seat else row.seat, seats) if row.seat else ""
        if width - column >= _LEAST_TEXT:
            head, start, spans = head + row.subject, column, [text]
        elif width - indent - seats >= _LEAST_TEXT:
            start, spans = indent + cell_width(head), [Span(row.subject + row.link), text]
        else:
            head, start, spans = "", indent, [Span(row.name + row.link), text]
        rule = "" if row.rule in cited else row.rule
        yield from _ruled(Span(" " * indent + head), spans, rule, width, start, 2)
        seat = row.seat
        cited.add(row.rule)


def _merged(rows: Sequence[Row]) -> list[Row]:
    """One row for a seat's creatures that fare alike."""
    subjects: dict[Row, list[str]] = {}
    for row in rows:
        subjects.setdefault(row._replace(subject=""), []).append(row.subject)
    return [row._replace(subject=", ".join(names)) for row, names in subjects.items()]


def _ruled(head: Span, text: Line, rule: str, width: int, indent: int, hang: int = 0) -> list[Line]:
    """The head stands in the indentation, and the rule at the right margin if there is room."""
    if rule and width < _MARGIN_FROM:
        text, rule = [*text, Span(" "), Span(f"[{rule}]", _RULE_STYLE)], ""
    lines = wrap(text, width, indent=indent, hang=hang)
    lines[0][0] = Span(_padded(head.text, indent), head.style)
    if rule:
        if cell_width(lines[-1]) + 2 + len(rule) > width:
            lines.append([])
        lines[-1].append(Span(rule.rjust(width - cell_width(lines[-1])), _RULE_STYLE))
    return lines


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_width(text))


def _ending(ending: Ending, width: int) -> Iterator[Line]:
    title = [Span(ending.title, "bold"), Span(f" {ending.choices}".rstrip())]
    yield from wrap(title, width, hang=4)
    for line in ending.table:
        yield from wrap(line, width, indent=2, hang=2)


def _question(question: OpenQuestion, width: int) -> Iterator[Line]:
    yield from wrap([Span(question.text, "yellow")], width)
    for reading in question.readings:
        line = [Span(f"{reading.label}: ", "bold"), Span(reading.text)]
        yield from wrap(line, width, indent=2, hang=2)
        yield from wrap(f"→ {reading.result}", width, indent=4, hang=2)


def _small_print(story: Story, width: int) -> list[Line]:
    caveats = " ".join(filter(None, (story.more, story.assumptions)))
    paragraphs = [Span(caveats), *(Span(source, "dim") for source in story.sources)]
    return [line for span in paragraphs if span.text for line in wrap([span], width)]
