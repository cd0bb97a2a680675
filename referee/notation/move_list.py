"""Reading a table's list of moves."""

from __future__ import annotations

import re

from cardsdb.base.nodes import ListNode, MapNode, Node, Scalar, is_empty
from referee.engine.table import Answer, Move
from referee.notation import vocabulary as words
from referee.notation.fields import Findings, entries, joined, text_of
from referee.notation.limits import MAX_CARDS, MAX_MOVES
from referee.notation.mistakes import mistake
from referee.notation.moves import MoveReader

_OFFERS = 4  # a Mindbug comes at most this many moves after the card is played


def read_moves(node: Node, reader: MoveReader, findings: Findings) -> tuple[Move, ...]:
    moves: list[Move] = []
    with findings.at(node):
        for entry in _one_per_move(node, reader):
            with findings.at(entry):
                move = reader.read(_move_in(entry), tuple(moves[-_OFFERS:]))
                moves.append(move._replace(line=entry.line))
                # A card may name the number first, but the game asks for the opponent first.
                if [(one.seat, one.kind) for one in moves[-2:]] == [
                    (move.seat, Answer.NUMBER),
                    (move.seat, Answer.PLAYER),
                ] and (len(moves) < 3 or moves[-3].kind is not Answer.PLAYER):
                    moves[-2:] = moves[-1], moves[-2]
    return tuple(moves)


def _one_per_move(node: Node, reader: MoveReader) -> list[Node]:
    """Commas part the moves of a one-line list, but also the cards of one choice."""
    if isinstance(node, Scalar):
        pieces = [] if node.text in words.NOTHING else re.split(r"[\n;,]", node.text)
        items: list[Node] = [node._replace(text=piece) for piece in pieces if piece.strip()]
    elif isinstance(node, ListNode):
        items = entries(node)
    else:
        raise mistake("expected-moves")
    groups: list[list[Node]] = []
    for item in items:
        last = groups[-1][-1] if groups else None
        if (
            isinstance(item, Scalar)
            and isinstance(last, Scalar)
            and (isinstance(node, Scalar) or _same_line(last, item))
            and not reader.looks_like_move(item.text)
        ):
            groups[-1].append(item)
        else:
            groups.append([item])
        if len(groups) > MAX_MOVES:
            raise mistake("too-many-moves", limit=MAX_MOVES)
        if len(groups[-1]) > MAX_CARDS:
            raise mistake("too-many-cards", limit=MAX_CARDS)
    return [joined(group) for group in groups]


def _same_line(first: Scalar, second: Scalar) -> bool:
    return first.line is not None and first.line == second.line and not second.quoted


def _move_in(node: Node) -> str:
    if isinstance(node, MapNode) and len(node.pairs) == 1:  # - north: plays X
        key, value = node.pairs[0]
        return key.text if is_empty(value) else f"{key.text} {text_of(value)}"
    return text_of(node)
