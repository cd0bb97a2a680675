"""Clauses about what comes of the moves: who dies, who is out, who wins, where a card goes."""

from __future__ import annotations

from cardsdb.model import verbs
from referee.engine.table import HAND_SIZE, Answer, Default
from referee.questions.happenings import Pattern
from referee.questions.looks import (
    Everything,
    Happens,
    Has,
    Names,
    Not,
    Out,
    Place,
    There,
    Total,
    Winner,
)
from referee.questions.query import Query, UnclearError
from referee.questions.staging import combat, effects, premises, triggers
from referee.questions.staging.roles import (
    headed,
    is_count,
    is_creature,
    is_duty,
    is_effect,
    is_keyword,
    is_player,
    is_source,
    mode_of,
    owner_from,
)
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import WEAK, Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_MOVING = (verbs.Put, verbs.Play, verbs.TakeControl, verbs.Discard, verbs.Defeat)


def die(stage: Stage, clause: Clause) -> Query:
    """Also for surviving, and for being exhausted."""
    scene, survives = stage.scene, clause.verb == "survive"
    if stage.leaving and survives:
        clause.verb = "keep"
        return go(stage, clause)
    what = "exhaust" if clause.verb == "exhaust" else "defeat"
    victim = clause.take_subject(
        lambda one: one.is_creature or is_player(one) or is_count(one)
    ) or clause.take(lambda one: one.is_creature or one.marks == {"both"})
    victim = owner_from(clause, victim, "at") if victim and victim.is_creature else victim
    cause = clause.take(is_source, *effects.SOURCE_ROLES, "")
    if scene.deeds:  # "does it die with it", "of the poison": they fight already
        clause.take(headed("pronoun"), "along")
        if cause and is_keyword(cause) and scene.last(Answer.BLOCK, Answer.HUNT):
            bearers = (one for one in premises.acting(stage) if cause.keywords <= one.card.keywords)
            cause = None if any(bearers) else cause
    if cause and is_keyword(cause) and "hunter" in cause.keywords and stage.asking:
        raise UnclearError  # to be safe from it is not to be hunted
    during = clause.take(headed("attack", "block"), *effects.SOURCE_ROLES, "")
    is_own_attack = bool(during and during.head == stage.asked_verb == "attack")
    is_own_attack |= stage.asks_of_another_attack and what == "exhaust"
    if (
        is_own_attack
        and not (cause or scene.deeds or stage.asking)
        and victim
        and victim.is_creature
    ):
        attacker = stage.piece(victim, [stage.actor])
        premises.act(stage, Answer.ATTACK, attacker.holder or 0, attacker)
    clause.marked("agentless", "now", "instead", "only" if what == "exhaust" else "now")
    in_fight = clause.marked("fighting")
    both = (
        victim is not None
        and not victim.who
        and not victim.card
        and (victim.number == 2 or "both" in victim.marks)
    )
    both = both or bool(victim and "both" in victim.marks and victim.who == "they")
    if victim and victim.is_player and not (victim.wh or both):
        raise UnclearError
    fighters = [
        piece
        for kinds in ((Answer.ATTACK,), (Answer.BLOCK, Answer.HUNT))
        if (deed := scene.last(*kinds))
        for piece in deed.pieces
    ]
    if clause.wh == "what" and victim is None and scene.deeds:
        return Query(Everything(), "will", None, "happen")
    if victim and victim.wh:
        if (
            cause
            and (source := effects.source_of(stage, cause, (verbs.Defeat,), (stage.actor,)))
            and source.ability
        ):
            premises.set_off(stage, source.piece, source.ability)
        if piece := effects.able_piece(stage, (verbs.Defeat,)):
            premises.furnish(stage, piece, premises.steps_of(piece.card, verbs.Defeat)[0][0])
        if not scene.deeds:
            raise UnclearError
        if victim.wh == "amount":
            return Query(Total(Pattern((what,))), "will", None, "die", unit="creatures")
        return Query(Everything(), "will", None, "happen")
    standing = [one for one in scene.pieces if one.placed and one not in scene.moved]
    if both and stage.asking and len(standing) == 2 and any(one.unsaid for one in scene.deeds):
        pieces = standing
    elif both:
        if len(fighters) < 2 and stage.asking:
            raise UnclearError
        pieces = fighters if len(fighters) == 2 else list(combat.meet(stage, Clause(verb="tie")))
    else:
        pieces = _dying(stage, victim, fighters)
    piece = pieces[0]
    is_dead = any(one.card is piece.card for one in scene.given) or (
        is_duty(clause) and not scene.deeds
    )
    if stage.asking and not survives and is_dead and "destroy" in piece.card.by_kind:
        if victim and victim.who and not (victim.card or victim.means):
            raise UnclearError  # it asks of that player's other creatures
        blast = Clause(verb="trigger", modal=clause.modal, subject=Phrase(-1, card=piece.card))
        return triggers.trigger(stage, blast)  # "does it blow up"
    is_by_effect = effects.able_piece(stage, (verbs.Defeat,)) or stage.leaving
    if stage.asking and fighters and piece not in fighters and not (cause or is_by_effect):
        raise UnclearError  # it is not in the fight that was staged
    if cause is not None:
        _bring_on(stage, cause, piece, in_fight)
    elif not stage.asking and not both:
        if survives or clause.negated:
            stage.spared += pieces if what == "defeat" else ()
            if not fighters:
                stage.recast(piece, keywords=piece.card.keywords | {"tough"})
            return Query(Everything(), "will", None, "happen")
        tough = (
            in_fight
            or stage.asked_verb in ("survive", "save", "exhaust")
            or (victim is not None and "tough" in victim.keywords)
        )
        if what == "exhaust":
            stage.recast(piece, keywords=piece.card.keywords | {"tough"})
        premises.defeat(stage, piece, for_good=what == "defeat" and not tough)
        scene.given += [Pattern((what,), card=piece.card)] if what == "exhaust" else []
    elif stage.leaving:
        pieces = [stage.leaving]
    elif not scene.deeds:
        killer = effects.able_piece(stage, (verbs.Defeat,))
        others = [one for one in scene.pieces if one is not piece]
        is_idle = piece.exhausted and not (in_fight or survives or clause.modal)
        if killer:
            premises.set_off(stage, killer, premises.steps_of(killer.card, verbs.Defeat)[0][0])
        elif in_fight and len(others) == 1:
            premises.fight(stage, piece, others[0])
        elif "tough" in piece.card.keywords and piece.traits and not (others or is_idle):
            premises.defeat(stage, piece, for_good=False)
        else:
            raise UnclearError
    patterns = tuple(
        Pattern((what,), () if one.taker is not None else (one.holder or 0,), one.card)
        for one in pieces
    )
    look = Happens(patterns)
    is_unharmed = clause.marked("unharmed")  # "immune", which Tough does not make it
    if survives and (len(pieces) > 1 or (is_unharmed and "tough" in piece.card.keywords)):
        raise UnclearError
    fate = "survive" if survives else "die" if what == "defeat" else "be.exhausted"
    return Query(Not(look) if survives else look, mode_of(clause), pieces, fate)


