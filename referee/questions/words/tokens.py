"""A text as concepts, one or more for each word or set phrase."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.library import Library
from cardsdb.lookup import of_the_likeliest_box
from cardsdb.model import Card
from referee.questions.words.card_names import Named, card_names
from referee.questions.words.lexicon import Entry, Fit, Lexicon, folded, lexicons_for

PARTICIPLES = ("participle", "continuous")  # of a token's forms
_MISTAKES = Catalogue("referee", "asking")
_WORD = re.compile(
    r"(?<![\w+])[+-]\d{1,3}\b|\b\d{1,3}\+|\d{1,3}(?:[^\W\d]\d|[a-z]{1,2})\b|\d{1,3}"
    r"|[^\W\d_]+(?:\ds?\b)?(?:['’‘ʼ`´][^\W\d_]*)?|[?.!;\n,:()+&]|\s[-–—]\s"
)
_POSSESSIVE = re.compile("['’‘ʼ`´]s?$")
_SIGNS = {"?": "ask", **dict.fromkeys(".!;\n", "stop"), "+": "and", "&": "and"}


class Token(NamedTuple):
    kind: str  # a kind of the lexicon, or `card`, `bonus` or `unknown`
    meaning: str = ""
    text: str = ""  # as it was typed
    form: str = ""  # by the grammar's endings; empty where the word does not tell
    card: Card | None = None
    is_guess: bool = False  # a name only by its capital
    is_slang: bool = False
    gender: str = ""  # of a pronoun, or of a card's name and its nickname, a letter for each

    @property
    def concept(self) -> str:
        return f"{self.kind}.{self.meaning}"

    def among(self, *concepts: str) -> bool:
        return self.kind in concepts or self.concept in concepts

    def meaning_instead(self, concepts: str) -> list[Token]:
        parts = (concept.partition(".") for concept in concepts.split())
        return [self._replace(kind=kind, meaning=meaning) for kind, _, meaning in parts]


class Context(NamedTuple):
    """What helps to tell which card or player a word means."""

    library: Library
    sets: Collection[str] = ()  # the boxes on the table; none for all
    cards: Collection[Card] = ()  # those that are on the table already
    names: Collection[str] = ()  # the players'


def tokens_of(text: str, context: Context) -> tuple[list[Token], Lexicon]:
    """With the lexicon of the language that the text is mostly in."""
    typed = _WORD.findall(text)
    reader = _Reader(typed, context)
    return reader.tokens(), reader.lexicons[0]


class _Reader:
    def __init__(self, typed: Sequence[str], context: Context) -> None:
        self._typed = typed
        self._words = [folded(word) for word in typed]
        self._context = context
        self._cards = card_names(context.library)
        self._mentioned: list[Card] = []
        self._guessed: list[str] = []  # names
        self.lexicons = lexicons_for(self._words)

    def tokens(self) -> list[Token]:
        tokens: list[Token] = []
        place = 0
        while place < len(self._words):
            found, length = self._at(place)
            text = " ".join(self._typed[place : place + length])
            tokens += (
                token._replace(text=text, gender=self._gender(token, text)) for token in found
            )
            place += length
        return list(_without_strangers(_with_names_whole(tokens)))

    def _gender(self, token: Token, text: str) -> str:
        lexicon = self.lexicons[0]
        genders = lexicon.grammar.get("genders", {})
        if token.card and genders:
            nickname = next(
                (one for one in lexicon.nicknames if lexicon.word_fit(one, folded(text))), ""
            )
            is_feminine = nickname.endswith(tuple(lexicon.grammar["feminine"].split(", ")))
            return token.card.noun(lexicon.lang).gender + (
                "f" if is_feminine else "m" * bool(nickname)
            )
        return next((one for one in genders if folded(text) in genders[one].split(", ")), "")

    def _at(self, place: int) -> tuple[list[Token], int]:
        words = self._words[place:]
        word = words[0]
        lexicon = next((one for one in self.lexicons if one.might_have(word)), self.lexicons[0])
        if not word[0].isalnum() or not word[-1].isalnum():
            return list(_sign(word)), 1
        if name := next((n for n in self._context.names if lexicon.word_fit(folded(n), word)), ""):
            return [
                Token("names", name, form="plain" if folded(name) == word else lexicon.form(word))
            ], 1
        article = lexicon.match([word])
        if article and article[0].concepts == "article.the" and len(words) > 1:
            card = self._by_earlier_mention(words[1], lexicon)
            is_last = card and folded(card.noun(lexicon.lang).nom).split()[-1] == words[1]
            if is_last and words[1] in lexicon.everyday and card in self._mentioned:
                return [Token("article", "the"), Token("card", "again", card=card)], 2
        entry, fit = next(filter(None, (one.match(words) for one in self.lexicons)), (None, None))
        named = self._cards.at(words, lexicon)
        if named is None or named.length == 1:
            longer = self._cards.near(words, lexicon) if named or fit is not Fit.EXACT else None
            named = longer if longer and (named is None or longer.length > 1) else named
        is_everyday = fit is Fit.EXACT and word in lexicon.everyday and self._typed[place].islower()
        if named and (entry is None or _outranks(named, entry, fit, is_everyday)):
            return [self._card(named, words, lexicon)], named.length
        is_mid_sentence = place > 0 and self._words[place - 1] not in (".", "!", "?", "\n", ":")
        is_name = _is_capitalised(self._typed[place]) and word not in lexicon.everyday
        if entry and not (is_name and is_mid_sentence and _is_loose(entry, fit)):
            return _concepts(entry, words, self._typed[place], lexicon), len(entry.words)
        if card := self._by_earlier_mention(word, lexicon):
            is_plain = word in re.findall(r"\w+", folded(card.noun(lexicon.lang).nom))
            form = "" if is_plain else _card_form(Named((), 1), word, lexicon)
            return [Token("card", "again", form=form, card=card)], 1
        if word.isdecimal():
            return [Token("number", str(int(word)))], 1
        meant = None if is_name and is_mid_sentence else lexicon.corrected(word)
        if meant and (found := lexicon.match([meant, *words[1:]])):
            return _concepts(found[0], words, meant, lexicon), len(found[0].words)
        if is_name:
            name = folded(_POSSESSIVE.sub("", self._typed[place]))
            self._guessed.append(
                next((n for n in self._guessed if lexicon.word_fit(n, name)), name)
            )
            entry = Entry((self._guessed[-1],), "names.")
            (guess,) = _concepts(entry, words, self._typed[place], lexicon)
            return [guess._replace(is_guess=True)], 1
        return [Token("unknown")], 1

    def _by_earlier_mention(self, word: str, lexicon: Lexicon) -> Card | None:
        """Once Brain Fly is on the table, even an everyday word such as "the fly" means it."""
        cards = {
            card
            for card in (*self._mentioned, *self._context.cards)
            for part in re.findall(r"\w+", folded(card.noun(lexicon.lang).nom))
            if lexicon.word_fit(part, word)
        }
        return cards.pop() if len(cards) == 1 else None

    def _card(self, named: Named, words: Sequence[str], lexicon: Lexicon) -> Token:
        """Of several: one that is here already, then one of the boxes, then the oldest."""
        here = [card for card in named.cards if card in (*self._mentioned, *self._context.cards)]
        if not (here or named.whole):  # "the fish", after Blastfish
            here = (
                [
                    card
                    for card in self._mentioned[::-1]
                    if words[0] in folded(card.noun(lexicon.lang).nom)
                ][:1]
                if named.length == 1
                else []
            )
        cards = of_the_likeliest_box(here or named.cards, self._context.sets)
        if len(cards) > 1:
            text = " ".join(words[: named.length])
            raise BadInputError(Problem(_MISTAKES.message("which-card", text=text, cards=cards)))
        self._mentioned += cards
        return Token(
            "card",
            "whole" if named.whole else "part",
            "",
            _card_form(named, words[named.length - 1], lexicon),
            cards[0],
        )


def _is_capitalised(typed: str) -> bool:
    return _POSSESSIVE.sub("", typed).istitle() and len(typed) > 1


def _is_loose(entry: Entry, fit: Fit | None) -> bool:
    """Whether it is only the start of some slang, and so no match for a name."""
    return fit is Fit.START and entry.is_slang


def _with_names_whole(tokens: Sequence[Token]) -> list[Token]:
    """The words of a name may come in any order."""
    pairs = zip([Token(""), *tokens], tokens, strict=False)
    return [
        token
        for before, token in pairs
        if not (token.card and token.card is before.card and "whole" not in before.concept)
        or token.text == before.text
    ]


def _without_strangers(tokens: Sequence[Token]) -> Iterator[Token]:
    """Half of one name beside half of another is no card of ours."""
    padded = [Token(""), *tokens, Token("")]
    for before, token, after in zip(padded, tokens, padded[2:], strict=False):
        halves = any(one.among("card.part") and one.form == token.form for one in (before, after))
        is_stranger = (
            token.among("card.part") and halves and "owning" not in (before.form, token.form)
        )
        is_stranger |= token.kind == "card" and before.among("names") and after.among("names")
        is_stranger |= token.among("card.part") and after.is_guess and token.text.istitle()
        is_stranger |= token.is_guess and before.among("card.part") and before.text.istitle()
        yield Token("unknown", text=token.text) if is_stranger else token


def _outranks(named: Named, entry: Entry, fit: Fit | None, is_everyday: bool) -> bool:
    if named.length != len(entry.words):
        return named.length > len(entry.words)
    return (named.whole and not is_everyday) or (bool(named.cases) and fit is not Fit.EXACT)


def _card_form(named: Named, last_word: str, lexicon: Lexicon) -> str:
    if "nom" in named.cases:
        return "" if "acc" in named.cases else "plain"
    if named.cases - {""}:
        return "instrumental" if "ins" in named.cases else "oblique"
    form = lexicon.form(last_word)
    return "" if form == "plain" or named.whole else form


def _concepts(entry: Entry, words: Sequence[str], typed: str, lexicon: Lexicon) -> list[Token]:
    tokens = []
    for token in Token("").meaning_instead(entry.concepts):
        form = lexicon.form(words[0], verb=token.kind == "verb")
        if token.kind == "verb" and form == "plain":
            form = lexicon.form(words[len(entry.words) - 1], verb=True)
            form = form if form in PARTICIPLES else "plain"
        elif token.kind == "side":
            token, form = token._replace(kind="player"), "place"
        elif token.kind == "names":
            listed = entry.words[0]
            token = token._replace(meaning=listed.capitalize())
            form = "plain" if listed == words[0] and typed[-2:-1].isalpha() else form
        elif token.kind == "player" and len(entry.words) > 1 and form == "plain":
            form = "owning" if lexicon.form(words[len(entry.words) - 1]) == "owning" else form
        elif token.kind == "noun" and form != "instrumental" and not words[0].isascii():
            form = "oblique" if form == "dative" else ""
        tokens.append(token._replace(form=form, is_slang=entry.is_slang))
    return tokens


def _sign(word: str) -> Iterator[Token]:
    if word[-1].isdecimal():
        yield Token("bonus", word)
    elif word[0].isdecimal():
        yield from (Token("number", word[:-1]), Token("bound", "least"))
    else:
        yield Token("link", _SIGNS.get(word, "comma"))
