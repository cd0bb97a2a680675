"""What a typed line means: a command, a change to the table, or moves."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.problems import BadInputError, mistake_in
from cardsdb.base.words import Vocabulary, Words
from cardsdb.library import Library
from cardsdb.lookup import suggestions
from cardsdb.model import UNKNOWN, Card
from referee.engine.decisions import Block, Pick, TakeAction
from referee.engine.table import CHANCE, Answer, Move
from referee.notation import vocabulary as words
from referee.notation.mentions import CardFinder
from referee.notation.mistakes import nearest, quote
from referee.notation.moves import MoveReader
from referee.notation.narration import split_moves
from referee.notation.statements import Statement
from referee.questions.gate import whole_names, with_whole_names
from referee.ruling.answers import kinds_for
from referee.ruling.model import Choice
from referee.session.options import Options
from referee.session.sitting import Sitting

WORDS = Catalogue("referee", "session")
INPUT = Vocabulary("referee", "session")
mistake = partial(mistake_in, WORDS)
COMMANDS = INPUT.words("commands")
SETTINGS = INPUT.words("settings")
_SKIP = INPUT.words("skip")
_NUMBERS = r"[0-9]{1,3}(?:[ ,]+[0-9]{1,3})*\.?"
_VERBS = {
    Answer.ATTACK: "attacks with",
    Answer.PLAY: "plays",
    Answer.HUNT: "hunts",
    Answer.BLOCK: "blocks with",
    Answer.RESOLVE: "resolves",
}
_YES_OR_NO = ((Answer.MINDBUG,), (Answer.ACCEPT,), (Answer.ATTACK,))


class Command(NamedTuple):
    name: str
    argument: str


class Edit(NamedTuple):
    statement: Statement
    adds: bool = False  # to a seat's creatures, rather than in their place


def leading(line: str, vocabulary: Words[str]) -> Command | None:
    """The one or two words of this vocabulary that the line starts with, and the rest."""
    for pattern in (r"\w+\s+\w[^\s:=]*", r"[^\s:=]+"):
        if (found := re.match(pattern, line)) and (name := vocabulary.get(found[0])):
            return Command(name, line[found.end() :].lstrip(" :=\t"))
    return None


class Interpreter:
    def __init__(self, sitting: Sitting, library: Library, sets: Collection[str] = ()) -> None:
        self._sitting = sitting
        self._library = library
        self._sets = sets
        self._question = sitting.now.question
        self._seating = sitting.seating

    def _reader(self) -> MoveReader:
        finder = CardFinder(self._library, self._seating, partial_names=True)
        return MoveReader(finder, self._sitting.now.position.areas, self._sitting.table.moves[-1:])

    def edit(self, line: str) -> Edit | None:
        """`east: X` gives a seat's creatures, and `east + X` adds to them."""
        reader = self._reader()
        if reader.subject_and_verb(line.split()):
            return None
        if setting := leading(line, SETTINGS):
            picking = self._question is not None and isinstance(self._question.decision, Pick)
            is_move = not setting.argument or (picking and not re.search("[=:]", line))
            return (
                None if is_move and reader.verb(line.split()) else Edit(self._statement(*setting))
            )
        found = re.fullmatch(r"([^:=+]+?)\s*([:=+])\s*(.*)", line)
        if found is None or not self._seating.mentions(found[1]):
            return None
        who, sign, creatures = found.groups()
        return Edit(
            self._statement(self._seating.ids[self._seating.seat(who)], creatures), sign == "+"
        )

    def _statement(self, key: str, text: str) -> Statement:
        if key == "name":  # whoever has a name is renamed by it
            text = re.sub(r"(?:^|(?<=,))\s*([^,=:]+?)\s*(?=[=:])", self._seat_for_name, text)
        return with_whole_names(Statement(key, text), self._library, self._sets, slips=True)

    def _seat_for_name(self, name: re.Match[str]) -> str:
        seat = self._seating.named(name[1])
        return name[0] if seat is None else self._seating.ids[seat]

    def cards(self, line: str, seat: int, *, optional: bool) -> list[Card] | None:
        """The line as the names of this seat's cards. None if it is about something else."""
        if not line or line in _SKIP or line in words.UNKNOWN_CARD:
            return [] if optional else None
        reader, parts = self._reader(), line.split()
        if re.search("[=:+]", line) or line in words.NOBODY_ANSWERS or line in words.YES_OR_NO:
            return None
        if found := reader.subject_and_verb(parts):
            if found[1] is not Answer.CARDS or self._seating.find(found[0]) not in (seat, None):
                return None
            line = found[2]
        elif not reader.starts_with_card(parts):
            if (verb := reader.verb(parts)) and verb[0] is Answer.CARDS:
                line = verb[1]
            elif verb or leading(line, SETTINGS) or re.fullmatch(_NUMBERS, line):
                return None
        line = whole_names(line, self._library, self._sets, slips=True)
        cards = [ref.card for ref in self._read(f"chance picks {line}").refs]
        return [card.first_stage for card in cards if card is not UNKNOWN]

    def parts(self, line: str) -> list[str]:
        question, out = self._question, self._sitting.now.position.out
        if question and words.NOBODY_ANSWERS.get(line) in kinds_for(question.decision):
            turn, seats = question.game.turn, len(self._seating.ids)
            first = (question.decision.seat - turn) % seats
            steps = range(first, seats, 2 if isinstance(question.decision, Block) else 1)
            later = [seat for step in steps if (seat := (turn + step) % seats) not in out]
            return [f"{self._subject(seat)} passes" for seat in later]
        return split_moves([line], self._reader(), out)

    def move(self, text: str) -> Move:
        """A whole move, or only as much of one as the decision that is due leaves unclear."""
        reader = self._reader()
        parts = text.split()
        if self._question is None or reader.subject_and_verb(parts):
            return self._read(text)
        decision = self._question.decision
        if re.fullmatch(_NUMBERS, text):
            return self._numbered([int(number) for number in re.findall("[0-9]+", text)])
        kinds = kinds_for(decision)
        said = None if Answer.PLAYER in kinds else words.YES_OR_NO.get(text)  # n is north
        if said and kinds in _YES_OR_NO:
            return self._numbered([1])
        if said is False or (text in words.NOTHING and decision.optional):
            return Move(decision.seat, Answer.PASS)
        if reader.deed_of_creature(parts) and not reader.verb(parts):
            return self._read(text)
        if not reader.starts_with_card(parts):
            if verb := reader.verb(parts):
                return self._read(f"{self._subject(self._speaker(verb[0]))} {text}")
            if reader.verb(parts[1:]):
                return self._read(text)  # a misspelt player
        return self._bare(text)

    def other_moves(self, text: str) -> Iterator[Move]:
        """What a card's name alone may mean besides: a block, or a pick that passed by itself."""
        reader = self._reader()
        if reader.looks_like_move(text) and not re.match(r"\S+['’]s ", text):
            return
        try:
            refs = self._read(f"north chooses {text}").refs
        except BadInputError:
            return
        for choice in self._latest_choices() if refs else ():
            kind = kinds_for(choice.decision)[0]
            if kind is Answer.BLOCK and self._has(choice.move.seat, refs[0].card):
                yield Move(choice.move.seat, kind, refs[:1])
            elif kind in (Answer.CARDS, Answer.HUNT):
                yield Move(choice.move.seat, kind, refs if kind is Answer.CARDS else refs[:1])
        if refs and self._question and isinstance(self._question.decision, Block):
            owners = (s for s in range(len(self._seating.ids)) if self._has(s, refs[0].card))
            yield from (Move(seat, Answer.BLOCK, refs[:1]) for seat in owners)

    def _speaker(self, kind: Answer) -> int:
        """Who makes a move that names no player: it may be for a decision that passed by itself."""
        assert self._question is not None
        decision = self._question.decision
        seats = {one.move.seat for one in self._latest_choices() if kind in kinds_for(one.decision)}
        if kind in kinds_for(decision) or not seats:
            return decision.seat
        if len(seats) > 1:
            raise mistake("who")
        return seats.pop()

    def _latest_choices(self) -> Iterator[Choice]:
        for step in reversed(self._sitting.now.steps):
            if isinstance(step, Choice):
                if step.how != "only":
                    return
                yield step

    def _has(self, seat: int, card: Card) -> bool:
        return any(one.card == card for one in self._sitting.now.position.areas[seat].creatures)

    def _numbered(self, numbers: list[int]) -> Move:
        assert self._question is not None
        options = Options(self._question)
        if move := options.numbered(numbers):
            return move
        if not options.moves:
            raise mistake("no-numbers")
        raise mistake("bad-numbers" if options.wide else "bad-number", n=len(options.moves))

    def _bare(self, text: str) -> Move:
        assert self._question is not None
        decision = self._question.decision
        subject = self._subject(decision.seat)
        kinds = (Answer.ATTACK,) if isinstance(decision, TakeAction) else kinds_for(decision)
        try:
            move = self._read(f"{subject} {_VERBS.get(kinds[0], 'chooses')} {text}")
        except BadInputError as error:
            if error.problems[0].message.key not in ("unknown-card", "player-for-card"):
                raise
            raise self._not_understood(text) or error from None
        if isinstance(decision, TakeAction) and not self._has(decision.seat, move.refs[0].card):
            return self._read(f"{subject} plays {text}")
        return move

    def _not_understood(self, text: str) -> BadInputError | None:
        first = text.split()[0]
        if near := nearest(first, [*COMMANDS.spellings, *SETTINGS.spellings]):
            return mistake("unknown-command", text=quote(first), near=near)
        if self._seating.mentions(first) and first != text:
            return mistake("seat-needs-colon", seat=quote(first), text=quote(text))
        return None if suggestions(self._library, text) else mistake("unclear", text=quote(text))

    def _subject(self, seat: int) -> str:
        return "chance" if seat == CHANCE else self._seating.ids[seat]

    def _read(self, text: str) -> Move:
        return self._reader().read(text, self._sitting.table.moves[-len(self._seating.ids) :])
