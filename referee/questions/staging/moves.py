"""Clauses about playing a card, Mindbugging it, using an Action and passing."""

from __future__ import annotations

from cardsdb.model import verbs
from referee.engine import decisions
from referee.engine.table import STARTING_MINDBUGS, Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Decides, Forced, Names, Not, Total, Turn
from referee.questions.query import Query, UnclearError
from referee.questions.staging import premises
from referee.questions.staging.roles import (
    Parts,
    headed,
    is_count,
    is_creature,
    is_duty,
    is_player,
    owner_from,
    permission,
)
from referee.questions.staging.scene import TURN_ACTIONS, Deed
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrase_grammar import CREATURES
from referee.questions.words.phrases import Phrase

# Where an effect may play a card from, with no other choice on the way.
_KNOWN_SOURCES = (("discard", "you"), ("discard", "opponent"), ("discard", "any"), ("hand", "you"))


def play(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player)
    cards = clause.take_all(is_creature) or [
        clause.take_subject(is_creature) or Phrase(-1, head="card", marks={"a"})
    ]
    hand = clause.take(headed("hand"), "from", "in")
    clause.marked("agentless", "first")
    together = clause.marked("now")
    repeats = clause.marked("again", "twice", "instead")
    is_owned = stage.asking and who and cards[0].who not in ("", "own", "it", "they", "he")
    if is_owned and set(stage.players(who).seats).isdisjoint(stage.players(cards[0]).seats):
        raise UnclearError  # any card would do as one of the player's own
    known = stage.known(cards[0])
    if known and cards[0].card and known.zone == "played" and not stage.asking:
        cards[0].marks.add("other")  # a second copy
        known = None
    default = stage.hindered or [
        stage.actor if known is None or known.holder is None else known.holder
    ]
    players = stage.players(who or hand or (cards[0] if cards[0].who else None), default)
    seat = stage.one_of(players, known)
    if clause.wh == "amount" and not scene.deeds:
        for piece in stage.props(
            [seat] * stage.suppose([1, 2], "free"), "played", Traits(exactly=True)
        ):
            premises.act(stage, Answer.PLAY, seat, piece, told=True)
        return Query(
            Total(Pattern(("play",))),
            "can",
            Players((seat,)),
            "play",
            unit="cards",
            topics=("verb.pass",),
        )
    if (
        clause.wh
        or (clause.negated and not stage.asking)
        or (hand and seat not in stage.players(hand, [seat]).seats)
    ):
        raise UnclearError
    if stage.asking and is_duty(clause):
        clause.take(lambda one: is_count(one) and one.number == 1)
        if scene.deeds and (cards[0].place >= 0 or repeats):
            raise UnclearError  # an attack would do as well as a card
        if scene.deeds:
            return Query(Names(Turn(), (seat,)), "must", Players((seat,)), "act")
        scene.turn = seat
        if seat not in scene.described:
            stage.piece(None, [seat])
        return permission(clause, Players((seat,)), "play.some", [], Forced(Answer.PLAY))
    if repeats and not scene.deeds:
        premises.play(stage, seat)
    if repeats and not cards[0].card:
        cards[0].marks.add("other")
    pieces = [one for card in cards for one in stage.pieces(card, [seat], zone="played")]
    if clause.marked("only"):
        scene.stock("hand", seat, len(pieces))
    for piece in pieces:
        premises.act(
            stage,
            Answer.PLAY,
            seat,
            piece,
            asked=stage.asking,
            told=stage.asking or together or len(pieces) > 1,
        )
    return permission(clause, Players((seat,)), "play", [("own", pieces)])


