"""A question's short answer, read from the ruling."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised, joined
from referee.engine import decisions
from referee.engine.events import Defeated, Seen
from referee.engine.table import Answer, Table
from referee.explain.sentences.nouns import owned
from referee.faq.questions import Look
from referee.faq.table_edits import named_in
from referee.notation.move_wording import move_text
from referee.notation.seats import player, team
from referee.rulebook.teams import team_index
from referee.ruling.judge import Ruling, rule_on
from referee.ruling.model import Choice, Outcome, Steps, choices_in, events_in

WORDS = Catalogue("referee", "answers")
_DECISIONS = {
    "mindbug": decisions.OfferMindbug,
    "block": decisions.Block,
    "hunt": decisions.Hunt,
    "opponent": decisions.ChooseOpponent,
    "cards": decisions.Pick,
    "order": decisions.OrderEffects,
}


def short_answer(ruling: Ruling, look: Look, lang: str) -> str:
    return capitalised(_Reader(ruling, look, lang).answer())


class _Reader:
    def __init__(self, ruling: Ruling, look: Look, lang: str) -> None:
        self._ruling = ruling
        self._table = ruling.table
        self._look = look
        self._lang = lang

    def answer(self) -> str:
        ruling, at = self._ruling, self._look.at
        if ruling.illegal:
            return self._say("no" if at == "allowed" else "not-allowed")
        complete = [outcome for outcome in ruling.outcomes if outcome.needs is None]
        if at == "allowed":
            return self._say("yes" if complete else "unknown")
        if len(complete) < len(ruling.outcomes):
            return self._say("unknown")
        if at in ("can", "must"):
            found = [self._is_there(outcome.position) for outcome in complete]
            return self._yes_or_no([any(found) if at == "can" else all(found)])
        readers: dict[str, Callable[[list[Outcome]], str]] = {
            "out": self._out,
            "power": self._power,
            "keyword": self._keyword,
            "turn": self._turn,
            "winner": self._winner,
            "defeated": self._defeated,
            "decides": self._decides,
            "options": self._options,
        }
        return readers.get(at, self._number)(complete)

    def _say(self, key: str) -> str:
        return WORDS.say(self._lang, key)

    def _yes_or_no(self, values: Iterable[bool]) -> str:
        found = set(values)
        return self._say("depends" if len(found) > 1 else "yes" if True in found else "no")

    def _one_of(self, texts: Iterable[str], otherwise: str = "nobody") -> str:
        return joined(list(dict.fromkeys(texts)), self._lang, "or") or self._say(otherwise)

    def _player(self, seat: int | None) -> str:
        return (
            self._say("nobody") if seat is None else player(self._table, seat).noun(self._lang).nom
        )

    def _creature(self, seen: Seen) -> str:
        return owned(seen.card, seen.seat, self._table).noun(self._lang).nom

    def _is_there(self, position: Table) -> bool:
        assert self._look.seat is not None
        return self._look.card in named_in(position, self._look.seat, self._look.zone)

    def _out(self, outcomes: list[Outcome]) -> str:
        return self._yes_or_no(self._look.seat in outcome.position.out for outcome in outcomes)

    def _number(self, outcomes: list[Outcome]) -> str:
        seat = self._look.seat
        assert seat is not None
        numbers = set()
        for position in (outcome.position for outcome in outcomes):
            area = position.areas[seat]
            counts = {"life": position.life[team_index(seat)], "hand": len(area.hand)}
            numbers.add(counts.get(self._look.at, area.mindbugs))
        return self._amount(sorted(numbers))

    def _amount(self, numbers: list[int]) -> str:
        return WORDS.say(self._lang, self._look.at, numbers=numbers, last=numbers[-1])

    def _copies(self, outcomes: list[Outcome]) -> Iterator[Seen | None]:
        """The creature in each outcome, or None where it is not in play."""
        card, seat = self._look.card, self._look.seat
        for outcome in outcomes:
            board = rule_on(outcome.position).on_board
            seen = (one for one, _ in board if seat in (None, one.seat))
            copies: list[Seen | None] = [one for one in seen if one.card == card]
            yield from copies or [None]

    def _power(self, outcomes: list[Outcome]) -> str:
        copies = list(self._copies(outcomes))
        powers = sorted({seen.power for seen in copies if seen})
        texts = [self._amount(powers)] if powers else []
        return self._one_of([*texts, self._say("not-in-play")] if None in copies else texts)

    def _keyword(self, outcomes: list[Outcome]) -> str:
        copies = [seen for seen in self._copies(outcomes) if seen]
        if not copies:
            return self._say("not-in-play")
        return self._yes_or_no(self._look.keyword in seen.keywords for seen in copies)

    def _turn(self, outcomes: list[Outcome]) -> str:
        return self._one_of(self._player(outcome.position.turn) for outcome in outcomes)

    def _winner(self, outcomes: list[Outcome]) -> str:
        winners = (outcome.position.winner for outcome in outcomes)
        return self._one_of(
            self._say("nobody-yet") if won is None else team(self._table, won).noun(self._lang).nom
            for won in winners
        )

    def _defeated(self, _: list[Outcome]) -> str:
        lists = []
        for line in self._ruling.lines:
            events = events_in(line.steps)
            fallen = [one.creature for one in events if isinstance(one, Defeated)]
            names = [self._creature(seen) for seen in sorted(fallen, key=lambda seen: seen.seat)]
            lists.append(joined(names, self._lang) or self._say("nobody"))
        distinct = list(dict.fromkeys(lists))
        return distinct[0] if len(distinct) == 1 else self._say("depends")

    def _decisions(self, steps: Steps) -> list[Choice]:
        asked = _DECISIONS[self._look.decision or ""]
        return [
            one for one in choices_in(steps) if type(one.decision) is asked and one.decision.options
        ]

    def _decides(self, _: list[Outcome]) -> str:
        """A line that stops asking early, since somebody accepted, is part of a longer one."""
        orders = {
            tuple(dict.fromkeys(choice.move.seat for choice in self._decisions(line.steps)))
            for line in self._ruling.lines
        }
        whole = orders - {order[:length] for order in orders for length in range(len(order))}
        then = self._say("then")
        return self._one_of(then.join(map(self._player, one)) for one in sorted(whole) if one)

    def _options(self, _: list[Outcome]) -> str:
        firsts = (self._decisions(line.steps)[:1] for line in self._ruling.lines)
        choices = (choice for first in firsts for choice in first)
        return self._one_of((text for choice in choices for text in self._picks(choice)), "nothing")

    def _picks(self, choice: Choice) -> list[str]:
        move = choice.move
        if choice.creatures:
            return [self._creature(seen) for seen in choice.creatures]
        if move.kind is Answer.PLAYER and isinstance(move.value, int):
            return [self._player(move.value)]
        if move.kind is Answer.MINDBUG:
            return [move_text(move, self._table, self._lang)]
        return [ref.card.noun(self._lang).nom for ref in move.refs]
