"""The decision that is due: its legal options, and the moves that a player might try instead."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised
from cardsdb.model import UNKNOWN
from cardsdb.text import ability_text
from referee.engine import decisions as d
from referee.engine.pieces import Creature
from referee.engine.state import Game
from referee.engine.table import CHANCE, Answer, Default, Move, Ref, Table
from referee.explain.sentences.events import needs_text
from referee.explain.sentences.nouns import team_of
from referee.explain.sentences.refusals import refusal_text
from referee.notation.defaults import with_defaults
from referee.notation.move_wording import WORDS as MOVE_WORDS
from referee.notation.move_wording import move_text
from referee.ruling.answers import Question, kinds_for
from referee.ruling.model import Refusal
from referee.ruling.progress import Progress, progress
from referee.session.heading import heading

WORDS = Catalogue("referee", "web")
Data = dict[str, Any]


def standing(table: Table) -> Progress:
    """Where the moves lead, or else the point just before the one that is not allowed."""
    while isinstance(found := progress(table), Refusal):
        table = table._replace(moves=table.moves[: found.move - 1])
    return found


def after(now: Progress, move: Move) -> Table:
    return with_defaults(now.table._replace(moves=now.after(move)))


def why_not(now: Progress, move: Move, lang: str) -> Data:
    """`allowed` is for a move that only skips somebody's decision, or relies on a default."""
    table = after(now, move)
    if isinstance(found := progress(table), Refusal):
        return {"allowed": False, "text": refusal_text(found, table, lang), "rule": found.rule}
    is_early = now.question and not now.between_actions and not now.asks(move)
    return {"allowed": True, "text": WORDS.say(lang, "early" if is_early else "fine"), "rule": None}


