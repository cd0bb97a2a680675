"""An attack: its effect, Hunter, the blocks, the fight, and Frenzy's second attack."""

from referee.engine import events
from referee.engine.board import Bar
from referee.engine.decisions import AttackAgain, AttackAtOnce, Block, Flow, Hunt
from referee.engine.defeat import defeat
from referee.engine.effects import resolve_waiting
from referee.engine.journal import seen, tell
from referee.engine.life import change_life
from referee.engine.ongoing import effects_of, has_keyword, power_of
from referee.engine.pieces import Creature
from referee.engine.reasons import tell_keyword, tell_power
from referee.engine.restrictions import (
    BLOCKING_DEEDS,
    block_stopped_by,
    creature_bar,
    lures_among,
    prey_of,
    why_not,
    why_not_block,
)
from referee.engine.state import Game
from referee.engine.triggers import set_off_by
from referee.rulebook.ids import RuleId


def fast_attacks(game: Game) -> Flow[None]:
    """Offer each Fast creature that has just been played its attack, the turn's player first."""
    while game.fast:
        seat = min((seat for _, seat in game.fast), key=lambda one: (one - game.turn) % game.seats)
        theirs = [one for one, at in game.fast if at == seat == one.seat and one.in_play]
        game.fast = [entry for entry in game.fast if entry[1] != seat]
        able = [one for one in theirs if _can_be_fast(game, one)]
        if able and (picks := (yield AttackAtOnce(seat, able))):
            attacker = able[picks[0]]
            game.fast += [(one, seat) for one in able if one is not attacker]
            yield from attack(game, attacker, "keyword.fast")
        else:
            tell(game, *(events.DeclinesFast("keyword.fast", seen(game, one)) for one in able))


def _can_be_fast(game: Game, creature: Creature) -> bool:
    if creature.seat != game.turn and game.reading("fast-off-turn") == "no":
        tell(game, events.NotFastNow("keyword.fast", seen(game, creature)))
        return False
    if reason := why_not(game, creature, "attack"):
        tell(game, reason)
    return reason is None


def attack(game: Game, attacker: Creature, rule: RuleId = "base.attack") -> Flow[None]:
    seat = attacker.seat
    game.fought.append(attacker)
    yield from _attack_once(game, attacker, rule)
    if attacker.attacks > 1 or not attacker.in_play or attacker.seat != seat:
        return
    if not has_keyword(game, attacker, "frenzy"):
        return
    tell_keyword(game, attacker, "frenzy")
    if "attack" in game.bars and (reason := why_not(game, attacker, "attack")):
        tell(game, reason)
    elif (yield AttackAgain(seat, [attacker])):
        yield from _attack_once(game, attacker, "keyword.frenzy")
    elif game.log is not None:
        tell(game, events.StopsAttacking("keyword.frenzy", seen(game, attacker)))


def _attack_once(game: Game, attacker: Creature, rule: RuleId) -> Flow[None]:
    seat, again = attacker.seat, attacker.attacks > 0
    attacker.attacks += 1
    if game.log is not None:
        now = seen(game, attacker)
        tell(game, events.Attacks("keyword.frenzy" if again else rule, now, again))
    effects = effects_of(game, attacker, "attack")
    if "attacks" in game.watchers:
        effects = [*effects, *set_off_by(game, attacker, "attacks")]
    if effects:
        game.waiting += effects
        yield from resolve_waiting(game)
        if not attacker.in_play or attacker.seat != seat:
            tell(game, events.AttackerGone("base.attack", seen(game, attacker)))
            return
    blocker = None
    if has_keyword(game, attacker, "hunter"):
        blocker = yield from _hunt(game, attacker)
    if blocker is None:
        blocker = yield from _offer_blocks(game, attacker)
    if blocker is None:
        if game.log is not None:
            tell(game, events.Unblocked("2v2.block-order", seen(game, attacker)))
        change_life(game, (seat + 1) % game.seats, -1)
    elif "blocks" not in game.watchers or (yield from _answer_block(game, attacker, blocker)):
        _fight(game, attacker, blocker)
    if game.unsettled():
        yield from resolve_waiting(game)


