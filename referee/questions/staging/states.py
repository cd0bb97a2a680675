"""Questions about how things stand: power, keywords, tokens, and who counts as what."""

from __future__ import annotations

from dataclasses import replace

from cardsdb.model import Card, verbs
from referee.engine.table import HAND_SIZE, Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import (
    Both,
    Exceeds,
    Gains,
    Givers,
    Happens,
    Has,
    Look,
    Not,
    Power,
    Reaches,
    Tokens,
    Within,
)
from referee.questions.query import Query, UnclearError
from referee.questions.staging import effects, premises
from referee.questions.staging.facts import is_quality
from referee.questions.staging.roles import (
    bound_parts,
    card_of,
    is_count,
    is_creature,
    is_effect,
    is_player,
    is_source,
    mode_of,
    owner_from,
    range_of,
)
from referee.questions.staging.scene import Piece
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_GIVING = ("give", "buff", "affect", "trigger", "boost", "cause")


def is_gift(phrase: Phrase) -> bool:
    return phrase.head in ("power", "bonus", "keyword") or bool(phrase.bonus) or is_quality(phrase)


def traits(stage: Stage, clause: Clause) -> Query:
    """What a creature has or is given: "is it Sneaky", "does X give it +1", "what is its power"."""
    scene = stage.scene
    gives = clause.verb in _GIVING or "cause" in clause.marks
    subject = clause.take_subject(
        lambda one: (
            is_source(one)
            and not (
                is_quality(one)
                and "a" not in one.marks
                and not gives
                and not clause.has(lambda p: p is not one and is_gift(p))
            )
        )
    )
    if (
        subject is None
        and clause.subject
        and clause.subject.head == "power"
        and clause.subject.card
    ):
        clause.phrases.insert(0, clause.subject)
        clause.subject = None
    gift = (
        clause.take(is_gift, "", "with", "to", "on", "for", "by", "along")
        or clause.take_subject(is_gift)
        or clause.take(lambda one: one.wh == "amount" or is_count(one), "", "on")
    )
    more = clause.take_all(lambda one: is_gift(one) and not one.card, "", "to")
    if subject and gift and gift.head == "power" and gift.card not in (None, card_of(subject)):
        raise UnclearError  # it names two whose power is meant
    other = clause.take(
        lambda one: is_source(one) and not one.wh,
        "",
        "to",
        "from",
        "with",
        "at",
        "by",
        "cause",
        "on",
        "for",
        "along",
        "of",
        "during",
    )
    is_unnamed = gift and gift.head == "keyword" and not gift.keywords and clause.verb == "keep"
    is_worn = gift and gift.head == "power" and clause.verb == "lose" and scene.last(Answer.BLOCK)
    if is_unnamed or is_worn or (clause.verb == "copy" and other and is_effect(other)):
        raise UnclearError  # it does not ask whether it has a bonus
    clause.marked("cause", "agentless", "now", "let", "only")
    if clause.wh == "amount":
        clause.marked("fighting")  # "by power"
    if clause.verb == "buff" and not other and (card := card_of(subject)):
        gives = bool(premises.steps_of(card, verbs.Give))  # or it is the one that changes
    if clause.verb == "copy":
        bearer, lender, giver = subject, owner_from(clause, other), None
        if lender is None and gift and gift.who:
            lender = Phrase(gift.place, head="creature", who=gift.who)
    elif gives and not (other and other.role == "cause"):
        giver, bearer, lender = (
            subject,
            owner_from(clause, other, "", "to", "for", "at", "on"),
            None,
        )
        if bearer is None and gift and (gift.who or gift.name) and not gift.card:
            bearer = Phrase(gift.place, head="creature", who=gift.who, name=gift.name)
        if giver is None and gift and gift.card:
            giver = gift
    else:
        bearer, giver, lender = (
            subject or (gift if gift and (gift.card or gift.means) else None),
            other,
            None,
        )
        if bearer is None:
            bearer, giver = other, None
        if holder := clause.anywhere(
            lambda one: one.is_player and one.role in ("", "at") and not one.wh
        ):
            bearer = bearer or Phrase(
                holder.place, head="creature", who=holder.who, name=holder.name
            )
            if not bearer.who:
                bearer.who, bearer.name = holder.who, holder.name
    copier = card_of(bearer)
    if copier and giver and premises.copies_keywords(copier):
        lender, giver, clause.verb = giver, None, "copy"
    if giver and bearer and giver.card is bearer.card and "other" in giver.marks:
        bearer.marks.add("other")
    source = stage.piece(giver, [scene.me]) if giver else None
    for helper_too in clause.take_all(lambda one: one.card and one.is_listed, "with", "along"):
        stage.piece(helper_too, [source.holder or 0] if source else [scene.me])
    helper = card_of(subject) if clause.verb == "buff" else None
    if helper and gift is None and premises.steps_of(helper, verbs.Prevent):
        raise UnclearError  # it helps, but not by a bonus
    if source is None and clause.verb != "copy":
        source = effects.able_piece(stage, (verbs.Give,))
        if source and source.seat is None:
            source.seat = scene.me
    if (
        source
        and not source.placed
        and any(one.in_discard for one in source.card.abilities)
        and giver
    ):
        source.zone = "discard"
    piece = _bearer(stage, bearer, source, gift)
    giver = None if source and source.traits else giver  # it only stands by
    if lender is not None:
        lender.keywords |= gift.keywords if gift and not lender.card else set()
        lent = stage.piece(lender, stage.foes(piece.holder or 0), piece)
        if gift is None or not gift.keywords:
            stage.recast(lent, keywords=lent.card.keywords or frozenset(["frenzy"]))
    if clause.verb == "keep" and gift and "exhausted" in gift.traits:
        stage.recast(piece, keywords=piece.card.keywords | {"tough"})
        piece.exhausted = True
    gifts = [
        one for one, _ in premises.steps_of(piece.card, verbs.Give) if "ongoing" not in one.kinds
    ]
    is_printed = gift is None or gift.keywords <= piece.card.keywords
    if gifts and not (piece.traits or scene.deeds or is_printed):
        raise UnclearError  # it may get that once its effect has triggered
    if not stage.named and gift and gift.keywords and clause.verb in ("keep", "lose"):
        stage.recast(piece, keywords=piece.card.keywords | gift.keywords)
    is_one_of_two = gift and gift.head == "bonus" and not gift.bonus and len(stage.named) > 1
    is_unnamed = gift is None and source is None and clause.verb in ("keep", "lose")
    if is_unnamed or (is_one_of_two and clause.verb == "lose"):
        raise UnclearError  # any other bonus would pass for it
    if bearer and bearer.head in ("attacker", "blocker") and not scene.deeds:
        scene.turn = scene.step(piece.holder or 0, bearer.head == "blocker")
    _whose_turn(stage)
    if gift is None and clause.verb in ("", "be", "have") and not clause.wh:
        raise UnclearError
    look, deed, parts = _look(piece, source.card if giver and source else None, gift)
    unsaid = (
        gift is not None
        and gift.head == "power"
        and clause.verb in ("", "be")
        and gift.power is None
    )
    if clause.wh in ("amount", "which", "what", "how") or unsaid:
        gift = gift or (Phrase(-1) if clause.wh == "amount" else None)
        if gift is None or gift.head not in ("power", "bonus", "") or gift.keywords:
            raise UnclearError
        added = gift.head == "bonus" or clause.verb in ("give", "get", "buff")
        return Query(
            Gains(piece.ref, source.card if giver and source else None)
            if added
            else Power(piece.ref),
            "will",
            piece,
            "have",
            unit="bonus" if added else "power",
        )
    if clause.wh:
        raise UnclearError
    if gift and (amount := gift.power or gift.number) and clause.verb in ("give", "get", "buff"):
        look, deed, parts = _look(
            piece, source.card if giver and source else None, Phrase(-1, bonus=amount)
        )
    for extra in more:
        if extra.head == "power" and not extra.power:
            continue
        second, _, more_parts = _look(piece, None, extra)
        look, parts = Both(look, second), (*parts, ("and", None), *more_parts)
    loses = clause.verb == "lose"
    if loses and piece.traits and not source and parts == (("gift", None),):
        raise UnclearError  # a stand-in never had a bonus to lose
    vague = piece.traits is not None and not loses
    return Query(
        Not(look) if loses else look,
        mode_of(clause, "does" if vague else "will"),
        piece,
        "lack" if loses else deed,
        parts,
    )


