"""Other readings of a text, where ours had to guess which card "it" is, or whose a card is."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from cardsdb.model import Card
from referee.questions.looks import Happens, There
from referee.questions.staging.scene import Piece
from referee.questions.terms import Said
from referee.questions.trials import Side
from referee.questions.words.phrases import Phrase
from referee.questions.words.sentence import known_of
from referee.questions.words.tokens import Token

_US = ("me", "we", "partner")


def other_antecedents(said: Said, lead: Side) -> Iterator[list[Token]]:
    """With another card's name for a pronoun.

    Where a card is said not to be hit, any other that was named is tried. Elsewhere, only one that
    the words favour as much.
    """
    question, query = said.sentence.question, lead.trial.staged.query
    is_miss = lead.value is False and isinstance(query.look, Happens | There)
    for clause in (*said.sentence.facts, question) if question else ():
        named = {one.card for one in clause.all_phrases}
        for phrase in (one for one in clause.all_phrases if one.head == "pronoun"):
            if phrase.place >= 0 and phrase.means and phrase.means.card:
                as_likely = [one.card for one in phrase.rivals]
                cards = said.cards if is_miss and clause is question else as_likely
                yield from _named(said, phrase, {*cards} - {phrase.means.card, *named})


def _named(said: Said, phrase: Phrase, cards: Collection[Card | None]) -> Iterator[list[Token]]:
    """There is none to replace where the pronoun was only implied."""
    words = known_of(said.tokens)[phrase.place : phrase.place + 1 + bool(phrase.role)]
    names = {one.card: one for one in said.tokens if one.card and one.card in cards}
    for pronoun in (one for one in words if one.among("pronoun", "player")):
        for name in (one for one in names.values() if pronoun.gender in one.gender):
            instead = name._replace(form=pronoun.form)
            yield [instead if one is pronoun else one for one in said.tokens]


def other_owners(said: Said, lead: Side) -> Iterator[list[Token]]:
    """With the card that does it on the other team, if it was only taken to be the asker's."""
    scene, query, _ = lead.trial.staged
    doer, question = query.subject, said.sentence.question
    if said.sentence.facts or not (question and question.subject and question.subject.card):
        return
    is_ours = isinstance(doer, Piece) and doer.unowned and doer.seat == scene.me
    is_at_us = any(one.who in _US and "own" not in one.marks for one in question.phrases)
    if is_ours and is_at_us and lead.value is False and not query.is_opposite:
        place = [one.card for one in said.tokens].index(question.subject.card)
        yield [*said.tokens[:place], Token("owner", "left"), *said.tokens[place:]]
