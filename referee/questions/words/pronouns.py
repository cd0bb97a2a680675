"""Traces "it", "he" and "they" to what they stand for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardsdb.model import Card, verbs
from referee.questions.words.clause_grammar import OCCASIONS, STATES
from referee.questions.words.clauses import Clause
from referee.questions.words.phrase_grammar import EFFECTS
from referee.questions.words.phrases import Phrase

_OF_CREATURES = ("die", "survive", "trigger", "evolve", "exhaust", "refresh", "copy")
_ON_CREATURES = ("block", "hunt", "mindbug", "defeat", "take", "control", "play", "revive", "boost")
_OF_FIGHTS = ("block", "hunt", "defeat", "beat", "fight")
_WITH_UNSAID_IT = ("attack", "block", "hunt", "play", "mindbug", "defeat", "take", "discard")
_OF_PLAYERS = ("act", "draw", "mindbug", "pass", "out")
_THIRD_PERSONS = ("partner", "left", "right", "opponent", "north", "east", "south", "west")
_OTHERS = (*_THIRD_PERSONS, "they", "opponents")
_ANSWERED = {"block": ("attack",), "mindbug": ("play", "revive"), "take": ("play",)}


def trace_pronouns(clauses: Sequence[Clause], speaker: Phrase | None) -> None:
    for place, clause in enumerate(clauses):
        earlier = list(reversed(clauses[:place]))
        _supply_the_unsaid(clause, earlier)
        if not earlier and _is_own_deed(clause):
            clause.subject = Phrase(-1, head="player", who="me")
        if (
            not clause.verb
            and clause.subject
            and _is_trait(clause.subject)
            and not clause.phrases
            and clause.link in ("if", "when")
            and earlier
        ):
            clause.subject, clause.phrases = Phrase(-1, head="pronoun"), [clause.subject]
        if clause.verb in ("die", "survive", "evolve") and not (
            clause.all_phrases or clause.wh == "what"
        ):
            clause.subject = Phrase(-1, head="pronoun")
        for phrase in clause.all_phrases:
            others = (
                p
                for one in earlier
                for p in one.all_phrases
                if p.name or (p.is_player and p.who in _THIRD_PERSONS)
            )
            owner = clause.subject or next((p for p in clause.phrases if p.role == "to"), None)
            if (
                owner
                and not phrase.is_player
                and owner.is_player
                and (owner.name or owner.who in _THIRD_PERSONS)
            ):
                others = (one for one in [owner])
            person = next(others, speaker if speaker and speaker.who != "me" else None)
            owners = (
                p for one in earlier for p in one.all_phrases if p.card and p.who in _THIRD_PERSONS
            )
            person = person or (next(owners, None) if clause.verb == "have" else None)
            team = (p for one in earlier for p in one.all_phrases if p.is_player and p.who == "we")
            person = person or (
                next(team, None)
                if phrase.gender == "f" and not any(map(_things, earlier))
                else None
            )
            if phrase.gender == "f" and person and not person.name and _has_a_she(earlier):
                person = None  # the seats' names are masculine
            if phrase.who in ("he", "they") and _means_a_thing(phrase, clause, earlier, person):
                phrase.who, phrase.head = (
                    ("", "pronoun") if phrase.is_player else ("it", phrase.head)
                )
            elif phrase.who == "he" and person:
                phrase.who, phrase.name = "" if person.name else person.who, person.name
            if phrase.who == "own" and not _is_a_player(clause.subject):  # "their own owl"
                theirs = (one.who for one in clause.all_phrases if one.card and one.who in _OTHERS)
                phrase.who = next(theirs, "own")
            if phrase.head == "pronoun" or phrase.who == "it":
                looks_ahead = clause.link in OCCASIONS or not any(map(_things, earlier))
                later = clauses[place + 1 :] if looks_ahead else []
                found = _antecedents(phrase, clause, [*earlier, *later])
                phrase.means, phrase.as_likely = next(iter(found), None), found[1:]


def _has_a_she(clauses: Sequence[Clause]) -> bool:
    return any(one.has(lambda it: it.card and "f" in it.gender) for one in clauses)


def _things(clause: Clause) -> list[Phrase]:
    things = [one.means or one for one in clause.all_phrases if one.is_creature or one.card]
    return [one for one in things if one.head != "pronoun" and "no" not in one.marks]


def _remoteness(thing: Phrase, clause: Clause) -> tuple[bool, bool]:
    """People ask about their own, and a passive clause is about the one that it is done to."""
    return thing.who != "me", clause.form == "participle" and thing is clause.subject


def _supply_the_unsaid(clause: Clause, earlier: Sequence[Clause]) -> None:
    """A clause may lean on the one before: for its subject, or for what it describes."""
    last = Clause(subject=clause.antecedent) if clause.antecedent else next(iter(earlier), None)
    if last is None:
        return
    doer = next((p for p in last.phrases if p.role == "cause" and p.card), last.subject)
    is_gerund = (
        clause.form in ("continuous", "told") and not clause.subject and clause.verb in _OF_FIGHTS
    )
    if is_gerund and clause.link in OCCASIONS and doer and doer.is_creature and clause.phrases:
        clause.subject = doer.as_pronoun()  # "after killing it"
    elif clause.form == "continuous" and clause.verb in ("pass", "discard") and _is_a_player(doer):
        clause.subject = clause.subject or (doer and replace(doer))
    elif doer and (doer.card or doer.head == "attack_effect") and _is_blocked_by_anyone(clause):
        clause.phrases = [doer.as_pronoun()]
    elif clause.link == "relative" and (things := [p for p in last.all_phrases if p.is_creature]):
        described = Phrase(things[-1].place, head="pronoun", means=things[-1])
        has_object = any(not one.role and one.is_creature for one in clause.phrases)
        is_passive = clause.form == "participle" and not has_object  # but "that killed it"
        if clause.subject or is_passive or "agentless" in clause.marks:
            clause.phrases.insert(0, described)
            clause.marks |= set() if clause.subject else {"agentless"}
        else:
            clause.subject = described
    elif (
        clause.link in ("if", "when")
        and not clause.has(
            lambda one: (one.role != "by" and one.head != "hand") or clause.form != "participle"
        )
        and doer
        and (doer.is_creature or doer.card or doer.head in EFFECTS)
        and clause.verb in _WITH_UNSAID_IT
    ):
        it = doer.as_pronoun()  # "when blocking"
        is_active = clause.form in ("told", "continuous") and clause.verb in ("defeat", "take")
        if is_active or (
            clause.verb in ("attack", "block", "hunt") and clause.form != "participle"
        ):
            clause.subject = it
        elif clause.verb == "attack":  # "when attacked"
            clause.verb, clause.subject = "block", it
        else:
            clause.subject = clause.take(bool, "by")
            clause.phrases.append(it)
            if clause.subject:
                clause.subject.role = ""
            else:
                clause.marks.add("agentless")
    elif (
        clause.subject is None
        and clause.verb
        and clause.marks.isdisjoint(("agentless", "unblocked"))
    ):
        goes_on = clause.link in ("and", "then", "but") or clause.verb in _OF_CREATURES
        replies = clause.verb in ("block", "mindbug") and last.verb in ("attack", "play")
        if last.subject and last.subject.is_player and clause.verb in _OF_CREATURES:
            return
        goes_on = goes_on and "cause" not in clause.marks
        is_again = last.negated and last.verb == clause.verb  # "left did not; may take the next"
        goes_on |= is_again
        is_anybodys = clause.modal == "can" and clause.link != "and" and not is_again
        if goes_on and not (clause.wh or clause.inverted or replies or is_anybodys):
            owner = next((p for p in last.phrases if p.role == "at"), None)
            is_had = last.verb in STATES and clause.verb in STATES
            if is_had and clause.has(_is_a_player):
                return
            if (
                source := owner
                if is_had and not _is_a_player(last.subject)
                else last.subject or owner
            ):
                clause.subject = replace(source, role="", means=source.means or source)


def _is_own_deed(clause: Clause) -> bool:
    """Russian leaves out the "I" of "I took it"."""
    is_told = clause.form == "told" or (clause.form, clause.link) == ("plain", "if")
    is_unclaimed = not (
        clause.subject or clause.marks or clause.has(lambda one: one.who in ("me", "we"))
    )
    is_taken = clause.verb == "mindbug" or clause.has(lambda one: one.head == "mindbug")
    is_killed = clause.verb == "defeat" and not clause.has(lambda one: one.role == "with")
    return is_told and is_unclaimed and clause.verb not in STATES and (is_taken or is_killed)


def _is_blocked_by_anyone(clause: Clause) -> bool:
    """ "If the attack is blocked", or "if one does not block"."""
    is_impersonal = "agentless" in clause.marks or (clause.negated and clause.form == "plain")
    is_bare = not clause.has(lambda one: one.head != "attack" or one.card or one.who)
    return clause.verb == "block" and clause.link in ("if", "when") and is_impersonal and is_bare


def _is_a_player(phrase: Phrase | None) -> bool:
    return bool(phrase and phrase.is_player)


def _means_a_thing(
    phrase: Phrase, clause: Clause, earlier: Sequence[Clause], person: Phrase | None
) -> bool:
    if not any(map(_things, earlier)):
        return False
    if not phrase.is_player:
        return (
            not phrase.card
            and phrase.head
            not in (
                "creature",
                "card",
                "hand",
                "pile",
                "deck",
                "turn",
                "life",
                "mindbug",
                "table",
                "",
            )
            and (phrase.who == "he" or phrase.head == "power")
        )
    if phrase is not clause.subject and phrase.role not in ("at", "cause"):
        is_with_it = phrase.role == "along" and clause.verb in ("die", "fight")
        on_creatures = clause.verb in (*_ON_CREATURES, "affect", "hit", "use", "spend")
        on_creatures |= clause.verb == "discard" and phrase is not clause.subject and not phrase.wh
        is_with_it |= phrase.role in ("for", "from") and phrase.who == "he" and person is None
        return is_with_it or (phrase.role in ("", "with", "on") and on_creatures)
    others = [one for one in clause.all_phrases if one is not phrase]
    described = any(one.head in ("power", "bonus") or one.bonus or _is_trait(one) for one in others)
    if clause.verb in _OF_CREATURES or (clause.verb in (*STATES, "get", "keep") and described):
        return True
    if clause.verb == "go" and any(one.head in ("pile", "hand") for one in others):
        return True
    if phrase.role == "cause" and "stop" in clause.marks:
        return True
    is_attacked = any(one.verb == "attack" and _things(one) for one in earlier)
    if (
        clause.verb == "attack"
        and "again" in clause.marks
        and is_attacked
        and phrase.who == "he"
        and not others
    ):
        return True
    if clause.verb in _OF_PLAYERS:
        return False
    if clause.verb == "have" and any(one.is_creature for one in others):
        return False
    if phrase.who != "he" or any(
        (one.role == "with" and one.is_creature) or (one.is_player and clause.verb in STATES)
        for one in others
    ):
        return False
    just_had = earlier[0].verb in STATES and any(one.card for one in earlier[0].all_phrases)
    is_owner = (
        person is not None
        and person.role == "at"
        and any(
            one.card and phrase.gender in one.gender
            for before in earlier
            for one in before.all_phrases
        )
    )
    return (
        person is None
        or (is_owner and clause.verb == "attack")
        or (just_had and clause.verb in ("attack", "block", "hunt", "defeat"))
    )


def _is_trait(phrase: Phrase) -> bool:
    return not phrase.is_filled and bool(phrase.keywords or phrase.traits)


def _antecedents(phrase: Phrase, clause: Clause, others: Sequence[Clause]) -> list[Phrase]:
    """The likeliest, then any in the same clause as that one for which as much speaks."""
    if phrase.means:
        return [phrase.means]
    beside = [one.means or one for one in clause.all_phrases if one is not phrase]
    if "itself" in phrase.marks or (phrase.who == "it" and phrase is not clause.subject):
        own = [one for one in beside if one.card or one.is_creature]
        if own or "itself" in phrase.marks:
            return own[:1]
    cards = [one.card for one in beside if one.card]
    ranked = sorted(
        (
            (
                (
                    _misfit(thing, phrase, clause, others),
                    _is_in_another_part(thing, phrase, clause, others),
                    place,
                    _remoteness(thing, other),
                ),
                thing,
            )
            for place, other in enumerate(_by_bearing(phrase, clause, others))
            for thing in _things(other)
            if thing not in beside and thing.card not in cards
        ),
        key=lambda pair: pair[0],
    )
    return [thing for rank, thing in ranked if rank == ranked[0][0]]


def _by_bearing(phrase: Phrase, clause: Clause, others: Sequence[Clause]) -> Sequence[Clause]:
    """The clauses that this one most likely goes on from come first."""
    if phrase.role == "with" and clause.subject and clause.subject.who == "me":
        return sorted(others, key=lambda one: not one.has(lambda it: it.who == "me"))
    if phrase is not clause.subject and not phrase.role:
        answered = () if clause.verb == "take" else _ANSWERED.get(clause.verb, ())
        return sorted(others, key=lambda one: one.verb not in answered)
    if clause.verb in ("attack", "hunt", "defeat", "take", "control"):
        return sorted(others, key=lambda one: one.verb not in ("attack", "play", "use", "die"))
    return others


def _is_in_another_part(
    thing: Phrase, pronoun: Phrase, clause: Clause, others: Sequence[Clause]
) -> tuple[bool, ...]:
    """Than the pronoun's, by what the other clauses say that it does. The weightiest is first."""

    def does(*verbs: str) -> bool:
        return any(one.verb in verbs and one.subject is thing for one in others)

    is_doer = pronoun is clause.subject
    is_sequel = clause.link not in OCCASIONS and clause.verb not in ("take", "control")
    is_sequel |= pronoun.head == "power" or clause.verb == "trigger"
    taken = [
        p for one in others if one.verb in ("take", "control") for p in one.phrases if not p.role
    ]
    gives = any(
        one.verb in ("give", "buff") and one.subject is thing and any(p.card for p in one.phrases)
        for one in others
    )
    return (
        is_doer and clause.verb in ("get", "have") and thing.role == "along",
        bool(taken) and is_sequel and thing not in taken,
        is_doer and clause.link == "when" and clause.verb in ("block", "attack") and gives,
        clause.has(lambda one: "exhausted" in one.traits) and does("defeat", "beat"),
        clause.verb == "trigger" and does("revive"),
        clause.verb == "block"
        and (is_doer or pronoun.role == "with")
        and any(_attacks(thing, one) for one in others),
        clause.verb == "die"
        and not (thing.card is None or "destroy" in thing.card.by_kind)
        and does("stop"),
    )


