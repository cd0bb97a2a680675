"""Where the engine stops: at a decision, or because it cannot go on."""

from collections.abc import Callable, Generator, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from cardsdb.base.record import snake_name
from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.model.words import Keyword, Zone
from referee.engine.events import Source
from referee.engine.pieces import Creature, Effect, Thing
from referee.engine.state import Game
from referee.engine.table import CHANCE

T = TypeVar("T")
Picks = Sequence[int]  # the answer to a decision: places among its options
Demand = Callable[[Sequence[Thing]], bool]  # on a pick as a whole


class Use(NamedTuple):
    creature: Creature
    ability: Ability
    lent_by: Card | None


Action = Card | Creature | Use  # to play it, to attack with it, or its Action


class Among(Generic[T]):
    """The answer is `size` of the options; if `optional`, that many or fewer.

    Decisions are no records, because a constructor that is written out can be compiled.
    """

    size = 1
    optional = False
    moot = False  # every option leads to the same

    def __init__(self, seat: int, options: list[T]) -> None:
        self.seat, self.options = seat, options

    def name(self) -> str:
        return snake_name(type(self).__name__)


class InAttack(Among[Creature]):
    def __init__(
        self, seat: int, options: list[Creature], attacker: Creature, optional: bool = True
    ) -> None:
        self.seat, self.options, self.attacker, self.optional = seat, options, attacker, optional


class ForEffect(Among[T]):
    def __init__(self, seat: int, options: list[T], effect: Effect, moot: bool = False) -> None:
        self.seat, self.options, self.effect, self.moot = seat, options, effect, moot


class TakeAction(Among[Action]): ...


class OfferMindbug(Among[Card]):
    optional = True


class Hunt(InAttack): ...


class Block(InAttack): ...


class AttackAgain(Among[Creature]):
    optional = True


class AttackAtOnce(AttackAgain):
    """With one of the Fast creatures that have just been played."""


class OrderEffects(Among[Effect]): ...


class ChooseSide(Among[Keyword]):
    def __init__(self, creature: Creature) -> None:
        super().__init__(creature.seat, [side.keyword for side in creature.card.sides])
        self.creature = creature


class ChooseOpponent(ForEffect[int]): ...


class ChoosePlayer(ForEffect[int]): ...


class ChooseKeyword(ForEffect[Keyword]): ...


class ChooseNumber(ForEffect[int]):
    """The last option fits nothing, and stands for every number that is not listed."""

    def __init__(self, options: list[int], effect: Effect, fitting: frozenset[int]) -> None:
        super().__init__(effect.seat, options, effect)
        self.fitting = fitting  # any other is as good as the last


class ChooseAlternative(ForEffect[str]):
    def __init__(self, options: list[str], effect: Effect, either: verbs.Either) -> None:
        super().__init__(effect.seat, options, effect)
        self.either = either


class May(ForEffect[Step]):
    optional = True

    def __init__(self, seat: int, options: list[Step], effect: Effect, step: Step) -> None:
        super().__init__(seat, options, effect)
        self.step = step  # it is the one option, if it can be done


class RollDie(ForEffect[int]):
    def __init__(self, effect: Effect, at_least: int) -> None:
        super().__init__(CHANCE, [1, 2, 3, 4, 5, 6], effect)
        self.at_least = at_least


class Pick(ForEffect[Thing]):
    allows: Demand | None = None

    def __init__(
        self, seat: int, options: list[Thing], effect: Effect, verb: verbs.Targeted, size: int
    ) -> None:
        super().__init__(seat, options, effect)
        self.verb, self.size, self.optional = verb, size, verb.target.up_to

    @property
    def ordered(self) -> bool:
        return self.size > 1 and isinstance(self.verb, verbs.Put) and self.verb.into == "deck"

    def goes_together(self, picks: Picks) -> bool:
        return self.allows is None or self.allows([self.options[place] for place in picks])


Decision = (
    TakeAction | OfferMindbug | Hunt | Block | AttackAgain | OrderEffects | ChooseSide
    | ChooseOpponent | ChoosePlayer | ChooseKeyword | ChooseAlternative | May | RollDie | Pick
    | ChooseNumber
)  # fmt: skip
Flow = Generator[Decision, Picks, T]


def pick_one(game: Game, decision: Among[T]) -> Flow[T]:
    if game.thorough or (len(decision.options) > 1 and not decision.moot):
        return decision.options[(yield cast(Decision, decision))[0]]
    return decision.options[0]


class GameOver(Exception):
    """Unwinds whatever was going on: a game that ends stops on the spot."""


class UnknownCardError(Exception):
    """The game cannot go on until somebody names a card in this seat's zone."""

    def __init__(self, seat: int, zone: Zone, source: Source | None) -> None:
        self.seat = seat
        self.zone = zone
        self.source = source


class UnsupportedCardError(Exception):
    def __init__(self, card: Card) -> None:
        self.card = card


class EndlessLoopError(Exception):
    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = tuple(dict.fromkeys(cards))
