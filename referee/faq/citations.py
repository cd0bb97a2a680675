"""The rules that decide an answer, as against those that every turn follows."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from cardsdb.model import Card
from referee.engine import events as e
from referee.engine.events import Event
from referee.faq.model import WORDS
from referee.faq.questions import Look
from referee.rulebook.book import Rule
from referee.rulebook.ids import cited
from referee.ruling.judge import Ruling
from referee.ruling.model import events_in

_ROUTINE = (
    e.Plays, e.NoMindbug, e.DeclinesMindbug, e.Enters, e.TurnPasses, e.Resolves, e.DeclinesBlock,
    e.NoBlocker, e.Unblocked, e.Blocks, e.DeclinesHunt, e.StopsAttacking, e.Decides, e.Draws,
    e.Defeated, e.ActsAgain, e.ChangesSides, e.Fight, e.LifeChanges, e.EitherOpponent,
)  # fmt: skip
_NOT_ROUTINE_FOR: dict[str, tuple[type, ...]] = {
    "turn": (e.TurnPasses, e.ActsAgain),
    "life": (e.LifeChanges, e.EitherOpponent),
    "defeated": (e.Fight, e.ChangesSides),
    "mindbug": (e.DeclinesMindbug,),
    "block": (e.DeclinesBlock,),
    "allowed": (e.Blocks,),
}
_TOO_GENERAL = ("base.effects", "base.ongoing", "base.life")


def decisive_rules(ruling: Ruling, look: Look) -> list[str]:
    if ruling.illegal:
        reasons = ruling.illegal.objection.because
        return list(dict.fromkeys([ruling.illegal.rule, *_rules(ruling, reasons)]))
    events = _events(ruling, not ruling.table.moves or look.at in ("power", "keyword"))
    asked = _NOT_ROUTINE_FOR.get(look.decision or look.at, ())
    telling = [event for event in events if _tells(event) or isinstance(event, asked)] or events
    return _rules_of(ruling, telling) or ["base.ongoing"]


def rules_between(ruling: Ruling, cards: Collection[Card]) -> list[str]:
    """Those by which these cards' abilities came into it."""
    events = _events(ruling, on_board=True)
    theirs = [event for event in events if (by := e.source_in(event)) and by.card in cards]
    return (
        _rules_of(ruling, theirs)
        if theirs and not ruling.illegal
        else decisive_rules(ruling, Look())
    )


def _events(ruling: Ruling, on_board: bool) -> list[Event]:
    events = [event for line in ruling.lines for event in events_in(line.steps)]
    return [*events, *ruling.board_reasons] if on_board else events


def _rules(ruling: Ruling, events: Iterable[Event]) -> list[str]:
    return list(dict.fromkeys(cited(event.rule, ruling.table.mode) for event in events))


def _rules_of(ruling: Ruling, events: list[Event]) -> list[str]:
    rules = _rules(ruling, events)
    return [rule for rule in rules if rule not in _TOO_GENERAL] or rules


def _tells(event: Event) -> bool:
    return event.again if isinstance(event, e.Attacks) else not isinstance(event, _ROUTINE)


def authority_of(rule: Rule, lang: str) -> str:
    key = "authority.partly" if rule.inference else "authority"
    return WORDS.say(lang, key, authority=rule.authority_name)


def source_of(rule: Rule, lang: str) -> str:
    """Short, but for the sheet, whose section a reader can look up."""
    return (rule.source if rule.authority == "draft" else rule.authority_name).text(lang)
