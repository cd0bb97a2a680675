"""Stages a sentence: its facts in the order that they must have happened, then its question."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardsdb.model import Card, Quantity, verbs
from cardsdb.model.facts import is_picked, parts_of
from referee.engine.table import Answer, Default
from referee.questions.happenings import Pattern
from referee.questions.looks import Ahead, Everything, Happens, Names, Not, Precedes
from referee.questions.query import Query, UnclearError
from referee.questions.staging import (
    combat,
    effects,
    facts,
    moves,
    premises,
    results,
    states,
    stocks,
    tolls,
    triggers,
)
from referee.questions.staging.circumstances import implied_move, stage_circumstances
from referee.questions.staging.roles import is_creature, is_player, is_source
from referee.questions.staging.senses import sense_of
from referee.questions.staging.stage import Stage
from referee.questions.words.clauses import STATES, Clause
from referee.questions.words.phrases import Phrase
from referee.questions.words.sentence import ACTIONS, Sentence

_REPLIES: tuple[str, ...] = ("block", "mindbug", "hunt")
_FROM_MY_SEAT = ("me", "we", "partner", "left", "right")
_RESULTS = ("die", "survive", "exhaust")
WHAT_HAPPENS = Query(Everything(), "will", None, "happen")


def _happen(stage: Stage, clause: Clause) -> Query:
    clause.take_all(lambda one: not one.card and not one.keywords, "to", "with", "along", "for", "")
    if sum(one.is_creature for one in (clause.subject, *clause.phrases) if one) == 2:
        combat.meet(stage, clause)
    for phrase in clause.take_all(is_creature, "to", "with", "along"):
        stage.piece(phrase, ())
    clause.marked("next", "now")
    if not stage.scene.deeds and not any(
        what == "hand" and not n for (what, _), n in stage.scene.stocks.items()
    ):
        raise UnclearError
    premises.at_the_brink(stage)
    return WHAT_HAPPENS


def _state(stage: Stage, clause: Clause) -> Query:
    facts.state(stage, clause)
    return WHAT_HAPPENS


def _out(stage: Stage, clause: Clause) -> Query:
    return results.out(stage, clause, clause.anywhere(is_player))


_VERBS: dict[str, Callable[[Stage, Clause], Query]] = {
    "play": moves.play,
    "mindbug": moves.mindbug,
    "use": moves.use_action,
    "pass": moves.decline,
    "act": moves.act,
    "attack": combat.attack,
    "hunt": combat.hunt,
    "block": combat.block,
    "fight": combat.fight,
    "effect": effects.effect,
    "die": results.die,
    "life": tolls.life,
    "cards": tolls.cards,
    "win": results.win,
    "trigger": triggers.trigger,
    "decide": triggers.decide,
    "evolve": results.evolve,
    "refresh": results.refresh,
    "go": results.go,
    "out": _out,
    "state": _state,
    "traits": states.traits,
    "stock": stocks.stock,
    "limit": stocks.limit,
    "shared": lambda stage, clause: stocks.sharing(stage, clause, True),
    "separate": lambda stage, clause: stocks.sharing(stage, clause, False),
    "counts": states.counts,
    "recover": stocks.recover,
    "sit": states.sit,
    "tokens": states.tokens,
    "first": triggers.first,
    "waive": triggers.waive,
    "stack": states.stack,
    "compare": states.compare,
    "happen": _happen,
}


def stage_sentence(stage: Stage, sentence: Sentence) -> Query:
    """Takes from the clauses whatever it accounts for."""
    clauses = [*sentence.facts, *filter(None, [sentence.question])]
    stage.is_question = sentence.question is not None
    if sentence.question:
        stage.asked_verb = sentence.question.verb
        stage.asks_of_creatures = sentence.question.has(is_source)
    phrases = [one for clause in clauses for one in (clause.subject, *clause.phrases) if one]
    relative = [one for one in phrases if "theirs" in one.marks]
    stage.speaks_of_me = any(one.who in _FROM_MY_SEAT and one not in relative for one in phrases)
    if relative and (first := next((one for one in phrases if one.name), None)) and not first.who:
        stage.players(first)  # "on her left" needs her seated first
    told = _in_order(sentence.facts)
    ends = next(
        (place for place, one in enumerate(told) if one.verb in ("die", "defeat")), len(told)
    )
    told[ends:ends] = [one for clause in clauses for one in _histories(clause)]
    for clause in told:
        _stage(stage, clause)
    query = WHAT_HAPPENS
    if sentence.question is not None:
        query = _ask(stage, sentence.question, sentence.before)
    scene = stage.scene
    for seat in stage.totals:  # "I have three creatures, does my Hydra…": it is one of the three
        there = [one for one in scene.pieces if (one.seat, one.zone) == (seat, "creatures")]
        spare = [
            one for one in there if one.traits and one.placed and one not in premises.acting(stage)
        ]
        for piece in spare[: sum(not one.placed for one in there)]:
            scene.pieces.remove(piece)
    for piece in (one for one in scene.pieces if one.seat is None):
        piece.seat = (
            stage.suppose([scene.me, stage.foes(scene.me)[0]], "doubt", "owner")
            if piece.card.abilities
            else scene.me
        )
    _suppose_life(stage)
    stage.check()
    return query


def _suppose_life(stage: Stage) -> None:
    """For a card that goes by a life total, where none was given."""
    scene = stage.scene
    is_known = (
        any(what == "life" for what, _ in scene.stocks)
        or Default("life", 0) not in scene.base.defaults
    )
    if is_known or not stage.is_question or not any(map(_goes_by_life, stage.named)):
        return
    if (
        seat := stage.suppose([None, scene.me, stage.foes(scene.me)[0]], "free", "life")
    ) is not None:
        scene.stock("life", seat, 1)


def _goes_by_life(card: Card) -> bool:
    parts = [one.condition for one in card.abilities]
    values = (value for one in card.abilities for verb in one.verbs() for value in verb.values())
    return any(
        isinstance(one, Quantity) and one.measure == "life" for one in parts_of(*parts, *values)
    )


def _in_order(clauses: list[Clause]) -> list[Clause]:
    """How things stand comes first, and what answers an action or comes of it, after it."""
    states = [one for one in clauses if one.verb in STATES and not one.has(_is_an_occasion)]
    events = [one for one in clauses if one not in states]
    action = next((one for one in events if one.verb in ACTIONS), None)
    if action is None or action.link == "then":
        return [*states, *events]
    later = _REPLIES + (_RESULTS if action.link in ("when", "if", "after") else ())
    if any(one.verb in later for one in events[: events.index(action)]):
        events.sort(key=lambda one: one is not action)
    return [*states, *events]


def _is_an_occasion(phrase: Phrase) -> bool:
    return phrase.head in ("attack", "block", "mindbug") and phrase.role == "during"


def _ask(stage: Stage, clause: Clause, before: Clause | None) -> Query:
    if before is None:
        return _stage(stage, clause, asking=True)
    return _precedes(stage, clause, before)


_MOMENTS = {
    "mindbug": ("mindbug", "decline_mindbug"),
    "block": ("block", "decline_block"),
    "draw": ("draw",),
    "hunt": ("hunt",),
}


def _precedes(stage: Stage, clause: Clause, later: Clause) -> Query:
    """Whether the one comes before the other. Of players who decide: who is asked first."""
    sense = sense_of(stage, clause)
    clause.verb = "mindbug" if sense == "mindbug" else clause.verb
    later.take_subject(lambda one: "other" in one.marks)
    if not later.verb and (noun := later.noun("mindbug", "block")):
        later.verb = noun.head
    if later.has(lambda one: one.head == "mindbug"):
        later.noun("mindbug")
        later.verb = "mindbug"
    if clause.verb in ("mindbug", "block") and later.verb in (
        "",
        "choose",
        "pass",
        "get",
        clause.verb,
    ):
        other = later.anywhere(is_player)
        later.anywhere(is_creature)
        first = stage.players(clause.subject, [stage.scene.me])
        second = stage.players(other)
        clause.marks.add("first")
        clause.modal = ""
        query = _stage(stage, clause, asking=True)
        if not (
            other and len(first.seats) == len(second.seats) == 1 and isinstance(query.look, Names)
        ):
            raise UnclearError
        return query._replace(
            look=Ahead(query.look.look, first.seats[0], second.seats[0]),
            deed=query.deed.removesuffix(".first"),
            mode="can",
            parts=(*query.parts, ("before", second)),
        )
    if later.verb not in _MOMENTS or sense not in ("cards", "trigger", "life", "effect"):
        raise UnclearError
    query = _stage(stage, clause, asking=True)
    moment = _MOMENTS[later.verb]
    stage.scene.given.append(Pattern(moment[:1]))
    second_query = _stage(stage, later)
    if not isinstance(query.look, Happens):
        raise UnclearError
    return query._replace(
        look=Precedes(query.look.patterns[0], Pattern(moment)),
        parts=(*query.parts, ("before.deed", second_query._replace(parts=()))),
    )


def _histories(clause: Clause) -> Iterator[Clause]:
    """ "A stolen creature" is a creature that was stolen."""
    for phrase in [one for one in (clause.subject, *clause.phrases) if one and one.history]:
        verb, phrase.history = phrase.history, ""
        itself = Phrase(phrase.place, head="pronoun", means=phrase)
        if verb == "out":
            phrase.who = (
                "partner" if phrase.who in ("", "someone") and not phrase.name else phrase.who
            )
            itself = Phrase(phrase.place, head="player", who=phrase.who, name=phrase.name)
        active = verb in ("attack", "block", "die", "evolve", "out")
        yield (
            Clause(verb=verb, subject=itself)
            if active
            else Clause(verb=verb, phrases=[itself], marks={"agentless"})
        )


def _stage(stage: Stage, clause: Clause, *, asking: bool = False) -> Query:
    scene, subject = stage.scene, clause.subject
    stage.actor = _actor(stage, subject)
    stage_circumstances(stage, clause, asking)
    if asking and (move := implied_move(stage, clause)):
        _stage(stage, move)
    stage.asking = asking
    unblocked = clause.marked("unblocked")
    if unblocked and (asking or clause.verb in STATES):
        _let_through(stage, clause, by_subject=bool(subject and subject.is_player))
        unblocked = False
    earlier = not asking and clause.marked("earlier") and clause.verb == "play"
    if clause.wh == "amount":
        clause.take(lambda one: one.bound == "most" and not one.head and not one.number)
        if clause.modal == "can" or "times" in clause.marks:
            clause.marked("limit")
    if not asking:
        clause.marked("first")
    if clause.verb != "block" and clause.subject and clause.marked("jointly"):
        clause.subject.marks.add("both")
    if clause.marked("later"):
        scene.settle()
    sense = sense_of(stage, clause)
    stops = clause.marked("stop")
    if stops:
        _place_obstacle(stage, clause)
    if sense not in _VERBS or (not asking and clause.modal == "must"):
        raise UnclearError
    query = _VERBS[sense](stage, clause)
    if sense in ("out", "win", "evolve", "go"):
        clause.marked("now")
    if sense == "block" and not asking and clause.marked("alone"):
        scene.described.add(scene.deeds[-1].seat)
    if unblocked:
        premises.let_through(stage, stage.foes(scene.me))
    if earlier:
        scene.settle()
    query = query._replace(topics=(*query.topics, f"verb.{clause.verb}"))
    if clause.marked("opposite") or stops:
        return query._replace(look=Not(query.look), mode="does", is_opposite=True)
    return query


def _actor(stage: Stage, subject: Phrase | None) -> int:
    if subject is None or not subject.is_player or subject.wh or subject.name:
        return stage.scene.me
    is_anyone = subject.who in ("someone", "nobody", "everyone", "own")
    seats = () if is_anyone else stage.players(subject).seats
    return seats[0] if len(seats) == 1 else stage.scene.me


def _let_through(stage: Stage, clause: Clause, *, by_subject: bool) -> None:
    attacker = clause.anywhere(lambda one: one.head == "attack" or one.is_creature)
    if attacker and (attacker.card or attacker.is_creature) and not stage.scene.last(Answer.ATTACK):
        piece = stage.piece(attacker, [stage.actor])
        premises.act(stage, Answer.ATTACK, piece.holder or 0, piece)
    premises.let_through(stage, [stage.actor] if by_subject else stage.foes(stage.scene.me))


def _place_obstacle(stage: Stage, clause: Clause) -> None:
    """The card in "does X stop them" is on the other side from them, unless they are partners."""
    scene = stage.scene
    cause = clause.take(is_source, "cause")
    if cause is None or not stage.asking:
        raise UnclearError
    owned = next(
        (
            one
            for one in (clause.subject, *clause.phrases)
            if one and one.who not in ("", "it", "someone")
        ),
        None,
    )
    hindered = stage.players(owned).seats if owned else ()
    obstacle = stage.piece(
        cause,
        stage.foes(scene.me)
        if scene.me in hindered and not (owned and "own" in owned.marks)
        else [scene.me],
    )
    if any(
        step.target and is_picked(step.target)
        for _, step in premises.steps_of(obstacle.card, verbs.Cannot)
    ):
        raise UnclearError  # it stops only what its player picks
    if any(one.in_discard for one in obstacle.card.abilities) and not obstacle.placed:
        obstacle.zone = "discard"
    stage.hindered = stage.foes(obstacle.holder or 0)
    clause.modal = "can"
