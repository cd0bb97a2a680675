"""Each event as one plain sentence.

Most events need only a catalogue entry: `kind`, or `kind.variant` where the wording differs, and
either of them with `.1v1` where it would otherwise speak of partners or teams.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised
from cardsdb.model import KEYWORDS, Selector, Step
from cardsdb.text import ability_text, keyword_name
from referee.engine.events import Event, Seen
from referee.engine.table import CHANCE, Table
from referee.explain import passed_over, restrictions, traits
from referee.explain.narrator import Narrator
from referee.explain.nouns import (
    Phrase,
    card_list,
    creature,
    keyword_names,
    owned,
    people,
    person,
    pile,
    source_of,
    team_of,
)
from referee.ruling.model import Needs

WORDS = Catalogue("referee", "events")

LIFE_CHANGES = ("loses_life", "gains_life")
LEAVING = ("defeated", "moves_creature", "takes_control")
HITS = (*LEAVING, "exhausted")
MISSES = ("spared", "out_of_reach", "already_yours")
_CLAUSES: dict[str, Callable[[Event, Table, str], str]] = {
    **dict.fromkeys(traits.GIFTS, traits.gift),
    **dict.fromkeys(MISSES, passed_over.passed_over),
    "creature_cannot": restrictions.creature_cannot,
    "player_cannot": restrictions.player_cannot,
}


def sentence(event: Event, table: Table, lang: str) -> str:
    return f"{capitalised(clause(event, table, lang))}."


def clause(event: Event, table: Table, lang: str, *, brief: bool = False) -> str:
    """The sentence without its full stop, and with no capital that it would not have anyway.

    A brief one leans on the sentences before it, which have named the card.
    """
    if event.kind in _CLAUSES:
        return _CLAUSES[event.kind](event, table, lang)
    key = _key(event.kind, event, table)
    assert key is not None, event.kind
    if brief and f"brief.{key}" in WORDS.entries(lang):
        key = f"brief.{key}"
    return WORDS.say(lang, key, **_values(event, table, lang))


def fate(event: Event, table: Table, lang: str) -> str | None:
    """What the event says of its one creature, in a few words and without naming it."""
    if event.kind in MISSES:
        return passed_over.passed_over_fate(event, table, lang)
    if event.kind == "creature_cannot":
        return restrictions.restriction_fate(event, table, lang)
    key = _key(f"fate.{event.kind}", event, table) if event.creature else None
    return key and WORDS.say(lang, key, **_values(event, table, lang))


def needs_text(needs: Needs, table: Table, lang: str) -> str:
    place = pile(needs.zone, [needs.seat], table)
    if needs.source is None:
        return WORDS.say(lang, "needs.played", player=person(table, needs.seat))
    return WORDS.say(lang, "needs", place=place, card=needs.source.card)


def closest_key(known: Container[str], stem: str, variant: str | None, mode: str) -> str | None:
    keys = (f"{stem}.{variant}.{mode}", f"{stem}.{variant}", f"{stem}.{mode}", stem)
    return next((key for key in keys if key in known), None)


def _key(stem: str, event: Event, table: Table) -> str | None:
    return closest_key(WORDS.entries("en"), stem, _variant(event), table.mode)


def _variant(event: Event) -> str | None:
    match event.kind:
        case "attacks":
            return "again" if event.amount == 2 else None
        case "mindbugs":
            return None if event.amount else "last"
        case "eliminated" | "hunts":
            return "with_more" if event.cards or event.because else None
        case "defeated":
            return _defeat_variant(event)
        case "effect":
            return "lent" if event.source and event.source.lent_by else None
        case "chooses_opponent":
            return "only" if len(event.seats) == 1 else None
        case "chooses_word":
            return "alternative" if event.step else "keyword"
        case "dormant":
            return "turn" if event.condition and not event.condition.left.measure else None
        case "moves_cards" if event.zone == "boost" and event.word in ("hand", "discard"):
            return "boost"
        case "reach":
            return _reach_variant(event)
        case "no_target":
            return _no_target_variant(event)
        case "discards" | "played_by_effect" | "reveals":
            return "unused" if event.seat == CHANCE else event.zone
    return event.word


def _defeat_variant(event: Event) -> str | None:
    assert event.creature
    if len(event.cards) > 1:
        return "boosted"
    if event.cards and event.cards[0] is not event.creature.card:
        return "evolved"
    return "tough" if event.creature.exhausted and "tough" in event.creature.keywords else None


def _reach_variant(event: Event) -> str | None:
    zone = event.selector.zone if event.selector else "creatures"
    if not event.seats:
        return "nobody"
    if zone == "creatures":
        return "enemy.one" if event.word == "enemy" and len(event.seats) == 1 else event.word
    return "boost" if zone == "boost" else "piles" if event.word in ("any", "opponents") else "pile"


def _no_target_variant(event: Event) -> str | None:
    assert event.step
    target = event.step.target
    if target and target.zone == "boost":
        return None
    if target is None or target.whose == "this":
        return "gone" if event.step.verb != "evolve" else "evolve"
    if event.step.verb == "copy_play_effect":
        return "copy"
    if target.zone == "creatures":
        return "creatures"
    if event.seat is None:
        return None
    return "unfit" if target.filtered or event.step.verb == "play" else "empty"


def _values(event: Event, table: Table, lang: str) -> dict[str, Any]:
    values: dict[str, Any] = {
        "cards": card_list(event.cards),
        "n": event.amount,
        "players": people(table, event.seats),
    }
    if event.seat is not None and event.seat != CHANCE:
        values["player"] = person(table, event.seat)
        values["team"] = team_of(table, event.seat)
        values["rivals"] = team_of(table, (event.seat + 1) % len(table.areas))
    if event.other is not None:
        values["other"] = person(table, event.other)
    if event.word in KEYWORDS:
        values["keyword"] = keyword_name(event.word, lang)
    if event.kind in LIFE_CHANGES:
        before, after = event.amounts
        values |= {"n": abs(after - before), "before": before, "after": after}
    return (
        values
        | _creatures(event, table, lang)
        | _places(event, table)
        | _effect(event, table, lang)
    )


def _creatures(event: Event, table: Table, lang: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    if seen := event.creature:
        values |= {
            "creature": creature(seen, table),
            "fighter": creature(seen, table, power=True),
            "card": seen.card,
            "traits": ", ".join(_traits(seen, lang)),
            "owner": person(table, seen.seat),
            "power": seen.power,
            "first": card_list(event.cards[:1]),
            "boost": card_list(event.cards[1:]),
        }
    if event.foe:
        values["foe"] = creature(event.foe, table)
        values["foe_fighter"] = creature(event.foe, table, power=True)
    if event.kind == "effect_stopped" and event.seat is not None:
        values["stopped"] = owned(event.cards[0], event.seat, table)
    return values


def _traits(seen: Seen, lang: str) -> list[str]:
    state = [WORDS.say(lang, "state.exhausted", card=seen.card)] if seen.exhausted else []
    return [str(seen.power), *keyword_names(seen.keywords, lang), *state]


def _places(event: Event, table: Table) -> dict[str, Any]:
    """`place` is where cards were, or where an effect looks; `destination` is where they go."""
    values: dict[str, Any] = {}
    selector = event.selector or (event.step and event.step.target) or Selector("", "")
    holder = event.seat if event.other is None else event.other
    seats = event.seats or (() if holder is None else (holder,))
    zone = "discard" if event.kind == "boosts" else event.zone or selector.zone
    own = event.kind in ("played_by_effect", "reveals") and holder == event.seat
    values["place"] = pile(zone, seats, table, own=own)
    if event.kind in ("moves_cards", "moves_creature") and event.seat is not None:
        values["destination"] = pile(event.word or "", [event.seat], table)
    return values


def _effect(event: Event, table: Table, lang: str) -> dict[str, Any]:
    source = event.source
    if source is None:
        return {}
    values: dict[str, Any] = {
        "source": source_of(source, table),
        "by": Phrase("plain", source.card),
        "lender": source.lent_by,
        "kind": WORDS.message(f"kind.{source.kind}"),
    }
    narrator = Narrator(source, table, lang, event.other)
    if event.kind == "effect":
        values["source"] = owned(source.card, source.seat, table)
        text = ability_text(source.ability, lang, label=False).removesuffix(".")
        values |= {"text": text, "deed": text[:1].lower() + text[1:]}
        values["label"] = WORDS.message(f"label.{source.kind}")
    elif event.condition:
        met = event.kind == "condition_met"
        values["condition"] = narrator.condition(event.condition)
        values["facts"] = narrator.facts(event.condition, event.amounts, met=met)
    elif event.step and event.kind == "lasts":
        values["rule"] = _lasting(event, event.step, table, lang)
    elif event.step and event.kind == "chooses_word":
        values["deed"] = narrator.deed(dict(event.step.alternatives)[event.word or ""][0])
    elif event.step and event.kind in ("accepts", "declines", "impossible"):
        values["deed"] = narrator.deed(event.step)
    return values


def _lasting(event: Event, step: Step, table: Table, lang: str) -> str:
    """The step, retold about the one creature or player that it has landed on."""
    assert event.source
    if event.creature is None:
        narrator = Narrator(event.source, table, lang, event.seat)
        return narrator.standing(step._replace(player="opponent"))
    narrator = Narrator(event.source, table, lang).about(creature(event.creature, table))
    amount = step.amount and step.amount._replace(plus=event.amount or 0)
    this = Selector("creatures", "this")
    return narrator.standing(step._replace(target=this, amount=amount, per=None))