def mindbug(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player) or (clause.take(is_player, "to") if clause.modal else None)
    spent = clause.noun("mindbug")
    if spent and spent.role in ("on", "against"):  # one Mindbug in answer to another
        clause.marks.add("back")
    card = clause.take(is_creature, "", "on", "against", "to") or (
        None if who else clause.take_subject(is_creature)
    )
    victim = clause.take(is_player, "from", "at", "", "on", "against")
    agentless = clause.marked("agentless")
    is_next = clause.marked("next") and stage.asking and clause.modal != "can"
    if clause.marked("now", "instead") and who and who.who == "we" and not clause.wh:
        raise UnclearError  # "together"
    if action := clause.take(headed("action", "attack"), "", "on"):
        return _mindbug_no_card(stage, clause, who, action)
    taken_back = clause.marked("back")
    times = (
        3
        if clause.marked("thrice")
        else 2
        if clause.marked("twice") or (spent and (spent.number == 2 or "both" in spent.marks))
        else 1
    )
    again = clause.marked("again") or bool(spent and "other" in spent.marks)
    if card and (card.number == 2 or "both" in card.marks):
        card.number, times = None, 2
        card.marks.discard("both")
    vague = who is None or (who.who in ("someone", "nobody", "everyone", "") and not who.name)
    is_unseated = who is not None and bool(who.name) and who.name not in scene.names
    takers = Players(()) if vague or is_unseated else stage.players(who)
    is_my_chance = clause.negated and stage.asks_of_me and stage.asked_verb == "mindbug"
    offer = _offer(
        stage,
        clause,
        card,
        victim,
        takers.seats or (stage.hindered if who is None else ()),
        mine=bool(agentless or who or stage.hindered or not stage.asking) and not is_my_chance,
    )
    others = tuple(scene.step(offer.seat, steps) for steps in scene.seats[1:])
    if who is None and card and "own" in card.marks:
        takers = Players((offer.seat,))
    if who and (who.name or vague):
        takers = stage.players(
            who,
            others
            if who.who != "someone" or who.number or stage.asking
            else stage.foes(offer.seat),
        )
    waiting = [
        seat for seat in stage.foes(offer.seat) if Deed(Answer.MINDBUG, seat) not in scene.deeds
    ]
    is_anybodys = agentless and stage.asking and not scene.last(Answer.MINDBUG)
    waiting += [one for one in others if is_anybodys and one not in waiting]
    takers = takers if takers.seats else Players(stage.hindered or tuple(waiting) or others)
    piece = offer.pieces[0]
    if times > STARTING_MINDBUGS and len(takers.seats) > 1:
        raise UnclearError  # they may do it between them
    if (
        clause.wh in ("who", "which")
        or is_next
        or (stage.asking and clause.marks & {"first", "last"})
    ):
        if clause.wh and scene.last(Answer.PASS):
            raise UnclearError  # the list would begin with those who have passed
        clause.marked("first")
        passes = sum(one.kind is Answer.PASS for one in scene.deeds) if is_next else 0
        place = -1 if not clause.wh and clause.marked("last") else min(passes, len(others) - 1)
        clause.noun("order")
        for seat in others:
            scene.lend_mindbugs(seat, 1)
        order = Decides((decisions.OfferMindbug,))
        look = order if clause.wh else Names(order, takers.seats, place)
        deed = "mindbug.last" if place < 0 else "mindbug.next" if place else "mindbug.first"
        return Query(look, "will", takers, deed, (("object", piece),), "who" if clause.wh else "")
    clause.marked("first")
    if clause.wh:
        raise UnclearError
    if not stage.asking and (clause.negated or (who and who.who == "nobody")):
        if offer.seat in takers.seats:
            raise UnclearError  # nobody is offered their own card
        for seat in sorted(takers.seats, key=others.index):
            scene.do(Answer.PASS, seat)
        return permission(clause, takers, "mindbug", [])
    seats = (
        sorted(takers.seats, key=lambda s: (s - offer.seat) % len(scene.seats))
        if takers.every and not stage.hindered
        else [stage.one_of(takers)]
    )
    seat = seats[0]
    parts: Parts = [("object", piece)]
    borrowed: Parts = []
    if (
        spent
        and spent.who
        and seat not in (lenders := stage.players(spent, [seat])).seats
        and "own" not in spent.marks
    ):
        scene.stock("mindbugs", seat, 0)
        scene.stock("mindbugs", lenders.seats[0], STARTING_MINDBUGS)
        borrowed = [("mindbug_of", lenders)]
    if taken_back and not scene.last(Answer.MINDBUG):
        scene.do(Answer.MINDBUG, stage.foes(seat)[0])
    if stage.asking and is_duty(clause):
        scene.lend_mindbugs(seat, 1)
        scene.do(Answer.PASS, seat, asked=True)
        return permission(clause, Players((seat,)), "mindbug", parts)
    same_card = bool(card and (card.means or "same" in card.marks or card.number == 1))
    if again and not same_card and scene.last(Answer.MINDBUG):
        times = 1
        piece = premises.play(stage, offer.seat)
    elif again and not any(one.kind is Answer.MINDBUG for one in scene.deeds):
        times = 2
    if spent and (spent.number == 1 or "same" in spent.marks):
        scene.stock("mindbugs", seat, 1, told=True)
    if times > 1:
        scene.lend_mindbugs(seat, STARTING_MINDBUGS)
        parts.append(("thrice" if times > 2 else "again", None))
    for number in range(times):
        piece = premises.play(stage, offer.seat) if number and not same_card else piece
        for taker in seats:
            scene.do(Answer.MINDBUG, taker, asked=stage.asking)
        piece.taker = seat if piece.taker is None else piece.taker
    deed = "mindbug.borrow" if borrowed else "mindbug"
    return permission(clause, Players(tuple(seats), len(seats) > 1), deed, borrowed or parts)


