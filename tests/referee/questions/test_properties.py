"""Generated questions get the answer that the engine gives for a table file that says the same.

Each is asked of a partner and of both opponents, and then denied, which must turn the answer over.
"""

from random import Random

import pytest

import referee
from cardsdb.library import builtin_library

SEATS = {
    "east": {"en": ("left", "left's"), "ru": ("левый", "левого")},
    "south": {"en": ("my partner", "my partner's"), "ru": ("напарник", "напарника")},
    "west": {"en": ("right", "right's"), "ru": ("правый", "правого")},
}
CARDS = [card for card in builtin_library() if card.set_id == "first-contact"]


def cards(*names):
    return [builtin_library().get(name) for name in names]


def may_block(seat, ours, theirs):
    moves = [f"north attacks with {ours}", f"{seat} blocks with {theirs}"]
    return referee.rule({"north": [ours], seat: [theirs], "moves": moves}).allowed


def may_block_beside(seat, ours, theirs):
    table = {"north": [ours], "east": ["Luchataur"], "west": []}
    table[seat] = [*table.get(seat, []), theirs]
    moves = ["east attacks with Luchataur", f"north blocks with {ours}"]
    return referee.rule({**table, "moves": moves}).allowed


def may_end_in(owner, zone):
    def engine(seat, ours, theirs):
        ruling = referee.rule({seat: [theirs], "moves": [f"north plays {ours}"]}).to_json()
        return any(theirs in one["position"][owner or seat][zone] for one in ruling["outcomes"])

    return engine


def is_poisonous(seat, ours, theirs):
    board = referee.rule({"north": [ours], seat: [theirs]}).to_json()["board"]
    return "poisonous" in board["north"][0]["keywords"]


# The engine's answer, our cards and theirs; then, by language, facts, a question and its denial.
KINDS = {
    "block": (
        may_block,
        [card for card in CARDS if "attack" not in card.by_kind],
        CARDS,
        ("I attack with {a}", "can {who} block with {b}", "{who} can't block with {b}"),
        (
            "я атакую {a_ins}",
            "может ли {who} блокировать {b_ins}",
            "{who} не может блокировать {b_ins}",
        ),
    ),
    "block-beside": (
        may_block_beside,
        cards("Spider Owl", "Brain Fly", "Gorillion", "Bee Bear"),
        cards("Elephantopus", "Elephantopus", "Deathweaver"),
        (
            "{who} has {b}. left attacks with Luchataur",
            "can I block with {a}",
            "I can't block with {a}",
        ),
        (
            "у {whose} {b}. левый атакует Лучатавром",
            "могу ли я блокировать {a_ins}",
            "я не могу блокировать {a_ins}",
        ),
    ),
    "defeat": (
        may_end_in(None, "discard"),
        cards("Kangasaurus Rex", "Tiger Squirrel"),
        [card for card in CARDS if "destroy" not in card.by_kind],
        ("I play {a}", "can it defeat {whose} {b}", "it can't defeat {whose} {b}"),
        (
            "я играю {a_acc}",
            "могу ли я уничтожить {b_acc} {whose}",
            "я не могу уничтожить {b_acc} {whose}",
        ),
    ),
    "take": (
        may_end_in("north", "creatures"),
        cards("Brain Fly"),
        CARDS,
        ("I play {a}", "can I steal {whose} {b}", "I can't steal {whose} {b}"),
        (
            "я играю {a_acc}",
            "могу ли я украсть {b_acc} {whose}",
            "я не могу украсть {b_acc} {whose}",
        ),
    ),
    "keyword": (
        is_poisonous,
        cards("Sharky Crab-Dog-Mummypus", "Brain Fly", "Sharky Crab-Dog-Mummypus"),
        cards("Snail Thrower", "Spider Owl", "Gorillion"),
        ("I have {a} and {who} has {b}", "is my {a} poisonous", "my {a} isn't poisonous"),
        ("у меня {a}, у {whose} {b}", "есть ли у {a_gen} яд", "{a} не ядовитый"),
    ),
}
DENIED = {"en": "{facts}. is it true that {denial}?", "ru": "{facts}. правда ли, что {denial}?"}


def forms(letter, card, lang):
    noun = card.noun(lang)
    return {letter: noun.nom} | {
        f"{letter}_{one}": noun.in_case(one) for one in ("gen", "acc", "ins")
    }


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_answer_is_the_engines_for_any_seat_and_turns_over_when_denied(kind, lang):
    engine, ours, theirs, *wordings = KINDS[kind]
    facts, question, denial = wordings[lang == "ru"]
    random, truths = Random(f"{kind} {lang}"), set()
    for _ in range(12):
        a = random.choice(ours)
        b = random.choice([card for card in theirs if card is not a])
        for seat, words in SEATS.items():
            values = dict(zip(("who", "whose"), words[lang], strict=True))
            values |= forms("a", a, lang) | forms("b", b, lang)
            truth = engine(seat, a.name, b.name)
            truths.add(truth)
            denied = DENIED[lang].format(facts=facts, denial=denial)
            for template, expected in ((f"{facts}. {question}?", truth), (denied, not truth)):
                text = template.format(**values)
                answer = referee.ask(text, lang=lang).answer
                assert (answer["match"], answer["value"]) == ("exact", expected), text
    assert truths == {True, False}
