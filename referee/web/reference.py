"""What the page shows before the engine has loaded: its words, cards, rules and examples."""

from __future__ import annotations

from typing import get_args

from cardsdb.base.bundled import bundled_folder
from cardsdb.base.catalogue import Catalogue
from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError
from cardsdb.cli.show import card_facts
from cardsdb.library import all_names, foreign_names
from cardsdb.model import Card
from cardsdb.model.words import Keyword
from cardsdb.reach import question_lines, reach_lines
from cardsdb.text import card_text, keyword_name
from cardsdb.text.renaming import with_chosen_names
from referee.engine.table import HAND_SIZE, SEAT_IDS, STARTING_LIFE, STARTING_MINDBUGS
from referee.notation.defaults import UNUSED_CARDS
from referee.notation.reader import read_table
from referee.notation.seats import Player
from referee.rulebook import book
from referee.web.board import Data, table_form
from referee.web.collection import Collection
from referee.web.faq import faq_topics

_PAGE = Catalogue("referee", "page")
_EXAMPLES = Catalogue("referee", "examples")


def reference_data(collection: Collection, lang: str) -> Data:
    seats = {f"seat.{one}": Player(one).noun(lang).nom for one in SEAT_IDS["2v2"]}
    keywords = {f"keyword.{one}": keyword_name(one, lang).capitalize() for one in get_args(Keyword)}
    words = {
        key: with_chosen_names(text, lang, collection.library)
        for key, text in _PAGE.entries(lang).items()
    }
    return {
        "words": {**words, **seats, **keywords},
        "languages": {one: _language_name(one) for one in LANGUAGES},
        "defaults": {
            "life": STARTING_LIFE,
            "hand": HAND_SIZE,
            "unused": UNUSED_CARDS,
            "starting_mindbugs": STARTING_MINDBUGS,
        },
        "cards": [_card_data(card, collection, lang) for card in collection.library],
        "rules": [
            rule.data(lang) | {"authority_name": rule.authority_name.text(lang)}
            for rule in book.rules()
        ],
        "questions": [_question_data(question, lang) for question in book.questions()],
        "examples": _examples(collection, lang),
        "faq": list(faq_topics(collection, lang)),
        "draft": book.DRAFT_NOTICE.text(lang),
    }


def _language_name(lang: str) -> str:
    return _PAGE.say(lang, "language") if _PAGE.written_in(lang, "language") == lang else lang


def _card_data(card: Card, collection: Collection, lang: str) -> Data:
    reach = (*reach_lines(card, lang), *question_lines(card, lang)) if card.supported else ()
    return {
        "name": card.name,
        "label": card.noun(lang).nom,
        "names": list(dict.fromkeys([*all_names(card), *foreign_names(card)])),
        "power": card.power,
        "keywords": sorted(card.keywords),
        "octonite": card.octonite,
        "sides": [side.keyword for side in card.sides],
        "text": card_text(card, lang),
        "facts": list(card_facts(card, lang)),
        "notice": book.REVIEWS_NOTICE.text(lang) if card.rests_on_reviews else "",
        "reach": [{"text": text, "rule": rule} for text, rule in reach],
        "offered": card.set_id in collection.sets,
        "supported": card.supported,
        "later_stage": card.first_stage is not card,
    }


def _question_data(question: book.Question, lang: str) -> Data:
    return {
        "id": question.id,
        "title": question.title.text(lang),
        "text": question.text.text(lang),
        "readings": {name: text.text(lang) for name, text in question.readings.items()},
    }


def _examples(collection: Collection, lang: str) -> list[Data]:
    examples = []
    for path in sorted(bundled_folder("examples").glob("*.yaml")):
        try:
            table = read_table(path, collection.library)
        except BadInputError:  # a user's set has replaced its cards
            continue
        point = _EXAMPLES.say(lang, f"point.{path.stem}")
        text = with_chosen_names(point, lang, collection.library)
        examples.append({"id": path.stem, "text": text, "table": table_form(table)})
    return examples
