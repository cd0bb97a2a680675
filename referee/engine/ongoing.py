"""Applies ongoing effects in their order: power, keywords, copied keywords, granted abilities.

Each layer reads the table as the earlier layers left it, so the order of cards never matters.
What cannot attack or block comes last, in restrictions.py.
"""

from collections.abc import Callable
from typing import Final

from cardsdb.model import Ability, Card, Quantity, verbs
from cardsdb.model.words import Keyword, Kind
from referee.engine.board import Board, Gift, Layer
from referee.engine.pieces import Creature, Effect, Standing, any_may_reach, creatures_among
from referee.engine.selection import holds, measure, select
from referee.engine.state import Game

AS_PRINTED: Final = Board()


def board_of(game: Game) -> Board:
    if game.board is None:
        game.board = _computed(game) if game.gifts or game.bars else AS_PRINTED
    return game.board


def has_keyword(game: Game, creature: Creature, keyword: Keyword) -> bool:
    if keyword in creature.keywords:  # nothing takes a keyword away
        return True
    given = keyword in game.gifts and any_may_reach(game.gifts[keyword], creature, creature.seat)
    return given and keyword in board_of(game).keywords_of(creature)


def power_of(game: Game, creature: Creature) -> int:
    given = "power" in game.gifts and any_may_reach(game.gifts["power"], creature, creature.seat)
    return board_of(game).power_of(creature) if given else creature.power


def amount_of(game: Game, effect: Effect, quantity: Quantity) -> int:
    board = board_of(game) if quantity.selector else AS_PRINTED
    return max(measure(game, board, effect, quantity), 0)


def _computed(game: Game) -> Board:
    board = Board()
    for layer, apply in LAYERS:
        if layer in game.gifts:
            reached = []
            for entry in game.gifts[layer]:
                if creatures := covered(game, board, entry):
                    reached.append((entry, creatures))
            if reached:
                apply(game, board, reached)
    return board


def applies(game: Game, board: Board, entry: Standing[verbs.Lasting]) -> bool:
    condition = entry.effect.ability.condition
    if condition is None or entry.creatures is not None:
        return True
    return holds(game, board, entry.effect, condition)


def covered(game: Game, board: Board, entry: Standing[verbs.Lasting]) -> list[Creature]:
    if entry.creatures is not None:
        return list(entry.creatures)
    target, this = entry.target, entry.effect.creature
    if target is None or not applies(game, board, entry):
        return []
    if target.whose == "this" and not (target.filtered or target.other):
        return [this] if this is not None and this.in_play else []
    return creatures_among(select(game, board, entry.effect, target))


def bonus_of(game: Game, board: Board, entry: Standing[verbs.Give]) -> int:
    effect, give = entry.effect, entry.verb
    if entry.creatures is not None or give.bonus is None:
        return entry.bonus
    return give.bonus * (measure(game, board, effect, give.per) if give.per else 1)


_Reached = list[tuple[Standing[verbs.Give], list[Creature]]]


def _add_power(game: Game, board: Board, reached: _Reached) -> None:
    totals: dict[Creature, int] = {}
    for entry, creatures in reached:
        gift = Gift("power", entry, bonus_of(game, board, entry))
        for creature in creatures:
            totals[creature] = totals.get(creature, creature.power) + gift.bonus
            board.gifts.setdefault(creature, []).append(gift)
    for creature, total in totals.items():
        board.power[creature] = total if total > 0 else 1


def _add_keywords(game: Game, board: Board, reached: _Reached) -> None:
    for entry, creatures in reached:
        for creature in creatures:
            _give(board, creature, Gift("keywords", entry, 0, frozenset(entry.verb.keywords)))


def _copy_keywords(game: Game, board: Board, reached: _Reached) -> None:
    """Starting from real keywords and only ever adding, two copiers cannot feed each other."""
    spreading = True
    while spreading:
        spreading = False
        for entry, creatures in reached:
            assert entry.verb.copied_from is not None
            models = select(game, board, entry.effect, entry.verb.copied_from)
            seen = {keyword for model in models for keyword in board.keywords_of(model)}
            for creature in creatures:
                if new := seen.intersection(entry.verb.keywords) - board.keywords_of(creature):
                    _give(board, creature, Gift("copied keywords", entry, 0, frozenset(new)))
                    spreading = len(reached) > 1


def _give(board: Board, creature: Creature, gift: Gift) -> None:
    board.keywords[creature] = board.keywords_of(creature) | gift.keywords
    board.gifts.setdefault(creature, []).append(gift)


def _grant_abilities(game: Game, board: Board, reached: _Reached) -> None:
    for entry, creatures in reached:
        for creature in creatures:
            board.gifts.setdefault(creature, []).append(Gift("abilities", entry))


LAYERS: Final[tuple[tuple[Layer, Callable[[Game, Board, _Reached], None]], ...]] = (
    ("power", _add_power),
    ("keywords", _add_keywords),
    ("copied keywords", _copy_keywords),
    ("abilities", _grant_abilities),
)


def abilities_of(game: Game, creature: Creature, kind: Kind) -> list[tuple[Ability, Card | None]]:
    """Its printed abilities of one kind, then the granted ones with the card that grants each."""
    found: list[tuple[Ability, Card | None]] = []
    for printed in creature.card.by_kind.get(kind, ()):
        found.append((printed, None))
    if "abilities" in game.gifts and any_may_reach(
        game.gifts["abilities"], creature, creature.seat
    ):
        for gift in board_of(game).gifts.get(creature, ()):
            ability = gift.by.verb.ability
            if gift.layer == "abilities" and ability is not None and kind in ability.kinds:
                found.append((ability, gift.by.effect.card))
    return found


def effects_of(game: Game, creature: Creature, kind: Kind) -> list[Effect]:
    if kind not in creature.card.by_kind and "abilities" not in game.gifts:
        return []
    effects = []
    for ability, lent_by in abilities_of(game, creature, kind):
        effects.append(Effect(creature.seat, creature.card, creature, ability, kind, lent_by))
    return effects
