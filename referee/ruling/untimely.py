"""Why a move found no decision to answer, judged from what has just happened."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from cardsdb.model import verbs
from cardsdb.model.facts import is_picked
from referee.engine import events as kinds
from referee.engine.events import Event
from referee.engine.state import Game
from referee.engine.table import CHANCE, Answer, Move
from referee.rulebook.ids import RuleId
from referee.rulebook.teams import same_team
from referee.ruling.answers import ACTIONS, Offer
from referee.ruling.model import Objection, Steps, barred, choices_in, events_in

E = TypeVar("E", bound=kinds.Cited)


def untimely(game: Game, move: Move, latest: Steps) -> Objection:
    """`latest` is the last turn action with all that followed it."""
    events = events_in(latest)
    seat = move.seat
    just_out = _happened_to(seat, events, kinds.Eliminated)
    was_out = seat != CHANCE and game.players[seat].out and not just_out
    # A win or an elimination that came only after the move's moment is not why it is refused.
    if not was_out and (missed := _missed_its_moment(move, latest, events)):
        return missed
    if game.winner is not None:
        won = _last(events, kinds.Wins)
        return Objection("game_over", won.rule if won else "2v2.win", game.winner)
    if was_out or just_out:
        return Objection("is_out", "2v2.elimination", seat, word="just" if just_out else None)
    if move.kind == Answer.MINDBUG:
        return Objection("nothing_to_mindbug", "base.mindbug", seat)
    if move.kind in (Answer.BLOCK, Answer.HUNT):
        hunting = move.kind == Answer.HUNT
        return Objection("no_attack", "keyword.hunter" if hunting else "2v2.block-order", seat)
    if move.kind == Answer.ATTACK and (again := _second_attack(move, _last_attack(events))):
        return again
    if move.kind == Answer.ATTACK and (slow := _not_at_once(move, events)):
        return barred(slow)
    if move.kind in ACTIONS:
        why = tuple(event for event in events if isinstance(event, kinds.ActsAgain))
        return Objection("not_your_turn", "2v2.turn-order", move.seat, game.turn, because=why)
    because = tuple(filter(_came_to_nothing, events))[-1:]
    if move.kind == Answer.CARDS and not because and (pick := _no_pick(move, events)):
        return pick
    if move.kind == Answer.PASS:
        if move.seat == game.turn:
            return Objection("cannot_pass", "base.action", move.seat)
        because = ()
    stopped = _last(because, kinds.EffectStopped)
    rule: RuleId = stopped.rule if stopped else "base.effects"
    rule = "base.order" if move.kind == Answer.RESOLVE else rule
    return Objection("nothing_to_answer", rule, move.seat, because=because)


def _not_at_once(move: Move, events: Sequence[Event]) -> Event | None:
    """Why a Fast creature that has just been played got no attack."""
    wanted = move.seat, move.refs[0].card
    for event in events:
        banned = isinstance(event, kinds.CreatureCannot) and event.deed == "attack"
        if isinstance(event, kinds.OfCreature) and (banned or isinstance(event, kinds.NotFastNow)):
            one = event.creature
            if "fast" in one.keywords and (one.seat, one.card) == wanted:
                return event
    return None


def _came_to_nothing(event: Event) -> bool:
    futile = kinds.EffectStopped | kinds.NoTarget | kinds.Impossible | kinds.NoTeammate
    return not event.met if isinstance(event, kinds.Checks) else isinstance(event, futile)


def _missed_its_moment(move: Move, latest: Steps, events: Sequence[Event]) -> Objection | None:
    """Why it answers neither the Mindbug offer nor the attack, if the game got as far as those."""
    attack = _last_attack(events)
    offered = _last(events, kinds.Enters, kinds.Mindbugs, kinds.PlayedByEffect)
    defended = _last(attack, kinds.AttackerGone, kinds.Hunts, kinds.Blocks, kinds.Unblocked)
    if move.kind == Answer.PASS and _passed_too_late(move, latest):
        move = move._replace(kind=Answer.BLOCK if attack else Answer.MINDBUG)
    if move.kind == Answer.MINDBUG and offered:
        return _mindbug(move, events)
    if move.kind in (Answer.BLOCK, Answer.HUNT) and defended:
        return _combat(move, attack)
    return None


def _no_pick(move: Move, events: Sequence[Event]) -> Objection | None:
    """Why the last effect left this player nothing to pick."""
    chosen = _last(events, kinds.ChoosesOpponent)
    if chosen and chosen.opponent != move.seat and move.seat in chosen.among:
        source = chosen.source
        return Objection("other_opponent", chosen.rule, move.seat, chosen.opponent, source=source)
    sources = [event.source for event in events if isinstance(event, kinds.Resolves)]
    if sources and not any(_picks(verb) for one in sources for verb in one.ability.verbs()):
        return Objection("no_pick", "base.effects", move.seat, source=sources[-1])
    return None


def _picks(verb: verbs.Verb) -> bool:
    targeted = isinstance(verb, verbs.Targeted) and is_picked(verb.target)
    return targeted or isinstance(verb, verbs.Boost)


def _passed_too_late(move: Move, latest: Steps) -> bool:
    """Whether a pass is meant for an offer or a block that a later player has already answered."""
    choices = choices_in(latest)
    offers = [choice for choice in choices if isinstance(choice.decision, Offer)]
    stated = [choice for choice in choices if choice.number]
    if not offers or not stated or move.seat == stated[0].move.seat:
        return False
    hunted = not offers[-1].decision.optional
    own_pass = any(one.move.seat == move.seat and one.number for one in offers)
    return hunted or (stated[-1] in offers and not own_pass)


def _last(events: Sequence[Event], *types: type[E]) -> E | None:
    return next((event for event in reversed(events) if isinstance(event, types)), None)


def _happened_to(seat: int, events: Sequence[Event], kind: type[kinds.OfPlayer]) -> bool:
    return any(isinstance(event, kind) and event.seat == seat for event in events)


def _last_attack(events: Sequence[Event]) -> Sequence[Event]:
    """Its declaration and all after it."""
    places = [place for place, event in enumerate(events) if isinstance(event, kinds.Attacks)]
    return events[places[-1] :] if places else ()


def _mindbug(move: Move, events: Sequence[Event]) -> Objection:
    play = [one for one in events if isinstance(one, kinds.Plays | kinds.PlayedByEffect)][-1]
    if isinstance(play, kinds.PlayedByEffect):
        return Objection("played_by_effect", "base.mindbug", move.seat, card=play.cards[-1])
    objection = partial(Objection, rule="2v2.mindbug-order", seat=move.seat, card=play.card)
    if play.seat == move.seat:
        return objection("own_card")
    if taken := _last(events, kinds.Mindbugs):
        word = "earlier" if _happened_to(move.seat, events, kinds.DeclinesMindbug) else None
        return objection("already_mindbugged", other=taken.seat, word=word)
    return objection("offer_passed")


def _combat(move: Move, attack: Sequence[Event]) -> Objection:
    assert isinstance(attack[0], kinds.Attacks)
    attacker, seat = attack[0].creature, move.seat
    if _last(attack, kinds.AttackerGone):
        return Objection("attacker_lost", "base.attack", seat, card=attacker.card)
    if move.kind == Answer.HUNT:
        if seat != attacker.seat:
            return Objection("not_your_choice", "keyword.hunter", seat, attacker.seat)
        if "hunter" in attacker.keywords or _last(attack, kinds.Hunts, kinds.DeclinesHunt):
            return Objection("hunt_passed", "keyword.hunter", seat)
        return Objection("no_hunter", "keyword.hunter", seat, card=attacker.card)
    if same_team(seat, attacker.seat):
        return Objection("own_attack", "2v2.block-order", seat, attacker.seat)
    if hunt := _last(attack, kinds.Hunts):
        return Objection("hunted", "keyword.hunter", seat, hunt.prey.seat, card=hunt.prey.card)
    if block := _last(attack, kinds.Blocks):
        word = "earlier" if _happened_to(seat, attack, kinds.DeclinesBlock) else None
        other, card = block.creature.seat, block.creature.card
        return Objection("already_blocked", "2v2.block-order", seat, other, card=card, word=word)
    return Objection("block_passed", "2v2.block-order", seat)


def _second_attack(move: Move, attack: Sequence[Event]) -> Objection | None:
    """Why the creature that has just attacked cannot attack again, if that is what is tried."""
    first = _last(attack, kinds.Attacks)
    if not first or (first.creature.seat, first.creature.card) != (move.seat, move.refs[0].card):
        return None
    attacker = first.creature
    objection = partial(Objection, rule="keyword.frenzy", seat=move.seat, card=attacker.card)
    if first.again:
        return objection("third_attack")
    if _last(attack, kinds.StopsAttacking):
        return objection("attack_declined")
    if (stopped := _last(attack, kinds.CreatureCannot)) and stopped.deed == "attack":
        return barred(stopped)
    leaving = kinds.AttackerGone | kinds.Defeated | kinds.TakesControl | kinds.MovesCreature
    gone = [event.creature.number for event in attack if isinstance(event, leaving)]
    return objection("attacker_lost" if attacker.number in gone else "no_frenzy")
