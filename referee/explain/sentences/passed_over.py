"""Why an effect does not touch a creature or a card."""

from cardsdb.base.catalogue import Catalogue
from cardsdb.model import Card
from cardsdb.model.facts import is_picked
from cardsdb.model.verbs import Defeat
from referee.engine.events import AlreadyYours, Missed, OutOfReach, Seen, Spared
from referee.engine.table import Table
from referee.explain.sentences.nouns import Phrase, creature, keyword_names, person, pile
from referee.rulebook.teams import same_team

WORDS = Catalogue("referee", "passed-over")

Miss = Spared | OutOfReach | AlreadyYours


def passed_over(event: Miss, table: Table, lang: str) -> str:
    thing = missed(event)
    who = creature(thing, table) if isinstance(thing, Seen) else Phrase("plain", thing)
    if isinstance(event, Missed) and isinstance(thing, Card) and event.zone == "discard":
        who = Phrase("in_discard", thing, person(table, event.seat))
    standing = WORDS.message(_standing(event), who=who)
    why = _why(event, table, lang, short=False)
    return WORDS.say(lang, "with_reason", standing=standing, why=why)


def passed_over_fate(event: Miss, table: Table, lang: str) -> str | None:
    if not isinstance(thing := missed(event), Seen):
        return None
    standing = WORDS.message(f"{_standing(event)}.short", who=thing.card)
    why = _why(event, table, lang, short=True)
    return WORDS.say(lang, "with_reason", standing=standing, why=why)


def missed(event: Miss) -> Seen | Card:
    return event.creature if isinstance(event, AlreadyYours) else event.thing


def _standing(event: Miss) -> str:
    if isinstance(event, AlreadyYours):
        return "not_taken"
    if is_picked(event.selector):
        return "not_chosen"
    steps = event.source.ability.walk()
    used = {type(step.verb) for step in steps if step.target == event.selector}
    return "safe" if used == {Defeat} else "not_affected"


def _why(event: Miss, table: Table, lang: str, *, short: bool) -> str:
    if isinstance(event, AlreadyYours):
        seat, card = event.creature.seat, event.creature.card
        return WORDS.say(lang, "already_yours", who=card, owner=person(table, seat))
    selector, thing = event.selector, event.thing
    key = f"fails.{event.fails}" if isinstance(event, Spared) else _reach_key(event)
    return WORDS.say(
        lang,
        f"{key}.short" if short and f"{key}.short" in WORDS.entries(lang) else key,
        who=thing.card if isinstance(thing, Seen) else thing,
        owner=person(table, event.seat),
        power=thing.power,
        low=selector.min_power,
        high=selector.max_power,
        keywords=keyword_names(selector.keywords, lang),
        effect=WORDS.message(f"effect.{selector.with_effect}"),
        card=event.source.card,
        user=person(table, event.source.seat),
        place=pile(selector.zone, [event.source.seat], table),
    )


def _reach_key(event: OutOfReach) -> str:
    user = event.source.seat
    side = "own" if event.seat == user else "partner" if same_team(event.seat, user) else "rival"
    whose = event.selector.whose.removesuffix("s")  # one opponent or both: the same sides miss
    keys = (f"reach.{whose}.{side}", f"reach.{whose}")
    if event.selector.whose == "opponents" and side == "rival":
        return "reach.out"
    return next((key for key in keys if key in WORDS.entries("en")), "reach")
