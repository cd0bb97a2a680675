"""What any clause may add: "on my turn", "at 1 life", "with Deathweaver in play"."""

from __future__ import annotations

from dataclasses import replace

from referee.engine.table import STARTING_MINDBUGS, Answer
from referee.questions.query import UnclearError
from referee.questions.staging import combat, facts, premises
from referee.questions.staging.roles import card_of, headed, is_count, is_effect, is_player
from referee.questions.staging.scene import TURN_ACTIONS
from referee.questions.staging.stage import Stage
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_BESIDE = ("with", "along", "during")  # the roles of "with X" and "while X"
_HELD = ("hand", "card", "creature", "mindbug", "pile", "deck")


def stage_circumstances(stage: Stage, clause: Clause, asking: bool) -> None:
    stage.asking = False
    _boxes(stage, clause, asking)
    _tie(stage, clause)
    is_of_a_card = asking and card_of(clause.subject) and clause.verb in STATES
    if is_of_a_card and (boost := clause.take(headed("boost"), "with")):
        stage.piece(clause.subject, ()).boost = boost.number or 1
    if clause.verb in STATES and not asking:
        if len(clause.phrases) > 1:
            clause.noun("table")
        return
    _turn(stage, clause, asking)
    for phrase in list(clause.phrases):
        _aside(stage, clause, phrase, asking)
    is_where = clause.verb == "be" and len(clause.phrases) == 1
    if clause.verb not in ("mindbug", "take", "go", "keep") and not (
        is_where
        or clause.has(headed("mindbug"))
        or (clause.verb == "use" and clause.has(headed("pile")))
    ):
        clause.take(lambda one: one.head == "table" and not one.who, "", "in", "on", "to")


def _turn(stage: Stage, clause: Clause, asking: bool) -> None:
    scene, turn = stage.scene, clause.take(_is_somebodys_turn, "on", "in", "during")
    if turn is None or (scene.deeds and (scene.is_real or not asking)):
        return
    owners = [one for one in clause.all_phrases if one.who]
    owner = min(owners, key=lambda one: turn.who == "he" and one.who == "me", default=None)
    if turn.who in ("he", "own") and owner and owner.who != "it":
        turn.who, turn.marks = owner.who, set()
    seats, action = stage.players(turn).seats, scene.last(*TURN_ACTIONS)
    if action and action.seat in seats and not action.unsaid:
        return
    if any(one.kind is Answer.ATTACK and not one.unsaid for one in scene.deeds):
        raise UnclearError  # of a later turn, when the table may have changed
    scene.settle()
    seat = scene.turn = stage.one_of(stage.players(turn))
    if clause.verb == "mindbug" and not clause.has(card_of):
        premises.play(stage, seat)
    elif clause.verb == "block" and not any(one.is_creature for one in clause.phrases):
        premises.act(stage, Answer.ATTACK, seat, stage.piece(None, [seat]))
        clause.marks.add("now")


def _is_somebodys_turn(phrase: Phrase) -> bool:
    return phrase.head == "turn" and bool(phrase.who or phrase.name) and not phrase.wh


def _boxes(stage: Stage, clause: Clause, asking: bool) -> None:
    if box := clause.noun("box"):
        count = box if box.number else clause.take(is_count) or box
        stage.scene.boxes = min(count.number or 1, STARTING_MINDBUGS)
        if not asking:
            clause.verb = "have" if clause.verb in ("shuffle", "play", "use") else clause.verb
            clause.anywhere(is_player)
            clause.noun("table")


def _tie(stage: Stage, clause: Clause) -> None:
    """Equal power, of creatures that nobody named, makes them fight."""
    is_about_the_fight = clause.verb in (*STATES, "fight", "tie")
    if not is_about_the_fight and clause.verb not in ("die", "win", "happen"):
        return
    if stage.scene.last(Answer.BLOCK) or clause.has(lambda one: bool(one.card)):
        return
    if clause.take(_is_equal, "", "of", "on", *_BESIDE) or clause.take_subject(_is_equal):
        clause.take(lambda one: one.head == "creature" and one.role == "at")
        if is_about_the_fight:
            clause.verb = "tie"
        else:
            combat.meet(stage, Clause(verb="tie"))


def _is_equal(phrase: Phrase) -> bool:
    return "equal" in phrase.traits and not phrase.head


def _aside(stage: Stage, clause: Clause, phrase: Phrase, asking: bool) -> None:
    """Stages the phrase as a fact of its own, if it is one."""
    where = next((one for one in clause.phrases if one.place > phrase.place), None)
    if where and not (where.head in ("table", "pile", "hand") and where.role in ("", "in", "on")):
        where = None
    is_counted = (
        asking and phrase.head == "card" and phrase.number and where and phrase.role in _BESIDE
    )
    is_stock = is_counted or _is_life(clause, phrase) or _is_lacking(clause, phrase)
    if not (is_stock or _is_standing_by(clause, phrase, where)):
        return
    for one in filter(None, (phrase, where)):
        clause.phrases.remove(one)
    phrase.role = ""
    before = [
        one for one in clause.phrases if one.is_player and one.place < phrase.place and not one.wh
    ]
    if is_stock and before:
        phrase.who = stage.scene.base.seat_ids[stage.one_of(stage.players(before[-1]))]
    facts.state(
        stage, Clause(phrases=[phrase, where] if where and where.head != "table" else [phrase])
    )


def _is_standing_by(clause: Clause, phrase: Phrase, where: Phrase | None) -> bool:
    """ "With X in play", unless X is what attacks or blocks."""
    if not (phrase.card and phrase.is_creature) or phrase.form == "instrumental":
        return False
    is_the_means = (
        clause.verb in ("attack", "block") and sum(one.role == "with" for one in clause.phrases) < 2
    )
    return phrase.role == "during" or bool(phrase.role in _BESIDE and where and not is_the_means)


def _is_life(clause: Clause, phrase: Phrase) -> bool:
    """ "At 1 life", unless that is what is asked."""
    if phrase.head != "life" or not phrase.number or phrase.bound or "start" in clause.marks:
        return False
    is_asked = clause.verb in STATES and not (clause.wh or clause.has(lambda one: bool(one.card)))
    is_reached = clause.verb in ("go", "get", "keep", "give")
    return phrase.role in ("to", "on", *_BESIDE) and not (is_asked or is_reached)


def _is_lacking(clause: Clause, phrase: Phrase) -> bool:
    is_none = "no" in phrase.marks and phrase.head in _HELD
    is_object = not phrase.role and clause.verb in ("defeat", "take", "control", "choose")
    return is_none and phrase.role in ("", *_BESIDE) and clause.verb not in STATES and not is_object


def implied_move(stage: Stage, clause: Clause) -> Clause | None:
    """The block of "does it work on a block", or the Mindbug of "do I pay for a Mindbug"."""
    if stage.scene.deeds or clause.verb in ("attack", "block", "hunt", "mindbug", "pass"):
        return None
    move = clause.take(_is_a_bare_move, "during", "on", "for", "in")
    if move is None:
        return None
    doer = clause.subject
    if doer and (doer.is_creature or (is_effect(doer) and move.head == "block")):
        return Clause(verb=move.head, subject=doer.as_pronoun())
    if doer and doer.is_player and not doer.wh and (move.head, move.role) == ("mindbug", "for"):
        return Clause(verb=move.head, subject=replace(doer))
    return Clause(verb=move.head)


def _is_a_bare_move(phrase: Phrase) -> bool:
    return phrase.head in ("block", "mindbug") and not (phrase.number or phrase.wh or phrase.who)
