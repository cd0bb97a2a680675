"""The telling of one ability: its language, and what it has mentioned so far."""

import copy
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import CASES, GRAMMARS, Noun, fill
from cardsdb.model import Card, Selector
from cardsdb.text.terms import WORDS

ORDER, STATEMENT, INFINITIVE = range(3)  # "discard", "discards", "(may) discard"


class Thing(NamedTuple):
    """A noun with its adjectives, as catalogue keys, before it has a number or a case."""

    noun: str
    adjectives: tuple[str, ...] = ()


class Voice:
    addresses_you = True  # a card gives orders; a ruling says what its player does

    def __init__(self, lang: str, card: Card | None = None) -> None:
        self.lang = lang
        self.card = card
        self.ongoing = False  # the effect always applies
        self.on_event = False  # it is ongoing too, but waits for its `when`
        self.this = "creature"  # or "card", in a discard pile
        self.it = "card"  # what the last step picked or moved
        self.it_is_plural = self.it_is_this = False
        self.mentioned: set[str] = set()  # an opponent or a team is "that" one the second time

    def named(self, selector: Selector) -> Noun | None:
        """What to say in place of describing these things. A card knows no table."""
        return None

    def fork(self) -> "Voice":
        """For one of several alternatives: what it mentions is unknown to the others."""
        other = copy.copy(self)
        other.mentioned = set(self.mentioned)
        return other

    def say(self, key: str, /, **values: Any) -> str:
        return WORDS.say(self.lang, key, **values)

    def noun(self, key: str, /, **values: Any) -> Noun:
        return WORDS.noun(self.lang, key, **values)

    def verb(self, mood: int, key: str, /, **values: Any) -> str:
        """Fill a template in which `[order|statement|infinitive]` are the forms of its verb."""

        def form(match: re.Match[str]) -> str:
            forms = match[1].split("|")
            return forms[mood % len(forms)]  # English has two: its infinitive is its order

        words = self._catalogue(key)
        template = re.sub(r"\[(.+?)\]", form, words.entries(self.lang)[key])
        return fill(template, self.lang, values, words.written_in(self.lang, key))

    def _catalogue(self, key: str) -> Catalogue:
        return WORDS

    def around(self, key: str, head: Noun, /, **values: Any) -> Noun:
        """A longer phrase that declines as its `{head}` does. `{noun}` is there to agree with."""
        forms = {
            case: self.noun(key, head=head.in_case(case), noun=head, **values).in_case(case)
            for case in CASES
        }
        return Noun(forms["nom"], forms, head.gender)

    def meant(self, player: str) -> str:
        """An ongoing ability chooses no opponent: it means both."""
        return "opponents" if player == "opponent" and (self.ongoing or self.on_event) else player

    def player(self, player: str, *, each: bool = True) -> Noun:
        """A group of players is "each of them", or else "any of them"."""
        player = self.meant(player)
        if player == "opponent":
            return self._mention("player.opponent")
        if player in ("opponents", "any") and not each:
            return self.noun(f"player.{player}.any")
        return self.noun(f"player.{player}")

    def players(self, player: str) -> Noun:
        """A group of players taken together."""
        player = self.meant(player)
        several = player in ("opponents", "any")
        return self.noun(f"players.{player}") if several else self.player(player)

    def team(self, player: str) -> Noun:
        """Life is shared, so it does not matter which opponent, and it changes once."""
        if player == "opponents":
            return self._mention("team.opponents")
        if player == "opponent" and "player.opponent" not in self.mentioned:
            return self.noun("team.opponent")
        return self.player(player)

    def _mention(self, key: str) -> Noun:
        noun = self.noun(f"{key}.again" if key in self.mentioned else key)
        self.mentioned.add(key)
        return noun

    def this_one(self) -> Noun:
        return self.singular(Thing(self.this, ("this",)))

    def that_one(self) -> Noun:
        if self.it_is_this:
            return self.this_one()
        if self.it_is_plural:
            return self.plural(Thing(self.it, ("those",)))
        return self.singular(Thing(self.it, ("that.other" if self.it == self.this else "that",)))

    def pile(self, zone: str, owner: str, actor: str | None, *, each: bool = False) -> Noun:
        pile = self.noun(f"pile.{zone}")
        if owner == actor:
            return self.around("pile.of_actor.you" if owner == "you" else "pile.of_actor", pile)
        if owner == "you":
            return self.around("pile.of_you", pile)
        return self.around("pile.of", pile, player=self.player(owner, each=each))

    def singular(self, thing: Thing) -> Noun:
        noun = self.noun(f"noun.{thing.noun}")
        forms = {case: self._words(thing, noun, case, noun.in_case(case)) for case in CASES}
        return Noun(forms["nom"], forms, noun.gender)

    def plural(self, thing: Thing) -> Noun:
        noun = self.noun(f"noun.{thing.noun}.plural")._replace(gender="pl")
        forms = {case: self._words(thing, noun, case, noun.in_case(case)) for case in CASES}
        for case, like in GRAMMARS[self.lang].animate.items():
            if noun.in_case(case) == noun.in_case(like):  # its adjectives follow suit
                forms[case] = forms[like]
        return Noun(forms["nom"], forms, "pl")

    def counted(self, thing: Thing, number: int) -> Noun:
        """A numeral may govern its noun in some cases, and agree with it in the others."""
        size = self.say("number.size", number=number)
        head = self.singular(thing) if size == "one" else self.plural(thing)
        if size != "one" and (hints := GRAMMARS[self.lang].numerals):
            governed = head.in_case(hints["case"])
            if size == "few":
                noun = self.noun(f"noun.{thing.noun}")
                case = hints["few_adjectives"].get(noun.gender, hints["case"])
                form = noun.in_case(hints["case"])
                governed = self._words(thing, noun._replace(gender="pl"), case, form)
            forms = {**head.forms, **dict.fromkeys(hints["governed"], governed)}
            head = Noun(forms["nom"], forms, "pl")
        return self.around("number.counted", head, number=number)

    def _words(self, thing: Thing, noun: Noun, case: str, form: str) -> str:
        adjectives = (self.noun(f"adjective.{key}", noun=noun) for key in thing.adjectives)
        return " ".join([*(adjective.in_case(case) for adjective in adjectives), form])

    def chain(self, key: str, parts: Sequence[str]) -> str:
        return self.say(key).join(parts)