def _bearer(
    stage: Stage, bearer: Phrase | None, source: Piece | None, gift: Phrase | None
) -> Piece:
    scene = stage.scene
    if bearer is not None and "itself" in bearer.marks and source:
        return source
    if bearer is None or (bearer.head == "pronoun" and not bearer.means):
        own = source and any(
            s.target and s.target.whose == "this"
            for _, s in premises.steps_of(source.card, verbs.Give)
        )
        named = [one for one in scene.pieces if one.traits is None and one.zone != "discard"]
        if source and own:
            return source
        if len(others := [one for one in named if one is not source]) == 1:
            return others[0]
        if source is None:
            raise UnclearError
        bearer = Phrase(-1, head="creature")
    seats = [scene.me if source is None or source.holder is None else source.holder]
    stage.actor = seats[0]
    if not (bearer.card or bearer.means):
        bearer = replace(bearer, number=None)
        told = [
            p
            for seat in stage.players(bearer, seats).seats
            for p in scene.at(seat)
            if p is not source
        ]
        if told and not (bearer.keywords or bearer.power):
            return stage.suppose(told, "free", "creature")
        return stage.piece(bearer, seats, source)
    if stage.speaks_of_me and seats != [scene.me] and not (bearer.who or stage.known(bearer)):
        owners = [scene.me] if source and source.traits else [scene.me, *seats]
        seats = [stage.suppose(owners, "doubt", "owner")]
    return stage.piece(bearer, seats)


