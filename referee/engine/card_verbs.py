"""The verbs that move cards. Each says whether it did anything, and notes what it moved as `it`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from cardsdb.model import Card, Quantity, verbs
from cardsdb.model.facts import boost_cards, drawn_cards
from cardsdb.model.words import Player, Zone
from referee.engine import events
from referee.engine.decisions import ChoosePlayer, Flow, pick_one
from referee.engine.journal import seen, tell
from referee.engine.picking import pick_targets, returns_to_controllers, wanted
from referee.engine.pieces import Creature, Effect, Held, Thing, creatures_among
from referee.engine.restrictions import player_bar, why_not_player
from referee.engine.selection import known
from referee.engine.state import Game
from referee.engine.targets import eligible
from referee.engine.zones import (
    enter_play,
    leave_play,
    place,
    refill,
    refill_from_new_deck,
    take,
    trigger_play,
)

Deliveries = list[tuple[Thing, int]]  # each with the seat that gets it


def _by_place(things: Sequence[Thing]) -> list[tuple[int, Zone, list[Held]]]:
    places: list[tuple[int, Zone, list[Held]]] = []
    for held in things:
        if isinstance(held, Held):
            if not places or places[-1][0] != held.seat or places[-1][1] != held.zone:
                places.append((held.seat, held.zone, []))
            places[-1][2].append(held)
    return places


def _cards(group: list[Held]) -> tuple[Card, ...]:
    return tuple([held.card for held in group])


def _refill_after(game: Game, things: Sequence[Thing]) -> None:
    for seat, zone, _ in _by_place(things):
        if zone == "hand":
            refill(game, seat)


def play(game: Game, effect: Effect, verb: verbs.Play, things: Sequence[Thing]) -> bool:
    played: Deliveries = []
    for owner, zone, group in _by_place(known(effect, things)):
        seat = owner if verb.receiver == "owner" else effect.seat
        if game.players[seat].out:
            continue
        if game.log is not None:
            tell(game, events.PlayedByEffect("base.mindbug", owner, zone, _cards(group), seat))
        played += [(held, seat) for held in group]
    take(game, [held for held, _ in played])
    _refill_after(game, things)  # at once, so the cards are not in play yet
    # What was set aside only returns, and so is not Fast.
    entered = [
        enter_play(game, seat, held.card, verb.target.zone != "aside") for held, seat in played
    ]
    if effect.creature is not None and verb.target.zone == "aside":
        returned = [(thing.seat, thing.card) for thing in things]
        effect.creature.aside = tuple(
            pair for pair in effect.creature.aside if pair not in returned
        )
    if not verb.without_play_effects:
        for creature in entered:
            trigger_play(game, creature)
    elif skipped := tuple(one.card for one in entered if "play" in one.card.by_kind):
        tell(game, events.EffectSkipped("base.effects", skipped))
    effect.it = list(entered)
    return bool(entered)


def draws_due(game: Game, effect: Effect, verb: verbs.Draw) -> dict[int, list[Card]]:
    """For each player who is to draw, the cards."""
    count = wanted(game, effect, drawn_cards(verb), 0)
    seats = game.seats_of(verb.player, effect.seat, effect.opponent)
    game.consulted.update(("deck", seat) for seat in seats)
    return {one: game.players[one].deck[:count] for one in seats if not game.players[one].out}


def draw(game: Game, effect: Effect, verb: verbs.Draw) -> bool:
    effect.it = []
    due = draws_due(game, effect, verb)
    if not due:
        tell(game, events.NoReceiver("2v2.elimination", effect.source))
    for seat, cards in due.items():
        if not cards:
            as_put = verbs.Put(drawn_cards(verb), "hand")
            tell(game, events.NoTarget("base.effects", effect.source, as_put, seat))
        elif reason := why_not_player(game, seat, "taking_cards"):
            tell(game, reason)
        else:
            drawn: Deliveries = [(Held(seat, "deck", card), seat) for card in cards]
            effect.it += _move(game, effect, drawn, "hand")
    return bool(effect.it)


def discard(game: Game, effect: Effect, things: Sequence[Thing]) -> bool:
    effect.it = []
    for seat, zone, group in _by_place(things):
        if game.log is not None:
            tell(game, events.Discards("base.effects", seat, zone, _cards(group)))
        take(game, group)
        effect.it += [_deliver(game, effect, held, seat, "discard") for held in group]
    _refill_after(game, things)
    return bool(things)


def reveal(game: Game, effect: Effect, things: Sequence[Thing]) -> bool:
    for seat, zone, group in _by_place(things):
        tell(game, events.Reveals("base.effects", seat, zone, _cards(group), effect.seat))
    effect.it = list(things)
    return bool(things)


def receivers(game: Game, effect: Effect, verb: verbs.Put, owner: int) -> list[int]:
    """Who could be given what is taken from this owner."""
    seats: Sequence[int]
    if verb.receiver == "owner" or verb.into == "aside" or returns_to_controllers(game, verb):
        seats = [owner] if owner >= 0 else []
    elif verb.receiver == "their_left":
        seats = game.left_of(owner, "others") if owner >= 0 else []
    elif verb.receiver == "any":
        seats = game.seats_meant("any", effect.seat)
    else:
        seats = game.seats_of(verb.receiver, effect.seat, effect.opponent)
    return [seat for seat in seats if verb.into == "discard" or not game.players[seat].out]


def can_put(game: Game, effect: Effect, verb: verbs.Put, owner: int) -> bool:
    return any(
        verb.into != "hand" or not player_bar(game, seat, "taking_cards")
        for seat in receivers(game, effect, verb, owner)
    )


def put(game: Game, effect: Effect, verb: verbs.Put) -> Flow[bool]:
    pool = eligible(game, effect, verb, verb.target)
    if pool and not any(can_put(game, effect, verb, thing.seat) for thing in pool):
        for seat in dict.fromkeys(thing.seat for thing in pool):
            tell(game, why_no_receiver(game, effect, verb, seat))
        effect.it = []
        return False
    things = yield from pick_targets(game, effect, verb)
    chosen = None
    if things and verb.receiver == "any":
        options = receivers(game, effect, verb, effect.seat)
        chosen = yield from pick_one(game, ChoosePlayer(effect.seat, options, effect))
        tell(game, events.ChoosesPlayer("base.effects", effect.seat, chosen))

    deliveries: Deliveries = []
    for thing in things:
        if can_put(game, effect, verb, thing.seat):
            seat = receivers(game, effect, verb, thing.seat)[0] if chosen is None else chosen
            deliveries.append((thing, seat))
        else:
            tell(game, why_no_receiver(game, effect, verb, thing.seat))
    effect.it = _move(game, effect, deliveries, verb.into)
    _refill_after(game, [thing for thing, _ in deliveries])
    if verb.into == "deck":
        for seat in dict.fromkeys(seat for _, seat in deliveries):
            refill_from_new_deck(game, seat)
    return bool(deliveries)


def why_no_receiver(game: Game, effect: Effect, verb: verbs.Put, owner: int) -> events.Event:
    seats = receivers(game, effect, verb, owner)
    if seats and (reason := why_not_player(game, seats[0], "taking_cards")):
        return reason
    if verb.receiver == "teammate":
        return events.NoTeammate("team.teammate", effect.seat)
    return events.NoReceiver("2v2.elimination", effect.source)


def _move(game: Game, effect: Effect, deliveries: Deliveries, into: Zone) -> list[Thing]:
    if game.log is not None:
        _tell_deliveries(game, deliveries, into)
    take(game, [thing for thing, _ in deliveries])
    return [_deliver(game, effect, thing, seat, into) for thing, seat in deliveries]


def _tell_deliveries(game: Game, deliveries: Deliveries, into: Zone) -> None:
    for seat, pairs in groupby(deliveries, lambda delivery: delivery[1]):
        things = [thing for thing, _ in pairs]
        for owner, zone, group in _by_place(things):
            tell(game, events.MovesCards("base.effects", owner, zone, _cards(group), seat, into))
        for one in creatures_among(things):
            tell(game, events.MovesCreature("base.effects", seen(game, one), seat, into))
            if one.boost:
                tell(game, events.BoostDiscarded("beyond.boost", one.seat, "boost", one.boost))


def _deliver(game: Game, effect: Effect, thing: Thing, seat: int, into: Zone) -> Held:
    if isinstance(thing, Held):
        card = thing.card
        place(game, seat, into, card)
    else:
        card = thing.card.first_stage
        leave_play(game, thing, seat, into)
        if into == "aside" and effect.creature is not None:
            effect.creature.aside += ((seat, card),)
    return game.deck_of(seat)[-1] if into == "deck" else Held(seat, into, card)


def boost(game: Game, effect: Effect, verb: verbs.Boost) -> Flow[bool]:
    if not eligible(game, effect, verb, verb.target):
        tell(game, events.NoTarget("base.effects", effect.source, verb))
        return False
    cards = yield from pick_targets(game, effect, replace(verb, target=boost_cards(verb)))
    if verb.split:
        verb = replace(verb, target=verb.target._replace(how_many=Quantity(1)))
    placed: list[tuple[Thing, Thing]] = []
    for lot in [[held] for held in cards] if verb.split else [cards] if cards else []:
        holders = yield from pick_targets(game, effect, verb)
        placed += [(held, holder) for holder in holders[:1] for held in lot]
        effect.holders += tuple(holders[:1])
    effect.holders = ()
    for held, holder in placed:
        assert isinstance(held, Held) and isinstance(holder, Creature)
        holder.boost += (held.card,)
        holder.reread()
        take(game, [held])
        tell(game, events.Boosts("beyond.boost", seen(game, holder), held.card, held.seat))
    return bool(placed)


def named_player(game: Game, effect: Effect, word: Player) -> int | None:
    """The one player whom the word names, or None, with the reason told, if there is nobody."""
    seats = game.seats_of(word, effect.seat, effect.opponent)
    if not seats or game.players[seats[0]].out:
        tell(game, events.NoReceiver("2v2.elimination", effect.source))
        return None
    return seats[0]


def swap_hands(game: Game, effect: Effect, verb: verbs.SwapHands) -> bool:
    other = named_player(game, effect, verb.player)
    if other is None:
        return False
    pair = (effect.seat, other)
    game.consulted.update(("hand", seat) for seat in pair)
    takers = []
    for seat in pair:
        if reason := why_not_player(game, seat, "taking_cards"):
            tell(game, reason)
        else:
            takers.append(seat)
    own, theirs = (game.players[seat] for seat in pair)
    if len(takers) == 2:
        own.hand, theirs.hand = theirs.hand, own.hand
        tell(game, events.SwapsHands("base.effects", *pair))
    elif takers and game.reading("blocked-swap") == "one-way":
        giver = sum(pair) - takers[0]
        hand = game.players[giver].hand
        _move(game, effect, [(Held(giver, "hand", card), takers[0]) for card in hand], "hand")
    else:
        return False
    for seat in pair:
        refill(game, seat)
    return True
