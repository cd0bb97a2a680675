"""An open decision in words: who decides, what an option is called, and what comes of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import assert_never

from cardsdb.model import UNKNOWN, verbs
from cardsdb.seating import seats_for
from cardsdb.text import ability_text, keyword_name
from referee.engine import decisions as d
from referee.engine import events as e
from referee.engine.events import Event, Seen
from referee.engine.pieces import Effect, Held
from referee.engine.table import CHANCE
from referee.explain.outline.certain import subject_of
from referee.explain.outline.scenes import Fork, Option, Passage
from referee.explain.sentences import nouns
from referee.explain.sentences.narrator import Narrator
from referee.explain.sentences.passed_over import Miss
from referee.explain.sentences.wording import WORDS, Wording
from referee.rulebook.ids import RuleId
from referee.ruling.model import events_in

_MOST_OWNED = 6  # cards that are listed each with its owner
# The rule that a player would think of last comes first.
_DECIDING = (e.Poisons, e.FightReversed, e.Exhausted, e.Wins, e.Fight, e.LifeChanges)


def question(fork: Fork, by: Wording) -> tuple[str, RuleId]:
    """The decision in one sentence. It names the options unless rows do."""
    decision, taken = fork.decision, [one for one in fork.options if not one.declines]
    who = by.player(decision.seat) if decision.seat != CHANCE else None
    seats = dict(zip("abc", (by.player(one.decision.seat) for one in fork.rounds()), strict=False))

    def asked(key: str) -> str:
        return by.say(f"ask.{key}", who=who, options=[name_of(one, by) for one in taken])

    match decision:
        case d.TakeAction():
            return asked("action"), "base.action"
        case d.OfferMindbug():
            card = decision.options[0]
            return by.say(f"ask.mindbug.{len(seats)}", **seats, card=card), "2v2.mindbug-order"
        case d.Block():
            manner = "may" if fork.answers()[-1].declines else "must"
            return by.say(f"ask.block.{manner}.{len(seats)}", **seats), "2v2.block-order"
        case d.Hunt():
            return asked("hunt.may" if fork.options[-1].declines else "hunt.must"), "keyword.hunter"
        case d.AttackAtOnce():
            return asked("fast"), "keyword.fast"
        case d.AttackAgain():
            return by.say("ask.again", card=decision.options[0].card), "keyword.frenzy"
        case d.OrderEffects():
            return asked("order"), "base.order"
        case d.ChooseOpponent():
            return asked("opponent"), "2v2.opponent-chosen"
        case d.ChoosePlayer() | d.ChooseKeyword() | d.ChooseAlternative() | d.ChooseNumber():
            return asked(decision.name().removeprefix("choose_")), "base.effects"
        case d.ChooseSide():
            return asked("side"), "keyword.tough"
        case d.May():
            deed = _narrator(decision.effect, by).deed(decision.step)
            return by.say("ask.may", who=who, deed=deed), "base.effects"
        case d.RollDie(effect=effect):
            return by.say("ask.roll", card=effect.card, n=decision.at_least), "base.effects"
        case d.Pick():
            return _pick(decision, by), "base.effects"
    assert_never(decision)


def _pick(pick: d.Pick, by: Wording) -> str:
    if pick.seat == CHANCE:
        key = "chance"
    elif isinstance(pick.verb, verbs.Boost) and pick.verb.split and is_of_creatures(pick):
        key = "split"
    else:
        key = f"{'may' if pick.optional else 'must'}{'.many' if pick.size > 1 else ''}"
    things = "creatures" if is_of_creatures(pick) else "cards" if _are_listed(pick) else "unseen"
    who = by.player(pick.seat) if pick.seat != CHANCE else None
    these = WORDS.message(f"these.{things}", n=len(pick.options))
    text = by.say(f"pick.{key}", who=who, n=pick.size, these=these)
    return by.say("pick.constrained", text=text) if pick.allows and pick.size > 1 else text


def _are_listed(pick: d.Pick) -> bool:
    known = any(one.card is not UNKNOWN for one in pick.options)
    return known and (pick.seat != CHANCE or len(pick.options) <= _MOST_OWNED)


def is_of_creatures(pick: d.Pick) -> bool:
    return pick.verb.target.zone == "creatures"


def name_of(option: Option, by: Wording) -> object:
    move, decision = option.choice.move, option.choice.decision
    if isinstance(decision, d.TakeAction):
        return by.quoted(move)
    if isinstance(decision, d.ChooseAlternative):
        steps = dict(decision.either.alternatives)[str(move.value)]
        return _narrator(decision.effect, by).deed(steps[0])
    if isinstance(decision, d.ChooseKeyword | d.ChooseSide):
        return keyword_name(str(move.value), by.lang)
    if isinstance(decision, d.ChooseNumber):
        return str(move.value) if move.value in decision.fitting else by.say("other-number")
    if isinstance(move.value, int):
        return by.player(move.value)
    if isinstance(decision, d.Pick) and not is_of_creatures(decision):
        return nouns.card_list([ref.card for ref in move.refs])
    if isinstance(decision, d.OrderEffects) and move.refs[0].nth:  # perhaps two of one card
        return nouns.remarked(*effect_of(option, by), by.lang)
    names = (
        nouns.Phrase("plain", one.card) if one.seat is None else by.owned(one.seat, one.card)
        for one in move.refs
    )
    return list(map(nouns.marked, names, move.refs))


def effect_of(option: Option, by: Wording) -> tuple[nouns.Phrase, str]:
    """The card whose effect would go first, and its text."""
    source = next(filter(None, map(e.source_in, events_in(option.node.steps))))
    text = ability_text(source.ability, by.lang, label=False)[:-1]
    return nouns.source_of(source, by.table), by.say("quoted", text=text)


def condition(options: Sequence[Option], by: Wording) -> str:
    """These answers as a clause that can follow "if"."""
    clauses: dict[tuple[str, int], list[object]] = {}
    for option in options:
        decision = option.choice.decision
        key, name = f"{'no' if option.declines else 'if'}.{decision.name()}", None
        if isinstance(decision, d.RollDie):
            succeeds = int(option.choice.move.value or 0) >= decision.at_least
            key = "if.success" if succeeds else "if.failure"
        else:
            key, name = f"{key}.chance" if decision.seat == CHANCE else key, name_of(option, by)
        clauses.setdefault((key, decision.seat), []).append(name)
    texts = [
        by.say(key, who=by.player(seat) if seat != CHANCE else None, what=names)
        for (key, seat), names in clauses.items()
    ]
    return by.say("either", options=texts)


def candidates(fork: Fork) -> dict[Seen, Event | None]:
    """The creatures that can be picked, each with what would become of it."""
    found: dict[Seen, Event | None] = {}
    for option in fork.options:
        for creature in option.choice.creatures:
            fates = (one for one in option.passage.events if not isinstance(one, Miss))
            its = (one for one in fates if (it := subject_of(one)) and it.number == creature.number)
            found.setdefault(creature, next(its, None))
    return found


def card_candidates(fork: Fork, by: Wording) -> list[object]:
    """Each card that can be picked once, with its owner where that could be any."""
    assert isinstance(fork.decision, d.Pick)
    options = fork.question.options if _are_listed(fork.decision) else []
    if not fork.wide:  # a later move may rule some out
        picked = {ref.card for option in fork.options for ref in option.choice.move.refs}
        options = [one for one in options if isinstance(one, Held) and one.card in picked]
    cards = [one for one in options if isinstance(one, Held)]
    if len({one.seat for one in cards}) < 2 or len(cards) > _MOST_OWNED:
        return list(nouns.card_list([one.card for one in cards]))
    counts = Counter(by.owned(one.seat, one.card) for one in cards)
    return [nouns.copies(name, n) for name, n in counts.items()]


def fight_result(passage: Passage, by: Wording, *, totals: bool = True) -> tuple[str, Event | None]:
    """What comes of a block, a Mindbug or neither, and the event whose rule decides that."""
    events, sequel = passage.events, passage.sequel()
    poisoned = [one.foe.number for one in events if isinstance(one, e.Poisons) and not one.beaten]
    fight = next((one for one in events if isinstance(one, e.Fight)), None)
    texts = list(_fight_results(events, fight, poisoned, by, totals))
    if len(texts) == sum(isinstance(one, e.Defeated) for one in events) == 2 and not poisoned:
        texts = [by.say("result.both")]
    texts += _fight_results(sequel, None, [], by, totals)
    deciding = (one for kind in _DECIDING for one in events if isinstance(one, kind))
    why = next((one for one in deciding if not (isinstance(one, e.Poisons) and one.beaten)), None)
    return ", ".join(texts), why


def _fight_results(
    events: Sequence[Event], fight: e.Fight | None, poisoned: list[int], by: Wording, totals: bool
) -> Iterator[str]:
    twins = fight is not None and fight.creature.card == fight.blocker.card
    for event in events:
        match event:
            case e.CreatureCannot() if event.deed != "be_defeated":
                pass
            case e.Defeated() | e.Exhausted() | e.DefeatReplaced() | e.CreatureCannot():
                one = event.creature
                name = by.owned(one.seat, one.card) if twins else nouns.Phrase("plain", one.card)
                text = by.say(f"result.{event.name()}", card=name)
                venom = one.number in poisoned and isinstance(event, e.Defeated | e.Exhausted)
                yield by.say("result.poison", text=text) if venom else text
            case e.LifeChanges():
                key = "result.life.total" if totals else "result.life"
                key = "result.gain" if (n := event.after - event.before) > 0 else key
                yield by.say(key, side=by.side(event.seat), n=abs(n), after=event.after)
            case e.TakesControl():
                yield by.say("result.takes", who=by.player(event.taker), card=event.creature.card)
            case e.Wins():
                yield by.say("result.wins", team=nouns.team_of(by.table, event.seat))
            case e.PlayerCannot(ban=verbs.Prevent("losing_life")) | e.FightReversed():
                yield by.clause(event)


def _narrator(effect: Effect, by: Wording) -> Narrator:
    return Narrator(effect.source, by.table, by.lang, effect.opponent)


def deed_of(pick: d.Pick, by: Wording) -> str:
    """What becomes of the cards that are picked."""
    verb, effect = pick.verb, pick.effect
    key, who = f"picked.{verb.name()}", by.player(effect.seat)
    if not isinstance(verb, verbs.Put):
        return by.say(key, n=pick.size, who=who) if key in WORDS.entries("en") else ""
    if verb.receiver not in ("you", "opponent", "teammate"):
        return ""
    seats = seats_for(verb.receiver, effect.seat, len(by.table.areas), effect.opponent)
    return by.say(key, n=pick.size, place=nouns.pile(verb.into, seats, by.table)) if seats else ""
