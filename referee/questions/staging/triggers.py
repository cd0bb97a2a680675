"""Clauses about effects themselves: whether they trigger, in what order, and who chooses."""

from __future__ import annotations

from cardsdb.model import verbs
from cardsdb.model.facts import is_picked
from referee.engine import decisions
from referee.engine.table import Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Decides, Happens, Involved, Names, Not, Total
from referee.questions.query import Query, UnclearError
from referee.questions.staging import combat, effects, premises
from referee.questions.staging.roles import (
    card_of,
    headed,
    is_duty,
    is_effect,
    is_player,
    is_source,
    mode_of,
)
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import KIND_OF_EFFECT, Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_SEATED = ("me", "partner", "left", "right")


def bearer_of(stage: Stage, phrase: Phrase | None) -> Piece:
    """The creature whose effect is meant."""
    if stage.leaving:
        owners = (
            stage.players(phrase).seats if phrase and phrase.who in ("me", "left", "right") else ()
        )
        if card_of(phrase) not in (None, stage.leaving.card) or (
            owners and stage.leaving.holder not in owners
        ):
            raise UnclearError
        return stage.leaving
    target = (phrase and phrase.means) or phrase
    kind = KIND_OF_EFFECT.get(phrase.head, "") if phrase else ""
    if target is None or not target.card:
        seats = stage.players(target).seats if target and target.who not in ("", "it") else ()
        fallen = [
            one for one in stage.scene.pieces if any(p.card is one.card for p in stage.scene.given)
        ]
        pieces = [
            one for one in (*fallen, *premises.acting(stage)) if not seats or one.holder in seats
        ]
        pieces = [one for one in pieces if not one.prop or len(pieces) == 1]
        piece = stage.known(target) if phrase and phrase.means else None
        named = [one for one in stage.scene.pieces if not one.traits and not seats]
        piece = piece or next(
            (
                one
                for one in (*pieces, *named)
                if one.traits or not kind or kind in one.card.by_kind
            ),
            None,
        )
        if piece and piece.traits and not (piece.traits.kind or piece.traits.verb):
            old = piece.card
            stage.recast(
                piece, kind=kind or ("destroy" if piece in fallen else "play"), exactly=False
            )
            stage.scene.given[:] = [
                p._replace(card=piece.card) if p.card is old else p for p in stage.scene.given
            ]
        if piece:
            return piece
    return stage.piece(phrase, stage.hindered or [stage.actor], like=Traits(kind=kind or "play"))


