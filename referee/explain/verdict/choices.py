"""What a verdict says of an open decision: who decides, among what, and to what end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

from cardsdb.base.language import CASES, Noun, fill
from cardsdb.model import UNKNOWN, Step, verbs
from cardsdb.text.deeds import actor_of
from referee.engine import decisions as d
from referee.engine import events as e
from referee.engine.pieces import Effect
from referee.engine.table import CHANCE
from referee.explain.outline import options as words
from referee.explain.outline.scenes import Fork, Option, Passage, defeated_in
from referee.explain.outline.steps import has_idle_partner, prize
from referee.explain.sentences.narrator import Narrator
from referee.explain.sentences.nouns import Phrase, remarked
from referee.explain.sentences.wording import Wording
from referee.explain.verdict.points import MOST_NAMED, Point, Weight, in_a_row, names, say
from referee.explain.verdict.results import results
from referee.rulebook.teams import partner_of
from referee.ruling.model import choices_in

_MOST_RESULTS = 2  # of blocks, each told
_Stop = e.PlayerCannot | e.NoTeammate


def of_fork(fork: Fork, by: Wording) -> Iterator[Point]:
    decision, events = fork.decision, list(_events_under(fork))
    if isinstance(decision, d.Hunt | d.Block):
        yield Point(Weight.DECIDES, _fights(fork, decision, by), events)
        own_turn = decision.attacker.seat == fork.question.game.turn
        if has_idle_partner(fork) and own_turn and isinstance(decision, d.Block):
            partner = by.player(partner_of(decision.attacker.seat))
            yield Point(Weight.MINOR, say(by, "partner", who=partner))
    elif isinstance(decision, d.ForEffect):
        text = _effect(fork, decision.effect, by)
        if stop := next((one for one in events if isinstance(one, _Stop)), None):
            text = say(by, "but", text=text, stop=by.sentence(stop))
        yield Point(Weight.DECIDES, text, events)
        if note := _partners_too(fork, by):
            yield Point(Weight.PREVENTS, note)
    elif isinstance(decision, d.OrderEffects) and len(fork.options) <= _MOST_RESULTS:
        effects = [remarked(*words.effect_of(one, by), by.lang) for one in fork.options]
        text = by.say("ask.order", who=by.player(decision.seat), options=effects)
        yield Point(Weight.DECIDES, text)
    else:
        yield Point(Weight.DECIDES, words.question(fork, by)[0])
        if isinstance(decision, d.OfferMindbug):
            yield Point(Weight.DECIDES, prize(fork, by))


def _events_under(fork: Fork) -> Iterator[e.Event]:
    for option in fork.options:
        yield from option.passage.events
        if option.passage.fork:
            yield from _events_under(option.passage.fork)


def _fights(fork: Fork, decision: d.Hunt | d.Block, by: Wording) -> str:
    """Each fight's result where they are few; else which of them the attacker would lose."""
    hunts = isinstance(decision, d.Hunt)
    rounds = [fork] if hunts else fork.rounds()
    fights = [[one for one in part.options if not one.declines] for part in rounds]
    every, last = [one for part in fights for one in part], fork.answers()[-1]
    seats = dict(zip("ab", (by.player(one.decision.seat) for one in rounds), strict=False))
    manner = len(rounds) if rounds[-1].options[-1].declines else "must"
    key = f"{'hunts' if hunts else 'blocks'}.{manner}"
    if len(every) <= _MOST_RESULTS:
        lists = {
            f"{letter}s": [_with_result(one, hunts, by) for one in part]
            for letter, part in zip("ab", fights, strict=False)
        }
        texts = [say(by, key, **seats, **lists)]
    else:
        attacker = decision.attacker
        fallen = ([seen.number for seen in defeated_in(one.passage)] for one in every)
        fatal = list(compress(every, (attacker.number in numbers for numbers in fallen)))
        foes = names((creature for one in fatal for creature in one.choice.creatures), by)
        odds = "some" if len(fatal) <= MOST_NAMED else "many"
        saved = "tough" in attacker.keywords and not attacker.exhausted
        odds = "any" if fatal == every else odds if fatal else "tough" if saved else "none"
        texts = [
            say(by, f"{key}.many", **seats),
            say(by, f"fatal.{odds}", card=attacker.card, foes=foes, n=len(fatal)),
        ]
    if last.declines and (result := words.fight_result(last.passage, by, totals=False)[0]):
        texts.append(say(by, "if-unblocked", result=result))
    return in_a_row(texts)


def _with_result(option: Option, owned: bool, by: Wording) -> Noun:
    (creature,) = option.choice.creatures
    name = by.owned(creature.seat, creature.card) if owned else Phrase("plain", creature.card)
    return remarked(name, words.fight_result(option.passage, by)[0], by.lang)


def _effect(fork: Fork, effect: Effect, by: Wording) -> str:
    who = by.player(effect.seat)
    gists = {one.node: _gist(one.passage, fork, effect, by) for one in fork.options}
    futile = [one for one in fork.options if not gists[one.node]]
    if len(futile) == len(gists):
        counted = any(isinstance(one, e.Checks) for one in _events_under(fork))
        return say(by, "futile" + ".counted" * counted, card=effect.card)
    if not isinstance(fork.decision, d.ChooseOpponent):
        return _retold(fork, effect, by)
    settled = not any(one.passage.fork or one.passage.needs for one in fork.options)
    if len(set(gists.values())) == 1 and settled:
        return say(by, "opponent.either", who=who, text=gists[fork.options[0].node])
    if futile:
        (option,) = (one for one in fork.options if gists[one.node])
        idle, other = (words.name_of(one, by) for one in (*futile, option))
        return say(by, "opponent.one", who=who, futile=[idle], other=other, text=gists[option.node])
    options = [words.name_of(one, by) for one in fork.options]
    text = say(by, "opponent", who=who, options=options, text=_retold(fork, effect, by))
    return in_a_row([text, *_shortfalls(fork, effect, by)])


