"""Questions about life, cards and Mindbugs: how many there are, at most, and whose."""

from __future__ import annotations

from typing import Never

from cardsdb.model import verbs
from referee.engine.table import DECK_SIZE, HAND_SIZE, STARTING_LIFE, STARTING_MINDBUGS, Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Happens, Look, Not, Stock, Sum, There, Within
from referee.questions.query import Query, UnclearError
from referee.questions.staging import effects, premises
from referee.questions.staging.facts import ZONE_OF
from referee.questions.staging.roles import (
    NO_LIMIT,
    bound_parts,
    is_count,
    is_player,
    mode_of,
    range_of,
)
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import ZONES


def stock(stage: Stage, clause: Clause) -> Query:
    """How much life, or how many cards or Mindbugs, there are after the moves or at the start."""
    scene = stage.scene
    counted = clause.anywhere(
        lambda one: one.head in ("life", "mindbug", "card", "creature") and not one.card
    )
    zone = clause.noun(*ZONES)
    number = clause.anywhere(lambda one: is_count(one) or (one.wh == "amount" and not one.head))
    who = clause.anywhere(is_player)
    at_start = clause.marked("start")
    together = clause.marked("shared")
    clause.marked("agentless", "separate", "now")
    clause.noun("game")
    clause.marked("only")
    each = clause.anywhere(lambda one: one.marks == {"each"} and not one.head) or (
        who and "each" in who.marks
    )
    unit = counted.head if counted else "card" if zone else stage.unit or "life"
    if (
        not counted
        and unit == "mindbug"
        and not any(n for (what, _), n in scene.stocks.items() if what == "mindbugs")
    ):
        unit = "life"  # "there were no Mindbugs" is no count to go on from
    if unit == "creature" and not counted:
        unit = "life"
    what = {
        "life": "life",
        "mindbug": "mindbugs",
        "creature": "creatures",
        "card": ZONE_OF[zone.head] if zone else "hand",
    }.get(unit)
    if clause.verb in ("get", "give", "cost") and unit == "card" and not zone and not scene.deeds:
        what = "cards"
        clause.anywhere(is_player)
    if what is None or (who and who.wh) or not (counted or zone or stage.unit or scene.deeds):
        raise UnclearError
    owner = who or next((one for one in (counted, zone) if one and one.who), None)
    spoken_of = [seat for kind, seat in scene.stocks if kind == what == "life"]
    players = stage.players(owner, spoken_of if len(spoken_of) == 1 else [scene.me])
    if (
        clause.verb == "get"
        and what == "hand"
        and clause.has(lambda one: one.card and one.role == "from")
    ):
        raise UnclearError  # it asks what that card brings, and not what there is then
    if means := clause.take(lambda one: bool(one.card), "with", "from", "by", "cause"):
        clause.modal = "can" if clause.marked("cause") and what == "hand" else clause.modal
        piece = stage.piece(means, [scene.me])
        ability = next(iter(piece.card.abilities), None) or _unclear()
        premises.set_off(stage, piece, ability)
    if not scene.deeds and (
        able := effects.able_piece(
            stage, (verbs.GainLife, verbs.LoseLife, verbs.SetLife, verbs.Discard)
        )
    ):
        premises.set_off(stage, able, able.card.abilities[0])
    asked = next((one for one in (counted, number) if one and one.number is not None), None)
    usual = {"hand": HAND_SIZE, "life": STARTING_LIFE}.get(what, NO_LIMIT)
    if asked and not asked.bound and (asked.number or 0) > usual and clause.modal == "can":
        asked.bound = "least"
    takers = [one for one in scene.moved if premises.steps_of(one.card, verbs.Put, verbs.Draw)]
    if what == "hand" and clause.modal == "can" and takers and not scene.at(scene.me, "discard"):
        stage.props([scene.me] * HAND_SIZE, "discard", Traits(exactly=True))
    if asked and asked.bound in ("above", "least") and not scene.deeds and clause.modal == "can":
        _exceed(stage, what, players.seats[0], (asked.number or 0) - (asked.bound == "least"))
    elif not scene.deeds:
        if scene.stocks or scene.pieces or (not at_start and clause.modal == "can"):
            raise UnclearError
        is_ours = owner and owner.who == "we" and not (each or owner.marks & {"each", "team"})
        if what == "mindbugs" and is_ours and clause.verb != "get" and not together:
            raise UnclearError  # each of us, or both together
        _deal(stage)
    elif what == "mindbugs":
        for seat in players.seats:
            scene.stocks.setdefault(("mindbugs", seat), STARTING_MINDBUGS)
    elif (
        what == "hand"
        and ("deck", players.seats[0]) not in scene.stocks
        and stage.suppose([False, True], "doubt", "deck")
    ):
        scene.stock("deck", players.seats[0], DECK_SIZE)
    seat = players.seats[0] if what == "life" or not scene.deeds else stage.one_of(players)
    subject = Players(scene.team(seat)) if what == "life" else Players((seat,))
    look: Look = Stock(what, seat)
    deed = "have" if scene.deeds else "start"
    if what != "life" and (together or (owner and "team" in owner.marks)) and not each:
        subject = Players(scene.team(seat))
        look = Sum(tuple(Stock(what, one) for one in subject.seats))
    topics = (
        (f"noun.{counted.head if counted and what != 'hand' else 'hand'}",)
        if scene.deeds
        else ("mark.start",)
    )
    if what == "life" and asked and asked.bound in ("above", "least"):
        topics = ("verb.gain_life",)
    if clause.wh:
        return Query(look, "will", subject, deed, unit=what, topics=topics)
    if asked is None or asked.number is None:
        raise UnclearError
    return Query(
        Within(look, *range_of(asked.number, asked.bound)),
        mode_of(clause),
        subject,
        deed,
        (*bound_parts(asked.bound), (what, asked.number)),
        topics=topics,
    )


