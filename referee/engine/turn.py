"""The game from one turn action to the next."""

from cardsdb.model import UNKNOWN, Card
from referee.engine import events
from referee.engine.actions import barred_actions, effect_of, legal_actions
from referee.engine.combat import attack, fast_attacks
from referee.engine.decisions import (
    Action,
    Flow,
    GameOver,
    OfferMindbug,
    TakeAction,
    UnknownCardError,
    Use,
)
from referee.engine.effects import resolve_first, resolve_waiting
from referee.engine.harvest import remove_tokens
from referee.engine.journal import seen, tell
from referee.engine.life import win
from referee.engine.pieces import Creature
from referee.engine.prospects import would_do_something
from referee.engine.restrictions import creature_bar, why_not_play, why_not_player
from referee.engine.state import Game
from referee.engine.triggers import watching
from referee.engine.zones import (
    catch_up_draws,
    enter_play,
    leave_play,
    refill,
    refill_at_start,
    trigger_play,
)
from referee.rulebook.teams import team_index


def run(game: Game) -> Flow[None]:
    """Yield each decision and take its answer, until the game has a winner."""
    if game.winner is not None:
        return
    refill_at_start(game)
    begins = False  # at a table, the turn has begun already
    try:
        while True:
            if game.anyone_out and game.players[game.turn].out:
                yield from _skip(game)
                begins = True
                continue
            if game.any_octonite and begins:
                yield from _harvest(game)
            begins = True
            actions = legal_actions(game)
            if not actions:
                yield from _cannot_act(game)
                continue
            if game.thorough:
                _note_what_lets_it_act(game, actions)
            (pick,) = yield TakeAction(game.turn, actions)
            action = actions[pick]
            if isinstance(action, Creature):
                yield from attack(game, action)
            elif isinstance(action, Use):
                yield from _use(game, action)
            elif (yield from _play(game, action)):
                if game.fast:
                    yield from fast_attacks(game)
                if game.log is not None:
                    tell(game, events.ActsAgain("2v2.mindbug-order", game.turn))
                begins = game.any_octonite and _begins_anew(game)
                continue
            if game.fast:
                yield from fast_attacks(game)
            if "turn_ends" in game.watchers:
                yield from _end_of_turn_effects(game)
            _pass_turn(game)
    except GameOver:
        return


def _harvest(game: Game) -> Flow[None]:
    remove_tokens(game)
    if game.waiting:
        yield from resolve_waiting(game)
        yield from fast_attacks(game)


def _begins_anew(game: Game) -> bool:
    """Whether the action after a Mindbug is a new turn, where that matters."""
    matters = game.harvested() or any(one.octonite for one in game.players[game.turn].creatures)
    if not matters or game.reading("extra-turn") == "same":
        return False
    _forget_turn(game)
    return True


def _note_what_lets_it_act(game: Game, actions: list[Action]) -> None:
    if all(action is UNKNOWN for action in actions):
        game.consulted.add(("hand", game.turn))
        if ban := why_not_play(game, game.turn, UNKNOWN):
            tell(game, events.AssumedPlayable("base.action", game.turn, ban.source))


def _play(game: Game, card: Card) -> Flow[bool]:
    """Play a card from hand, and say whether a Mindbug took it."""
    seat = game.turn
    if card is UNKNOWN:
        raise UnknownCardError(seat, "hand", None)
    game.players[seat].hand.remove(card)
    game.offered = card
    if game.log is not None:
        game.consulted.add(("hand", seat))
        tell(game, events.Plays("base.action", seat, card))
    refill(game, seat)
    taker = yield from _offer(game, card)
    game.offered = None
    creature = enter_play(game, taker, card)
    if taker == seat and game.log is not None:
        entry = events.Enters("2v2.mindbug-order", seen(game, creature))
        game.log.insert(len(game.log) - bool(card.octonite), entry)  # before it gets its tokens
    trigger_play(game, creature)
    if game.unsettled():
        yield from resolve_waiting(game)
    return taker != seat


