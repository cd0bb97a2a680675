"""The decision that is due, as a line above its options. The page shows it too."""

from typing import Any

from cardsdb.base.catalogue import Catalogue
from referee.engine.decisions import (
    AttackAtOnce,
    Block,
    Decision,
    ForEffect,
    Hunt,
    OfferMindbug,
    Pick,
    TakeAction,
)
from referee.engine.journal import seen
from referee.engine.table import CHANCE, Table
from referee.explain.sentences.nouns import creature, person, source_of
from referee.ruling.answers import Question, kinds_for

WORDS = Catalogue("referee", "session")


def heading(question: Question, table: Table, lang: str) -> str:
    decision = question.decision
    values: dict[str, Any] = {"n": decision.size}
    if decision.seat != CHANCE:
        values["player"] = person(table, decision.seat)
    if isinstance(decision, Hunt | Block):
        values["attacker"] = creature(seen(question.game, decision.attacker), table, power=True)
    if isinstance(decision, OfferMindbug):
        values["card"] = decision.options[0]
    text = WORDS.say(lang, _heading_key(decision), **values)
    if not isinstance(decision, ForEffect):
        return text
    return WORDS.say(lang, "for", source=source_of(decision.effect.source, table), question=text)


def _heading_key(decision: Decision) -> str:
    if isinstance(decision, AttackAtOnce):
        return "ask.fast"
    if not isinstance(decision, Pick):
        return "ask.action" if isinstance(decision, TakeAction) else f"ask.{kinds_for(decision)[0]}"
    if decision.seat == CHANCE:
        return "ask.cards.chance"
    return "ask.cards.up-to" if decision.optional else "ask.cards"
