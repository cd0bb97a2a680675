"""Brings about what a clause takes for granted: an attack, a play, a defeat, an effect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from types import UnionType

from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.model.facts import is_picked
from referee.engine.table import Answer
from referee.questions.happenings import Pattern
from referee.questions.query import UnclearError
from referee.questions.staging.scene import TURN_ACTIONS, Deed, Piece
from referee.questions.staging.stage import Stage
from referee.questions.staging.stand_ins import ANY, STRONG, WEAK, Traits
from referee.questions.words.phrases import Phrase

_CROWD = 3  # creatures, enough for any "more than" or "fewer than" on a card


def act(
    stage: Stage,
    kind: Answer,
    seat: int,
    piece: Piece,
    *,
    asked: bool = False,
    told: bool = False,
    at_once: bool = False,
) -> None:
    """A turn action. A card that somebody played out of step with it was played some time ago."""
    scene = stage.scene
    last = scene.last(*TURN_ACTIONS)
    out_of_step = last and scene.next_to_act() != seat and not (last.seat == seat and told)
    out_of_step = out_of_step and not (last and piece in last.pieces and at_once)
    if last and last.kind is Answer.PLAY and out_of_step:
        if (
            kind is Answer.PLAY
            and not (asked or last.pieces[0].traits)
            and _leaves_a_mark(last.pieces[0].card)
        ):
            _pass_the_time(stage, seat)
        else:
            scene.settle()
    is_held = piece.zone == "hand" and not piece.original and len(scene.at(seat, "hand")) == 1
    if kind is Answer.PLAY and (piece.zone == "creatures" or is_held):
        piece.zone = "played"
    scene.do(kind, seat, piece, asked=asked)


def _leaves_a_mark(card: Card) -> bool:
    """Its Play effect changes the score or the table with no choice, which the asker counts on."""
    steps = (
        step for one, step in steps_of(card, verbs.LifeVerb, verbs.Defeat) if "play" in one.kinds
    )
    return any(not (step.target and is_picked(step.target)) for step in steps)


def _pass_the_time(stage: Stage, seat: int) -> None:
    """Those whose turns were not told of play cards that do nothing."""
    with stage.scene.behind_the_scenes():
        for _ in stage.scene.seats:
            if (other := stage.scene.next_to_act()) not in (None, seat):
                assert other is not None
                card = stage.piece(
                    None, [other], zone="played", like=Traits(power=STRONG, exactly=True)
                )
                stage.scene.do(Answer.PLAY, other, card)


def play(stage: Stage, seat: int, card: Phrase | None = None) -> Piece:
    piece = stage.piece(card, [seat], zone="played")
    act(stage, Answer.PLAY, seat, piece)
    return piece


def creature_of(stage: Stage, seat: int, like: Traits = ANY) -> Piece:
    """For a player who attacks or blocks, when nobody says with what."""
    gone = [one for one in stage.scene.fallen if one.traits or "tough" not in one.card.keywords]
    there = (one for one in stage.scene.at(seat) if one not in gone)
    own = [one for one in there if not one.prop and like.keywords <= one.card.keywords]
    return stage.suppose(own, "free", "creature") if own else stage.piece(None, [seat], like=like)


def attack_on(stage: Stage, defenders: Sequence[int], like: Traits = ANY) -> Deed:
    """The attack that is going on; else one by an opponent."""
    scene = stage.scene
    if deed := scene.last(Answer.ATTACK):
        return deed
    if scene.is_real:
        raise UnclearError  # nobody is attacking, and nobody was said to
    seats = stage.foes(defenders[0])
    seat = scene.turn if scene.turn in scene.opponents(defenders[0]) else None
    named = [one for s in seats for one in scene.at(s) if _is_there_to_attack(one)]
    attacker = stage.suppose([*named[:1], None], "spare")
    if attacker is None or not like.keywords <= attacker.card.keywords:
        attacker = stage.piece(None, seats[-1:] if seat is None else [seat], like=like)
    if attacker.holder is None:
        raise UnclearError
    act(stage, Answer.ATTACK, attacker.holder, attacker)
    return scene.deeds[-1]


def _is_there_to_attack(piece: Piece) -> bool:
    """Not if it was mentioned for what it does to other creatures."""
    lasting = [step for ability in piece.card.ongoing_in_play for step in ability.steps]
    return all(step.target is not None and step.target.whose == "this" for step in lasting)


def let_through(stage: Stage, defenders: Sequence[int]) -> None:
    attack = attack_on(stage, defenders)
    for seat in stage.scene.opponents(attack.seat):
        if Deed(Answer.PASS, seat) not in stage.scene.deeds[stage.scene.deeds.index(attack) :]:
            stage.scene.do(Answer.PASS, seat)


def lose_life(stage: Stage, seat: int) -> None:
    attacker = stage.piece(None, stage.foes(seat)[:1], like=Traits(exactly=True))
    assert attacker.seat is not None
    act(stage, Answer.ATTACK, attacker.seat, attacker)
    let_through(stage, [seat])


def fight(stage: Stage, first: Piece, second: Piece) -> None:
    """Nobody said who attacks, and it may matter."""
    attack, blocked = stage.scene.last(Answer.ATTACK), stage.scene.last(Answer.BLOCK, Answer.HUNT)
    if attack and blocked and {*attack.pieces, *blocked.pieces} != {first, second}:
        raise UnclearError
    if (
        first.traits
        and second.traits
        and first.traits.measured != second.traits.measured
        and first.card.power == second.card.power == STRONG
    ):
        raise UnclearError  # one of them was called the bigger
    if attack and attack.pieces[0] in (first, second):
        attacker = attack.pieces[0]
    else:
        is_known = stage.asks_of_another_attack
        attacker = first if is_known else stage.suppose([first, second], "doubt", "attacker")
        if attacker.holder is None:
            raise UnclearError
        act(stage, Answer.ATTACK, attacker.holder, attacker)
    blocker = second if attacker is first else first
    if blocker.holder is None:
        raise UnclearError
    if not stage.scene.last(Answer.BLOCK, Answer.HUNT):
        stage.scene.do(Answer.BLOCK, blocker.holder, blocker)


def defeat(stage: Stage, victim: Piece, *, for_good: bool = True) -> None:
    """In the fight that it is in; else by a Poisonous creature that is defeated with it."""
    scene = stage.scene
    if victim.holder is None:
        raise UnclearError
    killers = (
        one for one in acting(stage) if one is not victim and steps_of(one.card, verbs.Defeat)
    )
    if not (scene.last(Answer.BLOCK, Answer.HUNT) or any(killers)):
        _poison(stage, victim, for_good)
    if for_good and (fall := Pattern(("defeat",), card=victim.card)) not in scene.given:
        scene.given.append(fall)


def _poison(stage: Stage, victim: Piece, for_good: bool) -> None:
    scene = stage.scene
    assert victim.holder is not None
    victim.exhausted |= for_good and "tough" in victim.card.keywords
    like = Traits(frozenset(["poisonous"]), min(victim.card.power, WEAK), exactly=True)
    killer = stage.piece(None, stage.foes(victim.holder)[:1], like=like)
    assert killer.seat is not None
    attack = scene.last(Answer.ATTACK)
    with scene.behind_the_scenes() if for_good else nullcontext():
        if (attack and victim in attack.pieces) or stage.suppose([False, True], "spare"):
            if not attack:
                act(stage, Answer.ATTACK, victim.holder, victim)
            scene.do(Answer.BLOCK, killer.seat, killer)
        else:
            act(stage, Answer.ATTACK, killer.seat, killer)
            scene.do(Answer.BLOCK, victim.holder, victim)


def begin_turn(stage: Stage, seat: int) -> None:
    """A table stands at an action, so a turn begins only after the action before it."""
    scene = stage.scene
    before, scene.turn = scene.step(seat if scene.turn is None else scene.turn, -1), None
    act(
        stage,
        Answer.PLAY,
        before,
        stage.piece(None, [before], zone="played", like=Traits(exactly=True)),
    )


def eliminate(stage: Stage, seat: int) -> None:
    """Of a player who has a creature, so an opponent's card has to keep it from attacking."""
    scene = stage.scene
    own = scene.at(seat)
    like = Traits(kind="destroy" if stage.asked_verb == "trigger" else "", exactly=False)
    stage.leaving = own[0] if own else stage.props([seat], "creatures", like)[0]
    stage.piece(None, stage.foes(seat)[:1], like=Traits(verb=verbs.Cannot, deed="attack"))
    scene.stock("hand", seat, 0)
    scene.turn = seat
    scene.given.append(Pattern(("out",), (seat,)))


