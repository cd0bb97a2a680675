"""A finding in words, with the list's own names for the cards."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterator

from cardsdb.diff.compare import Comparison, Finding, Value
from cardsdb.diff.sheet import WORDS
from cardsdb.diff.spelling import is_english, translation_meant
from cardsdb.diff.vocabulary import IN_DISCARD, counted_name, is_keyword, is_kind
from cardsdb.model import Card
from cardsdb.model.verbs import Give
from cardsdb.names import name_key
from cardsdb.text import keyword_name, kind_name

_MOST_SUGGESTED = 5


class Wording:
    def __init__(self, comparison: Comparison, lang: str) -> None:
        self._lang = lang
        self._list_lang = _language_of(comparison)
        self._uses: Counter[str] = Counter()
        for listing in comparison.listings:
            self._uses.update({own.word: len(own.lines) for own in listing.own_words})

    def finding(self, finding: Finding) -> str:
        key = "finding.word.meaning" if finding.type == "word" and finding.ours else None
        text = self._say(key or f"finding.{finding.type}", finding)
        return " ".join([text, *self._remarks(finding)])

    def change(self, finding: Finding) -> str:
        return self._say("changed.name" if finding.type == "name" else "changed", finding)

    def _say(self, key: str, finding: Finding) -> str:
        ours = finding.ours
        if finding.type == "word" and isinstance(ours, str):
            ours = (ours,)
        return WORDS.say(
            self._lang,
            key,
            card=finding.card and self._listed_name(finding.card, finding),
            theirs=self._worded(finding.theirs),
            ours=self._worded(ours),
            field=WORDS.entries(self._lang).get(f"field.{finding.type}"),
            count=self._uses[str(finding.theirs)],
        )

    def _listed_name(self, card: Card, finding: Finding) -> str:
        if not finding.entries:
            return self._name(card)
        entry = finding.entries[0]
        if entry.match.by == "spelling":
            meant = translation_meant(entry.name, card)
            return self._beside_english(meant.name.nom, card) if meant else card.name
        ours, theirs = card.translations.get(self._lang), entry.translation(self._lang)
        if ours and theirs and _script(theirs) == _script(ours.name.nom):
            return theirs
        return self._beside_english(counted_name(entry.name)[0], card)

    def _name(self, card: Card) -> str:
        """For a card that the list does not name, or not rightly."""
        translation = card.translations.get(self._list_lang)
        return self._beside_english(translation.name.nom, card) if translation else card.name

    def _beside_english(self, name: str, card: Card) -> str:
        if is_english(name, card) or name_key(card.name) in name_key(name):
            return card.name if self._lang == "en" or is_english(name, card) else name
        return f"{name} ({card.name})" if self._lang == "en" else name

    def _worded(self, value: Value) -> object:
        if not isinstance(value, tuple):
            return value
        return [self._word(word) for word in value] or WORDS.say(self._lang, "none")

    def _word(self, word: str | int) -> str:
        if isinstance(word, int):
            return str(word)
        return term(word, self._lang) or WORDS.say(self._lang, "strange_word", word=word)

    def _remarks(self, finding: Finding) -> Iterator[str]:
        card, theirs, lang = finding.card, finding.theirs, self._lang
        if card and finding.type.endswith("keywords") and isinstance(theirs, tuple):
            gained = sorted(_gained_keywords(card).intersection(theirs) - card.keywords)
            if gained:
                yield WORDS.say(lang, "only_gained", keywords=self._worded(tuple(gained)))
        if finding.suggestions:
            names = list(map(self._name, finding.suggestions))
            if len(names) > _MOST_SUGGESTED:
                names[_MOST_SUGGESTED - 1 :] = [WORDS.say(lang, "another")]
            yield WORDS.say(lang, "suggested", cards=names)
        if card and finding.type == "name" and (ours := translation_meant(str(theirs), card)):
            yield WORDS.say(lang, "printed_name" if ours.printed else "our_name", name=ours.name)


def term(word: str, lang: str) -> str | None:
    """The name of a keyword or kind."""
    if word == IN_DISCARD:
        return WORDS.say(lang, IN_DISCARD)
    if is_keyword(word):
        return keyword_name(word, lang)
    return kind_name(word, lang) if is_kind(word) else None


def _language_of(comparison: Comparison) -> str:
    """The one in which we call most of the list's cards as it does."""
    votes = Counter({"en": 0})
    for entry in (entry for listing in comparison.listings for entry in listing.entries):
        if card := entry.match.card:
            names = {"en": card.name} | {lang: t.name.nom for lang, t in card.translations.items()}
            votes.update(lang for lang in names if name_key(names[lang]) == name_key(entry.name))
    return votes.most_common(1)[0][0]


def _gained_keywords(card: Card) -> set[str]:
    gifts = [verb for one in card.abilities for verb in one.verbs() if isinstance(verb, Give)]
    own = [word for give in gifts if give.target.whose == "this" for word in give.keywords]
    return {*own, *(side.keyword for side in card.sides)}


def _script(name: str) -> str:
    scripts = [unicodedata.name(char, "?").split()[0] for char in name[:40] if char.isalpha()]
    return max(scripts, key=scripts.count, default="LATIN")
