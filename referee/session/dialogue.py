"""The interactive referee's commands. It reads lines and prints lines, whatever the terminal."""

from __future__ import annotations

import os.path
from collections.abc import Callable, Collection
from contextlib import suppress

from cardsdb.base.problems import BadInputError
from cardsdb.base.terminal import Span, show, terminal_width, wrap
from cardsdb.library import Library
from cardsdb.model import PILES, Card
from cardsdb.text.renaming import with_chosen_names
from referee.engine.decisions import TakeAction
from referee.engine.table import Default, Move, Table
from referee.explain.sentences.assumptions import notices
from referee.explain.sentences.nouns import person
from referee.explain.views.story import tell
from referee.explain.views.terminal_view import seat_lines, story_lines
from referee.notation import vocabulary as words
from referee.notation.move_wording import move_text
from referee.notation.saving import save_table
from referee.notation.writer import table_yaml
from referee.ruling.judge import rule_on
from referee.ruling.limits import GLANCE
from referee.ruling.objections import ABSENT
from referee.ruling.progress import hinges_on
from referee.session import view
from referee.session.asking import Heard, heard, is_a_question, standing_topic, starts_a_question
from referee.session.correcting import dropped, edited
from referee.session.dealing import new_game
from referee.session.interpreter import COMMANDS, INPUT, WORDS, Edit, Interpreter, leading, mistake
from referee.session.naming import Unnamed, left_unnamed, named, told, unnamed
from referee.session.sitting import Refused, Sitting, sitting_at

LONGEST_LINE = 10_000
_FEWEST_WORDS = 3  # fewer are a slip in a command or a name, not a sentence

Ask = Callable[[str], str | None]  # from a prompt to the typed line; None at the end of input


