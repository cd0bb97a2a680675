"""Finds the player or the piece that a phrase means, bringing on a stand-in where there is none."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardsdb.library import Library
from cardsdb.model import Card
from referee.engine.table import Answer
from referee.questions.query import UnclearError
from referee.questions.staging.scene import Piece, Scene
from referee.questions.staging.stand_ins import ANY, STRONG, WEAK, Traits, stand_in, telling_traits
from referee.questions.staging.suppositions import Supposing
from referee.questions.words.phrase_grammar import EFFECTS
from referee.questions.words.phrases import Phrase

_STEPS = {"me": 0, "left": 1, "partner": 2, "right": -1}
_MOST_VARIED = 2  # stand-ins; any more are just weak
_MOST_COPIES = 8
_POWERS = {"small": 2, "weakest": 1, "big": STRONG, "strongest": STRONG}
KIND_OF_EFFECT = {"play_effect": "play", "attack_effect": "attack", "destroy_effect": "destroy"}
KIND_OF_EFFECT |= {"action": "action", "harvest": "harvest"}


class Players(NamedTuple):
    seats: tuple[int, ...]
    every: bool = False  # all of them, rather than any one


class Stage:
    def __init__(
        self, scene: Scene, library: Library, named: Collection[Card], supposing: Supposing
    ) -> None:
        self.scene = scene
        self.library = library
        self.named = named  # the cards in the question
        self._supposing = supposing
        self.suppose = supposing.one_of
        self.asking = False  # whether the clause at hand is the question
        self.actor = scene.me  # who acts where nobody is named, and whose "own" things are meant
        self.speaks_of_me = False
        self.is_question = False
        self.totals: set[int] = set()  # seats whose creatures were counted before any was named
        self.asked_verb = ""
        self.asks_of_creatures = False
        self.asks_of_me = False
        self.asks_of_another_attack = False
        self.spared: list[Piece] = []  # they are said to survive
        self.is_attacked = False  # the question is what the asker's team loses
        self.is_attacking = False  # or what the other team loses
        self.leaving: Piece | None = None  # it goes out of the game with its player
        self.unit = ""  # what was last counted, for "and they have 3"
        self.hindered: tuple[int, ...] = ()  # whom a card is asked to stop, if nobody is named
        self._recent: list[int] = []  # the seats that were spoken of, the latest first
        self._chosen: dict[tuple[int, ...], int] = {}
        self._pieces: dict[Phrase, list[Piece]] = {}
        self._theirs: dict[Phrase, Players] = {}
        self._varied = 0

    # Players

    def players(self, phrase: Phrase | None, default: Sequence[int] = ()) -> Players:
        """The player that the phrase is, or the owner of the thing that it is."""
        if phrase is None:
            return Players(tuple(default))
        if "theirs" in phrase.marks and phrase in self._theirs:  # the latest seat is now this one
            return self._theirs[phrase]
        suffix = "" if phrase.is_player or not phrase.head else " owners"
        every = not phrase.marks.isdisjoint((f"both{suffix}", f"each{suffix}"))
        every &= bool(phrase.head) or phrase.who != "me"
        every |= phrase.who in ("everyone", "nobody") or (phrase.is_player and phrase.number == 2)
        every |= phrase.who in ("opponents", "they", "we") and "both" in phrase.marks
        seats = self._seats(phrase, tuple(default), every)
        if len(seats) > 1 and (
            f"other{suffix}" in phrase.marks or ("theirs" in phrase.marks and phrase.who != "we")
        ):
            spoken_of = next((seat for seat in self._recent if seat in seats), seats[0])
            seats = tuple(seat for seat in seats if seat != spoken_of) if not every else seats
        elif len(seats) > 1 and f"same{suffix}" in phrase.marks:
            seats = (self.one_of(Players(seats)),)
        if len(seats) == 1:
            self._recent.insert(0, seats[0])
        self._theirs[phrase] = Players(seats, every and len(seats) > 1)
        return self._theirs[phrase]

    def _seats(self, phrase: Phrase, default: tuple[int, ...], every: bool) -> tuple[int, ...]:
        scene, who = self.scene, phrase.who
        if phrase.name:
            return (self._seat_of(phrase, default),)
        if who in _STEPS and "theirs" not in phrase.marks:
            if who == "partner" and len(scene.seats) == 2:
                raise UnclearError
            return scene.team(scene.me) if every else (scene.step(scene.me, _STEPS[who]),)
        third = next(
            (seat for seat in self._recent if seat != scene.me or scene.name_at(seat)), None
        )
        if who in _STEPS and third is not None:
            return (scene.step(third, _STEPS[who]),)
        if who == "partner":
            return scene.opponents(scene.me)
        if who in ("taker", "giver"):
            taken = next((one for one in scene.pieces if one.taker is not None), None)
            if taken is None or taken.taker is None or taken.seat is None:
                raise UnclearError
            return (taken.taker if who == "taker" else taken.seat,)
        if who in scene.base.seat_ids:
            return (scene.base.seat_ids.index(who),)
        if who == "he" and third is not None:
            return (third,)
        if who in ("opponent", "opponents", "they", "he"):
            return scene.opponents(scene.me)
        if who == "we" and "theirs" in phrase.marks:
            return scene.opponents(scene.me) if third is None else scene.team(third)
        if who == "we":
            return scene.team(scene.me)
        if who == "allied" or (not who and "own" in phrase.marks) or who == "own":
            return (self.actor,)
        if who in ("", "it", "someone", "nobody", "everyone"):
            return (
                default
                if default and (who != "everyone" or len(default) > 1)
                else tuple(scene.seats)
            )
        raise UnclearError

    def _seat_of(self, phrase: Phrase, default: tuple[int, ...]) -> int:
        """Where the sentence does not say where somebody sits, it may be any seat that fits."""
        scene = self.scene
        if phrase.name not in scene.names:
            free = [seat for seat in scene.seats if seat not in scene.names.values()]
            free = [seat for seat in free if seat != scene.me or not self.speaks_of_me]
            if phrase.who:
                free = list(
                    self.players(
                        Phrase(0, head="player", who=phrase.who, marks=phrase.marks & {"theirs"})
                    ).seats
                )
                free = [seat for seat in free if seat not in scene.names.values()]
            elif scene.me in free and not scene.names:
                free = [scene.me]
            elif default and set(default) < set(scene.seats) - {scene.me} | set(
                scene.team(scene.me)
            ):
                free = [seat for seat in default if seat in free] or free
            if not free:
                raise UnclearError
            scene.names[phrase.name] = self.suppose(free, "doubt", "seat")
        return scene.names[phrase.name]

    def one_of(self, players: Players, piece: Piece | None = None) -> int:
        seats = players.seats
        if players.every:
            return self.suppose(seats, "every", "seat")
        if piece is not None and piece.holder in seats:
            return piece.holder
        if seats not in self._chosen:
            likely = sorted(
                seats, key=lambda seat: (not self.scene.at(seat), seat not in self._recent)
            )
            self._chosen[seats] = self.suppose(likely, "free", "seat")
        self._recent.insert(0, self._chosen[seats])
        return self._chosen[seats]

    def foes(self, seat: int) -> tuple[int, ...]:
        """Whom that player acts against: the asker, if it may be."""
        opponents = self.scene.opponents(seat)
        return (self.scene.me,) if self.scene.me in opponents else opponents

    @property
    def attackers(self) -> tuple[int, ...]:
        """Whose an attack is, if nobody says."""
        return self.foes(self.scene.me)[-1:] if self.is_attacked else (self.actor,)

    # Pieces

    def known(self, phrase: Phrase | None, *apart: Piece | None) -> Piece | None:
        """The piece that is on the stage already, if the phrase means one."""
        if phrase is None:
            return None
        target = phrase.means or phrase
        if target in self._pieces:
            return self._pieces[target][0]
        if "other" in target.marks:
            return None
        seats = self.players(target).seats if target.who or target.name else ()
        pieces = [one for one in reversed(self.scene.pieces) if one not in apart]
        pieces = [one for one in pieces if not seats or {one.holder, one.seat} & {*seats, None}]
        return next((one for one in pieces if self._is_meant(target, one)), None)

    def _is_meant(self, phrase: Phrase, piece: Piece) -> bool:
        if phrase.card:
            return piece.card is phrase.card
        roles = {"attacker": (Answer.ATTACK,), "blocker": (Answer.BLOCK, Answer.HUNT)}
        if phrase.head in roles or (phrase.head == "card" and "a" not in phrase.marks):
            deed = self.scene.last(*roles.get(phrase.head, (Answer.PLAY,)))
            if deed or phrase.head in roles:
                return bool(deed and piece in deed.pieces)
        described = phrase.keywords or phrase.power or phrase.traits
        if not phrase.keywords <= piece.card.keywords or phrase.power not in (
            None,
            piece.card.power,
        ):
            return False
        if phrase.number or phrase.lacks or "plain" in phrase.traits or piece.zone == "discard":
            return False
        if piece.traits is None:
            return (
                bool(phrase.keywords and "a" not in phrase.marks and not phrase.head)
                or (not phrase.marks.isdisjoint(("the", "same")) and not phrase.who)
                or phrase.head == "pronoun"
            )
        definite = phrase.who or phrase.head == "pronoun" or phrase.marks & {"the", "same"}
        return bool(definite or (described and "a" not in phrase.marks and phrase.keywords))

    def piece(
        self,
        phrase: Phrase | None,
        seats: Sequence[int],
        *apart: Piece | None,
        zone: str = "creatures",
        like: Traits = ANY,
    ) -> Piece:
        """At one of the seats, unless it is known to be elsewhere. With no phrase, a prop."""
        pieces = self.pieces(phrase, seats, *apart, zone=zone, like=like)
        if len(pieces) > 1 and phrase and (phrase.number or 0) > 1:
            raise UnclearError
        return self.suppose(pieces, "every")

    def pieces(
        self,
        phrase: Phrase | None,
        seats: Sequence[int],
        *apart: Piece | None,
        zone: str = "creatures",
        like: Traits = ANY,
    ) -> list[Piece]:
        target = (phrase and phrase.means) or phrase or Phrase(-1)
        owners = (
            self.players(target, seats)
            if target.who or target.name or "own" in target.marks
            else None
        )
        owners = owners or Players(tuple(seats))
        found = self._pieces.get(target)
        if found is None and not owners.every and (known := self.known(phrase, *apart)):
            found = [known]
        if found is None:
            copies = target.number or (2 if "both" in target.marks and not owners.every else 1)
            places = (
                owners.seats if owners.every else [self.one_of(owners) if owners.seats else None]
            )
            if copies > _MOST_COPIES:
                raise UnclearError
            traits = None if target.card else self._traits(target, like, zone)
            found = [
                self._new(target, traits, seat, zone) for seat in places for _ in range(copies)
            ]
        if phrase and "it" in phrase.marks and len(found) > 1 and target.number:
            raise UnclearError  # "it" is one creature, so that number counted none
        for piece in found:
            piece.prop = piece.prop if phrase else True
            if piece.seat is None and owners.seats:
                piece.seat = self.one_of(owners)
            self.describe(piece, target)
        self._pieces[target] = found
        return found

    def props(self, seats: Sequence[int], zone: str, like: Traits = ANY) -> list[Piece]:
        """One for each seat, all alike."""
        traits = self._traits(Phrase(-1), like, zone)
        return [self._new(Phrase(-1), traits, seat, zone) for seat in seats]

    def _new(self, phrase: Phrase, traits: Traits | None, seat: int | None, zone: str) -> Piece:
        piece = Piece(phrase.card or self._cast(traits or Traits()), seat, zone, traits=traits)
        piece.unowned = phrase.place >= 0 and not (
            phrase.who or phrase.name or "own" in phrase.marks
        )
        self.scene.pieces.append(piece)
        return piece

    def _cast(self, traits: Traits) -> Card:
        used = [piece.card for piece in self.scene.pieces]
        named = [*self.named, *(one.card for one in self.scene.pieces if one.original)]
        return stand_in(traits, self.library, named, used)

    def _traits(self, phrase: Phrase, like: Traits, zone: str) -> Traits:
        kinds = [
            KIND_OF_EFFECT.get(one, "")
            for one in EFFECTS
            if one == phrase.head or f"has {one}" in phrase.marks
        ]
        keywords = (
            like.keywords | phrase.keywords | ({"tough"} if "exhausted" in phrase.traits else set())
        )
        traits = like._replace(
            keywords=frozenset(keywords),
            lacks=frozenset(phrase.lacks),
            kind=next(filter(None, kinds), like.kind),
            played=zone != "creatures",
        )
        power = _power_of(phrase)
        if "equal" in phrase.traits:
            power = next((one.card.power for one in reversed(self.scene.pieces)), WEAK)
        elif "weakest" in phrase.traits and not self.named and not self.scene.pieces:
            power = 2
        if power is not None:
            return traits._replace(power=power, exactly=True, measured=True)
        if traits.exactly or traits.kind or traits.verb:
            return traits
        if self._varied >= _MOST_VARIED:
            self.scene.is_narrowed = True
            return traits
        self._varied += 1
        cards = [*self.named, *(one.card for one in self.scene.pieces)]
        plain = bool(phrase.lacks or phrase.keywords or "plain" in phrase.traits)
        options = [
            one for one in dict.fromkeys(telling_traits(cards)) if not (plain and one.keywords)
        ]
        traits = traits._replace(varied=len(self._supposing.made))
        varied = self.suppose(options, "free", "traits")
        return traits._replace(
            keywords=traits.keywords | varied.keywords, power=varied.power, exactly=varied.exactly
        )

    def describe(self, piece: Piece, phrase: Phrase) -> None:
        piece.exhausted |= "exhausted" in phrase.traits
        piece.boost = piece.boost or int("boosted" in phrase.traits)
        if piece.traits and (
            not phrase.keywords <= piece.card.keywords
            or (phrase.power and phrase.power != piece.card.power and not phrase.bound)
        ):
            traits = piece.traits._replace(keywords=piece.traits.keywords | phrase.keywords)
            piece.traits = (
                traits._replace(power=phrase.power, exactly=True, measured=True)
                if phrase.power
                else traits
            )
            piece.card = self._cast(piece.traits)

    def check(self) -> None:
        """Nothing that was said of a creature may have been lost, or be at odds with its card."""
        for phrase, piece in ((p, one) for p, pieces in self._pieces.items() for one in pieces):
            keywords, is_plain = piece.card.keywords, "plain" in phrase.traits
            if piece.traits and (
                phrase.lacks & keywords or (is_plain and keywords - phrase.keywords)
            ):
                raise UnclearError
            if (
                phrase.card
                and phrase.head != "power"
                and phrase.power not in (None, piece.card.power)
            ):
                raise UnclearError
            if piece.exhausted and "fresh" in phrase.traits:
                raise UnclearError
        for seat, phrase in self.scene.denied:
            for piece in self.scene.at(seat):
                if piece.traits and not piece.placed and _fits(piece.card, phrase):
                    piece.zone = "absent"

    def identify(self, phrase: Phrase, piece: Piece) -> None:
        self._pieces[phrase] = [piece]

    def recast(self, piece: Piece, **traits: object) -> None:
        """A stand-in turns out to need more than was known of it."""
        if piece.traits is not None:
            piece.traits = piece.traits._replace(**traits)  # type: ignore[arg-type]
            piece.card = self._cast(piece.traits)


def _power_of(phrase: Phrase) -> int | None:
    power = phrase.power
    if power is None and not phrase.head and phrase.number and not phrase.keywords:
        return None
    if power is None:
        return next((_POWERS[trait] for trait in sorted(phrase.traits) if trait in _POWERS), None)
    return max(power + {"above": 1, "below": -1}.get(phrase.bound, 0), 1)


def _fits(card: Card, phrase: Phrase) -> bool:
    power = phrase.power or card.power
    by_bound = {"least": card.power >= power, "above": card.power > power}
    by_bound |= {"most": card.power <= power, "below": card.power < power}
    return phrase.keywords <= card.keywords and by_bound.get(phrase.bound, card.power == power)
