"""Explains a table with no moves: why creatures are as they are, and who may do what."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cardsdb.base.language import capitalised
from cardsdb.model import UNKNOWN
from referee.engine.events import CreatureCannot, PlayerCannot
from referee.engine.table import Answer
from referee.explain.flat import flat
from referee.explain.points import WORDS
from referee.explain.sentences import traits
from referee.explain.sentences.nouns import keyword_names, team_of
from referee.explain.speaker import Speaker
from referee.explain.story_model import Row, Step
from referee.explain.table_words import counted
from referee.ruling.model import OnBoard, Ruling

_MOST_NOTED = 2


def table_verdict(ruling: Ruling, by: Speaker) -> str:
    table, lang = ruling.start, by.lang
    if table.winner is not None:
        return capitalised(WORDS.say(lang, "wins", team=team_of(table, table.winner)))
    notes = [
        WORDS.say(lang, "eliminated", who=by.player(seat))
        for seat in sorted(table.out - ruling.table.out)
    ]
    noted = [one for one in ruling.on_board if one.because]
    noted.sort(key=lambda one: not _is_changed(one))
    notes = list(dict.fromkeys([*notes, *(_note(one, by) for one in noted)]))
    if len(notes) > _MOST_NOTED:
        notes = [notes[0], WORDS.say(lang, "more-notes")]
    if not noted and len(notes) < _MOST_NOTED and table.turn is not None:
        notes.append(WORDS.say(lang, "due", who=by.player(table.turn)))
    return " ".join(map(capitalised, notes))


def table_steps(ruling: Ruling, by: Speaker) -> Iterator[Step]:
    board = ruling.on_board
    if rows := Counter(_row(one, by) for one in board):
        counts = tuple(row._replace(subject=counted(row.subject, n)) for row, n in rows.items())
        yield Step(WORDS.say(by.lang, "board"), rows=counts)
    explained = dict.fromkeys(tuple(_reasons(one, by)) for one in board if one.because)
    for first, *rest in explained:
        yield first._replace(steps=tuple(rest))
    if ruling.actions:
        told = {step for steps in explained for step in steps}
        barred = dict.fromkeys(
            Step(by.sentence(flat(one, by.table.mode)), by.cited(one.rule))
            for one in ruling.barred_actions
        )
        news = tuple(step for step in barred if step not in told)
        yield Step(_actions(ruling, by), "base.action", steps=news)


def _row(one: OnBoard, by: Speaker) -> Row:
    creature, card, lang = one.creature, one.creature.card, by.lang
    text = ", ".join(keyword_names(creature.keywords, lang)) or WORDS.say(lang, "board.plain")
    if _is_changed(one):
        printed = ", ".join([str(card.power), *keyword_names(card.keywords, lang)])
        text = WORDS.say(lang, "board.changed", now=text, printed=printed)
    return Row(by.seat_name(creature.seat), by.label(creature), text)


def _reasons(one: OnBoard, by: Speaker) -> Iterator[Step]:
    """What one ability gives for one reason is one sentence."""
    groups: dict[object, list[Any]] = {}
    for place, event in enumerate(one.because):
        key = (
            (event.source, event.rule, traits.why(event, by.table, by.lang))
            if isinstance(event, traits.Gift)
            else place
        )
        groups.setdefault(key, []).append(event)
    for first, *more in groups.values():
        text = (
            traits.gift(first, by.table, by.lang, *more)
            if more
            else by.clause(flat(first, by.table.mode))
        )
        yield Step(f"{capitalised(text)}.", by.cited(first.rule))


def _is_changed(one: OnBoard) -> bool:
    creature = one.creature
    return (creature.power, creature.keywords) != (creature.card.power, creature.card.keywords)


def _note(one: OnBoard, by: Speaker) -> str:
    creature = one.creature
    bars = [event for event in one.because if isinstance(event, CreatureCannot | PlayerCannot)]
    if bars and not _is_changed(one):
        return by.sentence(flat(bars[0], by.table.mode))
    gained = keyword_names(creature.keywords - creature.card.keywords, by.lang)
    key = "has.keywords" if gained else "has" if _is_changed(one) else "has.printed"
    name = by.owned(creature.seat, creature.card)
    text = WORDS.say(by.lang, key, creature=name, power=creature.power, keywords=gained)
    gifts = (event for event in one.because if isinstance(event, traits.Gift))
    if by.partner_on_board(creature.seat) and any(map(traits.counts_allies, gifts)):
        return WORDS.say(by.lang, "has.alone", text=text)
    return f"{text}."


def _actions(ruling: Ruling, by: Speaker) -> str:
    deeds = []
    for kind in (Answer.ATTACK, Answer.USE, Answer.PLAY):
        cards = dict.fromkeys(move.refs[0].card for move in ruling.actions if move.kind == kind)
        names = [card for card in cards if card is not UNKNOWN]
        unnamed = [WORDS.message("another-card" if names else "a-card")] * (UNKNOWN in cards)
        if cards:
            deeds.append(WORDS.say(by.lang, f"can.{kind}", cards=[*names, *unnamed]))
    who = by.player(ruling.actions[0].seat)
    either = WORDS.say(by.lang, "can.or").join(deeds)
    return capitalised(WORDS.say(by.lang, "can", who=who, deeds=either))
