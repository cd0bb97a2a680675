"""Positions as flat facts, and the position that a case's changes describe."""

import copy
import re
from collections import defaultdict

from referee.engine.table import Answer
from referee.notation.writer import table_data

UNKNOWN = "unknown"
TURN_ACTIONS = (Answer.PLAY, Answer.ATTACK, Answer.USE)


class Position:
    """`places` maps "north", "north exhausted", "north.hand", "under X", … to card names."""

    def __init__(self, table):
        data = table_data(table)
        self.values = {key: data[key] for key in ("turn", "out", "winner")}
        self.values["life"] = list(data["life"].values())
        self.places = defaultdict(list, unused=data["unused"])
        self.values["harvested"] = data.get("harvested", [])
        for seat, area in zip(table.seat_ids, table.areas, strict=True):
            self.values[f"{seat}.tokens"] = sum(one.tokens for one in area.creatures)
            self.values[f"{seat}.mindbugs"] = data[seat]["mindbugs"]
            for creature in data[seat]["creatures"]:
                self._add_creature(seat, creature)
            for pile in ("hand", "deck", "discard"):
                self.places[f"{seat}.{pile}"] = data[seat][pile]

    def _add_creature(self, seat, creature):
        if isinstance(creature, str):
            name = creature.removesuffix(" (exhausted)")
            creature = {"card": name, "exhausted": name != creature}
        state = [seat, creature["exhausted"] and "exhausted", creature.get("side")]
        self.places[" ".join(filter(None, state))].append(creature["card"])
        self.places[f"under {creature['card']}"] += creature.get("boost", [])
        for owner, cards in creature.get("aside", {}).items():
            self.places[f"{owner}.aside"] += cards

    def facts(self):
        """One line for each value and place. Only a deck has an order."""
        places = {
            place: cards if place.endswith(".deck") else sorted(cards)
            for place, cards in self.places.items()
            if cards and place != "gone"
        }
        return frozenset(f"{key}: {value}" for key, value in (self.values | places).items())

    def changed(self, changes):
        after = copy.deepcopy(self)
        piles = {key: value for key, value in changes.items() if key in self.places}
        values = {key: value for key, value in changes.items() if key in self.values}
        cards = {key: place for key, place in changes.items() if key not in piles | values}
        after.values |= values
        if after.values["winner"]:
            after.values["turn"] = None
        for name, place in [after._lift(mention, place) for mention, place in cards.items()]:
            after.places[place].append(name)
        for pile, content in piles.items():
            after._fill(pile, content)
        return after

    def _lift(self, mention, target):
        """Takes a card from where it is, if it is at the table, and says where it goes."""
        owner, name = re.fullmatch(r"(?:(north|east|south|west)'s )?(.+)", mention).groups("")
        for place, cards in self.places.items():
            if name in cards and place.startswith(owner):
                cards.remove(name)
                seat = re.split("[. ]", place)[0]
                nearby = {"hand": ".hand", "discard": ".discard", "exhausted": " exhausted"}
                return name, seat + nearby[target] if target in nearby else target
        assert target != "gone", f"{mention} was never at the table"
        return name, target

    def _fill(self, pile, content):
        if isinstance(content, int):
            named = [name for name in self.places[pile] if name != UNKNOWN]
            assert len(named) <= content, f"{pile} still holds {named}"
            content = named + [UNKNOWN] * (content - len(named))
        self.places[pile] = content


def after_plain_moves(table):
    """The table if its moves did nothing but put the played cards down and pass the turn."""
    position = Position(table)
    for move in table.moves:
        if move.kind in TURN_ACTIONS:
            position.values["turn"] = table.seat_ids[(move.seat + 1) % len(table.seat_ids)]
        if move.kind == Answer.PLAY:
            seat, name = table.seat_ids[move.seat], move.refs[0].card.name
            hand, deck = position.places[f"{seat}.hand"], position.places[f"{seat}.deck"]
            pile = deck if name in deck and name not in hand else hand
            pile.remove(name if name in pile else UNKNOWN)
            position.places[seat].append(name)
    return position