class Dialogue:
    def __init__(
        self,
        sitting: Sitting,
        library: Library,
        lang: str,
        file: str | None,
        sets: Collection[str] = (),
    ) -> None:
        self.sitting = sitting
        self.library = library
        self.lang = lang
        self._sets = sets
        self._file = file
        self._own_file: str | None = None  # written in this session, so overwritten unasked
        self._earlier: list[Sitting] = []
        self._questions_told: set[str] = set()
        self._notices_told: set[str] = set()
        self._safe_to_lose = table_yaml(sitting.record)
        self._ask: Ask = lambda _: None

    def run(self, ask: Ask, refused: Refused | None = None) -> None:
        self._ask = ask
        self._explain(WORDS.say(self.lang, "welcome" if self._file is None else "welcome.file"))
        if self._file is not None:
            self._show()
            if refused:
                show(view.refusal(refused, self.lang))
            self._tell_open_questions((refused or self.sitting).table, self._questions_told)
            self._prompt()
        while True:
            try:
                line = ask("> ")
                if not self._obey("quit" if line is None else line.strip()):
                    return
            except BadInputError as error:
                for problem in error.problems:
                    show(wrap([Span(problem.text(self.lang), "red")]))
            except KeyboardInterrupt:
                self._say("interrupted")

    def _obey(self, line: str) -> bool:
        """Whether to go on."""
        if len(line) > LONGEST_LINE:
            raise mistake("long-line", limit=LONGEST_LINE)
        match leading(line, COMMANDS):
            case ("quit", ""):
                return not self._may_quit()
            case ("why", text):
                try:
                    self._why_not(text.rstrip("? "))
                except BadInputError as error:
                    self._in_own_words(line, error)
            case ("save", text) if not text.endswith("?"):
                self._save(text.strip("\"'"))
            case ("help", text) if "?" not in text[1:]:
                for paragraph in WORDS.entries(self.lang)["commands.help"].splitlines():
                    self._explain(paragraph, hang=4)
            case ("show", ""):
                self._show()
                self._prompt()
            case ("outcomes", ""):
                story = tell(rule_on(self.sitting.table, GLANCE), self.lang)
                show(story_lines(story, terminal_width()))
            case ("undo", ""):
                self._undo()
            case ("new", text) if "?" not in text:
                self._new_game(text)
            case _ if topic := standing_topic(line, self.sitting.seating):
                self._tell_standing(topic)
            case _:
                self._hear(line)
        return True

    def _tell_standing(self, topic: str) -> None:
        if topic == "turn":
            self._prompt()
        elif topic == "piles":
            show(view.piles(self.sitting.now.position, self.lang))
        else:
            show(seat_lines(self.sitting.now.position, self.lang, width=terminal_width()))

    def _hear(self, line: str) -> None:
        """A line in the notation comes first. One that is not may be in the players' own words."""
        if is_a_question(line, self.sitting.seating):
            self._answer(self._heard(line))
            return
        before = self.sitting
        try:
            self._play(line)
        except BadInputError as error:
            if self.sitting is not before:
                raise
            self._in_own_words(line, error)

    def _in_own_words(self, line: str, error: BadInputError) -> None:
        """Raises the error unless the line is understood exactly."""
        found = None
        with suppress(BadInputError):
            found = self._heard(line) if len(line.split()) >= _FEWEST_WORDS else None
        asks = starts_a_question(line)
        if found and found.moves and not asks:
            self._play("; ".join(move_text(move, self.sitting.table) for move in found.moves))
        elif found and asks and found.answered.asks and found.answered.reply.exact:
            self._answer(found)
        else:
            raise mistake("nothing-to-decline") if line in words.NOBODY_ANSWERS else error

    def _heard(self, line: str) -> Heard:
        return heard(line, self.sitting, self.library, self.lang, self._sets)

    def _answer(self, found: Heard) -> None:
        if found.provisos:
            show(wrap([Span(" ".join(one.text(self.lang) for one in found.provisos), "yellow")]))
        show(found.answered.reply.lines(terminal_width()))
        self._tell_notices(found.answered.table)

    def _play(self, line: str) -> None:
        interpreter = Interpreter(self.sitting, self.library, self._sets)
        asked = unnamed(self.sitting)
        cards = interpreter.cards(line, asked.seat, optional=asked.discarded > 0) if asked else None
        if asked and cards is not None:
            self._name(asked, cards)
            return
        if edit := interpreter.edit(line):
            self._edit(edit)
            return
        if asked and not asked.discarded:
            raise mistake("name.first")
        before = self.sitting
        try:
            for text in interpreter.parts(line):
                result = self.sitting.after(Interpreter(self.sitting, self.library).move(text))
                if not self._accept(result) or self.sitting.now.cut_short:
                    break
        finally:
            if self.sitting.now is not before.now:
                self._earlier.append(before)
        self._prompt()

    def _name(self, asked: Unnamed, cards: list[Card]) -> None:
        if cards or not asked.discarded:
            self._change(named(self.sitting, asked, cards))
        else:
            self._move_on(left_unnamed(self.sitting))
        self._prompt()

    def _edit(self, edit: Edit) -> None:
        before, (key, text, _) = self.sitting, edit.statement
        if not text and key not in words.SEATS:
            raise mistake("needs-value")
        if key == "me":
            self.sitting = before._replace(me=before.seating.ids[before.seating.seat(text)])
            self._say("me", player=person(before.table, self.sitting.speaker))
        elif self._change(edited(before, edit, self.library)):
            if before.has_begun and key not in ("name", "gender"):
                self._say("corrected")
            if before.has_begun and key in PILES and (gone := dropped(before, self.sitting, key)):
                self._say("dropped", cards=gone)
            self._show()
            self._prompt()

    def _change(self, result: Sitting | Refused) -> bool:
        if isinstance(result, Refused):
            show(view.refusal(result, self.lang))
            self._say("edit-refused")
            return False
        self._earlier.append(self.sitting)
        self._move_on(result)
        return True

    def _new_game(self, text: str) -> None:
        table = new_game(text, self.library)
        self._earlier.append(self.sitting)
        self.sitting, _ = sitting_at(table)
        self._file = self._own_file = None  # or a bare "save" would write over the last game
        self._questions_told.clear()
        self._say(f"new.{table.mode}")
        self._show()
        self._prompt()

    def _accept(self, result: Sitting | Refused) -> bool:
        if isinstance(result, Refused):
            self._refuse(result)
            return False
        self._tell_assumed(result)
        self._move_on(result)
        return True

    def _move_on(self, result: Sitting) -> None:
        show(view.news(told(self.sitting), told(result), result.table, self.lang))
        self.sitting = result
        action = result.from_last_action().table
        self._tell_open_questions(action, self._questions_told)
        if action.moves:
            self._tell_notices(action)

    def _tell_notices(self, table: Table) -> None:
        """What a ruling rests on that is not official is said once in a sitting."""
        with suppress(BadInputError):  # the moves were allowed, whatever may follow from them
            for notice in notices(rule_on(table, 0), self.lang):
                if notice not in self._notices_told:
                    self._notices_told.add(notice)
                    show(wrap([Span(notice, "dim")]))

    def _refuse(self, refused: Refused) -> None:
        show(view.refusal(refused, self.lang))
        self._tell_open_questions(refused.table, set())

    def _tell_open_questions(self, table: Table, known: set[str]) -> None:
        for question in hinges_on(table):
            if question not in known:
                known.add(question)
                show(view.open_question(question, table, self.lang))

    def _tell_assumed(self, result: Sitting) -> None:
        table = result.table
        for default in table.defaults - self.sitting.table.defaults:
            if default.card is not None and default.seat is not None:
                player = person(table, default.seat)
                self._say("assumed.creature", card=default.card, player=player)
        for seat, (old, new) in enumerate(zip(self.sitting.table.areas, table.areas, strict=False)):
            if Default("mindbugs", seat) in table.defaults and new.mindbugs > old.mindbugs:
                self._say("assumed.mindbug", player=person(table, seat))

    def _why_not(self, text: str) -> None:
        if not text:
            raise mistake("why-not-what")
        interpreter = Interpreter(self.sitting, self.library)
        others = list(interpreter.other_moves(text))
        due = [] if others and self.sitting.now.question is None else [interpreter.move(text)]
        tried = [(move, self.sitting.after(move)) for move in (*due, *others)]
        move, result = min(tried, key=lambda one: self._unlikeliness(*one))
        if isinstance(result, Refused):
            self._refuse(result)
        else:
            self._tell_assumed(result)
            self._say("allowed", move=move_text(move, result.table, self.lang, by_name=True))
            self._tell_open_questions(result.table, set())

    def _unlikeliness(self, move: Move, result: Sitting | Refused) -> int:
        """Who asks "why not" most likely means a move that a card or a rule forbids."""
        question = self.sitting.now.question
        if isinstance(result, Refused):
            kind = result.refusal.objection.kind
            return 4 if kind in ABSENT else 1 if kind == "barred" else 2
        if result.table.areas != self.sitting.table.areas:
            return 3
        in_a_choice = question is not None and not isinstance(question.decision, TakeAction)
        return 0 if in_a_choice and self.sitting.now.asks(move) else 3

    def _undo(self) -> None:
        if self._earlier:
            self.sitting = self._earlier.pop()._replace(me=self.sitting.me)
        elif (result := self.sitting.taken_back()) is None:
            raise mistake("nothing-to-undo")
        elif not self._accept(result):
            return
        self._say("undone")
        self._show()
        self._prompt()

    def _save(self, name: str) -> None:
        file = os.path.expanduser(name) if name else self._file  # unlike pathlib, it never raises
        if file is None:
            raise mistake("save-where")
        exists = os.path.isfile(file)  # unlike pathlib, it never raises
        if exists and file != self._own_file:
            answer = self._ask(WORDS.say(self.lang, "overwrite", file=file) + " ") or ""
            if not (words.YES_OR_NO.get(answer) or answer in INPUT.words("overwrite")):
                self._say("not-saved")
                return
        save_table(file, self.sitting.record, overwrite=exists)
        self._file = self._own_file = file
        self._safe_to_lose = table_yaml(self.sitting.record)
        self._say("saved", file=file)

    def _may_quit(self) -> bool:
        text = table_yaml(self.sitting.record)
        if text == self._safe_to_lose:
            return True
        self._safe_to_lose = text
        self._say("unsaved")
        return False

    def _show(self) -> None:
        show(seat_lines(self.sitting.now.position, self.lang, width=terminal_width()))
        assumed = {one for one in self.sitting.table.defaults if one.key in PILES}
        if self.sitting.has_begun or len(assumed) < len(PILES) * len(self.sitting.table.areas):
            show(view.piles(self.sitting.now.position, self.lang))

    def _prompt(self) -> None:
        if self.sitting.now.cut_short:
            self._say("left-open")
            self.sitting = self.sitting._replace(now=self.sitting.now._replace(cut_short=False))
        asked = unnamed(self.sitting)
        now = self.sitting.now
        show(view.asking_for(asked, now, self.lang) if asked else view.prompt(now, self.lang))

    def _explain(self, text: str, hang: int = 0) -> None:
        show(wrap(with_chosen_names(text, self.lang, self.library), hang=hang))

    def _say(self, key: str, /, **values: object) -> None:
        show(view.said(self.lang, key, **values))
