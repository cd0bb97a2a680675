"""Clauses about what a card does to creatures and cards: defeat, take, revive, boost, affect."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardsdb.model import Ability, Card, Step, verbs
from cardsdb.model.facts import is_picked
from referee.engine import decisions
from referee.engine.table import Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Decides, Everything, Happens, Involved, Total
from referee.questions.query import Mode, Query, UnclearError
from referee.questions.staging import premises
from referee.questions.staging.roles import (
    Parts,
    card_of,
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
_OF_THE_KILLER = ("trigger", "attack", "die", "survive")
_OF_THE_FALLEN = ("survive", "die", "exhaust", "save")
_AIMS = ("", "on", "to", "for", "against")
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
    is_blank = piece.traits and not (piece.traits.verb or piece.traits.kind)
    steps = [] if is_blank else premises.steps_of(piece.card, *kinds)
    kind = KIND_OF_EFFECT.get(phrase.head, "") if phrase else ""
    steps.sort(
        key=lambda pair: (kind not in pair[0].kinds, not _aims(pair[1]), _is_a_cost(pair[1]))
    )
    return Source(piece, *steps[0]) if steps else Source(piece, None, None)


def is_random(card: Card) -> bool:
    """The engine asks the hand's owner which cards went, but nobody chooses them."""
    return any(step.target and step.target.random for _, step in premises.steps_of(card))


def _is_a_cost(step: Step) -> bool:
    return bool(step.target and (step.target.zone, step.target.whose) == ("hand", "you"))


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


class _Work(NamedTuple):
    """An effect that has been set off, as a clause speaks of it."""

    source: Source
    zone: str  # where it works
    pattern: Pattern  # anything that it does
    subject: object


