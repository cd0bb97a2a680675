"""Reads a stated move as an answer to one decision."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardsdb.model import UNKNOWN, Card
from referee.engine.actions import why_not_action
from referee.engine.pieces import Held
from referee.engine.table import Answer, Move, Ref
from referee.engine.targets import why_not
from referee.ruling.answers import BY_VALUE, BY_YES, Picks, Question


class Match(NamedTuple):
    picks: Picks
    names: tuple[Card | None, ...] = ()  # for each pick of an unknown card, the card that it is


def matches(question: Question, move: Move) -> list[Match]:
    """The legal answers that the move may mean: none, one, or several if a name fits several."""
    decision = question.decision
    if move.kind == Answer.PASS:
        return [Match(())]
    if decision.ask in BY_YES:
        return [Match((0,))] if decision.options else []
    if decision.ask in BY_VALUE:
        return [Match((i,)) for i, option in enumerate(decision.options) if option == move.value]
    if not right_number(question, len(move.refs)):
        return []
    found = named(question, move.refs, move.kind)
    return [match for match in found if question.goes_together(match.picks)]


def right_number(question: Question, number: int) -> bool:
    decision = question.decision
    least = 0 if decision.optional else decision.size
    if decision.doubtful:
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
    if decision.ask == "action":
        return unknown[:1] if unknown and not why_not_action(game, ref.card) else []
    effect, step = decision.effect, decision.step
    if effect is None or step is None:
        return []
    places: set[Held] = {decision.options[index] for index in unknown}
    able = {p for p in places if not why_not(game, effect, step, p._replace(card=ref.card))}
    return [index for index in unknown if decision.options[index] in able]
