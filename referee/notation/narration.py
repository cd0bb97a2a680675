"""Parts a story such as `I attack with Hydra and choose east, east passes` into its moves."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from referee.engine.table import Answer
from referee.notation import vocabulary as words
from referee.notation.moves import MoveReader

_LOOKAHEAD = 16  # words: enough for the longest player and the longest verb
_REPLIES = (Answer.BLOCK, Answer.MINDBUG)  # never by the player who has just moved
_WITHIN, _PAUSE, _LIKELY_END, _END = range(4)


class _Word(NamedTuple):
    text: str
    gap: int  # how surely a move ends before it


def split_moves(
    arguments: Sequence[str], reader: MoveReader, out: Collection[int | None] = ()
) -> list[str]:
    """An argument may hold several moves, one, or a single word of one."""
    told = _words(arguments, reader)
    moves: list[list[str]] = []
    subject = None
    for place, word in enumerate(told):
        ahead = _phrase(told[place : place + _LOOKAHEAD])
        if moves and not _starts_a_move(word, ahead, moves[-1], reader):
            moves[-1].append(word.text)
            continue
        found = reader.subject_and_verb(ahead)
        unsaid = None if found else _unsaid_subject(ahead, subject, reader)
        subject = found[0] if found else unsaid
        moves.append([*(unsaid or "").split(), word.text])
    return list(_spelt_out([_without_link(move) for move in moves], reader, out))


def _spelt_out(moves: list[str], reader: MoveReader, out: Collection[int | None]) -> Iterator[str]:
    """`nobody blocks` is a pass by each who could, and `attacks again` names the last attacker."""
    ids = reader.seating.ids
    actor, attacker = None, ""
    for move in moves:
        subject, kind, rest = reader.subject_and_verb(move.split()) or ("", None, "")
        if kind is Answer.ATTACK and attacker and (not rest or rest in words.AGAIN):
            yield f"{subject} attacks with {attacker}"
        elif kind is Answer.ATTACK and rest and move.split()[-1] in words.TWICE:
            yield from _spelt_out([move.rsplit(maxsplit=1)[0]] * 2, reader, out)
        elif (declined := words.NOBODY_ANSWERS.get(move)) and actor is not None:
            steps = range(1, len(ids), 2 if declined is Answer.BLOCK else 1)
            seats = ((actor + step) % len(ids) for step in steps)
            yield from (f"{ids[seat]} passes" for seat in seats if seat not in out)
        else:
            yield move
            if kind in (Answer.ATTACK, Answer.PLAY):
                actor = reader.seating.find(subject)
                attacker = rest if kind is Answer.ATTACK else ""


def _words(arguments: Sequence[str], reader: MoveReader) -> list[_Word]:
    told: list[_Word] = []
    gap = _END
    for argument in arguments:
        parts = re.findall(r"[;\n]|[^\s;,]+,?|,", argument)
        if len(parts) > 1 and told and not told[-1].text.endswith(","):
            gap = max(gap, _LIKELY_END)
        for part in parts:
            if part in ";\n" or part in words.THEN:
                gap = _END
                continue
            if gap != _WITHIN and part in words.OPENERS and not reader.seating.mentions(part):
                continue
            told.append(_Word("with" if part.lower() == "w/" else part, gap))
            pauses = part.endswith((",", ".", "!", "?")) or part in words.LINKS
            gap = _PAUSE if pauses else _WITHIN
    return told


def _phrase(ahead: Sequence[_Word]) -> list[str]:
    """The words up to the next sure end of a move."""
    size = next((n for n, word in enumerate(ahead) if n and word.gap == _END), len(ahead))
    return [word.text for word in ahead[:size]]


def _starts_a_move(word: _Word, ahead: list[str], current: list[str], reader: MoveReader) -> bool:
    if word.gap == _END:
        return True
    if not reader.may_be_whole(current[:_LOOKAHEAD]):
        return False
    if word.gap == _LIKELY_END or reader.subject_and_verb(ahead):
        return True
    if word.gap == _WITHIN or word.text in words.LINKS:
        return False
    clause = list(takewhile(lambda text: text not in words.LINKS, _up_to_a_stop(ahead)))
    if reader.deed_of_creature(clause) or " ".join(clause) in words.NOBODY_ANSWERS:
        return True
    if reader.starts_with_card(ahead):
        return False
    return bool(reader.verb(ahead) or reader.verb(ahead[1:]))  # no player, or a misspelt one


def _up_to_a_stop(ahead: list[str]) -> list[str]:
    return re.split("[,.!?]", " ".join(ahead))[0].split()


def _unsaid_subject(ahead: list[str], last: str | None, reader: MoveReader) -> str | None:
    verb = reader.verb(ahead)
    if verb is None:
        return None
    for pattern, speaker in words.FIRST_PERSON.spellings.items():
        if re.match(pattern, " ".join(ahead), re.IGNORECASE):
            return speaker
    return None if verb[0] in _REPLIES else last


def _without_link(move: list[str]) -> str:
    if len(move) > 2 and move[-1] in words.LINKS:
        move = move[:-1]
    return re.sub(r"(?<=\S)[,?]+$", "", " ".join(move))  # a lone ? is an unknown card
