"""The steps for a table with no moves: why creatures are as they are, and who may do what."""

from collections import Counter
from collections.abc import Iterator

from cardsdb.model import UNKNOWN
from referee.engine.table import Answer
from referee.explain.outline.paragraphs import Detail, Row, Step
from referee.explain.sentences import traits
from referee.explain.sentences.nouns import keyword_names
from referee.explain.sentences.wording import WORDS, Wording, counted
from referee.ruling.judge import Ruling
from referee.ruling.model import OnBoard


def table_steps(ruling: Ruling, by: Wording, detail: Detail) -> Iterator[Step]:
    board = ruling.on_board
    if not detail.asides:  # the drawing has every power
        board = [one for one in board if is_changed(one)]
    if rows := Counter(_row(one, by) for one in board):
        counts = tuple(row._replace(subject=counted(row.subject, n)) for row, n in rows.items())
        yield Step(by.say("board"), rows=counts)
    explained = dict.fromkeys(tuple(_reasons(one, by)) for one in board if one.because)
    for first, *rest in list(explained)[: detail.rows]:
        yield first._replace(steps=tuple(rest))
    if ruling.actions:
        told = {step for steps in explained for step in steps}
        barred = dict.fromkeys(
            Step(by.sentence(one), by.cited(one.rule)) for one in ruling.barred_actions
        )
        news = tuple(step for step in barred if step not in told)
        yield Step(_actions(ruling, by), "base.action", steps=news)


def _row(one: OnBoard, by: Wording) -> Row:
    creature, card, lang = one.creature, one.creature.card, by.lang
    text = ", ".join(keyword_names(creature.keywords, lang)) or by.say("board.plain")
    if is_changed(one):
        printed = ", ".join([str(card.power), *keyword_names(card.keywords, lang)])
        text = by.say("board.changed", now=text, printed=printed)
    return Row(by.seat_name(creature.seat), by.label(creature), text)


def _reasons(one: OnBoard, by: Wording) -> Iterator[Step]:
    """What one ability gives for one reason is one sentence."""
    gifts: dict[object, list[traits.Gift]] = {}
    for event in one.because:
        if isinstance(event, traits.Gift):
            key = event.source, event.rule, traits.why(event, by.table, by.lang)
            gifts.setdefault(key, []).append(event)
    together = {first: more for first, *more in gifts.values()}
    for event in one.because:
        if not isinstance(event, traits.Gift):
            yield Step(by.sentence(event), by.cited(event.rule))
        elif event in together:
            text = traits.gift(event, by.table, by.lang, *together[event])
            yield Step(f"{text}.", by.cited(event.rule))


def is_changed(one: OnBoard) -> bool:
    creature = one.creature
    return (creature.power, creature.keywords) != (creature.card.power, creature.card.keywords)


def _actions(ruling: Ruling, by: Wording) -> str:
    deeds = []
    for kind in (Answer.ATTACK, Answer.USE, Answer.PLAY):
        cards = dict.fromkeys(move.refs[0].card for move in ruling.actions if move.kind == kind)
        names = [card for card in cards if card is not UNKNOWN]
        unnamed = [WORDS.message("another-card" if names else "a-card")] * (UNKNOWN in cards)
        if cards:
            deeds.append(by.say(f"can.{kind}", cards=[*names, *unnamed]))
    who = by.player(ruling.actions[0].seat)
    either = by.say("can.or").join(deeds)
    return by.say("can", who=who, deeds=either)
