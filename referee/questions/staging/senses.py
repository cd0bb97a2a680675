"""Which of a verb's senses a clause has. "Take" may be a Mindbug, an effect or a loss of life."""

from __future__ import annotations

from dataclasses import replace

from cardsdb.model import UNKNOWN, verbs
from cardsdb.model.selectors import THIS
from referee.engine.table import Answer
from referee.questions.query import UnclearError
from referee.questions.staging import effects, premises
from referee.questions.staging.facts import is_quality
from referee.questions.staging.roles import (
    card_of,
    headed,
    is_count,
    is_creature,
    is_effect,
    is_keyword,
    is_player,
    is_source,
)
from referee.questions.staging.stage import Stage
from referee.questions.staging.states import is_gift
from referee.questions.words.clause_grammar import STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrases import Phrase

_PLAIN = {
    **{
        verb: verb
        for verb in ("mindbug", "attack", "hunt", "block", "act", "evolve", "happen", "out")
    },
    **dict.fromkeys(("control", "revive", "swap"), "effect"),
    **dict.fromkeys(("die", "survive"), "die"),
    **dict.fromkeys(("gain_life", "cost", "change"), "life"),
    **dict.fromkeys(("draw", "discard", "shuffle"), "cards"),
    **dict.fromkeys(("fight", "tie"), "fight"),
    "win": "win",
    "buff": "traits",
    "count": "counts",
    "refresh": "refresh",
    "sit": "sit",
    "stack": "stack",
    **dict.fromkeys(("outweigh", "underweigh"), "compare"),
}
# What a keyword does when it "works", and what a ban stops.
_WORK_OF = {
    "poisonous": "defeat",
    "hunter": "hunt",
    "tough": "save",
    "sneaky": "save",
    "frenzy": "attack",
    "fast": "attack",
}
_BANNED = {
    "blocking": "block",
    "playing": "play",
    "play_effects": "trigger",
    "destroy_effects": "trigger",
}
_BANNED |= {
    "using_mindbugs": "mindbug",
    "taking_cards": "draw",
    "be_blocked": "block",
    "losing_life": "lose",
}

_TEAMS = ("we", "they", "opponents")
_SETS_OFF = {"attack": "attack", "destroy": "die", "harvest": "trigger"}


