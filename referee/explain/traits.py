"""Where a creature's power, keywords and abilities come from."""

from __future__ import annotations

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun
from cardsdb.text import ability_text
from cardsdb.text.selectors import for_each
from referee.engine.events import Event
from referee.engine.table import Table
from referee.explain.narrator import Narrator, always_applies
from referee.explain.nouns import creature, keyword_names, source_of

WORDS = Catalogue("referee", "traits")
GIFTS = ("bonus", "gains_keywords", "copies_keywords", "gains_ability")


def gift(event: Event, table: Table, lang: str, *more: Event) -> str:
    """`more` come from the same ability for the same reason."""
    assert event.creature
    who = creature(event.creature, table)
    text = WORDS.say(lang, "gift", who=who, gift=_with_origin(event, table, lang, *more))
    reason = why(event, table, lang)
    if reason and table.mode == "2v2" and counts_allies(event):
        reason = WORDS.say(lang, "not_the_partners", why=reason)
    return WORDS.say(lang, "with_reason", text=text, why=reason) if reason else text


def _with_origin(event: Event, table: Table, lang: str, *more: Event) -> str:
    assert event.source and event.step
    target = event.step.target
    key = "from" if always_applies(event.source) else "from.this_turn"
    own = target is not None and target.whose == "this"
    origin = WORDS.message("own_ability") if own else source_of(event.source, table)
    return WORDS.say(lang, key, gift=[_given(one, lang) for one in (event, *more)], source=origin)


def _given(event: Event, lang: str) -> str:
    ability = event.step and event.step.ability
    return WORDS.say(
        lang,
        event.kind,
        bonus=f"{event.amount or 0:+}",
        keywords=keyword_names(event.words, lang),
        ability=ability_text(ability, lang).removesuffix(".") if ability else "",
    )


def why(event: Event, table: Table, lang: str) -> str | None:
    assert event.source and event.step
    step, condition = event.step, event.source.ability.condition
    narrator = Narrator(event.source, table, lang)
    if event.kind == "copies_keywords" and step.copied_from:
        both = step.copied_from.whose == "enemy" and table.mode == "2v2"
        key = "copied.both" if both else "copied"
        return WORDS.say(lang, key, models=narrator.group(step.copied_from))
    if event.kind == "bonus" and step.per and step.per.measure and step.amount:
        return for_each(narrator, Noun(f"{step.amount.plus:+}"), step.per, None).nom.rstrip(",")
    return narrator.condition(condition) if condition and always_applies(event.source) else None


def counts_allies(event: Event) -> bool:
    assert event.source and event.step
    condition = event.source.ability.condition
    counted = (event.step.per, condition.left if condition else None)
    return any(one and one.selector and one.selector.whose == "allied" for one in counted)
