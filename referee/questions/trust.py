"""Whether a reading is exact: all that was said is on the table, and no guess decides it.

Each test here is a way in which a misreading has shown. A reading that fails one is only offered as
the closest question.
"""

from __future__ import annotations

from itertools import pairwise

from cardsdb.model import verbs
from cardsdb.model.facts import is_picked
from referee.engine.table import HAND_SIZE, Answer
from referee.questions import grounds
from referee.questions.looks import Everything, Names, Stock, Within
from referee.questions.staging.premises import copies_keywords, steps_of
from referee.questions.staging.scene import TURN_ACTIONS, Piece
from referee.questions.terms import Said
from referee.questions.trials import Finding, Side
from referee.questions.words.sentence import ACTIONS

_PASSED = ("block_passed", "offer_passed")
# A move that was only told of, and is refused for one of these, was most likely misread.
_OUT_OF_PLACE = (
    *("nothing_to_mindbug", "no_attack", "not_in_play", "not_in_hand", "nothing_to_answer"),
    *(*_PASSED, "no_action", "own_card", "cannot_pass", "not_your_choice"),
)
_ODD = ("no_hunter", "no_action", "not_in_hand")  # slang that comes to this had another sense
_ATTACKING = ("verb.attack", "verb.hit", "noun.attack", "noun.attacker", "history.attack")
_OCCASIONS = {"noun.attack": Answer.ATTACK, "verb.attack": Answer.ATTACK}
_OCCASIONS |= {"noun.play_effect": Answer.PLAY}
_EFFECTS = ("noun.effect", "noun.attack_effect")
_WINNING = ("verb.win", "verb.beat")
_BEFORE_NOUNS = ("article", "quantifier", "owner")
_REPEATING = ("mark.again", "mark.twice", "mark.thrice", "number.2", "quantifier.both")


def is_trusted(said: Said, finding: Finding) -> bool:
    lead = finding.sides[0]
    scene, _, left_over = lead.trial.staged
    is_all_there = {piece.card for piece in scene.pieces} >= set(said.cards)
    if left_over or said.sentence.is_garbled or not is_all_there:
        return False
    if not scene.is_real and (_has_other_moves(said, lead) or _has_an_idle_card(said, lead)):
        return False
    if lead.value is None:
        return _is_a_real_offence(said, lead) and not _is_on_itself(said, lead)
    doubts = (
        _is_refused_by_accident,
        _rests_on_us,
        _asks_more,
        _is_a_weak_no,
        _is_too_soon,
        _is_on_itself,
    )
    return not (any(doubt(said, lead) for doubt in doubts) or _overstates(said, finding))


def _overstates(said: Said, finding: Finding) -> bool:
    """A yes on one table is no yes for "any creature", and a lone target is no duty to take it."""
    (scene, query, _), question = finding.sides[0].trial.staged, said.sentence.question
    if question is None or finding.values != {True} or scene.is_real:
        return False
    things = [one for one in question.phrases if one.is_creature and not one.card]
    is_of_all = any(
        one.who == "everyone" or ("each" in one.marks and not one.who) for one in things
    )
    is_of_any = any(not one.marks.isdisjoint(("each", "any")) for one in things)
    aims = (step.target for card in said.cards for _, step in steps_of(card))
    is_limited = finding.exception or any(one and (one.min_power or one.max_power) for one in aims)
    is_of_all |= (
        question.has(lambda one: one.marks == {"each"} and not (one.head or one.who))
        and query.is_opposite
    )
    if said.cards and (is_of_all or (is_of_any and is_limited)):
        return True
    sources = (step for one in _pieces_in(query.subject) for _, step in steps_of(one.card))
    is_chosen = any(one.target and is_picked(one.target) for one in sources)
    is_alone = said.has("mark.only", "mark.alone", "quantifier.no", "player.nobody")
    is_chosen &= query.deed != "block"
    return query.mode == "must" and is_chosen and "object" in dict(query.parts) and not is_alone


def _has_other_moves(said: Said, lead: Side) -> bool:
    """Than those that were spoken of."""
    scene = lead.trial.staged.scene
    deeds = [one for one in scene.deeds if not (one.unsaid or one.made)]
    kinds = {one.kind for one in deeds}
    attackers = {one.pieces[0] for one in deeds if one.kind is Answer.ATTACK}
    told = sum(one.among(*_ATTACKING) for one in said.tokens)
    told += any(one.kind is Answer.BLOCK and one.asked for one in deeds)
    if len(attackers) > max(told, 1) and not any(one.asked for one in deeds[:1]):
        return True
    for role, occasion in pairwise(one for one in said.tokens if one.kind not in _BEFORE_NOUNS):
        move = _OCCASIONS.get(occasion.concept)
        is_told = role.among("role.during", "role.on") or (role.card and role.form == "owning")
        if move and is_told and scene.deeds and move not in kinds:
            return True
    is_lost = said.has("verb.mindbug") and len(deeds) == 1 and kinds <= {*TURN_ACTIONS}
    is_lost &= not said.has("mark.earlier")
    is_added = any(one.kind is Answer.PLAY and one.pieces[0].prop for one in deeds[:1])
    return (is_lost and deeds[-1].asked) or (is_added and _is_instead_of_acting(said))


