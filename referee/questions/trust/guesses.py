"""Answers that are decided by what we filled in."""

from __future__ import annotations

from itertools import pairwise

from cardsdb.model import verbs
from referee.engine.table import HAND_SIZE, Answer
from referee.questions.looks import Everything, Names, Stock, Within
from referee.questions.staging.premises import steps_of
from referee.questions.staging.scene import pieces_in
from referee.questions.staging.stage import Players
from referee.questions.terms import Said
from referee.questions.trials import Side

_SIZES = ("trait.weakest", "trait.small", "trait.strongest")


def rests_on_a_guess(said: Said, lead: Side) -> bool:
    """With other stand-ins it might have come out otherwise."""
    scene, query, _ = lead.trial.staged
    look, mode, subjects = query.look, query.mode, pieces_in(query.subject)
    if said.sentence.question is None:
        return not scene.given and any(one.prop for one in scene.moved)
    if said.cards and any(one.prop for one in subjects):
        return True
    if any(
        test(said, lead)
        for test in (
            _is_a_guessed_effect,
            _is_a_guessed_hunter,
            _is_a_guessed_creature,
            _is_a_guessed_count,
            _is_a_guessed_unit,
            _is_a_guessed_player,
        )
    ):
        return True
    attack = scene.last(Answer.ATTACK)
    is_unsaid = said.sentence.question.verb == "attack" and not said.sentence.question.subject
    if said.cards and is_unsaid and attack and attack.asked and attack.pieces[0].prop:
        return True  # it is a named card that is to attack
    objects = [one for key, part in query.parts if key == "object" for one in pieces_in(part)]
    is_it_ours = len(said.cards) > 1 and said.has("pronoun.it") and any(p.traits for p in objects)
    if is_it_ours and mode == "must" and lead.value is False:
        return True  # "it" may be the card that was named
    is_nobody = lead.value == () and not isinstance(look, Everything)
    is_untried = lead.value is False and mode == "can" and isinstance(look, Names)
    return scene.is_general and (is_nobody or is_untried)


def _is_a_guessed_effect(said: Said, lead: Side) -> bool:
    """A stand-in's effect decides it, and another card's would do otherwise."""
    scene, query, _ = lead.trial.staged
    doers = [one for one in pieces_in(query.subject) if one.traits and one.traits.verb]
    is_unspoken = any(one.prop for one in doers) and not said.has("noun.boost", "verb.boost")
    falls_short = bool(doers and lead.value is False and (said.has("noun.pile") or said.cards))
    is_poisoning = query.deed == "defeat" and said.has("keyword.poisonous") and not said.cards
    is_unfought = lead.value is True and not scene.last(Answer.BLOCK, Answer.HUNT)
    revivers = (
        one for one in scene.moved if one.prop and one.traits and one.traits.verb is verbs.Play
    )
    falls_short |= lead.value is False and any(revivers) and not lead.trial.ruling.illegal
    return is_unspoken or falls_short or (is_poisoning and is_unfought)


def _is_a_guessed_hunter(said: Said, lead: Side) -> bool:
    """Who asks about picking the blocker may not have a Hunter."""
    scene, query, _ = lead.trial.staged
    is_named = said.has("keyword.hunter")
    is_denied = any(
        one.among("quantifier.no") and after.among("keyword.hunter")
        for one, after in pairwise(said.tokens)
    )
    is_of_roles = said.has("noun.blocker", "noun.attacker", "verb.cause") and not is_named
    if (
        query.deed.endswith("hunt")
        and lead.value is True
        and scene.is_general
        and (is_denied or is_of_roles)
    ):
        return True
    hunters = [one for one in scene.pieces if "hunter" in one.card.keywords and one.traits]
    is_reworded = any(one.among("verb.hunt") and " " in one.text for one in said.tokens)
    is_unasked = (is_reworded and not (is_named or said.cards)) or any(
        one.placed for one in hunters
    )
    return is_unasked and any(one.prop for one in hunters)


