"""Reading what lies before one seat: its creatures and its piles of cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from cardsdb.base.nodes import MapNode, Node, Scalar, number_in
from cardsdb.model import PILES, UNKNOWN, Card
from cardsdb.model.facts import harvest_bans
from referee.engine.table import Area, InPlay
from referee.notation import vocabulary as words
from referee.notation.fields import Findings, entries, number, stated, text_of
from referee.notation.limits import MAX_CARDS, MAX_CREATURES, MAX_NUMBER
from referee.notation.mentions import CardFinder, Mention
from referee.notation.mistakes import mistake
from referee.notation.moves import check_outside_play, check_supported

_Item = TypeVar("_Item")
_BOOST, _ASIDE, _OCTONITE = (
    words.CREATURE_KEYS.only(key).pattern for key in ("boost", "aside", "octonite")
)
_COUNT = rf"(?:{_OCTONITE}[ :=]+[0-9]{{1,2}}|[0-9]{{1,2}} {_OCTONITE})"
_TOKENS = rf"(?i)\({_COUNT}\)|, ?{_COUNT}(?=\))|(?<=\(){_COUNT}, ?"  # alone, last or first
_CARRIED = rf"(?i)\((?:{_BOOST}|{_ASIDE} (?:{words.OF} )?(\w+))[ :=]([^()]+)\)"


class AreaReader:
    def __init__(self, finder: CardFinder, findings: Findings) -> None:
        self._finder = finder
        self._findings = findings

    def area(self, name: str | None, values: Mapping[str, Node]) -> Area:
        """What the file states; all else is empty."""
        hand, deck, discard = (
            self.pile(values[zone], zone) if zone in values else () for zone in PILES
        )
        creatures = self._creatures(values["creatures"]) if "creatures" in values else ()
        mindbugs = self._findings.number(values, "mindbugs", 0, MAX_NUMBER) or 0
        gender = self._findings.word(values, "gender", words.GENDERS)
        return Area(name, creatures, hand, deck, discard, mindbugs, gender)

    def pile(self, node: Node, key: str) -> tuple[Card, ...]:
        cards: list[Card] = []
        with self._findings.at(node):
            if number_in(node) is not None:
                return (UNKNOWN,) * number(node, key, 0, MAX_CARDS)
            for entry in _limited(entries(node), MAX_CARDS, "too-many-cards"):
                cards += [mention.card for mention in self._mentions(entry, _check_in_pile)]
                _limited(cards, MAX_CARDS, "too-many-cards")
        return tuple(cards)

    def harvested(self, node: Node) -> tuple[Card, ...]:
        cards = self.pile(node, "harvested")
        for card in dict.fromkeys(cards):
            if not card.supported or not any(map(harvest_bans, card.abilities)):
                self._findings.note(node, mistake("no-harvest-ban", card=card))
        return tuple(dict.fromkeys(cards))

    def _creatures(self, node: Node) -> tuple[InPlay, ...]:
        creatures: list[InPlay] = []
        with self._findings.at(node):
            if (count := number_in(node)) is not None:
                if count:
                    raise mistake("unknown-in-play")
                return ()
            for entry in _limited(entries(node), MAX_CREATURES, "too-many-creatures"):
                with self._findings.at(entry):
                    creatures += self._entry(entry)
                _limited(creatures, MAX_CREATURES, "too-many-creatures")
        return tuple(creatures)

    def _entry(self, node: Node) -> list[InPlay]:
        """What a creature carries may follow it: `X (boost Y, Z) (aside east: Y) (octonite 1)`."""
        if isinstance(node, MapNode):
            return self._described(node)
        text = text_of(node)
        if "(" not in text or not (re.search(_CARRIED, text) or re.search(_TOKENS, text)):
            return list(map(_in_play, self._mentions(node, _check_in_play)))
        creatures: list[InPlay] = []
        for item in self._finder.items(text):
            boost: tuple[Card, ...] = ()
            aside: tuple[tuple[int, Card], ...] = ()
            for seat_word, cards in re.findall(_CARRIED, item):
                if seat_word:
                    seat = self._finder.seating.seat(seat_word)
                    aside += tuple((seat, one) for one in self.pile(_part(node, cards), "aside"))
                else:
                    boost += self.pile(_part(node, cards), "boost")
                _limited([*boost, *aside], MAX_CARDS, "too-many-cards")
            found = re.search(_TOKENS, item)
            tokens = int(re.sub("[^0-9]", "", found[0])) if found else None
            name = re.sub(_TOKENS, "", re.sub(_CARRIED, "", item))
            bare = self._mentions(_part(node, name), _check_in_play)
            creatures += (_in_play(one, tokens)._replace(boost=boost, aside=aside) for one in bare)
            _limited(creatures, MAX_CREATURES, "too-many-creatures")
        return creatures

    def _mentions(self, node: Node, check: Callable[[Mention], None]) -> list[Mention]:
        """One for each copy, and at most one more than any zone may hold."""
        mentions: list[Mention] = []
        with self._findings.at(node):
            text = text_of(node)
            for item in [] if text in words.NOTHING else self._finder.items(text):
                with self._findings.at(node):
                    mention = self._finder.mention(item)
                    check(mention)
                    mentions += [mention] * min(mention.copies, MAX_CARDS + 1 - len(mentions))
        return mentions

    def _described(self, node: MapNode) -> list[InPlay]:
        problems_before = len(self._findings)
        values = stated(self._findings.fields(node, words.CREATURE_KEYS))
        boost = self.pile(values["boost"], "boost") if "boost" in values else ()
        aside = self._aside(values["aside"]) if "aside" in values else ()
        exhausted = self._findings.word(values, "exhausted", words.YES_OR_NO)
        side = self._findings.word(values, "side", words.KEYWORDS)
        tokens = self._findings.number(values, "octonite", 0, MAX_NUMBER)
        mention = None
        if "card" in values:
            with self._findings.at(values["card"]):
                mention = self._finder.mention(text_of(values["card"]))
        if len(self._findings) > problems_before:
            return []
        if mention is None:
            raise mistake("no-card")
        mention = _with_state(mention, exhausted, side)
        _check_in_play(mention)
        creature = _in_play(mention, tokens)._replace(boost=boost, aside=aside)
        return [creature] * min(mention.copies, MAX_CREATURES + 1)

    def _aside(self, node: Node) -> tuple[tuple[int, Card], ...]:
        aside: list[tuple[int, Card]] = []
        with self._findings.at(node):
            if not isinstance(node, MapNode):
                raise mistake("expected-aside")
            for key, cards in node.pairs:
                with self._findings.at(key):
                    seat = self._finder.seating.seat(key.text)
                    aside += [(seat, card) for card in self.pile(cards, "aside")]
                _limited(aside, MAX_CARDS, "too-many-cards")
        return tuple(aside)


def _part(node: Node, text: str) -> Scalar:
    return Scalar(text, True, node.line, node.column)


def _limited(items: list[_Item], limit: int, key: str) -> list[_Item]:
    if len(items) > limit:
        raise mistake(key, limit=limit)
    return items


def _with_state(mention: Mention, exhausted: bool | None, side: str | None) -> Mention:
    if exhausted is None:
        exhausted = mention.exhausted
    side = side or mention.side
    if mention.exhausted not in (None, exhausted) or mention.side not in (None, side):
        raise mistake("two-states", card=mention.card)
    return mention._replace(exhausted=exhausted, side=side)


def _in_play(mention: Mention, tokens: int | None = None) -> InPlay:
    if tokens and not mention.card.first_stage.octonite and not mention.card.octonite:
        raise mistake("no-harvest", card=mention.card)
    side = next((one.keyword for one in mention.card.sides if one.keyword == mention.side), None)
    return InPlay(mention.card, bool(mention.exhausted), side=side, octonite=tokens)


def _check_listed(mention: Mention) -> None:
    if mention.seat is not None or mention.nth is not None:
        raise mistake("only-in-moves", card=mention.card)


def _check_in_pile(mention: Mention) -> None:
    _check_listed(mention)
    check_outside_play(mention.card, mention.exhausted or bool(mention.side))


def _check_in_play(mention: Mention) -> None:
    _check_listed(mention)
    card = mention.card
    if card is UNKNOWN:
        raise mistake("unknown-in-play")
    check_supported(card)
    sides = [side.keyword for side in card.sides] if mention.exhausted else []
    if sides and mention.side not in sides:
        raise mistake("side-needed", card=card, sides=sides, example=sides[0])
    if mention.side and not sides:
        raise mistake("side-needs-exhausted" if card.sides else "no-sides", card=card)
