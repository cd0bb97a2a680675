"""Selectors and quantities as noun phrases."""

from __future__ import annotations

from cardsdb.base.language import CASES, Noun, joined
from cardsdb.model import PILES, Quantity, Selector
from cardsdb.model.facts import is_picked
from cardsdb.text.terms import keyword_name
from cardsdb.text.voice import Thing, Voice

_GROUPS = ("allied", "enemy", "any", "victor")


def selected(
    voice: Voice,
    selector: Selector,
    actor: str | None,
    *,
    bare: bool = False,
    unplaced: bool = False,
) -> Noun:
    """What a step is about, as `actor` sees it. `bare` drops "all", and `unplaced` "from"."""
    if single := _referred_to(voice, selector):
        phrase = single
    else:
        head = _determined(voice, selector, bare)
        phrase = voice.named(selector) or qualified(voice, head, selector, actor)
        phrase = phrase if unplaced else placed(voice, phrase, selector, actor)
        if selector.picked_by not in (None, actor) and not selector.random:
            phrase = chosen_by(voice, phrase, selector.picked_by or "you")
        if selector.how_many and selector.how_many.measure:
            phrase = for_each(voice, phrase, selector.how_many, actor)
    if selector.also is None:
        return phrase
    both = (phrase, selected(voice, selector.also, actor, bare=bare))
    forms = {case: joined([part.in_case(case) for part in both], voice.lang) for case in CASES}
    return Noun(forms["nom"], forms, "pl")


def chosen_by(voice: Voice, phrase: Noun, player: str) -> Noun:
    if player == "you":
        return voice.around("chosen.you", phrase)
    return voice.around("chosen", phrase, player=voice.player(player))


def refers_to(selector: Selector) -> str | None:
    """`this` or `it`, however the selector spells it."""
    name = selector.whose if selector.zone == "creatures" else selector.zone
    return name if name in ("this", "it") else None


def _referred_to(voice: Voice, selector: Selector) -> Noun | None:
    """A selector that points at something, rather than describing a group."""
    if selector.whose == "victor":
        return _provided(voice, voice.noun("victor"), selector)
    reference = refers_to(selector)
    if reference == "this":
        noun = "card" if selector.zone == "this" else voice.this
        return _provided(voice, voice.singular(Thing(noun, ("this",))), selector)
    if reference != "it" or selector.filtered or selector.random or selector.picked_by:
        return None
    count = selector.how_many
    if count is None or count.measure or not voice.it_is_plural:
        return None if count or selector.up_to else voice.that_one()
    key = "number.up_to_of" if selector.up_to else "number.of"
    some = voice.noun(key, number=count.plus, things=voice.that_one())
    return some if count.plus == 1 else some._replace(gender="pl")


def _provided(voice: Voice, one: Noun, selector: Selector) -> Noun:
    if not selector.filtered:
        return one
    return voice.around("provided", one, kind=one_of_its_kind(voice, selector))


def one_of_its_kind(voice: Voice, selector: Selector) -> Noun:
    return qualified(voice, indefinite(voice, thing(voice, selector)), selector)


def thing(voice: Voice, selector: Selector, *, owner: bool = True) -> Thing:
    noun = {"creatures": "creature", "boost": "boost_card", "it": voice.it}.get(selector.zone)
    adjectives = {
        "other": selector.other,
        "random": selector.random and selector.zone != "unused",
        "boosted": selector.that == "is_boosted",
        "aside": selector.zone == "aside",
        "allied": owner and selector.whose == "allied",
        "enemy": owner and selector.whose == "enemy",
    }
    return Thing(noun or "card", tuple(key for key, applies in adjectives.items() if applies))


def indefinite(voice: Voice, what: Thing) -> Noun:
    head = voice.singular(what)
    if "other" in what.adjectives:
        return voice.around("article.other", head)
    return voice.around("article.vowel" if head.nom[0] in "aeiou" else "article", head)


