"""Answers, whose expected values come from the rules and the cards."""

import json
import pickle

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

import referee
from cardsdb.base.bundled import bundled_schema
from referee.cli import main


def ask(text, **options):
    return referee.ask(text, lang="en" if text.isascii() else "ru", **options)


def run(*args):
    return CliRunner().invoke(main, ["ask", *args], prog_name="referee")


@pytest.mark.parametrize(
    ("text", "value", "rule"),
    [
        ("right attacks me. may my teammate be the one to block?", True, "2v2.block-order"),
        ("can I spend a mindbug of my partner's?", False, "base.mindbug"),
        ("do I have to block?", False, "2v2.block-order"),
        ("left has no creatures, may he block?", False, "2v2.block-order"),
        ("Ann attacks, Bob is on her left with an owl. can Bob block?", True, "2v2.block-order"),
        ("can gorillion attack right away?", False, "2v2.turn-order"),
        ("can carrot cleric attack right away?", True, "keyword.fast"),
        ("can utility bug copy my partner's axolotl?", True, "2v2.any-creature"),
        ("can a creature without sneaky block a sneaky one", False, "keyword.sneaky"),
        ("can a frenzy creature attack three times", False, "keyword.frenzy"),
        ("left has owl and 2 others, I have yeti. how strong is my yeti?", 10, "2v2.allied"),
        ("my exhausted turtle blocks gorillion, does it survive?", False, "keyword.tough"),
        ("we are at 1 life and I play axolotl. how much life do we have?", 3, "2v2.life"),
        ("can compost dragon's card be mindbugged?", False, "base.mindbug"),
        ("can they mindbug a card that I played with grave robber?", False, "base.mindbug"),
        ("Ann's kanga is played, Ann is my partner. does my owl die?", False, "2v2.enemy"),
        ("my partner is out. do his creatures stay on the table?", False, "2v2.elimination"),
        ("my killer bee hunts left's gorillion. does it have to block?", True, "keyword.hunter"),
        ("left let my bee bear through. can right block with owl?", False, "base.ongoing"),
        ("у них 3 жизни, горилион прошёл без блока. сколько осталось?", 2, "2v2.life"),
        (
            "атакует правый, я блокировать не хочу. напарник может блокировать?",
            True,
            "2v2.block-order",
        ),
        ("партнёр сыграл карту, правый пасует. могу её забрать?", True, "2v2.mindbug-order"),
        ("I play owl but left has wolfman steve. is that legal?", False, "2v2.opponent-ongoing"),
        ("can I pass on blocking?", True, "2v2.block-order"),
        ("must gorillion hunt?", False, "keyword.hunter"),
        ("I own both shield bugs and gorillion. give me gorillion's power", 11, "2v2.allied"),
        ("we're on 2 and I drop axolotl. what does our life go to?", 4, "2v2.life"),
        ("в руке восемь карт, надо сбрасывать лишние?", False, "base.draw"),
        ("does my gorillion survive blocking axolotl?", False, "keyword.poisonous"),
        ("my toad dies in its first fight. does it get a second attack?", False, "keyword.frenzy"),
        ("partner attacks and I'd like to block it, legal?", False, "2v2.block-order"),
        ("гоблин в мой ход сильнее вражеского кенгузавра?", True, "base.ongoing"),
        ("может ли правый перехватить карту напарника?", True, "2v2.mindbug-order"),
        ("у левого мозгит, я играю кенгузавра. мозгит умрёт?", True, "2v2.enemy"),
        ("сколько карт в колоде в начале игры?", 5, "2v2.setup"),
        ("can only sneaky creatures block a sneaky one?", True, "keyword.sneaky"),
        ("can a sneaky creature only block sneaky ones?", False, "keyword.sneaky"),
        ("скрытный может блокировать только скрытных?", False, "keyword.sneaky"),
        ("скрытного может блокировать только скрытный?", True, "keyword.sneaky"),
        ("partner plays owl. can I mindbug it if everyone else passes?", True, "2v2.mindbug-order"),
        ("can I mindbug a guy that is sitting on the table?", False, "base.mindbug"),
        ("right mindbugs my owl, I play yeti. can he mindbug again?", True, "2v2.mindbug-order"),
        ("left mindbugs my card, so I play owl. can right mindbug it?", True, "2v2.mindbug-order"),
        ("Kim is out and has a mindbug. can Kim use it?", False, "2v2.elimination"),
        ("do we use the same discard pile?", False, "2v2.setup"),
        ("do I choose which card I discard?", True, "base.effects"),
    ],
)
def test_a_question_gets_its_short_answer_and_rule(text, value, rule):
    answer = ask(text).answer
    assert (answer["match"], answer["value"]) == ("exact", value)
    assert rule in answer["rules"]


