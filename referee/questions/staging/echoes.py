"""Takes from a staged clause what only repeats the table: "on my side", "in the fight"."""

from __future__ import annotations

from collections.abc import Collection

from cardsdb.model import Card
from referee.engine.table import Answer
from referee.questions.staging.roles import is_count
from referee.questions.staging.stage import Stage
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_FIGHTS = (Answer.BLOCK, Answer.HUNT)
_DEEDS = {
    **dict.fromkeys(("attack", "attacker"), (Answer.ATTACK,)),
    **dict.fromkeys(("block", "blocker"), _FIGHTS),
    "mindbug": (Answer.MINDBUG,),
    "play_effect": (Answer.PLAY,),
}


def take_echoes(stage: Stage, clause: Clause) -> None:
    if stage.scene.last(*_FIGHTS):
        clause.marked("fighting")
    clause.phrases = [one for one in clause.phrases if not _holds(stage, one)]


def _holds(stage: Stage, phrase: Phrase) -> bool:
    scene = stage.scene
    if phrase.wh or phrase.number or phrase.bonus or phrase.traits or "no" in phrase.marks:
        return False
    if phrase.head == "pronoun":
        return phrase.role in ("in", "on", "of", "along")
    if phrase.card or phrase.keywords or phrase.power or not phrase.role:
        return False
    if phrase.head in _DEEDS and not phrase.who:
        return any(deed.kind in _DEEDS[phrase.head] for deed in scene.deeds)
    is_a_place = phrase.head in ("player", "table", "creature") and phrase.role in (
        "on",
        "from",
        "at",
    )
    if is_a_place and phrase.who in ("me", "partner", "left", "right"):
        unowned = {one.holder for one in scene.pieces if one.unowned and not one.traits}
        return unowned == set(stage.players(phrase).seats)
    return False


def quotes_a_power(clause: Clause, cards: Collection[Card]) -> bool:
    """ "8 against 8", of cards that have it."""
    phrases = [one for one in clause.all_phrases if not one.means]
    numbers = {one.number if is_count(one) else one.power for one in phrases}
    is_bare = not any(one.who or one.card or one.bound or one.keywords for one in phrases)
    is_remark = clause.verb in (*STATES, "fight", "count") and not (clause.negated or clause.marks)
    return is_remark and is_bare and bool(numbers) and numbers <= {card.power for card in cards}
