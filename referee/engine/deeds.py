"""The verbs that act on creatures, life and Mindbugs. Each says whether it did anything."""

from collections.abc import Sequence
from typing import NoReturn

from cardsdb.model import verbs
from cardsdb.model.facts import harvest_bans
from cardsdb.model.words import MindbugChange
from referee.engine import events
from referee.engine.card_verbs import named_player
from referee.engine.decisions import UnsupportedCardError
from referee.engine.defeat import defeat
from referee.engine.journal import seen, tell
from referee.engine.life import change_life, win
from referee.engine.ongoing import abilities_of, amount_of, board_of, bonus_of
from referee.engine.pieces import Creature, Effect, Standing, Thing, creatures_among
from referee.engine.restrictions import player_bar, why_not
from referee.engine.selection import known
from referee.engine.state import Game
from referee.engine.zones import change_control
from referee.rulebook.teams import same_team, team_index


def defeat_picked(game: Game, effect: Effect, things: Sequence[Thing]) -> bool:
    fallen = defeat(game, creatures_among(things))
    if effect.creature and any(not same_team(one.seat, effect.seat) for one in fallen):
        effect.creature.defeated_an_enemy = True
        game.fought.append(effect.creature)
        game.board = None
    return bool(fallen)


def take_control(game: Game, effect: Effect, verb: verbs.TakeControl, things: list[Thing]) -> bool:
    taker = named_player(game, effect, verb.by)
    if taker is None:
        return False
    return _hand_over(game, effect, things, [taker] * len(things))


def swap_control(game: Game, effect: Effect, things: list[Thing]) -> bool:
    """The pick is two creatures, or none."""
    return _hand_over(game, effect, things, [one.seat for one in reversed(things)])


def _hand_over(game: Game, effect: Effect, things: list[Thing], takers: list[int]) -> bool:
    moves = list(zip(creatures_among(things), takers, strict=False))
    if game.log is not None:
        game.log += [events.TakesControl("base.control", seen(game, one), to) for one, to in moves]
    for creature, seat in moves:
        change_control(game, creature, seat)
    effect.it = things
    return bool(things)


def evolve(game: Game, effect: Effect, verb: verbs.Evolve) -> bool:
    if not can_evolve(effect):
        tell(game, events.NoTarget("beyond.evolve", effect.source, verb))
        return False
    creature = effect.creature
    assert creature is not None and creature.card.next_stage is not None
    tell(game, events.Evolves("beyond.evolve", seen(game, creature), creature.card.next_stage))
    creature.card, creature.side = creature.card.next_stage, None
    creature.reread()
    if creature.exhausted and creature.card.sides:
        game.to_turn.append(creature)
    game.reindex()
    return True


def can_evolve(effect: Effect) -> bool:
    creature = effect.creature
    return creature is not None and creature.in_play and creature.card.next_stage is not None


def attack_with(game: Game, things: Sequence[Thing]) -> bool:
    """The attack itself comes when the effect has resolved whole."""
    able = []
    for creature in creatures_among(things):
        if reason := why_not(game, creature, "attack"):
            tell(game, reason)
        else:
            tell(game, events.MustAttack("base.effects", seen(game, creature)))
            able.append(creature)
    game.must_attack += able
    return bool(able)


def copy_play_effect(
    game: Game, effect: Effect, verb: verbs.CopyPlayEffect, things: Sequence[Thing]
) -> bool:
    copies = []
    for model in known(effect, things):
        if model.card.needs and "play" in model.card.by_kind:
            raise UnsupportedCardError(model.card)
        if isinstance(model, Creature):
            abilities = [ability for ability, _ in abilities_of(game, model, "play")]
        else:
            abilities = list(model.card.by_kind.get("play", ()))
        copies += [
            Effect(effect.seat, effect.card, effect.creature, ability, "play", model.card)
            for ability in abilities
        ]
        if abilities:
            tell(game, events.Copies("base.effects", effect.source, model.card))
        else:
            tell(game, events.NoTarget("base.effects", effect.source, verb))
    game.next_up += copies
    return bool(copies)


def repeat(game: Game, effect: Effect) -> bool:
    tell(game, events.Repeats("base.effects", effect.source))
    game.next_up.append(effect.afresh())
    return True


def life_change(game: Game, effect: Effect, verb: verbs.LifeVerb) -> tuple[int, int]:
    """A seat of the team that a life verb is about, and by how much its life would change."""
    seat = game.seats_meant(verb.player, effect.seat, effect.opponent)[0]
    amount = amount_of(game, effect, verb.amount)
    if isinstance(verb, verbs.SetLife):
        return seat, amount - game.life[team_index(seat)]
    return seat, amount if isinstance(verb, verbs.GainLife) else -amount


def alter_life(game: Game, effect: Effect, verb: verbs.LifeVerb) -> bool:
    seat, change = life_change(game, effect, verb)
    if isinstance(verb, verbs.SetLife):
        tell(game, events.SetsLife("base.life", seat, game.life[team_index(seat)] + change))
    additional = isinstance(verb, verbs.LoseLife) and verb.additional
    return change_life(game, seat, change, triggers=not additional)


def end_game(game: Game, effect: Effect, verb: verbs.EndGame) -> NoReturn:
    team = team_index(effect.seat)
    win(game, events.Wins("base.win-effect", team if verb.result == "win" else 1 - team, "effect"))


def can_change_mindbugs(game: Game, seat: int, change: MindbugChange) -> bool:
    game.consulted.add(("mindbugs", seat))
    left = game.players[seat].mindbugs
    if change == "refresh":
        game.consulted.add(("starting_mindbugs", None))
        return left < game.table.starting_mindbugs and not game.players[seat].out
    return left > 0 and not (change == "use" and player_bar(game, seat, "using_mindbugs"))


def change_mindbugs(game: Game, seat: int, change: MindbugChange) -> bool:
    if not can_change_mindbugs(game, seat, change):
        tell(game, events.MindbugUnchanged("base.effects", seat, change))
        return False
    player = game.players[seat]
    player.mindbugs += 1 if change == "refresh" else -1
    game.board = None
    tell(game, events.MindbugChanged("base.effects", seat, change, player.mindbugs))
    return True


def for_this_turn(game: Game, effect: Effect, verb: verbs.Lasting, things: list[Thing]) -> bool:
    bonus = 0
    if isinstance(verb, verbs.Give):
        bonus = bonus_of(game, board_of(game), Standing(effect, verb))
    creatures = tuple(creatures_among(things))
    on_all = effect.kind == "harvest" and verb in harvest_bans(effect.ability)
    game.lasting.append(Standing(effect, verb, None if on_all else creatures, bonus))
    game.reindex()
    if on_all:
        tell(game, events.Lasts("battlefruit.harvest", effect.source, verb, None, 0))
        effect.it = things or effect.it
        return True
    if isinstance(verb, verbs.Prevent):
        for seat in game.seats_of(verb.player, effect.seat, effect.opponent):
            tell(game, events.Lasts("base.effects", effect.source, verb, seat, bonus))
        return True
    for creature in creatures:
        tell(game, events.Lasts("base.effects", effect.source, verb, seen(game, creature), bonus))
    effect.it = things
    return bool(things)
