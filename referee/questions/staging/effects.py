"""Clauses about what a card does to creatures and cards: defeat, take, revive, boost, affect."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple

from cardsdb.model import Ability, Step, verbs
from cardsdb.model.facts import is_picked
from referee.engine import decisions
from referee.engine.table import Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Decides, Everything, Happens, Involved, Total
from referee.questions.query import Query, UnclearError
from referee.questions.staging import premises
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


class Doing(NamedTuple):
    verbs: tuple[type, ...]  # of the cards that do it; none for any
    happenings: tuple[str, ...]


_TOUCHES = (
    "defeat",
    "exhaust",
    "control",
    "return",
    "boost",
    "last",
    "revive",
    "steal",
    "copy",
    "tuck",
)
_ON_PLAYERS = ("choose", "discard", "steal", "swap", "last", "lose_mindbug", "revive")
RESULTS = (*_TOUCHES, "discard", "swap", "draw", "gain_life", "lose_life", "lose_mindbug")
DOINGS = {
    "defeat": Doing((verbs.Defeat,), ("defeat",)),
    "exhaust": Doing((verbs.Defeat,), ("exhaust",)),
    "control": Doing((verbs.TakeControl,), ("control",)),
    "take": Doing(
        (verbs.TakeControl, verbs.Play, verbs.Put, verbs.Boost),
        ("control", "revive", "steal", "return", "tuck"),
    ),
    "revive": Doing((verbs.Play, verbs.Put), ("revive", "steal")),
    "return": Doing((verbs.Put, verbs.Play), ("return", "steal", "revive")),
    "boost": Doing((verbs.Boost,), ("boost",)),
    "copy": Doing((verbs.CopyPlayEffect,), ("copy",)),
    "swap": Doing((verbs.SwapHands,), ("swap",)),
    "affect": Doing((), _TOUCHES),
    "choose": Doing((), _TOUCHES),
}
SOURCE_ROLES = ("with", "by", "cause", "from", "for", "during", "to", "on", "against", "of", "in")


class Source(NamedTuple):
    piece: Piece
    ability: Ability | None
    step: Step | None


def able_piece(stage: Stage, kinds: tuple[type, ...], seats: tuple[int, ...] = ()) -> Piece | None:
    """The card on the stage that the asker most likely means to do it."""
    pieces = [*premises.acting(stage), *reversed(stage.scene.pieces)]
    pieces = [one for one in pieces if not seats or one.holder in (*seats, None)]
    meant = (one for one in pieces if one.traits is None or one.traits.verb or one.traits.kind)
    return next((one for one in meant if premises.steps_of(one.card, *kinds)), None)


def source_of(
    stage: Stage,
    phrase: Phrase | None,
    kinds: tuple[type, ...],
    seats: tuple[int, ...],
    *,
    told: bool = False,
) -> Source | None:
    """With `told`, the seats are those of a player who was said to do it."""
    piece = None
    if phrase is None or not ((phrase.means or phrase).card or phrase.keywords or phrase.power):
        piece = able_piece(stage, kinds, seats if told else ())
    if piece is None and phrase is not None:
        like = (
            Traits(verb=kinds[0] if kinds else None)
            if is_effect(phrase) or phrase.head == "card"
            else Traits()
        )
        piece = stage.piece(phrase, seats, like=like)
    if piece is None:
        return None
    piece.seat = stage.one_of(Players(seats)) if piece.seat is None else piece.seat
    steps = premises.steps_of(piece.card, *kinds)
    kind = KIND_OF_EFFECT.get(phrase.head, "") if phrase else ""
    steps = sorted(steps, key=lambda pair: (kind not in pair[0].kinds, not _aims(pair[1])))
    return Source(piece, *steps[0]) if steps else Source(piece, None, None)


def _aims(step: Step) -> bool:
    return bool(step.target and step.target.whose not in ("this", "it"))


def trigger_hint(clause: Clause) -> None:
    """ "On attack" and "with its Play effect" only say what the card says."""
    clause.take(
        lambda one: (one.head == "attack" or is_effect(one)) and not one.card,
        "during",
        "on",
        "with",
        "in",
        "by",
    )


def effect(stage: Stage, clause: Clause) -> Query:
    scene, doing = stage.scene, DOINGS[clause.verb]
    who = clause.take_subject(is_player)
    pile = clause.take(headed("pile", "hand"), "from", "in", "")
    clause.take(headed("hand", "table"), "to", "in", "on", "with")
    means = clause.take_subject(is_source) or clause.take(
        lambda one: is_source(one) and (bool(one.card) or clause.verb != "boost"),
        "with",
        "by",
        "cause",
        "from",
        "for" if clause.verb == "choose" else "from",
    )
    trigger_hint(clause)
    things = clause.take_all(
        lambda one: is_source(one) or is_count(one) or bool(one.wh),
        "",
        "on",
        "to",
        "for",
        "against",
    )
    fuel = clause.take(is_creature, "with") if clause.verb == "boost" else None
    target = clause.take(is_player, "", "on", "to", "against", "with", "along")
    clause.marked("agentless", "now", "cause", "let", "back", "instead", "limit")
    in_fight = clause.marked("fighting")
    if (
        clause.verb == "boost"
        and not means
        and things
        and things[0].card
        and premises.steps_of(things[0].card, verbs.Boost)
    ):
        means = things[0]
    seats = (
        stage.players(who, _likely_seats(stage, things[0] if things else None, means)).seats
        if not (who and who.wh)
        else (stage.actor,)
    )
    source = source_of(stage, means, doing.verbs, seats, told=who is not None and not who.wh)
    actors: tuple[int, ...] = ()
    if (
        source is None
        and who
        and not who.wh
        and (other := able_piece(stage, doing.verbs))
        and other.taker is not None
    ):
        source, actors = (
            source_of(stage, None, doing.verbs, seats),
            seats,
        )  # it is somebody else's now
    if source is None and clause.verb == "choose":
        raise UnclearError
    has_no_effect = source.step is None if source else bool(scene.deeds)
    if clause.verb in ("defeat", "exhaust") and (in_fight or has_no_effect):
        return _by_fighting(
            stage,
            clause,
            source and source.piece,
            owner_from(clause, things[0] if things else None),
        )
    if source is None and not (things or pile):
        raise UnclearError  # neither what does it nor to what
    if source is None:
        like = Traits(
            verb=verbs.Play
            if pile and pile.head == "pile" and clause.verb != "boost"
            else doing.verbs[0]
            if doing.verbs
            else verbs.Defeat
        )
        source = (
            source_of(stage, None, (like.verb or verbs.Defeat,), seats)
            if stage.piece(None, seats, like=like)
            else None
        )
    if source is None or source.ability is None or source.step is None:
        raise UnclearError
    piece, ability, step = source.piece, source.ability, source.step
    if (
        piece.traits
        and len(things) > 1
        and any(one.card and premises.steps_of(one.card, *doing.verbs) for one in things)
    ):
        raise UnclearError  # the card that does it was taken for one that it is done to
    premises.set_off(stage, piece, ability)
    zone = (
        {"pile": "discard", "hand": "hand"}[pile.head]
        if pile
        else step.target.zone
        if step.target
        else "creatures"
    )
    what = doing.happenings
    if clause.verb == "boost" and (fuel or pile):
        boosted = [stage.piece(one, [piece.holder or 0]) for one in things]
        things, what, zone = [fuel] if fuel else [], ("tuck",), "discard"
        if len(boosted) > 1:
            raise UnclearError
    elif (
        isinstance(step.verb, verbs.Boost)
        and stage.is_question
        and not any(one.zone == "discard" for one in scene.pieces)
    ):
        stage.props([piece.holder or 0], "discard", Traits(exactly=True))
    if zone == "this":
        zone = "discard" if ability.in_discard else "creatures"
    if pile and (pile.who or pile.name or pile.marks - {"the", "a"}) and not pile.wh:
        clause.phrases.append(
            Phrase(
                pile.place,
                "from",
                "player",
                pile.who or "own",
                pile.name,
                marks={m.removesuffix(" owners") for m in pile.marks} - {"the", "a"},
            )
        )
    if (things and not things[0].wh) or not things:
        things = [
            one for one in (owner_from(clause, things[0] if things else None), *things[1:]) if one
        ]
    fights = (
        scene.last(Answer.BLOCK, Answer.HUNT)
        and clause.verb in ("defeat", "exhaust")
        and not scene.given
    )
    by = None if fights and not (means and is_effect(means)) else piece.card
    any_one = Pattern(what, actors=actors, by=by)
    mode = mode_of(clause, "does")
    subject = Players(actors) if actors else piece
    stage.actor = actors[0] if actors else piece.holder or 0
    if clause.wh in ("who", "whose", "which", "what", "amount", "where"):
        clause.take(is_player, "from", "at")
        premises.furnish(stage, piece, ability)
        if who and who.wh:
            return Query(
                Decides((decisions.Pick, decisions.ChooseOpponent)),
                "will",
                None,
                "decide",
                unit="who",
            )
        if clause.wh == "amount":
            if not any(not one.prop for one in scene.pieces if one is not piece) and zone in (
                "creatures",
                "discard",
            ):
                for prop in [one for one in scene.pieces if one.prop and one.zone == zone]:
                    stage.props(
                        [prop.seat or 0] * 2, zone, (prop.traits or Traits())._replace(exactly=True)
                    )
            return Query(
                Total(any_one),
                "can" if mode == "can" else "will",
                subject,
                clause.verb,
                unit="creatures" if zone == "creatures" else "cards",
            )
        side: Literal["card", "owner"] = "card" if zone in ("creatures", "discard") else "owner"
        return Query(
            Involved(any_one if side == "card" else Pattern(_ON_PLAYERS, by=by), side),
            "can",
            subject,
            clause.verb,
            unit="whom",
        )
    if target and not things:
        return _on_player(stage, clause, source, target)
    if zone not in ("creatures", "discard"):
        owners = stage.players(things[0] if things else None, ())
        amount = things[0].number if things and not owners.every else None
        patterns = [
            any_one._replace(seats=seats, amount=amount)
            for seats in ([(s,) for s in owners.seats] if owners.every else [owners.seats])
        ]
        return Query(
            Happens(tuple(patterns)),
            mode,
            subject,
            "take.cards",
            (("from", owners),) if owners.seats else (),
        )
    for thing in things:
        thing.head = thing.head or ("" if thing.is_creature else "creature")
    vague = not things or (len(things) == 1 and _is_vague(things[0]))
    if vague and stage.asking:
        premises.furnish(stage, piece, ability)
        premises.crowd(stage, piece, ability)
        return Query(Happens((any_one,)), mode, subject, clause.verb, (("something", None),))
    victims = [one for thing in things for one in _victims(stage, thing, source, zone)]
    if not stage.asking:
        _choose(stage, clause, source, victims)
    else:
        premises.crowd(stage, piece, ability)
        if isinstance(step.verb, verbs.Lasting) and step.target and is_picked(step.target):
            scene.do(
                Answer.CARDS, piece.holder or 0, *victims, asked=True
            )  # it leaves no trace on the table
    patterns = [
        any_one._replace(
            card=one.card,
            seats=()
            if one.seat is None or one.taker is not None or clause.verb == "copy"
            else (one.seat,),
        )
        for one in victims
    ]
    return Query(
        Happens(tuple(patterns)),
        mode,
        subject,
        "tuck" if what == ("tuck",) else clause.verb,
        (("object", victims),),
    )


def _is_vague(thing: Phrase) -> bool:
    described = (
        thing.card or thing.who or thing.name or thing.keywords or thing.power or thing.traits
    )
    return not (
        described
        or thing.means
        or thing.head == "pronoun"
        or (thing.number or 0) > 1
        or thing.marks - {"a"}
    )


def _likely_seats(stage: Stage, victim: Phrase | None, means: Phrase | None) -> tuple[int, ...]:
    """A card that is to harm the asker's creature may be an opponent's, or their own."""
    me = stage.scene.me
    known = stage.known(victim) if victim and not victim.wh else None
    mine = victim is not None and (
        victim.who == "me" or bool(known and known.holder == me and not victim.marks & {"itself"})
    )
    if (
        not mine
        or "own" in (victim.marks if victim else ())
        or means is None
        or means.who
        or stage.known(means)
    ):
        return (stage.actor,)
    card = (means.means or means).card
    if (
        card
        and any(
            step.target and step.target.whose in ("enemy", "opponent")
            for _, step in premises.steps_of(card)
        )
        and not (victim and victim.card)
    ):
        return (stage.suppose([me, stage.foes(me)[0]], "doubt", "owner"),)
    harms = (
        not card
        or not premises.steps_of(card)
        or premises.steps_of(card, verbs.Defeat, verbs.TakeControl)
    )
    return stage.foes(me) if harms else (me,)


def _victims(stage: Stage, thing: Phrase, source: Source, zone: str) -> list[Piece]:
    holder = source.piece.holder or 0
    target = source.step.target if source.step else None
    if "itself" in thing.marks or (
        thing.head == "pronoun" and thing.means is None and target and target.whose == "this"
    ):
        return [source.piece]
    whose = (
        target.whose
        if target and not isinstance(source.step and source.step.verb, verbs.Boost)
        else "you"
    )
    seats = (
        [holder]
        if whose in ("you", "allied", "this")
        else [stage.scene.step(holder, 2)]
        if whose == "teammate"
        else stage.foes(holder)
    )
    apart = (
        ()
        if thing.card or thing.means
        else (source.piece, *(one for one in stage.scene.pieces if one.prop))
    )
    if (
        not (
            thing.card
            or thing.means
            or thing.number
            or thing.keywords
            or thing.power
            or thing.traits
        )
        and thing.who
    ):
        owners = stage.players(thing)
        told = [
            one for seat in owners.seats for one in stage.scene.at(seat, zone) if one not in apart
        ]
        if told and not owners.every:
            return [stage.suppose(told, "free", "creature")]
    return stage.pieces(thing, seats, *apart, zone=zone)


def _choose(stage: Stage, clause: Clause, source: Source, victims: list[Piece]) -> None:
    holder, step = source.piece.holder or 0, source.step
    if clause.negated or step is None:
        raise UnclearError
    if step.target and is_picked(step.target) and victims:
        stage.scene.do(Answer.CARDS, holder, *victims)
    for victim in victims:
        if isinstance(step.verb, verbs.TakeControl | verbs.Play):
            victim.taker = holder
        elif isinstance(step.verb, verbs.Defeat):
            stage.scene.given.append(Pattern(("defeat", "exhaust"), card=victim.card))


def _on_player(stage: Stage, clause: Clause, source: Source, target: Phrase) -> Query:
    holder = source.piece.holder or 0
    stage.actor = holder
    players = stage.players(target, stage.scene.opponents(holder))
    if len(players.seats) > 1 and not players.every and stage.scene.stocks:
        players = Players((stage.one_of(players),))
    step = source.step
    clause.marked("twice", "again")
    if not stage.asking:
        stage.scene.do(Answer.PLAYER, holder, value=stage.one_of(players))
    elif step and isinstance(step.verb, verbs.LifeVerb):
        raise UnclearError
    elif (
        step
        and step.target
        and step.target.zone in ("creatures", "discard")
        and _aims(step)
        and not (source.ability and source.ability.condition)
    ):
        thing = replace(
            target, head="creature", number=None, marks={f"{m} owners" for m in target.marks}
        )
        victims = _victims(stage, thing, source, step.target.zone)
        patterns = tuple(
            Pattern(_TOUCHES, (one.seat or 0,), one.card, by=source.piece.card) for one in victims
        )
        return Query(
            Happens(patterns),
            mode_of(clause, "does"),
            source.piece,
            "affect",
            (("object", victims),),
        )
    groups = [(seat,) for seat in players.seats] if players.every else [players.seats]
    patterns = tuple(Pattern(_ON_PLAYERS, seats, by=source.piece.card) for seats in groups)
    return Query(
        Happens(patterns), mode_of(clause, "does"), source.piece, "affect", (("object", players),)
    )


def _by_fighting(stage: Stage, clause: Clause, killer: Piece | None, thing: Phrase | None) -> Query:
    scene = stage.scene
    attack, blocked = scene.last(Answer.ATTACK), scene.last(Answer.BLOCK, Answer.HUNT)
    fighters = [one for deed in (attack, blocked) if deed for one in deed.pieces]
    if thing and thing.wh:
        return Query(Everything(), "will", None, "happen")
    if killer is None:
        killer = next(
            (one for one in fighters if one.holder == scene.me), next(iter(fighters), None)
        )
    if killer is None:
        raise UnclearError
    other = next((one for one in fighters if one is not killer), None)
    if other and (thing is None or not (thing.means or thing).card):
        victim = other
        stage.describe(victim, thing or Phrase(-1))
    else:
        if other and other.prop and thing and thing.card and stage.known(thing) is None:
            other.turn_into(thing.card)
        victim = stage.piece(
            thing or Phrase(-1, head="creature"), stage.foes(killer.holder or 0), killer
        )
    if victim.holder in scene.team(killer.holder or 0):
        raise UnclearError
    premises.fight(stage, killer, victim)
    pattern = Pattern(DOINGS[clause.verb].happenings, (victim.holder or 0,), victim.card)
    if not stage.asking:
        scene.given.append(pattern._replace(what=("defeat", "exhaust")))
    return Query(Happens((pattern,)), mode_of(clause), killer, clause.verb, (("object", [victim]),))