@pytest.mark.parametrize(
    ("text", "moves", "options"),
    [
        ("I drop kanga, left has owl", "north plays Kangasaurus Rex", {"east": "Spider Owl"}),
        ("right swings with gorilion", "west attacks with Gorillion", {}),
        ("у нас 1 жизнь, выкладываю аксолотля", "north plays Axolotl Healer", {"life": "north=1"}),
    ],
)
def test_table_talk_is_ruled_as_its_formal_moves_are(text, moves, options):
    told, formal = ask(text).to_json(), referee.ask(moves, **options).to_json()
    assert [one["position"] for one in told["outcomes"]] == [
        one["position"] for one in formal["outcomes"]
    ]


def test_where_it_depends_both_answers_are_given():
    answer = ask("I have goblin werewolf, what is its power?").answer
    assert answer["value"] is None
    assert all(part in answer["text"] for part in ("your turn", "8", "2"))


def test_a_word_that_was_not_understood_is_named_and_nothing_is_promised():
    answer = ask("can my partner block while juggling?").answer
    assert answer["match"] == "closest"
    assert answer["text"].startswith('I did not follow "juggling"')


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("is yeti the best hunter?", 2),
        ("what does plasma wombat do", 0),
        ("где купить мозгита?", 1),
    ],
)
def test_what_no_rule_covers_is_declined_with_questions_from_its_own_words(text, suggested):
    with pytest.raises(referee.BadInput) as caught:
        ask(text)
    assert len(caught.value.suggestions) == suggested
    assert all(ask(one).answer["match"] == "exact" for one in caught.value.suggestions)


def test_an_everyday_word_is_no_card():
    assert ask("may my teammate block for us?").answer["cards"] == []


def test_only_a_move_with_named_cards_is_illegal():
    general = run("can a creature without sneaky block a sneaky one?", "--format", "json")
    named = run("I attack with Elephantopus, can left block with Spider Owl?", "--format", "json")
    found = [(one.exit_code, json.loads(one.stdout)["status"]) for one in (general, named)]
    assert found == [(0, "ok"), (1, "illegal")]


@pytest.mark.parametrize("text", ["do I have to block?", "what is frenzy", "best card?"])
def test_the_json_fits_its_schema(text):
    data = json.loads(run(text, "--format", "json").stdout)
    Draft202012Validator(bundled_schema("ruling")).validate(data)
    assert ("answer" in data) != ("suggestions" in data)


def test_the_understood_table_is_a_table_file_with_the_same_ruling():
    ruling = ask("left has owl, I play kanga. does the owl die?")
    assert referee.rule(ruling.table()).to_json()["outcomes"] == ruling.to_json()["outcomes"]
    assert pickle.loads(pickle.dumps(ruling)).answer == ruling.answer


def test_the_boxes_on_the_table_say_which_card_a_part_of_a_name_means(tmp_path, monkeypatch):
    def meant(*options):
        result = run("what does axolotl do?", "--format", "json", *options)
        return json.loads(result.stdout)["answer"]["cards"]

    monkeypatch.setattr("click.get_app_dir", lambda name: tmp_path / name)
    assert meant() == ["Axolotl Healer"]
    assert meant("--sets", "promo-2023") == ["Blessed Axolotl Healer"]
    assert run("--sets", "promo-2023", "--remember").exit_code == 0
    assert meant() == ["Blessed Axolotl Healer"]
    assert meant("--sets", "all") == ["Axolotl Healer"]
    assert run("--sets", "no-such-box", "--remember").exit_code == 2
    assert run("--remember").exit_code == 2
    assert meant() == ["Blessed Axolotl Healer"]
    (saved,) = tmp_path.glob("*/sets.txt")
    saved.write_text("junk")
    assert "sets.txt" in run("can I block?").stderr.replace("\n", "")


def test_a_part_of_a_name_in_an_option_means_the_likeliest_card_too():
    def east(**options):
        return referee.ask(east="owl, axolotl", **options).table()["east"]["creatures"]

    assert east() == ["Spider Owl", "Axolotl Healer"]
    assert east(sets="promo-2023") == ["Spider Owl", "Blessed Axolotl Healer"]


