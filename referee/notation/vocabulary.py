"""The words that tables and moves may be written in, from `locale/<lang>/input/notation.yaml`."""

from cardsdb.base.words import Vocabulary
from referee.engine.table import Answer

_INPUT = Vocabulary("referee", "notation")

SEATS = _INPUT.words("seats")
RELATIVE_SEATS = _INPUT.words("relative_seats")
TEAMS = _INPUT.words("teams")
RELATIVE_TEAMS = _INPUT.typed("relative_teams", int)
CHANCE_WORDS = _INPUT.words("chance")
MODES = _INPUT.words("modes")
TABLE_KEYS = _INPUT.words("table_keys")
SEAT_KEYS = _INPUT.words("seat_keys")
GENDERS = _INPUT.words("genders")
CREATURE_KEYS = _INPUT.words("creature_keys")
YES_OR_NO = _INPUT.typed("yes_or_no", bool)
NOTHING = _INPUT.words("nothing")
UNKNOWN_CARD = _INPUT.words("unknown_card")
ARTICLES = _INPUT.words("articles")
OWN = _INPUT.words("own")
EXHAUSTED = _INPUT.typed("exhausted", bool)
KEYWORDS = _INPUT.words("keywords")
ALTERNATIVES = _INPUT.words("alternatives")

BARE_VERBS = _INPUT.typed("bare_verbs", Answer)
VERBS = _INPUT.typed("verbs", Answer)
THEN = _INPUT.words("then")
LINKS = _INPUT.words("links")
OPENERS = _INPUT.words("openers")
NOBODY_ANSWERS = _INPUT.typed("nobody_answers", Answer)
AGAIN = _INPUT.words("again")
TWICE = _INPUT.words("twice")
IT = _INPUT.words("it")
FIRST_PERSON = _INPUT.words("first_person")

# Parts of regular expressions.
AND = _INPUT.words("and").pattern
WITH = _INPUT.words("with").pattern
OF = _INPUT.words("of").pattern
SURELY_OF = _INPUT.words("surely_of").pattern
TIMES = _INPUT.words("times").pattern
ORDINAL = _INPUT.words("ordinal").pattern
ALTERNATIVE = _INPUT.words("alternative").pattern
