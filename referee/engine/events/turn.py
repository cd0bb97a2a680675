"""What happens in a turn, and in an attack."""

from typing import Literal

from cardsdb.model import Card
from referee.engine.events.base import OfCreature, OfEffect, OfPlayer, Seen, Source
from referee.engine.events.reasons import Reason


class Plays(OfPlayer):
    card: Card


class UsesAction(OfCreature): ...


class NoMindbug(OfPlayer): ...


class DeclinesMindbug(OfPlayer): ...


class Mindbugs(OfPlayer):
    card: Card
    giver: int
    left: int


class ChangesSides(OfPlayer):
    card: Card


class Enters(OfCreature):
    """Nobody took it with a Mindbug."""


class ActsAgain(OfPlayer): ...


class TurnPasses(OfPlayer): ...


class Skipped(OfPlayer): ...


class CannotAct(OfPlayer):
    because: tuple[Reason, ...]


class Eliminated(OfPlayer):
    creatures: tuple[Card, ...]


class AssumedPlayable(OfPlayer):
    source: Source  # the ban that an unknown card is taken to pass


class Wins(OfPlayer):
    how: Literal["life", "eliminated", "cannot_act", "effect"]


class Draws(OfPlayer):
    cards: tuple[Card, ...]


class Attacks(OfCreature):
    again: bool


class AttackerGone(OfCreature): ...


class FighterGone(OfCreature): ...  # after the block


class Hunts(OfCreature):
    prey: Seen
    because: tuple[Reason, ...]  # what Hunter overrides


class DeclinesHunt(OfCreature): ...


class DeclinesBlock(OfPlayer): ...


class NoBlocker(OfPlayer): ...


class Blocks(OfCreature): ...


class Unblocked(OfCreature): ...


class Fight(OfCreature):
    blocker: Seen
    lead: int  # the attacker's: above 0 it wins on power, below 0 it loses


class FightReversed(OfEffect): ...


class Poisons(OfCreature):
    foe: Seen
    beaten: bool  # the foe loses on power anyway


class StopsAttacking(OfCreature): ...


class DeclinesFast(StopsAttacking): ...


class NotFastNow(OfCreature):
    """It came into play on another player's turn."""


TurnEvent = (
    Plays | UsesAction | NoMindbug | DeclinesMindbug | Mindbugs | ChangesSides | Enters | ActsAgain
    | TurnPasses | Skipped | CannotAct | Eliminated | AssumedPlayable | Wins | Draws | Attacks
    | AttackerGone | Hunts | DeclinesHunt | DeclinesBlock | NoBlocker | Blocks | Unblocked | Fight
    | FightReversed | FighterGone | Poisons | StopsAttacking | DeclinesFast | NotFastNow
)  # fmt: skip
