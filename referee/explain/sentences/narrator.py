"""Parts of a card's text, retold about the players at the table and not to "you"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import CASES, Noun, fill
from cardsdb.model import Condition, Quantity, Selector, Step, verbs
from cardsdb.model.words import Scope
from cardsdb.seating import seats_for
from cardsdb.text import ability_text, step_text
from cardsdb.text.abilities import steps_text
from cardsdb.text.conditions import condition_clause
from cardsdb.text.deeds import actor_of, deed_phrase
from cardsdb.text.lasting import lasting_clause
from cardsdb.text.selectors import refers_to, selected
from cardsdb.text.voice import INFINITIVE, Thing, Voice
from referee.engine.events import Source
from referee.engine.table import Table
from referee.explain.sentences.nouns import Phrase, person, team_of

WORDS = Catalogue("referee", "narration")
_SEATED: tuple[Scope, ...] = ("you", "opponent", "opponents", "teammate", "left")


class Narrator(Voice):
    """Its catalogue has the few entries of card text that read differently in the third person."""

    addresses_you = False

    def __init__(self, source: Source, table: Table, lang: str, chosen: int | None = None) -> None:
        super().__init__(lang, source.card)
        self.ongoing = always_applies(source)
        self.on_event = source.ability.when is not None
        self._name = self._first_mention = source.card.noun(lang)
        self._counting = False
        self._source = source
        self._table = table
        self._chosen = chosen
        self._names: dict[Selector, Noun] = {}
        self._compulsory = False

    def about(self, subject: Phrase) -> Narrator:
        """What to call "this creature" the first time, in place of the card's bare name."""
        self._first_mention = subject.noun(self.lang)
        return self

    def say(self, key: str, /, **values: Any) -> str:
        return self.noun(key, **values).nom

    def noun(self, key: str, /, **values: Any) -> Noun:
        if self._counting and key == "amount.exactly":
            key = "amount.counted"
        if self._compulsory and key == "may":
            key, self._compulsory = "must", False
        if key in WORDS.entries(self.lang):
            return WORDS.noun(self.lang, key, you=self.player("you"), **values)
        return super().noun(key, **values)

    def verb(self, mood: int, key: str, /, **values: Any) -> str:
        return super().verb(mood, key, **{"you": self.player("you"), "card": self._name} | values)

    def _catalogue(self, key: str) -> Catalogue:
        return WORDS if key in WORDS.entries(self.lang) else super()._catalogue(key)

    def named(self, selector: Selector) -> Noun | None:
        return self._names.pop(selector._replace(with_effect=None), None)

    def _seats(self, word: str) -> tuple[int, ...]:
        facts = self._source.seat, len(self._table.areas), self._chosen
        return next((seats_for(one, *facts) for one in _SEATED if one == word), ())

    def player(self, player: str, *, each: bool = True) -> Noun:
        seats = self._seats(player)
        if len(seats) != 1:
            return super().player(player, each=each)
        return person(self._table, seats[0]).noun(self.lang)

    def players(self, player: str) -> Noun:
        seats = self._seats(player)
        if len(seats) < 2 or self.meant(player) == "opponent":
            return super().players(player) if player == "any" else self.player(player)
        names = [person(self._table, seat) for seat in sorted(seats)]
        forms = {case: fill(f"{{names:{case}}}", self.lang, {"names": names}) for case in CASES}
        return Noun(forms["nom"], forms, "pl")

    def team(self, player: str) -> Noun:
        seats = self._seats(player)
        return team_of(self._table, seats[0]).noun(self.lang) if seats else super().team(player)

    def pile(self, zone: str, owner: str, actor: str | None, *, each: bool = False) -> Noun:
        head = self.noun(f"pile.{zone}")
        if owner == actor:
            return self.around("pile.of_actor", head)
        return self.around("pile.of", head, player=self.player(owner, each=each))

    def singular(self, thing: Thing) -> Noun:
        if thing.adjectives != ("this",):
            return super().singular(thing)
        name, self._first_mention = self._first_mention, self._name
        return name

    def condition(self, condition: Condition) -> str:
        """What a condition asks for."""
        if condition.test in ("your_turn", "not_your_turn"):
            return self.facts(condition, (), met=True)
        return _tidy(condition_clause(self, condition))

    def facts(self, condition: Condition, amounts: tuple[int, ...], *, met: bool) -> str:
        """How the things that a condition looks at really stand."""
        if condition.test in ("your_turn", "not_your_turn"):
            shared = self._table.readings.get("your-turn") == "team"
            key = "turn.is" if met == (condition.test == "your_turn") else "turn.is_not"
            return self.say(key, who=self.team("you") if shared else self.player("you"))
        sides = zip((condition.left, condition.right), amounts, strict=True)
        self._counting = True
        counts = [self._count(side, amount) for side, amount in sides if side.measure]
        self._counting = False
        return self.chain("join.facts", counts)

    def _count(self, quantity: Quantity, amount: int) -> str:
        count, selector = amount - quantity.plus, quantity.selector
        single = selector and (refers_to(selector) or selector.whose == "victor")
        sides = quantity._replace(plus=0), Quantity(count)
        return self.condition(Condition("at_least" if single and count else "exactly", *sides))

    def deed(self, step: Step) -> str:
        """What a step lets its player do, as an infinitive."""
        verb, actor = step.verb, actor_of(step.verb)
        if isinstance(verb, verbs.Evolve):
            return self.say("evolve", card=self._name)
        if not isinstance(verb, verbs.Deed) or actor != (step.may or actor):
            return self.say("apply", text=step_text(Step(verb), self.lang))
        return _tidy(deed_phrase(self, verb, actor, INFINITIVE))

    def retold(
        self, steps: Sequence[Step], before: Sequence[Step], names: Noun | None, *, must: bool
    ) -> list[str]:
        """What is left of an effect. `names` are those that the first step picks among."""
        self._compulsory, target = must, steps[0].target
        self._names = {target._replace(with_effect=None): names} if names and target else {}
        return steps_text(self, steps, before)

    def standing(self, verb: verbs.Lasting) -> str:
        """A bonus or a restriction, as a clause."""
        return _tidy(lasting_clause(self, verb, lambda given: ability_text(given, self.lang)[:-1]))

    def group(self, selector: Selector) -> Noun:
        """A player plays only their own cards, so where those lie goes unsaid."""
        return selected(self, selector, None, bare=True, unplaced=True)


def always_applies(source: Source) -> bool:
    return source.kind == "ongoing" and source.ability.when is None


def _tidy(clause: str) -> str:
    """Card text sets a subordinate clause off with commas, and leaves the spare ones to us."""
    return re.sub(r",+(?=[,.:)]|$)", "", clause)