def effect(stage: Stage, clause: Clause) -> Query:
    doing = DOINGS[clause.verb]
    who = clause.take_subject(is_player)
    pile = clause.take(headed("pile"), "from", "in", "")
    if pile and pile.wh == "amount":
        raise UnclearError  # we count cards, and not piles
    pile = pile or clause.take(headed("hand"), "from", "", *["in"] * (clause.verb != "take"))
    bound_for = clause.take(headed("hand", "table"), "to", "in", "on", "with")
    is_by_effect = clause.has(is_effect)
    means = _means(clause)
    things = clause.take_all(lambda one: is_source(one) or is_count(one) or one.wh, *_AIMS)
    fuel = clause.take(is_creature, "with") if clause.verb == "boost" else None
    if any(one.number and one.power for one in things):
        clause.take(lambda one: one.marks == {"each"} and not one.head)  # "two of power 5 each"
    target = clause.take(is_player, "", "on", "to", "against", "with", "along")
    for twin in (one for one in things if means and one.card and one.card is means.card):
        twin.marks.add("other")
    is_nothing = any("no" in one.marks for one in things) or (target and target.who == "nobody")
    is_nothing = is_nothing and stage.asking and clause.modal != "optional"
    if is_nothing or any(one.wh and one.head == "power" for one in things):
        raise UnclearError
    clause.marked("agentless", "now", "cause", "let", "back", "instead")
    clause.modal = "can" if clause.marked("limit") else clause.modal
    in_fight, first = clause.marked("fighting"), next(iter(things), None)
    in_fight |= not (stage.asking or is_by_effect) and _defeats_by_fighting(stage, clause, means)
    is_led = (
        not means and who is not None and first is not None and _leads(clause, who, first, things)
    )
    if clause.verb == "boost" and not means and _is_able(first, verbs.Boost):
        means = first
    elif is_led or (not means and target and target.role in ("to", "on") and _is_able(first)):
        means, things = first, things[1:]
        first = next(iter(things), None)
    if pile and means and not (means.who or means.name) and _lies_in_wait(card_of(means)):
        means.who, means.name, pile = pile.who, pile.name, None
    robbed = next(
        (one for one in clause.phrases if one.is_player and one.role in ("from", "at")), None
    )
    robbed = robbed if robbed and robbed.who == "me" and not who else None
    source, seats, actors = _doer(stage, clause, who, means, robbed or first)
    has_no_effect = source.step is None if source else bool(stage.scene.deeds)
    has_no_effect |= bool(source and means and not means.head and _only_fights(stage, source))
    if clause.verb in ("defeat", "exhaust") and (in_fight or has_no_effect):
        if target and not things:
            raise UnclearError  # to kill a player is to win, which no fight does
        return _by_fighting(stage, clause, source and source.piece, owner_from(clause, first))
    if source is None and clause.verb != "choose" and (things or pile):
        if pile and pile.head == "hand":
            raise UnclearError
        source = _stand_in(stage, clause, seats, from_a_pile=bool(pile and pile.head == "pile"))
    if source is None or source.ability is None or source.step is None:
        raise UnclearError
    piece = source.piece
    if piece.traits and len(things) > 1 and any(_is_able(one, *doing.verbs) for one in things):
        raise UnclearError  # the card that does it was taken for one that it is done to
    if any(is_count(one) and one.role == "to" and one.power is None for one in things):
        raise UnclearError  # "down to five" is not five of them
    is_put = isinstance(source.step.verb, verbs.Put)
    if bound_for and clause.verb in ("take", "revive") and is_put != (bound_for.head == "hand"):
        raise UnclearError  # it moves the card, but to the other place
    target_zone = source.step.target.zone if source.step.target else ""
    is_elsewhere = pile and target_zone not in ("", "this", "discard", pile.head)
    if pile and is_elsewhere and not pile.who and clause.verb == "take":
        raise UnclearError  # with no owner the pile would stay empty, and it would take another
    if (
        clause.verb == "choose"
        and is_random(piece.card)
        and any(one.head == "card" for one in things)
    ):
        raise UnclearError
    premises.set_off(stage, piece, source.ability)
    zone, what = _zone(source.ability, source.step, pile), doing.happenings
    if clause.verb == "boost" and (fuel or pile):
        fuel = fuel or next((one for one in things if one.head == "card"), None)
        if len([stage.piece(one, [piece.holder or 0]) for one in things if one is not fuel]) > 1:
            raise UnclearError
        things, what, zone = [fuel] if fuel else [], ("tuck",), "discard"
    elif isinstance(source.step.verb, verbs.Boost):
        _give_fuel(stage, piece)
    things = _with_owner(clause, things, pile)
    is_fight = stage.scene.last(Answer.BLOCK, Answer.HUNT) and not stage.scene.given
    is_by_any = (
        is_fight and clause.verb in ("defeat", "exhaust") and not (means and is_effect(means))
    )
    pattern = Pattern(what, actors=actors, by=None if is_by_any else piece.card)
    work = _Work(source, zone, pattern, Players(actors) if actors else piece)
    stage.actor = actors[0] if actors else piece.holder or 0
    if clause.wh in ("who", "whose", "which", "what", "amount", "where"):
        premises.furnish(stage, piece, source.ability)
        return _open_question(stage, clause, work, asks_who=bool(who and who.wh) and not is_led)
    if target and not things and not target.who and "both" in target.marks and zone == "creatures":
        return _on_both(stage, clause, work)
    if target and not things:
        return _on_player(stage, clause, source, target)
    if target and zone in ("creatures", "discard"):  # "a creature on my team"
        clause.phrases.append(replace(target, role="from"))
        things = _with_owner(clause, things, None)
    if zone not in ("creatures", "discard"):
        return _on_hands(stage, clause, work, target or next(iter(things), None))
    return _on_things(stage, clause, work, things)


def _lies_in_wait(card: Card | None) -> bool:
    """It comes out of its owner's discard pile by itself."""
    steps = premises.steps_of(card, verbs.Play, verbs.Put) if card else []
    return any(
        ability.in_discard and step.target and step.target.zone == "this" for ability, step in steps
    )


def _only_fights(stage: Stage, source: Source) -> bool:
    """It has made a move, and not the one that sets its effect off."""
    done = stage.scene.moves_of(source.piece)
    idle = {("play",): {Answer.ATTACK, Answer.BLOCK}, ("attack",): {Answer.BLOCK}}
    kinds: tuple[str, ...] = source.ability.kinds if source.ability else ()
    return bool(done) and any(kinds == one and done <= moves for one, moves in idle.items())


def _defeats_by_fighting(stage: Stage, clause: Clause, means: Phrase | None) -> bool:
    """Who asks whether a Defeated effect works "when it kills" does not mean by that effect."""
    card = card_of(means)
    is_posthumous = card is not None and set(card.by_kind) == {"destroy"}
    return is_posthumous and clause.verb == "defeat" and stage.asked_verb in _OF_THE_KILLER


def _means(clause: Clause) -> Phrase | None:
    roles = ("with", "by", "cause", "from", *["for"] * (clause.verb == "choose"))
    means = clause.take_subject(is_source) or clause.take(
        lambda one: is_source(one) and (one.card or clause.verb != "boost"), *roles
    )
    trigger_hint(clause)
    return means