def _mindbug_no_card(stage: Stage, clause: Clause, who: Phrase | None, action: Phrase) -> Query:
    doer = stage.piece(action, stage.foes(stage.scene.me), like=Traits(kind=action.head))
    for ability in (one for one in doer.card.abilities if action.head in one.kinds):
        premises.furnish(stage, doer, ability)
    kind = Answer.USE if action.head == "action" else Answer.ATTACK
    premises.act(stage, kind, doer.holder or 0, doer)
    taker = stage.players(who, stage.foes(doer.holder or 0))
    stage.scene.do(Answer.MINDBUG, stage.one_of(taker), asked=stage.asking)
    return permission(clause, taker, "mindbug.some", [])


def _offer(
    stage: Stage,
    clause: Clause,
    card: Phrase | None,
    victim: Phrase | None,
    takers: tuple[int, ...],
    *,
    mine: bool,
) -> Deed:
    """The play of the card that is to be taken. If it comes some other way, that way."""
    scene = stage.scene
    pile = clause.take(headed("pile"), "from")
    means = clause.take(lambda one: one.is_creature or one.head == "effect", "with", "from", "by")
    if pile or means:
        source = stage.piece(
            means, stage.foes(takers[0]) if takers else [scene.me], like=Traits(verb=verbs.Play)
        )
        plays = premises.steps_of(source.card, verbs.Play)
        if not plays or source.holder is None:
            raise UnclearError
        premises.set_off(stage, source, plays[0][0])
        target = plays[0][1].target
        if target is None or (target.zone, target.whose) not in _KNOWN_SOURCES:
            raise UnclearError
        owners = stage.foes(source.holder) if target.whose == "opponent" else [source.holder]
        piece = stage.piece(
            card and Phrase(card.place, card=card.card, head=card.head, marks={"other"}),
            owners,
            zone=target.zone,
        )
        scene.do(Answer.CARDS, source.holder, piece)
        return Deed(Answer.PLAY, source.holder, (piece,))
    last, known = scene.last(Answer.PLAY), stage.known(card)
    owners = stage.players(
        victim or (card if card and (card.who or card.name or "own" in card.marks) else None)
    ).seats
    revived = scene.last(Answer.CARDS)
    if (
        revived
        and revived.pieces
        and (known is None or known in revived.pieces or not (card and card.card))
    ):
        return revived
    if last and (taken := scene.last(Answer.MINDBUG)) and victim and taken.seat in owners:
        return last  # it is to be taken from the taker
    if last and (
        known in last.pieces or not ((card and card.card) or (owners and last.seat not in owners))
    ):
        if card and card.means and "other" in card.means.marks and known is None:
            raise UnclearError  # "it" is another card than the one that was played
        if card and "other" in card.marks and scene.last(Answer.MINDBUG):
            clause.marks.discard("again")
            premises.play(stage, last.seat, card)
            return scene.deeds[-1]
        return last
    if last and last.pieces[0].prop and not scene.last(Answer.MINDBUG):
        raise UnclearError  # the passes that were told of were on this card
    if not owners:
        owners = (
            (known.holder,)
            if known and known.holder is not None
            else stage.foes(scene.me)
            if scene.me in takers
            else (scene.me,)
            if mine
            else stage.foes(scene.me)
        )
    seat = stage.one_of(Players(tuple(owners)), known)
    is_in_play = any([clause.noun("table"), clause.marked("earlier")])
    is_in_play |= card is not None and card.head in ("attacker", "blocker")
    if known and known.zone == "creatures":
        is_in_play |= known.placed or known in premises.acting(stage)
    if is_in_play:
        piece = stage.piece(card, [seat])
        piece.placed, piece.unowned = True, False
        return Deed(Answer.PLAY, seat, (piece,))
    premises.play(stage, seat, card)
    return scene.deeds[-1]


