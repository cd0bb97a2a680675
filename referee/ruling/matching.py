"""Reads a stated move as an answer to one decision."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from cardsdb.model import UNKNOWN, Card
from referee.engine.actions import why_not_action
from referee.engine.decisions import Pick, Picks, TakeAction
from referee.engine.pieces import Held, Thing
from referee.engine.table import Answer, Move, Ref
from referee.engine.targets import why_not_target
from referee.ruling.answers import Question


class Match(NamedTuple):
    picks: Picks
    names: tuple[Card | None, ...] = ()  # for each pick of an unknown card, the card that it is


def matches(question: Question, move: Move) -> list[Match]:
    """The legal answers that the move may mean: none, one, or several if a name fits several."""
    decision = question.decision
    if move.kind == Answer.PASS:
        return [Match(())]
    if move.kind in (Answer.MINDBUG, Answer.ACCEPT):
        return [Match((0,))] if decision.options else []
    if move.kind == Answer.NUMBER and move.value not in question.options:
        return [Match((len(question.options) - 1,))]
    if move.value is not None:
        return [Match((i,)) for i, option in enumerate(question.options) if option == move.value]
    if not right_number(question, len(move.refs)):
        return []
    found = named(question, move.refs, move.kind)
    return [match for match in found if question.goes_together(match.picks)]


def right_number(question: Question, number: int) -> bool:
    decision = question.decision
    least = 0 if decision.optional else decision.size
    if isinstance(decision, Pick) and decision.verb.target.filtered:  # an unknown card may not fit
        least = min(least, sum(option.card is not UNKNOWN for option in decision.options))
    return least <= number <= decision.size


def named(question: Question, refs: Sequence[Ref], kind: Answer) -> list[Match]:
    found = [Match(())]
    for ref in refs:
        listed = question.fitting(ref, kind)
        unknown = _unknown_for(question, ref, kind)
        longer: dict[Hashable, Match] = {}
        for picks, names in found:
            free = [index for index in listed if index not in picks]
            name = None if free else ref.card
            for index in free or [index for index in unknown if index not in picks]:
                question.budget.spend(1 + len(picks) // 8)
                match = Match((*picks, index), (*names, name))
                longer.setdefault(_key(question, match), match)
        found = list(longer.values())
    return found


def _key(question: Question, match: Match) -> Hashable:
    keys = (question.keys[index] for index in match.picks)
    return frozenset(Counter(zip(keys, match.names, strict=True)).items())


def _unknown_for(question: Question, ref: Ref, kind: Answer) -> list[int]:
    """The unknown cards that could be the one named."""
    game, decision = question.game, question.decision
    if ref.card.first_stage is not ref.card or ref.card is UNKNOWN:
        return []
    unknown = question.fitting(Ref(UNKNOWN, ref.seat), kind)
    if isinstance(decision, TakeAction):
        return unknown[:1] if unknown and not why_not_action(game, ref.card) else []
    if not isinstance(decision, Pick):
        return []

    @cache
    def is_able(place: Thing) -> bool:
        assert isinstance(place, Held)
        return not why_not_target(game, decision.effect, decision.verb, place.as_card(ref.card))

    return [index for index in unknown if is_able(decision.options[index])]