def _leads(clause: Clause, who: Phrase, card: Phrase, things: list[Phrase]) -> bool:
    """ "Grave Robber, can I take…" and "can I aim its Action at…" name the means first."""
    is_aimed = len(things) > 1 and things[1].role in ("to", "on", "against")
    is_first = card.place < who.place or is_aimed or bool(who.wh)
    is_killed = clause.verb == "defeat" and clause.form == "told" and len(things) == 1
    return is_first and not is_killed and _is_able(card, *DOINGS[clause.verb].verbs)


def _is_able(phrase: Phrase | None, *kinds: type) -> bool:
    return bool(phrase and phrase.card and premises.steps_of(phrase.card, *kinds))


def _doer(
    stage: Stage, clause: Clause, who: Phrase | None, means: Phrase | None, victim: Phrase | None
) -> tuple[Source | None, tuple[int, ...], tuple[int, ...]]:
    """The card, the seats where it may be, and who is said to use it if it is no longer theirs."""
    kinds, is_told = DOINGS[clause.verb].verbs, who is not None and not who.wh
    if who and who.wh:
        return source_of(stage, means, kinds, (stage.actor,)), (stage.actor,), ()
    seats = stage.players(who, _likely_seats(stage, victim, means)).seats
    source = source_of(stage, means, kinds, seats, told=is_told)
    taken = able_piece(stage, kinds) if source is None and is_told else None
    if taken and (
        taken.taker is not None
        or (stage.asking and taken in (*stage.scene.moved, *stage.scene.fallen))
    ):
        return source_of(stage, None, kinds, seats), seats, seats
    return source, seats, ()


def _stand_in(
    stage: Stage, clause: Clause, seats: tuple[int, ...], *, from_a_pile: bool
) -> Source | None:
    verb = next(iter(DOINGS[clause.verb].verbs), verbs.Defeat)
    verb = verbs.Play if from_a_pile and clause.verb != "boost" else verb
    stage.piece(None, seats, like=Traits(verb=verb))
    return source_of(stage, None, (verb,), seats)


def _zone(ability: Ability, step: Step, pile: Phrase | None) -> str:
    if pile:
        return "discard" if pile.head == "pile" else "hand"
    if step.target and step.target.zone != "this":
        return step.target.zone
    return "discard" if step.target and ability.in_discard else "creatures"


def _give_fuel(stage: Stage, booster: Piece) -> None:
    if stage.is_question and not any(one.zone == "discard" for one in stage.scene.pieces):
        stage.props([booster.holder or 0], "discard", Traits(exactly=True))


def _with_owner(clause: Clause, things: list[Phrase], pile: Phrase | None) -> list[Phrase]:
    """What comes from a player, or from their pile, is theirs."""
    marks = {mark.removesuffix(" owners") for mark in pile.marks} - {"the", "a"} if pile else set()
    if pile and pile.who == "everyone":
        raise UnclearError  # of each in turn, and no one table shows that
    if pile and (pile.who or pile.name or marks) and not pile.wh:
        clause.phrases.append(
            Phrase(pile.place, "from", "player", pile.who or "own", pile.name, marks=marks)
        )
    if things and things[0].wh:
        return things
    return [*filter(None, [owner_from(clause, next(iter(things), None))]), *things[1:]]


def _open_question(stage: Stage, clause: Clause, work: _Work, *, asks_who: bool) -> Query:
    source, zone, pattern, subject = work
    clause.take(is_player, "from", "at")
    if asks_who and clause.verb != "choose":
        raise UnclearError  # who does it need not be who picks
    if asks_who:
        look = Decides((decisions.Pick, decisions.ChooseOpponent))
        return Query(look, "will", None, "decide", unit="who")
    is_of_cards = zone in ("creatures", "discard")
    if clause.wh != "amount":
        on_players = Involved(Pattern(_ON_PLAYERS, by=pattern.by), "owner")
        return Query(
            Involved(pattern, "card") if is_of_cards else on_players,
            "can",
            subject,
            clause.verb,
            unit="whom",
        )
    others = [one for one in stage.scene.pieces if one is not source.piece]
    if is_of_cards and all(one.prop for one in others):  # more than any effect takes
        for prop in (one for one in others if one.zone == zone):
            stage.props(
                [prop.seat or 0] * 2, zone, (prop.traits or Traits())._replace(exactly=True)
            )
    mode: Mode = "can" if clause.modal == "can" else "will"
    return Query(
        Total(pattern),
        mode,
        subject,
        clause.verb,
        unit="creatures" if zone == "creatures" else "cards",
    )