class Decision:
    def __init__(self, now: Progress, lang: str) -> None:
        self._now, self._lang, self._question = now, lang, now.question
        self.game = now.question.game if now.question else Game(now.position)
        self._legal = list(_legal(now.question)) if now.question else []

    def data(self) -> Data:
        now, lang, question = self._now, self._lang, self._question
        data: Data = {"seat": None, "options": [], "others": [], "size": 1, "plays": False}
        if now.needs:
            seat = now.table.seat_ids[now.needs.seat] if now.needs.zone != "unused" else None
            text = needs_text(now.needs, now.table, lang)
            return data | {"kind": "needs", "text": text, "seat": seat}
        if question is None:
            assert now.position.winner is not None
            team = team_of(now.table, now.position.winner)
            return data | {"kind": "over", "text": WORDS.say(lang, "over", team=team)}
        decision = question.decision
        options = [self._offer(move, True) for _, move in self._legal]
        if decision.optional:
            options.append(self._offer(question.move(()), True))
        others = {one["move"]: one for one in (self._offer(m, False) for m in self._others())}
        return {
            "kind": "action" if isinstance(decision, d.TakeAction) else "choice",
            "text": heading(question, now.table, lang),
            "seat": None if decision.seat == CHANCE else now.table.seat_ids[decision.seat],
            "options": options,
            "others": list(others.values()),
            "size": decision.size,
            "effect": ability_text(decision.effect.ability, lang)
            if isinstance(decision, d.ForEffect)
            else "",
            "plays": UNKNOWN in decision.options,
        }

    def picked(self, places: list[int]) -> Move | None:
        """The move that picks these of the `options` together. None if there are no such."""
        if self._question is None or not set(places) <= set(range(len(self._legal))):
            return None
        return self._question.move(tuple(self._legal[place][0] for place in dict.fromkeys(places)))

    def offers(self, creature: Creature) -> list[Data]:
        """What a tap on this creature may mean."""
        if self._question is None:
            return []
        legal = self._legal_with(creature)
        if legal and self._question.decision.size > 1:
            return [
                self._offer(one, True) | {"pick": self._place(creature)} for one in legal.values()
            ]
        return [
            *(self._offer(move, True) for move in legal.values()),
            *(self._offer(move, self._may_open_with(move)) for move in self._tried_with(creature)),
        ]

    def _place(self, creature: Creature) -> int:
        """Among the listed options: its own or, if there are more copies than picks, a copy's."""
        question = self._question
        assert question is not None
        own = question.options.index(creature)
        alike = {
            i: n for n, (i, _) in enumerate(self._legal) if question.keys[i] == question.keys[own]
        }
        return alike.get(own, max(alike.values()))

    def _legal_with(self, creature: Creature) -> dict[Answer, Move]:
        question = self._question
        assert question is not None
        moves = (
            question.move((index,))
            for index, option in enumerate(question.options)
            if (option.creature if isinstance(option, d.Use) else option) is creature
            and (question.decision.size > 1 or question.goes_together((index,)))
        )
        return {move.kind: move for move in moves}

    def _may_open_with(self, move: Move) -> bool:
        """While nobody has said whose turn it is, it is the turn of whoever moves first."""
        table = self._now.table
        if table.moves or Default("turn") not in table.defaults:
            return False
        return isinstance(progress(with_defaults(table._replace(moves=(move,)))), Progress)

    def _tried_with(self, creature: Creature) -> Iterator[Move]:
        """Moves that are no option, and that no copy of the creature would be taken for."""
        question = self._question
        assert question is not None
        for move in self._thinkable(creature):
            ref = move.refs[0]
            if move.seat != question.decision.seat or not question.fitting(ref, move.kind):
                yield move

    def _thinkable(self, creature: Creature) -> Iterator[Move]:
        assert self._question is not None
        decision, own = self._question.decision, (self._ref(creature),)
        owned = (own[0]._replace(seat=creature.seat),)
        match decision:
            case d.TakeAction() | d.AttackAgain():
                yield Move(creature.seat, Answer.ATTACK, own)
                if "action" in creature.card.by_kind:
                    yield Move(creature.seat, Answer.USE, own)
            case d.Block() if creature.seat != decision.attacker.seat:
                yield Move(creature.seat, Answer.BLOCK, own)
            case d.Hunt() if creature is not decision.attacker:
                yield Move(decision.seat, Answer.HUNT, owned)
            case d.Pick() if decision.verb.target.zone == "creatures":
                yield Move(decision.seat, Answer.CARDS, owned)

    def _ref(self, creature: Creature) -> Ref:
        area = self.game.players[creature.seat].creatures
        differs = any(
            one.card == creature.card and one.exhausted != creature.exhausted for one in area
        )
        return Ref(creature.card, exhausted=creature.exhausted if differs else None)

    def _others(self) -> Iterator[Move]:
        assert self._question is not None
        decision, table = self._question.decision, self._now.table
        acts = isinstance(decision, d.TakeAction | d.AttackAgain)
        creatures = self.game.players[decision.seat].creatures if acts else self.game.creatures()
        for creature in creatures:
            yield from self._tried_with(creature)
        if isinstance(decision, d.TakeAction):
            held = (card for card in self.game.players[decision.seat].hand if card is not UNKNOWN)
            barred = (card for card in held if card not in decision.options)
            yield from (Move(decision.seat, Answer.PLAY, (Ref(card),)) for card in barred)
        seats = [seat for seat in range(len(table.areas)) if seat != decision.seat]
        if isinstance(decision, d.ChooseOpponent):
            wrong = (seat for seat in seats if seat not in decision.options)
            yield from (Move(decision.seat, Answer.PLAYER, value=seat) for seat in wrong)
        if not decision.optional and isinstance(decision, d.Block | d.Hunt):
            yield Move(decision.seat, Answer.PASS)

    def late_mindbugs(self, table: Table) -> list[Data]:
        """Where the table leaves a seat's Mindbugs out, it has one only if it uses one."""
        if not table.moves or table.moves[-1].kind is not Answer.PLAY:
            return []
        actor, count = table.moves[-1].seat, len(table.areas)
        seats = ((actor + step) % count for step in range(1, count))
        unstated = (seat for seat in seats if Default("mindbugs", seat) in table.defaults)
        return [
            self._offer(Move(seat, Answer.MINDBUG), True)
            for seat in unstated
            if seat not in table.out
        ]

    def _offer(self, move: Move, legal: bool) -> Data:
        table = self._now.table
        return {
            "move": move_text(move, table),
            "label": move_label(move, table, self._lang),
            "legal": legal,
            "passes": move.kind is Answer.PASS,
        }


def move_label(move: Move, table: Table, lang: str) -> str:
    """With names, and with a seat's capital wherever it comes."""
    nouns = (MOVE_WORDS.noun(lang, f"seat.{seat}") for seat in table.seat_ids)
    seats = {form for noun in nouns for form in (noun.nom, *noun.forms.values())}
    text = move_text(move, table, lang, by_name=True)
    return capitalised(
        re.sub(r"\w+", lambda one: capitalised(one[0]) if one[0] in seats else one[0], text)
    )


def _legal(question: Question) -> Iterator[tuple[int, Move]]:
    """Each different option once. Where several are picked, as many copies as could be."""
    decision = question.decision
    for group in question.groups():
        if decision.options[group[0]] is UNKNOWN and kinds_for(decision)[0] is Answer.PLAY:
            continue  # it is played by naming it
        if decision.size > 1 or question.goes_together(group[:1]):
            yield from ((index, question.move((index,))) for index in group[: decision.size])
