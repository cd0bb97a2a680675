"""Clauses about life that is lost or gained, and cards that are drawn or discarded."""

from __future__ import annotations

from contextlib import nullcontext

from cardsdb.model import verbs
from referee.engine.table import HAND_SIZE, STARTING_LIFE, Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Everything, Happens, Involved, Total, Within
from referee.questions.query import Query, UnclearError
from referee.questions.staging import effects, premises
from referee.questions.staging.roles import (
    bound_parts,
    card_of,
    headed,
    is_count,
    is_player,
    mode_of,
    range_of,
)
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase


def life(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    gains = clause.verb in ("gain_life", "get", "give", "refresh", "go") and not clause.has(
        headed("damage")
    )
    what = "gain_life" if gains else "lose_life"
    if clause.verb == "change":
        return _change(stage, clause)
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
        lambda one: one.head == "attack" and not one.card, *effects.SOURCE_ROLES
    )
    amount = (points.number or abs(points.bonus or 0) or None) if points else None
    if points and (
        not points.marks.isdisjoint(("other", "each")) or (points.bound and amount == STARTING_LIFE)
    ):
        raise UnclearError  # "extra damage" is no amount, and "above 3" is a total
    seats = stage.players(who).seats if who and not who.wh else ()
    mine = not seats or gains or scene.me not in scene.team(seats[0])
    card = next((one.card for one in clause.all_phrases if one.card), None)
    is_by_a_card = bool(clause.subject and clause.subject.card) and not (
        points and points.head == "damage"
    )
    own_loss = card is not None and premises.costs_life(card)
    if (
        clause.verb == "lose"
        and clause.subject
        and clause.subject.is_creature
        and not card_of(clause.subject)
    ):
        raise UnclearError  # it means that creature's player
    kinds = (verbs.GainLife, verbs.SetLife) if gains else (verbs.LoseLife, verbs.SetLife)
    source = effects.set_off_cause(
        stage,
        clause,
        kinds,
        stage.players(dealer, (stage.actor,) if mine or own_loss else stage.foes(scene.me)).seats,
    )
    if attack and source and source.zone == "played":
        raise UnclearError  # that is its Play effect, and not its attack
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
    elif source and source.zone == "played":
        clause.marked("again")
    elif not scene.deeds:
        if gains or not (
            attack or any(one.card.abilities for one in scene.pieces if not one.traits)
        ):
            raise UnclearError
        defenders = scene.team((seats or stage.foes(scene.me))[0])
        if attack and any(one.placed for seat in defenders for one in scene.at(seat)):
            raise UnclearError  # nobody said that it goes unblocked
        premises.let_through(stage, seats or stage.foes(scene.me))
    is_its_effect = (
        is_by_a_card
        and source
        and premises.steps_of(source.card, *kinds)
        and not scene.last(Answer.PASS)
    )
    pattern = Pattern(
        (what,),
        (seats[0] % 2,) if seats else (),
        by=source.card if source and is_its_effect else None,
    )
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
        scene.given += [pattern._replace(amount=amount)] if amount else []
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
    if amount:
        clause.marked("only")
    if points and points.bound and amount:
        look = Within(Total(pattern), *range_of(amount, points.bound))
        parts = (*bound_parts(points.bound), ("life", amount))
        return Query(look, mode_of(clause), team or Players(()), what[:4], parts)
    if points and points.bound:
        raise UnclearError
    return Query(
        Happens((pattern._replace(amount=amount),)),
        mode_of(clause),
        team or Players(()),
        what[:4] if amount else what,
        (
            *([("life", amount)] if amount else []),
            *([("by", source)] if pattern.by else []),
        ),
    )


def _change(stage: Stage, clause: Clause) -> Query:
    """It is asked of a team that is behind, level and ahead, where nobody gave the score."""
    scene, points = stage.scene, clause.noun("life")
    seat = stage.players(clause.anywhere(is_player) or points, [scene.me]).seats[0]
    effects.set_off_cause(
        stage, clause, (verbs.GainLife, verbs.LoseLife, verbs.SetLife), (stage.actor,)
    )
    if points is None or clause.wh or not (stage.asking and scene.deeds):
        raise UnclearError
    look = Happens((Pattern(("gain_life", "lose_life"), (seat % 2,)),))
    return Query(look, "does", Players(scene.team(seat)), "change_life", topics=("noun.life",))


