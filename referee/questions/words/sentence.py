"""What a text says and what it asks: its clauses, with each pronoun traced to its phrase."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.questions.words.clause_grammar import OCCASIONS, STATES
from referee.questions.words.clauses import Clause, clauses_in
from referee.questions.words.lexicon import Lexicon
from referee.questions.words.phrases import Phrase
from referee.questions.words.pronouns import trace_pronouns
from referee.questions.words.tokens import Token

ACTIONS = ("play", "attack", "use")
MOVES = (*ACTIONS, "spend", "block", "hunt", "mindbug", "pass", "choose", "fight", "take", "hit")
_CHOICES = (
    "defeat",
    "control",
    "revive",
    "discard",
    "give",
    "boost",
    "copy",
    "swap",
    "cause",
    "evolve",
    "return",
    "let",
)
_OF_PLAYERS = ("play", "mindbug", "pass", "take", "use", "draw", "discard", "out", "act", "go")
_OPEN_TO_ALL = (*STATES, "block", "mindbug", "attack", "hunt")
_FIGHTING = ("attack", "block", "hunt", "defeat", "beat", "fight")
_RESULTS = ("survive", "defeat", "beat", "win")
_OF_A_PLAYER = ("turn", "hand", "pile", "deck", "mindbug")
_NEVER_LAST = ("by", "at", "as", "than", "against", "during", "along")  # without their noun
_CONDITIONS = (*OCCASIONS, "relative")
_SENTENCE_ENDS = ("stop", "ask", "confirm", "dispute", "allowed")


class Sentence(NamedTuple):
    facts: list[Clause]
    question: Clause | None
    before: Clause | None = None  # it asks whether the one thing happens before this other
    is_claim: bool = False  # somebody says so, and it asks whether they are right
    is_open: bool = False  # neither yes nor no would answer it
    unread: tuple[Clause, ...] = ()
    also: Clause | None = None  # the same question again, in other words

    @property
    def is_negated(self) -> bool:
        """That a thing is optional is to say that it need not be done."""
        return bool(self.question and self.question.negated != (self.question.modal == "optional"))

    @property
    def takes_yes_or_no(self) -> bool:
        """Not "can't I?", to which some say yes and others no, and both mean the same."""
        question = self.question
        is_leading = question and question.negated and question.inverted and not self.is_claim
        return not (self.is_open or is_leading)

    @property
    def is_garbled(self) -> bool:
        """A verb with nothing to go with it was cut from its clause, or "it" means nothing."""
        clauses = (*self.facts, *filter(None, (self.question, self.before)))
        is_named = any(one.has(lambda phrase: bool(phrase.card)) for one in clauses)
        cut = (one for one in clauses if one.is_cut and one.link == "comma" and not one.wh)
        is_torn = any(
            one.verb not in ("", "fight", "happen") and not (one.subject or _is_a_fall(one))
            for one in cut
        )
        is_torn |= any(_is_a_bare_time(one) for one in clauses)
        is_named |= bool(self.question and self.question.verb == "win")  # "I finished them off"
        return is_torn or (is_named and any(one.has(_is_adrift) for one in clauses))

    @property
    def is_loose(self) -> bool:
        """Where one clause ends, or who does a thing, was guessed."""
        is_doerless = any(
            one.verb in (*MOVES, *_CHOICES) and not (one.subject or one.phrases)
            for one in self.facts
        )
        return is_doerless or any(
            one.is_cut and not one.inverted for one in (*self.facts, *filter(None, [self.question]))
        )

    @property
    def has_left_over(self) -> bool:
        """After staging, which takes from the clauses what it accounts for."""
        clauses = (*self.facts, *filter(None, (self.question, self.before)))
        return bool(self.unread) or any(
            one.marks or one.has(lambda phrase: not phrase.is_empty or phrase.role in _NEVER_LAST)
            for one in clauses
        )


def _is_a_bare_time(clause: Clause) -> bool:
    """ "After it"."""
    is_bare = clause.link == "after" and not clause.verb
    return is_bare and clause.has(lambda one: one.is_creature and not one.card)


def _is_a_fall(clause: Clause) -> bool:
    return clause.verb == "defeat" and "agentless" in clause.marks


def _is_adrift(phrase: Phrase) -> bool:
    is_it = phrase.head == "pronoun" and phrase.marks <= {"it"} and phrase.role in ("", "with")
    return is_it and not phrase.means


def known_of(tokens: Sequence[Token]) -> list[Token]:
    """Those that the grammar is given, and that a phrase's `place` counts."""
    return [token for token in tokens if not token.among("unknown", "foreign", "mark.duel")]


