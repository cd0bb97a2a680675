"""The JSON interface (docs/web.md): a request's text in, an answer's text out."""

from __future__ import annotations

import base64
import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from cardsdb.base.catalogue import Catalogue
from cardsdb.base.files import decode
from cardsdb.base.language import LANGUAGES
from cardsdb.base.problems import BadInputError, mistake_in
from referee.engine.table import Move, Table
from referee.notation.mentions import CardFinder
from referee.notation.moves import MoveReader
from referee.notation.reader import parse_table, table_from_data
from referee.notation.seat_lookup import Seating
from referee.notation.writer import table_yaml
from referee.questions.reply import Suggestion
from referee.ruling.progress import Progress, stretches
from referee.web.board import Data
from referee.web.collection import Collection
from referee.web.decision import Decision, after, standing, why_not
from referee.web.ruling import view_data

WORDS = Catalogue("referee", "web")
MAX_REQUEST_BYTES = 200_000
MAX_MOVES = 600  # several times a long game
_LONGEST_QUERY = 200
T = TypeVar("T")


class Request:
    def __init__(self, fields: Mapping[str, object], collection: Collection, lang: str) -> None:
        self._fields, self.collection, self.lang = fields, collection, lang

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(key, default)
        if not isinstance(value, kind):
            raise mistake_in(WORDS, "bad-field", field=key)
        return value

    def table(self) -> Table:
        """Only ever data: a request cannot name a file."""
        return _limited(table_from_data(self.get("table", dict, {}), self.collection.library))

    def move(self, now: Progress) -> Move:
        if places := self.get("picks", list, []):
            is_valid = all(type(place) is int for place in places)
            if not (is_valid and (move := Decision(now, self.lang).picked(places))):
                raise mistake_in(WORDS, "bad-field", field="picks")
            return move
        seating = Seating(now.table.mode, [area.name for area in now.table.areas])
        reader = MoveReader(CardFinder(self.collection.library, seating), now.position.areas)
        return reader.read(self.get("move", str))

    def view(self, table: Table) -> Data:
        return view_data(table, self.lang, everything=self.get("everything", bool, False))


def respond(collection: Collection, text: str | bytes) -> tuple[bool, str]:
    """Whether the request was met, and the answer."""
    lang = "en"
    try:
        fields = _fields_of(text)
        lang = next((one for one in LANGUAGES if one == fields.get("lang")), lang)
        request = Request(fields, collection, lang)
        if (call := _CALLS.get(request.get("call", str))) is None:
            raise mistake_in(WORDS, "bad-field", field="call")
        return True, json.dumps(call(request))
    except BadInputError as error:
        return False, json.dumps(_error_data(error, lang))


def warm_up(collection: Collection) -> None:
    """Loads all that the first calls of each kind would wait for."""
    for lang in LANGUAGES:
        text = Catalogue("referee", "page").say(lang, "try.1")
        for fields in (
            {"call": "open", "content": base64.b64encode(b"life: 2").decode()},
            {"call": "ask", "text": text},
            {"call": "search", "among": "rules", "query": text},
            {"call": "search", "among": "faq", "query": f"{text} zzzzz"},  # a typo loads more
        ):
            respond(collection, json.dumps(fields | {"lang": lang}))


def _fields_of(text: str | bytes) -> Mapping[str, object]:
    if len(text) > MAX_REQUEST_BYTES:
        raise mistake_in(WORDS, "too-large", kilobytes=MAX_REQUEST_BYTES // 1000)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise mistake_in(WORDS, "not-json")
    return fields


def _error_data(error: BadInputError, lang: str) -> Data:
    hints = Catalogue("referee", "table").say(lang, "see-cards"), WORDS.say(lang, "see-cards")
    faults = (one for one in error.problems if not isinstance(one, Suggestion))
    return {
        "errors": [one.text(lang).replace(*hints) for one in faults],  # a phone has no commands
        "suggestions": [one.question for one in error.problems if isinstance(one, Suggestion)],
    }


def _limited(record: Table) -> Table:
    """Of a game with corrections, the stretch that a ruling is on."""
    if sum(len(one.moves) for one in (record, *record.corrections)) > MAX_MOVES:
        raise mistake_in(WORDS, "too-many-moves", limit=MAX_MOVES)
    return stretches(record)[1]


def _rule(request: Request) -> Data:
    return request.view(request.table())


def _move(request: Request) -> Data:
    now = standing(request.table())
    return request.view(after(now, request.move(now)))


def _why(request: Request) -> Data:
    now = standing(request.table())
    return why_not(now, request.move(now), request.lang)


def _open(request: Request) -> Data:
    """The file comes as bytes, since the browser would only guess at its encoding."""
    name = request.get("name", str, "") or None
    try:
        content = base64.b64decode(request.get("content", str), validate=True)
    except ValueError:
        raise mistake_in(WORDS, "bad-field", field="content") from None
    table = parse_table(decode(content, name), request.collection.library, name)
    return request.view(_limited(table))


def _save(request: Request) -> Data:
    return {"text": table_yaml(request.table())}


def _ask(request: Request) -> Data:
    from referee.web.asking import asked  # like the FAQ, too large for the first ruling to wait for

    text, me = request.get("text", str), request.get("me", str, "north")
    table, answer = asked(text, request.table(), me, request.collection, request.lang)
    return request.view(_limited(table)) | {"answer": answer}


def _faq(request: Request) -> Data:
    from referee.web.faq import faq_entry

    if entry := faq_entry(request.get("id", str), request.collection, request.lang):
        return entry
    raise mistake_in(WORDS, "bad-field", field="id")


def _search(request: Request) -> Data:
    from referee.questions.search import search_rules
    from referee.web.faq import faq_book

    query = request.get("query", str)[:_LONGEST_QUERY]
    if request.get("among", str) == "faq":
        return {"ids": [one.id for one in faq_book(request.collection, request.lang).search(query)]}
    return {"ids": [hit.item.id for hit in search_rules(query)]}


_CALLS: dict[str, Callable[[Request], Data]] = {
    "rule": _rule,
    "move": _move,
    "why": _why,
    "open": _open,
    "save": _save,
    "ask": _ask,
    "faq": _faq,
    "search": _search,
}