def sense_of(stage: Stage, clause: Clause) -> str:
    """It may rewrite the clause into the words of that sense."""
    if clause.verb == "spend" and not (stage.asking and stage.scene.last(Answer.MINDBUG)):
        clause.verb = "use"
    if clause.verb == "spend" and (
        clause.modal == "can" or clause.has(lambda one: one.role == "on")
    ):
        clause.verb = "use"
    _without_light_verb(stage, clause)
    verb = clause.verb
    if clause.marked("deciding"):
        return "decide"
    is_in_turn = verb == "choose" and stage.asking and clause.marks & {"first", "next", "last"}
    action = stage.scene.last(Answer.PLAY, Answer.ATTACK)
    if is_in_turn and action and not clause.has(lambda one: not one.is_player):
        return _as(clause, "mindbug" if action.kind is Answer.PLAY else "block").verb
    if (
        verb == "cost"
        and any(map(_is_a_victim, clause.phrases))
        and not clause.has(headed("life", "damage"))
    ):
        verb = clause.verb = "defeat"  # "take off" a creature
    if verb == "engage":  # "X into Y"
        card = card_of(clause.subject)
        aims = card and any(
            step.target and not set(one.kinds).isdisjoint(("play", "action"))
            for one, step in premises.steps_of(card, verbs.Defeat, verbs.TakeControl)
        )
        verb = clause.verb = "choose" if aims else "fight"
    if stage.asking and clause.has(headed("token")):
        return "tokens"
    is_of_order = verb in ("trigger", "go", "happen") or (verb in STATES and clause.has(is_effect))
    if is_of_order and clause.wh in ("whose", "which") and clause.marked("first"):
        return "first"
    if stage.asking and verb in (*STATES, "get", "use", "go", "keep", "count"):
        if clause.has(lambda one: "own" in one.marks) and clause.has(
            lambda one: "each" in one.marks
        ):
            clause.marks.add("separate")
        for mark in ("shared", "separate", "limit"):
            if (
                clause.has(headed("life", "mindbug", "pile", "deck", "hand"))
                and not clause.wh
                and clause.marked(mark)
            ):
                return mark
    if (
        stage.asking
        and clause.has(lambda one: one.head == "mindbug" and not one.role)
        and (verb in ("return", "revive", "refresh") or (verb == "get" and "back" in clause.marks))
    ):
        return "recover"
    if verb == "happen" and clause.subject and is_effect(clause.subject) and not clause.wh:
        return "trigger"
    if (
        verb in ("cost", "pass", "go", "lose", "defeat", "discard")
        and stage.asking
        and not clause.has(lambda one: one.keywords - {"tough"})
        and clause.anywhere(
            lambda one: (
                one.traits == {"exhausted"}
                and one.head in ("", "turn")
                and not one.card
                and verb != "defeat"
            )
        )
    ):
        return "refresh"
    if verb == "hit" and not stage.asking and clause.has(lambda one: one.number == 0):
        return "state"
    if verb == "gain_life" and clause.has(_may_be_exhausted):
        return "refresh"
    if verb == "give" and stage.asking and clause.modal == "can" and _lends_a_mindbug(clause):
        return "mindbug"
    if (
        verb == "get"
        and card_of(clause.subject)
        and any(one.card and not one.role for one in clause.phrases)
    ):
        return _of_influence(stage, _as(clause, "affect"))
    if (
        verb == "count"
        and stage.asking
        and clause.has(lambda one: one.bonus or "itself" in one.marks)
        and _doer(stage, clause, verbs.Give)
    ):
        clause.verb = "buff"  # "does it count itself for the +1"
        return "traits"
    if verb == "count" and clause.has(lambda one: "itself" in one.marks):
        return ""
    if verb == "count" and clause.has(is_keyword) and clause.subject and stage.asking:
        clause.verb = "be"  # "does it count as a Hunter"
        for one in clause.phrases:
            one.role = "" if one.role == "as" else one.role
        return "traits"
    if verb == "spend":
        return "spend"
    if verb == "cost" and clause.has(headed("card")):
        return "stock"
    if (
        verb == "give"
        and not stage.asking
        and clause.has(lambda one: one.is_player and one is not clause.subject)
        and stage.scene.deeds
    ):
        for one in clause.phrases:
            one.role = "with" if one.is_creature else one.role
        clause.verb = "choose"
        return "effect"
    if verb in STATES and not stage.asking:
        return "state"
    is_forced = clause.has(lambda one: one.role in ("cause", "with")) or stage.scene.last(
        Answer.ATTACK
    )
    if verb == "block" and "cause" in clause.marks and is_forced:
        return _forces_a_block(clause)
    doer = card_of(clause.subject)
    if (
        verb == "attack"
        and stage.asking
        and doer
        and "attack" not in doer.by_kind
        and "hunter" not in doer.keywords
        and clause.has(lambda one: one.role == "on")
        and premises.steps_of(doer, verbs.Defeat)
    ):
        return _of_influence(stage, _as(clause, "affect"))  # "does it hit my partner too"
    if verb in _PLAIN:
        return _PLAIN[verb]
    if verb in ("stop", "affect", "trigger", "bypass", "save", "hit", "choose"):
        return _of_influence(stage, clause)
    if verb in (
        "play",
        "take",
        "use",
        "return",
        "defeat",
        "beat",
        "exhaust",
        "pass",
        "copy",
        "boost",
    ):
        return _of_doing(stage, clause)
    return _of_having(stage, clause)


