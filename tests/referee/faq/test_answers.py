"""Short answers. answers.yaml holds those of the built-in questions, worked out from the rules."""

from pathlib import Path

import pytest
import yaml

from cardsdb.base.language import LANGUAGES
from cardsdb.library import builtin_library
from referee.faq.answers import short_answer
from referee.faq.citations import decisive_rules
from referee.faq.questions import BUILT_IN, Look, builtin_questions, read_questions
from referee.faq.table_edits import cards_at
from referee.notation.reader import parse_table
from referee.notation.seats import Player
from referee.rulebook.book import rules
from referee.rulebook.readings import READINGS
from referee.ruling.judge import rule_on

LIBRARY = builtin_library()
EXPECTED = yaml.load(Path(__file__).with_name("answers.yaml").read_bytes(), yaml.BaseLoader)
QUESTIONS = {question.id: question for question in builtin_questions(LIBRARY)}


@pytest.mark.parametrize("name", EXPECTED)
def test_built_in_answer(name):
    question = QUESTIONS[name]
    ruling = rule_on(question.table)
    rulings = [ruling, *ruling.other_readings.values()]
    answers = [short_answer(one, question.look, "en") for one in rulings]
    assert answers == (EXPECTED[name] if question.topic == "open" else [EXPECTED[name]])


def test_built_in_questions_fit_the_schema_and_have_both_languages():
    checked = read_questions([str(BUILT_IN)], LIBRARY)
    assert list(EXPECTED) == list(QUESTIONS)
    assert [one.id for one in checked] == [name for name in EXPECTED if "set-up" not in name]
    assert all(tuple(question.wording) == LANGUAGES for question in checked)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_answer_names_a_seat(lang):
    seats = [Player(seat).noun(lang).nom for seat in ("north", "east", "south", "west")]
    for question in QUESTIONS.values():
        answer = short_answer(rule_on(question.table), question.look, lang)
        assert not any(seat in f"{question.text(lang)} {answer}" for seat in seats), question.id


def test_every_open_question_is_asked():
    asked = {rule_on(one.table).depends_on for one in QUESTIONS.values() if one.topic == "open"}
    assert asked == {(name,) for name in READINGS}


def test_first_contact_alone_covers_the_sheet_and_the_keywords():
    base = set(LIBRARY.sets[0].cards)
    questions = [one for one in QUESTIONS.values() if base.issuperset(cards_at(one.table))]
    cited = {
        rule
        for one in questions
        for rule in one.rules or decisive_rules(rule_on(one.table), one.look)
    }
    examples = {
        card for one in questions if one.topic == "examples" for card in cards_at(one.table)
    }
    assert len(questions) >= 60
    official = [rule for rule in rules() if rule.authority != "reported"]
    assert cited >= {rule.id for rule in official if rule.id.startswith(("2v2.", "keyword."))}
    assert examples >= {card for card in base if card.translations["ru"].printed}


FIGHT = "{north: [Brain Fly], east: [Gorillion], moves: [north attacks with Brain Fly]}"
BRAIN_FLY = LIBRARY.get("Brain Fly")


@pytest.mark.parametrize(
    ("table", "look", "english", "russian"),
    [
        (FIGHT, Look("life", seat=1), "2 or 3 life", "2 или 3 здоровья"),
        (FIGHT, Look("can", BRAIN_FLY, 0, "discard"), "Yes", "Да"),
        (FIGHT, Look("must", BRAIN_FLY, 0, "discard"), "No", "Нет"),
        (FIGHT, Look("power", BRAIN_FLY), "Power 4 or not in play", "Сила 4 или не в игре"),
        (FIGHT, Look("turn", me=3), "Your partner", "Ваш партнёр"),
        (FIGHT, Look("options", decision="block", me=1), "Your Gorillion", "Ваш Гориллион"),
        (
            "{mode: 1v1, life: {south: 1}, moves: [north plays Killer Bee]}",
            Look("winner", me=1),
            "Your opponent",
            "Ваш противник",
        ),
        (FIGHT, Look("winner"), "Nobody yet", "Пока никто"),
        (FIGHT, Look("decides", decision="hunt"), "Nobody", "Никто"),
        (FIGHT, Look("options", decision="block"), "East's Gorillion", "Гориллион Востока"),
        (
            FIGHT,
            Look("defeated"),
            "It depends on the players' choices",
            "Зависит от выбора игроков",
        ),
        (
            "{east: {mindbugs: 2}, moves: [north plays Gorillion, east mindbugs]}",
            Look("mindbugs", seat=1),
            "1 Mindbug",
            "1 Мозгохват",
        ),
        ("moves: [north passes]", Look("turn"), "These moves are not allowed", "Так играть нельзя"),
        (
            "{north: {discard: 1}, moves: [north plays Compost Dragon]}",
            Look("life", seat=1),
            "It depends on a card that nobody has named",
            "Зависит от карты, которую никто не назвал",
        ),
    ],
)
def test_what_to_look_at(table, look, english, russian):
    ruling = rule_on(parse_table(table, LIBRARY))
    assert [short_answer(ruling, look, lang) for lang in LANGUAGES] == [english, russian]
