"""Why a move is no legal answer to the decision that it addresses."""

from __future__ import annotations

from cardsdb.model import PILES, UNKNOWN
from referee.engine.actions import Action, uses_of, why_not_action
from referee.engine.journal import event
from referee.engine.pieces import Creature, Held, Thing
from referee.engine.restrictions import (
    bar_event,
    block_bar,
    hunt_bar,
    lures_among,
    player_bar,
)
from referee.engine.selection import in_reach, seats_reached
from referee.engine.table import Answer, Move, Ref
from referee.engine.targets import why_not
from referee.rulebook.teams import same_team
from referee.ruling.answers import Question, fits
from referee.ruling.matching import named, right_number
from referee.ruling.model import Objection, barred

ABSENT = ("not_in_play", "not_in_hand", "not_there", "not_waiting")


def objection_to(question: Question, move: Move) -> Objection:
    return _BY_ASK.get(question.decision.ask, _not_offered)(question, move)


def objection_to_passing(question: Question) -> Objection:
    game, decision = question.game, question.decision
    if decision.ask == "block":
        return _hunted(question)
    if decision.attacker is not None:
        lure, bar = next(iter(lures_among(game, decision.attacker, decision.options).items()))
        return barred(bar_event(game, bar, creature=lure))
    source = decision.effect.source() if decision.effect else None
    return Objection("compulsory", "base.effects", decision.seat, source=source)


def objection_to_chooser(question: Question, move: Move) -> Objection:
    decision = question.decision
    rule = {"order": "base.order", "hunt": "keyword.hunter"}.get(decision.ask, "base.effects")
    if decision.ask == "player" and decision.step is None:
        rule = "2v2.opponent-chosen"
    source = decision.effect.source() if decision.effect else None
    return Objection("not_your_choice", rule, move.seat, decision.seat, source=source)


def objection_to_outsider(question: Question, move: Move) -> Objection | None:
    """A block by the attacker's own side is refused where the real blocks can be named instead."""
    attacker = question.decision.attacker
    blocking = question.decision.ask == "block" and move.kind == Answer.BLOCK
    if blocking and attacker is not None and same_team(move.seat, attacker.seat):
        return Objection("own_attack", "2v2.block-order", move.seat, attacker.seat)
    return None


def _in_play(question: Question, ref: Ref, seat: int | None = None) -> Creature | None:
    """The creature that a name most likely means, looking from the decider's left."""
    game, decider = question.game, question.decision.seat
    seats = [*game.seats_of("opponents", decider), *game.seats_of("teammate", decider), decider]
    owners = seats if seat is None else [seat]
    game.consulted.update(("area", owner) for owner in owners)
    found = [
        creature
        for owner in owners
        for creature in game.players[owner].creatures
        if fits(ref, creature, decider)
    ]
    return found[0] if len(found) >= (ref.nth or 1) else None


def _action(question: Question, move: Move) -> Objection:
    game, ref = question.game, move.refs[0]
    action: Action = ref.card
    not_in_hand = Objection("not_in_hand", "base.action", move.seat, card=ref.card)
    if move.kind == Answer.PLAY:
        hand = game.players[move.seat].hand
        if (ref.card not in hand and UNKNOWN not in hand) or ref.seat not in (None, move.seat):
            return not_in_hand
    else:
        creature = _in_play(question, ref, move.seat)
        if creature is None:
            return Objection("not_in_play", "base.action", move.seat, card=ref.card)
        action = creature
        if move.kind == Answer.USE:
            if not (uses := uses_of(game, creature)):
                return Objection("no_action", "beyond.action", card=ref.card)
            action = uses[0]
    reason = why_not_action(game, action)
    return barred(reason) if reason else not_in_hand


def _mindbug(question: Question, move: Move) -> Objection:
    if bar := player_bar(question.game, move.seat, "using_mindbugs"):
        return barred(bar_event(question.game, bar, seat=move.seat))
    return Objection("no_mindbug", "base.mindbug", move.seat)


def _hunt(question: Question, move: Move) -> Objection:
    game, hunter, ref = question.game, question.decision.attacker, move.refs[0]
    assert hunter is not None
    prey = _in_play(question, ref)
    if prey is None:
        return Objection("not_in_play", "keyword.hunter", ref.seat, card=ref.card)
    if same_team(prey.seat, hunter.seat):
        return Objection("not_an_enemy", "keyword.hunter", prey.seat, hunter.seat, card=ref.card)
    if bar := hunt_bar(game, hunter, prey):
        creature, foe = (hunter, prey) if bar.deed == "hunt" else (prey, hunter)
        return barred(bar_event(game, bar, creature=creature, foe=foe))
    return objection_to_passing(question)


