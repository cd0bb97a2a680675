"""Where phrases and clauses end, whatever the words then mean at a table."""

import random

import pytest

from cardsdb.library import builtin_library
from referee.questions.words.clause_grammar import clause_spans
from referee.questions.words.clauses import clauses_in
from referee.questions.words.lexicon import lexicons
from referee.questions.words.phrase_grammar import phrase_groups
from referee.questions.words.phrases import phrases_in
from referee.questions.words.phrasings import rephrased
from referee.questions.words.tokens import Context, Token, tokens_of


def read(text):
    tokens, lexicon = tokens_of(text, Context(builtin_library()))
    return tuple(rephrased(tokens, lexicon)), lexicon.grammar["free_order"]


@pytest.mark.parametrize(
    "phrases",
    [
        ["my partner's exhausted turtle", "my yeti"],
        ["with a poisonous 2", "both opponents"],
        ["two cards", "from left's hand"],
        ["the stolen creature", "I"],
        ["у моего напарника", "истощённая носорепаха"],
        ["ядовитого", "охотником"],
    ],
)
def test_a_phrase_takes_all_that_stands_around_its_noun(phrases):
    groups = phrase_groups(read(" ".join(phrases))[0])
    assert [" ".join(dict.fromkeys(one.text for one in group)) for group in groups] == phrases


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("I attack left blocks", [("me", "attack"), ("left", "block")]),
        ("left has owl can I attack", [("left", "have"), ("me", "attack")]),
        ("I attack with yeti my partner cannot block", [("me", "attack"), ("partner", "block")]),
        ("I use yeti to block", [("me", "block")]),
        ("я атакую левый блокирует", [("me", "attack"), ("left", "block")]),
    ],
)
def test_a_clause_ends_without_a_comma(text, clauses):
    tokens, free_order = read(text)
    found = clauses_in(tokens, free_order=free_order)
    assert [(one.subject.who, one.verb) for one in found] == clauses


@pytest.mark.parametrize("free_order", [False, True])
def test_any_run_of_words_parses_and_none_is_lost(free_order):
    chance = random.Random(12)
    concepts = sorted({one for it in lexicons()[0].entries for one in it.concepts.split()})
    for length in [*range(1, 13), 300] * 5:
        words = Token("", text="word").meaning_instead(" ".join(chance.choices(concepts, k=length)))
        forms = ("", "plain", "owning", "oblique", "participle")
        tokens = tuple(one._replace(form=chance.choice(forms)) for one in words)
        groups = phrase_groups(tokens)
        assert sum(1 if isinstance(one, Token) else len(one) for one in groups) == len(tokens)
        spans = clause_spans(tokens, free_order)
        assert sum(one.length for one in spans) == len(phrases_in(tokens))