def _without_light_verb(stage: Stage, clause: Clause) -> None:
    """ "Use a Mindbug" is to Mindbug, and "after the attack" is as good as a verb."""
    if (
        clause.verb == "use"
        and clause.link == "after"
        and not clause.subject
        and not clause.phrases
    ):
        clause.verb = ""
    if clause.verb == "play" and clause.take(
        lambda one: one.head in ("block", "blocker") and not one.card
    ):
        clause.verb = "block"
    if clause.verb == "take" and (boost := clause.take(headed("boost"))) and not boost.card:
        clause.verb = "boost"
        for one in clause.phrases:
            one.role = "" if one.role == "for" else one.role
    if clause.verb in ("take", "use") and clause.take(
        lambda one: one.head == "boost" and not one.card, "for"
    ):
        clause.verb = "boost"
    if clause.verb in ("use", "play", "take", "defeat", "control", "choose") and clause.has(
        headed("mindbug")
    ):
        if card_of(clause.subject) and clause.has(
            lambda one: one.head == "mindbug" and not one.role
        ):
            raise UnclearError  # only a player has Mindbugs
        clause.verb = "mindbug"
    elif clause.verb in ("go", "play", "use", "") and (noun := clause.take(_is_a_move, "in", "to")):
        clause.verb = noun.head
    elif clause.verb in ("take", "cause", "get") and not clause.has(
        lambda one: one.role == "cause"
    ):
        if "again" in clause.marks and (noun := clause.take(_is_a_move)):
            clause.verb = noun.head
    elif clause.verb == "count" and "alone" in clause.marks:
        clause.verb = "be"
    elif not clause.verb and not stage.asking and clause.link == "after":
        if clause.link == "after" and (
            who := clause.anywhere(
                lambda one: one.is_player or (one.head == "turn" and bool(one.who))
            )
        ):
            if stage.asked_verb in ("block", "mindbug", "play", "attack"):
                raise UnclearError  # it asks about their order
            seat = stage.one_of(stage.players(who))
            stage.scene.turn = stage.scene.step(seat, 1) if stage.named else seat
        elif clause.link == "after" and clause.has(lambda one: bool(one.card)):
            card = next(one.card for one in clause.all_phrases if one.card)
            clause.verb = next(
                (_SETS_OFF[kind] for kind in _SETS_OFF if kind in card.by_kind), "play"
            )
            clause.subject = clause.anywhere(is_source)
            if clause.verb == stage.asked_verb == "play":
                raise UnclearError  # in the same turn, or in a later one


def _may_be_exhausted(phrase: Phrase) -> bool:
    card = card_of(phrase)
    if card is None or premises.steps_of(card, verbs.GainLife, verbs.SetLife):
        return "tough" in phrase.keywords  # a card that gives life "heals" in that sense
    return "tough" in card.keywords


def _is_a_victim(phrase: Phrase) -> bool:
    return bool(phrase.card and phrase.who and not phrase.role and not phrase.head)


def _is_a_move(phrase: Phrase) -> bool:
    return phrase.head in ("attack", "block") and not phrase.card


def _lends_a_mindbug(clause: Clause) -> bool:
    """To be given a player's Mindbug is to use it."""
    lender = clause.subject or Phrase(-1, head="player", who="me")
    mindbug = next((one for one in clause.phrases if one.head == "mindbug"), None)
    if not (mindbug and lender.is_player and (taker := clause.take(is_player, "", "to"))):
        return False
    mindbug.who, mindbug.name, mindbug.marks, mindbug.number = lender.who, lender.name, set(), None
    clause.subject, clause.verb = taker, "mindbug"
    return True


def _forces_a_block(clause: Clause) -> str:
    """To make a creature block is to hunt it."""
    prey, clause.subject = clause.subject, clause.take(is_player, "cause")
    clause.phrases[:0] = [prey] if prey else []
    return _as(clause, "hunt").verb


def _doer(stage: Stage, clause: Clause, *kinds: type) -> bool:
    """Whether a card that the clause names, or one on the stage, can do this for the subject."""
    named = [
        clause.subject,
        *(one for one in clause.phrases if one.role in ("with", "by", "cause", "from")),
    ]
    if cards := [card for card in map(card_of, named) if card]:
        return any(premises.steps_of(card, *kinds) for card in cards)
    subject = clause.subject
    seats = (
        stage.players(subject).seats
        if subject and subject.is_player and not (subject.wh or subject.name)
        else ()
    )
    if subject and subject.name:
        seats = (stage.scene.names.get(subject.name, -1),)
    return effects.able_piece(stage, kinds, seats) is not None


