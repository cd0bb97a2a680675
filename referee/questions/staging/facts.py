"""Clauses that say how the table stands: who has what, who sits where, whose turn it is."""

from __future__ import annotations

import itertools
from dataclasses import replace
from typing import NamedTuple

from referee.engine.table import STARTING_LIFE
from referee.questions.query import UnclearError
from referee.questions.staging import premises
from referee.questions.staging.roles import card_of, headed, is_count, is_creature, is_player
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import ZONES, Phrase

ZONE_OF = {"hand": "hand", "deck": "deck", "pile": "discard", "table": "creatures"}
_MOST_IN_STOCK = 60
_HOLDING = ("at", "on", "to", "", "in", "of", "for")  # the roles of the player who has a thing


class _Holding(NamedTuple):
    holder: Phrase | None
    zone: Phrase | None
    subject: Phrase | None
    only: bool
    denied: bool


def is_quality(phrase: Phrase) -> bool:
    """ "Sneaky", "exhausted" or "power 5", said of something else."""
    described = phrase.keywords or phrase.traits or phrase.power is not None or phrase.lacks
    return (
        bool(described)
        and phrase.head in ("", "power", "keyword")
        and not (phrase.card or phrase.who)
    )


def state(stage: Stage, clause: Clause) -> None:
    clause.marked("earlier", "agentless", "now")
    if _introduces(stage, clause) and not clause.phrases:
        clause.subject = None
        return
    if _gives_the_turn(stage, clause) and not clause.has(is_creature):
        return
    holder = clause.take_subject(is_player) or clause.take(is_player, *_HOLDING)
    if holder and not (holder.who or holder.name or holder.head) and clause.has(card_of):
        holder = clause.take(is_player, *_HOLDING)  # in "X and Y both", it is no player
        if board := clause.take(lambda one: bool(one.who) and one.head == "creature", "on"):
            holder = replace(board, head="player")
    zone = clause.take(_is_a_zone, "in", "on", "", "from")
    if zone is None and not (clause.has(_is_lacking) and clause.has(lambda one: bool(one.card))):
        zone = clause.take_subject(headed(*ZONES))
    if zone and holder is None and (zone.who or zone.name):
        holder = replace(zone, head="player", number=None, marks=set())
    subject = clause.take_subject(is_creature)
    if subject is None and zone and zone.head == "table" and clause.verb == "be":
        subject = clause.take(is_creature)
    if clause.negated and clause.marked("alone"):
        _gives_company(stage, subject)
        return
    is_sole = clause.marked("sole")  # "only left has one"
    only = clause.marked("only", "alone")
    only = only or bool(subject and clause.take(lambda one: is_count(one) and one.number == 1))
    if subject and not holder and _identifies(stage, clause, subject, only):
        return
    nobody = holder is not None and (holder.who == "nobody" or "no" in holder.marks)
    empty = clause.anywhere(lambda one: _is_lacking(one) and not (one.head or one.is_creature))
    holding = _Holding(holder, zone, subject, only, clause.negated or nobody or empty is not None)
    is_anybody = holder is not None and holder.who == "someone" and not holder.marks & {"each"}
    players = stage.players(holder, [stage.actor] if is_anybody else ())
    if subject and zone and zone.head == "table" and card_of(subject) and not clause.phrases:
        is_mine = holder or only or len(stage.named) < 2
        stage.piece(subject, players.seats or ([stage.actor] if is_mine else [])).placed = True
        if not (holder or only):
            return
    for thing in [one for one in (subject, *clause.phrases) if one and is_sole]:
        _deny_to_others(stage, thing, players)
    if not any(told(stage, clause, holding) for told in (_describes, _drops_in_life, _loads)):
        _possessions(stage, clause, holding, players)


def _deny_to_others(stage: Stage, thing: Phrase, owners: Players) -> None:
    others = tuple(seat for seat in stage.scene.seats if seat not in owners.seats)
    if thing.keywords or thing.power:
        stage.scene.denied += [
            (seat, replace(thing, bound=thing.bound or "least")) for seat in others
        ]
    elif not (thing.card or thing.number):
        _have(stage, replace(thing), Players(others), "", True, True, False)


def _gives_company(stage: Stage, subject: Phrase | None) -> None:
    """ "It is not alone"."""
    if subject is None or len(stage.named) > 1:
        raise UnclearError
    seat = stage.piece(subject, [stage.actor]).holder or 0
    stage.piece(Phrase(-1, head="creature", marks={"other"}), [seat]).placed = True


def _is_a_zone(phrase: Phrase) -> bool:
    return phrase.head in ZONES and phrase.number is None and "no" not in phrase.marks


