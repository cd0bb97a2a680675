"""Why a move found no decision to answer, judged from what has just happened."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from cardsdb.model import Step
from referee.engine.events import Event
from referee.engine.state import Game
from referee.engine.table import CHANCE, Answer, Move
from referee.rulebook.teams import same_team
from referee.ruling.answers import OFFERS
from referee.ruling.model import Objection, Steps, barred, choices_in, events_in

_CAME_TO_NOTHING = ("condition_unmet", "effect_stopped", "no_target", "impossible", "no_teammate")


def untimely(game: Game, move: Move, latest: Steps) -> Objection:
    """`latest` is the last turn action with all that followed it."""
    events = events_in(latest)
    seat = move.seat
    just_out = any(event.kind == "eliminated" and event.seat == seat for event in events)
    was_out = seat != CHANCE and game.players[seat].out and not just_out
    # A win or an elimination that came only after the move's moment is not why it is refused.
    if not was_out and (missed := _missed_its_moment(move, latest, events)):
        return missed
    if game.winner is not None:
        won = _find(events, "wins")
        return Objection("game_over", won.rule if won else "2v2.win", game.winner)
    if was_out or just_out:
        return Objection("is_out", "2v2.elimination", seat, word="just" if just_out else None)
    if move.kind == Answer.MINDBUG:
        return Objection("nothing_to_mindbug", "base.mindbug", seat)
    if move.kind in (Answer.BLOCK, Answer.HUNT):
        rule = "keyword.hunter" if move.kind == Answer.HUNT else "2v2.block-order"
        return Objection("no_attack", rule, seat)
    if move.kind == Answer.ATTACK and (again := _second_attack(move, events)):
        return again
    if move.kind in (Answer.PLAY, Answer.ATTACK, Answer.USE):
        because = tuple(event for event in events if event.kind == "acts_again")
        return Objection("not_your_turn", "2v2.turn-order", move.seat, game.turn, because=because)
    because = tuple(event for event in events if event.kind in _CAME_TO_NOTHING)[-1:]
    if move.kind == Answer.CARDS and not because and (pick := _no_pick(move, events)):
        return pick
    if move.kind == Answer.PASS:
        if move.seat == game.turn:
            return Objection("cannot_pass", "base.action", move.seat)
        because = ()
    rule = because[0].rule if because and because[0].kind == "effect_stopped" else "base.effects"
    rule = "base.order" if move.kind == Answer.RESOLVE else rule
    return Objection("nothing_to_answer", rule, move.seat, because=because)


def _missed_its_moment(move: Move, latest: Steps, events: Sequence[Event]) -> Objection | None:
    """Why it answers neither the Mindbug offer nor the attack, if the game got as far as those."""
    attack = _since(events, "attacks")
    offered = _find(events, "enters", "mindbugs", "played_by_effect")
    defended = _find(attack, "attacker_gone", "hunts", "blocks", "unblocked")
    if move.kind == Answer.PASS and _passed_too_late(move, latest):
        move = move._replace(kind=Answer.BLOCK if attack else Answer.MINDBUG)
    if move.kind == Answer.MINDBUG and offered:
        return _mindbug(move, events)
    if move.kind in (Answer.BLOCK, Answer.HUNT) and defended:
        return _combat(move, attack)
    return None


def _no_pick(move: Move, events: Sequence[Event]) -> Objection | None:
    """Why the last effect left this player nothing to pick."""
    chosen = _find(events, "chooses_opponent")
    if chosen and chosen.other != move.seat and move.seat in chosen.seats:
        rule = "2v2.opponent-chosen"
        return Objection("other_opponent", rule, move.seat, chosen.other, source=chosen.source)
    sources = [event.source for event in events if event.kind == "effect" and event.source]
    steps = [step for source in sources for step in source.ability.walk()]
    if sources and not any(map(_asks_for_a_pick, steps)):
        return Objection("no_pick", "base.effects", move.seat, source=sources[-1])
    return None


def _asks_for_a_pick(step: Step) -> bool:
    target = step.target
    return step.verb == "boost" or (target is not None and bool(target.how_many or target.up_to))


def _was_asked(events: Sequence[Event], seat: int, kind: str) -> str | None:
    """A variant of the objection, for a player whose chance came before the one that was taken."""
    return "earlier" if any(one.kind == kind and one.seat == seat for one in events) else None


def _passed_too_late(move: Move, latest: Steps) -> bool:
    """Whether a pass is meant for an offer or a block that a later player has already answered."""
    choices = choices_in(latest)
    offers = [choice for choice in choices if choice.ask in OFFERS]
    stated = [choice for choice in choices if choice.number]
    if not offers or not stated or move.seat == stated[0].move.seat:
        return False
    hunted = not offers[-1].optional
    own_pass = any(one.move.seat == move.seat and one.number for one in offers)
    return hunted or (stated[-1] in offers and not own_pass)


def _find(events: Sequence[Event], *kinds: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind in kinds), None)


def _since(events: Sequence[Event], kind: str) -> Sequence[Event]:
    """The last event of this kind and all after it."""
    places = [place for place, event in enumerate(events) if event.kind == kind]
    return events[places[-1] :] if places else ()


def _mindbug(move: Move, events: Sequence[Event]) -> Objection:
    rule = "2v2.mindbug-order"
    play = _find(events, "plays", "played_by_effect")
    assert play is not None
    card = play.cards[-1]
    if play.kind == "played_by_effect":
        return Objection("played_by_effect", "base.mindbug", move.seat, card=card)
    if play.seat == move.seat:
        return Objection("own_card", rule, move.seat, card=card)
    if taken := _find(events, "mindbugs"):
        word = _was_asked(events, move.seat, "declines_mindbug")
        return Objection("already_mindbugged", rule, move.seat, taken.seat, card=card, word=word)
    return Objection("offer_passed", rule, move.seat, card=card)


def _combat(move: Move, attack: Sequence[Event]) -> Objection:
    hunting = move.kind == Answer.HUNT
    attacker = attack[0].creature
    assert attacker is not None
    if _find(attack, "attacker_gone"):
        return Objection("attacker_lost", "base.attack", move.seat, card=attacker.card)
    if hunting and move.seat != attacker.seat:
        return Objection("not_your_choice", "keyword.hunter", move.seat, attacker.seat)
    if (
        hunting
        and "hunter" not in attacker.keywords
        and not _find(attack, "hunts", "declines_hunt")
    ):
        return Objection("no_hunter", "keyword.hunter", move.seat, card=attacker.card)
    if hunting:
        return Objection("hunt_passed", "keyword.hunter", move.seat)
    if same_team(move.seat, attacker.seat):
        return Objection("own_attack", "2v2.block-order", move.seat, attacker.seat)
    if (hunt := _find(attack, "hunts")) and (prey := hunt.foe):
        return Objection("hunted", "keyword.hunter", move.seat, prey.seat, card=prey.card)
    if (block := _find(attack, "blocks")) and (blocker := block.creature):
        rule, word = "2v2.block-order", _was_asked(attack, move.seat, "declines_block")
        return Objection(
            "already_blocked", rule, move.seat, block.seat, card=blocker.card, word=word
        )
    return Objection("block_passed", "2v2.block-order", move.seat)


def _second_attack(move: Move, events: Sequence[Event]) -> Objection | None:
    """Why the creature that has just attacked cannot attack again, if that is what is tried."""
    attack = _since(events, "attacks")
    attacker = attack[0].creature if attack else None
    if attacker is None or attacker.seat != move.seat or attacker.card is not move.refs[0].card:
        return None
    objection = partial(Objection, rule="keyword.frenzy", seat=move.seat, card=attacker.card)
    if attack[0].amount == 2:
        return objection("third_attack")
    if _find(attack, "stops_attacking"):
        return objection("attack_declined")
    stopped = _find(attack, "creature_cannot")
    if stopped and stopped.word == "attack":
        return barred(stopped)
    left = _find(attack, "attacker_gone") or any(
        event.kind in ("defeated", "takes_control", "moves_creature")
        and event.creature is not None
        and event.creature.number == attacker.number
        for event in attack
    )
    return objection("attacker_lost" if left else "no_frenzy")
