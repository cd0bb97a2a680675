"""Groups tokens into phrases: a player, or a thing with all that is said of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardsdb.model import Card
from referee.questions.words.phrase_grammar import (
    ATTRIBUTES,
    CREATURES,
    EFFECTS,
    VAGUE,
    phrase_groups,
)
from referee.questions.words.tokens import Token

ZONES = ("hand", "deck", "pile", "table")
_DEED_OF = {"attacker": "attack", "blocker": "block"}


@dataclass(eq=False)
class Phrase:
    place: int  # in the text
    role: str = ""  # its preposition, or what its case stands for
    head: str = ""  # a noun, `player`, `pronoun`, or none as in "a sneaky" and "3"
    who: str = ""  # the player, or the thing's owner
    name: str = ""
    card: Card | None = None
    keywords: set[str] = field(default_factory=set)
    lacks: set[str] = field(default_factory=set)
    traits: set[str] = field(default_factory=set)
    marks: set[str] = field(default_factory=set)  # articles, quantifiers and the like
    number: int | None = None
    power: int | None = None
    bonus: int | None = None
    bound: str = ""
    wh: str = ""
    form: str = ""
    gender: str = ""
    history: str = ""  # the verb of "a stolen creature"
    is_listed: bool = False  # "and" or a comma joins it to the one before
    means: Phrase | None = None  # what a pronoun stands for
    as_likely: Sequence[Phrase] = ()  # what it might as well stand for

    @property
    def is_player(self) -> bool:
        return self.head == "player"

    @property
    def is_creature(self) -> bool:
        """Whether it can stand for a creature or a card."""
        if self.head in ("", "power") and not self.card:
            return bool(self.keywords or self.lacks or self.traits or self.power)
        return self.head in ("", *CREATURES, "pronoun")

    @property
    def is_filled(self) -> bool:
        return bool(self.card or self.head not in ("", "player"))

    @property
    def is_empty(self) -> bool:
        said = (
            self.who
            or self.name
            or self.number
            or self.bonus
            or self.bound
            or self.marks - {"a", "the"}
        )
        return not (said or self.is_filled or self.is_creature)

    def as_pronoun(self) -> Phrase:
        """The "it" that a clause leaves unsaid."""
        return Phrase(-1, head="pronoun", means=self.means or self)


Item = Phrase | Token


def phrases_in(tokens: Sequence[Token]) -> list[Item]:
    items: list[Item] = []
    place = 0
    for group in phrase_groups(tuple(tokens)):
        if isinstance(group, Token):
            items.append(group)
        else:
            items += [_phrase(place, group), *(one for one in group if one.kind == "mark")]
        place += 1 if isinstance(group, Token) else len(group)
    return _with_modifiers(items)


def _phrase(place: int, tokens: Sequence[Token]) -> Phrase:
    phrase = Phrase(place)
    for token in tokens:
        if token.kind != "mark":
            _add(phrase, token)
    _finish(phrase)
    return phrase


def _add(phrase: Phrase, token: Token) -> None:
    meaning, phrase.gender = token.meaning, token.gender or phrase.gender
    match token.kind:
        case "role":
            phrase.role = meaning
        case "owner":
            phrase.marks.add("own" if meaning == "own" else "owned")
            phrase.who = (
                phrase.who if meaning == "own" and phrase.who not in ("", "they", "he") else meaning
            )
        case "player":
            if meaning == "team":
                meaning = "we"
                phrase.marks.add("team")
            if not phrase.is_player or phrase.who in ("", *VAGUE):
                ours = phrase.who in ("they", "he", "it") and meaning in (
                    "partner",
                    "left",
                    "right",
                    "we",
                )
                phrase.marks |= {"theirs"} if ours else set()
                phrase.who = phrase.who if phrase.is_player and meaning == "someone" else meaning
            if not phrase.is_player or token.form == "owning":
                phrase.form = "plain" if token.form == "place" else token.form
            phrase.head = "player"
            phrase.marks |= {"side"} if token.form == "place" else set()
        case "names":
            phrase.who = phrase.who if phrase.is_player else ""
            phrase.head, phrase.name, phrase.form = "player", meaning, token.form
        case "wh":
            phrase.wh = meaning
            phrase.head = "player" if meaning == "who" else ""
            phrase.form = token.form if meaning == "who" else ""
        case "pronoun":
            phrase.head, phrase.form = "pronoun", "oblique" if token.form == "oblique" else ""
            phrase.marks.add("reciprocal" if meaning == "other" else meaning)
        case "article" | "quantifier" | "lacking":
            phrase.marks.add("lacking" if token.kind == "lacking" else meaning)
        case "number":
            phrase.number = int(meaning)
        case "bonus":
            phrase.bonus = int(meaning)
        case "bound":
            phrase.bound = meaning
        case "history":
            phrase.history = meaning
        case _:
            _add_description(phrase, token)


def _add_description(phrase: Phrase, token: Token) -> None:
    if phrase.head == "power" and (token.kind != "noun" or token.meaning in CREATURES):
        phrase.power, phrase.number, phrase.head = phrase.number, None, ""
    if phrase.is_player:
        phrase.head = ""
    if token.kind == "keyword":
        lacking = not phrase.marks.isdisjoint(("lacking", "no"))
        (phrase.lacks if lacking else phrase.keywords).add(token.meaning)
        phrase.marks -= {"lacking", "no"}
    elif token.kind == "trait":
        phrase.traits.add(token.meaning)
    elif token.kind == "card":
        phrase.card, phrase.head = token.card, ""
    elif not (phrase.card and token.meaning == "card"):
        phrase.history = _DEED_OF.get(phrase.head, phrase.history)
        phrase.head = token.meaning
    phrase.form = token.form


def _finish(phrase: Phrase) -> None:
    """Cases become roles, and a number that counts nothing is a power."""
    by_means = phrase.is_creature or phrase.head in (*EFFECTS, "mindbug", "power")
    if not phrase.role and phrase.form == "instrumental" and by_means:
        phrase.role = "with"
    if not phrase.role and phrase.form == "dative" and phrase.is_player:
        phrase.role = "to"
    determined = not phrase.marks.isdisjoint(("a", "the", "owned", "own")) or bool(phrase.who)
    is_of_one = phrase.head == "creature" and phrase.bound and phrase.marks & {"a", "the"}  # "a 6+"
    measures = phrase.head == "power" or (not phrase.head and determined) or is_of_one
    if phrase.number is not None and measures and not phrase.card and "other" not in phrase.marks:
        phrase.power, phrase.number = phrase.number, None


def _with_modifiers(items: Sequence[Item]) -> list[Item]:
    joined: list[Item] = []
    for item in items:
        last = joined[-1] if joined else None
        if not (isinstance(item, Phrase) and isinstance(last, Phrase) and _modifies(item, last)):
            joined.append(item)
    return joined


def _modifies(later: Phrase, phrase: Phrase) -> bool:
    """Folds in what follows a phrase and belongs to it: its owner, its card or its traits."""
    genitive = later.role == "of" or (not later.role and later.form == "oblique")
    if phrase.name and phrase.is_player and later.is_player and not (later.role or later.name):
        repeats = later.who == "he" and bool(phrase.who)
        if not (
            repeats
            or (
                not phrase.who
                and later.who in ("partner", "left", "right", "opponent")
                and later.form == "plain"
            )
        ):
            return False
        phrase.who = phrase.who or later.who
        return True
    if later.is_player and phrase.head in ("", "player") and not phrase.is_creature:
        partitive = later.role in ("of", "from") and not phrase.who and phrase.role != "at"
        if not partitive:
            return False
        phrase.head, phrase.who = "player", later.who  # "one of the opponents"
    elif later.is_player:
        is_beside = "side" in later.marks and not later.role
        is_beside |= later.role == "on" and later.form == "owning"  # "on my partner's side"
        sided = is_beside and phrase.is_creature and phrase.role != "at"
        if (
            (not genitive and not sided)
            or phrase.who not in ("", "own")
            or phrase.head == "pronoun"
        ):
            return False
        phrase.who, phrase.name = later.who, later.name
        phrase.marks |= {f"{mark} owners" for mark in later.marks - {"side"}} | later.marks & {
            "theirs"
        }
        return True
    elif (
        (genitive or later.role == "at")
        and later.is_creature
        and phrase.head in ATTRIBUTES
        and not phrase.card
    ):
        phrase.card, phrase.who, phrase.name = later.card, later.who or phrase.who, later.name
        phrase.history, phrase.traits = _DEED_OF.get(later.head, later.history), later.traits
        phrase.keywords |= later.keywords
    elif later.role == "of" and not phrase.head and not phrase.is_creature:
        number, role = phrase.number, phrase.role  # "two of my creatures"
        vars(phrase).update(vars(later), number=number, role=role)
    elif _describes(later, phrase):
        phrase.power, phrase.bound = later.power or later.number or phrase.power, later.bound
        phrase.keywords |= later.keywords
        phrase.lacks |= later.lacks
        phrase.traits |= later.traits
        phrase.marks |= {f"has {later.head}"} if later.head in EFFECTS else set()
        return True
    else:
        return False
    phrase.marks |= later.marks
    return True


def _describes(later: Phrase, phrase: Phrase) -> bool:
    if phrase.card and not phrase.head:  # "Killer Bee with 5 power"
        is_printed = later.head == "power" and later.power == phrase.card.power and not later.card
        return is_printed and later.role in ("with", "along")
    if phrase.card or not phrase.is_creature or phrase.head == "pronoun" or later.card:
        return False
    if later.lacks and not later.head:
        return True
    plain = later.head in ("", "power", *EFFECTS) and not later.who
    by_case = later.form == "instrumental" and later.role == "with" and later.head != "power"
    attached = later.role in ("with", "along", "of") and not by_case
    if later.head in ("", "power") and later.keywords and "a" in later.marks:
        return False
    return plain and (attached or (later.role == "on" and later.number is not None))
