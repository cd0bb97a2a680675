"""Where one clause ends and the next begins. Players seldom put a comma there."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from referee.questions.words.grammar import (
    END,
    NEVER,
    NOTHING,
    Rule,
    before,
    either,
    filled,
    followed,
    group,
    maybe,
    one,
    peek,
    several,
    unless,
    until,
    word,
)
from referee.questions.words.phrases import Item, Phrase, phrases_in
from referee.questions.words.tokens import Token

STATES = ("", "be", "have")
INTRANSITIVE = (
    *("die", "survive", "trigger", "go", "act", "evolve", "win", "keep", "refresh", "out"),
)
_AUXILIARY = ("be", "have", "get", "keep", "go")
CAUSING = ("stop", "cause", "let")
GOVERNING = (*CAUSING, "use", "choose", "give", "get", "keep", "go")
_OF_HAVING = ("have", "be", "keep", "end", "grumble")
_COUNTING = ("give", "get", "lose", "cost", "gain_life", "draw", "discard", "take", "defeat")
OCCASIONS = ("if", "when", "after")


def _phrase(fits: Callable[[Phrase], object] = bool) -> Rule:
    return one(lambda item: isinstance(item, Phrase) and fits(item))


def _is_a_subject(phrase: Phrase) -> bool:
    is_placed = phrase.role or "side" in phrase.marks
    return phrase.is_player and phrase.form == "plain" and not is_placed


def _may_lead(phrase: Phrase, verb: str, *, is_first: bool) -> bool:
    """Whether a phrase after a verb may be the subject of the next one instead."""
    if phrase.role or phrase.form in ("oblique", "dative"):
        return False
    is_named = verb not in STATES and phrase.card and phrase.form == "plain"
    return not is_first or phrase.is_player or bool(is_named) or verb in (*INTRANSITIVE, "pass")


_CUT = Token("cut")
_CUTS = NOTHING.result([_CUT])
_ANY, _PHRASE = one(bool), _phrase()
_LINK, _VERB, _NOT = word("link"), word("verb"), word("mark.not")
_MODAL = word("modal", where=lambda it: it.meaning != "whether")
_MARK = either(word("mark", where=lambda it: it.meaning != "not"), word("modal.whether"))
_MARKS = several(_MARK)
_STOP = _LINK | END
_ASKED = _phrase(lambda it: it.wh)
_POSSESSOR = _phrase(lambda it: it.role == "at" and it.is_player)
_OWNED = _phrase(lambda it: it.form in ("plain", "") and not (it.is_player or it.role))
_DENIAL = _NOT + either(_VERB, word("modal") + unless(_STOP))  # but for "block I cannot"


# Clauses without a verb

_EVENT = (  # "after a Mindbug | I go again"
    word("link.after")
    + _MARKS
    + either(
        _phrase(lambda it: it.form == "oblique"),
        _phrase(lambda it: it.head in ("mindbug", "attack", "block", "turn"))
        + unless(word("verb.be", "verb.end")),
    )
    + unless(_STOP)
    + either(  # with "my card", if that is what it was done to
        _phrase(lambda it: it.head == "card" and it.who and not it.role) + unless(_STOP), NOTHING
    )
)
_CONDITION = (  # "if exhausted | can it block"
    word("link.if", "link.when")
    + several(_MARKS + _phrase(lambda it: it.traits and not it.is_filled), least=1)
    + _MARKS
    + before(_MODAL)
)
_FRAGMENT = (  # "Yeti and 2 others | how much power"
    maybe(_LINK)
    + several(several(_MARK | _NOT) + _phrase(lambda it: not it.wh), least=2)
    + _MARKS
    + before(_ASKED)
)


def _end_of_a_list(free_order: bool) -> Rule:
    """ "…and Yeti | can I block"."""
    doer = _phrase(lambda it: it.form == "plain" and (it.card or it.is_player))
    is_it = word("verb.be") + _phrase(lambda it: it.card or it.who) + unless(_STOP)
    question = either(word("wh"), _ASKED, _MODAL + doer if free_order else _MODAL + _PHRASE | is_it)
    creatures = several(_MARKS + _phrase(lambda it: it.is_creature and not it.wh), least=1)
    return word("link.and") + creatures + _MARKS + before(question)


class _Having(NamedTuple):
    """Russian says "at me an owl". A verb may follow that, or begin the next clause."""

    is_long: bool
    ends_in_a_card: bool
    is_asked: bool

    @classmethod
    def of(cls, items: Sequence[Item]) -> _Having:
        phrases = [item for item in items if isinstance(item, Phrase)]
        is_asked = any(it.wh if isinstance(it, Phrase) else it.kind == "wh" for it in items)
        return cls(len(phrases) > 2, bool(phrases[-1].card), is_asked)

    def with_(self, item: Item) -> _Having:
        is_phrase = isinstance(item, Phrase)
        return _Having(True, bool(item.card), self.is_asked) if is_phrase else self


@cache
def _end_of_having(having: _Having) -> Rule:
    deed = word("verb", where=lambda it: it.meaning not in _OF_HAVING)
    spare = _phrase(partial(_may_lead, verb="", is_first=False)) + _MARKS
    opener = either(
        _STOP,
        word("wh"),
        NEVER if having.is_asked else _ASKED,
        _POSSESSOR,
        _phrase(lambda it: it.card and it.who) if having.ends_in_a_card else NEVER,
        maybe(spare) + either(_DENIAL, _MODAL),
    )
    doer = spare | (
        NOTHING if having.is_long else before(word("verb", where=lambda it: it.form == "first"))
    )
    return either(before(opener), before(doer + deed) + _CUTS)


_BETWEEN = several(either(_MARK, _NOT, word("wh")))
_AT = _phrase(lambda it: it.role == "at")
_POSSESSION = followed(
    maybe(_LINK)
    + _BETWEEN
    + either(_AT + _BETWEEN + _PHRASE, several(unless(_AT) + _PHRASE + _BETWEEN, least=1) + _AT),
    lambda found: until(
        _end_of_having, either(_PHRASE, _MARK, _NOT), _Having.of(found), _Having.with_
    ),
)


# Clauses with a verb


class _Frame(NamedTuple):
    """What the clause has so far, which limits what else it may take."""

    free_order: bool
    is_condition: bool
    verb: str = ""
    objects: int = 0  # up to 2
    has_front: bool = False  # a phrase before the verb
    has_subject: bool = False
    has_name: bool = False
    has_modal: bool = False
    is_asked: bool = False
    is_choosing: bool = False  # "choose which…", whose verbs are its own

    @property
    def may_govern(self) -> bool:
        """Whether the verb may yet lead to another."""
        if self.verb in _AUXILIARY:
            return self.objects <= (self.verb == "be" and not self.has_front)
        return self.verb in GOVERNING and self.objects <= 1

    def with_(self, item: Item) -> _Frame:
        if isinstance(item, Phrase):
            return self._replace(
                objects=min(self.objects + bool(self.verb), 2),
                has_front=self.has_front or not self.verb,
                has_subject=self.has_subject or _is_a_subject(item),
                has_name=self.has_name or bool(item.name),
                is_asked=self.is_asked or bool(item.wh),
                is_choosing=self.is_choosing or (self.verb == "choose" and bool(item.wh)),
            )
        if item.kind == "verb":
            return self._with_verb(item.meaning)
        is_modal = item.kind == "modal" and item.meaning != "whether"
        if item.among("modal.will") and self.is_asked and self.has_modal and not self.verb:
            return self._replace(verb="mean")  # "what does it do"
        if is_modal and self.verb == "be" and self.may_govern:  # "am I forced to"
            return self._replace(
                verb="", objects=0, has_front=self.has_front or self.objects > 0, has_modal=True
            )
        return self._replace(
            has_modal=self.has_modal or is_modal, is_asked=self.is_asked or item.kind == "wh"
        )

    def _with_verb(self, verb: str) -> _Frame:
        if (
            self.is_choosing
            or self.verb == "grumble"
            or (verb == "be" and self.verb not in ("", "stop"))
        ):
            return self
        if self.verb in CAUSING or (self.verb == "be" and not self.has_front):
            # Its object is the subject of this verb.
            return self._replace(verb=verb, objects=0, has_front=self.has_front or self.objects > 0)
        return self._replace(verb=verb)


def _own_modal(frame: _Frame) -> Rule:
    """One that follows its verb, as in "I block can I"."""
    if frame.is_choosing or (frame.verb == "be" and frame.may_govern):
        return _MODAL
    if frame.has_modal:
        return NEVER
    if frame.free_order:
        return _MODAL + unless(either(_PHRASE, _VERB, word("mark") + unless(_STOP)))
    return unless(word("modal.will")) + _MODAL + before(_STOP)


def _own_verb(frame: _Frame) -> Rule:
    def is_own(verb: Token) -> bool:
        if frame.verb == "grumble" or frame.is_choosing:
            return True
        if verb.meaning != "be":
            return frame.may_govern and verb.meaning != "grumble"
        is_governed = verb.form == "continuous" and frame.verb in GOVERNING
        return is_governed or not frame.objects or (frame.verb == "stop" and frame.may_govern)

    return word("verb", where=is_own)


@cache
def _next_predicate(frame: _Frame) -> Rule:
    """A second verb or modal, which this clause cannot take."""
    return either(
        NEVER if frame.may_govern else before(_DENIAL),
        before(_MODAL) + unless(_own_modal(frame)),
        before(_VERB) + unless(_own_verb(frame)) + _CUTS,
    )


def _as_next_subject(frame: _Frame, phrase: Phrase) -> Rule:
    """In "I attack left blocks", "left" begins the next clause. "Can I" has its own subject."""
    asks = NEVER if frame.free_order else _MODAL + unless(_VERB | _NOT)
    return _MARKS >> unless(asks) >> _next_predicate(frame.with_(phrase))


@cache
def _ending(frame: _Frame) -> Rule:
    """What begins the next clause."""
    if not frame.verb:
        return before(_STOP)

    def is_another_question(phrase: Phrase) -> bool:
        counts = phrase.wh == "amount" and frame.verb in _COUNTING and not frame.is_condition
        is_in_place = (frame.verb in (*STATES, "choose") or counts) and not frame.objects
        return bool(phrase.wh) and (frame.has_front or frame.objects > 0) and not is_in_place

    is_told = frame.verb not in (*STATES, *GOVERNING) and not (frame.has_modal or frame.is_asked)
    opener = either(
        _STOP,
        word("wh"),
        _phrase(is_another_question),
        _phrase(_is_a_subject) if frame.free_order and is_told and frame.has_subject else NEVER,
        _POSSESSOR if frame.verb in STATES and frame.has_name else NEVER,
        _POSSESSOR + _OWNED if frame.objects else NEVER,
    )
    spare = _phrase(partial(_may_lead, verb=frame.verb, is_first=not frame.objects))
    handed_on = peek(spare.bind(lambda found: _as_next_subject(frame, *found)))
    return either(before(opener), _next_predicate(frame), handed_on)


@cache
def _text(free_order: bool) -> Rule:
    def rest(link: list[Token]) -> Rule:
        frame = _Frame(free_order, any(it.meaning in OCCASIONS for it in link))
        return until(_ending, _ANY, frame, _Frame.with_)

    verbless = either(_EVENT, _end_of_a_list(free_order), _CONDITION, _POSSESSION, _FRAGMENT)
    return several(group(filled(verbless | followed(maybe(_LINK), rest))))


class Span(NamedTuple):
    length: int  # in items, from its link if it has one
    is_cut: bool  # only a second verb ends it


@lru_cache(maxsize=64)
def clause_spans(tokens: tuple[Token, ...], free_order: bool) -> Sequence[Span]:
    groups = _text(free_order).parse(phrases_in(tokens))
    return [Span(sum(item is not _CUT for item in one), one[-1] is _CUT) for one in groups]
