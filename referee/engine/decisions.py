"""Where the engine stops: at a decision, or because it cannot go on."""

from collections.abc import Callable, Generator, Sequence
from typing import Generic, NamedTuple, TypeVar

from cardsdb.base.record import Record
from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.model.words import Keyword, Zone
from referee.engine.events import Source
from referee.engine.pieces import Creature, Effect, Thing
from referee.engine.state import Game

T = TypeVar("T")
Picks = Sequence[int]  # the answer to a decision: places among its options


class Use(NamedTuple):
    creature: Creature
    ability: Ability
    lent_by: Card | None


Action = Card | Creature | Use  # to play it, to attack with it, or its Action


class Among(Record, Generic[T]):
    """The answer is `size` of the options; if `optional`, that many or fewer."""

    seat: int
    options: list[T]

    size = 1
    optional = False
    moot = False  # every option leads to the same


class ForEffect(Among[T]):
    effect: Effect


class TakeAction(Among[Action]): ...


class OfferMindbug(Among[Card]):
    optional = True


class Hunt(Among[Creature]):
    attacker: Creature
    optional: bool = True


class Block(Among[Creature]):
    attacker: Creature
    optional: bool = True


class AttackAgain(Among[Creature]):
    optional = True


class AttackAtOnce(AttackAgain):
    """With one of the Fast creatures that have just been played."""


class OrderEffects(Among[Effect]): ...


class ChooseSide(Among[Keyword]):
    creature: Creature


class ChooseOpponent(ForEffect[int]):
    moot: bool = False


class ChoosePlayer(ForEffect[int]): ...


class ChooseKeyword(ForEffect[Keyword]): ...


class ChooseNumber(ForEffect[int]):
    """The last option fits nothing, and stands for every number that is not listed."""

    fitting: frozenset[int]  # any other is as good as the last


class ChooseAlternative(ForEffect[str]):
    either: verbs.Either


class May(ForEffect[Step]):
    step: Step  # it is the one option, if it can be done
    optional = True


class RollDie(ForEffect[int]):
    at_least: int


class Pick(ForEffect[Thing]):
    verb: verbs.Targeted
    size: int = 1
    optional: bool = False
    allows: Callable[[Sequence[Thing]], bool] | None = None  # a demand on the answer as a whole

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


def pick_one(game: Game, decision: Decision) -> Flow[int]:
    if game.thorough or (len(decision.options) > 1 and not decision.moot):
        return (yield decision)[0]
    return 0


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