def _hunt(game: Game, hunter: Creature) -> Flow[Creature | None]:
    options = prey_of(game, hunter)
    if not options and not game.thorough:
        return None
    tell_keyword(game, hunter, "hunter")
    if lures := lures_among(game, hunter, options):
        tell(game, *lures.values())
        options = list(lures)
    picks = yield Hunt(hunter.seat, options, hunter, not lures)
    if not picks:
        if options and game.log is not None:
            tell(game, events.DeclinesHunt("keyword.hunter", seen(game, hunter)))
        return None
    prey = options[picks[0]]
    if game.log is not None:
        overridden = why_not_block(game, hunter, prey)
        because = (overridden,) if overridden else ()
        tell(game, events.Hunts("keyword.hunter", seen(game, hunter), seen(game, prey), because))
    if game.thorough:
        yield Block(prey.seat, [prey], hunter, optional=False)
    return prey


def _offer_blocks(game: Game, attacker: Creature) -> Flow[Creature | None]:
    sneaky = has_keyword(game, attacker, "sneaky")
    if sneaky:
        tell_keyword(game, attacker, "sneaky")
    restricted = sneaky or not BLOCKING_DEEDS.isdisjoint(game.bars)
    for seat in game.seats_of("opponents", attacker.seat):
        options = []
        for creature in game.players[seat].creatures:
            if not restricted or not block_stopped_by(game, attacker, creature):
                options.append(creature)
            elif game.log is not None and (reason := why_not_block(game, attacker, creature)):
                tell(game, reason)
        if game.thorough:
            game.consulted.add(("area", seat))
        elif not options:
            continue
        if picks := (yield Block(seat, options, attacker)):
            blocker = options[picks[0]]
            if game.log is not None:
                tell(game, events.Blocks("2v2.block-order", seen(game, blocker)))
            return blocker
        if game.log is not None:
            passing = events.DeclinesBlock if options else events.NoBlocker
            tell(game, passing("2v2.block-order", seat))
    return None


def _answer_block(game: Game, attacker: Creature, blocker: Creature) -> Flow[bool]:
    """Resolve what the block sets off, and say whether both are still there to fight."""
    if not (effects := set_off_by(game, blocker, "blocks")):
        return True
    seats = {attacker: attacker.seat, blocker: blocker.seat}
    blocker.blocked = True
    game.fought.append(blocker)
    game.board = None
    game.waiting += effects
    yield from resolve_waiting(game)
    gone = [one for one, seat in seats.items() if not one.in_play or one.seat != seat]
    if gone:
        tell(game, events.FighterGone("base.attack", seen(game, gone[0])))
    return not gone


def _fight(game: Game, attacker: Creature, blocker: Creature) -> None:
    lead = power_of(game, attacker) - power_of(game, blocker)
    reversal = None
    if "reverse_fights" in game.bars:
        bars = (creature_bar(game, one, "reverse_fights") for one in (attacker, blocker))
        reversal = next(filter(None, bars), None)
        lead = -lead if reversal else lead
    if game.log is not None:
        _tell_fight(game, attacker, blocker, lead, reversal)
    losers = []
    if lead <= 0 or has_keyword(game, blocker, "poisonous"):
        losers.append(attacker)
    if lead >= 0 or has_keyword(game, attacker, "poisonous"):
        losers.append(blocker)
    for fallen in defeat(game, losers):
        fallen.victor = blocker if fallen is attacker else attacker
        fallen.victor.defeated_an_enemy = True
    blocker.blocked = True
    game.fought.append(blocker)
    game.board = None


def _tell_fight(
    game: Game, attacker: Creature, blocker: Creature, lead: int, reversal: Bar | None
) -> None:
    tell_power(game, attacker)
    tell_power(game, blocker)
    if reversal:
        tell(game, events.FightReversed("base.ongoing", reversal.effect.source))
    tell(game, events.Fight("base.fight", seen(game, attacker), seen(game, blocker), lead))
    for creature, foe, beaten in ((blocker, attacker, lead <= 0), (attacker, blocker, lead >= 0)):
        if has_keyword(game, creature, "poisonous"):
            tell_keyword(game, creature, "poisonous")
            fighters = seen(game, creature), seen(game, foe)
            tell(game, events.Poisons("keyword.poisonous", *fighters, beaten))