def sentence_of(tokens: Sequence[Token], lexicon: Lexicon) -> Sentence:
    free_order = lexicon.grammar["free_order"]
    known = known_of(tokens)
    clauses = clauses_in(known, free_order=free_order)
    links = {clause.link for clause in clauses}
    speaker = _drop_speakers(clauses)
    ends_asking = _asking_sentences(clauses)
    earlier = list(_told_out_of_order(clauses))
    clauses = list(_with_content([one for one in clauses if not _is_passed_over(one)]))
    clauses = _with_objects_joined(_with_subjects_joined(clauses))
    if tag := _tag(clauses, links):
        clauses.remove(tag)
        links.add("confirm")
    _fill_in_verbs(clauses)
    _ask_the_last_deed(clauses)
    for clause, following in itertools.pairwise(clauses):
        gerund = clause.form == "continuous" and clause.modal and not (clause.subject or clause.wh)
        if gerund and following.verb and not following.subject:  # "does discarding it trigger"
            clause.link, following.link = "if", "comma"
            following.modal, following.inverted, clause.modal, clause.inverted = (
                clause.modal,
                True,
                "",
                False,
            )
    for clause in clauses:
        attacks = [one for one in clauses if one.verb == "attack"]
        if attacks and clause.verb in STATES and clause.marked("unblocked"):
            attacks[-1].marks.add("unblocked")
    trace_pronouns(clauses, speaker)
    if _is_asked_by_tone(clauses, free_order):
        ends_asking.append(clauses[-1])
    question = _question(clauses, ends_asking, links)
    if question is None:
        return Sentence(_in_time(clauses, earlier), None)
    is_impersonal = question.modal == "can" and not question.subject and not question.marks
    if is_impersonal and any(
        one.link == "relative" and one.subject and one.subject.who == "me" for one in clauses
    ):
        question.subject = Phrase(-1, head="player", who="me")  # "may one take what I played"
    if tag:
        question.negated = tag.negated
    for clause in clauses:
        if clause.verb in STATES and not clause.has(bool) and clause.marked("unblocked"):
            question.marks.add("unblocked")
    only = next((place for place, one in enumerate(known) if one.among("mark.only")), 0)
    _without_only_with(question, only, links)
    _without_only(question, links)
    if "allowed" in links and not question.modal:
        question.modal = "can"
    if (
        question.wh in ("who", "which")
        and question.verb in ("win", "survive", "die")
        and "or" in links
    ):
        _gather_rivals(question, clauses)
    later = clauses[clauses.index(question) + 1 :]
    alternatives = [clause for clause in later if clause.link == "or"]
    before = next((clause for clause in clauses if clause.link == "before"), None)
    others = [one for one in clauses if one not in (question, before, *alternatives)]
    others = [one for one in others if not (question.modal == "can" and _is_a_motive(one))]
    unread = [
        one for one in others if one.link in ("or", "unless", "purpose", "instead") or _asks(one)
    ]
    also = next((one for one in unread if one.link != "or" and _is_polar(one, question)), None)
    is_why, question.wh = question.wh == "why", question.wh.removeprefix("why")
    return Sentence(
        _in_time([clause for clause in others if clause not in unread], earlier),
        question,
        before,
        is_claim=not links.isdisjoint(("says", "confirm")),
        is_open=bool(alternatives) or "dispute" in links or is_why,
        unread=tuple(one for one in unread if one.verb != "happen" and one is not also),
        also=also,
    )