def use_action(stage: Stage, clause: Clause) -> Query:
    who = clause.take_subject(is_player)
    things = [
        *filter(None, [clause.take_subject(is_creature)]),
        *clause.take_all(
            lambda one: one.is_creature or one.head in ("action", "effect"), "", "with", "of"
        ),
    ]
    bearer = next(
        (one for one in things if one.card or one.means or one.is_creature),
        things[0] if things else None,
    )
    bearer = owner_from(clause, bearer)
    if bearer is None or clause.wh or is_duty(clause) or (clause.negated and not stage.asking):
        raise UnclearError
    if all(
        one.head in CREATURES and not one.card and not one.marks & {"has action"} for one in things
    ):
        raise UnclearError  # nobody spoke of an Action
    players = stage.players(who, stage.hindered or [stage.actor])
    piece = stage.piece(bearer, players.seats, like=Traits(kind="action"))
    stage.recast(piece, kind="action")
    seat = stage.one_of(players if who else Players((piece.holder or 0,)), piece)
    clause.marked("now")
    for ability in piece.card.by_kind.get("action", ()):
        if stage.asking or stage.asked_verb in ("attack", "play"):
            premises.furnish(stage, piece, ability)
            premises.crowd(stage, piece, ability)
    for _ in range(2 if clause.marked("twice") else 1):
        premises.act(stage, Answer.USE, seat, piece, asked=stage.asking, told=True)
    return permission(clause, Players((seat,)), "use", [("of", piece)])


def decline(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player)
    is_the_attackers = who is None and clause.link == "and" and stage.asking
    if scene.last(Answer.ATTACK) and (
        clause.take_subject(lambda one: "hunter" in one.keywords or one.card) or is_the_attackers
    ):
        who = Phrase(-1, head="player", who=scene.base.seat_ids[scene.deeds[-1].seat])
    turn = clause.noun("turn", "action")
    offered = clause.noun("attack", "block", "mindbug", "damage")
    offered = offered or clause.take(is_creature, "", "on", "from")
    clause.marked("agentless", "now")
    if offered and offered.keywords and stage.asking and not scene.last(Answer.ATTACK):
        raise UnclearError  # it is the keyword that would go unused
    if offered and offered.is_creature and not scene.deeds and stage.asked_verb in ("cost", "lose"):
        raise UnclearError  # it may have been played, or have attacked
    if not (offered or turn or stage.asking) and stage.asked_verb:
        offered = Phrase(-1, head="block" if stage.asked_verb == "block" else "mindbug")
    if offered and offered.head in ("attack", "damage") and scene.last(Answer.PLAY):
        raise UnclearError  # that was in a later turn
    if offered and not scene.last(*TURN_ACTIONS):
        if offered.head in ("attack", "block", "damage"):
            premises.attack_on(stage, stage.players(who, [stage.actor]).seats)
        else:
            seats = stage.players(who, [stage.actor]).seats
            is_ours = scene.me in seats and not (who and who.who in ("", "everyone"))
            is_first = (
                stage.asked_verb == "mindbug" and not stage.asks_of_me
            )  # others are still to come
            player = stage.foes(seats[0])[-1 if is_first else 0] if is_ours else scene.me
            if (
                stage.asks_of_me
                and stage.asked_verb == "mindbug"
                and len(seats) == 1
                and not is_ours
            ):
                player = next(
                    (one for one in scene.opponents(scene.me) if one not in seats), player
                )
            premises.play(stage, player, offered if offered.is_creature else None)
    action = None if turn else scene.last(*TURN_ACTIONS)
    others = (
        [scene.step(action.seat, steps) for steps in scene.seats[1:]] if action else [stage.actor]
    )
    if action and action.kind is Answer.ATTACK:
        others = list(scene.opponents(action.seat))
    players = stage.players(who, others)
    if clause.wh or (clause.negated and not stage.asking) or is_duty(clause):
        raise UnclearError
    if stage.asking and not turn and scene.last(Answer.MINDBUG):
        raise UnclearError  # to refuse a Mindbug is not to pass
    if not action and not (stage.asking and (clause.modal or who)):
        raise UnclearError
    seats = (
        players.seats if len(players.seats) == 1 or not stage.asking else (stage.one_of(players),)
    )
    in_order = sorted(seats, key=lambda one: others.index(one) if one in others else 0)
    is_single = who is not None and who.who in ("opponent", "he") and not players.every
    for seat in in_order[:1] if is_single else in_order:
        if not action:
            scene.turn = seat if not scene.deeds else scene.turn
        scene.do(Answer.PASS, seat, asked=stage.asking)
    is_hunter = action and seats == (action.seat,) and "hunter" in action.pieces[0].card.keywords
    return permission(
        clause, players, "pass.hunt" if is_hunter else "pass" if action else "pass.turn", []
    )


