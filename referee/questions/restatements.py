"""Finds the plain question that a general one comes to, by its concepts in any order.

People put a doubt about the rules in more ways than a grammar can follow, but the doubts are few.
`restatements.yaml` has a plain question for each, which is then answered like any other.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from cardsdb.base.bundled import bundled_yaml
from referee.questions.words.tokens import Token


class _Restatement(NamedTuple):
    question: str
    needs: list[list[str]]  # one concept of each list
    allows: list[str]


@cache
def _restatements() -> list[_Restatement]:
    data = bundled_yaml("referee/questions/restatements.yaml")

    def lists(items: str) -> list[list[str]]:
        for name, concepts in data["groups"].items():
            items = items.replace(name, concepts)
        return [item.split("|") for item in items.split()]

    return [
        _Restatement(question, lists(needed), [*chain(*lists(f"{needed} {allowed} ANYWHERE"))])
        for question, ways in data["questions"].items()
        for needed, _, allowed in (way.partition(" / ") for way in ways)
    ]


def restated(tokens: Sequence[Token]) -> Iterator[str]:
    """The questions that take in every one of the tokens."""
    cards = {token.card.name for token in tokens if token.card}
    following = zip(tokens, [*tokens[1:], Token("")], strict=False)
    tokens = [
        one
        for one, after in following
        if not (one.kind == "owner" and after.among("player.partner"))
    ]
    for question, needs, allows in _restatements() if len(cards) < 2 else ():
        is_barred = any(f"-{one.concept}" in allows for one in tokens)
        if (
            not is_barred
            and all(one.among(*allows) for one in tokens)
            and all(any(one.among(*concepts) for one in tokens) for concepts in needs)
        ):
            yield question.format(card=next(iter(cards), ""))