def _on_both(stage: Stage, clause: Clause, work: _Work) -> Query:
    """ "Both" are the two creatures that were said to be there."""
    both = [one for one in stage.scene.pieces if one.placed and one is not work.source.piece]
    if len(both) != 2 or not stage.asking:
        raise UnclearError
    patterns = tuple(work.pattern._replace(card=one.card, seats=(one.seat or 0,)) for one in both)
    mode = mode_of(clause, "does")
    return Query(Happens(patterns), mode, work.subject, clause.verb, (("object", both),))


def _on_hands(stage: Stage, clause: Clause, work: _Work, cards: Phrase | None) -> Query:
    if cards and cards.head == "creature" and not cards.who:
        raise UnclearError
    owners = stage.players(cards)
    amount = cards.number if cards and not (owners.every and cards.number == 1) else None
    groups = [(seat,) for seat in owners.seats] if owners.every else [owners.seats]
    look = Happens(tuple(work.pattern._replace(seats=seats, amount=amount) for seats in groups))
    parts: Parts = [("cards", amount)] if amount else []
    parts += [("from", owners)] if owners.seats else []
    deed = "take" if amount else "take.cards"
    return Query(look, mode_of(clause, "does"), work.subject, deed, tuple(parts))


def _on_things(stage: Stage, clause: Clause, work: _Work, things: list[Phrase]) -> Query:
    source, zone, pattern, subject = work
    piece, ability, step = source
    assert ability and step
    mode = mode_of(clause, "does")
    for thing in things:
        thing.head = thing.head or ("" if thing.is_creature else "creature")
    if not (stage.asking or things) and stage.asked_verb == "mindbug":
        things = [Phrase(-1, head="card", marks={"other"})]
    if stage.asking and (not things or (len(things) == 1 and _is_vague(things[0]))):
        if things and things[0].number and step.target and not is_picked(step.target):
            raise UnclearError  # it asks whether only one
        premises.furnish(stage, piece, ability)
        premises.crowd(stage, piece, ability)
        return Query(Happens((pattern,)), mode, subject, clause.verb, (("something", None),))
    if not all(thing.is_listed for thing in things[1:]):
        raise UnclearError
    victims = [one for thing in things for one in _victims(stage, thing, source, zone)]
    if piece in victims and zone == "discard" and piece.zone == "played":
        raise UnclearError  # "it" is some card in the pile
    if not stage.asking:
        if piece in victims and not any(card_of(one) or "itself" in one.marks for one in things):
            raise UnclearError  # "it" is some other creature
        _choose(stage, clause, source, victims)
        if piece.prop and clause.verb == "defeat" and _is_over(stage, victims):
            stage.scene.settle()
            piece.zone = "absent"
    else:
        premises.crowd(stage, piece, ability)
        if isinstance(step.verb, verbs.Lasting) and step.target and is_picked(step.target):
            # It leaves no trace on the table, so the question is whether it may be chosen.
            stage.scene.do(Answer.CARDS, piece.holder or 0, *victims, asked=True)
    patterns = []
    for one in victims:
        is_anywhere = one.seat is None or one.taker is not None or clause.verb == "copy"
        patterns.append(
            pattern._replace(card=one.card, seats=() if is_anywhere else (one.seat or 0,))
        )
    deed = "tuck" if pattern.what == ("tuck",) else clause.verb
    return Query(Happens(tuple(patterns)), mode, subject, deed, (("object", victims),))


def _is_over(stage: Stage, victims: list[Piece]) -> bool:
    """Whether all that matters of a defeat is that they are gone."""
    is_of_it = stage.asked_verb in (*_OF_THE_FALLEN, "go", "keep", "happen", "mindbug")
    is_of_it |= stage.asked_verb == "get" and stage.asks_of_creatures
    is_inert = all(not one.traits and "destroy" not in one.card.by_kind for one in victims)
    return stage.is_question and is_inert and not is_of_it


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
    is_avenged = victim and victim.card and "destroy" in victim.card.by_kind and not victim.who
    is_killed = (
        is_avenged and not stage.asking and means and not (means.who or known or stage.known(means))
    )
    if (is_killed and stage.asks_of_me and stage.asked_verb in ("take", "defeat")) or (
        victim and victim.is_player and mine and not means
    ):
        return stage.foes(me)[:1]  # the asker is the one who lost it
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
        owners = [me, stage.foes(me)[0]] if stage.asking else stage.foes(me)[:1]
        return (stage.suppose(owners, "doubt", "owner"),)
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
            is_gone = source.piece.prop and stage.asked_verb not in _OF_THE_FALLEN
            victim.exhausted |= is_gone and "tough" in victim.card.keywords
            stage.scene.given.append(Pattern(("defeat", "exhaust"), card=victim.card))


