"""Which words make up one phrase: a player, or a thing with all that stands around its noun."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from referee.questions.words.grammar import (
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
    several,
    unless,
    word,
)
from referee.questions.words.tokens import PARTICIPLES, Token

EFFECTS = ("effect", "play_effect", "attack_effect", "destroy_effect", "action", "harvest")
CREATURES = ("creature", "card", "attacker", "blocker")
ATTRIBUTES = (*EFFECTS, "power", "bonus", "keyword", "attack", "stage", "token", "boost")
VAGUE = ("opponent", "opponents", "someone", "they", "he", "own")
_NOUN_OF_VERB = {"discard": "pile", "play": "card", "hit": "attack", "choose": "creature"}
_NOUN_OF_VERB |= {verb: verb for verb in ("mindbug", "attack", "block", "boost")}
_FLOATING = ("quantifier.both", "quantifier.each")


def _read_as(rule: Rule, **fields: str) -> Rule:
    return rule.map(lambda found: [token._replace(**fields) for token in found])


def _noun(*meanings: str) -> Rule:
    return word("noun", where=lambda token: token.meaning in meanings)


def _is_latin(token: Token) -> bool:
    """English may put one noun before another, or make a noun of a verb."""
    return token.text.isascii()


class _Lead(NamedTuple):
    """What the words before the noun leave open for the rest."""

    has_role: bool
    has_owner: bool
    is_at: bool  # "at me", as Russian says "I have"
    is_asked: bool
    is_counted: bool
    is_definite: bool
    is_paired: bool  # "both", "each"
    is_said: bool

    @classmethod
    def of(cls, tokens: Sequence[Token]) -> _Lead:
        said = {name for token in tokens for name in (token.kind, token.concept)}
        return cls(
            has_role="role" in said,
            has_owner="owner" in said,
            is_at="role.at" in said,
            is_asked="wh" in said,
            is_counted="number" in said,
            is_definite=not said.isdisjoint(("article.a", "article.the", "owner")),
            is_paired=not said.isdisjoint(_FLOATING),
            is_said=bool(said),
        )

    @property
    def wants_a_noun(self) -> bool:
        return self.is_said and not self.is_paired

    @property
    def floating(self) -> Rule:
        """The "both" of "we both"."""
        return NOTHING if self.is_at else maybe(word(*_FLOATING))


# Before the noun

_DEED = word("verb", where=lambda it: it.form in PARTICIPLES)
_HISTORY = _read_as(  # "the stolen creature"
    either(
        before(word("verb.out")) + _DEED + before(word("player")),
        unless(word("verb.out"))
        + _DEED
        + before(word("card", "noun.creature", "noun.card", "keyword")),
    ),
    kind="history",
)
_PARTICIPLE = word("verb", where=lambda it: it.form == "participle" and not _is_latin(it))
_DETERMINER = word("article", "quantifier", "history", "lacking") | before(_PARTICIPLE) + _HISTORY
_LACKING = _read_as(word("mark.not"), kind="lacking") + before(word("keyword"))
_ADVERBS = several(unless(_LACKING) + word("mark"))
_WHICH = _read_as(word("wh.what"), meaning="which") + before(word("noun"))
_LEAD = either(
    word("role") + _ADVERBS + maybe(_WHICH | unless(word("wh.who")) + word("wh")),
    word("owner", "bound", "wh.whose", "wh.which", "wh.amount"),
    _WHICH,
    _DETERMINER,
) + several(either(_DETERMINER, word("owner", "bound"), _LACKING, word("mark")))


# Things


def _is_a_bare_verb(token: Token) -> bool:
    is_inflected = token.form in ("first", "plural", "participle", "continuous")
    return token.meaning in _NOUN_OF_VERB and _is_latin(token) and not is_inflected


def _as_a_noun(verb: Token) -> list[Token]:
    return [verb._replace(kind="noun", meaning=_NOUN_OF_VERB[verb.meaning], form="")]


def _with_attribute(thing: list[Token]) -> Rule:
    """ "Yeti's power"."""
    return _ATTRIBUTE if thing[-1].form in ("owning", "") else NOTHING


def _in_the_same_case(keyword: list[Token]) -> Rule:
    other = "instrumental" if keyword[0].form == "oblique" else None
    return several(word("keyword", "trait", where=lambda it: it.form != other))


_VERBAL_NOUN = word("verb", where=_is_a_bare_verb).combine(_as_a_noun)  # "my block"
_ATTRIBUTE = maybe(before(_noun(*ATTRIBUTES, "card")) + one(_is_latin))
_CARD = followed(word("card"), _with_attribute)
_BOUND = maybe(word("bound"))
_NUMBER = word("number") + _BOUND
_LAST_NUMBER = word("number") + unless(word("noun", "card", "verb.mindbug")) + _BOUND
_POWER = word("noun.power")
_BONUS = either(
    word("bonus") + maybe(_noun("power", "bonus", "life")), word("noun.bonus") + word("bonus")
)
_TRAITS = maybe(word("trait") + several(either(word("trait"), _DETERMINER, _LACKING)))
_QUALITIES = _TRAITS + maybe(followed(word("keyword"), _in_the_same_case))


@cache
def _head(count: Rule) -> Rule:
    """`count` is a number that may follow the noun, as in "life 3"."""
    return either(
        _CARD,
        _creature(count),
        _POWER + maybe(_creature(count) | word("bound")),
        _noun("life", "mindbug") + count,
        unless(word("noun.table")) + word("noun"),
    )


def _creature(count: Rule) -> Rule:
    name = word("card", where=lambda it: it.form in ("", "plain"))  # "the card Yeti"
    return either(
        _noun("creature", "card") + either(name, count),
        word("noun.creature") + word("noun.card", where=_is_latin),
        followed(_noun(*CREATURES), _with_attribute),
    )


@cache
def _thing(lead: _Lead) -> Rule:
    """It may be no more than a number or a keyword."""
    count = NEVER if lead.is_counted or lead.is_asked else _LAST_NUMBER
    head = _head(count)
    measured = either(_NUMBER + _POWER + _BOUND, _POWER + _BOUND + count) + maybe(
        either(
            _creature(count), NEVER if lead.has_role else _CARD, filled(_QUALITIES) + maybe(head)
        )
    )
    counted = (
        _NUMBER
        + several(_DETERMINER)
        + either(
            before(word("verb.mindbug")) + _VERBAL_NOUN, _QUALITIES + maybe(_head(NEVER)) + _BOUND
        )
    )
    power = word("number") + unless(word("noun", "card", "mark"))  # "a Poisonous 2"
    return either(
        _CARD,
        _BONUS,
        word("noun.table"),
        word("pronoun") + lead.floating,
        _TRAITS + either(measured, counted),
        filled(_QUALITIES + maybe(either(measured, head, power if lead.is_definite else NEVER))),
    )


# Players


def _refinement(found: list[Token]) -> Rule:
    """ "The opponent on my right"."""
    (first,) = found

    def agrees(token: Token) -> bool:
        is_vague = first.kind == "names" or first.meaning in VAGUE or token.meaning in VAGUE
        is_apart = {first.form, token.form} == {"plain", "oblique"}
        return is_vague and (token.meaning in ("left", "right") or not is_apart)

    return maybe(unless(_SELF | word("player.he")) + word("player", where=agrees))


_SELF = word("player.me", "player.we", "player.team", "player.they")
_PERSON = either(
    _SELF,
    followed(word("player"), _refinement) + maybe(word("names")),
    followed(word("names"), _refinement),
)


def _after_a_person(lead: _Lead, person: list[Token]) -> Rule:
    seats = [token.meaning for token in person if token.kind == "player"]
    seat = next((one for one in seats if one not in VAGUE), seats[-1] if seats else "")
    is_owner = person[-1].form == "owning" or (person[0].form, person[-1].kind) == (
        "owning",
        "player",
    )
    return _owned(lead, seat) if is_owner else _compound(seat) | lead.floating


@cache
def _owned(lead: _Lead, seat: str) -> Rule:
    is_plural = seat == "opponents" and not (lead.has_role or lead.has_owner)  # "opponents block"
    return several(either(_DETERMINER, word("bound"), _LACKING, word("mark"))) + maybe(
        either(
            word("noun.table", where=lambda it: " " not in it.text),
            NEVER if is_plural or lead.is_counted or lead.is_paired else _VERBAL_NOUN,
            unless(word("noun.table", "bonus")) + _thing(lead),
        )
    )


@cache
def _compound(seat: str) -> Rule:
    """ "Partner hand", "team life"."""
    if seat in ("left", "right", "partner", "opponent"):
        return unless(word("noun.table")) + word("noun", where=_is_latin)
    return word("noun.life", where=_is_latin) if seat in ("we", "team") else NEVER


# Phrases


@cache
def _after_the_lead(lead: _Lead) -> Rule:
    def person(lead: _Lead) -> Rule:
        return followed(_PERSON, partial(_after_a_person, lead))

    history = maybe(_HISTORY) if lead.wants_a_noun and not lead.is_asked else NOTHING
    return history + either(
        person(lead),
        word("number") + several(_DETERMINER) + person(lead._replace(is_counted=True)),
        _thing(lead),
        _VERBAL_NOUN if lead.wants_a_noun else NEVER,
        NOTHING,
    )


_WHO = maybe(word("role") + _ADVERBS) + word("wh.who")
_PHRASE = either(
    _WHO + maybe(unless(word("player.he", "player.they")) + word("player", *_FLOATING)),
    filled(followed(maybe(_LEAD), lambda lead: _after_the_lead(_Lead.of(lead)))),
)
_TEXT = several(
    either(
        word("link", "mark"),
        # In "can players block", the ending is a plural's and the verb is no noun.
        word("modal") + maybe(group(several(_DETERMINER) + _PERSON + before(word("verb")))),
        unless(_PARTICIPLE) + word("verb"),
        group(_PHRASE),
        one(bool),
    )
)


@lru_cache(maxsize=64)
def phrase_groups(tokens: tuple[Token, ...]) -> Sequence[Token | Sequence[Token]]:
    """A list for each phrase. The verbs, links and marks between them stand alone."""
    groups: list[Token | Sequence[Token]] = _TEXT.parse(tokens)
    return groups
