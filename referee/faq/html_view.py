"""The FAQ or the handout as one HTML file that needs nothing else."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardsdb.base.terminal import printable
from referee.faq.citations import authority_of, source_of
from referee.faq.finder import Finder
from referee.faq.handout import Handout
from referee.faq.model import GENERATOR, WORDS, Faq
from referee.rulebook.book import rule


def faq_page(faq: Faq, finder: Finder | None) -> str:
    """Without a `finder` it has no search box: a few entries need none."""
    return _rendered(
        "faq.html.jinja",
        faq=faq,
        lang=faq.lang,
        index=finder and finder.data(),
        say=partial(WORDS.say, faq.lang),
        rule=rule,
        authority_of=partial(authority_of, lang=faq.lang),
        source_of=partial(source_of, lang=faq.lang),
    )


def handout_page(handout: Handout) -> str:
    return _rendered("handout.html.jinja", handout=handout)


def _rendered(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("page")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template(template).render(generator=GENERATOR, **values)


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