def cards(stage: Stage, clause: Clause) -> Query:
    """Drawing and discarding."""
    scene, draws = stage.scene, clause.verb != "discard"
    reshuffles = clause.verb == "shuffle"
    if reshuffles:  # a pile that became the deck would be drawn from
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
    for causer in (one for one in clause.phrases if one.is_player and one.role == "with"):
        causer.role = "cause"
    who = clause.anywhere(lambda one: is_player(one) and one.role != "cause")
    pile = clause.take(headed("hand", "deck", "pile"), "from", "to", "in") or clause.take(
        headed("pile")
    )
    holder = pile if pile and pile.head == "hand" else None if draws else thing
    if holder and holder.who not in ("", "own", "it") and not (who or holder.card):
        marks = {one.removesuffix(" owners") for one in holder.marks if one.endswith(" owners")}
        who = Phrase(holder.place, head="player", who=holder.who, name=holder.name, marks=marks)
    full = clause.take(is_count, "to") or (thing if thing and thing.bound else None)
    clause.marked("back", "first" if scene.last(Answer.MINDBUG) else "back")
    both = scene.opponents(scene.me) if who and "both" in who.marks and not draws else ()
    players = stage.players(who, both) if who and not who.wh else Players(())
    if pile and pile.head == "pile" and draws:
        clause.verb, clause.subject = "take", clause.subject or who
        clause.phrases += [*filter(None, [thing]), pile]
        return effects.effect(stage, clause)
    kinds = (verbs.Put,) if draws else (verbs.Discard,)
    is_mine = scene.me in players.seats or not (players.seats or stage.asking)
    against_me, is_caused = is_mine and not draws, "cause" in clause.marks
    costs = (step for one in stage.named for _, step in premises.steps_of(one, verbs.Discard))
    if not (draws or stage.asking or clause.has(card_of)) and any(step.may for step in costs):
        clause.take(headed("card"))
        return Query(Everything(), "will", None, "happen")  # it only takes up the card's "you may"
    card = next((one.card for one in clause.all_phrases if one.card), None)
    steps = premises.steps_of(card, *kinds) if card else []
    is_own_cost = any(step.target and step.target.whose == "you" for _, step in steps)
    seats: tuple[int, ...] = (scene.me if is_caused else stage.actor,)
    if against_me and not is_own_cost:
        seats = stage.foes(scene.me)
    elif steps and not (draws or is_own_cost) and seats[0] in scene.opponents(scene.me):
        seats = (scene.me,)  # the card is not that of the opponent who discards
    source = effects.set_off_cause(stage, clause, kinds, seats)
    loot = (step.target for one in stage.named for _, step in premises.steps_of(one, verbs.Put))
    is_mine_to_steal = players.seats == (scene.me,) and any(
        one and one.whose == "opponent" for one in loot
    )
    if draws and is_mine_to_steal and stage.asking and not (pile or thing or card):
        raise UnclearError  # a card that is stolen is not drawn, though it comes to the hand
    if source and pile and pile.head == "deck":
        raise UnclearError  # it asks of the card, and not of the usual draw
    if draws:
        players = players if players.seats or (who and who.wh) else Players((stage.actor,))
        for seat in players.seats:
            scene.stocks.setdefault(("deck", seat), HAND_SIZE)
        is_told = any(("hand", seat) in scene.told for seat in players.seats)
        if is_told and clause.wh and not scene.last(Answer.PLAY):
            raise UnclearError  # the hand may be what is left already
        if not scene.deeds and players.seats:
            premises.play(stage, players.seats[0])
    elif source is None and not scene.deeds:
        is_mine = players.seats == (scene.me,)
        if not clause.wh and (clause.modal == "must" or (clause.modal == "can" and is_mine)):
            raise UnclearError  # it asks of the rules, which a card of ours would hide
        seat = players.seats[0] if players.seats else scene.me
        source = stage.piece(
            None,
            stage.foes(seat)[:1] if seat == scene.me else [scene.me],
            like=Traits(verb=verbs.Discard),
        )
        with nullcontext() if stage.asking else scene.behind_the_scenes():
            premises.set_off(stage, source, premises.steps_of(source.card, verbs.Discard)[0][0])
    if not stage.asking:
        if draws or clause.negated:
            raise UnclearError
        seat = stage.one_of(players) if players.seats else scene.me
        if source and source.holder not in scene.team(seat) and scene.last(Answer.PLAYER) is None:
            with scene.behind_the_scenes():
                scene.do(Answer.PLAYER, source.holder or 0, value=seat)
        is_at_issue = stage.is_question and stage.asked_verb != "draw"
        if thing and (
            card_of(thing) or thing.head == "creature" or (is_at_issue and not thing.number)
        ):
            if not scene.is_real:
                scene.stocks.setdefault(("hand", seat), HAND_SIZE)
            scene.given.append(
                Pattern(("discard",), (seat,), stage.piece(thing, [seat], zone="hand").card)
            )
        else:
            scene.given.append(
                Pattern(("discard",), (seat,), amount=thing.number if thing else None)
            )
        return Query(Everything(), "will", None, "happen")
    pattern = Pattern((clause.verb,), players.seats, by=card if draws and steps else None)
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
    if reshuffles:
        return Query(Happens(patterns), mode_of(clause), players, "reshuffle")
    return Query(
        Happens(patterns),
        mode_of(clause),
        players,
        f"{clause.verb}.some" if amount is None else clause.verb,
        (("cards", amount),) if amount else (),
    )
