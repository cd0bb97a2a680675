"""Why an effect does not touch a creature or a card."""

from __future__ import annotations

from cardsdb.base.catalogue import Catalogue
from referee.engine.events import Event
from referee.engine.table import Table
from referee.explain.nouns import Phrase, creature, keyword_names, person, pile
from referee.rulebook.teams import same_team

WORDS = Catalogue("referee", "passed-over")


def passed_over(event: Event, table: Table, lang: str) -> str:
    who = creature(event.creature, table) if event.creature else _card(event, table)
    standing = WORDS.message(_standing(event), who=who)
    why = _why(event, table, lang, short=False)
    return WORDS.say(lang, "with_reason", standing=standing, why=why)


def passed_over_fate(event: Event, table: Table, lang: str) -> str | None:
    if event.creature is None:
        return None
    standing = WORDS.message(f"{_standing(event)}.short", who=event.creature.card)
    return WORDS.say(
        lang, "with_reason", standing=standing, why=_why(event, table, lang, short=True)
    )


def _card(event: Event, table: Table) -> Phrase:
    if event.zone == "discard" and event.seat is not None:
        return Phrase("in_discard", event.cards[0], person(table, event.seat))
    return Phrase("plain", event.cards[0])


def _standing(event: Event) -> str:
    selector = event.selector
    if selector is None or event.source is None:
        return "not_taken"
    if selector.how_many or selector.up_to:
        return "not_chosen"
    verbs = {step.verb for step in event.source.ability.walk() if step.target == selector}
    return "safe" if verbs == {"defeat"} else "not_affected"


def _why(event: Event, table: Table, lang: str, *, short: bool) -> str:
    assert event.seat is not None
    card = event.creature.card if event.creature else event.cards[0]
    values: dict[str, object] = {"who": card, "owner": person(table, event.seat)}
    key = "already_yours"
    if event.selector and event.source:
        selector = event.selector
        key = f"fails.{event.word}" if event.kind == "spared" else _reach_key(event)
        values |= {
            "power": event.creature.power if event.creature else card.power,
            "low": selector.min_power,
            "high": selector.max_power,
            "keywords": keyword_names(selector.keywords, lang),
            "effect": WORDS.message(f"effect.{selector.with_effect}"),
            "card": event.source.card,
            "user": person(table, event.source.seat),
            "place": pile(selector.zone, [event.source.seat], table),
        }
    brief = f"{key}.short"
    return WORDS.say(lang, brief if short and brief in WORDS.entries(lang) else key, **values)


def _reach_key(event: Event) -> str:
    assert event.selector and event.source and event.seat is not None
    user = event.source.seat
    side = "own" if event.seat == user else "partner" if same_team(event.seat, user) else "rival"
    whose = event.selector.whose.removesuffix("s")  # one opponent or both: the same sides miss
    keys = (f"reach.{whose}.{side}", f"reach.{whose}")
    if event.selector.whose == "opponents" and side == "rival":
        return "reach.out"
    return next((key for key in keys if key in WORDS.entries("en")), "reach")
