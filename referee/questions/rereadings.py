"""Other readings of a text, where ours had to guess which card "it" is, or whose a card is."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from cardsdb.model import Card
from referee.questions.looks import Happens, There
from referee.questions.terms import Said
from referee.questions.trials import Side
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.phrases import Phrase
from referee.questions.words.sentence import ACTIONS, known_of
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
                as_likely = [one.card for one in phrase.as_likely]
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


def other_doers(said: Said, lead: Side) -> Iterator[list[Token]]:
    """With left as the player of a card that "attacks" or "is played" against what we have."""
    facts = said.sentence.facts
    is_of_us = any(one.verb in STATES and one.has(lambda it: it.who in _US) for one in facts)
    for action in (
        one for one in facts if is_of_us and one.verb in ACTIONS and lead.value is False
    ):
        phrases = action.all_phrases
        if not any(one.who not in ("", "someone") or one.name for one in phrases):
            yield from (
                _as_lefts(said, one.card)
                for one in phrases
                if one.card and _is_taken_as_mine(lead, one.card)
            )


def other_owners(said: Said, lead: Side) -> Iterator[tuple[Card, list[Token]]]:
    """With the card that is said not to harm our team given to left."""
    question = said.sentence.question
    card = question.subject.card if question and question.subject else None
    if said.sentence.facts or not (question and card and _is_taken_as_mine(lead, card)):
        return
    is_at_us = any(one.who in _US and "own" not in one.marks for one in question.phrases)
    if is_at_us and lead.value is False and not lead.trial.staged.query.is_opposite:
        yield card, _as_lefts(said, card)


def _is_taken_as_mine(lead: Side, card: Card) -> bool:
    scene = lead.trial.staged.scene
    return any(one.card is card and one.unowned and one.seat == scene.me for one in scene.pieces)


def _as_lefts(said: Said, card: Card) -> list[Token]:
    place = [one.card for one in said.tokens].index(card)
    tokens = [*said.tokens[:place], Token("owner", "left"), *said.tokens[place:]]
    return [one._replace(meaning="left") if one.among("player.someone") else one for one in tokens]
