"""Why a move is no legal answer to the decision that it addresses."""

from __future__ import annotations

from typing import assert_never

from cardsdb.model import PILES, UNKNOWN
from referee.engine import decisions, events
from referee.engine.actions import uses_of, why_not_action
from referee.engine.decisions import Action, Block, Decision, ForEffect, Hunt, Pick
from referee.engine.pieces import Creature, Held, Thing
from referee.engine.restrictions import lures_among, why_not_block, why_not_hunt, why_not_player
from referee.engine.selection import in_reach, seats_reached
from referee.engine.state import Game
from referee.engine.table import Answer, Move, Ref
from referee.engine.targets import why_not_target
from referee.rulebook.ids import RuleId
from referee.rulebook.teams import same_team
from referee.ruling.answers import Question, fits
from referee.ruling.matching import named, right_number
from referee.ruling.model import Objection, barred

ABSENT = ("not_in_play", "not_in_hand", "not_there", "not_waiting")


def objection_to(question: Question, move: Move) -> Objection:
    match decision := question.decision:
        case decisions.TakeAction():
            return _action(question, move)
        case decisions.OfferMindbug():
            ban = why_not_player(question.game, move.seat, "using_mindbugs")
            return barred(ban) if ban else Objection("no_mindbug", "base.mindbug", move.seat)
        case Hunt():
            return _hunt(question, decision.attacker, move.refs[0])
        case Block():
            return _block(question, decision, move)
        case decisions.AttackAtOnce():
            return Objection("not_fast", "keyword.fast", move.seat, card=decision.options[0].card)
        case decisions.AttackAgain():
            card = decision.options[0].card
            return Objection("other_attacker", "keyword.frenzy", move.seat, card=card)
        case decisions.ChooseOpponent() | decisions.ChoosePlayer():
            assert isinstance(move.value, int)
            if isinstance(decision, decisions.ChooseOpponent) and same_team(move.value, move.seat):
                return Objection("not_an_opponent", "2v2.opponent-chosen", move.seat, move.value)
            return Objection("is_out", "2v2.elimination", move.value)
        case decisions.OrderEffects():
            return Objection("not_waiting", "base.order", move.refs[0].seat, card=move.refs[0].card)
        case decisions.May():
            return barred(events.Impossible("base.effects", decision.effect.source, decision.step))
        case Pick():
            return _cards(question, decision, move)
        case (
            decisions.ChooseAlternative() | decisions.ChooseKeyword() | decisions.ChooseSide()
            | decisions.RollDie() | decisions.ChooseNumber()
        ):  # fmt: skip
            return Objection("not_offered", "base.effects", move.seat, word=str(move.value))
    assert_never(decision)


def objection_to_passing(question: Question) -> Objection:
    decision = question.decision
    if isinstance(decision, Block):
        return _hunted(decision)
    if isinstance(decision, Hunt):
        lures = lures_among(question.game, decision.attacker, decision.options)
        return barred(next(iter(lures.values())))
    return Objection("compulsory", "base.effects", decision.seat, source=_source(decision))


def objection_to_chooser(question: Question, move: Move) -> Objection:
    decision = question.decision
    rule = _WHO_CHOOSES.get(type(decision), "base.effects")
    return Objection("not_your_choice", rule, move.seat, decision.seat, source=_source(decision))


_WHO_CHOOSES: dict[type[Decision], RuleId] = {
    decisions.OrderEffects: "base.order",
    Hunt: "keyword.hunter",
    decisions.ChooseOpponent: "2v2.opponent-chosen",
}


def _source(decision: Decision) -> events.Source | None:
    return decision.effect.source if isinstance(decision, ForEffect) else None


def objection_to_outsider(question: Question, move: Move) -> Objection | None:
    """A block by the attacker's own side is refused where the real blocks can be named instead."""
    decision = question.decision
    blocks = move.kind == Answer.BLOCK
    if blocks and isinstance(decision, Block) and same_team(move.seat, decision.attacker.seat):
        return Objection("own_attack", "2v2.block-order", move.seat, decision.attacker.seat)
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


def _hunt(question: Question, hunter: Creature, ref: Ref) -> Objection:
    prey = _in_play(question, ref)
    if prey is None:
        return Objection("not_in_play", "keyword.hunter", ref.seat, card=ref.card)
    if same_team(prey.seat, hunter.seat):
        return Objection("not_an_enemy", "keyword.hunter", prey.seat, hunter.seat, card=ref.card)
    reason = why_not_hunt(question.game, hunter, prey)
    return barred(reason) if reason else objection_to_passing(question)


def _block(question: Question, block: Block, move: Move) -> Objection:
    if not block.optional:
        return _hunted(block)
    blocker = _in_play(question, move.refs[0], move.seat)
    if blocker is not None and (reason := why_not_block(question.game, block.attacker, blocker)):
        return barred(reason)
    return Objection("not_in_play", "2v2.block-order", move.seat, card=move.refs[0].card)


def _hunted(block: Block) -> Objection:
    prey = block.options[0]
    return Objection("hunted", "keyword.hunter", other=prey.seat, card=prey.card)


def _cards(question: Question, pick: Pick, move: Move) -> Objection:
    source = pick.effect.source
    for ref in move.refs:
        if not named(question, [ref], move.kind):
            return _unfit(question.game, pick, ref)
    if not move.refs:
        return objection_to_passing(question)
    for count, ref in enumerate(move.refs, 1):
        if count <= pick.size and not named(question, move.refs[:count], move.kind):
            return Objection("not_that_many", "base.effects", card=ref.card)
    if right_number(question, len(move.refs)):
        return Objection("wrong_group", "base.effects", source=source, step=pick.effect.step)
    word = "up_to" if pick.optional else "exactly"
    return Objection("wrong_number", "base.effects", amount=pick.size, word=word, source=source)


def _unfit(game: Game, pick: Pick, ref: Ref) -> Objection:
    target = pick.verb.target
    for thing in _things_named(game, pick, ref):
        if reason := why_not_target(game, pick.effect, pick.verb, thing):
            return barred(reason)
    if target.zone == "creatures":
        return Objection("not_in_play", "base.effects", ref.seat, card=ref.card)
    seats = tuple(dict.fromkeys(option.seat for option in pick.options))
    if target.zone in PILES:
        seats = seats or tuple(seats_reached(game, pick.effect, target))
    return Objection("not_there", "base.effects", seats=seats, card=ref.card, zone=target.zone)


def _things_named(game: Game, pick: Pick, ref: Ref) -> list[Thing]:
    """What the name may mean, within the effect's reach first and then outside it."""
    target = pick.verb.target
    near = [
        one.as_card(ref.card) if isinstance(one, Held) and one.card is UNKNOWN else one
        for one in in_reach(game, pick.effect, target)
    ]
    far: list[Thing] = []
    if target.zone == "creatures":
        far += game.creatures()
    elif target.zone == "discard":
        piles = enumerate(player.discard for player in game.players)
        far += [Held(seat, "discard", card) for seat, pile in piles for card in pile]
    return [thing for thing in near + far if fits(ref, thing, pick.seat)]
