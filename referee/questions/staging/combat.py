"""Clauses about attacking, hunting, blocking and fighting."""

from __future__ import annotations

from dataclasses import replace

from cardsdb.model import verbs
from referee.engine import decisions
from referee.engine.table import Answer
from referee.questions.happenings import Pattern
from referee.questions.looks import Decides, Everything, Forced, Happens, Involved, Names, Total
from referee.questions.query import Query, UnclearError
from referee.questions.staging import premises
from referee.questions.staging.facts import is_quality
from referee.questions.staging.roles import (
    Parts,
    card_of,
    is_count,
    is_creature,
    is_duty,
    is_player,
    owner_from,
    permission,
)
from referee.questions.staging.scene import Deed, Piece
from referee.questions.staging.stage import Players, Stage
from referee.questions.staging.stand_ins import STRONG, Traits
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_AMPLE_LIFE = 9
_HUNTER = Traits(frozenset(["hunter"]))
_FRENZY = Traits(frozenset(["frenzy"]))


def attack(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player) or clause.take(is_player, "from", "for")
    means = clause.take_subject(is_creature) or clause.take(is_creature, "with", "along")
    aimed = clause.take(is_creature, "", "on", "to", "against", "in")
    if means is None and aimed and "agentless" in clause.marks and card_of(aimed):
        raise UnclearError  # it is attacked, as no creature can be
    if means is None and aimed and not aimed.role and not _is_others(stage, aimed, who):
        means, aimed = aimed, clause.take(is_creature, "on", "to", "against", "in")
    defender = clause.take(is_player, "", "on", "to", "in", "against")
    if defender and "both" in defender.marks and stage.asking:
        raise UnclearError  # an attack is on a team, so this asks something else
    if aimed:
        clause.take(lambda one: one.head == "blocker" and not (one.card or one.who))
    if aimed and not (who or stage.asking) and aimed.who in ("me", "we", "partner"):
        who = Phrase(-1, head="player", who="opponent")
    if aimed and is_quality(aimed) and aimed.traits & {"exhausted", "fresh"} and not aimed.marks:
        raise UnclearError  # it is said of the attacker
    if aimed and stage.hindered and not means:
        raise UnclearError  # it may be the one that is kept from attacking
    if aimed and stage.asking:
        clause.subject, clause.phrases = (
            who,
            [*clause.phrases, _as(aimed, ""), *filter(None, [means and _as(means, "with")])],
        )
        return hunt(stage, clause, like=Traits())
    if means and means.wh == "amount":
        for piece in stage.props(
            [stage.actor] * stage.suppose([1, 2], "free"), "creatures", Traits(exactly=True)
        ):
            premises.act(stage, Answer.ATTACK, stage.actor, piece)
        clause.marked("now")
        return Query(
            Total(Pattern(("attack",))),
            "can",
            None,
            "attack",
            unit="creatures",
            topics=("verb.pass",),
        )
    if (who and who.wh) or (means and means.wh):
        return Query(Everything(), "can", None, "attack")
    times = 3 if clause.marked("thrice") else 2 if clause.marked("twice") else 1
    again = clause.marked("again")
    last = scene.last(Answer.ATTACK)
    defenders = stage.players(defender).seats
    seats = (
        stage.foes(defenders[0])
        if defenders and not who and not (stage.asking and defenders == scene.team(scene.me)[1:])
        else stage.hindered or stage.attackers
    )
    if last and not who and (again or times > 1):
        seats = (last.seat,)
    attackers = _attackers(
        stage, who, means, Players(tuple(seats)), last if again or times > 1 else None
    )
    seat = stage.one_of(stage.players(who, [attackers[0].holder or 0]), attackers[0])
    if any(
        one.card.name == attackers[0].card.name and "frenzy" in one.card.keywords
        for one in attackers[1:]
    ):
        raise UnclearError  # a move could not tell the copy from a second attack
    if defenders and stage.asking and seat in scene.team(defenders[0]):
        premises.act(stage, Answer.ATTACK, seat, attackers[0])
        stage.props(defenders, "creatures", Traits(exactly=True))
        felt = Pattern(("block", "lose_life"), (*defenders, seat % 2))
        return Query(
            Happens((felt,)),
            "can",
            Players((seat,)),
            "attack",
            (("object", Players(defenders)),),
            topics=("verb.block",),
        )
    if defenders and (
        seat in scene.team(defenders[0])
        or (stage.asking and len(defenders) == 1 and defenders[0] != scene.me)
    ):
        raise UnclearError  # an attack is on a team, so this asks something else
    clause.marked("first", "agentless")
    if who and who.who == "we" and "now" in clause.marks:
        raise UnclearError  # "together"
    at_once = clause.marked("now") and len(attackers) == 1 and times == 1 and not again
    if at_once and stage.asking and not scene.deeds and not attackers[0].original:
        premises.act(stage, Answer.PLAY, seat, attackers[0])
    at_once |= "fast" in attackers[0].card.keywords
    is_alone = means and not who and len(attackers) == 1
    parts: Parts = [] if is_alone else [("with", attackers[0])]
    subject = attackers[0] if is_alone else Players((seat,))
    repeats = last is not None and last.pieces[0] is attackers[0]
    if last and not repeats and means and attackers[0].traits and "other" in means.marks:
        parts, subject = [("second", None)], Players((seat,))
    if clause.wh == "amount" and clause.marked("times"):
        if not repeats:
            premises.act(stage, Answer.ATTACK, seat, attackers[0])
        return Query(Total(Pattern(("attack",))), "can", subject, "attack", tuple(parts), "times")
    made = sum(
        deed.kind is Answer.ATTACK and deed.pieces[0] is attackers[0] for deed in scene.deeds
    )
    count = max(times - made, 1) if times > 1 else 2 if again and not repeats else 1
    parts += [("thrice" if times > 2 else "again", None)] if again or times > 1 else []
    parts += [("with", one) for one in attackers[1:]]
    played = scene.last(Answer.PLAY)
    parts += (
        [("same-turn", None)]
        if played and played.seat == seat and not scene.last(Answer.MINDBUG)
        else []
    )
    may_win_early = stage.asking and (again or times > 1) and not (scene.told or scene.is_real)
    if may_win_early and stage.suppose([False, True], "spare"):
        scene.stock("life", scene.step(seat, 1), _AMPLE_LIFE)
    duty = stage.asking and is_duty(clause)
    if duty and not (again or times > 1):
        if scene.last(Answer.MINDBUG) and ("hand", seat) in scene.stocks:
            raise UnclearError  # by what is left of that hand
        scene.turn = seat
        return permission(clause, subject, "attack", parts, Forced(Answer.ATTACK))
    if (clause.negated and not stage.asking) or (
        repeats
        and stage.asking
        and not (again or times > 1 or scene.is_real or scene.last(Answer.BLOCK, Answer.PASS))
    ):
        raise UnclearError
    for number, piece in enumerate([*attackers, *attackers[:1] * (count - 1)], 1):
        if duty and number == count:
            scene.do(Answer.PASS, seat, asked=True)
        else:
            premises.act(
                stage, Answer.ATTACK, seat, piece, asked=stage.asking, told=True, at_once=at_once
            )
    if aimed:
        target = stage.piece(aimed, stage.foes(seat), *attackers)
        hunts = "hunter" in attackers[0].card.keywords
        scene.do(
            Answer.HUNT if hunts else Answer.BLOCK, seat if hunts else target.holder or 0, target
        )
    return permission(clause, subject, "attack", parts)


