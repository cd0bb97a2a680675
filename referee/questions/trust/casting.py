"""Tables whose moves and creatures are not those that were spoken of."""

from __future__ import annotations

from itertools import pairwise

from referee.engine.table import Answer
from referee.questions.looks import Happens
from referee.questions.staging.premises import copies_keywords
from referee.questions.staging.scene import TURN_ACTIONS, pieces_in
from referee.questions.terms import Said
from referee.questions.trials import Side
from referee.questions.words.sentence import ACTIONS

_ATTACKING = ("verb.attack", "verb.hit", "noun.attack", "noun.attacker", "history.attack")
_OCCASIONS = {"noun.attack": Answer.ATTACK, "verb.attack": Answer.ATTACK}
_OCCASIONS |= {"noun.play_effect": Answer.PLAY}
_BEFORE_NOUNS = ("article", "quantifier", "owner")


def has_other_moves(said: Said, lead: Side) -> bool:
    """Whether the table has other moves than those that were spoken of."""
    scene = lead.trial.staged.scene
    deeds = [one for one in scene.deeds if not (one.unsaid or one.made)]
    kinds = {one.kind for one in deeds}
    attackers = {one.pieces[0] for one in deeds if one.kind is Answer.ATTACK}
    told = sum(one.among(*_ATTACKING) for one in said.tokens)
    told += any(one.kind is Answer.BLOCK and one.asked for one in deeds)
    if len(attackers) > max(told, 1) and not any(one.asked for one in deeds[:1]):
        return True
    for role, occasion in pairwise(one for one in said.tokens if one.kind not in _BEFORE_NOUNS):
        move = _OCCASIONS.get(occasion.concept)
        is_told = role.among("role.during", "role.on") or (role.card and role.form == "owning")
        if move and is_told and scene.deeds and move not in kinds:
            return True
    if deeds and any(one.what == ("out",) for one in scene.given):
        return True  # they come before that player is out
    if said.has("noun.table") and any(
        one.placed and one.zone == "played" and not one.original for one in scene.pieces
    ):
        return True  # it was said to be in play already
    is_lost = said.has("verb.mindbug") and len(deeds) == 1 and kinds <= {*TURN_ACTIONS}
    is_lost &= not said.has("mark.earlier")
    is_added = any(one.kind is Answer.PLAY and one.pieces[0].prop for one in deeds[:1])
    return (is_lost and deeds[-1].asked) or (is_added and _is_instead_of_acting(said))


def _is_instead_of_acting(said: Said) -> bool:
    question = said.sentence.question
    return bool(question and question.verb not in ACTIONS) and said.has("link.instead")


def has_an_idle_card(said: Said, lead: Side) -> bool:
    """It was named, and yet it does nothing and nothing is asked of it."""
    scene, query, _ = lead.trial.staged
    parts = (query.subject, *(part for _, part in query.parts))
    busy = {*scene.moved, *(one for part in parts for one in pieces_in(part))}
    cards = {*(one.card for one in busy), *(one.card for one in scene.given)}
    if said.sentence.question is None or any(copies_keywords(one.card) for one in busy):
        return False
    return any(
        one.zone == "creatures"
        and not (one.traits or one.placed or one.card in cards or "ongoing" in one.card.by_kind)
        and one.unowned
        for one in scene.pieces
    )


def is_on_itself(said: Said, lead: Side) -> bool:
    """One creature stands for two that were meant, or one player for "each other"."""
    query, question = lead.trial.staged.query, said.sentence.question
    parts = dict(query.parts)
    objects, doers = pieces_in(parts.get("object")), (query.subject, parts.get("with"))
    if any(one in objects for one in doers):
        is_own_work = any(one.in_discard for piece in objects for one in piece.card.abilities)
        return not (is_own_work or said.has("pronoun.itself", "owner.own"))
    scene = lead.trial.staged.scene
    pieces = scene.pieces if scene.last(Answer.CARDS) else []
    causes = {one.by for one in query.look.patterns} if isinstance(query.look, Happens) else set()
    if any(
        sum(it.card is card and it.zone == "creatures" for it in pieces) > 1
        for card in causes
        if card in said.cards
    ):
        return True  # the look cannot tell which copy did it
    is_of_players = bool(question and question.subject and question.subject.is_player)
    is_mutual = is_of_players and said.has("pronoun.other") and not query.deed.startswith("sit")
    is_of_others = (
        query.is_opposite
        and said.has("quantifier.other")
        and len(said.cards) == 1
        and any(not one.traits for doer in doers for one in pieces_in(doer))
    )
    return is_mutual or is_of_others
