"""Conditions as clauses: "you control fewer creatures than an opponent"."""

from __future__ import annotations

from cardsdb.base.language import Noun
from cardsdb.model import Condition, Quantity, Selector
from cardsdb.text import selectors
from cardsdb.text.voice import Thing, Voice

_SINGLE_PLAYERS = ("you", "opponent", "teammate", "left")


def condition_clause(voice: Voice, condition: Condition) -> str:
    if condition.test in ("your_turn", "not_your_turn"):
        return voice.say(f"test.{condition.test}")
    left, right = condition.left, condition.right
    right = right._replace(plus=right.plus - left.plus)
    left = left._replace(plus=0)
    if left.measure and not right.measure:
        test, number = _inclusive(condition.test, right.plus)
        if number > 0 or (number == 0 and test != "at_least"):
            return _against_number(voice, left, test if number else "none", number)
    elif clause := _between_players(voice, condition.test, left, right):
        return clause
    sides = selectors.value(voice, left), selectors.value(voice, right)
    return voice.say(f"compare.{condition.test}", left=sides[0], right=sides[1])


def _inclusive(test: str, number: int) -> tuple[str, int]:
    if test == "fewer_than":
        return "at_most", number - 1
    return ("at_least", number + 1) if test == "more_than" else (test, number)


def _holder(quantity: Quantity) -> str | None:
    """The one player or team whose life, Mindbugs or creatures are counted, if there is one."""
    selector = quantity.selector
    if selector and selector.zone != "creatures":
        return None
    player = selector.whose.replace("allied", "you") if selector else quantity.player
    return player if player in _SINGLE_PLAYERS else None


def _holder_noun(voice: Voice, quantity: Quantity) -> Noun:
    player = _holder(quantity) or "you"
    return voice.team(player) if quantity.measure == "life" else voice.players(player)


def _thing(voice: Voice, quantity: Quantity) -> Thing:
    if quantity.selector is None:
        return Thing("life" if quantity.measure == "life" else "mindbug")
    return selectors.thing(voice, quantity.selector, owner=_holder(quantity) is None)


def _against_number(voice: Voice, left: Quantity, test: str, number: int) -> str:
    selector, what = left.selector, _thing(voice, left)
    if (test, number) == ("at_least", 1) and left.measure != "life":
        test = "some"
    if selector and test in ("some", "none") and _is_one_thing(voice, selector):
        return _identity(voice, selector, test)
    if test == "some":
        head = selectors.indefinite(voice, what)
    else:
        head = voice.plural(what) if test == "none" else voice.counted(what, number)
    if selector:
        if (test, number) == ("at_least", 2):  # two that are tied are two of equal power
            selector = selector._replace(how_many=Quantity(number))
        head = selectors.filtered(voice, head, selector)
    amount = voice.say(f"amount.{test}", things=head)
    if selector is None or _holder(left):
        key = "holds.creatures" if selector else "holds"
        return voice.say(key, player=_holder_noun(voice, left), amount=amount)
    place = selectors.location(voice, selector, None) or voice.say(
        "in.aside" if selector.zone == "aside" else "in.play"
    )
    return voice.say("exists", things=head, amount=amount, place=place)


def _is_one_thing(voice: Voice, selector: Selector) -> bool:
    reference = selectors.refers_to(selector)
    single = reference == "this" or (reference == "it" and not voice.it_is_plural)
    return selector.whose == "victor" or single


def _identity(voice: Voice, selector: Selector, test: str) -> str:
    subject = selectors.selected(voice, Selector(selector.zone, selector.whose), None)
    if not selector.filtered:
        return voice.say(f"is.there.{test}", subject=subject)
    only_deed = selector == Selector(
        selector.zone, selector.whose, that=selector.that, filtered=True
    )
    if only_deed:
        did = voice.say(f"{'that' if test == 'some' else 'not'}.{selector.that}", noun=subject)
        return voice.say("is.doer", subject=subject, did=did)
    key = f"is.it.{test}" if selectors.refers_to(selector) == "it" else f"is.{test}"
    return voice.say(key, subject=subject, kind=selectors.one_of_its_kind(voice, selector))


def _between_players(voice: Voice, test: str, left: Quantity, right: Quantity) -> str | None:
    """The short form, for two players' shares of the same thing."""
    if not (_holder(left) and _holder(right)) or _unowned(left) != _unowned(right):
        return None
    if right.plus and (right.plus < 0 or test != "at_least"):
        return None
    what = _thing(voice, left)
    things = voice.plural(what)
    if left.selector:
        things = selectors.filtered(voice, things, left.selector)
    key = "versus.lead" if right.plus else f"versus.{test}"
    if left.measure == "life" and not right.plus:
        key += ".life"
    player, rival = _holder_noun(voice, left), _holder_noun(voice, right)
    amount = voice.say(key, things=things, rival=rival, number=right.plus)
    return voice.say("holds.creatures" if left.selector else "holds", player=player, amount=amount)


def _unowned(quantity: Quantity) -> tuple[str | None, Selector | None]:
    return quantity.measure, quantity.selector and quantity.selector._replace(whose="any")