def _as(phrase: Phrase, role: str) -> Phrase:
    phrase.role = role
    return phrase


def _is_others(stage: Stage, thing: Phrase, who: Phrase | None) -> bool:
    """Whether the object of "attacks" is what it is aimed at, and not what is sent in."""
    attackers = stage.players(who, [stage.actor]).seats
    known = stage.known(thing)
    owners = stage.players(thing, [] if known is None or known.holder is None else [known.holder])
    if not owners.seats:
        return not thing.card and stage.asking
    return set(owners.seats).isdisjoint(attackers)


def _attackers(
    stage: Stage, who: Phrase | None, means: Phrase | None, default: Players, repeated: Deed | None
) -> list[Piece]:
    players = stage.players(who, default.seats)
    if means and repeated and not card_of(means) and "other" not in means.marks:
        stage.describe(repeated.pieces[0], means)
    elif means:
        return stage.pieces(means, players.seats)
    if repeated:
        return [repeated.pieces[0]]
    seat = stage.one_of(players)
    played = stage.scene.last(Answer.PLAY)
    if played and played.seat == seat and stage.asking and stage.suppose([True, False], "spare"):
        return [stage.piece(None, [seat])]
    return [premises.creature_of(stage, seat)]


def hunt(stage: Stage, clause: Clause, like: Traits = _HUNTER) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player)
    means = clause.take_subject(is_creature) or clause.take(is_creature, "with", "cause")
    prey = clause.take(
        lambda one: one.is_creature or bool(one.wh), "", "on", "to", "for", "against"
    )
    prey = owner_from(clause, prey, "from", "at", "", "on")
    if "cause" in clause.marks:
        clause.take(lambda one: one.head == "pronoun")  # "make that one block it"
    if prey and "both owners" in prey.marks:
        raise UnclearError  # in one attack, or in two
    agentless = clause.marked("agentless")
    clause.marked("cause", "now")
    last = scene.last(Answer.ATTACK)
    if last and (means is None or stage.known(means) is last.pieces[0]):
        hunter = last.pieces[0]
        stage.recast(hunter, keywords=hunter.card.keywords | like.keywords)
    else:
        known = stage.known(prey)
        owners = stage.players(prey).seats if prey and (prey.who or prey.name) else ()
        hunted = known.holder if known else next(iter(owners), None)
        like = Traits() if means and means.keywords and stage.asking and prey is None else like
        ours = hunted == scene.me and not (prey and "own" in prey.marks)
        seats = (
            stage.foes(scene.me)
            if ours or (agentless and hunted is None)
            else stage.hindered or stage.attackers
        )
        seats = stage.players(who, seats).seats
        hunter = (
            stage.piece(means, seats, like=like)
            if means
            else premises.creature_of(stage, stage.one_of(Players(seats)), like)
        )
        if hunter.holder is None:
            raise UnclearError
        if clause.marked("again"):
            stage.recast(hunter, keywords=hunter.card.keywords | _FRENZY.keywords)
            premises.act(stage, Answer.ATTACK, hunter.holder, hunter)
        premises.act(stage, Answer.ATTACK, hunter.holder, hunter)
    seat = scene.deeds[-1].seat if last is None else last.seat
    is_of_the_defence = not means and prey is not None and prey.keywords == {"hunter"}
    if is_of_the_defence or (who and not who.name and seat not in stage.players(who, [seat]).seats):
        raise UnclearError  # it asks whether they pick the blocker instead
    if clause.marked("again") and last and sum(d.kind is Answer.ATTACK for d in scene.deeds) < 2:
        scene.do(Answer.ATTACK, seat, hunter)
    if prey and prey.wh:
        if not scene.described - {seat}:
            stage.props([one for one in scene.seats if one != seat], "creatures")
        return Query(Involved(Pattern(("hunt",)), "card"), "can", hunter, "hunt.whom", unit="whom")
    if (clause.negated and not stage.asking) or is_duty(clause):
        if stage.asking and not any(scene.at(one) for one in scene.opponents(seat)):
            stage.piece(prey, stage.foes(seat))
        scene.do(Answer.PASS, seat, asked=stage.asking)
        return permission(clause, hunter, "hunt.some", [])
    fallen = [one.card for one in scene.given]
    others = [p for s in scene.opponents(seat) for p in scene.at(s) if p.card not in fallen]
    if prey is None and others:
        target = stage.suppose(others, "free", "creature")
    else:
        target = stage.piece(prey, stage.foes(seat), hunter)
    scene.do(Answer.HUNT, seat, target, asked=stage.asking)
    return permission(clause, hunter, "hunt", [("object", target)])


