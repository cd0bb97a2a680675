"""Groups tokens into phrases: a player, or a thing with all that is said of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardsdb.model import Card
from referee.questions.words.tokens import Token

EFFECTS = ("effect", "play_effect", "attack_effect", "destroy_effect", "action", "harvest")
CREATURES = ("creature", "card", "attacker", "blocker")
ZONES = ("hand", "deck", "pile", "table")
_ATTRIBUTES = (*EFFECTS, "power", "bonus", "keyword", "attack", "stage", "token", "boost")
_NOUN_OF_VERB = {"discard": "pile", "play": "card", "hit": "attack", "choose": "creature"}
_NOUN_OF_VERB |= {verb: verb for verb in ("mindbug", "attack", "block", "boost")}
_DEED_OF = {"attacker": "attack", "blocker": "block"}
_VAGUE = ("opponent", "opponents", "someone", "they", "he", "own")
_WH_WORDS = ("wh.who", "wh.whose", "wh.which", "wh.amount")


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

    @property
    def is_possessive(self) -> bool:
        return self.form == "owning" or not self.is_player

    def as_pronoun(self) -> Phrase:
        """The "it" that a clause leaves unsaid."""
        return Phrase(-1, head="pronoun", means=self.means or self)


Item = Phrase | Token


def phrases_in(tokens: Sequence[Token]) -> list[Item]:
    items: list[Item] = []
    phrase: Phrase | None = None
    for place, token in enumerate(tokens):
        following = tokens[place + 1] if place + 1 < len(tokens) else Token("link")
        previous = items[-2] if len(items) > 1 else None
        token = _as_it_stands(token, phrase, previous, following)
        if phrase and _joins(phrase, token, following):
            _add(phrase, token)
        elif token.among(*_STARTERS):
            items.append(phrase := Phrase(place))
            _add(phrase, token)
        else:
            items.append(token)
            phrase = phrase if phrase and token.kind == "mark" and _awaits(phrase) else None
    for item in items:
        if isinstance(item, Phrase):
            _finish(item)
    return _with_modifiers(items)


_STARTERS = (
    *("role", "player", "names", "owner", "pronoun", "article", "quantifier", "number", "bonus"),
    *("bound", "keyword", "trait", "noun", "card", "history", "lacking", *_WH_WORDS),
)


def _awaits(phrase: Phrase) -> bool:
    """Whether it has only words that come before a noun."""
    said = phrase.is_filled or phrase.keywords or phrase.lacks or phrase.number
    return not said and phrase.is_possessive


def _as_it_stands(
    token: Token, phrase: Phrase | None, previous: Item | None, following: Token
) -> Token:
    """A verb may stand for a noun or describe one, and "what" and "not" may start a phrase."""
    before_thing = following.among(
        "player" if token.meaning == "out" else "card", "noun.creature", "noun.card", "keyword"
    )
    awaited = bool(phrase and _awaits(phrase) and phrase.marks.isdisjoint(("both", "each")))
    if token.among("wh.what") and following.kind == "noun":
        return token._replace(meaning="which")
    if token.among("mark.not") and following.kind == "keyword" and phrase and _awaits(phrase):
        return token._replace(kind="lacking")
    if token.kind != "verb":
        return token
    participle = token.form in ("participle", "continuous")
    if participle and before_thing:
        definite = awaited and phrase is not None and not phrase.is_player and not phrase.wh
        if definite or (token.form == "participle" and not token.text.isascii()):
            return token._replace(kind="history")
    if token.form in ("first", "plural") or not token.text.isascii():
        return token
    if phrase is None or participle or token.meaning not in _NOUN_OF_VERB:
        return token
    plural_subject = phrase.is_player and not phrase.role and "owned" not in phrase.marks
    if plural_subject and (phrase.who == "opponents" or _is(previous, "modal")):
        return token
    counted = token.meaning == "mindbug" and not phrase.is_filled and phrase.number is not None
    if (awaited and phrase.wh != "who") or counted:
        return token._replace(kind="noun", meaning=_NOUN_OF_VERB[token.meaning], form="")
    return token


def _is(item: Item | None, *concepts: str) -> bool:
    return isinstance(item, Token) and item.among(*concepts)


def _joins(phrase: Phrase, token: Token, following: Token) -> bool:
    bare = not (phrase.is_filled or phrase.keywords or phrase.traits)
    owns = phrase.is_possessive and phrase.wh != "who"
    match token.kind:
        case "player" | "names":
            vague = not phrase.is_player or phrase.who in ("", *_VAGUE) or token.meaning in _VAGUE
            apart = phrase.is_player and (token.meaning in ("they", "he") or phrase.who == "they")
            if token.kind == "names":
                return (
                    bare
                    and not phrase.name
                    and not (phrase.is_player and phrase.who in ("me", "we"))
                )
            other_case = phrase.is_player and {phrase.form, token.form} == {"plain", "oblique"}
            apart |= phrase.is_player and token.meaning in ("me", "we", "team") and not phrase.wh
            apart |= phrase.is_player and phrase.who in ("me", "we") and not phrase.name
            apart |= other_case and token.meaning not in ("left", "right")
            return (
                not (phrase.is_filled or phrase.keywords or phrase.traits or phrase.bonus or apart)
                and vague
            )
        case "owner":
            return bare and not (phrase.is_player or phrase.bonus) and phrase.number is None
        case "quantifier" if phrase.is_player or phrase.head == "pronoun":
            return token.meaning in ("both", "each") and phrase.role != "at"
        case "wh":
            return phrase.is_empty and not phrase.marks
        case "article" | "quantifier" | "history" | "lacking" | "pronoun":
            return not phrase.is_filled and not phrase.keywords and owns
        case "number":
            after_noun = phrase.head in ("power", "life", "mindbug", "card", "creature")
            if after_noun and phrase.number is None and not phrase.wh:
                return not following.among("noun", "card", "verb.mindbug")
            is_power = not following.among("noun", "card", "mark") and bool(
                phrase.marks & {"a", "the", "owned"}
            )  # "a Poisonous 2"
            is_free = not (phrase.is_filled or phrase.bonus) and (is_power or not phrase.keywords)
            return is_free and owns and phrase.number is None
        case "bonus":
            return (bare and not phrase.is_player) or phrase.head == "bonus"
        case "bound":
            return phrase.number is not None or phrase.head == "power" or _awaits(phrase)
        case "keyword" | "trait":
            measured = phrase.head == "power" and phrase.number is not None
            forms = phrase.form, token.form
            other_case = bool(phrase.keywords) and forms == ("oblique", "instrumental")
            return (not (phrase.is_filled or other_case) and owns) or measured
        case "card":
            described = phrase.head in ("", "player", "power") or (
                phrase.head in ("card", "creature") and token.form in ("", "plain")
            )
            is_attribute = phrase.head == "power" and (phrase.number is None or bool(phrase.role))
            return not (phrase.card or phrase.bonus or is_attribute) and described and owns
        case "noun":
            return _joins_as_noun(phrase, token)
    return False


def _joins_as_noun(phrase: Phrase, token: Token) -> bool:
    if token.meaning == "table" and not token.text.count(" ") and _awaits(phrase):
        return True
    if phrase.is_player:
        compound = token.text.isascii() and phrase.who in ("left", "right", "partner", "opponent")
        return token.meaning != "table" and (
            phrase.form == "owning"
            or compound
            or (phrase.who == "we" and token.meaning == "life" and token.text.isascii())
        )
    if phrase.bonus is not None and not phrase.head:
        return token.meaning in ("power", "bonus", "life")
    if phrase.head == "power":
        return token.meaning in CREATURES
    if phrase.head == "creature" and token.meaning == "card" and not phrase.card:
        return token.text.isascii()
    if phrase.is_filled:
        in_order = phrase.form in ("owning", "") and token.text.isascii()
        return in_order and phrase.is_creature and token.meaning in (*_ATTRIBUTES, "card")
    return token.meaning != "table" or not (phrase.keywords or phrase.traits or phrase.number)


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
            if not phrase.is_player or phrase.who in ("", *_VAGUE):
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
        and phrase.head in _ATTRIBUTES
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