def trigger(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    phrase = clause.take_subject(is_source) or clause.take(is_source, "", "of")
    if phrase and phrase.is_creature and (own := clause.take(is_effect)):
        phrase = Phrase(own.place, head=own.head, means=phrase.means or phrase)
    who = clause.anywhere(is_player)
    clause.marked("agentless", "now", "instead")
    if who and not (who.who or who.head):
        raise UnclearError  # "both" are two effects
    if stage.leaving:
        clause.take(is_source, "", "at", "of")
    is_double = "twice" in clause.marks
    again = clause.marked("again", "twice")
    if again:
        clause.take(
            lambda one: one.keywords == {"frenzy"} or one.head == "attack",
            "with",
            "along",
            "during",
            "on",
            "at",
        )
    if (
        who
        and not who.wh
        and phrase
        and not (phrase.who or phrase.card or phrase.means or scene.deeds)
    ):
        phrase.who, phrase.name = who.who, who.name
    if (
        not stage.asking
        and phrase
        and not (who or phrase.who or phrase.name or stage.known(phrase))
    ):
        stage.actor = stage.suppose([scene.me, stage.foes(scene.me)[0]], "doubt", "owner")
    piece = bearer_of(stage, phrase)
    kind = KIND_OF_EFFECT.get(phrase.head, "") if phrase else ""
    abilities = [
        one
        for one in piece.card.abilities
        if (kind in one.kinds if kind else "ongoing" not in one.kinds or one.when)
    ]
    if not abilities or (
        not stage.asking and (clause.negated or not piece.card.abilities or piece.traits)
    ):
        raise UnclearError
    ability = abilities[0]
    concerned = piece in premises.acting(stage) or any(
        one.card is piece.card for one in scene.given
    )
    if not (scene.deeds or scene.given) or not (concerned or "destroy" in ability.kinds):
        premises.set_off(stage, piece, ability)
    attacks = [deed for deed in scene.deeds if deed.kind is Answer.ATTACK and piece in deed.pieces]
    may_repeat = piece.traits or "frenzy" in piece.card.keywords or not is_double
    if again and may_repeat and "attack" in ability.kinds and len(attacks) == 1:
        stage.recast(piece, keywords=piece.card.keywords | {"frenzy"})
        scene.deeds.append(attacks[0])
    pattern = Pattern(tuple(f"{one}_effect" for one in ability.kinds), card=piece.card)
    if stage.asking and is_duty(clause):  # it triggers in any case, but "may" lets it do nothing
        premises.furnish(stage, piece, ability)
        premises.crowd(stage, piece, ability)
        pattern = Pattern(effects.RESULTS, by=piece.card)
        return Query(Happens((pattern,)), "must", piece, "trigger", topics=("noun.effect",))
    if who and who.wh:
        return Query(Involved(pattern, "owner"), "will", None, "resolve", (("of", piece),), "who")
    if clause.wh == "amount" and clause.marked("times"):
        return Query(Total(pattern), "can", piece, "trigger", unit="times")
    if clause.wh:
        raise UnclearError
    twice = is_double or (again and (len(attacks) > 0 or "attack" in ability.kinds))
    if who:
        players = stage.players(who, [stage.actor])
        return Query(
            Happens((pattern._replace(seats=players.seats),)),
            mode_of(clause),
            players,
            "resolve",
            (("of", piece),),
        )
    return Query(
        Happens((pattern,) * (2 if twice else 1)),
        mode_of(clause),
        piece,
        "trigger",
        (("again", None),) if twice else (),
        topics=(f"noun.{ability.kinds[0]}_effect",),
    )


def waive(stage: Stage, clause: Clause) -> Query:
    """Whether an effect that has triggered may be left undone."""
    clause.take_subject(is_player)
    phrase = clause.anywhere(is_effect)
    piece = bearer_of(stage, phrase)
    abilities = [one for one in piece.card.abilities if "ongoing" not in one.kinds]
    if not abilities or clause.modal != "can" or clause.wh:
        raise UnclearError
    premises.set_off(stage, piece, abilities[0])
    premises.furnish(stage, piece, abilities[0])
    premises.crowd(stage, piece, abilities[0])
    look = Not(Happens((Pattern(effects.RESULTS, by=piece.card),)))
    return Query(
        look,
        "can",
        Players((piece.holder or 0,)),
        "waive",
        (("of", piece),),
        topics=("noun.effect",),
    )


def first(stage: Stage, clause: Clause) -> Query:
    """Which of two effects comes first is for a player to say."""
    clause.anywhere(lambda one: bool(one.wh))
    clause.noun("order")
    if not stage.scene.deeds:
        combat.meet(stage, clause)
    look = Decides((decisions.OrderEffects,))
    return Query(look, "will", None, "order", unit="who", topics=("noun.order",))


def decide(stage: Stage, clause: Clause) -> Query:
    """Who makes a choice: of a card to discard, of a target, of the order of effects."""
    scene = stage.scene
    who = clause.take_subject(is_player)
    choice = clause.anywhere(lambda one: bool(one.wh)) or clause.anywhere(
        lambda one: (
            not one.card and (one.is_player or one.head in ("order", "card", "creature", "blocker"))
        )
    )
    other = clause.anywhere(is_player)
    clause.take(headed("pronoun"))
    clause.take(headed("pile"), "in", "to")
    if order := clause.noun("order"):
        choice = order
        clause.marked("first")
    if choice and choice.is_player:
        clause.take(lambda one: one.head == "card" and not one.card)
    if clause.verb in ("mindbug", "trigger", "attack") or clause.has(headed("mindbug")):
        raise UnclearError
    kinds = {"discard": (verbs.Discard,), "defeat": (verbs.Defeat,), "die": (verbs.Defeat,)}.get(
        clause.verb, ()
    )
    for one in clause.phrases:
        one.role = one.role or ("with" if one.card else "")
    is_suffered = clause.verb == "discard" and clause.has(lambda one: one.role in ("from", "to"))
    is_suffered &= not (choice and choice.is_player)
    loser = other if other and other.who != "he" else who  # "what I discard to it"
    losers = stage.players(loser).seats if is_suffered and loser and loser.who in _SEATED else ()
    seats = stage.foes(losers[0]) if losers else (stage.actor,)
    source = effects.set_off_cause(stage, clause, kinds, seats)
    if losers and source and source.holder in seats and not scene.last(Answer.PLAYER):
        scene.do(Answer.PLAYER, source.holder or 0, value=losers[0])
    if clause.verb == "block" or (choice and choice.head == "blocker"):
        attack = premises.attack_on(stage, stage.foes(scene.me))
        stage.props(
            [seat for seat in scene.opponents(attack.seat) if not scene.at(seat)],
            "creatures",
            Traits(exactly=True),
        )
        hunts = "hunter" in attack.pieces[0].card.keywords
        choice = Phrase(-1, head="prey" if hunts else "blocker")
    elif not scene.deeds and kinds:
        loser = other or who if clause.verb == "discard" else None
        is_mine = loser is not None and loser.who == "me"
        source = stage.piece(
            None, stage.foes(scene.me)[:1] if is_mine else [scene.me], like=Traits(verb=kinds[0])
        )
        premises.set_off(stage, source, source.card.abilities[0])
        if is_mine:
            scene.do(Answer.PLAYER, source.holder or 0, value=scene.me)
    if not scene.deeds:
        raise UnclearError
    if piece := effects.able_piece(stage, ()):
        premises.furnish(stage, piece, piece.card.abilities[0])
        if effects.is_random(piece.card) and not (choice and choice.is_player):
            raise UnclearError
        aims = (step.target for _, step in premises.steps_of(piece.card))
        is_of_creatures = any(one and one.zone == "creatures" and is_picked(one) for one in aims)
        if (
            is_of_creatures
            and choice
            and choice.wh == "who"
            and choice.is_player
            and not choice.who
            and clause.verb != "choose"
        ):
            choice = None  # "whom it kills" is a creature
    asked: type = decisions.Pick
    if choice and choice.head in ("order", "player", "blocker", "prey"):
        asked = {
            "prey": decisions.Hunt,
            "order": decisions.OrderEffects,
            "player": decisions.ChooseOpponent,
            "blocker": decisions.Block,
        }[choice.head]
    look = Decides(
        (asked,) if choice else (decisions.Pick, decisions.ChooseOpponent, decisions.Hunt)
    )
    if who and who.wh:
        return Query(look, "will", None, "decide", unit="who")
    players = stage.players(who, [stage.actor])
    return Query(
        Names(look, players.seats),
        "does",
        players,
        "decide",
        topics=("verb.hunt",) if asked is decisions.Hunt else (),
    )