def _is_a_guessed_creature(said: Said, lead: Side) -> bool:
    """We brought one on, or left a player with none, and that decides it."""
    scene, query, _ = lead.trial.staged
    strangers = [one for one in pieces_in(query.subject) if one.traits and not one.placed]
    if query.deed in ("die", "survive") and scene.described and {*strangers} - {*scene.moved}:
        return True  # it is one of those that were named
    if (query.deed, lead.value) == ("be.out", True) and scene.last(Answer.PLAY):
        return (
            scene.described.isdisjoint(query.subject.seats)
            if isinstance(query.subject, Players)
            else False
        )
    if lead.value is not False:
        return False
    if query.mode == "must":  # "if it is the only one" made another
        objects = pieces_in(dict(query.parts).get("object"))
        return (
            bool(said.cards)
            and said.has("mark.only")
            and any(one.traits and not one.prop and one not in objects for one in scene.pieces)
        )
    refusal = lead.trial.ruling.illegal
    refused = scene.deeds[refusal.move - 1].pieces if refusal else ()
    is_untried = scene.is_narrowed and said.has("keyword.sneaky") and any(p.prop for p in refused)
    is_vague = said.has(*_SIZES) or any(one.prop for one in scene.moved)
    is_one_fight = scene.is_general and query.deed in ("defeat", "die") and is_vague
    return query.mode == "can" and (is_untried or is_one_fight)


def _is_a_guessed_player(said: Said, lead: Side) -> bool:
    """ "He" may be either of two who were named, and "a stolen creature" may be the asker's."""
    query, question = lead.trial.staged.query, said.sentence.question
    if lead.value is not False or question is None:
        return False
    seats = {
        one.meaning
        for one in said.tokens
        if one.among("player.left", "player.right", "player.partner")
    }
    is_of_an_effect = isinstance(query.subject, Players) and query.deed in (
        "take",
        "take.cards",
        "defeat",
    )
    is_kept = "in.creatures" in dict(query.parts) and question.has(lambda one: one.history)
    return is_kept or (is_of_an_effect and said.has("player.he") and len(seats) > 1)


def _is_a_guessed_unit(said: Said, lead: Side) -> bool:
    """We settled what a number counts."""
    scene, query, _ = lead.trial.staged
    if query.unit == "mindbugs":
        is_of_the_table = said.has("noun.table") and not said.has("player", "noun.box")
        return is_of_the_table or said.has("player.opponents")
    is_at_stake = scene.last(Answer.ATTACK) or any(
        steps_of(one, verbs.LifeVerb) for one in said.cards
    )
    if isinstance(query.look, Within) and query.is_of_life and said.cards:
        return not (is_at_stake or said.has("noun.life"))
    return (query.deed == "start" and said.has("verb.keep")) or (
        query.unit == "tokens" and not said.cards
    )


def _is_a_guessed_count(said: Said, lead: Side) -> bool:
    """We settled how many cards, attacks or players are counted, or whose."""
    scene, query, _ = lead.trial.staged
    answer = query.deed, lead.value
    played = (ref.card for move in scene.past if move.kind is Answer.PLAY for ref in move.refs)
    if query.is_of_life and any(steps_of(one, verbs.LifeVerb) for one in played):
        return True  # what it did to the score is forgotten
    discards = any(one.what == ("discard",) and (one.amount or 1) > 1 for one in scene.given)
    if discards and scene.is_general and (query.unit or query.parts):
        return True  # our card makes it one
    has_frenzy = any("frenzy" in one.card.keywords for one in scene.moved)
    if has_frenzy and answer in (("lose", False), ("wait", True)):
        return True  # it may be meant to attack again
    is_full = any(what == "hand" and n == HAND_SIZE for (what, _), n in scene.stocks.items())
    if is_full and answer == ("draw.some", True):
        return True  # the five may be what is left
    if (
        not (isinstance(query.look, Stock) and type(lead.value) is int and scene.deeds)
        or scene.is_real
    ):
        return False
    is_anyones = not (said.cards or said.has("player", "owner", "names", "number"))
    is_guessed = query.unit == "life" and not (said.has("noun.life") or scene.last(Answer.ATTACK))
    is_guessed &= bool(scene.last(Answer.MINDBUG)) and not said.cards
    return is_anyones or is_guessed or (said.has("noun.deck") and not scene.stocks)