def _on_player(stage: Stage, clause: Clause, source: Source, target: Phrase) -> Query:
    holder = source.piece.holder or 0
    stage.actor = holder
    aim = source.step.target if source.step else None
    is_ongoing = source.ability and "ongoing" in source.ability.kinds
    is_unasked = (
        clause.verb == "choose"
        and "a" in target.marks
        and (is_ongoing or (aim and aim.whose != "opponent"))
    )
    if (
        is_unasked
        or target.who == "everyone"
        or ("same" in target.marks and aim and aim.zone == "creatures")
    ):
        raise UnclearError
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
        aim
        and aim.whose == "any"
        and source.ability
        and source.ability.condition
        and clause.verb == "affect"
    ):
        raise UnclearError  # by what it counts, or by what it may pick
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
    is_by_effect = killer and ((killer.traits and scene.given) or killer.zone == "played")
    if stage.asking and is_by_effect and not fighters:
        raise UnclearError  # it speaks of an effect, so there is no fight
    if killer is None:
        killer = next(
            (one for one in fighters if one.holder == scene.me), next(iter(fighters), None)
        )
    if killer is None:
        raise UnclearError
    other = next((one for one in fighters if one is not killer), None)
    if (
        other
        and other.prop
        and not killer.traits
        and premises.steps_of(killer.card, verbs.Defeat)
        and not (thing and card_of(thing))
    ):
        raise UnclearError  # it asks of the card's effect, and not of a fight with ours
    if other and (thing is None or not (thing.means or thing).card):
        victim = other
        stage.describe(victim, thing or Phrase(-1))
    else:
        if other and other.prop and thing and thing.card and stage.known(thing) is None:
            other.turn_into(thing.card)
        victim = stage.piece(
            thing or Phrase(-1, head="creature"), stage.foes(killer.holder or 0), killer
        )
    is_saved = "tough" in victim.card.keywords and not (victim.exhausted or stage.asking)
    is_played_for = victim.traits and not killer.traits and set(killer.card.by_kind) == {"play"}
    if victim.holder in scene.team(killer.holder or 0) or (
        is_saved and stage.asked_verb == "survive"
    ):
        raise UnclearError
    if is_played_for and premises.steps_of(killer.card, verbs.Defeat) and not fighters[1:]:
        raise UnclearError  # it asks whether the effect repeats
    is_unfought = stage.asking and not any(not one.unsaid for one in scene.deeds)
    if (
        is_unfought
        and victim.traits
        and not victim.traits.measured
        and premises.steps_of(killer.card, verbs.TakeControl)
    ):
        raise UnclearError  # it asks what the effect does to a creature
    is_blocking = thing is not None and thing.head == "attacker"
    premises.fight(stage, *((victim, killer) if is_blocking else (killer, victim)))
    pattern = Pattern(DOINGS[clause.verb].happenings, (victim.holder or 0,), victim.card)
    if not stage.asking:
        scene.given.append(pattern._replace(what=("defeat", "exhaust")))
    return Query(Happens((pattern,)), mode_of(clause), killer, clause.verb, (("object", [victim]),))


def set_off_cause(
    stage: Stage, clause: Clause, kinds: tuple[type, ...], seats: tuple[int, ...]
) -> Piece | None:
    """Sets off the card that is said to do it, or else the one on the stage that can."""
    means = clause.take_subject(is_source) or clause.take(
        lambda one: is_source(one) and (bool(one.card or one.means) or is_effect(one)),
        *SOURCE_ROLES,
    )
    trigger_hint(clause)
    clause.marked("cause", "let", "agentless", "now")
    if causer := clause.take(is_player, "cause"):
        seats = stage.players(causer).seats
    source = source_of(stage, means, kinds, seats)
    if source and source.ability and (means or not stage.scene.deeds):
        premises.set_off(stage, source.piece, source.ability)
    elif source and means and not stage.scene.deeds:
        source.piece.seat = source.piece.holder or 0
        premises.act(stage, Answer.ATTACK, source.piece.seat, source.piece)
    return source and source.piece