@pytest.mark.parametrize(
    "text",
    [
        "can Brain Fly block Zorblax?",  # no player does this, so it may be a card
        "can I block with two thirds of gorillion?",
        "does poison work on players?",
    ],
)
def test_what_is_only_partly_understood_is_never_exact(text):
    try:
        assert ask(text).answer["match"] == "closest"
    except referee.BadInput as declined:
        assert "No rule of ours" in str(declined)


def test_small_talk_changes_nothing():
    chatty = ask("Hello, sorry, we are new to this game. Do I have to block?")
    assert chatty.answer == ask("Do I have to block?").answer


def test_an_open_question_that_changes_the_answer_is_named_with_the_other_answer():
    answer = ask("it is my partner's turn. how strong is my goblin werewolf?").answer
    assert answer["value"] == 2
    assert "Under the other reading: Your Goblin Werewolf has power 8." in answer["text"]


def test_what_rests_on_reviews_says_so():
    for text in ("what is fast?", "can carrot cleric attack right away?"):
        assert "reviews" in ask(text).answer["text"]


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("I drop killer bee and left steals it", "Your team loses 1 life. You must act again."),
        ("кидаю пчелу-убийцу, левый крадёт её", "Ваша команда теряет 1 здоровье. Вы действуете"),
    ],
)
def test_what_happens_is_told_in_the_askers_terms(text, short):
    assert short in ask(text).answer["text"]


def test_every_option_is_listed_though_two_ways_end_at_the_same_table():
    text = "I have killer bee, left has gorillion, right has yeti. who can I hunt?"
    assert ask(text).answer["text"].startswith("Left's Gorillion or right's Lone Yeti.")


@pytest.mark.parametrize(
    ("card", "compulsory"),
    [("Snail Hydra", True), ("Tiger Squirrel", True), ("Earwig Assassin", False)],
)
def test_only_a_may_lets_an_effect_be_declined(card, compulsory):
    must = ask(f"do I have to use {card}'s effect?").answer
    may = ask(f"can I choose not to use {card}'s effect?").answer
    assert (must["value"], may["value"]) == (compulsory, not compulsory)
    assert must["rules"][0] == "base.effects"


@pytest.mark.parametrize(
    "text",
    [
        "can I take a card from my partner's discard pile?",
        "после жирафодила карты возвращаются из сброса на стол?",
        "I mindbug right's card. is my turn skipped?",
        "does an exhausted tough creature lose power?",
        "how long does a game usually last?",
        "вышибивень заставляет сбросить карту, если блокирует?",
        "can I block after Fearberry's harvest?",
        "does Killer Penguin have hunter?",
        "does Turbo Pelican have frenzy?",
        "will I use my discard pile?",
        "can I defeat my own creature?",
        "everyone passed. can I mindbug right's card?",
        "сколько теперь на счётчике?",
    ],
)
def test_what_would_be_misread_gets_no_exact_answer(text):
    data = json.loads(run(text, "--format", "json").stdout)
    assert data["status"] == "error" or data["answer"]["match"] == "closest"


@pytest.mark.parametrize(
    "text",
    [
        "does gorillion have to attack twice?",
        "must gorillion hunt?",
        "must my partner mindbug after left mindbugs my card?",
    ],
)
def test_what_cannot_be_done_is_no_duty(text):
    assert ask(text).answer["value"] is False


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("can barrel steal from my partner's hand?", "the hand of one opponent"),
        ("do I pick the card that they discard to my extorter?", "whoever has to discard"),
        ("I discard toad. does it explode?", "not official: Discarding a card does not count"),
        ("will a poisonous blocker defeat the attacker?", "however strong it is"),
        ("I use an action. does my turn end?", "spend your turn on the Action"),
    ],
)
def test_the_reason_speaks_to_the_doubt(text, reason):
    assert reason in ask(text).answer["text"]


def test_two_named_opponents_get_a_seat_each():
    text = "Ann is an opponent, Bob is an opponent. I play kanga, can Bob mindbug it?"
    understood = ask(text).answer["question"]
    assert "is left" in understood
    assert "is right" in understood


@pytest.mark.parametrize("word", ["happy", "checks", "range", "figured", "страны", "голову"])
def test_a_common_word_is_no_slip_in_a_name(word):
    data = json.loads(run(f"can my partner block {word}?", "--format", "json").stdout)
    assert not data.get("answer", {}).get("cards")


@pytest.mark.parametrize("text", ["well", "ну", "?"])
def test_a_text_of_no_weight_is_declined(text):
    assert run(text).exit_code == 2
