"""Where a creature's power, keywords and abilities come from."""

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun
from cardsdb.text import ability_text
from cardsdb.text.selectors import for_each
from referee.engine.events import Bonus, GainsAbility, GainsKeywords
from referee.engine.table import Table
from referee.explain.sentences.narrator import Narrator, always_applies
from referee.explain.sentences.nouns import creature, keyword_names, source_of

WORDS = Catalogue("referee", "traits")

Gift = Bonus | GainsKeywords | GainsAbility


def gift(event: Gift, table: Table, lang: str, *more: Gift) -> str:
    """`more` come from the same ability for the same reason."""
    own = event.give.target.whose == "this"
    origin = WORDS.message("own_ability") if own else source_of(event.source, table)
    key = "from" if always_applies(event.source) else "from.this_turn"
    gifts = WORDS.say(lang, key, gift=[_given(one, lang) for one in (event, *more)], source=origin)
    text = WORDS.say(lang, "gift", who=creature(event.creature, table), gift=gifts)
    reason = why(event, table, lang)
    if reason and table.mode == "2v2" and counts_allies(event):
        reason = WORDS.say(lang, "not_the_partners", why=reason)
    return WORDS.say(lang, "with_reason", text=text, why=reason) if reason else text


def _given(event: Gift, lang: str) -> str:
    if isinstance(event, Bonus):
        return WORDS.say(lang, "bonus", bonus=f"{event.amount:+}")
    if isinstance(event, GainsKeywords):
        return WORDS.say(lang, "gains_keywords", keywords=keyword_names(event.keywords, lang))
    assert event.give.ability
    return WORDS.say(lang, "gains_ability", ability=ability_text(event.give.ability, lang)[:-1])


def why(event: Gift, table: Table, lang: str) -> str | None:
    give, condition = event.give, event.source.ability.condition
    narrator = Narrator(event.source, table, lang)
    if isinstance(event, GainsKeywords) and give.copied_from:
        both = give.copied_from.whose == "enemy" and table.mode == "2v2"
        key = "copied.both" if both else "copied"
        return WORDS.say(lang, key, models=narrator.group(give.copied_from))
    if isinstance(event, Bonus) and give.per and give.per.measure:
        return for_each(narrator, Noun(f"{give.bonus:+}"), give.per, None).nom.rstrip(",")
    return narrator.condition(condition) if condition and always_applies(event.source) else None


def counts_allies(event: Gift) -> bool:
    condition = event.source.ability.condition
    counted = (event.give.per, condition.left if condition else None)
    return any(one and one.selector and one.selector.whose == "allied" for one in counted)
