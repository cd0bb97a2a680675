"""Leaves out what is said around a question: "sorry, it is our first game"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from referee.questions.words.tokens import Token

_BREAKS = ("link.stop", "link.comma", "link.but", "link.ask")
# A remark has one of these,
_SIGNS = ("aside", "verb.grumble", "verb.mean", "noun.game")
# and nothing else but these.
_HARMLESS = (
    *(
        "unknown",
        "filler",
        "article",
        "role",
        "pronoun",
        "names",
        "modal",
        "mark.not",
        "mark.first",
    ),
    *(
        "player.me",
        "player.we",
        "player.team",
        "player.someone",
        "player.everyone",
        "owner.me",
        "owner.we",
    ),
    *("verb.be", "verb.have", "verb.play", "verb.get", "link.and", "link.if", "link.says"),
    *("number.1", "trait.big", "trait.small", "quantifier.other", "quantifier.each"),
)


def without_small_talk(tokens: Sequence[Token]) -> list[Token]:
    remarks = list(_remarks(tokens))
    kept = [token for remark in remarks for token in _kept(remark)]
    return kept if any(token.kind not in ("link", "filler") for token in kept) else list(tokens)


def _remarks(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each with the break that ends it."""
    remark: list[Token] = []
    for token in tokens:
        remark.append(token)
        if token.among(*_BREAKS):
            yield remark
            remark = []
    yield remark


def _kept(remark: list[Token]) -> list[Token]:
    words = [token for token in remark if not token.among(*_BREAKS)]
    is_signed = any(token.among(*_SIGNS) for token in words)
    is_signed |= {"player.we", "verb.play"} <= {token.concept for token in words}
    if is_signed and all(token.among(*_SIGNS, *_HARMLESS) for token in words):
        return [token._replace(meaning="comma") for token in remark[len(words) :]]
    return [token._replace(kind="filler") if token.kind == "aside" else token for token in remark]
