"""Clauses that say how the table stands: who has what, who sits where, whose turn it is."""

from __future__ import annotations

import itertools
from dataclasses import replace

from referee.questions.query import UnclearError
from referee.questions.staging import premises
from referee.questions.staging.roles import headed, is_count, is_creature, is_player
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import ZONES, Phrase

ZONE_OF = {"hand": "hand", "deck": "deck", "pile": "discard", "table": "creatures"}
_MOST_IN_STOCK = 60


def is_quality(phrase: Phrase) -> bool:
    """ "Sneaky", "exhausted" or "power 5", said of something else."""
    described = phrase.keywords or phrase.traits or phrase.power or phrase.lacks
    return (
        bool(described)
        and phrase.head in ("", "power", "keyword")
        and not (phrase.card or phrase.who)
    )


def state(stage: Stage, clause: Clause) -> None:
    scene = stage.scene
    clause.marked("earlier", "agentless", "now")
    if _introduces(stage, clause) and not clause.phrases:
        clause.subject = None
        return
    if turn := clause.noun("turn"):
        clause.noun("pronoun")
        scene.turn = stage.one_of(
            stage.players(turn if turn.who or turn.name else clause.anywhere(is_player), [scene.me])
        )
        if clause.negated:
            scene.turn = stage.foes(scene.turn)[0]
        if not clause.has(is_creature):
            return
    holder = clause.take_subject(is_player) or clause.take(
        is_player, "at", "on", "to", "", "in", "of", "for"
    )
    zone = clause.take(
        lambda one: one.head in ZONES and one.number is None and "no" not in one.marks,
        "in",
        "on",
        "",
        "from",
    ) or clause.take_subject(headed(*ZONES))
    if zone and holder is None and (zone.who or zone.name):
        holder = replace(zone, head="player", number=None, marks=set())
    subject = clause.take_subject(is_creature) or (
        clause.take(is_creature) if zone and zone.head == "table" and clause.verb == "be" else None
    )
    only = clause.marked("only", "alone") or bool(
        subject and clause.take(lambda one: is_count(one) and one.number == 1)
    )
    if (
        subject
        and not holder
        and clause.verb != "have"
        and (
            same := clause.take(
                lambda one: (
                    one.is_creature
                    and not one.number
                    and not is_quality(one)
                    and bool((one.means or one).card) != bool((subject.means or subject).card)
                )
            )
        )
    ):
        named, kind = (subject, same) if (subject.means or subject).card else (same, subject)
        piece = stage.piece(named, stage.players(kind).seats if kind.who else ())
        stage.identify(kind, piece)
        if only:
            scene.described |= {piece.holder or 0} if kind.who else set(scene.seats)
        return
    nobody = holder is not None and (holder.who == "nobody" or "no" in holder.marks)
    empty = clause.take(lambda one: one.marks == {"no"} and not one.head and not one.is_creature)
    denied = clause.negated or nobody or empty is not None
    players = stage.players(holder, ()) if holder or not (subject or zone is None) else Players(())
    if (
        subject
        and not holder
        and (
            qualities := clause.take_all(
                lambda one: (
                    is_quality(one) or (not one.card and one.traits and one.head == "creature")
                ),
                "",
                "with",
            )
        )
    ):
        piece = stage.piece(subject, ())
        clause.take(headed("attack"), "in", "on", "during")
        for quality in qualities if not denied else ():
            stage.describe(piece, quality)
        return
    earlier = clause.take(headed("life"), "from") or clause.take(is_count, "from")
    if earlier and (now := clause.take(lambda one: one.number is not None, "to")):
        if earlier.number != (now.number or 0) + 1:
            raise UnclearError
        seat = stage.players(holder, [scene.me]).seats[0]
        scene.stock("life", seat, earlier.number, told=True)
        premises.lose_life(stage, seat)
        return
    if subject and (
        count := clause.take(
            lambda one: one.head == "boost" or (one.head == "card" and one.number), "", "with"
        )
    ):
        stage.piece(subject, ()).boost = count.number or 1
        return
    if tokens := clause.take(
        lambda one: one.head == "token" and one.number is not None, "", "with", "to", "on"
    ):
        bearer = (
            subject or clause.take(is_creature, "at", "on", "") or (tokens if tokens.card else None)
        )
        stage.piece(
            bearer, stage.players(holder, [scene.me]).seats, like=Traits(kind="harvest")
        ).tokens = tokens.number
        return
    if (
        not holder
        and not subject
        and clause.has(lambda one: one.role == "with" and one.form == "instrumental")
    ):
        raise UnclearError  # something is done with it, by a verb that was missed
    things = [
        *filter(None, [subject, clause.take_subject(lambda one: True)]),
        *clause.take_all(lambda one: not one.is_player, "", "to", "on", "with", "along", "in"),
    ]
    if zone and not things:
        things, zone = [zone], None
        if not denied and "no" not in things[0].marks and things[0].number is None:
            raise UnclearError
    if not things and denied:
        things = [Phrase(-1, head=stage.unit or "creature")]
    if not things and not holder:
        return
    is_fragment = not (holder or zone or clause.verb or denied)
    if is_fragment and any(
        one.head == "card" and not (one.card or one.who or one.number) for one in things
    ):
        raise UnclearError
    if not things:
        raise UnclearError
    for before, thing in itertools.pairwise(things):  # "no cards or creatures"
        if "no" in before.marks and not (
            thing.marks or thing.number or thing.card or thing.keywords
        ):
            thing.marks.add("no")
    if (
        not players.seats
        and len(things) > 1
        and (owned := next((one for one in things if one.who), None))
    ):
        players = stage.players(owned)
    for thing in things:
        told = holder is not None or zone is not None or clause.verb == "have" or only
        owners = stage.players(thing, players.seats) if thing.who or thing.name else players
        if not owners.seats and (zone or not thing.card or clause.verb == "have" or only):
            owners = Players((stage.actor,))
        _have(
            stage,
            thing,
            owners,
            ZONE_OF[zone.head] if zone else "",
            denied or "no" in thing.marks,
            told,
            clause.verb == "be",
        )
    if (
        only
        and players.seats
        and not zone
        and all(one.is_creature and one.head != "card" for one in things)
        and holder
        and holder.place > min(one.place for one in things) > -1
    ):
        scene.described |= set(scene.seats)