def _dying(stage: Stage, victim: Phrase | None, fighters: list[Piece]) -> list[Piece]:
    scene = stage.scene
    target = victim and (victim.means or victim)
    if target is None or not (target.card or target.number):
        seats = stage.players(target).seats if target and target.who else ()
        fitting = [
            one
            for one in fighters
            if (not seats or one.holder in seats)
            and (not target or target.keywords <= one.card.keywords)
            and not (target and "small" in target.traits and one.card.power > WEAK)
        ]
        if (known := stage.known(victim)) is None and len(fitting) == 1:
            return fitting
        if known is None and victim is None:
            if len(named := [one for one in scene.pieces if not one.traits]) != 1:
                raise UnclearError
            return named
    unnamed = [one for one in fighters if one.prop]
    is_by_fight = not effects.able_piece(stage, (verbs.Defeat,)) and len(fighters) == 2
    if target and target.card and unnamed and is_by_fight and stage.known(victim) is None:
        unnamed[0].turn_into(target.card)
    actor = next(iter(premises.acting(stage)), None)
    seats = stage.foes(actor.holder or 0) if actor and stage.asking else (stage.actor,)
    return stage.pieces(
        victim, seats if stage.known(victim) is None or scene.deeds else (stage.actor,)
    )


def _bring_on(stage: Stage, cause: Phrase, victim: Piece, in_fight: bool) -> None:
    """The creature or effect that is to defeat it."""
    holder = victim.holder or 0
    partners = holder == stage.scene.step(stage.scene.me, 2)
    seats = (stage.scene.me,) if partners and cause.card else stage.foes(holder)
    others = (one for one in stage.scene.moved if one is not victim and not one.traits)
    if is_keyword(cause) and any(cause.keywords <= one.card.keywords for one in others):
        raise UnclearError  # it means that creature's, and they do not fight
    cause.head = "effect" if is_effect(cause) and not cause.card else cause.head
    cause.marks |= set() if cause.card or cause.means else {"other"}
    source = effects.source_of(stage, cause, (verbs.Defeat,), seats)
    assert source is not None
    if source.ability and not in_fight:
        premises.set_off(stage, source.piece, source.ability)
        premises.crowd(stage, source.piece, source.ability)
        if is_effect(cause) and source.step and source.step.target and victim.traits:
            target = source.step.target
            stage.recast(victim, power=target.min_power or target.max_power or victim.card.power)
    elif (
        stage.asked_verb == "survive"
        and not in_fight
        and premises.steps_of(source.piece.card, verbs.TakeControl)
    ):
        raise UnclearError  # to be safe from it is not to be taken
    else:
        premises.fight(stage, source.piece, victim)