def up_to(voice: Voice, what: Thing, number: int) -> Noun:
    counted = voice.counted(what, number)
    return voice.noun("number.up_to", things=counted)._replace(gender=counted.gender)


def _determined(voice: Voice, selector: Selector, bare: bool) -> Noun:
    what, count = thing(voice, selector), selector.how_many
    if count is None and selector.up_to:
        return voice.noun("number.any", things=voice.plural(what))
    if count is None:
        return voice.plural(what if bare else Thing(what.noun, ("all", *what.adjectives)))
    number = 1 if count.measure else count.plus
    if selector.up_to:
        return up_to(voice, what, number)
    if number == 1:
        return indefinite(voice, what)
    counted = voice.counted(what, number)
    return voice.around("number.exactly", counted) if _equal_group(selector) else counted


def _equal_group(selector: Selector) -> bool:
    count = selector.how_many
    return selector.relative_power == "tied" and count is not None and count.plus > 1


def qualified(voice: Voice, head: Noun, selector: Selector, actor: str | None = None) -> Noun:
    """The head with its filters, and with the play area where no adjective has told it."""
    area = voice.pile("area", selector.whose, actor) if names_area(selector) else None
    return filtered(voice, head, selector, area)


def names_area(selector: Selector) -> bool:
    told = selector.whose in _GROUPS or refers_to(selector)
    return selector.zone == "creatures" and not told


def filtered(voice: Voice, head: Noun, selector: Selector, area: Noun | None = None) -> Noun:
    traits = [*_power_traits(voice, selector), *_other_traits(voice, selector)]
    if traits:
        head = voice.around("trait", head, traits=traits)
    if area:
        head = voice.around("located", head, place=voice.say("in.pile", pile=area))
    if selector.that not in (None, "is_boosted"):
        head = voice.around("that", head, did=voice.say(f"that.{selector.that}", noun=head))
    return head


def _power_traits(voice: Voice, selector: Selector) -> list[str]:
    low, high = selector.min_power, selector.max_power
    if _equal_group(selector):
        return [voice.say("power.equal")]
    if selector.relative_power == "tied":
        group = thing(voice, selector._replace(other=True, random=False))
        return [voice.say("power.tied", another=indefinite(voice, group))]
    if selector.relative_power:
        it, this = voice.that_one(), voice.this_one()
        return [voice.say(f"power.{selector.relative_power}", it=it, this=this)]
    if low is None:
        return [] if high is None else [voice.say("power.max", high=high)]
    if high is None:
        return [voice.say("power.min", low=low)]
    return [voice.say("power.exact" if low == high else "power.range", low=low, high=high)]


def _other_traits(voice: Voice, selector: Selector) -> list[str]:
    traits = []
    if selector.keywords:
        names = [keyword_name(keyword, voice.lang) for keyword in sorted(selector.keywords)]
        traits.append(voice.say("with.keywords", keywords=names))
    if selector.relative_keywords:
        traits.append(voice.say(f"with.{selector.relative_keywords}", it=voice.that_one()))
    if selector.with_effect:
        traits.append(voice.say(f"with.effect.{selector.with_effect}"))
    return traits


def placed(voice: Voice, head: Noun, selector: Selector, actor: str | None) -> Noun:
    """The head with where its cards are taken from."""
    zone, whose = selector.zone, selector.whose
    if zone in PILES:
        picked = is_picked(selector)
        each = not picked or (zone, whose) != ("discard", "any")
        if not each and selector.how_many != Quantity(1):
            return voice.around("from.any_piles", head)
        key = "from.pile.top" if zone == "deck" and picked and not selector.random else "from.pile"
        return voice.around(key, head, pile=voice.pile(zone, whose, actor, each=each))
    if zone == "unused":
        return voice.around("from.unused.top" if selector.random else "from.unused", head)
    if zone == "boost":
        return voice.around("from.boost", head, creatures=_boosted(voice, selector))
    return voice.around("from.it", head) if refers_to(selector) == "it" else head