def _is_lacking(phrase: Phrase) -> bool:
    return phrase.marks - {"owned"} == {"no"}


def _gives_the_turn(stage: Stage, clause: Clause) -> bool:
    if turn := clause.noun("turn"):
        clause.noun("pronoun")
        owner = turn if turn.who or turn.name else clause.anywhere(is_player)
        seat = stage.one_of(stage.players(owner, [stage.scene.me]))
        stage.scene.turn = stage.foes(seat)[0] if clause.negated else seat
    return turn is not None


def _identifies(stage: Stage, clause: Clause, subject: Phrase, only: bool) -> bool:
    """ "Yeti is my only creature": one of the two names the card, and the other says whose."""

    def is_other_half(one: Phrase) -> bool:
        is_one_creature = one.is_creature and not one.number and not is_quality(one)
        is_whose = only and one.who and not (subject.who or card_of(subject))  # "…is mine"
        return is_one_creature and bool(is_whose or bool(card_of(one)) != bool(card_of(subject)))

    if clause.verb == "have" or (other := clause.take(is_other_half)) is None:
        return False
    named, kind = (subject, other) if card_of(subject) else (other, subject)
    piece = stage.piece(named, stage.players(kind).seats if kind.who else ())
    stage.identify(kind, piece)
    piece.unowned &= not kind.who
    if only:
        stage.scene.described |= {piece.holder or 0} if kind.who else set(stage.scene.seats)
    return True


def _describes(stage: Stage, clause: Clause, holding: _Holding) -> bool:
    """ "My turtle is exhausted"."""
    if holding.subject is None or holding.holder:
        return False
    qualities = clause.take_all(
        lambda one: is_quality(one) or (not one.card and one.traits and one.head == "creature"),
        "",
        "with",
    )
    if qualities:
        piece = stage.piece(holding.subject, ())
        clause.take(headed("attack"), "in", "on", "during")
        for quality in () if holding.denied else qualities:
            stage.describe(piece, quality)
    return bool(qualities)


def _drops_in_life(stage: Stage, clause: Clause, holding: _Holding) -> bool:
    """ "We went from 3 to 2"."""
    before = clause.take(headed("life"), "from") or clause.take(is_count, "from")
    if before is None or (now := clause.take(lambda one: one.number is not None, "to")) is None:
        return False
    if before.number != (now.number or 0) + 1:
        raise UnclearError
    seat = stage.players(holding.holder, [stage.scene.me]).seats[0]
    stage.scene.stock("life", seat, before.number, told=True)
    premises.lose_life(stage, seat)
    return True


def _loads(stage: Stage, clause: Clause, holding: _Holding) -> bool:
    """A creature has boost cards, or tokens."""
    subject = holding.subject
    if subject and (boost := clause.take(_is_a_boost, "", "with")):
        stage.piece(subject, ()).boost = boost.number or 1
        clause.take(headed("pronoun"), "", "in", "on")
        return True
    tokens = clause.take(
        lambda one: one.head == "token" and one.number is not None, "", "with", "to", "on"
    )
    if tokens:
        bearer = (
            subject or clause.take(is_creature, "at", "on", "") or (tokens if tokens.card else None)
        )
        seats = stage.players(holding.holder, [stage.scene.me]).seats
        stage.piece(bearer, seats, like=Traits(kind="harvest")).tokens = tokens.number
    return tokens is not None


def _is_a_boost(phrase: Phrase) -> bool:
    return phrase.head == "boost" or (phrase.head == "card" and bool(phrase.number))


def _possessions(stage: Stage, clause: Clause, holding: _Holding, players: Players) -> None:
    holder, zone, _, only, denied = holding
    things = _things(stage, clause, holding)
    zone = None if things == [zone] else zone
    if not players.seats and len(things) > 1:
        players = stage.players(next((one for one in things if one.who), None))
    is_together = stage.asked_verb in STATES and any(
        one.card and one.role == "along" for one in things
    )
    is_owned = zone is not None or clause.verb == "have" or only or is_together
    for thing in things:
        owners = stage.players(thing, players.seats) if thing.who or thing.name else players
        if holder and players.seats and thing.card and set(owners.seats).isdisjoint(players.seats):
            raise UnclearError  # nobody has another's creature, so a verb was missed
        if not owners.seats and (is_owned or not thing.card):
            owners = Players((stage.actor,))
        place, none = ZONE_OF[zone.head] if zone else "", denied or "no" in thing.marks
        _have(stage, thing, owners, place, none, is_owned or bool(holder), clause.verb == "be")
    if (
        only
        and things
        and all(one.head == "mindbug" for one in things)
        and stage.asked_verb == "out"
    ):
        for seat in players.seats:
            stage.scene.stock("hand", seat, 0, told=True)
            stage.scene.described.add(seat)
    are_creatures = all(one.is_creature and one.head != "card" for one in things)
    is_exclusive = (
        only and holder and holder.place > min((p.place for p in things), default=-1) > -1
    )
    if is_exclusive and are_creatures and players.seats and not zone:  # "only my partner has one"
        stage.scene.described |= set(stage.scene.seats)