def _shortfalls(fork: Fork, effect: Effect, by: Wording) -> Iterator[str]:
    """An opponent may hold fewer cards than the effect's text says."""
    target = effect.step.target if effect.step else None
    wanted = target.how_many.plus if target and target.how_many and not target.up_to else 0
    for option in fork.options:
        lost = (one for one in option.passage.events if isinstance(one, e.Discards | e.MovesCards))
        if (first := next(lost, None)) and len(first.cards) < wanted:
            yield say(by, "only-has", who=by.player(first.seat), n=len(first.cards))


def _gist(passage: Passage, asked: Fork, effect: Effect, by: Wording) -> str:
    """Empty where the effect comes to nothing."""
    fork, changes = passage.fork, results(passage, by, effect.card)
    untold = passage.needs or any(isinstance(one, e.Wins | _Stop) for one in passage.events)
    if fork and isinstance(fork.decision, d.ForEffect):
        return in_a_row([changes, _retold(fork, fork.decision.effect, by)])
    return _retold(asked, effect, by) if untold or passage.exits is None else changes


def whole_effect(passage: Passage, by: Wording) -> str:
    """What an effect would do, where it stops at a card that nobody has named."""
    if not passage.needs or not (source := passage.needs.source):
        return ""
    texts = Narrator(source, by.table, by.lang).retold(source.ability.steps, (), None, must=False)
    return in_a_row(f"{text}." for text in texts)


def _retold(fork: Fork, effect: Effect, by: Wording) -> str:
    """The rest of the card's text, from the step that it has got to, about these players."""
    decision, ability = fork.decision, effect.ability
    first, *rest = _steps_from(ability.steps, effect.step) or ability.steps
    narrator = Narrator(effect.source, by.table, by.lang, effect.opponent)
    if isinstance(decision, d.ChooseOpponent):
        narrator.mentioned.add("player.opponent")
    else:
        may = first.may if isinstance(decision, d.May) else None
        first = replace(first, condition=None, may=may)
    named, must = None, False
    picking: Fork | None = fork
    if isinstance(decision, d.May):
        picking, (_, *later) = fork.options[0].passage.fork, choices_in(fork.options[0].node.steps)
        if later and isinstance(only := later[0].decision, d.Pick) and only.verb is first.verb:
            named = _listed(names(later[0].creatures, by), "all", by)
    if picking and isinstance(pick := picking.decision, d.Pick) and pick.verb is first.verb:
        named = _named(picking, pick, by)
        own = pick.seat == effect.seat and actor_of(pick.verb) == "you"
        if own and pick is decision and isinstance(pick.verb, verbs.Deed):
            must = not pick.optional and words.is_of_creatures(pick)
            first = replace(first, may="you") if must or pick.optional else first
    before = list(ability.walk())
    before = before[: before.index(effect.step)] if effect.step else []
    return in_a_row(
        f"{text}." for text in narrator.retold([first, *rest], before, named, must=must)
    )


def _steps_from(steps: Sequence[Step], start: Step | None) -> list[Step]:
    for place, step in enumerate(steps):
        inner = [step.then, step.otherwise]
        if isinstance(step.verb, verbs.Either):
            inner += dict(step.verb.alternatives).values()
        within = [one for some in inner for one in _steps_from(some, start)]
        if found := [step] if step is start else within:
            return [*found, *steps[place + 1 :]]
    return []


def _named(fork: Fork, pick: d.Pick, by: Wording) -> Noun | None:
    """The things to pick among, where they are few and a plain list says how many to pick."""
    things = list(_candidates(fork, pick, by))
    both = pick.optional and pick.size >= len(pick.options) == len(things) == 2
    single = 1 in (pick.size, len(pick.options))
    plain = pick.seat != CHANCE and not pick.allows and (single or both)
    return _listed(things, "both" if both else "one-of", by) if plain else None


def _listed(things: Sequence[object], key: str, by: Wording) -> Noun | None:
    if not 0 < len(things) <= MOST_NAMED:
        return None
    forms = {}
    for case in CASES:
        names = [fill(f"{{one:{case}}}", by.lang, {"one": one}) for one in things]
        forms[case] = say(by, key, names=names, a=names[0], b=names[-1])
    return Noun(forms["nom"], forms, "pl" if key == "both" else "m")


def _candidates(fork: Fork, pick: d.Pick, by: Wording) -> Iterator[object]:
    if words.is_of_creatures(pick):
        for one, fate in words.candidates(fork).items():
            saved = isinstance(pick.verb, verbs.Defeat) and not isinstance(fate, e.Defeated)
            remark = by.fate(fate) if saved and fate else None
            own = one.seat == pick.seat and isinstance(pick.verb, verbs.Deed)
            name = Phrase("own", one.card) if own else by.owned(one.seat, one.card)
            yield remarked(name, remark or "", by.lang)
    elif len({one.seat for one in pick.options}) == 1:
        cards = dict.fromkeys(one.card for one in pick.options)
        yield from () if UNKNOWN in cards or pick.verb.target.whose == "opponents" else cards


def _partners_too(fork: Fork, by: Wording) -> str:
    pick = fork.decision
    if not by.in_teams or not isinstance(pick, d.Pick) or pick.verb.target.whose != "any":
        return ""
    if partner_of(pick.effect.seat) not in {one.seat for one in words.candidates(fork)}:
        return ""
    takes = isinstance(pick.verb, verbs.TakeControl)
    return say(by, "partners.take_control" if takes else "partners")
