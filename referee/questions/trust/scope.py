"""Answers that hold of one table, where the question was wider."""

from __future__ import annotations

from cardsdb.model import verbs
from cardsdb.model.facts import is_picked
from referee.engine.table import Answer
from referee.questions import grounds
from referee.questions.staging.premises import steps_of
from referee.questions.staging.scene import pieces_in
from referee.questions.terms import Said
from referee.questions.trials import Finding, Side

_EFFECTS = ("noun.effect", "noun.attack_effect")
_LIMITS = ("link.if", "link.when", "noun.turn", "trait", "role.during")
_WINNING = ("verb.win", "verb.beat")


def overstates(said: Said, finding: Finding) -> bool:
    """A yes on one table is no yes for "any creature", and a lone target is no duty to take it."""
    (scene, query, _), question = finding.sides[0].trial.staged, said.sentence.question
    if question is None or finding.values != {True} or scene.is_real:
        return False
    things = [one for one in question.phrases if one.is_creature and not one.card]
    is_of_all = any(
        one.who == "everyone" or ("each" in one.marks and not one.who) for one in things
    )
    is_of_any = any(not one.marks.isdisjoint(("each", "any")) for one in things)
    aims = (step.target for card in said.cards for _, step in steps_of(card))
    is_limited = finding.exception or any(one and (one.min_power or one.max_power) for one in aims)
    is_of_all |= question.has(lambda one: one.marks == {"each"} and not (one.head or one.who)) and (
        query.is_opposite or query.deed in ("defeat", "affect")
    )
    if said.cards and (is_of_all or (is_of_any and is_limited)):
        return True
    sources = (step for one in pieces_in(query.subject) for _, step in steps_of(one.card))
    is_chosen = any(one.target and is_picked(one.target) for one in sources)
    is_alone = said.has("mark.only", "mark.alone", "quantifier.no", "player.nobody")
    is_chosen &= query.deed != "block"
    return query.mode == "must" and is_chosen and "object" in dict(query.parts) and not is_alone


def asks_more(said: Said, lead: Side) -> bool:
    """Than whether a thing happens: whether only then, or at once, or whether that is to win."""
    (scene, query, _), question = lead.trial.staged, said.sentence.question
    if question is None:
        return False
    is_described = any(
        one.link == "relative" and one.verb == "discard" for one in said.sentence.facts
    )
    if question.verb == "choose" and is_described:
        return True  # it asks who makes that choice
    fighters = [one.card for one in scene.moved if not one.prop] if scene.last(Answer.BLOCK) else []
    if said.has(*_WINNING, "verb.lose") and query.deed in ("defeat", "die") and len(fighters) == 2:
        is_spared = lead.value is False and any("tough" in one.keywords for one in fighters)
        is_avenged = any(
            steps_of(one, verbs.Defeat) and "destroy" in one.by_kind for one in fighters
        )
        if is_spared or (lead.value and (is_avenged or fighters[0].power == fighters[1].power)):
            return True
    if lead.value is not True:
        return False
    if said.has("mark.fighting") and query.deed == "defeat":
        victims = {one.card for one in pieces_in(dict(query.parts).get("object"))}
        if any(one.by and one.card in victims for one in lead.defeats):
            return True  # an effect did it, and not the fight
    is_tie = said.has("trait.equal", "verb.tie") and said.has(*_WINNING)
    is_early = query.deed == "be.out" and not said.has("noun.turn")
    is_early |= lead.trial.staged.awaits_a_defender
    is_early |= query.deed == "mindbug" and bool(scene.last(Answer.PASS))
    is_ordered = question.verb == "draw" and any(
        one.link == "after"
        and (one.verb == "choose" or (one.verb == "mindbug" and not (one.phrases or one.marks)))
        for one in said.sentence.facts
    )
    is_ordered |= question.verb in ("trigger", "happen", "lose") and any(
        (one.link, one.verb) == ("after", "block") and not one.has(bool)
        for one in said.sentence.facts
    )
    is_limited = "only" in question.marks and said.has(*_LIMITS)
    return is_tie or is_ordered or is_limited or (is_early and said.has("mark.now"))


def is_too_soon(said: Said, lead: Side) -> bool:
    """A creature has only just changed hands. "Not yet" is no answer to whether it ever will."""
    scene, query, _ = lead.trial.staged
    is_now = said.has("link.when", "mark.now", "role.during", "noun.play_effect")
    if lead.value is False and query.deed == "attack" and not is_now:
        question = said.sentence.question
        is_stolen = bool(question and question.has(lambda one: one.history))
        return is_stolen or (
            "same-turn" in dict(query.parts)
            and bool(scene.deeds[1:])
            and scene.deeds[1].kind is Answer.CARDS
        )
    if (
        lead.value is False
        and "noun.attack_effect" in query.topics
        and scene.deeds
        and all(one.unsaid for one in scene.deeds)
    ):
        return True  # it fell as a blocker, but only by our choice
    is_later = "in.discard" in dict(query.parts) or (
        query.deed == "trigger" and not is_now and "noun.play_effect" not in query.topics
    )
    taken = [one for one in pieces_in(query.subject) if one.taker is not None]
    is_idle = any(scene.moves_of(one) <= {Answer.PLAY, Answer.CARDS} for one in taken)
    return lead.value is False and is_later and is_idle and not scene.given


def is_a_weak_no(said: Said, lead: Side) -> bool:
    """Whatever is misread does not happen. So a "no" needs a reason, or else a plain sentence."""
    scene, query, _ = lead.trial.staged
    if type(lead.value) is int and lead.value == 0:
        return scene.is_general and query.unit == "life" and not scene.last(Answer.BLOCK)
    if lead.value is False and (_could_hunt_it(said, lead) or _could_strike_first(lead)):
        return True
    if lead.value is not False or lead.trial.ruling.illegal or grounds.is_prevented(lead):
        return False
    fight = (
        [deed for deed in scene.deeds[-2:] if not deed.unsaid] if scene.last(Answer.BLOCK) else []
    )
    has_props = said.cards and any(one.prop for deed in fight for one in deed.pieces)
    return not query.is_opposite and bool(has_props or said.sentence.is_loose)


def _could_strike_first(lead: Side) -> bool:
    """We made it the blocker, since as the attacker its effect would leave it nobody to fight."""
    scene, query, _ = lead.trial.staged
    block = scene.last(Answer.BLOCK)
    is_ours = any(one.what == "attacker" and one.place for one in lead.trial.supposed)
    if not (is_ours and block and query.deed == "defeat" and query.subject in block.pieces):
        return False
    return any("attack" in one.kinds for one, _ in steps_of(block.pieces[0].card, verbs.Defeat))


def _could_hunt_it(said: Said, lead: Side) -> bool:
    """Its effect does not reach that creature, but it might beat it in the same attack."""
    scene, query, _ = lead.trial.staged
    attack, prey = scene.last(Answer.ATTACK), pieces_in(dict(query.parts).get("object"))
    if query.deed != "defeat" or not (attack and prey) or scene.last(Answer.BLOCK, Answer.HUNT):
        return False
    card = attack.pieces[0].card
    is_helped = any(steps_of(one.card, verbs.Give) for one in scene.pieces if one not in prey)
    is_prey = prey[0].holder in scene.opponents(attack.seat)
    is_prey &= is_helped or prey[0].card.power <= card.power
    return is_prey and "hunter" in card.keywords and not said.has(*_EFFECTS)
