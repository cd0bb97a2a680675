"""The FAQ as one HTML file that needs nothing else."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardsdb.base.language import ENDINGS
from cardsdb.base.terminal import printable
from referee.faq.citations import authority_of, source_of
from referee.faq.model import GENERATOR, WORDS, Faq
from referee.rulebook.book import rule


def faq_page(faq: Faq) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    return environment.get_template("faq.html.jinja").render(
        faq=faq,
        lang=faq.lang,
        endings=ENDINGS,
        generator=GENERATOR,
        say=partial(WORDS.say, faq.lang),
        rule=rule,
        authority_of=partial(authority_of, lang=faq.lang),
        source_of=partial(source_of, lang=faq.lang),
    )


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
