"""What each verb asks of its arguments and of the ability around it."""

from typing import assert_never, get_args

from cardsdb.check.findings import Faults, quoted
from cardsdb.check.place import THINGS, Place
from cardsdb.check.selectors import group_faults, quantity_faults, target_faults
from cardsdb.model import Quantity, Selector
from cardsdb.model import verbs as v
from cardsdb.model.parse import field_of

_EVENTS_WITHOUT_LASTING = ("would_be_defeated", "cannot_act", "uses_mindbug", "turn_ends")
_ONE = Quantity(1)


def verb_faults(verb: v.Verb, at: Place) -> Faults:
    if not isinstance(verb, v.Lasting) and at.always_on:
        known = quoted(lasting.name() for lasting in get_args(v.Lasting))
        yield at.fault(None, "misplaced-verb.always-on", verb=verb.name(), known=known)
        return
    if isinstance(verb, v.Lasting) and at.ability.when in _EVENTS_WITHOUT_LASTING:
        yield at.fault(None, "misplaced-verb.lasting", verb=verb.name(), event=at.ability.when)
    if not isinstance(verb, v.Either):  # its keys are labels, not arguments
        yield from _argument_faults(verb, at)
    yield from _own_faults(verb, at)


def _argument_faults(verb: v.Verb, at: Place) -> Faults:
    if isinstance(verb, v.Targeted):
        yield from target_faults(verb.target, at)
        if verb.target.zone == "aside" and not isinstance(verb, v.Play):
            yield at.fault("cards", "misplaced-value.zone", word="aside", verb=verb.name())
    for key in at.data:
        match getattr(verb, field_of(key), None):
            case Quantity() as quantity:
                yield from quantity_faults(quantity, at / key)
            case Selector() as group:
                yield from group_faults(group, at / key)
    yield from one_opponent_faults(at, "by", "for", "picked_by")


def one_opponent_faults(at: Place, *keys: str) -> Faults:
    """The keys need one player, but in an ongoing ability "the opponent" is both of them."""
    for key in at.written(*keys):
        if at.data[key] == "opponent" and at.ability.when:
            yield at.fault(key, "misplaced-value.one-opponent")


def _own_faults(verb: v.Verb, at: Place) -> Faults:
    match verb:
        case v.TakeControl(target, by):
            if target.whose == ("allied" if by == "you" else by):
                yield at.fault("creatures", "matches-nothing.controlled")
        case v.SwapControl(target):
            yield from _swap_faults(target, at)
        case v.Draw(count):
            if count == Quantity(0):
                yield at.fault("count", "matches-nothing.draw")
        case v.AttackWith(target):
            if at.ability.kinds != ("action",):
                yield at.fault(None, "misplaced-verb.attack")
            if target.how_many != _ONE:
                yield at.fault("count", "misplaced-value.one", verb=verb.name())
        case v.Play(target, receiver):
            if receiver == "owner" and target.zone != "aside":
                yield at.fault("for", "misplaced-key.companion", companion="cards: aside")
        case v.Discard(target):
            if target.zone not in ("hand", "deck", "aside"):  # aside is refused for all verbs
                yield at.fault("cards", "misplaced-value.zone", word=target.zone, verb=verb.name())
        case v.Put():
            yield from _put_faults(verb, at)
        case v.Boost(target, split=split):
            if split and target.how_many:
                yield at.conflict("count", "split", "count")
            elif not split and not _is_one(target, "this"):
                yield at.fault("count", "misplaced-value.boosted")
        case v.CopyPlayEffect(target):
            if not _is_one(target, "this", "it", "victor"):
                yield at.fault("count", "misplaced-value.one", verb=verb.name())
        case v.Evolve():
            if at.granted or at.out_of_play:
                yield at.fault(None, "misplaced-verb.evolve")
            elif not at.evolves:
                yield at.fault(None, "bad-evolution.no-stage")
        case v.AddOctonite():
            if at.out_of_play:
                yield at.fault(None, "misplaced-verb.octonite")
        case v.LoseLife():
            if verb.additional and at.ability.when != "loses_life":
                yield at.fault(
                    "additional", "misplaced-key.companion", companion="event: loses_life"
                )
        case v.SwapHands():
            yield from one_opponent_faults(at, "player")
        case v.Give():
            yield from _give_faults(verb, at)
        case v.Cannot():
            limits = at.written("against", "except")
            if len(limits) > 1:
                yield at.conflict(limits[1], *limits)
            elif limits and not set(verb.deeds) <= {"be_blocked", "hunt", "be_hunted"}:
                yield at.fault(limits[0], "misplaced-key.limit")
        case v.Prevent():
            yield from _prevent_faults(verb, at)
        case (
            v.Defeat() | v.Reveal() | v.GainLife() | v.SetLife() | v.Mindbug() | v.EndGame()
            | v.Roll() | v.Repeat() | v.Either() | v.MustBeHunted() | v.ReverseFights()
        ):  # fmt: skip
            pass
        case _:
            assert_never(verb)


def _is_one(target: Selector, *singles: str) -> bool:
    if target.how_many:
        return target.how_many == _ONE
    return (target.whose if target.zone == "creatures" else target.zone) in singles


def _swap_faults(first: Selector, at: Place) -> Faults:
    assert first.also is not None  # the schema requires it
    for side, place in ((first, at), (first.also, at / "and")):
        if side.how_many not in (_ONE, Quantity(0)):  # none is refused for all verbs
            yield place.fault("count", "misplaced-value.swapped")
    areas = {"allied" if side.whose == "this" else side.whose for side in (first, first.also)}
    if areas in ({"allied"}, {"teammate"}, {"left"}) or (
        areas == {"opponent"} and not at.ability.when
    ):
        yield (at / "and").fault("creatures", "matches-nothing.swap")


def _put_faults(verb: v.Put, at: Place) -> Faults:
    if verb.target.zone == "unused" and verb.receiver in ("owner", "their_left"):
        yield at.conflict("for", "cards: unused", f"for: {verb.receiver}")
    if verb.into == "aside" and verb.target.zone != "creatures":
        yield at.fault("into", "misplaced-value.aside")
    elif verb.into == "aside" and at.written("for"):
        yield at.conflict("for", "into: aside", "for")


def _give_faults(verb: v.Give, at: Place) -> Faults:
    companions = {"per": "bonus", "copied_from": "keywords"}
    lonely = [key for key in at.written(*companions) if not at.written(companions[key])]
    for key in lonely:
        yield at.fault(key, "missing-key.companion", companion=companions[key])
    if not (lonely or verb.bonus or verb.keywords or verb.ability):
        yield at.lacks("key", "bonus", "keywords", "ability", key=verb.name())
    if verb.copied_from and not at.always_on:
        yield at.fault("copied_from", "misplaced-key.copied-from")
    if verb.ability and at.granted:
        yield at.fault("ability", "misplaced-key.nested-ability")


def _prevent_faults(verb: v.Prevent, at: Place) -> Faults:
    if (group := verb.against) is None or (at / "against").not_one_of(THINGS, "selector"):
        return
    if verb.deed != ("blocking" if group.zone == "creatures" else "playing"):
        yield at.fault("against", "misplaced-key.against")
    elif group.zone not in ("creatures", "hand"):
        yield (at / "against").fault("cards", "matches-nothing.playing")
    elif group.zone == "hand" and group.whose != "any" and (at / "against").written("of"):
        yield (at / "against").fault("of", "misplaced-value.whose-hand")