def _attacks(thing: Phrase, clause: Clause) -> bool:
    is_means = thing.role == "with" and clause.has(lambda one: one is thing)
    return clause.verb in ("attack", "hunt") and (thing is clause.subject or is_means)


def _is_of_traits(clause: Clause) -> bool:
    is_asked = clause.inverted and clause.verb in (*STATES, "get", "keep")
    return is_asked and clause.has(lambda one: bool(one.keywords or one.bonus))


def _changes_itself(card: Card) -> bool:
    gifts = (verb for one in card.ongoing_in_play for verb in one.verbs())
    return any(isinstance(one, verbs.Give) and one.target.whose == "this" for one in gifts)


def _only_moves_others(card: Card) -> bool:
    """When it is played."""
    done = (verb for one in card.by_kind.get("play", ()) for verb in one.verbs())
    return any(isinstance(one, verbs.Defeat | verbs.Put) for one in done)


def _misfit(
    thing: Phrase, pronoun: Phrase, clause: Clause, others: Sequence[Clause]
) -> tuple[bool, ...]:
    """What speaks against the pronoun's meaning this thing, the weightiest first."""
    card = thing.card
    is_exhausted = clause.verb in ("exhaust", "refresh", "save")
    is_exhausted |= clause.has(lambda one: not one.traits.isdisjoint(("exhausted", "fresh")))
    played = [p for one in others[:1] if one.verb == "play" for p in one.all_phrases]
    kind = pronoun.head.removesuffix("_effect") if pronoun.head.endswith("_effect") else ""
    return (
        is_exhausted and "tough" not in (card.keywords if card else thing.keywords),
        clause.verb in ("attack", "block", "hunt") and thing.head == "card" and not card,
        thing.number is not None and not card,
        clause.verb == "be" and not card and clause.has(lambda one: one.head == "table"),
        bool(card and kind and kind not in card.by_kind),
        clause.verb == "evolve" and not (card and card.next_stage),
        clause.verb == "mindbug" and card is not None and "play" not in card.by_kind,
        clause.verb == "mindbug" and clause.link == "if" and bool(card and thing.who),
        clause.verb == "mindbug" and thing.head == "creature" and not card and bool(thing.who),
        bool(card and pronoun.gender and pronoun.gender not in thing.gender),
        thing.role in ("with", "by") and bool(kind),
        clause.verb in ("die", "go")
        and bool(card and _only_moves_others(card))
        and thing in played,
        _is_of_traits(clause) and not (card and _changes_itself(card)),
    )