def _things(stage: Stage, clause: Clause, holding: _Holding) -> list[Phrase]:
    """What the clause says that somebody has."""
    holder, zone, subject, _, denied = holding
    if not (holder or subject) and clause.has(
        lambda one: one.form == "instrumental" and one.role == "with"
    ):
        raise UnclearError  # something is done with it, by a verb that was missed
    cards = [one for one in clause.phrases if one.card and not (one.role or one.is_listed)]
    if clause.link == "if" and not clause.verb and len(cards) > 1:
        raise UnclearError  # the first name stands for a verb
    things = [*filter(None, [subject, clause.take_subject(bool)])]
    things += clause.take_all(lambda one: not one.is_player, "", "to", "on", "with", "along", "in")
    if clause.marked("among"):  # "three creatures, with Hydra"
        for counted in (one for one in things if (one.number or 0) > 1 and not one.card):
            counted.number, counted.marks = (counted.number or 0) - 1, {"other"}
    if any(one.card and one.role == "on" for one in things) and not (holder or zone):
        raise UnclearError  # something is aimed at it, by a verb that was missed
    for before, thing in list(itertools.pairwise(things)):  # "at me a turtle, exhausted"
        if (
            before.card
            and thing.traits
            and is_quality(thing)
            and not (thing.is_listed or thing.marks)
        ):
            before.traits |= thing.traits
            things.remove(thing)
    if zone and not things:
        is_stock = zone.head != "table" and clause.verb in ("have", "keep")
        if not (denied or is_stock) and "no" not in zone.marks and zone.number is None:
            raise UnclearError
        return [zone]
    if not things and denied:
        return [Phrase(-1, head=stage.unit or "creature")]
    is_fragment = not (holder or zone or clause.verb or denied)
    has_some_card = any(one.head == "card" and not (one.who or one.number) for one in things)
    is_bare_count = not (holder or clause.verb or stage.unit) and any(map(is_count, things))
    has_some_card &= is_fragment or bool(
        holder and holder.role in ("to", "for") and not clause.verb
    )
    if (holder and not things) or has_some_card or is_bare_count:
        raise UnclearError
    for loose in [one for one in things if is_fragment and one.lacks and not one.head]:
        if any(loose.lacks & card.keywords for card in stage.named):  # a loose "no Tough"
            raise UnclearError
        stage.scene.denied += [
            (seat, Phrase(-1, keywords=loose.lacks)) for seat in stage.scene.seats
        ]
        things.remove(loose)
    for before, thing in itertools.pairwise(things):  # "no cards or creatures"
        is_bare = not (thing.marks or thing.number or thing.card or thing.keywords)
        thing.marks |= before.marks & {"no"} if is_bare else set()
    return things


def _introduces(stage: Stage, clause: Clause) -> bool:
    players = [one for one in clause.all_phrases if one.is_player]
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
        is_a_team = len(owners.seats) > 1 and not (owners.every or stage.unit or zone)
        if is_a_team and stage.asked_verb in ("discard", "take", "draw"):
            raise UnclearError  # it counts cards, of one of them
        at_life = thing.role in ("to", "on") or is_at or is_a_team
        unit = (
            "life"
            if at_life
            else "card"
            if zone in ("hand", "deck", "discard")
            else stage.unit or "creature"
        )
        thing = replace(thing, head=unit, number=number, power=None)
    if unit == "life" and (
        (none and thing.number) or ("other" in thing.marks and not thing.number)
    ):
        raise UnclearError  # "not at 1" and "more" give no number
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
        is_denial = bool(thing.lacks and not thing.head)  # "they have no Sneaky" is said of both
        owners = owners._replace(every=True) if is_denial and len(owners.seats) == 2 else owners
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
    if number is None and not bound:
        number = {"mindbugs": 1, "hand": 3, "deck": 3, "life": STARTING_LIFE}.get(what)
    if number is None or number > _MOST_IN_STOCK or bound or what == "creatures":
        raise UnclearError
    for seat in owners.seats:
        if what == "life" and number == 0:
            stage.scene.stock(what, seat, 1, told=True)
            premises.lose_life(stage, seat)
            return
        stage.scene.stock(what, seat, number, told=True)