def block(stage: Stage, clause: Clause) -> Query:
    scene = stage.scene
    who = clause.take_subject(is_player)
    means = clause.take_subject(lambda one: one.is_creature or is_count(one)) or clause.take(
        is_creature, "with", "along"
    )
    foe = clause.take(
        lambda one: one.is_creature or one.head == "attack" or is_player(one),
        "",
        "against",
        "from",
        "on",
        "of",
        "in",
    )
    last = scene.last(Answer.ATTACK)
    if foe and foe.card and last and not means and foe.card is not last.pieces[0].card:
        if (idle := stage.known(foe)) and idle.holder in scene.team(last.seat):
            raise UnclearError  # it is about another attack
        means, foe = foe, None
    if means and is_count(means):
        means.head = "creature"
    clause.marked("agentless")
    clause.take(lambda one: one.head == "block" and not one.who, "", "with", "along")
    ward = clause.take(lambda one: one.is_player or one.is_creature, "for")
    if (
        foe
        and foe.is_player
        and not foe.wh
        and who
        and stage.players(foe).seats[0] in scene.team(stage.players(who, [scene.me]).seats[0])
        and stage.players(foe).seats == (scene.me,)
        and clause.form != "participle"
        and not last
    ):
        ward, foe = foe, None  # "can my partner cover me"
    if ward and ward.is_player and not who and not means:
        raise UnclearError
    known = stage.known(means)
    owned = means.means if means and means.means and not known else means
    blockers = stage.players(
        who or (owned if owned and (owned.who or owned.name) else None),
        [known.holder] if known and known.holder is not None else [],
    )
    if who and who.who in ("someone", "nobody", "everyone", "") and not who.name:
        blockers = Players((), blockers.every)
    is_over = last and blockers.seats == (last.seat,) and not (means or "now" in clause.marks)
    if last and (known in last.pieces or is_over) and not foe:  # now it is the next turn
        prop = stage.piece(None, [scene.step(last.seat, 1)])
        scene.do(Answer.ATTACK, prop.holder or 0, prop)
    is_general = (clause.wh or stage.is_attacking) and not (blockers.seats or scene.pieces or foe)
    barred = stage.hindered or (_meant_blockers(stage) if means and not stage.known(foe) else ())
    attack = _attack_to_block(
        stage, foe, scene.opponents(scene.me) if is_general else blockers.seats or barred
    )
    attacker = attack.pieces[0]
    defenders = scene.opponents(attack.seat)
    if who and who.name and len(scene.names) and who.name not in scene.names:
        blockers = stage.players(who, defenders)
    blockers = stage.players(who, defenders) if who and not blockers.seats else blockers
    blockers = blockers if blockers.seats else Players(stage.foes(attack.seat))
    twice, again = clause.marked("twice"), clause.marked("again")
    if clause.marked("jointly") and not (means and (means.number or 0) > 1):
        blockers = Players(defenders, every=True)
    clause.marked("now", "instead", "next" if clause.modal == "can" else "now")
    clause.take(lambda one: one.wh == "who")
    if clause.wh and clause.take(lambda one: one.head == "order", "", "in"):
        clause.marks.add("first")
    if clause.wh in ("who", "which", "amount") or (
        stage.asking and "first" in clause.marks and (clause.modal != "can" or last)
    ):
        return _who_blocks(stage, clause, attack, who or means, blockers)
    clause.marked("first")
    if who and who.who == "nobody" and stage.asking:
        raise UnclearError
    if not stage.asking and (clause.negated or (who and who.who == "nobody")):
        if twice:
            _second_attack(stage, attack, None, attack.seat)
        for seat in sorted(blockers.seats, key=lambda one: scene.step(one, -attack.seat)):
            is_open = not (scene.at(seat) or (scene.is_real and seat in scene.described))
            if clause.modal != "can" and is_open and stage.is_question:
                stage.piece(None, [seat], like=Traits(exactly=True))
            scene.do(Answer.PASS, seat)
        return permission(clause, blockers, "block", [])
    if scene.deeds[-2:] == [attack] * 2 and not (stage.asking or twice or again):
        raise UnclearError  # it was told as attacking twice, and this blocks one of them
    everyone = blockers.every and not stage.hindered
    in_order = sorted(blockers.seats, key=lambda one: scene.step(one, -attack.seat))
    seats = in_order if everyone else [stage.one_of(blockers, known)]
    if means:
        pieces = stage.pieces(means, seats[:1], attacker)
        pieces += [premises.creature_of(stage, seat) for seat in seats[1:]]
    else:
        hunted = scene.last(Answer.HUNT)
        own = [
            one
            for one in (hunted.pieces if hunted and is_duty(clause) else ())
            if one.holder in seats
        ]
        pieces = own or [premises.creature_of(stage, seat) for seat in seats]
    if twice or again:
        _second_attack(stage, attack, pieces[0] if twice else None, seats[0])
    by_creature = bool(means and not who and len(pieces) == 1)
    parts: Parts = [("object", attacker), *(("with", one) for one in pieces if not by_creature)]
    parts += [("again", None)] if twice or again else [("together", None)] if everyone else []
    players = blockers if blockers.every else Players(tuple(seats))
    subject = pieces[0] if by_creature else players
    if stage.asking and is_duty(clause):
        if seats[0] in scene.team(attack.seat):
            raise UnclearError  # a pass would be refused, but not because they must block
        if "hunter" in attacker.card.keywords and not scene.last(Answer.HUNT):
            scene.do(Answer.HUNT, attack.seat, pieces[0])
        scene.do(Answer.PASS, seats[0], asked=True)
        return permission(clause, subject, "block", parts)
    for piece in pieces:
        by_owner = everyone or not who
        scene.do(
            Answer.BLOCK, (piece.holder or 0) if by_owner else seats[0], piece, asked=stage.asking
        )
    return permission(clause, subject, "block", parts)