def acting(stage: Stage) -> list[Piece]:
    """The pieces that the moves name, the latest first."""
    return [piece for deed in reversed(stage.scene.deeds) for piece in deed.pieces]


def steps_of(card: Card, *kinds: type | UnionType) -> list[tuple[Ability, Step]]:
    steps = ((ability, step) for ability in card.abilities for step in ability.walk())
    return [(ability, step) for ability, step in steps if not kinds or isinstance(step.verb, kinds)]


def costs_life(card: Card) -> bool:
    """Whether it takes life from its own team."""
    tolls = (step.verb for _, step in steps_of(card, verbs.LoseLife, verbs.SetLife))
    return any(isinstance(one, verbs.LifeVerb) and one.player == "you" for one in tolls)


def copies_keywords(card: Card) -> bool:
    gifts = (step.verb for _, step in steps_of(card))
    return any(isinstance(one, verbs.Give) and one.copied_from for one in gifts)


def set_off(stage: Stage, piece: Piece, ability: Ability) -> None:
    """Does whatever makes this ability work, unless it has been done."""
    scene = stage.scene
    piece.seat = scene.me if piece.seat is None else piece.seat
    seat = piece.seat if piece.taker is None else piece.taker
    moves = {"play": Answer.PLAY, "attack": Answer.ATTACK, "action": Answer.USE}
    done = scene.moves_of(piece)
    if ability.in_discard and not piece.placed:
        piece.zone = "discard"
    if any(moves.get(kind) in done for kind in ability.kinds):
        return
    told = {one.kind for one in scene.deeds if piece in one.pieces and not one.unsaid}
    is_unfought = told <= {Answer.PLAY, Answer.ATTACK} and not scene.last(Answer.BLOCK, Answer.HUNT)
    is_later = ability.kinds[0] in ("attack", "destroy") and not scene.given
    if stage.asking and told and is_unfought and is_later and not piece.traits:
        raise UnclearError  # it asks about the move that was told, and not about a later one
    if ability.kinds[0] in moves:
        if not (ability.kinds == ("play",) and done) and Answer.BLOCK not in done:
            act(
                stage,
                moves[ability.kinds[0]],
                seat,
                piece,
                asked=stage.asking and "action" in ability.kinds,
            )
    elif "destroy" in ability.kinds or ability.when in ("enters_discard", "would_be_defeated"):
        if piece in stage.spared:
            raise UnclearError
        if piece.zone == "creatures" and not any(one.card is piece.card for one in scene.given):
            defeat(stage, piece, for_good=ability.when != "would_be_defeated")
    elif "harvest" in ability.kinds and not scene.deeds:
        piece.tokens = 1 if piece.tokens is None else piece.tokens
        begin_turn(stage, seat)
    elif ability.when == "loses_life" and not scene.deeds:
        lose_life(stage, seat if ability.when_player == "you" else scene.opponents(seat)[0])
    elif ability.when and not (scene.deeds or scene.stocks):
        raise UnclearError  # or it would seem to do nothing


