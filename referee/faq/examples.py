"""A worked example for any card, found by trying tables until the card makes a difference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from cardsdb.library import Library
from cardsdb.model import Ability, Card
from referee.engine.events import DeclinesHunt, StopsAttacking
from referee.engine.table import Table
from referee.faq.contrast import line_to, try_ruling, ways_through, witness
from referee.faq.extras import Extras
from referee.faq.probes import plain_attack, probes
from referee.faq.staging import Stage
from referee.faq.table_edits import cards_at, empty_table
from referee.ruling.model import Outcome, events_in

_MOST_TRIES = 150
_MOST_DECLINED = 4  # each has used up all the work that a trial may take
_NO_ABILITY = Ability(("attack",))


class _Scene(NamedTuple):
    opening: Table  # with just the moves that set the ability off
    line: Table  # with the choices that show what it does


class Examples:
    def __init__(self, library: Library, readings: Mapping[str, str]) -> None:
        self.extras = Extras(library)
        self._empty = empty_table(library, readings)
        self._scenes: dict[tuple[Card, Ability, tuple[Card, ...]], _Scene | None] = {}

    def of(self, card: Card) -> tuple[Table, bool]:
        """The table, and whether the card's abilities (if it has any) do something on it."""
        for ability in card.abilities:
            if scene := self._scene(card, ability):
                return scene.line, True
        attack = plain_attack(Stage(card, _NO_ABILITY, self.extras), self._empty)
        ruling = try_ruling(attack)
        if not (ways := ways_through(ruling) if ruling else []):
            return attack._replace(moves=()), False
        best = max(ways, key=lambda outcome: _shows_keywords(outcome, card))
        return line_to(attack, best), not card.abilities

    def opening(self, card: Card, ability: Ability, guest: Card | None = None) -> Table | None:
        """A table on which the ability does something, and which leaves the guest out."""
        scene = self._scene(card, ability)
        if scene and guest and guest in cards_at(scene.opening):
            scene = self._scene(card, ability, (guest,))
        return scene.opening if scene else None

    def variants(self, card: Card, ability: Ability, *avoid: Card) -> Iterator[Table]:
        """All the tables that are worth a try."""
        stage = Stage(card, ability, self.extras, avoid)
        tables = (one for table in stage.tables(self._empty) for one in probes(stage, table))
        return islice(tables, _MOST_TRIES)

    def _scene(self, card: Card, ability: Ability, avoid: tuple[Card, ...] = ()) -> _Scene | None:
        key = card, ability, avoid
        if key not in self._scenes:
            self._scenes[key] = _first_scene(self.variants(card, ability, *avoid), card, ability)
        return self._scenes[key]


def _first_scene(tables: Iterable[Table], card: Card, ability: Ability) -> _Scene | None:
    is_triggered = ability.when or "ongoing" not in ability.kinds
    declined = 0
    for table in tables:
        ruling = try_ruling(table)
        if ruling is None:
            if (declined := declined + 1) == _MOST_DECLINED:
                break
        elif ruling.illegal and is_triggered:  # by another ability's ban, which is not the point
            continue
        elif line := witness(ruling, card):
            return _Scene(table, line)
    return None


def _shows_keywords(outcome: Outcome, card: Card) -> tuple[int, bool, int]:
    """As many of the card's keywords as can be, then a fight, in the fewest steps."""
    events = events_in(outcome.steps)
    used = {event.rule for event in events if not isinstance(event, DeclinesHunt | StopsAttacking)}
    shown = sum(f"keyword.{keyword}" in used for keyword in card.keywords)
    return shown, "base.fight" in used, -len(events)