def _whose_turn(stage: Stage) -> None:
    scene = stage.scene
    conditions = (ability.condition for one in scene.pieces for ability in one.card.abilities)
    if (
        scene.turn is None
        and not scene.deeds
        and any(one and "turn" in one.test for one in conditions)
    ):
        scene.turn = stage.suppose([scene.me, stage.foes(scene.me)[0]], "doubt", "turn")


def _look(
    piece: Piece, giver: Card | None, gift: Phrase | None
) -> tuple[Look, str, tuple[tuple[str, object], ...]]:
    if gift and len(gift.keywords) == 1:
        (keyword,) = gift.keywords
        if giver and keyword in piece.card.keywords:  # it has that anyway
            return Gains(piece.ref, giver, anything=True), "have", (("gift", None),)
        return Has(piece.ref, keyword), "have", (("keyword", keyword),)
    if gift and gift.keywords:
        raise UnclearError
    if gift and gift.traits & {"exhausted", "fresh"}:
        look = Has(piece.ref, "exhausted")
        return (
            (look, "be.exhausted", ()) if "exhausted" in gift.traits else (Not(look), "refresh", ())
        )
    if gift and gift.bonus:
        return (
            Within(Gains(piece.ref, giver), gift.bonus, gift.bonus),
            "have",
            (("bonus", f"{gift.bonus:+}"),),
        )
    if gift and (power := gift.number if gift.power is None else gift.power) is not None:
        return (
            Within(Power(piece.ref), *range_of(power, gift.bound)),
            "have",
            (*bound_parts(gift.bound), ("power", power)),
        )
    if gift and gift.traits - {"strongest", "boosted"}:
        raise UnclearError
    return Gains(piece.ref, giver, anything=True), "have", (("gift", None),)


def counts(stage: Stage, clause: Clause) -> Query:
    """Whether somebody's creatures are allied or enemy, or count for a card."""
    scene = stage.scene
    side = clause.take(
        lambda one: (
            one.who in ("allied", "opponent", "opponents")
            and not one.card
            and one.role != "for"
            and clause.has(lambda p: p is not one and bool(p.who or p.means))
        ),
        "",
        "as",
        "with",
        "for",
    )
    card = (
        None
        if side
        else clause.anywhere(
            lambda one: (
                bool(one.card)
                and not (one.who and one.role == "" and one is not clause.subject)
                and bool(one.card and one.card.abilities)
            )
        )
    )
    thing = clause.anywhere(lambda one: (one.is_creature or one.is_player) and one.role != "for")
    thing = thing and owner_from(clause, thing)
    clause.take_all(
        lambda one: (
            not one.card and (one.who in ("me", "we") or one.head in ("effect", "bonus", "card"))
        ),
        "for",
        "to",
        "",
        "in",
        "on",
    )
    clause.marked("agentless")
    if thing is None or clause.wh:
        raise UnclearError
    known = stage.known(thing) if thing.means else None
    owners = (
        Players((known.holder,)) if known and known.holder is not None else stage.players(thing, ())
    )
    if not owners.seats:
        raise UnclearError
    seat = stage.one_of(owners)
    piece = known or stage.piece(
        Phrase(thing.place, head="creature", card=thing.card), [seat], like=Traits(exactly=True)
    )
    piece.unowned = False
    if side:
        word = "allied" if side.who == "allied" else "enemy"
        return Query(
            Reaches(word, scene.me, seat),
            "will",
            piece,
            f"count.{word}",
            topics=("owner.allied", "owner.opponents")[:: 1 if word == "allied" else -1],
        )
    source = stage.piece(card, [scene.me]) if card else effects.able_piece(stage, ())
    if source is None or source.holder is None:
        raise UnclearError
    if owners.every and any(
        one.condition and one.condition.right.selector for one in source.card.abilities
    ):
        raise UnclearError
    return Query(
        Reaches(source.card, source.holder, seat), "will", piece, "count", (("for", source),)
    )


