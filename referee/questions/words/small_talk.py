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
_HEADINGS = ("noun.table", "noun.creature", "noun.turn", "number", "mark.thrice", "mark.again")
_POINTERS = ("pronoun", "owner.it", "owner.he", "player.he")


def without_small_talk(tokens: Sequence[Token]) -> list[Token]:
    remarks = list(_remarks(_without_heading(tokens)))
    kept = [token for remark in remarks for token in _kept(remark)]
    return kept if any(token.kind not in ("link", "filler") for token in kept) else list(tokens)


def _without_heading(tokens: Sequence[Token]) -> Sequence[Token]:
    """ "Need a call:" may go, unless it might be a card that the rest calls "it"."""
    colon = next((place for place, token in enumerate(tokens) if token.text == ":"), 0)
    heading, rest = tokens[:colon], tokens[colon + 1 :]
    is_idle = all(token.among(*_SIGNS, *_HARMLESS, *_BREAKS, *_HEADINGS) for token in heading)
    is_known = not any(token.among("unknown", "names") for token in heading)
    stands_alone = any(token.card for token in rest) and not any(t.among(*_POINTERS) for t in rest)
    return rest if colon and is_idle and (is_known or stands_alone) else tokens


def without_speakers(tokens: Sequence[Token]) -> list[Token]:
    """Who says so makes no difference to a general question."""
    following = [*tokens[1:], Token("")]
    return [
        token
        for token, after in zip(tokens, following, strict=False)
        if not (token.among("player", "names") and after.among("link.says"))
    ]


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
    is_signed |= {token.concept for token in words if token.kind != "filler"} == {"mark.first"}
    if is_signed and all(token.among(*_SIGNS, *_HARMLESS) for token in words):
        return [token._replace(meaning="comma") for token in remark[len(words) :]]
    return [token._replace(kind="filler") if token.kind == "aside" else token for token in remark]