def _block(question: Question, move: Move) -> Objection:
    game, attacker, ref = question.game, question.decision.attacker, move.refs[0]
    assert attacker is not None
    if not question.decision.optional:
        return _hunted(question)
    blocker = _in_play(question, ref, move.seat)
    if blocker is not None and (bar := block_bar(game, attacker, blocker)):
        return barred(bar_event(game, bar, seat=move.seat, creature=blocker, foe=attacker))
    return Objection("not_in_play", "2v2.block-order", move.seat, card=ref.card)


def _hunted(question: Question) -> Objection:
    prey = question.decision.options[0]
    return Objection("hunted", "keyword.hunter", other=prey.seat, card=prey.card)


def _again(question: Question, move: Move) -> Objection:
    card = question.decision.options[0].card
    return Objection("other_attacker", "keyword.frenzy", move.seat, card=card)


def _player(question: Question, move: Move) -> Objection:
    assert isinstance(move.value, int)
    if not same_team(move.value, move.seat) or question.decision.step is not None:
        return Objection("is_out", "2v2.elimination", move.value)
    return Objection("not_an_opponent", "2v2.opponent-chosen", move.seat, move.value)


def _order(question: Question, move: Move) -> Objection:
    return Objection("not_waiting", "base.order", move.refs[0].seat, card=move.refs[0].card)


def _may(question: Question, move: Move) -> Objection:
    game, decision = question.game, question.decision
    return barred(
        event(game, "impossible", "base.effects", source=decision.effect, step=decision.step)
    )


def _cards(question: Question, move: Move) -> Objection:
    decision = question.decision
    assert decision.effect is not None
    source = decision.effect.source()
    for ref in move.refs:
        if not named(question, [ref], move.kind):
            return _unfit(question, ref)
    if not move.refs:
        return objection_to_passing(question)
    for count, ref in enumerate(move.refs, 1):
        if count <= decision.size and not named(question, move.refs[:count], move.kind):
            return Objection("not_that_many", "base.effects", card=ref.card)
    if right_number(question, len(move.refs)):
        return Objection("wrong_group", "base.effects", source=source, step=decision.step)
    word = "up_to" if decision.optional else "exactly"
    return Objection("wrong_number", "base.effects", amount=decision.size, word=word, source=source)


def _unfit(question: Question, ref: Ref) -> Objection:
    game, effect, step = question.game, question.decision.effect, question.decision.step
    assert effect is not None and step is not None and step.target is not None
    zone = step.target.zone
    for thing in _things_named(question, ref):
        if reason := why_not(game, effect, step, thing):
            return barred(reason)
    if zone == "creatures":
        return Objection("not_in_play", "base.effects", ref.seat, card=ref.card)
    seats = tuple(dict.fromkeys(option.seat for option in question.decision.options))
    if zone in PILES:
        seats = seats or tuple(seats_reached(game, effect, step.target))
    return Objection("not_there", "base.effects", seats=seats, card=ref.card, zone=zone)


def _things_named(question: Question, ref: Ref) -> list[Thing]:
    """What the name may mean, within the effect's reach first and then outside it."""
    game, effect, step = question.game, question.decision.effect, question.decision.step
    assert effect is not None and step is not None and step.target is not None
    near = [
        thing._replace(card=ref.card)
        if isinstance(thing, Held) and thing.card is UNKNOWN
        else thing
        for thing in in_reach(game, effect, step.target)
    ]
    far: list[Thing] = []
    if step.target.zone == "creatures":
        far += game.creatures()
    elif step.target.zone == "discard":
        piles = enumerate(player.discard for player in game.players)
        far += [Held(seat, "discard", card) for seat, pile in piles for card in pile]
    return [thing for thing in near + far if fits(ref, thing, question.decision.seat)]


def _not_offered(question: Question, move: Move) -> Objection:
    return Objection("not_offered", "base.effects", move.seat, word=str(move.value))


_BY_ASK = {
    "action": _action,
    "mindbug": _mindbug,
    "hunt": _hunt,
    "block": _block,
    "again": _again,
    "player": _player,
    "order": _order,
    "may": _may,
    "cards": _cards,
}
