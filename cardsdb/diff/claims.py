"""What a list says of each card's keywords and kinds: in ticks, in words, or in its text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardsdb.diff import vocabulary
from cardsdb.diff.prose import Prose
from cardsdb.diff.sheet import UNREAD, UNSURE, Layout, Row
from cardsdb.diff.vocabulary import is_keyword, is_kind
from cardsdb.model import Card

_NOTHING = frozenset[str]()
_UNSAID = frozenset({UNREAD, UNSURE})
_BASE_KINDS = frozenset({"play", "attack", "destroy"})
_ALL_KEYWORDS = frozenset(vocabulary.LIST_WORDS.words("keywords").meanings)


class Claim(NamedTuple):
    """The card has `present`, and lacks the rest of `known`. Of other words nothing is said."""

    present: frozenset[str]
    known: frozenset[str]

    def allows(self, required: frozenset[str], optional: frozenset[str] = frozenset()) -> bool:
        return required & self.known <= self.present <= required | optional


class OwnWord(NamedTuple):
    """A word that we do not know, and that the list gives to several cards."""

    word: str
    meaning: str | None  # what those cards have in common that the list does not give them
    lines: tuple[int, ...]


Claims = tuple[Sequence[Claim | None], list[OwnWord]]
_Truths = Sequence[frozenset[str] | None]  # what each row's card has, if it is known


def keyword_claims(
    layout: Layout, rows: list[Row], cards: list[Card | None], proses: list[Prose]
) -> Claims:
    ticks = frozenset(filter(is_keyword, layout.columns))
    if ticks or "keywords" in layout.columns:
        known = _ALL_KEYWORDS if "keywords" in layout.columns else ticks
        claims = list(_claims(layout, rows, ticks, "keywords", known))
        truths = [card.keywords if card else None for card in cards]
        understood, own = _with_own_words(_split(claims), rows, cards, truths, is_keyword)
        if not _is_another_subject(claims, own):
            return understood, own
        del layout.columns["keywords"]
    if any(prose.keywords for prose in proses):
        is_read = [layout.cell(row, "text") not in _UNSAID for row in rows]
        pairs = zip(proses, is_read, strict=True)
        return [Claim(prose.keywords, _ALL_KEYWORDS) if read else None for prose, read in pairs], []
    return [None] * len(rows), []


def kind_claims(
    layout: Layout, rows: list[Row], cards: list[Card | None], proses: list[Prose]
) -> Claims:
    ticks = frozenset(filter(is_kind, layout.columns))
    if ticks or "kinds" in layout.columns:
        used = (vocabulary.kinds_in(layout.cell(row, "kinds")) for row in rows)
        known = ticks.union(*used, _BASE_KINDS if "kinds" in layout.columns else ())
        claims = list(_claims(layout, rows, ticks, "kinds", known))
        truths = [frozenset(card.by_kind) if card else None for card in cards]
        return _with_own_words(claims, rows, cards, truths, is_kind)
    labels = frozenset[str]().union(*(prose.kinds for prose in proses))
    if not labels:
        return [None] * len(rows), []
    # Text need not label an ongoing effect, whatever it does on other cards.
    known = (_BASE_KINDS | labels) - {"ongoing", vocabulary.IN_DISCARD}
    return [Claim(one.kinds, known if one.all_labelled else _NOTHING) for one in proses], []


def _claims(
    layout: Layout, rows: list[Row], ticks: frozenset[str], field: str, known: frozenset[str]
) -> Iterator[Claim]:
    read = vocabulary.keywords_in if field == "keywords" else vocabulary.kinds_in
    # Beside `effects.PLAY` may stand `effects.LIFE_LOST`, which is any kind for all we know.
    groups = {layout.headers.get(at, ())[:-1] for role in ticks for at in layout.columns[role]}
    unused = {at for group in groups - {()} for at in layout.under(*group)} - layout.taken()
    for row in rows:
        listed = read(layout.cell(row, field))
        answers = {
            (role, vocabulary.ticked(row.cells.get(at, ""), role))
            for role in ticks
            for at in layout.columns[role]
        }
        present = listed - _UNSAID | {role for role, answer in answers if answer}
        others = (cell for at, cell in row.cells.items() if at in unused)
        if listed & _UNSAID or any(vocabulary.flag(cell) is not False for cell in others):
            yield Claim(present, _NOTHING)
        else:
            yield Claim(present, known - {role for role, answer in answers if answer is None})


def _split(claims: list[Claim]) -> list[Claim]:
    """An unknown phrase is several words if the list has one of them alone as well."""
    alone = {word for claim in claims for word in claim.present}

    def parts(phrase: str) -> list[str]:
        return phrase.split() if alone.intersection(phrase.split()) else [phrase]

    return [
        claim._replace(present=frozenset(word for one in claim.present for word in parts(one)))
        for claim in claims
    ]


def _is_another_subject(claims: list[Claim], own: list[OwnWord]) -> bool:
    """Traits may be Beast and Insect: no keywords, and not words that go with keywords."""
    filled = [claim.present for claim in claims if claim.present]
    if len(filled) < 2 or any(is_keyword(word) for words in filled for word in words):
        return False
    return 2 * sum(len(word.lines) for word in own if word.meaning) < sum(map(len, filled))


def _with_own_words(
    claims: list[Claim],
    rows: list[Row],
    cards: list[Card | None],
    truths: _Truths,
    is_known: Callable[[str], bool],
) -> Claims:
    """Each such word is told once, and its rows are compared as if they had ours."""
    uses: dict[str, list[int]] = {}
    for at, claim in enumerate(claims):
        for word in sorted(claim.present):
            if cards[at] and not is_known(word):
                uses.setdefault(word, []).append(at)
    lacks = [(truth or frozenset()) - c.present for truth, c in zip(truths, claims, strict=True)]
    everywhere = Counter(word for words in lacks for word in words)
    own = []
    for word, places in uses.items():
        if len({cards[at] for at in places}) > 1:
            meaning = _meaning([lacks[at] for at in places], everywhere)
            own.append(OwnWord(word, meaning, tuple(rows[at].line for at in places)))
            for at in places:
                rest, known = claims[at].present - {word}, claims[at].known
                claims[at] = Claim(rest | {meaning}, known) if meaning else Claim(rest, _NOTHING)
    return claims, own


def _meaning(lacks: list[frozenset[str]], everywhere: Counter[str]) -> str | None:
    """The one word that most of these rows lack, and the fewest others."""
    shared = Counter(word for words in lacks for word in words)
    fit = {
        word: (count, -everywhere[word]) for word, count in shared.items() if 2 * count > len(lacks)
    }
    best = [word for word in fit if fit[word] == max(fit.values())]
    return best[0] if len(best) == 1 else None
