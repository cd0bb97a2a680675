"""How an effect goes, and what is chosen for it."""

from cardsdb.model import Card, Condition, Selector, Step, verbs
from cardsdb.model.words import Keyword
from referee.engine.events.base import Cited, OfEffect, OfPlayer, Source


class Resolves(OfEffect): ...


class GoesFirst(OfEffect):
    seat: int  # who put it first


class EffectStopped(OfEffect):
    stopped: Source


class EffectSkipped(Cited):
    cards: tuple[Card, ...]  # played without their Play effects


class ChoosesOpponent(OfEffect):
    among: tuple[int, ...]
    opponent: int


class EitherOpponent(OfEffect): ...


class ChoosesPlayer(OfPlayer):
    player: int


class NamesKeyword(OfPlayer):
    keyword: Keyword


class NamesNumber(OfPlayer):
    number: int


class ChoosesAlternative(OfEffect):
    step: Step  # its first


class Checks(OfEffect):
    condition: Condition
    met: bool
    amounts: tuple[int, int]
    opponent: int | None


class Decides(OfEffect):
    """A player answers a "you may"."""

    seat: int
    step: Step
    accepts: bool


class Impossible(OfEffect):
    step: Step


class Reach(OfPlayer):
    selector: Selector
    seats: tuple[int, ...]


class NoTeammate(OfPlayer): ...


class NoReceiver(OfEffect): ...


class NoTarget(OfEffect):
    verb: verbs.Targeted | verbs.Evolve
    owner: int | None = None  # whose hand or pile, if it is one player's


class PicksNothing(OfPlayer): ...


class Rolls(Cited):
    face: int
    success: bool


class Repeats(OfEffect): ...


EffectEvent = (
    Resolves | GoesFirst | EffectStopped | EffectSkipped | ChoosesOpponent | EitherOpponent
    | ChoosesPlayer | NamesKeyword | ChoosesAlternative | Checks | Decides | Impossible | Reach
    | NoTeammate | NoReceiver | NoTarget | PicksNothing | Rolls | Repeats | NamesNumber
)  # fmt: skip
