"""The table at the start of a real game, where nobody has shown a card yet."""

from cardsdb.library import Library
from referee.engine.table import DECK_SIZE, HAND_SIZE, SEAT_IDS, STARTING_LIFE, Table
from referee.notation import vocabulary as words
from referee.notation.mentions import split_list
from referee.notation.statements import Statement, table_from_statements
from referee.session.interpreter import mistake

_CARDS_IN_BOX = 48
_MINDBUGS_IN_BOX = 4


def new_game(text: str, library: Library) -> Table:
    """`text` may give the mode, and the players' names in clockwise order."""
    first, _, rest = text.partition(" ")
    mode = words.MODES.get(text) or words.MODES.get(first)
    listed = "" if text in words.MODES else rest if mode else text
    names = [name.strip(" .") for name in split_list(listed)[::2] if name.strip()]
    names = listed.split() if len(names) == 1 else names
    mode = mode or ("1v1" if len(names) == len(SEAT_IDS["1v1"]) else "2v2")
    seats = SEAT_IDS[mode]
    if names and len(names) != len(seats):
        raise mistake("new.names", n=len(names))
    mindbugs = _MINDBUGS_IN_BOX // len(seats)
    stated = {
        "mode": mode,
        "life": STARTING_LIFE,
        "hand": HAND_SIZE,
        "deck": DECK_SIZE,
        "discard": 0,
        "unused": _CARDS_IN_BOX - (HAND_SIZE + DECK_SIZE) * len(seats),
        "mindbugs": mindbugs,
        "starting_mindbugs": mindbugs,
    } | dict.fromkeys(seats, "")
    statements = [Statement(key, str(value)) for key, value in stated.items()]
    statements += (
        Statement("name", f'{seat}="{name}"') for seat, name in zip(seats, names, strict=False)
    )
    return table_from_statements(statements, [], library)
