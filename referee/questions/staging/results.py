"""Clauses about what comes of the moves: deaths, life, cards drawn and discarded, the winner."""

from __future__ import annotations

from cardsdb.model import verbs
from referee.engine import decisions
from referee.engine.table import HAND_SIZE, Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import (
    Decides,
    Everything,
    Happens,
    Has,
    Involved,
    Names,
    Not,
    Out,
    Place,
    There,
    Total,
    Winner,
)
from referee.questions.query import Query, UnclearError
from referee.questions.staging import combat, effects, premises
from referee.questions.staging.roles import (
    headed,
    is_count,
    is_creature,
    is_effect,
    is_player,
    is_source,
    mode_of,
    owner_from,
)
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import KIND_OF_EFFECT, Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_MEANS = effects.SOURCE_ROLES


def die(stage: Stage, clause: Clause) -> Query:
    """Also for surviving, and for being exhausted."""
    scene, survives = stage.scene, clause.verb == "survive"
    what = "exhaust" if clause.verb == "exhaust" else "defeat"
    victim = clause.take_subject(
        lambda one: one.is_creature or is_player(one) or is_count(one)
    ) or clause.take(is_creature)
    victim = owner_from(clause, victim, "at") if victim and victim.is_creature else victim
    cause = clause.take(is_source, *_MEANS, "")
    clause.take(headed("attack", "block"), *_MEANS, "")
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
    if both:
        if len(fighters) < 2 and stage.asking:
            raise UnclearError
        pieces = fighters if len(fighters) == 2 else list(combat.meet(stage, Clause(verb="tie")))
    else:
        pieces = _dying(stage, victim, fighters)
    piece = pieces[0]
    if (
        stage.asking
        and not survives
        and any(one.card is piece.card for one in scene.given)
        and "destroy" in piece.card.by_kind
    ):
        return trigger(
            stage, Clause(verb="trigger", subject=Phrase(-1, card=piece.card))
        )  # "does it blow up"
    if cause is not None:
        _bring_on(stage, cause, piece, in_fight)
    elif not stage.asking and not both:
        if survives or clause.negated:
            stage.recast(piece, keywords=piece.card.keywords | {"tough"}) if not fighters else None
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
        if killer:
            premises.set_off(stage, killer, premises.steps_of(killer.card, verbs.Defeat)[0][0])
        elif in_fight and len(others) == 1:
            premises.fight(stage, piece, others[0])
        elif "tough" in piece.card.keywords and piece.traits and not others:
            premises.defeat(stage, piece, for_good=False)
        else:
            raise UnclearError
    patterns = tuple(
        Pattern((what,), () if one.taker is not None else (one.holder or 0,), one.card)
        for one in pieces
    )
    look = Happens(patterns)
    if survives and len(pieces) > 1:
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
        ]
        if (known := stage.known(victim)) is None and len(fitting) == 1:
            return fitting
        if known is None and victim is None:
            raise UnclearError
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
    cause.head = "effect" if is_effect(cause) and not cause.card else cause.head
    cause.marks |= set() if cause.card or cause.means else {"other"}
    source = effects.source_of(stage, cause, (verbs.Defeat,), seats)
    assert source is not None
    if source.ability and not in_fight:
        premises.set_off(stage, source.piece, source.ability)
        if is_effect(cause) and source.step and source.step.target and victim.traits:
            target = source.step.target
            stage.recast(victim, power=target.min_power or target.max_power or victim.card.power)
    else:
        premises.fight(stage, source.piece, victim)


def _cause(
    stage: Stage, clause: Clause, kinds: tuple[type, ...], seats: tuple[int, ...]
) -> Piece | None:
    """Sets off the card that is said to do it, or else the one on the stage that can."""
    means = clause.take_subject(is_source) or clause.take(
        lambda one: is_source(one) and (bool(one.card or one.means) or is_effect(one)), *_MEANS
    )
    effects.trigger_hint(clause)
    clause.marked("cause", "let", "agentless", "now")
    source = effects.source_of(stage, means, kinds, seats)
    if source and source.ability and (means or not stage.scene.deeds):
        premises.set_off(stage, source.piece, source.ability)
    elif source and means and not stage.scene.deeds:
        source.piece.seat = source.piece.holder or 0
        premises.act(stage, Answer.ATTACK, source.piece.seat, source.piece)
    return source and source.piece