def _meant_blockers(stage: Stage) -> tuple[int, ...]:
    """Who tells of a card that bars blockers asks about its opponents; of any other, its owner."""
    told = [one for one in stage.scene.pieces if one.placed and not one.original]
    bars = (one.holder for one in told if premises.steps_of(one.card, verbs.Prevent))
    if (holder := next(bars, None)) is not None:
        return stage.foes(holder)
    return (stage.scene.me,) if {one.holder for one in told} == {stage.scene.me} else ()


def _attack_to_block(stage: Stage, foe: Phrase | None, blockers: tuple[int, ...]) -> Deed:
    scene = stage.scene
    last = scene.last(Answer.ATTACK)
    named = foe is not None and (foe.is_creature or bool(foe.card) or bool(foe.keywords))
    if last and foe and foe.card and last.pieces[0].prop and stage.known(foe) is None:
        last.pieces[0].turn_into(foe.card)
    if last and foe and foe.is_creature and not (foe.means or foe).card:
        stage.describe(last.pieces[0], foe)
    if last or foe is None or not (named or foe.who or foe.name):
        return premises.attack_on(stage, blockers or [scene.me])
    seats = stage.foes(blockers[0]) if blockers else stage.attackers
    if named:
        is_some = not (foe.card or foe.means or foe.who or "the" in foe.marks)
        own = (
            [one for one in scene.pieces if blockers and one.holder in scene.team(blockers[0])]
            if is_some
            else []
        )
        attacker = stage.piece(foe, seats, *own)
    else:
        attacker = premises.creature_of(stage, stage.one_of(stage.players(foe, seats)))
    if attacker.holder is None:
        raise UnclearError
    premises.act(stage, Answer.ATTACK, attacker.holder, attacker)
    return scene.deeds[-1]


