"""Steps that say how things stand: bonuses, restrictions and changed rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import assert_never

from cardsdb.base.language import Noun, joined
from cardsdb.model import Ability, Quantity, Selector, verbs
from cardsdb.model.facts import picker
from cardsdb.model.words import Player
from cardsdb.text.selectors import chosen_by, for_each, refers_to, selected
from cardsdb.text.terms import keyword_name
from cardsdb.text.voice import Voice


def lasting_clause(voice: Voice, verb: verbs.Lasting, quote: Callable[[Ability], str]) -> str:
    match verb:
        case verbs.Give():
            clause = _gift(voice, verb, quote)
        case verbs.Cannot(target):
            deeds = [f"deed.{deed}" for deed in verb.deeds]
            clause = _ban(voice, _subject(voice, target), deeds, verb.against, verb.unless, None)
        case verbs.Prevent(deed, player, against):
            clause = _ban(
                voice, voice.players(player), [f"prevented.{deed}"], against, None, player
            )
        case verbs.MustBeHunted(target):
            clause = voice.say("lasting.must_be_hunted", who=_subject(voice, target))
        case verbs.ReverseFights(target):
            clause = voice.say("lasting.reverse_fights", who=_subject(voice, target))
        case _:
            assert_never(verb)
    return clause if voice.ongoing else voice.say("lasting.this_turn", clause=clause)


def _subject(voice: Voice, target: Selector) -> Noun:
    who = selected(voice, target, "you", bare=True)
    picked = picker(target) == "you" and refers_to(target) != "this"
    return chosen_by(voice, who, "you") if picked else who


def _gift(voice: Voice, give: verbs.Give, quote: Callable[[Ability], str]) -> str:
    who = _subject(voice, give.target)
    gifts = [] if give.bonus is None else [_bonus(voice, give.bonus, give.per)]
    keywords = [keyword_name(keyword, voice.lang) for keyword in give.keywords]
    if give.copied_from:
        source = selected(voice, give.copied_from._replace(how_many=Quantity(1)), None)
        key = "gift.copied" if len(keywords) > 1 else "gift.copied.one"
        gifts.append(voice.say(key, keywords=keywords, source=source))
    elif keywords:
        gifts.append(voice.say("gift.keywords", keywords=keywords))
    if give.ability:
        gifts.append(voice.say("gift.ability", text=quote(give.ability)))
    return voice.say("lasting.give", who=who, gifts=gifts)


def _bonus(voice: Voice, bonus: int, per: Quantity | None) -> str:
    if per and per.measure:
        return for_each(voice, voice.noun("gift.bonus", bonus=f"{bonus:+}"), per, None).nom
    return voice.say("gift.bonus", bonus=f"{bonus * (per.plus if per else 1):+}")


def _ban(
    voice: Voice,
    who: Noun,
    keys: list[str],
    against: Selector | None,
    unless: Selector | None,
    player: Player | None,
) -> str:
    person = "lasting.you" if player == "you" else "lasting"
    others = _scope(voice, against or unless, player)
    if others is None:
        hand = voice.pile("hand", player or "you", player)
        deeds = [voice.say(key, who=who, hand=hand) for key in keys]
        return voice.say(f"{person}.cannot", who=who, deeds=deeds)
    only = "" if against else voice.say("lasting.only")
    deeds = [voice.say(f"{key}.some", who=who, others=others, only=only) for key in keys]
    if not against:
        return voice.say(f"{person}.can", who=who, deeds=joined(deeds, voice.lang))
    clause = voice.say(f"{person}.cannot", who=who, deeds=deeds)
    spared = _scope(voice, unless, player)
    return voice.say("lasting.except", clause=clause, spared=spared) if spared else clause


def _scope(voice: Voice, selector: Selector | None, player: Player | None) -> Noun | None:
    if selector is None:
        return None
    if player and selector.zone != "creatures":  # a player plays only from their own cards
        selector = selector._replace(whose=player)
    return selected(voice, selector, player, bare=True)
