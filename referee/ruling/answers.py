"""The different answers to a decision, and the move that says each."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from itertools import permutations
from typing import assert_never

from cardsdb.model import Card, Step
from referee.engine import decisions
from referee.engine.decisions import Decision, Picks, Use
from referee.engine.pieces import Creature, Effect, Held
from referee.engine.state import Game
from referee.engine.table import Answer, Move, Ref
from referee.ruling.likeness import option_keys
from referee.ruling.limits import Budget

Option = Card | Creature | Use | Held | Effect | Step | int | str
ACTIONS = (Answer.PLAY, Answer.ATTACK, Answer.USE)
Offer = (
    decisions.OfferMindbug | decisions.Block
)  # each player gets these, even one who can only pass


def kinds_for(decision: Decision) -> tuple[Answer, ...]:
    """The kinds of move that answer it, apart from passing."""
    match decision:
        case decisions.TakeAction():
            return ACTIONS
        case decisions.OfferMindbug():
            return (Answer.MINDBUG,)
        case decisions.Block():
            return (Answer.BLOCK,)
        case decisions.Hunt():
            return (Answer.HUNT,)
        case decisions.AttackAgain():
            return (Answer.ATTACK,)
        case decisions.Pick():
            return (Answer.CARDS,)
        case decisions.OrderEffects():
            return (Answer.RESOLVE,)
        case decisions.ChooseOpponent() | decisions.ChoosePlayer():
            return (Answer.PLAYER,)
        case decisions.May():
            return (Answer.ACCEPT,)
        case decisions.ChooseAlternative():
            return (Answer.ALTERNATIVE,)
        case decisions.ChooseKeyword() | decisions.ChooseSide():
            return (Answer.KEYWORD,)
        case decisions.ChooseNumber():
            return (Answer.NUMBER,)
        case decisions.RollDie():
            return (Answer.ROLL,)
    assert_never(decision)


def is_answer_to(move: Move, decision: Decision) -> bool:
    """By its kind alone: it may still be the wrong player's, or not allowed."""
    return move.kind in kinds_for(decision) or (move.kind == Answer.PASS and decision.optional)


class Question:
    """A decision, with its options grouped where nothing tells them apart."""

    def __init__(self, game: Game, decision: Decision, budget: Budget) -> None:
        self.game = game
        self.decision = decision
        self.options: Sequence[Option] = decision.options
        self.budget = budget
        self.keys = option_keys(game, decision)
        budget.spend(len(self.keys) // 4)

    def groups(self) -> list[list[int]]:
        """The indices of the options, with the interchangeable ones together."""
        alike: dict[Hashable, list[int]] = {}
        for index, key in enumerate(self.keys):
            alike.setdefault(key, []).append(index)
        return list(alike.values())

    def answers(self, first: Collection[Card] = ()) -> Iterator[Picks]:
        """Each different answer once. Those with the `first` cards lead, and declining is last."""
        decision, groups = self.decision, self.groups()
        if first and isinstance(decision, decisions.Pick):
            groups.sort(key=lambda group: decision.options[group[0]].card not in first)
        sizes = range(1, decision.size + 1) if decision.optional else [decision.size]
        for size in sizes:
            for picks in _combinations(groups, size):
                self.budget.spend(1 + size // 4 + len(groups) // 64)
                if self.goes_together(picks):
                    yield from self._orders(picks)
        if decision.optional:
            yield ()

    def _orders(self, picks: Picks) -> Iterator[Picks]:
        ordered = isinstance(self.decision, decisions.Pick) and self.decision.ordered
        if not ordered or len({self.keys[index] for index in picks}) < 2:
            yield picks
            return
        seen = set()
        for order in permutations(picks):
            self.budget.spend(1)
            if (key := tuple(self.keys[index] for index in order)) not in seen:
                seen.add(key)
                yield order

    def goes_together(self, picks: Picks) -> bool:
        return not isinstance(self.decision, decisions.Pick) or self.decision.goes_together(picks)

    def kind_of(self, option: Option) -> Answer:
        if not isinstance(self.decision, decisions.TakeAction):
            return kinds_for(self.decision)[0]
        if isinstance(option, Card):
            return Answer.PLAY
        return Answer.USE if isinstance(option, Use) else Answer.ATTACK

    def fitting(self, ref: Ref, kind: Answer) -> list[int]:
        """The options that a name fits."""
        self.budget.spend(len(self.keys) // 16)
        found = [
            index
            for index, option in enumerate(self.options)
            if fits(ref, option, self.decision.seat) and self.kind_of(option) == kind
        ]
        return found if ref.nth is None else found[ref.nth - 1 : ref.nth]

    def move(self, picks: Picks, names: Sequence[Card | None] = ()) -> Move:
        decision = self.decision
        if not picks:
            return Move(decision.seat, Answer.PASS if decision.optional else Answer.CARDS)
        first = self.options[picks[0]]
        kind = self.kind_of(first)
        if isinstance(first, int | str):
            return Move(decision.seat, kind, value=first)
        if kind in (Answer.MINDBUG, Answer.ACCEPT):
            return Move(decision.seat, kind)
        refs = [self._ref(index, kind) for index in picks]
        for place, name in enumerate(names):
            if name is not None:
                refs[place] = refs[place]._replace(card=name, nth=None)
        return Move(decision.seat, kind, tuple(refs))

    def _ref(self, index: int, kind: Answer) -> Ref:
        """The shortest name that fits only this option, with the owner wherever it could be any."""
        option = self.options[index]
        thing = option.creature if isinstance(option, Use) else option
        assert isinstance(thing, Card | Creature | Held | Effect)
        ref = Ref(thing if isinstance(thing, Card) else thing.card)
        if isinstance(thing, Held):
            if any(isinstance(one, Held) and one.seat != thing.seat for one in self.options):
                ref = ref._replace(seat=thing.seat)
        elif not isinstance(thing, Card) and kind in (Answer.CARDS, Answer.HUNT, Answer.RESOLVE):
            ref = ref._replace(seat=thing.seat)
        rivals = self.fitting(ref, kind)
        if isinstance(thing, Creature) and self._differ(rivals):
            narrower = ref._replace(exhausted=thing.exhausted)
            if (fewer := self.fitting(narrower, kind)) != rivals:
                ref, rivals = narrower, fewer
        return ref._replace(nth=rivals.index(index) + 1) if self._differ(rivals) else ref

    def _differ(self, indices: Sequence[int]) -> bool:
        return len({self.keys[index] for index in indices}) > 1


def fits(ref: Ref, option: Option, seat: int) -> bool:
    """Whether a name fits an option of a decision by this seat."""
    if isinstance(option, Card):
        return option == ref.card and ref.seat in (None, seat)
    thing = option.creature if isinstance(option, Use) else option
    if not isinstance(thing, Creature | Held | Effect):
        return False
    if thing.card != ref.card or ref.seat not in (None, thing.seat):
        return False
    return not isinstance(thing, Creature) or ref.exhausted in (None, thing.exhausted)


def _combinations(groups: list[list[int]], size: int) -> Iterator[Picks]:
    """Every way to take `size` options, where those of one group are interchangeable."""
    left_after = [0] * (len(groups) + 1)
    for place in reversed(range(len(groups))):
        left_after[place] = left_after[place + 1] + len(groups[place])
    pending: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    while pending:
        place, picks = pending.pop()
        missing = size - len(picks)
        if missing == 0:
            yield picks
        elif left_after[place] >= missing:
            for taken in range(min(missing, len(groups[place])) + 1):
                pending.append((place + 1, (*picks, *groups[place][:taken])))