def _is_instead_of_acting(said: Said) -> bool:
    question = said.sentence.question
    return bool(question and question.verb not in ACTIONS) and said.has("link.instead")


def _has_an_idle_card(said: Said, lead: Side) -> bool:
    """It was named, and yet it does nothing and nothing is asked of it."""
    scene, query, _ = lead.trial.staged
    parts = (query.subject, *(part for _, part in query.parts))
    busy = {*scene.moved, *(one for part in parts for one in _pieces_in(part))}
    cards = {*(one.card for one in busy), *(one.card for one in scene.given)}
    if said.sentence.question is None or any(copies_keywords(one.card) for one in busy):
        return False
    return any(
        one.zone == "creatures"
        and not (one.traits or one.placed or one.card in cards or "ongoing" in one.card.by_kind)
        and one.unowned
        for one in scene.pieces
    )


def _is_a_real_offence(said: Said, lead: Side) -> bool:
    """What was told cannot have happened. Either a player broke a rule, or we misread them."""
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    kind, moves = refusal.objection.kind, lead.trial.ruling.table.moves[: refusal.move]
    is_out_of_place = kind == "not_your_turn" if scene.is_real else kind in _OUT_OF_PLACE
    is_out_of_place |= kind == "not_your_turn" and said.sentence.question is not None
    is_out_of_place |= scene.deeds[refusal.move - 1].asked  # so it is a premise that failed
    is_echo = moves[-2:-1] == moves[-1:] and moves[-1].kind is not Answer.ATTACK
    is_cut_short = kind == "game_over" and not scene.told
    return not (
        is_out_of_place or is_echo or is_cut_short or any(one.traits for one in scene.moved)
    )


def _is_refused_by_accident(said: Said, lead: Side) -> bool:
    scene, refusal = lead.trial.staged.scene, lead.trial.ruling.illegal
    if refusal is None:
        return False
    *told, last = (deed.move for deed in scene.deeds)
    is_made_twice = [last] == told[-1:] and not (said.has(*_REPEATING) or scene.is_real)
    is_slang = any(one.kind == "verb" and one.is_slang for one in said.tokens)
    is_idle = refusal.objection.kind == "nothing_to_answer" and scene.is_general
    is_passed = refusal.objection.kind in _PASSED and said.has("player.everyone")  # but for me
    *before, refused = scene.deeds[: refusal.move]
    is_apart = refused.pieces and not any(refused.pieces[0] in one.pieces for one in before)
    is_ours = any(one.traits and not one.placed for one in refused.pieces) and not scene.is_general
    if refusal.objection.kind == "not_in_play" and (is_ours or lead.trial.staged.query.is_opposite):
        return True  # it is gone, or was never there, but that is not what was asked
    if is_apart and any(one.unsaid for one in before):
        return True  # for a move that only we put before it
    return is_made_twice or is_idle or is_passed or (is_slang and refusal.objection.kind in _ODD)


def _rests_on_us(said: Said, lead: Side) -> bool:
    """With other stand-ins it might have come out otherwise."""
    scene, query, _ = lead.trial.staged
    look, mode, subjects = query.look, query.mode, _pieces_in(query.subject)
    if said.sentence.question is None:
        return not scene.given and any(one.prop for one in scene.moved)
    if said.cards and any(one.prop for one in subjects):
        return True
    if any(test(said, lead) for test in (_is_our_effect, _is_our_hunter, _is_our_count)):
        return True
    attack = scene.last(Answer.ATTACK)
    is_unsaid = said.sentence.question.verb == "attack" and not said.sentence.question.subject
    if said.cards and is_unsaid and attack and attack.asked and attack.pieces[0].prop:
        return True  # it is a named card that is to attack
    objects = [one for key, part in query.parts if key == "object" for one in _pieces_in(part)]
    is_it_ours = len(said.cards) > 1 and said.has("pronoun.it") and any(p.traits for p in objects)
    if is_it_ours and mode == "must" and lead.value is False:
        return True  # "it" may be the card that was named
    if query.deed in ("die", "survive") and any(
        one.traits and not one.placed and one not in scene.moved and scene.described
        for one in subjects
    ):
        return True  # it is one of those that were named
    is_vaguely_told = said.has("trait.weakest", "trait.small", "trait.strongest") or any(
        one.prop for one in scene.moved
    )
    if (
        scene.is_general
        and mode == "can"
        and lead.value is False
        and query.deed in ("defeat", "die")
        and is_vaguely_told
    ):
        return True
    refusal = lead.trial.ruling.illegal
    if (
        scene.is_narrowed
        and said.has("keyword.sneaky")
        and mode == "can"
        and refusal
        and any(one.prop for one in scene.deeds[refusal.move - 1].pieces)
    ):
        return True
    is_nobody = lead.value == () and not isinstance(look, Everything)
    is_untried = lead.value is False and mode == "can" and isinstance(look, Names)
    return scene.is_general and (is_nobody or is_untried)


