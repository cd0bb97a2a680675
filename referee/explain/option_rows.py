"""What each answer to a choice among creatures would do, as one row."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from cardsdb.model import Card
from referee.explain.clues import holds_in
from referee.explain.flat import MISSES, Event
from referee.explain.folding import Beat, Fact, Option
from referee.explain.forks import FIGHTS
from referee.explain.sentences.nouns import same_card
from referee.explain.speaker import Speaker, has_fate
from referee.explain.story_model import Row
from referee.explain.table_words import counted, side_name
from referee.rulebook.teams import team_index

_RESULTS = ("defeated", "exhausted", "defeat_replaced", "loses_life", "wins")
# The rule that a player would think of last comes first.
_DECIDING = ("poisons", "fight_reversed", "exhausted", "wins", "fight", "loses_life")

Qualify = Callable[[str, int, int], str]  # a text, its lines and their context


def told_in_rows(fact: Fact, beat: Beat) -> bool:
    if beat.choice.ask in FIGHTS:
        return _is_result(fact.event)
    return any(_is_about(fact, option) for option in beat.options.values())


def option_row(option: Option, beat: Beat, speaker: Speaker, qualify: Qualify) -> Row | None:
    """None where declining has nothing of its own to show."""
    ask, creature = beat.choice.ask, option.creature
    if creature is None and ask != "block":
        return None
    facts = [fact for fact in beat.facts if fact.lines & option.lines]
    if ask in FIGHTS:
        texts = _fight(facts, option, beat, speaker)
    else:
        facts = [fact for fact in facts if _is_about(fact, option)]
        texts = _worded(facts, speaker.fate, lambda _: speaker.say("row.tough-or-not"))
    text = "; ".join(
        qualify(", ".join(parts), lines, option.lines)
        for lines, parts in _by_lines(texts, option.lines).items()
    )
    text = speaker.say("row.result", result=text) if text else speaker.say("row.option")
    rule = _deciding_rule([fact.event for fact in facts])
    if creature is None:
        return Row("", speaker.say("row.no-block"), text, rule)
    label = speaker.label(creature._replace(exhausted=option.exhausted), option.powers)
    return Row(speaker.seat_name(creature.seat), counted(label, option.copies), text, rule)


def _is_result(event: Event) -> bool:
    return event.kind in _RESULTS or event.word in ("be_defeated", "losing_life")


def _is_about(fact: Fact, option: Option) -> bool:
    one, other = fact.event.creature, option.creature
    if one is None or other is None or not has_fate(fact.event) or fact.event.kind in MISSES:
        return False
    alike = option.ref is None or option.ref.exhausted in (None, one.exhausted)
    return same_card(one, other) and alike and bool(fact.lines & option.lines)


def _fight(
    facts: Sequence[Fact], option: Option, beat: Beat, speaker: Speaker
) -> list[tuple[str, int]]:
    fighters = (fact.event.creature for fact in facts if fact.event.kind == "fight")
    attacker = next((one.card for one in fighters if one), None)
    twins = any(one.creature and one.creature.card is attacker for one in beat.options.values())
    results = [fact for fact in facts if _is_result(fact.event)]
    sure = [fact.event for fact in facts if holds_in(fact.lines, option.lines)]
    poisoned = [one.foe for one in sure if one.kind == "poisons" and one.foe and not one.word]

    def result(event: Event, kind: str = "") -> str:
        if event.kind in ("loses_life", "wins"):
            return _teams_fate(next(fact for fact in results if fact.event is event), speaker)
        if event.creature is None:
            return speaker.clause(event)
        seat, card = event.creature.seat, event.creature.card
        by_poison = any(same_card(event.creature, one) for one in poisoned)
        kind = kind or (event.kind if event.kind in _RESULTS else "survives")
        name = speaker.owned(seat if twins and card is attacker else None, card)
        text = speaker.say(f"result.{kind}", card=name)
        return speaker.say("result.poison", text=text) if by_poison else text

    if len(results) == [event.kind for event in sure].count("defeated") == 2:
        text = speaker.say("result.both")
        return [(speaker.say("result.poison", text=text) if poisoned else text, option.lines)]
    return _worded(results, result, lambda event: result(event, "tough-or-not"))


def _teams_fate(fact: Fact, speaker: Speaker) -> str:
    event = fact.event
    if event.kind == "wins" or len(fact.totals) > 1:
        return speaker.team_result(fact)
    side = side_name(speaker.table, team_index(event.seat or 0), speaker.lang)
    before, after = event.amounts
    return speaker.say("row.life", side=side, n=before - after, after=after)


def _worded(
    facts: Sequence[Fact],
    word: Callable[[Event], str],
    word_tough: Callable[[Event], str],
) -> list[tuple[str, int]]:
    """A Tough creature that is exhausted by then in some lines has one fate with two halves."""
    halves = [_half_of_tough(fact.event) for fact in facts]
    kinds: dict[object, set[str]] = defaultdict(set)
    for half, fact in zip(halves, facts, strict=True):
        kinds[half].add(fact.event.kind)
    return [
        ((word_tough if half and len(kinds[half]) > 1 else word)(fact.event), fact.lines)
        for half, fact in zip(halves, facts, strict=True)
    ]


def _half_of_tough(event: Event) -> tuple[int, Card] | None:
    creature = event.creature
    if creature and event.kind == ("defeated" if creature.exhausted else "exhausted"):
        return creature.seat, creature.card
    return None


def _by_lines(texts: Iterable[tuple[str, int]], context: int) -> dict[int, list[str]]:
    lines_of: dict[str, int] = defaultdict(int)
    for text, lines in texts:
        lines_of[text] |= lines & context
    grouped: dict[int, list[str]] = {context: []}
    for text, lines in lines_of.items():
        grouped.setdefault(lines, []).append(text)
    return {lines: parts for lines, parts in grouped.items() if parts}


def _deciding_rule(events: Sequence[Event]) -> str:
    rules = {event.kind: event.rule for event in events if event.word != "beaten"}
    first = events[0].rule if events else ""
    return next((rules[kind] for kind in _DECIDING if kind in rules), first)
