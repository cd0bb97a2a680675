"""Finds the words that were read but made no difference, as if they had been skipped.

A word that was accounted for shows in the table or the query. So each weighty word is in turn
changed for its rival, or left out, and the question is staged again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from cardsdb.model import Card
from referee.questions.query import UnclearError
from referee.questions.words.tokens import Token

# What to put in a word's place; nothing, to leave it out.
_RIVALS = {
    "player.partner": "player.left",
    "player.left": "player.partner",
    "player.right": "player.partner",
    **dict.fromkeys(("mark.not", "mark.jointly", "mark.twice", "mark.thrice", "mark.back"), ""),
    "mark.each_turn": "mark.now",
    "bound.above": "bound.below",
    "bound.below": "bound.above",
    **dict.fromkeys(("quantifier.no", "trait.exhausted", "trait.boosted"), ""),
}
# Beside any of these, a word only says the same again: "nobody does not", "twice… the second time".
_ECHOES = {
    "mark.not": ("player.nobody",),
    "mark.twice": ("mark.again", "mark.twice"),
    "mark.jointly": ("number.2",),
    "quantifier.no": ("quantifier.no", "verb.use", "verb.spend"),
    "trait.exhausted": ("verb.refresh", "trait.exhausted"),
    "player.partner": ("mark.shared", "mark.separate", "verb.sit"),
    "number.2": ("noun.box",),
    "mark.back": (
        "verb.mindbug",
        "noun.mindbug",
        "verb.draw",
        "verb.return",
        "verb.revive",
        "verb.refresh",
        "verb.go",
        "verb.gain_life",
    ),
}


def idle_words(
    tokens: Sequence[Token], cards: Sequence[Card], staged: Callable[[Sequence[Token]], object]
) -> Iterator[str]:
    """`staged` gives all that the answer is worked out from."""
    as_asked = staged(tokens)
    for place, token in enumerate(tokens):
        before, after = tokens[:place], tokens[place + 1 :]
        is_echo = any(one.among(*_ECHOES.get(token.concept, ())) for one in (*before, *after))
        is_echo |= (
            token.kind == "number"
            and any(one.among("bound") for one in after[:1])
            and any(one.among("mark.only") for one in before)
        )  # "the only 7+ is X", and X says what its power is
        near = (*before[-1:], *after[:1])
        is_echo |= token.kind == "bound" and not any(one.among("number", "noun") for one in near)
        is_echo |= _is_a_printed_power(token, before)
        is_echo |= token.kind == "player" and any(one.among("mark.earlier") for one in after[:2])
        is_echo |= token.kind == "player" and _is_after(before, "mark.earlier")
        # Where a named player sits is supposed anew, and may come out the same.
        is_echo |= token.kind == "player" and any(one.among("names") for one in before[-1:])
        is_speaker = any(one.among("link.says") for one in after[:1])
        if (rival := _rival(token, cards)) is not None and not (is_echo or is_speaker):
            with suppress(UnclearError):
                if staged([*before, *token.meaning_instead(rival), *after]) == as_asked:
                    yield token.text


def _is_a_printed_power(token: Token, before: Sequence[Token]) -> bool:
    """As in "Mermaid is a 7"."""
    words = [one for one in before if not one.among("verb.be", "article")]
    card = words[-1].card if words else None
    return card is not None and token.concept == f"number.{card.power}"


def _is_after(before: Sequence[Token], concept: str) -> bool:
    """Within its clause."""
    clause = takewhile(lambda one: one.kind != "link", reversed(before))
    return any(one.among(concept) for one in clause)


def _rival(token: Token, cards: Sequence[Card]) -> str | None:
    if token.kind == "keyword":
        is_printed = any(token.meaning in card.keywords for card in cards)
        return (
            None if is_printed else f"keyword.{'tough' if token.meaning != 'tough' else 'sneaky'}"
        )
    if token.kind in ("number", "bonus") and (number := int(token.meaning)) != 1:
        return f"{token.kind}.{number + 1}"
    return _RIVALS.get(token.concept)
