"""The rules that decide an answer, as against those that every turn follows."""

from __future__ import annotations

from collections.abc import Iterable

from referee.engine import events as e
from referee.engine.events import Event
from referee.faq.model import WORDS
from referee.faq.questions import Look
from referee.faq.table_edits import cards_at
from referee.rulebook.book import REVIEWS_NOTICE, Rule, rule
from referee.rulebook.ids import cited
from referee.ruling.card_readings import readings_relied_on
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


def _events(ruling: Ruling, on_board: bool) -> list[Event]:
    events = [event for line in ruling.lines for event in events_in(line.steps)]
    return [*events, *ruling.board_reasons] if on_board else events


def _rules(ruling: Ruling, events: Iterable[Event]) -> list[str]:
    return list(dict.fromkeys(cited(event.rule, ruling.table.mode) for event in events))


def _rules_of(ruling: Ruling, events: list[Event]) -> list[str]:
    rules = _rules(ruling, events)
    return [one for one in rules if one not in _TOO_GENERAL] or rules


def _tells(event: Event) -> bool:
    return event.again if isinstance(event, e.Attacks) else not isinstance(event, _ROUTINE)


def authority_of(cited: Rule, lang: str) -> str:
    key = "authority.partly" if cited.inference else "authority"
    return WORDS.say(lang, key, authority=cited.authority_name)


def caveats(ruling: Ruling, lang: str) -> list[str]:
    """What it rests on that is not official, and that no cited rule's authority would show."""
    reviewed = any(card.rests_on_reviews for card in cards_at(ruling.table))
    return [one.text(lang) for one in (*[REVIEWS_NOTICE] * reviewed, *readings_relied_on(ruling))]


def citation(rule_id: str, lang: str) -> str:
    cited = rule(rule_id)
    return f"{cited.title.text(lang)} ({authority_of(cited, lang)})"


def source_of(cited: Rule, lang: str) -> str:
    """Short, but for the sheet, whose section a reader can look up."""
    return (cited.source if cited.authority == "draft" else cited.authority_name).text(lang)