def _introduces(stage: Stage, clause: Clause) -> bool:
    players = [one for one in (clause.subject, *clause.phrases) if one and one.is_player]
    names, seats = (
        list({one.name for one in players if one.name}),
        [one.who for one in players if one.who],
    )
    if (
        len(names) != 1
        or not seats
        or (clause.verb == "have" and len(players) > 1 and not players[0].name)
    ):
        return False
    clause.phrases[:0] = [clause.subject] if clause.subject else []
    clause.subject = Phrase(
        -1,
        head="player",
        who=seats[-1] if seats[-1] != "me" else seats[0],
        name=names[0],
        marks={"theirs"} if any("theirs" in one.marks for one in players) else set(),
    )
    clause.phrases = [one for one in clause.phrases if one not in players]
    stage.players(clause.subject)
    return True


def _have(
    stage: Stage, thing: Phrase, owners: Players, zone: str, none: bool, told: bool, is_at: bool
) -> None:
    scene, unit = stage.scene, thing.head
    if is_count(thing) or (
        not unit and thing.power and not thing.keywords and thing.role in ("to", "on")
    ):
        number = thing.number if thing.number is not None else thing.power
        at_life = thing.role in ("to", "on") or is_at
        unit = (
            "life"
            if at_life
            else "card"
            if zone in ("hand", "deck", "discard")
            else stage.unit or "creature"
        )
        thing = replace(thing, head=unit, number=number, power=None)
    number = 0 if none else thing.number
    plain = not (thing.card or thing.keywords or thing.power or thing.traits or thing.means)
    if unit in ("life", "mindbug", "hand", "deck", "pile") or (
        unit == "card" and plain and (number is not None or zone != "discard")
    ):
        _stock(stage, unit, zone, number, owners, thing.bound)
    elif not thing.is_creature:
        raise UnclearError
    elif none:
        scene.described |= set(owners.seats)
        scene.denied += [(seat, thing) for seat in owners.seats if "other" not in thing.marks]
        stage.unit = "creature"
    else:
        for piece in _pieces(stage, thing, owners, zone or "creatures"):
            piece.placed |= told
            piece.zone = zone or piece.zone
            scene.described |= (
                {piece.holder}
                if told and piece.zone == "creatures" and piece.holder is not None
                else set()
            )
        stage.unit = "creature"


def _pieces(stage: Stage, thing: Phrase, owners: Players, zone: str) -> list[Piece]:
    if not thing.card and not thing.means:
        if thing.number and "other" not in thing.marks and zone == "creatures":
            stage.totals |= {seat for seat in owners.seats if not stage.scene.at(seat)}
        thing.marks.add("other")
    if not owners.every:
        return stage.pieces(thing, owners.seats, zone=zone)
    copies = (replace(thing, who="", marks={"other"}) for _ in owners.seats)
    return [
        one
        for seat, copy in zip(owners.seats, copies, strict=True)
        for one in stage.pieces(copy, [seat], zone=zone)
    ]


def _stock(
    stage: Stage, unit: str, zone: str, number: int | None, owners: Players, bound: str
) -> None:
    what = {"life": "life", "mindbug": "mindbugs", "card": zone or "hand"}.get(unit) or ZONE_OF[
        unit
    ]
    stage.unit = unit
    if number is None:
        number = {"mindbugs": 1, "hand": 3, "deck": 3}.get(what)
    if number is None or number > _MOST_IN_STOCK or bound or what == "creatures":
        raise UnclearError
    for seat in owners.seats:
        if what == "life" and number == 0:
            stage.scene.stock(what, seat, 1, told=True)
            premises.lose_life(stage, seat)
            return
        stage.scene.stock(what, seat, number, told=True)