def _of_doing(stage: Stage, clause: Clause) -> str:
    scene, verb = stage.scene, clause.verb
    objects = [one for one in clause.phrases if not one.role]
    from_pile = clause.has(lambda one: one.head == "pile")
    if verb in ("take", "defeat", "return") and clause.has(headed("life", "damage")):
        clause.verb = "gain_life" if verb == "return" else "take"
        return "life"
    team = next((one for one in objects if one.is_player and one.who in _TEAMS), None)
    if verb == "defeat" and team and stage.asking and not any(map(is_creature, objects)):
        clause.phrases.remove(team)  # to finish off a team is to make it lose
        if means := clause.take_subject(is_source):
            clause.phrases.append(replace(means, role="with"))
        clause.verb, clause.subject = "lose", team
        return "win"
    if verb == "play":
        known = stage.known(objects[0]) if objects and objects[0].is_creature else None
        by_card = objects and (
            card_of(clause.subject)
            or clause.has(lambda one: one.role in ("with", "by") and is_source(one))
        )
        if from_pile or by_card or (known and known.zone == "discard"):
            clause.verb = "revive"
            if not clause.has(headed("table", "hand")):
                clause.phrases.append(Phrase(-1, "to", "table"))
            return "effect"
        if objects and card_of(objects[0]) and clause.has(_is_aimed_at):
            objects[0].role, aimed = "with", next(filter(_is_aimed_at, clause.phrases))
            aimed.role = "on"
            clause.verb = "choose"
            return "effect"
        if clause.has(is_effect):
            return _of_doing(stage, _as(clause, "use"))
        if not objects and clause.marked("next", "alone"):
            clause.verb = "keep"
            return "out"
        return "play"
    if verb == "take":
        if any(one.head in ("turn", "action") for one in objects):
            return "act"
        if clause.has(headed("deck")):
            return _PLAIN[_as(clause, "draw").verb]
        offered = scene.last(Answer.PLAY)
        if offered and (traits := offered.pieces[0].traits) and traits.verb:
            return ""  # we played that card, only to bring about what was told
        known = stage.known(objects[0]) if objects and objects[0].is_creature else None
        taker = (
            clause.subject
            if clause.subject and clause.subject.is_player and not clause.subject.name
            else None
        )
        is_own = offered and taker and stage.players(taker).seats == (offered.seat,)
        if is_own and offered and known in offered.pieces and not scene.last(Answer.MINDBUG):
            return ""  # "it" must be some other card
        is_any_card = not any(
            one.who or one.name or one.card or one.means or "the" in one.marks for one in objects
        )
        is_drawn = (
            stage.asking
            and is_any_card
            and (is_own or not offered)
            and (taker is None or taker.who == "me")
            and "agentless" not in clause.marks
        )
        if _doer(stage, clause, *effects.DOINGS["take"].verbs) and not (
            offered and known in offered.pieces and not card_of(clause.subject)
        ):
            return "effect"
        some_card = (
            any(one.head == "card" for one in objects)
            and not from_pile
            and not clause.has(headed("hand"))
        )
        is_loot = not offered and any(
            one.head == "card" and (one.number or 0) > 1 for one in objects
        )
        if is_loot and not (stage.asking or from_pile):
            return ""  # from a hand, by some effect
        if from_pile or (some_card and scene.last(Answer.ATTACK)):
            return "effect"
        if (
            is_drawn
            and (some_card or offered)
            and not clause.has(lambda one: one.role in ("from", "at"))
        ):
            return ""  # it may be to draw one
        return (
            "mindbug"
            if offered or some_card or (objects and card_of(objects[0]) and not stage.is_question)
            else "effect"
        )
    for aimed in (one for one in clause.phrases if verb == "use" and _is_aimed_at(one)):
        aimed.role = "on"
    if verb == "use":
        thing = next(iter(objects), clause.subject)
        if thing and is_keyword(thing):
            clause.phrases = [one for one in clause.phrases if one is not thing]
            return _keyword_works(stage, clause, thing)
        bearer = next((one for one in clause.phrases if one.role == "on" and one.card), None)
        if thing and is_effect(thing) and not card_of(thing) and bearer and not stage.known(thing):
            thing.card, thing.who, thing.name = bearer.card, bearer.who, bearer.name
            clause.phrases.remove(bearer)  # "the Action on my Tadpole"
        card = card_of(thing)
        if (
            thing
            and thing.head != "action"
            and ((card and "action" not in card.by_kind) or (not card and is_effect(thing)))
        ):
            if clause.has(lambda one: one.role in ("on", "to", "against")):
                thing.role = "with"
                return _of_influence(stage, _as(clause, "choose"))
            return "trigger"
        if from_pile:
            return _PLAIN[_as(clause, "revive").verb]
        if thing and clause.has(_is_aimed_at):
            thing.role = "with"
            clause.subject = (
                None if clause.subject and clause.subject.is_creature else clause.subject
            )
            return _of_influence(stage, _as(clause, "choose"))
        return "use"
    if verb == "pass" and stage.asking and clause.has(is_effect):
        return "waive"
    if verb == "pass":
        is_chosen = clause.modal == "can" or (clause.subject and not scene.out)
        is_of_turns = clause.has(headed("turn")) and not is_chosen
        is_lost = clause.inverted or (scene.deeds and clause.has(headed("turn")))
        if stage.asking and is_chosen and clause.modal in ("", "will") and is_lost:
            return ""  # it asks whether a turn is lost, and not whether one may pass
        return "act" if is_of_turns or (clause.subject or Phrase(-1)).head == "turn" else "pass"
    if verb == "copy":
        return "effect" if _doer(stage, clause, verbs.CopyPlayEffect) else "traits"
    if verb == "boost":
        return (
            "traits"
            if _doer(stage, clause, verbs.Give) and not _doer(stage, clause, verbs.Boost)
            else "effect"
        )
    if verb == "beat":
        clause.verb = "defeat"
        clause.marks.add("fighting")
    is_by = clause.subject or clause.has(lambda one: one.role in ("with", "by", "from"))
    if verb == "exhaust" and not (is_by and objects):
        return "die"
    if (
        verb == "defeat"
        and not is_by
        and ("agentless" in clause.marks or not _doer(stage, clause, verbs.Defeat))
    ):
        return _as(clause, "die").verb
    return "effect"


