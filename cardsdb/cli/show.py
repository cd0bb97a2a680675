"""`cardsdb show`."""

from __future__ import annotations

from collections.abc import Iterator

import click

from cardsdb.base import terminal
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.commands import cards_option, command, lang_option
from cardsdb.base.language import LANGUAGES
from cardsdb.base.terminal import Line, Span, wrap
from cardsdb.library import Library, builtin_library, foreign_names
from cardsdb.lookup import find_card
from cardsdb.model import Card
from cardsdb.names import name_key
from cardsdb.reach import question_lines, reach_lines
from cardsdb.text import card_text, keywords_text, mechanic_name

WORDS = Catalogue("cardsdb", "browse")


def complete_card_name(_ctx: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    key = name_key(typed)
    cards = builtin_library().cards
    names = [card.name for card in cards]
    foreign = [name for card in cards for name in foreign_names(card)]
    if key:
        names += [card.noun(lang).nom for card in cards for lang in LANGUAGES]
    for known in (dict.fromkeys(names), foreign):
        if fitting := [name for name in known if key in name_key(name)]:
            return [name for name in fitting if name_key(name).startswith(key)] or fitting
    return []


@command("show", WORDS)
@click.argument("name", nargs=-1, required=True, shell_complete=complete_card_name)
@cards_option
@lang_option
def show(name: tuple[str, ...], library: Library, lang: str) -> None:
    card = find_card(library, " ".join(name))
    terminal.show([*_face(card, lang), [], *_in_team_play(card, lang)])


def _face(card: Card, lang: str) -> Iterator[Line]:
    power = WORDS.say(lang, "show.power", power=card.power)
    yield from wrap([Span(card.noun(lang).nom, "bold"), Span(f", {power}")])
    if card.keywords:
        yield from wrap([Span(keywords_text(card.keywords, lang), "cyan")], indent=2)
    for paragraph in card_text(card, lang).splitlines():
        yield from wrap(paragraph, indent=2)
    yield []
    for fact in card_facts(card, lang):
        yield from wrap([Span(fact, "dim")], hang=2)


def card_facts(card: Card, lang: str) -> Iterator[str]:
    yield WORDS.say(
        lang, "show.copies" if card.copies else "show.set", set=card.set_name, n=card.copies
    )
    if card.noun(lang).nom != card.name:
        yield WORDS.say(lang, "show.english", name=card.name)
    for code, (name, authority, _) in card.translations.items():
        language = WORDS.entries(lang).get(f"language.{code}", code)
        yield WORDS.say(lang, f"show.{authority}", language=language, name=name)
    if card.aliases:
        yield WORDS.say(lang, "show.aliases", names=card.aliases)
    stages = [card.first_stage]
    while next_stage := stages[-1].next_stage:
        stages.append(next_stage)
    if len(stages) > 1:
        yield WORDS.say(lang, "show.stages", stages=" → ".join(s.noun(lang).nom for s in stages))


def _in_team_play(card: Card, lang: str) -> Iterator[Line]:
    if card.needs:
        needs = [mechanic_name(need, lang) for need in card.needs]
        yield from wrap([Span(WORDS.say(lang, "unsupported", needs=needs), "yellow")])
        return
    yield [Span(WORDS.say(lang, "show.in_2v2"), "bold")]
    for text, rule in (*reach_lines(card, lang), *question_lines(card, lang)):
        yield from wrap([Span(f"- {text} "), Span(f"[{rule}]", "dim")], indent=2, hang=2)
    yield from wrap([Span(WORDS.say(lang, "show.draft"), "dim")])
