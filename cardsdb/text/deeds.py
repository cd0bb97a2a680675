"""Steps that somebody does, as who does it and a verb phrase."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import assert_never

from cardsdb.base.language import Noun
from cardsdb.model import PILES, Ability, Selector, Step, verbs
from cardsdb.model.facts import is_picked, opponents_differ, picker, returns_enemies
from cardsdb.model.selectors import IT
from cardsdb.text.selectors import amount_of, chosen_by, names_area, selected, up_to, value
from cardsdb.text.voice import Thing, Voice


def actor_of(verb: verbs.Verb) -> str:
    """Who the sentence is about."""
    match verb:
        case verbs.Put(target) if verb.into == "hand" and picker(target) == "owner":
            return target.whose
        case verbs.Put(target) if target.picked_by == verb.receiver:
            return verb.receiver
        case verbs.Discard(target) | verbs.Reveal(target) if target.zone in PILES:
            return "you" if (target.zone, target.whose) == ("discard", "any") else target.whose
        case verbs.Defeat(target):
            return target.picked_by or "you"
        case verbs.TakeControl():
            return verb.by
        case (
            verbs.GainLife()
            | verbs.LoseLife()
            | verbs.SetLife()
            | verbs.Mindbug()
            | verbs.Draw()
            | verbs.Prevent()
        ):
            return verb.player
        case (
            verbs.Targeted() | verbs.Evolve() | verbs.EndGame() | verbs.SwapHands() | verbs.Roll()
            | verbs.Repeat() | verbs.Either() | verbs.AddOctonite()
        ):  # fmt: skip
            return "you"
    assert_never(verb)


def actor_noun(voice: Voice, verb: verbs.Verb, actor: str) -> Noun:
    one_opponent = opponents_differ(Step(verb)) and voice.meant(actor) == "opponent"
    is_team = isinstance(verb, verbs.LifeVerb) and not one_opponent
    return voice.team(actor) if is_team else voice.player(actor)


def with_gifts(steps: Sequence[Step]) -> Iterator[Step]:
    """Another's card that is revealed for you to play or keep is told as given to you."""
    for step, following in zip_longest(steps, steps[1:]):
        match step.verb:
            case verbs.Reveal(cards) if picker(cards) == "owner" and cards.whose != "you":
                given = following and _takes_it(following)
                yield replace(step, verb=verbs.Put(cards, "hand")) if given else step
            case _:
                yield step


def _takes_it(step: Step) -> bool:
    """Whether all that the last step picked is sure to go to your play area or hand."""
    if step.may or step.condition:
        return False
    if isinstance(verb := step.verb, verbs.Either):
        return all(steps and _takes_it(steps[0]) for _, steps in verb.alternatives)
    return verb == verbs.Put(IT, "hand") or (isinstance(verb, verbs.Play) and verb.target == IT)


def leaves_unused_cards(ability: Ability) -> bool:
    """Whether it looks at cards of the unused pile, and may leave some of them there."""
    zones = [verb.target.zone for verb in ability.verbs() if isinstance(verb, verbs.Reveal)]
    return "unused" in zones and not any(map(_moves_all_of_it, ability.steps))


def _moves_all_of_it(step: Step) -> bool:
    sure = not (step.may or step.condition)
    return sure and isinstance(step.verb, verbs.Put | verbs.Play) and step.target == IT