def _is_aimed_at(phrase: Phrase) -> bool:
    return (phrase.role in ("on", "against") and (phrase.is_creature or phrase.is_player)) or (
        phrase.role in ("in", "to") and bool(phrase.card)
    )


def _as(clause: Clause, verb: str) -> Clause:
    clause.verb = verb
    return clause


def _keyword_works(stage: Stage, clause: Clause, keyword: Phrase) -> str:
    if clause.has(lambda one: one.is_player and one.who in ("someone", "we")):
        return ""  # a keyword works on creatures
    clause.verb = _WORK_OF.get(min(keyword.keywords), "")
    clause.marks |= (
        {"now" if "fast" in keyword.keywords else "again"} if clause.verb == "attack" else set()
    )
    blocked = stage.scene.last(Answer.BLOCK)
    if clause.verb in ("attack", "hunt") and blocked and stage.known(keyword) in blocked.pieces:
        return ""  # these do nothing for a blocker, which no move would show
    clause.subject = clause.subject or keyword
    for one in clause.phrases:
        one.role = "" if one.role in ("on", "against", "to", "from") else one.role
    return sense_of(stage, clause) if clause.verb else ""


def _of_influence(stage: Stage, clause: Clause) -> str:
    """What it is for a card to work on something, or to stop it, is what the card says."""
    verb, subject = clause.verb, clause.subject
    target = next(
        (one for one in clause.phrases if one.role in ("", "on", "to", "against", "for", "from")),
        None,
    )
    if verb == "hit" and (target is None or clause.marks & {"twice", "again"}):
        return _as(clause, "attack").verb
    if verb == "hit" and (
        clause.has(headed("life", "damage"))
        or clause.has(lambda one: one.role == "for" and is_count(one))
    ):
        return "life"
    if (
        verb == "choose"
        and subject
        and subject.is_player
        and (
            subject.wh
            or (target and target.wh and clause.modal != "can")
            or clause.has(headed("order"))
            or (target and target.head == "blocker" and clause.modal == "will")
        )
    ):
        return "decide"
    if verb == "choose" and target and target.wh and target.head == "card":
        return "decide"
    if verb == "save" and card_of(subject):
        return _is_shielded(stage, clause, target)
    if verb == "save" or (verb == "stop" and subject and is_keyword(subject)):
        return _protects(stage, clause, target)
    if verb == "trigger" and subject and subject.head == "mindbug" and stage.asking:
        return _as(clause, "mindbug").verb
    if verb == "trigger" and subject and is_keyword(subject) and target and is_effect(target):
        target.keywords |= subject.keywords
        clause.subject = None
        return "trigger"
    if subject and is_keyword(subject) and verb != "choose":
        return _keyword_works(stage, clause, subject)
    means = (
        subject
        if subject and is_source(subject)
        else next((one for one in clause.phrases if one.role in ("with", "by")), None)
    )
    piece = (
        stage.known(means)
        if means
        else effects.able_piece(stage, ()) or next(iter(premises.acting(stage)), None)
    )
    card = card_of(means) or (piece.card if piece else None)
    steps = [step for _, step in premises.steps_of(card)] if card else []
    hunts = (means and "hunter" in means.keywords) or (card and "hunter" in card.keywords)
    if (
        verb in ("choose", "bypass", "hit")
        and hunts
        and not any(
            s.target
            and s.target.zone == "creatures"
            and s.target.whose != "this"
            and "ongoing" not in card.by_kind
            for s in steps
            if card
        )
    ) and not (target and target.is_player and steps):
        return _PLAIN[_as(clause, "hunt").verb]
    is_struck = (
        card
        and "attack" not in card.by_kind
        and "play" in card.by_kind
        and target
        and target.is_player
    )
    if verb == "hit" and is_struck and not stage.asking:
        return ""  # by its attack, or by its effect
    if verb == "hit" and not (steps and stage.asking):
        return _PLAIN[_as(clause, "attack").verb]
    if verb == "choose" and target and target.head == "blocker":
        return _PLAIN[_as(clause, "hunt").verb]
    lasting = [
        s.verb
        for one in (card.abilities if card else ())
        if "ongoing" in one.kinds and not one.when
        for s in one.steps
    ]
    if means and means.head in ("play_effect", "attack_effect", "destroy_effect"):
        lasting = []
    if verb in ("hit", "affect") and len(steps) > len(
        lasting
    ):  # its own drawback is beside the point
        lasting = [one for one in lasting if getattr(one, "target", None) != THIS]
    ban = next((one for one in lasting if isinstance(one, verbs.Cannot | verbs.Prevent)), None)
    is_helped = target and (target.role == "for" or target.who in ("everyone", "taker", "giver"))
    if (
        ban
        and verb != "stop"
        and (is_helped or (getattr(ban, "target", None) == THIS and target and target.who == "me"))
    ):
        return ""  # it asks whom the ban serves, and not whom it binds
    if ban and card and verb != "choose" and (means or verb == "stop"):
        return _is_stopped(stage, clause, ban, means or Phrase(-1, card=card), target)
    if lasting and verb not in ("choose", "stop"):
        return "traits"
    if (
        verb == "trigger"
        and not stage.asking
        and target
        and card_of(target)
        and clause.has(_is_aimed_at)
    ):
        return _of_doing(
            stage, _as(clause, "play" if "play" in (card_of(target) or UNKNOWN).by_kind else "use")
        )
    if verb == "affect" and subject and is_effect(subject) and target and target.who == "me":
        return "trigger"  # "does the effect work for me"
    if verb == "trigger" and not (
        target and target.role in ("on", "against") and (target.is_creature or target.is_player)
    ):
        return "trigger"
    if verb == "stop" and any(
        isinstance(step.verb, verbs.Cannot | verbs.Prevent) for step in steps
    ):
        clause.take(headed("block"))
        clause.verb = "affect"
        return "effect"
    if verb == "stop" and target and is_effect(target) and not means:
        bans = (one for one in stage.scene.pieces if premises.steps_of(one.card, verbs.Prevent))
        if piece := next(bans, None):
            clause.subject = Phrase(-1, card=piece.card)
            return _of_influence(stage, clause)
    if verb == "stop" and target and (target.is_creature or target.head == "attack"):
        return _as(clause, "block").verb
    if verb in ("stop", "bypass"):
        return ""
    clause.verb = "choose" if verb == "choose" else "affect"
    return "effect"