def act(stage: Stage, clause: Clause) -> Query:
    """Whose action is due next."""
    scene = stage.scene
    who = clause.take_subject(is_player) or clause.take(is_player, "", "to", "at", "of", "from")
    turn = clause.noun("turn", "action")
    clause.take(lambda one: one.head == "order" and bool(one.wh), "", "in") or (
        clause.wh and clause.noun("order")
    )
    turn = clause.take(is_player, "for") or turn
    is_next = "next" in clause.marks
    is_soon = clause.marked("again", "next", "now", "agentless")
    is_usual = clause.verb in ("get", "keep") and turn and "owned" in turn.marks and not is_soon
    over = clause.verb in ("end", "lose", "pass")
    if is_usual and scene.deeds:
        raise UnclearError  # "do I still get my turn" does not ask whether it is the next
    if not stage.asking and clause.verb == "take" and turn and not scene.deeds:
        scene.turn = stage.one_of(stage.players(who or turn))
        return Query(Turn(), "will", None, "act", unit="who")
    if not stage.asking:
        raise UnclearError
    if not scene.deeds:
        if clause.verb == "act":
            raise UnclearError
        seat = scene.me if scene.turn is None else scene.turn
        is_open = scene.turn is None and not is_next
        if scene.out and (who or turn) and is_open:  # whether the turn comes to that player
            owner = turn if turn and (turn.who not in ("", "own") or turn.name) else who
            seat = scene.step(stage.players(owner, [*scene.out]).seats[0], -1)
        seat = next(
            one for one in map(scene.step, [seat] * 4, (0, -1, -2, -3)) if one not in scene.out
        )
        premises.act(
            stage,
            Answer.PLAY,
            seat,
            stage.piece(None, [seat], zone="played", like=Traits(exactly=True)),
        )
    if clause.wh:
        return Query(Turn(), "will", None, "act", unit="who")
    action = scene.last(*TURN_ACTIONS)
    is_theirs = over and turn and turn.who not in ("", "own", "he", "it")  # "do we skip left's"
    players = stage.players(
        turn if is_theirs else who or turn, [action.seat if action else stage.actor]
    )
    if over and action and not {action.seat, *scene.out} & set(players.seats):
        raise UnclearError  # it is not their turn that could end
    if (
        clause.verb == "act"
        and action
        and action.seat not in players.seats
        and not scene.last(Answer.MINDBUG)
    ):
        raise UnclearError  # they may be next, but that is no extra turn
    look = Names(Turn(), players.seats)
    deed = "act" if not over else "skip" if scene.out.issuperset(players.seats) else "wait"
    return Query(Not(look) if over else look, "will", players, deed)