def _is_our_effect(said: Said, lead: Side) -> bool:
    """A stand-in's effect decides it, and another card's would do otherwise."""
    scene, query, _ = lead.trial.staged
    doers = [one for one in _pieces_in(query.subject) if one.traits and one.traits.verb]
    is_unspoken = any(one.prop for one in doers) and not said.has("noun.boost", "verb.boost")
    falls_short = bool(doers and lead.value is False and (said.has("noun.pile") or said.cards))
    is_poisoning = query.deed == "defeat" and said.has("keyword.poisonous") and not said.cards
    is_unfought = lead.value is True and not scene.last(Answer.BLOCK, Answer.HUNT)
    return is_unspoken or falls_short or (is_poisoning and is_unfought)


def _is_our_hunter(said: Said, lead: Side) -> bool:
    """Who asks about picking the blocker may not have a Hunter."""
    scene, query, _ = lead.trial.staged
    is_named = said.has("keyword.hunter")
    is_denied = any(
        one.among("quantifier.no") and after.among("keyword.hunter")
        for one, after in pairwise(said.tokens)
    )
    is_of_roles = said.has("noun.blocker", "noun.attacker", "verb.cause") and not is_named
    if (
        query.deed.endswith("hunt")
        and lead.value is True
        and scene.is_general
        and (is_denied or is_of_roles)
    ):
        return True
    hunters = [one for one in scene.pieces if "hunter" in one.card.keywords and one.traits]
    is_reworded = any(one.among("verb.hunt") and " " in one.text for one in said.tokens)
    is_unasked = (is_reworded and not (is_named or said.cards)) or any(
        one.placed for one in hunters
    )
    return is_unasked and any(one.prop for one in hunters)


def _is_our_count(said: Said, lead: Side) -> bool:
    """We settled how many cards, attacks or players are counted, or whose."""
    scene, query, _ = lead.trial.staged
    answer = query.deed, lead.value
    discards = any(one.what == ("discard",) and (one.amount or 1) > 1 for one in scene.given)
    if discards and scene.is_general and (query.unit or query.parts):
        return True  # our card makes it one
    has_frenzy = any("frenzy" in one.card.keywords for one in scene.moved)
    if has_frenzy and answer in (("lose", False), ("wait", True)):
        return True  # it may be meant to attack again
    is_full = any(what == "hand" and n == HAND_SIZE for (what, _), n in scene.stocks.items())
    if is_full and answer == ("draw.some", True):
        return True  # the five may be what is left
    is_of_life = isinstance(query.look, Within) and query.look.look == Stock(
        "life", getattr(query.look.look, "seat", 0)
    )
    if (query.deed == "start" and said.has("verb.keep")) or (
        is_of_life
        and said.cards
        and not (
            said.has("noun.life")
            or scene.last(Answer.ATTACK)
            or any(steps_of(one, verbs.LifeVerb) for one in said.cards)
        )
    ):
        return True
    if (query.unit == "tokens" and not said.cards) or (
        query.unit == "mindbugs"
        and (
            said.has("player.opponents")
            or (said.has("noun.table") and not said.has("player", "noun.box"))
        )
    ):
        return True
    if (
        not (isinstance(query.look, Stock) and type(lead.value) is int and scene.deeds)
        or scene.is_real
    ):
        return False
    is_anyones = not (said.cards or said.has("player", "owner", "names", "number"))
    is_guessed = query.unit == "life" and not (said.has("noun.life") or scene.last(Answer.ATTACK))
    is_guessed &= bool(scene.last(Answer.MINDBUG)) and not said.cards
    return is_anyones or is_guessed or (said.has("noun.deck") and not scene.stocks)