def _is_shielded(stage: Stage, clause: Clause, ward: Phrase | None) -> str:
    """A card protects by keeping life from being lost, or a creature from being defeated."""
    shield = stage.piece(clause.take_subject(is_source), [stage.scene.me])
    if clause.has(lambda one: one.role == "from" and one.card):
        return ""
    if ward is None or not premises.steps_of(shield.card, verbs.Cannot, verbs.Prevent):
        return ""
    clause.phrases.remove(ward)
    clause.subject, ward.role = ward, ""
    if ward.is_player:
        clause.phrases.append(Phrase(-1, head="life"))
        clause.marks.add("opposite")
        clause.verb = "lose"
        return "life"
    premises.defeat(stage, stage.piece(ward, [stage.scene.me], shield), for_good=False)
    clause.verb = "survive"
    return "die"


def _protects(stage: Stage, clause: Clause, threat: Phrase | None) -> str:
    """To be saved by Tough is to survive; by Sneaky, not to be hunted."""
    keyword = clause.subject
    if threat and threat.is_player:
        clause.phrases.remove(threat)
        threat = next(iter(clause.phrases), None)
    threats = [one for one in clause.phrases if one.role in ("from", "against")]
    if keyword is None or threat is None:
        return ""
    if threats and threat is not threats[0]:
        clause.phrases.remove(threat)
        threat.keywords |= keyword.keywords
        keyword, threat = threat, threats[0]
        keyword.role = ""
    if (card := card_of(threat)) and premises.steps_of(card, verbs.TakeControl):
        return ""  # the threat is not a fight
    if "sneaky" in keyword.keywords:
        clause.phrases.remove(threat)
        clause.subject, clause.verb = threat, "hunt"
        clause.phrases.append(keyword)
        clause.marks.add("opposite")
        return "hunt" if "hunter" in threat.keywords else ""
    is_harmless = (is_keyword(threat) and threat.keywords.isdisjoint(("poisonous", "hunter"))) or (
        clause.verb == "stop" and threat.head == "destroy_effect"
    )
    if keyword.keywords - {"tough"} or is_harmless:
        return ""
    clause.subject, clause.verb, threat.role = keyword, "survive", "from"
    return "die"


