"""Settles what a word means here, by the `senses` in its language's syntax file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from referee.questions.words.lexicon import Lexicon, folded
from referee.questions.words.tokens import Token


def settled(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    """Without the words that add nothing."""
    ahead = [token for token in tokens if token.kind != "filler"]
    done: list[Token] = []
    for place, token in enumerate(ahead):
        senses = lexicon.grammar["senses"]
        sense = next((one for one in senses if _fits(one, token, done, ahead[place + 1 :])), None)
        done += [token] if sense is None else token.meaning_instead(sense["as"])
    return done


def _fits(
    sense: Mapping[str, Any], token: Token, before: Sequence[Token], after: Sequence[Token]
) -> bool:
    return (
        token.among(sense["read"])
        and ("spelt" not in sense or folded(token.text) in sense["spelt"])
        and ("after" not in sense or _is_one_of(before[-1:], sense["after"]))
        and ("before" not in sense or _is_one_of(after[:1], sense["before"]))
        and ("within" not in sense or any(t.among(*sense["within"]) for t in (*before, *after)))
    )


def _is_one_of(neighbour: Sequence[Token], concepts: Sequence[str]) -> bool:
    if not neighbour:
        return "edge" in concepts or "end" in concepts
    return neighbour[0].among(*concepts) or ("edge" in concepts and neighbour[0].kind == "link")
