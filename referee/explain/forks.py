"""Tells an open decision as a choice: who decides, and among what."""

from __future__ import annotations

from functools import reduce
from operator import or_

from cardsdb.base.language import Noun
from cardsdb.model import UNKNOWN
from cardsdb.text import keyword_name
from referee.engine.table import CHANCE, Answer
from referee.explain.clues import Clue
from referee.explain.folding import Beat, Fact, Option, Scene, played_card
from referee.explain.sentences.nouns import Person, Phrase
from referee.explain.speaker import WORDS, Speaker
from referee.explain.table_words import counted

FIGHTS = ("block", "hunt")
_CLUE_KEYS = {"player": "name", "keyword": "name"}
_RULES = {
    "mindbug": "2v2.mindbug-order",
    "block": "2v2.block-order",
    "hunt": "keyword.hunter",
    "again": "keyword.frenzy",
    "order": "base.order",
    "action": "base.action",
}


def rule_of(beat: Beat, speaker: Speaker) -> str:
    choice = beat.choice
    opponent = choice.ask == "player" and choice.step is None
    return speaker.cited(
        "2v2.opponent-chosen" if opponent else _RULES.get(choice.ask, "base.effects")
    )


def picks(beat: Beat) -> list[Option]:
    return [option for option in beat.options.values() if not option.declines]


def can_decline(beat: Beat) -> bool:
    return any(option.declines for option in beat.options.values())


def deciders(beat: Beat) -> list[int]:
    return list(dict.fromkeys(option.choice.move.seat for option in picks(beat)))


def has_rows(beat: Beat) -> bool:
    ask = beat.choice.ask
    return ask in FIGHTS or (ask == "cards" and any(one.creature for one in picks(beat)))


def question(scene: Scene, beat: Beat, speaker: Speaker) -> str:
    """The choice in one sentence. It names the options unless rows do."""
    choice, say = picks(beat)[0].choice, speaker.say
    seats = [speaker.player(seat) for seat in deciders(beat)]
    who, ask = seats[0], choice.ask
    manner = "may" if can_decline(beat) else "must"
    if ask == "mindbug":
        return say(f"ask.mindbug.{len(seats)}", **_lettered(seats), card=played_card([scene]))
    if ask == "block":
        return say(f"ask.block.{manner}.{len(seats)}", **_lettered(seats))
    if ask == "hunt":
        return say(f"ask.hunt.{manner}", who=who)
    if ask == "again":
        return say("ask.again", card=choice.move.refs[0].card)
    if ask == "may":
        return say("ask.may", who=who, deed=speaker.deed(choice))
    if ask == "roll" and choice.source:
        return say("ask.roll", card=choice.source.card, n=choice.decision.at_least)
    if ask == "cards":
        return _pick_question(beat, speaker, manner)
    options = [name_of(option, speaker) for option in picks(beat)]
    key = "ask.opponent" if ask == "player" and choice.step is None else f"ask.{ask}"
    return say(key, who=who, options=options)


def _lettered(seats: list[Person]) -> dict[str, Person]:
    return dict(zip("abc", seats, strict=False))


def discard_of(beat: Beat) -> Fact | None:
    """The discard that the question itself tells."""
    choice = beat.choice
    if choice.ask != "cards" or not choice.step or choice.step.verb.name() != "discard":
        return None
    own = ("discards", choice.move.seat, "hand", beat.lines)
    found = (
        one
        for one in beat.facts
        if own == (one.event.kind, one.event.seat, one.event.zone, one.lines)
    )
    return None if can_decline(beat) else next(found, None)


def _pick_question(beat: Beat, speaker: Speaker, manner: str) -> str:
    choice = beat.choice
    manner = "chance" if choice.move.seat == CHANCE else "discard" if discard_of(beat) else manner
    names = pick_names(beat, speaker)
    amount = "one" if beat.most == 1 else "many"
    key = f"among.{amount}.{'rows' if has_rows(beat) else 'cards'}"
    what = speaker.say(key, options=names, listed=", ".join(one.nom for one in names), n=beat.most)
    manner += ".many" if manner in ("may", "discard") and beat.most > 1 else ""
    text = speaker.say(f"pick.{manner}", who=speaker.player(choice.move.seat), what=what)
    target = choice.step and choice.step.target
    if beat.most > 1 and target and (target.also or target.relative_power == "tied"):
        return speaker.say("pick.constrained", text=text)
    return text


def pick_names(beat: Beat, speaker: Speaker) -> list[Noun]:
    names = ((name_of(one, speaker), one.copies) for one in picks(beat))
    return [name if copies == 1 else Noun(counted(name.nom, copies)) for name, copies in names]


def name_of(option: Option, speaker: Speaker) -> Noun:
    move, ref = option.choice.move, option.ref
    if option.choice.ask == "action":
        return Noun(speaker.quoted_move(move))
    if ref is not None and ref.card is UNKNOWN and ref.seat is None:
        return WORDS.noun(speaker.lang, "unknown-card")
    if ref is not None:
        seat = option.creature.seat if option.creature else ref.seat
        own = option.creature is not None and seat == move.seat and option.choice.ask == "cards"
        return speaker.marked(
            Phrase("own", ref.card) if own else speaker.owned(seat, ref.card), ref
        )
    if move.kind == Answer.PLAYER and isinstance(move.value, int):
        return speaker.player(move.value).noun(speaker.lang)
    if move.kind == Answer.KEYWORD:
        return Noun(keyword_name(str(move.value), speaker.lang))
    return Noun(speaker.deed(option.choice))


def clues_of(beat: Beat, speaker: Speaker, *, cut_short: bool = False) -> list[Clue]:
    """What a later condition can say of this choice. Nobody blocks an attack `cut_short` either."""
    clues = [_clue(option, speaker, cut_short) for option in beat.options.values()]
    ask, lines = beat.choice.ask, reduce(or_, (option.lines for option in picks(beat)))
    if ask in (*FIGHTS, "mindbug", "cards") and can_decline(beat) and len(picks(beat)) > 1:
        clues.append(speaker.clue(f"any-{ask}", lines, who=speaker.player(deciders(beat)[0])))
    return clues


def _clue(option: Option, speaker: Speaker, cut_short: bool) -> Clue:
    """The answer as a clause that can follow "if"."""
    choice, lines = option.choice, option.lines
    ask, who = choice.ask, speaker.player(choice.move.seat)
    if option.declines:
        return speaker.clue(
            "through" if cut_short and ask == "block" else f"no-{ask}", lines, who=who
        )
    if ask in ("mindbug", "may", "again"):
        return speaker.clue(ask, lines, who=who)
    if ask == "roll":
        success = int(choice.move.value or 0) >= choice.decision.at_least
        return speaker.clue("success" if success else "failure", lines)
    if ask == "block" and option.ref:
        blocker = speaker.marked(speaker.owned(None, option.ref.card), option.ref)
        return speaker.clue("block", lines, who=who, what=blocker)
    name = "choose" if ask == "player" and choice.step is None else _CLUE_KEYS.get(ask, ask)
    return speaker.clue(name, lines, who=who, what=name_of(option, speaker))