def win(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    game = clause.noun("game")
    fighting = (
        clause.marked("fighting")
        or clause.has(is_creature)
        or scene.last(Answer.BLOCK, Answer.HUNT)
    )
    ender = next(
        (
            one
            for one in clause.all_phrases
            if one.card and premises.steps_of(one.card, verbs.EndGame)
        ),
        None,
    )
    if not stage.asking:
        raise UnclearError
    is_scored = any(what == "life" for what, _ in scene.told) and len(stage.named) == 1
    is_of_the_game = game or (is_scored and not scene.deeds)
    is_duel = (
        clause.subject
        and clause.subject.card
        and clause.has(lambda one: one.card and one is not clause.subject)
    )
    if (
        fighting
        and (is_duel or not ender)
        and not is_of_the_game
        and not clause.has(lambda one: one.is_player and not one.wh)
    ):
        if clause.wh:
            clause.take_subject(lambda one: bool(one.wh))
            combat.meet(stage, clause)
            return Query(Everything(), "will", None, "happen")
        clause.marks.add("fighting")
        clause.verb = "die" if clause.verb == "lose" else "defeat"
        for one in clause.phrases:
            one.role = "" if clause.verb == "defeat" else one.role
        return die(stage, clause) if clause.verb == "die" else effects.effect(stage, clause)
    who = clause.anywhere(is_player)
    is_at_us = clause.verb == "lose" and who and who.who == "we" and not ender
    is_at_us = is_at_us and not any(map(premises.costs_life, stage.named))
    seats = stage.foes(scene.me) if is_at_us else (stage.actor,)
    effects.set_off_cause(stage, clause, (verbs.EndGame, verbs.LoseLife, verbs.SetLife), seats)
    premises.at_the_brink(stage)
    is_decisive = any(premises.steps_of(one, verbs.SetLife, verbs.EndGame) for one in stage.named)
    is_decisive |= Default("life", 0) not in scene.base.defaults and not scene.last(
        Answer.BLOCK, Answer.HUNT
    )
    if not (scene.out or scene.stocks or (scene.deeds and (game or is_decisive))):
        raise UnclearError  # it may be the fight that is won
    if clause.wh:
        return Query(Winner(), "will", None, "win", unit="who")
    if clause.verb == "end":
        return Query(Names(Winner(), (0, 1)), "will", Players(()), "end")
    seat = stage.players(who, [scene.me]).seats[0]
    winners = (seat + (clause.verb == "lose")) % 2
    return Query(
        Names(Winner(), (winners,)),
        mode_of(clause),
        Players(scene.team(seat)),
        "win" if clause.verb == "win" else "be.beaten",
    )


def out(stage: Stage, clause: Clause, who: Phrase | None) -> Query:
    scene = stage.scene
    if who and "both" in who.marks and not who.who:
        raise UnclearError  # of which team
    players = stage.players(who, [stage.actor])
    clause.noun("game")
    clause.marked("agentless")
    if clause.negated and not stage.asking:
        scene.stock("hand", stage.one_of(players), HAND_SIZE)
        return Query(Everything(), "will", None, "happen")
    if stage.asking and any(what == "life" for what, _ in scene.stocks):
        if clause.verb == "keep":
            raise UnclearError
        return win(stage, Clause(verb="lose", subject=who))
    if (
        not stage.asking
        and stage.asked_verb in ("trigger", "go", "die", "get", "keep", "survive", "take")
        and stage.asks_of_creatures
        and not scene.deeds
    ):
        premises.eliminate(stage, stage.one_of(players))
        return Query(Everything(), "will", None, "happen")
    if not stage.asking:
        for seat in (
            players.seats if players.every or (who and who.who == "we") else [stage.one_of(players)]
        ):
            if set(scene.team(seat)) - {seat} <= scene.out:
                scene.stock("hand", seat, 0)
                scene.described.add(seat)
            else:
                scene.out.add(seat)
        return Query(Everything(), "will", None, "happen")
    if clause.wh or not (scene.stocks or scene.out):
        raise UnclearError
    premises.at_the_brink(stage)
    stays = clause.verb == "keep"
    look = Out(stage.one_of(players))
    return Query(Not(look) if stays else look, "will", players, "stay" if stays else "be.out")


def evolve(stage: Stage, clause: Clause) -> Query:
    clause.take_subject(is_player)
    phrase = clause.take_subject(is_creature) or clause.take(is_creature)
    clause.marked("agentless")
    clause.take(lambda one: one.marks == {"other"} and not one.head)
    into = clause.take(is_creature, "to", "in")
    piece = stage.piece(
        phrase or Phrase(-1, head="pronoun"), [stage.actor], like=Traits(verb=verbs.Evolve)
    )
    stage.recast(piece, verb=verbs.Evolve)
    steps = premises.steps_of(piece.card, verbs.Evolve)
    if (
        (into and into.card and into.card is not piece.card.next_stage)
        or clause.wh
        or (not steps and not stage.asking)
    ):
        raise UnclearError
    if steps and not (stage.asking and stage.scene.deeds):
        premises.set_off(stage, piece, steps[0][0])
        if stage.is_question:
            premises.furnish(stage, piece, steps[0][0])
    return Query(
        Happens((Pattern(("evolve",), card=piece.card),)), mode_of(clause), piece, "evolve"
    )


def refresh(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    clause.take_subject(is_player)
    phrase = clause.anywhere(is_creature) or Phrase(-1, head="pronoun")
    clause.noun("turn")
    clause.marked("later", "start", "now", "back", "again")
    piece = stage.piece(phrase, [stage.actor], like=Traits(frozenset(["tough"])))
    piece.exhausted = True
    if clause.wh or not stage.asking:
        raise UnclearError
    for seat in () if scene.deeds else scene.seats:
        scene.do(
            Answer.PLAY, seat, stage.piece(None, [seat], zone="played", like=Traits(exactly=True))
        )
    return Query(Not(Has(piece.ref, "exhausted")), "will", piece, "refresh")


def go(stage: Stage, clause: Clause) -> Query:
    """Where a card ends up."""
    scene = stage.scene
    phrase = clause.anywhere(lambda one: one.is_creature and not one.wh)
    which = clause.anywhere(lambda one: one.wh == "which" and one.head in ("card", "stage"))
    clause.take(lambda one: one.is_empty and not one.wh, "to")
    is_both = clause.has(lambda one: one.marks == {"both"}) or (phrase and "both" in phrase.marks)
    is_harmed = clause.has(lambda one: one.role == "from" and bool(one.card))
    is_hit = is_harmed or (scene.last(Answer.BLOCK) and not scene.given and not clause.wh)
    if (is_both or is_hit) and clause.take(
        lambda one: one.head == "pile" and not (one.who or one.wh), "to", "in"
    ):
        clause.verb, clause.subject = "die", clause.subject or phrase
        return die(stage, clause)
    place = clause.take(
        lambda one: one.head in ("pile", "hand", "table") or one.is_player,
        "to",
        "in",
        "on",
        "",
        "at",
    ) or clause.take_subject(is_player)
    clause.marked("back", "agentless")
    named = phrase and (phrase.means or phrase)
    is_booty = clause.verb == "keep" and named and named.head == "creature" and stage.named
    is_loot = place and place.head == "hand" and named and named.head == "card"
    if (is_booty or is_loot) and scene.given and not stage.leaving:
        raise UnclearError  # it is not the creature that fell
    fallen = [one for one in scene.pieces if any(p.card is one.card for p in scene.given)]
    moved = [one for one in scene.pieces if one.taker is not None]
    piece = (
        stage.known(phrase)
        if named and named.card
        else next(iter([*fallen, *moved]), None) or stage.known(phrase)
    )
    is_unnamed = (
        named and not named.card and named.head in ("card", "creature") and not stage.leaving
    )
    if (
        is_unnamed
        and piece
        and not piece.traits
        and piece.taker is None
        and premises.steps_of(piece.card, *_MOVING)
    ):
        raise UnclearError  # it asks about the cards that its effect moves
    owners = stage.players(named).seats if named and named.who not in ("", "it") else ()
    if stage.leaving and owners and stage.leaving.holder not in owners:
        raise UnclearError  # it asks of somebody who is still in
    piece = stage.leaving or piece
    if (
        piece is None
        or not (scene.deeds or stage.leaving)
        or not stage.asking
        or (stage.leaving and clause.wh)
    ):
        raise UnclearError
    if clause.wh and place and place.head == "pile" and not scene.given:
        piece.exhausted = "tough" in piece.card.keywords
        premises.defeat(stage, piece)
    if clause.wh or which or (place is None and clause.verb != "keep"):
        return Query(Place(piece.card), "will", piece, "go", unit="where")
    zone = {"pile": "discard", "hand": "hand"}.get(place.head if place else "", "creatures")
    players = stage.players(place, [piece.holder or 0])
    return Query(
        There(
            piece.card if zone == "creatures" else piece.card.first_stage,
            stage.one_of(players),
            zone,
        ),
        "does" if len(players.seats) > 1 else "will",
        piece,
        "go",
        ((f"in.{zone}", players),),
    )
