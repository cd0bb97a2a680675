"""Puts entries together, with the notices and the rules that they cite."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cardsdb.library import builtin_library
from cardsdb.model import Card
from referee.explain.outline.paragraphs import rules_in
from referee.faq.book import Book
from referee.faq.model import WORDS, Entry, Faq, Section
from referee.rulebook import book as rulebook


def whole_faq(book: Book, entries: Iterable[Entry]) -> Faq:
    faq = selection(book, entries)
    raised = {other.question for entry in faq.entries for other in entry.other_readings}
    others = tuple(one for one in rulebook.questions() if one.id not in raised)
    return faq._replace(rules=rulebook.rules(), other_questions=others)


def selection(book: Book, chosen: Iterable[Entry], heading: str = "") -> Faq:
    """The entries keep their order. With a `heading`, they all stand under that one."""
    entries = tuple(chosen)
    if heading:
        sections = [Section("found", heading, "", entries)]
    else:
        runs = groupby(entries, lambda entry: entry.section)
        sections = [_section(book, name, tuple(run)) for name, run in runs]
    cited = {rule for entry in entries for rule in _cited(entry)}
    return Faq(
        book.lang,
        title(book, "title"),
        tuple(_notices(book, [card for entry in entries for card in entry.cards])),
        tuple(sections),
        tuple(rule for rule in rulebook.rules() if rule.id in cited),
        (),
    )


def _cited(entry: Entry) -> list[str]:
    own = [entry.id] if entry.kind == "rule" else []
    return [*own, *entry.rules, *rules_in(entry.example.steps if entry.example else ())]


def _section(book: Book, name: str, entries: tuple[Entry, ...]) -> Section:
    lang, sets = book.lang, {f"set-{one.id}": one.name for one in book.sets}
    if name in sets:
        return Section(name, WORDS.say(lang, "cards", set=sets[name]), "", entries)
    intro = WORDS.say(lang, "intro.open") if name == "open" else ""
    return Section(name, WORDS.say(lang, f"topic.{name}"), intro, entries)


def title(book: Book, key: str) -> str:
    if len(book.sets) == len(book.library.sets):
        return WORDS.say(book.lang, key)
    return WORDS.say(book.lang, f"{key}.sets", sets=[one.name for one in book.sets])


def _notices(book: Book, cards: Sequence[Card]) -> Iterator[str]:
    lang = book.lang
    yield WORDS.say(lang, "notice.unofficial", draft=rulebook.DRAFT_NOTICE)
    yield from card_notices(cards, lang)
    names = (name for card in builtin_library() for name in card.translations.values())
    yield WORDS.say(lang, "notice.names", n=sum(name.printed for name in names))
    yield WORDS.say(lang, "notice.examples")
    for name, reading in book.readings.items():
        question = rulebook.question(name)
        text = question.readings[reading]
        yield WORDS.say(lang, "notice.reading", question=question.text, text=text)


def card_notices(cards: Sequence[Card], lang: str) -> Iterator[str]:
    if any(card.set_id == rulebook.TAG_TEAM_SET for card in cards):
        yield rulebook.TAG_TEAM_NOTICE.text(lang)
    if any(card.rests_on_reviews for card in cards):
        yield rulebook.REVIEWS_NOTICE.text(lang)
    shown = {name.authority for card in cards if (name := card.translation(lang))}
    if "reported" in shown:
        yield WORDS.say(lang, "notice.reported-names")
    if "user" in shown:
        yield WORDS.say(lang, "notice.own-names")