def _unclear() -> Never:
    raise UnclearError


def _deal(stage: Stage) -> None:
    for seat in stage.scene.seats:
        for what, number in (
            ("hand", HAND_SIZE),
            ("deck", DECK_SIZE),
            ("mindbugs", stage.scene.boxes),
        ):
            stage.scene.stock(what, seat, number)


def _exceed(stage: Stage, what: str, seat: int, number: int) -> None:
    """From as much as was asked about, plays a card that gives more."""
    if what not in ("life", "hand"):
        raise UnclearError
    stage.scene.stock(what, seat, number + (what == "hand"))
    piece = stage.piece(
        None, [seat], like=Traits(kind="play", verb=verbs.GainLife if what == "life" else verbs.Put)
    )
    stage.props([seat] * 2 * (what == "hand"), "discard", Traits(exactly=True))
    premises.set_off(stage, piece, piece.card.abilities[0])


def limit(stage: Stage, clause: Clause) -> Query:
    thing = clause.noun("life", "hand", "card")
    clause.noun("hand")
    clause.anywhere(is_player)
    number = (thing and thing.number) or ((count := clause.anywhere(is_count)) and count.number)
    if thing is None or clause.wh or stage.scene.deeds:
        raise UnclearError
    what, seat = "life" if thing.head == "life" else "hand", stage.scene.me
    most = number or (HAND_SIZE if what == "hand" else stage.scene.base.life[0])
    _exceed(stage, what, seat, most)
    return Query(
        Within(Stock(what, seat), 0, most),
        "will",
        Players((seat,)),
        "stop",
        ((what, most),),
        topics=("verb.gain_life" if what == "life" else "noun.hand",),
    )


def recover(stage: Stage, clause: Clause) -> Query:
    """Whether a used Mindbug comes back."""
    scene = stage.scene
    players = stage.players(clause.anywhere(is_player), [scene.me])
    clause.noun("mindbug")
    clause.marked("back", "later", "agentless")
    if any(premises.steps_of(card, verbs.Mindbug) for card in stage.named):
        effects.set_off_cause(stage, clause, (verbs.Mindbug,), (scene.me,))
        for seat in players.seats:
            scene.stocks.setdefault(("mindbugs", seat), 0)
    elif not scene.deeds:
        seat = stage.foes(players.seats[0])[0]
        scene.do(Answer.PLAY, seat, stage.piece(None, [seat], zone="played"))
        scene.do(Answer.MINDBUG, players.seats[0])
    look = Happens((Pattern(("gain_mindbug",), players.seats),))
    return Query(look, "will", players, "recover", topics=("noun.mindbug",))


def spend(stage: Stage, clause: Clause) -> Query:
    """Whether the Mindbug that was used is gone."""
    used = stage.scene.last(Answer.MINDBUG)
    assert used is not None
    clause.marked("agentless", "passive")
    mindbug, who = clause.noun("mindbug", "pronoun"), clause.anywhere(is_player)
    seat = stage.one_of(
        stage.players(who or mindbug, [used.seat]) if who else Players((used.seat,))
    )
    stage.scene.lend_mindbugs(seat, STARTING_MINDBUGS)
    look = Within(Stock("mindbugs", seat), 0, stage.scene.stocks.get(("mindbugs", seat), 1) - 1)
    return Query(look, "will", Players((seat,)), "spend", topics=("noun.mindbug",))


def sharing(stage: Stage, clause: Clause, shared: bool) -> Query:
    """Partners share a thing if what happens to the one's shows in the other's."""
    scene = stage.scene
    thing = clause.noun("life", "mindbug", "pile", "deck")
    if clause.has(
        lambda one: (
            one.role in ("along", "with") and one.who.startswith(("opponent", "left", "right"))
        )
    ):
        raise UnclearError
    while clause.anywhere(is_player):
        pass
    me, partner = scene.me, scene.step(scene.me, 2)
    if thing is None or scene.deeds or partner == me:
        raise UnclearError
    look: Look
    if thing.head == "life":
        premises.lose_life(stage, me)
        look = Within(Stock("life", partner), 0, scene.base.life[me % 2] - 1)
    elif thing.head == "pile":
        victim = stage.piece(None, [me], like=Traits(exactly=True))
        premises.defeat(stage, victim)
        look = There(victim.card, partner, "discard")
    else:
        _deal(stage)
        seat = me if thing.head == "deck" else scene.step(me, -1)
        scene.do(
            Answer.PLAY, seat, stage.piece(None, [seat], zone="played", like=Traits(exactly=True))
        )
        what = "deck" if thing.head == "deck" else "mindbugs"
        if what == "mindbugs":
            scene.do(Answer.MINDBUG, me)
        look = Within(Stock(what, partner), 0, scene.stocks[what, partner] - 1)
    return Query(
        look if shared else Not(look),
        "will",
        Players((me,)),
        "share",
        ((f"the.{thing.head}", None),),
        topics=("mark.start",),
        is_opposite=not shared,
    )
