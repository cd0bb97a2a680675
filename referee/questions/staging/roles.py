"""Tests on phrases, for taking them from a clause, and what every verb reads the same way."""

from __future__ import annotations

from collections.abc import Callable

from cardsdb.model import Card
from referee.questions.looks import Allowed, Look, Not
from referee.questions.query import Mode, Query
from referee.questions.words.clauses import Clause
from referee.questions.words.phrase_grammar import EFFECTS
from referee.questions.words.phrases import Phrase

NO_LIMIT = 999
Parts = list[tuple[str, object]]


def is_player(phrase: Phrase) -> bool:
    """Also a bare "both" or "one": players are what those count, unless a verb knows better."""
    counted = bool(phrase.marks & {"both", "each", "other"} or phrase.who) and not phrase.power
    return phrase.is_player or (not phrase.head and not phrase.is_creature and counted)


def is_creature(phrase: Phrase) -> bool:
    return phrase.is_creature


def is_effect(phrase: Phrase) -> bool:
    return phrase.head in EFFECTS


def is_source(phrase: Phrase) -> bool:
    """A creature, or something of a creature's that may do things."""
    return (
        phrase.is_creature or is_effect(phrase) or (phrase.head == "attack" and bool(phrase.card))
    )


def is_count(phrase: Phrase) -> bool:
    return not phrase.head and not phrase.is_creature and phrase.number is not None


def is_keyword(phrase: Phrase) -> bool:
    return (
        bool(phrase.keywords) and phrase.head in ("", "keyword") and not (phrase.card or phrase.who)
    )


def headed(*heads: str) -> Callable[[Phrase], bool]:
    return lambda phrase: phrase.head in heads


def owner_from(clause: Clause, thing: Phrase | None, *roles: str) -> Phrase | None:
    """The thing, made the possession of the player in "from left" or "of left"."""
    owner = clause.take(lambda one: is_player(one) and not one.wh, *(roles or ("from", "at")))
    if owner is None:
        return thing
    if thing is None and owner.marks == {"other"} and not (owner.head or owner.who):
        return Phrase(owner.place, head="creature", marks=owner.marks)  # "another"
    thing = thing or Phrase(owner.place, head="creature")
    target = thing.means or thing
    if not target.who and not target.name:
        target.head = target.head or ("" if target.card else "creature")
        target.who, target.name = owner.who or "opponents", owner.name
        target.marks |= {f"{mark} owners" for mark in owner.marks}
        target.marks |= {"both owners"} if owner.number == 2 else set()
    return thing


def mode_of(clause: Clause, usual: Mode = "will") -> Mode:
    if clause.modal in ("must", "optional"):
        return "must"
    return "can" if clause.modal == "can" else usual


def is_duty(clause: Clause) -> bool:
    return clause.modal in ("must", "optional")


def permission(
    clause: Clause, subject: object, deed: str, parts: Parts, duty: Look | None = None
) -> Query:
    """A move must be made if declining it, which was then staged in its place, is not allowed."""
    if is_duty(clause):
        topics = ("verb.pass",) if duty else ()
        return Query(duty or Not(Allowed()), "must", subject, deed, tuple(parts), topics=topics)
    return Query(Allowed(), "can", subject, deed, tuple(parts))


def bound_parts(bound: str) -> tuple[tuple[str, None], ...]:
    return ((bound, None),) if bound else ()


def range_of(number: int, bound: str) -> tuple[int, int]:
    least = {"above": number + 1, "most": 0, "below": 0}.get(bound, number)
    return least, {"below": number - 1, "least": NO_LIMIT, "above": NO_LIMIT}.get(bound, number)


def card_of(phrase: Phrase | None) -> Card | None:
    return (phrase.means or phrase).card if phrase else None
