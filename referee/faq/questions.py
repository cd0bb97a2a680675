"""Questions as data: their wording, a table, and what to look at in its ruling."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.catalogue import Catalogue, Message
from cardsdb.base.files import read_text
from cardsdb.base.language import LANGUAGES
from cardsdb.base.nodes import Node, node_from_data
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.yamlnodes import parse_with_repeats
from cardsdb.check.findings import Trail
from cardsdb.check.reading import Reading
from cardsdb.library import Library
from cardsdb.lookup import find_card
from cardsdb.model import Card
from cardsdb.text.renaming import with_chosen_names
from referee.engine.table import DECK_SIZE, HAND_SIZE, SEAT_IDS, STARTING_MINDBUGS, Table
from referee.faq.table_edits import cards_at
from referee.notation.limits import MAX_PROBLEMS
from referee.notation.mistakes import quote
from referee.notation.reader import table_from_data
from referee.notation.typed_text import as_yaml
from referee.rulebook.book import rules

WORDS = Catalogue("referee", "questions")
BUILT_IN = Path(__file__).with_name("questions.yaml")
SET_UP = dict.fromkeys(("seats", "cards", "mindbugs", "boxes"), "2v2.setup") | {"life": "2v2.life"}


class Look(NamedTuple):
    at: str = "allowed"
    card: Card | None = None
    seat: int | None = None
    zone: str = "creatures"
    keyword: str | None = None
    decision: str | None = None
    me: int | None = None  # the asker's seat


class Question(NamedTuple):
    id: str
    topic: str
    wording: Mapping[str, str]  # by language
    table: Table
    look: Look
    rules: tuple[str, ...]  # to cite in place of those that the ruling gives
    file: str | None  # None for a built-in one
    line: int | None
    in_handout: bool = False

    def text(self, lang: str) -> str:
        return self.wording.get(lang) or next(iter(self.wording.values()))


def builtin_questions(library: Library) -> list[Question]:
    """But for those whose cards are gone, since a user's set can replace a built-in one."""
    questions = list(_set_up_questions(library))
    reading = Reading(node_from_data(bundled_yaml(BUILT_IN)), "questions")
    for index, data in enumerate(reading.data["questions"]):
        with suppress(BadInputError):
            one = _question(reading, index, data["id"], library, None)
            wording = {
                lang: with_chosen_names(one.text(lang), lang, library) for lang in one.wording
            }
            questions.append(one._replace(wording=wording))
    return questions


def _set_up_questions(library: Library) -> Iterator[Question]:
    """No move is needed: each answer is read from the table that a game begins with."""
    area = {"hand": HAND_SIZE, "deck": DECK_SIZE, "mindbugs": STARTING_MINDBUGS}
    table = table_from_data(dict.fromkeys(SEAT_IDS["2v2"], area), library)
    for fact, rule in SET_UP.items():
        wording = {lang: WORDS.say(lang, f"set-up.{fact}") for lang in LANGUAGES}
        look = Look(f"set-up.{fact}", me=0)
        yield Question(f"set-up-{fact}", "setup", wording, table, look, (rule,), None, None, True)


def read_questions(
    files: Sequence[str], library: Library, earlier: Sequence[Question] = ()
) -> list[Question]:
    """All the mistakes of all the files are reported together."""
    questions: list[Question] = []
    problems: list[Problem] = []
    taken = {question.id for question in earlier}
    for file in files:
        found: list[Problem] = []
        for reading, index in _sound_entries(file, found):
            try:
                question = _question(reading, index, f"own-{len(questions) + 1}", library, file)
                if question.id in taken:
                    node = reading.values["questions", index]
                    raise _at(node, file, WORDS.message("id-taken", id=question.id))
                taken.add(question.id)
                questions.append(question)
            except BadInputError as error:
                found += error.problems
            if len(found) > MAX_PROBLEMS:
                break
        problems += sorted(found, key=lambda problem: problem.line or 0)[:MAX_PROBLEMS]
    if problems:
        raise BadInputError(*problems)
    return questions


def _sound_entries(path: str, problems: list[Problem]) -> Iterator[tuple[Reading, int]]:
    """The questions that fit the schema. What does not is added to `problems`."""
    from cardsdb.check.files import File  # jsonschema is slow to import

    try:
        root, repeats = parse_with_repeats(as_yaml(read_text(path)), path)
    except BadInputError as error:
        problems += error.problems
        return
    file = File(path, root, "questions", repeats=repeats)
    problems += (finding.problem() for finding in file.placed(file.flaws))
    faulty: set[Trail] = {fault.trail[:2] for fault in file.misshapen}
    if all(len(trail) == 2 for trail in faulty):  # each is ("questions", index)
        for index in range(len(file.data["questions"])):
            if ("questions", index) not in faulty:
                yield file.reading, index


def _question(
    reading: Reading, index: int, default_id: str, library: Library, file: str | None
) -> Question:
    data, node = reading.data["questions"][index], reading.values["questions", index]
    parts = {key: reading.values["questions", index, key] for key in data}
    table = table_from_data(parts["table"], library, file)
    look = Look()
    if "look" in data:
        try:
            look = _look(data["look"], table, library)
        except BadInputError as error:
            raise _at(parts["look"], file, error.problems[0].message) from None
    if "me" in data:
        if data["me"] not in table.seat_ids:
            raise _at(parts["me"], file, WORDS.message("no-such-seat", seat=data["me"]))
        look = look._replace(me=table.seat_ids.index(data["me"]))
    if look.at == "allowed" and not table.moves:
        raise _at(node, file, WORDS.message("no-moves"))
    wording = data["question"] if isinstance(data["question"], dict) else {"en": data["question"]}
    cited = tuple(dict.fromkeys(rule.lower() for rule in data.get("rules", ())))
    if unknown := [quote(one) for one in cited if one not in {rule.id for rule in rules()}]:
        raise _at(parts["rules"], file, WORDS.message("unknown-rule", ids=unknown))
    name, topic = data.get("id", default_id), data.get("topic", "other")
    in_handout = data.get("handout", file is not None)
    return Question(name, topic, wording, table, look, cited, file, node.line, in_handout)


def _look(data: dict[str, Any], table: Table, library: Library) -> Look:
    if "seat" in data:
        if data["seat"] not in table.seat_ids:
            raise BadInputError(Problem(WORDS.message("no-such-seat", seat=data["seat"])))
        data["seat"] = table.seat_ids.index(data["seat"])
    if "card" in data:
        card = data["card"] = find_card(library, data["card"])
        if card.first_stage not in {named.first_stage for named in cards_at(table)}:
            raise BadInputError(Problem(WORDS.message("card-not-there", card=card)))
    return Look(**data)


def _at(node: Node, file: str | None, message: Message) -> BadInputError:
    return BadInputError(Problem(message, file, node.line, node.column))