def _told_out_of_order(clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Clause]]:
    """ "I play X after left plays Y", with no stop between the two."""
    for later, earlier in itertools.pairwise(clauses):
        if earlier.link == "after" and later.verb in ACTIONS and earlier.verb not in STATES:
            yield later, earlier


def _in_time(facts: list[Clause], pairs: Sequence[tuple[Clause, Clause]]) -> list[Clause]:
    for later, earlier in pairs:
        if later in facts and earlier in facts:
            facts.remove(earlier)
            facts.insert(facts.index(later), earlier)
            earlier.link, later.link = later.link, "then"
    return facts


def _is_a_motive(clause: Clause) -> bool:
    """ "So that it dies" makes a move no more or less allowed."""
    is_of_it = not clause.has(lambda one: one.head != "pronoun")
    return clause.link == "purpose" and clause.verb in ("die", "trigger", "save") and is_of_it


def _is_polar(*clauses: Clause) -> bool:
    return all(
        one.inverted
        and one.verb
        and one.subject
        and not (one.wh or one.negated or one.modal == "optional")
        for one in clauses
    )


def strangers(tokens: Sequence[Token], sentence: Sentence) -> list[str]:
    """Capitalised words that do nothing which only a player does: they may be unknown cards."""
    clauses = [*sentence.facts, *filter(None, [sentence.question, sentence.before])]
    named = [(p, clause) for clause in clauses for p in clause.all_phrases if p.name]
    players = {phrase.name for phrase, clause in named if _shows_a_player(phrase, clause)}
    doubtful = {phrase.name for phrase, _ in named} - players
    return [token.text for token in tokens if token.is_guess and token.meaning in doubtful]


def _shows_a_player(phrase: Phrase, clause: Clause) -> bool:
    if phrase.who or phrase.role == "at" or phrase.head in _OF_A_PLAYER or phrase.card:
        return True
    has_a_card = clause.has(
        lambda one: one.is_creature and (one.role == "with" or clause.verb == "have")
    )
    is_seated = clause.verb in STATES and clause.has(lambda one: one.is_player and bool(one.who))
    is_doing = phrase is clause.subject and (clause.verb in _OF_PLAYERS or has_a_card)
    is_doing |= (clause.verb, phrase.role) == ("mean", "to")
    return is_seated or is_doing or (phrase.head == "creature" and phrase.form != "instrumental")


def _is_passed_over(clause: Clause) -> bool:
    """In "X instead of Y" only X is asked about, unless Y has swallowed a part of it."""
    return clause.link == "instead" and not (
        clause.has(lambda one: one.history == "hunt")
        or clause.modal
        or clause.wh
        or (clause.verb and clause.before_verb)
    )


def _tag(clauses: Sequence[Clause], links: set[str]) -> Clause | None:
    """The "can you?" after a claim."""
    last = clauses[-1] if len(clauses) > 1 and "says" in links else None
    if last is None or last.verb not in ("", "be") or last.phrases or last.wh:
        return None
    return last if last.modal or last.inverted else None


def _without_only(question: Clause, links: set[str]) -> None:
    """That a card reaches only one opponent is to say that it does not reach both."""
    phrases = [one for one in question.all_phrases if not one.card]
    single = [
        p
        for p in phrases
        if (p.who in ("left", "right") and question.modal != "can")
        or (p.who.startswith("opponent") and p.number == 1)
    ]
    is_hunt = any("hunter" in one.keywords for one in phrases)
    if single and not is_hunt and question.verb not in _OPEN_TO_ALL and question.marked("only"):
        phrase = single[0]
        phrase.who, phrase.number = "opponents", None
        phrase.marks = {"both" if phrase.is_player else "both owners"}
        question.negated = not question.negated
        question.modal = "" if question.modal == "must" else question.modal
        links.add("confirm")


