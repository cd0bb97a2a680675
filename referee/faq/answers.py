"""A question's short answer, read from the ruling."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import capitalised, joined
from cardsdb.model import Card
from referee.engine import decisions
from referee.engine.events import Seen
from referee.engine.table import Answer
from referee.explain.sentences.nouns import owned
from referee.faq.questions import Look
from referee.notation.move_wording import move_text
from referee.notation.seats import player, team
from referee.questions import looks
from referee.questions.happenings import Pattern
from referee.rulebook.teams import same_team
from referee.ruling.judge import Ruling, rule_on
from referee.ruling.model import Choice, Outcome, Steps, choices_in

WORDS = Catalogue("referee", "answers")
_DECISIONS = {
    "mindbug": decisions.OfferMindbug,
    "block": decisions.Block,
    "hunt": decisions.Hunt,
    "opponent": decisions.ChooseOpponent,
    "cards": decisions.Pick,
    "order": decisions.OrderEffects,
}
_RELATIONS = {"2v2": ("you", "left", "partner", "right"), "1v1": ("you", "opponent")}


def short_answer(ruling: Ruling, look: Look, lang: str) -> str:
    return capitalised(_Reader(ruling, look, lang).answer())


def _query(look: Look) -> looks.Look:
    seat = look.seat or 0
    match look.at:
        case "can" | "must":
            assert look.card is not None
            return looks.There(look.card, seat, look.zone)
        case "out":
            return looks.Out(seat)
        case "turn":
            return looks.Turn()
        case "winner":
            return looks.Winner()
        case "defeated":
            return looks.Involved(Pattern(("defeat",)), "card")
        case "decides":
            return looks.Decides((_DECISIONS[look.decision or ""],))
    return looks.Stock(look.at, seat)


class _Reader:
    def __init__(self, ruling: Ruling, look: Look, lang: str) -> None:
        self._ruling = ruling
        self._table = ruling.table
        self._look = look
        self._lang = lang

    def answer(self) -> str:
        ruling, at = self._ruling, self._look.at
        if at.startswith("set-up."):
            area, life = self._table.areas[0], self._table.life[0]
            counts = {"hand": len(area.hand), "deck": len(area.deck), "mindbugs": area.mindbugs}
            return WORDS.say(self._lang, at, life=life, **counts)
        if ruling.illegal:
            return self._say("no" if at == "allowed" else "not-allowed")
        complete = [outcome for outcome in ruling.outcomes if outcome.needs is None]
        if at == "allowed":
            return self._say("yes" if complete else "unknown")
        if len(complete) < len(ruling.outcomes):
            return self._say("unknown")
        if at in ("power", "keyword"):
            return self._power(complete) if at == "power" else self._keyword(complete)
        if at == "options":
            return self._options()
        return self._worded(looks.all_seen(_query(self._look), ruling))

    def _worded(self, values: list[looks.Value]) -> str:
        lists = [one for one in values if isinstance(one, tuple)]
        match self._look.at:
            case "can" | "must" as at:
                return self._yes_or_no([any(values) if at == "can" else all(values)])
            case "out":
                return self._yes_or_no(map(bool, values))
            case "turn":
                return self._one_of(self._player(one[0].seat if one else None) for one in lists)
            case "winner":
                return self._one_of(
                    self._team(won[0].seat) if won else self._say("nobody-yet") for won in lists
                )
            case "defeated":
                names = [self._creature(one.card, one.seat) for one in lists[0] if one.card]
                fallen = joined(names, self._lang) or self._say("nobody")
                return fallen if len(set(map(frozenset, lists))) == 1 else self._say("depends")
            case "decides":
                return self._in_order({tuple(party.seat for party in one) for one in lists})
        return self._amount(sorted(one for one in values if isinstance(one, int)))

    def _say(self, key: str) -> str:
        return WORDS.say(self._lang, key)

    def _yes_or_no(self, values: Iterable[bool]) -> str:
        found = set(values)
        return self._say("depends" if len(found) > 1 else "yes" if True in found else "no")

    def _one_of(self, texts: Iterable[str], otherwise: str = "nobody") -> str:
        return joined(list(dict.fromkeys(texts)), self._lang, "or") or self._say(otherwise)

    def _player(self, seat: int | None) -> str:
        if seat is None:
            return self._say("nobody")
        if relation := self._relation(seat):
            return self._say(relation)
        return player(self._table, seat).noun(self._lang).nom

    def _relation(self, seat: int) -> str | None:
        """What that player is to the asker, if somebody asks."""
        if self._look.me is None:
            return None
        relations = _RELATIONS[self._table.mode]
        return relations[(seat - self._look.me) % len(relations)]

    def _team(self, seat: int) -> str:
        if self._look.me is None:
            return team(self._table, seat).noun(self._lang).nom
        if self._table.mode == "1v1":
            return self._player(seat)
        return self._say("your-team" if same_team(seat, self._look.me) else "other-team")

    def _creature(self, card: Card, seat: int) -> str:
        if relation := self._relation(seat):
            return WORDS.say(self._lang, f"{relation}.card", card=card)
        return owned(card, seat, self._table).noun(self._lang).nom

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

    def _decisions(self, steps: Steps) -> list[Choice]:
        asked = _DECISIONS[self._look.decision or ""]
        return [
            one for one in choices_in(steps) if type(one.decision) is asked and one.decision.options
        ]

    def _in_order(self, orders: set[tuple[int, ...]]) -> str:
        """A line that stops asking early, since somebody accepted, is part of a longer one."""
        whole = orders - {order[:length] for order in orders for length in range(len(order))}
        then = self._say("then")
        return self._one_of(then.join(map(self._player, one)) for one in sorted(whole) if one)

    def _options(self) -> str:
        firsts = (self._decisions(line.steps)[:1] for line in self._ruling.lines)
        choices = (choice for first in firsts for choice in first)
        return self._one_of((text for choice in choices for text in self._picks(choice)), "nothing")

    def _picks(self, choice: Choice) -> list[str]:
        move = choice.move
        if choice.creatures:
            return [self._creature(seen.card, seen.seat) for seen in choice.creatures]
        if move.kind is Answer.PLAYER and isinstance(move.value, int):
            return [self._player(move.value)]
        if move.kind is Answer.MINDBUG:
            return [move_text(move, self._table, self._lang)]
        return [ref.card.noun(self._lang).nom for ref in move.refs]
