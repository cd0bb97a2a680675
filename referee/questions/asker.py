"""Players and their creatures as the asker speaks of them: you, your partner, left's Owl."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from cardsdb.base.language import CASES, Noun
from cardsdb.model import Card
from cardsdb.text import keyword_name
from referee.engine.table import Table
from referee.explain.sentences import nouns
from referee.notation.seats import Player, Relation
from referee.questions.reply import WORDS
from referee.questions.staging.scene import Piece, Scene
from referee.questions.staging.stage import Players

_RELATIONS = {2: ("you", "opponent"), 4: ("you", "left", "partner", "right")}


class Asker:
    def __init__(self, scene: Scene, lang: str) -> None:
        self._scene = scene
        self._lang = lang
        self.you = self.word("you")

    def word(self, key: str) -> Noun:
        return WORDS.noun(self._lang, key)

    def relation(self, seat: int) -> str:
        size = len(self._scene.seats)
        return _RELATIONS[size][(seat - self._scene.me) % size]

    def seat(self, seat: int) -> Noun:
        return Player(self._scene.base.seat_ids[seat]).noun(self._lang)

    def player(self, seat: int) -> Noun:
        if name := self._scene.name_at(seat):
            return Player("", name, self._scene.base.areas[seat].gender).noun(self._lang)
        return self.seat(seat) if self._scene.by_compass else self.word(self.relation(seat))

    def players(self, players: Players) -> Noun:
        if len(players.seats) == 1:
            return self.player(players.seats[0])
        ours = {seat in self._scene.team(self._scene.me) for seat in players.seats}
        group = "anyone" if len(ours) != 1 else "us" if True in ours else "them"
        return self.word(f"{group}.every" if players.every else group)

    def team(self, seat: int) -> Noun:
        if len(self._scene.seats) == 2:
            return self.player(seat)
        return self.word("us" if seat in self._scene.team(self._scene.me) else "team")

    def piece(self, piece: Piece) -> Noun:
        if piece.seat is None:
            return self.unowned(piece)
        if piece.zone == "discard":
            return self._around("discarded", self.unowned(piece), owner=self.player(piece.seat))
        if piece.traits and piece.unowned:
            return self.unowned(piece)
        return self.owned(self._name(piece), piece.seat)

    def card(self, card: Card, seat: int) -> Noun:
        pieces = (one for one in self._scene.pieces if one.card is card and one.seat == seat)
        piece = next(pieces, None)
        return self.piece(piece) if piece else self.owned(card.noun(self._lang), seat)

    def owned(self, name: Noun, seat: int) -> Noun:
        if (owner := self.player(seat)) != self.you:
            return self._around("owned", name, owner=owner)
        your = nouns.WORDS.noun(self._lang, f"your.{name.gender}")
        forms = {}
        for case in CASES:
            # Where a name's accusative is its nominative, so is that of the word before it.
            alike = case == "acc" and name.in_case(case) == name.nom and name.gender != "f"
            forms[case] = f"{your.nom if alike else your.in_case(case)} {name.in_case(case)}"
        return Noun(forms["nom"], forms, name.gender)

    def unowned(self, piece: Piece) -> Noun:
        return self._around("some", self._name(piece)) if piece.traits else self._name(piece)

    def listed(self, pieces: Iterable[Piece]) -> list[Noun | str]:
        """Creatures of which nothing is known are counted."""
        names = [self.unowned(piece) for piece in pieces]
        plain = self._around("some", self.word("creature"))
        count = Counter(noun.nom for noun in names)[plain.nom]
        if count < 2:
            return list(names)
        named: list[Noun | str] = [noun for noun in names if noun.nom != plain.nom]
        return [*named, WORDS.say(self._lang, "others" if named else "count.creatures", n=count)]

    def _name(self, piece: Piece) -> Noun:
        """A stand-in is called what it stands for. The steps show which card it is."""
        name = piece.card.noun(self._lang)
        if traits := piece.traits:
            name = self.word("creature" if piece.zone == "creatures" else "card")
            for key, keywords in (("with", traits.keywords), ("without", traits.lacks)):
                for keyword in sorted(keywords):
                    word = keyword_name(keyword, self._lang)
                    name = self._around(f"{key}.keyword", name, keyword=word)
            if traits.kind:
                name = self._around(f"with.{traits.kind}", name)
            elif traits.measured:
                name = self._around("with.power", name, n=piece.card.power)
        return self._around("with.exhaustion", name) if piece.exhausted else name

    def _around(self, key: str, name: Noun, **values: object) -> Noun:
        forms = {
            case: WORDS.noun(self._lang, key, name=name.in_case(case), **values).in_case(case)
            for case in CASES
        }
        return Noun(forms["nom"], forms, name.gender)

    def seen(self, table: Table) -> Table:
        """For the referee's own sentences: the players without names are called by relation."""
        if self._scene.by_compass:
            return table
        areas = (
            area._replace(name=area.name or Relation(self.relation(seat)))
            for seat, area in enumerate(table.areas)
        )
        return table._replace(areas=tuple(areas))

    def retold(self, text: str) -> str:
        """Those sentences are in the third person, but what the asker owns is "yours"."""
        asker = Player(self._scene.base.seat_ids[self._scene.me], Relation("you"))
        before, after = WORDS.say(self._lang, "retold", asker=asker).split(" -> ")
        sentences = (one.replace(before, after) for one in text.split(". "))
        return ". ".join(one[:1].upper() + one[1:] for one in sentences)
