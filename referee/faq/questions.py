"""Questions as data: their wording, a table, and what to look at in its ruling."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardsdb.base.bundled import bundled_yaml
from cardsdb.base.catalogue import Message
from cardsdb.base.files import read_text
from cardsdb.base.nodes import Node, node_from_data
from cardsdb.base.problems import BadInputError, Problem
from cardsdb.base.yamlnodes import parse_with_repeats
from cardsdb.library import Library
from cardsdb.lookup import find_card
from cardsdb.model import Card
from referee.engine.table import Table
from referee.faq.question_schema import WORDS, node_at, plain_data, shape_faults
from referee.faq.table_edits import cards_at
from referee.notation.limits import MAX_PROBLEMS
from referee.notation.mistakes import quote
from referee.notation.reader import table_from_data
from referee.notation.typed_text import as_yaml
from referee.rulebook.book import rules

BUILT_IN = Path(__file__).with_name("questions.yaml")


class Look(NamedTuple):
    at: str = "allowed"
    card: Card | None = None
    seat: int | None = None
    zone: str = "creatures"
    keyword: str | None = None
    decision: str | None = None


class Question(NamedTuple):
    id: str
    topic: str
    wording: Mapping[str, str]  # by language
    table: Table
    look: Look
    rules: tuple[str, ...]  # to cite in place of those that the ruling gives
    file: str | None  # None for a built-in one
    line: int | None

    def text(self, lang: str) -> str:
        return self.wording.get(lang) or next(iter(self.wording.values()))


def builtin_questions(library: Library) -> list[Question]:
    """But for those whose cards are gone, since a user's set can replace a built-in one."""
    questions = []
    for data in bundled_yaml(BUILT_IN)["questions"]:
        try:
            questions.append(_question(node_from_data(data), data["id"], library, None))
        except BadInputError:
            continue
    return questions


def read_questions(
    files: Sequence[str], library: Library, earlier: Sequence[Question] = ()
) -> list[Question]:
    """All the mistakes of all the files are reported together."""
    questions: list[Question] = []
    problems: list[Problem] = []
    taken = {question.id for question in earlier}
    for file in files:
        found: list[Problem] = []
        for node in _sound_entries(file, found):
            try:
                question = _question(node, f"own-{len(questions) + 1}", library, file)
                if question.id in taken:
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


def _sound_entries(file: str, problems: list[Problem]) -> Iterator[Node]:
    """The questions that fit the schema. What does not is added to `problems`."""
    try:
        root, repeats = parse_with_repeats(as_yaml(read_text(file)), file)
    except BadInputError as error:
        problems += error.problems
        return
    problems += (repeat.problem(file) for repeat in repeats[:MAX_PROBLEMS])
    faulty = set()
    for path, problem in shape_faults(root, file):
        problems.append(problem)
        faulty.add(path[:2])  # as far as ("questions", index)
        if len(problems) > MAX_PROBLEMS or path == ("questions",):
            return
    if faulty.isdisjoint([(), ("format",)]):
        for index in range(len(plain_data(root)["questions"])):
            if ("questions", index) not in faulty:
                yield node_at(root, "questions", index)


def _question(node: Node, default_id: str, library: Library, file: str | None) -> Question:
    data = plain_data(node)
    table = table_from_data(node_at(node, "table"), library, file)
    look = Look()
    if "look" in data:
        try:
            look = _look(data["look"], table, library)
        except BadInputError as error:
            raise _at(node_at(node, "look"), file, error.problems[0].message) from None
    if look.at == "allowed" and not table.moves:
        raise _at(node, file, WORDS.message("no-moves"))
    wording = data["question"] if isinstance(data["question"], dict) else {"en": data["question"]}
    cited = tuple(dict.fromkeys(data.get("rules", ())))
    if unknown := [quote(one) for one in cited if one not in {rule.id for rule in rules()}]:
        raise _at(node_at(node, "rules"), file, WORDS.message("unknown-rule", ids=unknown))
    name, topic = data.get("id", default_id), data.get("topic", "other")
    return Question(name, topic, wording, table, look, cited, file, node.line)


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
