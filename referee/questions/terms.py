"""What a card, a keyword or a term means; and what is offered when a text does not add up."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardsdb.base.language import capitalised
from cardsdb.base.problems import BadInputError
from cardsdb.model import Card
from cardsdb.reach import reach_lines
from cardsdb.text import card_text, keywords_text
from referee.engine.table import Table
from referee.questions import grounds
from referee.questions.reply import WORDS, NoRule, Reply, Suggestion
from referee.questions.search import search_rules, topics
from referee.questions.staging.scene import Piece, Scene
from referee.questions.words.clauses import Clause
from referee.questions.words.lexicon import Lexicon
from referee.questions.words.sentence import Sentence, strangers
from referee.questions.words.tokens import Token
from referee.rulebook.book import rule, rules

_MOST_SUGGESTED = 3
_MOST_TOLD = 2  # rules, in full
_MOST_FOUND = 3
_CONTENT = ("verb", "noun", "keyword", "trait", "card")
_LIGHT = (
    *("verb.be", "verb.have", "verb.mean", "verb.happen", "verb.trigger", "verb.get", "verb.use"),
    *(
        "verb.go",
        "verb.differ",
        "noun.creature",
        "noun.card",
        "noun.keyword",
        "noun.game",
        "noun.table",
    ),
)
_ALSO_TERMS = ("verb.mindbug", "verb.block", "verb.attack", "verb.boost", "verb.evolve")
_ALSO_WANTED = (
    "quantifier.no",
    "mark.fighting",
    "player.opponent",
    "owner.allied",
    "owner.opponents",
)
_REACHING = ("buff", "count", "affect", "trigger", "choose", "give", "stop", "copy", "hit", "get")
# A card's own lines say more than these rules do.
_SAID_BY_CARDS = (
    "base.defeat",
    "beyond.in-discard",
    "base.effects",
    "base.attack",
    "base.control",
    "2v2.turn-order",
    "2v2.opponent-chosen",
)
_OPPONENT_RULES = ("2v2.opponent-chosen", "2v2.opponent-ongoing")  # each is half an answer
_DOING = (
    *_REACHING,
    *("take", "defeat", "die", "discard", "lose", "cost", "effect", "bonus", "return", "revive"),
    *("play", "pile", "hand", "life", "weakest", "strongest"),
)
_RULE_OF_KIND = {
    "ongoing": "base.ongoing",
    "action": "beyond.action",
    "harvest": "battlefruit.harvest",
}


class Said(NamedTuple):
    text: str
    tokens: Sequence[Token]
    cards: Sequence[Card]
    sentence: Sentence
    lexicon: Lexicon  # of the language that it is written in

    @property
    def unknown(self) -> list[str]:
        unknown = [token.text for token in self.tokens if token.among("unknown", "foreign")]
        return [*unknown, *strangers(self.tokens, self.sentence)]

    @property
    def concepts(self) -> list[str]:
        return [token.concept for token in self.tokens]

    @property
    def content(self) -> list[Token]:
        return [one for one in self.tokens if one.among(*_CONTENT) and not one.among(*_LIGHT)]

    def has(self, *concepts: str) -> bool:
        return any(token.among(*concepts) for token in self.tokens)


def refuse_if_foreign(said: Said, lang: str) -> None:
    if said.has("foreign"):
        raise _refusal(said, lang)


def is_mostly_known(said: Said) -> bool:
    """Two unknown words in a row are most likely the name of a card that we do not have."""
    strange = (token.kind == "unknown" or token.is_guess for token in said.tokens)
    in_a_row = any(map(all, pairwise(strange)))
    return len(said.content) >= max(len(said.unknown), 1) + (2 if in_a_row else 0)


def asks_for_a_meaning(said: Said) -> bool:
    facts, question = said.sentence.facts, said.sentence.question
    if question is None and len(facts) == 1 and _is_heading(said):
        return True
    if question and question.inverted and not question.wh and said.has("mark.alone", "mark.only"):
        return False  # "does it mean only one"
    if (
        said.has("verb.mean")
        and len(said.content) == 1
        and not said.has("modal.can", "player", "number", "role")
    ):
        return True
    if said.has("verb.differ"):
        return not said.has("number", "player.me", "player.left", "player.right")
    clauses = [*facts, *filter(None, [question])]
    if len(clauses) != 1 or clauses[0].has(
        lambda one: one.name and one.is_player and one.role != "to"
    ):
        return False
    (clause,) = clauses
    if len(said.content) > 1 + (clause.verb in ("mean", "trigger")):
        return False
    if clause.verb == "happen" and said.cards:
        return not clause.has(lambda one: one.role == "to")
    if clause.verb in ("", "be"):
        is_bare = not (
            clause.marks or clause.has(lambda one: bool(one.who or one.wh or one.number))
        )
        return (
            is_bare
            and bool(said.content)
            and (clause.wh == "what" or not (clause.wh or clause.modal))
        )
    if clause.modal == "can" and said.has("number"):
        return False
    return clause.verb == "mean" or (clause.verb == "trigger" and clause.wh == "how")


def _is_heading(said: Said) -> bool:
    """A card or a term, and no more."""
    if said.cards:
        return len(said.cards) == 1 and not said.has(
            "verb", "number", "role", "player", "owner", "noun.action"
        )
    verbs = [one for one in said.tokens if one.kind == "verb" and not one.among(*_ALSO_TERMS)]
    return not (verbs or said.has("number", "player.me", "role.at"))


def explained(said: Said, table: Table, me: int, lang: str) -> tuple[Table, Reply]:
    if not (is_mostly_known(said) or (not said.unknown and grounds.rules_about(said.concepts))):
        raise _refusal(said, lang)
    reply = _of_cards(said, lang) if said.cards else _of_rules(said, lang)
    scene = Scene(table, me, [Piece(card, me) for card in said.cards if card.supported])
    return scene.table(), reply._replace(
        exact=reply.exact and not said.unknown, skipped=tuple(said.unknown)
    )


def _of_cards(said: Said, lang: str) -> Reply:
    """Their texts, and whom they reach."""
    defines = asks_for_a_meaning(said)
    own = [f"keyword.{word}" for card in said.cards for word in sorted(card.keywords)]
    own += (_RULE_OF_KIND.get(kind, "base.effects") for one in said.cards for kind in one.by_kind)
    evolves = [
        "beyond.evolve" for one in said.cards if one.next_stage or one.first_stage is not one
    ]
    own[:0] = evolves
    telling = [one for one in said.concepts if one not in _LIGHT]
    asked = [] if defines else grounds.rules_about(telling)
    attacks = any("attack" in one.by_kind for one in said.cards)
    of_order = ["base.attack"] * (attacks and said.has("mark.first", "noun.order", "link.before"))
    asked[:0] = of_order
    cited = grounds.cited(grounds.rules_of(said.cards), asked, own or ["base.fight"])
    is_told = not defines and _is_told_by_the_card(said, cited)
    shown = [one for one in asked if one not in _SAID_BY_CARDS or one in of_order]
    shown += ["base.defeat", *evolves] * (
        said.has("noun.pile") and said.has("verb.die", "verb.defeat")
    )
    terms = [rule(one) for one in list(dict.fromkeys(shown))[:_MOST_TOLD]]
    titles = [WORDS.say(lang, "title", title=one.title) for one in terms]
    questions = [WORDS.say(lang, "ask.card", cards=list(said.cards))]
    questions += [WORDS.say(lang, "ask.rule", titles=titles)] if titles else []
    return Reply(
        lang=lang,
        question=" ".join(questions),
        exact=defines or is_told or _asks_whom_it_reaches(said),
        value=None,
        short=" ".join(line for card in said.cards for line in _about(card, lang)),
        reason=" ".join(
            [
                *(line for card in said.cards for line in _reach(card, lang)),
                *(one.text.text(lang) for one in terms),
                *grounds.warnings(cited, lang),
            ]
        ),
        rules=tuple(cited),
        cards=tuple(card.name for card in said.cards),
    )


def _is_told_by_the_card(said: Said, cited: Sequence[str]) -> bool:
    """An open question about one card and no table, which its text and those rules speak to."""
    clauses = [*said.sentence.facts, *filter(None, [said.sentence.question])]
    is_when = bool(clauses) and clauses[0].link == "when" and said.sentence.question is None
    if said.sentence.is_open and not said.has("link.or", "link.dispute"):
        if not any(one.abilities for one in said.cards) or said.has("verb.die"):
            return False  # its text cannot say why
        is_when = True  # it asks why
    is_general = said.has("noun.order") and not clauses[-1].has(lambda one: bool(one.card))
    if len(said.cards) > 1 + is_general or said.has(
        "number", "mark.not", "player.left", "player.right"
    ):
        return False
    if said.has("verb.hunt") and not any("hunter" in one.keywords for one in said.cards):
        return False
    covered = {concept for one in cited for group in topics()[one] for concept in group}
    is_covered = all(
        one.card or one.concept in covered or one.meaning in _DOING for one in said.content
    )
    return is_covered and not said.sentence.unread and (is_when or _is_open(said.sentence.question))


def _asks_whom_it_reaches(said: Said) -> bool:
    question = said.sentence.question
    is_alone = len(said.cards) == 1 and not (said.sentence.facts or said.has("keyword", "number"))
    return bool(
        is_alone
        and question
        and question.wh in ("who", "whose", "which")
        and question.verb in _REACHING
    )


def _about(card: Card, lang: str) -> Iterator[str]:
    keywords = keywords_text(card.keywords, lang)
    key = "card.keywords" if keywords else "card.plain"
    yield WORDS.say(lang, key, card=card, n=card.power, keywords=keywords)
    yield from card_text(card, lang).splitlines()


def _reach(card: Card, lang: str) -> list[str]:
    """Without the labels and the sentences that each line would repeat."""
    sentences: list[str] = []
    labels = set()
    for text, _ in reach_lines(card, lang):
        label, _, rest = text.partition(": ")
        sentences += re.split(r"(?<=\.) ", capitalised(rest) if label in labels else text)
        labels.add(label)
    return list(dict.fromkeys(sentences))


def _of_rules(said: Said, lang: str) -> Reply:
    defines = asks_for_a_meaning(said)
    found = [hit.item.id for hit in search_rules(said.text, rules(), [said.lexicon.lang])]
    meant = [one.concept for one in (said.content if defines and said.content else said.tokens)]
    wanted = {one.concept for one in said.tokens if one in said.content or one.among(*_ALSO_WANTED)}
    names = _covering(meant, wanted, found)
    is_of_either = len(names) == 1 and names[0] in _OPPONENT_RULES and not said.has("noun")
    best = [rule(one) for one in (_OPPONENT_RULES if is_of_either else names)]
    if not best:
        raise _refusal(said, lang)
    about = grounds.rules_about(meant)[:_MOST_FOUND]
    cited = grounds.cited([*(one.id for one in best), *found[: _MOST_FOUND * (not defines)]], about)
    covered = {concept for one in best for group in topics()[one.id] for concept in group}
    is_open = defines or said.sentence.is_open or _is_open(said.sentence.question)
    is_of_rules = defines or not (_is_of_a_table(said) or (said.has("names") and not said.content))
    inferences = [WORDS.say(lang, "inference", text=one.inference) for one in best if one.inference]
    sources = dict.fromkeys(WORDS.say(lang, "source", source=one.source) for one in best)
    return Reply(
        lang=lang,
        question=WORDS.say(
            lang, "ask.rule", titles=[WORDS.say(lang, "title", title=one.title) for one in best]
        ),
        exact=is_open and is_of_rules and wanted - {"trait.plain", *_ALSO_WANTED[1:]} <= covered,
        value=None,
        short=" ".join(one.text.text(lang) for one in best),
        reason=" ".join([*sources, *inferences, *grounds.warnings((one.id for one in best), lang)]),
        rules=tuple(cited),
        cards=(),
    )


def _covering(meant: Sequence[str], wanted: set[str], found: Sequence[str]) -> list[str]:
    """The rule that takes in most of the concepts, and another if that leaves some out."""

    def fit(name: str, concepts: set[str]) -> tuple[int, ...]:
        chief, others = topics()[name]
        place = found.index(name) if name in found else len(found)
        topic = {*chief, *others}
        return (
            len(concepts & topic),
            len({*meant} & topic) + (place == 0),
            len({*meant} & {*chief}),
            -place,
        )

    best: list[str] = []
    candidates = [*dict.fromkeys([*found[:_MOST_FOUND], *grounds.rules_about(meant)])]
    while candidates and len(best) < _MOST_TOLD:
        best.append(max(candidates, key=lambda name: fit(name, wanted)))
        wanted = wanted.difference(*topics()[best[-1]])
        rivals = {*meant}.difference(*topics()[best[-1]])
        candidates = [
            name
            for name in candidates
            if name not in best and (fit(name, wanted)[0] or ("verb.differ" in meant and rivals))
        ]
    return best


def _is_of_a_table(said: Said) -> bool:
    """A rule's text has no answer for "round 3", though it may for "two effects"."""
    numbers = [one for one in said.tokens if one.kind == "number"]
    is_of_seats = (
        said.has("link.before", "link.after") and said.has("verb.go") and said.has("player")
    )
    return is_of_seats or any(one.meaning not in ("0", "1", "2") for one in numbers)


