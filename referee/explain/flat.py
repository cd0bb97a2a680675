"""Events and choices as records of one shape, which is how lines of play are folded."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from cardsdb.model import Card, Condition, Selector, Step
from referee.engine import decisions, events
from referee.engine.events import Seen, Source
from referee.engine.table import Move
from referee.rulebook.ids import cited
from referee.ruling import model

OFFERS = ("mindbug", "block")
LIFE_CHANGES = ("loses_life", "gains_life")
LEAVING = ("defeated", "moves_creature", "takes_control")
HITS = (*LEAVING, "exhausted")
MISSES = ("spared", "out_of_reach", "already_yours")
_NAMES = {
    "resolves": "effect", "not_sneaky": "sneaky", "names_keyword": "chooses_word",
    "chooses_alternative": "chooses_word", "take_action": "action", "offer_mindbug": "mindbug",
    "attack_again": "again", "choose_opponent": "player", "choose_player": "player",
    "pick": "cards", "order_effects": "order", "choose_alternative": "alternative",
    "choose_keyword": "keyword", "choose_side": "keyword", "roll_die": "roll",
}  # fmt: skip


class Event(NamedTuple):
    typed: Any
    kind: str
    rule: str
    seat: int | None
    other: int | None
    seats: tuple[int, ...]
    creature: Seen | None
    foe: Seen | None
    cards: tuple[Card, ...]
    zone: str | None
    amount: int | None
    amounts: tuple[int, ...]
    word: str | None
    source: Source | None
    selector: Selector | None
    condition: Condition | None
    because: tuple[Event, ...]

    def with_card(self, card: Card) -> Event:
        change = {"cards": (card,)} if hasattr(self.typed, "cards") else {"card": card}
        return self._replace(typed=replace(self.typed, **change), cards=(card,))


class Choice(NamedTuple):
    ask: str
    how: str
    move: Move
    creatures: tuple[Seen, ...]
    source: Source | None
    step: Step | None
    size: int
    optional: bool
    offered: int
    decision: Any


Steps = tuple[Event | Choice, ...]


def flat_steps(steps: model.Steps, mode: str) -> Steps:
    return tuple(
        _choice(one) if isinstance(one, model.Choice) else flat(one, mode) for one in steps
    )


def flat(event: events.Event, mode: str) -> Event:
    def field(*names: str) -> Any:
        return next((getattr(event, name) for name in names if hasattr(event, name)), None)

    kind, amounts = _NAMES.get(event.name(), event.name()), field("amounts") or ()
    if isinstance(event, events.LifeChanges):
        amounts = event.before, event.after
        kind = "loses_life" if event.after < event.before else "gains_life"
        kind = "life_unchanged" if event.after == event.before else kind
    elif isinstance(event, events.Checks):
        kind = "condition_met" if event.met else "condition_unmet"
    elif isinstance(event, events.Decides):
        kind = "accepts" if event.accepts else "declines"
    subject, selector = field("creature", "thing", "subject", "card"), field("selector")
    creature = subject if isinstance(subject, Seen) else None
    word = "beaten" if field("beaten") else field("deed", "how") or (selector and selector.whose)
    seat, holder = field("taker", "seat"), creature or field("source")
    return Event(
        event,
        kind,
        cited(event.rule, mode),
        holder.seat if seat is None and holder else seat,
        field("opponent"),
        field("seats", "among") or (),
        creature,
        field("foe", "attacker", "blocker", "prey"),
        field("cards") or ((field("card"),) if field("card") else ()),
        field("zone"),
        2 if field("again") else None,
        amounts,
        event.ban.deed if isinstance(event, events.PlayerCannot) else word,
        events.source_in(event),
        selector,
        field("condition"),
        tuple(flat(one, mode) for one in field("because") or ()),
    )


def _choice(choice: model.Choice) -> Choice:
    decision = choice.decision
    effect = decision.effect if isinstance(decision, decisions.ForEffect) else None
    step = decision.step if isinstance(decision, decisions.May) else None
    if isinstance(decision, decisions.Pick):
        step = replace(decision.step, verb=decision.verb)  # type: ignore[arg-type]
    elif effect and not (step or isinstance(decision, decisions.ChooseOpponent)):
        step = effect.ability.steps[0]
    ask = _NAMES.get(decision.name(), decision.name())
    facts = decision.size, decision.optional, len(decision.options), decision
    source = effect.source if effect else None
    return Choice(ask, choice.how, choice.move, choice.creatures, source, step, *facts)
