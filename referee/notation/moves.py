"""One move from text, in any language. move_wording.py is the way back."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.model import Card
from referee.engine.table import CHANCE, Answer, Area, Move, Ref
from referee.notation import vocabulary as words
from referee.notation.cards_present import CardsPresent
from referee.notation.limits import MAX_CARDS
from referee.notation.mentions import CardFinder, Mention
from referee.notation.mistakes import WORDS, mistake, nearest, quote
from referee.notation.move_wording import WORDS as MOVE_WORDS
from referee.notation.unsupported import unsupported
from referee.rulebook.teams import same_team, team_index

_LONGEST_VERB = 5  # does not use a Mindbug
_LONGEST_PAIR = 20  # words in two cards' names, with their owners and marks
_NEEDS_RULES = (Answer.PLAY, Answer.ATTACK, Answer.BLOCK, Answer.USE)


class MoveReader:
    def __init__(
        self, finder: CardFinder, areas: Sequence[Area] = (), earlier: Sequence[Move] = ()
    ) -> None:
        self._present = CardsPresent(areas, earlier)
        self._finder = finder
        self.seating = finder.seating
        self._attacker: Card | None = None
        for move in earlier:
            self._note_attacker(move)

    def looks_like_move(self, text: str) -> bool:
        """Whether it is a move, even one with a misspelt player or verb, rather than a card."""
        parts = text.split()
        if self.subject_and_verb(parts):
            return True
        if self._finder.is_whole_name(text):
            return False
        return self._is_subject("".join(parts[:1])) or self.verb(parts[1:]) is not None

    def may_be_whole(self, parts: list[str]) -> bool:
        """Whether the words are more than a move's beginning."""
        if found := self.subject_and_verb(parts):
            return bool(found[2]) or found[1] in words.BARE_VERBS.meanings
        return len(parts) > 1 and not self._is_subject(" ".join(parts))

    def starts_with_card(self, parts: list[str]) -> bool:
        starts = (" ".join(parts[: size + 1]) for size in range(len(parts)))
        return any(map(self._finder.library.get, starts))

    def read(self, text: str, latest: tuple[Move, ...] = ()) -> Move:
        """`latest` are the moves just before, which tell what card a Mindbug could take."""
        move = self._read(text, latest)
        self._present.note(move)
        self._note_attacker(move)
        return move

    def _note_attacker(self, move: Move) -> None:
        if move.kind is Answer.ATTACK:
            self._attacker = move.refs[0].card

    def _read(self, text: str, latest: tuple[Move, ...]) -> Move:
        parts = text.strip().rstrip(".!;, ").split()
        found = self.subject_and_verb(parts)
        if found is None:
            if kind := self.deed_of_creature(parts):
                return self._by_creature(" ".join(parts[:-1]), kind)
            raise self._not_a_move(parts)
        subject, kind, rest = found
        seat = CHANCE if subject in words.CHANCE_WORDS else self.seating.seat(subject)
        if seat == CHANCE and kind is not Answer.CARDS:
            raise mistake("chance-only-picks")
        if kind in words.BARE_VERBS.meanings:
            if rest and not (kind is Answer.MINDBUG and self._is_just_played(rest, latest)):
                raise mistake("extra-words", text=quote(rest))
            return Move(seat, kind)
        if not rest:
            raise mistake("no-object", text=quote(" ".join(parts)))
        if kind is Answer.CARDS:
            return self._choice(seat, rest)
        if kind is Answer.BLOCK and (both := self._attacker_and_blocker(rest)):
            return self._block_of(seat, *both)
        return Move(seat, kind, (self._single_ref(seat, kind, rest),))

    def _attacker_and_blocker(self, text: str) -> tuple[str, str] | None:
        """Where only their cases part the two, the names must be whole."""
        is_name = self._finder.is_whole_name
        if is_name(text):
            return None
        if found := re.search(f"(?i) {words.WITH} ", text):
            return text[: found.start()], text[found.end() :]
        if text.isascii() or len(self._finder.items(text)) > 1:
            return None
        parts = text.split()[:_LONGEST_PAIR]
        halves = ((" ".join(parts[:n]), " ".join(parts[n:])) for n in range(1, len(parts)))
        return next((both for both in halves if all(map(is_name, both))), None)

    def _block_of(self, seat: int, attacker_text: str, blocker_text: str) -> Move:
        """`east blocks X with Y` is a block, if X is what attacked."""
        if self._attacker and attacker_text in words.IT:
            attacker_text = self._attacker.name
        likely = [[self._attacker] if self._attacker else [], self._present.in_play()]
        attacker = self._finder.mention(attacker_text, seat, lambda _: likely)
        blocker = self._single_ref(seat, Answer.BLOCK, blocker_text)
        if self._attacker and attacker.card.first_stage is self._attacker.first_stage:
            return Move(seat, Answer.BLOCK, (blocker,))
        owners = self._present.owners(attacker.card) if attacker.seat is None else [attacker.seat]
        owner = next((one for one in owners if not same_team(one, seat)), 1 - team_index(seat))
        ids = self.seating.ids
        raise mistake(
            "block-without-attack",
            attacker=attacker.card,
            blocker=blocker.card,
            owner=MOVE_WORDS.message(f"seat.{ids[owner]}"),
            seat=MOVE_WORDS.message(f"seat.{ids[seat]}"),
        )

    def deed_of_creature(self, parts: list[str]) -> Answer | None:
        """The kind of a move such as `east's X blocks`, which names no player first."""
        kind = words.VERBS.get(parts[-1]) if len(parts) > 1 else None
        return kind if kind in (Answer.ATTACK, Answer.BLOCK) else None

    def _by_creature(self, text: str, kind: Answer) -> Move:
        ref = _ref(self._finder.mention(text, None, lambda _: [self._present.in_play()]))
        owners = self._present.owners(ref.card) if ref.seat is None else [ref.seat]
        if len(owners) != 1:
            raise mistake("whose-creature", card=ref.card)
        check_supported(ref.card)
        return Move(owners[0], kind, (ref._replace(seat=None),))

    def subject_and_verb(self, parts: list[str]) -> tuple[str, Answer, str] | None:
        for size in range(1, min(self.seating.most_words + 1, len(parts))):
            subject = " ".join(parts[:size])
            if self._is_subject(subject) and (verb := self.verb(parts[size:])):
                return subject, *verb
        return None

    def _is_subject(self, text: str) -> bool:
        return self.seating.mentions(text) or text in words.CHANCE_WORDS

    def verb(self, parts: list[str]) -> tuple[Answer, str] | None:
        """The longest verb that the words start with, and what follows it."""
        found = []
        for size in range(min(_LONGEST_VERB, len(parts)), 0, -1):
            phrase = " ".join(parts[:size])
            kind = words.BARE_VERBS.get(phrase) or words.VERBS.get(phrase)
            if kind and parts[size - 1][0].isalpha():
                found.append((kind, " ".join(parts[size:])))
        # A card's name may start like the end of a verb, as in "uses Mindbug …".
        if len(found) > 1 and found[0][1]:
            found.sort(key=lambda verb: verb[0] in words.BARE_VERBS.meanings)
            found.sort(key=lambda verb: not self._finder.library.get(verb[1]))
        return found[0] if found else None

    def _is_just_played(self, text: str, latest: tuple[Move, ...]) -> bool:
        if text in words.IT:
            return True
        played = [move.refs[0].card for move in latest if move.kind is Answer.PLAY]
        return bool(played) and (
            self._finder.mention(text, None, lambda _: [played[-1:]]).card is played[-1]
        )

    def _not_a_move(self, parts: list[str]) -> BadInputError:
        sizes = range(1, min(self.seating.most_words, len(parts)) + 1)
        for size in reversed(sizes):
            if size < len(parts) and self._is_subject(" ".join(parts[:size])):
                verb = parts[size]
                near = nearest(verb, [*words.VERBS.spellings, *words.BARE_VERBS.spellings])
                advice = WORDS.message("did-you-mean" if near else "verbs", options=[near])
                return mistake("unknown-verb", text=quote(verb), hint=advice)
        for size in sizes:
            if self.verb(parts[size:]):
                return self.seating.no_such_seat(" ".join(parts[:size]))
        return mistake("not-a-move", text=quote(" ".join(parts)))

    def _choice(self, seat: int, text: str) -> Move:
        if re.fullmatch("[0-9]{1,3}", text) and (
            seat == CHANCE or self.seating.named(text) is None
        ):
            return Move(seat, Answer.NUMBER if seat != CHANCE else Answer.ROLL, value=int(text))
        if text in words.NOTHING:
            return Move(seat, Answer.CARDS)
        is_card = self._finder.library.get(text) is not None
        if self.seating.named(text) is not None and (is_card or text in words.KEYWORDS):
            other = "card" if is_card else "keyword"
            seat_id = self.seating.ids[self.seating.seat(text)]
            raise mistake(f"player-or-{other}", text=quote(text), seat=seat_id)
        if seat != CHANCE and not is_card:
            if self.seating.mentions(text):
                return Move(seat, Answer.PLAYER, value=self.seating.seat(text))
            if keyword := words.KEYWORDS.get(text):
                return Move(seat, Answer.KEYWORD, value=keyword)
            if label := _alternative(text):
                return Move(seat, Answer.ALTERNATIVE, value=label)
            first_words = " ".join(text.split()[:2])
            if _alternative(first_words) and not self._finder.is_whole_name(text):
                raise mistake("extra-words", text=quote(text[len(first_words) + 1 :]))
        return Move(seat, Answer.CARDS, self._refs(seat, Answer.CARDS, text))

    def _refs(self, seat: int, kind: Answer, text: str) -> tuple[Ref, ...]:
        speaker = None if seat == CHANCE else seat
        likely = functools.partial(self._present.for_move, seat, kind)
        mentions = [
            self._finder.mention(item, speaker, likely) for item in self._finder.items(text)
        ]
        if sum(mention.copies for mention in mentions) > MAX_CARDS:
            raise mistake("too-many-cards", limit=MAX_CARDS)
        return tuple(ref for mention in mentions for ref in [_ref(mention)] * mention.copies)

    def _single_ref(self, seat: int, kind: Answer, text: str) -> Ref:
        if re.search(f"(?i) {words.WITH} ", text) and not self._finder.is_whole_name(text):
            raise mistake("no-target")
        refs = self._refs(seat, kind, text)
        if len(refs) != 1:
            raise mistake("one-card", text=quote(text))
        ref = refs[0]
        if kind is Answer.PLAY:
            check_outside_play(ref.card, ref.exhausted)
        if kind in _NEEDS_RULES:
            check_supported(ref.card)
        return ref


def check_outside_play(card: Card, exhausted: bool | None) -> None:
    if card.first_stage is not card:
        raise mistake("later-stage", card=card, first=card.first_stage)
    if exhausted:
        raise mistake("exhausted-outside-play", card=card)


def check_supported(card: Card) -> None:
    if not card.supported:
        raise BadInputError(Problem(unsupported(card)))


def _alternative(text: str) -> str | None:
    if label := words.ALTERNATIVES.get(text):
        return label
    found = re.fullmatch(rf"{words.ALTERNATIVE} ([\w-]{{1,40}})", text.lower())
    return found[1] if found else None


def _ref(mention: Mention) -> Ref:
    if mention.side:
        raise mistake("side-in-move")
    return Ref(mention.card, mention.seat, mention.exhausted, mention.nth)
