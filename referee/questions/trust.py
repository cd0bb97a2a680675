"""Whether a reading is exact: all that was said is on the table, and no guess decides it.

Each test here is a way in which a misreading has shown. A reading that fails one is only offered as
the closest question.
"""

from __future__ import annotations

from referee.engine.table import Answer
from referee.questions import grounds
from referee.questions.looks import Everything, Names
from referee.questions.staging.scene import Piece
from referee.questions.terms import Said
from referee.questions.trials import Side

_PASSED = ("block_passed", "offer_passed")
# A move that was only told of, and is refused for one of these, was most likely misread.
_OUT_OF_PLACE = (
    *("nothing_to_mindbug", "no_attack", "not_in_play", "not_in_hand", "nothing_to_answer"),
    *(*_PASSED, "no_action", "own_card", "cannot_pass", "not_your_choice"),
)
_ODD = ("no_hunter", "no_action", "not_in_hand")  # slang that comes to this had another sense
_REPEATING = ("mark.again", "mark.twice", "mark.thrice", "number.2", "quantifier.both")


def is_trusted(said: Said, lead: Side) -> bool:
    scene, _, left_over = lead.trial.staged
    is_all_there = {piece.card for piece in scene.pieces} >= set(said.cards)
    if left_over or said.sentence.is_garbled or not is_all_there:
        return False
    if lead.value is None:
        return _is_a_real_offence(lead)
    return not (
        _is_refused_by_accident(said, lead) or _rests_on_us(said, lead) or _is_a_weak_no(said, lead)
    )


def _is_a_real_offence(lead: Side) -> bool:
    """What was told cannot have happened. Either a player broke a rule, or we misread them."""
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    kind, moves = refusal.objection.kind, lead.trial.ruling.table.moves[: refusal.move]
    is_out_of_place = kind == "not_your_turn" if scene.is_real else kind in _OUT_OF_PLACE
    is_echo = moves[-2:-1] == moves[-1:] and moves[-1].kind is not Answer.ATTACK
    is_cut_short = kind == "game_over" and not scene.told
    return not (
        is_out_of_place or is_echo or is_cut_short or any(one.traits for one in scene.moved)
    )


def _is_refused_by_accident(said: Said, lead: Side) -> bool:
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    *told, last = (deed.move for deed in scene.deeds)
    is_made_twice = [last] == told[-1:] and not (said.has(*_REPEATING) or scene.is_real)
    is_slang = any(one.kind == "verb" and one.is_slang for one in said.tokens)
    is_idle = refusal.objection.kind == "nothing_to_answer" and scene.is_general
    is_passed = refusal.objection.kind in _PASSED and said.has("player.everyone")  # but for me
    return is_made_twice or is_idle or is_passed or (is_slang and refusal.objection.kind in _ODD)


def _rests_on_us(said: Said, lead: Side) -> bool:
    """With other stand-ins it might have come out otherwise."""
    scene, query, _ = lead.trial.staged
    look, mode, subjects = query.look, query.mode, _pieces_in(query.subject)
    if said.sentence.question is None:
        return not scene.given and any(one.prop for one in scene.moved)
    if said.cards and any(one.prop for one in subjects):
        return True
    is_unspoken = any(one.prop and one.traits and one.traits.verb for one in subjects)
    if is_unspoken and not said.has("noun.boost", "verb.boost"):
        return True  # nobody spoke of a card that does this
    if query.unit == "tokens" and not said.cards:
        return True
    attack = scene.last(Answer.ATTACK)
    is_unsaid = said.sentence.question.verb == "attack" and not said.sentence.question.subject
    if said.cards and is_unsaid and attack and attack.asked and attack.pieces[0].prop:
        return True  # it is a named card that is to attack
    objects = [one for key, part in query.parts if key == "object" for one in _pieces_in(part)]
    is_it_ours = len(said.cards) > 1 and said.has("pronoun.it") and any(p.traits for p in objects)
    if is_it_ours and mode == "must" and lead.value is False:
        return True  # "it" may be the card that was named
    is_our_effect = any(one.traits and one.traits.verb for one in subjects)
    if is_our_effect and lead.value is False and (said.has("noun.pile") or said.cards):
        return True
    is_nobody = lead.value == () and not isinstance(look, Everything)
    is_untried = lead.value is False and mode == "can" and isinstance(look, Names)
    return scene.is_general and (is_nobody or is_untried)


def _pieces_in(part: object) -> list[Piece]:
    return [one for one in (part if isinstance(part, list) else [part]) if isinstance(one, Piece)]


def _is_a_weak_no(said: Said, lead: Side) -> bool:
    """Whatever is misread does not happen. So a "no" needs a reason, or else a plain sentence."""
    scene, query, _ = lead.trial.staged
    if type(lead.value) is int and lead.value == 0:
        return scene.is_general and query.unit == "life" and not scene.last(Answer.BLOCK)
    if lead.value is not False or lead.trial.ruling.illegal or grounds.is_prevented(lead):
        return False
    fight = (
        [deed for deed in scene.deeds[-2:] if not deed.unsaid] if scene.last(Answer.BLOCK) else []
    )
    has_props = said.cards and any(one.prop for deed in fight for one in deed.pieces)
    return not query.is_opposite and bool(has_props or said.sentence.is_loose)