def _boosted(voice: Voice, selector: Selector) -> Noun:
    """The creatures that a selector's boost cards lie under."""
    return voice.this_one() if selector.whose == "this" else voice.noun("any_creature")


def located(voice: Voice, head: Noun, selector: Selector, actor: str | None) -> Noun:
    """The head with where its cards lie, for counting them."""
    place = location(voice, selector, actor)
    return voice.around("located", head, place=place) if place else head


def location(voice: Voice, selector: Selector, actor: str | None) -> str:
    zone, whose = selector.zone, voice.meant(selector.whose)
    if zone in PILES and whose in ("any", "opponents"):
        return voice.say(f"in.piles.{whose}", piles=voice.noun(f"pile.{zone}.plural"))
    if zone in PILES:
        return voice.say("in.pile", pile=voice.pile(zone, selector.whose, actor))
    if zone == "boost":
        return voice.say("in.boost", creatures=_boosted(voice, selector))
    if refers_to(selector) == "it":
        return voice.say("in.it")
    return voice.say("in.unused") if zone == "unused" else ""


def for_each(voice: Voice, head: Noun, quantity: Quantity, actor: str | None) -> Noun:
    phrase = voice.around("for_each", head, each=_each(voice, quantity, actor))
    if not quantity.plus:
        return phrase
    key = "for_each.plus" if quantity.plus > 0 else "for_each.minus"
    return voice.around(key, phrase, number=abs(quantity.plus))


def _each(voice: Voice, quantity: Quantity, actor: str | None) -> Noun:
    selector = quantity.selector
    if selector is None:
        unit = "life_point" if quantity.measure == "life" else "mindbug"
        return _held(voice, voice.singular(Thing(unit, ("each",))), quantity, actor)
    if refers_to(selector) == "it" and not selector.filtered:
        each = voice.noun("adjective.each", noun=voice.singular(Thing(voice.it)))
        return voice.around("for_each.it", each, things=voice.plural(Thing(voice.it, ("those",))))
    noun, adjectives = thing(voice, selector)
    head = qualified(voice, voice.singular(Thing(noun, ("each", *adjectives))), selector, actor)
    return located(voice, head, selector, actor)


def _held(voice: Voice, head: Noun, quantity: Quantity, actor: str | None = None) -> Noun:
    player = quantity.player or "you"
    if player == actor != "you":
        return voice.around("held.by_actor", head)
    holder = voice.team(player) if quantity.measure == "life" else voice.players(player)
    return voice.around("held", head, player=holder)


def value(voice: Voice, quantity: Quantity) -> Noun:
    """A quantity as a thing in itself: "the number of enemy creatures plus 1"."""
    selector = quantity.selector
    if quantity.measure is None:
        return Noun(str(quantity.plus))
    if quantity.measure == "life":
        player = quantity.player or "you"
        key = "value.life.you" if player == "you" else "value.life"
        phrase = voice.noun(key, player=voice.team(player))
    elif selector is None:
        held = _held(voice, voice.plural(Thing("mindbug")), quantity)
        phrase = voice.noun("value.count", things=held)
    else:
        things = qualified(voice, voice.plural(thing(voice, selector)), selector)
        phrase = voice.noun("value.count", things=located(voice, things, selector, None))
    if not quantity.plus:
        return phrase
    key = "value.plus" if quantity.plus > 0 else "value.minus"
    return voice.around(key, phrase, number=abs(quantity.plus))


def amount_of(voice: Voice, noun: str, amount: Quantity, actor: str | None) -> Noun:
    """As in "2 life", or "1 life for each enemy creature"."""
    if amount.measure is None:
        return voice.counted(Thing(noun), amount.plus)
    return for_each(voice, voice.counted(Thing(noun), 1), amount, actor)