def _offer(game: Game, card: Card) -> Flow[int]:
    """Offer the card round the table, and return the seat that gets it."""
    for seat in game.seats_of("others", game.turn):
        player = game.players[seat]
        if game.thorough:
            game.consulted.add(("mindbugs", seat))
        elif not player.mindbugs:
            continue
        barred = player.mindbugs and "using_mindbugs" in game.bars
        ban = why_not_player(game, seat, "using_mindbugs") if barred else None
        options = [card] if player.mindbugs and not ban else []
        if (options or game.thorough) and (yield OfferMindbug(seat, options)):
            if "uses_mindbug" in game.watchers:
                yield from resolve_first(game, "uses_mindbug", seat)
            left = player.mindbugs = max(player.mindbugs - 1, 0)
            if game.log is not None:
                tell(game, events.Mindbugs("2v2.mindbug-order", seat, card, game.turn, left))
                tell(game, events.ChangesSides("base.mindbug", seat, card))
            return seat
        if game.log is not None:
            passing = events.DeclinesMindbug if options else events.NoMindbug
            tell(game, ban or passing("2v2.mindbug-order", seat))
    return game.turn


def _use(game: Game, use: Use) -> Flow[None]:
    tell(game, events.UsesAction("beyond.action", seen(game, use.creature)))
    game.next_up.append(effect_of(use))
    yield from resolve_waiting(game)
    while game.must_attack:
        attacker = game.must_attack.pop(0)
        if attacker.in_play and not creature_bar(game, attacker, "attack"):
            yield from attack(game, attacker)


def _end_of_turn_effects(game: Game) -> Flow[None]:
    watchers = game.watchers["turn_ends"]
    yours = [one.afresh() for one in watchers if one.ability.when_player == "you"]
    others = watching(game, "turn_ends", [game.turn])
    due = [effect for effect in others if effect.ability.when_player != "you"]
    due = [effect for effect in due if would_do_something(game, effect)]
    due += [one for one in yours if would_do_something(game, one) and game.is_turn_of(one.seat)]
    game.waiting += due
    yield from resolve_waiting(game)


def _forget_turn(game: Game) -> None:
    while game.fought:
        creature = game.fought.pop()
        creature.attacks, creature.blocked, creature.defeated_an_enemy = 0, False, False
    if game.lasting:
        game.lasting.clear()
        game.reindex()
    game.board = None


def _pass_turn(game: Game) -> None:
    if game.fought or game.lasting:
        _forget_turn(game)
    if game.fast:
        game.fast.clear()
    game.board = None
    game.turn = (game.turn + 1) % game.seats
    if game.log is not None and not game.players[game.turn].out:
        tell(game, events.TurnPasses("2v2.turn-order", game.turn))
    if game.draws_held_up:
        catch_up_draws(game)


def _skip(game: Game) -> Flow[None]:
    tell(game, events.Skipped("2v2.elimination", game.turn))
    if watching(game, "cannot_act", [game.turn]) and game.reading("skipped-turn") == "each":
        yield from resolve_first(game, "cannot_act", game.turn)
        yield from resolve_waiting(game)
    _pass_turn(game)


def _cannot_act(game: Game) -> Flow[None]:
    seat = game.turn
    player = game.players[seat]
    game.consulted.update([("hand", seat), ("deck", seat), ("area", seat)])
    if game.log is not None:
        tell(game, events.CannotAct("2v2.elimination", seat, barred_actions(game)))
    yield from resolve_first(game, "cannot_act", seat)
    if game.seats == 2:
        win(game, events.Wins("base.action", 1 - seat, "cannot_act"))
    cards = tuple(creature.card for creature in player.creatures)
    tell(game, events.Eliminated("2v2.elimination", seat, cards))
    player.out = game.anyone_out = True
    for creature in list(player.creatures):
        leave_play(game, creature, seat, "aside")
    game.removed += player.hand
    player.hand.clear()
    game.reindex()
    if not game.seats_of("teammate", seat):
        win(game, events.Wins("2v2.elimination", 1 - team_index(seat), "eliminated"))
    if game.unsettled():
        yield from resolve_waiting(game)
    _pass_turn(game)