def _second_attack(stage: Stage, attack: Deed, blocker: Piece | None, seat: int) -> None:
    """With `blocker`, it has blocked the first; a stand-in then needs Tough to be there still."""
    scene, attacker = stage.scene, attack.pieces[0]
    stage.recast(attacker, keywords=attacker.card.keywords | _FRENZY.keywords, power=STRONG)
    attacks = [place for place, deed in enumerate(scene.deeds) if deed == attack]
    if blocker and not scene.last(Answer.BLOCK):
        stage.recast(blocker, keywords=blocker.card.keywords | {"tough"})
        scene.deeds.insert(attacks[0] + 1, Deed(Answer.BLOCK, seat, (blocker,)))
    if len(attacks) < 2:
        scene.deeds.append(attack._replace(asked=False))


def _who_blocks(
    stage: Stage, clause: Clause, attack: Deed, who: Phrase | None, blockers: Players
) -> Query:
    scene = stage.scene
    defenders = scene.opponents(attack.seat)
    if not any(scene.at(seat) for seat in defenders) and scene.described.isdisjoint(defenders):
        stage.props([*defenders, *scene.team(attack.seat)[1:]], "creatures")
    if "first" in clause.marks and scene.last(Answer.BLOCK):
        raise UnclearError  # it asks about the next attack
    parts = (("object", attack.pieces[0]),)
    blocks, order = Pattern(("block",)), Decides((decisions.Block,))
    if clause.wh == "amount":
        return Query(Total(blocks), "can", None, "block", parts, "creatures")
    if not clause.wh:
        clause.marked("first")
        return Query(Names(order, blockers.seats), "will", blockers, "block.first", parts)
    if clause.marked("first") or not (clause.modal == "can" or scene.last(Answer.PASS)):
        return Query(order, "will", None, "block.first", parts, "who")
    return Query(Involved(blocks, "card"), "can", None, "block", parts, "who")


