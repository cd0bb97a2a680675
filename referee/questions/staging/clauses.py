"""Stages a sentence: its facts in the order that they must have happened, then its question."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from cardsdb.model import Card, Quantity, verbs
from cardsdb.model.facts import is_picked, parts_of
from referee.engine.table import Answer, Default
from referee.questions.happenings import Pattern
from referee.questions.looks import (
    Ahead,
    Both,
    Everything,
    Happens,
    Names,
    Not,
    Precedes,
)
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
from referee.questions.staging.echoes import quotes_a_power, take_echoes
from referee.questions.staging.roles import is_count, is_creature, is_player, is_source
from referee.questions.staging.senses import sense_of
from referee.questions.staging.stage import Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase
from referee.questions.words.sentence import ACTIONS, Sentence

_REPLIES: tuple[str, ...] = ("block", "mindbug", "hunt")
_FROM_MY_SEAT = ("me", "we", "partner", "left", "right")
_SETTLED = ("play", "choose", "discard", "attack")  # what is over, if it was done earlier
_RESULTS = ("die", "survive", "exhaust")
_OF_THE_SCORE = ("lose", "lose_life", "win", "be.beaten", "end")
WHAT_HAPPENS = Query(Everything(), "will", None, "happen")


def _happen(stage: Stage, clause: Clause) -> Query:
    clause.take_all(lambda one: not one.card and not one.keywords, "to", "with", "along", "for", "")
    if sum(one.is_creature for one in clause.all_phrases) == 2:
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
    "spend": stocks.spend,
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
        stage.asks_of_me = sentence.question.has(lambda one: one.is_player and one.who == "me")
        is_repeated = not sentence.question.marks.isdisjoint(("again", "twice"))
        stage.asks_of_another_attack = stage.asked_verb == "attack" and is_repeated
        stage.is_attacked = _is_of_our_loss(sentence.question, stage.named)
        stage.is_attacking = _is_of_their_loss(sentence.question)
    is_plain = sentence.question and not sentence.question.has(
        lambda one: one.role in ("with", "cause")
    )
    blocks = (one for one in (clauses if is_plain else sentence.facts) if one.verb == "block")
    blockers = (one.subject for one in blocks if not one.negated)
    stage.is_attacked |= any(one and one.who in ("me", "partner", "we") for one in blockers)
    phrases = [one for clause in clauses for one in clause.all_phrases]
    sides = {one.who for one in phrases if one.who}
    stage.is_attacked |= (
        sides == {"we"} and not stage.named and any(one.head == "life" for one in phrases)
    )
    relative = [one for one in phrases if "theirs" in one.marks]
    stage.speaks_of_me = any(one.who in _FROM_MY_SEAT and one not in relative for one in phrases)
    stage.speaks_of_me |= any(map(_is_by_default_mine, clauses))
    first = next((one for one in phrases if one.name), None)
    if relative and first and not (first.who or stage.speaks_of_me):
        stage.players(first)  # "on her left" needs her seated first
    for clause in [one for one in sentence.facts if quotes_a_power(one, stage.named)]:
        sentence.facts.remove(clause)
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
    if {"again", "thrice"}.isdisjoint(dict(query.parts)) and not scene.is_real:
        scene.ask_of_the_told_move()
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
            if piece.card.abilities or any(map(premises.copies_keywords, stage.named))
            else scene.me
        )
    for clause in clauses:
        take_echoes(stage, clause)
    _suppose_life(stage)
    _add_a_bystander(stage)
    if query.is_of_life or (query.deed in _OF_THE_SCORE):
        _add_a_defender(stage)
    stage.check()
    return query


def _is_by_default_mine(clause: Clause) -> bool:
    """A deed that names no doer, beside a player who is named."""
    subject = clause.subject
    is_unsaid = subject is None or bool(subject.card and not (subject.who or subject.name))
    is_a_deed = clause.verb in (*ACTIONS, "block", "defeat", "take", "control", "hunt")
    return is_unsaid and is_a_deed and "agentless" not in clause.marks


def _is_of_our_loss(question: Clause, cards: Collection[Card]) -> bool:
    ours = question.has(lambda one: one.who in ("me", "we") and one.is_player)
    theirs = question.has(lambda one: one.who in ("they", "opponent", "opponents", "left", "right"))
    is_subject = bool(question.subject and question.subject.who in ("me", "we"))
    is_loss = question.verb == "lose" or (
        question.verb in ("cost", "hit", "take") and not is_subject
    )
    return ours and is_loss and not (theirs or any(map(premises.costs_life, cards)))


def _add_a_bystander(stage: Stage) -> None:
    """Or a Defeated effect would have nothing to pick but the creature that it fought."""
    scene = stage.scene
    if stage.asked_verb not in ("die", "survive", "attack"):
        return
    blocked = any(one.kind in (Answer.BLOCK, Answer.HUNT) for one in scene.deeds)
    if not blocked or scene.described or scene.last(Answer.CARDS):
        return
    steps = (
        pair
        for one in scene.moved
        if not one.traits
        for pair in premises.steps_of(one.card, verbs.Defeat)
    )
    is_avenged = any(
        "destroy" in one.kinds and step.target and is_picked(step.target) for one, step in steps
    )
    if is_avenged:
        stage.props([scene.step(scene.me, 2)], "creatures", Traits(exactly=True))


def _add_a_defender(stage: Stage) -> None:
    """An attack must not go unblocked only because nobody said what the defenders have."""
    scene, attack = stage.scene, stage.scene.last(Answer.ATTACK)
    if attack is None or scene.deeds[-1] is not attack or attack.asked or scene.is_real:
        return
    defenders = scene.opponents(attack.seat)
    untold = [seat for seat in defenders if seat not in scene.described]
    there = (one for seat in defenders for one in scene.at(seat))
    if untold and all(one.traits and one.traits.lacks for one in there):
        keywords = attack.pieces[0].card.keywords & {"sneaky"}
        stage.piece(None, untold[:1], like=Traits(frozenset(keywords), exactly=True))


def _is_of_their_loss(question: Clause) -> bool:
    who = question.subject.who if question.subject else ""
    return (question.verb, who) in (("win", "we"), ("lose", "they"), ("lose", "opponents"))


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
    states.sort(key=lambda one: not _seats_somebody(one))
    action = next((one for one in events if one.verb in ACTIONS), None)
    if action is None or action.link == "then":
        return [*states, *events]
    later = _REPLIES + (_RESULTS if action.link in ("when", "if", "after") else ())
    is_anew = action.has(lambda one: "other" in one.marks) or "again" in action.marks
    earlier = events[: events.index(action)]
    is_anew |= any(_takes_another_card(one, action) for one in earlier)
    if not is_anew and any(one.verb in later for one in earlier):
        events.sort(key=lambda one: one is not action)
    elif is_anew:
        events.sort(key=lambda one: one.link != "after" or one is action)
    return [*states, *events]


def _takes_another_card(reply: Clause, action: Clause) -> bool:
    """ "Left Mindbugs my card, so I play Yeti", but not "…when I play Yeti"."""
    is_next = reply.verb == "mindbug" and action.link in ("stop", "comma", "and")
    taken = [one.card for one in reply.phrases if one.is_creature and not one.means]
    return is_next and bool(taken) and not action.has(lambda one: one.card and one.card in taken)


def _seats_somebody(clause: Clause) -> bool:
    players = [one for one in clause.all_phrases if one.is_player]
    return any(one.name for one in players) and any(one.who for one in players)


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
    action = stage.scene.last(Answer.PLAY, Answer.ATTACK)
    if action and clause.verb == "choose" and not clause.has(lambda one: not one.is_player):
        clause.verb = "mindbug" if action.kind is Answer.PLAY else "block"
    is_a_state = clause.verb == "win" or (clause.wh == "amount" and clause.verb in STATES)
    if is_a_state and (later.verb == "block" or later.noun("block")):
        later.anywhere(is_player)
        return _before_blocks(stage, clause)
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
    later.modal = ""
    if later.subject and later.subject.who in ("everyone", "someone"):
        later.subject = None
    second_query = _stage(stage, later)
    if not isinstance(query.look, Happens):
        raise UnclearError
    return query._replace(
        look=Precedes(query.look.patterns[0], Pattern(moment)),
        parts=(*query.parts, ("before.deed", second_query._replace(parts=()))),
    )


def _before_blocks(stage: Stage, clause: Clause) -> Query:
    if not stage.scene.last(Answer.ATTACK):
        raise UnclearError
    if clause.verb != "win":
        combat.block(stage, Clause(verb="block"))  # so no life is lost for the lack of one
        return _stage(stage, clause, asking=True)
    query = _stage(stage, clause, asking=True)
    unasked = Not(Happens((Pattern(_MOMENTS["block"]),)))
    before = ("before.deed", query._replace(deed="block", parts=()))
    return query._replace(look=Both(query.look, unasked), parts=(*query.parts, before))


def _histories(clause: Clause) -> Iterator[Clause]:
    """ "A stolen creature" is a creature that was stolen."""
    for phrase in [one for one in clause.all_phrases if one.history]:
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
    earlier = not asking and clause.marked("earlier") and clause.verb in _SETTLED
    if clause.take(lambda one: is_count(one) and one.number == 1 and "times" in clause.marks):
        clause.marked("times")
    if clause.wh == "amount":
        clause.take(lambda one: one.bound == "most" and not one.head and not one.number)
        if clause.modal == "can" or "times" in clause.marks:
            clause.marked("limit")
    if not asking:
        clause.marked("first")
    if clause.verb != "block" and clause.subject and clause.marked("jointly"):
        clause.subject.marks.add("both")
    if clause.verb != "draw" and clause.marked("each_turn"):
        clause.marks.add("now")
    is_of_a_later_one = stage.asks_of_another_attack or (stage.asked_verb, clause.verb) == (
        "block",
        "die",
    )
    if is_of_a_later_one and subject and subject.head == "blocker" and not scene.deeds:
        raise UnclearError  # of an attack that has not been staged
    if clause.verb != "draw" and clause.marked("later"):
        scene.settle()
    asks_which = asking and clause.wh not in ("", "why") and "deciding" not in clause.marks
    asks_much = asks_which and clause.wh == "amount"
    sense = sense_of(stage, clause)
    stops = clause.marked("stop")
    if stops and sense == "traits":
        raise UnclearError  # whatever it lacks would be blamed on that card
    if stops:
        _place_obstacle(stage, clause)
    if sense not in _VERBS or (not asking and clause.modal == "must"):
        raise UnclearError
    query = _VERBS[sense](stage, clause)
    if asks_which and not (query.unit or isinstance(query.look, Everything)):
        raise UnclearError  # yes or no would not answer it
    if asks_much and query.unit in ("who", "whom", "where"):
        raise UnclearError
    if sense == "out":
        clause.marked("alone")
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
        if query.unit:
            raise UnclearError  # a list has no opposite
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
        piece = stage.piece(attacker, stage.attackers)
        premises.act(stage, Answer.ATTACK, piece.holder or 0, piece)
    if (attack := stage.scene.last(Answer.ATTACK)) and clause.marked("twice"):
        stage.scene.deeds.append(attack)
    is_ours = by_subject or stage.is_attacked
    premises.let_through(stage, [stage.actor] if is_ours else stage.foes(stage.scene.me))


def _place_obstacle(stage: Stage, clause: Clause) -> None:
    """The card in "does X stop them" is on the other side from them, unless they are partners."""
    scene = stage.scene
    cause = clause.take(is_source, "cause")
    if cause is None or not stage.asking:
        raise UnclearError
    owned = next(
        (one for one in clause.all_phrases if one.who not in ("", "it", "someone")),
        None,
    )
    hindered = stage.players(owned).seats if owned else ()
    obstacle = stage.piece(
        cause,
        stage.foes(scene.me)
        if scene.me in hindered and not (owned and "own" in owned.marks)
        else [scene.me],
    )
    bans = premises.steps_of(obstacle.card, verbs.Cannot, verbs.Prevent)
    if obstacle.traits and obstacle.traits.keywords == {"tough"} and clause.verb == "discard":
        raise UnclearError
    if any("ongoing" not in ability.kinds for ability, _ in bans):
        raise UnclearError  # it stops only what its player picks, and only then
    if any(one.in_discard for one in obstacle.card.abilities) and not obstacle.placed:
        obstacle.zone = "discard"
    stage.hindered = stage.foes(obstacle.holder or 0)
    clause.modal = "can"
