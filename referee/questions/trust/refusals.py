"""Moves that the engine refuses, though the fault is the reading's and no player's."""

from __future__ import annotations

from referee.engine.table import Answer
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


def is_a_real_offence(said: Said, lead: Side) -> bool:
    """What was told cannot have happened. Either a player broke a rule, or we misread them."""
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    kind, moves = refusal.objection.kind, lead.trial.ruling.table.moves[: refusal.move]
    is_out_of_place = kind == "not_your_turn" if scene.is_real else kind in _OUT_OF_PLACE
    is_out_of_place |= kind == "not_your_turn" and said.sentence.question is not None
    is_out_of_place |= scene.deeds[refusal.move - 1].asked  # so it is a premise that failed
    is_echo = moves[-2:-1] == moves[-1:] and moves[-1].kind is not Answer.ATTACK
    is_cut_short = kind == "game_over" and not scene.told
    return not (
        is_out_of_place or is_echo or is_cut_short or any(one.traits for one in scene.moved)
    )


def is_refused_by_accident(said: Said, lead: Side) -> bool:
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    *told, last = (deed.move for deed in scene.deeds)
    is_made_twice = [last] == told[-1:] and not (said.has(*_REPEATING) or scene.is_real)
    is_slang = any(one.kind == "verb" and one.is_slang for one in said.tokens)
    is_idle = refusal.objection.kind == "nothing_to_answer" and scene.is_general
    is_passed = refusal.objection.kind in _PASSED and said.has("player.everyone")  # but for me
    *before, refused = scene.deeds[: refusal.move]
    is_apart = refused.pieces and not any(refused.pieces[0] in one.pieces for one in before)
    is_ours = any(one.traits and not one.placed for one in refused.pieces) and not scene.is_general
    is_ours |= any(one.traits for one in refused.pieces) and said.has("verb.survive")
    if refusal.objection.kind == "not_in_play" and (is_ours or lead.trial.staged.query.is_opposite):
        return True  # it is gone, or was never there, but that is not what was asked
    is_apart = is_apart or refusal.objection.kind == "not_your_turn"
    if is_apart and any(one.unsaid for one in before):
        return True  # for a move that only we put before it
    return is_made_twice or is_idle or is_passed or (is_slang and refusal.objection.kind in _ODD)