def _is_stopped(
    stage: Stage,
    clause: Clause,
    ban: verbs.Cannot | verbs.Prevent,
    means: Phrase,
    target: Phrase | None,
) -> str:
    deeds = ban.deeds if isinstance(ban, verbs.Cannot) else (ban.deed,)
    deed = "block" if target and target.head == "block" else deeds[0]
    clause.phrases = [one for one in clause.phrases if one not in (means, target)]
    means.role = "cause"
    clause.phrases.append(means)
    clause.marks = clause.marks - {"disabling"} | {"stop"}
    clause.verb = (
        "hunt"
        if target
        and is_keyword(target)
        and "hunter" in target.keywords
        and deed in ("blocking", "be_blocked")
        else _BANNED.get(deed, deed)
    )
    clause.subject = None
    if target:
        target.role = ""
        if clause.verb in ("play", "mindbug") and not target.is_player:
            clause.phrases.append(target)
        elif target.head in ("block", "attack"):
            clause.subject = replace(target, head="player") if target.who else None
        else:
            clause.subject = target
    if clause.verb == "trigger" and (target is None or target.is_player):
        head = "play_effect" if deed == "play_effects" else "destroy_effect"
        clause.subject = Phrase(
            -1,
            head=head,
            who=target.who if target else "",
            marks={f"{m} owners" for m in target.marks} if target else set(),
        )
    if clause.verb == "lose":
        clause.phrases.append(Phrase(-1, head="life"))
    return "trigger" if clause.verb == "trigger" else sense_of(stage, clause)