def _is_open(question: Clause | None) -> bool:
    """Whether a rule's text is the kind of answer that it wants."""
    if question is None or question.wh in ("", "amount"):
        return False
    if "deciding" in question.marks and question.subject and not question.subject.wh:
        return False  # "do I choose which" wants a yes or a no
    if question.has(lambda one: one.head == "power") and question.wh != "when":
        return False
    return question.modal != "can" or question.wh in ("who", "when") or question.verb == "use"


def _refusal(said: Said, lang: str) -> BadInputError:
    chief = {concept for concepts, _ in topics().values() for concept in concepts}
    terms = [
        one.text
        for one in said.content
        if one.concept in chief and (one.kind != "verb" or one.among(*_ALSO_TERMS))
    ]
    own = [WORDS.say(lang, "ask.card", cards=[card]) for card in said.cards]
    own += [WORDS.say(lang, "suggest.term", term=term) for term in terms]
    suggestions = list(dict.fromkeys(own))[:_MOST_SUGGESTED]
    strange = [one.text for one in said.tokens if one.kind == "unknown" or one.is_guess]
    question = said.sentence.question
    is_a_name = strange and question and question.verb == "mean" and not said.has("foreign")
    message = WORDS.message("no-card" if is_a_name else "no-rule", text=" ".join(strange))
    return BadInputError(NoRule(message), *map(Suggestion.of, suggestions))
