"""Seeded tables for property tests: small, but denser in abilities than real ones."""

from functools import cache
from random import Random

from cardsdb.library import builtin_library
from cardsdb.model import UNKNOWN
from referee.engine.table import SEAT_IDS, Area, InPlay, Table
from referee.rulebook.readings import READINGS
from referee.ruling.judge import rule_on

FACES = [card for card in builtin_library() if card.supported]


def random_table(seed):
    random = Random(seed)
    # A few cards, so that copies of one card meet.
    faces = random.sample(FACES, 14)
    dealt = [card.first_stage for card in faces] + [UNKNOWN] * random.choice([0, 0, 3])
    mode = random.choice(["2v2", "2v2", "2v2", "1v1"])
    seats = len(SEAT_IDS[mode])
    out = frozenset(random.sample(range(4), 1) if seats == 4 and random.random() < 0.2 else ())

    def cards(most):
        return tuple(random.choices(dealt, k=random.randint(0, most)))

    def creature():
        card = random.choice(faces)
        exhausted = "tough" in card.keywords and random.random() < 0.4
        side = random.choice(card.sides).keyword if exhausted and card.sides else None
        return InPlay(card, exhausted, cards(2) if random.random() < 0.1 else (), side)

    def area(seat):
        if seat in out:
            return Area(discard=cards(2))
        creatures = tuple(creature() for _ in range(random.randint(0, 3)))
        return Area(None, creatures, cards(3), cards(1), cards(2), int(random.random() < 0.2))

    return Table(
        mode,
        tuple(map(area, range(seats))),
        life=(random.randint(1, 4), random.randint(1, 4)),
        turn=random.choice([seat for seat in range(seats) if seat not in out]),
        out=out,
        readings={key: pair[1] for key, pair in READINGS.items() if random.random() < 0.2},
        unused=cards(4),
    )


@cache
def random_ruling(seed):
    """The ruling on one legal action at a random table, with all that follows left open."""
    table = random_table(seed)
    actions = rule_on(table).actions
    moves = (Random(seed).choice(actions),) if actions else ()
    ruling = rule_on(table._replace(moves=moves))
    return ruling if ruling.complete else rule_on(table)