def _without_only_with(question: Clause, only: int, links: set[str]) -> None:
    """That only a Sneaky creature can block is to say that one without Sneaky cannot.

    "Only", which is at that place, bears on what follows it: "it only blocks Sneaky ones".
    """
    kinds = [one for one in question.all_phrases if one.keywords and not one.card]
    kinds.sort(key=lambda one: (one.place < only, one.role != "with", one.place))
    if kinds and question.verb == "block" and question.marked("only"):
        kinds[0].lacks, kinds[0].keywords = kinds[0].keywords, set()
        question.negated, question.modal = not question.negated, "can"
        links.add("confirm")


def _drop_speakers(clauses: Sequence[Clause]) -> Phrase | None:
    """Who says so makes no difference, but "he" may mean them."""
    speaker = None
    for clause, following in itertools.pairwise(clauses):
        if following.link == "says":
            if clause.phrases and clause.phrases[-1].is_player:
                speaker = clause.phrases.pop()
            elif not clause.verb and clause.subject and clause.subject.is_player:
                speaker, clause.subject = clause.subject, None
    return speaker


def _asking_sentences(clauses: Sequence[Clause]) -> list[Clause]:
    """The clauses of those sentences that end in a question mark, or in "is that so"."""
    asking: list[Clause] = []
    sentence: list[Clause] = []
    for clause in clauses:
        if clause.link in _SENTENCE_ENDS:
            asking += sentence if clause.link != "stop" else []
            sentence = []
        sentence.append(clause)
    return asking


