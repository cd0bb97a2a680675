"""A story as Markdown. It has no headings, so that it can stand under anybody's."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from cardsdb.base.markdown import markdown_text as escaped
from referee.explain.outline.paragraphs import Step
from referee.explain.views.story_model import Ending, OpenQuestion, Seating, Story


def story_markdown(story: Story) -> str:
    small_print = (story.more, story.assumptions, " ".join(story.sources))
    blocks = [
        story.headline and f"**{escaped(story.headline)}**",
        escaped(story.instead),
        escaped(story.seating.caption),
        _seating(story.seating),
        steps_markdown(story.steps),
        *map(_ending, story.endings),
        *map(_question, story.questions),
        *map(escaped, small_print),
    ]
    return document(blocks)


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {escaped(line)}" for line in lines)


def _seating(seating: Seating) -> str:
    lines = []
    for seat in seating.seats:
        status = f" ({escaped(seat.status)})" if seat.status else ""
        creatures = escaped(", ".join(seat.creatures)) or "—"
        lines.append(f"- **{escaped(seat.name)}**{status}: {creatures}")
    return "\n".join([*lines, bullets(["; ".join(seating.life)])])


def steps_markdown(steps: Sequence[Step], cite: Callable[[str], str] = "`{}`".format) -> str:
    """A numbered list, with no line break at its end. `cite` gives the markup for a rule's id."""
    return "\n".join(
        line for number, step in enumerate(steps, 1) for line in _step(step, f"{number}. ", 0, cite)
    )


def _question(question: OpenQuestion) -> str:
    readings = (
        f"- **{escaped(one.label)}**: {escaped(one.text)} → {escaped(one.result)}"
        for one in question.readings
    )
    return "\n".join([escaped(question.text), "", *readings]).rstrip()


def _step(step: Step, marker: str, indent: int, cite: Callable[[str], str]) -> Iterator[str]:
    yield f"{' ' * indent}{marker}{escaped(step.text)}{_rule(step.rule, cite)}"
    indent += len(marker)
    for row in step.rows:
        yield f"{' ' * indent}- {escaped(row.in_full)}{_rule(row.rule, cite)}"
    for inner in step.steps:
        yield from _step(inner, "- ", indent, cite)


def _rule(rule: str, cite: Callable[[str], str]) -> str:
    return f" {cite(rule)}" if rule else ""


def _ending(ending: Ending) -> str:
    title = f"**{escaped(ending.title)}** {escaped(ending.choices)}".rstrip()
    return f"{title}\n\n{bullets(ending.table)}"
