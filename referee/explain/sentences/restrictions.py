"""What a creature or a player cannot do, and which card says so."""

from dataclasses import replace

from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.model import UNKNOWN, Card, Selector
from cardsdb.model.facts import ban_scope
from referee.engine.events import CreatureCannot, PlayerCannot, Seen
from referee.engine.table import Table
from referee.explain.sentences.narrator import Narrator, always_applies
from referee.explain.sentences.nouns import creature, keyword_names, person, source_of, team_of

WORDS = Catalogue("referee", "restrictions")


def creature_cannot(event: CreatureCannot, table: Table, lang: str) -> str:
    if rule := ban(event, table, lang):
        fact = _creatures_fact(event, table, lang)
        return WORDS.say(lang, "fact_and_rule", fact=fact, rule=rule) if fact else rule
    seen = event.foe if event.deed == "be_blocked" and event.foe else event.creature
    who, deed = creature(seen, table), _deed(event.deed, seen, event, table)
    key = "cannot.own" if event.ban.target.whose == "this" else "cannot"
    source = source_of(event.source, table)
    return WORDS.say(lang, key, who=who, deed=deed, when=_when(event), source=source)


def ban(event: CreatureCannot | PlayerCannot, table: Table, lang: str) -> str | None:
    """What the card forbids to a whole kind of creature; None if it singles this one out."""
    if isinstance(event, PlayerCannot):
        return _players_ban(event, table, lang)
    narrator = Narrator(event.source, table, lang)
    source, own = source_of(event.source, table), event.ban.target.whose == "this"
    if event.ban.against or event.ban.unless:
        narrator = narrator.about(source) if own else narrator
        rule = narrator.standing(replace(event.ban, deeds=(event.deed,)))
        return rule if own else WORDS.say(lang, "because_of", source=source, rule=rule)
    general = not own and always_applies(event.source) and event.deed != "be_blocked"
    if general and _creatures_fact(event, table, lang):
        group, doing = narrator.group(event.ban.target), WORDS.message(f"doing.{event.deed}")
        return WORDS.say(lang, "stops_group", source=source, group=group, doing=doing)
    return None


def _creatures_fact(event: CreatureCannot, table: Table, lang: str) -> str | None:
    """Of two creatures, the one that is measured is the one that the ban is narrowed to."""
    scope = ban_scope(event.ban)[0]
    measured = event.foe if scope and event.deed in ("hunt", "be_hunted") else event.creature
    return _fact(measured, scope or event.ban.target, table, lang)


def _deed(word: str, doer: Seen, event: CreatureCannot, table: Table) -> Message:
    foe = event.foe and creature(event.foe, table)
    return WORDS.message(f"deed.{word}", who=doer.card, foe=foe)


def _players_ban(event: PlayerCannot, table: Table, lang: str) -> str:
    deed = WORDS.message(f"stopped.{event.ban.deed}")
    if scope := event.ban.against:
        deed = WORDS.message(f"{deed.key}.some", scope=_scope(scope, event, table, lang))
    source, whom = source_of(event.source, table), _whom(event, table)
    return WORDS.say(lang, "stops", source=source, whom=whom, deed=deed, when=_when(event))


def player_cannot(event: PlayerCannot, table: Table, lang: str) -> str:
    rule, scope, thing = _players_ban(event, table, lang), event.ban.against, event.thing
    seen = thing if isinstance(thing, Seen) else _in_hand(event.seat, thing)
    if fact := scope and _fact(seen, scope, table, lang, in_play=seen is thing):
        return WORDS.say(lang, "fact_and_rule", fact=fact, rule=rule)
    if isinstance(thing, Seen):
        return WORDS.say(lang, "cannot_block", who=creature(thing, table), rule=rule)
    return rule


def restriction_fate(event: CreatureCannot, table: Table, lang: str) -> str:
    deed = "block" if event.deed == "be_blocked" else event.deed
    own = event.ban.target.whose == "this" and event.deed != "be_blocked"
    key, source = "fate.own" if own else "fate", source_of(event.source, table)
    who, what = event.creature.card, _deed(deed, event.creature, event, table)
    return WORDS.say(lang, key, who=who, deed=what, when=_when(event), source=source)


def _when(event: CreatureCannot | PlayerCannot) -> Message | str:
    return "" if always_applies(event.source) else WORDS.message("this_turn")


def _whom(event: PlayerCannot, table: Table) -> object:
    word = event.ban.player
    if event.ban.deed == "losing_life":
        return team_of(table, event.seat)
    if word == "any":
        return WORDS.message("whom.everybody")
    both = word == "opponents" or (word == "opponent" and event.source.kind == "ongoing")
    if both and table.mode == "2v2":
        return WORDS.message("whom.opponents")
    return person(table, event.seat)


def _scope(selector: Selector, event: PlayerCannot, table: Table, lang: str) -> object:
    low, high = selector.min_power, selector.max_power
    bare = Selector(selector.zone, selector.whose, min_power=low, max_power=high, filtered=True)
    if selector == bare and event.ban.deed == "blocking" and (low is None) != (high is None):
        return WORDS.message("scope.max" if low is None else "scope.min", low=low, high=high)
    return Narrator(event.source, table, lang).group(selector)


def _in_hand(seat: int, card: Card | None) -> Seen | None:
    if card is None or card is UNKNOWN:
        return None
    return Seen(seat, card, card.power, card.keywords, False, 0, 0)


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