def _of_having(stage: Stage, clause: Clause) -> str:
    """Be, have, get, give, keep, lose, go and end."""
    verb, subject = clause.verb, clause.subject
    if clause.wh == "what" and verb == "be" and card_of(subject) and not clause.phrases:
        clause.wh = "amount" if stage.scene.pieces else clause.wh  # "what is it now"
    if clause.wh == "what" and clause.take(
        lambda one: not (one.head or one.is_creature or one.number), "to", "on"
    ):
        clause.wh = "amount"  # "what are we at"
        verb = clause.verb = "be" if verb == "go" else verb
    if stage.asking and clause.marks & {"alone"} and card_of(subject):
        clause.marked("alone")
        return "traits"
    if verb in ("get", "lose") and subject and subject.is_player and subject.who in _TEAMS:
        for one in (one for one in clause.phrases if one.power and not (one.head or one.keywords)):
            one.head, one.number, one.power = "life", one.power, None  # "do we gain the 2"
    asks_much = clause.wh == "amount"
    if verb == "get" and stage.unit == "life" and stage.scene.deeds:
        for one in (one for one in clause.phrases if one.wh == "amount" and not one.head):
            one.head = "life"  # "how much do we get"
    if (
        clause.has(headed("life", "damage"))
        and (
            verb in ("lose", "get", "give") or (verb == "go" and subject and subject.head == "life")
        )
        and not (
            "start" in clause.marks
            or (
                asks_much and verb == "get" and not stage.scene.pieces and not clause.has(is_source)
            )
        )
    ):
        return "life"
    if clause.has(headed("damage")):
        return _PLAIN[_as(clause, "cost").verb]
    if clause.has(headed("turn")) or (
        verb == "get" and clause.has(headed("action")) and stage.scene.deeds
    ):
        return "act" if stage.asking else "state"
    if clause.has(headed("game")) and verb in ("lose", "end"):
        return "win"
    if verb == "go" and not stage.asking and subject and subject.is_player and not clause.phrases:
        clause.phrases.append(Phrase(-1, head="turn"))
    if not stage.asking:
        is_held = verb in ("keep", "get") or (verb == "go" and not clause.has(is_creature))
        return "state" if is_held and not clause.has(is_gift) else ""
    if (
        clause.has(
            lambda one: (
                one.who in ("allied", "opponent", "opponents")
                and one is not subject
                and not one.card
                and not one.role
            )
        )
        and verb in ("", "be")
        and subject
        and not clause.wh
    ):
        return "counts"
    if clause.has(lambda one: one.is_player and one.wh and one.who):
        return ""
    if clause.has(is_effect) and verb in ("get", "", "be", "keep") and not clause.has(is_gift):
        return "trigger"
    if (
        clause.has(lambda one: "exhausted" in one.traits and is_quality(one) and one is not subject)
        and stage.scene.deeds
        and verb in ("get", "be", "")
        and not any(one.exhausted for one in stage.scene.pieces)
    ):
        clause.take(is_quality)
        clause.verb = "exhaust"
        return "die"
    if clause.has(is_gift) and (
        clause.has(lambda one: one is not subject and is_gift(one))
        or clause.wh
        or (subject and subject.head in ("power", "bonus"))
    ):
        return "traits"
    if verb == "lose" and clause.has(is_count):
        return "life"
    if verb == "lose":
        return "win" if not clause.has(headed("card", "mindbug", "hand")) else ""
    if (
        clause.has(headed("life", "mindbug"))
        or (asks_much and not card_of(subject))
        or (clause.has(lambda one: one.number is not None) and not card_of(subject))
    ):
        return "stock"
    if asks_much or (card_of(subject) and clause.has(is_count)):
        return "traits"
    if verb == "keep" and subject and subject.is_player and not clause.has(is_creature):
        return "out"
    if (
        verb in ("go", "")
        and (subject is None or subject.is_player)
        and not clause.has(is_creature)
    ):
        return "act" if "first" not in clause.marks and (verb or clause.marks & {"next"}) else ""
    if verb == "be" and subject and subject.wh == "who" and "next" in clause.marks:
        return "act"
    is_whether_there = (
        verb in ("", "be") and clause.has(headed("table", "pile")) and stage.scene.deeds
    )
    if verb in ("go", "get", "keep") or clause.wh == "where" or is_whether_there:
        return "go"
    return ""