def _asks_more(said: Said, lead: Side) -> bool:
    """Than whether a thing happens: whether only then, or at once, or whether that is to win."""
    (scene, query, _), question = lead.trial.staged, said.sentence.question
    if question is None:
        return False
    fighters = [one.card for one in scene.moved if not one.prop] if scene.last(Answer.BLOCK) else []
    if said.has(*_WINNING, "verb.lose") and query.deed in ("defeat", "die") and len(fighters) == 2:
        is_spared = lead.value is False and any("tough" in one.keywords for one in fighters)
        is_avenged = any(
            steps_of(one, verbs.Defeat) and "destroy" in one.by_kind for one in fighters
        )
        if is_spared or (lead.value and (is_avenged or fighters[0].power == fighters[1].power)):
            return True
    if lead.value is not True:
        return False
    is_tie = said.has("trait.equal", "verb.tie") and said.has(*_WINNING)
    is_early = query.deed == "be.out" and not said.has("noun.turn")
    is_early |= lead.trial.staged.awaits_a_defender
    is_early |= query.deed == "mindbug" and bool(scene.last(Answer.PASS))
    is_ordered = question.verb == "draw" and any(
        one.link == "after"
        and (one.verb == "choose" or (one.verb == "mindbug" and not (one.phrases or one.marks)))
        for one in said.sentence.facts
    )
    is_limited = "only" in question.marks and said.has("link.if", "link.when", "noun.turn", "trait")
    return is_tie or is_ordered or is_limited or (is_early and said.has("mark.now"))


def _is_too_soon(said: Said, lead: Side) -> bool:
    """A creature has only just changed hands. "Not yet" is no answer to whether it ever will."""
    scene, query, _ = lead.trial.staged
    is_now = said.has("link.when", "mark.now", "role.during", "noun.play_effect")
    is_later = "in.discard" in dict(query.parts) or (
        query.deed == "trigger" and not is_now and "noun.play_effect" not in query.topics
    )
    taken = [one for one in _pieces_in(query.subject) if one.taker is not None]
    is_idle = any(scene.moves_of(one) <= {Answer.PLAY, Answer.CARDS} for one in taken)
    return lead.value is False and is_later and is_idle and not scene.given


def _is_on_itself(said: Said, lead: Side) -> bool:
    """One creature stands for two that were meant, or one player for "each other"."""
    query, question = lead.trial.staged.query, said.sentence.question
    parts = dict(query.parts)
    objects, doers = _pieces_in(parts.get("object")), (query.subject, parts.get("with"))
    if any(one in objects for one in doers):
        is_own_work = any(one.in_discard for piece in objects for one in piece.card.abilities)
        return not (is_own_work or said.has("pronoun.itself", "owner.own"))
    is_of_players = bool(question and question.subject and question.subject.is_player)
    is_mutual = is_of_players and said.has("pronoun.other") and not query.deed.startswith("sit")
    is_of_others = (
        query.is_opposite
        and said.has("quantifier.other")
        and len(said.cards) == 1
        and any(not one.traits for doer in doers for one in _pieces_in(doer))
    )
    return is_mutual or is_of_others


def _pieces_in(part: object) -> list[Piece]:
    return [one for one in (part if isinstance(part, list) else [part]) if isinstance(one, Piece)]


def _could_hunt_it(said: Said, lead: Side) -> bool:
    """Its effect does not reach that creature, but it might beat it in the same attack."""
    scene, query, _ = lead.trial.staged
    attack, prey = scene.last(Answer.ATTACK), _pieces_in(dict(query.parts).get("object"))
    if query.deed != "defeat" or not (attack and prey) or scene.last(Answer.BLOCK, Answer.HUNT):
        return False
    card = attack.pieces[0].card
    is_helped = any(steps_of(one.card, verbs.Give) for one in scene.pieces if one not in prey)
    is_prey = prey[0].holder in scene.opponents(attack.seat)
    is_prey &= is_helped or prey[0].card.power <= card.power
    return is_prey and "hunter" in card.keywords and not said.has(*_EFFECTS)


def _is_a_weak_no(said: Said, lead: Side) -> bool:
    """Whatever is misread does not happen. So a "no" needs a reason, or else a plain sentence."""
    scene, query, _ = lead.trial.staged
    if type(lead.value) is int and lead.value == 0:
        return scene.is_general and query.unit == "life" and not scene.last(Answer.BLOCK)
    if lead.value is False and _could_hunt_it(said, lead):
        return True
    if lead.value is not False or lead.trial.ruling.illegal or grounds.is_prevented(lead):
        return False
    fight = (
        [deed for deed in scene.deeds[-2:] if not deed.unsaid] if scene.last(Answer.BLOCK) else []
    )
    has_props = said.cards and any(one.prop for deed in fight for one in deed.pieces)
    return not query.is_opposite and bool(has_props or said.sentence.is_loose)
