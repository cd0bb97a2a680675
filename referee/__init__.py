"""A rules referee for Mindbug. These names are public (docs/python.md); all else is internal."""

from referee.api.errors import BadInput, IllegalMove
from referee.api.game import Game
from referee.api.rulings import Ruling, ask, rule

__all__ = ["BadInput", "Game", "IllegalMove", "Ruling", "ask", "rule"]
