"""What a creature or a player cannot do, and which card says so."""

from __future__ import annotations

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.model import UNKNOWN, Selector
from referee.engine.events import Event, Seen
from referee.engine.table import Table
from referee.explain.narrator import Narrator, always_applies
from referee.explain.nouns import creature, keyword_names, person, source_of, team_of

WORDS = Catalogue("referee", "restrictions")


def creature_cannot(event: Event, table: Table, lang: str) -> str:
    assert event.source and event.step and event.step.target and event.creature
    if rule := ban(event, table, lang):
        fact = _creatures_fact(event, table, lang)
        return WORDS.say(lang, "fact_and_rule", fact=fact, rule=rule) if fact else rule
    seen = event.foe if event.word == "be_blocked" and event.foe else event.creature
    who, deed = creature(seen, table), _deed(event.word, seen, event, table)
    key = "cannot.own" if event.step.target.whose == "this" else "cannot"
    source = source_of(event.source, table)
    return WORDS.say(lang, key, who=who, deed=deed, when=_when(event), source=source)


def ban(event: Event, table: Table, lang: str) -> str | None:
    """What the card forbids to a whole kind of creature; None if it singles this one out."""
    if event.source is None or event.step is None:
        return None
    if event.kind == "player_cannot":
        return _players_ban(event, table, lang)
    step, target = event.step, event.step.target
    assert target
    narrator = Narrator(event.source, table, lang)
    source, own = source_of(event.source, table), target.whose == "this"
    if step.against or step.unless:
        narrator = narrator.about(source) if own else narrator
        rule = narrator.standing(step._replace(words=(event.word or "",)))
        return rule if own else WORDS.say(lang, "because_of", source=source, rule=rule)
    general = not own and always_applies(event.source) and event.word != "be_blocked"
    if general and _creatures_fact(event, table, lang):
        group, doing = narrator.group(target), WORDS.message(f"doing.{event.word}")
        return WORDS.say(lang, "stops_group", source=source, group=group, doing=doing)
    return None


def _creatures_fact(event: Event, table: Table, lang: str) -> str | None:
    """Of two creatures, the one that is measured is the prey or the blocker."""
    assert event.step and event.step.target
    measured = event.foe if event.word == "hunt" and event.foe else event.creature
    scope = event.step.against or event.step.unless or event.step.target
    return _fact(measured, scope, table, lang)


def _deed(word: str | None, doer: Seen, event: Event, table: Table) -> Message:
    foe = event.foe and creature(event.foe, table)
    return WORDS.message(f"deed.{word}", who=doer.card, foe=foe)


def _players_scope(event: Event) -> Selector | None:
    assert event.step
    scope = event.step.against or event.step.unless
    return scope if event.word in ("blocking", "playing") else None


def _players_ban(event: Event, table: Table, lang: str) -> str:
    assert event.source and event.step
    deed = WORDS.message(f"stopped.{event.word}")
    if scope := _players_scope(event):
        key = f"stopped.{event.word}.{'some' if event.step.against else 'except'}"
        deed = WORDS.message(key, scope=_scope(scope, event, table, lang))
    source, whom = source_of(event.source, table), _whom(event, table)
    return WORDS.say(lang, "stops", source=source, whom=whom, deed=deed, when=_when(event))


def player_cannot(event: Event, table: Table, lang: str) -> str:
    rule, scope = _players_ban(event, table, lang), _players_scope(event)
    seen = event.creature or _in_hand(event)
    fact = scope and _fact(seen, scope, table, lang, in_play=not event.cards)
    if fact:
        return WORDS.say(lang, "fact_and_rule", fact=fact, rule=rule)
    if event.creature:
        return WORDS.say(lang, "cannot_block", who=creature(event.creature, table), rule=rule)
    return rule


def restriction_fate(event: Event, table: Table, lang: str) -> str:
    assert event.source and event.step and event.creature
    deed = "block" if event.word == "be_blocked" else event.word
    own = event.step.target and event.step.target.whose == "this" and event.word != "be_blocked"
    return WORDS.say(
        lang,
        "fate.own" if own else "fate",
        who=event.creature.card,
        deed=_deed(deed, event.creature, event, table),
        when=_when(event),
        source=source_of(event.source, table),
    )


def _when(event: Event) -> Message | str:
    return "" if event.source and always_applies(event.source) else WORDS.message("this_turn")


def _whom(event: Event, table: Table) -> object:
    assert event.source and event.step and event.seat is not None
    word = event.step.player
    if event.word == "losing_life":
        return team_of(table, event.seat)
    if word == "any":
        return WORDS.message("whom.everybody")
    both = word == "opponents" or (word == "opponent" and event.source.kind == "ongoing")
    if both and table.mode == "2v2":
        return WORDS.message("whom.opponents")
    return person(table, event.seat)


def _scope(selector: Selector, event: Event, table: Table, lang: str) -> object:
    assert event.source
    low, high = selector.min_power, selector.max_power
    bare = Selector(selector.zone, selector.whose, min_power=low, max_power=high, filtered=True)
    if selector == bare and event.word == "blocking" and (low is None) != (high is None):
        return WORDS.message("scope.max" if low is None else "scope.min", low=low, high=high)
    if selector.zone != "creatures":
        selector = selector._replace(zone="cards")  # a player plays only their own
    return Narrator(event.source, table, lang).group(selector)


def _in_hand(event: Event) -> Seen | None:
    if not event.cards or event.cards[0] is UNKNOWN or event.seat is None:
        return None
    card = event.cards[0]
    return Seen(event.seat, card, card.power, card.keywords, False, 0)


def _fact(
    seen: Seen | None, selector: Selector, table: Table, lang: str, *, in_play: bool = True
) -> str | None:
    """What it is about the creature that brings it under the restriction."""
    if seen is None:
        return None
    who = creature(seen, table, owner=in_play)
    if selector.relative_power or (selector.min_power, selector.max_power) != (None, None):
        return WORDS.say(lang, "fact.power", who=who, power=seen.power)
    if selector.keywords or selector.relative_keywords:
        names = keyword_names(seen.keywords & selector.keywords or seen.keywords, lang)
        key = "fact.keywords" if names else "fact.no_keywords"
        return WORDS.say(lang, key, who=who, keywords=names)
    if selector.that == "is_boosted":
        return WORDS.say(lang, "fact.boosted", who=who)
    if selector.zone == "creatures" and selector.whose == "left":
        return WORDS.say(lang, "fact.place", card=seen.card, owner=person(table, seen.seat))
    return None
