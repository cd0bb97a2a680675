"""Groups phrases into clauses, each around one verb."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from referee.questions.words.clause_grammar import (
    CAUSING,
    GOVERNING,
    INTRANSITIVE,
    STATES,
    clause_spans,
)
from referee.questions.words.phrase_grammar import CREATURES
from referee.questions.words.phrases import ZONES, Item, Phrase, phrases_in
from referee.questions.words.tokens import PARTICIPLES, Token

_PASSIVE = (
    "block",
    "hunt",
    "mindbug",
    "defeat",
    "take",
    "control",
    "play",
    "choose",
    "affect",
    "hit",
    "discard",
    "stop",
    "boost",
    "revive",
    "use",
    "attack",
    "buff",
    "return",
)

_DONE_TO = ("mindbug", "take", "control", "defeat", "play", "revive", "discard")


@dataclass(eq=False)
class Clause:
    """Whatever interprets it takes its phrases and marks. What is left was not accounted for."""

    link: str = "stop"  # what joins it to the clause before
    verb: str = ""
    form: str = ""
    modal: str = ""
    wh: str = ""
    negated: bool = False
    inverted: bool = False  # "is my partner", "can I": it asks, whatever its punctuation
    subject: Phrase | None = None
    phrases: list[Phrase] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    is_cut: bool = False  # only a second verb parts it from the clause before
    before_verb: int = 0  # how many of the phrases
    antecedent: Phrase | None = None  # of a relative clause, if it is not in the clause before

    @property
    def all_phrases(self) -> list[Phrase]:
        return [*([self.subject] if self.subject else []), *self.phrases]

    def take(self, fits: Callable[[Phrase], object], *roles: str) -> Phrase | None:
        """The first phrase that fits, in one of the roles. The role of an object is none."""
        found = next((p for p in self.phrases if p.role in (roles or ("",)) and fits(p)), None)
        if found:
            self.phrases.remove(found)
        return found

    def take_subject(self, fits: Callable[[Phrase], object]) -> Phrase | None:
        if self.subject is None or not fits(self.subject):
            return None
        found, self.subject = self.subject, None
        return found

    def take_all(self, fits: Callable[[Phrase], object], *roles: str) -> list[Phrase]:
        return list(iter(lambda: self.take(fits, *roles), None))

    def noun(self, *heads: str) -> Phrase | None:
        return self.anywhere(lambda one: one.head in heads)

    def anywhere(self, fits: Callable[[Phrase], object]) -> Phrase | None:
        return self.take_subject(fits) or self.take(fits, *(one.role for one in self.phrases))

    def has(self, fits: Callable[[Phrase], object]) -> bool:
        return any(one and fits(one) for one in (self.subject, *self.phrases))

    def marked(self, *marks: str) -> bool:
        found = self.marks.intersection(marks)
        self.marks -= found
        return bool(found)

    @property
    def is_possession(self) -> bool:
        """As in Russian, which says "at me an owl"."""
        owners = [one for one in self.phrases if one.role == "at"]
        return bool(owners) and len(self.phrases) > 1 and not self.verb and not self.modal


def clauses_in(tokens: Sequence[Token], *, free_order: bool) -> list[Clause]:
    items = iter(phrases_in(tokens))
    clauses = [Clause()] if not tokens or tokens[0].kind == "link" else []
    link, is_cut = "stop", False
    for span in clause_spans(tuple(tokens), free_order):
        clauses.append(Clause(link, is_cut=is_cut))
        for item, following in pairwise([*islice(items, span.length), None]):
            _add(clauses[-1], item, following, free_order)
        link, is_cut = "comma", span.is_cut
    clauses = _with_fragments_joined(clauses)
    for clause in clauses:
        _find_verb(clause)
        _find_subject(clause, free_order)
    return clauses


def _add(clause: Clause, item: Item | None, following: Item | None, free_order: bool) -> None:
    match item:
        case Phrase():
            clause.phrases.append(item)
            if (clause.verb, clause.modal) != ("choose", "can"):
                clause.wh = clause.wh or item.wh
        case Token(kind="link"):
            clause.link = item.meaning
        case Token(kind="wh"):
            clause.wh = item.meaning
        case Token(kind="verb"):
            _add_verb(clause, item, following, free_order)
        case Token(kind="modal", meaning="whether"):
            clause.inverted = True
        case Token(kind="modal") if not _is_choosing(clause):
            _add_modal(clause, item.meaning, following, free_order)
        case Token(kind="mark", meaning="not"):
            if clause.modal == "can" and not clause.verb:
                clause.modal = "optional"  # "can I not block"
            else:
                clause.negated = not clause.negated
        case Token() if item.kind != "modal":
            clause.marks.add(item.meaning)


def _is_choosing(clause: Clause) -> bool:
    """ "I choose which one blocks"."""
    return clause.verb == "choose" and any(one.wh for one in clause.phrases[clause.before_verb :])


def _add_modal(clause: Clause, modal: str, following: Item | None, free_order: bool) -> None:
    if modal == "will" and clause.wh in ("what", "how") and clause.modal and not clause.verb:
        clause.verb = "mean"  # "what does it do"
        return
    is_before_subject = isinstance(following, Phrase)
    if clause.verb == "be" and (clause.modal or following or modal == "will"):
        clause.verb = ""
    if not clause.verb and not free_order:
        goes_on = clause.link == "and" and not is_before_subject  # "and won't block"
        clause.inverted |= (is_before_subject or not clause.phrases) and not goes_on
    clause.modal = modal if modal != "will" or not clause.modal else clause.modal


def _add_verb(clause: Clause, token: Token, following: Item | None, free_order: bool) -> None:
    verb = token.meaning
    is_governed = token.form == "continuous" and clause.verb in GOVERNING
    if clause.verb == "grumble":
        return
    if _is_choosing(clause):
        clause.marks.add("deciding")
    elif verb == "be" and clause.verb not in ("", "stop") and not is_governed:
        return
    elif clause.verb:
        _govern(clause, token)
    else:
        is_first = not clause.phrases
        is_asking = verb == "be" and isinstance(following, Phrase)
        if clause.is_cut and is_first and not is_asking and token.form in PARTICIPLES:
            clause.link = "relative"
        goes_on = clause.link == "relative" or (clause.link == "and" and _is(following, "verb"))
        clause.inverted |= verb == "be" and is_first and not (free_order or goes_on)
        clause.before_verb = len(clause.phrases)
    clause.verb, clause.form = verb, token.form


def _govern(clause: Clause, token: Token) -> None:
    """In "X stops me from blocking" and "I use X to block", X is by what means."""
    if clause.verb == "be" and not clause.before_verb:
        clause.before_verb = len(clause.phrases)
    if clause.verb in ("be", "get") and token.meaning in _PASSIVE:
        is_active = token.form == "continuous" or (token.form == "plain" and bool(clause.marks))
        clause.marks |= set() if is_active else {"passive"}
    elif clause.verb in CAUSING:
        clause.marks |= {clause.verb}
        for cause in clause.phrases[: clause.before_verb]:
            cause.role = cause.role or "cause"
        for one in clause.phrases[clause.before_verb :]:
            one.role, one.form = ("", "plain") if one.role in ("", "to") else (one.role, "")
        clause.before_verb = len(clause.phrases)
    elif clause.verb == "use":
        for means in clause.phrases[clause.before_verb :]:
            means.role = "with"


def _is(item: Item | None, *concepts: str) -> bool:
    return isinstance(item, Token) and item.among(*concepts)


def _with_fragments_joined(clauses: Sequence[Clause]) -> list[Clause]:
    """A list goes on after "and" or a comma, and a clause may leave out the verb before it."""
    joined: list[Clause] = []
    for clause in clauses:
        last = joined[-1] if joined else None
        if (
            last
            and last.verb == "attack"
            and clause.link == "after"
            and not clause.verb
            and len(clause.phrases) == 1
            and clause.phrases[0].is_creature
            and (clause.phrases[0].card or clause.phrases[0].who not in ("", "me"))
        ):
            clause.phrases[0].role = "on"  # "I send it after his owl"
            last.phrases += clause.phrases
            continue
        if (
            last is None
            or clause.verb
            or clause.wh
            or clause.link
            not in (
                "and",
                "comma",
                "but",
                "or" if last.phrases and "no" in last.phrases[-1].marks else "",
            )
        ):
            joined.append(clause)
            continue
        players = [one for one in clause.phrases if one.is_player]
        listed = not (players or clause.modal or clause.negated)
        after = last.phrases[last.before_verb :]
        listing = (
            not (last.verb or last.modal or last.wh)
            and all(one.is_creature for one in last.phrases)
            and last.link not in ("or",)
        )
        seat_only = (
            not (last.verb or last.modal or last.wh)
            and len(last.phrases) == 1
            and last.phrases[0].is_player
            and not last.phrases[0].wh
            and not last.phrases[0].name
        )
        cards_only = (
            bool(clause.phrases)
            and all(one.is_creature or not one.head for one in clause.phrases)
            and not any(_is_quality(one) for one in clause.phrases)
        )
        if (
            listed
            and cards_only
            and last.phrases
            and ((listing and clause.link == "and") or seat_only)
        ):
            last.phrases += clause.phrases
            if seat_only:
                last.verb, last.before_verb = "have", 1
        elif listed and not clause.phrases and clause.marks:
            last.marks |= clause.marks
        elif listed and clause.phrases and _goes_on(last, clause):
            if clause.link == "but":  # "no cards but creatures"
                clause.phrases[0].marks.add("a")
            role = after[-1].role if after and after[-1].is_creature else ""
            for one in clause.phrases:
                one.role, one.is_listed = one.role or (role if one.is_creature else ""), True
            last.phrases += clause.phrases
            last.marks |= clause.marks
        else:
            gapped = players and not players[0].role and last.verb not in STATES
            if gapped and (clause.modal or clause.negated or clause.phrases[-1].role == "with"):
                clause.verb, clause.before_verb = last.verb, 1
            joined.append(clause)
    return joined


def _is_quality(phrase: Phrase) -> bool:
    return not phrase.is_filled and bool(phrase.keywords or phrase.traits)


def _goes_on(last: Clause, fragment: Clause) -> bool:
    listed = [one for one in fragment.phrases if not (one.head == "turn" and one.role)]
    if len(listed) > 1 and not last.is_possession and last.verb != "have":
        return False
    if last.is_possession or last.verb == "have":
        first, *others = fragment.phrases
        if first.card and fragment.link == "comma" and last.has(lambda one: one.card is first.card):
            return False
        described = any(not one.is_filled and not one.number for one in others) or (
            first.card and first.head
        )
        return first.role in ("", "in", "along") and not (
            first.head == "attack"
            or described
            or (first.who and first.head != "hand")
            or first.head == "turn"
        )
    return fragment.link in ("and", "or") and bool(last.phrases[last.before_verb :])


_VERB_OF_NOUN = {"attack": "attack", "block": "block", "mindbug": "mindbug", "action": "use"}


def _find_verb(clause: Clause) -> None:
    """In "right, block with Yeti" and "X against Y" something else does a verb's work."""
    phrases = clause.phrases
    if clause.verb or clause.wh or clause.marks & {"shared", "separate", "limit", "start"}:
        return
    if any(one.role == "at" or one.head == "order" for one in phrases):
        return
    if len(phrases) == 1 and phrases[0].card and phrases[0].head.endswith("_effect"):
        clause.verb, clause.before_verb = "trigger", 1
        return
    nouns = [
        one
        for one in phrases
        if one.head in _VERB_OF_NOUN
        and not one.role
        and one.number is None
        and "no" not in one.marks
    ]
    aimed = [
        one
        for one in phrases[1:]
        if one.role in ("on", "against") and (one.is_creature or one.is_player)
    ]
    if nouns and (
        len(phrases) > 1 or nouns[0].card or nouns[0].who or clause.link in ("after", "if", "when")
    ):
        noun = nouns[0]
        clause.verb, clause.before_verb = (
            _VERB_OF_NOUN[noun.head],
            len(phrases[: phrases.index(noun) + 1]),
        )
        if noun.head != "action" and (noun.card or noun.keywords or noun.who or noun.name):
            noun.head, noun.form = "" if noun.card or noun.keywords else "player", "plain"
        elif noun.head == "action" and noun.card:
            clause.before_verb -= 1
        elif noun.head != "action":
            phrases.remove(noun)
            clause.before_verb -= 1
    elif (
        aimed and phrases[0].card and (clause.modal or aimed[0].card or aimed[0].role == "against")
    ):
        clause.verb, clause.before_verb = "choose" if aimed[0].role == "on" else "fight", 1