def deed_phrase(voice: Voice, verb: verbs.Deed, actor: str, mood: int) -> str:
    say = partial(voice.verb, mood)
    match verb:
        case verbs.Defeat(target):
            return say("do.defeat", target=_target(voice, target, actor))
        case verbs.TakeControl(target):
            return say("do.take_control", target=_target(voice, target, actor))
        case verbs.SwapControl(target):
            return say("do.swap_control", target=_target(voice, target, actor))
        case verbs.Draw(count):
            return say("do.draw", cards=amount_of(voice, "card", count, actor))
        case verbs.AttackWith(target):
            return say("do.attack_with", target=_target(voice, target, actor))
        case verbs.Play(target):
            key = "do.play.owner" if verb.receiver == "owner" else "do.play"
            phrase = say(key, target=_target(voice, target, actor))
            quietly = verb.without_play_effects
            return voice.say("do.play.quietly", phrase=phrase) if quietly else phrase
        case verbs.Discard(target) if target.zone == "hand" and is_picked(target):
            return say("do.discard", target=selected(voice, target, actor, unplaced=True))
        case verbs.Discard(target):
            return say("do.discard", target=_target(voice, target, actor))
        case verbs.Reveal(target):
            key = "do.look" if target.zone == "unused" else "do.reveal"
            return say(key, target=_target(voice, target, actor))
        case verbs.Put():
            return _put(voice, verb, actor, mood)
        case verbs.Boost(target):
            holders = selected(voice, target, actor, bare=verb.split)
            cards = voice.around("do.boost.source", up_to(voice, Thing("card"), verb.amount.plus))
            return say("do.boost.split" if verb.split else "do.boost", target=holders, cards=cards)
        case verbs.CopyPlayEffect(target):
            if target.with_effect == "play":  # it goes without saying
                target = target._replace(with_effect=None)
            return say("do.copy_play_effect", target=_target(voice, target, actor))
        case verbs.Evolve():
            stage = voice.card.next_stage if voice.card else None
            return say("do.evolve", stage=stage or voice.noun("next_stage"))
        case verbs.AddOctonite(number):
            return say("do.add_octonite", n=number, this=voice.this_one())
        case verbs.GainLife(amount):
            return say("do.gain_life", life=amount_of(voice, "life", amount, actor))
        case verbs.LoseLife(amount):
            key = "do.lose_life.additional" if verb.additional else "do.lose_life"
            return say(key, life=amount_of(voice, "life", amount, actor))
        case verbs.SetLife(amount):
            key = "do.set_life.you" if actor == "you" else "do.set_life"
            return say(key, value=value(voice, amount))
        case verbs.Mindbug(change):
            return say(f"do.mindbug.{change}")
        case verbs.EndGame(result):
            return say(f"do.end_game.{result}")
        case verbs.SwapHands(player):
            return say("do.swap_hands", player=voice.player(player, each=False))
        case verbs.Roll():
            return say("do.roll")
        case verbs.Repeat():
            return say("do.repeat")
    assert_never(verb)


def _target(voice: Voice, target: Selector, actor: str) -> Noun:
    """With who picks, where a reader would take it to be the actor."""
    cards, who = selected(voice, target, actor), picker(target)
    if who == "owner" and target.whose != actor:
        return chosen_by(voice, cards, "you" if target.whose == "you" else "holder")
    if who == "you" != actor and not target.picked_by:
        return chosen_by(voice, cards, "you")
    return cards


def _put(voice: Voice, put: verbs.Put, actor: str, mood: int) -> str:
    target, into, receiver, say = put.target, put.into, put.receiver, partial(voice.verb, mood)
    if into == "hand" and target.zone == "hand" and target.whose == actor:
        cards, player = _target(voice, target, actor), voice.player(receiver, each=False)
        key = "do.put.give.you" if receiver == "you" else "do.put.give"
        return say(key, player=player, target=cards)
    if names_area(target) and not target.also:  # "from" an area, since "into" follows
        creatures = _target(voice, target._replace(whose="any"), actor)
        cards = voice.around("from.pile", creatures, pile=voice.pile("area", target.whose, actor))
    else:
        cards = _target(voice, target, actor)
    if into == "aside":
        return say("do.put.aside", target=cards)
    if into == "hand" and receiver == actor and target.zone in (*PILES, "unused"):
        return say("do.put.steal" if target.zone == "hand" else "do.put.draw", target=cards)
    if into == "hand" and returns_enemies(put):
        return say("do.put.return.enemy", target=cards)
    key = "do.put"
    if into == "deck":
        key = "do.put.deck.unseen" if target.zone == "unused" else "do.put.deck"
    elif into == "hand" and _goes_back(target, receiver):
        key = "do.put.return"
    return say(key, target=cards, pile=voice.pile(into, receiver, actor))


def _goes_back(target: Selector, receiver: str) -> bool:
    controller = "you" if target.whose in ("this", "allied") else target.whose
    return target.zone == "creatures" and receiver in ("owner", controller)
