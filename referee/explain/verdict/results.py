"""What a verdict can say of the things that are settled."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardsdb.model import Card, verbs
from cardsdb.model.facts import is_picked
from cardsdb.text import ability_text, keyword_name
from referee.engine import events as e
from referee.engine.events import Event, Seen
from referee.explain.outline.certain import Hit, picked_for
from referee.explain.outline.comparisons import compares
from referee.explain.outline.scenes import Passage
from referee.explain.sentences.nouns import same_card, team_of
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.points import MOST_NAMED, Point, Weight, in_a_row, names, say
from referee.rulebook.teams import partner_of
from referee.ruling.strands import barred_blocker

_Change = e.Result | e.Mindbugs | e.Eliminated | e.EffectStopped | e.AttackerGone
_Untold = e.LifeChanges | e.BoostDiscarded | e.MindbugUnchanged | e.EntersWithTokens
_Hindrance = e.PlayerCannot | e.CreatureCannot | e.NoTeammate | e.NoReceiver | e.NotFastNow
_Futile = e.NoTarget | e.Impossible | e.MindbugUnchanged | e.PicksNothing


def results(passage: Passage, by: Wording, card: Card | None) -> str:
    """All that it changes, in order. `card` is the one whose effect it is."""
    events, picked = passage.events, picked_for(passage.steps, by)
    changes = [one for one in events if isinstance(one, _Change)]
    texts: list[str] = []
    for hits, alike in groupby(changes, lambda one: isinstance(one, Hit) or type(one)):
        group = list(alike)
        if hits is True:
            texts += _hits(group, by, card)
        elif isinstance(group[0], e.Boosts | e.Lasts):
            texts += _each_creature(group, by)
        else:
            texts += [picked.get(one) or _change(one, events, by) for one in group]
    return in_a_row(texts)


def _hits(hits: Sequence[Event], by: Wording, card: Card | None) -> Iterator[str]:
    if fallen := names((one.creature for one in hits if isinstance(one, e.Defeated)), by):
        itself = any(isinstance(one, e.Defeated) and one.creature.card == card for one in hits)
        yield say(by, "defeats" if card and not itself else "defeated", card=card, creatures=fallen)
    if tough := names((one.creature for one in hits if isinstance(one, e.Exhausted)), by):
        yield say(by, "exhausted", creatures=tough)
    if taken := [one for one in hits if isinstance(one, e.TakesControl)]:
        creatures = names((one.creature for one in taken), by)
        yield say(by, "takes", who=by.player(taken[0].taker), creatures=creatures)
    moved = [one for one in hits if isinstance(one, e.MovesCreature)]
    if len(moved) > 2:
        creatures = names((one.creature for one in moved), by)
        yield say(by, f"moved.{moved[0].into}", creatures=creatures)
    else:
        yield from map(by.sentence, moved)


def _each_creature(events: Sequence[Event], by: Wording) -> list[str]:
    boosts = [one for one in events if isinstance(one, e.Boosts)]
    if last := {one.creature.number: one.creature for one in boosts}:
        return [
            say(by, "boosted", creature=names([one], by), power=one.power) for one in last.values()
        ]
    texts = list(dict.fromkeys(map(by.sentence, events)))
    return texts if len(texts) <= 2 else [texts[0], say(by, "likewise", n=len(texts) - 1)]


def _change(event: Event, around: Sequence[Event], by: Wording) -> str:
    match event:
        case e.SetsLife() if any(isinstance(one, e.PlayerCannot) for one in around):
            return ""
        case e.LifeChanges() if any(isinstance(one, e.SetsLife) for one in around):
            return ""
        case e.LifeChanges() if event.after != event.before:
            key = "loses" if event.after < event.before else "gains"
            team = team_of(by.table, event.seat)
            change = say(by, key, team=team, n=abs(event.after - event.before))
            if not any(isinstance(one, e.Unblocked) for one in around):
                return f"{change}."
            declined = any(isinstance(one, e.DeclinesBlock) for one in around)
            return say(by, "unblocked" if declined else "unblockable", result=change)
        case e.Mindbugs():
            return say(by, "mindbugged", who=by.player(event.seat), card=event.card)
        case e.Eliminated():
            return say(by, "eliminated", who=by.player(event.seat))
    return "" if isinstance(event, _Untold) else by.sentence(event)


def reasons(passage: Passage, by: Wording) -> Iterator[Point]:
    """What does not happen, and why."""
    events = passage.events
    bars = passage.bars() if not any(isinstance(one, e.Blocks) for one in events) else []
    if barred := names(filter(None, map(barred_blocker, bars)), by):
        cards = dict.fromkeys(source and source.card for source in map(e.source_in, bars))
        key = "barred.by" if None not in cards else "barred" if any(cards) else "barred.sneaky"
        sneaky = keyword_name("sneaky", by.lang)
        text = say(by, key, creatures=barred, keyword=sneaky, sources=list(cards))
        yield Point(Weight.DECIDES, text, events)
    for event in events:
        unmet = isinstance(event, e.Checks) and not event.met
        unchanged = isinstance(event, e.LifeChanges) and event.before == event.after
        hindered = isinstance(event, _Hindrance | _Futile) and not barred_blocker(event)
        if unmet or unchanged or hindered or isinstance(event, e.EntersWithTokens):
            yield Point(Weight.PREVENTS, by.sentence(event), events)
        elif isinstance(event, e.ActsAgain) and _goes_out(event.seat, events):
            continue
        elif isinstance(event, e.ActsAgain):
            yield Point(Weight.MINOR, by.sentence(event, brief=True))
        elif isinstance(event, e.Attacks) and event.again:
            yield Point(Weight.PREVENTS, say(by, "again", card=event.creature.card))
        elif isinstance(event, e.Attacks) and (one := event.creature).power != one.card.power:
            has = say(by, "has", creature=by.owned(one.seat, one.card), power=one.power)
            yield Point(Weight.PREVENTS, f"{has}.")
        elif isinstance(event, e.Enters):
            for ability in event.creature.card.by_kind.get("ongoing", ()):
                key = "in-force.discard" if ability.in_discard else "in-force"
                yield Point(Weight.MINOR, say(by, key, text=ability_text(ability, by.lang)[:-1]))
        elif isinstance(event, e.TakesControl) and by.in_teams:
            if partner_of(event.creature.seat) == event.taker:
                yield Point(Weight.PREVENTS, say(by, "partners.take_control"))
        elif isinstance(event, e.Plays | e.UsesAction | e.TurnPasses):
            yield Point(Weight.ROUTINE, by.sentence(event))


def spared(passage: Passage, by: Wording, touched: Sequence[Seen]) -> Iterator[Point]:
    """Not those that some line `touched`. Those out of reach are the likeliest to be disputed."""
    found_one = passage.fork or any(isinstance(one, Hit) for one in passage.events)
    safe = {
        one.thing: one
        for one in passage.events
        if isinstance(one, e.Missed)
        and isinstance(one.thing, Seen)
        and not (isinstance(one, e.Spared) and found_one and is_picked(one.selector))
        and not same_card(one.thing, one.source)
        and not any(same_card(one.thing, other) for other in touched)
    }
    far = [seen for seen, one in safe.items() if isinstance(one, e.OutOfReach)]
    used = {type(verb) for one in safe.values() for verb in one.source.ability.verbs()}
    if creatures := names(far if far and len(safe) > MOST_NAMED else safe, by):
        key = "safe" if used <= {verbs.Defeat, verbs.TakeControl} else "unaffected"
        yield Point(Weight.PREVENTS if far else Weight.NOTABLE, say(by, key, creatures=creatures))


def beyond_comparison(passage: Passage, text: str, by: Wording) -> str:
    """Having compared with one opponent, the player has picked somebody else's creature."""
    hit = [one.creature.seat for one in passage.events if isinstance(one, Hit)]
    anyones = any(
        isinstance(one, e.Reach) and one.selector.whose == "any" for one in passage.events
    )
    for event in passage.events if anyones and by.in_teams else ():
        if isinstance(event, e.Checks) and compares(event) and set(hit) - {event.opponent}:
            who, other = by.player(event.source.seat), by.player(event.opponent or 0)
            return say(by, "compared", who=who, other=other, text=text)
    return text


def _goes_out(seat: int, events: Sequence[Event]) -> bool:
    return any(isinstance(one, e.Eliminated) and one.seat == seat for one in events)
