"""What the engine records: one type for each kind of event, each with the rule behind it."""

from referee.engine.events.base import *
from referee.engine.events.effects import *
from referee.engine.events.reasons import *
from referee.engine.events.results import *
from referee.engine.events.turn import *

Event = TurnEvent | EffectEvent | Result | Reason