def _with_content(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """An empty clause hands its link and its question word on: "what if I attack"."""
    held: Clause | None = None
    for clause in clauses:
        if held and held.link in (*_CONDITIONS, "or", "before") and clause.link in ("comma", "and"):
            clause.link = held.link
        if held and held.wh and not clause.wh:
            held.verb = "happen"
            yield held
        bare = not (clause.phrases or clause.subject or clause.wh)
        if clause.verb == "grumble" or (
            clause.verb == "mean" and bare and len(clauses) > 1
        ):  # "my hand is awful" changes no rule
            continue
        is_empty = not (
            clause.verb
            or clause.phrases
            or clause.subject
            or clause.marks
            or (clause.modal in ("can", "must") and not clause.wh)
        )
        held = clause if is_empty else None
        if not is_empty:
            yield clause
    if held and held.wh:
        held.verb = "happen"
        yield held


def _with_subjects_joined(clauses: list[Clause]) -> list[Clause]:
    """A subject may be parted from its verb: "Anna, my partner, plays"."""
    joined: list[Clause] = []
    waiting: Clause | None = None
    for clause in clauses:
        is_lone = (
            not (clause.verb or clause.phrases or clause.wh or clause.modal) and clause.subject
        )
        subject = waiting.subject if waiting else None
        if (
            clause.link != "and"
            and subject
            and subject.is_player
            and is_lone
            and clause.subject
            and clause.subject.is_player
        ):
            subject.name, subject.who = (
                subject.name or clause.subject.name,
                subject.who or clause.subject.who,
            )
            continue
        goes_on = clause.verb and not clause.subject and clause.link not in (*_CONDITIONS, "or")
        if (
            subject
            and subject.is_creature
            and clause.link in _CONDITIONS
            and clause.verb in ("die", "attack", "block")
            and not clause.has(bool)
        ):
            clause.subject = Phrase(-1, head="pronoun", means=subject)
        is_of_it = subject and subject.card and clause.wh == "amount" and not clause.subject
        is_of_it = is_of_it and not clause.has(lambda one: one.is_creature or bool(one.card))
        is_of_it = is_of_it and clause.verb in STATES and clause.has(lambda p: p.head == "power")
        goes_on = goes_on and not (clause.form == "first" or clause.wh)
        if waiting and (goes_on or is_of_it) and not waiting.marks:
            clause.subject, clause.link = (
                subject,
                clause.link if clause.link != "and" else waiting.link,
            )
            joined.remove(waiting)
        waiting = clause if is_lone else waiting if clause.link in _CONDITIONS else None
        joined.append(clause)
    return joined


def _with_objects_joined(clauses: list[Clause]) -> list[Clause]:
    """So may an object, where its ending shows what it is: "that card, if…, may one take"."""
    first, *rest = clauses or [Clause()]
    is_lone = len(first.phrases) == 1 and not (first.verb or first.subject or first.modal)
    main = next((one for one in rest if one.link not in _CONDITIONS), None)
    if is_lone and not first.marks and first.phrases[0].is_creature and main and main.verb:
        thing = first.phrases[0]
        if thing.role in ("", "with") and not main.has(lambda one: one.role == thing.role != ""):
            main.phrases.insert(0, thing)
            for clause in (one for one in rest[:1] if one.link == "relative"):
                clause.antecedent = thing
            return rest
    return clauses


def _gather_rivals(question: Clause, clauses: list[Clause]) -> None:
    """ "Who wins, X or Y" names them apart from its verb."""
    for clause in list(clauses):
        if not clause.verb and not clause.phrases and clause.subject and clause.subject.is_creature:
            question.phrases.append(clause.subject)
            clauses.remove(clause)


def _fill_in_verbs(clauses: list[Clause]) -> None:
    """In "can right block if left did", the second verb is the first."""
    is_bare = len(clauses) > 1 and not (
        clauses[-1].has(bool) or clauses[-1].marks or clauses[-1].wh
    )
    if is_bare and (not clauses[-1].verb or clauses[-1].verb == clauses[-2].verb == "choose"):
        tag = clauses.pop()  # "I block with the owl. Can I?"
        clauses[-1].modal = clauses[-1].modal or tag.modal
    for before, clause in itertools.pairwise(clauses):
        if before.verb == "have" and clause.negated and not (clause.verb or clause.phrases):
            clause.verb, clause.modal = "have", ""  # "left has one, but right doesn't"
            clause.phrases = [replace(one) for one in before.phrases]
    for place, clause in enumerate(clauses):
        bare = all(one.role == "with" for one in clause.phrases)
        if (
            not clause.verb
            and bare
            and (clause.modal or (clause.negated and clause.subject and clause.subject.is_player))
        ):
            others = (*reversed(clauses[:place]), *clauses[place + 1 :])
            clause.verb = next((one.verb for one in others if one.verb not in STATES), "")


def _ask_the_last_deed(clauses: Sequence[Clause]) -> None:
    """ "Can I play it and attack" is to say "I play it. Can I attack?"."""
    for clause, following in itertools.pairwise(clauses):
        is_plain = not (following.subject or following.modal or following.wh or following.negated)
        is_move = following.verb in MOVES and clause.verb in (*ACTIONS, "defeat", "evolve")
        is_result = following.verb in _RESULTS and clause.verb in _FIGHTING and clause.inverted
        is_asked = (is_move and clause.modal == "can") or is_result
        if following.link in ("and", "then") and is_plain and is_asked and not clause.wh:
            if is_result and not clause.phrases:
                clause.phrases = [Phrase(-1, head="pronoun", means=p) for p in following.phrases]
            doer = clause.subject
            is_thing = is_result and doer and doer.is_creature
            following.subject = (
                Phrase(-1, head="pronoun", means=doer) if is_thing else doer and replace(doer)
            )
            following.modal, clause.modal = clause.modal, ""
            following.inverted, clause.inverted = clause.inverted, False
            following.negated, clause.negated = clause.negated, False


def _is_asked_by_tone(clauses: Sequence[Clause], free_order: bool) -> bool:
    """Players tell what they do. What a card does or undergoes, they ask."""
    last = clauses[-1] if clauses else Clause()
    if last.marks & {"stop", "thrice", "shared", "separate"}:
        return True
    if (last.subject and last.subject.is_player) or last.link in (*_CONDITIONS, "and"):
        return False
    if len(clauses) == 1:
        is_caused = last.verb == "die" and bool(last.phrases)
        return bool(last.subject) and (is_caused or last.verb in ("take", "control"))
    is_of_both = last.has(lambda one: "both" in one.marks)
    is_future = free_order and last.form in ("plain", "plural")
    return last.verb in ("die", "defeat") and (is_future or is_of_both)


def _is_heading_for_a_number(clause: Clause) -> bool:
    """As "Yeti's power" and "starting life" are."""
    of_power = clause.has(lambda one: one.head == "power" and not (one.power or one.role))
    of_life = bool(
        clause.subject
        and clause.subject.head == "life"
        and clause.subject.who
        and not (clause.marks or clause.phrases)
    )
    has_number = clause.has(lambda one: one.number is not None and not one.role)
    is_bare = clause.verb in ("", "be") and not (has_number or clause.modal)
    return is_bare and (of_power or of_life or not clause.marks.isdisjoint(("start", "limit")))


def _is_condition(clause: Clause) -> bool:
    return clause.link in _CONDITIONS and not (clause.inverted or clause.wh)


def _asks(clause: Clause) -> bool:
    if _is_condition(clause):
        return False
    denied_fact = clause.negated and not clause.inverted
    return bool(
        clause.wh
        or clause.inverted
        or (clause.modal in ("can", "must", "optional") and not denied_fact)
    )


def _question(
    clauses: Sequence[Clause], ends_asking: Sequence[Clause], links: set[str]
) -> Clause | None:
    main, conditional = [], False
    for clause in clauses:
        goes_on = conditional and clause.link == "and" and not _asks(clause)
        conditional = _is_condition(clause) or goes_on
        if not conditional and clause.link not in ("or", "before", "unless", "purpose", "instead"):
            main.append(clause)
    asking = [clause for clause in main if _asks(clause)]
    pointed = [clause for clause in asking if clause.verb != "happen"]
    pointed.sort(key=lambda one: one not in ends_asking and not (one.wh or one.inverted))
    if asking:
        return next((one for one in pointed if one in ends_asking), (pointed or asking)[0])
    if not main:
        if len(clauses) == 1 and clauses[0].link == "when" and clauses[0] in ends_asking:
            clauses[0].wh = "when"
            return clauses[0]
        return None
    if "allowed" in links:  # it is a deed that may be allowed, whatever is told after it
        main = [one for one in main if one.verb in MOVES] or main
    if "says" in links:
        said = [one for one in clauses if one.link == "says"]
        main = [
            one for one in main if not said or clauses.index(one) >= clauses.index(said[0])
        ] or main
    last = main[-1]
    last = main[0] if main[0].has(lambda one: one.card and one.head == "power") else last
    if _is_heading_for_a_number(last):
        last.wh = "amount"
        return last
    is_told = last.verb in (*MOVES, *STATES, "die", "out") or (
        last.verb in _CHOICES and any(c.verb in MOVES for c in main)
    )
    is_told &= not (
        last.verb in STATES
        and last.subject is not None
        and last.has(
            lambda one: (
                one is not last.subject and not one.is_filled and bool(one.keywords or one.bonus)
            )
        )
    )
    is_general = not any(one.has(lambda phrase: bool(phrase.card)) for one in clauses)
    is_told &= "before" not in links and not (is_general and last.verb in ("pass", "die", "out"))
    asked = [one for one in main if one in ends_asking or links & {"says", "confirm", "allowed"}]
    if (
        asked
        or "or" in links
        or last.modal in ("can", "must", "optional")
        or (last.modal and not last.negated)
    ):
        return (asked or main)[-1]
    is_conditional = any(one.link == "if" for one in clauses) and last.verb not in ACTIONS
    is_conditional &= not (last.verb in STATES and is_told and main[0].verb in ACTIONS)
    return None if is_told and not is_conditional else last
