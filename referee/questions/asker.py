"""Players and their creatures as the asker speaks of them: you, your partner, left's Owl."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from cardsdb.base.language import CASES, Noun
from cardsdb.model import Card, Translation, verbs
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
        name, gender = self._scene.name_at(seat), self._scene.base.areas[seat].gender
        if not (name or self._scene.by_compass):
            return self.word(self.relation(seat))
        noun = Player(self._scene.base.seat_ids[seat], name, gender).noun(self._lang)
        return noun._replace(forms=noun.forms or WORDS.noun(self._lang, "named", name=noun).forms)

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

    def piece(self, piece: Piece, *, now: bool = False) -> Noun:
        """By whose it was before the moves, or is `now`."""
        if piece.seat is None:
            return self.unowned(piece)
        if now and piece.taker is not None:
            return self.owned(self._name(piece), piece.taker)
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

    def listed(self, pieces: Iterable[Piece]) -> list[Noun]:
        """Creatures of which nothing is known are counted."""
        names = [self.unowned(piece) for piece in pieces]
        for kind in ("creature", "card"):
            plain = self._around("some", self.word(kind))
            named = [noun for noun in names if noun.nom != plain.nom]
            if (count := len(names) - len(named)) > 1:
                key = "others" if named and kind == "creature" else f"{kind}s"
                return [*named, WORDS.noun(self._lang, key, n=count)]
        return names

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
        name = self._around("with.boost", name, n=piece.boost) if piece.boost else name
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

    def described(self) -> Table:
        """The same, with each stand-in called what it stands for."""
        cards = {piece: piece.card for piece in self._scene.pieces if piece.traits}
        for piece, card in cards.items():
            noun = self._name(replace(piece, exhausted=False))
            name = Translation(
                self.word("that-card") if noun == self.word("card") else noun, "translated"
            )
            piece.card = (
                Card(
                    card.name,
                    power=card.power,
                    keywords=card.keywords,
                    abilities=card.abilities,
                    translations={self._lang: name},
                )
                if piece.traits and piece.traits.verb is not verbs.Evolve
                else card
            )
        table = self.seen(self._scene.table())
        for piece, card in cards.items():
            piece.card = card
        return table

    def retold(self, text: str) -> str:
        """The referee's own sentences are in the third person, and the asker is "you"."""
        for line in WORDS.entries(self._lang)["retold"].splitlines():
            before, _, after = line.partition(" ->")
            text = re.sub(before, after.strip(), text)
        return re.sub(r"(^|\. )\w", lambda first: first[0].upper(), text)