def life(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    gains = clause.verb in ("gain_life", "get", "give", "refresh") and not clause.has(
        headed("damage")
    )
    what = "gain_life" if gains else "lose_life"
    points = clause.noun("life", "damage") or clause.take(
        lambda one: is_count(one) or one.wh == "amount" or bool(one.bonus), "", "for", "on"
    )
    dealer = (
        clause.take_subject(is_player)
        if clause.verb in ("cost", "give", "hit")
        or (clause.verb == "take" and not (points and points.head == "damage"))
        else None
    )
    who = clause.anywhere(is_player) or (
        points if points and (points.who or points.wh == "whose") else None
    )
    attack = clause.take_subject(lambda one: one.head == "attack" and not one.card) or clause.take(
        lambda one: one.head == "attack" and not one.card, *_MEANS
    )
    amount = (points.number or abs(points.bonus or 0) or None) if points else None
    seats = stage.players(who).seats if who and not who.wh else ()
    mine = not seats or gains == (scene.me in scene.team(seats[0]))
    card = next((one.card for one in (clause.subject, *clause.phrases) if one and one.card), None)
    own_loss = card is not None and any(
        isinstance(s.verb, verbs.LoseLife | verbs.SetLife) and s.verb.player == "you"
        for _, s in premises.steps_of(card)
    )
    kinds = (verbs.GainLife, verbs.SetLife) if gains else (verbs.LoseLife, verbs.SetLife)
    source = _cause(
        stage,
        clause,
        kinds,
        stage.players(dealer, (stage.actor,) if mine or own_loss else stage.foes(scene.me)).seats,
    )
    if not stage.asking:
        if clause.negated or not seats:
            raise UnclearError
        if not scene.deeds and not gains and (amount or 1) == 1:
            premises.lose_life(stage, seats[0])
        elif not scene.deeds and gains and not amount:
            healer = stage.piece(None, seats[:1], like=Traits(verb=verbs.GainLife))
            premises.set_off(stage, healer, healer.card.abilities[0])
        elif not scene.deeds:
            raise UnclearError
        scene.given.append(Pattern((what,), (seats[0] % 2,)))
    elif not scene.deeds:
        if gains or not (attack or any(one.card.abilities for one in scene.pieces)):
            raise UnclearError
        premises.let_through(stage, seats or stage.foes(scene.me))
    pattern = Pattern((what,), (seats[0] % 2,) if seats else ())
    team = Players(scene.team(seats[0])) if seats else None
    if (
        not seats
        and source is None
        and not (who and who.wh)
        and clause.verb in ("lose", "get", "gain_life")
        and clause.wh != "amount"
    ):
        pattern, team = Pattern((what,), (scene.me % 2,)), Players(scene.team(scene.me))
    if who and who.wh and who.wh != "amount":
        return Query(Involved(pattern, "team"), "will", None, what, unit="who")
    if clause.wh == "amount":
        return Query(Total(pattern), mode_of(clause), team or Players(()), what[:4], unit="life")
    if clause.wh or (who and stage.players(who).every):
        raise UnclearError
    if clause.marked("twice"):
        amount = 2
    if (
        amount == 1
        and not clause.marked("only")
        and stage.asking
        and not (points and points.number)
    ):
        amount = None
    clause.marked("only")
    bound = points.bound if points else ""
    if bound:
        raise UnclearError
    return Query(
        Happens((pattern._replace(amount=amount),)),
        mode_of(clause),
        team or Players(()),
        what[:4] if amount else what,
        (("life", amount),) if amount else (),
    )


def cards(stage: Stage, clause: Clause) -> Query:
    """Drawing and discarding."""
    scene, draws = stage.scene, clause.verb != "discard"
    if clause.verb == "shuffle":  # a pile that became the deck would be drawn from
        if not clause.noun("pile") or not stage.asking:
            raise UnclearError
        scene.stock("deck", scene.me, 0)
        stage.props([scene.me], "discard", Traits(exactly=True))
        clause.verb = "draw"
    thing = clause.take(
        lambda one: (
            one.is_creature
            or is_count(one)
            or one.wh in ("amount", "which")
            or one.head in ("hand", "deck")
        )
    ) or (
        clause.take_subject(
            lambda one: one.head == "card" or (one.is_creature and clause.form == "participle")
        )
    )
    who = clause.anywhere(is_player)
    pile = clause.take(headed("hand", "deck", "pile"), "from", "to", "in") or clause.take(
        headed("pile")
    )
    if pile and pile.head == "hand" and pile.who and not who:
        who = Phrase(pile.place, head="player", who=pile.who, name=pile.name)
    full = clause.take(is_count, "to") or (thing if thing and thing.bound else None)
    clause.marked("back", "first" if scene.last(Answer.MINDBUG) else "back")
    players = stage.players(who, ()) if who and not who.wh else Players(())
    if pile and pile.head == "pile" and draws:
        clause.verb, clause.subject = "take", clause.subject or who
        clause.phrases += [*filter(None, [thing]), pile]
        return effects.effect(stage, clause)
    kinds = (verbs.Put,) if draws else (verbs.Discard,)
    against_me = scene.me in players.seats and not draws and "cause" not in clause.marks
    card = next((one.card for one in (clause.subject, *clause.phrases) if one and one.card), None)
    against_me &= not (
        card
        and any(s.target and s.target.whose == "you" for _, s in premises.steps_of(card, *kinds))
    )
    source = _cause(stage, clause, kinds, stage.foes(scene.me) if against_me else (stage.actor,))
    if draws:
        players = players if players.seats or (who and who.wh) else Players((stage.actor,))
        for seat in players.seats:
            scene.stocks.setdefault(("deck", seat), HAND_SIZE)
        if not scene.deeds and players.seats:
            premises.act(
                stage,
                Answer.PLAY,
                players.seats[0],
                stage.piece(None, players.seats[:1], zone="played"),
            )
    elif source is None and not scene.deeds:
        if clause.modal == "can" and not clause.wh and players.seats == (scene.me,):
            raise UnclearError
        seat = players.seats[0] if players.seats else scene.me
        source = stage.piece(
            None,
            stage.foes(seat)[:1] if seat == scene.me else [scene.me],
            like=Traits(verb=verbs.Discard),
        )
        premises.set_off(stage, source, premises.steps_of(source.card, verbs.Discard)[0][0])
    if not stage.asking:
        if draws or clause.negated:
            raise UnclearError
        seat = stage.one_of(players) if players.seats else scene.me
        if source and source.holder not in scene.team(seat) and scene.last(Answer.PLAYER) is None:
            scene.do(Answer.PLAYER, source.holder or 0, value=seat)
        if thing and (
            thing.card
            or thing.means
            or thing.head == "creature"
            or (stage.is_question and not thing.number)
        ):
            scene.given.append(
                Pattern(("discard",), card=stage.piece(thing, [seat], zone="hand").card)
            )
        return Query(Everything(), "will", None, "happen")
    pattern = Pattern((clause.verb,), players.seats)
    if who and who.wh:
        return Query(Involved(pattern, "owner"), "can", None, f"{clause.verb}.some", unit="who")
    if clause.wh == "amount":
        if players.every and not any(
            s.target and s.target.whose == "opponents"
            for _, s in (premises.steps_of(source.card) if source else ())
        ):
            raise UnclearError
        pattern = pattern._replace(seats=players.seats[:1]) if players.every else pattern
        return Query(
            Total(pattern),
            mode_of(clause, "will" if draws else "does"),
            players,
            clause.verb,
            unit="cards",
        )
    if clause.wh or (thing and (thing.card or thing.means)):
        raise UnclearError
    amount = None if full or not thing else thing.number
    clause.modal = "will" if clause.modal == "must" else clause.modal  # it is not theirs to choose
    groups = [(seat,) for seat in players.seats] if players.every else [players.seats]
    patterns = tuple(pattern._replace(seats=seats, amount=amount) for seats in groups)
    return Query(
        Happens(patterns),
        mode_of(clause),
        players,
        f"{clause.verb}.some" if amount is None else clause.verb,
        (("cards", amount),) if amount else (),
    )


def _at_the_brink(stage: Stage) -> None:
    """Whether a player with no cards is out shows when their turn comes."""
    scene = stage.scene
    empty = [seat for seat in scene.seats if scene.stocks.get(("hand", seat)) == 0]
    if empty and not scene.deeds and scene.turn is None:
        scene.turn = empty[0]
    for seat in empty:
        if (
            seat not in scene.described
            and not scene.at(seat)
            and stage.suppose([False, True], "doubt", "board")
        ):
            stage.piece(None, [seat], like=Traits(exactly=True))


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
            for one in (clause.subject, *clause.phrases)
            if one and one.card and premises.steps_of(one.card, verbs.EndGame)
        ),
        None,
    )
    if not stage.asking:
        raise UnclearError
    if (
        fighting
        and not ender
        and not game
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
    _cause(stage, clause, (verbs.EndGame,), (stage.actor,))
    _at_the_brink(stage)
    if not (scene.deeds or scene.out or scene.stocks):
        raise UnclearError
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
    players = stage.players(who, [stage.actor])
    clause.noun("game")
    clause.marked("agentless")
    if clause.negated and not stage.asking:
        scene.stock("hand", stage.one_of(players), HAND_SIZE)
        return Query(Everything(), "will", None, "happen")
    if stage.asking and any(what == "life" for what, _ in scene.stocks):
        return win(stage, Clause(verb="lose", subject=who))
    if (
        not stage.asking
        and stage.asked_verb in ("trigger", "go", "die", "get", "keep")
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
    _at_the_brink(stage)
    stays = clause.verb == "keep"
    look = Out(stage.one_of(players))
    return Query(Not(look) if stays else look, "will", players, "stay" if stays else "be.out")


def bearer_of(stage: Stage, phrase: Phrase | None) -> Piece:
    """The creature whose effect is meant."""
    if stage.leaving:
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
        piece = piece or next(
            (one for one in pieces if one.traits or not kind or kind in one.card.by_kind), None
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
    if again and "attack" in ability.kinds and len(attacks) == 1:
        stage.recast(piece, keywords=piece.card.keywords | {"frenzy"})
        scene.deeds.append(attacks[0])
    pattern = Pattern(tuple(f"{one}_effect" for one in ability.kinds), card=piece.card)
    if who and who.wh:
        return Query(Involved(pattern, "owner"), "will", None, "resolve", (("of", piece),), "who")
    if clause.wh == "amount" and clause.marked("times"):
        return Query(Total(pattern), "can", piece, "trigger", unit="times")
    if clause.wh:
        raise UnclearError
    twice = again and (len(attacks) > 0 or "attack" in ability.kinds)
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
    clause.anywhere(is_player)
    clause.take(headed("pronoun"))
    clause.take(
        lambda one: one.head == "card" and not one.card
    ) if choice and choice.is_player else None
    if clause.verb in ("mindbug", "trigger") or clause.has(headed("mindbug")):
        raise UnclearError
    kinds = {"discard": (verbs.Discard,), "defeat": (verbs.Defeat,), "die": (verbs.Defeat,)}.get(
        clause.verb, ()
    )
    source = _cause(stage, clause, kinds, (stage.actor,))
    if clause.verb in ("block", "attack") or (choice and choice.head == "blocker"):
        attack = premises.attack_on(stage, stage.foes(scene.me))
        stage.props(
            [seat for seat in scene.opponents(attack.seat) if not scene.at(seat)],
            "creatures",
            Traits(exactly=True),
        )
        hunts = "hunter" in attack.pieces[0].card.keywords
        choice = Phrase(-1, head="prey" if hunts else "blocker")
    elif not scene.deeds and kinds:
        source = stage.piece(None, [scene.me], like=Traits(verb=kinds[0]))
        premises.set_off(stage, source, source.card.abilities[0])
    if not scene.deeds:
        raise UnclearError
    if piece := effects.able_piece(stage, ()):
        premises.furnish(stage, piece, piece.card.abilities[0])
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
        premises.furnish(stage, piece, steps[0][0]) if stage.is_question else None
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
    fallen = [one for one in scene.pieces if any(p.card is one.card for p in scene.given)]
    moved = [one for one in scene.pieces if one.taker is not None]
    piece = (
        stage.known(phrase)
        if named and named.card
        else next(iter([*fallen, *moved]), None) or stage.known(phrase)
    )
    piece = stage.leaving or piece
    if (
        piece is None
        or not (scene.deeds or stage.leaving)
        or not stage.asking
        or (stage.leaving and clause.wh)
    ):
        raise UnclearError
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
