"""The engine's events as players speak of them: who did what, to whose card, and with which."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from cardsdb.model import Card
from referee.engine import events as ev
from referee.ruling.model import Steps, events_in

# What no effect causes, so that the last one is over by then.
_BETWEEN_EFFECTS = ev.Plays | ev.Attacks | ev.Hunts | ev.Blocks | ev.Unblocked | ev.TurnPasses


class Happening(NamedTuple):
    what: str
    seat: int  # whose card, creature or life it is
    card: Card | None = None
    amount: int = 1
    actor: int | None = None
    by: Card | None = None  # the card whose effect it is
    event: ev.Event | None = None


class Pattern(NamedTuple):
    """Happenings of these kinds. What is left out may be anything."""

    what: tuple[str, ...]
    seats: tuple[int, ...] = ()
    card: Card | None = None
    actors: tuple[int, ...] = ()
    by: Card | None = None
    amount: int | None = None  # of all that fit, together

    def among(self, happenings: list[Happening]) -> list[Happening]:
        return [
            one
            for one in happenings
            if one.what in self.what
            and (not self.seats or one.seat in self.seats)
            and (not self.actors or one.actor in self.actors)
            and (self.card is None or (one.card and one.card.first_stage is self.card.first_stage))
            and self.by in (None, one.by)
        ]


def happenings_in(steps: Steps) -> list[Happening]:
    found: list[Happening] = []
    source: ev.Source | None = None
    fighters: tuple[ev.Seen, ...] = ()
    for event in events_in(steps):
        if isinstance(event, ev.Resolves):
            source, fighters = event.source, ()
        elif isinstance(event, ev.Fight):
            source, fighters = None, (event.creature, event.blocker)
        elif isinstance(event, _BETWEEN_EFFECTS):
            source, fighters = None, ()
        elif isinstance(event, ev.Checks) and _comes_to_nothing(event):
            begun = [place for place, one in enumerate(found) if isinstance(one.event, ev.Resolves)]
            found = [one for place, one in enumerate(found) if [place] != begun[-1:]]
        for one in _happenings(event):
            foes = [seen for seen in fighters if seen.seat != one.seat]
            cause = source or next(iter(foes), None)
            if cause is not None:
                one = one._replace(
                    by=source and source.card, actor=cause.seat if one.actor is None else one.actor
                )
            found.append(one._replace(event=event))
    return found


def _comes_to_nothing(check: ev.Checks) -> bool:
    """An effect whose condition fails does not count as having worked."""
    return not check.met and check.condition is check.source.ability.condition


def _happenings(event: ev.Event) -> Iterator[Happening]:
    if what := _TO_CREATURES.get(type(event)):
        assert isinstance(event, ev.OfCreature)
        seat = event.creature.seat
        yield Happening(what, seat, event.creature.card, actor=seat if what in _DEEDS else None)
    elif what := _TO_PLAYERS.get(type(event)):
        assert isinstance(event, ev.OfPlayer)
        yield Happening(what, event.seat, actor=event.seat)
    match event:
        case ev.Plays(seat=seat, card=card):
            yield Happening("play", seat, card, actor=seat)
        case ev.Mindbugs(seat=seat, card=card, giver=giver):
            yield Happening("mindbug", giver, card, actor=seat)
        case ev.Hunts(creature=hunter, prey=prey):
            yield Happening("hunt", prey.seat, prey.card, actor=hunter.seat, by=hunter.card)
        case ev.Resolves(source=source):
            yield Happening(f"{source.kind}_effect", source.seat, source.card)
        case ev.ChoosesOpponent(opponent=opponent):
            yield Happening("choose", opponent)
        case ev.Copies(source=source, card=card):
            yield Happening("copy", source.seat, card)
        case ev.SwapsHands(seat=seat, other=other):
            yield Happening("swap", other, actor=seat)
        case ev.Draws(seat=seat, cards=cards):
            yield Happening("draw", seat, amount=len(cards), actor=seat)
        case ev.LifeChanges(seat=seat, before=before, after=after) if before != after:
            what = "gain_life" if after > before else "lose_life"
            yield Happening(what, seat % 2, amount=abs(after - before))
        case ev.MindbugChanged(seat=seat, change=change):
            yield Happening("gain_mindbug" if change == "refresh" else "lose_mindbug", seat)
        case ev.Lasts(subject=subject):
            whose = (
                (subject.seat, subject.card) if isinstance(subject, ev.Seen) else (subject, None)
            )
            yield Happening("last", *whose)
        case ev.Boosts(card=card, owner=owner):
            yield Happening("tuck", owner, card)
        case ev.PlayedByEffect() | ev.Discards() | ev.MovesCards():
            what = _TO_CARDS[type(event)]
            what = "discard" if getattr(event, "into", "") == "discard" else what
            yield from (Happening(what, event.seat, card) for card in event.cards)
            if isinstance(event, ev.MovesCards) and event.into == "hand":
                yield Happening("draw", event.receiver, amount=len(event.cards))


_DEEDS = ("attack", "block", "use")
_TO_CREATURES: dict[type, str] = {
    ev.Attacks: "attack",
    ev.Blocks: "block",
    ev.UsesAction: "use",
    ev.Defeated: "defeat",
    ev.Exhausted: "exhaust",
    ev.TakesControl: "control",
    ev.MovesCreature: "return",
    ev.Boosts: "boost",
    ev.Evolves: "evolve",
    ev.LosesToken: "lose_token",
    ev.MustAttack: "last",
}
_TO_PLAYERS: dict[type, str] = {
    ev.ActsAgain: "act",
    ev.Eliminated: "out",
    ev.DeclinesMindbug: "decline_mindbug",
    ev.DeclinesBlock: "decline_block",
}
_TO_CARDS: dict[type, str] = {
    ev.PlayedByEffect: "revive",
    ev.Discards: "discard",
    ev.MovesCards: "steal",
}
