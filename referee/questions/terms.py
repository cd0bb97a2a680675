"""What a card, a keyword or a term means; and what is offered when a text does not add up."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardsdb.base.problems import BadInputError, Problem
from cardsdb.model import Card
from cardsdb.reach import reach_lines
from cardsdb.text import card_text, keywords_text
from referee.engine.table import Table
from referee.questions import grounds
from referee.questions.reply import WORDS, Reply, Suggestion
from referee.questions.search import search_rules, topics
from referee.questions.staging.scene import Piece, Scene
from referee.questions.words.lexicon import Lexicon
from referee.questions.words.sentence import Sentence
from referee.questions.words.tokens import Token
from referee.rulebook.book import rules

_MOST_SUGGESTED = 3
_MOST_TOLD = 2  # rules, in full
_NEARLY_AS_GOOD = 0.75
_CONTENT = ("verb", "noun", "keyword", "trait", "card")
_LIGHT = (
    "verb.be",
    "verb.have",
    "verb.mean",
    "verb.happen",
    "verb.trigger",
    "verb.get",
    "verb.use",
    "noun.creature",
    "noun.card",
    "noun.keyword",
    "noun.game",
    "noun.table",
    "verb.go",
)


class Said(NamedTuple):
    text: str
    tokens: Sequence[Token]
    cards: Sequence[Card]
    sentence: Sentence
    lexicon: Lexicon  # of the language that it is written in

    @property
    def unknown(self) -> list[str]:
        return [token.text for token in self.tokens if token.among("unknown", "foreign")]

    @property
    def concepts(self) -> list[str]:
        return [token.concept for token in self.tokens]

    @property
    def content(self) -> list[Token]:
        return [one for one in self.tokens if one.among(*_CONTENT) and not one.among(*_LIGHT)]


def refuse_if_foreign(said: Said, lang: str) -> None:
    if any(token.kind == "foreign" for token in said.tokens):
        raise _refusal(said, lang)


def is_mostly_known(said: Said) -> bool:
    """Two unknown words in a row are most likely the name of a card that we do not have."""
    kinds = [token.kind if token.kind != "names" else "unknown" for token in said.tokens]
    in_a_row = any(pair == ("unknown", "unknown") for pair in itertools.pairwise(kinds))
    return len(said.content) >= max(len(said.unknown), 1) + (2 if in_a_row else 0)


def asks_for_a_meaning(said: Said) -> bool:
    facts, question = said.sentence.facts, said.sentence.question
    clause = question or (facts[0] if len(facts) == 1 else None)
    is_heading = (
        question is None
        and len(facts) == 1
        and not any(
            one.among("verb", "number", "player.me", "role.at")
            and not one.among("verb.mindbug", "verb.block", "verb.attack")
            for one in said.tokens
        )
    )
    if (
        is_heading
        and len(said.cards) < 2
        and not (
            said.cards
            and any(one.among("player", "owner", "verb", "noun.action") for one in said.tokens)
        )
    ):
        return True
    if (
        clause is None
        or (question and facts)
        or len(said.content) > 1 + (clause.verb in ("mean", "trigger"))
    ):
        return False
    if clause.has(lambda one: bool(one.name)):
        return False
    if clause.verb == "happen" and said.cards and not clause.has(lambda one: one.role == "to"):
        return True
    if (
        clause.verb in ("", "be")
        and not clause.marks
        and not clause.has(lambda one: bool(one.who or one.wh or one.number))
    ):
        return (
            clause.wh in ("what", "")
            and len(said.content) == 1
            and (not clause.modal or clause.wh == "what")
        )
    return clause.verb == "mean" or (clause.verb == "trigger" and clause.wh == "how")


def explained(said: Said, table: Table, me: int, lang: str) -> tuple[Table, Reply]:
    if not (is_mostly_known(said) or (not said.unknown and grounds.rules_about(said.concepts))):
        raise _refusal(said, lang)
    question = said.sentence.question
    defines = asks_for_a_meaning(said)
    hits = search_rules(said.text, rules(), [said.lexicon.lang])
    found = [hit.item.id for hit in hits]
    if said.cards:
        reached = grounds.rules_of(said.cards)
        own = [f"keyword.{word}" for card in said.cards for word in sorted(card.keywords)]
        own += [
            "base.ongoing"
            if "ongoing" in card.by_kind
            else "base.effects"
            if card.abilities
            else "base.fight"
            for card in said.cards
        ]
        cited = grounds.cited(
            reached,
            [] if defines else grounds.rules_about(said.concepts),
            [one for one in own if one in topics()],
        )
        asked = WORDS.say(lang, "ask.card", cards=list(said.cards))
        text = " ".join(line for card in said.cards for line in _about(card, lang))
        exact = defines
    elif hits:
        best = [hit.item for hit in hits if hit.score >= hits[0].score * _NEARLY_AS_GOOD][
            :_MOST_TOLD
        ]
        cited = grounds.cited(found[:3], grounds.rules_about(said.concepts)[:3])
        asked = WORDS.say(
            lang, "ask.rule", titles=[WORDS.say(lang, "title", title=one.title) for one in best]
        )
        text = " ".join(one.text.text(lang) for one in best)
        covered = {concept for one in found[:3] for group in topics()[one] for concept in group}
        is_open = question is not None and (
            (question.wh not in ("", "amount") and question.modal != "can")
            or question.wh in ("who", "when")
            or said.sentence.is_open
        )
        exact = (defines or is_open) and all(one.concept in covered for one in said.content)
    else:
        raise _refusal(said, lang)
    scene = Scene(table, me, [Piece(card, me) for card in said.cards if card.supported])
    reply = Reply(
        lang,
        asked,
        exact and not said.unknown,
        None,
        text,
        "",
        tuple(cited),
        tuple(card.name for card in said.cards),
        tuple(said.unknown),
    )
    return scene.table(), reply


def _about(card: Card, lang: str) -> Iterator[str]:
    keywords = keywords_text(card.keywords, lang)
    yield WORDS.say(
        lang,
        "card.keywords" if keywords else "card.plain",
        card=card,
        n=card.power,
        keywords=keywords,
    )
    yield from card_text(card, lang).splitlines()
    yield from (text for text, _ in reach_lines(card, lang))


def _refusal(said: Said, lang: str) -> BadInputError:
    terms = [
        one.text
        for one in said.content
        if any(one.concept in chief for chief, _ in topics().values()) and one.kind != "verb"
    ]
    own = [WORDS.say(lang, "ask.card", cards=[card]) for card in said.cards]
    own += [WORDS.say(lang, "suggest.term", term=term) for term in terms]
    suggestions = list(dict.fromkeys(own))[:_MOST_SUGGESTED] or [WORDS.say(lang, "suggest.any")]
    return BadInputError(Problem(WORDS.message("no-rule")), *map(Suggestion.of, suggestions))
