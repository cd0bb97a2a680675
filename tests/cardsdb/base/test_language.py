import copy
import pickle

import pytest
from babel import Locale
from babel.lists import format_list

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import Noun, fill, joined

TOAD = Noun("жаба", {"acc": "жабу", "ins": "жабой"}, "f")
BEETLE = Noun("жук", {"acc": "жука"})
BEETLES = Noun("жуки", gender="pl")


@pytest.mark.parametrize(
    ("numbers", "form"),
    [((1, 21, 101, -1), "карта"), ((2, 4, 22), "карты"), ((0, 5, 11, 12, 14, 20, 111), "карт")],
)
def test_russian_plurals(numbers, form):
    assert {fill("{n:карта|карты|карт}", "ru", {"n": n}) for n in numbers} == {form}


def test_english_plurals():
    forms = [fill("{n:card|cards}", "en", {"n": n}) for n in (0, 1, 2, 21)]
    assert forms == ["cards", "card", "cards", "cards"]


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{x:acc}", TOAD, "жабу"),
        ("{x:ins,cap}", TOAD, "Жабой"),
        ("{x:dat}", TOAD, "жаба"),
        ("{x:acc}", [TOAD, BEETLE], "жабу и жука"),
        ("{x:acc,or}", [TOAD, BEETLE, "всех"], "жабу, жука или всех"),
        ("пал{x:|а|о|и}", BEETLE, "пал"),
        ("пал{x:|а|о|и}", [TOAD], "пала"),
        ("пал{x:|а|о|и}", [TOAD, BEETLE], "пали"),
        ("{x:может|могут}", TOAD, "может"),
        ("{x:может|могут}", BEETLES, "могут"),
    ],
)
def test_cases_lists_and_agreement(template, value, expected):
    assert fill(template, "ru", {"x": value}) == expected


def test_a_value_is_never_read_as_a_template():
    assert fill("<{x}>", "en", {"x": "{y:acc}"}) == "<{y:acc}>"


def test_a_message_as_a_value_takes_the_language_and_case_of_its_sentence():
    card = Catalogue("cardsdb", "text").message("noun.card")
    assert [fill("{x:acc}", lang, {"x": card}) for lang in ("en", "ru")] == ["card", "карту"]


def test_large_numbers_take_the_plural_that_babel_gives():
    numbers = [*range(190, 430), 1000, 1001, 1011, 10**6, 10**9 + 22]
    ours = [fill("{n:one|few|many}", "ru", {"n": n}) for n in numbers]
    assert ours == list(map(Locale("ru").plural_form, numbers))


@pytest.mark.parametrize("size", range(6))
def test_lists_are_those_that_babel_makes(size):
    parts = ["a", "{0}", "c", "d", "e"][:size]
    assert joined(parts, "en") == format_list(parts, locale="en_GB")
    assert joined(parts, "ru", "or") == format_list(parts, "or", "ru")


def test_a_template_in_english_keeps_english_grammar_around_translated_values():
    card = Catalogue("cardsdb", "text").message("noun.card")
    values = {"n": 21, "x": [card, card]}
    assert fill("{n} {n:copy|copies}: {x}", "ru", values, "en") == "21 copies: карта and карта"


def test_a_message_survives_copying():
    message = Catalogue("cardsdb", "lookup").message("unknown", name="X")
    assert pickle.loads(pickle.dumps(message)) == copy.deepcopy(message) == message
