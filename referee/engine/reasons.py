"""Why a creature has its power and keywords, and what it cannot do."""

from collections.abc import Iterator

from cardsdb.model import verbs
from cardsdb.model.words import CreatureDeed, Keyword
from cardsdb.seating import rule_for
from referee.engine import events
from referee.engine.board import Gift, Layer
from referee.engine.journal import seen, tell
from referee.engine.ongoing import LAYERS, applies, board_of
from referee.engine.pieces import Creature, Standing
from referee.engine.restrictions import why_not, why_not_player
from referee.engine.selection import failed_filter, sides_of
from referee.engine.state import Game
from referee.rulebook.ids import RuleId

_DEEDS: tuple[CreatureDeed, ...] = ("attack", "block", "be_defeated")


def gifts_to(game: Game, creature: Creature, layer: Layer | None = None) -> Iterator[events.Reason]:
    """What makes it differ from its card, in one layer or in all."""
    if creature.boost:
        yield events.Boosted("beyond.boost", seen(game, creature), len(creature.boost))
    gifts = [one for one in board_of(game).gifts.get(creature, ()) if layer in (None, one.layer)]
    for gift in gifts:
        yield _gift_event(game, creature, gift)
    if creature.power + sum(gift.bonus for gift in gifts) < 1:
        yield events.Floored("base.ongoing", seen(game, creature))


def tell_power(game: Game, creature: Creature) -> None:
    if game.log is not None:
        game.log += gifts_to(game, creature, "power")


def tell_keyword(game: Game, creature: Creature, keyword: Keyword) -> None:
    """Say where a keyword comes from, if it is not printed."""
    if game.log is not None and keyword not in creature.keywords:
        gifts = [one for one in board_of(game).gifts.get(creature, ()) if keyword in one.keywords]
        tell(game, *(_gift_event(game, creature, gift) for gift in gifts[:1]))


def _gift_event(game: Game, creature: Creature, gift: Gift) -> events.Reason:
    facts = _rule_of(gift.by), seen(game, creature), gift.by.effect.source, gift.by.verb
    if gift.layer == "power":
        return events.Bonus(*facts, gift.bonus)
    if gift.layer == "abilities":
        return events.GainsAbility(*facts)
    return events.GainsKeywords(*facts, tuple(sorted(gift.keywords)))


def _rule_of(entry: Standing[verbs.Give]) -> RuleId:
    """That of the word which says whose creatures count."""
    give, ability = entry.verb, entry.effect.ability
    if entry.creatures is not None:
        return "base.effects"
    if ability.in_discard:
        return "beyond.in-discard"
    counted = [one for one in (give.per, ability.condition and ability.condition.left) if one]
    if any(quantity.measure == "life" for quantity in counted):
        return "2v2.life"
    selectors = [give.target, give.copied_from, *(quantity.selector for quantity in counted)]
    words = [s.whose for s in selectors if s and s.zone == "creatures" and s.whose != "this"]
    return rule_for(words[0] if words else "this", ongoing=True, creatures=True)


def all_about(game: Game, creature: Creature) -> tuple[events.Reason, ...]:
    bans: list[events.Reason | None] = [why_not(game, creature, deed) for deed in _DEEDS]
    bans.append(why_not_player(game, creature.seat, "blocking", creature))
    return (*gifts_to(game, creature), *_missed_gifts(game, creature), *filter(None, bans))


def _missed_gifts(game: Game, creature: Creature) -> Iterator[events.Reason]:
    board, now = board_of(game), seen(game, creature)
    partners = game.seats_of("teammate", creature.seat)
    entries = [entry for layer, _ in LAYERS for entry in game.gifts.get(layer, ())]
    for entry in {entry.effect: entry for entry in entries}.values():
        effect, target, condition = entry.effect, entry.verb.target, entry.effect.ability.condition
        if not applies(game, board, entry):
            if effect.creature is creature and condition is not None:
                amounts = sides_of(game, board, effect, condition)
                yield events.Dormant(_rule_of(entry), now, effect.source, condition, amounts)
        elif (
            target.whose == "allied"
            and effect.seat in partners
            and not failed_filter(board, effect, target, creature)
        ):
            yield events.NotAllied("2v2.allied", now, effect.source)