def sit(stage: Stage, clause: Clause) -> Query:
    """A player's neighbours are their opponents, and the one across is their partner."""
    me, beside = stage.scene.me, clause.marked("next")
    players = [*iter(lambda: clause.anywhere(is_player), None)]
    partner = Phrase(-1, head="player", who="partner") if clause.marked("across") else None
    other = next((one for one in players if one.who not in ("me", "we")), partner)
    clause.take(lambda one: "reciprocal" in one.marks, "", "to", "along")
    if other is None or not stage.asking or clause.wh:
        raise UnclearError
    seat = stage.one_of(stage.players(other))
    stage.scene.stock("hand", seat, HAND_SIZE)
    look, deed = (
        Reaches("enemy" if beside else "teammate", me, seat),
        "sit.beside" if beside else "sit.across",
    )
    return Query(look, "will", Players((seat,)), deed, topics=("noun.seat",))


def stack(stage: Stage, clause: Clause) -> Query:
    """Whether two givers give more than one."""
    givers = [*iter(lambda: clause.anywhere(lambda one: bool((one.means or one).card)), None)]
    clause.anywhere(lambda one: one.head in ("bonus", "effect", "pronoun") or one.who == "they")
    pieces = [piece for one in givers for piece in stage.pieces(one, [stage.scene.me])]
    pieces = pieces or [
        one for one in stage.scene.pieces if premises.steps_of(one.card, verbs.Give)
    ]
    if len(pieces) == 1:
        pieces += stage.pieces(
            Phrase(-1, card=pieces[0].card, marks={"other"}), [pieces[0].holder or 0]
        )
    if len(pieces) != 2 or not stage.asking or clause.wh:
        raise UnclearError
    piece = stage.piece(None, [pieces[0].holder or 0], like=Traits(exactly=True))
    return Query(
        Givers(piece.ref, 2), "will", piece, "have", (("gifts", pieces),), topics=("verb.stack",)
    )


def compare(stage: Stage, clause: Clause) -> Query:
    subject, other = clause.take_subject(is_creature), clause.take(is_creature)
    if subject is None or other is None or not stage.asking or clause.wh:
        raise UnclearError
    first = stage.piece(subject, [stage.scene.me])
    second = stage.piece(other, stage.foes(first.holder or 0), first)
    _whose_turn(stage)
    powers = [Power(first.ref), Power(second.ref)][:: 1 if clause.verb == "outweigh" else -1]
    return Query(
        Exceeds(*powers), "will", first, clause.verb, (("of", second),), topics=("noun.power",)
    )


def tokens(stage: Stage, clause: Clause) -> Query:
    """How many a creature has, and whether one comes off."""
    scene, counted = stage.scene, clause.noun("token")
    assert counted is not None
    bearer = counted if counted.card or counted.means else clause.anywhere(is_creature)
    clause.anywhere(is_player)
    clause.marked("start", "agentless", "now")
    clause.take(lambda one: one.head == "turn" and one.who == "me", "of")
    piece = effects.able_piece(stage, ()) if bearer is None else None
    piece = piece or stage.piece(bearer, [scene.me], like=Traits(kind="harvest"))
    stage.recast(piece, kind="harvest")
    if clause.wh == "amount":
        return Query(
            Tokens(piece.ref), "will", piece, "have", unit="tokens", topics=("noun.token",)
        )
    if clause.wh or counted.number or clause.verb not in ("lose", "defeat", "take", "keep", "cost"):
        raise UnclearError
    if clause.verb == "keep":
        held = piece.tokens or piece.card.octonite
        return Query(
            Within(Tokens(piece.ref), held, held),
            "will",
            piece,
            "keep.tokens",
            topics=("noun.token",),
        )
    if not scene.deeds:
        premises.begin_turn(stage, piece.holder or 0)
    look = Happens((Pattern(("lose_token",), card=piece.card),))
    return Query(look, "will", piece, "lose.token", topics=("noun.token",))