def _find_subject(clause: Clause, free_order: bool) -> None:
    before = clause.phrases[: clause.before_verb] if clause.verb else clause.phrases
    candidates = [one for one in before if _may_be_subject(one, clause)]
    if not free_order and clause.modal and len(candidates) > 1:  # "whom does it hit"
        candidates = [one for one in candidates if not one.wh] or candidates
    players = [one for one in candidates if one.is_player]
    if players and clause.verb:
        candidates = players[-1:] if not free_order else players
    elif not free_order and clause.verb:
        candidates = candidates[-1:]
    if not candidates and clause.verb == "be":
        candidates = [one for one in clause.phrases if _may_be_subject(one, clause)]
    if free_order and clause.verb and not players:
        later = [one for one in clause.phrases[len(before) :] if _may_be_subject(one, clause)]
        plain = (one for one in later if one.form == "plain")
        sure = [
            one for one in plain if one.is_player or one.card or (one.keywords and clause.modal)
        ]
        objects = [one for one in clause.phrases if one.role in ("", "on", "to")]
        alone = clause.verb in INTRANSITIVE or (len(objects) > 1 and not clause.modal)
        candidates = (
            candidates or sure or (later if alone or (clause.inverted and len(objects) > 1) else [])
        )
        impersonal = clause.modal and not later and [p for p in before if p.role == "with"]
        if clause.form == "first" or impersonal:
            candidates = []
    is_lone_thing = len(candidates) == 1 and candidates[0].head in (*CREATURES, "pronoun")
    has_object = any(one not in candidates and not one.role for one in clause.phrases)
    if clause.form == "plural" and clause.verb in _DONE_TO and is_lone_thing and not has_object:
        candidates = []  # "the creature, they took" is how Russian says "it was taken"
    if candidates:
        clause.subject = candidates[0]
        clause.phrases.remove(candidates[0])
    elif clause.form == "first" and clause.verb:
        clause.take(lambda one: one.is_player and one.who == "me" and one.form != "oblique")
        clause.subject = Phrase(-1, head="player", who="me")
    elif free_order and (clause.modal or "stop" in clause.marks):
        clause.subject = clause.take(lambda one: one.is_player and one.place >= 0, "to")
    ours = any(
        one.who in ("partner", "own") and (one.role == "at" or not one.is_player)
        for one in clause.phrases
    )
    if (
        ours
        and (clause.modal or clause.form == "plain")
        and not clause.subject
        and "passive" not in clause.marks
        and clause.verb in ("attack", "block", "mindbug", "use", "spend", "take", "play")
    ):
        clause.subject = Phrase(-1, head="player", who="me")  # "may one use a partner's"
    if not clause.subject:
        clause.subject = clause.take(lambda one: one.who in ("everyone", "nobody"))
    is_single = clause.subject and clause.subject.who in ("me", "left", "right")
    if (
        clause.subject
        and (clause.subject.is_player or clause.subject.head == "pronoun")
        and not is_single
    ):
        floating = clause.take(
            lambda one: (
                one.marks in ({"both"}, {"each"})
                and not (one.is_filled or one.is_creature or one.who)
            )
        )
        clause.subject.marks |= floating.marks if floating else set()
    if clause.marked("passive"):
        roles = ("by",) if clause.verb == "mindbug" else ("by", "with")
        agent = clause.take(lambda one: one.head not in ZONES, *roles) or clause.take(
            lambda one: one.is_player and one.form == "instrumental"
        )
        if agent:
            agent.role = ""
        clause.phrases[:0] = [clause.subject] if clause.subject else []
        clause.subject = agent
        clause.marks |= set() if agent else {"agentless"}
    elif free_order and clause.form == "plural" and not clause.subject:
        clause.marks.add("agentless")


def _may_be_subject(phrase: Phrase, clause: Clause) -> bool:
    counted = phrase.wh == "amount" and clause.verb not in (*INTRANSITIVE, "block", "attack")
    is_counted = phrase.number or phrase.marks & {"no", "both"}  # which changes its ending
    inflected = phrase.form in ("oblique", "dative") and not is_counted
    return not (
        phrase.role
        or inflected
        or counted
        or (phrase.head in ("table", "turn") and clause.verb not in STATES)
    )