def furnish(stage: Stage, source: Piece, ability: Ability) -> None:
    """Gives an ability something to work on in each place of which nothing was said."""
    scene = stage.scene
    for zone in dict.fromkeys(_zones(ability)):
        gone = (source, *scene.fallen)
        told = [one for one in scene.pieces if one.zone == zone and not (one in gone or one.prop)]
        if told or (zone == "creatures" and scene.described - {source.holder}):
            continue
        seats = [
            seat
            for seat in scene.seats
            if seat not in scene.out and (zone, seat) not in scene.stocks
        ]
        if zone == "creatures":
            seats = [seat for seat in seats if seat != source.holder]
        for piece in stage.props(seats, zone):
            piece.prop = True


def _zones(ability: Ability) -> Iterator[str]:
    for step in ability.walk():
        if isinstance(step.verb, verbs.Boost):
            yield "discard"
        if step.target and step.target.whose not in ("this", "it"):
            yield from {"creatures", "discard"} & {step.target.zone}


def crowd(stage: Stage, source: Piece, ability: Ability) -> None:
    """An ability may need more creatures on one side, where nobody has said how many there are."""
    condition = ability.condition
    counted = condition.left.selector if condition else None
    if (
        counted
        and counted.zone == "creatures"
        and not stage.scene.described
        and source.holder is not None
    ):
        sides = [None, stage.foes(source.holder)[0], source.holder]
        if (seat := stage.suppose(sides, "free", "crowd")) is not None:
            stage.props([seat] * _CROWD, "creatures", Traits(exactly=True))


def at_the_brink(stage: Stage) -> None:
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
