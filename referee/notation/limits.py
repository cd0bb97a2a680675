"""How large a table may be: far above any real one, and small enough to refuse at once."""

FORMAT = 1  # the newest version of the table file that we read
MAX_CREATURES = 40  # of one seat
MAX_CARDS = 800  # in any other zone, or in one move
MAX_MOVES = 5000
MAX_CORRECTIONS = 200
MAX_NUMBER = 999  # life, Mindbugs and other small numbers
MAX_NAME_LENGTH = 40
MAX_PROBLEMS = 50  # reading stops after this many, since each may cost a search for a near name
