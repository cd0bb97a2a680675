"""Whether a reading is exact: all that was said is on the table, and no guess decides it.

Each test is a way in which a misreading has shown. A reading that fails one is only offered as the
closest question.
"""

from __future__ import annotations

from referee.questions.terms import Said
from referee.questions.trials import Finding
from referee.questions.trust.casting import has_an_idle_card, has_other_moves, is_on_itself
from referee.questions.trust.guesses import rests_on_a_guess
from referee.questions.trust.refusals import is_a_real_offence, is_refused_by_accident
from referee.questions.trust.scope import asks_more, is_a_weak_no, is_too_soon, overstates
from referee.questions.trust.stories import is_hard_to_follow


def is_trusted(said: Said, finding: Finding) -> bool:
    lead = finding.sides[0]
    scene, _, left_over = lead.trial.staged
    is_all_there = {piece.card for piece in scene.pieces} >= set(said.cards)
    if left_over or said.sentence.is_garbled or not is_all_there:
        return False
    if not scene.is_real and (has_other_moves(said, lead) or has_an_idle_card(said, lead)):
        return False
    if is_hard_to_follow(said.sentence):
        return False
    if lead.value is None:
        return is_a_real_offence(said, lead) and not is_on_itself(said, lead)
    doubts = (
        is_refused_by_accident,
        rests_on_a_guess,
        asks_more,
        is_a_weak_no,
        is_too_soon,
        is_on_itself,
    )
    return not (any(doubt(said, lead) for doubt in doubts) or overstates(said, finding))