def meet(stage: Stage, clause: Clause) -> tuple[Piece, Piece]:
    """The two creatures of a fight: those that the clause names, or those that are fighting."""
    scene = stage.scene
    clause.take_subject(is_player)
    named = [
        *filter(None, [clause.take_subject(is_creature)]),
        *clause.take_all(is_creature, "", "with", "along", "against", "to", "on"),
    ]
    blocked, attack = scene.last(Answer.BLOCK, Answer.HUNT), scene.last(Answer.ATTACK)
    if blocked and attack:
        for phrase in (one for one in named if one.card and stage.known(one) is None):
            props = [one for one in (*attack.pieces, *blocked.pieces) if one.prop]
            if not props:
                raise UnclearError
            props[0].turn_into(phrase.card or props[0].card)
        return attack.pieces[0], blocked.pieces[0]
    if len(named) == 1 and (named[0].number == 2 or named[0].marks & {"both"}):
        named[0].number, named[0].marks = None, set()
        named.append(replace(named[0], marks={"other"}))
    if len(named) > 2:
        raise UnclearError
    told = [one for one in scene.pieces if one.placed and one.zone == "creatures"]
    if not named and told:  # "they fight"
        if len(told) != 2 or told[0].holder in scene.team(told[1].holder or 0):
            raise UnclearError
        premises.fight(stage, told[0], told[1])
        return told[0], told[1]
    like = Traits(exactly=clause.verb == "tie")
    first = stage.piece(named[0] if named else None, [stage.actor], like=like)
    if first.holder is None:
        raise UnclearError
    second = stage.piece(
        named[1] if len(named) > 1 else Phrase(-1, head="creature", marks={"other"}),
        stage.foes(first.holder),
        first,
        like=like,
    )
    if second.holder in scene.team(first.holder) and not (named[0].who or first.placed):
        first.seat = stage.foes(second.holder or 0)[0]
    premises.fight(stage, first, second)
    return first, second


def fight(stage: Stage, clause: Clause) -> Query:
    pieces = meet(stage, clause)
    if stage.asking and clause.verb == "tie" and not clause.wh:
        if any("tough" in one.card.keywords for one in pieces):
            raise UnclearError  # it would tie and yet survive
        deaths = tuple(Pattern(("defeat",), (one.holder or 0,), one.card) for one in pieces)
        return Query(Happens(deaths), "will", list(pieces), "die")
    if stage.asking and clause.modal and not clause.wh:
        raise UnclearError
    return Query(Everything(), "will", None, "happen")
