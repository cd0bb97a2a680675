"""What players and creatures cannot do. The check that removes an option also gives the reason."""

from collections.abc import Container, Sequence
from typing import Final, Literal

from cardsdb.model import Card, verbs
from cardsdb.model.facts import Restricted, ban_scope
from cardsdb.model.words import CreatureDeed, PlayerDeed
from cardsdb.seating import rule_for
from referee.engine import events
from referee.engine.board import Bar, Board, Restrictions
from referee.engine.journal import seen
from referee.engine.ongoing import applies, board_of, covered, has_keyword
from referee.engine.pieces import Creature, Held, Thing, any_may_reach
from referee.engine.selection import failed_filter, select
from referee.engine.state import Game
from referee.rulebook.ids import RuleId
from referee.rulebook.teams import same_team

BLOCKING_DEEDS: Final = frozenset(("block", "blocking", "be_blocked"))


def creature_bar(
    game: Game, creature: Creature, deed: Restricted, foe: Creature | None = None
) -> Bar | None:
    return _bar(game, creature, deed, foe) if deed in game.bars else None


def player_bar(game: Game, seat: int, deed: PlayerDeed, thing: Thing | None = None) -> Bar | None:
    return _bar(game, seat, deed, thing) if deed in game.bars else None


def _bar(game: Game, subject: Creature | int, deed: Restricted, thing: Thing | None) -> Bar | None:
    seat = subject if isinstance(subject, int) else subject.seat
    if not any_may_reach(game.bars[deed], subject, seat):
        return None
    board = board_of(game)
    if deed not in board.restrictions:
        board.restrictions[deed] = _restrictions(game, board, deed)
    for bar, singled_out in board.restrictions[deed].get(subject, ()):
        selector, spares = ban_scope(bar.verb) if thing else (None, False)
        if selector is None or thing is None:
            return bar
        if isinstance(thing, Held):
            fits = failed_filter(board, bar.effect, selector, thing) is None
        else:
            fits = thing in singled_out
        if fits != spares:
            return bar
    return None


def _restrictions(game: Game, board: Board, deed: Restricted) -> Restrictions:
    found: Restrictions = {}
    for bar in game.bars[deed]:
        subjects: Sequence[Creature | int] = covered(game, board, bar)
        if isinstance(bar.verb, verbs.Prevent) and applies(game, board, bar):
            subjects = seats = game.seats_of(bar.verb.player, bar.effect.seat, bar.effect.opponent)
            if deed == "losing_life":  # life is the team's
                subjects = [s for s in range(game.seats) if any(same_team(s, one) for one in seats)]
        selector, _ = ban_scope(bar.verb)
        singled_out: Container[Thing] = ()
        if subjects and selector is not None and selector.zone == "creatures":
            singled_out = set(select(game, board, bar.effect, selector))
        for subject in subjects:
            found.setdefault(subject, []).append((bar, singled_out))
    return found


def why_not(
    game: Game, creature: Creature, deed: CreatureDeed, foe: Creature | None = None
) -> events.CreatureCannot | None:
    """What keeps a creature from a deed. With `be_blocked`, it is kept from blocking the foe."""
    subject, other = (foe, creature) if foe and deed == "be_blocked" else (creature, foe)
    bar = creature_bar(game, subject, deed, other if deed != "block" else None)
    if bar is None or not isinstance(bar.verb, verbs.Cannot):
        return None
    one, rival = seen(game, creature), seen(game, foe) if foe else None
    return events.CreatureCannot(rule_of(bar), one, bar.effect.source, bar.verb, deed, rival)


def why_not_player(
    game: Game, seat: int, deed: PlayerDeed, thing: Thing | None = None, foe: Creature | None = None
) -> events.PlayerCannot | None:
    bar = player_bar(game, seat, deed, thing)
    if bar is None or not isinstance(bar.verb, verbs.Prevent):
        return None
    used = seen(game, thing) if isinstance(thing, Creature) else thing.card if thing else None
    rival = seen(game, foe) if foe else None
    return events.PlayerCannot(rule_of(bar), seat, bar.effect.source, bar.verb, used, rival)


def rule_of(bar: Bar) -> RuleId:
    if bar.effect.kind == "harvest":
        return "battlefruit.harvest"
    word = bar.verb.player if isinstance(bar.verb, verbs.Prevent) else "you"
    return rule_for(word, ongoing=bar.creatures is None)


def why_not_play(game: Game, seat: int, card: Card) -> events.PlayerCannot | None:
    """For an unknown card, a restriction that might apply."""
    return why_not_player(game, seat, "playing", Held(seat, "hand", card))


def block_stopped_by(
    game: Game, attacker: Creature, blocker: Creature
) -> Literal["sneaky", "block", "blocking", "be_blocked"] | None:
    if has_keyword(game, attacker, "sneaky") and not has_keyword(game, blocker, "sneaky"):
        return "sneaky"
    if "block" in game.bars and creature_bar(game, blocker, "block"):
        return "block"
    if "blocking" in game.bars and player_bar(game, blocker.seat, "blocking", blocker):
        return "blocking"
    if "be_blocked" in game.bars and creature_bar(game, attacker, "be_blocked", blocker):
        return "be_blocked"
    return None


def why_not_block(game: Game, attacker: Creature, blocker: Creature) -> events.Reason | None:
    cause = block_stopped_by(game, attacker, blocker)
    if cause == "sneaky":
        return events.NotSneaky("keyword.sneaky", seen(game, blocker), seen(game, attacker))
    if cause == "blocking":
        return why_not_player(game, blocker.seat, cause, blocker, attacker)
    return why_not(game, blocker, cause, attacker) if cause else None


def why_not_hunt(game: Game, hunter: Creature, prey: Creature) -> events.Reason | None:
    if reason := why_not(game, hunter, "hunt", prey) or why_not(game, prey, "be_hunted", hunter):
        return reason
    reason = why_not(game, prey, "block", hunter)
    return reason if reason and game.reading("hunt-nonblocker") == "forbidden" else None


def prey_of(game: Game, hunter: Creature) -> list[Creature]:
    """The creatures that it could hunt."""
    if not has_keyword(game, hunter, "hunter"):
        return []
    enemies = [
        c for seat in game.seats_of("enemy", hunter.seat) for c in game.players[seat].creatures
    ]
    if "hunt" in game.bars or "be_hunted" in game.bars or "block" in game.bars:
        return [enemy for enemy in enemies if not why_not_hunt(game, hunter, enemy)]
    return enemies


def lures_among(
    game: Game, hunter: Creature, prey: Sequence[Creature]
) -> dict[Creature, events.MustHunt]:
    """Those of the prey that it has to hunt, on its own player's turn."""
    if "must_be_hunted" not in game.bars or hunter.seat != game.turn:
        return {}
    return {
        one: events.MustHunt(rule_of(bar), seen(game, one), bar.effect.source)
        for one in prey
        if (bar := creature_bar(game, one, "must_be_hunted"))
    }
