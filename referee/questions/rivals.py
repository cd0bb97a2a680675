"""Other readings of a text, where ours had to guess which card "it" is, or whose a card is.

Whatever is misread does not happen. So a "no" is put to each of them, and may come out a "yes".
"""

from __future__ import annotations

from collections.abc import Iterator

from referee.questions.looks import Happens, There
from referee.questions.staging.scene import Piece
from referee.questions.terms import Said
from referee.questions.trials import Side
from referee.questions.words.sentence import known_of
from referee.questions.words.tokens import Token


def other_antecedents(said: Said, lead: Side) -> Iterator[list[Token]]:
    """With another card's name for a pronoun, in a question of what is done to a card."""
    is_done_to = isinstance(lead.trial.staged.query.look, Happens | There)
    question = said.sentence.question if is_done_to else None
    for phrase in question.all_phrases if question else ():
        meant = phrase.means and phrase.means.card
        if not (meant and phrase.head == "pronoun" and phrase.place >= 0):
            continue
        named = {one.card for one in question.all_phrases} if question else set()
        pronoun = next(
            one for one in known_of(said.tokens)[phrase.place :] if one.among("pronoun", "player")
        )
        others = (one for one in said.tokens if one.card and one.card not in (meant, *named))
        for name in {one.card: one for one in others}.values():
            if not pronoun.gender or pronoun.gender == name.gender:
                instead = name._replace(form=pronoun.form)
                yield [instead if one is pronoun else one for one in said.tokens]


def other_owners(said: Said, lead: Side) -> Iterator[list[Token]]:
    """With the card that does it on the other team, if it was only taken to be the asker's."""
    scene, query, _ = lead.trial.staged
    doer, question = query.subject, said.sentence.question
    is_ours = isinstance(doer, Piece) and doer.unowned and doer.seat == scene.me and not doer.traits
    if not (
        is_ours
        and question
        and question.subject
        and len(said.cards) < 3
        and not said.sentence.facts
    ):
        return
    if question.subject.card and any(
        one.who in ("me", "we", "partner") and "own" not in one.marks for one in question.phrases
    ):
        name = next(one for one in said.tokens if one.card is question.subject.card)
        place = said.tokens.index(name)
        yield [*said.tokens[:place], Token("owner", "left"), *said.tokens[place:]]
