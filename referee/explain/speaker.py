"""One table's wording in one language, with what a story needs on top of single sentences."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun, capitalised
from cardsdb.model import Card, Translation
from referee.engine.events import Seen, Source
from referee.engine.table import Move, Ref, Table
from referee.explain import flat
from referee.explain.clues import Clue
from referee.explain.flat import Choice, Event
from referee.explain.folding import Fact, Likeness
from referee.explain.sentences import events as sentences
from referee.explain.sentences import nouns, restrictions
from referee.explain.sentences.narrator import Narrator
from referee.explain.table_words import creature_label
from referee.notation.move_wording import move_text
from referee.notation.seats import player
from referee.rulebook.ids import cited
from referee.rulebook.teams import partner_of, same_team, team_index
from referee.ruling.model import Needs

WORDS = Catalogue("referee", "choices")

_FATES = frozenset(
    {
        *flat.HITS,
        *flat.MISSES,
        *("defeat_replaced", "creature_cannot", "must_attack", "boosts", "lasts"),
    }
)


def has_fate(event: Event) -> bool:
    """Whether it is what an effect does, or fails to do, to one creature."""
    return event.kind in _FATES and event.creature is not None


class Speaker:
    def __init__(self, table: Table, lang: str, *, everything: bool) -> None:
        self.table = table
        self.lang = lang
        self.everything = everything
        self.likeness = Likeness(self._likeness, self._picked)
        self._clauses: dict[Event, str] = {}
        self._stand_ins: dict[str, Card] = {}

    def say(self, key: str, **values: Any) -> str:
        return WORDS.say(self.lang, key, **values)

    def cited(self, rule: Any) -> str:
        return cited(rule, self.table.mode)

    def player(self, seat: int) -> nouns.Person:
        return nouns.person(self.table, seat)

    def seat_name(self, seat: int) -> str:
        return player(self.table, seat).noun(self.lang).nom

    def partner_on_board(self, seat: int) -> nouns.Person | None:
        areas, partner = self.table.areas, partner_of(seat)
        return self.player(partner) if len(areas) > 2 and areas[partner].creatures else None

    def idle_partner(self, attacker: int, blocker: int) -> nouns.Person | None:
        """Somebody who might be expected to block, and may not."""
        return None if same_team(attacker, blocker) else self.partner_on_board(attacker)

    def owned(self, seat: int | None, card: Card) -> nouns.Phrase:
        return nouns.Phrase("plain", card) if seat is None else nouns.owned(card, seat, self.table)

    def marked(self, name: nouns.Phrase, ref: Ref) -> Noun:
        return nouns.marked(name, ref).noun(self.lang)

    def label(self, creature: Seen, powers: Iterable[int] = ()) -> str:
        power = self.say("either", options=sorted(powers))
        return creature_label(creature, self.lang, power)

    def quoted_move(self, move: Move) -> str:
        return self.say("quoted", text=move_text(move, self.table, self.lang))

    def deed(self, choice: Choice) -> str:
        """What a "may" or an alternative would have its player do, as an infinitive."""
        assert choice.source is not None and choice.step is not None
        step = choice.step
        if choice.ask == "alternative":
            step = dict(choice.decision.either.alternatives)[str(choice.move.value)][0]
        return Narrator(choice.source, self.table, self.lang).deed(step)

    def clause(self, event: Event) -> str:
        if event not in self._clauses:
            self._clauses[event] = sentences.clause(event.typed, self.table, self.lang)
        return self._clauses[event]

    def sentence(self, event: Event) -> str:
        return f"{capitalised(self.clause(event))}."

    def fate(self, event: Event) -> str:
        return sentences.fate(event.typed, self.table, self.lang) or self.clause(event)

    def effect_again(self, source: Source) -> str:
        kind = sentences.WORDS.message(f"kind.{source.kind}")
        return self.say("effect-again", kind=kind, source=self.owned(source.seat, source.card))

    def has_short_fate(self, event: Event) -> bool:
        return has_fate(event) and sentences.fate(event.typed, self.table, self.lang) is not None

    def ban(self, event: Event) -> str | None:
        if event.kind == "sneaky":
            return None
        return restrictions.ban(event.typed, self.table, self.lang)

    def needs(self, needs: Needs) -> str:
        return sentences.needs_text(needs, self.table, self.lang)

    def told(self, fact: Fact) -> str:
        """A sentence of a step, still without its capital, as a condition may come before it."""
        if fact.event.kind in flat.LIFE_CHANGES and len(fact.totals) > 1:
            return f"{self.team_result(fact)}."
        return f"{sentences.clause(fact.event.typed, self.table, self.lang, brief=True)}."

    def team_result(self, fact: Fact, *, total: bool = True) -> str:
        """A win or a change of life as a short clause, with the total if all lines agree on it."""
        event = fact.event
        assert event.seat is not None
        team = nouns.team_of(self.table, event.seat)
        if event.kind == "wins":
            return self.say("result.wins", team=team)
        before, after = event.amounts
        key = f"result.{event.kind}{'.total' if total and len(fact.totals) == 1 else ''}"
        return self.say(key, team=team, n=abs(after - before), after=after)

    def clue(self, name: str, lines: int, **values: Any) -> Clue:
        text, denial = (
            self.say(key, **values) if key in WORDS.entries(self.lang) else ""
            for key in (f"clue.{name}", f"clue.{name}.not")
        )
        return Clue(text, lines, denial=denial)

    def _likeness(self, event: Event) -> Hashable:
        if event.kind in flat.LIFE_CHANGES:
            before, after = event.amounts
            return event.kind, team_index(event.seat or 0), before - after
        if event.kind == "draws":
            return event.kind, event.seat, *sorted(card.name for card in event.cards)
        creature = event.creature
        state = creature and has_fate(event) and creature.exhausted
        return event.kind, self.clause(event), state

    def _picked(self, count: int, total: int) -> Card:
        key = f"picked.{'one' if count == 1 else 'many'}{'' if count == total else '.some'}"
        if key not in self._stand_ins:
            name = Translation(WORDS.noun(self.lang, key))
            self._stand_ins[key] = Card(key, translations={self.lang: name})
        return self._stand_ins[key]
